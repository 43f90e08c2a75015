"""Which headers are one library's own, and which it shares.

The shipped libraries have one namespace, CUDA's. Any other library has its own, and takes from
another library only a file that means the same to both.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path

from cudalib_gen.api import Api, is_cudas, owned_by, read_api, source_of
from cudalib_gen.c_syntax import identifier
from cudalib_gen.config import Library
from cudalib_gen.manifest import Manifest
from cudalib_gen.model import Header, Scope
from cudalib_gen.source import holds_c_library
from cudalib_gen.toolkit import Toolkit

_INCLUDE = "include/cudalib/"


class Reader:
    """Reads each library once, and gives the same result whichever others are asked for."""

    def __init__(self, toolkit: Toolkit, libraries: list[Library], old: Manifest) -> None:
        self._toolkit, self._libraries, self._old = toolkit, libraries, old
        self._cudas = [library for library in libraries if is_cudas(library)]
        self._others = [library for library in libraries if not is_cudas(library)]
        self._cuda_headers: dict[str, Header] = {}
        self._apis: dict[str, Api] = {}
        self._files = cache(self._find_files)

    def read(self, library: Library) -> Api:
        if library.name not in self._apis:
            read = self._read_cudas if is_cudas(library) else self._read_other
            self._apis[library.name] = read(library)
        return self._apis[library.name]

    def related(self, api: Api) -> list[Library]:
        """The libraries whose TOML files speak of the types that `api` has."""
        if is_cudas(api.library):
            return self._libraries
        names = {header.namespace for header in api.headers} | {api.library.name}
        return [*self._cudas, *(other for other in self._others if other.name in names)]

    def author(self, header: Header) -> Api:
        """The library that read the header. Written as that one sees it, it is always the same."""
        return next(api for api in self._apis.values() if any(h is header for h in api.headers))

    def reaching(self, namespace: str, name: str) -> Api | None:
        """The library that lists a header, or else the first that includes it."""
        others = [other for other in self._others if other.name == namespace]
        for library in sorted(others or self._cudas, key=lambda each: name not in owned_by(each)):
            if name in self._files(library.name) and name in self.read(library).scope.by_name:
                return self.read(library)
        return None

    def _find_files(self, name: str) -> dict[str, Path]:
        library = next(library for library in self._libraries if library.name == name)
        source = source_of(library, self._toolkit)
        if not all(map(source.has, library.headers)):
            return {}
        headers = (*source.headers, *library.legacy_headers)
        return replace(source, headers=headers, library_headers=self._cuda_names(library)).files()

    def _cuda_names(self, library: Library) -> frozenset[str]:
        """CUDA's headers, where a distribution keeps them among the system's."""
        if is_cudas(library) or not any(map(holds_c_library, self._toolkit.include_folders)):
            return frozenset()
        return frozenset(name for other in self._cudas for name in self._files(other.name))

    def _read_cudas(self, library: Library) -> Api:
        # What a header declares depends on what came before it, so the same library reads it first.
        for other in self._cudas[: self._cudas.index(library)]:
            if other.name not in self._apis:
                unread = self._files(library.name).keys() - self._cuda_headers.keys()
                if (unread - owned_by(library)) & self._files(other.name).keys():
                    self.read(other)
        major = self._old.cuda_major
        return read_api(library, self._toolkit, major, self._libraries, self._cuda_headers)

    def _read_other(self, library: Library) -> Api:
        known = self._headers_from_cuda(library)
        reached = set(self._files(library.name).values())
        included = [o for o in self._others if self._files(o.name).get(o.headers[0]) in reached]
        related = [*self._cudas, *included]
        api = read_api(library, self._toolkit, self._old.cuda_major, related, dict(known))
        own = [header for header in api.headers if known.get(header.name) is not header]
        for header in own:
            header.namespace = library.name
        earlier = sorted(self._others, key=self._rank)
        earlier = [o for o in earlier[: earlier.index(library)] if self._files(o.name)]
        for other in earlier:
            self._share(api, self.read(other))
        self._place(api, earlier)
        return api

    def _headers_from_cuda(self, library: Library) -> dict[str, Header]:
        files = self._files(library.name)
        listed = {name for other in self._cudas for name in owned_by(other)}
        folders = [*self._toolkit.include_folders, *(files[n].parent for n in listed & set(files))]
        names = {name for name, file in files.items() if any(map(file.is_relative_to, folders))}
        names -= owned_by(library)
        for other in self._cudas:
            unread = names - self._cuda_headers.keys()
            if unread and unread & self._files(other.name).keys():
                self.read(other)
        found = [name for name in sorted(names) if name in self._cuda_headers]
        for name in found:
            found += [part for part in self._cuda_headers[name].includes if part not in found]
        return {name: self._cuda_headers[name] for name in found}

    def _rank(self, library: Library) -> tuple[int, str]:
        """A library comes after those whose headers it includes."""
        reached = set(self._files(library.name).values())
        firsts = (self._files(other.name).get(other.headers[0]) for other in self._others)
        return sum(file in reached for file in firsts), library.name

    def _share(self, api: Api, other: Api) -> None:
        """Puts `other`'s headers in the place of those that are the same file and mean the same."""
        ours, theirs = self._files(api.library.name), self._files(other.library.name)
        offered = {header.name: header for header in other.headers}
        same = {
            header.name: header
            for header in api.headers
            if header.namespace == api.library.name
            and header.name not in owned_by(api.library)
            and header.name in offered
            and ours.get(header.name) == theirs.get(header.name)
            and _meaning(header) == _meaning(offered[header.name])
        }
        common = {header.name for header in api.headers if offered.get(header.name) is header}
        while unlike := [n for n, h in same.items() if _uses(h, api.scope) - {*same, *common}]:
            del same[unlike[0]]
        api.headers = [offered[h.name] if h.name in same else h for h in api.headers]
        api.scope = Scope(api.headers)
        api.borrowed |= {name: offered[name].namespace for name in same}
        api.own -= same.keys()

    def _place(self, api: Api, earlier: list[Library]) -> None:
        """A header is <cudalib/NAME>, or <cudalib/LIBRARY/NAME> where another has that name."""
        library = api.library
        written = {
            name: {file.removeprefix(_INCLUDE) for file in entry.files if file.startswith(_INCLUDE)}
            for name, entry in self._old.libraries.items()
        }
        kept = written.pop(library.name, set())
        renewed = {other.name for other in self._others}
        taken = {path for name, paths in written.items() if name not in renewed for path in paths}
        taken |= {header.path for other in earlier for header in self.read(other).headers}
        taken |= {name for other in self._cudas for name in owned_by(other)}
        taken |= self._cuda_headers.keys()
        # What was included by a name stays there, and a listed header has the better claim.
        claimed = {path for paths in written.values() for path in paths} - kept
        for other in self._others:
            claimed |= {*other.headers} - owned_by(library)
        stems = {identifier(path).casefold() for path in taken | claimed}
        for header in api.headers:
            if header.namespace == library.name:
                while identifier(header.path).casefold() in stems or self._is_toolkits(header, api):
                    header.folder += f"{library.name}/"
                stems.add(identifier(header.path).casefold())

    def _is_toolkits(self, header: Header, api: Api) -> bool:
        """Whether the toolkit has another file of this name, which a later run may bind."""
        copies = [folder / header.path for folder in self._toolkit.include_folders]
        files = {copy.resolve() for copy in copies if copy.is_file()}
        return bool(files) and self._files(api.library.name).get(header.name) not in files


def _meaning(header: Header) -> tuple[object, ...]:
    return header.definitions, header.constants, header.includes


def _uses(header: Header, scope: Scope) -> set[str]:
    homes = {scope.homes.get(name.name, header.name) for name in header.names_used()}
    return homes | set(header.includes)
