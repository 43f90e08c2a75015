# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.library_types import *
from cudalib._typing import _Opaque

CUSOLVER_VER_MAJOR: Final[int]
CUSOLVER_VER_MINOR: Final[int]
CUSOLVER_VER_PATCH: Final[int]
CUSOLVER_VER_BUILD: Final[int]
CUSOLVER_VERSION: Final[int]
CUSOLVER_STATUS_SUCCESS: Final[int]
CUSOLVER_STATUS_NOT_INITIALIZED: Final[int]
CUSOLVER_STATUS_ALLOC_FAILED: Final[int]
CUSOLVER_STATUS_INVALID_VALUE: Final[int]
CUSOLVER_STATUS_ARCH_MISMATCH: Final[int]
CUSOLVER_STATUS_MAPPING_ERROR: Final[int]
CUSOLVER_STATUS_EXECUTION_FAILED: Final[int]
CUSOLVER_STATUS_INTERNAL_ERROR: Final[int]
CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: Final[int]
CUSOLVER_STATUS_NOT_SUPPORTED: Final[int]
CUSOLVER_STATUS_ZERO_PIVOT: Final[int]
CUSOLVER_STATUS_INVALID_LICENSE: Final[int]
CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: Final[int]
CUSOLVER_STATUS_IRS_PARAMS_INVALID: Final[int]
CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: Final[int]
CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: Final[int]
CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: Final[int]
CUSOLVER_STATUS_IRS_INTERNAL_ERROR: Final[int]
CUSOLVER_STATUS_IRS_NOT_SUPPORTED: Final[int]
CUSOLVER_STATUS_IRS_OUT_OF_RANGE: Final[int]
CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: Final[int]
CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: Final[int]
CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: Final[int]
CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: Final[int]
CUSOLVER_STATUS_INVALID_WORKSPACE: Final[int]
CUSOLVER_EIG_TYPE_1: Final[int]
CUSOLVER_EIG_TYPE_2: Final[int]
CUSOLVER_EIG_TYPE_3: Final[int]
CUSOLVER_EIG_MODE_NOVECTOR: Final[int]
CUSOLVER_EIG_MODE_VECTOR: Final[int]
CUSOLVER_EIG_RANGE_ALL: Final[int]
CUSOLVER_EIG_RANGE_I: Final[int]
CUSOLVER_EIG_RANGE_V: Final[int]
CUSOLVER_EIG_COMP_N: Final[int]
CUSOLVER_EIG_COMP_I: Final[int]
CUSOLVER_EIG_COMP_V: Final[int]
CUSOLVER_INF_NORM: Final[int]
CUSOLVER_MAX_NORM: Final[int]
CUSOLVER_ONE_NORM: Final[int]
CUSOLVER_FRO_NORM: Final[int]
CUSOLVER_IRS_REFINE_NOT_SET: Final[int]
CUSOLVER_IRS_REFINE_NONE: Final[int]
CUSOLVER_IRS_REFINE_CLASSICAL: Final[int]
CUSOLVER_IRS_REFINE_CLASSICAL_GMRES: Final[int]
CUSOLVER_IRS_REFINE_GMRES: Final[int]
CUSOLVER_IRS_REFINE_GMRES_GMRES: Final[int]
CUSOLVER_IRS_REFINE_GMRES_NOPCOND: Final[int]
CUSOLVER_PREC_DD: Final[int]
CUSOLVER_PREC_SS: Final[int]
CUSOLVER_PREC_SHT: Final[int]
CUSOLVER_R_8I: Final[int]
CUSOLVER_R_8U: Final[int]
CUSOLVER_R_64F: Final[int]
CUSOLVER_R_32F: Final[int]
CUSOLVER_R_16F: Final[int]
CUSOLVER_R_16BF: Final[int]
CUSOLVER_R_TF32: Final[int]
CUSOLVER_R_AP: Final[int]
CUSOLVER_C_8I: Final[int]
CUSOLVER_C_8U: Final[int]
CUSOLVER_C_64F: Final[int]
CUSOLVER_C_32F: Final[int]
CUSOLVER_C_16F: Final[int]
CUSOLVER_C_16BF: Final[int]
CUSOLVER_C_TF32: Final[int]
CUSOLVER_C_AP: Final[int]
CUSOLVER_ALG_0: Final[int]
CUSOLVER_ALG_1: Final[int]
CUSOLVER_ALG_2: Final[int]
CUBLAS_STOREV_COLUMNWISE: Final[int]
CUBLAS_STOREV_ROWWISE: Final[int]
CUBLAS_DIRECT_FORWARD: Final[int]
CUBLAS_DIRECT_BACKWARD: Final[int]
CUSOLVER_DETERMINISTIC_RESULTS: Final[int]
CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: Final[int]
CUSOLVER_DEFAULT_MATH: Final[int]
CUSOLVER_FP32_EMULATED_BF16X9_MATH: Final[int]
CUSOLVER_FP64_EMULATED_FIXEDPOINT_MATH: Final[int]
CUSOLVER_FP32_FP64_EMULATED_MATH: Final[int]

cusolver_int_t: TypeAlias = ctypes.c_int
cusolverStatus_t: TypeAlias = ctypes.c_int32
cusolverEigType_t: TypeAlias = ctypes.c_int32
cusolverEigMode_t: TypeAlias = ctypes.c_int32
cusolverEigRange_t: TypeAlias = ctypes.c_int32
cusolverEigComp_t: TypeAlias = ctypes.c_int32
cusolverNorm_t: TypeAlias = ctypes.c_int32
cusolverIRSRefinement_t: TypeAlias = ctypes.c_int32
cusolverPrecType_t: TypeAlias = ctypes.c_int32
cusolverAlgMode_t: TypeAlias = ctypes.c_int32
cusolverStorevMode_t: TypeAlias = ctypes.c_int32
cusolverDirectMode_t: TypeAlias = ctypes.c_int32
cusolverDeterministicMode_t: TypeAlias = ctypes.c_int32
cusolverMathMode_t: TypeAlias = ctypes.c_int32
