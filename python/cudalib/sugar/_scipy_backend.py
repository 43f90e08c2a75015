"""A call of `scipy.fft` as one of sugar's. What is declined, SciPy computes or refuses itself."""

import os
from collections.abc import Callable, Sized
from typing import Any

import cudalib


def call(transform: Callable[..., Any], args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    sizes = ("n", "axis") if transform.__name__.endswith("fft") else ("s", "axes")
    names = ("x", *sizes, "norm", "overwrite_x", "workers")
    given = dict(zip(names, args, strict=False)) | kwargs
    given.pop("overwrite_x", None)
    workers = given.pop("workers", None)
    if given.pop("plan", None) is not None or not _is_valid(workers) or not cudalib.device_count():
        return NotImplemented
    array = given.pop("x")
    axes = given.get("s") if given.get("axes") is None else given["axes"]
    if isinstance(axes, Sized) and len(axes) == 0:
        return NotImplemented  # SciPy gives its input back as it is
    try:
        result = transform(array, **given)
    except (TypeError, ValueError, OverflowError, MemoryError, cudalib.Error):
        return NotImplemented
    return result if result.size and result.ndim else NotImplemented


def _is_valid(workers: Any) -> bool:
    return workers is None or (workers != 0 and workers >= -(os.cpu_count() or 1))
