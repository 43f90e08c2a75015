# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

COMMONDX_R_8F_E5M2: Final[int]
COMMONDX_C_8F_E5M2: Final[int]
COMMONDX_R_8F_E4M3: Final[int]
COMMONDX_C_8F_E4M3: Final[int]
COMMONDX_R_16BF: Final[int]
COMMONDX_C_16BF: Final[int]
COMMONDX_R_16F2: Final[int]
COMMONDX_R_16F: Final[int]
COMMONDX_C_16F: Final[int]
COMMONDX_C_16F2: Final[int]
COMMONDX_R_32TF: Final[int]
COMMONDX_C_32TF: Final[int]
COMMONDX_R_32F: Final[int]
COMMONDX_C_32F: Final[int]
COMMONDX_R_64F: Final[int]
COMMONDX_C_64F: Final[int]
COMMONDX_R_8I: Final[int]
COMMONDX_C_8I: Final[int]
COMMONDX_R_16I: Final[int]
COMMONDX_C_16I: Final[int]
COMMONDX_R_32I: Final[int]
COMMONDX_C_32I: Final[int]
COMMONDX_R_64I: Final[int]
COMMONDX_C_64I: Final[int]
COMMONDX_R_8UI: Final[int]
COMMONDX_C_8UI: Final[int]
COMMONDX_R_16UI: Final[int]
COMMONDX_C_16UI: Final[int]
COMMONDX_R_32UI: Final[int]
COMMONDX_C_32UI: Final[int]
COMMONDX_R_64UI: Final[int]
COMMONDX_C_64UI: Final[int]
COMMONDX_SUCCESS: Final[int]
COMMONDX_INVALID_VALUE: Final[int]
COMMONDX_INTERNAL_ERROR: Final[int]
COMMONDX_COMPILATION_ERROR: Final[int]
COMMONDX_CUFFT_ERROR: Final[int]
COMMONDX_FILE_ERROR: Final[int]
COMMONDX_PRECISION_F8_E5M2: Final[int]
COMMONDX_PRECISION_F8_E4M3: Final[int]
COMMONDX_PRECISION_BF16: Final[int]
COMMONDX_PRECISION_F16: Final[int]
COMMONDX_PRECISION_TF32: Final[int]
COMMONDX_PRECISION_F32: Final[int]
COMMONDX_PRECISION_F64: Final[int]
COMMONDX_PRECISION_I8: Final[int]
COMMONDX_PRECISION_I16: Final[int]
COMMONDX_PRECISION_I32: Final[int]
COMMONDX_PRECISION_I64: Final[int]
COMMONDX_PRECISION_UI8: Final[int]
COMMONDX_PRECISION_UI16: Final[int]
COMMONDX_PRECISION_UI32: Final[int]
COMMONDX_PRECISION_UI64: Final[int]
COMMONDX_ARCH_MODIFIER_GENERIC: Final[int]
COMMONDX_ARCH_MODIFIER_ARCH_SPECIFIC: Final[int]
COMMONDX_ARCH_MODIFIER_FAMILY_SPECIFIC: Final[int]
COMMONDX_OPTION_SYMBOL_NAME: Final[int]
COMMONDX_OPTION_TARGET_SM: Final[int]
COMMONDX_OPTION_CODE_CONTAINER: Final[int]
COMMONDX_OPTION_CODE_ISA: Final[int]
COMMONDX_OPTION_EXTRA_NVRTC_ARGS: Final[int]
COMMONDX_OPTION_TARGET_CODE: Final[int]
COMMONDX_EXECUTION_THREAD: Final[int]
COMMONDX_EXECUTION_BLOCK: Final[int]
COMMONDX_EXECUTION_WARP: Final[int]
COMMONDX_FUNCTION_ABI_NATIVE: Final[int]
COMMONDX_FUNCTION_ABI_TILE: Final[int]
COMMONDX_CODE_TYPE_LTO: Final[int]
COMMONDX_CODE_TYPE_PTX: Final[int]
COMMONDX_CODE_CONTAINER_LTOIR: Final[int]
COMMONDX_CODE_CONTAINER_FATBIN: Final[int]
COMMONDX_CODE_CONTAINER_PTX: Final[int]

commondxCode: TypeAlias = ctypes.c_longlong
commondxValueType_t: TypeAlias = ctypes.c_int32
commondxValueType: TypeAlias = ctypes.c_int32
commondxStatusType_t: TypeAlias = ctypes.c_int32
commondxStatusType: TypeAlias = ctypes.c_int32
commondxPrecision_t: TypeAlias = ctypes.c_int32
commondxPrecision: TypeAlias = ctypes.c_int32
commondxArchModifier_t: TypeAlias = ctypes.c_int32
commondxArchModifier: TypeAlias = ctypes.c_int32
commondxOption_t: TypeAlias = ctypes.c_int32
commondxOption: TypeAlias = ctypes.c_int32
commondxExecution_t: TypeAlias = ctypes.c_int32
commondxExecution: TypeAlias = ctypes.c_int32
commondxFunctionAbi_t: TypeAlias = ctypes.c_int32
commondxFunctionAbi: TypeAlias = ctypes.c_int32
commondxCodeType_t: TypeAlias = ctypes.c_int32
commondxCodeType: TypeAlias = ctypes.c_int32
commondxCodeContainer_t: TypeAlias = ctypes.c_int32
commondxCodeContainer: TypeAlias = ctypes.c_int32

