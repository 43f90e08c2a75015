"""What clang.cindex lacks."""

import ast
import ctypes
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from clang import cindex

Cursor = Any  # clang.cindex has no type hints
Kind = cindex.CursorKind

# Plain layouts in place of the toolkit's headers of the same name, which hold C++ classes.
STAND_INS = Path(__file__).parent / "stand_ins"

_EVALUATED_INT, _EVALUATED_FLOAT = 1, 2


def header_name(cursor: Cursor, file: Any) -> str | None:
    """The name that includes `file`, or None if it isn't one of the library's."""
    names: dict[str, str] = cursor.translation_unit.header_names  # set by Source
    return names.get(file.name) if file else None


def is_from_system(cursor: Cursor) -> bool:
    return header_name(cursor, cursor.location.file) is None


def top_level(cursor: Cursor) -> Iterator[Cursor]:
    for child in cursor.get_children():
        if child.kind == Kind.LINKAGE_SPEC:
            yield from top_level(child)
        else:
            yield child


@cache
def _function(name: str, result: Any, argument: Any) -> Any:
    """A libclang function that clang.cindex doesn't wrap."""
    return ctypes.CFUNCTYPE(result, argument)((name, cindex.conf.lib))


def is_inline(cursor: Cursor) -> bool:
    return bool(_function("clang_Cursor_isFunctionInlined", ctypes.c_uint, cindex.Cursor)(cursor))


def takes_arguments(macro: Cursor) -> bool:
    query = _function("clang_Cursor_isMacroFunctionLike", ctypes.c_uint, cindex.Cursor)
    return bool(query(macro))


def is_anonymous_member(record: Cursor) -> bool:
    query = _function("clang_Cursor_isAnonymousRecordDecl", ctypes.c_uint, cindex.Cursor)
    return bool(query(record))


def _string_in(cursor: Cursor) -> str | bytes | None:
    """A string literal's text, or its bytes where they aren't UTF-8."""
    while cursor.kind in (Kind.VAR_DECL, Kind.UNEXPOSED_EXPR, Kind.PAREN_EXPR):
        if not (children := list(cursor.get_children())):
            return None
        cursor = children[-1]
    if cursor.kind != Kind.STRING_LITERAL or not cursor.spelling.startswith(('"', 'u8"')):
        return None
    # libclang's value ends at a null. Its spelling is whole, and has only escapes that Python has.
    data: bytes = ast.literal_eval("b" + cursor.spelling.removeprefix("u8"))
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data


def evaluate(cursor: Cursor) -> int | float | str | bytes | None:
    """The value of a variable or an expression, if the compiler can work it out."""
    if (text := _string_in(cursor)) is not None:
        return text
    result = _function("clang_Cursor_Evaluate", ctypes.c_void_p, cindex.Cursor)(cursor)
    if not result:
        return None

    def read(name: str, kind: Any) -> Any:
        return _function(f"clang_EvalResult_{name}", kind, ctypes.c_void_p)(result)

    value: int | float | None = None
    kind = read("getKind", ctypes.c_int)
    if kind == _EVALUATED_INT and read("isUnsignedInt", ctypes.c_uint):
        value = read("getAsUnsigned", ctypes.c_ulonglong)
    elif kind == _EVALUATED_INT:
        value = read("getAsLongLong", ctypes.c_longlong)
    elif kind == _EVALUATED_FLOAT:
        value = read("getAsDouble", ctypes.c_double)
    read("dispose", None)
    return value
