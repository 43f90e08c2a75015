"""Builds ctypes types from the generated layouts, each once.

A type's columns are one of:

    type, EXPRESSION
    own, EXPRESSION (a module's name for a type of its own namespace)
    opaque
    struct or union, "SIZE ALIGNMENT", and for each field "NAME EXPRESSION OFFSET [INITIAL]",
        and for each that has a role "@NAME WORD ..."

INITIAL is a number, "device ATTRIBUTE" or, for a version field, "FIRST NEWEST LIBRARY".
An expression is `c_int`, `dim3`, `*T`, `[3]T` or `(RESULT;PARAMETER;...)`.
A type that isn't CUDA's is called `LIBRARY::NAME`.

Each folder of tables has its own types, apart from those that are exactly as the shipped ones.
"""

import ctypes
import re
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

from cudalib import _core, _legacy
from cudalib._core import SHIPPED
from cudalib._records import Member, declare, lay_out

_lock = threading.RLock()
_types: dict[tuple[str, int], Any] = {}
# A struct is laid out after it is named, so that structs can point to each other.
_unfinished: dict[type, tuple[list[str], int]] = {}


def type_named(expression: str, folder: int = SHIPPED) -> Any:
    with _lock:
        result = _complete(expression, folder)
        while _unfinished:
            _finish(next(iter(_unfinished)))
        return result


def __getattr__(name: str) -> Any:
    """Lets pickle find a struct's class."""
    later = range(_core.folder_count() - 1, SHIPPED, -1)
    for folder in (*later, SHIPPED) if "::" in name else (SHIPPED, *later):
        if name[:2] != "__" and not name.endswith(".enum") and _core.describe_type(folder, name):
            return type_named(name, folder)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _complete(expression: str, folder: int) -> Any:
    kind = _declared(expression, folder)
    if kind in _unfinished:
        _finish(kind)
    return kind


def _declared(expression: str, folder: int) -> Any:
    if (expression, folder) not in _types:
        _types[expression, folder] = _build(expression, folder)
    return _types[expression, folder]


def _build(expression: str, folder: int) -> Any:
    if expression == "None":
        return None
    if expression.startswith("c_") and hasattr(ctypes, expression):
        return getattr(ctypes, expression)
    if expression.startswith("*"):
        return ctypes.POINTER(_declared(expression[1:], folder))
    if expression.startswith("["):
        length, element = expression[1:].split("]", 1)
        return _complete(element, folder) * int(length)
    if expression.startswith("("):
        return ctypes.CFUNCTYPE(*(_complete(part, folder) for part in expression[1:-1].split(";")))
    if folder != SHIPPED and _is_as_shipped(expression, folder):
        return _declared(expression, SHIPPED)

    # A struct that a header only ever points to has no definition.
    kind, *facts = _core.describe_type(folder, expression) or ["opaque"]
    if kind in ("type", "own"):
        return _declared(facts[0], folder)
    alignment = int(facts[0].split()[1]) if facts else 1
    record = declare(expression, kind == "union", alignment, __name__)
    if facts:
        _unfinished[record] = facts, folder
    return record


def _is_as_shipped(name: str, folder: int) -> bool:
    """Whether the type, and each that it is made of, is undefined or has the shipped definition."""
    names = [name]
    for each in names:
        if not (columns := _core.describe_type(folder, each)):
            continue
        if "::" in each or columns != _core.describe_type(SHIPPED, each):
            return False
        parts = [field.split()[1] for field in columns[2:] if field[0] != "@"] or columns[1:]
        names += {*re.findall(r"(?!c_)\b[A-Za-z_][\w:.]*", " ".join(parts))} - {*names}
    return True


def _version(first: str, newest: str, library: str) -> int:
    """By a struct's version, a library knows which fields to read. So it is the library's own."""
    loader = _core.part("loader")
    loaded: int = loader.open(library)[1] if loader.available(library) else 0
    return min(max(loaded, int(first)), int(newest))


def _of_device(attribute: int) -> int:
    """Of the current device, whose ordinal is attribute -1. With no GPU it is 0."""
    from cudalib import Error, cu

    try:
        cu.init(0)
        device = cu.ctx_get_device() if int(cu.ctx_get_current()) else 0
        return int(device if attribute < 0 else cu.device_get_attribute(attribute, device))
    except Error:
        return 0


def _initial(words: list[str]) -> int | Callable[[], int]:
    if len(words) < 2:
        return int(words[0]) if words else 0
    return partial(_of_device, int(words[1])) if words[0] == "device" else partial(_version, *words)


def _finish(record: type) -> None:
    (extent, *fields), folder = _unfinished.pop(record)
    roles = {name[1:]: tuple(words) for name, *words in map(str.split, fields) if name[0] == "@"}
    members = []
    for text in (text for text in fields if text[0] != "@"):
        name, expression, offset, *initial = text.split()
        kind = _complete(expression, folder)
        members.append(
            Member(name.strip("-"), kind, int(offset), _initial(initial), roles.get(name, ()))
        )
    lay_out(record, members, size=int(extent.split()[0]))
    _legacy.add_dropped_fields(record)
