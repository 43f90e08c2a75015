# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime import *
from cudalib._headers.cuda_fp16 import *
from cudalib._headers.cuda_bf16 import *
from cudalib._headers.non_abi_nvshmem_build_options import *
from cudalib._headers.device_host_transport_nvshmem_common_transport import *
from cudalib._headers.device_host_nvshmem_types import *
from cudalib._headers.device_host_transport_nvshmem_constants import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

SYNC_SIZE: Final[int]
NVSHMEMI_SYNC_SIZE: Final[int]
NVSHMEMI_BCAST_SYNC_SIZE: Final[int]
NVSHMEMI_ALLTOALL_SYNC_SIZE: Final[int]
NVSHMEMI_WARP_SIZE: Final[int]
FCOLLECT_DEFAULT: Final[int]
FCOLLECT_LL8: Final[int]
FCOLLECT_ONESHOT: Final[int]
FCOLLECT_NVLS: Final[int]
FCOLLECT_NVLS_LL: Final[int]
FCOLLECT_LL128: Final[int]
FCOLLECT_INVALID: Final[int]
SYNC: Final[int]
ALLTOALL: Final[int]
BCAST: Final[int]
FCOLLECT: Final[int]
REDUCE: Final[int]
FCOLLECT_128: Final[int]
OP_SENTINEL: Final[int]
NVSHMEMI_JOB_GPU_LDST_ATOMICS: Final[int]
NVSHMEMI_JOB_GPU_LDST: Final[int]
NVSHMEMI_JOB_GPU_LDST_REMOTE_ATOMICS: Final[int]
NVSHMEMI_JOB_GPU_PROXY: Final[int]
NVSHMEMI_JOB_GPU_PROXY_CST: Final[int]
NVSHMEMI_JOB_CONN_TYPE_MAX: Final[int]
NVSHMEMI_CALL_SITE_BARRIER: Final[int]
NVSHMEMI_CALL_SITE_BARRIER_WARP: Final[int]
NVSHMEMI_CALL_SITE_BARRIER_THREADBLOCK: Final[int]
NVSHMEMI_CALL_SITE_WAIT_UNTIL_GE: Final[int]
NVSHMEMI_CALL_SITE_WAIT_UNTIL_EQ: Final[int]
NVSHMEMI_CALL_SITE_WAIT_UNTIL_NE: Final[int]
NVSHMEMI_CALL_SITE_WAIT_UNTIL_GT: Final[int]
NVSHMEMI_CALL_SITE_WAIT_UNTIL_LT: Final[int]
NVSHMEMI_CALL_SITE_WAIT_UNTIL_LE: Final[int]
NVSHMEMI_CALL_SITE_WAIT_NE: Final[int]
NVSHMEMI_CALL_SITE_PROXY_CHECK_CHANNEL_AVAILABILITY: Final[int]
NVSHMEMI_CALL_SITE_PROXY_ENFORCE_CONSISTENCY_AT_TARGET: Final[int]
NVSHMEMI_CALL_SITE_PROXY_GLOBAL_EXIT: Final[int]
NVSHMEMI_CALL_SITE_PROXY_QUIET: Final[int]
NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_GE: Final[int]
NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_EQ: Final[int]
NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_NE: Final[int]
NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_GT: Final[int]
NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_LT: Final[int]
NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_LE: Final[int]
NVSHMEMI_CALL_SITE_AMO_FETCH_WAIT_FLAG: Final[int]
NVSHMEMI_CALL_SITE_AMO_FETCH_WAIT_DATA: Final[int]
NVSHMEMI_CALL_SITE_G_WAIT_FLAG: Final[int]
NVSHMEMI_CALL_SITE_SENTINEL: Final[int]
RDXN_OPS_AND: Final[int]
RDXN_OPS_and: Final[int]
RDXN_OPS_OR: Final[int]
RDXN_OPS_or: Final[int]
RDXN_OPS_XOR: Final[int]
RDXN_OPS_xor: Final[int]
RDXN_OPS_MIN: Final[int]
RDXN_OPS_min: Final[int]
RDXN_OPS_MAX: Final[int]
RDXN_OPS_max: Final[int]
RDXN_OPS_SUM: Final[int]
RDXN_OPS_sum: Final[int]
RDXN_OPS_PROD: Final[int]
RDXN_OPS_prod: Final[int]
RDXN_OPS_MAXLOC: Final[int]
RDXN_OPS_maxloc: Final[int]
RDXN_OPS_sentinel: Final[int]
NVSHMEMI_PROXY_NONE: Final[int]
NVSHMEMI_PROXY_MINIMAL: Final[int]
NVSHMEMI_PROXY_FULL: Final[int]
NVSHMEMI_PROXY_SENTINEL: Final[int]

