"""The second form of a short name: with no dummy arguments, or with an attribute's value."""

from dataclasses import replace

from cudalib_gen.annotate import BoundFunction, BoundParameter
from cudalib_gen.roles import ARRAY_KINDS, Role

SUFFIX = "/2"  # after the symbol, in a table


def second_form(bound: BoundFunction) -> BoundFunction | None:
    """Its parameters have three roles of their own.

    `zero` is left out, and null or 0 unless the attribute fills it in. `setting` and `reading` are
    an attribute's value, given or returned.
    """
    roles = {p.c_name: _dummy(p) for p in bound.parameters if "dummy" in p.role.flags}
    for buffer in (p for p in bound.parameters if "attribute" in p.role.options):
        options = buffer.role.options
        if "length" in options:
            roles |= {options[key]: Role("zero") for key in ("length", "type") if key in options}
            roles |= {options["filled"]: Role("count")} if "filled" in options else {}
            roles[buffer.c_name] = _value(buffer, bound)
    if not roles:
        return None
    parameters = tuple(replace(p, role=roles.get(p.c_name, p.role)) for p in bound.parameters)
    return replace(bound, parameters=parameters)


def _dummy(parameter: BoundParameter) -> Role:
    """The library may want room for one value, though it has no use for it."""
    is_passed = parameter.role.kind in ARRAY_KINDS or parameter.type.pointee is None
    return Role("zero" if is_passed else "count")


def _value(buffer: BoundParameter, bound: BoundFunction) -> Role:
    kept = ("attribute", "length", "type", "filled")
    options = {key: text for key, text in buffer.role.options.items() if key in kept}
    if "Get" in bound.function.symbol:
        return Role("reading", options=options)
    return Role("setting", frozenset({"kept"}), options | {"label": options["attribute"]})
