"""C types as the Python call path sees them."""

from dataclasses import dataclass, replace

from cudalib_gen.abi import scalar_code
from cudalib_gen.config import Handle, Library
from cudalib_gen.model import (
    Array,
    Builtin,
    CType,
    Enumeration,
    Pointer,
    Prototype,
    Record,
    Scope,
    is_incomplete,
)

_VOID = Builtin("void")
_NO_HANDLE = Handle()


@dataclass(frozen=True)
class ValueType:
    kind: str  # value, record, handle, callback or pointer
    code: str  # i32, f32, c64, ptr, str, record, void, ...
    name: str = ""  # a struct's or a handle's identity
    ctype: CType = _VOID
    pointee: "ValueType | None" = None
    const: bool = False  # of what it points to
    is_address: bool = False  # an integer type that holds a device address
    handle: Handle = _NO_HANDLE
    enumeration: str = ""  # its name, as people know it


class ValueTypes:
    """Types cross libraries, so what each TOML file says of them holds for all."""

    def __init__(self, scope: Scope, libraries: list[Library]) -> None:
        self._scope = scope
        self._elements = {k: v for lib in libraries for k, v in lib.types.elements.items()}
        self._addresses = {name for lib in libraries for name in lib.types.addresses}
        self._handles = {k: v for lib in libraries for k, v in lib.handles.items()}
        self._cache: dict[CType, ValueType] = {}

    def of(self, ctype: CType) -> ValueType:
        if ctype not in self._cache:
            self._cache[ctype] = replace(self._classify(ctype), ctype=ctype)
        return self._cache[ctype]

    def _classify(self, ctype: CType) -> ValueType:
        names, resolved = self._scope.names(ctype), self._scope.resolve(ctype)
        target = None
        if isinstance(resolved, Pointer | Array):
            target = self._scope.resolve(resolved.target)
        tag = target.name if isinstance(resolved, Pointer) and isinstance(target, Record) else ""

        listed = next((name for name in names if name in self._handles), None)
        if listed or (tag and target and is_incomplete(target)):
            handle = self._handles.get(listed or tag, Handle())
            return ValueType("handle", scalar_code(resolved), tag or listed or "", handle=handle)
        if self._addresses.intersection(names):
            nothing = ValueType("value", "void")
            return ValueType("pointer", "ptr", pointee=nothing, is_address=True)
        if isinstance(target, Prototype) or isinstance(resolved, Prototype):
            return ValueType("callback", "ptr")
        if isinstance(resolved, Pointer | Array) and target:
            pointee, const = self.of(resolved.target), target.const or _const_array(resolved)
            code = "str" if pointee.code == "char" and const else "ptr"
            return ValueType("pointer", code, pointee=pointee, const=const)
        element = next((self._elements[name] for name in names if name in self._elements), "")
        if isinstance(resolved, Record):
            return ValueType("record", element or "record", resolved.name)
        name = resolved.name if isinstance(resolved, Builtin) else ""
        is_named = isinstance(resolved, Enumeration) and resolved.name
        enumeration = self._scope.usual_name(names[-1]) if is_named and names else ""
        return ValueType("value", scalar_code(resolved), name, enumeration=enumeration)


def _const_array(ctype: CType) -> bool:
    return isinstance(ctype, Array) and ctype.const
