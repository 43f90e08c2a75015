/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudaVDPAU
#define CUDALIB_GENERATED_cudaVDPAU

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudaVDPAU.h>)
#include <cudaVDPAU.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>



#ifdef __cplusplus
extern "C" {
#endif
CUresult cuVDPAUGetDevice(CUdevice *pDevice, unsigned int vdpDevice, int (*vdpGetProcAddress)(unsigned int, unsigned int, void **));
CUresult cuVDPAUCtxCreate_v2(CUcontext *pCtx, unsigned int flags, CUdevice device, unsigned int vdpDevice, int (*vdpGetProcAddress)(unsigned int, unsigned int, void **));
CUresult cuGraphicsVDPAURegisterVideoSurface(CUgraphicsResource *pCudaResource, unsigned int vdpSurface, unsigned int flags);
CUresult cuGraphicsVDPAURegisterOutputSurface(CUgraphicsResource *pCudaResource, unsigned int vdpSurface, unsigned int flags);
#ifdef __cplusplus
}
#endif

#ifndef cuVDPAUCtxCreate
#define cuVDPAUCtxCreate cuVDPAUCtxCreate_v2
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cudaVDPAU.h>)
#include <cudalib/any/cudaVDPAU.h>
#endif
#endif
