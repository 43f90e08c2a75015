# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.libcommondx import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUFFTDX_DEVICE_FUNCTION_EXECUTE: Final[int]
CUFFTDX_DEVICE_FUNCTION_FFT_ID: Final[int]
CUFFTDX_DEVICE_FUNCTION_BATCH_ID: Final[int]
CUFFTDX_DEVICE_FUNCTION_IS_THREAD_ACTIVE: Final[int]
CUFFTDX_API_LMEM: Final[int]
CUFFTDX_API_SMEM: Final[int]
CUFFTDX_TYPE_C2C: Final[int]
CUFFTDX_TYPE_R2C: Final[int]
CUFFTDX_TYPE_C2R: Final[int]
CUFFTDX_DIRECTION_FORWARD: Final[int]
CUFFTDX_DIRECTION_INVERSE: Final[int]
CUFFTDX_COMPLEX_LAYOUT_NATURAL: Final[int]
CUFFTDX_COMPLEX_LAYOUT_PACKED: Final[int]
CUFFTDX_COMPLEX_LAYOUT_FULL: Final[int]
CUFFTDX_REAL_MODE_NORMAL: Final[int]
CUFFTDX_REAL_MODE_FOLDED: Final[int]
CUFFTDX_CODE_TYPE_PTX: Final[int]
CUFFTDX_CODE_TYPE_LTOIR: Final[int]
CUFFTDX_THREAD_LINEARIZATION_DISABLED: Final[int]
CUFFTDX_THREAD_LINEARIZATION_ENABLED: Final[int]
CUFFTDX_TRANSPOSITION_ANY: Final[int]
CUFFTDX_TRANSPOSITION_NONE: Final[int]
CUFFTDX_TRANSPOSITION_BY_COMPONENT: Final[int]
CUFFTDX_TRANSPOSITION_BY_COMPLEX: Final[int]
CUFFTDX_TRANSPOSITION_BY_COMPONENT_PADDED: Final[int]
CUFFTDX_THREAD_LAYOUT_REGULAR: Final[int]
CUFFTDX_THREAD_LAYOUT_TRANSPOSED: Final[int]
CUFFTDX_OPERATOR_SIZE: Final[int]
CUFFTDX_OPERATOR_DIRECTION: Final[int]
CUFFTDX_OPERATOR_TYPE: Final[int]
CUFFTDX_OPERATOR_PRECISION: Final[int]
CUFFTDX_OPERATOR_SM: Final[int]
CUFFTDX_OPERATOR_EXECUTION: Final[int]
CUFFTDX_OPERATOR_FFTS_PER_BLOCK: Final[int]
CUFFTDX_OPERATOR_ELEMENTS_PER_THREAD: Final[int]
CUFFTDX_OPERATOR_BLOCK_DIM: Final[int]
CUFFTDX_OPERATOR_REAL_FFT_OPTIONS: Final[int]
CUFFTDX_OPERATOR_API: Final[int]
CUFFTDX_OPERATOR_CODE_TYPE: Final[int]
CUFFTDX_OPERATOR_FUNCTION_ABI: Final[int]
CUFFTDX_OPERATOR_THREAD_LINEARIZATION: Final[int]
CUFFTDX_OPERATOR_TRANSPOSITION: Final[int]
CUFFTDX_OPERATOR_THREAD_LAYOUT: Final[int]
CUFFTDX_OPERATOR_DEVICE_FUNCTION: Final[int]
CUFFTDX_KNOB_ELEMENTS_PER_THREAD: Final[int]
CUFFTDX_KNOB_FFTS_PER_BLOCK: Final[int]
CUFFTDX_KNOB_TRANSPOSITION: Final[int]
CUFFTDX_TRAIT_VALUE_TYPE: Final[int]
CUFFTDX_TRAIT_INPUT_TYPE: Final[int]
CUFFTDX_TRAIT_OUTPUT_TYPE: Final[int]
CUFFTDX_TRAIT_IMPLICIT_TYPE_BATCHING: Final[int]
CUFFTDX_TRAIT_ELEMENTS_PER_THREAD: Final[int]
CUFFTDX_TRAIT_STORAGE_SIZE: Final[int]
CUFFTDX_TRAIT_STRIDE: Final[int]
CUFFTDX_TRAIT_BLOCK_DIM: Final[int]
CUFFTDX_TRAIT_SHARED_MEMORY_SIZE: Final[int]
CUFFTDX_TRAIT_FFTS_PER_BLOCK: Final[int]
CUFFTDX_TRAIT_SYMBOL_NAME: Final[int]
CUFFTDX_TRAIT_INPUT_LENGTH: Final[int]
CUFFTDX_TRAIT_OUTPUT_LENGTH: Final[int]
CUFFTDX_TRAIT_INPUT_ELEMENTS_PER_THREAD: Final[int]
CUFFTDX_TRAIT_OUTPUT_ELEMENTS_PER_THREAD: Final[int]
CUFFTDX_TRAIT_SUGGESTED_FFTS_PER_BLOCK: Final[int]
CUFFTDX_TRAIT_SYMBOL_EXECUTE_NAME: Final[int]
CUFFTDX_TRAIT_SYMBOL_FFT_ID_NAME: Final[int]
CUFFTDX_TRAIT_SYMBOL_BATCH_ID_NAME: Final[int]
CUFFTDX_TRAIT_SYMBOL_IS_THREAD_ACTIVE_NAME: Final[int]

