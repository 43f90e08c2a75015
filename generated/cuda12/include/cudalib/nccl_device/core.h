/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_core
#define CUDALIB_GENERATED_nccl_device_core

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/core.h>) && __has_include(<nccl.h>) && __has_include(<cuda_runtime_api.h>)
#include <nccl_device/core.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/core.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nccl.h>
#include <cudalib/nccl_device/coop.h>
#include <cudalib/nccl_device/utility.h>

#define NCCL_DEV_RESOURCE_HANDLE_INVALID 4294967295U
#define NCCL_GIN_MAX_ACTIVE_BACKENDS 4

struct ncclCftBarrierHandle;
struct ncclDevComm;
struct ncclGinBarrierHandle;
struct ncclLLA2AHandle;
struct ncclLsaBarrierHandle;
struct ncclMultimemHandle;
struct ncclTeam;
struct ncclWindow_vidmem;
struct ncclDevComm;
typedef struct ncclDevComm ncclDevComm_t;
struct ncclTeam;
typedef struct ncclTeam ncclTeam_t;
typedef struct ncclWindow_vidmem ncclWindow_vidmem_t;
struct ncclMultimemHandle;
typedef struct ncclMultimemHandle ncclMultimemHandle_t;
typedef uint32_t ncclDevResourceHandle;
typedef ncclDevResourceHandle ncclDevResourceHandle_t;
typedef uint32_t ncclGinSignal_t;
typedef uint32_t ncclGinCounter_t;
#ifndef CUDALIB_DEFINED_ncclGinRequest_t
#define CUDALIB_DEFINED_ncclGinRequest_t
typedef struct {
  uint64_t opaque[2];
} ncclGinRequest_t;
#endif
struct ncclLsaBarrierHandle;
typedef struct ncclLsaBarrierHandle ncclLsaBarrierHandle_t;
struct ncclGinBarrierHandle;
typedef struct ncclGinBarrierHandle ncclGinBarrierHandle_t;
struct ncclCftBarrierHandle;
typedef struct ncclCftBarrierHandle ncclCftBarrierHandle_t;
struct ncclLLA2AHandle;
typedef struct ncclLLA2AHandle ncclLLA2AHandle_t;
typedef uint32_t ncclCftLeId;
typedef ncclCftLeId ncclCftLeId_t;
#ifndef CUDALIB_DEFINED_ncclTeam
#define CUDALIB_DEFINED_ncclTeam
struct ncclTeam {
  int nRanks;
  int rank;
  int stride;
};
#endif
struct ncclTeamTagWorld;
struct ncclTeamTagLsa;
struct ncclTeamTagRail;
typedef enum {
  NCCL_GIN_CONNECTION_NONE = 0,
  NCCL_GIN_CONNECTION_FULL = 1,
  NCCL_GIN_CONNECTION_RAIL = 2,
  NCCL_GIN_CONNECTION_CUSTOM_STRIDE = 3,
  NCCL_GIN_CONNECTION_CUSTOM_ARRAY = 4,
} ncclGinConnectionType_t;
typedef enum {
  NCCL_GIN_TYPE_NONE = 0,
  NCCL_GIN_TYPE_PROXY = 2,
  NCCL_GIN_TYPE_GDAKI = 3,
  NCCL_GIN_TYPE_GPI = 4,
  NCCL_GIN_TYPE_EFA_GDA = 5,
  NCCL_GIN_MAX_TYPES = 6,
} ncclGinType_t;
typedef enum {
  NCCL_CFT_TEAM_FLAT = 0,
  NCCL_CFT_TEAM_HIER_MULTIMEM = 1,
  NCCL_CFT_TEAM_HIER_LSA = 2,
} ncclCftTeamMode_t;
typedef enum {
  NCCL_CFT_NONE = 0,
  NCCL_CFT = 1,
  NCCL_CFT_MULTIMEM = 2,
} ncclCftCap_t;


#endif
#endif
