"""A CUDA library as a ctypes library."""

import ctypes
import os
from collections.abc import Mapping
from typing import Any

from cudalib import _core

__all__ = ["Library", "get_lib"]


class Library(ctypes.CDLL):
    """The file that cudalib's own calls go to."""

    path: str
    version: int
    """In the library's own encoding, or 0 where it has no version function."""
    found_by: str
    """The search step that found it."""

    def has(self, symbol: str) -> bool:
        try:
            self[symbol]
        except AttributeError:
            return False
        return True


def get_lib(name: str, cdll_opts: Mapping[str, Any] | None = None) -> Library:
    """Find and open a library, or raise LibraryNotFound. `cdll_opts` go to `ctypes.CDLL`.

    Each call gives a new object, so that one caller's `argtypes` never change another's.
    """
    path, version, found_by = _core.part("loader").open(name)
    library = Library(os.fsdecode(path), **(cdll_opts or {}))
    library.path, library.version, library.found_by = os.fsdecode(path), version, found_by
    return library
