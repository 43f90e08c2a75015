# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.c_api_nvshmemx_uniqueid import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVSHMEMX_INIT_ARGS_V2_RESERVED_BYTES: Final[int]
NVSHMEMX_INIT_ARGS_V1_RESERVED_BYTES: Final[int]
NVSHMEM_TEAM_CONFIG_V2_RESERVED_BYTES: Final[int]
NVSHMEM_TEAM_CONFIG_V1_RESERVED_BYTES: Final[int]
INIT_ARGS_SCALAR_INVALID: Final[int]
TEAM_CONFIG_SCALAR_INVALID: Final[int]
TEAM_ULSCALAR_INVALID: Final[int]
NVSHMEMX_REGION_ATTRS_RESERVED_BYTES: Final[int]
NVSHMEM_TEAM_UNIQUID_INITIALIZER: Final[int]
NVSHMEM_INIT_ARGS_V2_IDENTIFIER: Final[int]
NVSHMEM_INIT_ATTR_V2_IDENTIFIER: Final[int]
NVSHMEM_INIT_ATTR_V1_IDENTIFIER: Final[int]
NVSHMEM_TEAM_CONFIG_VERSION_2_IDENTIFIER: Final[int]
NVSHMEM_TEAM_CONFIG_MASK_NUM_CONTEXTS: Final[int]
NVSHMEM_TEAM_CONFIG_MASK_UNIQUEID: Final[int]
NVSHMEM_SIGNAL_SET: Final[int]
NVSHMEM_SIGNAL_ADD: Final[int]
NVSHMEM_TEAM_INVALID: Final[int]
NVSHMEM_TEAM_WORLD: Final[int]
NVSHMEM_TEAM_WORLD_INDEX: Final[int]
NVSHMEM_TEAM_SHARED: Final[int]
NVSHMEM_TEAM_SHARED_INDEX: Final[int]
NVSHMEMX_TEAM_NODE: Final[int]
NVSHMEM_TEAM_NODE_INDEX: Final[int]
NVSHMEMX_TEAM_SAME_MYPE_NODE: Final[int]
NVSHMEM_TEAM_SAME_MYPE_NODE_INDEX: Final[int]
NVSHMEM_TEAM_SAME_GPU_INDEX: Final[int]
NVSHMEM_TEAM_GPU_LEADERS_INDEX: Final[int]
NVSHMEM_TEAM_MC_SHARED: Final[int]
NVSHMEM_TEAM_MC_SHARED_INDEX: Final[int]
NVSHMEM_TEAM_CFT_SHARED: Final[int]
NVSHMEM_TEAM_CFT_SHARED_INDEX: Final[int]
NVSHMEM_TEAM_CFT_MC_SHARED: Final[int]
NVSHMEM_TEAM_CFT_MC_SHARED_INDEX: Final[int]
NVSHMEM_TEAMS_MIN: Final[int]
NVSHMEM_TEAM_INDEX_MAX: Final[int]
NVSHMEMI_TEAM_SAME_GPU: Final[int]
NVSHMEMI_TEAM_GPU_LEADERS: Final[int]
NVSHMEMX_SMEM_RECOMMENDED: Final[int]
NVSHMEMX_SMEM_MINIMUM: Final[int]
NVSHMEMX_SMEM_BARRIERS_ONLY: Final[int]
NVSHMEMX_SMEM_AMOUNT_MAX: Final[int]
NVSHMEMX_REGION_HINT_NONE: Final[int]
NVSHMEMX_REGION_HINT_BATCH_RMA: Final[int]

class nvshmemi_version_t(ctypes.Structure):
    major: int
    minor: int
    patch: int

class nvshmemx_region_attrs(ctypes.Structure):
    hints: int
    reserved: Any

class nvshmemx_init_args_v2(ctypes.Structure):
    version: int
    uid_args: _Nested[nvshmemx_uniqueid_args_v1]
    cuda_device_id: int
    content: Any

