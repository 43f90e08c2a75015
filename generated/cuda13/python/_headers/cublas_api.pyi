# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._headers.cuComplex import *
from cudalib._headers.cuda_fp16 import *
from cudalib._headers.cuda_bf16 import *
from cudalib._headers.library_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUBLAS_VER_MAJOR: Final[int]
CUBLAS_VER_MINOR: Final[int]
CUBLAS_VER_PATCH: Final[int]
CUBLAS_VER_BUILD: Final[int]
CUBLAS_VERSION: Final[int]
CUBLAS_STATUS_SUCCESS: Final[int]
CUBLAS_STATUS_NOT_INITIALIZED: Final[int]
CUBLAS_STATUS_ALLOC_FAILED: Final[int]
CUBLAS_STATUS_INVALID_VALUE: Final[int]
CUBLAS_STATUS_ARCH_MISMATCH: Final[int]
CUBLAS_STATUS_MAPPING_ERROR: Final[int]
CUBLAS_STATUS_EXECUTION_FAILED: Final[int]
CUBLAS_STATUS_INTERNAL_ERROR: Final[int]
CUBLAS_STATUS_NOT_SUPPORTED: Final[int]
CUBLAS_STATUS_LICENSE_ERROR: Final[int]
CUBLAS_FILL_MODE_LOWER: Final[int]
CUBLAS_FILL_MODE_UPPER: Final[int]
CUBLAS_FILL_MODE_FULL: Final[int]
CUBLAS_DIAG_NON_UNIT: Final[int]
CUBLAS_DIAG_UNIT: Final[int]
CUBLAS_SIDE_LEFT: Final[int]
CUBLAS_SIDE_RIGHT: Final[int]
CUBLAS_OP_N: Final[int]
CUBLAS_OP_T: Final[int]
CUBLAS_OP_C: Final[int]
CUBLAS_OP_HERMITAN: Final[int]
CUBLAS_OP_CONJG: Final[int]
CUBLAS_POINTER_MODE_HOST: Final[int]
CUBLAS_POINTER_MODE_DEVICE: Final[int]
CUBLAS_ATOMICS_NOT_ALLOWED: Final[int]
CUBLAS_ATOMICS_ALLOWED: Final[int]
CUBLAS_GEMM_DFALT: Final[int]
CUBLAS_GEMM_DEFAULT: Final[int]
CUBLAS_GEMM_ALGO0: Final[int]
CUBLAS_GEMM_ALGO1: Final[int]
CUBLAS_GEMM_ALGO2: Final[int]
CUBLAS_GEMM_ALGO3: Final[int]
CUBLAS_GEMM_ALGO4: Final[int]
CUBLAS_GEMM_ALGO5: Final[int]
CUBLAS_GEMM_ALGO6: Final[int]
CUBLAS_GEMM_ALGO7: Final[int]
CUBLAS_GEMM_ALGO8: Final[int]
CUBLAS_GEMM_ALGO9: Final[int]
CUBLAS_GEMM_ALGO10: Final[int]
CUBLAS_GEMM_ALGO11: Final[int]
CUBLAS_GEMM_ALGO12: Final[int]
CUBLAS_GEMM_ALGO13: Final[int]
CUBLAS_GEMM_ALGO14: Final[int]
CUBLAS_GEMM_ALGO15: Final[int]
CUBLAS_GEMM_ALGO16: Final[int]
CUBLAS_GEMM_ALGO17: Final[int]
CUBLAS_GEMM_ALGO18: Final[int]
CUBLAS_GEMM_ALGO19: Final[int]
CUBLAS_GEMM_ALGO20: Final[int]
CUBLAS_GEMM_ALGO21: Final[int]
CUBLAS_GEMM_ALGO22: Final[int]
CUBLAS_GEMM_ALGO23: Final[int]
CUBLAS_GEMM_DEFAULT_TENSOR_OP: Final[int]
CUBLAS_GEMM_DFALT_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO0_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO1_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO2_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO3_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO4_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO5_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO6_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO7_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO8_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO9_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO10_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO11_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO12_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO13_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO14_TENSOR_OP: Final[int]
CUBLAS_GEMM_ALGO15_TENSOR_OP: Final[int]
CUBLAS_GEMM_AUTOTUNE: Final[int]
CUBLAS_DEFAULT_MATH: Final[int]
CUBLAS_TENSOR_OP_MATH: Final[int]
CUBLAS_PEDANTIC_MATH: Final[int]
CUBLAS_TF32_TENSOR_OP_MATH: Final[int]
CUBLAS_FP32_EMULATED_BF16X9_MATH: Final[int]
CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH: Final[int]
CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: Final[int]
CUBLAS_COMPUTE_16F: Final[int]
CUBLAS_COMPUTE_16F_PEDANTIC: Final[int]
CUBLAS_COMPUTE_32F: Final[int]
CUBLAS_COMPUTE_32F_PEDANTIC: Final[int]
CUBLAS_COMPUTE_32F_FAST_16F: Final[int]
CUBLAS_COMPUTE_32F_FAST_16BF: Final[int]
CUBLAS_COMPUTE_32F_FAST_TF32: Final[int]
CUBLAS_COMPUTE_32F_EMULATED_16BFX9: Final[int]
CUBLAS_COMPUTE_64F: Final[int]
CUBLAS_COMPUTE_64F_PEDANTIC: Final[int]
CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT: Final[int]
CUBLAS_COMPUTE_32I: Final[int]
CUBLAS_COMPUTE_32I_PEDANTIC: Final[int]
CUBLAS_EMULATION_STRATEGY_DEFAULT: Final[int]
CUBLAS_EMULATION_STRATEGY_PERFORMANT: Final[int]
CUBLAS_EMULATION_STRATEGY_EAGER: Final[int]

