"""Reduces types to what the calling convention sees, so that functions can share code."""

import hashlib
from dataclasses import dataclass

from cudalib_gen.builtin_types import BUILTINS
from cudalib_gen.errors import Unsupported
from cudalib_gen.model import (
    Array,
    Builtin,
    CType,
    Enumeration,
    Function,
    Record,
    Scope,
    is_incomplete,
)

# The limits of cudalib/detail/thunk.hpp and of the Python call path.
MAX_PARAMETERS = 40
MAX_RESULT_BYTES = 64
_IN_REGISTERS = 32


@dataclass(frozen=True)
class Shape:
    result: str
    parameters: tuple[str, ...]

    @property
    def name(self) -> str:
        return digest(" ".join((self.result, *self.parameters)))


def digest(text: str) -> str:
    """Names by content, so that libraries and majors never disagree about a name."""
    return hashlib.sha256(text.encode()).hexdigest()[:8]


def scalar_code(ctype: CType) -> str:
    """The code of a resolved type that is no struct."""
    if isinstance(ctype, Builtin):
        return BUILTINS[ctype.name].code
    if isinstance(ctype, Enumeration):
        bits = 8 * ctype.size
        fits_signed = all(value < 2 ** (bits - 1) for _, value in ctype.values)
        return f"{'i' if fits_signed else 'u'}{bits}"
    return "ptr"


def is_passed_in_memory(record: Record) -> bool:
    """Then only its size and its alignment matter, on every platform."""
    return bool(record.layout and record.layout.size > _IN_REGISTERS and not record.windows_layout)


class Shapes:
    """The shapes of one library, and the structs that they pass by value."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.indices: dict[Shape, int] = {}
        self._in_order: list[Shape] = []
        self.records: dict[str, str] = {}  # in C++
        self.definitions: dict[str, Record] = {}

    def __getitem__(self, index: int) -> Shape:
        return self._in_order[index]

    def index_of(self, function: Function) -> int:
        if len(function.parameters) > MAX_PARAMETERS:
            raise Unsupported(f"it has more than {MAX_PARAMETERS} parameters")
        result = self.scope.resolve(function.result)
        if isinstance(result, Record) and result.layout and result.layout.size > MAX_RESULT_BYTES:
            raise Unsupported(f"it returns more than {MAX_RESULT_BYTES} bytes")
        parameters = tuple(self._spell(parameter.type) for parameter in function.parameters)
        shape = Shape(self._spell(result), parameters)
        if shape not in self.indices:
            self.indices[shape] = len(self._in_order)
            self._in_order.append(shape)
        return self.indices[shape]

    def _spell(self, ctype: CType) -> str:
        resolved = self.scope.resolve(ctype)
        if is_incomplete(resolved):
            raise Unsupported("it passes an incomplete type by value")
        if isinstance(resolved, Builtin) and resolved.name.startswith("_Complex"):
            raise Unsupported("it passes a complex number by value")
        return self._record(resolved) if isinstance(resolved, Record) else scalar_code(resolved)

    def _record(self, record: Record) -> str:
        if record.packing or any(member.bits is not None for member in record.fields):
            raise Unsupported("it passes a packed struct or one with bit-fields by value")
        assert record.layout
        members = []
        for index, member in enumerate(record.fields):
            ctype, extents = self.scope.resolve(member.type), ""
            while isinstance(ctype, Array):
                extents += f"[{ctype.length}]"
                ctype = self.scope.resolve(ctype.target)
            alignment = f"alignas({member.alignment}) " if member.alignment else ""
            members.append(f"{alignment}{self._spell(ctype)} m{index}{extents};")
        alignment = f" alignas({record.layout.alignment})" if record.over_aligned else ""
        keyword = record.keyword
        if is_passed_in_memory(record):
            unit = min(record.layout.alignment, 8)
            keyword, members = "struct", [f"u{8 * unit} m0[{record.layout.size // unit}];"]
            alignment = f" alignas({record.layout.alignment})" * (record.layout.alignment > unit)
        definition = f"{keyword}{alignment} @ {{ {' '.join(members)} }};"
        name = f"record_{digest(definition)}"
        self.records[name] = definition.replace("@", name)
        self.definitions[name] = record
        return name
