/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti
#define CUDALIB_GENERATED_cupti

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <cupti.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cupti.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cupti.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>


struct CUDA_ARRAY3D_DESCRIPTOR_v1_st;
struct CUDA_ARRAY_DESCRIPTOR_v1_st;
struct CUDA_MEMCPY2D_v1_st;
struct CUDA_MEMCPY3D_v1_st;
#include <cudalib/cuda.h>
#include <cudalib/cupti_result.h>
#include <cudalib/cupti_version.h>
#include <cudalib/cupti_activity.h>
#include <cudalib/cupti_callbacks.h>
#include <cudalib/cupti_events.h>
#include <cudalib/cupti_metrics.h>
#include <cudalib/cupti_driver_cbid.h>
#include <cudalib/cupti_runtime_cbid.h>
#include <cudalib/cupti_nvtx_cbid.h>
typedef unsigned int CUdeviceptr_v1;
#ifndef CUDALIB_DEFINED_CUDA_MEMCPY2D_v1_st
#define CUDALIB_DEFINED_CUDA_MEMCPY2D_v1_st
struct CUDA_MEMCPY2D_v1_st {
  int dummy;
};
#endif
typedef struct CUDA_MEMCPY2D_v1_st CUDA_MEMCPY2D_v1;
#ifndef CUDALIB_DEFINED_CUDA_MEMCPY3D_v1_st
#define CUDALIB_DEFINED_CUDA_MEMCPY3D_v1_st
struct CUDA_MEMCPY3D_v1_st {
  int dummy;
};
#endif
typedef struct CUDA_MEMCPY3D_v1_st CUDA_MEMCPY3D_v1;
#ifndef CUDALIB_DEFINED_CUDA_ARRAY_DESCRIPTOR_v1_st
#define CUDALIB_DEFINED_CUDA_ARRAY_DESCRIPTOR_v1_st
struct CUDA_ARRAY_DESCRIPTOR_v1_st {
  int dummy;
};
#endif
typedef struct CUDA_ARRAY_DESCRIPTOR_v1_st CUDA_ARRAY_DESCRIPTOR_v1;
#ifndef CUDALIB_DEFINED_CUDA_ARRAY3D_DESCRIPTOR_v1_st
#define CUDALIB_DEFINED_CUDA_ARRAY3D_DESCRIPTOR_v1_st
struct CUDA_ARRAY3D_DESCRIPTOR_v1_st {
  int dummy;
};
#endif
typedef struct CUDA_ARRAY3D_DESCRIPTOR_v1_st CUDA_ARRAY3D_DESCRIPTOR_v1;
#include <cudalib/generated_cuda_runtime_api_meta.h>
#include <cudalib/generated_cuda_meta.h>


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti.h>)
#include <cudalib/any/cupti.h>
#endif
#endif
