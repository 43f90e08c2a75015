"""A formula as python/src/call/formula.cpp reads it: each operator before its operands."""

import ast
from functools import reduce

from cudalib_gen.annotate import Binding, BoundFunction, BoundParameter
from cudalib_gen.builtin_types import INTEGER_CODES
from cudalib_gen.formulas import BadFormula
from cudalib_gen.model import Record, placed_fields
from cudalib_gen.render.queries import answer_code, query_words
from cudalib_gen.roles import NOTE, SCALAR_KINDS

_ARITHMETIC = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.FloorDiv: "div",
    ast.LShift: "shift",
}
_COMPARISONS = {
    ast.Eq: "eq,{0},{1}",
    ast.NotEq: "eq,0,eq,{0},{1}",
    ast.Lt: "lt,{0},{1}",
    ast.Gt: "lt,{1},{0}",
    ast.LtE: "eq,0,lt,{1},{0}",
    ast.GtE: "eq,0,lt,{0},{1}",
}
_WHOLE = INTEGER_CODES | {"char", "bool", "ptr", "str"}


def formula_word(formula: ast.expr, bound: BoundFunction, binding: Binding) -> str:
    try:
        return _Writer(bound, binding).of(formula)
    except BadFormula as problem:
        place = f"{bound.function.symbol}: {ast.unparse(formula)}"
        raise binding.library.error("checks", f"{place}: {problem}") from None


class _Writer:
    def __init__(self, bound: BoundFunction, binding: Binding) -> None:
        self._binding = binding
        self._parameters = {p.c_name: (index, p) for index, p in enumerate(bound.parameters)}

    def of(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(value=int(number)):
                return str(int(number))
            case ast.Name(id=name):
                return self._name(name)
            case ast.BinOp():
                return f"{_ARITHMETIC[type(node.op)]},{self.of(node.left)},{self.of(node.right)}"
            case ast.UnaryOp():
                return (
                    f"{'eq' if isinstance(node.op, ast.Not) else 'sub'},0,{self.of(node.operand)}"
                )
            case ast.BoolOp():
                form = "if,{0},{1},0" if isinstance(node.op, ast.And) else "if,{0},1,{1}"
                return reduce(form.format, map(self.of, node.values))
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[ast.Tuple(elts=[_, *_])]):
                choices = ast.iter_child_nodes(node.comparators[0])
                tests = (
                    f"eq,{self.of(node.left)},{self.of(c)}"
                    for c in choices
                    if isinstance(c, ast.expr)
                )
                found = reduce("if,{},1,{}".format, tests)
                return found if isinstance(node.ops[0], ast.In) else f"eq,0,{found}"
            case ast.Compare(ops=[operator], comparators=[right]) if type(operator) in _COMPARISONS:
                return _COMPARISONS[type(operator)].format(self.of(node.left), self.of(right))
            case ast.IfExp():
                return ",".join(["if", *map(self.of, (node.test, node.body, node.orelse))])
            case ast.Call(func=ast.Name(id=name)):
                return self._call(name, node.args)
            case ast.Subscript(value=ast.Attribute() as fact, slice=ast.Constant(value=int(at))):
                return self._fact(fact, at)
            case ast.Subscript():
                return f"item:{self._host_array(node.value)},{self.of(node.slice)}"
            case ast.Attribute():
                is_handle = self._parameter(node.value)[1].type.kind == "handle"
                return self._fact(node, 0) if is_handle else self._field(node)
        raise BadFormula(f"{ast.unparse(node)} is no integer")

    def _parameter(self, node: ast.expr) -> tuple[int, BoundParameter]:
        if not isinstance(node, ast.Name) or node.id not in self._parameters:
            raise BadFormula(f"{ast.unparse(node)} is no parameter")
        return self._parameters[node.id]

    def _name(self, name: str) -> str:
        if name not in self._parameters:
            return name if name == "unknown" else str(self._binding.constant("checks", name))
        index, parameter = self._parameters[name]
        if parameter.role.kind in ("update", "out"):
            return f"item:{self._host_array(ast.Name(name))},0"
        if parameter.role.kind == "scalar":
            return f"nonzero:{index}"
        if parameter.type.code not in _WHOLE:
            raise BadFormula(f"{name} is no integer")
        return f"{'unsigned' if parameter.type.code in ('u64', 'ulong') else 'signed'}:{index}"

    def _call(self, name: str, arguments: list[ast.expr]) -> str:
        if name == "sizer":
            return self._sizer(ast.unparse(arguments[0]))
        if name == "sum":
            return f"sum:{self._host_array(arguments[0])},{self.of(arguments[1])}"
        words = list(map(self.of, arguments))
        if name == "abs":
            return f"max,{words[0]},sub,0,{words[0]}"
        return (
            reduce(f"{name},{{}},{{}}".format, words)
            if name in ("min", "max")
            else ",".join([name, *words])
        )

    def _host_array(self, node: ast.expr) -> str:
        index, parameter = self._parameter(node)
        if (
            parameter.role.kind not in ("host", "update", "out")
            or parameter.element.code not in _WHOLE
        ):
            raise BadFormula(f"{parameter.c_name} doesn't point to integers on the host")
        return f"{index}:{parameter.element.code}:0"

    def _field(self, node: ast.Attribute) -> str:
        index, parameter = self._parameter(node.value)
        record = self._binding.api.scope.resolve(parameter.element.ctype)
        is_readable = parameter.role.kind in ("host", "record")
        if isinstance(record, Record) and record.layout and is_readable:
            for member, offset in placed_fields(record):
                code = self._binding.types.of(member.type).code
                if member.name == node.attr and code in _WHOLE:
                    return f"item:{index}:{code}:{offset},0"
        raise BadFormula(f"{parameter.c_name} has no integer field {node.attr}")

    def _fact(self, node: ast.Attribute, at: int) -> str:
        index, parameter = self._parameter(node.value)
        if call := parameter.type.handle.facts.get(node.attr):
            query = ";".join(query_words(call, self._binding))
            return f"ask:{index}:{answer_code(call, self._binding)}:{at}:{query}"
        library = self._binding.library
        if not any(f"{NOTE}{node.attr}=" in text for *_, text in [*library.roles, *library.checks]):
            raise BadFormula(f"{parameter.c_name} has no fact {node.attr}")
        return f"note:{index}:{node.attr}"

    def _sizer(self, name: str) -> str:
        if name not in self._binding.c_names:
            return "unknown"  # these headers have none
        sizer = self._binding.functions[self._binding.c_names[name]]
        words = [sizer.function.symbol]
        for parameter in sizer.parameters:
            if parameter.role.kind in SCALAR_KINDS:
                words.append("scratch")  # the call's own may be in either memory
            elif parameter.role.kind == "out":
                words.append("out")
            elif parameter.c_name in self._parameters:
                words.append(f"${self._parameters[parameter.c_name][0]}")
            elif parameter.type.pointee:
                words.append("0")
            else:
                raise BadFormula(f"{name} needs {parameter.c_name}")
        codes = [p.element.code for p in sizer.parameters if p.role.kind == "out"]
        if len(codes) != 1:
            raise BadFormula(f"{name} must have one output")
        return f"ask:0:{codes[0]}:0:{';'.join(words)}"
