"""The call tables of the Python extension, the modules and their type stubs."""

import keyword
import re
from itertools import pairwise

from cudalib_gen.abi import scalar_code
from cudalib_gen.annotate import Binding
from cudalib_gen.builtin_types import INTEGER_CODES
from cudalib_gen.model import CType, Enumeration, Header, Named, Record, Scope, Typedef
from cudalib_gen.render import headers, render
from cudalib_gen.render.call_rows import function_row
from cudalib_gen.render.signatures import c_signature, short_signature
from cudalib_gen.render.stubs import enumerations
from cudalib_gen.render.type_rows import TypeRows

# Rows are joined into long literals: a pointer to each would cost a relocation at import.
_CHUNK_BYTES = 12_000


def _chunks(rows: list[str]) -> list[list[str]]:
    starts, size = [0], 0
    for index, row in enumerate(rows):
        if size > _CHUNK_BYTES:
            starts.append(index)
            size = 0
        size += len(row)
    return [rows[start:end] for start, end in pairwise([*starts, len(rows)])]


def signatures(binding: Binding) -> dict[str, tuple[str, str, str]]:
    """Each Python name with its spelling, symbol and signature."""
    functions = binding.functions
    names = {n: ("c", s, c_signature(functions[s])) for n, s in binding.c_names.items()}
    names |= {
        n: ("short", s, short_signature(functions[s])) for n, s in binding.short_names.items()
    }
    return dict(sorted(names.items()))


def _qualified(row: str, scope: Scope) -> str:
    """Puts the structs that a function's row names into their namespaces."""
    return re.sub(
        r"(?<= record=)\w+|(?<= handle=)\w+",
        lambda name: scope.qualified(name[0]) if name[0] in scope.tags else name[0],
        row,
    )


def render_table(binding: Binding, reached: list[Header]) -> str:
    rows = [function_row(bound, binding) for bound in binding.functions.values()]
    return render(
        "table.inc",
        library=binding.library,
        shapes=binding.shapes,
        enumerations=enumerations(binding),
        functions=_chunks([_qualified(row, binding.api.scope) for row in rows]),
        names=_chunks(["\t".join([name, *facts]) for name, facts in signatures(binding).items()]),
        headers=reached,
    )


def render_header_table(header: Header, scope: Scope, addresses: set[str]) -> str:
    return render(
        "header_table.inc",
        header=header,
        linux=_chunks(TypeRows(scope, addresses).of(header)),
        windows=_chunks(TypeRows(scope, addresses, windows=True).of(header)),
    )


def render_module_stub(binding: Binding, reached: list[Header]) -> str:
    names, scope = signatures(binding), binding.api.scope
    homes = {name: scope.by_name[home].path for name, home in scope.homes.items()}
    # A star import leaves these out.
    private = set(re.findall(r"\b_\w+", " ".join(text for *_, text in names.values())))
    return render(
        "module.pyi",
        library=binding.library,
        headers=reached,
        names=names,
        private_types={name: homes[name] for name in sorted(private & homes.keys())},
    )


def render_header_stub(header: Header, scope: Scope) -> str:
    constants = {constant.name: type(constant.value).__name__ for constant in header.constants}
    aliases = {name: target for name, target in header.aliases.items() if target in scope.homes}
    records = {}
    for definition in header.definitions:
        if isinstance(definition, Enumeration):
            constants |= dict.fromkeys((name for name, _ in definition.values), "int")
        if isinstance(definition, Record):
            if scope.tags[definition.name] is definition:
                records[definition.name] = _field_hints(definition, scope)
        elif definition.name and not (
            isinstance(definition, Typedef) and definition.name in scope.tags
        ):
            aliases[definition.name] = _class_hint(Named(definition.name), scope)
    used = sorted(_homes_used(aliases, records, scope) - {header.name})
    return render(
        "header.pyi",
        imports=[scope.by_name[name].path for name in used + headers.includes(header, scope)],
        constants=constants,
        records=records,
        aliases=aliases,
    )


def _homes_used(
    aliases: dict[str, str], records: dict[str, dict[str, str]], scope: Scope
) -> set[str]:
    names = [*aliases.values(), *(hint for fields in records.values() for hint in fields.values())]
    return {scope.homes[name] for name in names if name in scope.homes}


def _class_hint(ctype: CType, scope: Scope) -> str:
    resolved = scope.resolve(ctype)
    if isinstance(resolved, Record) and resolved.name and not resolved.name.startswith("_"):
        return resolved.name
    expression = TypeRows(scope, set()).expression(resolved)
    return f"ctypes.{expression}" if expression.startswith("c_") else "_Opaque"


def _field_hints(record: Record, scope: Scope) -> dict[str, str]:
    hints: dict[str, str] = {}
    for member in record.fields:
        resolved = scope.resolve(member.type)
        if isinstance(resolved, Record) and not member.name:
            hints |= _field_hints(resolved, scope)
        elif member.bits is None and not keyword.iskeyword(member.name):
            if isinstance(resolved, Record):
                hint = _class_hint(resolved, scope).replace("_Opaque", "Any")
            elif scalar_code(resolved) in ("f32", "f64"):
                hint = "float"
            else:
                # A 64-bit field may be an address, which takes arrays too.
                hint = "int" if scalar_code(resolved) in INTEGER_CODES - {"u64"} else "Any"
            hints[member.name] = hint
    return hints
