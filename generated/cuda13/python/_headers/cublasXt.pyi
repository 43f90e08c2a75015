# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._headers.cuComplex import *
from cudalib._headers.cublas_v2 import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUBLASXT_PINNING_DISABLED: Final[int]
CUBLASXT_PINNING_ENABLED: Final[int]
CUBLASXT_FLOAT: Final[int]
CUBLASXT_DOUBLE: Final[int]
CUBLASXT_COMPLEX: Final[int]
CUBLASXT_DOUBLECOMPLEX: Final[int]
CUBLASXT_GEMM: Final[int]
CUBLASXT_SYRK: Final[int]
CUBLASXT_HERK: Final[int]
CUBLASXT_SYMM: Final[int]
CUBLASXT_HEMM: Final[int]
CUBLASXT_TRSM: Final[int]
CUBLASXT_SYR2K: Final[int]
CUBLASXT_HER2K: Final[int]
CUBLASXT_SPMM: Final[int]
CUBLASXT_SYRKX: Final[int]
CUBLASXT_HERKX: Final[int]
CUBLASXT_TRMM: Final[int]
CUBLASXT_ROUTINE_MAX: Final[int]

class cublasXtContext(ctypes.Structure):
    ...

cublasXtHandle_t: TypeAlias = _Opaque
cublasXtPinnedMemMode_t: TypeAlias = ctypes.c_int32
cublasXtOpType_t: TypeAlias = ctypes.c_int32
cublasXtBlasOp_t: TypeAlias = ctypes.c_int32

class _Enums_cublasXt:
    class cublasXtPinnedMemMode_t(_enum.IntEnum):
        CUBLASXT_PINNING_DISABLED = 0
        CUBLASXT_PINNING_ENABLED = 1
    class cublasXtOpType_t(_enum.IntEnum):
        CUBLASXT_FLOAT = 0
        CUBLASXT_DOUBLE = 1
        CUBLASXT_COMPLEX = 2
        CUBLASXT_DOUBLECOMPLEX = 3
    class cublasXtBlasOp_t(_enum.IntEnum):
        CUBLASXT_GEMM = 0
        CUBLASXT_SYRK = 1
        CUBLASXT_HERK = 2
        CUBLASXT_SYMM = 3
        CUBLASXT_HEMM = 4
        CUBLASXT_TRSM = 5
        CUBLASXT_SYR2K = 6
        CUBLASXT_HER2K = 7
        CUBLASXT_SPMM = 8
        CUBLASXT_SYRKX = 9
        CUBLASXT_HERKX = 10
        CUBLASXT_TRMM = 11
        CUBLASXT_ROUTINE_MAX = 12
