# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUFILEOP_BASE_ERR: Final[int]
CU_FILE_P2P_FLAG_PCI_P2PDMA: Final[int]
CU_FILE_P2P_FLAG_NVFS: Final[int]
CU_FILE_P2P_FLAG_DMABUF: Final[int]
CU_FILE_P2P_FLAG_C2C: Final[int]
CU_FILE_RDMA_REGISTER: Final[int]
CU_FILE_RDMA_RELAXED_ORDERING: Final[int]
CU_FILE_RDMA_ERR_BASE: Final[int]
CU_FILE_RDMA_SUCCESS: Final[int]
CU_FILE_RDMA_RESET_TOKEN: Final[int]
CU_FILE_RDMA_RESET_TOKEN_FAILED: Final[int]
CU_FILE_STREAM_FIXED_BUF_OFFSET: Final[int]
CU_FILE_STREAM_FIXED_FILE_OFFSET: Final[int]
CU_FILE_STREAM_FIXED_FILE_SIZE: Final[int]
CU_FILE_STREAM_PAGE_ALIGNED_INPUTS: Final[int]
CUFILE_GPU_UUID_LEN: Final[int]
CU_FILE_SUCCESS: Final[int]
CU_FILE_DRIVER_NOT_INITIALIZED: Final[int]
CU_FILE_DRIVER_INVALID_PROPS: Final[int]
CU_FILE_DRIVER_UNSUPPORTED_LIMIT: Final[int]
CU_FILE_DRIVER_VERSION_MISMATCH: Final[int]
CU_FILE_DRIVER_VERSION_READ_ERROR: Final[int]
CU_FILE_DRIVER_CLOSING: Final[int]
CU_FILE_PLATFORM_NOT_SUPPORTED: Final[int]
CU_FILE_IO_NOT_SUPPORTED: Final[int]
CU_FILE_DEVICE_NOT_SUPPORTED: Final[int]
CU_FILE_NVFS_DRIVER_ERROR: Final[int]
CU_FILE_CUDA_DRIVER_ERROR: Final[int]
CU_FILE_CUDA_POINTER_INVALID: Final[int]
CU_FILE_CUDA_MEMORY_TYPE_INVALID: Final[int]
CU_FILE_CUDA_POINTER_RANGE_ERROR: Final[int]
CU_FILE_CUDA_CONTEXT_MISMATCH: Final[int]
CU_FILE_INVALID_MAPPING_SIZE: Final[int]
CU_FILE_INVALID_MAPPING_RANGE: Final[int]
CU_FILE_INVALID_FILE_TYPE: Final[int]
CU_FILE_INVALID_FILE_OPEN_FLAG: Final[int]
CU_FILE_DIO_NOT_SET: Final[int]
CU_FILE_INVALID_VALUE: Final[int]
CU_FILE_MEMORY_ALREADY_REGISTERED: Final[int]
CU_FILE_MEMORY_NOT_REGISTERED: Final[int]
CU_FILE_PERMISSION_DENIED: Final[int]
CU_FILE_DRIVER_ALREADY_OPEN: Final[int]
CU_FILE_HANDLE_NOT_REGISTERED: Final[int]
CU_FILE_HANDLE_ALREADY_REGISTERED: Final[int]
CU_FILE_DEVICE_NOT_FOUND: Final[int]
CU_FILE_INTERNAL_ERROR: Final[int]
CU_FILE_GETNEWFD_FAILED: Final[int]
CU_FILE_NVFS_SETUP_ERROR: Final[int]
CU_FILE_IO_DISABLED: Final[int]
CU_FILE_BATCH_SUBMIT_FAILED: Final[int]
CU_FILE_GPU_MEMORY_PINNING_FAILED: Final[int]
CU_FILE_BATCH_FULL: Final[int]
CU_FILE_ASYNC_NOT_SUPPORTED: Final[int]
CU_FILE_INTERNAL_BATCH_SETUP_ERROR: Final[int]
CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR: Final[int]
CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR: Final[int]
CU_FILE_INTERNAL_BATCH_CANCEL_ERROR: Final[int]
CU_FILE_NOMEM_ERROR: Final[int]
CU_FILE_IO_ERROR: Final[int]
CU_FILE_INTERNAL_BUF_REGISTER_ERROR: Final[int]
CU_FILE_HASH_OPR_ERROR: Final[int]
CU_FILE_INVALID_CONTEXT_ERROR: Final[int]
CU_FILE_NVFS_INTERNAL_DRIVER_ERROR: Final[int]
CU_FILE_BATCH_NOCOMPAT_ERROR: Final[int]
CU_FILE_IO_MAX_ERROR: Final[int]
CU_FILE_LUSTRE_SUPPORTED: Final[int]
CU_FILE_WEKAFS_SUPPORTED: Final[int]
CU_FILE_NFS_SUPPORTED: Final[int]
CU_FILE_GPFS_SUPPORTED: Final[int]
CU_FILE_NVME_SUPPORTED: Final[int]
CU_FILE_NVMEOF_SUPPORTED: Final[int]
CU_FILE_SCSI_SUPPORTED: Final[int]
CU_FILE_SCALEFLUX_CSD_SUPPORTED: Final[int]
CU_FILE_NVMESH_SUPPORTED: Final[int]
CU_FILE_BEEGFS_SUPPORTED: Final[int]
CU_FILE_NVME_P2P_SUPPORTED: Final[int]
CU_FILE_SCATEFS_SUPPORTED: Final[int]
CU_FILE_VIRTIOFS_SUPPORTED: Final[int]
CU_FILE_PANFS_SUPPORTED: Final[int]
CU_FILE_MAX_TARGET_TYPES: Final[int]
CU_FILE_USE_POLL_MODE: Final[int]
CU_FILE_ALLOW_COMPAT_MODE: Final[int]
CU_FILE_VANILLA_POSIX_IO_MODE: Final[int]
CU_FILE_POSIX_IO_MODE: Final[int]
CU_FILE_FALLBACK_IO_MODE: Final[int]
CU_FILE_DYN_ROUTING_SUPPORTED: Final[int]
CU_FILE_BATCH_IO_SUPPORTED: Final[int]
CU_FILE_STREAMS_SUPPORTED: Final[int]
CU_FILE_PARALLEL_IO_SUPPORTED: Final[int]
CU_FILE_P2P_SUPPORTED: Final[int]
CUFILE_P2PDMA: Final[int]
CUFILE_NVFS: Final[int]
CUFILE_DMABUF: Final[int]
CUFILE_C2C: Final[int]
CUFILE_NVIDIA_PEERMEM: Final[int]
CUFILE_READ: Final[int]
CUFILE_WRITE: Final[int]
CU_FILE_HANDLE_TYPE_OPAQUE_FD: Final[int]
CU_FILE_HANDLE_TYPE_OPAQUE_WIN32: Final[int]
CU_FILE_HANDLE_TYPE_USERSPACE_FS: Final[int]
CUFILE_WAITING: Final[int]
CUFILE_PENDING: Final[int]
CUFILE_INVALID: Final[int]
CUFILE_CANCELED: Final[int]
CUFILE_COMPLETE: Final[int]
CUFILE_TIMEOUT: Final[int]
CUFILE_FAILED: Final[int]
CUFILE_BATCH: Final[int]
CUFILE_PARAM_PROFILE_STATS: Final[int]
CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH: Final[int]
CUFILE_PARAM_EXECUTION_MAX_IO_THREADS: Final[int]
CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB: Final[int]
CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM: Final[int]
CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB: Final[int]
CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB: Final[int]
CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB: Final[int]
CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB: Final[int]
CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE: Final[int]
CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB: Final[int]
CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS: Final[int]
CUFILE_PARAM_PROPERTIES_USE_POLL_MODE: Final[int]
CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE: Final[int]
CUFILE_PARAM_FORCE_COMPAT_MODE: Final[int]
CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE: Final[int]
CUFILE_PARAM_EXECUTION_PARALLEL_IO: Final[int]
CUFILE_PARAM_PROFILE_NVTX: Final[int]
CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY: Final[int]
CUFILE_PARAM_USE_PCIP2PDMA: Final[int]
CUFILE_PARAM_PREFER_IO_URING: Final[int]
CUFILE_PARAM_FORCE_ODIRECT_MODE: Final[int]
CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION: Final[int]
CUFILE_PARAM_STREAM_MEMOPS_BYPASS: Final[int]
CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE: Final[int]
CUFILE_PARAM_GDS_FALLBACK_IO: Final[int]
CUFILE_PARAM_LOGGING_LEVEL: Final[int]
CUFILE_PARAM_ENV_LOGFILE_PATH: Final[int]
CUFILE_PARAM_LOG_DIR: Final[int]
CUFILE_PARAM_RDMA_TRANSPORT: Final[int]
CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB: Final[int]
CUFILE_PARAM_POSIX_POOL_SLAB_COUNT: Final[int]
CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB: Final[int]
CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT: Final[int]

