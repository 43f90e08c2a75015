"""The convenience layer: device arrays, FFT, BLAS, kernels, device queries and collectives."""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cudalib.sugar import blas, collectives, fft, kernel, memory, query

__all__ = ["blas", "collectives", "fft", "kernel", "memory", "query"]


def __getattr__(name: str) -> ModuleType:
    if name in __all__:
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
