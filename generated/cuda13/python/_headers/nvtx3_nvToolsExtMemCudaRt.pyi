# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvtx3_nvToolsExtMem import *
from cudalib._headers.cuda import *
from cudalib._headers.cuda_runtime import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTX_MEM_TYPE_CUDA_ARRAY: Final[int]
NVTX_MEM_TYPE_CU_ARRAY: Final[int]
NVTX_MEM_CUDA_PEER_ALL_DEVICES: Final[int]

class nvtxMemCudaArrayRangeDesc_v1(ctypes.Structure):
    extCompatID: int
    structSize: int
    reserved0: int
    src: Any
    offset: Any
    extent: Any

class nvtxMemCuArrayRangeDesc_v1(ctypes.Structure):
    extCompatID: int
    structSize: int
    reserved0: int
    src: Any
    offset: Any
    extent: Any

class nvtxMemMarkInitializedBatch_v1(ctypes.Structure):
    extCompatID: int
    structSize: int
    regionType: int
    regionDescCount: Any
    regionDescElementSize: Any
    regionDescElements: Any

nvtxMemCudaArrayRangeDesc_t: TypeAlias = nvtxMemCudaArrayRangeDesc_v1
nvtxMemCuArrayRangeDesc_t: TypeAlias = nvtxMemCuArrayRangeDesc_v1
nvtxMemMarkInitializedBatch_t: TypeAlias = nvtxMemMarkInitializedBatch_v1

class _Enums_nvtx3_nvToolsExtMemCudaRt:
    ...
