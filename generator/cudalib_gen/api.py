"""Gathers one library's declarations from the several ways its headers are read."""

import re
from dataclasses import dataclass, field, replace

from cudalib_gen import macros
from cudalib_gen.config import SHIPPED, Library, shipped
from cudalib_gen.errors import Unsupported
from cudalib_gen.model import CType, Function, Header, Named, Record, Scope
from cudalib_gen.parse import read_headers
from cudalib_gen.source import Source, installed_folders
from cudalib_gen.toolkit import Toolkit

IGNORED = "the library's `ignore` names it"


@dataclass
class Api:
    library: Library
    major: int
    headers: list[Header]
    scope: Scope
    source: Source
    own: set[str]  # the headers whose functions are bound
    # The headers that another library writes, with its name.
    borrowed: dict[str, str] = field(default_factory=dict)
    # A symbol's twin that uses the per-thread default stream.
    per_thread: dict[str, str] = field(default_factory=dict)
    # The library's symbol, where it isn't the function's name.
    exported: dict[str, str] = field(default_factory=dict)

    @property
    def own_headers(self) -> list[Header]:
        return [header for header in self.headers if header.name in self.own]

    @property
    def functions(self) -> list[Function]:
        return [function for header in self.own_headers for function in header.functions]

    @property
    def variables(self) -> dict[str, CType]:
        return {name: kind for h in self.own_headers for name, kind in h.variables.items()}


def owned_by(library: Library) -> set[str]:
    return {*library.headers, *library.optional_headers, *library.legacy_headers}


def is_cudas(library: Library) -> bool:
    """Whether it is a shipped library, or takes the place of one."""
    return any(library.name == other.name for other in shipped())


def _is_shipped(library: Library) -> bool:
    """A shipped library is read without the machine's headers, so that any machine renews it."""
    return library.path.parent == SHIPPED


def source_of(library: Library, toolkit: Toolkit) -> Source:
    extra = [(library.path.parent / folder).resolve() for folder in library.include_folders]
    for folder in extra:
        if not folder.is_dir():
            raise library.error("include_folders", f"{folder} is not a folder")
    folders = [*extra, *toolkit.include_folders]
    source = Source(
        (), tuple(folders), tuple(library.defines), library.extern_c, f"{library.path}: defines"
    )
    source = replace(source, binds_wide_fields=library.format > 1)
    if not _is_shipped(library):
        beside = library.path.parent.resolve()
        if not source.has(library.headers[0]) and (beside / library.headers[0]).is_file():
            folders.append(beside)
        source = replace(source, include_folders=tuple(folders), system_folders=installed_folders())
    optional = filter(source.has, library.optional_headers)
    # The module has the types and constants of its parts.
    of_parts = filter(
        source.has, (name for part in library.parts.values() for name in part.headers)
    )
    listed = (*library.headers, *optional, *library.type_headers, *of_parts)
    return replace(source, headers=(*library.system_headers, *listed))


def read_api(
    library: Library,
    toolkit: Toolkit,
    major: int,
    libraries: list[Library],
    known: dict[str, Header],
) -> Api:
    """`known` holds CUDA's headers as read so far, and gains this library's."""
    own = owned_by(library)
    others = {name: header for name, header in known.items() if name not in own}
    source = replace(source_of(library, toolkit), library_headers=frozenset(others))
    if not _is_shipped(library):
        source = source.in_its_language()
    headers = read_headers(source, own, others)
    listers = {name: other for other in sorted(libraries, key=is_cudas) for name in owned_by(other)}
    foreign = {*listers, *others}
    if not _is_shipped(library) and (parts := _parts(source, Scope(headers), own, foreign)):
        own |= parts
        headers = read_headers(source, own, others)
    reached = {header.name: header for header in headers}
    if library.legacy_headers:
        legacy = replace(source, headers=tuple(library.legacy_headers))
        reached |= {h.name: h for h in read_headers(legacy, own, others | reached)}
    known |= reached
    headers = list(reached.values())
    for header in headers:
        if header.name not in listers:
            header.skipped |= dict.fromkeys(header.unread, "`headers` doesn't list its header")
    api = Api(library, major, headers, Scope(headers), source, own)
    for name in (reached.keys() if is_cudas(library) else others.keys()) - own:
        if name in listers and is_cudas(listers[name]):
            api.borrowed[name] = listers[name].name
    if library.per_thread_define:
        _add_per_thread_variants(api, source)
    if library.versioned_symbols:
        _drop_symbol_versions(api)
    _leave_out_ignored(api)
    for other in libraries if is_cudas(library) else [library]:
        _add_initial_values(api, source, other)
    return api


def _leave_out_ignored(api: Api) -> None:
    """This comes before merging, so it also serves for what two releases disagree on."""
    library = api.library
    patterns = [*library.ignore, *library.ignore_in.get(f"cuda{api.major}", [])]
    for header in api.own_headers:
        ignored = {
            name
            for name in (function.symbol for function in header.functions)
            if any(re.fullmatch(pattern, name) for pattern in patterns)
        }
        # A pattern that was written for functions must not take a constant away.
        ignored |= {constant.name for constant in header.constants} & {*patterns}
        header.constants = [c for c in header.constants if c.name not in ignored]
        header.functions = [f for f in header.functions if f.symbol not in ignored]
        header.skipped |= dict.fromkeys(sorted(ignored), IGNORED)
    for header in api.headers:
        for index, record in enumerate(header.definitions):
            if isinstance(record, Record) and record.name in library.types.incomplete:
                header.definitions[index] = Record(record.name, record.keyword, record.tagged)
                header.skipped[record.name] = "the library's file binds it as an incomplete type"
    api.scope = Scope(api.headers)


def _parts(source: Source, scope: Scope, own: set[str], foreign: set[str]) -> set[str]:
    """The unlisted headers that hold an umbrella header's functions.

    They are those that a header with no functions includes, and those that can't be listed,
    because they can't be included alone.
    """
    found = [header for header in scope.headers if header.name in own]
    seen = {*own, *foreign, *source.headers}
    for header in found:
        is_umbrella = not header.functions and not header.unread
        for name in (name for name in header.includes if name not in seen):
            part = scope.by_name[name]
            if not any(scope.by_name[below].unread for below in scope.reach(part)):
                continue
            if is_umbrella or not replace(source, headers=(name,)).is_valid():
                seen.add(name)
                found.append(part)
    return {header.name for header in found} - own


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
            if library is api.library and not library.serves_many_releases:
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
