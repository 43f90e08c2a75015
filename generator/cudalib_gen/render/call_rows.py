"""A function as the row that python/src/call/signature.cpp reads."""

import re

from cudalib_gen import c_syntax
from cudalib_gen.annotate import Binding, BoundFunction, BoundParameter
from cudalib_gen.call_shapes import shape_text
from cudalib_gen.config import SIZED_VOID
from cudalib_gen.model import Enumeration, Record
from cudalib_gen.render.gpu_roles import stream_offsets
from cudalib_gen.render.stubs import trace_signature
from cudalib_gen.render.type_rows import TypeRows
from cudalib_gen.roles import LINKS, SCALAR_KINDS
from cudalib_gen.value_types import ValueType


def function_row(bound: BoundFunction, binding: Binding) -> str:
    api, symbol, status = binding.api, bound.function.symbol, binding.library.status
    result = [f"returns={bound.returns}", f"failure={bound.failure}"]
    if bound.returns == "query":
        result.append(f"not_ready={binding.constant('status.not_ready', status.not_ready)}")
    if bound.instant:
        result.append("instant")
    if bound.queues != "nothing":
        result.append(f"queues={bound.queues}")
        if status.in_progress and bound.returns != "value":
            value = binding.constant("status.in_progress", status.in_progress)
            result.append(f"in_progress={value}")
    if bound.returns != "value":
        result += [f"ok={n}" for n in binding.constants("status.also_success", status.also_success)]
    columns = [
        symbol,
        shape_text(binding.shapes[bound.shape], binding.shapes),
        api.exported.get(symbol, symbol),
        api.per_thread.get(symbol, ""),
        bound.function.header,
        c_syntax.prototype(bound.function),
        trace_signature(bound, binding),
        " ".join(["return", bound.result.kind, *_element(bound.result, binding), *result]),
        *(" ".join(_parameter(parameter, bound, binding)) for parameter in bound.parameters),
    ]
    return "\t".join(columns)


def _element(element: ValueType, binding: Binding) -> list[str]:
    words = [f"code={element.code}"]
    scope = binding.api.scope
    resolved = scope.resolve(element.ctype)
    if element.is_address:
        words.append("address")
    elif element.kind == "handle":
        name = scope.qualified(element.name) if element.name in scope.tags else element.name
        words.append(f"handle={name}")
    elif element.kind == "callback":
        words.append(f"callback={TypeRows(scope, set()).expression(element.ctype)}")
    elif isinstance(resolved, Record) and resolved.layout:
        words += [f"record={scope.qualified(resolved.name)}", f"bytes={resolved.layout.size}"]
        words.append(f"align={resolved.layout.alignment}")
        if resolved.windows_layout:
            words.append(f"windows_bytes={resolved.windows_layout.size}")
    return words


def _parameter(parameter: BoundParameter, bound: BoundFunction, binding: Binding) -> list[str]:
    role, element = parameter.role, parameter.element
    words = [parameter.name, role.kind, *_element(element, binding)]
    words += sorted(role.flags | ({"const"} if parameter.type.const else set()))
    if parameter.default is not None:
        words.append(f"default={parameter.default}")
    words += [f"also={name}" for name in parameter.later_names]
    positions = {other.c_name: index for index, other in enumerate(bound.parameters)}
    for key, value in sorted(role.options.items()):
        if key in LINKS:
            words.append(f"fixed={value}" if value.isdigit() else f"{key}={positions[value]}")
        elif key in ("size", "destroy"):
            words.append(f"{key}={_symbol(value, binding, 'roles')}")
        elif key == "marks":
            if marks := binding.constants("roles", value.split(",")):
                words.append(f"marks={','.join(map(str, marks))}")
        elif key != "element":
            words.append(f"{key}={value}")
        elif re.fullmatch(SIZED_VOID, value):
            words.append(f"bytes={value.removeprefix('void')}")
    if element.kind == "handle":
        words += _handle(parameter, bound, binding)
    if role.kind == "host" and bound.queues == "work":
        words += [f"stream_at={at}" for at in stream_offsets(element, binding)]
    if any(parameter.c_name in _type_sources(other) for other in bound.parameters):
        words += _type_codes(parameter, bound, binding)
    return words


def _type_sources(parameter: BoundParameter) -> list[str | None]:
    return [parameter.role.options.get(key) for key in ("type", "complex")]


def _handle(parameter: BoundParameter, bound: BoundFunction, binding: Binding) -> list[str]:
    name, facts = parameter.element.name, parameter.element.handle
    if parameter.role.kind == "out" and "destroy" not in parameter.role.options:
        destroy = facts.destroy or binding.destroyers.get(name)
        owned = destroy in binding.c_names and "borrowed" not in parameter.role.flags
        return [f"destroy={binding.c_names[str(destroy)]}"] if owned else []
    if parameter.role.kind != "handle":
        return []
    words = ["is_stream"] if facts.is_stream else []
    if facts.stream:
        words.append(f"stream={_query(facts.stream, binding)}")
    if facts.pointer_mode and any(other.role.kind in SCALAR_KINDS for other in bound.parameters):
        words.append(f"mode={_query(facts.pointer_mode, binding)}")
        if facts.set_pointer_mode:
            words.append(f"set_mode={_symbol(facts.set_pointer_mode, binding, 'handles')}")
    return words


def _type_codes(source: BoundParameter, bound: BoundFunction, binding: Binding) -> list[str]:
    """How the argument's value, or the answer to a query about it, names an element type."""
    scope, facts = binding.api.scope, source.type.handle
    words = [f"type_query={_query(facts.scalar_type, binding)}"] if facts.scalar_type else []
    if facts.holds_addresses:
        words.append(f"addresses_query={_query(facts.holds_addresses, binding)}")
    is_enum = isinstance(scope.resolve(source.type.ctype), Enumeration)
    keys = scope.names(source.type.ctype) if is_enum else [facts.scalar_codes]
    table = next((binding.codes[key] for key in keys if key in binding.codes), None)
    if table is None:
        place = f"{bound.function.symbol}.{source.c_name}"
        raise binding.library.error("codes", f"no table tells what type {place} stands for")
    pairs = [f"{scope.values[name]}:{code}" for name, code in table.items() if name in scope.values]
    pairs += [f"*:{table['default']}"] if "default" in table else []
    return [*words, f"codes={','.join(pairs)}"]


def _symbol(name: str, binding: Binding, key: str) -> str:
    if name not in binding.c_names:
        raise binding.library.error(key, f"the library has no function {name}")
    return binding.c_names[name]


def _query(call: str, binding: Binding) -> str:
    name, *arguments = re.findall(r"[\w$]+", call)
    words = [
        word
        if word in ("$", "out", "scratch") or word.isdigit()
        else str(binding.constant("handles", word))
        for word in arguments
    ]
    symbol = _symbol(name, binding, "handles")
    if len(words) != len(binding.functions[symbol].parameters):
        raise binding.library.error("handles", f"{call} has the wrong number of arguments")
    return ",".join([symbol, *words])
