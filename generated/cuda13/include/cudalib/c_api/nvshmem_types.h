/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_c_api_nvshmem_types
#define CUDALIB_GENERATED_c_api_nvshmem_types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<c_api/nvshmem_types.h>)
#include <c_api/nvshmem_types.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/c_api/nvshmemx_uniqueid.h>

#define NVSHMEMX_INIT_ARGS_V2_RESERVED_BYTES 92
#define NVSHMEMX_INIT_ARGS_V1_RESERVED_BYTES 96
#define NVSHMEM_TEAM_CONFIG_V2_RESERVED_BYTES 48
#define NVSHMEM_TEAM_CONFIG_V1_RESERVED_BYTES 56
#define INIT_ARGS_SCALAR_INVALID (-1)
#define TEAM_CONFIG_SCALAR_INVALID (-1)
#define TEAM_ULSCALAR_INVALID 18446744073709551615ULL
#define NVSHMEMX_REGION_ATTRS_RESERVED_BYTES 60
#define NVSHMEM_TEAM_UNIQUID_INITIALIZER 18446744073709551615ULL
#define NVSHMEM_INIT_ARGS_V2_IDENTIFIER 131200UL
#define NVSHMEM_INIT_ATTR_V2_IDENTIFIER 131216UL
#define NVSHMEM_INIT_ATTR_V1_IDENTIFIER 65680UL
#define NVSHMEM_TEAM_CONFIG_VERSION_2_IDENTIFIER 131136UL
#define NVSHMEM_TEAM_CONFIG_MASK_NUM_CONTEXTS 1
#define NVSHMEM_TEAM_CONFIG_MASK_UNIQUEID 2

struct nvshmemx_region_attrs;
typedef enum {
  NVSHMEM_SIGNAL_SET = 9,
  NVSHMEM_SIGNAL_ADD = 10,
} nvshmemx_signal_op_t;
typedef int nvshmemx_qp_handle_t;
typedef uint64_t nvshmemx_team_uniqueid_t;
typedef int32_t nvshmem_team_t;
typedef nvshmem_team_t nvshmemx_team_t;
typedef enum {
  NVSHMEM_TEAM_INVALID = -1,
  NVSHMEM_TEAM_WORLD = 0,
  NVSHMEM_TEAM_WORLD_INDEX = 0,
  NVSHMEM_TEAM_SHARED = 1,
  NVSHMEM_TEAM_SHARED_INDEX = 1,
  NVSHMEMX_TEAM_NODE = 2,
  NVSHMEM_TEAM_NODE_INDEX = 2,
  NVSHMEMX_TEAM_SAME_MYPE_NODE = 3,
  NVSHMEM_TEAM_SAME_MYPE_NODE_INDEX = 3,
  NVSHMEM_TEAM_SAME_GPU_INDEX = 4,
  NVSHMEM_TEAM_GPU_LEADERS_INDEX = 5,
  NVSHMEM_TEAM_MC_SHARED = 6,
  NVSHMEM_TEAM_MC_SHARED_INDEX = 6,
  NVSHMEM_TEAM_CFT_SHARED = 7,
  NVSHMEM_TEAM_CFT_SHARED_INDEX = 7,
  NVSHMEM_TEAM_CFT_MC_SHARED = 8,
  NVSHMEM_TEAM_CFT_MC_SHARED_INDEX = 8,
  NVSHMEM_TEAMS_MIN = 6,
  NVSHMEM_TEAM_INDEX_MAX = 2147483647,
  NVSHMEMI_TEAM_SAME_GPU = 4,
  NVSHMEMI_TEAM_GPU_LEADERS = 5,
} nvshmem_team_id_t;
#ifndef CUDALIB_DEFINED_nvshmemi_version_t
#define CUDALIB_DEFINED_nvshmemi_version_t
typedef struct {
  int major;
  int minor;
  int patch;
} nvshmemi_version_t;
#endif
enum nvshmemx_smem_amount_t {
  NVSHMEMX_SMEM_RECOMMENDED = 0,
  NVSHMEMX_SMEM_MINIMUM = 1,
  NVSHMEMX_SMEM_BARRIERS_ONLY = 2,
  NVSHMEMX_SMEM_AMOUNT_MAX = 2147483647,
};
typedef enum nvshmemx_smem_amount_t nvshmemx_smem_amount_t;
typedef uint64_t nvshmemx_region_handle_t;
typedef enum {
  NVSHMEMX_REGION_HINT_NONE = 0,
  NVSHMEMX_REGION_HINT_BATCH_RMA = 1,
} nvshmemx_region_hint_t;
#ifndef CUDALIB_DEFINED_nvshmemx_region_attrs
#define CUDALIB_DEFINED_nvshmemx_region_attrs
struct nvshmemx_region_attrs {
  uint32_t hints;
  char reserved[60];
};
#endif
typedef struct nvshmemx_region_attrs nvshmemx_region_attrs_t;
#ifndef CUDALIB_DEFINED_nvshmemx_init_args_v2
#define CUDALIB_DEFINED_nvshmemx_init_args_v2
typedef struct {
  int version;
  nvshmemx_uniqueid_args_t uid_args;
  int cuda_device_id;
  char content[92];
} nvshmemx_init_args_v2;
#endif
#ifndef CUDALIB_DEFINED_nvshmemx_init_args_v1
#define CUDALIB_DEFINED_nvshmemx_init_args_v1
typedef struct {
  int version;
  nvshmemx_uniqueid_args_t uid_args;
  char content[96];
} nvshmemx_init_args_v1;
#endif
#ifndef CUDALIB_DEFINED_nvshmemx_init_attr_v2
#define CUDALIB_DEFINED_nvshmemx_init_attr_v2
typedef struct {
  int version;
  void *mpi_comm;
  nvshmemx_init_args_v2 args;
} nvshmemx_init_attr_v2;
#endif
#ifndef CUDALIB_DEFINED_nvshmemx_init_attr_v1
#define CUDALIB_DEFINED_nvshmemx_init_attr_v1
typedef struct {
  int version;
  void *mpi_comm;
  nvshmemx_init_args_v2 args;
} nvshmemx_init_attr_v1;
#endif
#ifndef CUDALIB_DEFINED_nvshmem_team_config_v2
#define CUDALIB_DEFINED_nvshmem_team_config_v2
typedef struct {
  int version;
  int num_contexts;
  nvshmemx_team_uniqueid_t uniqueid;
  char padding[48];
} nvshmem_team_config_v2;
#endif
#ifndef CUDALIB_DEFINED_nvshmem_team_config_v1
#define CUDALIB_DEFINED_nvshmem_team_config_v1
typedef struct {
  int version;
  int num_contexts;
  char padding[56];
} nvshmem_team_config_v1;
#endif
typedef nvshmem_team_config_v2 nvshmem_team_config_t;


#endif
#endif