cufftdxDescriptor: TypeAlias = ctypes.c_longlong
cufftdxDeviceFunctionType_t: TypeAlias = ctypes.c_int32
cufftdxDeviceFunctionType: TypeAlias = ctypes.c_int32
cufftdxApi_t: TypeAlias = ctypes.c_int32
cufftdxApi: TypeAlias = ctypes.c_int32
cufftdxType_t: TypeAlias = ctypes.c_int32
cufftdxType: TypeAlias = ctypes.c_int32
cufftdxDirection_t: TypeAlias = ctypes.c_int32
cufftdxDirection: TypeAlias = ctypes.c_int32
cufftdxComplexLayout_t: TypeAlias = ctypes.c_int32
cufftdxComplexLayout: TypeAlias = ctypes.c_int32
cufftdxRealMode_t: TypeAlias = ctypes.c_int32
cufftdxRealMode: TypeAlias = ctypes.c_int32
cufftdxCodeType_t: TypeAlias = ctypes.c_int32
cufftdxCodeType: TypeAlias = ctypes.c_int32
cufftdxThreadLinearization_t: TypeAlias = ctypes.c_int32
cufftdxThreadLinearization: TypeAlias = ctypes.c_int32
cufftdxTransposition_t: TypeAlias = ctypes.c_int32
cufftdxTransposition: TypeAlias = ctypes.c_int32
cufftdxThreadLayout_t: TypeAlias = ctypes.c_int32
cufftdxThreadLayout: TypeAlias = ctypes.c_int32
cufftdxOperatorType_t: TypeAlias = ctypes.c_int32
cufftdxOperatorType: TypeAlias = ctypes.c_int32
cufftdxKnobType_t: TypeAlias = ctypes.c_int32
cufftdxKnobType: TypeAlias = ctypes.c_int32
cufftdxTraitType_t: TypeAlias = ctypes.c_int32
cufftdxTraitType: TypeAlias = ctypes.c_int32

