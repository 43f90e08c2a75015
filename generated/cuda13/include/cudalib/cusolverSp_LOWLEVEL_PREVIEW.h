/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cusolverSp_LOWLEVEL_PREVIEW
#define CUDALIB_GENERATED_cusolverSp_LOWLEVEL_PREVIEW

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cusolverSp_LOWLEVEL_PREVIEW.h>) && __has_include(<cusparse.h>) && __has_include(<cublas_v2.h>) && __has_include(<cuda_runtime_api.h>)
#include <cusolverSp_LOWLEVEL_PREVIEW.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cusolverSp_LOWLEVEL_PREVIEW.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cusolverSp.h>
#include <cudalib/cuComplex.h>
#include <cudalib/cusolver_common.h>
#include <cudalib/cusparse.h>


struct csrcholInfo;
struct csrcholInfoHost;
struct csrluInfoHost;
struct csrqrInfoHost;
struct csrluInfoHost;
typedef struct csrluInfoHost *csrluInfoHost_t;
struct csrqrInfoHost;
typedef struct csrqrInfoHost *csrqrInfoHost_t;
struct csrcholInfoHost;
typedef struct csrcholInfoHost *csrcholInfoHost_t;
struct csrcholInfo;
typedef struct csrcholInfo *csrcholInfo_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cusolverSp_LOWLEVEL_PREVIEW.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cusolverSp_LOWLEVEL_PREVIEW.h>)
#include <cudalib/any/cusolverSp_LOWLEVEL_PREVIEW.h>
#endif
#endif
