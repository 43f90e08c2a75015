# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CU_GL_DEVICE_LIST_ALL: Final[int]
CU_GL_DEVICE_LIST_CURRENT_FRAME: Final[int]
CU_GL_DEVICE_LIST_NEXT_FRAME: Final[int]
CU_GL_MAP_RESOURCE_FLAGS_NONE: Final[int]
CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY: Final[int]
CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD: Final[int]

CUGLDeviceList_enum: TypeAlias = ctypes.c_int32
CUGLDeviceList: TypeAlias = ctypes.c_int32
CUGLmap_flags_enum: TypeAlias = ctypes.c_int32
CUGLmap_flags: TypeAlias = ctypes.c_int32

class _Enums_cudaGL:
    class CUGLDeviceList(_enum.IntEnum):
        CU_GL_DEVICE_LIST_ALL = 1
        CU_GL_DEVICE_LIST_CURRENT_FRAME = 2
        CU_GL_DEVICE_LIST_NEXT_FRAME = 3
    class CUGLmap_flags(_enum.IntFlag):
        CU_GL_MAP_RESOURCE_FLAGS_NONE = 0
        CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY = 1
        CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 2
