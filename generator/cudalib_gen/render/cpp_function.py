"""One short name in C++, written in the terms of cudalib/detail/short_names.hpp."""

import re
from dataclasses import dataclass, field, replace
from functools import reduce

from cudalib_gen import c_syntax
from cudalib_gen.annotate import Binding, BoundFunction, BoundParameter
from cudalib_gen.field_roles import initial_bytes
from cudalib_gen.model import Array, Builtin, CType, Named, Pointer, Prototype, parts
from cudalib_gen.render.queries import codes_key, destroyer_of, query_words, symbol_of
from cudalib_gen.roles import SCALAR_KINDS

# What differs between functions of one form. No C name has these characters.
NAME, CALLED, QUOTED = "$name", "$called", "$quoted"
_WORD = r"[A-Za-z_]\w*"
_LOCALS = {"L_", "Outputs", "detail", "std", "returned", "scalars_on_host"}
_ELEMENTS = {"f32": "float", "f64": "double", "char": "char", "bool": "bool", "ptr": "void*"}


@dataclass
class Vocabulary:
    """What the functions of one header need declared before them."""

    binding: Binding
    macros: set[str]
    written_as: dict[str, str]  # symbol to the macro that a program would write
    types: set[str] = field(default_factory=set)
    helpers: dict[str, str] = field(default_factory=dict)

    def spell(self, ctype: CType, name: str = "") -> str:
        return c_syntax.declare(self._without_keywords(ctype), name)

    def _without_keywords(self, ctype: CType) -> CType:
        if isinstance(ctype, Pointer | Array):
            return replace(ctype, target=self._without_keywords(ctype.target))
        if isinstance(ctype, Prototype):
            inner = tuple(map(self._without_keywords, ctype.parameters))
            return replace(ctype, result=self._without_keywords(ctype.result), parameters=inner)
        if not isinstance(ctype, Named) or ctype.name in self.binding.c_names:
            return ctype
        resolved = self.binding.api.scope.resolve(replace(ctype, const=False))
        # As a parameter's type, these would decay or lose their const.
        if isinstance(resolved, Array | Prototype) or resolved.const or resolved == Builtin("void"):
            return ctype
        if ctype.keyword and not self._is_its_own_name(ctype):
            return ctype
        self.types.add(ctype.name)
        return replace(ctype, keyword="")

    def _is_its_own_name(self, tag: Named) -> bool:
        """In C, a typedef may give a tag's name to another type."""
        scope = self.binding.api.scope
        return scope.resolve(Named(tag.name)) == scope.resolve(replace(tag, const=False))

    def called(self, symbol: str) -> str:
        name = self.written_as.get(symbol, symbol)
        return f"::{name}" if name in self.binding.short_names else name

    def helper(self, name: str, definition: str) -> str:
        name = f"{self.binding.library.name}_{name}"
        self.helpers[name] = definition.replace(NAME, name)
        return f"detail::{name}"

    def query(self, call: str) -> str:
        symbol, *words = query_words(call, self.binding)
        words = [f"AnyType({w})" if w.isdigit() else w.replace("$", "handle") for w in words]
        places = ", ".join(f"AnyType {p}" if p in words else "AnyType" for p in ("out", "scratch"))
        return f"answer_of([&]({places}) {{ return {self.called(symbol)}({', '.join(words)}); }})"


