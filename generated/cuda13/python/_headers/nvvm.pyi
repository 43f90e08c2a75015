# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVVM_SUCCESS: Final[int]
NVVM_ERROR_OUT_OF_MEMORY: Final[int]
NVVM_ERROR_PROGRAM_CREATION_FAILURE: Final[int]
NVVM_ERROR_IR_VERSION_MISMATCH: Final[int]
NVVM_ERROR_INVALID_INPUT: Final[int]
NVVM_ERROR_INVALID_PROGRAM: Final[int]
NVVM_ERROR_INVALID_IR: Final[int]
NVVM_ERROR_INVALID_OPTION: Final[int]
NVVM_ERROR_NO_MODULE_IN_PROGRAM: Final[int]
NVVM_ERROR_COMPILATION: Final[int]
NVVM_ERROR_CANCELLED: Final[int]

class _nvvmProgram(ctypes.Structure):
    ...

nvvmResult: TypeAlias = ctypes.c_int32
nvvmProgram: TypeAlias = _Opaque

class _Enums_nvvm:
    class nvvmResult(_enum.IntEnum):
        NVVM_SUCCESS = 0
        NVVM_ERROR_OUT_OF_MEMORY = 1
        NVVM_ERROR_PROGRAM_CREATION_FAILURE = 2
        NVVM_ERROR_IR_VERSION_MISMATCH = 3
        NVVM_ERROR_INVALID_INPUT = 4
        NVVM_ERROR_INVALID_PROGRAM = 5
        NVVM_ERROR_INVALID_IR = 6
        NVVM_ERROR_INVALID_OPTION = 7
        NVVM_ERROR_NO_MODULE_IN_PROGRAM = 8
        NVVM_ERROR_COMPILATION = 9
        NVVM_ERROR_CANCELLED = 10
