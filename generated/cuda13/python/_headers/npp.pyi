# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nppdefs import *
from cudalib._headers.nppcore import *
from cudalib._headers.nppi import *
from cudalib._headers.npps import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NPP_VER_MAJOR: Final[int]
NPP_VER_MINOR: Final[int]
NPP_VER_PATCH: Final[int]
NPP_VER_BUILD: Final[int]
NPP_VERSION: Final[int]
NPP_VERSION_MAJOR: Final[int]
NPP_VERSION_MINOR: Final[int]
NPP_VERSION_PATCH: Final[int]
NPP_VERSION_BUILD: Final[int]


class _Enums_npp:
    ...
