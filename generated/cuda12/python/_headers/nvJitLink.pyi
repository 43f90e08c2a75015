# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVJITLINK_ERROR_NULL_INPUT: Final[int]
NVJITLINK_ERROR_INCOMPATIBLE_OPTIONS: Final[int]
NVJITLINK_ERROR_INCORRECT_INPUT_TYPE: Final[int]
NVJITLINK_ERROR_ARCH_MISMATCH: Final[int]
NVJITLINK_ERROR_OUTDATED_LIBRARY: Final[int]
NVJITLINK_ERROR_MISSING_FATBIN: Final[int]
NVJITLINK_SUCCESS: Final[int]
NVJITLINK_ERROR_UNRECOGNIZED_OPTION: Final[int]
NVJITLINK_ERROR_MISSING_ARCH: Final[int]
NVJITLINK_ERROR_INVALID_INPUT: Final[int]
NVJITLINK_ERROR_PTX_COMPILE: Final[int]
NVJITLINK_ERROR_NVVM_COMPILE: Final[int]
NVJITLINK_ERROR_INTERNAL: Final[int]
NVJITLINK_ERROR_THREADPOOL: Final[int]
NVJITLINK_ERROR_UNRECOGNIZED_INPUT: Final[int]
NVJITLINK_ERROR_FINALIZE: Final[int]
NVJITLINK_INPUT_NONE: Final[int]
NVJITLINK_INPUT_CUBIN: Final[int]
NVJITLINK_INPUT_PTX: Final[int]
NVJITLINK_INPUT_LTOIR: Final[int]
NVJITLINK_INPUT_FATBIN: Final[int]
NVJITLINK_INPUT_OBJECT: Final[int]
NVJITLINK_INPUT_LIBRARY: Final[int]
NVJITLINK_INPUT_INDEX: Final[int]
NVJITLINK_INPUT_ANY: Final[int]

class nvJitLink(ctypes.Structure):
    ...

nvJitLinkResult: TypeAlias = ctypes.c_int32
nvJitLinkInputType: TypeAlias = ctypes.c_int32
nvJitLinkHandle: TypeAlias = _Opaque

class _Enums_nvJitLink:
    class nvJitLinkResult(_enum.IntEnum):
        NVJITLINK_SUCCESS = 0
        NVJITLINK_ERROR_UNRECOGNIZED_OPTION = 1
        NVJITLINK_ERROR_MISSING_ARCH = 2
        NVJITLINK_ERROR_INVALID_INPUT = 3
        NVJITLINK_ERROR_PTX_COMPILE = 4
        NVJITLINK_ERROR_NVVM_COMPILE = 5
        NVJITLINK_ERROR_INTERNAL = 6
        NVJITLINK_ERROR_THREADPOOL = 7
        NVJITLINK_ERROR_UNRECOGNIZED_INPUT = 8
        NVJITLINK_ERROR_FINALIZE = 9
    class nvJitLinkInputType(_enum.IntEnum):
        NVJITLINK_INPUT_NONE = 0
        NVJITLINK_INPUT_CUBIN = 1
        NVJITLINK_INPUT_PTX = 2
        NVJITLINK_INPUT_LTOIR = 3
        NVJITLINK_INPUT_FATBIN = 4
        NVJITLINK_INPUT_OBJECT = 5
        NVJITLINK_INPUT_LIBRARY = 6
        NVJITLINK_INPUT_INDEX = 7
        NVJITLINK_INPUT_ANY = 10
