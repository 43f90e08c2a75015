"""From libclang's types to the model's."""

import re
from dataclasses import replace
from typing import Any

from clang.cindex import TypeKind

from cudalib_gen import libclang
from cudalib_gen.builtin_types import BUILTINS
from cudalib_gen.c_syntax import CXX_KEYWORDS
from cudalib_gen.errors import Unsupported
from cudalib_gen.libclang import Cursor, Kind
from cudalib_gen.model import (
    INT_BYTES,
    Array,
    Builtin,
    CType,
    Enumeration,
    Field,
    Layout,
    Named,
    Pointer,
    Prototype,
    Record,
)

KEYWORDS = {Kind.STRUCT_DECL: "struct", Kind.UNION_DECL: "union", Kind.ENUM_DECL: "enum"}
_ARRAYS = (TypeKind.CONSTANTARRAY, TypeKind.INCOMPLETEARRAY, TypeKind.VARIABLEARRAY)
# Linux makes these `long`, which would be too narrow on Windows.
_WIDE = {"ssize_t": "intptr_t", "time_t": "int64_t", "intmax_t": "int64_t", "uintmax_t": "uint64_t"}


def read_type(clang_type: Any) -> CType:
    ctype = _read_unqualified(clang_type)
    return replace(ctype, const=True) if clang_type.is_const_qualified() else ctype


def _read_unqualified(clang_type: Any) -> CType:
    kind = clang_type.kind
    if kind == TypeKind.ELABORATED:
        return _read_unqualified(clang_type.get_named_type())
    if kind == TypeKind.POINTER:
        return Pointer(read_type(clang_type.get_pointee()))
    if kind in _ARRAYS:
        length = clang_type.get_array_size()
        element = read_type(clang_type.get_array_element_type())
        if isinstance(element, Array) and element.length is None:
            return element  # `a[n][m]` is passed as the address of its first number
        return Array(element, length if length >= 0 else None)
    if kind == TypeKind.FUNCTIONNOPROTO:
        return Prototype(read_type(clang_type.get_result()), ())
    if kind == TypeKind.FUNCTIONPROTO:
        if clang_type.is_function_variadic():
            raise Unsupported("it is variadic")
        parameters = tuple(read_type(parameter) for parameter in clang_type.argument_types())
        passed = (clang_type.get_result(), *clang_type.argument_types())
        if any(each.get_canonical().kind == TypeKind.COMPLEX for each in passed):
            raise Unsupported("it passes a complex number by value")
        return Prototype(read_type(clang_type.get_result()), parameters)
    if kind == TypeKind.TYPEDEF:
        return _read_typedef_name(clang_type.get_declaration())
    if kind in (TypeKind.RECORD, TypeKind.ENUM):
        cursor = clang_type.get_declaration()
        if cursor.kind not in KEYWORDS:
            raise Unsupported(f"{cursor.spelling} is a C++ class")
        if kind == TypeKind.ENUM and libclang.is_from_system(cursor):
            return read_type(cursor.enum_type)
        if not name_of(cursor) and kind == TypeKind.RECORD:
            return read_record(cursor)
        if not name_of(cursor):
            if clang_type.get_size() != INT_BYTES:
                raise Unsupported("it has an unnamed enum that is no int")
            return read_enumeration(cursor)
        return Named(name_of(cursor), KEYWORDS[cursor.kind] if _is_tagged(cursor) else "")
    canonical = clang_type.get_canonical()
    if canonical.kind != kind:
        # libclang doesn't follow `using ::size_t`.
        if (standard := clang_type.spelling.removeprefix("std::")) in BUILTINS:
            return Builtin(standard)
        return _read_unqualified(canonical)
    name = re.sub(r"\b(const|volatile) ", "", canonical.spelling).replace("_Bool", "bool")
    if name not in BUILTINS:
        raise Unsupported(f"the type {name} has no binding")
    return Builtin(name)


