"""Headers that are read together: where they are looked for, and in which language."""

import os
import platform
import sys
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Any

from clang import cindex

from cudalib_gen import system_headers
from cudalib_gen.errors import GeneratorError
from cudalib_gen.libclang import STAND_INS, Cursor, Kind, is_from_system, top_level

LINUX = "x86_64-unknown-linux-gnu"
WINDOWS = "x86_64-w64-mingw32"
MAIN_FILE = "cudalib_input"

_C_KEYWORDS = "#define restrict __restrict\n#define _Bool bool\n"
_KEEP_GOING = 0x200
_DIALECTS = ("c++17", "gnu17", "gnu2x", "gnu++20")


def installed_folders() -> tuple[Path, ...]:
    """Where this machine keeps the headers of its C library and of its packages."""
    multiarch = f"/usr/include/{platform.machine()}-linux-gnu"
    folders = map(Path, ("/usr/local/include", multiarch, "/usr/include"))
    return tuple(filter(Path.is_dir, folders)) if sys.platform == "linux" else ()


@dataclass(frozen=True)
class Source:
    headers: tuple[str, ...]
    include_folders: tuple[Path, ...]
    defines: tuple[str, ...] = ()
    extern_c: bool = False
    defined_in: str = ""  # where `defines` come from, for an error in them
    target: str = LINUX
    dialect: str = _DIALECTS[0]
    # With none of these, equal headers give equal results on every machine.
    system_folders: tuple[Path, ...] = ()
    # Headers that aren't the system's, though they may lie among those.
    library_headers: frozenset[str] = frozenset()
    # Whether a field that points to wchar_t is an address. Else its struct is incomplete.
    binds_wide_fields: bool = False

    @property
    def is_c(self) -> bool:
        return "++" not in self.dialect

    def in_its_language(self) -> "Source":
        """The source in the first dialect that accepts it. With none, the run ends."""
        failures = []
        for dialect in _DIALECTS:
            source = replace(self, dialect=dialect)
            unit = source._translate()
            if errors := self._errors(unit):
                failures.append(errors)
            elif not source.is_c and source._lacks_c_linkage(unit):
                return replace(source, extern_c=True).in_its_language()
            else:
                return source
        raise GeneratorError(min(failures, key=len)[0])

    def is_valid(self) -> bool:
        return not self._errors(self._translate())

    def parse(self) -> Cursor:
        """The syntax tree with its macros. Any error ends the run."""
        unit = self._translate(options=cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD)
        if errors := self._errors(unit):
            raise GeneratorError(errors[0])
        return unit.cursor

    def parse_leniently(self) -> Cursor:
        """For a second target, whose system headers we don't have."""
        return self._translate(options=_KEEP_GOING).cursor

    def probe(self, declarations: list[str]) -> dict[str, Cursor]:
        """Compiles variables after the headers. Those that don't compile are left out."""
        body = "\n".join(declarations)
        if self.is_c:
            scope = self._translate(body).cursor
        else:
            unit = self._translate(f"namespace cudalib_probes {{\n{body}\n}}")
            *_, scope = unit.cursor.get_children()
        return {c.spelling: c for c in scope.get_children() if c.kind == Kind.VAR_DECL}

    def has(self, header: str) -> bool:
        folders = (*self.include_folders, *self.system_folders)
        return any((folder / header).is_file() for folder in folders)

    def files(self) -> dict[str, Path]:
        """Each header that is reached and isn't the system's, by the name that includes it."""
        names = self._translate(options=_KEEP_GOING).header_names
        return {name: Path(file).resolve() for file, name in names.items()}

    def _errors(self, unit: Any) -> list[str]:
        problems = (p for p in unit.diagnostics if p.severity >= cindex.Diagnostic.Error)
        return [f"{_location(p, unit) or self.defined_in}: {p.spelling}" for p in problems]

    def _lacks_c_linkage(self, unit: Any) -> bool:
        """Whether this is a C header that was never meant to be read as C++."""
        functions = (
            cursor
            for cursor in top_level(unit.cursor)
            if cursor.kind == Kind.FUNCTION_DECL and not is_from_system(cursor)
        )
        mangled = {
            cursor.mangled_name != cursor.spelling
            for cursor in functions
            if unit.header_names[cursor.location.file.name] not in self.library_headers
        }
        return mangled == {True} and not self.extern_c and replace(self, dialect="gnu17").is_valid()

    def _translate(self, tail: str = "", options: int = 0) -> Any:
        text = "".join(f"#include <{header}>\n" for header in self.headers)
        if self.extern_c and not self.is_c:
            text = f'{_C_KEYWORDS}extern "C" {{\n{text}}}\n'
        arguments = ["-xc" if self.is_c else "-xc++", f"-std={self.dialect}", "-w"]
        arguments += ["-ferror-limit=0", *self._search_arguments()]
        arguments += [f"-D{define}" for define in self.defines]
        files = [(MAIN_FILE, text + tail), *system_headers.derived()] + [
            (str(folder / stand_in.name), stand_in.read_text(encoding="utf-8"))
            for stand_in in sorted(STAND_INS.iterdir())
            for folder in self.include_folders
            if (folder / stand_in.name).exists()
        ]
        options |= cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
        unit = cindex.Index.create().parse(MAIN_FILE, arguments, files, options)
        unit.header_names = self._header_names(unit)
        unit.binds_wide_fields = self.binds_wide_fields
        return unit

    def _search_arguments(self) -> list[str]:
        own = [folder for folder in self.include_folders if folder not in self.system_folders]
        installed = self.target == LINUX and any(map(holds_c_library, self.system_folders))
        # A C library beside the headers is another machine's, and ours have to come before it.
        if installed and not any(map(holds_c_library, own)):
            # libclang finds the machine's C and C++ libraries. Ours fill in for the compiler's.
            arguments = ["-target", f"{platform.machine()}-unknown-linux-gnu", "-nobuiltininc"]
            arguments += [f"-I{folder}" for folder in self.include_folders]
            return [*arguments, f"-idirafter{system_headers.FOLDER}"]
        arguments = ["-nostdinc", "-target", self.target, f"-I{system_headers.FOLDER}"]
        return arguments + [f"-I{f}" for f in (*self.include_folders, *self.system_folders)]

    def _header_names(self, unit: Any) -> dict[str, str]:
        """The library's files, each with the name that includes it."""
        names: dict[str, str] = {}
        listed = list(map(PurePosixPath, self.headers))
        own_folders = {h.parts[0] if len(h.parts) > 1 else h.stem for h in listed}
        roots = (*self.include_folders, *self.system_folders)
        for inclusion in unit.get_includes():
            file = inclusion.include.name
            root, name = _place(file, roots)
            if root is None:
                continue
            if (
                root not in self.system_folders
                or name in self.headers
                or name in self.library_headers
                or name.partition("/")[0] in own_folders
                or (inclusion.source.name in names and _is_quoted(inclusion, name))
            ):
                names[file] = name
        return names


