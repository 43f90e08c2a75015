"""What a library's bindings hold: for `cudalib-gen diff`, and for the reader."""

import json
from collections import Counter
from typing import NamedTuple

from cudalib_gen.annotate import Binding
from cudalib_gen.api import IGNORED
from cudalib_gen.call_shapes import needs_thunk
from cudalib_gen.model import Header, Named, Record
from cudalib_gen.plain_types import plain_layout, plain_prototype
from cudalib_gen.render import render
from cudalib_gen.roles import ARRAY_KINDS, LENGTHS

_MOST_LISTED = 100


def _reported(binding: Binding) -> list[Header]:
    """An add-on leaves to the libraries that it builds on what those report."""
    api = binding.api
    if binding.library.part_of:
        return api.own_headers
    if not binding.library.load.add_on:
        return api.headers
    lent = (name for name, lender in api.borrowed.items() if lender not in api.library.parts)
    theirs = {each for name in lent for each in api.scope.reach(api.scope.by_name[name])}
    return [header for header in api.headers if header.name not in theirs]


def _grouped(functions: dict[str, str]) -> dict[str, str]:
    """Thousands may have a few prototypes, so one key has all their names, with spaces between."""
    names: dict[str, list[str]] = {}
    for name, prototype in sorted(functions.items()):
        names.setdefault(prototype, []).append(name)
    return {" ".join(each): prototype for prototype, each in names.items()}


def render_api(binding: Binding) -> str:
    scope = binding.api.scope
    functions = {}
    for name, symbol in binding.c_names.items():
        alias = "" if name == symbol else f" = {symbol}"
        functions[name] = plain_prototype(binding.functions[symbol].function, scope) + alias
    layouts = {}
    headers = _reported(binding)
    for header in headers:
        for definition in header.definitions:
            record = scope.resolve(Named(definition.name)) if definition.name else None
            # Under its typedef name too, which is the one that people know.
            if isinstance(record, Record) and record.layout:
                layouts[definition.name] = plain_layout(record, scope)
    constants = scope.values | {name: repr(data) for name, data in scope.byte_strings.items()}
    if binding.library.load.add_on:
        tags = (name for name in layouts if name in scope.tags and scope.usual_name(name) != name)
        layouts = {name: layouts[name] for name in layouts.keys() - set(tags)}
        declared = {name for header in headers for name in header.declared()}
        constants = {name: value for name, value in constants.items() if name in declared}
    if binding.library.load.add_on:
        functions = _grouped(functions)
    document = {"functions": functions, "layouts": layouts, "constants": constants}
    return json.dumps(document, indent=0, sort_keys=True) + "\n"


def skipped(binding: Binding) -> dict[str, str]:
    """Each name that has no binding, with the reason."""
    reasons: dict[str, str] = {}
    for header in (h for h in _reported(binding) if h.name not in binding.api.borrowed):
        reasons |= {f"{header.name}: {name}": reason for name, reason in header.skipped.items()}
        for record in header.definitions:
            for member in record.fields if isinstance(record, Record) else ():
                if member.bits is not None:
                    place = f"{header.name}: {record.name}.{member.name}"
                    reasons[place] = "it is a bit-field, which only the C header has"
    return dict(sorted(reasons.items()))


def changes(binding: Binding) -> dict[str, list[str]]:
    """What each release after the first did, and what merging made of it."""
    found: dict[str, list[str]] = {}
    for header in (h for h in _reported(binding) if h.name not in binding.api.borrowed):
        for change in header.changes:
            line = f"{change.kind} {change.name}: {change.detail}".removesuffix(": ")
            found.setdefault(change.release, []).append(line)
    return {release: sorted(set(lines)) for release, lines in found.items()}


class Lengths(NamedTuple):
    known: int
    needless: int
    lacking: dict[str, list[str]]  # by reason


def lengths(binding: Binding) -> Lengths:
    known, needless, lacking = 0, 0, dict[str, list[str]]()
    twins = set(binding.api.per_thread.values())
    for symbol in (symbol for symbol in binding.functions if symbol not in twins):
        for parameter in binding.functions[symbol].parameters:
            options, is_struct = parameter.role.options, parameter.element.code == "record"
            if parameter.role.kind not in ARRAY_KINDS or (is_struct and not LENGTHS & {*options}):
                continue
            if (length := options.get("length", options.get("nbytes"))) is not None:
                known, needless = known + (length != "0"), needless + (length == "0")
            else:
                reason = binding.library.unsized.get(
                    options.get("unsized", ""), "No rule gives one."
                )
                lacking.setdefault(reason, []).append(f"{symbol}.{parameter.c_name}")
    return Lengths(known, needless, lacking)


def _with_many_counted(reasons: dict[str, str]) -> dict[str, str]:
    """Where a header has hundreds of ignored names, their number stands for them."""
    counts = Counter(place.partition(":")[0] for place, why in reasons.items() if why == IGNORED)
    many = {header: count for header, count in counts.items() if count > _MOST_LISTED}
    return {
        place: why
        for place, why in reasons.items()
        if why != IGNORED or place.partition(":")[0] not in many
    } | {f"{header}: {count} functions": "`ignore` names them" for header, count in many.items()}


def render_report(binding: Binding) -> str:
    shapes, functions = binding.shapes, binding.functions.items()
    compiled_only = [name for name, bound in functions if needs_thunk(shapes[bound.shape], shapes)]
    lists = {
        "skipped": _with_many_counted(skipped(binding)),
        "changes": changes(binding),
        "lengths": lengths(binding),
    }
    return render("report.txt", binding=binding, compiled_only=compiled_only, **lists)