fcollect_algo_t: TypeAlias = ctypes.c_int32
nvshmemi_team_op_t: TypeAlias = ctypes.c_int32
nvshmemi_job_connectivity_t: TypeAlias = ctypes.c_int32
nvshmemi_call_site_id: TypeAlias = ctypes.c_int32
rdxn_ops: TypeAlias = ctypes.c_int32
rdxn_ops_t: TypeAlias = ctypes.c_int32
nvshmemi_proxy_status: TypeAlias = ctypes.c_int32
nvshmemx_device_lib_init_cb: TypeAlias = _FunctionPointer

class _Enums_device_host_nvshmem_common_cuh:
    class fcollect_algo_t(_enum.IntEnum):
        FCOLLECT_DEFAULT = 0
        FCOLLECT_LL8 = 1
        FCOLLECT_ONESHOT = 2
        FCOLLECT_NVLS = 3
        FCOLLECT_NVLS_LL = 4
        FCOLLECT_LL128 = 6
        FCOLLECT_INVALID = 2147483647
    class nvshmemi_team_op_t(_enum.IntEnum):
        SYNC = 0
        ALLTOALL = 1
        BCAST = 2
        FCOLLECT = 3
        REDUCE = 4
        FCOLLECT_128 = 5
        OP_SENTINEL = 2147483647
    class nvshmemi_job_connectivity_t(_enum.IntEnum):
        NVSHMEMI_JOB_GPU_LDST_ATOMICS = 1
        NVSHMEMI_JOB_GPU_LDST = 2
        NVSHMEMI_JOB_GPU_LDST_REMOTE_ATOMICS = 4
        NVSHMEMI_JOB_GPU_PROXY = 8
        NVSHMEMI_JOB_GPU_PROXY_CST = 16
        NVSHMEMI_JOB_CONN_TYPE_MAX = 2147483647
    class nvshmemi_call_site_id(_enum.IntEnum):
        NVSHMEMI_CALL_SITE_BARRIER = 0
        NVSHMEMI_CALL_SITE_BARRIER_WARP = 1
        NVSHMEMI_CALL_SITE_BARRIER_THREADBLOCK = 2
        NVSHMEMI_CALL_SITE_WAIT_UNTIL_GE = 3
        NVSHMEMI_CALL_SITE_WAIT_UNTIL_EQ = 4
        NVSHMEMI_CALL_SITE_WAIT_UNTIL_NE = 5
        NVSHMEMI_CALL_SITE_WAIT_UNTIL_GT = 6
        NVSHMEMI_CALL_SITE_WAIT_UNTIL_LT = 7
        NVSHMEMI_CALL_SITE_WAIT_UNTIL_LE = 8
        NVSHMEMI_CALL_SITE_WAIT_NE = 9
        NVSHMEMI_CALL_SITE_PROXY_CHECK_CHANNEL_AVAILABILITY = 10
        NVSHMEMI_CALL_SITE_PROXY_ENFORCE_CONSISTENCY_AT_TARGET = 11
        NVSHMEMI_CALL_SITE_PROXY_GLOBAL_EXIT = 12
        NVSHMEMI_CALL_SITE_PROXY_QUIET = 13
        NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_GE = 14
        NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_EQ = 15
        NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_NE = 16
        NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_GT = 17
        NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_LT = 18
        NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_LE = 19
        NVSHMEMI_CALL_SITE_AMO_FETCH_WAIT_FLAG = 20
        NVSHMEMI_CALL_SITE_AMO_FETCH_WAIT_DATA = 21
        NVSHMEMI_CALL_SITE_G_WAIT_FLAG = 22
        NVSHMEMI_CALL_SITE_SENTINEL = 2147483647
    class rdxn_ops_t(_enum.IntEnum):
        RDXN_OPS_AND = 0
        RDXN_OPS_and = 0
        RDXN_OPS_OR = 1
        RDXN_OPS_or = 1
        RDXN_OPS_XOR = 2
        RDXN_OPS_xor = 2
        RDXN_OPS_MIN = 3
        RDXN_OPS_min = 3
        RDXN_OPS_MAX = 4
        RDXN_OPS_max = 4
        RDXN_OPS_SUM = 5
        RDXN_OPS_sum = 5
        RDXN_OPS_PROD = 6
        RDXN_OPS_prod = 6
        RDXN_OPS_MAXLOC = 7
        RDXN_OPS_maxloc = 8
        RDXN_OPS_sentinel = 2147483647
    class nvshmemi_proxy_status(_enum.IntEnum):
        NVSHMEMI_PROXY_NONE = 0
        NVSHMEMI_PROXY_MINIMAL = 1
        NVSHMEMI_PROXY_FULL = 2
        NVSHMEMI_PROXY_SENTINEL = 2147483647
