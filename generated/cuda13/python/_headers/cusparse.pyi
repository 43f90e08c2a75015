# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuComplex import *
from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.library_types import *
from cudalib._headers.cuda_fp16 import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUSPARSE_VER_MAJOR: Final[int]
CUSPARSE_VER_MINOR: Final[int]
CUSPARSE_VER_PATCH: Final[int]
CUSPARSE_VER_BUILD: Final[int]
CUSPARSE_VERSION: Final[int]
CUSPARSE_STATUS_SUCCESS: Final[int]
CUSPARSE_STATUS_NOT_INITIALIZED: Final[int]
CUSPARSE_STATUS_ALLOC_FAILED: Final[int]
CUSPARSE_STATUS_INVALID_VALUE: Final[int]
CUSPARSE_STATUS_ARCH_MISMATCH: Final[int]
CUSPARSE_STATUS_MAPPING_ERROR: Final[int]
CUSPARSE_STATUS_EXECUTION_FAILED: Final[int]
CUSPARSE_STATUS_INTERNAL_ERROR: Final[int]
CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: Final[int]
CUSPARSE_STATUS_ZERO_PIVOT: Final[int]
CUSPARSE_STATUS_NOT_SUPPORTED: Final[int]
CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: Final[int]
CUSPARSE_POINTER_MODE_HOST: Final[int]
CUSPARSE_POINTER_MODE_DEVICE: Final[int]
CUSPARSE_ACTION_SYMBOLIC: Final[int]
CUSPARSE_ACTION_NUMERIC: Final[int]
CUSPARSE_MATRIX_TYPE_GENERAL: Final[int]
CUSPARSE_MATRIX_TYPE_SYMMETRIC: Final[int]
CUSPARSE_MATRIX_TYPE_HERMITIAN: Final[int]
CUSPARSE_MATRIX_TYPE_TRIANGULAR: Final[int]
CUSPARSE_FILL_MODE_LOWER: Final[int]
CUSPARSE_FILL_MODE_UPPER: Final[int]
CUSPARSE_DIAG_TYPE_NON_UNIT: Final[int]
CUSPARSE_DIAG_TYPE_UNIT: Final[int]
CUSPARSE_INDEX_BASE_ZERO: Final[int]
CUSPARSE_INDEX_BASE_ONE: Final[int]
CUSPARSE_OPERATION_NON_TRANSPOSE: Final[int]
CUSPARSE_OPERATION_TRANSPOSE: Final[int]
CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: Final[int]
CUSPARSE_DIRECTION_ROW: Final[int]
CUSPARSE_DIRECTION_COLUMN: Final[int]
CUSPARSE_SOLVE_POLICY_NO_LEVEL: Final[int]
CUSPARSE_SOLVE_POLICY_USE_LEVEL: Final[int]
CUSPARSE_COLOR_ALG0: Final[int]
CUSPARSE_COLOR_ALG1: Final[int]
CUSPARSE_CSR2CSC_ALG_DEFAULT: Final[int]
CUSPARSE_CSR2CSC_ALG1: Final[int]
CUSPARSE_FORMAT_CSR: Final[int]
CUSPARSE_FORMAT_CSC: Final[int]
CUSPARSE_FORMAT_COO: Final[int]
CUSPARSE_FORMAT_BLOCKED_ELL: Final[int]
CUSPARSE_FORMAT_BSR: Final[int]
CUSPARSE_FORMAT_SLICED_ELLPACK: Final[int]
CUSPARSE_ORDER_COL: Final[int]
CUSPARSE_ORDER_ROW: Final[int]
CUSPARSE_INDEX_16U: Final[int]
CUSPARSE_INDEX_32I: Final[int]
CUSPARSE_INDEX_64I: Final[int]
CUSPARSE_SPMAT_FILL_MODE: Final[int]
CUSPARSE_SPMAT_DIAG_TYPE: Final[int]
CUSPARSE_SPMAT_STORAGE: Final[int]
CUSPARSE_SPMAT_SYMMETRY_TYPE: Final[int]
CUSPARSE_STORE_FULL: Final[int]
CUSPARSE_STORE_LOWER: Final[int]
CUSPARSE_STORE_UPPER: Final[int]
CUSPARSE_GENERAL: Final[int]
CUSPARSE_SYMMETRIC: Final[int]
CUSPARSE_HERMITIAN: Final[int]
CUSPARSE_SPARSETODENSE_ALG_DEFAULT: Final[int]
CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: Final[int]
CUSPARSE_SPMV_ALG_DEFAULT: Final[int]
CUSPARSE_SPMV_CSR_ALG1: Final[int]
CUSPARSE_SPMV_CSR_ALG2: Final[int]
CUSPARSE_SPMV_COO_ALG1: Final[int]
CUSPARSE_SPMV_COO_ALG2: Final[int]
CUSPARSE_SPMV_SELL_ALG1: Final[int]
CUSPARSE_SPMV_BSR_ALG1: Final[int]
CUSPARSE_SPSV_ALG_DEFAULT: Final[int]
CUSPARSE_SPSV_ALG1: Final[int]
CUSPARSE_SPSV_ALG2: Final[int]
CUSPARSE_SPSV_UPDATE_GENERAL: Final[int]
CUSPARSE_SPSV_UPDATE_DIAGONAL: Final[int]
CUSPARSE_SPSM_ALG_DEFAULT: Final[int]
CUSPARSE_SPSM_UPDATE_GENERAL: Final[int]
CUSPARSE_SPSM_UPDATE_DIAGONAL: Final[int]
CUSPARSE_SPMM_ALG_DEFAULT: Final[int]
CUSPARSE_SPMM_COO_ALG1: Final[int]
CUSPARSE_SPMM_COO_ALG2: Final[int]
CUSPARSE_SPMM_COO_ALG3: Final[int]
CUSPARSE_SPMM_COO_ALG4: Final[int]
CUSPARSE_SPMM_CSR_ALG1: Final[int]
CUSPARSE_SPMM_CSR_ALG2: Final[int]
CUSPARSE_SPMM_CSR_ALG3: Final[int]
CUSPARSE_SPMM_BLOCKED_ELL_ALG1: Final[int]
CUSPARSE_SPMM_BSR_ALG1: Final[int]
CUSPARSE_SPGEMM_DEFAULT: Final[int]
CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC: Final[int]
CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: Final[int]
CUSPARSE_SPGEMM_ALG1: Final[int]
CUSPARSE_SPGEMM_ALG2: Final[int]
CUSPARSE_SPGEMM_ALG3: Final[int]
CUSPARSE_SPGEAM_ALG_DEFAULT: Final[int]
CUSPARSE_SPGEAM_ALG1: Final[int]
CUSPARSE_SDDMM_ALG_DEFAULT: Final[int]
CUSPARSE_SPMM_OP_ALG_DEFAULT: Final[int]

