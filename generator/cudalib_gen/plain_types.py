"""Types with their typedefs resolved, so that a new name for an old type is no change."""

from cudalib_gen import c_syntax
from cudalib_gen.abi import scalar_code
from cudalib_gen.model import Array, CType, Enumeration, Function, Named, Pointer, Record, Scope

_BYTES = {"void": 0, "bool": 1, "char": 1, "long": 8, "ulong": 8, "ptr": 8}


def plain(ctype: CType, scope: Scope) -> str:
    resolved = scope.resolve(ctype)
    if isinstance(resolved, Pointer):
        return plain(resolved.target, scope) + "*"
    if isinstance(resolved, Array):
        return f"{plain(resolved.target, scope)}[{resolved.length or ''}]"
    if isinstance(resolved, Record) and not resolved.name:
        return f"{{{plain_layout(resolved, scope)}}}"
    if isinstance(resolved, Record | Enumeration):
        return c_syntax.declare(Named(resolved.name or "enum", const=resolved.const))
    return c_syntax.declare(resolved)


def plain_layout(record: Record, scope: Scope) -> str:
    assert record.layout
    members = [
        f"{plain(member.type, scope)} {member.name} at {offset}"
        for member, offset in zip(record.fields, record.layout.offsets, strict=True)
    ]
    return "; ".join([f"size {record.layout.size}", f"align {record.layout.alignment}", *members])


def plain_prototype(function: Function, scope: Scope) -> str:
    types = ", ".join(plain(parameter.type, scope) for parameter in function.parameters)
    return f"{plain(function.result, scope)} ({types})"


def extent(ctype: CType, scope: Scope) -> tuple[int, int]:
    """The size and the alignment on Linux."""
    resolved = scope.resolve(ctype)
    if isinstance(resolved, Record):
        return (resolved.layout.size, resolved.layout.alignment) if resolved.layout else (0, 1)
    if isinstance(resolved, Array):
        size, alignment = extent(resolved.target, scope)
        return size * (resolved.length or 0), alignment
    code = scalar_code(resolved)
    size = _BYTES[code] if code in _BYTES else int(code[1:]) // 8
    return size, max(1, size // 2 if code[0] == "c" else size)


def are_interchangeable(old: CType, before: Scope, new: CType, after: Scope) -> bool:
    """Whether a library that takes one reads the other rightly."""
    old, new = before.resolve(old), after.resolve(new)
    if isinstance(old, Pointer | Array) and isinstance(new, Pointer | Array):
        targets = before.resolve(old.target), after.resolve(new.target)
        # What becomes of a struct is checked where it is defined.
        if any(isinstance(each, Record) or scalar_code(each) == "void" for each in targets):
            return True
        return are_interchangeable(old.target, before, new.target, after)
    same_registers = scalar_code(old).startswith("f") == scalar_code(new).startswith("f")
    return same_registers and extent(old, before)[0] == extent(new, after)[0]
