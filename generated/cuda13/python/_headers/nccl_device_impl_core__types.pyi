# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nccl_device_core import *
from cudalib._headers.nccl_device_gin_gin_device_host_common import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NCCL_LE_ID_INVALID: Final[int]
NCCL_LSA_PEER_DELTA4G_INVALID: Final[int]

class ncclSegmentWindow(ctypes.Structure):
    ginWins: Any
    segmentSize: Any
    memType: int

class ncclWindow_vidmem(ctypes.Structure):
    winHost: Any
    lsaFlatBase: Any
    lsaRank: int
    worldRank: int
    stride4G: int
    mcOffset4K: int
    ginOffset4K: int
    winFlags: int
    ginWinsDefaultBackend: Any
    ginMultiSegmentWins: Any
    numSegments: int
    cftFlatRank: int
    ucLeIdBase: int
    lsaPeerDelta4G: Any

class ncclResourceWindow_vidmem(ctypes.Structure):
    lsaFlatBase: Any
    stride4G: int
    mcOffset4K: int

class ncclMultimemHandle(ctypes.Structure):
    mcBasePtr: Any

ncclResourceWindow_vidmem_t: TypeAlias = ncclResourceWindow_vidmem

class _Enums_nccl_device_impl_core__types:
    ...