class CUfileError(ctypes.Structure):
    err: int
    cu_err: int

class CUfileDrvProps(ctypes.Structure):
    nvfs: Any
    fflags: int
    max_device_cache_size: int
    per_buffer_cache_size: int
    max_device_pinned_mem_size: int
    max_batch_io_size: int
    max_batch_io_timeout_msecs: int

class sockaddr(ctypes.Structure):
    ...

class cufileRDMAInfo(ctypes.Structure):
    version: int
    desc_len: int
    desc_str: Any

class CUfileFSOps(ctypes.Structure):
    fs_type: Any
    getRDMADeviceList: Any
    getRDMADevicePriority: Any
    read: Any
    write: Any

class CUfileDescr_t(ctypes.Structure):
    type: int
    handle: Any
    fs_ops: Any

class CUfileIOParams(ctypes.Structure):
    mode: int
    u: Any
    fh: Any
    opcode: int
    cookie: Any

class CUfileIOEvents(ctypes.Structure):
    cookie: Any
    status: int
    ret: Any

class CUfileIOVec(ctypes.Structure):
    base: Any
    len: Any

class CUfileOpCounter(ctypes.Structure):
    ok: Any
    err: Any

class CUfileStatsLevel1(ctypes.Structure):
    read_ops: _Nested[CUfileOpCounter]
    write_ops: _Nested[CUfileOpCounter]
    hdl_register_ops: _Nested[CUfileOpCounter]
    hdl_deregister_ops: _Nested[CUfileOpCounter]
    buf_register_ops: _Nested[CUfileOpCounter]
    buf_deregister_ops: _Nested[CUfileOpCounter]
    read_bytes: Any
    write_bytes: Any
    read_bw_bytes_per_sec: Any
    write_bw_bytes_per_sec: Any
    read_lat_avg_us: Any
    write_lat_avg_us: Any
    read_ops_per_sec: Any
    write_ops_per_sec: Any
    read_lat_sum_us: Any
    write_lat_sum_us: Any
    batch_submit_ops: _Nested[CUfileOpCounter]
    batch_complete_ops: _Nested[CUfileOpCounter]
    batch_setup_ops: _Nested[CUfileOpCounter]
    batch_cancel_ops: _Nested[CUfileOpCounter]
    batch_destroy_ops: _Nested[CUfileOpCounter]
    batch_enqueued_ops: _Nested[CUfileOpCounter]
    batch_posix_enqueued_ops: _Nested[CUfileOpCounter]
    batch_processed_ops: _Nested[CUfileOpCounter]
    batch_posix_processed_ops: _Nested[CUfileOpCounter]
    batch_nvfs_submit_ops: _Nested[CUfileOpCounter]
    batch_p2p_submit_ops: _Nested[CUfileOpCounter]
    batch_aio_submit_ops: _Nested[CUfileOpCounter]
    batch_iouring_submit_ops: _Nested[CUfileOpCounter]
    batch_mixed_io_submit_ops: _Nested[CUfileOpCounter]
    batch_total_submit_ops: _Nested[CUfileOpCounter]
    batch_read_bytes: Any
    batch_write_bytes: Any
    batch_read_bw_bytes: Any
    batch_write_bw_bytes: Any
    batch_submit_lat_avg_us: Any
    batch_completion_lat_avg_us: Any
    batch_submit_ops_per_sec: Any
    batch_complete_ops_per_sec: Any
    batch_submit_lat_sum_us: Any
    batch_completion_lat_sum_us: Any
    last_batch_read_bytes: Any
    last_batch_write_bytes: Any
    readv_ops: _Nested[CUfileOpCounter]
    writev_ops: _Nested[CUfileOpCounter]
    readv_bytes: Any
    writev_bytes: Any
    readv_bw_bytes_per_sec: Any
    writev_bw_bytes_per_sec: Any
    readv_lat_avg_us: Any
    writev_lat_avg_us: Any
    readv_ops_per_sec: Any
    writev_ops_per_sec: Any
    readv_lat_sum_us: Any
    writev_lat_sum_us: Any

