# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nccl_device_core import *
from cudalib._headers.nccl_device_impl_comm__types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class ncclDevResourceRequirements(ctypes.Structure):
    next: Any
    bufferSize: Any
    bufferAlign: Any
    outBufferHandle: Any
    ginSignalCount: int
    ginCounterCount: int
    outGinSignalStart: Any
    outGinCounterStart: Any

class ncclTeamRequirements(ctypes.Structure):
    next: Any
    team: _Nested[ncclTeam]
    multimem: Any
    outMultimemHandle: Any

class ncclDevCommRequirements(ctypes.Structure):
    size: Any
    magic: int
    version: int
    resourceRequirementsList: Any
    teamRequirementsList: Any
    lsaMultimem: Any
    barrierCount: int
    lsaBarrierCount: int
    railGinBarrierCount: int
    lsaLLA2ABlockCount: int
    lsaLLA2ASlotCount: int
    ginForceEnable: Any
    ginContextCount: int
    ginSignalCount: int
    ginCounterCount: int
    ginConnectionType: int
    ginExclusiveContexts: Any
    ginQueueDepth: int
    ginTrafficClass: int
    worldGinBarrierCount: int
    ginStrongSignalsRequired: Any
    ginVaSignalsRequired: Any
    ginCustomStride: int
    ginType: int
    useRuntimeVersion: Any
    cftCaps: int
    cftBarrierCount: int
    ginCustomArray: Any
    ginCustomArrayCount: int

class ncclCommProperties(ctypes.Structure):
    size: Any
    magic: int
    version: int
    rank: int
    nRanks: int
    cudaDev: int
    nvmlDev: int
    deviceApiSupport: Any
    multimemSupport: Any
    ginType: int
    nLsaTeams: int
    hostRmaSupport: Any
    railedGinType: int
    commHash: Any
    ginMinStride: int
    ginConnectionType: int
    ginSupport: Any
    devCommRuntimeVersionSize: Any
    cftSupport: Any
    cftMulticastSupport: Any
    cftCountedSupport: Any

ncclDevResourceRequirements_t: TypeAlias = ncclDevResourceRequirements
ncclTeamRequirements_t: TypeAlias = ncclTeamRequirements
ncclDevCommRequirements_t: TypeAlias = ncclDevCommRequirements
ncclCommProperties_t: TypeAlias = ncclCommProperties

class _Enums_nccl_device_host:
    ...
