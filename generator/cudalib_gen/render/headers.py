"""The C headers under include/cudalib."""

from cudalib_gen import c_syntax
from cudalib_gen.abi import scalar_code
from cudalib_gen.api import Api
from cudalib_gen.model import (
    INT_BYTES,
    CType,
    Definition,
    Enumeration,
    Header,
    Named,
    Record,
    Scope,
    Typedef,
)
from cudalib_gen.render import TEMPLATES, render


def helper(name: str) -> str:
    """Our own inline code for a header or a struct, if we have any."""
    path = TEMPLATES / "helpers" / name
    return path.read_text(encoding="utf-8") if path.is_file() else ""


def has_content(header: Header, scope: Scope) -> bool:
    own = header.definitions or header.functions or header.constants or header.aliases
    return bool(
        own or helper(header.name) or (header.name.endswith(".h") and includes(header, scope))
    )


def includes(header: Header, scope: Scope) -> list[str]:
    reached = {other.name: other for other in scope.headers}
    return [name for name in header.includes if has_content(reached[name], scope)]


def needs(header: Header, scope: Scope) -> list[str]:
    """What the header includes, and what it counts on its includer for."""
    used = {name.name for name in header.names_used() if name.keyword in ("", "enum")}
    homes = {scope.homes[name] for name in used if name in scope.homes} - {header.name}
    direct = includes(header, scope)
    return direct + sorted(homes - set(direct))


def _reach(header: Header, scope: Scope) -> list[str]:
    """The header and all that it includes, however indirectly."""
    reached = {other.name: other for other in scope.headers}
    names = [header.name]
    for name in names:
        names += [included for included in reached[name].includes if included not in names]
    return names


def render_header(header: Header, api: Api, main_headers: dict[str, str]) -> str:
    """`main_headers` has each library's first header, with the macro that states its major."""
    scope, library = api.scope, api.library
    tags = {(n.keyword, n.name) for n in header.names_used() if n.keyword in ("struct", "union")}
    # NVIDIA's header may be installed without the libraries that it includes.
    required = [n for n in _reach(header, scope) if n == header.name or n in main_headers]
    return render(
        "header.h",
        header=header,
        required=required,
        includes=needs(header, scope),
        tags=sorted(tags),
        definitions=[_define(definition) for definition in header.definitions],
        prototypes=[c_syntax.prototype(function, defaults=True) for function in header.functions],
        constants={constant.name: c_syntax.literal(constant) for constant in header.constants},
        initializers={
            macro: _initializer(scope.resolve(Named(record)), header.initial_values[record])
            for macro, record in header.initializer_macros.items()
        },
        per_thread_define=library.per_thread_define,
        major=api.major,
        major_macros=list(filter(None, map(main_headers.get, required))),
        helpers=helper(header.name),
    )


def _define(definition: Definition) -> str:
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
        return text
    if definition.packing:
        text = f"#pragma pack(push, {definition.packing})\n{text}\n#pragma pack(pop)"
    # Two headers that don't include each other may both define a struct.
    guard = f"CUDALIB_DEFINED_{definition.name}"
    return f"#ifndef {guard}\n#define {guard}\n{text}\n#endif"


def _initializer(record: CType, values: dict[str, int]) -> str:
    assert isinstance(record, Record)
    return ", ".join(f"({c_syntax.declare(m.type)}){values[m.name]}" for m in record.fields)
