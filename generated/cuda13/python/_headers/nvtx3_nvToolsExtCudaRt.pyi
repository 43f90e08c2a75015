# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvtx3_nvToolsExt import *
from cudalib._headers.cuda import *
from cudalib._headers.driver_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTX_RESOURCE_CLASS_CUDART: Final[int]
NVTX_RESOURCE_TYPE_CUDART_DEVICE: Final[int]
NVTX_RESOURCE_TYPE_CUDART_STREAM: Final[int]
NVTX_RESOURCE_TYPE_CUDART_EVENT: Final[int]

nvtxResourceCUDARTType_t: TypeAlias = ctypes.c_int32

class _Enums_nvtx3_nvToolsExtCudaRt:
    class nvtxResourceCUDARTType_t(_enum.IntEnum):
        NVTX_RESOURCE_TYPE_CUDART_DEVICE = 327680
        NVTX_RESOURCE_TYPE_CUDART_STREAM = 327681
        NVTX_RESOURCE_TYPE_CUDART_EVENT = 327682
