"""The ...Symbol calls, which also take the name of a variable in a live SourceModule."""

import ctypes
import operator
from collections.abc import Callable
from typing import Any

from cudalib._legacy._state import fail, live_modules, name_in
from cudalib._module import generated

_TO_DEVICE = generated("cuda", "cudaMemcpyHostToDevice")
_TO_HOST = generated("cuda", "cudaMemcpyDeviceToHost")


def _call(name: str, *arguments: Any) -> int:
    return int(generated("cuda", name)(*arguments))


def _with_variable(name: str, use: Callable[[int, int], int]) -> int:
    for module in live_modules():
        if found := module._compiled.find_global(name):
            return use(*found)
    return fail("cudaErrorInvalidSymbol")


def _get(function: str, out: Any, symbol: Any, field: int, needed: str) -> int:
    if (name := name_in(symbol)) is None:
        return _call(function, out, symbol)
    points = isinstance(out, ctypes._Pointer) and bool(out)
    target = out.contents if points else getattr(out, "_obj", out)
    if not isinstance(target, ctypes._SimpleCData | ctypes._Pointer) or ctypes.sizeof(target) != 8:
        raise TypeError(f"{function}: the output must be a {needed}, not {type(target).__name__}")

    def store(*found: int) -> int:
        ctypes.c_size_t.from_buffer(target).value = found[field]
        return 0

    return _with_variable(name, store)


def cudaGetSymbolAddress(devPtr: Any, symbol: Any) -> int:
    """Find a variable's device address."""
    return _get("cudaGetSymbolAddress", devPtr, symbol, 0, "c_void_p")


def cudaGetSymbolSize(size: Any, symbol: Any) -> int:
    """Find a variable's size in bytes."""
    return _get("cudaGetSymbolSize", size, symbol, 1, "c_size_t")


def _copy(
    function: str, to: Any, source: Any, count: Any, offset: Any, kind: Any, *stream: Any
) -> int:
    inward = "ToSymbol" in function
    if (name := name_in(to if inward else source)) is None:
        return _call(function, to, source, count, offset, kind, *stream)
    length, start = (operator.index(getattr(n, "value", n)) for n in (count, offset))

    def copy(address: int, nbytes: int) -> int:
        if not 0 <= start <= nbytes - length:
            return fail("cudaErrorInvalidValue")
        ends = (address + start, source) if inward else (to, address + start)
        return _call("cudaMemcpyAsync" if stream else "cudaMemcpy", *ends, length, kind, *stream)

    return _with_variable(name, copy)


def cudaMemcpyToSymbol(
    symbol: Any, src: Any, count: Any, offset: Any = 0, kind: Any = _TO_DEVICE
) -> int:
    """Copy into a variable."""
    return _copy("cudaMemcpyToSymbol", symbol, src, count, offset, kind)


def cudaMemcpyToSymbolAsync(
    symbol: Any, src: Any, count: Any, offset: Any = 0, kind: Any = _TO_DEVICE, stream: Any = 0
) -> int:
    """Queue a copy into a variable."""
    return _copy("cudaMemcpyToSymbolAsync", symbol, src, count, offset, kind, stream)


def cudaMemcpyFromSymbol(
    dst: Any, symbol: Any, count: Any, offset: Any = 0, kind: Any = _TO_HOST
) -> int:
    """Copy out of a variable."""
    return _copy("cudaMemcpyFromSymbol", dst, symbol, count, offset, kind)


def cudaMemcpyFromSymbolAsync(
    dst: Any, symbol: Any, count: Any, offset: Any = 0, kind: Any = _TO_HOST, stream: Any = 0
) -> int:
    """Queue a copy out of a variable."""
    return _copy("cudaMemcpyFromSymbolAsync", dst, symbol, count, offset, kind, stream)
