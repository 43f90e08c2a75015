"""Python signatures. The .pyi files and help() show the same text."""

from cudalib_gen.annotate import BoundFunction, BoundParameter
from cudalib_gen.roles import ARRAY_KINDS
from cudalib_gen.value_types import ValueType

# Phantom types of cudalib/_typing.pyi, which tell a reader what an array must hold.
DTYPE_NAMES = {
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"u{bits}": f"uint{bits}" for bits in (8, 16, 32, 64)},
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"c{bits}": f"complex{bits}" for bits in (32, 64, 128)},
    "bf16": "bfloat16",
    "ptr": "address",
    "str": "str",
    "bool": "bool",
}
_MEMORY = {"device": "DeviceArray", "host": "HostArray", "any": "Array"}
_LEFT_OUT = ("out", "count", "result", "zero", "reading")
_RETURNED = ("out", "update", "result", "reading")


def c_signature(bound: BoundFunction, on_host: set[str]) -> str:
    """`on_host` has the types of handle whose `device` arrays may be the host's."""
    parameters = _parameters(bound, list(bound.parameters), on_host, short=False)
    result = "bytes | None" if bound.result.code == "str" else _returned(bound.result)
    return f"({', '.join(parameters)}) -> {result}"


def short_signature(bound: BoundFunction, on_host: set[str]) -> str:
    given = [p for p in bound.parameters if p.role.kind not in _LEFT_OUT]
    parameters = _parameters(bound, given, on_host, short=True)
    if any(parameter.role.kind == "result" for parameter in bound.parameters):
        parameters += ["*", "out: Results = None"]
    outputs = [_output(p) for p in bound.parameters if p.role.kind in _RETURNED]
    if bound.returns == "query":
        outputs.insert(0, "bool")
    elif bound.returns == "value" and bound.result.code != "void":
        outputs.insert(0, _returned(bound.result))
    result = f"tuple[{', '.join(outputs)}]" if len(outputs) > 1 else "".join(outputs) or "None"
    return f"({', '.join(parameters)}) -> {result}"


def _parameters(
    bound: BoundFunction, given: list[BoundParameter], on_host: set[str], short: bool
) -> list[str]:
    anywhere = any(p.type.kind == "handle" and p.type.name in on_host for p in bound.parameters)
    hints = (_accepted(parameter, short) for parameter in given)
    return [
        f"{parameter.name}: {hint.replace('DeviceArray', 'Array') if anywhere else hint}"
        + ("" if parameter.default is None else f" = {parameter.default}")
        for parameter, hint in zip(given, hints, strict=True)
    ]


def _number(code: str) -> str:
    if code in ("c32", "c64", "c128", "void"):
        return "complex"
    return "float" if code in ("f16", "bf16", "f32", "f64") else "int"


def _by_value(value: ValueType) -> str:
    if value.kind == "handle":
        return "Stream" if value.handle.is_stream else f"HandleLike[{value.name}]"
    if value.code == "record":
        return f"Struct[{value.name}]"
    if value.code == "char":
        return "Char"
    return {"int": "Integer", "float": "Real", "complex": "Complex"}[_number(value.code)]


def _accepted(parameter: BoundParameter, short: bool) -> str:
    role, element = parameter.role, parameter.element
    if role.kind in ("value", "record", "handle"):
        return _by_value(element)
    if role.kind in ("string", "callback", "arguments"):
        return {"string": "Text", "callback": "Callback", "arguments": "KernelArguments"}[role.kind]
    if role.kind == "setting" or ("attribute" in role.options and "length" not in role.options):
        return "Any"
    if "items" in role.options:
        return "Batch[address]"
    held = element.name if element.code == "record" or element.kind == "handle" else ""
    held = held or DTYPE_NAMES.get(element.code, "Any")
    if role.kind in ARRAY_KINDS:
        return f"{'HostValues' if parameter.takes_sequence else _MEMORY[role.kind]}[{held}]"
    if short and role.kind in ("scalar", "update"):
        if "length" in role.options:
            return f"HostValues[{held}] | DeviceArray[{held}]"
        return (
            _by_value(element) if element.kind == "handle" else f"Scalar[{_number(element.code)}]"
        )
    return "Pointer"


def _returned(value: ValueType) -> str:
    """An enumeration's member is hinted as int, so that a typed program may reuse its variable."""
    if value.kind == "handle":
        return f"Handle[{value.name}]"
    if value.kind == "record" and value.code == "record":
        return value.name
    return {"void": "None", "str": "str", "bool": "bool"}.get(value.code) or _number(value.code)


def _output(parameter: BoundParameter) -> str:
    role, element = parameter.role, parameter.element
    if role.kind == "reading":
        return "Any"
    if {"length", "size", "listed"} & role.options.keys():
        if "bytes" in role.flags or element.code == "void":
            return "bytes"
        return "str" if element.code == "char" else f"list[{_returned(element)}]"
    return "Any" if element.code == "void" else _returned(element)