class cusparseContext(ctypes.Structure):
    ...

class cusparseMatDescr(ctypes.Structure):
    ...

class bsrsv2Info(ctypes.Structure):
    ...

class bsrsm2Info(ctypes.Structure):
    ...

class csric02Info(ctypes.Structure):
    ...

class bsric02Info(ctypes.Structure):
    ...

class csrilu02Info(ctypes.Structure):
    ...

class bsrilu02Info(ctypes.Structure):
    ...

class csru2csrInfo(ctypes.Structure):
    ...

class cusparseColorInfo(ctypes.Structure):
    ...

class pruneInfo(ctypes.Structure):
    ...

class cusparseSpVecDescr(ctypes.Structure):
    ...

class cusparseDnVecDescr(ctypes.Structure):
    ...

class cusparseSpMatDescr(ctypes.Structure):
    ...

class cusparseDnMatDescr(ctypes.Structure):
    ...

class cusparseSpSVDescr(ctypes.Structure):
    ...

class cusparseSpSMDescr(ctypes.Structure):
    ...

class cusparseSpGEMMDescr(ctypes.Structure):
    ...

class cusparseSpGEAMDescr(ctypes.Structure):
    ...

class cusparseSpMMOpPlan(ctypes.Structure):
    ...

cusparseHandle_t: TypeAlias = _Opaque
cusparseMatDescr_t: TypeAlias = _Opaque
bsrsv2Info_t: TypeAlias = _Opaque
bsrsm2Info_t: TypeAlias = _Opaque
csric02Info_t: TypeAlias = _Opaque
bsric02Info_t: TypeAlias = _Opaque
csrilu02Info_t: TypeAlias = _Opaque
bsrilu02Info_t: TypeAlias = _Opaque
csru2csrInfo_t: TypeAlias = _Opaque
cusparseColorInfo_t: TypeAlias = _Opaque
pruneInfo_t: TypeAlias = _Opaque
cusparseStatus_t: TypeAlias = ctypes.c_int32
cusparsePointerMode_t: TypeAlias = ctypes.c_int32
cusparseAction_t: TypeAlias = ctypes.c_int32
cusparseMatrixType_t: TypeAlias = ctypes.c_int32
cusparseFillMode_t: TypeAlias = ctypes.c_int32
cusparseDiagType_t: TypeAlias = ctypes.c_int32
cusparseIndexBase_t: TypeAlias = ctypes.c_int32
cusparseOperation_t: TypeAlias = ctypes.c_int32
cusparseDirection_t: TypeAlias = ctypes.c_int32
cusparseSolvePolicy_t: TypeAlias = ctypes.c_int32
cusparseColorAlg_t: TypeAlias = ctypes.c_int32
cusparseLoggerCallback_t: TypeAlias = _FunctionPointer
cusparseCsr2CscAlg_t: TypeAlias = ctypes.c_int32
cusparseFormat_t: TypeAlias = ctypes.c_int32
cusparseOrder_t: TypeAlias = ctypes.c_int32
cusparseIndexType_t: TypeAlias = ctypes.c_int32
cusparseSpVecDescr_t: TypeAlias = _Opaque
cusparseDnVecDescr_t: TypeAlias = _Opaque
cusparseSpMatDescr_t: TypeAlias = _Opaque
cusparseDnMatDescr_t: TypeAlias = _Opaque
cusparseConstSpVecDescr_t: TypeAlias = _Opaque
cusparseConstDnVecDescr_t: TypeAlias = _Opaque
cusparseConstSpMatDescr_t: TypeAlias = _Opaque
cusparseConstDnMatDescr_t: TypeAlias = _Opaque
cusparseSpMatAttribute_t: TypeAlias = ctypes.c_int32
cusparseSpMatStorage_t: TypeAlias = ctypes.c_int32
cusparseSymmetryType_t: TypeAlias = ctypes.c_int32
cusparseSparseToDenseAlg_t: TypeAlias = ctypes.c_int32
cusparseDenseToSparseAlg_t: TypeAlias = ctypes.c_int32
cusparseSpMVAlg_t: TypeAlias = ctypes.c_int32
cusparseSpSVAlg_t: TypeAlias = ctypes.c_int32
cusparseSpSVUpdate_t: TypeAlias = ctypes.c_int32
cusparseSpSVDescr_t: TypeAlias = _Opaque
cusparseSpSMAlg_t: TypeAlias = ctypes.c_int32
cusparseSpSMUpdate_t: TypeAlias = ctypes.c_int32
cusparseSpSMDescr_t: TypeAlias = _Opaque
cusparseSpMMAlg_t: TypeAlias = ctypes.c_int32
cusparseSpGEMMAlg_t: TypeAlias = ctypes.c_int32
cusparseSpGEMMDescr_t: TypeAlias = _Opaque
cusparseSpGEAMAlg_t: TypeAlias = ctypes.c_int32
cusparseSpGEAMDescr_t: TypeAlias = _Opaque
cusparseSDDMMAlg_t: TypeAlias = ctypes.c_int32
cusparseSpMMOpPlan_t: TypeAlias = _Opaque
cusparseSpMMOpAlg_t: TypeAlias = ctypes.c_int32