class cublasContext(ctypes.Structure):
    ...

cublasStatus_t: TypeAlias = ctypes.c_int32
cublasFillMode_t: TypeAlias = ctypes.c_int32
cublasDiagType_t: TypeAlias = ctypes.c_int32
cublasSideMode_t: TypeAlias = ctypes.c_int32
cublasOperation_t: TypeAlias = ctypes.c_int32
cublasPointerMode_t: TypeAlias = ctypes.c_int32
cublasAtomicsMode_t: TypeAlias = ctypes.c_int32
cublasGemmAlgo_t: TypeAlias = ctypes.c_int32
cublasMath_t: TypeAlias = ctypes.c_int32
cublasDataType_t: TypeAlias = ctypes.c_int32
cublasComputeType_t: TypeAlias = ctypes.c_int32
cublasEmulationStrategy_t: TypeAlias = ctypes.c_int32
cublasHandle_t: TypeAlias = _Opaque
cublasLogCallback: TypeAlias = _FunctionPointer

class _Enums_cublas_api:
    class cublasStatus_t(_enum.IntEnum):
        CUBLAS_STATUS_SUCCESS = 0
        CUBLAS_STATUS_NOT_INITIALIZED = 1
        CUBLAS_STATUS_ALLOC_FAILED = 3
        CUBLAS_STATUS_INVALID_VALUE = 7
        CUBLAS_STATUS_ARCH_MISMATCH = 8
        CUBLAS_STATUS_MAPPING_ERROR = 11
        CUBLAS_STATUS_EXECUTION_FAILED = 13
        CUBLAS_STATUS_INTERNAL_ERROR = 14
        CUBLAS_STATUS_NOT_SUPPORTED = 15
        CUBLAS_STATUS_LICENSE_ERROR = 16
    class cublasFillMode_t(_enum.IntEnum):
        CUBLAS_FILL_MODE_LOWER = 0
        CUBLAS_FILL_MODE_UPPER = 1
        CUBLAS_FILL_MODE_FULL = 2
    class cublasDiagType_t(_enum.IntEnum):
        CUBLAS_DIAG_NON_UNIT = 0
        CUBLAS_DIAG_UNIT = 1
    class cublasSideMode_t(_enum.IntEnum):
        CUBLAS_SIDE_LEFT = 0
        CUBLAS_SIDE_RIGHT = 1
    class cublasOperation_t(_enum.IntEnum):
        CUBLAS_OP_N = 0
        CUBLAS_OP_T = 1
        CUBLAS_OP_C = 2
        CUBLAS_OP_HERMITAN = 2
        CUBLAS_OP_CONJG = 3
    class cublasPointerMode_t(_enum.IntEnum):
        CUBLAS_POINTER_MODE_HOST = 0
        CUBLAS_POINTER_MODE_DEVICE = 1
    class cublasAtomicsMode_t(_enum.IntEnum):
        CUBLAS_ATOMICS_NOT_ALLOWED = 0
        CUBLAS_ATOMICS_ALLOWED = 1
    class cublasGemmAlgo_t(_enum.IntEnum):
        CUBLAS_GEMM_DFALT = -1
        CUBLAS_GEMM_DEFAULT = -1
        CUBLAS_GEMM_ALGO0 = 0
        CUBLAS_GEMM_ALGO1 = 1
        CUBLAS_GEMM_ALGO2 = 2
        CUBLAS_GEMM_ALGO3 = 3
        CUBLAS_GEMM_ALGO4 = 4
        CUBLAS_GEMM_ALGO5 = 5
        CUBLAS_GEMM_ALGO6 = 6
        CUBLAS_GEMM_ALGO7 = 7
        CUBLAS_GEMM_ALGO8 = 8
        CUBLAS_GEMM_ALGO9 = 9
        CUBLAS_GEMM_ALGO10 = 10
        CUBLAS_GEMM_ALGO11 = 11
        CUBLAS_GEMM_ALGO12 = 12
        CUBLAS_GEMM_ALGO13 = 13
        CUBLAS_GEMM_ALGO14 = 14
        CUBLAS_GEMM_ALGO15 = 15
        CUBLAS_GEMM_ALGO16 = 16
        CUBLAS_GEMM_ALGO17 = 17
        CUBLAS_GEMM_ALGO18 = 18
        CUBLAS_GEMM_ALGO19 = 19
        CUBLAS_GEMM_ALGO20 = 20
        CUBLAS_GEMM_ALGO21 = 21
        CUBLAS_GEMM_ALGO22 = 22
        CUBLAS_GEMM_ALGO23 = 23
        CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99
        CUBLAS_GEMM_DFALT_TENSOR_OP = 99
        CUBLAS_GEMM_ALGO0_TENSOR_OP = 100
        CUBLAS_GEMM_ALGO1_TENSOR_OP = 101
        CUBLAS_GEMM_ALGO2_TENSOR_OP = 102
        CUBLAS_GEMM_ALGO3_TENSOR_OP = 103
        CUBLAS_GEMM_ALGO4_TENSOR_OP = 104
        CUBLAS_GEMM_ALGO5_TENSOR_OP = 105
        CUBLAS_GEMM_ALGO6_TENSOR_OP = 106
        CUBLAS_GEMM_ALGO7_TENSOR_OP = 107
        CUBLAS_GEMM_ALGO8_TENSOR_OP = 108
        CUBLAS_GEMM_ALGO9_TENSOR_OP = 109
        CUBLAS_GEMM_ALGO10_TENSOR_OP = 110
        CUBLAS_GEMM_ALGO11_TENSOR_OP = 111
        CUBLAS_GEMM_ALGO12_TENSOR_OP = 112
        CUBLAS_GEMM_ALGO13_TENSOR_OP = 113
        CUBLAS_GEMM_ALGO14_TENSOR_OP = 114
        CUBLAS_GEMM_ALGO15_TENSOR_OP = 115
        CUBLAS_GEMM_AUTOTUNE = 999
    class cublasMath_t(_enum.IntEnum):
        CUBLAS_DEFAULT_MATH = 0
        CUBLAS_TENSOR_OP_MATH = 1
        CUBLAS_PEDANTIC_MATH = 2
        CUBLAS_TF32_TENSOR_OP_MATH = 3
        CUBLAS_FP32_EMULATED_BF16X9_MATH = 4
        CUBLAS_FP64_EMULATED_FIXEDPOINT_MATH = 8
        CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
    class cublasComputeType_t(_enum.IntEnum):
        CUBLAS_COMPUTE_16F = 64
        CUBLAS_COMPUTE_16F_PEDANTIC = 65
        CUBLAS_COMPUTE_32F = 68
        CUBLAS_COMPUTE_32F_PEDANTIC = 69
        CUBLAS_COMPUTE_32F_FAST_16F = 74
        CUBLAS_COMPUTE_32F_FAST_16BF = 75
        CUBLAS_COMPUTE_32F_FAST_TF32 = 77
        CUBLAS_COMPUTE_32F_EMULATED_16BFX9 = 78
        CUBLAS_COMPUTE_64F = 70
        CUBLAS_COMPUTE_64F_PEDANTIC = 71
        CUBLAS_COMPUTE_64F_EMULATED_FIXEDPOINT = 79
        CUBLAS_COMPUTE_32I = 72
        CUBLAS_COMPUTE_32I_PEDANTIC = 73
    class cublasEmulationStrategy_t(_enum.IntEnum):
        CUBLAS_EMULATION_STRATEGY_DEFAULT = 0
        CUBLAS_EMULATION_STRATEGY_PERFORMANT = 1
        CUBLAS_EMULATION_STRATEGY_EAGER = 2
