/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cusolverMg
#define CUDALIB_GENERATED_cusolverMg

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cusolverMg.h>) && __has_include(<cusolverDn.h>) && __has_include(<cublas_v2.h>)
#include <cusolverMg.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cusolverDn.h>
#include <cudalib/cublas_api.h>
#include <cudalib/cusolver_common.h>
#include <cudalib/library_types.h>


struct cusolverMgContext;
struct cusolverMgContext;
typedef struct cusolverMgContext *cusolverMgHandle_t;
typedef enum {
  CUDALIBMG_GRID_MAPPING_ROW_MAJOR = 1,
  CUDALIBMG_GRID_MAPPING_COL_MAJOR = 0,
} cusolverMgGridMapping_t;
typedef void *cudaLibMgGrid_t;
typedef void *cudaLibMgMatrixDesc_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cusolverMg.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cusolverMg.h>)
#include <cudalib/any/cusolverMg.h>
#endif
#endif
