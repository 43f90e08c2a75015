"""Joins a library's declarations with its names, roles and shapes."""

import re
from dataclasses import dataclass, field, replace

from cudalib_gen import naming
from cudalib_gen.abi import Shapes, scalar_code
from cudalib_gen.api import Api
from cudalib_gen.builtin_types import INTEGER_CODES, NUMBER_CODES
from cudalib_gen.config import SIZED_VOID, Library
from cudalib_gen.errors import Unsupported
from cudalib_gen.formulas import Formulas
from cudalib_gen.model import Enumeration, Function, Named, Record
from cudalib_gen.roles import LENGTHS, NO_NUMBERS, Role, Rules
from cudalib_gen.unused_rules import unused_rules
from cudalib_gen.value_types import ValueType, ValueTypes

_DESTROYS = re.compile(r"Destroy|Unload|Free(?!Node)")
_BORROWS = re.compile(r"Get(?!.*Create)|Pop|Find|Retain|Enumerate")
_NAMED_ELEMENTS = NUMBER_CODES | {"ptr", "str", "void", "char"}


@dataclass(frozen=True)
class BoundParameter:
    name: str  # as a Python keyword
    c_name: str
    type: ValueType
    role: Role
    default: int | None
    later_names: tuple[str, ...] = ()  # further keywords

    @property
    def takes_sequence(self) -> bool:
        only_read = self.type.const or "const" in self.role.flags
        return self.role.kind == "host" and (only_read or "sequence" in self.role.flags)

    @property
    def element(self) -> ValueType:
        """What the parameter carries: itself, or what it points to."""
        element = self.type.pointee or self.type
        if "listed" in self.role.options and element.pointee:
            element = element.pointee
        if "element" in self.role.options:
            return ValueType("value", re.sub(SIZED_VOID, "void", self.role.options["element"]))
        return element


@dataclass(frozen=True)
class BoundFunction:
    function: Function
    shape: int
    result: ValueType
    # status, query (a status that can mean "not ready"), or value.
    returns: str
    failure: str
    parameters: tuple[BoundParameter, ...]
    instant: bool
    queues: str  # a key of the library's `streams`
    fails_if: str = ""  # how a value tells of failure: negative or null


@dataclass
class Binding:
    api: Api
    shapes: Shapes
    types: ValueTypes
    codes: dict[str, dict[str, str]]
    statuses: dict[int, str]
    functions: dict[str, BoundFunction] = field(default_factory=dict)
    c_names: dict[str, str] = field(default_factory=dict)
    short_names: dict[str, str] = field(default_factory=dict)
    destroyers: dict[str, str] = field(default_factory=dict)  # handle to symbol
    unclassified: list[str] = field(default_factory=list)
    guesses: list[tuple[str, str]] = field(default_factory=list)
    unused_rules: dict[str, str] = field(default_factory=dict)  # key in the file to text

    @property
    def library(self) -> Library:
        return self.api.library

    @property
    def status_mark(self) -> str:
        """A member that only the library's status type has, by which C++ knows it."""
        status = self.library.status
        if not status.type:
            return ""
        kind = self.api.scope.resolve(Named(status.type))
        if isinstance(kind, Record):
            return kind.fields[0].name
        return "" if status.names else self.statuses.get(0, "")  # a macro is no member

    def constant(self, key: str, name: str) -> int:
        value = self.api.scope.values.get(name) if name else 0
        if not isinstance(value, int):
            raise self.library.error(key, f"the headers have no integer constant {name}")
        return value

    def constants(self, key: str, names: list[str]) -> list[int]:
        """Of a list, to which a later release may have added."""
        if self.library.serves_many_releases:
            names = [name for name in names if name in self.api.scope.values]
        return [self.constant(key, name) for name in names]


def annotate(api: Api, libraries: list[Library]) -> Binding:
    codes = {name: table for library in libraries for name, table in library.codes.items()}
    binding = Binding(
        api, Shapes(api.scope), ValueTypes(api.scope, libraries), codes, _statuses(api)
    )
    formulas = Formulas(api.library, api.scope.values)
    rules = Rules(api.library, formulas)
    originals = {twin: symbol for symbol, twin in api.per_thread.items()}
    for header in api.own_headers:
        declared, header.functions = header.functions, []
        for function in declared:
            try:
                shape = binding.shapes.index_of(function)
            except Unsupported as reason:
                header.skipped[function.symbol] = str(reason)
                continue
            header.functions.append(function)
            if original := binding.functions.get(originals.get(function.symbol, "")):
                bound = replace(original, function=function, shape=shape)
            else:
                bound = _bind(binding, function, shape, rules)
            binding.functions[function.symbol] = bound
    binding.functions = dict(sorted(binding.functions.items()))
    binding.c_names = naming.c_names(api)
    binding.short_names = naming.short_names(api)
    binding.guesses = rules.guesses
    binding.unused_rules = unused_rules(api, rules.unused, formulas.used)
    return binding


