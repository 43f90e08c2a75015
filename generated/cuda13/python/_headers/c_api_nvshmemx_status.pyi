# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVSHMEMX_SUCCESS: Final[int]
NVSHMEMX_ERROR_INVALID_VALUE: Final[int]
NVSHMEMX_ERROR_OUT_OF_MEMORY: Final[int]
NVSHMEMX_ERROR_NOT_SUPPORTED: Final[int]
NVSHMEMX_ERROR_SYMMETRY: Final[int]
NVSHMEMX_ERROR_GPU_NOT_SELECTED: Final[int]
NVSHMEMX_ERROR_COLLECTIVE_LAUNCH_FAILED: Final[int]
NVSHMEMX_ERROR_INTERNAL: Final[int]
NVSHMEMX_ERROR_SENTINEL: Final[int]

nvshmemx_status: TypeAlias = ctypes.c_int32

class _Enums_c_api_nvshmemx_status:
    class nvshmemx_status(_enum.IntEnum):
        NVSHMEMX_SUCCESS = 0
        NVSHMEMX_ERROR_INVALID_VALUE = 1
        NVSHMEMX_ERROR_OUT_OF_MEMORY = 2
        NVSHMEMX_ERROR_NOT_SUPPORTED = 3
        NVSHMEMX_ERROR_SYMMETRY = 4
        NVSHMEMX_ERROR_GPU_NOT_SELECTED = 5
        NVSHMEMX_ERROR_COLLECTIVE_LAUNCH_FAILED = 6
        NVSHMEMX_ERROR_INTERNAL = 7
        NVSHMEMX_ERROR_SENTINEL = 2147483647
