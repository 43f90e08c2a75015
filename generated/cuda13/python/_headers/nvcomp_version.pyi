# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVCOMP_VER_MAJOR: Final[int]
NVCOMP_VER_MINOR: Final[int]
NVCOMP_VER_PATCH: Final[int]
NVCOMP_VER_BUILD: Final[int]
NVCOMP_VER: Final[int]


class _Enums_nvcomp_version:
    ...
