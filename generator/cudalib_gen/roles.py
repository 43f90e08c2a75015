"""What each pointer parameter is for: by the library's rules, else by its type."""

import re
from dataclasses import dataclass, field

from cudalib_gen.c_syntax import declare
from cudalib_gen.config import Library
from cudalib_gen.model import Array, Function, Parameter
from cudalib_gen.naming import unversioned
from cudalib_gen.value_types import ValueType

ARRAY_KINDS = {"device", "host", "any"}
SCALAR_KINDS = {"scalar", "update", "result"}
POINTER_KINDS = ARRAY_KINDS | SCALAR_KINDS | {"out", "count", "string", "opaque", "arguments"}
KINDS = POINTER_KINDS | {"value", "handle", "callback"}
FLAGS = {
    "const",
    "bytes",
    "kept",
    "destroys",
    "borrowed",
    "owned",
    "on_host",
    "sets_stream",
    "once",
    "by_reference",
    "late",
    "probed",
    "sequence",
    "writes_items",
    "unless_null",
    "null_if_empty",
    "ends_at_zero",
}
# Options whose value is another parameter, and those whose value is not.
NO_NUMBERS = {"label", "rows", "pitch", "in_place", "written_if"}
LINKS = NO_NUMBERS | {"length", "filled", "listed", "type", "complex", "keeper"}
OPTIONS = LINKS | {"size", "destroy", "element", "host_modes", "slot", "releases", "marks"}

_COUNT = re.compile(r"n|nb?[A-Z]\w*|(\w*[a-z_]N|n)um\w*|\w*[cC]ount\w*|rank|len(gth)?")
_RETURNS = re.compile(r"\[out\]|Return|Pointer to return")
_GETTER = re.compile(r".*(Get|Create|Alloc|Query|Size|Version)")


@dataclass(frozen=True)
class Role:
    kind: str
    flags: frozenset[str] = frozenset()
    options: dict[str, str] = field(default_factory=dict)


class Rules:
    """A library's `roles`. The first rule that fits a parameter decides."""

    def __init__(self, library: Library) -> None:
        self._rules = [
            (index, re.compile(functions), re.compile(parameters), text)
            for index, (functions, parameters, text) in enumerate(library.roles)
        ]
        self._library = library
        self.unused = set(range(len(library.roles)))
        self.guesses: list[tuple[str, str]] = []  # function and parameter
        for index, *_, text in self._rules:
            self._parse(text, index)

    def roles_in(self, function: Function, types: list[ValueType]) -> list[Role | None]:
        """None stands for a pointer that no rule classifies."""
        spellings = {function.symbol, unversioned(function.symbol)}
        spellings |= {name.removesuffix("_64") for name in spellings}
        rules = [rule for rule in self._rules if any(map(rule[1].fullmatch, spellings))]
        names = [parameter.name for parameter in function.parameters]

        def by_library(parameter: Parameter, value_type: ValueType) -> Role | None:
            typed = f"{parameter.name}: {declare(parameter.type)}"
            for index, _, pattern, text in rules:
                match = pattern.fullmatch(typed if ": " in pattern.pattern else parameter.name)
                role = match and self._parse(self._expand(match, text, index), index)
                if role and _suits(role, value_type) and (role := _linked(role, names)):
                    self.unused.discard(index)
                    return role
            return None

        def by_guess(parameter: Parameter, value_type: ValueType) -> Role | None:
            if not _looks_like_output(function, parameter, value_type):
                return None
            self.guesses.append((function.symbol, parameter.name))
            return Role("out") if self._library.follows_guesses else None

        return [
            by_library(parameter, value_type)
            or _role_of_type(value_type)
            or by_guess(parameter, value_type)
            for parameter, value_type in zip(function.parameters, types, strict=True)
        ]

    def _expand(self, match: re.Match[str], text: str, index: int) -> str:
        try:
            return match.expand(text)
        except (re.error, IndexError) as problem:
            raise self._library.error(f"roles[{index}]", str(problem)) from None

    def _parse(self, text: str, index: int) -> Role:
        kind, *words = text.split() or [""]
        options = dict(word.split("=", 1) for word in words if "=" in word)
        flags = frozenset(word for word in words if "=" not in word)
        for found, known in (({kind}, KINDS), (flags, FLAGS), (options.keys(), OPTIONS)):
            for word in sorted(found - known):
                expected = ", ".join(sorted(known))
                raise self._library.error(f"roles[{index}]", f"{word!r} is not one of {expected}")
        return Role(kind, flags, options)


def _suits(role: Role, value_type: ValueType) -> bool:
    """Keeps a broad pattern away from parameters that it can't mean."""
    if role.kind not in POINTER_KINDS:
        return role.kind == value_type.kind or (role.kind, value_type.code) == ("value", "u64")
    if value_type.pointee is None:
        return role.kind == "opaque" and value_type.kind in ("handle", "callback")
    return not (role.kind in ("out", "count", "update", "result") and value_type.const)


def _linked(role: Role, names: list[str]) -> Role | None:
    """Picks from `a|b` the parameter that exists. A rule that links to none doesn't fit."""
    options = dict(role.options)
    for key in LINKS & options.keys():
        choices = [c for c in options[key].split("|") if c in names or c.isdigit()]
        if not choices:
            return None
        options[key] = choices[0]
    return Role(role.kind, role.flags, options)


def _role_of_type(value: ValueType) -> Role | None:
    pointee = value.pointee
    if pointee is None:
        return Role(value.kind)
    if value.is_address:
        return Role("device")
    if pointee.name == "FILE":
        return Role("opaque")
    if pointee.code == "char" and value.const:
        return Role("string")
    if value.const and (pointee.kind == "record" or pointee.code == "str"):
        return Role("host")
    return None


def _looks_like_output(function: Function, parameter: Parameter, value: ValueType) -> bool:
    """Files of format 1 get their signatures from this guess, so it must never change."""
    assert value.pointee
    # An array taken for one output would overwrite memory, so any hint of a count rules it out.
    counted = any(_COUNT.fullmatch(p.name) for p in function.parameters if p is not parameter)
    single = not (counted or value.const or isinstance(parameter.type, Array))
    returned = _RETURNS.match(parameter.documentation) or (
        _GETTER.match(function.symbol) and not parameter.documentation.startswith("[in")
    )
    return single and bool(returned) and value.pointee.code not in ("void", "char", "u8", "i8")
