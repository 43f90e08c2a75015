# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.library_types import *
from cudalib._headers.cuda_runtime import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDSS_SUM: Final[int]
CUDSS_MAX: Final[int]
CUDSS_MIN: Final[int]

class cudssDistributedInterface_t(ctypes.Structure):
    cudssCommRankDevice: Any
    cudssCommSizeDevice: Any
    cudssSendDevice: Any
    cudssRecvDevice: Any
    cudssBcastDevice: Any
    cudssReduceDevice: Any
    cudssAllreduceDevice: Any
    cudssScattervDevice: Any
    cudssCommSplitDevice: Any
    cudssCommFreeDevice: Any
    cudssCommRankHost: Any
    cudssCommSizeHost: Any
    cudssSendHost: Any
    cudssRecvHost: Any
    cudssBcastHost: Any
    cudssReduceHost: Any
    cudssAllreduceHost: Any
    cudssScattervHost: Any
    cudssCommSplitHost: Any
    cudssCommFreeHost: Any
    cudssDistributedGetProperty: Any

cudssOpType_t: TypeAlias = ctypes.c_int32

class _Enums_cudss_distributed_interface:
    class cudssOpType_t(_enum.IntEnum):
        CUDSS_SUM = 0
        CUDSS_MAX = 1
        CUDSS_MIN = 2
