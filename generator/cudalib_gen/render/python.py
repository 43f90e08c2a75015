"""The type stubs of the Python modules."""

import keyword
import re
from typing import NamedTuple

from cudalib_gen.abi import scalar_code
from cudalib_gen.annotate import Binding
from cudalib_gen.builtin_types import INTEGER_CODES
from cudalib_gen.c_syntax import identifier
from cudalib_gen.config import Library
from cudalib_gen.model import (
    CType,
    Enumeration,
    Header,
    Named,
    Pointer,
    Prototype,
    Record,
    Scope,
    Typedef,
)
from cudalib_gen.render import headers, render
from cudalib_gen.render.signatures import c_signature, short_signature
from cudalib_gen.render.type_rows import TypeRows, enumeration_base
from cudalib_gen.second_forms import second_form

_MANY = 1000


class _Declarations(NamedTuple):
    """A header's names, each with its hint."""

    constants: dict[str, str]
    records: dict[str, dict[str, str]]
    aliases: dict[str, str]
    holder: str  # the class that holds its enumerations
    enumerations: dict[str, tuple[str, list[tuple[str, int]]]]  # each one's base and members


def signatures(binding: Binding) -> dict[str, tuple[str, ...]]:
    """Each Python name with its spelling, its symbol, and the signature of each form."""
    functions = binding.functions
    outputs = (p for bound in functions.values() for p in bound.parameters)
    on_host = {p.element.name for p in outputs if "on_host" in p.role.flags}
    names: dict[str, tuple[str, ...]] = {}
    for name, symbol in binding.c_names.items():
        names[name] = ("c", symbol, c_signature(functions[symbol], on_host))
    for name, symbol in binding.short_names.items():
        forms = filter(None, (functions[symbol], second_form(functions[symbol])))
        names[name] = ("short", symbol, *(short_signature(form, on_host) for form in forms))
    return dict(sorted(names.items()))


def render_module_stub(binding: Binding, reached: list[Header]) -> str:
    """It holds the headers that aren't CUDA's, so that it works wherever it is put."""
    names, scope = signatures(binding), binding.api.scope
    shared = [header for header in reached if not header.namespace]
    homes = {name: home for name, home in scope.homes.items() if not scope.by_name[home].namespace}
    # A star import leaves these out.
    private = set(
        re.findall(r"\b_\w+", " ".join(text for each in names.values() for text in each[2:]))
    )
    if binding.library.part_of:
        return render(
            "part.pyi", library=binding.library, headers=shared, names=names, firsts=_firsts(names)
        )
    return render(
        "module.pyi",
        library=binding.library,
        headers=shared,
        own=[_declarations(h, scope, [binding.library]) for h in reached if h.namespace],
        holders={_holder(header): header for header in reached},
        enumeration_aliases=_enumeration_aliases(reached, scope),
        names=names,
        firsts=_firsts(names) if binding.library.load.add_on and len(names) > _MANY else {},
        variables=binding.api.variables,
        private_types={name: homes[name] for name in sorted(private & homes.keys())},
    )


def _firsts(names: dict[str, tuple[str, ...]]) -> dict[str, str]:
    """For each name, the first with its signature. Aliases keep thousands of functions short."""
    firsts: dict[tuple[str, ...], str] = {}
    return {name: firsts.setdefault(facts[2:], name) for name, facts in names.items()}


def render_header_stub(header: Header, scope: Scope, libraries: list[Library]) -> str:
    declared = _declarations(header, scope, libraries)
    used = sorted(_homes_used(declared.aliases, declared.records, scope) - {header.name})
    imports = [scope.by_name[name].path for name in used + headers.includes(header, scope)]
    return render("header.pyi", imports=imports, declared=declared)


def _holder(header: Header) -> str:
    return f"_Enums_{identifier(header.path)}"


def _enumeration_aliases(reached: list[Header], scope: Scope) -> dict[str, str]:
    names = [definition.name for header in reached for definition in header.definitions]
    names += [name for header in reached for name in header.aliases]
    aliases = {}
    targets = {name: target for header in reached for name, target in header.aliases.items()}
    for name in names:
        target = targets.get(name, name)
        found = scope.resolve(Named(target)) if target in scope.homes else None
        if isinstance(found, Enumeration) and found.name and not keyword.iskeyword(name):
            usual, home = scope.usual_name(found.name), scope.by_name[scope.homes[found.name]]
            if name and name != usual:
                aliases[name] = f"{_holder(home)}.{usual}"
    return aliases


def _declarations(header: Header, scope: Scope, libraries: list[Library]) -> _Declarations:
    constants = {constant.name: type(constant.value).__name__ for constant in header.constants}
    constants |= {name: each.type.name for name, each in header.struct_constants.items()}
    aliases = {
        name: target for name, target in header.aliases.items() if target and target in scope.homes
    }
    records, enumerations = {}, {}
    for definition in header.definitions:
        if isinstance(definition, Enumeration):
            constants |= dict.fromkeys((name for name, _ in definition.values), "int")
            if definition.name:
                members = [pair for pair in definition.values if not keyword.iskeyword(pair[0])]
                base = enumeration_base(definition, scope, libraries)
                enumerations[scope.usual_name(definition.name)] = base, members
        if isinstance(definition, Record):
            if scope.tags[definition.name] is definition:
                records[definition.name] = _field_hints(definition, scope)
        elif definition.name and not (
            isinstance(definition, Typedef) and definition.name in scope.tags
        ):
            aliases[definition.name] = _class_hint(Named(definition.name), scope)
    return _Declarations(constants, records, aliases, _holder(header), enumerations)


def _homes_used(
    aliases: dict[str, str], records: dict[str, dict[str, str]], scope: Scope
) -> set[str]:
    names = [*aliases.values(), *(hint for fields in records.values() for hint in fields.values())]
    names = [name.removeprefix("_Nested[").removesuffix("]") for name in names]
    return {scope.homes[name] for name in names if name in scope.homes}


def _class_hint(ctype: CType, scope: Scope) -> str:
    resolved = scope.resolve(ctype)
    if isinstance(resolved, Record) and resolved.name and not resolved.name.startswith("_"):
        return resolved.name
    if isinstance(resolved, Pointer) and isinstance(scope.resolve(resolved.target), Prototype):
        return "_FunctionPointer"
    expression = TypeRows(scope).expression(resolved)
    return f"ctypes.{expression}" if expression.startswith("c_") else "_Opaque"


def _field_hints(record: Record, scope: Scope) -> dict[str, str]:
    hints: dict[str, str] = {}
    for member in record.fields:
        resolved = scope.resolve(member.type)
        if isinstance(resolved, Record) and not member.name:
            hints |= _field_hints(resolved, scope)
        elif member.bits is None and not keyword.iskeyword(member.name):
            if isinstance(resolved, Record):
                hint = _class_hint(resolved, scope)
                hint = "Any" if hint == "_Opaque" else f"_Nested[{hint}]"
            elif scalar_code(resolved) in ("f32", "f64"):
                hint = "float"
            else:
                # A 64-bit field may be an address, which takes arrays too.
                hint = "int" if scalar_code(resolved) in INTEGER_CODES - {"u64"} else "Any"
            hints[member.name] = hint
    return hints