class _Enums_libcommondx:
    class commondxValueType(_enum.IntEnum):
        COMMONDX_R_8F_E5M2 = 0
        COMMONDX_C_8F_E5M2 = 1
        COMMONDX_R_8F_E4M3 = 2
        COMMONDX_C_8F_E4M3 = 3
        COMMONDX_R_16BF = 4
        COMMONDX_C_16BF = 5
        COMMONDX_R_16F2 = 6
        COMMONDX_R_16F = 7
        COMMONDX_C_16F = 8
        COMMONDX_C_16F2 = 9
        COMMONDX_R_32TF = 10
        COMMONDX_C_32TF = 11
        COMMONDX_R_32F = 12
        COMMONDX_C_32F = 13
        COMMONDX_R_64F = 14
        COMMONDX_C_64F = 15
        COMMONDX_R_8I = 16
        COMMONDX_C_8I = 17
        COMMONDX_R_16I = 18
        COMMONDX_C_16I = 19
        COMMONDX_R_32I = 20
        COMMONDX_C_32I = 21
        COMMONDX_R_64I = 22
        COMMONDX_C_64I = 23
        COMMONDX_R_8UI = 24
        COMMONDX_C_8UI = 25
        COMMONDX_R_16UI = 26
        COMMONDX_C_16UI = 27
        COMMONDX_R_32UI = 28
        COMMONDX_C_32UI = 29
        COMMONDX_R_64UI = 30
        COMMONDX_C_64UI = 31
    class commondxStatusType(_enum.IntEnum):
        COMMONDX_SUCCESS = 0
        COMMONDX_INVALID_VALUE = 1
        COMMONDX_INTERNAL_ERROR = 2
        COMMONDX_COMPILATION_ERROR = 3
        COMMONDX_CUFFT_ERROR = 4
        COMMONDX_FILE_ERROR = 5
    class commondxPrecision(_enum.IntEnum):
        COMMONDX_PRECISION_F8_E5M2 = 0
        COMMONDX_PRECISION_F8_E4M3 = 1
        COMMONDX_PRECISION_BF16 = 2
        COMMONDX_PRECISION_F16 = 3
        COMMONDX_PRECISION_TF32 = 4
        COMMONDX_PRECISION_F32 = 5
        COMMONDX_PRECISION_F64 = 6
        COMMONDX_PRECISION_I8 = 7
        COMMONDX_PRECISION_I16 = 8
        COMMONDX_PRECISION_I32 = 9
        COMMONDX_PRECISION_I64 = 10
        COMMONDX_PRECISION_UI8 = 11
        COMMONDX_PRECISION_UI16 = 12
        COMMONDX_PRECISION_UI32 = 13
        COMMONDX_PRECISION_UI64 = 14
    class commondxArchModifier(_enum.IntEnum):
        COMMONDX_ARCH_MODIFIER_GENERIC = 0
        COMMONDX_ARCH_MODIFIER_ARCH_SPECIFIC = 1
        COMMONDX_ARCH_MODIFIER_FAMILY_SPECIFIC = 2
    class commondxOption(_enum.IntEnum):
        COMMONDX_OPTION_SYMBOL_NAME = 0
        COMMONDX_OPTION_TARGET_SM = 1
        COMMONDX_OPTION_CODE_CONTAINER = 2
        COMMONDX_OPTION_CODE_ISA = 3
        COMMONDX_OPTION_EXTRA_NVRTC_ARGS = 4
        COMMONDX_OPTION_TARGET_CODE = 5
    class commondxExecution(_enum.IntEnum):
        COMMONDX_EXECUTION_THREAD = 0
        COMMONDX_EXECUTION_BLOCK = 1
        COMMONDX_EXECUTION_WARP = 2
    class commondxFunctionAbi(_enum.IntEnum):
        COMMONDX_FUNCTION_ABI_NATIVE = 0
        COMMONDX_FUNCTION_ABI_TILE = 1
    class commondxCodeType(_enum.IntEnum):
        COMMONDX_CODE_TYPE_LTO = 0
        COMMONDX_CODE_TYPE_PTX = 1
    class commondxCodeContainer(_enum.IntEnum):
        COMMONDX_CODE_CONTAINER_LTOIR = 0
        COMMONDX_CODE_CONTAINER_FATBIN = 1
        COMMONDX_CODE_CONTAINER_PTX = 2
