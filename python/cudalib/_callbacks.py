"""Python callables as C function pointers.

ctypes takes the GIL for them, and reports an exception through `sys.unraisablehook`, so none
unwinds into C. A library may call back at any later time, so what it was given is kept.
"""

import collections
import ctypes
from collections.abc import Callable
from typing import Any

_kept: dict[tuple[type, int], Any] = {}
_waiting: dict[object, Any] = {}
# A thunk that has run may still be returning on CUDA's thread, so the latest ones stay.
_spent: collections.deque[Any] = collections.deque(maxlen=256)
# Modules are emptied at exit, while CUDA's threads still run.
ctypes.pythonapi.Py_IncRef(ctypes.py_object((_kept, _waiting, _spent)))


def keep(kind: Any, function: Callable[..., Any]) -> Any:
    """A function pointer that stays valid for ever; one for each callable."""
    key = (kind, id(function))
    if key not in _kept:
        is_pointer = isinstance(function, ctypes._CFuncPtr)  # type: ignore[attr-defined]
        _kept.setdefault(key, function if is_pointer else kind(function))
    return _kept[key]


def _keep_until_called(kind: Any, function: Callable[..., Any]) -> Any:
    token, pending = object(), [function]

    def call_and_release(*arguments: Any) -> Any:
        _spent.append(_waiting.pop(token))
        return pending.pop()(*arguments)

    return _waiting.setdefault(token, kind(call_and_release))


def address_of(kind: Any, function: Callable[..., Any], once: bool) -> int | None:
    once = once and not isinstance(function, ctypes._CFuncPtr)  # type: ignore[attr-defined]
    pointer = (_keep_until_called if once else keep)(kind, function)
    return ctypes.cast(pointer, ctypes.c_void_p).value
