# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nccl_device_ll_a2a import *
from cudalib._headers.nccl_device_impl_core__types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class ncclLLA2AHandle(ctypes.Structure):
    bufHandle: int
    nSlots: int


class _Enums_nccl_device_impl_ll_a2a__types:
    ...
