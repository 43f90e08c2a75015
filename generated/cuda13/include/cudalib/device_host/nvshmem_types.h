/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_device_host_nvshmem_types
#define CUDALIB_GENERATED_device_host_nvshmem_types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<device_host/nvshmem_types.h>)
#include <device_host/nvshmem_types.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/bootstrap_device_host/nvshmem_uniqueid.h>
#include <cudalib/c_api/nvshmem_types.h>

#define INIT_ARGS_PADDING 96
#define TEAM_CONFIG_V2_PADDING 48
#define TEAM_CONFIG_PADDING 56
#define REDUCE_PADDING 32
#define TIMEOUT_PADDING 16
#define COLL_ENV_VARS_PADDING 472
#define COLL_ENV_VARS_V2_PADDING 416
#define RED_REC_INVALID_SCALAR (-1)
#define TEAM_SCALAR_INVALID (-1)
#define COLL_ENV_PARAMS_SCALAR_INVALID (-1)
#define COLL_ENV_PARAMS_USCALAR_INVALID 4294967295U
#define COLL_ENV_PARAMS_ULSCALAR_INVALID 18446744073709551615UL
#define TIMEOUT_ULSCALAR_INVALID 0
#define TEAM_USCALAR_INVALID 4294967295U
#define TEAM_ULSCALAR_DEFAULT 0
#define STATE_SCALAR_INVALID (-1)
#define STATE_USCALAR_INVALID 4294967295U
#define STATE_ULSCALAR_INVALID 18446744073709551615UL
#define NVSHMEM_INIT_ATTR_VER 1
#define NVSHMEMI_TEAM_CONFIG_VERSION_2_IDENTIFIER 131136UL
#define NVSHMEMI_TEAM_CONFIG_VERSION_1_IDENTIFIER 65600UL

