/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cufile
#define CUDALIB_GENERATED_cufile

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cufile.h>) && __has_include(<cuda.h>)
#include <cufile.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cufile.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>

#define CUFILEOP_BASE_ERR 5000
#define CU_FILE_RDMA_REGISTER 1
#define CU_FILE_RDMA_RELAXED_ORDERING 2
#define CU_FILE_STREAM_FIXED_BUF_OFFSET 1
#define CU_FILE_STREAM_FIXED_FILE_OFFSET 2
#define CU_FILE_STREAM_FIXED_FILE_SIZE 4
#define CU_FILE_STREAM_PAGE_ALIGNED_INPUTS 8

struct CUfileDescr_t;
struct CUfileDrvProps;
struct CUfileError;
struct CUfileFSOps;
struct CUfileIOEvents;
struct CUfileIOParams;
struct cufileRDMAInfo;
struct sockaddr;
struct timespec;
enum CUfileOpError {
  CU_FILE_SUCCESS = 0,
  CU_FILE_DRIVER_NOT_INITIALIZED = 5001,
  CU_FILE_DRIVER_INVALID_PROPS = 5002,
  CU_FILE_DRIVER_UNSUPPORTED_LIMIT = 5003,
  CU_FILE_DRIVER_VERSION_MISMATCH = 5004,
  CU_FILE_DRIVER_VERSION_READ_ERROR = 5005,
  CU_FILE_DRIVER_CLOSING = 5006,
  CU_FILE_PLATFORM_NOT_SUPPORTED = 5007,
  CU_FILE_IO_NOT_SUPPORTED = 5008,
  CU_FILE_DEVICE_NOT_SUPPORTED = 5009,
  CU_FILE_NVFS_DRIVER_ERROR = 5010,
  CU_FILE_CUDA_DRIVER_ERROR = 5011,
  CU_FILE_CUDA_POINTER_INVALID = 5012,
  CU_FILE_CUDA_MEMORY_TYPE_INVALID = 5013,
  CU_FILE_CUDA_POINTER_RANGE_ERROR = 5014,
  CU_FILE_CUDA_CONTEXT_MISMATCH = 5015,
  CU_FILE_INVALID_MAPPING_SIZE = 5016,
  CU_FILE_INVALID_MAPPING_RANGE = 5017,
  CU_FILE_INVALID_FILE_TYPE = 5018,
  CU_FILE_INVALID_FILE_OPEN_FLAG = 5019,
  CU_FILE_DIO_NOT_SET = 5020,
  CU_FILE_INVALID_VALUE = 5022,
  CU_FILE_MEMORY_ALREADY_REGISTERED = 5023,
  CU_FILE_MEMORY_NOT_REGISTERED = 5024,
  CU_FILE_PERMISSION_DENIED = 5025,
  CU_FILE_DRIVER_ALREADY_OPEN = 5026,
  CU_FILE_HANDLE_NOT_REGISTERED = 5027,
  CU_FILE_HANDLE_ALREADY_REGISTERED = 5028,
  CU_FILE_DEVICE_NOT_FOUND = 5029,
  CU_FILE_INTERNAL_ERROR = 5030,
  CU_FILE_GETNEWFD_FAILED = 5031,
  CU_FILE_NVFS_SETUP_ERROR = 5033,
  CU_FILE_IO_DISABLED = 5034,
  CU_FILE_BATCH_SUBMIT_FAILED = 5035,
  CU_FILE_GPU_MEMORY_PINNING_FAILED = 5036,
  CU_FILE_BATCH_FULL = 5037,
  CU_FILE_ASYNC_NOT_SUPPORTED = 5038,
  CU_FILE_IO_MAX_ERROR = 5039,
};
typedef enum CUfileOpError CUfileOpError;
#ifndef CUDALIB_DEFINED_CUfileError
#define CUDALIB_DEFINED_CUfileError
struct CUfileError {
  CUfileOpError err;
  CUresult cu_err;
};
#endif
typedef struct CUfileError CUfileError_t;
enum CUfileDriverStatusFlags {
  CU_FILE_LUSTRE_SUPPORTED = 0,
  CU_FILE_WEKAFS_SUPPORTED = 1,
  CU_FILE_NFS_SUPPORTED = 2,
  CU_FILE_GPFS_SUPPORTED = 3,
  CU_FILE_NVME_SUPPORTED = 4,
  CU_FILE_NVMEOF_SUPPORTED = 5,
  CU_FILE_SCSI_SUPPORTED = 6,
  CU_FILE_SCALEFLUX_CSD_SUPPORTED = 7,
  CU_FILE_NVMESH_SUPPORTED = 8,
  CU_FILE_BEEGFS_SUPPORTED = 9,
  CU_FILE_NVME_P2P_SUPPORTED = 11,
  CU_FILE_SCATEFS_SUPPORTED = 12,
};
typedef enum CUfileDriverStatusFlags CUfileDriverStatusFlags_t;
enum CUfileDriverControlFlags {
  CU_FILE_USE_POLL_MODE = 0,
  CU_FILE_ALLOW_COMPAT_MODE = 1,
};
typedef enum CUfileDriverControlFlags CUfileDriverControlFlags_t;
enum CUfileFeatureFlags {
  CU_FILE_DYN_ROUTING_SUPPORTED = 0,
  CU_FILE_BATCH_IO_SUPPORTED = 1,
  CU_FILE_STREAMS_SUPPORTED = 2,
  CU_FILE_PARALLEL_IO_SUPPORTED = 3,
};
typedef enum CUfileFeatureFlags CUfileFeatureFlags_t;
#ifndef CUDALIB_DEFINED_CUfileDrvProps
#define CUDALIB_DEFINED_CUfileDrvProps
struct CUfileDrvProps {
  struct { unsigned int major_version; unsigned int minor_version; size_t poll_thresh_size; size_t max_direct_io_size; unsigned int dstatusflags; unsigned int dcontrolflags; } nvfs;
  unsigned int fflags;
  unsigned int max_device_cache_size;
  unsigned int per_buffer_cache_size;
  unsigned int max_device_pinned_mem_size;
  unsigned int max_batch_io_size;
  unsigned int max_batch_io_timeout_msecs;
};
#endif
typedef struct CUfileDrvProps CUfileDrvProps_t;
struct sockaddr;
typedef struct sockaddr sockaddr_t;
#ifndef CUDALIB_DEFINED_cufileRDMAInfo
#define CUDALIB_DEFINED_cufileRDMAInfo
struct cufileRDMAInfo {
  int version;
  int desc_len;
  const char *desc_str;
};
#endif
typedef struct cufileRDMAInfo cufileRDMAInfo_t;
#ifndef CUDALIB_DEFINED_CUfileFSOps
#define CUDALIB_DEFINED_CUfileFSOps
struct CUfileFSOps {
  const char *(*fs_type)(void *);
  int (*getRDMADeviceList)(void *, sockaddr_t **);
  int (*getRDMADevicePriority)(void *, char *, size_t, int64_t, sockaddr_t *);
  intptr_t (*read)(void *, char *, size_t, int64_t, cufileRDMAInfo_t *);
  intptr_t (*write)(void *, const char *, size_t, int64_t, cufileRDMAInfo_t *);
};
#endif
typedef struct CUfileFSOps CUfileFSOps_t;
enum CUfileFileHandleType {
  CU_FILE_HANDLE_TYPE_OPAQUE_FD = 1,
  CU_FILE_HANDLE_TYPE_OPAQUE_WIN32 = 2,
  CU_FILE_HANDLE_TYPE_USERSPACE_FS = 3,
};
#ifndef CUDALIB_DEFINED_CUfileDescr_t
#define CUDALIB_DEFINED_CUfileDescr_t
struct CUfileDescr_t {
  enum CUfileFileHandleType type;
  union { int fd; void *handle; } handle;
  const CUfileFSOps_t *fs_ops;
};
#endif
typedef struct CUfileDescr_t CUfileDescr_t;
typedef void *CUfileHandle_t;
enum CUfileOpcode {
  CUFILE_READ = 0,
  CUFILE_WRITE = 1,
};
typedef enum CUfileOpcode CUfileOpcode_t;
enum CUFILEStatus_enum {
  CUFILE_WAITING = 1,
  CUFILE_PENDING = 2,
  CUFILE_INVALID = 4,
  CUFILE_CANCELED = 8,
  CUFILE_COMPLETE = 16,
  CUFILE_TIMEOUT = 32,
  CUFILE_FAILED = 64,
};
typedef enum CUFILEStatus_enum CUfileStatus_t;
enum cufileBatchMode {
  CUFILE_BATCH = 1,
};
typedef enum cufileBatchMode CUfileBatchMode_t;
#ifndef CUDALIB_DEFINED_CUfileIOParams
#define CUDALIB_DEFINED_CUfileIOParams
struct CUfileIOParams {
  CUfileBatchMode_t mode;
  union { struct { void *devPtr_base; long file_offset; long devPtr_offset; size_t size; } batch; } u;
  CUfileHandle_t fh;
  CUfileOpcode_t opcode;
  void *cookie;
};
#endif
typedef struct CUfileIOParams CUfileIOParams_t;
#ifndef CUDALIB_DEFINED_CUfileIOEvents
#define CUDALIB_DEFINED_CUfileIOEvents
struct CUfileIOEvents {
  void *cookie;
  CUfileStatus_t status;
  size_t ret;
};
#endif
typedef struct CUfileIOEvents CUfileIOEvents_t;
typedef void *CUfileBatchHandle_t;
enum CUFileSizeTConfigParameter_t {
  CUFILE_PARAM_PROFILE_STATS = 0,
  CUFILE_PARAM_EXECUTION_MAX_IO_QUEUE_DEPTH = 1,
  CUFILE_PARAM_EXECUTION_MAX_IO_THREADS = 2,
  CUFILE_PARAM_EXECUTION_MIN_IO_THRESHOLD_SIZE_KB = 3,
  CUFILE_PARAM_EXECUTION_MAX_REQUEST_PARALLELISM = 4,
  CUFILE_PARAM_PROPERTIES_MAX_DIRECT_IO_SIZE_KB = 5,
  CUFILE_PARAM_PROPERTIES_MAX_DEVICE_CACHE_SIZE_KB = 6,
  CUFILE_PARAM_PROPERTIES_PER_BUFFER_CACHE_SIZE_KB = 7,
  CUFILE_PARAM_PROPERTIES_MAX_DEVICE_PINNED_MEM_SIZE_KB = 8,
  CUFILE_PARAM_PROPERTIES_IO_BATCHSIZE = 9,
  CUFILE_PARAM_POLLTHRESHOLD_SIZE_KB = 10,
  CUFILE_PARAM_PROPERTIES_BATCH_IO_TIMEOUT_MS = 11,
};
typedef enum CUFileSizeTConfigParameter_t CUFileSizeTConfigParameter_t;
enum CUFileBoolConfigParameter_t {
  CUFILE_PARAM_PROPERTIES_USE_POLL_MODE = 0,
  CUFILE_PARAM_PROPERTIES_ALLOW_COMPAT_MODE = 1,
  CUFILE_PARAM_FORCE_COMPAT_MODE = 2,
  CUFILE_PARAM_FS_MISC_API_CHECK_AGGRESSIVE = 3,
  CUFILE_PARAM_EXECUTION_PARALLEL_IO = 4,
  CUFILE_PARAM_PROFILE_NVTX = 5,
  CUFILE_PARAM_PROPERTIES_ALLOW_SYSTEM_MEMORY = 6,
  CUFILE_PARAM_USE_PCIP2PDMA = 7,
  CUFILE_PARAM_PREFER_IO_URING = 8,
  CUFILE_PARAM_FORCE_ODIRECT_MODE = 9,
  CUFILE_PARAM_SKIP_TOPOLOGY_DETECTION = 10,
  CUFILE_PARAM_STREAM_MEMOPS_BYPASS = 11,
};
typedef enum CUFileBoolConfigParameter_t CUFileBoolConfigParameter_t;
enum CUFileStringConfigParameter_t {
  CUFILE_PARAM_LOGGING_LEVEL = 0,
  CUFILE_PARAM_ENV_LOGFILE_PATH = 1,
  CUFILE_PARAM_LOG_DIR = 2,
};
typedef enum CUFileStringConfigParameter_t CUFileStringConfigParameter_t;
struct timespec;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cufile.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef cuFileDriverClose
#define cuFileDriverClose cuFileDriverClose_v2
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cufile.h>)
#include <cudalib/any/cufile.h>
#endif
#endif
