/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudnn_gnn_ops
#define CUDALIB_GENERATED_cudnn_gnn_ops

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudnn_gnn_ops.h>) && __has_include(<cuda_runtime_api.h>)
#include <cudnn_gnn_ops.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cudnn_gnn_ops.h on the include path is of another major"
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
cudnnStatus_t cudnnGnnAggHgBasisPostForward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const int32_t *edgeTypes, int nEdgeTypes, const float *srcFeatures, const float *weightsComb, float *output, int dim, int nBases, int concatOwn, int normByEdgeType);
cudnnStatus_t cudnnGnnAggHgBasisPostBackward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const int32_t *edgeTypes, int nEdgeTypes, const float *gradOutput, const float *srcFeatures, const float *weightsComb, float *gradSrcFeatures, float *gradWeights, int dim, int nBases, int concatOwn, int normByEdgeType);
cudnnStatus_t cudnnGnnAggSimpleForward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *nodeFeatures, const void *edgeFeatures, const void *concatFeatures, void *output, void *outPositions, int nodeFeatDim, int edgeFeatDim, int concatFeatDim, cudnnDataType_t dataType, cudnnGnnAggOp_t aggOp);
cudnnStatus_t cudnnGnnAggSimpleBackward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOutput, const void *outPositions, void *gradNodeFeatures, void *gradEdgeFeatures, void *gradConcatFeatures, int nodeFeatDim, int edgeFeatDim, int concatFeatDim, cudnnDataType_t dataType, cudnnGnnAggOp_t aggOp);
cudnnStatus_t cudnnGnnMhaGatForward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures, const void *attnWeights, const float *dropoutMask, void *output, void *smScores, int dimNode, int dimEdge, const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType);
cudnnStatus_t cudnnGnnMhaGatBackward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOut, const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures, const void *attnWeights, const void *smScores, const float *dropoutMask, const float *gradAttention, void *gradSrcFeatures, void *gradDstFeatures, void *gradEdgeFeatures, void *gradWeights, void *gradSmScores, void *gradWspaceFeat, void *gradWspaceWeights, int dimNode, int dimEdge, const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType, cudnnDataType_t gradDataType, cudnnDataType_t gradWeightType);
cudnnStatus_t cudnnGnnMhaGatV2Forward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures, const void *attnWeights, const float *dropoutMask, void *output, void *smScores, void *actScores, int dimNode, const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType);
cudnnStatus_t cudnnGnnMhaGatV2Backward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOut, const void *srcFeatures, const void *dstFeatures, const void *edgeFeatures, const void *attnWeights, const void *smScores, const void *actScores, const float *dropoutMask, const float *gradAttention, void *gradSrcFeatures, void *gradDstFeatures, void *gradEdgeFeatures, void *gradWeights, void *gradSmScores, void *gradWspaceFeat, void *gradWspaceWeights, int dimNode, const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType, cudnnDataType_t gradType);
cudnnStatus_t cudnnGnnMhaSimpleForward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *keyFeatures, const void *queryFeatures, const void *valueFeatures, const void *edgeFeatures, const float *scoreBias, const float *scoreWeight, const float *dropoutMask, void *output, void *smScores, int dimNode, int normByDim, const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType);
cudnnStatus_t cudnnGnnMhaSimpleBackward(cudaStream_t stream, const cudnnGnnCscGraph_t *graph, const void *gradOutput, const void *keyFeatures, const void *queryFeatures, const void *valueFeatures, const void *edgeFeatures, const float *scoreWeight, const void *smScores, const float *dropoutMask, const float *gradAttention, void *gradKeyFeatures, void *gradQueryFeatures, void *gradValueFeatures, void *gradEdgeFeatures, void *gradWorkspace, void *gradSmScores, void *gradScoreBias, void *gradScoreWeight, int dimNode, int normByDim, const cudnnGnnMhaParams_t *params, cudnnDataType_t dataType, cudnnDataType_t gradType);
#ifdef __cplusplus
}
#endif


#endif
#endif
