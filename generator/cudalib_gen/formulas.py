"""Reads the formulas of a library's file. docs/library-checks.md describes them."""

import ast
from collections.abc import Collection

from cudalib_gen.config import Library

# Each with its number of arguments; 0 stands for two or more.
BUILT_IN = {
    "min": 0,
    "max": 0,
    "abs": 1,
    "sum": 2,
    "vector": 2,
    "matrix": 3,
    "batch": 3,
    "sizer": 1,
}
_OPERATORS = (
    *(ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.LShift, ast.USub, ast.Not, ast.And, ast.Or),
    *(ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
)
_PARTS = (
    *(ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Tuple),
    *(ast.Attribute, ast.Subscript, ast.Load, *_OPERATORS),
)
_DEEPEST = 20


class BadFormula(Exception):
    pass


class _Absent(Exception):
    """The function lacks a name, so the rule isn't meant for it."""


def _parse(text: str) -> ast.expr:
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError):
        raise BadFormula(f"{text!r} is no formula") from None


class Formulas:
    def __init__(self, library: Library, constants: Collection[str]) -> None:
        self.constants = constants
        self.named: dict[str, tuple[list[str], ast.expr]] = {}
        self.used: set[str] = set()
        for head, text in library.formulas.items():
            try:
                self._define(head, text)
            except BadFormula as problem:
                raise library.error(f"formulas.{head}", str(problem)) from None

    def _define(self, head: str, text: str) -> None:
        call = _parse(head)
        parts = [call.func, *call.args] if isinstance(call, ast.Call) else []
        names = [part.id for part in parts if isinstance(part, ast.Name)]
        if not parts or len(names) != len(parts) or names[0] in BUILT_IN:
            raise BadFormula("expected a new name and its parameters, such as packed(n)")
        self.named[names[0]] = (names[1:], _parse(text))

    def expand(self, text: str, parameters: Collection[str]) -> ast.expr | None:
        """The formula with no named ones and no `|` left. None if it has a name that isn't here."""
        try:
            return _Expansion(self, parameters, {}, 0).of(_parse(text))
        except _Absent:
            return None


class _Expansion:
    def __init__(
        self,
        formulas: Formulas,
        parameters: Collection[str],
        given: dict[str, ast.expr],
        depth: int,
    ) -> None:
        self._formulas, self._parameters = formulas, parameters
        self._given, self._depth = given, depth

    def of(self, node: ast.AST) -> ast.expr:
        match node:
            case ast.Constant(value=int()):
                return node
            case ast.Constant(value=str(letter)) if len(letter) == 1:
                return ast.Constant(ord(letter))
            case ast.Name(id=name):
                known = name in self._parameters or name in self._formulas.constants
                if name not in self._given and not known and name != "unknown":
                    raise _Absent
                return self._given.get(name, node)
            case ast.BinOp(op=ast.BitOr()):
                try:
                    return self.of(node.left)
                except _Absent:
                    return self.of(node.right)
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self._call(name, node)
        if not isinstance(node, _PARTS):
            raise BadFormula(f"a formula can't have {ast.unparse(node) or type(node).__name__}")
        fields = {name: self._part(value) for name, value in ast.iter_fields(node)}
        return type(node)(**fields)  # type: ignore[arg-type, return-value]

    def _part(self, value: object) -> object:
        if isinstance(value, list):
            return [self._part(item) for item in value]
        return self.of(value) if isinstance(value, ast.AST) else value

    def _call(self, name: str, call: ast.Call) -> ast.expr:
        names, body = self._formulas.named.get(name, ([], None))
        if body is None and name not in BUILT_IN:
            known = ", ".join([*BUILT_IN, *self._formulas.named])
            raise BadFormula(f"{name!r} is not one of {known}")
        count = len(names) if body else BUILT_IN[name] or max(2, len(call.args))
        if len(call.args) != count:
            raise BadFormula(f"{name} takes {count} arguments, not {len(call.args)}")
        if name == "sizer":
            return call
        arguments = [self.of(argument) for argument in call.args]
        if body is None:
            return ast.Call(call.func, arguments, [])
        if self._depth > _DEEPEST:
            raise BadFormula(f"{name} is defined by itself")
        given = dict(zip(names, arguments, strict=True))
        expanded = _Expansion(self._formulas, self._parameters, given, self._depth + 1).of(body)
        self._formulas.used.add(name)
        return expanded
