"""The C headers under include/cudalib."""

import hashlib
from collections.abc import Iterator

from cudalib_gen import c_syntax
from cudalib_gen.abi import scalar_code
from cudalib_gen.api import Api
from cudalib_gen.errors import GeneratorError
from cudalib_gen.model import (
    INT_BYTES,
    Array,
    CType,
    Definition,
    Enumeration,
    Header,
    Named,
    Pointer,
    Record,
    Scope,
    Tree,
    Typedef,
    parts,
)
from cudalib_gen.render import TEMPLATES, render
from cudalib_gen.struct_constants import members


def helper(name: str) -> str:
    """Our own inline code for a header or a struct, if we have any."""
    path = TEMPLATES / "helpers" / name
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def has_content(header: Header, scope: Scope) -> bool:
    """A header that only includes others counts, unless it is one of CUDA's C++ headers."""
    counts_includes = header.name.endswith(".h") or header.namespace
    reached = [scope.by_name[name] for name in scope.reach(header)] if counts_includes else [header]
    return any(
        h.definitions or h.functions or h.constants or h.aliases or helper(h.name) for h in reached
    )


def includes(header: Header, scope: Scope) -> list[str]:
    return [name for name in header.includes if has_content(scope.by_name[name], scope)]


def needs(header: Header, scope: Scope) -> list[str]:
    """What the header includes, and what it counts on its includer for."""
    used = {name.name for name in header.names_used() if name.keyword in ("", "enum")}
    homes = {scope.homes[name] for name in used if name in scope.homes} - {header.name}
    direct = includes(header, scope)
    return direct + sorted(homes - set(direct))


def _needed_by(header: Header) -> Iterator[Named]:
    """A pointer to a struct needs no definition of it."""
    held = (
        member.type
        for definition in header.definitions
        for record in _parts(definition)
        if isinstance(record, Record)
        for member in record.fields
    )
    by_value = {kind.name for kind in map(_element, held) if isinstance(kind, Named)}
    used = header.names_used()
    return (name for name in used if name.keyword in ("", "enum") or name.name in by_value)


def _element(ctype: CType) -> CType:
    return _element(ctype.target) if isinstance(ctype, Array) else ctype


def _wholes(part: Header, scope: Scope) -> list[Header]:
    """The headers that include `part`, which uses what they have defined until then."""
    reached = scope.reach(part)
    above = [h for h in scope.headers if h.name not in reached and part.name in scope.reach(h)]
    homes = {scope.homes.get(name.name) for name in _needed_by(part)} if above else set()
    return [whole for whole in above if whole.name in homes]


def _header_to_include(header: Header, api: Api) -> Header:
    """The header that a program includes to get this one. A part may refuse to be included."""
    listed = [*api.source.headers, *api.library.legacy_headers]
    if not header.namespace or header.name in listed:
        return header
    candidates = (api.scope.by_name[name] for name in listed if name in api.scope.by_name)
    return next((other for other in candidates if header.name in api.scope.reach(other)), header)


def render_header(header: Header, api: Api, main_headers: dict[str, str]) -> str:
    """`main_headers` has each library's first header, with the macro that states its major."""
    scope, library = api.scope, api.library
    tags = {(n.keyword, n.name) for n in header.names_used() if n.keyword in ("struct", "union")}
    # NVIDIA's header may be installed without the libraries that it includes.
    outer = _header_to_include(header, api)
    required = [n for n in scope.reach(outer) if n == outer.name or n in main_headers]
    records = [part for d in header.definitions for part in _parts(d) if isinstance(part, Record)]
    included = needs(header, scope)
    definitions = [_define(definition, header) for definition in header.definitions]
    parts = (scope.by_name[name] for name in scope.reach(header)[1:])
    if any(whole is header for part in parts for whole in _wholes(part, scope)):
        for name in reversed([name for name in included if name in header.includes]):
            included.remove(name)
            line = f"#include <cudalib/{scope.by_name[name].path}>"
            definitions.insert(header.defined_before[name], line)
    fields = {member.name for record in records for member in record.fields}
    return render(
        "header.h",
        header=header,
        required=required,
        is_listed=header.name in api.own,
        only_c=bool(header.namespace) and api.source.is_c,
        extern_c=bool(header.namespace) and api.source.extern_c and not api.source.is_c,
        keyword_fields=sorted(fields & c_syntax.CXX_KEYWORDS),
        includes=[scope.by_name[name].path for name in included],
        wholes=[whole.path for whole in _wholes(header, scope)],
        tags=sorted(tags),
        definitions=definitions,
        prototypes=[c_syntax.prototype(function, defaults=True) for function in header.functions],
        constants={constant.name: c_syntax.literal(constant) for constant in header.constants},
        struct_constants={
            c_syntax.declare(constant.type, name): _braces(constant.value, constant.type, scope)
            for name, constant in header.struct_constants.items()
        },
        library=library.name,
        variables={
            name: c_syntax.declare(Pointer(kind))
            for name, kind in api.variables.items()
            if header.name in library.headers
        },
        initializers={
            macro: _initializer(record, header, scope)
            for macro, record in header.initializer_macros.items()
        },
        per_thread_define=library.per_thread_define,
        major=api.major,
        major_macros=list(filter(None, map(main_headers.get, required))),
        helpers="" if header.namespace else helper(header.name),
    )


