/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_libcusolverdx
#define CUDALIB_GENERATED_libcusolverdx

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<libcusolverdx.h>)
#include <libcusolverdx.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/libcommondx.h>


typedef long long cusolverdxDescriptor;
enum cusolverdxApi_t {
  CUSOLVERDX_API_SMEM = 0,
  CUSOLVERDX_API_SMEM_DYNAMIC_LD = 1,
};
typedef enum cusolverdxApi_t cusolverdxApi;
enum cusolverdxType_t {
  CUSOLVERDX_TYPE_REAL = 0,
  CUSOLVERDX_TYPE_COMPLEX = 1,
};
typedef enum cusolverdxType_t cusolverdxType;
enum cusolverdxFunction_t {
  CUSOLVERDX_FUNCTION_GETRF_NO_PIVOT = 0,
  CUSOLVERDX_FUNCTION_GETRS_NO_PIVOT = 1,
  CUSOLVERDX_FUNCTION_POTRF = 2,
  CUSOLVERDX_FUNCTION_POTRS = 3,
  CUSOLVERDX_FUNCTION_TRSM = 4,
  CUSOLVERDX_FUNCTION_GETRF_PARTIAL_PIVOT = 5,
  CUSOLVERDX_FUNCTION_GETRS_PARTIAL_PIVOT = 6,
  CUSOLVERDX_FUNCTION_GEQRF = 7,
  CUSOLVERDX_FUNCTION_UNMQR = 8,
  CUSOLVERDX_FUNCTION_GELQF = 9,
  CUSOLVERDX_FUNCTION_UNMLQ = 10,
  CUSOLVERDX_FUNCTION_POSV = 11,
  CUSOLVERDX_FUNCTION_GESV_NO_PIVOT = 12,
  CUSOLVERDX_FUNCTION_GESV_PARTIAL_PIVOT = 13,
  CUSOLVERDX_FUNCTION_GELS = 14,
};
typedef enum cusolverdxFunction_t cusolverdxFunction;
enum cusolverdxArrangement_t {
  CUSOLVERDX_ARRANGEMENT_COL_MAJOR = 0,
  CUSOLVERDX_ARRANGEMENT_ROW_MAJOR = 1,
};
typedef enum cusolverdxArrangement_t cusolverdxArrangement;
enum cusolverdxTransposeMode_t {
  CUSOLVERDX_TRANSPOSE_MODE_NON_TRANSPOSED = 0,
  CUSOLVERDX_TRANSPOSE_MODE_TRANSPOSED = 1,
  CUSOLVERDX_TRANSPOSE_MODE_CONJ_TRANSPOSED = 2,
};
typedef enum cusolverdxTransposeMode_t cusolverdxTransposeMode;
enum cusolverdxFillMode_t {
  CUSOLVERDX_FILL_MODE_UPPER = 0,
  CUSOLVERDX_FILL_MODE_LOWER = 1,
};
typedef enum cusolverdxFillMode_t cusolverdxFillMode;
enum cusolverdxSide_t {
  CUSOLVERDX_SIDE_LEFT = 0,
  CUSOLVERDX_SIDE_RIGHT = 1,
};
typedef enum cusolverdxSide_t cusolverdxSide;
enum cusolverdxDiag_t {
  CUSOLVERDX_DIAG_UNIT = 0,
  CUSOLVERDX_DIAG_NON_UNIT = 1,
};
typedef enum cusolverdxDiag_t cusolverdxDiag;
enum cusolverdxOperatorType_t {
  CUSOLVERDX_OPERATOR_SIZE = 0,
  CUSOLVERDX_OPERATOR_TYPE = 1,
  CUSOLVERDX_OPERATOR_PRECISION = 2,
  CUSOLVERDX_OPERATOR_SM = 3,
  CUSOLVERDX_OPERATOR_EXECUTION = 4,
  CUSOLVERDX_OPERATOR_BLOCK_DIM = 5,
  CUSOLVERDX_OPERATOR_API = 6,
  CUSOLVERDX_OPERATOR_FUNCTION = 7,
  CUSOLVERDX_OPERATOR_ARRANGEMENT = 8,
  CUSOLVERDX_OPERATOR_FILL_MODE = 9,
  CUSOLVERDX_OPERATOR_SIDE = 10,
  CUSOLVERDX_OPERATOR_DIAG = 11,
  CUSOLVERDX_OPERATOR_TRANSPOSE_MODE = 12,
  CUSOLVERDX_OPERATOR_LEADING_DIMENSION = 13,
  CUSOLVERDX_OPERATOR_BATCHES_PER_BLOCK = 14,
};
typedef enum cusolverdxOperatorType_t cusolverdxOperatorType;
enum cusolverdxTraitType_t {
  CUSOLVERDX_TRAIT_SHARED_MEMORY_SIZE = 1,
  CUSOLVERDX_TRAIT_SYMBOL_NAME = 2,
  CUSOLVERDX_TRAIT_BLOCK_DIM = 3,
  CUSOLVERDX_TRAIT_SUGGESTED_LEADING_DIMENSION = 4,
  CUSOLVERDX_TRAIT_SUGGESTED_BLOCK_DIM = 5,
  CUSOLVERDX_TRAIT_SUGGESTED_BATCHES_PER_BLOCK = 6,
};
typedef enum cusolverdxTraitType_t cusolverdxTraitType;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/libcusolverdx.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/libcusolverdx.h>)
#include <cudalib/any/libcusolverdx.h>
#endif
#endif
