"""`inspect.signature` for generated functions."""

import inspect
from typing import Any


class _Hint(str):
    """An annotation that prints as it is written in the type stubs."""

    def __repr__(self) -> str:
        return str(self)


def signature_of(function: Any) -> inspect.Signature:
    listed, returned = function._signature_text.removeprefix("(").split(") -> ")
    parameters = []
    kind: Any = inspect.Parameter.POSITIONAL_OR_KEYWORD
    for text in filter(None, listed.split(", ")):
        if text == "*":
            kind = inspect.Parameter.KEYWORD_ONLY
            continue
        declared, _, written = text.partition(" = ")
        name, hint = declared.split(": ")
        default = {"": inspect.Parameter.empty, "None": None}.get(written, written)
        default = int(default) if isinstance(default, str) else default
        parameters.append(inspect.Parameter(name, kind, default=default, annotation=_Hint(hint)))
    return inspect.Signature(parameters, return_annotation=_Hint(returned))
