# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUDA_XT_DESCRIPTOR_VERSION: Final[int]
MAX_CUDA_DESCRIPTOR_GPUS: Final[int]
LIB_XT_COPY_HOST_TO_DEVICE: Final[int]
LIB_XT_COPY_DEVICE_TO_HOST: Final[int]
LIB_XT_COPY_DEVICE_TO_DEVICE: Final[int]
LIB_FORMAT_CUFFT: Final[int]
LIB_FORMAT_UNDEFINED: Final[int]

class cudaXtDesc_t(ctypes.Structure):
    version: int
    nGPUs: int
    GPUs: Any
    data: Any
    size: Any
    cudaXtState: Any

class cudaLibXtDesc_t(ctypes.Structure):
    version: int
    descriptor: Any
    library: int
    subFormat: int
    libDescriptor: Any

cudaXtCopyType_t: TypeAlias = ctypes.c_int32
cudaLibXtCopyType: TypeAlias = ctypes.c_int32
libFormat_t: TypeAlias = ctypes.c_int32
libFormat: TypeAlias = ctypes.c_int32
cudaXtDesc: TypeAlias = cudaXtDesc_t
cudaLibXtDesc: TypeAlias = cudaLibXtDesc_t

class _Enums_cudalibxt:
    class cudaLibXtCopyType(_enum.IntEnum):
        LIB_XT_COPY_HOST_TO_DEVICE = 0
        LIB_XT_COPY_DEVICE_TO_HOST = 1
        LIB_XT_COPY_DEVICE_TO_DEVICE = 2
    class libFormat(_enum.IntEnum):
        LIB_FORMAT_CUFFT = 0
        LIB_FORMAT_UNDEFINED = 1
