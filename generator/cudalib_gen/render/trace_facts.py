"""What the tracer must know of calls that don't pass through cudalib: src/trace/facts.hpp."""

from collections.abc import Iterator

from cudalib_gen.annotate import Binding, BoundFunction, BoundParameter
from cudalib_gen.render import NOTICE, Files
from cudalib_gen.render.gpu_roles import is_listed, per_thread_words, stream_words

_WORD = 8
_BYTES = {"i8": 1, "u8": 1, "i16": 2, "u16": 2, "i32": 4, "u32": 4}
_DRIVER_ROLES = {
    "kernels": "launches_kernel",
    "graphs": "launches_graph",
    "copies": "copies",
    "capture_begins": "begins_capture",
    "capture_ends": "ends_capture",
}


def render_trace_facts(bindings: list[Binding]) -> Files:
    rows = sorted(row for binding in bindings for row in _rows(binding))
    return {"trace_facts.inc": "".join([f"// {NOTICE}\n", *(f'"{row}\\0"\n' for row in rows)])}


def _rows(binding: Binding) -> Iterator[str]:
    trace = binding.library.trace
    yield from (f"communicates {part}" for part in trace.communicating_kernels)
    yield from (f"metric {use} {name}" for use, name in trace.metrics.items())
    for symbol, bound in binding.functions.items():
        for key, role in _DRIVER_ROLES.items():
            if binding.library.load.driver.init and is_listed(bound, binding, getattr(trace, key)):
                yield f"driver {symbol} {','.join([role, *_stream(bound, binding)])}"
        for action, patterns in trace.ranges.items():
            if is_listed(bound, binding, patterns):
                yield f"range {symbol} {action} {_range_parameters(bound)}".rstrip()


def _stream(bound: BoundFunction, binding: Binding) -> list[str]:
    """CUPTI hands over the arguments as a struct, in which the stream is one of the words."""
    offset, words = 0, []
    for parameter in bound.parameters:
        size = _BYTES.get(parameter.type.code, _WORD)
        offset += -offset % size
        words += stream_words(parameter, offset // _WORD, binding)
        offset += size
    return [*words, *per_thread_words(bound, binding)]


def _range_parameters(bound: BoundFunction) -> str:
    def kind(parameter: BoundParameter) -> str:
        if parameter.type.code == "str":
            return "text"
        if parameter.type.kind == "pointer":
            return "attributes"
        return "domain" if parameter.type.kind == "handle" else "id"

    return " ".join(map(kind, bound.parameters))
