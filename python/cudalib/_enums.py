"""Enumerations as classes: `module.enums.CNAME`, each made once.

The row `NAME.enum` has the columns enum, BASE, CLASS, and for each member "NAME=VALUE".
"""

import enum
import threading
from typing import Any

from cudalib import _core
from cudalib._core import SHIPPED

_lock = threading.RLock()
_classes: dict[tuple[str, ...], Any] = {}


class _PrintsAsInt:
    __repr__ = __str__ = int.__repr__

    def __format__(self: Any, spec: str) -> str:
        return format(int(self), spec)

    def __reduce_ex__(self: Any, protocol: object) -> Any:
        return _member, (type(self).__qualname__, int(self))


def _member(name: str, value: int) -> Any:
    """For pickle. The number serves where this process lacks the enumeration."""
    classes = (class_named(name, folder) for folder in range(_core.folder_count()))
    return next((_Members(found)[value] for found in classes if found), value)


class _Members(dict[int, Any]):
    def __init__(self, members: Any) -> None:
        super().__init__((member.value, member) for member in members.__members__.values())
        self._class = members

    def __missing__(self, value: int) -> Any:
        return self._class(value) if issubclass(self._class, enum.Flag) and value > 0 else value


def class_named(name: str, folder: int) -> Any:
    """None if it names no enumeration."""
    while not (row := _core.describe_type(folder, f"{name}.enum")):
        kind, *facts = _core.describe_type(folder, name) or [""]
        if kind not in ("type", "own") or facts[0] == name:
            return None
        name = facts[0]
    # One that is exactly as the shipped one is that one.
    key = (name, *row) if folder == SHIPPED or "::" not in name else (str(folder), name, *row)
    with _lock:
        if key not in _classes:
            _, base, title, *members = row
            pairs = [(member, int(value)) for member, value in (m.split("=") for m in members)]
            _classes[key] = made = getattr(enum, base)(title, pairs, module=__name__, qualname=name)
            for method in ("__repr__", "__str__", "__format__", "__reduce_ex__"):
                setattr(made, method, vars(_PrintsAsInt)[method])
        return _classes[key]


def members_of(name: str, folder: int) -> dict[int, Any]:
    """For results: each value with its member."""
    return _Members(class_named(name, folder))


class Enums:
    """A module's enumerations, under their C names."""

    def __init__(self, module: str, folder: int) -> None:
        self._module, self._folder = module, folder

    def __getattr__(self, name: str) -> Any:
        if name.isascii() and name[:2] != "__" and name not in ("_module", "_folder"):
            home, columns = _core.describe(self._folder, self._module, name)
            kind, *facts = columns or [""]
            if kind in ("type", "own") and (
                found := class_named(facts[0] if kind == "own" else name, home)
            ):
                return vars(self).setdefault(name, found)
        raise AttributeError(f"cudalib.{self._module} has no enumeration {name!r}")

    def __dir__(self) -> list[str]:
        kinds = _core.names_in(self._folder, self._module, False).items()
        names = (name for name, kind in kinds if kind in ("type", "own") and name.isidentifier())
        return sorted(name for name in names if hasattr(self, name))

    def __repr__(self) -> str:
        return f"<the enumerations of cudalib.{self._module}>"
