# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._headers.library_types import *
from cudalib._headers.cusparse import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUSPARSELT_VER_MAJOR: Final[int]
CUSPARSELT_VER_MINOR: Final[int]
CUSPARSELT_VER_PATCH: Final[int]
CUSPARSELT_VER_BUILD: Final[int]
CUSPARSELT_VERSION: Final[int]
CUSPARSELT_SPARSITY_50_PERCENT: Final[int]
CUSPARSELT_MAT_NUM_BATCHES: Final[int]
CUSPARSELT_MAT_BATCH_STRIDE: Final[int]
CUSPARSE_COMPUTE_32I: Final[int]
CUSPARSE_COMPUTE_16F: Final[int]
CUSPARSE_COMPUTE_32F: Final[int]
CUSPARSELT_MATMUL_ACTIVATION_RELU: Final[int]
CUSPARSELT_MATMUL_ACTIVATION_RELU_UPPERBOUND: Final[int]
CUSPARSELT_MATMUL_ACTIVATION_RELU_THRESHOLD: Final[int]
CUSPARSELT_MATMUL_ACTIVATION_GELU: Final[int]
CUSPARSELT_MATMUL_ACTIVATION_GELU_SCALING: Final[int]
CUSPARSELT_MATMUL_ALPHA_VECTOR_SCALING: Final[int]
CUSPARSELT_MATMUL_BETA_VECTOR_SCALING: Final[int]
CUSPARSELT_MATMUL_BIAS_STRIDE: Final[int]
CUSPARSELT_MATMUL_BIAS_POINTER: Final[int]
CUSPARSELT_MATMUL_SPARSE_MAT_POINTER: Final[int]
CUSPARSELT_MATMUL_A_SCALE_MODE: Final[int]
CUSPARSELT_MATMUL_B_SCALE_MODE: Final[int]
CUSPARSELT_MATMUL_C_SCALE_MODE: Final[int]
CUSPARSELT_MATMUL_D_SCALE_MODE: Final[int]
CUSPARSELT_MATMUL_D_OUT_SCALE_MODE: Final[int]
CUSPARSELT_MATMUL_A_SCALE_POINTER: Final[int]
CUSPARSELT_MATMUL_B_SCALE_POINTER: Final[int]
CUSPARSELT_MATMUL_C_SCALE_POINTER: Final[int]
CUSPARSELT_MATMUL_D_SCALE_POINTER: Final[int]
CUSPARSELT_MATMUL_D_OUT_SCALE_POINTER: Final[int]
CUSPARSELT_MATMUL_SCALE_NONE: Final[int]
CUSPARSELT_MATMUL_MATRIX_SCALE_SCALAR_32F: Final[int]
CUSPARSELT_MATMUL_MATRIX_SCALE_VEC32_UE4M3: Final[int]
CUSPARSELT_MATMUL_MATRIX_SCALE_VEC64_UE8M0: Final[int]
CUSPARSELT_MATMUL_ALG_DEFAULT: Final[int]
CUSPARSELT_MATMUL_ALG_CONFIG_ID: Final[int]
CUSPARSELT_MATMUL_ALG_CONFIG_MAX_ID: Final[int]
CUSPARSELT_MATMUL_SEARCH_ITERATIONS: Final[int]
CUSPARSELT_MATMUL_SPLIT_K: Final[int]
CUSPARSELT_MATMUL_SPLIT_K_MODE: Final[int]
CUSPARSELT_MATMUL_SPLIT_K_BUFFERS: Final[int]
CUSPARSELT_INVALID_MODE: Final[int]
CUSPARSELT_SPLIT_K_MODE_ONE_KERNEL: Final[int]
CUSPARSELT_SPLIT_K_MODE_TWO_KERNELS: Final[int]
CUSPARSELT_HEURISTIC: Final[int]
CUSPARSELT_DATAPARALLEL: Final[int]
CUSPARSELT_SPLITK: Final[int]
CUSPARSELT_STREAMK: Final[int]
CUSPARSELT_PRUNE_SPMMA_TILE: Final[int]
CUSPARSELT_PRUNE_SPMMA_STRIP: Final[int]

class cusparseLtHandle_t(ctypes.Structure):
    data: Any

class cusparseLtMatDescriptor_t(ctypes.Structure):
    data: Any

class cusparseLtMatmulDescriptor_t(ctypes.Structure):
    data: Any

class cusparseLtMatmulAlgSelection_t(ctypes.Structure):
    data: Any

class cusparseLtMatmulPlan_t(ctypes.Structure):
    data: Any

