"""Turns a table's formula back into Python's syntax. See cudalib_gen/render/formula_words.py."""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from functools import cache
from string import ascii_letters

from cudalib_gen.config import shipped
from cudalib_gen.naming import unversioned
from manual_site.call_tables import CallTable, Parameter

UNKNOWN = "unknown"
_ARITHMETIC: dict[str, tuple[ast.operator, Callable[[int, int], int]]] = {
    "add": (ast.Add(), operator.add),
    "sub": (ast.Sub(), operator.sub),
    "mul": (ast.Mult(), operator.mul),
    "div": (ast.FloorDiv(), operator.floordiv),
    "shift": (ast.LShift(), operator.lshift),
}
_OPPOSITES: dict[type[ast.cmpop], ast.cmpop] = {
    ast.Eq: ast.NotEq(),
    ast.Lt: ast.GtE(),
    ast.Gt: ast.LtE(),
    ast.In: ast.NotIn(),
}
_LETTERS = {ord(letter): letter for letter in ascii_letters}
_ZERO, _ONE = ast.Constant(0), ast.Constant(1)


def number_in(node: ast.expr) -> int | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, int) else None


def _arithmetic(word: str, left: ast.expr, right: ast.expr) -> ast.expr:
    """Leaves out what a named formula's constant arguments make trivial, such as `1 * (8 // 8)`."""
    symbol, apply = _ARITHMETIC[word]
    a, b = number_in(left), number_in(right)
    if a is not None and b is not None and (word, b) != ("div", 0):
        return ast.Constant(apply(a, b))
    if (word, b) in (("add", 0), ("sub", 0), ("mul", 1), ("div", 1)):
        return left
    if (word, a) in (("add", 0), ("mul", 1)):
        return right
    if word == "mul" and 0 in (a, b):
        return _ZERO
    if (word, a) == ("sub", 0):
        return ast.UnaryOp(ast.USub(), right)
    if word in ("add", "mul") and isinstance(right, ast.BinOp) and right.op is symbol:
        return _arithmetic(word, _arithmetic(word, left, right.left), right.right)
    return ast.BinOp(left, symbol, right)


def _call(name: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(name), list(arguments), [])


def _absolute(value: ast.expr) -> ast.expr:
    number = number_in(value)
    return _call("abs", value) if number is None else ast.Constant(abs(number))


def _extreme(word: str, left: ast.expr, right: ast.expr) -> ast.expr:
    if word == "max" and ast.dump(right) == ast.dump(ast.UnaryOp(ast.USub(), left)):
        return _absolute(left)
    return _call(word, left, right)


def _to_last(count: ast.expr, stride: ast.expr) -> ast.expr:
    return _arithmetic("mul", stride, _arithmetic("sub", count, _ONE))


def _choices(test: ast.expr) -> tuple[str, list[ast.expr]] | None:
    match test:
        case ast.Compare(ops=[ast.In()], comparators=[ast.Tuple(elts=values)]):
            return ast.unparse(test.left), values
        case ast.Compare(ops=[ast.Eq()]):
            return ast.unparse(test.left), test.comparators
    return None


def _one_of(subject: str, values: list[ast.expr]) -> ast.expr:
    """A rule may serve both an enumeration and a letter, and a parameter is only one of them."""
    named = [value for value in values if isinstance(value, ast.Name)]
    letters = [v for v in values if v not in named and number_in(v) is None]
    values = letters or [v for v in values if not (named and number_in(v) in _LETTERS)]
    if len(values) == 1:
        return ast.Compare(ast.Name(subject), [ast.Eq()], values)
    return ast.Compare(ast.Name(subject), [ast.In()], [ast.Tuple(values)])


def _joined(word: ast.boolop, *tests: ast.expr) -> ast.expr:
    values: list[ast.expr] = []
    for test in tests:
        if isinstance(test, ast.BoolOp) and type(test.op) is type(word):
            values += test.values
        else:
            values.append(test)
    return ast.BoolOp(word, values)


def _as_condition(node: ast.expr) -> ast.expr:
    """The table has only `if`, where the library's file had `and`, `or` and `in`."""
    if not isinstance(node, ast.IfExp):
        return node
    if number_in(node.body) == 1:
        other = _as_condition(node.orelse)
        first, second = _choices(node.test), _choices(other)
        if first and second and first[0] == second[0]:
            return _one_of(first[0], first[1] + second[1])
        return _joined(ast.Or(), node.test, other)
    if number_in(node.orelse) == 0:
        return _joined(ast.And(), node.test, _as_condition(node.body))
    return node


def _negated(node: ast.expr) -> ast.expr:
    test = _as_condition(node)
    if isinstance(test, ast.Compare) and (opposite := _OPPOSITES.get(type(test.ops[0]))):
        return ast.Compare(test.left, [opposite], test.comparators)
    return ast.UnaryOp(ast.Not(), test)


