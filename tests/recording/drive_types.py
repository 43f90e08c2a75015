"""Compares Python's ctypes types and constants with the lines that facts.py's program printed."""

import ctypes
import functools
import re

from recording.recorder import BINDINGS, FOLDER, Recorder, prove_all
from recording.values import module_of

recorder = Recorder()  # a new struct may ask its library for the version
MODULES = [(module_of(binding), binding.api.scope) for binding in BINDINGS]


@functools.cache
def python_object(name):
    """What each module that reaches the name's header has under it, which must be one thing."""
    first, *others = (
        getattr(module, name)
        for module, scope in MODULES
        if name in scope.homes or name in scope.values
    )
    assert all(other == first for other in others), "modules disagree"
    return first


def place(path):
    """The offset and size of `type.member[0].member`, found by setting out from a real instance."""
    name, *steps = re.findall(r"\w+", path)
    value, offset = python_object(name)(), 0
    size = ctypes.sizeof(value)
    for position, step in enumerate(steps, start=1):
        if step.isdigit():
            value = value[0]
            continue
        field = getattr(type(value), step)
        offset, size = offset + field.offset, field.size
        value = getattr(value, step) if position < len(steps) else None
    return offset, size


MEASURES = {
    "offset": lambda path: place(path)[0],
    "size": lambda path: place(path)[1],
    "signed": lambda name: int(python_object(name)(-1).value < 0),
    "int": python_object,
    "str": python_object,
    "float": lambda name: f"{python_object(name):.17g}",
}


def prove(line):
    kind, name, expected = line.split(" ", 2)
    got = MEASURES[kind](name)
    if kind == "int" and got >= 2**63:  # a pointer, which the compiler's cast gave a sign
        expected = str(int(expected) % 2**64)
    assert str(got) == expected, f"Python has {got}"


lines = set((FOLDER / "facts.txt").read_text().splitlines())
prove_all([(line,) for line in sorted(lines) if line.split()[0] in MEASURES], prove)
