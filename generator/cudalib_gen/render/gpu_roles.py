"""What a function does on the GPU, as src/trace/launch.cpp reads it."""

import re

from cudalib_gen import naming
from cudalib_gen.annotate import Binding, BoundFunction, BoundParameter
from cudalib_gen.model import Record
from cudalib_gen.value_types import ValueType


def stream_offsets(element: ValueType, binding: Binding) -> list[int]:
    """Where a struct, such as a launch's configuration, names the call's stream."""
    record = binding.api.scope.resolve(element.ctype)
    if not isinstance(record, Record) or not record.layout:
        return []
    fields = zip(record.fields, record.layout.offsets, strict=True)
    return [at for field, at in fields if binding.types.of(field.type).handle.is_stream]


def is_listed(bound: BoundFunction, binding: Binding, patterns: list[str]) -> bool:
    """A pattern covers every version of a function, and its per-thread twin."""
    if not patterns:
        return False
    symbol = bound.function.symbol
    originals = (original for original, twin in binding.api.per_thread.items() if twin == symbol)
    name = naming.unversioned(next(originals, symbol))
    return any(re.fullmatch(pattern, name) for pattern in patterns)


def stream_words(parameter: BoundParameter, place: int, binding: Binding) -> list[str]:
    """No words unless the parameter gives the call's stream."""
    if parameter.type.handle.is_stream:
        return [f"stream={place}"]
    offsets = stream_offsets(parameter.element, binding)
    return [f"stream={place}", f"stream_at={offsets[0]}"] if offsets else []


def per_thread_words(bound: BoundFunction, binding: Binding) -> list[str]:
    return ["per_thread"] if bound.function.symbol in binding.api.per_thread.values() else []


def gpu_role(bound: BoundFunction, binding: Binding) -> list[str]:
    """No words if the function is like any other to the tracer."""
    trace = binding.library.trace
    if is_listed(bound, binding, trace.kernels):
        return ["launches_kernel", *_launch(bound, binding)]
    if is_listed(bound, binding, trace.graphs):
        return ["launches_graph", *_launch(bound, binding)]
    if is_listed(bound, binding, trace.releases):
        return ["releases_context"]
    if bound.queues == "reset":
        names_context = bound.parameters and bound.parameters[0].type.kind == "handle"
        return ["destroys_context", "subject=0"] if names_context else ["resets_context"]
    return ["synchronizes"] if bound.queues == "wait" else []


def _launch(bound: BoundFunction, binding: Binding) -> list[str]:
    """What is launched is the first parameter that doesn't give the stream."""
    subjects, stream = [], []
    for index, parameter in enumerate(bound.parameters):
        if words := stream_words(parameter, index, binding):
            stream = words
        else:
            subjects.append(index)
    if not subjects:
        raise binding.library.error("trace", f"{bound.function.symbol} takes nothing to launch")
    runtime = ["runtime"] if binding.library.trace.runtime else []
    return [f"subject={subjects[0]}", *stream, *runtime, *per_thread_words(bound, binding)]
