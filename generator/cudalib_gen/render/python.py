"""The type stubs of the Python modules."""

import keyword
import re
from typing import NamedTuple

from cudalib_gen.abi import scalar_code
from cudalib_gen.annotate import Binding
from cudalib_gen.builtin_types import INTEGER_CODES
from cudalib_gen.model import CType, Enumeration, Header, Named, Record, Scope, Typedef
from cudalib_gen.render import headers, render
from cudalib_gen.render.signatures import c_signature, short_signature
from cudalib_gen.render.type_rows import TypeRows


class _Declarations(NamedTuple):
    """A header's names, each with its hint."""

    constants: dict[str, str]
    records: dict[str, dict[str, str]]
    aliases: dict[str, str]


def signatures(binding: Binding) -> dict[str, tuple[str, str, str]]:
    """Each Python name with its spelling, symbol and signature."""
    functions = binding.functions
    names = {n: ("c", s, c_signature(functions[s])) for n, s in binding.c_names.items()}
    names |= {
        n: ("short", s, short_signature(functions[s])) for n, s in binding.short_names.items()
    }
    return dict(sorted(names.items()))


def render_module_stub(binding: Binding, reached: list[Header]) -> str:
    """It holds the headers that aren't CUDA's, so that it works wherever it is put."""
    names, scope = signatures(binding), binding.api.scope
    shared = [header for header in reached if not header.namespace]
    homes = {name: home for name, home in scope.homes.items() if not scope.by_name[home].namespace}
    # A star import leaves these out.
    private = set(re.findall(r"\b_\w+", " ".join(text for *_, text in names.values())))
    return render(
        "module.pyi",
        library=binding.library,
        headers=shared,
        own=[_declarations(header, scope) for header in reached if header.namespace],
        names=names,
        private_types={name: homes[name] for name in sorted(private & homes.keys())},
    )


def render_header_stub(header: Header, scope: Scope) -> str:
    declared = _declarations(header, scope)
    used = sorted(_homes_used(declared.aliases, declared.records, scope) - {header.name})
    imports = [scope.by_name[name].path for name in used + headers.includes(header, scope)]
    return render("header.pyi", imports=imports, declared=declared)


def _declarations(header: Header, scope: Scope) -> _Declarations:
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
    return _Declarations(constants, records, aliases)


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
