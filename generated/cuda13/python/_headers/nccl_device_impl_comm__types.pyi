# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nccl_device_impl_cft_barrier__types import *
from cudalib._headers.nccl_device_impl_core__types import *
from cudalib._headers.nccl_device_impl_gin_barrier__types import *
from cudalib._headers.nccl_device_impl_lsa_barrier__types import *
from cudalib._headers.nccl_device_comm import *
from cudalib._headers.nccl_device_impl_ll_a2a__types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class Entry(ctypes.Structure):
    ...

class ncclDevCommWindowTable(ctypes.Structure):
    ...

class ncclDevComm(ctypes.Structure):
    magic: int
    version: int
    rank: int
    nRanks: int
    nRanks_rcp32: int
    lsaRank: int
    lsaSize: int
    lsaSize_rcp32: int
    windowTable: Any
    resourceWindow: Any
    resourceWindow_inlined: _Nested[ncclResourceWindow_vidmem]
    hybridDenseGinBarrier: _Nested[ncclGinBarrierHandle]
    lsaMultimem: _Nested[ncclMultimemHandle]
    lsaBarrier: _Nested[ncclLsaBarrierHandle]
    railGinBarrier: _Nested[ncclGinBarrierHandle]
    ginConnectionCount: int
    backendIndex: int
    ginNetDeviceTypes: Any
    ginHandles: Any
    ginSignalCount: int
    ginCounterCount: int
    ginSignalShadows: Any
    ginContextCount: int
    ginConnectionStride: int
    ginContextStride: int
    ginStrongLegacySignals: Any
    abortFlag: Any
    hybridLsaBarrier: _Nested[ncclLsaBarrierHandle]
    hybridRailGinBarrier: _Nested[ncclGinBarrierHandle]
    worldGinBarrier: _Nested[ncclGinBarrierHandle]
    ginConnectionStride_rcp32: int
    cftRank: int
    cftSize: int
    cftMultimemRank: int
    cftMultimemSize: int
    cftMultimemSize_rcp32: int
    ucLeId: int
    mcLeId: int
    cftBarrier: _Nested[ncclCftBarrierHandle]
    cftMultimemBarrier: _Nested[ncclCftBarrierHandle]

ncclDevCommWindowTable_t: TypeAlias = _Opaque

class _Enums_nccl_device_impl_comm__types:
    ...
