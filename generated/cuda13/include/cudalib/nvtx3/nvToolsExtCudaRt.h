/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtx3_nvToolsExtCudaRt
#define CUDALIB_GENERATED_nvtx3_nvToolsExtCudaRt

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtx3/nvToolsExtCudaRt.h>) && __has_include(<nvtx3/nvToolsExt.h>) && __has_include(<cuda.h>)
#include <nvtx3/nvToolsExtCudaRt.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvtx3/nvToolsExtCudaRt.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvtx3/nvToolsExt.h>
#include <cudalib/cuda.h>
#include <cudalib/driver_types.h>

#define NVTX_RESOURCE_CLASS_CUDART 5

enum nvtxResourceCUDARTType_t {
  NVTX_RESOURCE_TYPE_CUDART_DEVICE = 327680,
  NVTX_RESOURCE_TYPE_CUDART_STREAM = 327681,
  NVTX_RESOURCE_TYPE_CUDART_EVENT = 327682,
};
typedef enum nvtxResourceCUDARTType_t nvtxResourceCUDARTType_t;

#ifdef __cplusplus
extern "C" {
#endif
void nvtxNameCudaDeviceA(int device, const char *name);
void nvtxNameCudaStreamA(cudaStream_t stream, const char *name);
void nvtxNameCudaEventA(cudaEvent_t event, const char *name);
#ifdef __cplusplus
}
#endif

#ifndef NVTOOLSEXT_CUDART_V3
#define NVTOOLSEXT_CUDART_V3
#endif
#ifndef nvtxNameCudaDevice
#define nvtxNameCudaDevice nvtxNameCudaDeviceA
#endif
#ifndef nvtxNameCudaStream
#define nvtxNameCudaStream nvtxNameCudaStreamA
#endif
#ifndef nvtxNameCudaEvent
#define nvtxNameCudaEvent nvtxNameCudaEventA
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvtx3_nvToolsExtCudaRt.h>)
#include <cudalib/any/nvtx3_nvToolsExtCudaRt.h>
#endif
#endif
