"""Linear algebra on the GPU, in single precision.

Each takes real host or device arrays, and leaves them unchanged. The result is a NumPy array, or
with `leave_on_device` a `Linear`. A vector may be shaped (n,), (1, n) or (n, 1).
"""

from typing import Any

from cudalib import _core
from cudalib.sugar import memory as _memory  # noqa: F401  (binds Linear and OutOfMemory)

__all__ = ["gpu_saxpy", "gpu_sdot", "gpu_sgemm"]

_native = _core.part("blas")


def gpu_saxpy(a: object, b: object, alpha: float, leave_on_device: bool = False) -> Any:
    """Return alpha * a + b, shaped as b."""
    return _native.saxpy(a, b, alpha, leave_on_device)


def gpu_sdot(a: object, b: object) -> float:
    """Return the dot product of two vectors."""
    product: float = _native.sdot(a, b)
    return product


def gpu_sgemm(a: object, b: object, alpha: float = 1, leave_on_device: bool = False) -> Any:
    """Return alpha * (a @ b) for two matrices."""
    return _native.sgemm(a, b, alpha, leave_on_device)