def _location(problem: Any, unit: Any) -> str:
    """A bracket that is never closed is noticed after the headers, and a note points into them."""
    for place in (problem.location, *(note.location for note in problem.children)):
        if place.file and place.file.name != MAIN_FILE:
            return f"{place.file}:{place.line}"
    last = [i.include.name for i in unit.get_includes() if i.depth == 1][-1:]
    if problem.location.file and last:
        return f"{last[0]}:{len(Path(last[0]).read_bytes().splitlines())}"
    return ""


def holds_c_library(folder: Path) -> bool:
    return (folder / "stdint.h").is_file()


def _is_quoted(inclusion: Any, name: str) -> bool:
    """`#include "zconf.h"` names a part of the library, and `#include "stdio.h"` doesn't."""
    if name in system_headers.names() or not Path(inclusion.source.name).is_file():
        return False
    text = Path(inclusion.source.name).read_bytes()
    return text.startswith(b'"', inclusion.location.offset)


@cache
def _place(file: str, folders: tuple[Path, ...]) -> tuple[Path | None, str]:
    """The folder that holds `file`, and its name in there."""
    path = Path(file)
    roots = [folder for folder in folders if path.is_relative_to(folder)]
    if not roots or path.is_relative_to(system_headers.FOLDER):
        return None, ""
    root = max(roots, key=lambda root: len(root.parts))
    name = Path(os.path.normpath(path.relative_to(root)))
    return root, name.name if ".." in name.parts else name.as_posix()
