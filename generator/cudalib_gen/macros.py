"""Asks the compiler what each macro comes to, so that no macro's text is interpreted here."""

import math
import re

from cudalib_gen import libclang
from cudalib_gen.errors import Unsupported
from cudalib_gen.model import Constant, CType, Header, Record, Scope, Value
from cudalib_gen.parse_types import read_type
from cudalib_gen.source import Source

_INCLUDE_GUARD = re.compile(r".*_H(PP)?_*")


def read_macros(source: Source, homes: dict[str, Header], headers: list[Header]) -> None:
    """Adds each macro in `homes` to its header, as an alias, a constant or a skipped name."""
    if not homes:
        return
    scope = Scope(headers)
    functions = {function.symbol for header in headers for function in header.functions}
    declared = functions | scope.typedefs.keys() | scope.tags.keys()
    expressions = []
    for name, text in _expansions(source, list(homes)).items():
        if text == name or (not text and _INCLUDE_GUARD.fullmatch(name)):
            continue
        if not text or text in declared:
            homes[name].aliases[name] = text
        elif re.search(r"[{};]|^[^?]*(?<![:']):(?!:)", re.sub(r'"(\\.|[^"\\])*"', "", text)):
            homes[name].skipped[name] = "it is a macro that is no value"
        else:
            expressions.append(name)
    _read_values(source, {name: homes[name] for name in expressions})


def _expansions(source: Source, names: list[str]) -> dict[str, str]:
    probes = source.probe(
        [
            "#define CUDALIB_QUOTE(...) #__VA_ARGS__",
            "#define CUDALIB_EXPAND(...) CUDALIB_QUOTE(__VA_ARGS__)",
            *(f"#ifdef {n}\nconst char* text_{n} = CUDALIB_EXPAND({n});\n#endif" for n in names),
        ]
    )
    return {
        name: str(libclang.evaluate(probes[f"text_{name}"]) or "")
        for name in names
        if f"text_{name}" in probes
    }


def _read_values(source: Source, homes: dict[str, Header]) -> None:
    probes = source.probe(
        [
            f"__auto_type value_{n} = {n};\n__auto_type bits_{n} = (unsigned long long)({n});"
            for n in homes
        ]
    )
    for name, header in homes.items():
        found = [probes[key] for key in (f"value_{name}", f"bits_{name}") if key in probes]
        values = [value for value in map(libclang.evaluate, found) if value is not None]
        try:
            if not values:
                raise Unsupported("it is a macro that is no constant")
            ctype = read_type(found[0].type.get_canonical())
            header.constants.append(constant(name, values[0], ctype))
        except Unsupported as reason:
            header.skipped[name] = str(reason)


def constant(name: str, value: Value, ctype: CType) -> Constant:
    if isinstance(value, float) and not math.isfinite(value):
        raise Unsupported("it is not a finite number")
    return Constant(name, value, ctype)


def read_initial_values(source: Source, record: Record, initializer: str) -> dict[str, int]:
    """The integer and pointer fields of `record = initializer`."""
    names = [member.name for member in record.fields]
    kind = f"{record.keyword} {record.name}" if record.tagged else record.name
    probes = source.probe(
        [f"{'const' if source.is_c else 'constexpr'} {kind} whole = {initializer};"]
        + [f"long long field_{name} = (long long)whole.{name};" for name in names]
    )
    values = {}
    for name in names:
        value = libclang.evaluate(probes[f"field_{name}"]) if f"field_{name}" in probes else None
        if not isinstance(value, int):
            raise Unsupported(f"{initializer} gives {record.name}.{name} no integer value")
        values[name] = value
    return values
