# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTIFF_VER_MAJOR: Final[int]
NVTIFF_VER_MINOR: Final[int]
NVTIFF_VER_PATCH: Final[int]
NVTIFF_VER_BUILD: Final[int]


class _Enums_nvtiff_version:
    ...
