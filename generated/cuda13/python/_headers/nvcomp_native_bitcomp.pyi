# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_fp16 import *
from cudalib._headers.cuda_runtime import *
from cudalib._headers.nvcomp_native_bitcomp_mode import *
from cudalib._headers.nvcomp_shared_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

BITCOMP_SUCCESS: Final[int]
BITCOMP_INVALID_PARAMETER: Final[int]
BITCOMP_INVALID_COMPRESSED_DATA: Final[int]
BITCOMP_INVALID_ALIGNMENT: Final[int]
BITCOMP_INVALID_INPUT_LENGTH: Final[int]
BITCOMP_CUDA_KERNEL_LAUNCH_ERROR: Final[int]
BITCOMP_CUDA_API_ERROR: Final[int]
BITCOMP_UNKNOWN_ERROR: Final[int]
BITCOMP_UNSIGNED_8BIT: Final[int]
BITCOMP_SIGNED_8BIT: Final[int]
BITCOMP_UNSIGNED_16BIT: Final[int]
BITCOMP_SIGNED_16BIT: Final[int]
BITCOMP_UNSIGNED_32BIT: Final[int]
BITCOMP_SIGNED_32BIT: Final[int]
BITCOMP_UNSIGNED_64BIT: Final[int]
BITCOMP_SIGNED_64BIT: Final[int]
BITCOMP_FP16_DATA: Final[int]
BITCOMP_FP32_DATA: Final[int]
BITCOMP_FP64_DATA: Final[int]
BITCOMP_DEFAULT_ALGO: Final[int]
BITCOMP_SPARSE_ALGO: Final[int]

class bitcompContext(ctypes.Structure):
    ...

bitcompHandle_t: TypeAlias = _Opaque
bitcompResult_t: TypeAlias = ctypes.c_int32
bitcompDataType_t: TypeAlias = ctypes.c_int32
bitcompAlgorithm_t: TypeAlias = ctypes.c_int32

class _Enums_nvcomp_native_bitcomp:
    class bitcompResult_t(_enum.IntEnum):
        BITCOMP_SUCCESS = 0
        BITCOMP_INVALID_PARAMETER = -1
        BITCOMP_INVALID_COMPRESSED_DATA = -2
        BITCOMP_INVALID_ALIGNMENT = -3
        BITCOMP_INVALID_INPUT_LENGTH = -4
        BITCOMP_CUDA_KERNEL_LAUNCH_ERROR = -5
        BITCOMP_CUDA_API_ERROR = -6
        BITCOMP_UNKNOWN_ERROR = -7
    class bitcompDataType_t(_enum.IntEnum):
        BITCOMP_UNSIGNED_8BIT = 0
        BITCOMP_SIGNED_8BIT = 1
        BITCOMP_UNSIGNED_16BIT = 2
        BITCOMP_SIGNED_16BIT = 3
        BITCOMP_UNSIGNED_32BIT = 4
        BITCOMP_SIGNED_32BIT = 5
        BITCOMP_UNSIGNED_64BIT = 6
        BITCOMP_SIGNED_64BIT = 7
        BITCOMP_FP16_DATA = 8
        BITCOMP_FP32_DATA = 9
        BITCOMP_FP64_DATA = 10
    class bitcompAlgorithm_t(_enum.IntEnum):
        BITCOMP_DEFAULT_ALGO = 0
        BITCOMP_SPARSE_ALGO = 1
