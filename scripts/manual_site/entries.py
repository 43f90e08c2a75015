"""The entries of the reference: one for each function, whichever CUDA majors have it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from cudalib_gen.config import Library, majors, shipped
from cudalib_gen.naming import unversioned
from manual_site.call_tables import CallTable, Function, PythonName
from manual_site.cpp_signatures import CppSignature, cpp_signatures
from manual_site.parameter_text import parameter_texts
from manual_site.release_text import release_text


@dataclass(frozen=True)
class Description:
    """A function as one major has it."""

    prototype: str  # with $ for the name
    macros: list[str]  # its other C names
    per_thread_symbol: str
    python: list[PythonName]
    cpp: list[CppSignature]
    parameters: dict[str, Markup]


@dataclass(frozen=True)
class Entry:
    symbol: str
    header: str
    is_legacy: bool
    releases: str
    descriptions: dict[int, Description]  # newest major first; an older one only where it differs
    c_names: list[str]  # all that a search should find it by
    short_names: list[str]


@dataclass(frozen=True)
class Module:
    name: str
    aliases: list[str]
    counts: dict[int, int]  # of functions, by major
    entries: list[Entry]


def _describe(function: Function, table: CallTable, cpp: dict[str, CppSignature]) -> Description:
    python = table.short_names[function.symbol]
    in_cpp = (cpp.get(short.name.rstrip("_")) for short in python)
    return Description(
        function.prototype,
        sorted(name for name in table.c_names[function.symbol] if name != function.symbol),
        function.per_thread_symbol,
        python,
        [signature for signature in in_cpp if signature],
        parameter_texts(function, table),
    )


def _own_functions(table: CallTable) -> list[Function]:
    """A twin for the per-thread default stream is told of in its original's entry."""
    twins = {function.per_thread_symbol for function in table.functions.values()}
    return [function for symbol, function in table.functions.items() if symbol not in twins]


def _entries(library: Library, tables: list[CallTable]) -> Iterator[Entry]:
    described: dict[str, dict[int, Description]] = defaultdict(dict)
    headers: dict[str, str] = {}
    for table in tables:
        cpp = cpp_signatures(table)
        for function in _own_functions(table):
            headers.setdefault(function.symbol, function.header)
            description = _describe(function, table, cpp)
            if description not in described[function.symbol].values():
                described[function.symbol][table.major] = description
    legacy = {symbol for symbol, header in headers.items() if header in library.legacy_headers}
    for symbol, descriptions in described.items():
        c_names = {name for d in descriptions.values() for name in (*d.macros, d.per_thread_symbol)}
        # Without the legacy header, that name is a macro for this function.
        c_names |= {unversioned(symbol)} & legacy
        yield Entry(
            symbol,
            headers[symbol],
            symbol in legacy,
            release_text(symbol, tables),
            descriptions,
            [symbol, *sorted(c_names - {symbol, ""})],
            list(dict.fromkeys(short.name for d in descriptions.values() for short in d.python)),
        )


@cache
def module(name: str) -> Module:
    """With the functions of its library's parts."""
    libraries = [each for each in shipped() if each.module.partition(":")[0] == name]
    counts = dict.fromkeys(reversed(majors()), 0)
    entries: list[Entry] = []
    for library in libraries:
        tables = [CallTable(library, major) for major in counts]
        entries += _entries(library, tables)
        for table in tables:
            counts[table.major] += len(_own_functions(table))
    entries.sort(key=lambda entry: entry.symbol.lower())
    return Module(name, libraries[0].module_aliases, counts, entries)


def modules() -> list[Module]:
    return [module(name) for name in sorted(each.module for each in shipped() if not each.part_of)]