def _read_typedef_name(cursor: Cursor) -> CType:
    if cursor.spelling == "wchar_t":
        raise Unsupported("the type wchar_t has no binding")
    if cursor.spelling in CXX_KEYWORDS:  # such as C's `typedef int bool`
        return read_type(cursor.underlying_typedef_type)
    if cursor.spelling in BUILTINS:
        return Builtin(cursor.spelling)
    if not libclang.is_from_system(cursor):
        read_type(cursor.underlying_typedef_type)  # passes on its being unsupported
        return Named(cursor.spelling)
    if cursor.spelling in _WIDE:
        return Builtin(_WIDE[cursor.spelling])
    if _element(cursor.underlying_typedef_type).kind == TypeKind.RECORD:
        raise Unsupported(f"the type {cursor.spelling} differs between platforms")
    return read_type(cursor.underlying_typedef_type)


def _element(clang_type: Any) -> Any:
    """The type behind all typedefs and array brackets."""
    canonical = clang_type.get_canonical()
    return _element(canonical.element_type) if canonical.kind in _ARRAYS else canonical


def name_of(cursor: Cursor) -> str:
    """The tag, else the typedef name that stands for it, else nothing."""
    name: str = cursor.spelling
    return name if name.isidentifier() else ""


def _is_tagged(cursor: Cursor) -> bool:
    if cursor.kind == Kind.ENUM_DECL and cursor.type.get_size() != INT_BYTES:
        return False  # C has no such enum, so its name becomes a typedef of an integer
    return bool(name_of(cursor)) and not re.search(r"@[SUE]A@\w+$", cursor.get_usr())


def read_enumeration(cursor: Cursor) -> Enumeration:
    if cursor.is_scoped_enum():
        raise Unsupported("it is a C++ enum class")
    values = tuple(
        (member.spelling, member.enum_value)
        for member in cursor.get_children()
        if member.kind == Kind.ENUM_CONSTANT_DECL
    )
    return Enumeration(name_of(cursor), _is_tagged(cursor), cursor.type.get_size(), values)


def incomplete_record(cursor: Cursor) -> Record:
    return Record(name_of(cursor), KEYWORDS[cursor.kind], _is_tagged(cursor))


def read_record(cursor: Cursor) -> Record:
    record = incomplete_record(cursor)
    if not cursor.is_definition():
        return record
    if libclang.is_from_system(cursor):
        raise Unsupported(f"the type {record.name} differs between platforms")
    if any(child.kind == Kind.CXX_BASE_SPECIFIER for child in cursor.get_children()):
        raise Unsupported(f"{record.name} has a base class")
    members = list(cursor.type.get_fields())
    fields = tuple(_read_field(member) for member in members)
    offsets = tuple(member.get_field_offsetof() // 8 for member in members)
    layout = Layout(cursor.type.get_size(), cursor.type.get_align(), offsets)
    natural = max((member.type.get_align() for member in members), default=1)
    for member, offset in zip(members, offsets, strict=True):
        if offset % min(member.type.get_align(), layout.alignment) and not member.is_bitfield():
            raise Unsupported(f"{member.spelling} is packed more tightly than its struct")
    return replace(
        record,
        fields=fields,
        layout=layout,
        over_aligned=layout.alignment > natural,
        packing=layout.alignment if layout.alignment < natural else 0,
    )


def _read_field(cursor: Cursor) -> Field:
    anonymous = libclang.is_anonymous_member(cursor.type.get_declaration())
    asks_alignment = any(child.kind == Kind.ALIGNED_ATTR for child in cursor.get_children())
    ctype, element = _field_type(cursor), _element(cursor.type)
    asks_alignment |= cursor.type.get_align() > element.get_align()  # through a typedef
    if element.kind == TypeKind.RECORD and name_of(element.get_declaration()):
        read_record(element.get_declaration())  # passes on its being unsupported
    return Field(
        "" if anonymous else name_of(cursor),
        ctype,
        _alignment_that_gives_offset(cursor) if asks_alignment else 0,
        cursor.get_bitfield_width() if cursor.is_bitfield() else None,
    )


def _field_type(cursor: Cursor) -> CType:
    target = cursor.type.get_canonical().get_pointee()
    if target.kind == TypeKind.WCHAR and cursor.translation_unit.binds_wide_fields:
        return Pointer(Builtin("void", const=target.is_const_qualified()))
    return read_type(cursor.type)


def _alignment_that_gives_offset(cursor: Cursor) -> int:
    """libclang hides the attribute's value; this one puts the field in the same place."""
    bytes_in = cursor.get_field_offsetof() // 8 | cursor.semantic_parent.type.get_align()
    return int(bytes_in & -bytes_in)
