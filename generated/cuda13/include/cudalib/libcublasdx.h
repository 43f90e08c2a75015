/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_libcublasdx
#define CUDALIB_GENERATED_libcublasdx

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<libcublasdx.h>)
#include <libcublasdx.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/libcommondx.h>

#define LIBMATHDX_RUNTIME (-9223372036854775807LL - 1)
#define LIBMATHDX_MAX_PIPELINE_DEPTH 0
#define LIBMATHDX_NONE (-9223372036854775807LL - 1)

typedef long long cublasdxDescriptor;
typedef long long cublasdxTensor;
typedef long long cublasdxDeviceFunction;
typedef long long cublasdxPipeline;
enum cublasdxApi_t {
  CUBLASDX_API_SMEM = 0,
  CUBLASDX_API_SMEM_DYNAMIC_LD = 1,
  CUBLASDX_API_TENSORS = 2,
};
typedef enum cublasdxApi_t cublasdxApi;
enum cublasdxDevicePipelineType_t {
  CUBLASDX_DEVICE_PIPELINE_SUGGESTED = 0,
};
typedef enum cublasdxDevicePipelineType_t cublasdxDevicePipelineType;
enum cublasdxTilePipelineType_t {
  CUBLASDX_TILE_PIPELINE_DEFAULT = 0,
};
typedef enum cublasdxTilePipelineType_t cublasdxTilePipelineType;
enum cublasdxBlockSizeStrategy_t {
  CUBLASDX_BLOCK_SIZE_STRATEGY_HEURISTIC = 0,
  CUBLASDX_BLOCK_SIZE_STRATEGY_FIXED = 1,
};
typedef enum cublasdxBlockSizeStrategy_t cublasdxBlockSizeStrategy;
enum cublasdxType_t {
  CUBLASDX_TYPE_REAL = 0,
  CUBLASDX_TYPE_COMPLEX = 1,
};
typedef enum cublasdxType_t cublasdxType;
enum cublasdxMemorySpace_t {
  CUBLASDX_MEMORY_SPACE_RMEM = 0,
  CUBLASDX_MEMORY_SPACE_SMEM = 1,
  CUBLASDX_MEMORY_SPACE_GMEM = 2,
  CUBLASDX_MEMORY_SPACE_ANY = 3,
};
typedef enum cublasdxMemorySpace_t cublasdxMemorySpace;
enum cublasdxTransposeMode_t {
  CUBLASDX_TRANSPOSE_MODE_NON_TRANSPOSED = 0,
  CUBLASDX_TRANSPOSE_MODE_TRANSPOSED = 1,
  CUBLASDX_TRANSPOSE_MODE_CONJ_TRANSPOSED = 2,
};
typedef enum cublasdxTransposeMode_t cublasdxTransposeMode;
enum cublasdxArrangement_t {
  CUBLASDX_ARRANGEMENT_COL_MAJOR = 0,
  CUBLASDX_ARRANGEMENT_ROW_MAJOR = 1,
};
typedef enum cublasdxArrangement_t cublasdxArrangement;
enum cublasdxFunction_t {
  CUBLASDX_FUNCTION_MM = 0,
  CUBLASDX_FUNCTION_TRSM = 1,
};
typedef enum cublasdxFunction_t cublasdxFunction;
enum cublasdxFillMode_t {
  CUBLASDX_FILL_MODE_UPPER = 0,
  CUBLASDX_FILL_MODE_LOWER = 1,
};
typedef enum cublasdxFillMode_t cublasdxFillMode;
enum cublasdxSide_t {
  CUBLASDX_SIDE_LEFT = 0,
  CUBLASDX_SIDE_RIGHT = 1,
};
typedef enum cublasdxSide_t cublasdxSide;
enum cublasdxDiag_t {
  CUBLASDX_DIAG_UNIT = 0,
  CUBLASDX_DIAG_NON_UNIT = 1,
};
typedef enum cublasdxDiag_t cublasdxDiag;
enum cublasdxStaticBlockDim_t {
  CUBLASDX_STATIC_BLOCK_DIM_DISABLED = 0,
  CUBLASDX_STATIC_BLOCK_DIM_ENABLED = 1,
};
typedef enum cublasdxStaticBlockDim_t cublasdxStaticBlockDim;
enum cublasdxInputStreaming_t {
  CUBLASDX_INPUT_STREAMING_DISABLED = 0,
  CUBLASDX_INPUT_STREAMING_ENABLED = 1,
};
typedef enum cublasdxInputStreaming_t cublasdxInputStreaming;
enum cublasdxWithPipeline_t {
  CUBLASDX_WITH_PIPELINE_DISABLED = 0,
  CUBLASDX_WITH_PIPELINE_ENABLED = 1,
};
typedef enum cublasdxWithPipeline_t cublasdxWithPipeline;
enum cublasdxOperatorType_t {
  CUBLASDX_OPERATOR_FUNCTION = 0,
  CUBLASDX_OPERATOR_SIZE = 1,
  CUBLASDX_OPERATOR_TYPE = 2,
  CUBLASDX_OPERATOR_PRECISION = 3,
  CUBLASDX_OPERATOR_SM = 4,
  CUBLASDX_OPERATOR_EXECUTION = 5,
  CUBLASDX_OPERATOR_BLOCK_DIM = 6,
  CUBLASDX_OPERATOR_LEADING_DIMENSION = 7,
  CUBLASDX_OPERATOR_TRANSPOSE_MODE = 8,
  CUBLASDX_OPERATOR_API = 9,
  CUBLASDX_OPERATOR_ARRANGEMENT = 10,
  CUBLASDX_OPERATOR_ALIGNMENT = 11,
  CUBLASDX_OPERATOR_STATIC_BLOCK_DIM = 12,
  CUBLASDX_OPERATOR_ENABLE_INPUT_STREAMING = 13,
  CUBLASDX_OPERATOR_WITH_PIPELINE = 14,
  CUBLASDX_OPERATOR_SIDE = 15,
  CUBLASDX_OPERATOR_FILL_MODE = 16,
  CUBLASDX_OPERATOR_DIAG = 17,
};
typedef enum cublasdxOperatorType_t cublasdxOperatorType;
enum cublasdxTraitType_t {
  CUBLASDX_TRAIT_VALUE_TYPE = 0,
  CUBLASDX_TRAIT_SIZE = 1,
  CUBLASDX_TRAIT_BLOCK_SIZE = 2,
  CUBLASDX_TRAIT_BLOCK_DIM = 3,
  CUBLASDX_TRAIT_LEADING_DIMENSION = 4,
  CUBLASDX_TRAIT_SYMBOL_NAME = 5,
  CUBLASDX_TRAIT_ARRANGEMENT = 6,
  CUBLASDX_TRAIT_ALIGNMENT = 7,
  CUBLASDX_TRAIT_SUGGESTED_LEADING_DIMENSION = 8,
  CUBLASDX_TRAIT_SUGGESTED_BLOCK_DIM = 9,
  CUBLASDX_TRAIT_MAX_THREADS_PER_BLOCK = 10,
};
typedef enum cublasdxTraitType_t cublasdxTraitType;
enum cublasdxTensorType_t {
  CUBLASDX_TENSOR_SMEM_A = 0,
  CUBLASDX_TENSOR_SMEM_B = 1,
  CUBLASDX_TENSOR_SMEM_C = 2,
  CUBLASDX_TENSOR_SUGGESTED_SMEM_A = 3,
  CUBLASDX_TENSOR_SUGGESTED_SMEM_B = 4,
  CUBLASDX_TENSOR_SUGGESTED_SMEM_C = 5,
  CUBLASDX_TENSOR_SUGGESTED_RMEM_C = 6,
  CUBLASDX_TENSOR_GMEM_A = 7,
  CUBLASDX_TENSOR_GMEM_B = 8,
  CUBLASDX_TENSOR_GMEM_C = 9,
  CUBLASDX_TENSOR_SUGGESTED_ACCUMULATOR_C = 10,
  CUBLASDX_TENSOR_RMEM_C = 11,
  CUBLASDX_TENSOR_ACCUMULATOR_C = 12,
};
typedef enum cublasdxTensorType_t cublasdxTensorType;
enum cublasdxTensorOption_t {
  CUBLASDX_TENSOR_OPTION_ALIGNMENT_BYTES = 0,
};
typedef enum cublasdxTensorOption_t cublasdxTensorOption;
enum cublasdxTensorTrait_t {
  CUBLASDX_TENSOR_TRAIT_STORAGE_BYTES = 0,
  CUBLASDX_TENSOR_TRAIT_ALIGNMENT_BYTES = 1,
  CUBLASDX_TENSOR_TRAIT_UID = 2,
  CUBLASDX_TENSOR_TRAIT_OPAQUE_NAME = 4,
  CUBLASDX_TENSOR_TRAIT_LOGICAL_SIZE = 5,
  CUBLASDX_TENSOR_TRAIT_MEMORY_SPACE = 6,
};
typedef enum cublasdxTensorTrait_t cublasdxTensorTrait;
enum cublasdxPipelineTrait_t {
  CUBLASDX_PIPELINE_TRAIT_STORAGE_BYTES = 0,
  CUBLASDX_PIPELINE_TRAIT_STORAGE_ALIGNMENT_BYTES = 1,
  CUBLASDX_PIPELINE_TRAIT_BUFFER_SIZE = 2,
  CUBLASDX_PIPELINE_TRAIT_BUFFER_ALIGNMENT_BYTES = 3,
  CUBLASDX_PIPELINE_TRAIT_OPAQUE_NAME = 4,
  CUBLASDX_PIPELINE_TRAIT_BLOCK_DIM = 5,
};
typedef enum cublasdxPipelineTrait_t cublasdxPipelineTrait;
enum cublasdxDeviceFunctionTrait_t {
  CUBLASDX_DEVICE_FUNCTION_TRAIT_SYMBOL = 1,
};
typedef enum cublasdxDeviceFunctionTrait_t cublasdxDeviceFunctionTrait;
enum cublasdxDeviceFunctionOption_t {
  CUBLASDX_DEVICE_FUNCTION_OPTION_SYMBOL_NAME = 0,
  CUBLASDX_DEVICE_FUNCTION_OPTION_COPY_ALIGNMENT = 1,
  CUBLASDX_DEVICE_FUNCTION_OPTION_CALLBACK = 2,
  CUBLASDX_DEVICE_FUNCTION_OPTION_NUM_THREADS = 3,
};
typedef enum cublasdxDeviceFunctionOption_t cublasdxDeviceFunctionOption;
enum cublasdxDeviceFunctionType_t {
  CUBLASDX_DEVICE_FUNCTION_EXECUTE = 0,
  CUBLASDX_DEVICE_FUNCTION_COPY = 1,
  CUBLASDX_DEVICE_FUNCTION_COPY_WAIT = 2,
  CUBLASDX_DEVICE_FUNCTION_CLEAR = 3,
  CUBLASDX_DEVICE_FUNCTION_AXPBY = 4,
  CUBLASDX_DEVICE_FUNCTION_MAP_IDX2CRD = 5,
  CUBLASDX_DEVICE_FUNCTION_MAP_IDX2CRD_PARTITIONER = 6,
  CUBLASDX_DEVICE_FUNCTION_MAP_CRD2IDX = 7,
  CUBLASDX_DEVICE_FUNCTION_IS_THREAD_ACTIVE = 8,
  CUBLASDX_DEVICE_FUNCTION_IS_PREDICATED = 9,
  CUBLASDX_DEVICE_FUNCTION_IS_INDEX_IN_BOUNDS = 10,
  CUBLASDX_DEVICE_FUNCTION_CREATE = 11,
  CUBLASDX_DEVICE_FUNCTION_DESTROY = 12,
  CUBLASDX_DEVICE_FUNCTION_RESET = 13,
  CUBLASDX_DEVICE_FUNCTION_EPILOGUE = 14,
  CUBLASDX_DEVICE_FUNCTION_FINISH_ACCUMULATION = 15,
};
typedef enum cublasdxDeviceFunctionType_t cublasdxDeviceFunctionType;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/libcublasdx.h.inc"
commondxStatusType cublasdxSetOptionStrs(cublasdxDescriptor handle, commondxOption option, size_t count, const char **values);
commondxStatusType cublasdxGetUniversalFATBINSize(cublasdxDescriptor handle, size_t *fatbin_size);
commondxStatusType cublasdxGetUniversalFATBIN(cublasdxDescriptor handle, size_t fatbin_size, void *fatbin);
commondxStatusType cublasdxFinalizeCodes(commondxCode code, size_t count, const cublasdxDescriptor *handles);
const char *cublasdxFillModeToStr(cublasdxFillMode mode);
const char *cublasdxSideToStr(cublasdxSide side);
const char *cublasdxDiagToStr(cublasdxDiag diag);
const char *cublasdxTilePipelineTypeToStr(cublasdxTilePipelineType type);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/libcublasdx.h>)
#include <cudalib/any/libcublasdx.h>
#endif
#endif
