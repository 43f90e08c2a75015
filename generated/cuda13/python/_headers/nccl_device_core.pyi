# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nccl_device_impl_cft_barrier__types import *
from cudalib._headers.nccl_device_impl_comm__types import *
from cudalib._headers.nccl_device_impl_core__types import *
from cudalib._headers.nccl_device_impl_gin_barrier__types import *
from cudalib._headers.nccl_device_impl_ll_a2a__types import *
from cudalib._headers.nccl_device_impl_lsa_barrier__types import *
from cudalib._headers.nccl import *
from cudalib._headers.nccl_device_coop import *
from cudalib._headers.nccl_device_utility import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NCCL_DEV_RESOURCE_HANDLE_INVALID: Final[int]
NCCL_GIN_MAX_ACTIVE_BACKENDS: Final[int]
NCCL_GIN_CONNECTION_NONE: Final[int]
NCCL_GIN_CONNECTION_FULL: Final[int]
NCCL_GIN_CONNECTION_RAIL: Final[int]
NCCL_GIN_CONNECTION_CUSTOM_STRIDE: Final[int]
NCCL_GIN_CONNECTION_CUSTOM_ARRAY: Final[int]
NCCL_GIN_TYPE_NONE: Final[int]
NCCL_GIN_TYPE_PROXY: Final[int]
NCCL_GIN_TYPE_GDAKI: Final[int]
NCCL_GIN_TYPE_GPI: Final[int]
NCCL_GIN_TYPE_EFA_GDA: Final[int]
NCCL_GIN_MAX_TYPES: Final[int]
NCCL_CFT_TEAM_FLAT: Final[int]
NCCL_CFT_TEAM_HIER_MULTIMEM: Final[int]
NCCL_CFT_TEAM_HIER_LSA: Final[int]
NCCL_CFT_NONE: Final[int]
NCCL_CFT: Final[int]
NCCL_CFT_MULTIMEM: Final[int]

class ncclGinRequest_t(ctypes.Structure):
    opaque: Any

class ncclTeam(ctypes.Structure):
    nRanks: int
    rank: int
    stride: int

class ncclTeamTagWorld(ctypes.Structure):
    ...

class ncclTeamTagLsa(ctypes.Structure):
    ...

class ncclTeamTagRail(ctypes.Structure):
    ...

ncclDevComm_t: TypeAlias = ncclDevComm
ncclTeam_t: TypeAlias = ncclTeam
ncclWindow_vidmem_t: TypeAlias = ncclWindow_vidmem
ncclMultimemHandle_t: TypeAlias = ncclMultimemHandle
ncclDevResourceHandle: TypeAlias = ctypes.c_uint32
ncclDevResourceHandle_t: TypeAlias = ctypes.c_uint32
ncclGinSignal_t: TypeAlias = ctypes.c_uint32
ncclGinCounter_t: TypeAlias = ctypes.c_uint32
ncclLsaBarrierHandle_t: TypeAlias = ncclLsaBarrierHandle
ncclGinBarrierHandle_t: TypeAlias = ncclGinBarrierHandle
ncclCftBarrierHandle_t: TypeAlias = ncclCftBarrierHandle
ncclLLA2AHandle_t: TypeAlias = ncclLLA2AHandle
ncclCftLeId: TypeAlias = ctypes.c_uint32
ncclCftLeId_t: TypeAlias = ctypes.c_uint32
ncclGinConnectionType_t: TypeAlias = ctypes.c_int32
ncclGinType_t: TypeAlias = ctypes.c_int32
ncclCftTeamMode_t: TypeAlias = ctypes.c_int32
ncclCftCap_t: TypeAlias = ctypes.c_int32

class _Enums_nccl_device_core:
    class ncclGinConnectionType_t(_enum.IntEnum):
        NCCL_GIN_CONNECTION_NONE = 0
        NCCL_GIN_CONNECTION_FULL = 1
        NCCL_GIN_CONNECTION_RAIL = 2
        NCCL_GIN_CONNECTION_CUSTOM_STRIDE = 3
        NCCL_GIN_CONNECTION_CUSTOM_ARRAY = 4
    class ncclGinType_t(_enum.IntEnum):
        NCCL_GIN_TYPE_NONE = 0
        NCCL_GIN_TYPE_PROXY = 2
        NCCL_GIN_TYPE_GDAKI = 3
        NCCL_GIN_TYPE_GPI = 4
        NCCL_GIN_TYPE_EFA_GDA = 5
        NCCL_GIN_MAX_TYPES = 6
    class ncclCftTeamMode_t(_enum.IntEnum):
        NCCL_CFT_TEAM_FLAT = 0
        NCCL_CFT_TEAM_HIER_MULTIMEM = 1
        NCCL_CFT_TEAM_HIER_LSA = 2
    class ncclCftCap_t(_enum.IntEnum):
        NCCL_CFT_NONE = 0
        NCCL_CFT = 1
        NCCL_CFT_MULTIMEM = 2
