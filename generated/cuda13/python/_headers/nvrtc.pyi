# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVRTC_INSTALL_HEADERS_SKIP_IF_EXISTS: Final[int]
NVRTC_INSTALL_HEADERS_FORCE_OVERWRITE: Final[int]
NVRTC_INSTALL_HEADERS_NO_WAIT: Final[int]
NVRTC_SUCCESS: Final[int]
NVRTC_ERROR_OUT_OF_MEMORY: Final[int]
NVRTC_ERROR_PROGRAM_CREATION_FAILURE: Final[int]
NVRTC_ERROR_INVALID_INPUT: Final[int]
NVRTC_ERROR_INVALID_PROGRAM: Final[int]
NVRTC_ERROR_INVALID_OPTION: Final[int]
NVRTC_ERROR_COMPILATION: Final[int]
NVRTC_ERROR_BUILTIN_OPERATION_FAILURE: Final[int]
NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION: Final[int]
NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION: Final[int]
NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID: Final[int]
NVRTC_ERROR_INTERNAL_ERROR: Final[int]
NVRTC_ERROR_TIME_FILE_WRITE_FAILED: Final[int]
NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED: Final[int]
NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED: Final[int]
NVRTC_ERROR_PCH_CREATE: Final[int]
NVRTC_ERROR_CANCELLED: Final[int]
NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED: Final[int]
NVRTC_ERROR_BUSY: Final[int]

class _nvrtcProgram(ctypes.Structure):
    ...

class nvrtcBundledHeadersInfo(ctypes.Structure):
    available: int
    compressedSize: Any
    uncompressedSize: Any
    cudaVersionMajor: int
    cudaVersionMinor: int
    numFiles: int

nvrtcResult: TypeAlias = ctypes.c_int32
nvrtcProgram: TypeAlias = _Opaque

class _Enums_nvrtc:
    class nvrtcResult(_enum.IntEnum):
        NVRTC_SUCCESS = 0
        NVRTC_ERROR_OUT_OF_MEMORY = 1
        NVRTC_ERROR_PROGRAM_CREATION_FAILURE = 2
        NVRTC_ERROR_INVALID_INPUT = 3
        NVRTC_ERROR_INVALID_PROGRAM = 4
        NVRTC_ERROR_INVALID_OPTION = 5
        NVRTC_ERROR_COMPILATION = 6
        NVRTC_ERROR_BUILTIN_OPERATION_FAILURE = 7
        NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION = 8
        NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION = 9
        NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID = 10
        NVRTC_ERROR_INTERNAL_ERROR = 11
        NVRTC_ERROR_TIME_FILE_WRITE_FAILED = 12
        NVRTC_ERROR_NO_PCH_CREATE_ATTEMPTED = 13
        NVRTC_ERROR_PCH_CREATE_HEAP_EXHAUSTED = 14
        NVRTC_ERROR_PCH_CREATE = 15
        NVRTC_ERROR_CANCELLED = 16
        NVRTC_ERROR_TIME_TRACE_FILE_WRITE_FAILED = 17
        NVRTC_ERROR_BUSY = 18
