# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvtx3_nvToolsExt import *
from cudalib._headers.cuda import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTX_RESOURCE_CLASS_CUDA: Final[int]
NVTX_RESOURCE_TYPE_CUDA_DEVICE: Final[int]
NVTX_RESOURCE_TYPE_CUDA_CONTEXT: Final[int]
NVTX_RESOURCE_TYPE_CUDA_STREAM: Final[int]
NVTX_RESOURCE_TYPE_CUDA_EVENT: Final[int]

nvtxResourceCUDAType_t: TypeAlias = ctypes.c_int32

class _Enums_nvtx3_nvToolsExtCuda:
    class nvtxResourceCUDAType_t(_enum.IntEnum):
        NVTX_RESOURCE_TYPE_CUDA_DEVICE = 262145
        NVTX_RESOURCE_TYPE_CUDA_CONTEXT = 262146
        NVTX_RESOURCE_TYPE_CUDA_STREAM = 262147
        NVTX_RESOURCE_TYPE_CUDA_EVENT = 262148
