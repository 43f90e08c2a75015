/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cusolverSp
#define CUDALIB_GENERATED_cusolverSp

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cusolverSp.h>) && __has_include(<cusparse.h>) && __has_include(<cublas_v2.h>) && __has_include(<cuda_runtime_api.h>)
#include <cusolverSp.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cusolverSp.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cusparse.h>
#include <cudalib/cublas_v2.h>
#include <cudalib/cusolver_common.h>
#include <cudalib/cuComplex.h>
#include <cudalib/driver_types.h>


struct csrqrInfo;
struct cusolverSpContext;
struct cusolverSpContext;
typedef struct cusolverSpContext *cusolverSpHandle_t;
struct csrqrInfo;
typedef struct csrqrInfo *csrqrInfo_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cusolverSp.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cusolverSp.h>)
#include <cudalib/any/cusolverSp.h>
#endif
#endif