def _parts(definition: Definition) -> Iterator[CType]:
    return parts(definition.type if isinstance(definition, Typedef) else definition)


def _define(definition: Definition, header: Header) -> str:
    if isinstance(definition, Typedef):
        return f"typedef {c_syntax.declare(definition.type, definition.name)};"
    if isinstance(definition, Enumeration):
        keyword, lines = "enum", [f"{name} = {value}," for name, value in definition.values]
    elif definition.layout is None:
        tag = f"{definition.keyword} {definition.name}"
        return f"{tag};" if definition.tagged else f"typedef {tag} {definition.name};"
    else:
        keyword, lines = definition.keyword, c_syntax.members(definition)
        lines += helper(f"{definition.name}.members").splitlines()
    body = "{\n" + "".join(f"  {line}\n" for line in lines) + "}"
    if isinstance(definition, Enumeration) and definition.name and definition.size != INT_BYTES:
        integer = scalar_code(definition).replace("i", "int").replace("u", "uint")
        text = f"enum {body};\ntypedef {integer}_t {definition.name};"
    elif definition.name and not definition.tagged:
        text = f"typedef {keyword} {body} {definition.name};"
    else:
        text = " ".join(filter(None, [keyword, definition.name, body])) + ";"
    if isinstance(definition, Enumeration):
        is_past_int = any(not -(2**31) <= value < 2**31 for _, value in definition.values)
        return f"CUDALIB_EXTENSION {text}" if is_past_int else text
    if definition.packing:
        text = f"#pragma pack(push, {definition.packing})\n{text}\n#pragma pack(pop)"
    # Two headers that don't include each other may both define a struct.
    guard = f"CUDALIB_DEFINED_{definition.name}"
    if header.namespace:  # another library's struct of this name must not pass for it
        guard += "_" + hashlib.sha256(text.encode()).hexdigest()[:8]
    return f"#ifndef {guard}\n#define {guard}\n{text}\n#endif"


def _braces(value: Tree, ctype: CType, scope: Scope) -> str:
    """Every field is listed, so that no compiler warns of a missing one."""
    if (inner := members(ctype, scope)) is None:
        return f"({c_syntax.declare(ctype)}){value or 0!r}"
    given = value if isinstance(value, tuple) else ()
    if isinstance(scope.resolve(ctype), Array):
        inner = inner[: len(given) or 1]
    padded = [*given, *[0] * (len(inner) - len(given))]
    items = (_braces(item, kind, scope) for item, (_, kind) in zip(padded, inner, strict=True))
    return f"{{{', '.join(items)}}}"


def _initializer(name: str, header: Header, scope: Scope) -> str:
    """A version field agrees with the version macros, which keep their first values."""
    record = scope.resolve(Named(name))
    assert isinstance(record, Record)
    values = header.initial_values[name] | header.first_versions.get(name, {})
    items = []
    for member in record.fields:
        # A renamed field is a union of both names.
        named = member.type.fields if isinstance(member.type, Record) else (member,)
        if not all(each.name in values for each in named):
            raise GeneratorError(f"{name} can't be initialized, since its fields were rearranged")
        item = f"({c_syntax.declare(named[0].type)}){values[named[-1].name]}"
        items.append(item if member.name else f"{{{item}}}")
    return ", ".join(items)
