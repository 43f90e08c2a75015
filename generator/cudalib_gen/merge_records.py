"""One struct of two releases: the newer layout, in which the older names still work."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from cudalib_gen.errors import Conflict
from cudalib_gen.model import Array, Builtin, Field, Layout, Record, Scope, placed_fields
from cudalib_gen.plain_types import are_interchangeable, extent, plain

# New fields take their room from these, so these move and shrink.
_FILLER = re.compile(r"_|reserved|pad|unused", re.IGNORECASE)


@dataclass(frozen=True)
class RecordMerger:
    before: Scope
    after: Scope
    note: Callable[[str], None]

    def merge(self, old: Record, new: Record, path: str = "") -> Record:
        if not old.layout or not new.layout:
            return new if new.layout else old
        if new.layout.size < old.layout.size or old.keyword != new.keyword:
            raise Conflict(f"{path or 'it'} has shrunk, or is another kind of type")
        if new.layout.size > old.layout.size:
            self.note(f"{path} grows from {old.layout.size} to {new.layout.size} bytes".strip())
        known = {member.name: (member, at) for member, at in placed_fields(old)}
        merged = self._compared(new, 0, known, path)
        present = {member.name for member, _ in placed_fields(new)}
        for name in (name for name in known if name not in present):
            self.note(f"{path}.{name} is gone, and keeps its place".lstrip("."))
            merged = self._with_overlay(merged, *known[name])
        return merged

    def _compared(
        self, new: Record, start: int, known: dict[str, tuple[Field, int]], path: str
    ) -> Record:
        assert new.layout
        fields = []
        for member, offset in zip(new.fields, new.layout.offsets, strict=True):
            at, place = start + offset, f"{path}.{member.name}".lstrip(".")
            if member.name in known:
                member = self._field(*known[member.name], member, at, place)
            elif member.name:
                self.note(f"{place} is new")
                member = replace(member, added=True)
            elif isinstance(member.type, Record):
                member = replace(member, type=self._compared(member.type, at, known, path))
            fields.append(member)
        return replace(new, fields=tuple(fields))

    def _field(self, old: Field, was_at: int, new: Field, at: int, place: str) -> Field:
        new = replace(new, added=old.added)
        is_filler = _FILLER.match(new.name)
        if was_at != at and not is_filler:
            raise Conflict(f"{place} has moved from byte {was_at} to {at}")
        if isinstance(old.type, Record) and isinstance(new.type, Record):
            return replace(new, type=self.merge(old.type, new.type, place))
        was, now = plain(old.type, self.before), plain(new.type, self.after)
        if (was, was_at) != (now, at):
            self.note(f"{place} was {was} at byte {was_at}, and is {now} at {at}")
        if not is_filler and not self._holds_the_same(old, new):
            raise Conflict(f"{place} was {was}, and its elements or its size have changed")
        return new

    def _holds_the_same(self, old: Field, new: Field) -> bool:
        was, now = self.before.resolve(old.type), self.after.resolve(new.type)
        if isinstance(was, Array) and isinstance(now, Array):
            return extent(was.target, self.before)[0] == extent(now.target, self.after)[0]
        grows_at_its_end = isinstance(was, Record) and isinstance(now, Record)
        return grows_at_its_end or are_interchangeable(was, self.before, now, self.after)

    def _with_overlay(self, record: Record, old: Field, at: int) -> Record:
        """Puts `old` in a union with the fewest fields that leave the layout as it is."""
        assert record.layout
        size, alignment = extent(old.type, self.before)
        if record.keyword == "union":
            layout = replace(record.layout, offsets=(*record.layout.offsets, 0))
            fields = (*record.fields, self._at(old, at, size, alignment))
            return replace(record, fields=fields, layout=layout)
        bounds = (*record.layout.offsets, record.layout.size)
        runs = [(i, j) for j in range(len(bounds)) for i in range(j)]
        for first, last in sorted(runs, key=lambda run: run[1] - run[0]):
            members, start, end = record.fields[first:last], bounds[first], bounds[last]
            widest = max(alignment, *(extent(member.type, self.after)[1] for member in members))
            if start > at or end < at + size or start % widest or end % widest:
                continue
            if record.windows_layout or any(m.bits is not None for m in (old, *members)):
                break
            offsets = tuple(offset - start for offset in bounds[first:last])
            newer = _anonymous("struct", members, Layout(end - start, widest, offsets))
            both = self._at(old, at - start, size, alignment), newer
            union = _anonymous("union", both, Layout(end - start, widest, (0, 0)))
            return replace(
                record,
                fields=(*record.fields[:first], union, *record.fields[last:]),
                layout=replace(record.layout, offsets=bounds[: first + 1] + bounds[last:-1]),
            )
        raise Conflict(f"{old.name} is gone, and the new layout has no place for it")

    @staticmethod
    def _at(member: Field, offset: int, size: int, alignment: int) -> Field:
        gap = Field(f"_before_{member.name}", Array(Builtin("char"), offset), added=True)
        layout = Layout(offset + size, alignment, (0, offset))
        return _anonymous("struct", (gap, member), layout) if offset else member


def _anonymous(keyword: str, fields: tuple[Field, ...], layout: Layout) -> Field:
    return fields[0] if len(fields) == 1 else Field("", Record("", keyword, False, fields, layout))
