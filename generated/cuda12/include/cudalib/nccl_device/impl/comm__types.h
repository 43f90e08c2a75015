/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_impl_comm__types
#define CUDALIB_GENERATED_nccl_device_impl_comm__types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/impl/comm__types.h>) && __has_include(<nccl.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <nccl_device/impl/comm__types.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/impl/comm__types.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/impl/comm__types.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nccl_device/comm.h>
#include <cudalib/nccl_device/impl/core__types.h>
#include <cudalib/nccl_device/impl/ll_a2a__types.h>
#include <cudalib/nccl_device/impl/lsa_barrier__types.h>
#include <cudalib/nccl_device/impl/gin_barrier__types.h>
#include <cudalib/nccl_device/impl/cft_barrier__types.h>
#include <cudalib/nccl.h>
#include <cudalib/nccl_device/core.h>


struct ncclDevCommWindowTable;
struct Entry;
struct ncclDevCommWindowTable;
typedef struct ncclDevCommWindowTable *ncclDevCommWindowTable_t;
#ifndef CUDALIB_DEFINED_ncclDevComm
#define CUDALIB_DEFINED_ncclDevComm
struct ncclDevComm {
  unsigned int magic;
  unsigned int version;
  int rank;
  int nRanks;
  uint32_t nRanks_rcp32;
  int lsaRank;
  int lsaSize;
  uint32_t lsaSize_rcp32;
  ncclDevCommWindowTable_t windowTable;
  ncclWindow_t resourceWindow;
  ncclResourceWindow_vidmem_t resourceWindow_inlined;
  ncclGinBarrierHandle_t hybridDenseGinBarrier;
  ncclMultimemHandle_t lsaMultimem;
  ncclLsaBarrierHandle_t lsaBarrier;
  ncclGinBarrierHandle_t railGinBarrier;
  uint8_t ginConnectionCount;
  uint8_t backendIndex;
  uint8_t ginNetDeviceTypes[4];
  void *ginHandles[4];
  int ginSignalCount;
  int ginCounterCount;
  uint64_t *ginSignalShadows;
  uint32_t ginContextCount;
  int ginConnectionStride;
  int ginContextStride;
  bool ginStrongLegacySignals;
  uint32_t *abortFlag;
  ncclLsaBarrierHandle_t hybridLsaBarrier;
  ncclGinBarrierHandle_t hybridRailGinBarrier;
  ncclGinBarrierHandle_t worldGinBarrier;
  uint32_t ginConnectionStride_rcp32;
  int cftRank;
  int cftSize;
  int cftMultimemRank;
  int cftMultimemSize;
  uint32_t cftMultimemSize_rcp32;
  ncclCftLeId ucLeId;
  ncclCftLeId mcLeId;
  ncclCftBarrierHandle_t cftBarrier;
  ncclCftBarrierHandle_t cftMultimemBarrier;
};
#endif


#endif
#endif
