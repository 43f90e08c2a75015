"""Runs libclang so that equal headers give equal results on every machine."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from clang import cindex

from cudalib_gen.errors import GeneratorError

Cursor = Any  # clang.cindex has no type hints
Kind = cindex.CursorKind

LINUX = "x86_64-unknown-linux-gnu"
WINDOWS = "x86_64-w64-mingw32"
MAIN_FILE = "cudalib_input.cpp"
# Our own few lines in place of the C library's headers, which pip's libclang lacks.
SYSTEM_HEADERS = Path(__file__).parent / "system_headers"
# Further system headers, each with the one of those that has all that declarations take from it.
_SYSTEM_ALIASES = {
    "stddef.h": "assert.h cassert cmath complex.h cstddef cstdlib cstring ctype.h errno.h math.h "
    "memory.h stdalign.h stdbool.h stdlib.h string.h utility wchar.h",
    "stdint.h": "cinttypes cstdint inttypes.h",
    "sys/types.h": "ctime fcntl.h pthread.h sys/time.h time.h unistd.h",
    "float.h": "cfloat",
    "limits.h": "climits",
    "stdarg.h": "cstdarg",
    "stdio.h": "cstdio",
}
# Plain layouts in place of the toolkit's headers of the same name, which hold C++ classes.
STAND_INS = Path(__file__).parent / "stand_ins"

_C_KEYWORDS = "#define restrict __restrict\n#define _Bool bool\n"
_EVALUATED_INT, _EVALUATED_FLOAT, _EVALUATED_STRING = 1, 2, 4
_KEEP_GOING = 0x200


@dataclass(frozen=True)
class Source:
    """Headers that are read together."""

    headers: tuple[str, ...]
    include_folders: tuple[Path, ...]
    defines: tuple[str, ...] = ()
    extern_c: bool = False
    target: str = LINUX

    def parse(self) -> Cursor:
        """The syntax tree with its macros. Any error ends the run."""
        unit = self._translate("", cindex.TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD)
        for problem in unit.diagnostics:
            if problem.severity >= cindex.Diagnostic.Error:
                place = problem.location
                raise GeneratorError(f"{place.file}:{place.line}: {problem.spelling}")
        return unit.cursor

    def parse_leniently(self) -> Cursor:
        """For a second target, whose system headers we don't have."""
        return self._translate("", _KEEP_GOING).cursor

    def probe(self, declarations: list[str]) -> dict[str, Cursor]:
        """Compiles variables after the headers. Those that don't compile are left out."""
        body = "\n".join(["namespace cudalib_probes {", *declarations, "}"])
        *_, namespace = self._translate(body, 0).cursor.get_children()
        return {c.spelling: c for c in namespace.get_children() if c.kind == Kind.VAR_DECL}

    def has(self, header: str) -> bool:
        return any((folder / header).is_file() for folder in self.include_folders)

    def header_name(self, file: str) -> str | None:
        """The name that includes `file`, or None if it isn't one of the library's."""
        return _relative_name(file, self.include_folders)

    def _translate(self, tail: str, options: int) -> Any:
        text = "".join(f"#include <{header}>\n" for header in self.headers)
        if self.extern_c:
            text = f'{_C_KEYWORDS}extern "C" {{\n{text}}}\n'
        arguments = ["-xc++", "-std=c++17", "-nostdinc", "-w", "-ferror-limit=0"]
        arguments += ["-target", self.target]
        # Ours come first, since a distribution's CUDA shares /usr/include with the C library.
        arguments += [f"-I{folder}" for folder in (SYSTEM_HEADERS, *self.include_folders)]
        arguments += [f"-D{define}" for define in self.defines]
        files = [(MAIN_FILE, text + tail)] + [
            (str(folder / stand_in.name), stand_in.read_text(encoding="utf-8"))
            for stand_in in sorted(STAND_INS.iterdir())
            for folder in self.include_folders
            if (folder / stand_in.name).exists()
        ]
        files += [
            (str(SYSTEM_HEADERS / alias), f"#include <{header}>\n")
            for header, aliases in _SYSTEM_ALIASES.items()
            for alias in aliases.split()
        ]
        options |= cindex.TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
        return cindex.Index.create().parse(MAIN_FILE, arguments, files, options)


@cache
def _relative_name(file: str, folders: tuple[Path, ...]) -> str | None:
    path = Path(file)
    roots = [folder for folder in folders if path.is_relative_to(folder)]
    if not roots or path.is_relative_to(SYSTEM_HEADERS):
        return None
    name = path.relative_to(max(roots, key=lambda root: len(root.parts)))
    return name.name if ".." in name.parts else name.as_posix()


def is_from_system(cursor: Cursor) -> bool:
    file = cursor.location.file
    return file is None or file.name.startswith(str(SYSTEM_HEADERS))


def top_level(cursor: Cursor) -> Iterator[Cursor]:
    for child in cursor.get_children():
        if child.kind == Kind.LINKAGE_SPEC:
            yield from top_level(child)
        else:
            yield child


@cache
def _function(name: str, result: Any, argument: Any) -> Any:
    """A libclang function that clang.cindex doesn't wrap."""
    return ctypes.CFUNCTYPE(result, argument)((name, cindex.conf.lib))


def is_inline(cursor: Cursor) -> bool:
    return bool(_function("clang_Cursor_isFunctionInlined", ctypes.c_uint, cindex.Cursor)(cursor))


def takes_arguments(macro: Cursor) -> bool:
    query = _function("clang_Cursor_isMacroFunctionLike", ctypes.c_uint, cindex.Cursor)
    return bool(query(macro))


def is_anonymous_member(record: Cursor) -> bool:
    query = _function("clang_Cursor_isAnonymousRecordDecl", ctypes.c_uint, cindex.Cursor)
    return bool(query(record))


def evaluate(cursor: Cursor) -> int | float | str | None:
    """The value of a variable or an expression, if the compiler can work it out."""
    result = _function("clang_Cursor_Evaluate", ctypes.c_void_p, cindex.Cursor)(cursor)
    if not result:
        return None

    def read(name: str, kind: Any) -> Any:
        return _function(f"clang_EvalResult_{name}", kind, ctypes.c_void_p)(result)

    value: int | float | str | None = None
    kind = read("getKind", ctypes.c_int)
    if kind == _EVALUATED_INT and read("isUnsignedInt", ctypes.c_uint):
        value = read("getAsUnsigned", ctypes.c_ulonglong)
    elif kind == _EVALUATED_INT:
        value = read("getAsLongLong", ctypes.c_longlong)
    elif kind == _EVALUATED_FLOAT:
        value = read("getAsDouble", ctypes.c_double)
    elif kind == _EVALUATED_STRING:
        value = read("getAsStr", ctypes.c_char_p).decode(errors="replace")
    read("dispose", None)
    return value
