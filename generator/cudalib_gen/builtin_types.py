"""C's own types, and what each output calls them."""

from typing import NamedTuple


class BuiltinType(NamedTuple):
    code: str  # in call tables, and as a C++ alias in cudalib::abi
    ctypes: str


# `long` keeps a code of its own, because its width is the platform's.
BUILTINS = {
    "void": BuiltinType("void", "None"),
    "bool": BuiltinType("bool", "c_bool"),
    "char": BuiltinType("char", "c_char"),
    "signed char": BuiltinType("i8", "c_byte"),
    "unsigned char": BuiltinType("u8", "c_ubyte"),
    "short": BuiltinType("i16", "c_short"),
    "unsigned short": BuiltinType("u16", "c_ushort"),
    "int": BuiltinType("i32", "c_int"),
    "unsigned int": BuiltinType("u32", "c_uint"),
    "long": BuiltinType("long", "c_long"),
    "unsigned long": BuiltinType("ulong", "c_ulong"),
    "long long": BuiltinType("i64", "c_longlong"),
    "unsigned long long": BuiltinType("u64", "c_ulonglong"),
    "float": BuiltinType("f32", "c_float"),
    "double": BuiltinType("f64", "c_double"),
    "_Complex float": BuiltinType("c64", "[2]c_float"),
    "_Complex double": BuiltinType("c128", "[2]c_double"),
    "size_t": BuiltinType("u64", "c_size_t"),
    "uintptr_t": BuiltinType("u64", "c_size_t"),
    "intptr_t": BuiltinType("i64", "c_ssize_t"),
    "ptrdiff_t": BuiltinType("i64", "c_ssize_t"),
    "FILE": BuiltinType("void", "None"),
    **{f"int{bits}_t": BuiltinType(f"i{bits}", f"c_int{bits}") for bits in (8, 16, 32, 64)},
    **{f"uint{bits}_t": BuiltinType(f"u{bits}", f"c_uint{bits}") for bits in (8, 16, 32, 64)},
}

INTEGER_CODES = {"i8", "u8", "i16", "u16", "i32", "u32", "i64", "u64", "long", "ulong"}
NUMBER_CODES = INTEGER_CODES | {"f16", "bf16", "f32", "f64", "c32", "c64", "c128"}