class CUfileStatsLevel2(ctypes.Structure):
    ...

class CUfilePerGpuStats(ctypes.Structure):
    uuid: Any
    read_bytes: Any
    read_bw_bytes_per_sec: Any
    read_utilization: Any
    read_duration_us: Any
    n_total_reads: Any
    n_p2p_reads: Any
    n_nvfs_reads: Any
    n_posix_reads: Any
    n_unaligned_reads: Any
    n_dr_reads: Any
    n_sparse_regions: Any
    n_inline_regions: Any
    n_reads_err: Any
    writes_bytes: Any
    write_bw_bytes_per_sec: Any
    write_utilization: Any
    write_duration_us: Any
    n_total_writes: Any
    n_p2p_writes: Any
    n_nvfs_writes: Any
    n_posix_writes: Any
    n_unaligned_writes: Any
    n_dr_writes: Any
    n_writes_err: Any
    n_mmap: Any
    n_mmap_ok: Any
    n_mmap_err: Any
    n_mmap_free: Any
    reg_bytes: Any

class CUfileStatsLevel3(ctypes.Structure):
    ...

class timespec(ctypes.Structure):
    ...

CUfileOpError: TypeAlias = ctypes.c_int32
CUfileError_t: TypeAlias = CUfileError
CUfileDriverStatusFlags: TypeAlias = ctypes.c_int32
CUfileDriverStatusFlags_t: TypeAlias = ctypes.c_int32
CUfileDriverControlFlags: TypeAlias = ctypes.c_int32
CUfileDriverControlFlags_t: TypeAlias = ctypes.c_int32
CUfileFeatureFlags: TypeAlias = ctypes.c_int32
CUfileFeatureFlags_t: TypeAlias = ctypes.c_int32
CUfileP2PFlags: TypeAlias = ctypes.c_int32
CUfileP2PFlags_t: TypeAlias = ctypes.c_int32
CUfileOpcode: TypeAlias = ctypes.c_int32
CUfileOpcode_t: TypeAlias = ctypes.c_int32
CUfileDrvProps_t: TypeAlias = CUfileDrvProps
sockaddr_t: TypeAlias = sockaddr
cufileRDMAInfo_t: TypeAlias = cufileRDMAInfo
CUfileFSOps_t: TypeAlias = CUfileFSOps
CUfileFileHandleType: TypeAlias = ctypes.c_int32
CUfileHandle_t: TypeAlias = ctypes.c_void_p
CUFILEStatus_enum: TypeAlias = ctypes.c_int32
CUfileStatus_t: TypeAlias = ctypes.c_int32
cufileBatchMode: TypeAlias = ctypes.c_int32
CUfileBatchMode_t: TypeAlias = ctypes.c_int32
CUfileIOParams_t: TypeAlias = CUfileIOParams
CUfileIOEvents_t: TypeAlias = CUfileIOEvents
CUfileBatchHandle_t: TypeAlias = ctypes.c_void_p
CUfileIOVec_t: TypeAlias = CUfileIOVec
CUFileSizeTConfigParameter_t: TypeAlias = ctypes.c_int32
CUFileBoolConfigParameter_t: TypeAlias = ctypes.c_int32
CUFileStringConfigParameter_t: TypeAlias = ctypes.c_int32
CUFileArrayConfigParameter_t: TypeAlias = ctypes.c_int32
CUfileOpCounter_t: TypeAlias = CUfileOpCounter
CUfileStatsLevel1_t: TypeAlias = CUfileStatsLevel1
CUfileStatsLevel2_t: TypeAlias = CUfileStatsLevel2
CUfilePerGpuStats_t: TypeAlias = CUfilePerGpuStats
CUfileStatsLevel3_t: TypeAlias = CUfileStatsLevel3

