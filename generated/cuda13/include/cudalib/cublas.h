/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cublas
#define CUDALIB_GENERATED_cublas

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cublas.h>) && __has_include(<cuda_runtime_api.h>)
#include <cublas.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cublas.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/cublas_api.h>
#include <cudalib/cuComplex.h>
#include <cudalib/driver_types.h>



#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cublas.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef CUBLASWINAPI
#define CUBLASWINAPI
#endif
#ifndef CUBLASAPI
#define CUBLASAPI
#endif
#ifndef cublasStatus
#define cublasStatus cublasStatus_t
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cublas.h>)
#include <cudalib/any/cublas.h>
#endif
#endif
