"""What a function does on the GPU, as src/trace/launch.cpp reads it."""

import re

from cudalib_gen import naming
from cudalib_gen.annotate import Binding, BoundFunction
from cudalib_gen.model import Record
from cudalib_gen.value_types import ValueType


def stream_offsets(element: ValueType, binding: Binding) -> list[int]:
    """Where a struct, such as a launch's configuration, names the call's stream."""
    record = binding.api.scope.resolve(element.ctype)
    if not isinstance(record, Record) or not record.layout:
        return []
    fields = zip(record.fields, record.layout.offsets, strict=True)
    return [at for field, at in fields if binding.types.of(field.type).handle.is_stream]


def gpu_role(bound: BoundFunction, binding: Binding) -> list[str]:
    """No words if the function doesn't matter to the timing of kernels."""
    trace, symbol = binding.library.trace, bound.function.symbol
    originals = (original for original, twin in binding.api.per_thread.items() if twin == symbol)
    name = naming.unversioned(next(originals, symbol))

    def listed(patterns: list[str]) -> bool:
        return any(re.fullmatch(pattern, name) for pattern in patterns)

    if listed(trace.kernels):
        return ["launches_kernel", *_launch(bound, binding)]
    if listed(trace.graphs):
        return ["launches_graph", *_launch(bound, binding)]
    if listed(trace.releases):
        return ["releases_context"]
    if bound.queues == "reset":
        names_context = bound.parameters and bound.parameters[0].type.kind == "handle"
        return ["destroys_context", "subject=0"] if names_context else ["resets_context"]
    return ["synchronizes"] if bound.queues == "wait" else []


def _launch(bound: BoundFunction, binding: Binding) -> list[str]:
    """What is launched is the first parameter that doesn't give the stream."""
    subjects, stream = [], []
    for index, parameter in enumerate(bound.parameters):
        if parameter.type.handle.is_stream:
            stream = [f"stream={index}"]
        elif offsets := stream_offsets(parameter.element, binding):
            stream = [f"stream={index}", f"stream_at={offsets[0]}"]
        else:
            subjects.append(index)
    if not subjects:
        raise binding.library.error("trace", f"{bound.function.symbol} takes nothing to launch")
    words = [f"subject={subjects[0]}", *stream]
    if binding.library.trace.runtime:
        words.append("runtime")
    if bound.function.symbol in binding.api.per_thread.values():
        words.append("per_thread")
    return words
