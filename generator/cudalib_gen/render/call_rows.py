"""A function as the row that python/src/call/signature.cpp reads."""

import re
from collections.abc import Iterator
from dataclasses import replace

from cudalib_gen import c_syntax
from cudalib_gen.annotate import Binding, BoundFunction, BoundParameter
from cudalib_gen.call_shapes import shape_text
from cudalib_gen.config import SIZED_VOID
from cudalib_gen.field_roles import initial_bytes
from cudalib_gen.render.attribute_rows import attribute_table
from cudalib_gen.render.elements import element_words
from cudalib_gen.render.formula_words import formula_word
from cudalib_gen.render.gpu_roles import stream_offsets
from cudalib_gen.render.queries import codes_key, destroyer_of, query_words, symbol_of
from cudalib_gen.render.stubs import trace_signature
from cudalib_gen.roles import LINKS, NOTE, SCALAR_KINDS
from cudalib_gen.second_forms import SUFFIX, second_form

_FORMULA_WORDS = {"length": "need", "nbytes": "need_bytes", "type": "type_from"}
_RESULTS = ("out", "update", "result")


def function_rows(binding: Binding) -> Iterator[str]:
    for bound in binding.functions.values():
        second = second_form(bound)
        yield _row(bound, bound, binding, "", ["second_form"] if second else [])
        if second:
            yield _row(second, bound, binding, SUFFIX, [])


def _row(
    bound: BoundFunction, first_form: BoundFunction, binding: Binding, suffix: str, more: list[str]
) -> str:
    api, symbol, status = binding.api, bound.function.symbol, binding.library.status
    result = [f"returns={bound.returns}", f"failure={bound.failure}", *more]
    if bound.returns == "query":
        result.append(f"not_ready={binding.constant('status.not_ready', status.not_ready)}")
    if bound.fails_if:
        result.append(f"fails_if={bound.fails_if}")
    if whole := binding.library.part_of or (binding.library.parts and binding.library.name):
        result.append(f"stream_owner={whole}")
    if bound.instant:
        result.append("instant")
    if bound.queues != "nothing":
        result.append(f"queues={bound.queues}")
        if status.in_progress and bound.returns != "value":
            value = binding.constant("status.in_progress", status.in_progress)
            result.append(f"in_progress={value}")
    if bound.returns != "value":
        result += [f"ok={n}" for n in binding.constants("status.also_success", status.also_success)]
    returned = element_words(bound.result, binding, as_result=bound.returns == "value")
    columns = [
        symbol + suffix,
        shape_text(binding.shapes[bound.shape], binding.shapes),
        api.exported.get(symbol, symbol),
        api.per_thread.get(symbol, ""),
        bound.function.header,
        c_syntax.prototype(replace(bound.function, symbol="$")),
        trace_signature(first_form, binding),
        " ".join(["return", bound.result.kind, *returned, *result]),
        *(" ".join(_parameter(parameter, bound, binding)) for parameter in bound.parameters),
    ]
    return "\t".join(columns)


def _parameter(parameter: BoundParameter, bound: BoundFunction, binding: Binding) -> list[str]:
    role, element = parameter.role, parameter.element
    words = [parameter.name, role.kind, *element_words(element, binding, role.kind in _RESULTS)]
    words += sorted(role.flags - {"dummy"} | ({"const"} if parameter.type.const else set()))
    if parameter.default is not None:
        words.append(f"default={parameter.default}")
    words += [f"also={name}" for name in parameter.later_names]
    for key in sorted(role.options):
        words += _option(key, parameter, bound, binding)
    if element.kind == "handle":
        words += _handle(parameter, bound, binding)
    if role.kind == "out" and (start := initial_bytes(element, binding)):
        words.append(f"starts={start.hex()}")
    if role.kind in ("host", "record") and bound.queues == "work":
        words += [f"stream_at={at}" for at in stream_offsets(element, binding)]
    if any(parameter.c_name in _type_sources(other) for other in bound.parameters):
        words += _type_codes(parameter, bound, binding)
    return words


def _option(
    key: str, parameter: BoundParameter, bound: BoundFunction, binding: Binding
) -> Iterator[str]:
    value = parameter.role.options[key]
    if key in parameter.role.formulas:
        formula = formula_word(parameter.role.formulas[key], bound, binding)
        if key == "items":
            yield from _items(parameter, formula, binding)
        else:
            yield f"{key if key.startswith(NOTE) else _FORMULA_WORDS[key]}={formula}"
    elif key in LINKS and value.isdigit():
        yield f"fixed={value}"
    elif key in LINKS:
        position = [other.c_name for other in bound.parameters].index(value)
        yield f"{'item.type' if key == 'item_type' else key}={position}"
        if key == "attribute":
            yield f"attributes={attribute_table(parameter, bound, binding)}"
    elif key in ("size", "destroy"):
        yield f"{key}={symbol_of(value, binding, 'roles')}"
    elif key == "marks":
        if marks := binding.constants("roles", value.split(",")):
            yield f"marks={','.join(map(str, marks))}"
    elif key == "codes":
        if value not in binding.codes:
            raise binding.library.error("codes", f"there is no table {value}")
        yield _codes(binding.codes[value], binding)
    elif key == "element":
        if re.fullmatch(SIZED_VOID, value):
            yield f"bytes={value.removeprefix('void')}"
    elif key != "unsized":
        yield f"{key}={value}"


def _items(batch: BoundParameter, length: str, binding: Binding) -> list[str]:
    pointer = batch.element
    words = element_words(pointer.pointee, binding) if pointer.pointee else []
    words += [f"need={length}", *(["const"] if pointer.const else [])]
    return [f"item.{word}" for word in words]


def _type_sources(parameter: BoundParameter) -> list[str | None]:
    return [parameter.role.options.get(key) for key in ("type", "complex", "item_type")]


def _handle(parameter: BoundParameter, bound: BoundFunction, binding: Binding) -> list[str]:
    facts = parameter.element.handle
    if "destroy" not in parameter.role.options and (destroy := destroyer_of(parameter, binding)):
        return [f"destroy={destroy}"]
    if parameter.role.kind != "handle":
        return []
    words = ["is_stream"] if facts.is_stream else []
    if facts.stream:
        words.append(f"stream={_query(facts.stream, binding)}")
    if facts.pointer_mode and any(other.role.kind in SCALAR_KINDS for other in bound.parameters):
        words.append(f"mode={_query(facts.pointer_mode, binding)}")
        if facts.set_pointer_mode:
            words.append(f"set_mode={symbol_of(facts.set_pointer_mode, binding, 'handles')}")
    return words


def _type_codes(source: BoundParameter, bound: BoundFunction, binding: Binding) -> list[str]:
    """How the argument's value, or the answer to a query about it, names an element type."""
    facts = source.type.handle
    words = [f"type_query={_query(facts.scalar_type, binding)}"] if facts.scalar_type else []
    if facts.holds_addresses:
        words.append(f"addresses_query={_query(facts.holds_addresses, binding)}")
    return [*words, _codes(binding.codes[codes_key(source, bound, binding)], binding)]


def _codes(table: dict[str, str], binding: Binding) -> str:
    values = binding.api.scope.values
    pairs = [f"{values[name]}:{code}" for name, code in table.items() if name in values]
    pairs += [f"*:{table['default']}"] if "default" in table else []
    return f"codes={','.join(pairs)}"


def _query(call: str, binding: Binding) -> str:
    return ",".join(query_words(call, binding))
