/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtx3_nvToolsExtMemCudaRt
#define CUDALIB_GENERATED_nvtx3_nvToolsExtMemCudaRt

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtx3/nvToolsExtMemCudaRt.h>) && __has_include(<cuda.h>) && __has_include(<nvtx3/nvToolsExt.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvtx3/nvToolsExtMemCudaRt.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvtx3/nvToolsExtMemCudaRt.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvtx3/nvToolsExtMemCudaRt.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvtx3/nvToolsExtMem.h>
#include <cudalib/cuda.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvtx3/nvToolsExt.h>

#define NVTX_MEM_TYPE_CUDA_ARRAY 17
#define NVTX_MEM_TYPE_CU_ARRAY 18
#define NVTX_MEM_CUDA_PEER_ALL_DEVICES (-1)

struct nvtxMemCuArrayRangeDesc_v1;
struct nvtxMemCudaArrayRangeDesc_v1;
struct nvtxMemMarkInitializedBatch_v1;
#ifndef CUDALIB_DEFINED_nvtxMemCudaArrayRangeDesc_v1
#define CUDALIB_DEFINED_nvtxMemCudaArrayRangeDesc_v1
struct nvtxMemCudaArrayRangeDesc_v1 {
  uint16_t extCompatID;
  uint16_t structSize;
  uint32_t reserved0;
  cudaArray_t src;
  size_t offset[3];
  size_t extent[3];
};
#endif
typedef struct nvtxMemCudaArrayRangeDesc_v1 nvtxMemCudaArrayRangeDesc_v1;
typedef nvtxMemCudaArrayRangeDesc_v1 nvtxMemCudaArrayRangeDesc_t;
#ifndef CUDALIB_DEFINED_nvtxMemCuArrayRangeDesc_v1
#define CUDALIB_DEFINED_nvtxMemCuArrayRangeDesc_v1
struct nvtxMemCuArrayRangeDesc_v1 {
  uint16_t extCompatID;
  uint16_t structSize;
  uint32_t reserved0;
  CUarray src;
  size_t offset[3];
  size_t extent[3];
};
#endif
typedef struct nvtxMemCuArrayRangeDesc_v1 nvtxMemCuArrayRangeDesc_v1;
typedef nvtxMemCuArrayRangeDesc_v1 nvtxMemCuArrayRangeDesc_t;
#ifndef CUDALIB_DEFINED_nvtxMemMarkInitializedBatch_v1
#define CUDALIB_DEFINED_nvtxMemMarkInitializedBatch_v1
struct nvtxMemMarkInitializedBatch_v1 {
  uint16_t extCompatID;
  uint16_t structSize;
  uint32_t regionType;
  size_t regionDescCount;
  size_t regionDescElementSize;
  const void *regionDescElements;
};
#endif
typedef struct nvtxMemMarkInitializedBatch_v1 nvtxMemMarkInitializedBatch_v1;
typedef nvtxMemMarkInitializedBatch_v1 nvtxMemMarkInitializedBatch_t;

#ifdef __cplusplus
extern "C" {
#endif
nvtxMemPermissionsHandle_t nvtxMemCudaGetProcessWidePermissions(nvtxDomainHandle_t domain);
nvtxMemPermissionsHandle_t nvtxMemCudaGetDeviceWidePermissions(nvtxDomainHandle_t domain, int device);
void nvtxMemCudaSetPeerAccess(nvtxDomainHandle_t domain, nvtxMemPermissionsHandle_t permissions, int devicePeer, uint32_t flags);
void nvtxMemCudaMarkInitialized(nvtxDomainHandle_t domain, cudaStream_t stream, uint8_t isPerThreadStream, const nvtxMemMarkInitializedBatch_t *desc);
#ifdef __cplusplus
}
#endif

#ifndef NVTX_MEM_CUDART_CONTENTS_V1
#define NVTX_MEM_CUDART_CONTENTS_V1
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvtx3_nvToolsExtMemCudaRt.h>)
#include <cudalib/any/nvtx3_nvToolsExtMemCudaRt.h>
#endif
#endif