@cache
def _fact_names(table: CallTable) -> dict[str, str]:
    """By the query as the table has it. A handle may be another library's."""
    names = {}
    for library in (*shipped(), table.library):
        for handle in library.handles.values():
            for fact, call in handle.facts.items():
                function, *words = re.findall(r"[\w$]+", call)
                names[";".join([function, *(table.constant(w) or w for w in words)])] = fact
    return names


class FormulaReader:
    """Reads the formulas of one function."""

    def __init__(self, parameters: tuple[Parameter, ...], table: CallTable) -> None:
        self._parameters, self._table = parameters, table
        self._constants: dict[str, dict[int, str]] = {}  # that a name may be compared with
        self.sources: dict[str, str] = {}  # of each fact read so far: its query, if it has one

    def read(self, formula: str) -> ast.expr:
        return self._next(iter(formula.split(",")))

    def _next(self, words: Iterator[str]) -> ast.expr:
        word, *details = next(words).split(":")

        def operand() -> ast.expr:
            return self._next(words)

        if details:
            return self._look_up(word, int(details[0]), details[1:], operand)
        if word in _ARITHMETIC:
            return _arithmetic(word, operand(), operand())
        match word:
            case "min" | "max":
                return _extreme(word, operand(), operand())
            case "eq" | "lt":
                return self._compare(word, operand(), operand())
            case "if":
                test, body, other = _as_condition(operand()), operand(), operand()
                if (known := number_in(test)) is not None:
                    return body if known else other
                return ast.IfExp(test, body, other)
            case "vector":
                count, increment = operand(), operand()
                return _arithmetic("add", _to_last(count, _absolute(increment)), _ONE)
            case "matrix" | "batch":
                length, count, stride = operand(), operand(), operand()
                return _arithmetic("add", _to_last(count, stride), length)
        return ast.Name(word) if word == UNKNOWN else ast.Constant(int(word))

    def _compare(self, word: str, left: ast.expr, right: ast.expr) -> ast.expr:
        a, b = number_in(left), number_in(right)
        if a is not None and b is not None:
            return ast.Constant(int(a < b if word == "lt" else a == b))
        if word == "lt":
            if a is not None:
                return ast.Compare(right, [ast.Gt()], [left])
            return ast.Compare(left, [ast.Lt()], [right])
        if a == 0:
            return _negated(right)
        if b is not None and (name := self._constants.get(ast.unparse(left), {}).get(b)):
            right = ast.Constant(name) if len(name) == 1 else ast.Name(name)
        return ast.Compare(left, [ast.Eq()], [right])

    def _look_up(
        self, word: str, index: int, details: list[str], operand: Callable[[], ast.expr]
    ) -> ast.expr:
        parameter = self._parameters[index]
        name = parameter.name
        match word:
            case "signed" | "unsigned":
                self._constants[name] = self._values_of(parameter)
                return ast.Name(name)
            case "nonzero":
                return ast.Compare(ast.Name(name), [ast.NotEq()], [_ZERO])
            case "note":
                self.sources[f"{name}.{details[0]}"] = ""
                return ast.Name(f"{name}.{details[0]}")
            case "ask":
                return self._answer(name, int(details[1]), details[2])
            case "sum":
                return _call("sum", ast.Subscript(ast.Name(name), ast.Slice(upper=operand())))
        item = operand()
        if parameter.options["code"] == "record":
            field, ctype = self._table.field_at(parameter.options["record"], int(details[1]))
            self._constants[f"{name}.{field}"] = self._table.members_of(ctype)
            return ast.Name(f"{name}.{field}")
        return ast.Subscript(ast.Name(name), item) if parameter.role == "host" else ast.Name(name)

    def _values_of(self, parameter: Parameter) -> dict[int, str]:
        if parameter.options["code"] == "char":
            return _LETTERS
        return self._table.enumerations.get(parameter.traced_type, {})

    def _answer(self, handle: str, item: int, query: str) -> ast.expr:
        symbol, *words = query.split(";")
        if "$" not in words:  # a size query, which takes the call's own arguments
            return _call(symbol, ast.Constant(...))
        facts = _fact_names(self._table)
        fact = f"{handle}.{facts.get(query) or facts[';'.join([unversioned(symbol), *words])]}"
        self.sources[fact] = symbol
        if not (asked := self._table.functions.get(symbol)):
            return ast.Name(fact)
        answer = asked.parameters[words.index("out")]
        self._constants[fact] = self._table.members_of(answer.options.get("enum", ""))
        is_list = answer.options["code"] != "void" and answer.options.keys() & {"length", "fixed"}
        return ast.Name(f"{fact}[{item}]" if is_list or item else fact)