class Function:
    def __init__(self, bound: BoundFunction, vocabulary: Vocabulary) -> None:
        self._bound, self._words, self._binding = bound, vocabulary, vocabulary.binding
        self._by_name = {parameter.c_name: parameter for parameter in bound.parameters}
        self._place = f'"{self._binding.library.name}", {QUOTED}'
        self._inputs: list[tuple[str, str]] = []  # declaration and default
        self._arguments: dict[str, str] = {}
        self._outputs: list[tuple[str, str, str]] = []  # type, name and value
        self._locals: list[str] = []
        self._before: list[str] = []
        self._after: list[str] = []
        self._by_value = self._scalars_by_value()
        for parameter in bound.parameters:
            self._arguments[parameter.c_name] = self._pass(parameter)

    def text(self) -> str:
        call = self._call()  # before the rest, since it may add an output
        steps = [*self._locals, *self._host_mode(), *self._before, *call, *self._after]
        symbol, arguments = self._bound.function.symbol, ",".join(self._arguments.values())
        is_plain = len(steps) == 1 and steps[0].startswith("detail::checked(")
        if is_plain and arguments and not self._outputs and self._words.called(symbol) == symbol:
            library = self._binding.library.name
            return (
                f'CUDALIB_PASS({NAME}, {CALLED}, "{library}", ({self._signature()}), {arguments})'
            )
        if len(self._outputs) > 1:
            members = " ".join(f"{kind} {name};" for kind, name, _ in self._outputs)
            values = ", ".join(
                f"std::move({v})" if v.isidentifier() else v for *_, v in self._outputs
            )
            result = "auto"
            steps += [f"struct Outputs {{ {members} }};", f"return Outputs{{{values}}};"]
        elif self._outputs:
            ((result, _, value),) = self._outputs
            steps.append(f"return {value};")
        else:
            result = "void"
        return f"template <int... L_> {result} {NAME}({self._signature()}) {{ {' '.join(steps)} }}"

    def _signature(self) -> str:
        last_without = max((i for i, (_, d) in enumerate(self._inputs) if not d), default=-1)
        return ", ".join(
            f"{declaration} = {default}" if index > last_without else declaration
            for index, (declaration, default) in enumerate(self._inputs)
        )

    def _name(self, parameter: BoundParameter) -> str:
        name = parameter.c_name
        taken = name in c_syntax.CXX_KEYWORDS or name in _LOCALS or name in self._words.macros
        return name + "_" * (taken or name in self._binding.api.scope.homes)

    def _linked(self, parameter: BoundParameter, key: str) -> BoundParameter | None:
        return self._by_name.get(parameter.role.options.get(key, ""))

    def _type(self, ctype: CType) -> str:
        """One that can stand before a name."""
        text = self._words.spell(replace(ctype, const=False))
        return f"std::remove_cv_t<{text}>" if re.search(r"[\[(]", text) else text

    def _pointee(self, parameter: BoundParameter, overridden: bool = False) -> str:
        pointee = parameter.type.pointee
        assert pointee
        if "element" in parameter.role.options and (overridden or pointee.code == "void"):
            code = parameter.element.code
            is_integer = re.fullmatch(r"[iu]\d+", code)
            integer = f"std::{'u' * (code[0] == 'u')}int{code[1:]}_t" if is_integer else ""
            return _ELEMENTS.get(code, integer)
        return "" if pointee.code == "void" else self._type(pointee.ctype)

    def _scalars_by_value(self) -> set[str]:
        """One pointer mode holds for all of a function's scalars, so none or all are values."""

        def can_be(parameter: BoundParameter) -> bool:
            role = parameter.role
            if "length" in role.options or "kept" in role.flags or "type" in role.formulas:
                return False
            if "type" in role.options:
                return role.kind == "scalar"
            return bool(self._pointee(parameter))

        scalars = [p for p in self._bound.parameters if p.role.kind in SCALAR_KINDS]
        able = [parameter.c_name for parameter in scalars if can_be(parameter)]
        return set() if self._mode_handle() and len(able) < len(scalars) else set(able)

    def _mode_handle(self) -> BoundParameter | None:
        handles = (p for p in self._bound.parameters if p.role.kind == "handle")
        return next((p for p in handles if p.element.handle.pointer_mode), None)

    def _host_mode(self) -> list[str]:
        handle = self._mode_handle()
        options = (self._by_name[name].role.options for name in self._by_value)
        modes = [{*map(int, each.get("host_modes", "0").split(","))} for each in options]
        if not handle or not modes or {0, 1} <= (allowed := reduce(set.intersection, modes)):
            return []
        facts, setter = handle.element.handle, "[](AnyType) { return false; }"
        if facts.set_pointer_mode:
            called = self._words.called(symbol_of(facts.set_pointer_mode, self._binding, "handles"))
            setter = f"[handle](AnyType mode) {{ return code_of({called}(handle, mode)) == 0; }}"
        helper = self._words.helper(
            f"on_host_{handle.element.name}",
            f"template <class Handle> auto {NAME}(Handle handle, unsigned modes, const char* "
            f"function) {{ return HostScalars({self._words.query(facts.pointer_mode)}, modes, "
            f"{setter}, function); }}",
        )
        mask = sum(1 << mode for mode in allowed)
        return [f"const auto scalars_on_host = {helper}({self._name(handle)}, {mask}, {QUOTED});"]

    def _pass(self, parameter: BoundParameter) -> str:
        """Notes all that the parameter needs, and gives the C function's argument."""
        name, role = self._name(parameter), parameter.role
        is_ours = parameter.c_name in self._by_value or role.kind in ("out", "count")
        if "destroys" in role.flags and (role.kind == "handle" or is_ours):
            kind = self._pointee(parameter) if is_ours else self._type(parameter.type.ctype)
            self._inputs.append((f"detail::Ending<{kind}> {name}", ""))
            return f"{'&' * is_ours}{name}.raw"
        if not is_ours:
            return self._plain(parameter)
        if role.kind == "out" and {"length", "size", "listed"} & role.options.keys():
            return self._listed(parameter) if "listed" in role.options else self._list(parameter)
        if role.kind == "scalar" and "type" in role.options:
            return self._number(parameter)
        kind = self._pointee(parameter)
        if role.kind in ("scalar", "update"):
            self._inputs.append((f"{kind} {name}", ""))
        elif "late" in role.flags:
            self._locals.append(f"auto& {name} = *new {kind}{{}};")  # it may be written later
        else:
            self._locals += [f"{kind} {name}{{}};", *self._start(parameter)]
        if role.kind not in ("scalar", "count"):
            destroy = self._destroy(parameter)
            owned = f"Owned<{kind}>"
            self._outputs.append(
                (owned, name, f"{owned}({name}, {destroy})") if destroy else (kind, name, name)
            )
        return f"&{name}"

    def _plain(self, parameter: BoundParameter) -> str:
        name, ctype = self._name(parameter), parameter.type.ctype
        default = "" if parameter.default is None else "{}"
        if parameter.default:
            default = f"({self._type(ctype)}){parameter.default}"
        # The header's inline wrapper of a symbol may lack a const that the symbol has.
        is_wrapped = self._bound.function.symbol in self._binding.api.exported
        is_const = parameter.type.const
        if not isinstance(ctype, Pointer) or not (
            is_wrapped if is_const else "const" in parameter.role.flags
        ):
            self._inputs.append((self._words.spell(ctype, name), default))
            return name
        read_only, writable = (
            replace(ctype, target=replace(ctype.target, const=c)) for c in (True, False)
        )
        self._inputs.append((self._words.spell(read_only, name), default))
        return f"const_cast<{self._type(writable)}>({name})"

    def _start(self, parameter: BoundParameter) -> list[str]:
        start = parameter.role.kind == "out" and initial_bytes(parameter.element, self._binding)
        return (
            [f"detail::start_with({self._name(parameter)}, {c_syntax.string(start)});"]
            if start
            else []
        )

    def _destroy(self, parameter: BoundParameter) -> str:
        if not (symbol := destroyer_of(parameter, self._binding)):
            return ""
        by_pointer = self._binding.functions[symbol].parameters[0].role.kind != "handle"
        return f"[](auto handle) {{ {self._words.called(symbol)}({'&' * by_pointer}handle); }}"

    def _number(self, parameter: BoundParameter) -> str:
        name = self._name(parameter)
        elements = [self._element(self._linked(parameter, key)) for key in ("type", "complex")]
        self._inputs.append((f"Number {name}", ""))
        place = f'{QUOTED} "\'s {parameter.c_name}"'
        self._before.append(f"auto {name}_bytes = {name}.as({', '.join(elements)}, {place});")
        return f"{name}_bytes.data"

    def _element(self, source: BoundParameter | None) -> str:
        """The word for the type that an argument stands for."""
        if not source:
            return '""'
        key, values = codes_key(source, self._bound, self._binding), self._binding.api.scope.values
        table = self._binding.codes[key]
        codes = {values[name]: code for name, code in table.items() if name in values}
        cases = " ".join(f'case {value}: return "{code}";' for value, code in codes.items())
        lookup = self._words.helper(
            f"element_{key}",
            f"template <class Code> const char* {NAME}(Code code) {{ switch (static_cast<long long>"
            f'(code)) {{ {cases} default: return "{table.get("default", "")}"; }} }}',
        )
        if not (query := source.type.handle.scalar_type):
            return f"{lookup}({self._name(source)})"
        ask = self._words.helper(
            f"type_{source.element.name}",
            f"template <class Handle> int {NAME}(Handle handle) "
            f"{{ return {self._words.query(query)}; }}",
        )
        return f"{lookup}({ask}({self._name(source)}))"

    def _container(self, parameter: BoundParameter, item: str) -> str:
        return (
            "std::string" if parameter.element.code in ("char", "void") else f"std::vector<{item}>"
        )

    def _listed(self, parameter: BoundParameter) -> str:
        name, count = self._name(parameter), self._linked(parameter, "listed")
        assert count
        kind = self._container(parameter, self._type(parameter.element.ctype))
        self._locals.append(f"{self._pointee(parameter)} {name}{{}};")
        self._outputs.append((kind, name, f"detail::copy_of<{kind}>({name}, {self._name(count)})"))
        return f"&{name}"

    def _list(self, parameter: BoundParameter) -> str:
        name, role = self._name(parameter), parameter.role
        item = self._pointee(parameter, overridden=True)
        kind = self._container(parameter, item)
        self._locals.append(f"{kind} {name};")
        self._before += [f"{name}.resize({self._length(parameter)});", *self._start(parameter)]
        is_text = parameter.element.code == "char" and "bytes" not in role.flags
        if is_text or "ends_at_zero" in role.flags:
            self._after.append(f"detail::cut_at_zero({name});")
        elif filled := self._linked(parameter, "filled") or self._own_count(parameter):
            self._after.append(f"detail::cut_to({name}, {self._name(filled)});")
        if destroy := self._destroy(parameter):
            owned = f"std::vector<Owned<{item}>>"
            self._outputs.append((owned, name, f"detail::own_each({name}, {destroy})"))
        else:
            self._outputs.append((kind, name, name))
        data = f"{name}.data()"
        if "null_if_empty" in role.flags or self._own_count(parameter):
            data = f"{name}.empty() ? nullptr : {data}"
        return f"detail::AnyType({data})" if "element" in role.options else data

    def _own_count(self, parameter: BoundParameter) -> BoundParameter | None:
        """Where the function, given null, tells how long the list is."""
        count = self._linked(parameter, "length") if parameter.role.kind == "out" else None
        return count if count and count.role.kind == "count" else None

    def _length(self, parameter: BoundParameter) -> str:
        options, values = parameter.role.options, self._binding.api.scope.values
        if "size" not in options:

            def term(word: re.Match[str]) -> str:
                named = self._by_name.get(word[0])
                return self._name(named) if named else str(values.get(word[0], word[0]))

            return f"detail::room({re.sub(_WORD, term, options['length']).replace('//', '/')})"
        sizer = self._binding.functions[symbol_of(options["size"], self._binding, "roles")]
        size, symbol = f"{self._name(parameter)}_size", sizer.function.symbol
        given = [*self._arguments.values()][: len(sizer.parameters) - 1]
        call = f"{self._words.called(symbol)}({', '.join([*given, f'&{size}', 'L_...'])})"
        self._locals.append(f"{self._pointee(sizer.parameters[-1])} {size}{{}};")
        self._before.append(f'detail::checked({call}, "{self._binding.library.name}", "{symbol}");')
        return f"detail::room({size})"

    def _call(self) -> list[str]:
        bound, status = self._bound, self._binding.library.status
        call = f"{CALLED}({', '.join([*self._arguments.values(), 'L_...'])})"
        fine = self._binding.constants("status.also_success", status.also_success)
        if bound.returns == "status":
            numbers = f"<{', '.join(map(str, fine))}>" if fine else ""
            step = f"detail::checked{numbers}({call}, {self._place});"
        elif bound.returns == "query":
            fine.insert(0, self._binding.constant("status.not_ready", status.not_ready))
            numbers = ", ".join(map(str, fine))
            step = f"const bool returned = detail::is_ready<{numbers}>({call}, {self._place});"
            self._outputs.insert(0, ("bool", "is_ready", "returned"))
        elif bound.result.code == "void":
            step = f"{call}; detail::throw_if_missing({self._place});"
        else:
            check = {"negative": "not_negative", "null": "not_null"}.get(bound.fails_if, "found")
            is_told = bound.failure in ("reason", "status")  # as the text, or as the status
            value = call if is_told else f"detail::{check}({call}, {self._place})"
            step = f"auto returned = {value};"
            self._outputs.insert(0, (self._type(bound.result.ctype), "result", "returned"))
        counts = {self._name(c): None for c in map(self._own_count, bound.parameters) if c}
        if not counts:
            return [step]
        # The first call, with the lists empty, asks for their length.
        self._before.insert(0, step if bound.returns == "status" else f"{call};")
        return [f"if ({' || '.join(counts)}) {step}" if bound.returns == "status" else step]


def can_be_written(bound: BoundFunction) -> bool:
    """C++ has no name for a struct that is declared in a prototype, and few formulas are C++."""
    types = [bound.function.result, *(parameter.type for parameter in bound.function.parameters)]
    named = Builtin | Named | Pointer | Array | Prototype
    lengths = (p.role.options.get("length", "") for p in bound.parameters if p.role.kind == "out")
    return all(isinstance(part, named) for ctype in types for part in parts(ctype)) and all(
        re.fullmatch(r"[\w ()+*/-]*", text) and not re.search(r"\w\(|\bif\b", text)
        for text in lengths
    )
