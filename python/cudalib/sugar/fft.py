"""Fourier transforms on the GPU, with NumPy's arguments, shapes and scaling.

Each takes a host or a device array, and leaves it unchanged. The result is a NumPy array, a
`Linear` with `leave_on_device`, or `out`. Half and single precision give single, and other types
double. This module is also a backend for SciPy: `scipy.fft.set_backend(cudalib.sugar.fft)`.
"""

from collections.abc import Iterable
from typing import Any, Literal

from cudalib import _core
from cudalib.sugar import _scipy_backend
from cudalib.sugar import memory as _memory  # noqa: F401  (binds Linear and OutOfMemory)

__all__ = [
    "fft",
    "fft2",
    "fftconvolve2d",
    "fftn",
    "ifft",
    "ifft2",
    "ifftn",
    "irfft",
    "irfft2",
    "irfftn",
    "rfft",
    "rfft2",
    "rfftn",
]

_native = _core.part("fft")
_FORWARD, _INVERSE, _REAL_FORWARD, _REAL_INVERSE = range(4)
_Ints = Iterable[int] | None
_Norm = Literal["backward", "ortho", "forward"] | None


def fft(
    array: object,
    leave_on_device: bool = False,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Transform one axis: `fft(x, n=1024, axis=0)`."""
    return _native.along_one(_FORWARD, array, n, axis, norm, leave_on_device, out, stream)


def ifft(
    array: object,
    leave_on_device: bool = False,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Invert `fft`."""
    return _native.along_one(_INVERSE, array, n, axis, norm, leave_on_device, out, stream)


def fft2(
    array: object,
    leave_on_device: bool = False,
    *,
    s: _Ints = None,
    axes: _Ints = (-2, -1),
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Transform two axes, by default the last."""
    return _native.along_several(_FORWARD, array, s, axes, norm, leave_on_device, out, stream)


def ifft2(
    array: object,
    leave_on_device: bool = False,
    *,
    s: _Ints = None,
    axes: _Ints = (-2, -1),
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Invert `fft2`."""
    return _native.along_several(_INVERSE, array, s, axes, norm, leave_on_device, out, stream)


def fftn(
    array: object,
    leave_on_device: bool = False,
    *,
    s: _Ints = None,
    axes: _Ints = None,
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Transform several axes, by default all."""
    return _native.along_several(_FORWARD, array, s, axes, norm, leave_on_device, out, stream)


def ifftn(
    array: object,
    leave_on_device: bool = False,
    *,
    s: _Ints = None,
    axes: _Ints = None,
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Invert `fftn`."""
    return _native.along_several(_INVERSE, array, s, axes, norm, leave_on_device, out, stream)


def rfft(
    array: object,
    leave_on_device: bool = False,
    *,
    n: int | None = None,
    axis: int = -1,
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Transform one axis of real input, and give the first n // 2 + 1 terms."""
    return _native.along_one(_REAL_FORWARD, array, n, axis, norm, leave_on_device, out, stream)


def irfft(
    array: object,
    n: int | None = None,
    leave_on_device: bool = False,
    *,
    axis: int = -1,
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Invert `rfft`, giving `n` points: by default 2 * (m - 1) for m terms."""
    return _native.along_one(_REAL_INVERSE, array, n, axis, norm, leave_on_device, out, stream)


def rfft2(
    array: object,
    leave_on_device: bool = False,
    *,
    s: _Ints = None,
    axes: _Ints = (-2, -1),
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Transform two axes of real input, the last of them as `rfft` does."""
    return _native.along_several(_REAL_FORWARD, array, s, axes, norm, leave_on_device, out, stream)


def irfft2(
    array: object,
    leave_on_device: bool = False,
    *,
    s: _Ints = None,
    axes: _Ints = (-2, -1),
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Invert `rfft2`, giving `s` points."""
    return _native.along_several(_REAL_INVERSE, array, s, axes, norm, leave_on_device, out, stream)


def rfftn(
    array: object,
    leave_on_device: bool = False,
    *,
    s: _Ints = None,
    axes: _Ints = None,
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Transform several axes of real input, the last of them as `rfft` does."""
    return _native.along_several(_REAL_FORWARD, array, s, axes, norm, leave_on_device, out, stream)


def irfftn(
    array: object,
    leave_on_device: bool = False,
    *,
    s: _Ints = None,
    axes: _Ints = None,
    norm: _Norm = None,
    out: object = None,
    stream: object = None,
) -> Any:
    """Invert `rfftn`, giving `s` points."""
    return _native.along_several(_REAL_INVERSE, array, s, axes, norm, leave_on_device, out, stream)


def fftconvolve2d(
    data: object,
    kernel: object,
    leave_on_device: bool = False,
    *,
    out: object = None,
    stream: object = None,
) -> Any:
    """Convolve the real parts of two matrices, as SciPy's mode "valid" does."""
    return _native.convolve2d(data, kernel, leave_on_device, out, stream)


__ua_domain__ = "numpy.scipy.fft"


def __ua_function__(method: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if method.__name__ not in __all__:
        return NotImplemented
    return _scipy_backend.call(globals()[method.__name__], args, kwargs)