class _Enums_cusparse:
    class cusparseStatus_t(_enum.IntEnum):
        CUSPARSE_STATUS_SUCCESS = 0
        CUSPARSE_STATUS_NOT_INITIALIZED = 1
        CUSPARSE_STATUS_ALLOC_FAILED = 2
        CUSPARSE_STATUS_INVALID_VALUE = 3
        CUSPARSE_STATUS_ARCH_MISMATCH = 4
        CUSPARSE_STATUS_MAPPING_ERROR = 5
        CUSPARSE_STATUS_EXECUTION_FAILED = 6
        CUSPARSE_STATUS_INTERNAL_ERROR = 7
        CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED = 8
        CUSPARSE_STATUS_ZERO_PIVOT = 9
        CUSPARSE_STATUS_NOT_SUPPORTED = 10
        CUSPARSE_STATUS_INSUFFICIENT_RESOURCES = 11
    class cusparsePointerMode_t(_enum.IntEnum):
        CUSPARSE_POINTER_MODE_HOST = 0
        CUSPARSE_POINTER_MODE_DEVICE = 1
    class cusparseAction_t(_enum.IntEnum):
        CUSPARSE_ACTION_SYMBOLIC = 0
        CUSPARSE_ACTION_NUMERIC = 1
    class cusparseMatrixType_t(_enum.IntEnum):
        CUSPARSE_MATRIX_TYPE_GENERAL = 0
        CUSPARSE_MATRIX_TYPE_SYMMETRIC = 1
        CUSPARSE_MATRIX_TYPE_HERMITIAN = 2
        CUSPARSE_MATRIX_TYPE_TRIANGULAR = 3
    class cusparseFillMode_t(_enum.IntEnum):
        CUSPARSE_FILL_MODE_LOWER = 0
        CUSPARSE_FILL_MODE_UPPER = 1
    class cusparseDiagType_t(_enum.IntEnum):
        CUSPARSE_DIAG_TYPE_NON_UNIT = 0
        CUSPARSE_DIAG_TYPE_UNIT = 1
    class cusparseIndexBase_t(_enum.IntEnum):
        CUSPARSE_INDEX_BASE_ZERO = 0
        CUSPARSE_INDEX_BASE_ONE = 1
    class cusparseOperation_t(_enum.IntEnum):
        CUSPARSE_OPERATION_NON_TRANSPOSE = 0
        CUSPARSE_OPERATION_TRANSPOSE = 1
        CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE = 2
    class cusparseDirection_t(_enum.IntEnum):
        CUSPARSE_DIRECTION_ROW = 0
        CUSPARSE_DIRECTION_COLUMN = 1
    class cusparseSolvePolicy_t(_enum.IntEnum):
        CUSPARSE_SOLVE_POLICY_NO_LEVEL = 0
        CUSPARSE_SOLVE_POLICY_USE_LEVEL = 1
    class cusparseColorAlg_t(_enum.IntEnum):
        CUSPARSE_COLOR_ALG0 = 0
        CUSPARSE_COLOR_ALG1 = 1
    class cusparseCsr2CscAlg_t(_enum.IntEnum):
        CUSPARSE_CSR2CSC_ALG_DEFAULT = 1
        CUSPARSE_CSR2CSC_ALG1 = 1
    class cusparseFormat_t(_enum.IntEnum):
        CUSPARSE_FORMAT_CSR = 1
        CUSPARSE_FORMAT_CSC = 2
        CUSPARSE_FORMAT_COO = 3
        CUSPARSE_FORMAT_BLOCKED_ELL = 5
        CUSPARSE_FORMAT_BSR = 6
        CUSPARSE_FORMAT_SLICED_ELLPACK = 7
    class cusparseOrder_t(_enum.IntEnum):
        CUSPARSE_ORDER_COL = 1
        CUSPARSE_ORDER_ROW = 2
    class cusparseIndexType_t(_enum.IntEnum):
        CUSPARSE_INDEX_16U = 1
        CUSPARSE_INDEX_32I = 2
        CUSPARSE_INDEX_64I = 3
    class cusparseSpMatAttribute_t(_enum.IntEnum):
        CUSPARSE_SPMAT_FILL_MODE = 0
        CUSPARSE_SPMAT_DIAG_TYPE = 1
        CUSPARSE_SPMAT_STORAGE = 2
        CUSPARSE_SPMAT_SYMMETRY_TYPE = 3
    class cusparseSpMatStorage_t(_enum.IntEnum):
        CUSPARSE_STORE_FULL = 0
        CUSPARSE_STORE_LOWER = 1
        CUSPARSE_STORE_UPPER = 2
    class cusparseSymmetryType_t(_enum.IntEnum):
        CUSPARSE_GENERAL = 0
        CUSPARSE_SYMMETRIC = 1
        CUSPARSE_HERMITIAN = 2
    class cusparseSparseToDenseAlg_t(_enum.IntEnum):
        CUSPARSE_SPARSETODENSE_ALG_DEFAULT = 0
    class cusparseDenseToSparseAlg_t(_enum.IntEnum):
        CUSPARSE_DENSETOSPARSE_ALG_DEFAULT = 0
    class cusparseSpMVAlg_t(_enum.IntEnum):
        CUSPARSE_SPMV_ALG_DEFAULT = 0
        CUSPARSE_SPMV_CSR_ALG1 = 2
        CUSPARSE_SPMV_CSR_ALG2 = 3
        CUSPARSE_SPMV_COO_ALG1 = 1
        CUSPARSE_SPMV_COO_ALG2 = 4
        CUSPARSE_SPMV_SELL_ALG1 = 5
        CUSPARSE_SPMV_BSR_ALG1 = 6
    class cusparseSpSVAlg_t(_enum.IntEnum):
        CUSPARSE_SPSV_ALG_DEFAULT = 0
        CUSPARSE_SPSV_ALG1 = 1
        CUSPARSE_SPSV_ALG2 = 2
    class cusparseSpSVUpdate_t(_enum.IntEnum):
        CUSPARSE_SPSV_UPDATE_GENERAL = 0
        CUSPARSE_SPSV_UPDATE_DIAGONAL = 1
    class cusparseSpSMAlg_t(_enum.IntEnum):
        CUSPARSE_SPSM_ALG_DEFAULT = 0
    class cusparseSpSMUpdate_t(_enum.IntEnum):
        CUSPARSE_SPSM_UPDATE_GENERAL = 0
        CUSPARSE_SPSM_UPDATE_DIAGONAL = 1
    class cusparseSpMMAlg_t(_enum.IntEnum):
        CUSPARSE_SPMM_ALG_DEFAULT = 0
        CUSPARSE_SPMM_COO_ALG1 = 1
        CUSPARSE_SPMM_COO_ALG2 = 2
        CUSPARSE_SPMM_COO_ALG3 = 3
        CUSPARSE_SPMM_COO_ALG4 = 5
        CUSPARSE_SPMM_CSR_ALG1 = 4
        CUSPARSE_SPMM_CSR_ALG2 = 6
        CUSPARSE_SPMM_CSR_ALG3 = 12
        CUSPARSE_SPMM_BLOCKED_ELL_ALG1 = 13
        CUSPARSE_SPMM_BSR_ALG1 = 14
    class cusparseSpGEMMAlg_t(_enum.IntEnum):
        CUSPARSE_SPGEMM_DEFAULT = 0
        CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC = 1
        CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC = 2
        CUSPARSE_SPGEMM_ALG1 = 3
        CUSPARSE_SPGEMM_ALG2 = 4
        CUSPARSE_SPGEMM_ALG3 = 5
    class cusparseSpGEAMAlg_t(_enum.IntEnum):
        CUSPARSE_SPGEAM_ALG_DEFAULT = 0
        CUSPARSE_SPGEAM_ALG1 = 1
    class cusparseSDDMMAlg_t(_enum.IntEnum):
        CUSPARSE_SDDMM_ALG_DEFAULT = 0
    class cusparseSpMMOpAlg_t(_enum.IntEnum):
        CUSPARSE_SPMM_OP_ALG_DEFAULT = 0
