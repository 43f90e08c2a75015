"""How each function of the later CUDA major is served by a library of the earlier one."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from cudalib_gen.annotate import Binding, BoundFunction, BoundParameter
from cudalib_gen.errors import Conflict
from cudalib_gen.layout_changes import Comparison, LayoutChange
from cudalib_gen.merge import is_count
from cudalib_gen.model import Array, Named, Record

_PARTS = re.compile(r"(.*?)(_v\d+)?(_pt[sd][zs])?")
_STATES_A_RELEASE = re.compile(r"VERSION|_VER_|_(MAJOR|MINOR|PATCH|COMMIT|VENDOR_STRING)$|SIZE$")


@dataclass(frozen=True)
class Argument:
    """One of the earlier function."""

    position: int | None  # among the later function's; None for an output that it lacks
    change: LayoutChange | None = None
    is_read: bool = True
    is_written: bool = False


@dataclass(frozen=True)
class Bridge:
    later: BoundFunction
    symbol: str  # as the library exports it
    earlier_symbol: str = ""
    earlier: BoundFunction | None = None
    arguments: tuple[Argument, ...] = ()  # only where some need converting
    refusal: str = ""


@dataclass
class Bridges:
    """Of one library. A function that is the same in both has none."""

    earlier: Binding
    later: Binding
    functions: list[Bridge] = field(default_factory=list)
    refused_names: dict[str, str] = field(default_factory=dict)  # constant or type to the reason


def _candidates(symbol: str, found: Bridges, written: set[str]) -> list[str]:
    """The same symbol. Then, for one that stands behind a plain name, that name's others."""
    parts = _PARTS.fullmatch(symbol)
    assert parts
    stem, version, per_thread = parts.groups("")
    names = [symbol]
    if not version or stem + version in written:
        names += [f"{stem}_v{number}{per_thread}" for number in range(9, 1, -1)]
        names += [stem + per_thread]
        if symbol not in found.earlier.functions:
            shorts = (name for name, each in found.later.short_names.items() if each == symbol)
            names += [found.earlier.short_names.get(name, "") for name in shorts]
    return [name for name in dict.fromkeys(names) if name in found.earlier.functions]


def _argument(
    old: BoundParameter, new: BoundParameter, position: int, comparison: Comparison
) -> Argument:
    if old.element.kind == new.element.kind == "handle" and old.type.kind == new.type.kind:
        return Argument(position)
    change = comparison.of_parameter(old.type.ctype, new.type.ctype)
    if not change:
        return Argument(position)
    options = new.role.options
    is_array = isinstance(new.type.ctype, Array) or options.get("length", "1") != "1"
    if is_array and (change.has_moved or change.earlier_size != change.later_size):
        raise Conflict(f"{new.c_name} is an array of {change.name}, whose layout differs")
    is_output = new.role.kind == "out"
    if not change.has_moved and not (is_output and change.has_unwritten_fields):
        return Argument(position)
    if "kept" in new.role.flags or new.role.kind not in ("out", "host", "update"):
        raise Conflict(f"the library may keep {new.c_name}, whose layout differs")
    return Argument(position, change, not is_output, not new.type.const)


def _arguments(old: BoundFunction, new: BoundFunction, comparison: Comparison) -> list[Argument]:
    names = {parameter.c_name for parameter in new.parameters}
    is_longer = len(old.parameters) > len(new.parameters)
    spare = [p for p in old.parameters if is_longer and p.c_name not in names]
    are_outputs = all(p.role.kind in ("out", "count") and p.element.kind == "value" for p in spare)
    if not are_outputs or len(old.parameters) - len(spare) != len(new.parameters):
        raise Conflict("it has other parameters")
    if comparison.of_parameter(old.function.result, new.function.result):
        raise Conflict("it returns a struct whose layout differs")
    later = iter(enumerate(new.parameters))
    arguments = []
    for parameter in old.parameters:
        if parameter in spare:
            arguments.append(Argument(None))
        else:
            position, counterpart = next(later)
            argument = _argument(parameter, counterpart, position, comparison)
            if argument.change and (size := new.function.parameters[position].first_size):
                # The program may have the struct of the later major's first release.
                argument = replace(argument, change=replace(argument.change, later_size=size))
            arguments.append(argument)
    return arguments


def _bridge(
    symbol: str,
    found: Bridges,
    comparison: Comparison,
    exported: Collection[str],
    written: set[str],
) -> Bridge | None:
    earlier, new = found.earlier, found.later.functions[symbol]
    name = found.later.api.exported.get(symbol, symbol)
    refusal = "its headers don't declare it" if name in exported else ""
    for candidate in _candidates(symbol, found, written):
        old = earlier.functions[candidate]
        try:
            arguments = _arguments(old, new, comparison)
        except Conflict as problem:
            # Where the library lacks the symbol, the search says so by itself.
            refusal = str(problem) if candidate == symbol or name in exported else refusal
            continue
        is_plain = all(a.position is not None and not a.change for a in arguments)
        earlier_name = earlier.api.exported.get(candidate, candidate)
        if is_plain and earlier_name == name:
            return None
        return Bridge(new, name, earlier_name, old, () if is_plain else tuple(arguments))
    return Bridge(new, name, refusal=refusal) if refusal else None


def _refused_constants(earlier: Binding, later: Binding) -> dict[str, str]:
    before, after = earlier.api.scope, later.api.scope
    statuses = set(later.statuses.values())
    return {
        name: f"it is {value!r}, and was {before.values[name]!r}"
        for name, value in after.values.items()
        if before.values.get(name, value) != value
        and not (name in statuses or _STATES_A_RELEASE.search(name))
        and not (is_count(name) and isinstance(value, int) and value > int(before.values[name]))
    }


def _refused_structs(found: Bridges, comparison: Comparison) -> dict[str, str]:
    """Those whose fields have moved, and that reach the program in no way that is converted."""
    before, after = found.earlier.api.scope, found.later.api.scope
    converted = {a.change.name for b in found.functions for a in b.arguments if a.change}
    refused = {}
    for header in (h for h in after.headers if h.name not in found.later.api.borrowed):
        for name in (d.name for d in header.definitions if d.name in before.homes):
            old, new = before.resolve(Named(name)), after.resolve(Named(name))
            if isinstance(old, Record) and isinstance(new, Record) and new.name not in converted:
                try:
                    change = comparison.of_record(old, new)
                except Conflict as problem:
                    refused[name] = str(problem)
                else:
                    refused |= (
                        {name: "its fields have moved"} if change and change.has_moved else {}
                    )
    return refused


def find_bridges(earlier: Binding, later: Binding, exported: Collection[str]) -> Bridges:
    """`exported` has the names that the earlier library exports, declared or not."""
    found, comparison = Bridges(earlier, later), Comparison(earlier, later)
    written = {symbol for name, symbol in later.c_names.items() if name != symbol}
    bridges = (_bridge(symbol, found, comparison, exported, written) for symbol in later.functions)
    found.functions = [bridge for bridge in bridges if bridge]
    found.refused_names = _refused_constants(earlier, later) | _refused_structs(found, comparison)
    return found
