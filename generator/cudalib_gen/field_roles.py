"""What `types.fields` says of the fields of a struct."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from cudalib_gen.annotate import Binding
from cudalib_gen.config import Library
from cudalib_gen.model import Field, Pointer, Record, Scope
from cudalib_gen.value_types import ValueType

_INITIAL = re.compile(r"(initial|of_device)=(\w+)")
_compiled = cache(re.compile)  # quicker than the cache of `re`


def _rules(
    record: Record, scope: Scope, libraries: Sequence[Library]
) -> Iterator[tuple[Field, str, Library, str]]:
    """Each field with a role that it is given, and that rule's library and key."""
    if record.name not in scope.homes:
        return
    names = dict.fromkeys([record.name, scope.usual_name(record.name)])
    for library in libraries:
        for index, (structs, fields, role) in enumerate(library.types.fields):
            for match in filter(None, map(_compiled(structs).fullmatch, names)):
                for member in (m for m in record.fields if re.fullmatch(fields, m.name)):
                    yield member, match.expand(role), library, f"types.fields[{index}]"


def initial_values(record: Record, scope: Scope, libraries: Sequence[Library]) -> dict[str, str]:
    """What fields of a new struct hold, as cudalib/_types.py reads it. The first rule decides."""
    found: dict[str, str] = {}
    for member, role, _, _ in _rules(record, scope, libraries):
        if match := _INITIAL.fullmatch(role):
            kind, name = match.groups()
            size = record.layout.size if record.layout else None
            value = {"sizeof": size, "ordinal": -1}.get(name, scope.values.get(name))
            if name.isdigit() or isinstance(value, int):
                number = name if name.isdigit() else str(value)
                found.setdefault(member.name, number if kind == "initial" else f"device {number}")
    return found


def initial_bytes(element: ValueType, binding: Binding) -> bytes:
    """How a struct that is an output starts, where the library reads its version or its size."""
    record = binding.api.scope.resolve(element.ctype)
    if not isinstance(record, Record) or not record.layout:
        return b""
    values = initial_values(record, binding.api.scope, [binding.library])
    start = b""
    for member, offset in zip(record.fields, record.layout.offsets, strict=True):
        if values.get(member.name, "").isdigit():
            start = start.ljust(offset, b"\0") + int(values[member.name]).to_bytes(8, "little")
            start = start.rstrip(b"\0")
    return start


def role_words(record: Record, scope: Scope, libraries: Sequence[Library]) -> list[str]:
    streams = {name for each in libraries for name, h in each.handles.items() if h.is_stream}
    words = []
    for member in record.fields:
        target = scope.resolve(member.type)
        if isinstance(target, Pointer) and streams & {*scope.names(target.target)}:
            words.append(f"@{member.name} stream")
    for member, role, library, key in _rules(record, scope, libraries):
        if not _INITIAL.fullmatch(role):
            words.append(f"@{member.name} {_role(role, record, scope, library, key)}")
    return list(dict.fromkeys(words))


def _role(role: str, record: Record, scope: Scope, library: Library, key: str) -> str:
    if role in ("arguments", "kernel"):
        return role
    selectors = (member for member in record.fields if role == f"attribute={member.name}")
    for name in (name for member in selectors for name in scope.names(member.type)):
        if table := library.attributes.get(name):
            values = scope.values
            members = (f"{values[each]}{text}" for each, text in table.items() if each in values)
            return " ".join([role, *members])
    problem = "expected arguments, kernel, initial=, of_device=, or attribute=FIELD"
    raise library.error(key, f"{problem} of a type in `attributes`")