class _Enums_libcufftdx:
    class cufftdxDeviceFunctionType(_enum.IntEnum):
        CUFFTDX_DEVICE_FUNCTION_EXECUTE = 1
        CUFFTDX_DEVICE_FUNCTION_FFT_ID = 2
        CUFFTDX_DEVICE_FUNCTION_BATCH_ID = 4
        CUFFTDX_DEVICE_FUNCTION_IS_THREAD_ACTIVE = 8
    class cufftdxApi(_enum.IntEnum):
        CUFFTDX_API_LMEM = 0
        CUFFTDX_API_SMEM = 1
    class cufftdxType(_enum.IntEnum):
        CUFFTDX_TYPE_C2C = 0
        CUFFTDX_TYPE_R2C = 1
        CUFFTDX_TYPE_C2R = 2
    class cufftdxDirection(_enum.IntEnum):
        CUFFTDX_DIRECTION_FORWARD = 0
        CUFFTDX_DIRECTION_INVERSE = 1
    class cufftdxComplexLayout(_enum.IntEnum):
        CUFFTDX_COMPLEX_LAYOUT_NATURAL = 0
        CUFFTDX_COMPLEX_LAYOUT_PACKED = 1
        CUFFTDX_COMPLEX_LAYOUT_FULL = 2
    class cufftdxRealMode(_enum.IntEnum):
        CUFFTDX_REAL_MODE_NORMAL = 0
        CUFFTDX_REAL_MODE_FOLDED = 1
    class cufftdxCodeType(_enum.IntEnum):
        CUFFTDX_CODE_TYPE_PTX = 0
        CUFFTDX_CODE_TYPE_LTOIR = 1
    class cufftdxThreadLinearization(_enum.IntEnum):
        CUFFTDX_THREAD_LINEARIZATION_DISABLED = 0
        CUFFTDX_THREAD_LINEARIZATION_ENABLED = 1
    class cufftdxTransposition(_enum.IntEnum):
        CUFFTDX_TRANSPOSITION_ANY = 0
        CUFFTDX_TRANSPOSITION_NONE = 1
        CUFFTDX_TRANSPOSITION_BY_COMPONENT = 2
        CUFFTDX_TRANSPOSITION_BY_COMPLEX = 3
        CUFFTDX_TRANSPOSITION_BY_COMPONENT_PADDED = 4
    class cufftdxThreadLayout(_enum.IntEnum):
        CUFFTDX_THREAD_LAYOUT_REGULAR = 0
        CUFFTDX_THREAD_LAYOUT_TRANSPOSED = 1
    class cufftdxOperatorType(_enum.IntEnum):
        CUFFTDX_OPERATOR_SIZE = 0
        CUFFTDX_OPERATOR_DIRECTION = 1
        CUFFTDX_OPERATOR_TYPE = 2
        CUFFTDX_OPERATOR_PRECISION = 3
        CUFFTDX_OPERATOR_SM = 4
        CUFFTDX_OPERATOR_EXECUTION = 5
        CUFFTDX_OPERATOR_FFTS_PER_BLOCK = 6
        CUFFTDX_OPERATOR_ELEMENTS_PER_THREAD = 7
        CUFFTDX_OPERATOR_BLOCK_DIM = 8
        CUFFTDX_OPERATOR_REAL_FFT_OPTIONS = 9
        CUFFTDX_OPERATOR_API = 10
        CUFFTDX_OPERATOR_CODE_TYPE = 11
        CUFFTDX_OPERATOR_FUNCTION_ABI = 12
        CUFFTDX_OPERATOR_THREAD_LINEARIZATION = 13
        CUFFTDX_OPERATOR_TRANSPOSITION = 14
        CUFFTDX_OPERATOR_THREAD_LAYOUT = 15
        CUFFTDX_OPERATOR_DEVICE_FUNCTION = 16
    class cufftdxKnobType(_enum.IntEnum):
        CUFFTDX_KNOB_ELEMENTS_PER_THREAD = 0
        CUFFTDX_KNOB_FFTS_PER_BLOCK = 1
        CUFFTDX_KNOB_TRANSPOSITION = 2
    class cufftdxTraitType(_enum.IntEnum):
        CUFFTDX_TRAIT_VALUE_TYPE = 0
        CUFFTDX_TRAIT_INPUT_TYPE = 1
        CUFFTDX_TRAIT_OUTPUT_TYPE = 2
        CUFFTDX_TRAIT_IMPLICIT_TYPE_BATCHING = 3
        CUFFTDX_TRAIT_ELEMENTS_PER_THREAD = 4
        CUFFTDX_TRAIT_STORAGE_SIZE = 5
        CUFFTDX_TRAIT_STRIDE = 6
        CUFFTDX_TRAIT_BLOCK_DIM = 7
        CUFFTDX_TRAIT_SHARED_MEMORY_SIZE = 8
        CUFFTDX_TRAIT_FFTS_PER_BLOCK = 9
        CUFFTDX_TRAIT_SYMBOL_NAME = 10
        CUFFTDX_TRAIT_INPUT_LENGTH = 11
        CUFFTDX_TRAIT_OUTPUT_LENGTH = 12
        CUFFTDX_TRAIT_INPUT_ELEMENTS_PER_THREAD = 13
        CUFFTDX_TRAIT_OUTPUT_ELEMENTS_PER_THREAD = 14
        CUFFTDX_TRAIT_SUGGESTED_FFTS_PER_BLOCK = 15
        CUFFTDX_TRAIT_SYMBOL_EXECUTE_NAME = 16
        CUFFTDX_TRAIT_SYMBOL_FFT_ID_NAME = 17
        CUFFTDX_TRAIT_SYMBOL_BATCH_ID_NAME = 18
        CUFFTDX_TRAIT_SYMBOL_IS_THREAD_ACTIVE_NAME = 19
