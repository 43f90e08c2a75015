"""What a parameter carries, as python/src/call/element_words.cpp reads it."""

from cudalib_gen.annotate import Binding
from cudalib_gen.model import Record
from cudalib_gen.render.type_rows import TypeRows
from cudalib_gen.value_types import ValueType


def element_words(element: ValueType, binding: Binding, as_result: bool = False) -> list[str]:
    words = [f"code={element.code}"]
    scope = binding.api.scope
    resolved = scope.resolve(element.ctype)
    if element.is_address:
        words.append("address")
    elif element.kind == "handle":
        name = scope.qualified(element.name) if element.name in scope.tags else element.name
        words.append(f"handle={name}")
    elif element.kind == "callback":
        words.append(f"callback={TypeRows(scope).expression(element.ctype)}")
    elif isinstance(resolved, Record) and resolved.layout:
        words += [f"record={scope.qualified(resolved.name)}", f"bytes={resolved.layout.size}"]
        words.append(f"align={resolved.layout.alignment}")
        if resolved.windows_layout:
            words.append(f"windows_bytes={resolved.windows_layout.size}")
    elif element.enumeration and as_result:
        words.append(f"enum={scope.qualified(element.enumeration)}")
    return words
