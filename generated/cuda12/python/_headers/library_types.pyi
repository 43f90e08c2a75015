# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDA_R_16F: Final[int]
CUDA_C_16F: Final[int]
CUDA_R_16BF: Final[int]
CUDA_C_16BF: Final[int]
CUDA_R_32F: Final[int]
CUDA_C_32F: Final[int]
CUDA_R_64F: Final[int]
CUDA_C_64F: Final[int]
CUDA_R_4I: Final[int]
CUDA_C_4I: Final[int]
CUDA_R_4U: Final[int]
CUDA_C_4U: Final[int]
CUDA_R_8I: Final[int]
CUDA_C_8I: Final[int]
CUDA_R_8U: Final[int]
CUDA_C_8U: Final[int]
CUDA_R_16I: Final[int]
CUDA_C_16I: Final[int]
CUDA_R_16U: Final[int]
CUDA_C_16U: Final[int]
CUDA_R_32I: Final[int]
CUDA_C_32I: Final[int]
CUDA_R_32U: Final[int]
CUDA_C_32U: Final[int]
CUDA_R_64I: Final[int]
CUDA_C_64I: Final[int]
CUDA_R_64U: Final[int]
CUDA_C_64U: Final[int]
CUDA_R_8F_E4M3: Final[int]
CUDA_R_8F_UE4M3: Final[int]
CUDA_R_8F_E5M2: Final[int]
CUDA_R_8F_UE8M0: Final[int]
CUDA_R_6F_E2M3: Final[int]
CUDA_R_6F_E3M2: Final[int]
CUDA_R_4F_E2M1: Final[int]
MAJOR_VERSION: Final[int]
MINOR_VERSION: Final[int]
PATCH_LEVEL: Final[int]

cudaDataType_t: TypeAlias = ctypes.c_int32
cudaDataType: TypeAlias = ctypes.c_int32
libraryPropertyType_t: TypeAlias = ctypes.c_int32
libraryPropertyType: TypeAlias = ctypes.c_int32

class _Enums_library_types:
    class cudaDataType(_enum.IntEnum):
        CUDA_R_16F = 2
        CUDA_C_16F = 6
        CUDA_R_16BF = 14
        CUDA_C_16BF = 15
        CUDA_R_32F = 0
        CUDA_C_32F = 4
        CUDA_R_64F = 1
        CUDA_C_64F = 5
        CUDA_R_4I = 16
        CUDA_C_4I = 17
        CUDA_R_4U = 18
        CUDA_C_4U = 19
        CUDA_R_8I = 3
        CUDA_C_8I = 7
        CUDA_R_8U = 8
        CUDA_C_8U = 9
        CUDA_R_16I = 20
        CUDA_C_16I = 21
        CUDA_R_16U = 22
        CUDA_C_16U = 23
        CUDA_R_32I = 10
        CUDA_C_32I = 11
        CUDA_R_32U = 12
        CUDA_C_32U = 13
        CUDA_R_64I = 24
        CUDA_C_64I = 25
        CUDA_R_64U = 26
        CUDA_C_64U = 27
        CUDA_R_8F_E4M3 = 28
        CUDA_R_8F_UE4M3 = 28
        CUDA_R_8F_E5M2 = 29
        CUDA_R_8F_UE8M0 = 30
        CUDA_R_6F_E2M3 = 31
        CUDA_R_6F_E3M2 = 32
        CUDA_R_4F_E2M1 = 33
    class libraryPropertyType(_enum.IntEnum):
        MAJOR_VERSION = 0
        MINOR_VERSION = 1
        PATCH_LEVEL = 2
