"""Arrays in device memory, and the caches that sugar keeps between calls."""

import operator
from typing import NamedTuple

from cudalib import Error, _core
from cudalib.sugar._linear import Linear

__all__ = [
    "CacheLimits",
    "CacheUsage",
    "Linear",
    "OutOfMemory",
    "cache_limits",
    "cache_usage",
    "clear_caches",
    "set_cache_limits",
]

_native = _core.part("memory")


class OutOfMemory(Error, MemoryError):
    """Too little device or host memory."""


class _WrongDtype(TypeError, ValueError):
    """For `out`, which NumPy refuses with the first and CuPy with the second."""


class CacheUsage(NamedTuple):
    """What is held now. The idle bytes are part of the totals."""

    device_bytes: int
    idle_device_bytes: int
    page_locked_bytes: int
    idle_page_locked_bytes: int
    fft_plans: int
    blas_handles: int


class CacheLimits(NamedTuple):
    """The bounds, for the whole process. Past the page-locked one, ordinary memory is used."""

    idle_device_bytes: int
    page_locked_bytes: int
    fft_plans: int
    blas_handles: int


def cache_usage() -> CacheUsage:
    """Report the memory, plans and handles that sugar holds."""
    return CacheUsage(*_native.cache_usage())


def clear_caches() -> None:
    """Free all that is idle. Arrays and running calls are not affected."""
    _native.clear_caches()


def cache_limits() -> CacheLimits:
    """Report the bounds in force."""
    return CacheLimits(*_native.cache_limits())


def set_cache_limits(
    *,
    idle_device_bytes: int | None = None,
    page_locked_bytes: int | None = None,
    fft_plans: int | None = None,
    blas_handles: int | None = None,
) -> None:
    """Change the bounds that are given, and free what is idle beyond them."""
    given = (idle_device_bytes, page_locked_bytes, fft_plans, blas_handles)
    limits = CacheLimits._make(
        old if new is None else operator.index(new)
        for old, new in zip(cache_limits(), given, strict=True)
    )
    for name, limit in limits._asdict().items():
        if not 0 <= limit < 2**63:
            raise ValueError(f"{name} must be from 0 to 2**63 - 1, not {limit}")
    _native.set_cache_limits(*limits)
