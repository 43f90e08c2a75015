"""Linear algebra on the GPU.

Each function takes host or device arrays, and leaves them unchanged. The result is a NumPy array,
a `Linear` with `leave_on_device`, or `out`. The `gpu_` functions take real arrays and work in
single precision; a vector for them may be shaped (n,), (1, n) or (n, 1).
"""

from typing import Any, overload

from cudalib import _core
from cudalib.sugar import memory as _memory

__all__ = ["gpu_saxpy", "gpu_sdot", "gpu_sgemm", "matmul"]

_native = _core.part("blas")


def matmul(
    a: object,
    b: object,
    *,
    leave_on_device: bool = False,
    out: object = None,
    stream: object = None,
) -> Any:
    """Return `a @ b` by NumPy's rules, in the input's own precision. Integers give float64.

    Transposed and broadcast operands are not copied: `matmul(batch, weights.T, out=result)`.
    """
    product = _native.matmul(a, b, leave_on_device, out, stream)
    is_number = out is None and not isinstance(product, _memory.Linear) and product.ndim == 0
    return product[()] if is_number else product


def gpu_saxpy(
    a: object,
    b: object,
    alpha: float,
    leave_on_device: bool = False,
    *,
    out: object = None,
    stream: object = None,
) -> Any:
    """Return alpha * a + b, shaped as b. `out` may be b."""
    return _native.axpy(a, b, alpha, leave_on_device, out, stream)


@overload
def gpu_sdot(a: object, b: object, *, out: None = None, stream: object = None) -> float: ...
@overload
def gpu_sdot(a: object, b: object, *, out: object, stream: object = None) -> Any: ...
def gpu_sdot(a: object, b: object, *, out: object = None, stream: object = None) -> Any:
    """Return the dot product of two vectors, or put it into `out`, of shape ()."""
    if out is None and stream is None:
        return _native.sdot(a, b)
    product = _native.dot(a, b, False, out, stream)
    return float(product) if out is None else product


def gpu_sgemm(
    a: object,
    b: object,
    alpha: float = 1,
    leave_on_device: bool = False,
    *,
    out: object = None,
    stream: object = None,
) -> Any:
    """Return alpha * (a @ b) for two matrices."""
    return _native.gemm(a, b, alpha, leave_on_device, out, stream)
