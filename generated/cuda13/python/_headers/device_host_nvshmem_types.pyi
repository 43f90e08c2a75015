# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.c_api_nvshmem_types import *
from cudalib._headers.bootstrap_device_host_nvshmem_uniqueid import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

INIT_ARGS_PADDING: Final[int]
TEAM_CONFIG_V2_PADDING: Final[int]
TEAM_CONFIG_PADDING: Final[int]
REDUCE_PADDING: Final[int]
TIMEOUT_PADDING: Final[int]
COLL_ENV_VARS_PADDING: Final[int]
COLL_ENV_VARS_V2_PADDING: Final[int]
RED_REC_INVALID_SCALAR: Final[int]
TEAM_SCALAR_INVALID: Final[int]
COLL_ENV_PARAMS_SCALAR_INVALID: Final[int]
COLL_ENV_PARAMS_USCALAR_INVALID: Final[int]
COLL_ENV_PARAMS_ULSCALAR_INVALID: Final[int]
TIMEOUT_ULSCALAR_INVALID: Final[int]
TEAM_USCALAR_INVALID: Final[int]
TEAM_ULSCALAR_DEFAULT: Final[int]
STATE_SCALAR_INVALID: Final[int]
STATE_USCALAR_INVALID: Final[int]
STATE_ULSCALAR_INVALID: Final[int]
NVSHMEM_INIT_ATTR_VER: Final[int]
NVSHMEMI_TEAM_CONFIG_VERSION_2_IDENTIFIER: Final[int]
NVSHMEMI_TEAM_CONFIG_VERSION_1_IDENTIFIER: Final[int]
NVSHMEMI_PE_DIST_ROUNDROBIN: Final[int]
NVSHMEMI_PE_DIST_BLOCK: Final[int]
NVSHMEMI_PE_DIST_MISC: Final[int]
NVSHMEMI_PE_DIST_MAX: Final[int]

class nvshmemi_reduce_recexch_v1(ctypes.Structure):
    version: int
    step1_sendto: int
    step1_recvfrom: Any
    step2_nbrs: Any
    step1_nrecvs: int
    step2_nphases: int
    padding: Any

class nvshmemi_team_v3(ctypes.Structure):
    version: int
    my_pe: int
    start: int
    stride: int
    size: int
    team_idx: int
    config: _Nested[nvshmem_team_config_v2]
    config_mask: int
    nccl_comm: Any
    reduce_recexch: _Nested[nvshmemi_reduce_recexch_v1]
    rdxn_count: Any
    ll_flag: int
    alltoall_pwrk: Any
    alltoall_count: Any
    bcast_count: Any
    bcast_sync_offset: Any
    fcollect_count: Any
    fcollect_ll_flag: int
    are_gpus_p2p_connected: Any
    is_team_node: Any
    team_node: int
    is_team_same_mype_node: Any
    team_same_mype_node: int
    nvls_rsc: Any
    nvls_rsc_base_ptr: Any
    team_dups: Any
    pe_mapping: Any

class nvshmemi_team_v2(ctypes.Structure):
    version: int
    my_pe: int
    start: int
    stride: int
    size: int
    team_idx: int
    config: _Nested[nvshmem_team_config_v2]
    config_mask: int
    nccl_comm: Any
    reduce_recexch: _Nested[nvshmemi_reduce_recexch_v1]
    rdxn_count: Any
    ll_flag: int
    alltoall_pwrk: Any
    alltoall_count: Any
    bcast_count: Any
    bcast_sync_offset: Any
    fcollect_count: Any
    fcollect_ll_flag: int
    are_gpus_p2p_connected: Any
    is_team_node: Any
    team_node: int
    is_team_same_mype_node: Any
    team_same_mype_node: int
    nvls_rsc: Any
    nvls_rsc_base_ptr: Any
    team_dups: Any

class nvshmemi_team_v1(ctypes.Structure):
    version: int
    my_pe: int
    start: int
    stride: int
    size: int
    team_idx: int
    config: _Nested[nvshmem_team_config_v2]
    config_mask: int
    nccl_comm: Any
    reduce_recexch: _Nested[nvshmemi_reduce_recexch_v1]
    rdxn_count: Any
    ll_flag: int
    alltoall_pwrk: Any
    alltoall_count: Any
    bcast_count: Any
    bcast_sync_offset: Any
    fcollect_count: Any
    fcollect_ll_flag: int
    are_gpus_p2p_connected: Any
    is_team_node: Any
    team_node: int
    is_team_same_mype_node: Any
    team_same_mype_node: int

