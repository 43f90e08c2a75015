# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.vector_types import *
from cudalib._headers.cuComplex import *
from cudalib._headers.driver_types import *
from cudalib._headers.library_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUFFT_VER_MAJOR: Final[int]
CUFFT_VER_MINOR: Final[int]
CUFFT_VER_PATCH: Final[int]
CUFFT_VER_BUILD: Final[int]
CUFFT_VERSION: Final[int]
MAX_CUFFT_ERROR: Final[int]
CUFFT_FORWARD: Final[int]
CUFFT_INVERSE: Final[int]
CUFFT_COMPATIBILITY_DEFAULT: Final[int]
MAX_SHIM_RANK: Final[int]
CUFFT_PLAN_NULL: Final[int]
CUFFT_SUCCESS: Final[int]
CUFFT_INVALID_PLAN: Final[int]
CUFFT_ALLOC_FAILED: Final[int]
CUFFT_INVALID_TYPE: Final[int]
CUFFT_INVALID_VALUE: Final[int]
CUFFT_INTERNAL_ERROR: Final[int]
CUFFT_EXEC_FAILED: Final[int]
CUFFT_SETUP_FAILED: Final[int]
CUFFT_INVALID_SIZE: Final[int]
CUFFT_UNALIGNED_DATA: Final[int]
CUFFT_INVALID_DEVICE: Final[int]
CUFFT_NO_WORKSPACE: Final[int]
CUFFT_NOT_IMPLEMENTED: Final[int]
CUFFT_NOT_SUPPORTED: Final[int]
CUFFT_MISSING_DEPENDENCY: Final[int]
CUFFT_NVRTC_FAILURE: Final[int]
CUFFT_NVJITLINK_FAILURE: Final[int]
CUFFT_NVSHMEM_FAILURE: Final[int]
CUFFT_R2C: Final[int]
CUFFT_C2R: Final[int]
CUFFT_C2C: Final[int]
CUFFT_D2Z: Final[int]
CUFFT_Z2D: Final[int]
CUFFT_Z2Z: Final[int]
CUFFT_COMPATIBILITY_FFTW_PADDING: Final[int]
NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT: Final[int]
NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS: Final[int]
NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY: Final[int]
NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA: Final[int]

cufftResult_t: TypeAlias = ctypes.c_int32
cufftResult: TypeAlias = ctypes.c_int32
cufftReal: TypeAlias = ctypes.c_float
cufftDoubleReal: TypeAlias = ctypes.c_double
cufftComplex: TypeAlias = float2
cufftDoubleComplex: TypeAlias = double2
cufftType_t: TypeAlias = ctypes.c_int32
cufftType: TypeAlias = ctypes.c_int32
cufftCompatibility_t: TypeAlias = ctypes.c_int32
cufftCompatibility: TypeAlias = ctypes.c_int32
cufftHandle: TypeAlias = ctypes.c_int
cufftProperty_t: TypeAlias = ctypes.c_int32
cufftProperty: TypeAlias = ctypes.c_int32

class _Enums_cufft:
    class cufftResult(_enum.IntEnum):
        CUFFT_SUCCESS = 0
        CUFFT_INVALID_PLAN = 1
        CUFFT_ALLOC_FAILED = 2
        CUFFT_INVALID_TYPE = 3
        CUFFT_INVALID_VALUE = 4
        CUFFT_INTERNAL_ERROR = 5
        CUFFT_EXEC_FAILED = 6
        CUFFT_SETUP_FAILED = 7
        CUFFT_INVALID_SIZE = 8
        CUFFT_UNALIGNED_DATA = 9
        CUFFT_INVALID_DEVICE = 11
        CUFFT_NO_WORKSPACE = 13
        CUFFT_NOT_IMPLEMENTED = 14
        CUFFT_NOT_SUPPORTED = 16
        CUFFT_MISSING_DEPENDENCY = 17
        CUFFT_NVRTC_FAILURE = 18
        CUFFT_NVJITLINK_FAILURE = 19
        CUFFT_NVSHMEM_FAILURE = 20
    class cufftType(_enum.IntEnum):
        CUFFT_R2C = 42
        CUFFT_C2R = 44
        CUFFT_C2C = 41
        CUFFT_D2Z = 106
        CUFFT_Z2D = 108
        CUFFT_Z2Z = 105
    class cufftCompatibility(_enum.IntEnum):
        CUFFT_COMPATIBILITY_FFTW_PADDING = 1
    class cufftProperty(_enum.IntEnum):
        NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT = 1
        NVFFT_PLAN_PROPERTY_INT64_MAX_NUM_HOST_THREADS = 2
        NVFFT_PLAN_PROPERTY_INT64_BLUESTEIN_ONLY = 3
        NVFFT_PLAN_PROPERTY_INT64_DISABLE_FMA = 4
