/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cuda_vdpau_interop
#define CUDALIB_GENERATED_cuda_vdpau_interop

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cuda_vdpau_interop.h>) && __has_include(<cuda_runtime_api.h>)
#include <cuda_vdpau_interop.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cuda_vdpau_interop.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime_api.h>
#include <cudalib/driver_types.h>


struct cudaGraphicsResource;

#ifdef __cplusplus
extern "C" {
#endif
cudaError_t cudaVDPAUGetDevice(int *device, unsigned int vdpDevice, int (*vdpGetProcAddress)(unsigned int, unsigned int, void **));
cudaError_t cudaVDPAUSetVDPAUDevice(int device, unsigned int vdpDevice, int (*vdpGetProcAddress)(unsigned int, unsigned int, void **));
cudaError_t cudaGraphicsVDPAURegisterVideoSurface(struct cudaGraphicsResource **resource, unsigned int vdpSurface, unsigned int flags);
cudaError_t cudaGraphicsVDPAURegisterOutputSurface(struct cudaGraphicsResource **resource, unsigned int vdpSurface, unsigned int flags);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cuda_vdpau_interop.h>)
#include <cudalib/any/cuda_vdpau_interop.h>
#endif
#endif
