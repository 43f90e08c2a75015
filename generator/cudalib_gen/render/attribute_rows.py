"""The types of a library's attributes, as python/src/call/attribute_types.cpp reads them."""

import re
from collections.abc import Iterator

from cudalib_gen.annotate import Binding, BoundFunction, BoundParameter
from cudalib_gen.builtin_types import NUMBER_CODES
from cudalib_gen.model import Named
from cudalib_gen.render.elements import element_words
from cudalib_gen.render.queries import symbol_of
from cudalib_gen.table_file import row

_TYPE = re.compile(r"(\.?\w+)(?:\[(\d*)\])?(?: as=(\w+))?(?: made=(\w+)\((\w+)\))?(?: note=(\w+))?")
_CHOICE = re.compile(r"(.+) if (\w+) == (\w+) else (.+)")
_CODES = NUMBER_CODES | {"ptr", "char", "bool"}


def attribute_table(buffer: BoundParameter, bound: BoundFunction, binding: Binding) -> str:
    """The key under `attributes` that gives this buffer its types."""
    selector = next(p for p in bound.parameters if p.c_name == buffer.role.options["attribute"])
    for name in binding.api.scope.names(selector.type.ctype):
        if name in binding.library.attributes:
            return name
    place = f"{bound.function.symbol}.{selector.c_name}"
    raise binding.library.error("attributes", f"no table tells what types {place} stands for")


def attribute_rows(binding: Binding) -> Iterator[str]:
    values = binding.api.scope.values
    for enumeration, table in binding.library.attributes.items():
        columns = (
            " ".join([str(values[name]), name, *words])
            for name, text in table.items()
            if name in values
            for words in _choices(text, binding, f"attributes.{enumeration}.{name}")
        )
        yield row(f"attributes:{enumeration}", "", *columns)


def _choices(text: str, binding: Binding, key: str) -> list[list[str]]:
    if not (match := _CHOICE.fullmatch(text)):
        return [_type(text, binding, key)]
    chosen, fact, constant, other = match.groups()
    condition = [f"if={fact}", f"is={binding.constant(key, constant)}"]
    return [_type(chosen, binding, key) + condition, _type(other, binding, key)]


def _type(text: str, binding: Binding, key: str) -> list[str]:
    if not (match := _TYPE.fullmatch(text)):
        raise binding.library.error(key, f"expected a type, such as i64[], got {text!r}")
    name, length, passed_as, maker, argument, note = match.groups()
    if name.startswith("."):
        words = [f"member={name[1:]}"]
    elif name == "device":
        words = ["code=ptr", "device"]
    elif name in _CODES:
        words = [f"code={name}"]
    elif name in binding.api.scope.homes:
        words = element_words(binding.types.of(Named(name)), binding, as_result=True)
    else:
        raise binding.library.error(key, f"the headers have no type {name}")
    if length is not None:
        words.append(f"list={length or 0}")
    if passed_as:
        words.append(f"as={binding.constant(key, passed_as)}")
    if maker:
        words += [
            f"maker={symbol_of(maker, binding, key)}",
            f"made={binding.constant(key, argument)}",
        ]
    if note:
        words.append(f"note={note}")
    return words
