"""Switches cudalib's own log on and off."""

import logging

log = logging.getLogger("cudalib")

_handler = logging.StreamHandler()
_handler.setFormatter(logging.Formatter("cudalib: %(message)s"))


def debug(enabled: bool = True) -> None:
    """Report devices found and kernels compiled on standard error, through the logger "cudalib".

    To see every CUDA call, use `cudalib.trace()` or set CUDALIB_TRACE=calls.
    """
    log.setLevel(logging.DEBUG if enabled else logging.NOTSET)
    if enabled and not log.hasHandlers():
        log.addHandler(_handler)
    if not enabled:
        log.removeHandler(_handler)
