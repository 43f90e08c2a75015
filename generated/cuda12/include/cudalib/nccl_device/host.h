/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_host
#define CUDALIB_GENERATED_nccl_device_host

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/host.h>) && __has_include(<nccl.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <nccl_device/host.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/host.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/host.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nccl_device/impl/comm__types.h>
#include <cudalib/nccl.h>
#include <cudalib/nccl_device/core.h>

#define NCCL_DEV_COMM_REQUIREMENTS_INITIALIZER {(size_t)136, (unsigned int)3405692655, (unsigned int)23207, (ncclDevResourceRequirements_t *)0, (ncclTeamRequirements_t *)0, (bool)0, (int)0, (int)0, (int)0, (int)0, (int)0, (bool)0, (int)4, (int)0, (int)0, (ncclGinConnectionType_t)0, (bool)0, (int)0, (int)-2147483648, (int)0, (bool)1, (bool)1, (int)1, (ncclGinType_t)0, (bool)0, (int)0, (int)0, (int *)0, (int)0}

struct ncclCommProperties;
struct ncclDevCommRequirements;
struct ncclDevResourceRequirements;
struct ncclTeamRequirements;
#ifndef CUDALIB_DEFINED_ncclDevResourceRequirements
#define CUDALIB_DEFINED_ncclDevResourceRequirements
struct ncclDevResourceRequirements {
  struct ncclDevResourceRequirements *next;
  size_t bufferSize;
  size_t bufferAlign;
  ncclDevResourceHandle_t *outBufferHandle;
  int ginSignalCount;
  int ginCounterCount;
  ncclGinSignal_t *outGinSignalStart;
  ncclGinCounter_t *outGinCounterStart;
};
#endif
typedef struct ncclDevResourceRequirements ncclDevResourceRequirements_t;
#ifndef CUDALIB_DEFINED_ncclTeamRequirements
#define CUDALIB_DEFINED_ncclTeamRequirements
struct ncclTeamRequirements {
  struct ncclTeamRequirements *next;
  ncclTeam_t team;
  bool multimem;
  ncclMultimemHandle_t *outMultimemHandle;
};
#endif
typedef struct ncclTeamRequirements ncclTeamRequirements_t;
#ifndef CUDALIB_DEFINED_ncclDevCommRequirements
#define CUDALIB_DEFINED_ncclDevCommRequirements
struct ncclDevCommRequirements {
  size_t size;
  unsigned int magic;
  unsigned int version;
  ncclDevResourceRequirements_t *resourceRequirementsList;
  ncclTeamRequirements_t *teamRequirementsList;
  bool lsaMultimem;
  int barrierCount;
  int lsaBarrierCount;
  int railGinBarrierCount;
  int lsaLLA2ABlockCount;
  int lsaLLA2ASlotCount;
  bool ginForceEnable;
  int ginContextCount;
  int ginSignalCount;
  int ginCounterCount;
  ncclGinConnectionType_t ginConnectionType;
  bool ginExclusiveContexts;
  int ginQueueDepth;
  int ginTrafficClass;
  int worldGinBarrierCount;
  bool ginStrongSignalsRequired;
  bool ginVaSignalsRequired;
  int ginCustomStride;
  ncclGinType_t ginType;
  bool useRuntimeVersion;
  int cftCaps;
  int cftBarrierCount;
  int *ginCustomArray;
  int ginCustomArrayCount;
};
#endif
typedef struct ncclDevCommRequirements ncclDevCommRequirements_t;
#ifndef CUDALIB_DEFINED_ncclCommProperties
#define CUDALIB_DEFINED_ncclCommProperties
struct ncclCommProperties {
  size_t size;
  unsigned int magic;
  unsigned int version;
  int rank;
  int nRanks;
  int cudaDev;
  int nvmlDev;
  bool deviceApiSupport;
  bool multimemSupport;
  ncclGinType_t ginType;
  int nLsaTeams;
  bool hostRmaSupport;
  ncclGinType_t railedGinType;
  uint64_t commHash;
  int ginMinStride;
  ncclGinConnectionType_t ginConnectionType;
  bool ginSupport[64];
  size_t devCommRuntimeVersionSize;
  bool cftSupport;
  bool cftMulticastSupport;
  bool cftCountedSupport;
};
#endif
typedef struct ncclCommProperties ncclCommProperties_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nccl_device/host.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nccl_device_host.h>)
#include <cudalib/any/nccl_device_host.h>
#endif
#endif
