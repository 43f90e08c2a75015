"""The fields of structs, for all values but plain numbers and addresses.

Those never leave python/src/values/record_field.cpp. What is here needs ctypes, which keeps the
target of a pointer alive for as long as any struct has a copy of it.
"""

import ctypes
from typing import Any

from cudalib import _core

_native = _core.part("records")
POINTERS = (ctypes.c_void_p, ctypes.c_char_p, ctypes._Pointer, ctypes._CFuncPtr)  # type: ignore[attr-defined]
_RECORDS = (ctypes.Structure, ctypes.Union)


class Address(ctypes.c_void_p):
    """Being a subclass, it is assigned as an object, and ctypes keeps what that object keeps."""

    target: object


def _holding(address: int, target: object) -> Address:
    holder = Address(address)
    holder.target = target
    return holder


def make_record(kind: Any, value: Any) -> Any:
    """A struct from its bytes, or from its fields in order."""
    if isinstance(value, bytes) and len(value) == ctypes.sizeof(kind):
        return kind.from_buffer_copy(value)
    if isinstance(value, tuple | list):
        return kind(*value)
    if hasattr(value, "__index__") and kind.__name__ == "dim3":
        return kind(value)
    raise TypeError(
        f"expected {kind.__name__} or a tuple of its fields, got {type(value).__name__}"
    )


def _whole(kind: Any, value: Any) -> Any:
    """What ctypes takes for a struct, an array or a number of this type."""
    if isinstance(value, kind):
        return value
    if issubclass(kind, _RECORDS):
        return make_record(kind, value)
    if issubclass(kind, ctypes.Array) and isinstance(value, list | tuple | range):
        if len(value) > kind._length_:
            raise ValueError(f"it has room for {kind._length_} items, not {len(value)}")
        return kind(*(_whole(kind._type_, item) for item in value))
    if issubclass(kind, ctypes._Pointer | ctypes.c_void_p):
        return ctypes.cast(_holding(_native.address(value), value), kind)
    if (code := _number_code(kind))[0] in "iu" and not isinstance(value, ctypes._SimpleCData):
        value = int(value) if isinstance(value, _core.Handle) else value
        if kind(value).value != value:
            raise OverflowError(f"{value} doesn't fit {code}")
    return value


class _Other:
    def __init__(self, own: Any, name: str, kind: Any, role: tuple[str, ...]) -> None:
        self._own, self._name, self._kind, self._role = own, name, kind, role

    def __get__(self, record: Any, kind: object = None) -> Any:
        return self._own.__get__(record)


class _Nested(_Other):
    def __set__(self, record: Any, value: Any) -> None:
        if self._role and not isinstance(value, self._kind):
            value = self._kind(**{self._chosen_member(record): value})
        self._own.__set__(record, _whole(self._kind, value))

    def _chosen_member(self, record: Any) -> str:
        chooser = self._role[0].removeprefix("attribute=")
        members = dict(word.split(".") for word in self._role[1:])
        if member := members.get(str(getattr(record, chooser))):
            return member
        raise ValueError(f"{chooser} {getattr(record, chooser)} names no member: set it first")


class _Pointer(_Other):
    def __get__(self, record: Any, kind: object = None) -> Any:
        pointer = ctypes.cast(self._own.__get__(record), self._kind)
        return pointer.value if isinstance(pointer, ctypes._SimpleCData) else pointer

    def __set__(self, record: Any, value: Any) -> None:
        kind, address = self._kind, _native.address
        if issubclass(kind, ctypes._CFuncPtr) and callable(value):  # type: ignore[attr-defined]
            from cudalib._callbacks import keep

            value = keep(kind, value)
        elif isinstance(value, str):
            value = value.encode()
        elif isinstance(value, list | tuple) and issubclass(kind, ctypes._Pointer):
            value = self._array_of(kind._type_, value)
        elif self._role == ("stream",):
            address = _native.stream
        given = getattr(value, "_library_kernel", value) if self._role == ("kernel",) else value
        self._own.__set__(record, ctypes.cast(_holding(address(given), value), Address))

    def _array_of(self, kind: Any, items: Any) -> Any:
        if not issubclass(kind, POINTERS):
            return _whole(kind * len(items), items)
        kept = list(items)
        array = (ctypes.c_void_p * len(items))()
        for index, item in enumerate(items):
            address, is_value = _native.argument(item)
            if self._role != ("arguments",) and not isinstance(item, ctypes._SimpleCData):
                address = _native.address(item)
            elif is_value:
                kept.append(ctypes.c_void_p(address))
                address = ctypes.addressof(kept[-1])
            array[index] = address
        array.items = kept  # type: ignore[attr-defined]
        return array


class _Anonymous(_Other):
    """A field of an anonymous struct or union, reached through the outer one."""

    def __get__(self, record: Any, kind: object = None) -> Any:
        return getattr(self._own.__get__(record), self._name)

    def __set__(self, record: Any, value: Any) -> None:
        setattr(self._own.__get__(record), self._name, value)


def _number_code(kind: Any) -> str:
    letter = kind._type_ if issubclass(kind, ctypes._SimpleCData) else "-"
    families = {"i": "bhilq", "u": "BHILQ", "f": "fd"}
    found = (
        f"{k}{8 * ctypes.sizeof(kind)}" for k, letters in families.items() if letter in letters
    )
    return next(found, "void")


def field(
    record: Any, name: str, kind: Any, offset: int, role: tuple[str, ...], own: Any, is_inner: bool
) -> Any:
    """`own` is ctypes' field: this one, or the anonymous struct or union that it `is_inner` to."""
    code = "ptr" if issubclass(kind, POINTERS) else _number_code(kind)
    other = None
    if code in ("ptr", "void"):
        other = (_Anonymous if is_inner else _Pointer if code == "ptr" else _Nested)(
            own, name, kind, role
        )
    is_chosen = bool(role) and role[0].startswith("attribute=")
    return _native.field(record, name, code, offset, ctypes.sizeof(kind), other, is_chosen)
