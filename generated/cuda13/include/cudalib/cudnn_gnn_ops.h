/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudnn_gnn_ops
#define CUDALIB_GENERATED_cudnn_gnn_ops

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudnn_gnn_ops.h>) && __has_include(<cuda_runtime_api.h>)
#include <cudnn_gnn_ops.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cudnn_gnn_ops.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime_api.h>
#include <cudalib/cudnn_version.h>
#include <cudalib/cudnn_ops.h>
#include <cudalib/cudnn_graph.h>
#include <cudalib/driver_types.h>


typedef enum {
  CUDNN_GNN_AGG_SUM = 0,
  CUDNN_GNN_AGG_MEAN = 1,
  CUDNN_GNN_AGG_MAX = 2,
  CUDNN_GNN_AGG_MIN = 3,
} cudnnGnnAggOp_t;
#ifndef CUDALIB_DEFINED_cudnnGnnCscGraph_t
#define CUDALIB_DEFINED_cudnnGnnCscGraph_t
typedef struct {
  const void *cscOffsets;
  const void *cscIndices;
  const void *mapCscToCoo;
  const void *mapRevToCoo;
  int64_t nSrcNodes;
  int64_t nDstNodes;
  int64_t nIndices;
  cudnnDataType_t idxType;
  const void *cscRevOffsets;
} cudnnGnnCscGraph_t;
#endif
typedef enum {
  CUDNN_GNN_ACT_LINEAR = 0,
  CUDNN_GNN_ACT_RELU = 1,
  CUDNN_GNN_ACT_SIGMOID = 2,
  CUDNN_GNN_ACT_TANH = 3,
  CUDNN_GNN_ACT_ELU = 4,
  CUDNN_GNN_ACT_SCALAR = 5,
  CUDNN_GNN_ACT_LEAKY_RELU = 6,
} cudnnGnnActivationOp_t;
#ifndef CUDALIB_DEFINED_cudnnGnnMhaParams_t
#define CUDALIB_DEFINED_cudnnGnnMhaParams_t
typedef struct {
  cudnnGnnActivationOp_t activation;
  float activationAlpha;
  int numHeads;
  int concatHeads;
} cudnnGnnMhaParams_t;
#endif

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cudnn_gnn_ops.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cudnn_gnn_ops.h>)
#include <cudalib/any/cudnn_gnn_ops.h>
#endif
#endif
