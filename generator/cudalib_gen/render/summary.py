"""What a library's bindings hold: for `cudalib-gen diff`, and for the reader."""

import json

from cudalib_gen import c_syntax
from cudalib_gen.annotate import Binding
from cudalib_gen.call_shapes import needs_thunk
from cudalib_gen.model import Array, CType, Enumeration, Named, Pointer, Record, Scope
from cudalib_gen.render import render


def render_api(binding: Binding) -> str:
    scope = binding.api.scope
    functions = {}
    for name, symbol in binding.c_names.items():
        function = binding.functions[symbol].function
        types = ", ".join(_plain(parameter.type, scope) for parameter in function.parameters)
        alias = "" if name == symbol else f" = {symbol}"
        functions[name] = f"{_plain(function.result, scope)} ({types}){alias}"
    layouts = {}
    for header in binding.api.headers:
        for definition in header.definitions:
            record = scope.resolve(Named(definition.name)) if definition.name else None
            # Under its typedef name too, which is the one that people know.
            if isinstance(record, Record) and record.layout:
                layouts[definition.name] = _layout(record, scope)
    constants = scope.values | {name: repr(data) for name, data in scope.byte_strings.items()}
    document = {"functions": functions, "layouts": layouts, "constants": constants}
    return json.dumps(document, indent=0, sort_keys=True) + "\n"


def _plain(ctype: CType, scope: Scope) -> str:
    """The type with its typedefs resolved, so that a new name for an old type is no change."""
    resolved = scope.resolve(ctype)
    if isinstance(resolved, Pointer):
        return _plain(resolved.target, scope) + "*"
    if isinstance(resolved, Array):
        return f"{_plain(resolved.target, scope)}[{resolved.length or ''}]"
    if isinstance(resolved, Record) and not resolved.name:
        return f"{{{_layout(resolved, scope)}}}"
    if isinstance(resolved, Record | Enumeration):
        return c_syntax.declare(Named(resolved.name or "enum", const=resolved.const))
    return c_syntax.declare(resolved)


def _layout(record: Record, scope: Scope) -> str:
    assert record.layout
    members = [
        f"{_plain(member.type, scope)} {member.name} at {offset}"
        for member, offset in zip(record.fields, record.layout.offsets, strict=True)
    ]
    return "; ".join([f"size {record.layout.size}", f"align {record.layout.alignment}", *members])


def skipped(binding: Binding) -> dict[str, str]:
    """Each name that has no binding, with the reason."""
    reasons: dict[str, str] = {}
    for header in (h for h in binding.api.headers if h.name not in binding.api.borrowed):
        reasons |= {f"{header.name}: {name}": reason for name, reason in header.skipped.items()}
        for record in header.definitions:
            for member in record.fields if isinstance(record, Record) else ():
                if member.bits is not None:
                    place = f"{header.name}: {record.name}.{member.name}"
                    reasons[place] = "it is a bit-field, which only the C header has"
    return dict(sorted(reasons.items()))


def render_report(binding: Binding) -> str:
    shapes, functions = binding.shapes, binding.functions.items()
    compiled_only = [name for name, bound in functions if needs_thunk(shapes[bound.shape], shapes)]
    return render(
        "report.txt", binding=binding, skipped=skipped(binding), compiled_only=compiled_only
    )
