# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nccl_device_impl_cft__types import *
from cudalib._headers.nccl_device_impl_core__types import *
from cudalib._headers.nccl_device_cft_barrier import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NCCL_CFT_BARRIER_ALIGN: Final[int]
NCCL_CFT_BARRIER_GRAN: Final[int]

class ncclCftBarrierHandle(ctypes.Structure):
    bufHandle: int
    nBarriers: int


class _Enums_nccl_device_impl_cft_barrier__types:
    ...
