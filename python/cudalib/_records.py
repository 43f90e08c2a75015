"""Structs and unions with C's exact layout, whose pointer fields keep their targets alive."""

import ctypes
import operator
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from cudalib import _core

_POINTERS = (ctypes.c_void_p, ctypes.c_char_p, ctypes._Pointer, ctypes._CFuncPtr)  # type: ignore[attr-defined]
_INTEGER_LETTERS = "bBhHiIlLqQ"


class Member(NamedTuple):
    name: str  # empty for an anonymous struct or union
    type: Any
    offset: int
    initial: int | Callable[[], int]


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
    return "uintp" if issubclass(kind, _POINTERS) else kind


class _Record:
    _members_: ClassVar[list[Member]] = []
    dtype = _NumPyType()

    def __init__(self, *values: Any, **named: Any) -> None:
        if "_fields_" in vars(type(self)) and "_c_name_" not in vars(type(self)):
            super().__init__(*values, **named)  # a subclass with fields of its own
            return
        names = [member.name for member in self._members_ if member.name]
        if len(values) > len(names):
            raise TypeError(f"{type(self).__name__} has {len(names)} fields, not {len(values)}")
        for name in named:
            if not hasattr(type(self), name):
                raise TypeError(f"{type(self).__name__} has no field {name!r}")
        for name, _, _, initial in self._members_:
            if initial:
                setattr(self, name, initial() if callable(initial) else initial)
        for name, value in (dict(zip(names, values, strict=False)) | named).items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        shown = (f"{m.name}={getattr(self, m.name)!r}" for m in self._members_ if m.name)
        return f"{type(self).__name__}({', '.join(shown)})"


class Struct(_Record, ctypes.Structure):
    pass


class Union(_Record, ctypes.Union):
    pass


class _Address(ctypes.c_void_p):
    """Being a subclass, it is assigned as an object, and ctypes keeps what that object keeps."""

    target: object


class _Field:
    """Stands in front of a ctypes field."""

    def __init__(self, field: Any, member: Member) -> None:
        self._field, self._member = field, member
        self.offset, self.size = member.offset, ctypes.sizeof(member.type)

    def __get__(self, record: Any, kind: object = None) -> Any:
        return self if record is None else self._read(record)

    def _read(self, record: Any) -> Any:
        return self._field.__get__(record)


class _IntegerField(_Field):
    """Refuses what ctypes would silently cut short."""

    def __set__(self, record: Any, value: Any) -> None:
        kind = self._member.type
        if isinstance(value, _core.Handle):
            value = int(value)
        number = operator.index(getattr(value, "value", value))
        if kind(number).value != number:
            raise OverflowError(
                f"{type(record).__name__}.{self._member.name}: {number} doesn't fit"
            )
        self._field.__set__(record, number)


class _PointerField(_Field):
    def _read(self, record: Any) -> Any:
        pointer = ctypes.cast(self._field.__get__(record), self._member.type)
        return pointer.value if isinstance(pointer, ctypes._SimpleCData) else pointer

    def __set__(self, record: Any, value: Any) -> None:
        kind = self._member.type
        if issubclass(kind, ctypes._CFuncPtr) and callable(value):  # type: ignore[attr-defined]
            from cudalib._callbacks import keep

            value = keep(kind, value)
        elif isinstance(value, str):
            value = value.encode()
        elif isinstance(value, list | tuple) and issubclass(kind, ctypes._Pointer):
            value = _array_of(kind._type_, value)
        try:
            holder = _Address(_core.field_address(value))
        except (TypeError, ValueError, OverflowError) as error:
            raise type(error)(f"{type(record).__name__}.{self._member.name}: {error}") from None
        holder.target = value
        self._field.__set__(record, ctypes.cast(holder, _Address))


def _array_of(kind: Any, items: Any) -> Any:
    if not issubclass(kind, _POINTERS):
        return (kind * len(items))(*items)
    # A ctypes scalar stands for its own address, as a kernel's arguments need.
    addresses = (
        ctypes.addressof(item)
        if isinstance(item, ctypes._SimpleCData)
        else _core.field_address(item)
        for item in items
    )
    array = (ctypes.c_void_p * len(items))(*addresses)
    array.items = tuple(items)  # type: ignore[attr-defined]
    return array


class _AnonymousField(_Field):
    """A field of an anonymous struct or union, reached through the outer one."""

    def _read(self, record: Any) -> Any:
        return getattr(self._field.__get__(record), self._member.name)

    def __set__(self, record: Any, value: Any) -> None:
        setattr(self._field.__get__(record), self._member.name, value)


def lay_out(record: Any, members: list[Member], size: int) -> None:
    """ctypes knows no alignment past its own types', so gaps become explicit padding."""
    is_union = issubclass(record, ctypes.Union)
    fields: list[tuple[str, Any]] = []
    end, widest = 0, 1
    for index, member in enumerate(members):
        alignment = ctypes.alignment(member.type)
        if member.offset % alignment or size % alignment:
            record._pack_, record._layout_ = 1, "ms"
        if member.offset > end and (hasattr(record, "_pack_") or member.offset >= end + alignment):
            fields.append((f"_padding{index}", ctypes.c_ubyte * (member.offset - end)))
        stored = _Address if issubclass(member.type, _POINTERS) else member.type
        fields.append((member.name or f"_anonymous{index}", stored))
        end, widest = max(end, member.offset + ctypes.sizeof(stored)), max(widest, alignment)
    if size > end and (hasattr(record, "_pack_") or size >= end + widest):
        fields.append(("_padding", ctypes.c_ubyte * (size if is_union else size - end)))
    record._fields_ = fields

    record._members_ = []
    for index, member in enumerate(members):
        field = getattr(record, member.name or f"_anonymous{index}")
        if not member.name:
            for inner in member.type._members_:
                moved = inner._replace(offset=member.offset + inner.offset)
                record._members_.append(moved)
                setattr(record, inner.name, _AnonymousField(field, moved))
            continue
        record._members_.append(member)
        if issubclass(member.type, _POINTERS):
            setattr(record, member.name, _PointerField(field, member))
        elif (
            issubclass(member.type, ctypes._SimpleCData) and member.type._type_ in _INTEGER_LETTERS
        ):
            setattr(record, member.name, _IntegerField(field, member))
