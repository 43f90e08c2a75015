# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVJPEG2K_VER_MAJOR: Final[int]
NVJPEG2K_VER_MINOR: Final[int]
NVJPEG2K_VER_PATCH: Final[int]
NVJPEG2K_VER_BUILD: Final[int]


class _Enums_nvjpeg2k_version:
    ...