def _statuses(api: Api) -> dict[int, str]:
    status = api.library.status
    if not status.type and not status.functions:
        return {}
    if status.type and status.type not in api.scope.homes:
        raise api.library.error("status.type", f"the headers have no type {status.type}")
    if not status.failure:
        raise api.library.error("status.failure", "is missing")
    enumeration = api.scope.resolve(Named(status.type)) if status.type else None
    if isinstance(enumeration, Record):
        first = enumeration.fields[0].type if enumeration.fields else None
        if not first or scalar_code(api.scope.resolve(first)) not in ("i32", "u32"):
            raise api.library.error("status.type", "a struct must start with an int or an enum")
        enumeration = api.scope.resolve(first)
    values = enumeration.values if isinstance(enumeration, Enumeration) else ()
    for pattern in status.names:
        named = (pair for pair in api.scope.values.items() if re.fullmatch(pattern, pair[0]))
        values += tuple((name, value) for name, value in named if isinstance(value, int))
    return dict(sorted({value: name for name, value in reversed(values)}.items()))


def _bind(binding: Binding, function: Function, shape: int, rules: Rules) -> BoundFunction:
    library, types = binding.library, binding.types
    value_types = [types.of(parameter.type) for parameter in function.parameters]
    names = {str(index): parameter.name for index, parameter in enumerate(function.parameters)}
    renames = library.names.parameters.get(function.symbol, {})
    renames = {names.get(key, key): name for key, name in renames.items()}
    parameters = []
    for parameter, value_type, role in zip(
        function.parameters, value_types, rules.roles_in(function, value_types), strict=True
    ):
        if role is None:
            binding.unclassified.append(f"{function.symbol}.{parameter.name}")
        name = naming.python_identifier(renames.get(parameter.name, parameter.name))
        role = _with_ownership(role or Role("any"), function, value_types, value_type)
        later = tuple(map(naming.python_identifier, parameter.later_names))
        default = None if parameter.has_later_default else parameter.default
        bound = BoundParameter(name, parameter.name, value_type, role, default, later)
        _check(bound, function, library)
        parameters.append(bound)
        if "destroys" in role.flags and len(value_types) == 1:
            binding.destroyers.setdefault(bound.element.name, function.symbol)

    def listed(patterns: list[str]) -> bool:
        return any(re.fullmatch(p, naming.unversioned(function.symbol)) for p in patterns)

    status, result = library.status, types.of(function.result)
    plain_status = result.code == "i32" and listed(status.functions)
    if plain_status or status.type in binding.api.scope.names(function.result):
        returns = "query" if listed(status.queries) else "status"
        returns = "value" if listed(status.returned) else returns
        failure = "reason_output" if listed(status.reason_outputs) else "status"
    else:
        returns, failure = "value", "reason" if result.code == "str" else "zero"
    fails_if = ""
    if result.code in ("i32", "i64", "long") and listed(status.counts):
        returns, failure, fails_if = "value", "negated", "negative"
    elif result.code == "ptr" and listed(status.non_null):
        fails_if = "null"
    instant = listed(library.instant)
    queues = next((key for key, names in vars(library.streams).items() if listed(names)), "nothing")
    return BoundFunction(
        function, shape, result, returns, failure, tuple(parameters), instant, queues, fails_if
    )


def _with_ownership(
    role: Role, function: Function, siblings: list[ValueType], value_type: ValueType
) -> Role:
    flags = set(role.flags)
    if (value_type.pointee or value_type).kind == "handle":
        if role.kind == "out" and "owned" not in flags and _BORROWS.search(function.symbol):
            flags.add("borrowed")
        if role.kind != "out" and len(siblings) == 1 and _DESTROYS.search(function.symbol):
            flags.add("destroys")
    return replace(role, flags=frozenset(flags))


def _check(parameter: BoundParameter, function: Function, library: Library) -> None:
    """Refuses a role that the call path couldn't carry out safely."""
    role, element = parameter.role, parameter.element
    sized = {"length", "size", "listed"} & role.options.keys()
    problem = ""
    if "element" in role.options and element.code not in _NAMED_ELEMENTS:
        problem = f"has the unknown element {role.options['element']}"
    elif numbers := [key for key in sorted(NO_NUMBERS) if role.options.get(key, "").isdigit()]:
        problem = f"needs a parameter after {numbers[0]}=, not a number"
    elif len(LENGTHS & role.options.keys()) > 1:
        problem = "takes only one of length=, nbytes= and unsized="
    elif "unsized" in role.options and role.options["unsized"] not in library.unsized:
        problem = f"has the reason {role.options['unsized']}, which [unsized] lacks"
    elif "type" in role.formulas and "codes" not in role.options:
        problem = "needs codes= for a type= that is no parameter"
    elif "items" in role.options and (role.kind, element.code) != ("device", "ptr"):
        problem = "is no device array of addresses, so it can't have items="
    elif role.kind == "out" and element.code in ("void", "char") and not sized:
        problem = "is a buffer, so `out` needs length= or size="
    elif role.kind == "count" and element.code not in INTEGER_CODES:
        problem = "is no integer, so it can't be a count"
    elif role.kind in ("scalar", "update", "result") and element.code == "void":
        problem = "" if "type" in role.options else "is void*, so it needs type= or element="
    if problem:
        raise library.error("roles", f"{function.symbol}.{parameter.c_name} {problem}")
