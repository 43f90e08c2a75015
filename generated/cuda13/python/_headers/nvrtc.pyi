# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
from typing import Any, Final, TypeAlias

from cudalib._typing import _Opaque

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
