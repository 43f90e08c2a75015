"""Bytes as a C compiler has them, and the Python values that stand for them."""

import ctypes
import importlib
import struct

from recording.recorder import sample

_FORMATS = {
    **dict(zip(["i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64"], "bBhHiIqQ", strict=True)),
    "long": "l",
    "ulong": "L",
    "ptr": "P",
    "bool": "?",
    "char": "b",
    "f16": "e",
    "f32": "f",
    "f64": "d",
    "c32": "ee",
    "c64": "ff",
    "c128": "dd",
}
TEXT = "héllo"
_TEXT_BUFFER = ctypes.create_string_buffer(TEXT.encode())
_HANDLES = (ctypes.c_void_p * 256)(*range(1, 257))
TEXT_ADDRESS = struct.pack("P", ctypes.addressof(_TEXT_BUFFER))


def module_of(binding):
    return importlib.import_module(f"cudalib.{binding.library.module.partition(':')[0]}")


def pointer_in(slot):
    return ctypes.c_void_p.from_address(slot).value or 0


def number(code, seed):
    """A number of that element type, and its bytes."""
    if code == "bf16":
        return seed + 0.5, struct.pack("f", seed + 0.5)[2:]
    layout = _FORMATS[code]
    if len(layout) == 2:
        return complex(seed + 0.5, -seed), struct.pack(layout, seed + 0.5, -seed)
    value = seed + 0.5 if layout in "efd" else 256 ** struct.calcsize(layout) // 4 + seed
    return (True, b"\1") if code == "bool" else (value, struct.pack(layout, value))


def by_value(ctype, value_type, module):
    """A random argument or result of the compiler's `ctype`, and its bytes."""
    data = sample(ctype)
    if value_type.pointee and value_type.pointee.kind == "handle":
        # cudalib reads the handle that a call makes or destroys.
        data = struct.pack("P", ctypes.addressof(_HANDLES) + 8 * (data[0] % len(_HANDLES)))
    if ctype.kind == b"f":
        return struct.unpack("f" if ctype.size == 4 else "d", data)[0], data
    if ctype.kind == b"r":
        return getattr(module, value_type.name).from_buffer_copy(data), data
    if ctype.kind == b"c":
        return data, data
    return int.from_bytes(data, "little", signed=ctype.kind == b"s"), data


def argument(ctype, parameter, bound, module):
    """Like `by_value`, but real memory where cudalib tries the address, or reads through it."""
    linked = [p.role for p in bound.parameters if parameter.c_name in p.role.options.values()]
    labels = [role.options.get("label") for role in linked]
    notes = [t for p in bound.parameters for k, t in p.role.options.items() if "note." in k]
    is_read = any(f"{parameter.c_name}[" in text for text in notes)
    if (
        is_read
        or "probed" in parameter.role.flags
        or (parameter.role.kind == "out" and any(labels))
    ):
        value = ctypes.addressof(_HANDLES)
    elif ctype.kind != b"p" and any(
        "probed" in r.flags and r.options.get("length") == parameter.c_name for r in linked
    ):
        value = 1
    else:
        return by_value(ctype, parameter.type, module)
    return value, value.to_bytes(ctype.size, "little")


def after_own_query(bound, answer):
    """Passes over the first call of a getter that cudalib first asks for its handle's type."""
    queries = [parameter.type.handle.scalar_type for parameter in bound.parameters]
    typed = any("type" in parameter.role.options for parameter in bound.parameters)
    if not typed or not any(query.startswith(f"{bound.function.symbol}(") for query in queries):
        return answer
    answers = iter([lambda slots: None, answer])
    return lambda slots: next(answers)(slots)


def returned(ctype, value_type, module):
    """What a function that returns no status might return, and its bytes."""
    if value_type.code == "str":
        return TEXT, TEXT_ADDRESS
    if ctype.kind == b"c":
        return 65, b"A"
    return (None, b"") if ctype.kind == b"v" else by_value(ctype, value_type, module)


def plain(value):
    """Handles and structs as values that compare."""
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, ctypes.Structure | ctypes.Union):
        return bytes(value)
    return int(value) if type(value).__name__ == "Handle" else value
