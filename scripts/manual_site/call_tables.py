"""Reads a library's call table. cudalib_gen/render/tables.py and call_rows.py write the rows."""

from collections import ChainMap, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cudalib_gen import second_forms
from cudalib_gen.config import Library
from cudalib_gen.render.tables import table_path
from cudalib_gen.table_file import SUFFIX, rows_in
from manual_site import GENERATED

Rows = dict[str, list[str]]


@dataclass(frozen=True, eq=False)
class Parameter:
    """Functions that have the same parameter share this object."""

    name: str
    c_name: str
    role: str
    traced_type: str  # an enumeration goes by its name
    options: Mapping[str, str]  # a flag's value is empty


@dataclass(frozen=True)
class PythonName:
    name: str
    signatures: list[str]  # one for each form


@dataclass(frozen=True)
class Function:
    symbol: str
    exported: str
    per_thread_symbol: str
    header: str
    prototype: str  # with $ for the name
    parameters: tuple[Parameter, ...]


def _read_rows(path: Path) -> Rows:
    lines = (line.split("\t") for line in rows_in(path.read_text(encoding="utf-8")))
    rows = {key: columns for key, *columns in lines}
    return _read_rows(path.parent / rows["common"][0]) | rows if "common" in rows else rows


_header_rows = cache(_read_rows)


@cache
def _parameter(column: str, traced: str) -> Parameter:
    name, role, *words = column.split()
    options = dict(word.partition("=")[::2] for word in words)
    c_name, _, traced_type = traced.partition(":")
    return Parameter(name, c_name, role, traced_type, options)


def _function(symbol: str, columns: list[str]) -> Function:
    _shape, exported, per_thread, header, prototype, traced, _result, *rest = columns
    parameters = tuple(map(_parameter, rest, traced.partition(";")[0].split()[1:]))
    return Function(symbol, exported, per_thread, header, prototype, parameters)


def _members(pairs: list[str]) -> dict[int, str]:
    """Where several names have one value, the first stands for it."""
    return {int(value): name for name, value in (pair.split("=") for pair in reversed(pairs))}


class CallTable:
    """One library, or one part of it, for one CUDA major."""

    def __init__(self, library: Library, major: int) -> None:
        self.library, self.major = library, major
        self.folder = GENERATED / f"cuda{major}"
        self.functions: dict[str, Function] = {}
        self.c_names: dict[str, list[str]] = defaultdict(list)  # by symbol
        self.short_names: dict[str, list[PythonName]] = defaultdict(list)  # by symbol
        self.releases: dict[str, str] = {}  # by exported name
        self.enumerations: dict[str, dict[int, str]] = {}
        rows = _read_rows(self.folder / table_path(library.name))
        headers = (self.folder / f"tables/headers/{stem}{SUFFIX}" for stem in rows["headers"])
        self._declarations = ChainMap(*map(_header_rows, headers))
        for key, written in rows.items():
            kind, _, name = key.partition(":")
            columns = [name if c == "=" else rows[c][0] if c[:1] == "^" else c for c in written]
            self._add(kind, name, columns)

    def _add(self, kind: str, name: str, columns: list[str]) -> None:
        if kind == "function" and not name.endswith(second_forms.SUFFIX):
            self.functions[name] = _function(name, columns)
        elif kind == "name" and columns[0] == "c":
            self.c_names[columns[1]].append(name)
        elif kind == "name":
            self.short_names[columns[1]].append(PythonName(name, columns[2:]))
        elif kind == "release":
            exported, _, need = name.partition(" ")
            self.releases[exported] = need
        elif kind == "enumeration":
            enumeration, *pairs = name.split()
            self.enumerations[enumeration] = _members(pairs)

    def _declaration(self, name: str) -> list[str]:
        return self._declarations.get(f"name:{name}", [])

    def constant(self, name: str) -> str | None:
        row = self._declaration(name)
        return row[1] if row[:1] == ["int"] else None

    def members_of(self, enumeration: str) -> dict[int, str]:
        return _members(self._declaration(f"{enumeration}.enum")[3:])

    def field_at(self, record: str, offset: int) -> tuple[str, str]:
        """Its name and type. The fields of an unnamed member count as the record's own."""
        fields = [c.split() for c in self._declaration(record)[2:] if not c.startswith("@")]
        start = max(int(field[2]) for field in fields if int(field[2]) <= offset)
        name, ctype, *_ = next(field for field in fields if int(field[2]) == start)
        return self.field_at(ctype, offset - start) if name == "-" else (name, ctype)