class gpu_coll_env_params_v1(ctypes.Structure):
    version: int
    barrier_dissem_kval: int
    barrier_tg_dissem_kval: int
    reduce_recexch_kval: int
    bcast_tree_kval: int
    bcast_algo: int
    reduce_algo: int
    fcollect_ll_threshold: Any
    padding: Any

class gpu_coll_env_params_v2(ctypes.Structure):
    version: int
    barrier_dissem_kval: int
    barrier_tg_dissem_kval: int
    reduce_recexch_kval: int
    bcast_tree_kval: int
    bcast_algo: int
    reduce_algo: int
    fcollect_ll_threshold: Any
    fcollect_nvls_threshold: Any
    reduce_scratch_size: Any
    fcollect_algo: int
    reducescatter_nvls_threshold: Any
    reducescatter_algo: int
    reduce_maxloc_algo: int
    fcollect_ll128_threshold: Any
    reduce_nvls_threshold: Any
    padding: Any

class nvshmemi_timeout_v1(ctypes.Structure):
    version: int
    signal: Any
    caller: Any
    signal_addr: Any
    signal_val_found: Any
    signal_val_expected: Any
    padding: Any

class nvshmemi_device_host_state_v1(ctypes.Structure):
    version: int
    mype: int
    npes: int
    node_mype: int
    node_npes: int
    pe_dist: int
    proxy: int
    atomics_sync: int
    job_connectivity: int
    proxy_ops_are_ordered: Any
    atomics_complete_on_quiet: Any
    heap_base: Any
    heap_size: Any
    peer_heap_base_p2p: Any
    peer_heap_base_remote: Any
    symmetric_heap_kind: Any
    enable_rail_opt: Any
    atomics_le_min_size: int
    timeout: Any
    test_wait_any_start_idx_ptr: Any
    team_pool: Any
    psync_pool: Any
    sync_counter: Any
    gpu_coll_env_params_var: _Nested[gpu_coll_env_params_v2]
    proxy_channels_buf: Any
    proxy_channel_g_buf: Any
    proxy_channel_g_coalescing_buf: Any
    proxy_channel_g_buf_head_ptr: Any
    proxy_channel_g_buf_size: Any
    proxy_channel_g_buf_log_size: Any
    proxy_channels_issue: Any
    proxy_channels_complete: Any
    proxy_channels_complete_local_ptr: Any
    proxy_channels_quiet_issue: Any
    proxy_channels_quiet_ack: Any
    proxy_channels_cst_issue: Any
    proxy_channels_cst_ack: Any
    proxy_channel_buf_size: Any
    proxy_channel_buf_logsize: int
    global_exit_request_state: Any
    global_exit_code: Any
    ibgda_is_initialized: Any
    nvshmemi_is_nvshmem_initialized: Any
    nvshmemi_is_nvshmem_bootstrapped: Any

nvshmemi_pe_dist_t: TypeAlias = ctypes.c_int32
nvshmemx_init_args_t: TypeAlias = nvshmemx_init_args_v1
nvshmemx_init_attr_t: TypeAlias = nvshmemx_init_attr_v1
nvshmemi_reduce_recexch_t: TypeAlias = nvshmemi_reduce_recexch_v1
nvshmemi_team_t: TypeAlias = nvshmemi_team_v3
gpu_coll_env_params_t: TypeAlias = gpu_coll_env_params_v2
nvshmemi_timeout_t: TypeAlias = nvshmemi_timeout_v1
nvshmemi_device_host_state_t: TypeAlias = nvshmemi_device_host_state_v1

class _Enums_device_host_nvshmem_types:
    class nvshmemi_pe_dist_t(_enum.IntEnum):
        NVSHMEMI_PE_DIST_ROUNDROBIN = 0
        NVSHMEMI_PE_DIST_BLOCK = 1
        NVSHMEMI_PE_DIST_MISC = 2
        NVSHMEMI_PE_DIST_MAX = 2147483647
