"""Spells the model's types and values in C."""

import re

from cudalib_gen.model import (
    Array,
    Builtin,
    Constant,
    CType,
    Enumeration,
    Field,
    Function,
    Named,
    Pointer,
    Prototype,
    Record,
)

# Names in C, and keywords in C++.
_CXX_KEYWORDS = (
    "alignas alignof and and_eq bitand bitor bool catch char8_t char16_t char32_t class compl "
    "concept const_cast consteval constexpr constinit co_await co_return co_yield decltype delete "
    "dynamic_cast explicit export false friend mutable namespace new noexcept not not_eq nullptr "
    "operator or or_eq private protected public reinterpret_cast requires static_assert "
    "static_cast template this thread_local throw true try typeid typename using virtual wchar_t "
    "xor xor_eq"
)
CXX_KEYWORDS = frozenset(_CXX_KEYWORDS.split())

_SUFFIXES = {
    "unsigned int": "U",
    "long": "L",
    "unsigned long": "UL",
    "long long": "LL",
    "unsigned long long": "ULL",
}


def declare(ctype: CType, name: str = "") -> str:
    """`ctype name`, inside out as C wants it."""
    const = "const " if ctype.const else ""
    if isinstance(ctype, Pointer):
        inner = f"*{const}{name}".rstrip()
        nested = isinstance(ctype.target, Array | Prototype)
        return declare(ctype.target, f"({inner})" if nested else inner)
    if isinstance(ctype, Array):
        return declare(ctype.target, f"{name}[{'' if ctype.length is None else ctype.length}]")
    if isinstance(ctype, Prototype):
        parameters = ", ".join(declare(parameter) for parameter in ctype.parameters)
        return declare(ctype.result, f"{name}({parameters or 'void'})")
    if isinstance(ctype, Record):
        base = f"{ctype.keyword} {{ {' '.join(members(ctype))} }}"
    elif isinstance(ctype, Enumeration):
        base = f"enum {{ {', '.join(f'{key} = {value}' for key, value in ctype.values)} }}"
    else:
        base = f"{ctype.keyword} {ctype.name}".strip() if isinstance(ctype, Named) else ctype.name
    return f"{const}{base} {name}".rstrip()


def members(record: Record) -> list[str]:
    """Aligning the first member aligns the struct, in C and C++ and under every compiler."""
    lines = []
    for index, member in enumerate(record.fields):
        alignment = str(member.alignment or "")
        if index == 0 and record.over_aligned and record.layout:
            alignment = str(record.layout.alignment)
            if record.windows_layout and record.windows_layout.alignment != record.layout.alignment:
                alignment = f"sizeof(long) == 8 ? {alignment} : {record.windows_layout.alignment}"
        lines.append((f"CUDALIB_ALIGNAS({alignment}) " if alignment else "") + _member(member))
    return lines


def _member(member: Field) -> str:
    width = "" if member.bits is None else f" : {member.bits}"
    name = member.name
    if name in CXX_KEYWORDS:
        name = f"CUDALIB_FIELD_{name}"  # see templates/header.h.jinja
    return f"{'CUDALIB_EXTENSION ' * _is_c_only(member)}{declare(member.type, name)}{width};"


def _is_c_only(member: Field) -> bool:
    """Standard C++ has anonymous unions, but no anonymous structs."""
    if member.name or not isinstance(member.type, Record):
        return False
    return member.type.keyword == "struct" or any(map(_is_c_only, member.type.fields))


def prototype(function: Function, defaults: bool = False) -> str:
    parameters = [
        declare(parameter.type, parameter.name + "_" * (parameter.name in CXX_KEYWORDS))
        + (_default(parameter.type, parameter.default) if defaults else "")
        for parameter in function.parameters
    ]
    return declare(function.result, f"{function.symbol}({', '.join(parameters) or 'void'})")


def _default(ctype: CType, value: int | None) -> str:
    return "" if value is None else f" CUDALIB_DEFAULT(({declare(ctype)}){value})"


def string(text: str | bytes) -> str:
    """A string literal. Octal escapes keep any text from becoming code."""
    escapes = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\", "?": "\\?"}
    if isinstance(text, bytes):
        return '"' + "".join(f"\\{byte:03o}" for byte in text) + '"'
    if text.isascii() and text.replace("\t", " ").replace("\n", " ").isprintable():
        return f'"{text.translate(str.maketrans(escapes))}"'
    return string(text.encode())


def literal(constant: Constant) -> str:
    value, ctype = constant.value, constant.type
    if isinstance(value, str | bytes):
        return string(value)
    name = ctype.name if isinstance(ctype, Builtin) else ""
    if isinstance(value, float):
        return f"({value!r}{'f' if name == 'float' else ''})"
    if name == "int" or name in _SUFFIXES:
        suffix = _SUFFIXES.get(name, "")
        # Written so that the preprocessor can compare it, and the lowest value keeps its type.
        if value in (-(2**31), -(2**63)):
            return f"({value + 1}{suffix} - 1)"
        return f"{value}{suffix}" if value >= 0 else f"({value}{suffix})"
    if isinstance(ctype, Enumeration):
        return f"({value})"
    return f"(({declare(ctype)}){value}{'ULL' if value >= 2**31 else ''})"


def identifier(header: str) -> str:
    return re.sub(r"\W", "_", header.removesuffix(".h"), flags=re.ASCII)
