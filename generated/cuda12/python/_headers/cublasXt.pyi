# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._headers.cuComplex import *
from cudalib._headers.cublas_v2 import *
from cudalib._typing import _Opaque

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
