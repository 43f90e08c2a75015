/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_device_host_nvshmem_common_cuh
#define CUDALIB_GENERATED_device_host_nvshmem_common_cuh

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<device_host/nvshmem_common.cuh>) && __has_include(<cuda_runtime_api.h>)
#include <device_host/nvshmem_common.cuh>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the device_host/nvshmem_common.cuh on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/cuda_fp16.h>
#include <cudalib/cuda_bf16.h>
#include <cudalib/non_abi/nvshmem_build_options.h>
#include <cudalib/device_host_transport/nvshmem_common_transport.h>
#include <cudalib/device_host/nvshmem_types.h>
#include <cudalib/device_host_transport/nvshmem_constants.h>

#define SYNC_SIZE 27648
#define NVSHMEMI_SYNC_SIZE 55296
#define NVSHMEMI_BCAST_SYNC_SIZE 276480
#define NVSHMEMI_ALLTOALL_SYNC_SIZE 27648
#define NVSHMEMI_WARP_SIZE 32

typedef enum {
  FCOLLECT_DEFAULT = 0,
  FCOLLECT_LL8 = 1,
  FCOLLECT_ONESHOT = 2,
  FCOLLECT_NVLS = 3,
  FCOLLECT_NVLS_LL = 4,
  FCOLLECT_LL128 = 6,
  FCOLLECT_INVALID = 2147483647,
} fcollect_algo_t;
enum nvshmemi_team_op_t {
  SYNC = 0,
  ALLTOALL = 1,
  BCAST = 2,
  FCOLLECT = 3,
  REDUCE = 4,
  FCOLLECT_128 = 5,
  OP_SENTINEL = 2147483647,
};
typedef enum {
  NVSHMEMI_JOB_GPU_LDST_ATOMICS = 1,
  NVSHMEMI_JOB_GPU_LDST = 2,
  NVSHMEMI_JOB_GPU_LDST_REMOTE_ATOMICS = 4,
  NVSHMEMI_JOB_GPU_PROXY = 8,
  NVSHMEMI_JOB_GPU_PROXY_CST = 16,
  NVSHMEMI_JOB_CONN_TYPE_MAX = 2147483647,
} nvshmemi_job_connectivity_t;
enum nvshmemi_call_site_id {
  NVSHMEMI_CALL_SITE_BARRIER = 0,
  NVSHMEMI_CALL_SITE_BARRIER_WARP = 1,
  NVSHMEMI_CALL_SITE_BARRIER_THREADBLOCK = 2,
  NVSHMEMI_CALL_SITE_WAIT_UNTIL_GE = 3,
  NVSHMEMI_CALL_SITE_WAIT_UNTIL_EQ = 4,
  NVSHMEMI_CALL_SITE_WAIT_UNTIL_NE = 5,
  NVSHMEMI_CALL_SITE_WAIT_UNTIL_GT = 6,
  NVSHMEMI_CALL_SITE_WAIT_UNTIL_LT = 7,
  NVSHMEMI_CALL_SITE_WAIT_UNTIL_LE = 8,
  NVSHMEMI_CALL_SITE_WAIT_NE = 9,
  NVSHMEMI_CALL_SITE_PROXY_CHECK_CHANNEL_AVAILABILITY = 10,
  NVSHMEMI_CALL_SITE_PROXY_ENFORCE_CONSISTENCY_AT_TARGET = 11,
  NVSHMEMI_CALL_SITE_PROXY_GLOBAL_EXIT = 12,
  NVSHMEMI_CALL_SITE_PROXY_QUIET = 13,
  NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_GE = 14,
  NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_EQ = 15,
  NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_NE = 16,
  NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_GT = 17,
  NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_LT = 18,
  NVSHMEMI_CALL_SITE_SIGNAL_WAIT_UNTIL_LE = 19,
  NVSHMEMI_CALL_SITE_AMO_FETCH_WAIT_FLAG = 20,
  NVSHMEMI_CALL_SITE_AMO_FETCH_WAIT_DATA = 21,
  NVSHMEMI_CALL_SITE_G_WAIT_FLAG = 22,
  NVSHMEMI_CALL_SITE_SENTINEL = 2147483647,
};
enum rdxn_ops {
  RDXN_OPS_AND = 0,
  RDXN_OPS_and = 0,
  RDXN_OPS_OR = 1,
  RDXN_OPS_or = 1,
  RDXN_OPS_XOR = 2,
  RDXN_OPS_xor = 2,
  RDXN_OPS_MIN = 3,
  RDXN_OPS_min = 3,
  RDXN_OPS_MAX = 4,
  RDXN_OPS_max = 4,
  RDXN_OPS_SUM = 5,
  RDXN_OPS_sum = 5,
  RDXN_OPS_PROD = 6,
  RDXN_OPS_prod = 6,
  RDXN_OPS_MAXLOC = 7,
  RDXN_OPS_maxloc = 8,
  RDXN_OPS_sentinel = 2147483647,
};
typedef enum rdxn_ops rdxn_ops_t;
typedef enum {
  NVSHMEMI_PROXY_NONE = 0,
  NVSHMEMI_PROXY_MINIMAL = 1,
  NVSHMEMI_PROXY_FULL = 2,
  NVSHMEMI_PROXY_SENTINEL = 2147483647,
} nvshmemi_proxy_status;
typedef void (*nvshmemx_device_lib_init_cb)(void **, void **);

#ifndef NVSHMEMI_DEVICE_PREFIX
#define NVSHMEMI_DEVICE_PREFIX
#endif

#endif
#endif
