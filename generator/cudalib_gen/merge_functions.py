"""One function of two releases: as it was, with the newer names of its parameters too."""

from collections.abc import Callable
from dataclasses import replace

from cudalib_gen.errors import Conflict
from cudalib_gen.model import Array, CType, Function, Pointer, Record, Scope
from cudalib_gen.plain_types import are_interchangeable, extent, plain_prototype


def merge_function(
    old: Function, before: Scope, new: Function, after: Scope, note: Callable[[str], None]
) -> Function:
    was, now = plain_prototype(old, before), plain_prototype(new, after)
    pairs = list(zip(old.parameters, new.parameters, strict=False))
    types = [(old.result, new.result), *((ours.type, theirs.type) for ours, theirs in pairs)]
    if len(old.parameters) != len(new.parameters) or not all(
        are_interchangeable(ours, before, theirs, after) for ours, theirs in types
    ):
        grown = "it passes a type whose size has changed"
        raise Conflict(grown if was == now else f"it was {was}, and is {now}")
    if was != now:
        note(f"stays {was}, where this release has {now}")
    taken = {name for p in old.parameters for name in (p.name, *p.later_names)}
    parameters = []
    for ours, theirs in pairs:
        if theirs.name not in taken:
            note(f"{ours.name} is also called {theirs.name}")
            ours = replace(ours, later_names=(*ours.later_names, theirs.name))
        if 0 < (size := _pointee_size(ours.type, before)) < _pointee_size(theirs.type, after):
            ours = replace(ours, first_size=ours.first_size or size)
        if ours.default is None and theirs.default is not None:
            ours = replace(ours, default=theirs.default, has_later_default=True)
        parameters.append(ours)
    return replace(old, header=new.header, parameters=tuple(parameters))


def _pointee_size(ctype: CType, scope: Scope) -> int:
    """Of a struct, and 0 for all else."""
    resolved = scope.resolve(ctype)
    target = isinstance(resolved, Pointer | Array) and scope.resolve(resolved.target)
    return extent(target, scope)[0] if isinstance(target, Record) else 0