class nvshmemx_init_args_v1(ctypes.Structure):
    version: int
    uid_args: _Nested[nvshmemx_uniqueid_args_v1]
    content: Any

class nvshmemx_init_attr_v2(ctypes.Structure):
    version: int
    mpi_comm: Any
    args: _Nested[nvshmemx_init_args_v2]

class nvshmemx_init_attr_v1(ctypes.Structure):
    version: int
    mpi_comm: Any
    args: _Nested[nvshmemx_init_args_v2]

class nvshmem_team_config_v2(ctypes.Structure):
    version: int
    num_contexts: int
    uniqueid: Any
    padding: Any

class nvshmem_team_config_v1(ctypes.Structure):
    version: int
    num_contexts: int
    padding: Any

nvshmemx_signal_op_t: TypeAlias = ctypes.c_int32
nvshmemx_qp_handle_t: TypeAlias = ctypes.c_int
nvshmemx_team_uniqueid_t: TypeAlias = ctypes.c_uint64
nvshmem_team_t: TypeAlias = ctypes.c_int32
nvshmemx_team_t: TypeAlias = ctypes.c_int32
nvshmem_team_id_t: TypeAlias = ctypes.c_int32
nvshmemx_smem_amount_t: TypeAlias = ctypes.c_int32
nvshmemx_region_handle_t: TypeAlias = ctypes.c_uint64
nvshmemx_region_hint_t: TypeAlias = ctypes.c_int32
nvshmemx_region_attrs_t: TypeAlias = nvshmemx_region_attrs
nvshmem_team_config_t: TypeAlias = nvshmem_team_config_v2

class _Enums_c_api_nvshmem_types:
    class nvshmemx_signal_op_t(_enum.IntEnum):
        NVSHMEM_SIGNAL_SET = 9
        NVSHMEM_SIGNAL_ADD = 10
    class nvshmem_team_id_t(_enum.IntEnum):
        NVSHMEM_TEAM_INVALID = -1
        NVSHMEM_TEAM_WORLD = 0
        NVSHMEM_TEAM_WORLD_INDEX = 0
        NVSHMEM_TEAM_SHARED = 1
        NVSHMEM_TEAM_SHARED_INDEX = 1
        NVSHMEMX_TEAM_NODE = 2
        NVSHMEM_TEAM_NODE_INDEX = 2
        NVSHMEMX_TEAM_SAME_MYPE_NODE = 3
        NVSHMEM_TEAM_SAME_MYPE_NODE_INDEX = 3
        NVSHMEM_TEAM_SAME_GPU_INDEX = 4
        NVSHMEM_TEAM_GPU_LEADERS_INDEX = 5
        NVSHMEM_TEAM_MC_SHARED = 6
        NVSHMEM_TEAM_MC_SHARED_INDEX = 6
        NVSHMEM_TEAM_CFT_SHARED = 7
        NVSHMEM_TEAM_CFT_SHARED_INDEX = 7
        NVSHMEM_TEAM_CFT_MC_SHARED = 8
        NVSHMEM_TEAM_CFT_MC_SHARED_INDEX = 8
        NVSHMEM_TEAMS_MIN = 6
        NVSHMEM_TEAM_INDEX_MAX = 2147483647
        NVSHMEMI_TEAM_SAME_GPU = 4
        NVSHMEMI_TEAM_GPU_LEADERS = 5
    class nvshmemx_smem_amount_t(_enum.IntEnum):
        NVSHMEMX_SMEM_RECOMMENDED = 0
        NVSHMEMX_SMEM_MINIMUM = 1
        NVSHMEMX_SMEM_BARRIERS_ONLY = 2
        NVSHMEMX_SMEM_AMOUNT_MAX = 2147483647
    class nvshmemx_region_hint_t(_enum.IntEnum):
        NVSHMEMX_REGION_HINT_NONE = 0
        NVSHMEMX_REGION_HINT_BATCH_RMA = 1
