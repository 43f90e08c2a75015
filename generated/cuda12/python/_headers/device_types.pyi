# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.crt_host_defines import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

cudaRoundNearest: Final[int]
cudaRoundZero: Final[int]
cudaRoundPosInf: Final[int]
cudaRoundMinInf: Final[int]

cudaRoundMode: TypeAlias = ctypes.c_int32

class _Enums_device_types:
    class cudaRoundMode(_enum.IntEnum):
        cudaRoundNearest = 0
        cudaRoundZero = 1
        cudaRoundPosInf = 2
        cudaRoundMinInf = 3
