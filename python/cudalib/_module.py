"""Makes a library's functions, constants and types as they are first asked for."""

from cudalib import _core
from cudalib._legacy import NAMES as _LEGACY_NAMES

_made: dict[tuple[str, str], object] = {}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def bind(namespace: "dict[str, Any]", module: str) -> None:
    """Give a generated module its `__getattr__` and `__dir__`."""
    legacy = _LEGACY_NAMES.get(module, frozenset())

    def __getattr__(name: str) -> object:
        value: object
        if name == "__all__":
            # Only C names: `memset` must not replace that of ctypes in a star import.
            kinds = _core.names_in(module, True)
            value = sorted({name for name, kind in kinds.items() if kind != "short"} | legacy)
            value = [name for name in value if name.isidentifier() and name[0] != "_"]
        elif name == "Error":
            value = _core.module_error(module)
        elif name in legacy:
            value = getattr(__import__(f"cudalib._legacy.{module}", fromlist=[name]), name)
        else:
            value = generated(module, name)
        return namespace.setdefault(name, value)

    def __dir__() -> list[str]:
        names = {*namespace, *legacy, "Error", *_core.names_in(module, False)}
        return sorted(filter(str.isidentifier, names))

    namespace.update(__getattr__=__getattr__, __dir__=__dir__)


def generated(module: str, name: str) -> "Any":
    """What the tables hold under this name."""
    if (module, name) not in _made:
        _made.setdefault((module, name), _make(module, name))
    return _made[module, name]


def _make(module: str, name: str) -> object:
    row = _core.describe(module, name) if name.isascii() else ""
    if not row:
        raise AttributeError(f"module 'cudalib.{module}' has no attribute {name!r}")
    _, kind, *facts = row.split("\t")
    if kind == "int":
        return int(facts[0])
    if kind == "float":
        return float(facts[0])
    if kind == "str":
        return bytes.fromhex(facts[0]).decode()
    if kind == "bytes":
        return bytes.fromhex(facts[0])
    if kind not in ("c", "short"):
        from cudalib._types import type_named

        return type_named(facts[0] if kind == "own" else name)

    _, signature, header, prototype = facts
    function = _core.function(module, name)
    function.__name__ = function.__qualname__ = name
    function.__module__ = f"cudalib.{module}"
    function.__doc__ = f"In {header}:\n\n    {prototype};"
    function._signature_text = signature
    return function
