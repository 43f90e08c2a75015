"""Reads headers into the model."""

import re
from contextlib import suppress
from dataclasses import replace

from clang.cindex import StorageClass, TypeKind

from cudalib_gen import libclang, macros
from cudalib_gen.c_syntax import CXX_KEYWORDS
from cudalib_gen.errors import Unsupported
from cudalib_gen.libclang import Cursor, Kind
from cudalib_gen.model import (
    Builtin,
    CType,
    Function,
    Header,
    Named,
    Parameter,
    Record,
    Scope,
    Typedef,
    parts,
)
from cudalib_gen.parse_types import (
    KEYWORDS,
    incomplete_record,
    name_of,
    read_enumeration,
    read_record,
    read_type,
)
from cudalib_gen.source import LINUX, WINDOWS, Source
from cudalib_gen.struct_constants import read_struct_constants

_CXX_ONLY = (Kind.NAMESPACE, Kind.CLASS_DECL, Kind.CLASS_TEMPLATE)


def read_headers(source: Source, own: set[str], known: dict[str, Header]) -> list[Header]:
    """Every header that `source` reaches. Functions are read from the `own` ones alone.

    Headers in `known` are taken as they are, which saves most of the time.
    """
    tree = source.parse()
    reached: dict[str, Header] = {}
    fresh: dict[str, Header] = {}
    macro_homes: dict[str, Header] = {}
    variables: dict[str, tuple[Header, CType]] = {}
    included_at: dict[tuple[str, str], int] = {}

    def header_for(file: Cursor) -> Header | None:
        name = libclang.header_name(tree, file)
        if name is None:
            return None
        if name not in reached:
            reached[name] = known.get(name) or fresh.setdefault(name, Header(name))
        return reached[name]

    for cursor in libclang.top_level(tree):
        header = header_for(cursor.location.file)
        if header is None or header.name not in fresh:
            continue
        try:
            if cursor.kind == Kind.INCLUSION_DIRECTIVE:
                included = header_for(cursor.get_included_file())
                if included and included.name not in header.includes:
                    header.includes.append(included.name)
                    header.defined_before[included.name] = 0
                    included_at[header.name, included.name] = cursor.location.offset
            elif cursor.kind == Kind.MACRO_DEFINITION:
                _note_macro(cursor, header, macro_homes)
            elif header.name in own and _is_exported_pointer(cursor):
                header.variables[cursor.spelling] = read_type(cursor.type)
            elif cursor.kind != Kind.FUNCTION_DECL or header.name in own:
                _read_declaration(cursor, header)
                for name in header.includes:  # libclang gives directives before declarations
                    if cursor.location.offset < included_at[header.name, name]:
                        header.defined_before[name] = len(header.definitions)
            elif _has_symbol(cursor):
                header.unread.append(cursor.spelling)
        except Unsupported as reason:
            header.skipped[cursor.spelling] = str(reason)
            if cursor.kind == Kind.VAR_DECL and _is_struct_constant(cursor):
                variables[cursor.spelling] = header, read_type(cursor.type)

    headers = list(reached.values())
    for header in headers:  # where `known` was read, it may have included more
        for name in header.includes:
            if name not in reached:
                headers.append(reached.setdefault(name, known[name]))
    for header in fresh.values():
        firsts = {function.symbol: function for function in reversed(header.functions)}
        header.functions = [f for f in header.functions if firsts[f.symbol] is f]
        # An inline overload of a bound function is no loss.
        for function in header.functions:
            header.skipped.pop(function.symbol, None)
    _declare_missing_tags(list(fresh.values()), Scope(headers))
    macros.read_macros(source, macro_homes, headers)
    read_struct_constants(source, variables, Scope(headers))
    if source.target == LINUX and any(map(_depends_on_long, fresh.values())):
        _add_windows_layouts(source, list(fresh.values()))
    return headers


def _declare_missing_tags(headers: list[Header], scope: Scope) -> None:
    """Structs that are only pointed to, such as the system's, become incomplete types."""
    for header in headers:
        tags = {(name.name, name.keyword) for name in header.names_used() if name.keyword}
        header.definitions += [
            Record(name, keyword, True) for name, keyword in sorted(tags) if name not in scope.tags
        ]


def _note_macro(cursor: Cursor, header: Header, homes: dict[str, Header]) -> None:
    if cursor.spelling.startswith("_"):
        return
    if libclang.takes_arguments(cursor):
        raise Unsupported("it is a macro with arguments")
    homes[cursor.spelling] = header


def _read_declaration(cursor: Cursor, header: Header) -> None:
    if cursor.kind in KEYWORDS:
        _read_tag(cursor, header)
    elif cursor.kind in (Kind.TYPEDEF_DECL, Kind.TYPE_ALIAS_DECL):
        target = read_type(cursor.underlying_typedef_type)
        if target != Named(cursor.spelling) and cursor.spelling not in CXX_KEYWORDS:
            header.definitions.append(Typedef(cursor.spelling, target))
    elif cursor.kind == Kind.FUNCTION_DECL:
        function = _read_function(cursor, header.name)
        header.functions.append(function)
    elif cursor.kind == Kind.VAR_DECL:
        value = libclang.evaluate(cursor) if cursor.type.is_const_qualified() else None
        if value is None:
            raise Unsupported("it is a variable")
        ctype = read_type(cursor.type.get_canonical())
        header.constants.append(macros.constant(cursor.spelling, value, ctype))
    elif cursor.kind in _CXX_ONLY and not cursor.spelling.startswith("_"):
        raise Unsupported("it is C++")


