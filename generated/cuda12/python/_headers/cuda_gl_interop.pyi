# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime_api import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

cudaGLDeviceListAll: Final[int]
cudaGLDeviceListCurrentFrame: Final[int]
cudaGLDeviceListNextFrame: Final[int]
cudaGLMapFlagsNone: Final[int]
cudaGLMapFlagsReadOnly: Final[int]
cudaGLMapFlagsWriteDiscard: Final[int]

cudaGLDeviceList: TypeAlias = ctypes.c_int32
cudaGLMapFlags: TypeAlias = ctypes.c_int32

class _Enums_cuda_gl_interop:
    class cudaGLDeviceList(_enum.IntEnum):
        cudaGLDeviceListAll = 1
        cudaGLDeviceListCurrentFrame = 2
        cudaGLDeviceListNextFrame = 3
    class cudaGLMapFlags(_enum.IntFlag):
        cudaGLMapFlagsNone = 0
        cudaGLMapFlagsReadOnly = 1
        cudaGLMapFlagsWriteDiscard = 2
