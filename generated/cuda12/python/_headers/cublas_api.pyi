# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._headers.cuComplex import *
from cudalib._headers.cuda_fp16 import *
from cudalib._headers.cuda_bf16 import *
from cudalib._headers.library_types import *
from cudalib._typing import _Opaque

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
CUBLAS_DEFAULT_MATH: Final[int]
CUBLAS_TENSOR_OP_MATH: Final[int]
CUBLAS_PEDANTIC_MATH: Final[int]
CUBLAS_TF32_TENSOR_OP_MATH: Final[int]
CUBLAS_FP32_EMULATED_BF16X9_MATH: Final[int]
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
cublasLogCallback: TypeAlias = _Opaque
