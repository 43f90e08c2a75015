# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cudalibxt import *
from cudalib._headers.cufft import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUFFT_XT_FORMAT_INPUT: Final[int]
CUFFT_XT_FORMAT_OUTPUT: Final[int]
CUFFT_XT_FORMAT_INPLACE: Final[int]
CUFFT_XT_FORMAT_INPLACE_SHUFFLED: Final[int]
CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED: Final[int]
CUFFT_XT_FORMAT_DISTRIBUTED_INPUT: Final[int]
CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT: Final[int]
CUFFT_FORMAT_UNDEFINED: Final[int]
CUFFT_COPY_HOST_TO_DEVICE: Final[int]
CUFFT_COPY_DEVICE_TO_HOST: Final[int]
CUFFT_COPY_DEVICE_TO_DEVICE: Final[int]
CUFFT_COPY_UNDEFINED: Final[int]
CUFFT_QUERY_1D_FACTORS: Final[int]
CUFFT_QUERY_UNDEFINED: Final[int]
CUFFT_WORKAREA_MINIMAL: Final[int]
CUFFT_WORKAREA_USER: Final[int]
CUFFT_WORKAREA_PERFORMANCE: Final[int]
CUFFT_CB_LD_COMPLEX: Final[int]
CUFFT_CB_LD_COMPLEX_DOUBLE: Final[int]
CUFFT_CB_LD_REAL: Final[int]
CUFFT_CB_LD_REAL_DOUBLE: Final[int]
CUFFT_CB_ST_COMPLEX: Final[int]
CUFFT_CB_ST_COMPLEX_DOUBLE: Final[int]
CUFFT_CB_ST_REAL: Final[int]
CUFFT_CB_ST_REAL_DOUBLE: Final[int]
CUFFT_CB_UNDEFINED: Final[int]

class cufftXt1dFactors_t(ctypes.Structure):
    size: int
    stringCount: int
    stringLength: int
    substringLength: int
    factor1: int
    factor2: int
    stringMask: int
    substringMask: int
    factor1Mask: int
    factor2Mask: int
    stringShift: int
    substringShift: int
    factor1Shift: int
    factor2Shift: int

cufftXtSubFormat_t: TypeAlias = ctypes.c_int32
cufftXtSubFormat: TypeAlias = ctypes.c_int32
cufftXtCopyType_t: TypeAlias = ctypes.c_int32
cufftXtCopyType: TypeAlias = ctypes.c_int32
cufftXtQueryType_t: TypeAlias = ctypes.c_int32
cufftXtQueryType: TypeAlias = ctypes.c_int32
cufftXt1dFactors: TypeAlias = cufftXt1dFactors_t
cufftXtWorkAreaPolicy_t: TypeAlias = ctypes.c_int32
cufftXtWorkAreaPolicy: TypeAlias = ctypes.c_int32
cufftXtCallbackType_t: TypeAlias = ctypes.c_int32
cufftXtCallbackType: TypeAlias = ctypes.c_int32
cufftCallbackLoadC: TypeAlias = _FunctionPointer
cufftCallbackLoadZ: TypeAlias = _FunctionPointer
cufftCallbackLoadR: TypeAlias = _FunctionPointer
cufftCallbackLoadD: TypeAlias = _FunctionPointer
cufftCallbackStoreC: TypeAlias = _FunctionPointer
cufftCallbackStoreZ: TypeAlias = _FunctionPointer
cufftCallbackStoreR: TypeAlias = _FunctionPointer
cufftCallbackStoreD: TypeAlias = _FunctionPointer
cufftJITCallbackLoadC: TypeAlias = _FunctionPointer
cufftJITCallbackLoadZ: TypeAlias = _FunctionPointer
cufftJITCallbackLoadR: TypeAlias = _FunctionPointer
cufftJITCallbackLoadD: TypeAlias = _FunctionPointer
cufftJITCallbackStoreC: TypeAlias = _FunctionPointer
cufftJITCallbackStoreZ: TypeAlias = _FunctionPointer
cufftJITCallbackStoreR: TypeAlias = _FunctionPointer
cufftJITCallbackStoreD: TypeAlias = _FunctionPointer

class _Enums_cufftXt:
    class cufftXtSubFormat(_enum.IntEnum):
        CUFFT_XT_FORMAT_INPUT = 0
        CUFFT_XT_FORMAT_OUTPUT = 1
        CUFFT_XT_FORMAT_INPLACE = 2
        CUFFT_XT_FORMAT_INPLACE_SHUFFLED = 3
        CUFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4
        CUFFT_XT_FORMAT_DISTRIBUTED_INPUT = 5
        CUFFT_XT_FORMAT_DISTRIBUTED_OUTPUT = 6
        CUFFT_FORMAT_UNDEFINED = 7
    class cufftXtCopyType(_enum.IntEnum):
        CUFFT_COPY_HOST_TO_DEVICE = 0
        CUFFT_COPY_DEVICE_TO_HOST = 1
        CUFFT_COPY_DEVICE_TO_DEVICE = 2
        CUFFT_COPY_UNDEFINED = 3
    class cufftXtQueryType(_enum.IntEnum):
        CUFFT_QUERY_1D_FACTORS = 0
        CUFFT_QUERY_UNDEFINED = 1
    class cufftXtWorkAreaPolicy(_enum.IntEnum):
        CUFFT_WORKAREA_MINIMAL = 0
        CUFFT_WORKAREA_USER = 1
        CUFFT_WORKAREA_PERFORMANCE = 2
    class cufftXtCallbackType(_enum.IntEnum):
        CUFFT_CB_LD_COMPLEX = 0
        CUFFT_CB_LD_COMPLEX_DOUBLE = 1
        CUFFT_CB_LD_REAL = 2
        CUFFT_CB_LD_REAL_DOUBLE = 3
        CUFFT_CB_ST_COMPLEX = 4
        CUFFT_CB_ST_COMPLEX_DOUBLE = 5
        CUFFT_CB_ST_REAL = 6
        CUFFT_CB_ST_REAL_DOUBLE = 7
        CUFFT_CB_UNDEFINED = 8
