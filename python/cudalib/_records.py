"""Structs and unions with C's exact layout. python/src/values/record.cpp makes and fills them."""

import ctypes
import functools
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from cudalib import _core, _fields

_native = _core.part("records")
_MALLOC_ALIGNMENT = 16


class Member(NamedTuple):
    name: str  # empty for an anonymous struct or union
    type: Any
    offset: int
    initial: int | Callable[[], int]
    role: tuple[str, ...] = ()  # the words of `types.fields`


class _NumPyType:
    def __get__(self, instance: object, record: Any) -> Any:
        import numpy

        members = [member for member in record._members_ if member.name]
        return numpy.dtype(
            {
                "names": [member.name for member in members],
                "formats": [_numpy_format(member.type) for member in members],
                "offsets": [member.offset for member in members],
                "itemsize": ctypes.sizeof(record),
            }
        )


def _numpy_format(kind: Any) -> Any:
    if issubclass(kind, ctypes.Array):
        return (_numpy_format(kind._type_), kind._length_)
    return "uintp" if issubclass(kind, _fields.POINTERS) else kind


@functools.lru_cache(maxsize=1024)
def _nearest_field(record: Any, name: str) -> str | None:
    import difflib

    names = {member.name.lower(): member.name for member in record._members_}
    close = difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.85)
    return names[close[0]] if close else None


class _Record(_native.Record):  # type: ignore[misc, name-defined]
    _members_: ClassVar[list[Member]] = []
    dtype = _NumPyType()

    def _fill_in(self) -> None:
        for member in self._members_:
            if callable(member.initial):
                setattr(self, member.name, member.initial())

    def _check_new_name(self, name: str) -> None:
        """Any attribute may be set, to keep something alive. A field's misspelling may not."""
        if name[:1] != "_" and (nearest := _nearest_field(type(self), name)):  # type: ignore[arg-type]
            problem = f"{type(self).__name__} has no field {name!r}. Did you mean {nearest!r}?"
            raise AttributeError(problem)

    def __repr__(self) -> str:
        shown = (f"{m.name}={getattr(self, m.name)!r}" for m in self._members_ if m.name)
        return f"{type(self).__name__}({', '.join(shown)})"


class Struct(_Record, ctypes.Structure):
    pass


class Union(_Record, ctypes.Union):
    pass


class _Aligned:
    """ctypes allocates with no regard for a type's alignment, so these live in a buffer."""

    _c_alignment_: ClassVar[int]

    def __new__(cls: Any, *values: Any, **named: Any) -> Any:
        room = bytearray(ctypes.sizeof(cls) + cls._c_alignment_)
        start = ctypes.addressof(ctypes.c_char.from_buffer(room))
        return cls.from_buffer(room, -start % cls._c_alignment_)

    @classmethod
    def from_buffer_copy(cls: Any, source: Any, offset: int = 0) -> Any:
        copy, aligned = type(cls).from_buffer_copy(cls, source, offset), cls.__new__(cls)
        ctypes.memmove(ctypes.byref(aligned), ctypes.byref(copy), ctypes.sizeof(cls))
        return aligned


@functools.cache
def _aligned_array(record: Any, length: int) -> Any:
    metaclass: Any = type(record).__base__
    plain = metaclass.__mul__(record, length)
    return type(plain)(plain.__name__, (_Aligned, plain), {"_c_alignment_": record._c_alignment_})


@functools.cache
def _aligned_metaclass(plain: type) -> type:
    return type(plain.__name__, (plain,), dict.fromkeys(("__mul__", "__rmul__"), _aligned_array))


def declare(name: str, is_union: bool, alignment: int, module: str) -> Any:
    """A struct that has no fields yet."""
    base: Any = Union if is_union else Struct
    attributes: dict[str, Any] = {"_c_name_": name, "__qualname__": name, "__module__": module}
    if alignment <= _MALLOC_ALIGNMENT:
        return type(base)(name.rpartition("::")[2], (base,), attributes)
    attributes["_c_alignment_"] = alignment
    metaclass: Any = type(base)
    return _aligned_metaclass(metaclass)(name.rpartition("::")[2], (_Aligned, base), attributes)


def lay_out(record: Any, members: list[Member], size: int) -> None:
    """ctypes knows no alignment past its own types', so gaps become explicit padding."""
    is_union = issubclass(record, ctypes.Union)
    fields: list[tuple[str, Any]] = []
    end, widest = 0, 1
    for index, member in enumerate(members):
        alignment = ctypes.alignment(member.type)
        if member.offset % alignment or size % alignment:
            _native.set_on_type(record, "_pack_", 1)
            _native.set_on_type(record, "_layout_", "ms")
        if member.offset > end and (hasattr(record, "_pack_") or member.offset >= end + alignment):
            fields.append((f"_padding{index}", ctypes.c_ubyte * (member.offset - end)))
        stored = _fields.Address if issubclass(member.type, _fields.POINTERS) else member.type
        fields.append((member.name or f"_anonymous{index}", stored))
        end, widest = max(end, member.offset + ctypes.sizeof(stored)), max(widest, alignment)
    if size > end and (hasattr(record, "_pack_") or size >= end + widest):
        fields.append(("_padding", ctypes.c_ubyte * (size if is_union else size - end)))
    _native.set_on_type(record, "_fields_", fields)
    _replace_fields(record, members)


def _replace_fields(record: Any, members: list[Member]) -> None:
    fields = []
    _native.set_on_type(record, "_members_", [])
    for index, member in enumerate(members):
        own = getattr(record, member.name or f"_anonymous{index}")
        for inner in [member] if member.name else member.type._members_:
            moved = inner if member.name else inner._replace(offset=member.offset + inner.offset)
            field = _fields.field(
                record, moved.name, moved.type, moved.offset, moved.role, own, not member.name
            )
            record._members_.append(moved)
            fields.append(field)
            _native.set_on_type(record, moved.name, field)

    first = type(record).from_buffer_copy(record, bytes(ctypes.sizeof(record)))
    for member in record._members_:
        if member.initial and not callable(member.initial):
            setattr(first, member.name, member.initial)
    asks_library = any(callable(member.initial) for member in record._members_)
    _native.describe(record, fields, bytes(first), asks_library)
