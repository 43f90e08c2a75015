# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CU_OUT_KEY_VALUE_PAIR: Final[int]
CU_OUT_CSV: Final[int]

CUoutput_mode_enum: TypeAlias = ctypes.c_int32
CUoutput_mode: TypeAlias = ctypes.c_int32

class _Enums_cudaProfiler:
    class CUoutput_mode(_enum.IntEnum):
        CU_OUT_KEY_VALUE_PAIR = 0
        CU_OUT_CSV = 1