def _read_tag(cursor: Cursor, header: Header, nested: bool = False) -> None:
    if cursor.kind == Kind.ENUM_DECL:
        if cursor.is_definition():
            header.definitions.append(read_enumeration(cursor))
        return
    # As in C, a tag that is defined inside a struct belongs to the file.
    for child in cursor.get_children():
        if child.kind in KEYWORDS:
            _read_tag(child, header, nested=True)
    if name_of(cursor) and (cursor.is_definition() or not nested):
        try:
            header.definitions.append(read_record(cursor))
        except Unsupported as reason:
            header.definitions.append(incomplete_record(cursor))
            header.skipped[cursor.spelling] = f"{reason}, so it is bound as an incomplete type"


def _is_exported_pointer(cursor: Cursor) -> bool:
    if cursor.kind != Kind.VAR_DECL or cursor.is_definition():
        return False
    kind = cursor.type.get_canonical()
    is_constant_pointer = kind.kind == TypeKind.POINTER and kind.is_const_qualified()
    return bool(is_constant_pointer and cursor.mangled_name == cursor.spelling)


def _is_struct_constant(variable: Cursor) -> bool:
    is_struct = variable.type.get_canonical().kind == TypeKind.RECORD
    return is_struct and variable.type.is_const_qualified() and bool(variable.is_definition())


def _has_symbol(function: Cursor) -> bool:
    return function.storage_class != StorageClass.STATIC and not libclang.is_inline(function)


def _read_function(cursor: Cursor, header: str) -> Function:
    if not _has_symbol(cursor):
        raise Unsupported("it is inline, so the library has no symbol for it")
    if cursor.mangled_name != cursor.spelling:
        if not cursor.mangled_name.startswith("_Z"):
            raise Unsupported(f"the header gives its symbol another name, {cursor.mangled_name}")
        raise Unsupported("it has C++ linkage (for a plain C header, set extern_c)")
    if cursor.spelling in CXX_KEYWORDS:
        raise Unsupported("its name is a keyword of C++")
    prototype = cursor.type.get_canonical()
    if prototype.kind == TypeKind.FUNCTIONPROTO and prototype.is_function_variadic():
        raise Unsupported("it is variadic")
    documentation = _parameter_documentation(cursor)
    parameters = tuple(
        Parameter(
            argument.spelling or f"arg{index}",
            _parameter_type(argument),
            _default_value(argument),
            documentation.get(argument.spelling, ""),
        )
        for index, argument in enumerate(cursor.get_arguments())
    )
    return Function(cursor.spelling, header, read_type(cursor.result_type), parameters)


def _parameter_type(argument: Cursor) -> CType:
    """Thousands of functions may share a few types, and asking libclang is slow."""
    known: dict[str, CType] = vars(argument.translation_unit).setdefault("parameter_types", {})
    spelling = argument.type.spelling
    if spelling not in known:
        known[spelling] = read_type(argument.type)
    return known[spelling]


def _parameter_documentation(function: Cursor) -> dict[str, str]:
    try:
        comment = function.raw_comment or ""
    except UnicodeDecodeError:  # only the role rules read comments, and they can do without
        return {}
    entries = re.findall(r"[\\@]param\s*(\[[\w, ]+\])?\s*(\w+)[\s-]*([^\r\n]*)", comment)
    return {name: f"{direction} {text}".strip() for direction, name, text in entries}


def _default_value(argument: Cursor) -> int | None:
    if "[" in argument.type.spelling:  # its expression would be the array's length
        return None
    expressions = [child for child in argument.get_children() if child.kind.is_expression()]
    if not expressions:
        return None
    value = libclang.evaluate(expressions[-1])
    if value is None and argument.type.get_canonical().spelling.endswith("*"):
        return 0  # libclang evaluates no pointers, and a default one is null
    return value if isinstance(value, int) else None


def _depends_on_long(header: Header) -> bool:
    return any(
        isinstance(part, Builtin) and part.name in ("long", "unsigned long")
        for definition in header.definitions
        for part in parts(definition.type if isinstance(definition, Typedef) else definition)
    )


def _add_windows_layouts(source: Source, headers: list[Header]) -> None:
    tree = replace(source, target=WINDOWS).parse_leniently()
    on_windows = {
        name_of(cursor): cursor
        for cursor in libclang.top_level(tree)
        if cursor.kind in (Kind.STRUCT_DECL, Kind.UNION_DECL) and cursor.is_definition()
    }
    for header in headers:
        for index, definition in enumerate(header.definitions):
            if isinstance(definition, Record) and definition.layout:
                cursor = on_windows.get(definition.name)
                if cursor is not None and cursor.type.get_size() > 0:
                    with suppress(Unsupported):
                        header.definitions[index] = _merge_layouts(definition, read_record(cursor))


def _merge_layouts(linux: Record, windows: Record) -> Record:
    if linux.layout == windows.layout or len(linux.fields) != len(windows.fields):
        return linux
    fields = tuple(
        replace(ours, type=_merge_layouts(ours.type, theirs.type))
        if isinstance(ours.type, Record) and isinstance(theirs.type, Record)
        else ours
        for ours, theirs in zip(linux.fields, windows.fields, strict=True)
    )
    return replace(linux, fields=fields, windows_layout=windows.layout)
