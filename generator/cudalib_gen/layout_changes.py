"""What a library of an earlier CUDA major makes of a type as a later one declares it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from cudalib_gen.abi import scalar_code
from cudalib_gen.annotate import Binding
from cudalib_gen.errors import Conflict
from cudalib_gen.field_roles import initial_values
from cudalib_gen.merge import is_count
from cudalib_gen.model import Array, CType, Enumeration, Pointer, Prototype, Record, Scope
from cudalib_gen.plain_types import extent

_FILLER = re.compile(r"(.*\.)?_*(\w*[rR]eserved|pad(ding)?|oversize|internal_padding)[\w.]*")


class Move(NamedTuple):
    later: int  # the offset
    earlier: int
    size: int


@dataclass(frozen=True)
class LayoutChange:
    name: str
    later_size: int
    earlier_size: int
    moves: tuple[Move, ...]
    has_moved: bool  # else the earlier struct is the start of the later one
    has_unwritten_fields: bool  # which lie past the end of the earlier struct


class _Leaf(NamedTuple):
    offset: int
    size: int
    type: CType
    in_union: bool


def leaves(
    record: Record, scope: Scope, path: str = "", start: int = 0, in_union: bool = False
) -> Iterator[tuple[str, _Leaf]]:
    assert record.layout
    in_union |= record.keyword == "union"
    for member, offset in zip(record.fields, record.layout.offsets, strict=True):
        kind, name = scope.resolve(member.type), f"{path}.{member.name}".strip(".")
        if isinstance(kind, Record) and kind.layout:
            yield from leaves(kind, scope, name, start + offset, in_union)
        elif not _FILLER.fullmatch(name):
            yield name, _Leaf(start + offset, extent(kind, scope)[0], kind, in_union)


def _joined(moves: set[Move]) -> tuple[Move, ...]:
    joined: list[Move] = []
    for move in sorted(moves):
        last = joined[-1] if joined else None
        if last and move.later - last.later == move.earlier - last.earlier <= last.size:
            joined[-1] = last._replace(size=max(last.size, move.later - last.later + move.size))
        else:
            joined.append(move)
    return tuple(joined)


class Comparison:
    """Each method raises Conflict where no conversion serves."""

    def __init__(self, earlier: Binding, later: Binding) -> None:
        self._earlier, self._later = earlier, later
        self._before, self._after = earlier.api.scope, later.api.scope
        self._entered: set[tuple[str, str]] = set()
        self.of_parameter = cache(self._of_parameter)

    def _of_parameter(self, old: CType, new: CType) -> LayoutChange | None:
        """The change of the struct that it points to, if any."""
        old, new = self._before.resolve(old), self._after.resolve(new)
        if isinstance(old, Pointer | Array) and isinstance(new, Pointer | Array):
            was, now = self._before.resolve(old.target), self._after.resolve(new.target)
            if isinstance(was, Record) and isinstance(now, Record):
                return self.of_record(was, now)
            self._require_same(Pointer(was), Pointer(now))
        else:
            self._require_same(old, new)
        return None

    def _require_same(self, old: CType, new: CType) -> None:
        old, new = self._before.resolve(old), self._after.resolve(new)
        if isinstance(old, Pointer) and isinstance(new, Pointer):
            targets = self._before.resolve(old.target), self._after.resolve(new.target)
            if "void" not in map(scalar_code, targets):
                self._require_same(*targets)
        elif isinstance(old, Array) and isinstance(new, Array):
            self._require_same(old.target, new.target)
        elif isinstance(old, Prototype) and isinstance(new, Prototype):
            if len(old.parameters) != len(new.parameters):
                raise Conflict("a callback has other parameters")
            for pair in zip(
                (old.result, *old.parameters), (new.result, *new.parameters), strict=True
            ):
                self._require_same(*pair)
        elif isinstance(old, Record) and isinstance(new, Record):
            change = self.of_record(old, new)
            if change and (change.has_moved or change.earlier_size != change.later_size):
                raise Conflict(f"{new.name or 'a struct'} has another layout")
        elif isinstance(old, Record | Array) or isinstance(new, Record | Array):
            raise Conflict("a type is of another kind")
        elif self._kind(old, self._before) != self._kind(new, self._after):
            raise Conflict("a number has another type")
        elif isinstance(old, Enumeration) and isinstance(new, Enumeration):
            self._require_same_statuses(old, new)

    @staticmethod
    def _kind(ctype: CType, scope: Scope) -> tuple[bool, int]:
        return scalar_code(ctype)[0] == "f", extent(ctype, scope)[0]

    def _require_same_statuses(self, old: Enumeration, new: Enumeration) -> None:
        """A program can't avoid a status, as it can any other constant that differs."""
        if set(self._later.statuses.values()) <= dict(new.values).keys() and self._later.statuses:
            for value, name in self._earlier.statuses.items():
                if self._after.values.get(name, value) != value and not is_count(name):
                    raise Conflict(f"{name} has another value")

    def _states_its_version(self, record: Record) -> bool:
        started = any(record.name in header.initial_values for header in self._later.api.headers)
        values = initial_values(record, self._after, [self._later.library]).values()
        return started or any(value.isdigit() for value in values)

    def of_record(self, old: Record, new: Record) -> LayoutChange | None:
        key = old.name, new.name
        if (
            not old.layout
            or not new.layout
            or key in self._entered
            or self._states_its_version(new)
        ):
            return None
        was, now = dict(leaves(old, self._before)), dict(leaves(new, self._after))
        gone = {leaf[:2]: leaf for name, leaf in was.items() if name not in now}
        renamed = {
            n: gone[leaf[:2]] for n, leaf in now.items() if n not in was and leaf[:2] in gone
        }
        pairs = [(earlier, now[name]) for name, earlier in (was | renamed).items() if name in now]
        self._entered |= {key} if new.name else set()
        try:
            for earlier, later in pairs:
                self._require_same(earlier.type, later.type)
        finally:
            self._entered.discard(key)
        shifted = [later for earlier, later in pairs if earlier.offset != later.offset]
        if any(leaf.in_union for leaf in shifted):
            raise Conflict(f"a union has moved in {new.name}")
        added = [leaf for name, leaf in now.items() if name not in was and name not in renamed]
        has_moved = bool(shifted) or old.layout.size > new.layout.size
        if not has_moved and not added and old.layout.size == new.layout.size:
            return None
        moves = {Move(b.offset, a.offset, min(a.size, b.size)) for a, b in pairs}
        unwritten = any(leaf.offset + leaf.size > old.layout.size for leaf in added)
        sizes = new.layout.size, old.layout.size
        return LayoutChange(new.name, *sizes, _joined(moves), has_moved, unwritten)
