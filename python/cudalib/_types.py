"""Builds ctypes types from the generated layouts, each once.

A row's columns are the name and then one of:

    type, EXPRESSION
    own, EXPRESSION (a module's name for a type of its own namespace)
    opaque
    struct or union, "SIZE ALIGNMENT", and for each field "NAME EXPRESSION OFFSET [INITIAL]"

An expression is `c_int`, `dim3`, `*T`, `[3]T` or `(RESULT;PARAMETER;...)`.
A type that isn't CUDA's is called `LIBRARY::NAME`.
"""

import ctypes
import threading
from typing import Any

from cudalib import _core, _legacy
from cudalib._records import Member, Struct, Union, lay_out

_lock = threading.RLock()
_types: dict[str, Any] = {}
# A struct is laid out after it is named, so that structs can point to each other.
_unfinished: dict[type, list[str]] = {}


def type_named(expression: str) -> Any:
    with _lock:
        result = _complete(expression)
        while _unfinished:
            _finish(next(iter(_unfinished)))
        return result


def make_record(name: str, value: Any) -> Any:
    """A struct from its bytes, or from its fields in order."""
    kind = type_named(name)
    if isinstance(value, bytes) and len(value) == ctypes.sizeof(kind):
        return kind.from_buffer_copy(value)
    if isinstance(value, tuple | list):
        return kind(*value)
    if hasattr(value, "__index__") and name == "dim3":
        return kind(value)
    raise TypeError(f"expected {name} or a tuple of its fields, got {type(value).__name__}")


def __getattr__(name: str) -> Any:
    """Lets pickle find a struct's class."""
    if not _core.describe_type(name):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return type_named(name)


def _complete(expression: str) -> Any:
    kind = _declared(expression)
    if kind in _unfinished:
        _finish(kind)
    return kind


def _declared(expression: str) -> Any:
    if expression not in _types:
        _types[expression] = _build(expression)
    return _types[expression]


def _build(expression: str) -> Any:
    if expression == "None":
        return None
    if expression.startswith("c_") and hasattr(ctypes, expression):
        return getattr(ctypes, expression)
    if expression.startswith("*"):
        return ctypes.POINTER(_declared(expression[1:]))
    if expression.startswith("["):
        length, element = expression[1:].split("]", 1)
        return _complete(element) * int(length)
    if expression.startswith("("):
        return ctypes.CFUNCTYPE(*map(_complete, expression[1:-1].split(";")))

    # A struct that a header only ever points to has no definition.
    _, kind, *facts = (_core.describe_type(expression) or "\topaque").split("\t")
    if kind == "type":
        return _declared(facts[0])
    attributes = {"_c_name_": expression, "__qualname__": expression, "__module__": __name__}
    record = type(ctypes.Union if kind == "union" else ctypes.Structure)(  # type: ignore[misc]
        expression.rpartition("::")[2], (Union if kind == "union" else Struct,), attributes
    )
    if facts:
        _unfinished[record] = facts
    return record


def _finish(record: type) -> None:
    extent, *fields = _unfinished.pop(record)
    members = []
    for text in fields:
        name, expression, offset, *initial = text.split()
        value = int(initial[0]) if initial else 0
        members.append(Member(name.strip("-"), _complete(expression), int(offset), value))
    lay_out(record, members, size=int(extent.split()[0]))
    _legacy.add_dropped_fields(record)
