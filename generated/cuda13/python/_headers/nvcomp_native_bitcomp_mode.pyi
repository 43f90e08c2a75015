# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

BITCOMP_LOSSLESS: Final[int]
BITCOMP_LOSSY_FP_TO_SIGNED: Final[int]
BITCOMP_LOSSY_FP_TO_UNSIGNED: Final[int]

bitcompMode_t: TypeAlias = ctypes.c_int32

class _Enums_nvcomp_native_bitcomp_mode:
    class bitcompMode_t(_enum.IntEnum):
        BITCOMP_LOSSLESS = 0
        BITCOMP_LOSSY_FP_TO_SIGNED = 1
        BITCOMP_LOSSY_FP_TO_UNSIGNED = 2
