# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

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

class _Enums_curand:
    class curandStatus_t(_enum.IntEnum):
        CURAND_STATUS_SUCCESS = 0
        CURAND_STATUS_VERSION_MISMATCH = 100
        CURAND_STATUS_NOT_INITIALIZED = 101
        CURAND_STATUS_ALLOCATION_FAILED = 102
        CURAND_STATUS_TYPE_ERROR = 103
        CURAND_STATUS_OUT_OF_RANGE = 104
        CURAND_STATUS_LENGTH_NOT_MULTIPLE = 105
        CURAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106
        CURAND_STATUS_LAUNCH_FAILURE = 201
        CURAND_STATUS_PREEXISTING_FAILURE = 202
        CURAND_STATUS_INITIALIZATION_FAILED = 203
        CURAND_STATUS_ARCH_MISMATCH = 204
        CURAND_STATUS_INTERNAL_ERROR = 999
    class curandRngType_t(_enum.IntEnum):
        CURAND_RNG_TEST = 0
        CURAND_RNG_PSEUDO_DEFAULT = 100
        CURAND_RNG_PSEUDO_XORWOW = 101
        CURAND_RNG_PSEUDO_MRG32K3A = 121
        CURAND_RNG_PSEUDO_MTGP32 = 141
        CURAND_RNG_PSEUDO_MT19937 = 142
        CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161
        CURAND_RNG_QUASI_DEFAULT = 200
        CURAND_RNG_QUASI_SOBOL32 = 201
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 202
        CURAND_RNG_QUASI_SOBOL64 = 203
        CURAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 204
    class curandOrdering_t(_enum.IntEnum):
        CURAND_ORDERING_PSEUDO_BEST = 100
        CURAND_ORDERING_PSEUDO_DEFAULT = 101
        CURAND_ORDERING_PSEUDO_SEEDED = 102
        CURAND_ORDERING_PSEUDO_LEGACY = 103
        CURAND_ORDERING_PSEUDO_DYNAMIC = 104
        CURAND_ORDERING_QUASI_DEFAULT = 201
    class curandDirectionVectorSet_t(_enum.IntEnum):
        CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101
        CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102
        CURAND_DIRECTION_VECTORS_64_JOEKUO6 = 103
        CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104
    class curandMethod_t(_enum.IntEnum):
        CURAND_CHOOSE_BEST = 0
        CURAND_ITR = 1
        CURAND_KNUTH = 2
        CURAND_HITR = 3
        CURAND_M1 = 4
        CURAND_M2 = 5
        CURAND_BINARY_SEARCH = 6
        CURAND_DISCRETE_GAUSS = 7
        CURAND_REJECTION = 8
        CURAND_DEVICE_API = 9
        CURAND_FAST_REJECTION = 10
        CURAND_3RD = 11
        CURAND_DEFINITION = 12
        CURAND_POISSON = 13
