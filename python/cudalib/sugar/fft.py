"""Fourier transforms on the GPU, shaped and scaled as NumPy's.

Each takes a host or a device array, and leaves it unchanged. The result is a NumPy array, or with
`leave_on_device` a `Linear`. Half and single precision give single, and other types double.
"""

from typing import Any

from cudalib import _core
from cudalib.sugar import memory as _memory  # noqa: F401  (binds Linear and OutOfMemory)

__all__ = ["fft", "fft2", "fftconvolve2d", "fftn", "ifft", "ifft2", "ifftn", "irfft", "rfft"]

_native = _core.part("fft")


def fft(array: object, leave_on_device: bool = False) -> Any:
    """Transform the last axis."""
    return _native.fft(array, leave_on_device)


def ifft(array: object, leave_on_device: bool = False) -> Any:
    """Invert `fft`."""
    return _native.ifft(array, leave_on_device)


def fft2(array: object, leave_on_device: bool = False) -> Any:
    """Transform the last two axes."""
    return _native.fft2(array, leave_on_device)


def ifft2(array: object, leave_on_device: bool = False) -> Any:
    """Invert `fft2`."""
    return _native.ifft2(array, leave_on_device)


def fftn(array: object, leave_on_device: bool = False) -> Any:
    """Transform all axes."""
    return _native.fftn(array, leave_on_device)


def ifftn(array: object, leave_on_device: bool = False) -> Any:
    """Invert `fftn`."""
    return _native.ifftn(array, leave_on_device)


def rfft(array: object, leave_on_device: bool = False) -> Any:
    """Transform the last axis of real input, and give the first n // 2 + 1 terms."""
    return _native.rfft(array, leave_on_device)


def irfft(array: object, n: int | None = None, leave_on_device: bool = False) -> Any:
    """Invert `rfft`, giving `n` points: by default 2 * (m - 1) for m terms."""
    return _native.irfft(array, n, leave_on_device)


def fftconvolve2d(data: object, kernel: object, leave_on_device: bool = False) -> Any:
    """Convolve the real parts of two matrices, as SciPy's mode "valid" does."""
    return _native.fftconvolve2d(data, kernel, leave_on_device)
