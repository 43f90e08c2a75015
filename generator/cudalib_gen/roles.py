"""What each pointer parameter is for: by the library's rules, else by its type."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from cudalib_gen.c_syntax import declare
from cudalib_gen.config import Library
from cudalib_gen.formulas import BadFormula, Formulas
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
    "dummy",
}
# Options whose value is another parameter, those that may be a formula, and the rest.
NO_NUMBERS = {"label", "in_place", "written_if", "attribute"}
LINKS = NO_NUMBERS | {"length", "filled", "listed", "type", "complex", "keeper", "item_type"}
FORMULAS = {"length", "nbytes", "items", "type"}
LENGTHS = {"length", "nbytes", "unsized"}  # a parameter has one of these at most
CHECKS = FORMULAS | LENGTHS | {"codes", "item_type", "attribute"}
OPTIONS = LINKS | CHECKS | {"size", "destroy", "element", "host_modes", "slot", "releases", "marks"}
NOTE = "note."

_COUNT = re.compile(r"n|nb?[A-Z]\w*|(\w*[a-z_]N|n)um\w*|\w*[cC]ount\w*|rank|len(gth)?")
_RETURNS = re.compile(r"\[out\]|Return|Pointer to return")
_GETTER = re.compile(r".*(Get|Create|Alloc|Query|Size|Version)")


@dataclass(frozen=True)
class Role:
    kind: str
    flags: frozenset[str] = frozenset()
    options: dict[str, str] = field(default_factory=dict)
    # Of the options that are computed. Any other is a name or a number.
    formulas: dict[str, ast.expr] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class _Rule:
    key: str  # in the file, such as roles[3]
    functions: re.Pattern[str]
    parameters: re.Pattern[str]
    text: str

    @property
    def is_check(self) -> bool:
        return self.key.startswith("checks")


class Rules:
    """A library's `roles`, of which the first that fits decides, and its `checks`."""

    def __init__(self, library: Library, formulas: Formulas) -> None:
        self._rules = [
            _Rule(f"{key}[{index}]", re.compile(functions), re.compile(parameters), text)
            for key, rules in (("roles", library.roles), ("checks", library.checks))
            for index, (functions, parameters, text) in enumerate(rules)
        ]
        self._library, self._formulas = library, formulas
        self.unused = {rule.key for rule in self._rules}
        # Thousands of functions may share a few rules and lists of parameters.
        self._parse, self._formula = cache(self._parse_anew), cache(self._formula_anew)
        self.guesses: list[tuple[str, str]] = []  # function and parameter
        for rule in self._rules:
            self._parse(rule.text, rule)

    def roles_in(self, function: Function, types: list[ValueType]) -> list[Role | None]:
        """None stands for a pointer that no rule classifies."""
        spellings = [unversioned(function.symbol), function.symbol]
        spellings += [name.removesuffix("_64") for name in spellings]
        spellings = list(dict.fromkeys(spellings))
        rules: dict[bool, list[tuple[_Rule, re.Match[str]]]] = {False: [], True: []}
        for rule in self._rules:
            if match := next(filter(None, map(rule.functions.fullmatch, spellings)), None):
                rules[rule.is_check].append((rule, match))
        names = tuple(parameter.name for parameter in function.parameters)

        def matching(parameter: Parameter, checks: bool) -> Iterator[tuple[_Rule, Role]]:
            typed = f"{parameter.name}: {declare(parameter.type)}"
            for rule, of_function in rules[checks]:
                subject = typed if ": " in rule.parameters.pattern else parameter.name
                if match := rule.parameters.fullmatch(subject):
                    yield rule, self._parse(self._expand(of_function, match, rule), rule)

        def by_library(parameter: Parameter, value_type: ValueType) -> Role | None:
            for rule, given in matching(parameter, checks=False):
                if _suits(given, value_type) and (role := self._linked(given, names, rule)):
                    self.unused.discard(rule.key)
                    return role
            return None

        def by_guess(parameter: Parameter, value_type: ValueType) -> Role | None:
            if not _looks_like_output(function, parameter, value_type):
                return None
            self.guesses.append((function.symbol, parameter.name))
            return Role("out") if self._library.follows_guesses else None

        def role_of(parameter: Parameter, value_type: ValueType) -> Role | None:
            role = (
                by_library(parameter, value_type)
                or _role_of_type(value_type)
                or by_guess(parameter, value_type)
            )
            for rule, given in matching(parameter, checks=True) if role else ():
                assert role
                new = _additions(given, role, value_type)
                if new and (added := self._linked(new, names, rule)):
                    self.unused.discard(rule.key)
                    options, formulas = role.options | added.options, role.formulas | added.formulas
                    role = Role(role.kind, role.flags | added.flags, options, formulas)
            return role

        return list(map(role_of, function.parameters, types))

    def _expand(self, function: re.Match[str], parameter: re.Match[str], rule: _Rule) -> str:
        try:
            text = re.sub(r"\{(\d)\}", lambda group: function[int(group[1])] or "", rule.text)
            return parameter.expand(text)
        except (re.error, IndexError) as problem:
            raise self._library.error(rule.key, str(problem)) from None

    def _parse_anew(self, text: str, rule: _Rule) -> Role:
        kind, *words = ["", *_words(text)] if rule.is_check else _words(text) or [""]
        options = dict(word.split("=", 1) for word in words if "=" in word)
        flags = frozenset(word for word in words if "=" not in word)
        keys = {key for key in options if not re.fullmatch(rf"{NOTE}\w+", key)}
        allowed = ({""}, {"dummy"}, CHECKS) if rule.is_check else (KINDS, FLAGS, OPTIONS)
        for found, known in zip(({kind}, flags, keys), allowed, strict=True):
            for word in sorted(found - known):
                expected = ", ".join(sorted(known))
                raise self._library.error(rule.key, f"{word!r} is not one of {expected}")
        return Role(kind, flags, options)

    def _linked(self, role: Role, names: tuple[str, ...], rule: _Rule) -> Role | None:
        """Picks from `a|b` the parameter that exists. A rule that links to none doesn't fit."""
        options, formulas = dict(role.options), {}
        for key, text in role.options.items():
            is_name = re.fullmatch(r"[\w|]*", text) and not (rule.is_check and key == "length")
            if key in LINKS and (is_name or key not in FORMULAS):
                choices = [c for c in text.split("|") if c in names or c.isdigit()]
                if not choices:
                    return None
                options[key] = choices[0]
            elif key in FORMULAS or key.startswith(NOTE):
                if (expanded := self._formula(text, names, rule.key)) is None:
                    return None
                options[key], formulas[key] = expanded
        return Role(role.kind, role.flags, options, formulas)

    def _formula_anew(
        self, text: str, names: tuple[str, ...], key: str
    ) -> tuple[str, ast.expr] | None:
        try:
            formula = self._formulas.expand(text, names)
        except BadFormula as problem:
            raise self._library.error(key, str(problem)) from None
        return None if formula is None else (ast.unparse(formula), formula)