typedef enum {
  NVSHMEMI_PE_DIST_ROUNDROBIN = 0,
  NVSHMEMI_PE_DIST_BLOCK = 1,
  NVSHMEMI_PE_DIST_MISC = 2,
  NVSHMEMI_PE_DIST_MAX = 2147483647,
} nvshmemi_pe_dist_t;
typedef nvshmemx_init_args_v1 nvshmemx_init_args_t;
typedef nvshmemx_init_attr_v1 nvshmemx_init_attr_t;
#ifndef CUDALIB_DEFINED_nvshmemi_reduce_recexch_v1
#define CUDALIB_DEFINED_nvshmemi_reduce_recexch_v1
typedef struct {
  int version;
  int step1_sendto;
  int *step1_recvfrom;
  int **step2_nbrs;
  int step1_nrecvs;
  int step2_nphases;
  char padding[32];
} nvshmemi_reduce_recexch_v1;
#endif
typedef nvshmemi_reduce_recexch_v1 nvshmemi_reduce_recexch_t;
#ifndef CUDALIB_DEFINED_nvshmemi_team_v3
#define CUDALIB_DEFINED_nvshmemi_team_v3
typedef struct {
  int version;
  int my_pe;
  int start;
  int stride;
  int size;
  int team_idx;
  nvshmem_team_config_t config;
  long config_mask;
  void *nccl_comm;
  nvshmemi_reduce_recexch_t reduce_recexch;
  size_t rdxn_count;
  uint32_t ll_flag;
  uint64_t alltoall_pwrk[2];
  uint64_t alltoall_count;
  uint64_t bcast_count;
  uint64_t bcast_sync_offset;
  uint64_t fcollect_count;
  uint32_t fcollect_ll_flag;
  bool are_gpus_p2p_connected;
  bool is_team_node;
  nvshmem_team_t team_node;
  bool is_team_same_mype_node;
  nvshmem_team_t team_same_mype_node;
  void *nvls_rsc;
  void *nvls_rsc_base_ptr;
  nvshmem_team_t team_dups[128];
  int *pe_mapping;
} nvshmemi_team_v3;
#endif
#ifndef CUDALIB_DEFINED_nvshmemi_team_v2
#define CUDALIB_DEFINED_nvshmemi_team_v2
typedef struct {
  int version;
  int my_pe;
  int start;
  int stride;
  int size;
  int team_idx;
  nvshmem_team_config_t config;
  long config_mask;
  void *nccl_comm;
  nvshmemi_reduce_recexch_t reduce_recexch;
  size_t rdxn_count;
  uint32_t ll_flag;
  uint64_t alltoall_pwrk[2];
  uint64_t alltoall_count;
  uint64_t bcast_count;
  uint64_t bcast_sync_offset;
  uint64_t fcollect_count;
  uint32_t fcollect_ll_flag;
  bool are_gpus_p2p_connected;
  bool is_team_node;
  nvshmem_team_t team_node;
  bool is_team_same_mype_node;
  nvshmem_team_t team_same_mype_node;
  void *nvls_rsc;
  void *nvls_rsc_base_ptr;
  nvshmem_team_t team_dups[128];
} nvshmemi_team_v2;
#endif
#ifndef CUDALIB_DEFINED_nvshmemi_team_v1
#define CUDALIB_DEFINED_nvshmemi_team_v1
typedef struct {
  int version;
  int my_pe;
  int start;
  int stride;
  int size;
  int team_idx;
  nvshmem_team_config_t config;
  long config_mask;
  void *nccl_comm;
  nvshmemi_reduce_recexch_t reduce_recexch;
  size_t rdxn_count;
  uint32_t ll_flag;
  uint64_t alltoall_pwrk[2];
  uint64_t alltoall_count;
  uint64_t bcast_count;
  uint64_t bcast_sync_offset;
  uint64_t fcollect_count;
  uint32_t fcollect_ll_flag;
  bool are_gpus_p2p_connected;
  bool is_team_node;
  nvshmem_team_t team_node;
  bool is_team_same_mype_node;
  nvshmem_team_t team_same_mype_node;
} nvshmemi_team_v1;
#endif
typedef nvshmemi_team_v3 nvshmemi_team_t;
#ifndef CUDALIB_DEFINED_gpu_coll_env_params_v1
#define CUDALIB_DEFINED_gpu_coll_env_params_v1
typedef struct {
  int version;
  int barrier_dissem_kval;
  int barrier_tg_dissem_kval;
  int reduce_recexch_kval;
  int bcast_tree_kval;
  int bcast_algo;
  int reduce_algo;
  size_t fcollect_ll_threshold;
  char padding[472];
} gpu_coll_env_params_v1;
#endif
#ifndef CUDALIB_DEFINED_gpu_coll_env_params_v2
#define CUDALIB_DEFINED_gpu_coll_env_params_v2
typedef struct {
  int version;
  int barrier_dissem_kval;
  int barrier_tg_dissem_kval;
  int reduce_recexch_kval;
  int bcast_tree_kval;
  int bcast_algo;
  int reduce_algo;
  size_t fcollect_ll_threshold;
  size_t fcollect_nvls_threshold;
  size_t reduce_scratch_size;
  int fcollect_algo;
  size_t reducescatter_nvls_threshold;
  int reducescatter_algo;
  int reduce_maxloc_algo;
  size_t fcollect_ll128_threshold;
  size_t reduce_nvls_threshold;
  char padding[416];
} gpu_coll_env_params_v2;
#endif
typedef gpu_coll_env_params_v2 gpu_coll_env_params_t;
#ifndef CUDALIB_DEFINED_nvshmemi_timeout_v1
#define CUDALIB_DEFINED_nvshmemi_timeout_v1
typedef struct {
  int version;
  uint64_t signal;
  uint64_t caller;
  uint64_t signal_addr;
  uint64_t signal_val_found;
  uint64_t signal_val_expected;
  char padding[16];
} nvshmemi_timeout_v1;
#endif
typedef nvshmemi_timeout_v1 nvshmemi_timeout_t;
#ifndef CUDALIB_DEFINED_nvshmemi_device_host_state_v1
#define CUDALIB_DEFINED_nvshmemi_device_host_state_v1
typedef struct {
  int version;
  int mype;
  int npes;
  int node_mype;
  int node_npes;
  nvshmemi_pe_dist_t pe_dist;
  int proxy;
  int atomics_sync;
  int job_connectivity;
  bool proxy_ops_are_ordered;
  bool atomics_complete_on_quiet;
  void *heap_base;
  size_t heap_size;
  void **peer_heap_base_p2p;
  void **peer_heap_base_remote;
  bool symmetric_heap_kind;
  bool enable_rail_opt;
  uint32_t atomics_le_min_size;
  nvshmemi_timeout_t *timeout;
  unsigned long long *test_wait_any_start_idx_ptr;
  nvshmemi_team_t **team_pool;
  long *psync_pool;
  long *sync_counter;
  gpu_coll_env_params_t gpu_coll_env_params_var;
  void *proxy_channels_buf;
  char *proxy_channel_g_buf;
  char *proxy_channel_g_coalescing_buf;
  uint64_t *proxy_channel_g_buf_head_ptr;
  uint64_t proxy_channel_g_buf_size;
  uint64_t proxy_channel_g_buf_log_size;
  uint64_t *proxy_channels_issue;
  uint64_t *proxy_channels_complete;
  uint64_t *proxy_channels_complete_local_ptr;
  uint64_t *proxy_channels_quiet_issue;
  uint64_t *proxy_channels_quiet_ack;
  uint64_t *proxy_channels_cst_issue;
  uint64_t *proxy_channels_cst_ack;
  uint64_t proxy_channel_buf_size;
  uint32_t proxy_channel_buf_logsize;
  int *global_exit_request_state;
  int *global_exit_code;
  bool ibgda_is_initialized;
  bool nvshmemi_is_nvshmem_initialized;
  bool nvshmemi_is_nvshmem_bootstrapped;
} nvshmemi_device_host_state_v1;
#endif
typedef nvshmemi_device_host_state_v1 nvshmemi_device_host_state_t;


#endif
#endif
