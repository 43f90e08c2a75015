# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuComplex import *
from cudalib._headers.cublas_v2 import *
from cudalib._headers.cusolver_common import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUSOLVERDN_GETRF: Final[int]
CUSOLVERDN_POTRF: Final[int]
CUSOLVER_DETERMINISTIC_RESULTS: Final[int]
CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: Final[int]

class cusolverDnContext(ctypes.Structure):
    ...

class syevjInfo(ctypes.Structure):
    ...

class gesvdjInfo(ctypes.Structure):
    ...

class cusolverDnIRSParams(ctypes.Structure):
    ...

class cusolverDnIRSInfos(ctypes.Structure):
    ...

class cusolverDnParams(ctypes.Structure):
    ...

cusolverDnHandle_t: TypeAlias = _Opaque
syevjInfo_t: TypeAlias = _Opaque
gesvdjInfo_t: TypeAlias = _Opaque
cusolverDnIRSParams_t: TypeAlias = _Opaque
cusolverDnIRSInfos_t: TypeAlias = _Opaque
cusolverDnParams_t: TypeAlias = _Opaque
cusolverDnFunction_t: TypeAlias = ctypes.c_int32
cusolverDeterministicMode_t: TypeAlias = ctypes.c_int32
cusolverDnLoggerCallback_t: TypeAlias = _FunctionPointer

class _Enums_cusolverDn:
    class cusolverDnFunction_t(_enum.IntEnum):
        CUSOLVERDN_GETRF = 0
        CUSOLVERDN_POTRF = 1
    class cusolverDeterministicMode_t(_enum.IntEnum):
        CUSOLVER_DETERMINISTIC_RESULTS = 1
        CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS = 2