def _words(text: str) -> list[str]:
    """Splits at the spaces outside brackets."""
    words: list[str] = []
    for part in text.split():
        if words and sum(map(words[-1].count, "([")) > sum(map(words[-1].count, ")]")):
            words[-1] += f" {part}"
        else:
            words.append(part)
    return words


def _additions(check: Role, role: Role, value_type: ValueType) -> Role | None:
    """What of a check is new to the role, and suits it."""
    taken = {*role.options, *(LENGTHS if LENGTHS & role.options.keys() else ())}

    def suits(key: str) -> bool:
        if key.startswith(NOTE):
            return (value_type.pointee or value_type).kind == "handle"
        return role.kind in (POINTER_KINDS if key == "attribute" else ARRAY_KINDS)

    options = {key: text for key, text in check.options.items() if key not in taken and suits(key)}
    flags = check.flags - role.flags
    return Role("", flags, options) if options or flags else None


def _suits(role: Role, value_type: ValueType) -> bool:
    """Keeps a broad pattern away from parameters that it can't mean."""
    if role.kind not in POINTER_KINDS:
        return role.kind == value_type.kind or (role.kind, value_type.code) == ("value", "u64")
    if value_type.pointee is None:
        return role.kind == "opaque" and value_type.kind in ("handle", "callback")
    return not (role.kind in ("out", "count", "update", "result") and value_type.const)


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
