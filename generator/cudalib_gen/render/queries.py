"""The calls that a library's file writes out, as python/src/call/query.cpp reads them."""

import re

from cudalib_gen.annotate import Binding, BoundFunction, BoundParameter
from cudalib_gen.model import Enumeration

_PLACES = ("$", "out", "scratch")


def symbol_of(name: str, binding: Binding, key: str) -> str:
    if name not in binding.c_names:
        raise binding.library.error(key, f"the library has no function {name}")
    return binding.c_names[name]


def destroyer_of(parameter: BoundParameter, binding: Binding) -> str:
    """The symbol that destroys an output, if that is a handle of the caller's."""
    role, element = parameter.role, parameter.element
    if role.kind != "out" or element.kind != "handle":
        return ""
    if "destroy" in role.options:
        return symbol_of(role.options["destroy"], binding, "roles")
    name = element.handle.destroy or binding.destroyers.get(element.name, "")
    return "" if "borrowed" in role.flags else binding.c_names.get(name, "")


def codes_key(source: BoundParameter, bound: BoundFunction, binding: Binding) -> str:
    """The table by which an argument, or the answer to a query about it, names an element."""
    scope, ctype = binding.api.scope, source.type.ctype
    is_enum = isinstance(scope.resolve(ctype), Enumeration)
    for key in scope.names(ctype) if is_enum else [source.type.handle.scalar_codes]:
        if key in binding.codes:
            return key
    place = f"{bound.function.symbol}.{source.c_name}"
    raise binding.library.error("codes", f"no table tells what type {place} stands for")


def query_words(
    call: str, binding: Binding, key: str = "handles", places: tuple[str, ...] = _PLACES
) -> list[str]:
    """The symbol, and then its arguments."""
    name, *arguments = re.findall(r"[\w$]+", call)
    words = [
        word if word in places or word.isdigit() else str(binding.constant(key, word))
        for word in arguments
    ]
    symbol = symbol_of(name, binding, key)
    if len(words) != len(binding.functions[symbol].parameters):
        raise binding.library.error(key, f"{call} has the wrong number of arguments")
    return [symbol, *words]


def answer_code(call: str, binding: Binding) -> str:
    symbol, *words = query_words(call, binding)
    if "out" not in words:
        raise binding.library.error("handles", f"{call} has no `out`")
    code = binding.functions[symbol].parameters[words.index("out")].element.code
    return "i64" if code == "void" else code  # the answer's room is zeroed


def message_words(binding: Binding) -> list[str]:
    """How to get the library's last message. None where these headers lack the function."""
    call = binding.library.status.message
    if call.partition("(")[0] not in binding.c_names:
        return []
    symbol, *words = query_words(call, binding, "status.message", ("text", "size", "cursor"))
    pairs = zip(words, binding.functions[symbol].parameters, strict=True)
    return [symbol, *("&size" if w == "size" and p.type.pointee else w for w, p in pairs)]
