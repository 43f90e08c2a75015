/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cusparseLt
#define CUDALIB_GENERATED_cusparseLt

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cusparseLt.h>) && __has_include(<cusparse.h>) && __has_include(<cuda_runtime_api.h>)
#include <cusparseLt.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cusparseLt.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/driver_types.h>
#include <cudalib/library_types.h>
#include <cudalib/cusparse.h>

#define CUSPARSELT_VER_MAJOR 0
#define CUSPARSELT_VER_MINOR 8
#define CUSPARSELT_VER_PATCH 0
#define CUSPARSELT_VER_BUILD 4
#define CUSPARSELT_VERSION 800

#ifndef CUDALIB_DEFINED_cusparseLtHandle_t
#define CUDALIB_DEFINED_cusparseLtHandle_t
typedef struct {
  CUDALIB_ALIGNAS(16) uint8_t data[512];
} cusparseLtHandle_t;
#endif
#ifndef CUDALIB_DEFINED_cusparseLtMatDescriptor_t
#define CUDALIB_DEFINED_cusparseLtMatDescriptor_t
typedef struct {
  CUDALIB_ALIGNAS(16) uint8_t data[512];
} cusparseLtMatDescriptor_t;
#endif
#ifndef CUDALIB_DEFINED_cusparseLtMatmulDescriptor_t
#define CUDALIB_DEFINED_cusparseLtMatmulDescriptor_t
typedef struct {
  CUDALIB_ALIGNAS(16) uint8_t data[512];
} cusparseLtMatmulDescriptor_t;
#endif
#ifndef CUDALIB_DEFINED_cusparseLtMatmulAlgSelection_t
#define CUDALIB_DEFINED_cusparseLtMatmulAlgSelection_t
typedef struct {
  CUDALIB_ALIGNAS(16) uint8_t data[512];
} cusparseLtMatmulAlgSelection_t;
#endif
#ifndef CUDALIB_DEFINED_cusparseLtMatmulPlan_t
#define CUDALIB_DEFINED_cusparseLtMatmulPlan_t
typedef struct {
  CUDALIB_ALIGNAS(16) uint8_t data[512];
} cusparseLtMatmulPlan_t;
#endif
typedef enum {
  CUSPARSELT_SPARSITY_50_PERCENT = 0,
} cusparseLtSparsity_t;
typedef enum {
  CUSPARSELT_MAT_NUM_BATCHES = 0,
  CUSPARSELT_MAT_BATCH_STRIDE = 1,
} cusparseLtMatDescAttribute_t;
typedef enum {
  CUSPARSE_COMPUTE_32I = 0,
  CUSPARSE_COMPUTE_16F = 1,
  CUSPARSE_COMPUTE_32F = 2,
} cusparseComputeType;
typedef enum {
  CUSPARSELT_MATMUL_ACTIVATION_RELU = 0,
  CUSPARSELT_MATMUL_ACTIVATION_RELU_UPPERBOUND = 1,
  CUSPARSELT_MATMUL_ACTIVATION_RELU_THRESHOLD = 2,
  CUSPARSELT_MATMUL_ACTIVATION_GELU = 3,
  CUSPARSELT_MATMUL_ACTIVATION_GELU_SCALING = 4,
  CUSPARSELT_MATMUL_ALPHA_VECTOR_SCALING = 5,
  CUSPARSELT_MATMUL_BETA_VECTOR_SCALING = 6,
  CUSPARSELT_MATMUL_BIAS_STRIDE = 7,
  CUSPARSELT_MATMUL_BIAS_POINTER = 8,
  CUSPARSELT_MATMUL_SPARSE_MAT_POINTER = 9,
  CUSPARSELT_MATMUL_A_SCALE_MODE = 10,
  CUSPARSELT_MATMUL_B_SCALE_MODE = 11,
  CUSPARSELT_MATMUL_C_SCALE_MODE = 12,
  CUSPARSELT_MATMUL_D_SCALE_MODE = 13,
  CUSPARSELT_MATMUL_D_OUT_SCALE_MODE = 14,
  CUSPARSELT_MATMUL_A_SCALE_POINTER = 15,
  CUSPARSELT_MATMUL_B_SCALE_POINTER = 16,
  CUSPARSELT_MATMUL_C_SCALE_POINTER = 17,
  CUSPARSELT_MATMUL_D_SCALE_POINTER = 18,
  CUSPARSELT_MATMUL_D_OUT_SCALE_POINTER = 19,
} cusparseLtMatmulDescAttribute_t;
typedef enum {
  CUSPARSELT_MATMUL_SCALE_NONE = 0,
  CUSPARSELT_MATMUL_MATRIX_SCALE_SCALAR_32F = 1,
  CUSPARSELT_MATMUL_MATRIX_SCALE_VEC32_UE4M3 = 2,
  CUSPARSELT_MATMUL_MATRIX_SCALE_VEC64_UE8M0 = 3,
} cusparseLtMatmulMatrixScale_t;
typedef enum {
  CUSPARSELT_MATMUL_ALG_DEFAULT = 0,
} cusparseLtMatmulAlg_t;
typedef enum {
  CUSPARSELT_MATMUL_ALG_CONFIG_ID = 0,
  CUSPARSELT_MATMUL_ALG_CONFIG_MAX_ID = 1,
  CUSPARSELT_MATMUL_SEARCH_ITERATIONS = 2,
  CUSPARSELT_MATMUL_SPLIT_K = 3,
  CUSPARSELT_MATMUL_SPLIT_K_MODE = 4,
  CUSPARSELT_MATMUL_SPLIT_K_BUFFERS = 5,
} cusparseLtMatmulAlgAttribute_t;
typedef enum {
  CUSPARSELT_INVALID_MODE = 0,
  CUSPARSELT_SPLIT_K_MODE_ONE_KERNEL = 1,
  CUSPARSELT_SPLIT_K_MODE_TWO_KERNELS = 2,
  CUSPARSELT_HEURISTIC = 3,
  CUSPARSELT_DATAPARALLEL = 4,
  CUSPARSELT_SPLITK = 5,
  CUSPARSELT_STREAMK = 6,
} cusparseLtSplitKMode_t;
typedef enum {
  CUSPARSELT_PRUNE_SPMMA_TILE = 0,
  CUSPARSELT_PRUNE_SPMMA_STRIP = 1,
} cusparseLtPruneAlg_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cusparseLt.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef CUSPARSELT_HEADER_
#define CUSPARSELT_HEADER_
#endif
#ifndef CUSPARSELT_API
#define CUSPARSELT_API
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cusparseLt.h>)
#include <cudalib/any/cusparseLt.h>
#endif
#endif
