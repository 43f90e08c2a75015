"""The constants and types of a header, as the rows that cudalib/_types.py reads."""

import json
import re
from collections.abc import Iterator, Sequence

from cudalib_gen.abi import scalar_code
from cudalib_gen.builtin_types import BUILTINS
from cudalib_gen.config import Library
from cudalib_gen.field_roles import initial_values, role_words
from cudalib_gen.model import (
    Array,
    Builtin,
    CType,
    Enumeration,
    Header,
    Named,
    Pointer,
    Prototype,
    Record,
    Scope,
    Typedef,
)


def enumeration_base(enumeration: Enumeration, scope: Scope, libraries: Sequence[Library]) -> str:
    patterns = (pattern for library in libraries for pattern in library.types.flags)
    name = scope.usual_name(enumeration.name)
    return "IntFlag" if any(re.fullmatch(pattern, name) for pattern in patterns) else "IntEnum"


class TypeRows:
    def __init__(
        self,
        scope: Scope,
        libraries: Sequence[Library] = (),
        windows: bool = False,
        library: str = "",
    ) -> None:
        self._library = library  # whose version a struct's version field follows
        self._scope = scope
        self._libraries = libraries
        self._addresses = {name for other in libraries for name in other.types.addresses}
        self._windows = windows

    def of(self, header: Header) -> list[str]:
        rows = {row[0]: "\t".join(row) for row in self._rows(header)}
        for name in [name for name in rows if "::" in name and "." not in name]:
            plain = name.partition("::")[2]
            rows[plain] = f"{plain}\town\t{name}"
        return [rows[name] for name in sorted(rows)]

    def _rows(self, header: Header) -> Iterator[list[str]]:
        for constant in header.constants:
            value = constant.value.encode() if isinstance(constant.value, str) else constant.value
            text = value.hex() if isinstance(value, bytes) else repr(value)
            yield [constant.name, type(constant.value).__name__, text]
        qualified = self._scope.qualified
        for name, struct in header.struct_constants.items():
            yield [name, "record", qualified(struct.type.name), json.dumps(struct.value)]
        for alias, name in header.aliases.items():
            if name and name in self._scope.homes:
                yield [alias, "own" if header.namespace else "type", qualified(name)]
        for definition in header.definitions:
            if isinstance(definition, Enumeration):
                yield from ([name, "int", str(value)] for name, value in definition.values)
                if definition.name:
                    yield [qualified(definition.name), "type", self.expression(definition)]
                    yield self._members(definition)
            elif isinstance(definition, Typedef):
                if definition.name not in self._scope.tags:
                    name = qualified(definition.name)
                    yield from self._inline_records(definition.type, f"{name}.", {})
                    yield [name, "type", self.expression(definition.type, f"{name}.")]
            elif self._scope.tags[definition.name] is definition:
                values = header.initial_values.get(definition.name, {})
                initial = {name: str(value) for name, value in values.items() if value}
                initial |= initial_values(definition, self._scope, self._libraries)
                for name, first in header.first_versions.get(definition.name, {}).items():
                    initial[name] = f"{first} {values[name]} {self._library}"
                yield from self._record(definition, qualified(definition.name), initial)

    def _members(self, enumeration: Enumeration) -> list[str]:
        name, base = enumeration.name, enumeration_base(enumeration, self._scope, self._libraries)
        members = (f"{member}={value}" for member, value in enumeration.values)
        key = f"{self._scope.qualified(name)}.enum"
        return [key, "enum", base, self._scope.usual_name(name), *members]

    def _record(self, record: Record, name: str, initial: dict[str, str]) -> Iterator[list[str]]:
        layout = (self._windows and record.windows_layout) or record.layout
        if layout is None:
            yield [name, "opaque"]
            return
        row = [name, record.keyword, f"{layout.size} {layout.alignment}"]
        for index, (member, offset) in enumerate(zip(record.fields, layout.offsets, strict=True)):
            if member.bits is None:  # bit-fields become padding
                inner = f"{name}.{member.name or index}"
                yield from self._inline_records(member.type, inner, {} if member.name else initial)
                is_address = self._addresses.intersection(self._scope.names(member.type))
                ctype = "c_void_p" if is_address else self.expression(member.type, inner)
                value = f" {initial[member.name]}" if member.name in initial else ""
                row.append(f"{member.name or '-'} {ctype} {offset}{value}")
        yield [*row, *role_words(record, self._scope, self._libraries)]

    def _inline_records(
        self, ctype: CType, name: str, initial: dict[str, str]
    ) -> Iterator[list[str]]:
        while isinstance(ctype, Pointer | Array):
            ctype = ctype.target
        if isinstance(ctype, Record):
            yield from self._record(ctype, name, initial)

    def expression(self, ctype: CType, inline_name: str = "") -> str:
        """`c_int`, `dim3`, `*T`, `[3]T`, or `(result;parameter;...)` for a function pointer."""
        if isinstance(ctype, Builtin):
            return BUILTINS[ctype.name].ctypes
        if isinstance(ctype, Named):
            typedef = None if ctype.keyword else self._scope.typedefs.get(ctype.name)
            if typedef and ctype.name in self._scope.tags:  # C allows `typedef struct x *x`
                return self.expression(typedef.type)
            return self._scope.qualified(ctype.name)
        if isinstance(ctype, Record):
            return inline_name
        if isinstance(ctype, Enumeration):
            code = scalar_code(ctype)
            return f"c_{'u' if code[0] == 'u' else ''}int{code[1:]}"
        if isinstance(ctype, Array):
            return f"[{ctype.length or 0}]{self.expression(ctype.target, inline_name)}"
        if isinstance(ctype, Prototype):
            return f"({';'.join(map(self._passed, (ctype.result, *ctype.parameters)))})"
        target = self._scope.resolve(ctype.target)
        if isinstance(target, Prototype):
            return self.expression(target)
        if isinstance(target, Builtin) and target.name == "char" and target.const:
            return "c_char_p"
        if isinstance(target, Builtin) and scalar_code(target) == "void":
            return "c_void_p"
        return f"*{self.expression(ctype.target, inline_name)}"

    def _passed(self, ctype: CType) -> str:
        text = self.expression(Pointer(ctype.target) if isinstance(ctype, Array) else ctype)
        return "c_void_p" if "(" in text else text
