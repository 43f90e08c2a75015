# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._headers.cudalibxt import *
from cudalib._headers.cufft import *
from cudalib._typing import _Opaque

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
cufftCallbackLoadC: TypeAlias = _Opaque
cufftCallbackLoadZ: TypeAlias = _Opaque
cufftCallbackLoadR: TypeAlias = _Opaque
cufftCallbackLoadD: TypeAlias = _Opaque
cufftCallbackStoreC: TypeAlias = _Opaque
cufftCallbackStoreZ: TypeAlias = _Opaque
cufftCallbackStoreR: TypeAlias = _Opaque
cufftCallbackStoreD: TypeAlias = _Opaque
cufftJITCallbackLoadC: TypeAlias = _Opaque
cufftJITCallbackLoadZ: TypeAlias = _Opaque
cufftJITCallbackLoadR: TypeAlias = _Opaque
cufftJITCallbackLoadD: TypeAlias = _Opaque
cufftJITCallbackStoreC: TypeAlias = _Opaque
cufftJITCallbackStoreZ: TypeAlias = _Opaque
cufftJITCallbackStoreR: TypeAlias = _Opaque
cufftJITCallbackStoreD: TypeAlias = _Opaque
