/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_impl_core__types
#define CUDALIB_GENERATED_nccl_device_impl_core__types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/impl/core__types.h>) && __has_include(<nccl.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <nccl_device/impl/core__types.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/impl/core__types.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/impl/core__types.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nccl_device/core.h>
#include <cudalib/nccl_device/gin/gin_device_host_common.h>
#include <cudalib/cuda.h>

#define NCCL_LE_ID_INVALID 4294967295U
#define NCCL_LSA_PEER_DELTA4G_INVALID (-2147483647 - 1)

struct ncclResourceWindow_vidmem;
struct ncclSegmentWindow;
#ifndef CUDALIB_DEFINED_ncclSegmentWindow
#define CUDALIB_DEFINED_ncclSegmentWindow
struct ncclSegmentWindow {
  ncclGinWindow_t ginWins[4];
  size_t segmentSize;
  CUmemLocationType memType;
};
#endif
#ifndef CUDALIB_DEFINED_ncclWindow_vidmem
#define CUDALIB_DEFINED_ncclWindow_vidmem
struct ncclWindow_vidmem {
  void *winHost;
  char *lsaFlatBase;
  int lsaRank;
  int worldRank;
  uint32_t stride4G;
  uint32_t mcOffset4K;
  uint32_t ginOffset4K;
  uint32_t winFlags;
  ncclGinWindow_t ginWinsDefaultBackend[4];
  struct ncclSegmentWindow *ginMultiSegmentWins;
  int numSegments;
  int cftFlatRank;
  ncclCftLeId_t ucLeIdBase;
  const int *lsaPeerDelta4G;
};
#endif
#ifndef CUDALIB_DEFINED_ncclResourceWindow_vidmem
#define CUDALIB_DEFINED_ncclResourceWindow_vidmem
struct ncclResourceWindow_vidmem {
  char *lsaFlatBase;
  uint32_t stride4G;
  uint32_t mcOffset4K;
};
#endif
typedef struct ncclResourceWindow_vidmem ncclResourceWindow_vidmem_t;
#ifndef CUDALIB_DEFINED_ncclMultimemHandle
#define CUDALIB_DEFINED_ncclMultimemHandle
struct ncclMultimemHandle {
  void *mcBasePtr;
};
#endif


#endif
#endif
