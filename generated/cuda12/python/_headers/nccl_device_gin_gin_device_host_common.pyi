# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.nccl_device_net_device import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NCCL_GIN_MAX_CONNECTIONS: Final[int]
ncclGinSignalInc: Final[int]
ncclGinSignalAdd: Final[int]

class ncclGinGpuCtx(ctypes.Structure):
    ...

ncclGinGpuCtx_t: TypeAlias = _Opaque
ncclGinWindow_t: TypeAlias = ctypes.c_void_p
ncclGinSignalOp_t: TypeAlias = ctypes.c_int32

class _Enums_nccl_device_gin_gin_device_host_common:
    class ncclGinSignalOp_t(_enum.IntEnum):
        ncclGinSignalInc = 0
        ncclGinSignalAdd = 1
