# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.cupti_result import *
from cudalib._headers.cupti_version import *
from cudalib._headers.cupti_activity import *
from cudalib._headers.cupti_callbacks import *
from cudalib._headers.cupti_driver_cbid import *
from cudalib._headers.cupti_runtime_cbid import *
from cudalib._headers.cupti_nvtx_cbid import *
from cudalib._headers.generated_cuda_runtime_api_meta import *
from cudalib._headers.generated_cuda_meta import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class CUDA_MEMCPY2D_v1_st(ctypes.Structure):
    dummy: int

class CUDA_MEMCPY3D_v1_st(ctypes.Structure):
    dummy: int

class CUDA_ARRAY_DESCRIPTOR_v1_st(ctypes.Structure):
    dummy: int

class CUDA_ARRAY3D_DESCRIPTOR_v1_st(ctypes.Structure):
    dummy: int

CUdeviceptr_v1: TypeAlias = ctypes.c_uint
CUDA_MEMCPY2D_v1: TypeAlias = CUDA_MEMCPY2D_v1_st
CUDA_MEMCPY3D_v1: TypeAlias = CUDA_MEMCPY3D_v1_st
CUDA_ARRAY_DESCRIPTOR_v1: TypeAlias = CUDA_ARRAY_DESCRIPTOR_v1_st
CUDA_ARRAY3D_DESCRIPTOR_v1: TypeAlias = CUDA_ARRAY3D_DESCRIPTOR_v1_st

class _Enums_cupti:
    ...
