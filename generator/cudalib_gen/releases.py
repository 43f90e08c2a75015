"""Reads a library in each release of one major, and gives the releases as one."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from cudalib_gen.api import Api, is_cudas, source_of
from cudalib_gen.config import Library
from cudalib_gen.errors import GeneratorError
from cudalib_gen.manifest import Manifest
from cudalib_gen.merge import Merger
from cudalib_gen.model import Header, Scope
from cudalib_gen.namespaces import Reader
from cudalib_gen.toolkit import Toolkit


def toolkits_at(homes: list[Path], libraries: list[Library]) -> list[Toolkit]:
    """Oldest first. A home that states no CUDA release adds to the one before it."""
    toolkits: list[Toolkit] = []
    for toolkit in map(Toolkit.at, homes):
        versions = {
            version
            for library in libraries
            if library.major_macro
            for version in toolkit.versions(library.headers[0], library.major_macro)
        }
        if len(majors := sorted({major for major, _ in versions})) > 1:
            found = " and ".join(map(str, majors))
            raise GeneratorError(f"{toolkit.home} mixes the headers of CUDA {found}")
        toolkit = replace(toolkit, version=max(versions, default=()))
        if toolkits and not versions:
            toolkit = toolkit.on_top_of(toolkits[-1])
        elif toolkits and toolkit.major != toolkits[-1].major:
            problem = f"is CUDA {toolkit.major}, and {toolkits[-1].home} is not"
            raise GeneratorError(f"--cuda-home: {toolkit.home} {problem}: a run merges one major")
        elif toolkits and toolkit.version < toolkits[-1].version:
            raise GeneratorError(f"--cuda-home: {toolkit.home} must come before the newer releases")
        toolkits.append(toolkit)
    return toolkits or [Toolkit()]


@dataclass(frozen=True)
class _Merged:
    header: Header
    author: Library  # the library that read it last


class Releases:
    """Like a Reader, for all the `toolkits` at once.

    Each header is merged once, whichever libraries include it. A `step` is an index of `toolkits`.
    """

    def __init__(self, toolkits: list[Toolkit], libraries: list[Library], old: Manifest) -> None:
        self._toolkits = toolkits
        self._libraries = {library.name: library for library in libraries}
        self._readers = [Reader(toolkit, libraries, old) for toolkit in toolkits]
        self._last = len(toolkits) - 1
        self._merged = cache(self._merge_header)
        self._merger = cache(self._make_merger)
        self._api = cache(self._merge_api)

    def newest_with(self, library: Library) -> Toolkit:
        """The last of all, where none has the library."""
        return self._toolkits[max(self._steps(library, self._last), default=self._last)]

    def read(self, library: Library) -> Api:
        return self._api(library.name)

    def related(self, api: Api) -> list[Library]:
        return self._readers[-1].related(api)

    def author(self, header: Header) -> Api:
        if not self._last:
            return self._readers[0].author(header)
        merged = self._merged(header.namespace, header.name, self._last)
        assert merged
        return self.read(merged.author)

    def _steps(self, library: Library, last: int) -> list[int]:
        return [
            step
            for step, toolkit in enumerate(self._toolkits[: last + 1])
            if all(map(source_of(library, toolkit).has, library.headers))
            and not toolkit.inherits(library.headers[0])
        ]

    def _reads(self, library: Library, last: int) -> list[Api]:
        """Newest first."""
        return [self._readers[step].read(library) for step in self._steps(library, last)[::-1]]

    def _merge_api(self, name: str) -> Api:
        api, *earlier = reads = self._reads(self._libraries[name], self._last)
        if not self._last:
            for header in api.own_headers:
                header.release = self._name_of_release(api, 0)
            return api
        scope = self._scope(reads, self._last)
        api = replace(api, headers=scope.headers, scope=scope)
        for old in earlier:
            api.own = old.own | api.own
            api.borrowed = old.borrowed | api.borrowed
            api.per_thread = old.per_thread | api.per_thread
            api.exported = old.exported | api.exported
        return api

    def _scope(self, reads: list[Api], step: int) -> Scope:
        """What the headers of `reads` have come to by `step`."""
        queue = [(header.namespace, header.name) for api in reads for header in api.headers]
        found: dict[str, Header] = {}
        for namespace, name in queue:
            if name not in found and (merged := self._merged(namespace, name, step)):
                found[name] = merged.header
                queue += [(namespace, included) for included in merged.header.includes]
        return Scope(list(found.values()))

    def _merge_header(self, namespace: str, name: str, step: int) -> _Merged | None:
        old = self._merged(namespace, name, step - 1) if step else None
        if self._toolkits[step].inherits(name):
            return old
        author = self._readers[step].reaching(namespace, name)
        if not author and old and step in self._steps(old.author, step):
            author = self._readers[step].read(old.author)  # which does without the header now
        if not author:
            return old
        if old or self._steps(author.library, step - 1):
            return _Merged(self._merger(author.library.name, step).merge(name), author.library)
        header = replace(author.scope.by_name[name], release=self._name_of_release(author, step))
        return _Merged(header, author.library)

    def _make_merger(self, name: str, step: int) -> Merger:
        library = self._libraries[name]
        new, *_ = reads = self._reads(library, step)
        before = self._scope(reads, step - 1)
        steps = self._steps(library, step - 1)
        previous = self._name_of_release(reads[1], steps[-1]) if steps else ""
        return Merger(before, new.scope, previous, self._name_of_release(new, step))

    def _name_of_release(self, api: Api, step: int) -> str:
        library, toolkit = api.library, self._toolkits[step]
        if library.release:
            try:
                return library.release.format_map(api.scope.values)
            except KeyError as name:
                raise library.error("release", f"the headers have no constant {name}") from None
        if toolkit.version and not toolkit.inherited and is_cudas(library):
            return "CUDA {}.{}".format(*toolkit.version)
        return f"{library.name} of {toolkit.home.name}" if self._last and toolkit.home else ""
