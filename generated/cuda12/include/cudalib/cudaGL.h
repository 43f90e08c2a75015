/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudaGL
#define CUDALIB_GENERATED_cudaGL

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudaGL.h>) && __has_include(<cuda.h>)
#include <cudaGL.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cudaGL.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>


enum CUGLDeviceList_enum {
  CU_GL_DEVICE_LIST_ALL = 1,
  CU_GL_DEVICE_LIST_CURRENT_FRAME = 2,
  CU_GL_DEVICE_LIST_NEXT_FRAME = 3,
};
typedef enum CUGLDeviceList_enum CUGLDeviceList;
enum CUGLmap_flags_enum {
  CU_GL_MAP_RESOURCE_FLAGS_NONE = 0,
  CU_GL_MAP_RESOURCE_FLAGS_READ_ONLY = 1,
  CU_GL_MAP_RESOURCE_FLAGS_WRITE_DISCARD = 2,
};
typedef enum CUGLmap_flags_enum CUGLmap_flags;

#ifdef __cplusplus
extern "C" {
#endif
CUresult cuGraphicsGLRegisterBuffer(CUgraphicsResource *pCudaResource, unsigned int buffer, unsigned int Flags);
CUresult cuGraphicsGLRegisterImage(CUgraphicsResource *pCudaResource, unsigned int image, unsigned int target, unsigned int Flags);
CUresult cuGLGetDevices_v2(unsigned int *pCudaDeviceCount, CUdevice *pCudaDevices, unsigned int cudaDeviceCount, CUGLDeviceList deviceList);
CUresult cuGLCtxCreate_v2(CUcontext *pCtx, unsigned int Flags, CUdevice device);
CUresult cuGLInit(void);
CUresult cuGLRegisterBufferObject(unsigned int buffer);
CUresult cuGLMapBufferObject_v2(CUdeviceptr *dptr, size_t *size, unsigned int buffer);
CUresult cuGLUnmapBufferObject(unsigned int buffer);
CUresult cuGLUnregisterBufferObject(unsigned int buffer);
CUresult cuGLSetBufferObjectMapFlags(unsigned int buffer, unsigned int Flags);
CUresult cuGLMapBufferObjectAsync_v2(CUdeviceptr *dptr, size_t *size, unsigned int buffer, CUstream hStream);
CUresult cuGLUnmapBufferObjectAsync(unsigned int buffer, CUstream hStream);
CUresult cuGLMapBufferObject_v2_ptds(CUdeviceptr *dptr, size_t *size, unsigned int buffer);
CUresult cuGLMapBufferObjectAsync_v2_ptsz(CUdeviceptr *dptr, size_t *size, unsigned int buffer, CUstream hStream);
#ifdef __cplusplus
}
#endif

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define cuGLMapBufferObject cuGLMapBufferObject_v2_ptds
#define cuGLMapBufferObjectAsync cuGLMapBufferObjectAsync_v2_ptsz
#endif
#ifndef cuGLCtxCreate
#define cuGLCtxCreate cuGLCtxCreate_v2
#endif
#ifndef cuGLMapBufferObject
#define cuGLMapBufferObject cuGLMapBufferObject_v2
#endif
#ifndef cuGLMapBufferObjectAsync
#define cuGLMapBufferObjectAsync cuGLMapBufferObjectAsync_v2
#endif
#ifndef cuGLGetDevices
#define cuGLGetDevices cuGLGetDevices_v2
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cudaGL.h>)
#include <cudalib/any/cudaGL.h>
#endif
#endif
