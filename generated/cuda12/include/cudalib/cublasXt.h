/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cublasXt
#define CUDALIB_GENERATED_cublasXt

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cublasXt.h>) && __has_include(<cublas_v2.h>)
#include <cublasXt.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/driver_types.h>
#include <cudalib/cuComplex.h>
#include <cudalib/cublas_v2.h>
#include <cudalib/cublas_api.h>


struct cublasXtContext;
struct cublasXtContext;
typedef struct cublasXtContext *cublasXtHandle_t;
typedef enum {
  CUBLASXT_PINNING_DISABLED = 0,
  CUBLASXT_PINNING_ENABLED = 1,
} cublasXtPinnedMemMode_t;
typedef enum {
  CUBLASXT_FLOAT = 0,
  CUBLASXT_DOUBLE = 1,
  CUBLASXT_COMPLEX = 2,
  CUBLASXT_DOUBLECOMPLEX = 3,
} cublasXtOpType_t;
typedef enum {
  CUBLASXT_GEMM = 0,
  CUBLASXT_SYRK = 1,
  CUBLASXT_HERK = 2,
  CUBLASXT_SYMM = 3,
  CUBLASXT_HEMM = 4,
  CUBLASXT_TRSM = 5,
  CUBLASXT_SYR2K = 6,
  CUBLASXT_HER2K = 7,
  CUBLASXT_SPMM = 8,
  CUBLASXT_SYRKX = 9,
  CUBLASXT_HERKX = 10,
  CUBLASXT_TRMM = 11,
  CUBLASXT_ROUTINE_MAX = 12,
} cublasXtBlasOp_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cublasXt.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cublasXt.h>)
#include <cudalib/any/cublasXt.h>
#endif
#endif
