"""Puts something else in a function's place, to test what a program does when CUDA fails.

    with testing.fail("cudaMalloc", cuda.cudaErrorMemoryAllocation, after=2):
        run_the_program()

It holds for both spellings and for `cudalib.sugar`, on all threads, with or without the library.
"""

from __future__ import annotations

import ctypes
import importlib
import operator
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from cudalib import _core
from cudalib._module import generated, modules
from cudalib._types import type_named

__all__ = ["Pointer", "Replacement", "fail", "replace"]

_native = _core.part("testing")
_ALWAYS = 2**64 - 1


class Pointer(int):
    """A pointer among a replacement's arguments: an address, whose items can be read and set.

    Only host memory may be indexed. `pointer[0] = 7` fills an output.
    """

    _element: tuple[int, int]
    _record: Any

    def _item(self, index: int) -> int:
        if not self:
            raise ValueError("the pointer is null")
        size = ctypes.sizeof(self._record) if self._record else self._element[1]
        return self + operator.index(index) * size

    def __getitem__(self, index: int) -> Any:
        if self._record:
            return self._record.from_address(self._item(index))
        return _native.load(self._item(index), *self._element)

    def __setitem__(self, index: int, value: Any) -> None:
        if self._record:
            (self._record * 1).from_address(self._item(index))[0] = value
        else:
            _native.store(self._item(index), *self._element, value)

    __iter__ = None  # it has no end


def _pointer(address: int, kind: int, size: int, record: str, folder: int) -> Pointer:
    pointer = Pointer(address)
    pointer._element = kind, size
    pointer._record = type_named(record, folder) if record else None
    return pointer


class Replacement:
    """A context manager. The latest replacement of a function comes first."""

    def __init__(self, start: Callable[[list[BaseException]], Any]) -> None:
        self._start = start
        self._errors: list[BaseException] = []
        self._active: Any = None
        self._calls = 0

    @property
    def calls(self) -> int:
        """How often the function was called in the block, those that were let through included."""
        return int(self._active.calls()) if self._active else self._calls

    def __enter__(self) -> Replacement:
        if self._active:
            raise RuntimeError("this replacement is in use")
        self._errors = []
        self._active = self._start(self._errors)
        return self

    def __exit__(self, *exception: object) -> None:
        self._calls, active, self._active = self.calls, self._active, None
        active.end()
        if self._errors:
            raise self._errors[0]


def replace(function: str | Callable[..., Any], callable: Callable[..., Any]) -> Replacement:
    """Call `callable` with C's arguments in the place of `function`, and return its result.

    `function` is a C name, or a function of a module. Inside `callable` it is the library's own
    again. If `callable` raises, the call fails, and the end of the block raises that exception.

        def malloc(pointer, size):
            pointer[0] = 0x1000
            return cuda.cudaSuccess

        with testing.replace("cudaMalloc", malloc):
            assert cuda.malloc(16) == 0x1000
    """
    place = _place_of(function)
    if not hasattr(callable, "__call__"):  # noqa: B004
        raise TypeError(f"expected a callable, got {type(callable).__name__}")

    def start(errors: list[BaseException]) -> Any:
        def keep_the_first(error: BaseException) -> None:
            errors[:] = errors or [error]

        return _native.replace(place, callable, keep_the_first)

    return Replacement(start)


def fail(
    function: str | Callable[..., Any], status: int, after: int = 0, *, times: int | None = None
) -> Replacement:
    """Let `after` calls of `function` through, and make the next `times`, or all, return `status`.

    `function` is as for `replace`.

        with testing.fail("cuMemAlloc", cu.CUDA_ERROR_OUT_OF_MEMORY), pytest.raises(MemoryError):
            sugar.memory.Linear(1 << 20)
    """
    place = _place_of(function)
    counts = [operator.index(after), _ALWAYS if times is None else operator.index(times)]
    if min(counts) < 0:
        raise ValueError(f"after and times must not be negative, but are {after} and {times}")
    return Replacement(lambda _: _native.fail(place, status, *(min(n, _ALWAYS) for n in counts)))


def _place_of(function: object) -> tuple[int, str, str]:
    # python-cuda's forms of a few C names are written in Python.
    if getattr(function, "__module__", "").startswith("cudalib._legacy"):
        function = getattr(function, "__name__", function)
    if isinstance(function, str):
        function = _find(function)
    if not hasattr(function, "_place"):
        raise TypeError(f"expected the name of a C function or one of cudalib's, got {function!r}")
    return function._place  # type: ignore[no-any-return]


def _find(name: str) -> object:
    import cudalib

    for module in dir(cudalib):
        if module not in (*cudalib.__all__, "__version__", "cli"):
            importlib.import_module(f"cudalib.{module}")
    # A C name mostly starts with its module's, which spares reading the other tables.
    for folder, module in sorted(
        modules(), key=lambda m: -len(m[1]) * name.lower().startswith(m[1])
    ):
        with suppress(AttributeError, _core.LibraryNotFound):
            found = generated(module, name, folder)
            if getattr(found, "_is_c_name", False):
                return found
    raise ValueError(f"cudalib has no C function {name!r}")