class _Enums_cufile:
    class CUfileOpError(_enum.IntEnum):
        CU_FILE_SUCCESS = 0
        CU_FILE_DRIVER_NOT_INITIALIZED = 5001
        CU_FILE_DRIVER_INVALID_PROPS = 5002
        CU_FILE_DRIVER_UNSUPPORTED_LIMIT = 5003
        CU_FILE_DRIVER_VERSION_MISMATCH = 5004
        CU_FILE_DRIVER_VERSION_READ_ERROR = 5005
        CU_FILE_DRIVER_CLOSING = 5006
        CU_FILE_PLATFORM_NOT_SUPPORTED = 5007
        CU_FILE_IO_NOT_SUPPORTED = 5008
        CU_FILE_DEVICE_NOT_SUPPORTED = 5009
        CU_FILE_NVFS_DRIVER_ERROR = 5010
        CU_FILE_CUDA_DRIVER_ERROR = 5011
        CU_FILE_CUDA_POINTER_INVALID = 5012
        CU_FILE_CUDA_MEMORY_TYPE_INVALID = 5013
        CU_FILE_CUDA_POINTER_RANGE_ERROR = 5014
        CU_FILE_CUDA_CONTEXT_MISMATCH = 5015
        CU_FILE_INVALID_MAPPING_SIZE = 5016
        CU_FILE_INVALID_MAPPING_RANGE = 5017
        CU_FILE_INVALID_FILE_TYPE = 5018
        CU_FILE_INVALID_FILE_OPEN_FLAG = 5019
        CU_FILE_DIO_NOT_SET = 5020
        CU_FILE_INVALID_VALUE = 5022
        CU_FILE_MEMORY_ALREADY_REGISTERED = 5023
        CU_FILE_MEMORY_NOT_REGISTERED = 5024
        CU_FILE_PERMISSION_DENIED = 5025
        CU_FILE_DRIVER_ALREADY_OPEN = 5026
        CU_FILE_HANDLE_NOT_REGISTERED = 5027
        CU_FILE_HANDLE_ALREADY_REGISTERED = 5028
        CU_FILE_DEVICE_NOT_FOUND = 5029
        CU_FILE_INTERNAL_ERROR = 5030
        CU_FILE_GETNEWFD_FAILED = 5031
        CU_FILE_NVFS_SETUP_ERROR = 5033
        CU_FILE_IO_DISABLED = 5034
        CU_FILE_BATCH_SUBMIT_FAILED = 5035
        CU_FILE_GPU_MEMORY_PINNING_FAILED = 5036
        CU_FILE_BATCH_FULL = 5037
        CU_FILE_ASYNC_NOT_SUPPORTED = 5038
        CU_FILE_INTERNAL_BATCH_SETUP_ERROR = 5039
        CU_FILE_INTERNAL_BATCH_SUBMIT_ERROR = 5040
        CU_FILE_INTERNAL_BATCH_GETSTATUS_ERROR = 5041
        CU_FILE_INTERNAL_BATCH_CANCEL_ERROR = 5042
        CU_FILE_NOMEM_ERROR = 5043
        CU_FILE_IO_ERROR = 5044
        CU_FILE_INTERNAL_BUF_REGISTER_ERROR = 5045
        CU_FILE_HASH_OPR_ERROR = 5046
        CU_FILE_INVALID_CONTEXT_ERROR = 5047
        CU_FILE_NVFS_INTERNAL_DRIVER_ERROR = 5048
        CU_FILE_BATCH_NOCOMPAT_ERROR = 5049
        CU_FILE_IO_MAX_ERROR = 5050
    class CUfileDriverStatusFlags_t(_enum.IntFlag):
        CU_FILE_LUSTRE_SUPPORTED = 0
        CU_FILE_WEKAFS_SUPPORTED = 1
        CU_FILE_NFS_SUPPORTED = 2
        CU_FILE_GPFS_SUPPORTED = 3
        CU_FILE_NVME_SUPPORTED = 4
        CU_FILE_NVMEOF_SUPPORTED = 5
        CU_FILE_SCSI_SUPPORTED = 6
        CU_FILE_SCALEFLUX_CSD_SUPPORTED = 7
        CU_FILE_NVMESH_SUPPORTED = 8
        CU_FILE_BEEGFS_SUPPORTED = 9
        CU_FILE_NVME_P2P_SUPPORTED = 11
        CU_FILE_SCATEFS_SUPPORTED = 12
        CU_FILE_VIRTIOFS_SUPPORTED = 13
        CU_FILE_PANFS_SUPPORTED = 14
        CU_FILE_MAX_TARGET_TYPES = 15
    class CUfileDriverControlFlags_t(_enum.IntFlag):
        CU_FILE_USE_POLL_MODE = 0
        CU_FILE_ALLOW_COMPAT_MODE = 1
        CU_FILE_VANILLA_POSIX_IO_MODE = 2
        CU_FILE_POSIX_IO_MODE = 2
        CU_FILE_FALLBACK_IO_MODE = 4
    class CUfileFeatureFlags_t(_enum.IntFlag):
        CU_FILE_DYN_ROUTING_SUPPORTED = 0
        CU_FILE_BATCH_IO_SUPPORTED = 1
        CU_FILE_STREAMS_SUPPORTED = 2
        CU_FILE_PARALLEL_IO_SUPPORTED = 3
        CU_FILE_P2P_SUPPORTED = 4
    class CUfileP2PFlags_t(_enum.IntFlag):
        CUFILE_P2PDMA = 0
        CUFILE_NVFS = 1
        CUFILE_DMABUF = 2
        CUFILE_C2C = 3
        CUFILE_NVIDIA_PEERMEM = 4
    class CUfileOpcode_t(_enum.IntEnum):
        CUFILE_READ = 0
        CUFILE_WRITE = 1
    class CUfileFileHandleType(_enum.IntEnum):
        CU_FILE_HANDLE_TYPE_OPAQUE_FD = 1
        CU_FILE_HANDLE_TYPE_OPAQUE_WIN32 = 2
        CU_FILE_HANDLE_TYPE_USERSPACE_FS = 3
    class CUfileStatus_t(_enum.IntEnum):
        CUFILE_WAITING = 1
        CUFILE_PENDING = 2
        CUFILE_INVALID = 4
        CUFILE_CANCELED = 8
        CUFILE_COMPLETE = 16
        CUFILE_TIMEOUT = 32
        CUFILE_FAILED = 64
    class CUfileBatchMode_t(_enum.IntEnum):
        CUFILE_BATCH = 1
    class CUFileSizeTConfigParameter_t(_enum.IntEnum):
        CUFILE_PARAM_PROFILE_STATS = 0
        CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH = 1
        CUFILE_PARAM_EXECUTION_MAX_IO_THREADS = 2
        CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB = 3
        CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM = 4
        CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB = 5
        CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB = 6
        CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB = 7
        CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB = 8
        CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE = 9
        CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB = 10
        CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS = 11
    class CUFileBoolConfigParameter_t(_enum.IntEnum):
        CUFILE_PARAM_PROPERTIES_USE_POLL_MODE = 0
        CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE = 1
        CUFILE_PARAM_FORCE_COMPAT_MODE = 2
        CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE = 3
        CUFILE_PARAM_EXECUTION_PARALLEL_IO = 4
        CUFILE_PARAM_PROFILE_NVTX = 5
        CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY = 6
        CUFILE_PARAM_USE_PCIP2PDMA = 7
        CUFILE_PARAM_PREFER_IO_URING = 8
        CUFILE_PARAM_FORCE_ODIRECT_MODE = 9
        CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION = 10
        CUFILE_PARAM_STREAM_MEMOPS_BYPASS = 11
        CUFILE_PARAM_PROPERTIES_POSIX_IO_MODE = 12
        CUFILE_PARAM_GDS_FALLBACK_IO = 13
    class CUFileStringConfigParameter_t(_enum.IntEnum):
        CUFILE_PARAM_LOGGING_LEVEL = 0
        CUFILE_PARAM_ENV_LOGFILE_PATH = 1
        CUFILE_PARAM_LOG_DIR = 2
        CUFILE_PARAM_RDMA_TRANSPORT = 3
    class CUFileArrayConfigParameter_t(_enum.IntEnum):
        CUFILE_PARAM_POSIX_POOL_SLAB_SIZE_KB = 0
        CUFILE_PARAM_POSIX_POOL_SLAB_COUNT = 1
        CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_SIZE_KB = 2
        CUFILE_PARAM_GPU_BOUNCE_BUFFER_SLAB_COUNT = 3
