/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cuda_runtime
#define CUDALIB_GENERATED_cuda_runtime

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cuda_runtime.h>) && __has_include(<cuda_runtime_api.h>)
#include <cuda_runtime.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cuda_runtime.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/builtin_types.h>
#include <cudalib/library_types.h>
#include <cudalib/channel_descriptor.h>
#include <cudalib/cuda_runtime_api.h>
#include <cudalib/driver_functions.h>
#include <cudalib/crt/host_defines.h>
#include <cudalib/vector_functions.h>



#ifdef __cplusplus
/* So that a typed pointer needs no cast to void**. */
template <class T>
inline cudaError_t cudaMalloc(T** address, size_t size) {
  return cudaMalloc((void**)address, size);
}
template <class T>
inline cudaError_t cudaMallocAsync(T** address, size_t size, cudaStream_t stream) {
  return cudaMallocAsync((void**)address, size, stream);
}
template <class T>
inline cudaError_t cudaMallocManaged(T** address, size_t size,
                                     unsigned flags = cudaMemAttachGlobal) {
  return cudaMallocManaged((void**)address, size, flags);
}
template <class T>
inline cudaError_t cudaMallocPitch(T** address, size_t* pitch, size_t width, size_t height) {
  return cudaMallocPitch((void**)address, pitch, width, height);
}
template <class T>
inline cudaError_t cudaHostAlloc(T** address, size_t size, unsigned flags) {
  return cudaHostAlloc((void**)address, size, flags);
}
template <class T>
inline cudaError_t cudaMallocHost(T** address, size_t size, unsigned flags = 0) {
  return cudaHostAlloc((void**)address, size, flags);
}
template <class T>
inline cudaError_t cudaHostGetDevicePointer(T** address, void* host, unsigned flags) {
  return cudaHostGetDevicePointer((void**)address, host, flags);
}
inline cudaError_t cudaEventCreate(cudaEvent_t* event, unsigned flags) {
  return cudaEventCreateWithFlags(event, flags);
}
#endif

#endif
#endif
