"""What the emulated runtime calls share: each thread's state, and the modules to look in."""

import sys
import threading
from typing import TYPE_CHECKING, Any, NamedTuple

from cudalib._module import generated

if TYPE_CHECKING:
    from cudalib.sugar.kernel import SourceModule


class Call(NamedTuple):
    """What cudaConfigureCall and cudaSetupArgument have prepared for cudaLaunch."""

    settings: tuple[Any, ...]
    arguments: bytearray


class _State(threading.local):
    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.last_error = 0


state = _State()


def fail(status: str | int) -> int:
    """Note a failure for cudaGetLastError, and return its status."""
    state.last_error = generated("cuda", status) if isinstance(status, str) else status
    return state.last_error


def live_modules() -> "list[SourceModule]":
    kernel = sys.modules.get("cudalib.sugar.kernel")
    return kernel._live_modules() if kernel else []


def name_in(argument: object) -> str | None:
    """The text of a str, bytes, c_char_p or char array."""
    text = getattr(argument, "value", argument)
    if isinstance(text, bytes):
        return text.decode(errors="replace")
    return text if isinstance(text, str) else None
