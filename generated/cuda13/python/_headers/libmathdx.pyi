# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.libcommondx import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

LIBMATHDX_VER_MAJOR: Final[int]
LIBMATHDX_VER_MINOR: Final[int]
LIBMATHDX_VER_PATCH: Final[int]
LIBMATHDX_COMMIT: Final[str]


class _Enums_libmathdx:
    ...
