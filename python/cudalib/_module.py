"""Makes a library's functions, constants and types as they are first asked for."""

from cudalib import _core
from cudalib._core import SHIPPED
from cudalib._legacy import NAMES as _LEGACY_NAMES

_made: dict[tuple[int, str, str], object] = {}
_parts: dict[tuple[int, str], list[str]] = {}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class _StructConstant:
    """Each use gets a struct of its own, so that changing one leaves the constant as it is."""

    def __init__(self, kind: str, fields: str, folder: int) -> None:
        import json

        from cudalib._types import type_named

        self._kind, self._fields = type_named(kind, folder), json.loads(fields)

    def copy(self) -> object:
        return self._kind(*self._fields)


def fill(namespace: "dict[str, Any]", module: str, folder: int = SHIPPED, parts: str = "") -> None:
    """Give a generated module its `__getattr__` and `__dir__`."""
    _parts[folder, module] = tables = [f"{module}:{part}" for part in parts.split()]
    legacy = _LEGACY_NAMES.get(module, frozenset())

    def names(fix_major: bool) -> dict[str, str]:
        kinds = _core.names_in(folder, module, fix_major)
        for part in tables:
            kinds = _core.names_in(folder, part, False) | kinds
        # Reading a variable opens its library, which help() and a star import must not.
        unlisted = ("skipped", "variable")
        return {name: k for name, k in kinds.items() if name.isidentifier() and k not in unlisted}

    def __getattr__(name: str) -> object:
        value: object
        if name == "__all__":
            # Only C names: `memset` must not replace that of ctypes in a star import.
            kinds = names(fix_major=True)
            value = sorted({name for name, kind in kinds.items() if kind != "short"} | legacy)
            value = [name for name in value if name[0] != "_"]
        elif name == "Error":
            value = _core.module_error(module)
        elif name in legacy:
            value = getattr(__import__(f"cudalib._legacy.{module}", fromlist=[name]), name)
        else:
            value = generated(module, name, folder)
            if type(value) is _StructConstant:
                return value.copy()
        return namespace.setdefault(name, value)

    def __dir__() -> list[str]:
        return sorted({*namespace, *legacy, "Error", "enums", *names(fix_major=False)})

    namespace.update(__getattr__=__getattr__, __dir__=__dir__)


def modules() -> list[tuple[int, str]]:
    """The folder and the name of each generated module that has been made."""
    return list(_parts)


def generated(module: str, name: str, folder: int = SHIPPED) -> "Any":
    """What the tables hold under this name."""
    key = folder, module, name
    if key not in _made:
        _made.setdefault(key, _make(*key))
    return _made[key]


def _make(folder: int, module: str, name: str) -> object:
    # Every import asks for `__path__`, and a miss reads the tables of all the module's headers.
    is_pythons = name.startswith("__") and name.endswith("__") and name.islower()
    is_name = name.isascii() and name.isidentifier() and not is_pythons
    home, table = folder, module
    columns: list[str] = []
    for table in [module, *_parts.get((folder, module), ())] if is_name else ():
        home, columns = _core.describe(folder, table, name)
        if columns or name == "enums":
            break
    absent = f"module 'cudalib.{module}' has no attribute {name!r}"
    if not columns and name == "enums":
        from cudalib._enums import Enums

        return Enums(module, folder)
    if not columns:
        raise AttributeError(absent)
    kind, *facts = columns
    if kind == "skipped":
        raise AttributeError(f"{absent}: libffi can't pass a struct that it takes or returns")
    if kind == "int":
        return int(facts[0])
    if kind == "float":
        return float(facts[0])
    if kind == "str":
        return bytes.fromhex(facts[0]).decode()
    if kind == "bytes":
        return bytes.fromhex(facts[0])
    if kind == "variable":
        return _core.variable(facts[0], name)
    if kind == "record":
        return _StructConstant(facts[0], facts[1], home)
    if kind not in ("c", "short"):
        from cudalib._types import type_named

        return type_named(facts[0] if kind == "own" else name, home)

    if home != SHIPPED:
        _share_libffi()
    signature, header, prototype, need, second_form, symbol = facts
    prototype = prototype.replace("$", symbol)
    function = _core.function(folder, table, name)
    function.__name__ = function.__qualname__ = name
    function.__module__ = f"cudalib.{module}"
    function.__doc__ = f"In {header}:\n\n    {prototype};" + (need and f"\n\nIt {need}.")
    if second_form:
        function.__doc__ += f"\n\nIts second form is:\n\n    {name}{second_form}"
    function._signature_text = signature
    function._place, function._is_c_name = (folder, table, name), kind == "c"
    return function


def _share_libffi() -> None:
    """ctypes links to libffi or holds it. Where it hides its copy, the system's serves."""
    import _ctypes

    own = [_ctypes.__file__] if hasattr(_ctypes, "__file__") else []
    _core.look_for_libffi_in([*own, "libffi.so.8", "libffi.so.7", "libffi-8.dll", "libffi-7.dll"])
