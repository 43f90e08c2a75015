/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtx3_nvToolsExtCuda
#define CUDALIB_GENERATED_nvtx3_nvToolsExtCuda

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtx3/nvToolsExtCuda.h>) && __has_include(<nvtx3/nvToolsExt.h>) && __has_include(<cuda.h>)
#include <nvtx3/nvToolsExtCuda.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvtx3/nvToolsExtCuda.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvtx3/nvToolsExt.h>
#include <cudalib/cuda.h>

#define NVTX_RESOURCE_CLASS_CUDA 4

enum nvtxResourceCUDAType_t {
  NVTX_RESOURCE_TYPE_CUDA_DEVICE = 262145,
  NVTX_RESOURCE_TYPE_CUDA_CONTEXT = 262146,
  NVTX_RESOURCE_TYPE_CUDA_STREAM = 262147,
  NVTX_RESOURCE_TYPE_CUDA_EVENT = 262148,
};
typedef enum nvtxResourceCUDAType_t nvtxResourceCUDAType_t;

#ifdef __cplusplus
extern "C" {
#endif
void nvtxNameCuDeviceA(CUdevice device, const char *name);
void nvtxNameCuContextA(CUcontext context, const char *name);
void nvtxNameCuStreamA(CUstream stream, const char *name);
void nvtxNameCuEventA(CUevent event, const char *name);
#ifdef __cplusplus
}
#endif

#ifndef NVTOOLSEXT_CUDA_V3
#define NVTOOLSEXT_CUDA_V3
#endif
#ifndef nvtxNameCuDevice
#define nvtxNameCuDevice nvtxNameCuDeviceA
#endif
#ifndef nvtxNameCuContext
#define nvtxNameCuContext nvtxNameCuContextA
#endif
#ifndef nvtxNameCuStream
#define nvtxNameCuStream nvtxNameCuStreamA
#endif
#ifndef nvtxNameCuEvent
#define nvtxNameCuEvent nvtxNameCuEventA
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvtx3_nvToolsExtCuda.h>)
#include <cudalib/any/nvtx3_nvToolsExtCuda.h>
#endif
#endif
