"""What Python checks of each parameter, and does with it, in plain words."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from markupsafe import Markup

from cudalib_gen.render.signatures import DTYPE_NAMES
from cudalib_gen.roles import ARRAY_KINDS, NOTE
from manual_site.call_tables import CallTable, Function, Parameter
from manual_site.formula_reader import UNKNOWN, FormulaReader, number_in

_MEMORY = {"device": "Device", "host": "Host", "any": "Device or host"}
_PLAIN_ROLES = {
    "string": "Text.",
    "callback": "A callable.",
    "arguments": "A list of the kernel's arguments.",
    "opaque": "An address, not checked.",
    "count": "Left out: cudalib asks the function for it.",
}
_FLAGS = {
    "destroys": "Destroyed by the call.",
    "borrowed": "Borrowed, so not yours to destroy.",
    "sets_stream": "Later calls work on this stream.",
    "once": "Released once it has run.",
    "on_host": "Its device arrays are in host memory.",
    "releases": "What was kept alive for it is released.",
}


@cache
def _code(text: str) -> Markup:
    return Markup("<code>{}</code>").format(text)


def _sentence(template: str, *values: str) -> Markup:
    """The values are escaped, unless they are Markup."""
    return Markup(template).format(*values)


@cache
def _reasons_for_no_length(table: CallTable) -> dict[str, str]:
    """By SYMBOL.PARAMETER. Only the report has them."""
    report = (table.folder / f"reports/{table.library.name}.txt").read_text(encoding="utf-8")
    groups = re.findall(r"^  \d+: (.*)\n((?:    \w+\.\w+\n)+)", report, re.MULTILINE)
    return {place: reason for reason, places in groups for place in places.split()}


@cache
def _handles_on_host(table: CallTable) -> set[str]:
    parameters = (p for function in table.functions.values() for p in function.parameters)
    return {p.options["handle"] for p in parameters if "on_host" in p.options}


@cache
def _noting_functions(table: CallTable) -> dict[tuple[str, str], list[str]]:
    """By the type of handle and the option, such as `note.rows`. Shortest name first."""
    found = defaultdict(list)
    for symbol in sorted(table.functions, key=lambda symbol: (len(symbol), symbol)):
        for parameter in table.functions[symbol].parameters:
            for key in (key for key in parameter.options if key.startswith(NOTE)):
                found[parameter.options["handle"], key].append(symbol)
    return found


@cache
def _notes_for_lengths(table: CallTable) -> set[str]:
    """The options that a length depends on. Other notes are codes of types, and tell nothing."""
    parameters = {p for function in table.functions.values() for p in function.parameters}
    keys = ["need", "need_bytes", "item.need"]
    for key in keys:
        formulas = " ".join(p.options[key] for p in parameters if key in p.options)
        keys += {NOTE + fact for fact in re.findall(r"note:\d+:(\w+)", formulas)} - {*keys}
    return {key for key in keys if key.startswith(NOTE)}


def _cases(formula: ast.expr) -> Iterator[tuple[ast.expr, ast.expr | None]]:
    """Each value with its condition. The last has none."""
    while isinstance(formula, ast.IfExp):
        yield formula.body, formula.test
        formula = formula.orelse
    yield formula, None


def _amount(value: ast.expr, unit: str) -> Markup:
    if (number := number_in(value)) is not None:
        return _sentence("{} {}", str(number), unit.replace("s", "", number == 1))
    return _sentence("{} {}", _code(ast.unparse(value)), unit)


def _least(formula: ast.expr, unit: str) -> Markup:
    clauses = []
    for value, condition in _cases(formula):
        if ast.unparse(value) == UNKNOWN:
            clause = Markup("length not checked")
        elif number_in(value) == 0:
            clause = Markup("any length")
        else:
            clause = "at least " + _amount(value, unit)
        clauses.append(clause + (" if " + _code(ast.unparse(condition)) if condition else ""))
    return Markup(";<br>otherwise ").join(clauses) + "."


def _capitalized(text: Markup) -> Markup:
    return text[0].upper() + text[1:]


class _Writer:
    def __init__(
        self, parameters: tuple[Parameter, ...], reasons: tuple[str, ...], table: CallTable
    ) -> None:
        self._parameters, self._table = parameters, table
        self._reasons_for_no_length = dict(zip(parameters, reasons, strict=True))
        self._formulas = FormulaReader(parameters, table)

    def _name_at(self, index: str) -> Markup:
        return _code(self._parameters[int(index)].name)

    def _element(self, parameter: Parameter, prefix: str = "") -> Markup:
        """Empty where any type passes."""
        options = parameter.options
        if f"{prefix}type" in options:
            sources = [options[key] for key in (f"{prefix}type", "complex") if key in options]
            names = Markup(" and ").join(map(self._name_at, sources))
            return _sentence("the type set by {}", names)
        if "type_from" in options:
            source = self._formulas.read(options["type_from"])
            return _sentence("the type set by {}", _code(ast.unparse(source)))
        code = options.get(f"{prefix}code", "void")
        if f"{prefix}handle" in options:
            return Markup("handles")
        if code == "record":
            return _code(options[f"{prefix}record"].rpartition("::")[2])
        plain = {"void": "", "ptr": "addresses", "str": "strings", "ulong": "unsigned long"}
        return Markup.escape(plain.get(code, DTYPE_NAMES.get(code, code)))

    def _length(self, parameter: Parameter) -> ast.expr | None:
        options = parameter.options
        if "length" in options:
            return ast.Name(self._parameters[int(options["length"])].name)
        formulas = (options[key] for key in ("fixed", "need", "need_bytes") if key in options)
        return next(map(self._formulas.read, formulas), None)

    def _unit(self, parameter: Parameter, element: Markup) -> str:
        options = parameter.options
        if "item.need" in options:
            return "arrays"
        if "need_bytes" in options:
            return "bytes"
        if element:
            return "elements"
        return f"items of {options['bytes']} bytes" if options.get("bytes") else "bytes"

    def _access(self, parameter: Parameter) -> str:
        if "written_if" in parameter.options:
            return "writable where the call overwrites it"
        prefix = "item." if "item.need" in parameter.options else ""
        return "only read" if f"{prefix}const" in parameter.options else "writable"

    def _memory(self, parameter: Parameter) -> str:
        handles = {p.options.get("handle") for p in self._parameters}
        if parameter.role == "device" and handles & _handles_on_host(self._table):
            return "Device (or, for a handle on the host, host)"
        return _MEMORY[parameter.role]

    def _array(self, parameter: Parameter) -> Iterator[Markup]:
        options, length = parameter.options, self._length(parameter)
        is_batch = "item.need" in options
        element = self._element(parameter, "item." if is_batch else "")
        memory, access = self._memory(parameter), self._access(parameter)
        if length and number_in(length) == 0:
            yield Markup("A pointer that the call never follows. Any length passes.")
            return
        if options["code"] == "record" and not length:
            yield _sentence("{} struct {}, {}.", memory, element, access)
            return
        kind = "Batch of device arrays" if is_batch else f"{memory} array"
        yield _sentence("{} of {}, {}.", kind, element or "any type", access)
        if length:
            yield _capitalized(_least(length, self._unit(parameter, element)))
        else:
            yield Markup('<span class="unchecked">Length not checked.</span>')
            yield Markup.escape(self._reasons_for_no_length[parameter])
        if is_batch:
            unit = "elements" if element else "bytes"
            yield "For each array, " + _least(self._formulas.read(options["item.need"]), unit)

    def _value(self, parameter: Parameter) -> Markup:
        """What a pointer to one value, or to a few, holds."""
        element, length = self._element(parameter), self._length(parameter)
        if length:
            return _sentence("{} of {}", _amount(length, "values"), element or "any type")
        if "handle" in parameter.options:
            return Markup("a handle")
        if "enum" in parameter.options:
            return "a " + _code(parameter.options["enum"].rpartition("::")[2])
        singular = {"addresses": "an address", "strings": "a string", "": "one value"}
        return Markup(singular.get(element, "one value of {}")).format(element)

    def _output(self, parameter: Parameter) -> Iterator[Markup]:
        options, length = parameter.options, self._length(parameter)
        if not length and not options.keys() & {"size", "listed"}:
            yield _sentence("Returned: {}.", self._value(parameter))
            return
        if options["code"] == "void" or options.get("bytes") == "":
            yield Markup("Returned as bytes.")
        elif options["code"] == "char":
            yield Markup("Returned as text.")
        else:
            yield _sentence("Returned as a list of {}.", self._element(parameter))
        if length:
            yield _sentence("It has room for {}.", _code(ast.unparse(length)))
        elif "size" in options:
            yield _sentence("Its length is asked of {}.", _code(options["size"]))
        else:
            yield _sentence("Its length is {}.", self._name_at(options["listed"]))

    def _role(self, parameter: Parameter) -> Iterator[Markup]:
        role = parameter.role
        if role in ARRAY_KINDS:
            yield from self._array(parameter)
        elif role == "out":
            yield from self._output(parameter)
        elif role == "scalar":
            yield _sentence("{}, which C takes by pointer.", _capitalized(self._value(parameter)))
            if any("set_mode" in other.options for other in self._parameters):
                yield Markup("It may be in device memory.")
        elif role == "update":
            yield _sentence("Given, and returned: {}.", self._value(parameter))
        elif role == "result":
            text = "Returned, or left in the device array <code>out=</code>: {}."
            yield _sentence(text, self._value(parameter))
        elif role in _PLAIN_ROLES:
            yield Markup.escape(_PLAIN_ROLES[role])

    def _keeper(self, parameter: Parameter) -> Markup:
        if "keeper" in parameter.options:
            return self._name_at(parameter.options["keeper"])
        handles = [
            other
            for role in ("out", "handle")
            for other in self._parameters
            if other.role == role and "handle" in other.options and other is not parameter
        ]
        return _code(handles[0].name) if handles else Markup("the process")

    def _effects(self, parameter: Parameter) -> Iterator[Markup]:
        options = parameter.options
        yield from (Markup.escape(text) for flag, text in _FLAGS.items() if flag in options)
        if "destroy" in options:
            yield _sentence("Yours to destroy, with {}.", _code(options["destroy"]))
        if "kept" in options:
            yield _sentence("Kept alive by {}.", self._keeper(parameter))
        if "in_place" in options:
            yield _sentence("It may be the same array as {}.", self._name_at(options["in_place"]))
        if "attribute" in options:
            yield _sentence("It holds the attribute {}.", self._name_at(options["attribute"]))
        if keys := [key for key in options if key in _notes_for_lengths(self._table)]:
            notes = (self._note(parameter, key) for key in keys)
            yield _sentence("For later checks, cudalib notes {}.", Markup(", ").join(notes))

    def _note(self, handle: Parameter, key: str) -> Markup:
        value = ast.unparse(self._formulas.read(handle.options[key]))
        return _code(f"{handle.name}.{key.removeprefix(NOTE)} = {value}")

    def _origin(self, handle: Parameter, fact: str) -> Markup:
        if query := self._formulas.sources[fact]:
            return _sentence("asked of {}", _code(query))
        key = handle.options["handle"], NOTE + fact.partition(".")[2]
        if not (symbols := _noting_functions(self._table).get(key)):
            return Markup("noted by an earlier call")
        more = " or a call like it" if len(symbols) > 1 else ""
        return _sentence("noted by {}{}", _code(symbols[0]), more)

    def _facts(self, parameter: Parameter) -> Iterator[Markup]:
        """Where the facts in the other parameters' formulas come from."""
        by_origin: dict[Markup, list[Markup]] = defaultdict(list)
        for fact in self._formulas.sources:
            if fact.partition(".")[0] == parameter.name:
                by_origin[self._origin(parameter, fact)].append(_code(fact))
        for origin, facts in by_origin.items():
            verb = "are" if len(facts) > 1 else "is"
            yield _sentence("{} {} {}.", Markup(", ").join(facts), verb, origin)

    def texts(self) -> dict[str, Markup]:
        sentences = {p.name: [*self._role(p), *self._effects(p)] for p in self._parameters}
        for parameter in self._parameters:
            sentences[parameter.name] += self._facts(parameter)
        return {
            name: Markup(" ").join(filter(None, each)) for name, each in sentences.items() if each
        }


@cache
def _shared_texts(
    parameters: tuple[Parameter, ...], reasons: tuple[str, ...], table: CallTable
) -> dict[str, Markup]:
    """Thousands of functions may have the same parameters."""
    return _Writer(parameters, reasons, table).texts()


def parameter_texts(function: Function, table: CallTable) -> dict[str, Markup]:
    """By name. A parameter that is only passed on has none."""
    known = _reasons_for_no_length(table)
    reasons = (known.get(f"{function.symbol}.{p.c_name}", "") for p in function.parameters)
    return _shared_texts(function.parameters, tuple(reasons), table)
