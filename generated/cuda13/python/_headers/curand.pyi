# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._typing import _Opaque

CURAND_VER_MAJOR: Final[int]
CURAND_VER_MINOR: Final[int]
CURAND_VER_PATCH: Final[int]
CURAND_VER_BUILD: Final[int]
CURAND_VERSION: Final[int]
CURAND_STATUS_SUCCESS: Final[int]
CURAND_STATUS_VERSION_MISMATCH: Final[int]
CURAND_STATUS_NOT_INITIALIZED: Final[int]
CURAND_STATUS_ALLOCATION_FAILED: Final[int]
CURAND_STATUS_TYPE_ERROR: Final[int]
CURAND_STATUS_OUT_OF_RANGE: Final[int]
CURAND_STATUS_LENGTH_NOT_MULTIPLE: Final[int]
CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: Final[int]
CURAND_STATUS_LAUNCH_FAILURE: Final[int]
CURAND_STATUS_PREEXISTING_FAILURE: Final[int]
CURAND_STATUS_INITIALIZATION_FAILED: Final[int]
CURAND_STATUS_ARCH_MISMATCH: Final[int]
CURAND_STATUS_INTERNAL_ERROR: Final[int]
CURAND_RNG_TEST: Final[int]
CURAND_RNG_PSEUDO_DEFAULT: Final[int]
CURAND_RNG_PSEUDO_XORWOW: Final[int]
CURAND_RNG_PSEUDO_MRG32K3A: Final[int]
CURAND_RNG_PSEUDO_MTGP32: Final[int]
CURAND_RNG_PSEUDO_MT19937: Final[int]
CURAND_RNG_PSEUDO_PHILOX4_32_10: Final[int]
CURAND_RNG_QUASI_DEFAULT: Final[int]
CURAND_RNG_QUASI_SOBOL32: Final[int]
CURAND_RNG_QUASI_SCRAMBLED_SOBOL32: Final[int]
CURAND_RNG_QUASI_SOBOL64: Final[int]
CURAND_RNG_QUASI_SCRAMBLED_SOBOL64: Final[int]
CURAND_ORDERING_PSEUDO_BEST: Final[int]
CURAND_ORDERING_PSEUDO_DEFAULT: Final[int]
CURAND_ORDERING_PSEUDO_SEEDED: Final[int]
CURAND_ORDERING_PSEUDO_LEGACY: Final[int]
CURAND_ORDERING_PSEUDO_DYNAMIC: Final[int]
CURAND_ORDERING_QUASI_DEFAULT: Final[int]
CURAND_DIRECTION_VECTORS_32_JOEKUO6: Final[int]
CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6: Final[int]
CURAND_DIRECTION_VECTORS_64_JOEKUO6: Final[int]
CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6: Final[int]
CURAND_CHOOSE_BEST: Final[int]
CURAND_ITR: Final[int]
CURAND_KNUTH: Final[int]
CURAND_HITR: Final[int]
CURAND_M1: Final[int]
CURAND_M2: Final[int]
CURAND_BINARY_SEARCH: Final[int]
CURAND_DISCRETE_GAUSS: Final[int]
CURAND_REJECTION: Final[int]
CURAND_DEVICE_API: Final[int]
CURAND_FAST_REJECTION: Final[int]
CURAND_3RD: Final[int]
CURAND_DEFINITION: Final[int]
CURAND_POISSON: Final[int]

class curandGenerator_st(ctypes.Structure):
    ...

class curandDistributionShift_st(ctypes.Structure):
    ...

class curandDistributionM2Shift_st(ctypes.Structure):
    ...

class curandHistogramM2_st(ctypes.Structure):
    ...

class curandDiscreteDistribution_st(ctypes.Structure):
    ...

curandStatus: TypeAlias = ctypes.c_int32
curandStatus_t: TypeAlias = ctypes.c_int32
curandRngType: TypeAlias = ctypes.c_int32
curandRngType_t: TypeAlias = ctypes.c_int32
curandOrdering: TypeAlias = ctypes.c_int32
curandOrdering_t: TypeAlias = ctypes.c_int32
curandDirectionVectorSet: TypeAlias = ctypes.c_int32
curandDirectionVectorSet_t: TypeAlias = ctypes.c_int32
curandDirectionVectors32_t: TypeAlias = _Opaque
curandDirectionVectors64_t: TypeAlias = _Opaque
curandGenerator_t: TypeAlias = _Opaque
curandDistribution_st: TypeAlias = ctypes.c_double
curandDistribution_t: TypeAlias = _Opaque
curandDistributionShift_t: TypeAlias = _Opaque
curandDistributionM2Shift_t: TypeAlias = _Opaque
curandHistogramM2_t: TypeAlias = _Opaque
curandHistogramM2K_st: TypeAlias = ctypes.c_uint
curandHistogramM2K_t: TypeAlias = _Opaque
curandHistogramM2V_st: TypeAlias = ctypes.c_double
curandHistogramM2V_t: TypeAlias = _Opaque
curandDiscreteDistribution_t: TypeAlias = _Opaque
curandMethod: TypeAlias = ctypes.c_int32
curandMethod_t: TypeAlias = ctypes.c_int32