cusparseLtSparsity_t: TypeAlias = ctypes.c_int32
cusparseLtMatDescAttribute_t: TypeAlias = ctypes.c_int32
cusparseComputeType: TypeAlias = ctypes.c_int32
cusparseLtMatmulDescAttribute_t: TypeAlias = ctypes.c_int32
cusparseLtMatmulMatrixScale_t: TypeAlias = ctypes.c_int32
cusparseLtMatmulAlg_t: TypeAlias = ctypes.c_int32
cusparseLtMatmulAlgAttribute_t: TypeAlias = ctypes.c_int32
cusparseLtSplitKMode_t: TypeAlias = ctypes.c_int32
cusparseLtPruneAlg_t: TypeAlias = ctypes.c_int32

class _Enums_cusparseLt:
    class cusparseLtSparsity_t(_enum.IntEnum):
        CUSPARSELT_SPARSITY_50_PERCENT = 0
    class cusparseLtMatDescAttribute_t(_enum.IntEnum):
        CUSPARSELT_MAT_NUM_BATCHES = 0
        CUSPARSELT_MAT_BATCH_STRIDE = 1
    class cusparseComputeType(_enum.IntEnum):
        CUSPARSE_COMPUTE_32I = 0
        CUSPARSE_COMPUTE_16F = 1
        CUSPARSE_COMPUTE_32F = 2
    class cusparseLtMatmulDescAttribute_t(_enum.IntEnum):
        CUSPARSELT_MATMUL_ACTIVATION_RELU = 0
        CUSPARSELT_MATMUL_ACTIVATION_RELU_UPPERBOUND = 1
        CUSPARSELT_MATMUL_ACTIVATION_RELU_THRESHOLD = 2
        CUSPARSELT_MATMUL_ACTIVATION_GELU = 3
        CUSPARSELT_MATMUL_ACTIVATION_GELU_SCALING = 4
        CUSPARSELT_MATMUL_ALPHA_VECTOR_SCALING = 5
        CUSPARSELT_MATMUL_BETA_VECTOR_SCALING = 6
        CUSPARSELT_MATMUL_BIAS_STRIDE = 7
        CUSPARSELT_MATMUL_BIAS_POINTER = 8
        CUSPARSELT_MATMUL_SPARSE_MAT_POINTER = 9
        CUSPARSELT_MATMUL_A_SCALE_MODE = 10
        CUSPARSELT_MATMUL_B_SCALE_MODE = 11
        CUSPARSELT_MATMUL_C_SCALE_MODE = 12
        CUSPARSELT_MATMUL_D_SCALE_MODE = 13
        CUSPARSELT_MATMUL_D_OUT_SCALE_MODE = 14
        CUSPARSELT_MATMUL_A_SCALE_POINTER = 15
        CUSPARSELT_MATMUL_B_SCALE_POINTER = 16
        CUSPARSELT_MATMUL_C_SCALE_POINTER = 17
        CUSPARSELT_MATMUL_D_SCALE_POINTER = 18
        CUSPARSELT_MATMUL_D_OUT_SCALE_POINTER = 19
    class cusparseLtMatmulMatrixScale_t(_enum.IntEnum):
        CUSPARSELT_MATMUL_SCALE_NONE = 0
        CUSPARSELT_MATMUL_MATRIX_SCALE_SCALAR_32F = 1
        CUSPARSELT_MATMUL_MATRIX_SCALE_VEC32_UE4M3 = 2
        CUSPARSELT_MATMUL_MATRIX_SCALE_VEC64_UE8M0 = 3
    class cusparseLtMatmulAlg_t(_enum.IntEnum):
        CUSPARSELT_MATMUL_ALG_DEFAULT = 0
    class cusparseLtMatmulAlgAttribute_t(_enum.IntEnum):
        CUSPARSELT_MATMUL_ALG_CONFIG_ID = 0
        CUSPARSELT_MATMUL_ALG_CONFIG_MAX_ID = 1
        CUSPARSELT_MATMUL_SEARCH_ITERATIONS = 2
        CUSPARSELT_MATMUL_SPLIT_K = 3
        CUSPARSELT_MATMUL_SPLIT_K_MODE = 4
        CUSPARSELT_MATMUL_SPLIT_K_BUFFERS = 5
    class cusparseLtSplitKMode_t(_enum.IntEnum):
        CUSPARSELT_INVALID_MODE = 0
        CUSPARSELT_SPLIT_K_MODE_ONE_KERNEL = 1
        CUSPARSELT_SPLIT_K_MODE_TWO_KERNELS = 2
        CUSPARSELT_HEURISTIC = 3
        CUSPARSELT_DATAPARALLEL = 4
        CUSPARSELT_SPLITK = 5
        CUSPARSELT_STREAMK = 6
    class cusparseLtPruneAlg_t(_enum.IntEnum):
        CUSPARSELT_PRUNE_SPMMA_TILE = 0
        CUSPARSELT_PRUNE_SPMMA_STRIP = 1
