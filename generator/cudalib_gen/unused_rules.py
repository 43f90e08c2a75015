"""The rules of a library's file that match nothing in its headers."""

import re
from collections.abc import Collection, Iterator

from cudalib_gen import naming
from cudalib_gen.api import Api, is_cudas
from cudalib_gen.config import Streams

# A rule's key in the file, its text, and whether it matches.
_Checked = Iterator[tuple[str, str, bool]]


def unused_rules(api: Api, unused: Collection[str], formulas: Collection[str]) -> dict[str, str]:
    """Each one's text by its key, such as `streams.wait[1]`, which no release changes."""
    checked = [
        *_roles(api, unused),
        *_checks(api, unused, formulas),
        *_patterns(api),
        *_functions(api),
        *_types(api),
    ]
    return {key: text for key, text, matches in checked if not matches}


def _roles(api: Api, unused: Collection[str]) -> _Checked:
    for index, rule in enumerate(api.library.roles):
        yield f"roles[{index}]", " | ".join(rule), f"roles[{index}]" not in unused
        for marks in re.findall(r"\bmarks=(\S+)", rule[2]):
            for name in marks.split(","):
                yield f"roles[{index}].marks.{name}", name, name in api.scope.values


def _checks(api: Api, unused: Collection[str], formulas: Collection[str]) -> _Checked:
    library = api.library
    for index, rule in enumerate(library.checks):
        yield f"checks[{index}]", " | ".join(rule), f"checks[{index}]" not in unused
    for head, text in library.formulas.items():
        yield f"formulas.{head}", text, head.partition("(")[0].strip() in formulas
    for enumeration, table in library.attributes.items():
        for name, text in table.items():
            yield f"attributes.{enumeration}.{name}", text, name in api.scope.values


def _patterns(api: Api) -> _Checked:
    library, status = api.library, api.library.status
    functions = {naming.unversioned(function.symbol) for function in api.functions}
    of_functions = {"instant": library.instant}
    for table, keys in {
        "status": ("functions", "queries", "returned", "reason_outputs", "counts", "non_null"),
        "streams": vars(library.streams),
        "trace": ("kernels", "graphs", "releases", "copies", "capture_begins", "capture_ends"),
    }.items():
        of_functions |= {f"{table}.{key}": getattr(getattr(library, table), key) for key in keys}
    of_functions |= {f"trace.ranges.{key}": found for key, found in library.trace.ranges.items()}
    if library.streams.work == Streams().work:
        del of_functions["streams.work"]
    for key, patterns in of_functions.items():
        yield from _listed(key, patterns, functions)
    skipped = [name for header in api.own_headers for name in header.skipped]
    yield from _listed("ignore", library.ignore, skipped)
    for major, patterns in library.ignore_in.items():
        applies = major == f"cuda{api.major}"
        yield from _listed(f"ignore_in.{major}", patterns, skipped if applies else [])
    yield from _listed("status.names", status.names, api.scope.values)
    yield from _listed("status.also_success", status.also_success, api.scope.values)
    yield from _listed("names.prefixes", library.names.prefixes, functions, "{}.*")
    yield from _listed("names.words", library.names.words, functions, ".*(?:{}).*")
    yield from _listed("types.flags", library.types.flags, api.scope.homes)
    yield from _listed("types.incomplete", library.types.incomplete, api.scope.homes)
    yield from _listed("types.addresses", library.types.addresses, api.scope.homes)


def _listed(key: str, patterns: list[str], names: Collection[str], form: str = "{}") -> _Checked:
    for index, pattern in enumerate(patterns):
        matches = re.compile(form.format(pattern)).fullmatch
        yield f"{key}[{index}]", pattern, any(map(matches, names))


def _functions(api: Api) -> _Checked:
    names, functions = api.library.names, {f.symbol: f for f in api.functions}
    for symbol, short in names.short.items():
        yield f"names.short.{symbol}", short, symbol in functions
    for major, table in names.short_in.items():
        for symbol, short in table.items():
            applies = major == f"cuda{api.major}" and symbol in functions
            yield f"names.short_in.{major}.{symbol}", short, applies
    for symbol, renames in names.parameters.items():
        parameters = functions[symbol].parameters if symbol in functions else ()
        known = {word for i, p in enumerate(parameters) for word in (str(i), p.name)}
        for old, new in renames.items():
            yield f"names.parameters.{symbol}.{old}", new, old in known
    c_names = naming.c_names(api)
    for name, handle in api.library.handles.items():
        if handle.destroy:
            yield f"handles.{name}.destroy", handle.destroy, handle.destroy in c_names


def _types(api: Api) -> _Checked:
    library, types = api.library, api.scope.homes
    for name in library.handles:
        yield f"handles.{name}", name, name in types
    for index, (structs, _, role) in enumerate(library.types.fields):
        yield f"types.fields[{index}]", role, any(re.fullmatch(structs, name) for name in types)
    # CUDA's number types are named in one file, for the other libraries' headers.
    for key in ("initializers",) if is_cudas(library) else ("elements", "initializers"):
        for name, text in getattr(library.types, key).items():
            yield f"types.{key}.{name}", text, name in types
    named = {handle.scalar_codes for handle in library.handles.values()}
    for *_, text in [*library.roles, *library.checks]:
        named |= {*re.findall(r"\bcodes=(\w+)", text)}
    for enumeration, table in library.codes.items():
        yield f"codes.{enumeration}", enumeration, enumeration in types or enumeration in named
        for name, code in table.items():
            yield f"codes.{enumeration}.{name}", code, name == "default" or name in api.scope.values
