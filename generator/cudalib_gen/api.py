"""Gathers one library's declarations from the several ways its headers are read."""

import re
from dataclasses import dataclass, field, replace

from cudalib_gen import macros
from cudalib_gen.config import Library
from cudalib_gen.errors import Unsupported
from cudalib_gen.libclang import Source
from cudalib_gen.model import Function, Header, Named, Record, Scope
from cudalib_gen.parse import read_headers
from cudalib_gen.toolkit import Toolkit


@dataclass
class Api:
    library: Library
    major: int
    headers: list[Header]
    scope: Scope
    borrowed: set[str]  # the headers that are another library's
    # A symbol's twin that uses the per-thread default stream.
    per_thread: dict[str, str] = field(default_factory=dict)
    # The library's symbol, where it isn't the function's name.
    exported: dict[str, str] = field(default_factory=dict)

    @property
    def own_headers(self) -> list[Header]:
        return [header for header in self.headers if header.name in owned_by(self.library)]

    @property
    def functions(self) -> list[Function]:
        return [function for header in self.own_headers for function in header.functions]


def owned_by(library: Library) -> set[str]:
    return {*library.headers, *library.optional_headers, *library.legacy_headers}


def source_of(library: Library, toolkit: Toolkit) -> Source:
    extra = [(library.path.parent / folder).resolve() for folder in library.include_folders]
    for folder in extra:
        if not folder.is_dir():
            raise library.error("include_folders", f"{folder} is not a folder")
    source = Source(
        (), (*extra, *toolkit.include_folders), tuple(library.defines), library.extern_c
    )
    optional = filter(source.has, library.optional_headers)
    return replace(source, headers=(*library.headers, *optional, *library.type_headers))


def read_api(
    library: Library,
    toolkit: Toolkit,
    major: int,
    libraries: list[Library],
    known: dict[str, Header],
) -> Api:
    """`known` holds the headers read so far, and gains this library's."""
    source = source_of(library, toolkit)
    own = owned_by(library)
    others = {name: header for name, header in known.items() if name not in own}
    reached = {header.name: header for header in read_headers(source, own, others)}
    if library.legacy_headers:
        legacy = replace(source, headers=tuple(library.legacy_headers))
        reached |= {h.name: h for h in read_headers(legacy, own, others | reached)}
    known |= reached
    headers = list(reached.values())
    listed = {name for other in libraries for name in owned_by(other)}
    for header in headers:
        if header.name not in listed:
            header.skipped |= dict.fromkeys(header.unread, "`headers` doesn't list its header")
    api = Api(library, major, headers, Scope(headers), (listed - own) & reached.keys())
    if library.per_thread_define:
        _add_per_thread_variants(api, source)
    if library.versioned_symbols:
        _drop_symbol_versions(api)
    for other in libraries:
        _add_initial_values(api, source, other)
    return api


def _add_per_thread_variants(api: Api, source: Source) -> None:
    own = {header.name: header for header in api.own_headers}
    others = {header.name: header for header in api.headers if header.name not in own}
    variant = replace(source, defines=(*source.defines, api.library.per_thread_define))
    for twin in read_headers(variant, set(own), others):
        if twin.name not in own:
            continue
        header = own[twin.name]
        symbols = {function.symbol for function in header.functions}
        added = {f.symbol: f for f in twin.functions if f.symbol not in symbols}
        header.functions += added.values()
        for name, symbol in twin.aliases.items():
            if symbol in added:
                header.per_thread_aliases[name] = symbol
                api.per_thread[header.aliases.get(name, name)] = symbol


def _drop_symbol_versions(api: Api) -> None:
    """Binds `__name_13_2` as `name`, through minor 0: every library of the major has that."""
    template = api.library.versioned_symbols
    if "{name}" not in template:
        raise api.library.error("versioned_symbols", "must contain {name}")
    pattern = versioned_symbol(template, r"(\w+?)", r"\d+", r"\d+")
    for header in api.own_headers:
        for index, function in enumerate(header.functions):
            if match := re.fullmatch(pattern, function.symbol):
                header.functions[index] = replace(function, symbol=match[1])
                header.skipped.pop(match[1], None)
                api.exported[match[1]] = versioned_symbol(template, match[1], api.major, 0)


def versioned_symbol(template: str, name: str, major: int | str, minor: int | str) -> str:
    text = template.replace("{name}", name)
    return text.replace("{major}", str(major)).replace("{minor}", str(minor))


def _add_initial_values(api: Api, source: Source, library: Library) -> None:
    """`library` may be another one, since headers of types are shared."""
    for name, initializer in library.types.initializers.items():
        key, record = f"types.initializers.{name}", api.scope.resolve(Named(name))
        if not isinstance(record, Record) or not record.layout:
            if library is api.library:
                raise library.error(key, "the headers have no such struct")
            continue
        home = next(h for h in api.headers if h.name == api.scope.homes[record.name])
        if record.name in home.initial_values:
            continue
        try:
            values = macros.read_initial_values(source, record, initializer)
        except Unsupported as reason:
            raise library.error(key, str(reason)) from None
        home.initial_values[record.name] = values
        if home.skipped.pop(initializer, None):
            home.initializer_macros[initializer] = record.name
