// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec cublasLt;
}


namespace {
const char* const enumerations[] = {
    "cublasComputeType_t CUBLAS_COMPUTE_16F=64 CUBLAS_COMPUTE_16F_PEDANTIC=65 CUBLAS_COMPUTE_32F=68 CUBLAS_COMPUTE_32F_PEDANTIC=69 CUBLAS_COMPUTE_32F_FAST_16F=74 CUBLAS_COMPUTE_32F_FAST_16BF=75 CUBLAS_COMPUTE_32F_FAST_TF32=77 CUBLAS_COMPUTE_32F_EMULATED_16BFX9=78 CUBLAS_COMPUTE_64F=70 CUBLAS_COMPUTE_64F_PEDANTIC=71 CUBLAS_COMPUTE_32I=72 CUBLAS_COMPUTE_32I_PEDANTIC=73",
    "cublasLtMatmulAlgoCapAttributes_t CUBLASLT_ALGO_CAP_SPLITK_SUPPORT=0 CUBLASLT_ALGO_CAP_REDUCTION_SCHEME_MASK=1 CUBLASLT_ALGO_CAP_CTA_SWIZZLING_SUPPORT=2 CUBLASLT_ALGO_CAP_STRIDED_BATCH_SUPPORT=3 CUBLASLT_ALGO_CAP_OUT_OF_PLACE_RESULT_SUPPORT=4 CUBLASLT_ALGO_CAP_UPLO_SUPPORT=5 CUBLASLT_ALGO_CAP_TILE_IDS=6 CUBLASLT_ALGO_CAP_CUSTOM_OPTION_MAX=7 CUBLASLT_ALGO_CAP_CUSTOM_MEMORY_ORDER=10 CUBLASLT_ALGO_CAP_POINTER_MODE_MASK=11 CUBLASLT_ALGO_CAP_EPILOGUE_MASK=12 CUBLASLT_ALGO_CAP_STAGES_IDS=13 CUBLASLT_ALGO_CAP_LD_NEGATIVE=14 CUBLASLT_ALGO_CAP_NUMERICAL_IMPL_FLAGS=15 CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_A_BYTES=16 CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_B_BYTES=17 CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_C_BYTES=18 CUBLASLT_ALGO_CAP_MIN_ALIGNMENT_D_BYTES=19 CUBLASLT_ALGO_CAP_ATOMIC_SYNC=20 CUBLASLT_ALGO_CAP_POINTER_ARRAY_BATCH_SUPPORT=21 CUBLASLT_ALGO_CAP_FLOATING_POINT_EMULATION_SUPPORT=22",
    "cublasLtMatmulAlgoConfigAttributes_t CUBLASLT_ALGO_CONFIG_ID=0 CUBLASLT_ALGO_CONFIG_TILE_ID=1 CUBLASLT_ALGO_CONFIG_SPLITK_NUM=2 CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME=3 CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING=4 CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION=5 CUBLASLT_ALGO_CONFIG_STAGES_ID=6 CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID=7 CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID=8",
    "cublasLtMatmulDescAttributes_t CUBLASLT_MATMUL_DESC_COMPUTE_TYPE=0 CUBLASLT_MATMUL_DESC_SCALE_TYPE=1 CUBLASLT_MATMUL_DESC_POINTER_MODE=2 CUBLASLT_MATMUL_DESC_TRANSA=3 CUBLASLT_MATMUL_DESC_TRANSB=4 CUBLASLT_MATMUL_DESC_TRANSC=5 CUBLASLT_MATMUL_DESC_FILL_MODE=6 CUBLASLT_MATMUL_DESC_EPILOGUE=7 CUBLASLT_MATMUL_DESC_BIAS_POINTER=8 CUBLASLT_MATMUL_DESC_BIAS_BATCH_STRIDE=10 CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER=11 CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD=12 CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE=13 CUBLASLT_MATMUL_DESC_ALPHA_VECTOR_BATCH_STRIDE=14 CUBLASLT_MATMUL_DESC_SM_COUNT_TARGET=15 CUBLASLT_MATMUL_DESC_A_SCALE_POINTER=17 CUBLASLT_MATMUL_DESC_B_SCALE_POINTER=18 CUBLASLT_MATMUL_DESC_C_SCALE_POINTER=19 CUBLASLT_MATMUL_DESC_D_SCALE_POINTER=20 CUBLASLT_MATMUL_DESC_AMAX_D_POINTER=21 CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE=22 CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER=23 CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_AMAX_POINTER=24 CUBLASLT_MATMUL_DESC_FAST_ACCUM=25 CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE=26 CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_ROWS=27 CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_NUM_CHUNKS_D_COLS=28 CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_IN_COUNTERS_POINTER=29 CUBLASLT_MATMUL_DESC_ATOMIC_SYNC_OUT_COUNTERS_POINTER=30 CUBLASLT_MATMUL_DESC_A_SCALE_MODE=31 CUBLASLT_MATMUL_DESC_B_SCALE_MODE=32 CUBLASLT_MATMUL_DESC_C_SCALE_MODE=33 CUBLASLT_MATMUL_DESC_D_SCALE_MODE=34 CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_MODE=35 CUBLASLT_MATMUL_DESC_D_OUT_SCALE_POINTER=36 CUBLASLT_MATMUL_DESC_D_OUT_SCALE_MODE=37",
    "cublasLtMatmulPreferenceAttributes_t CUBLASLT_MATMUL_PREF_SEARCH_MODE=0 CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES=1 CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK=3 CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES=5 CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES=6 CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES=7 CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES=8 CUBLASLT_MATMUL_PREF_MAX_WAVES_COUNT=9 CUBLASLT_MATMUL_PREF_IMPL_MASK=12",
    "cublasLtMatrixLayoutAttribute_t CUBLASLT_MATRIX_LAYOUT_TYPE=0 CUBLASLT_MATRIX_LAYOUT_ORDER=1 CUBLASLT_MATRIX_LAYOUT_ROWS=2 CUBLASLT_MATRIX_LAYOUT_COLS=3 CUBLASLT_MATRIX_LAYOUT_LD=4 CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT=5 CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET=6 CUBLASLT_MATRIX_LAYOUT_PLANE_OFFSET=7 CUBLASLT_MATRIX_LAYOUT_BATCH_MODE=8",
    "cublasLtMatrixTransformDescAttributes_t CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE=0 CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE=1 CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA=2 CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB=3",
    "cublasStatus_t CUBLAS_STATUS_SUCCESS=0 CUBLAS_STATUS_NOT_INITIALIZED=1 CUBLAS_STATUS_ALLOC_FAILED=3 CUBLAS_STATUS_INVALID_VALUE=7 CUBLAS_STATUS_ARCH_MISMATCH=8 CUBLAS_STATUS_MAPPING_ERROR=11 CUBLAS_STATUS_EXECUTION_FAILED=13 CUBLAS_STATUS_INTERNAL_ERROR=14 CUBLAS_STATUS_NOT_SUPPORTED=15 CUBLAS_STATUS_LICENSE_ERROR=16",
    "cudaDataType_t CUDA_R_16F=2 CUDA_C_16F=6 CUDA_R_16BF=14 CUDA_C_16BF=15 CUDA_R_32F=0 CUDA_C_32F=4 CUDA_R_64F=1 CUDA_C_64F=5 CUDA_R_4I=16 CUDA_C_4I=17 CUDA_R_4U=18 CUDA_C_4U=19 CUDA_R_8I=3 CUDA_C_8I=7 CUDA_R_8U=8 CUDA_C_8U=9 CUDA_R_16I=20 CUDA_C_16I=21 CUDA_R_16U=22 CUDA_C_16U=23 CUDA_R_32I=10 CUDA_C_32I=11 CUDA_R_32U=12 CUDA_C_32U=13 CUDA_R_64I=24 CUDA_C_64I=25 CUDA_R_64U=26 CUDA_C_64U=27 CUDA_R_8F_E4M3=28 CUDA_R_8F_UE4M3=28 CUDA_R_8F_E5M2=29 CUDA_R_8F_UE8M0=30 CUDA_R_6F_E2M3=31 CUDA_R_6F_E3M2=32 CUDA_R_4F_E2M1=33",
    "libraryPropertyType_t MAJOR_VERSION=0 MINOR_VERSION=1 PATCH_LEVEL=2",
};
const SymbolSet symbols{&specs::cublasLt, enumerations};
}

#define SHAPE_9c4e6642(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_24fca869(name, exported, failure, signature) CUDALIB_STUB(ptr, (i32 a0), (a0), name, exported, failure, signature)
#define SHAPE_1506e6f4(name, exported, failure, signature) CUDALIB_STUB(u64, (), (), name, exported, failure, signature)
#define SHAPE_99cbdd93(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0, ptr a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_31f52f6b(name, exported, failure, signature) CUDALIB_STUB(i32, (u64 a0), (a0), name, exported, failure, signature)
#define SHAPE_464dd806(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2, ptr a3, ptr a4, ptr a5, ptr a6, ptr a7, ptr a8, ptr a9, ptr a10, ptr a11, ptr a12, ptr a13, u64 a14, ptr a15), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15), name, exported, failure, signature)
#define SHAPE_ec1e5bc6(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2, ptr a3, ptr a4, ptr a5, ptr a6, ptr a7, ptr a8, ptr a9, ptr a10), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10), name, exported, failure, signature)
#define SHAPE_6dfeb0d3(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u64 a1, i32 a2, u64 a3, u64 a4, i64 a5), (a0, a1, a2, a3, a4, a5), name, exported, failure, signature)
#define SHAPE_c26a195d(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, u64 a2, u64 a3, i64 a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_a2e085ff(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, ptr a2, u64 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_96034f80(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, ptr a2, u64 a3, ptr a4), (a0, a1, a2, a3, a4), name, exported, failure, signature)
#define SHAPE_ed992683(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u64 a1, i32 a2, i32 a3), (a0, a1, a2, a3), name, exported, failure, signature)
#define SHAPE_5e59a224(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, i32 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_1e1ea550(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u64 a1, i32 a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_591ac19b(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_b07981ac(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, u64 a1), (a0, a1), name, exported, failure, signature)
#define SHAPE_5035de2a(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2, ptr a3, ptr a4, ptr a5, ptr a6, i32 a7, ptr a8, ptr a9), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9), name, exported, failure, signature)
#define SHAPE_6288c6fd(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, i32 a2, i32 a3, i32 a4, i32 a5, i32 a6, i32 a7, ptr a8, ptr a9), (a0, a1, a2, a3, a4, a5, a6, a7, a8, a9), name, exported, failure, signature)
#define SHAPE_4639033d(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, i32 a2, i32 a3, i32 a4, i32 a5, i32 a6, i32 a7, ptr a8), (a0, a1, a2, a3, a4, a5, a6, a7, a8), name, exported, failure, signature)
#define SHAPE_12eec432(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2, ptr a3, ptr a4, ptr a5, ptr a6, ptr a7), (a0, a1, a2, a3, a4, a5, a6, a7), name, exported, failure, signature)
#define SHAPE_bc29b3f8(name, exported, failure, signature) CUDALIB_STUB(i32, (i32 a0), (a0), name, exported, failure, signature)
#define SHAPE_579a6e6b(name, exported, failure, signature) CUDALIB_STUB(i32, (), (), name, exported, failure, signature)

SHAPE_9c4e6642(cublasLtCreate, "cublasLtCreate", status, "cublasStatus_t lightHandle:ptr")
SHAPE_9c4e6642(cublasLtDestroy, "cublasLtDestroy", status, "cublasStatus_t lightHandle:ptr")
SHAPE_1506e6f4(cublasLtGetCudartVersion, "cublasLtGetCudartVersion", zero, "u64")
SHAPE_99cbdd93(cublasLtGetProperty, "cublasLtGetProperty", status, "cublasStatus_t type:libraryPropertyType_t value:ptr")
SHAPE_24fca869(cublasLtGetStatusName, "cublasLtGetStatusName", reason, "str status:cublasStatus_t")
SHAPE_24fca869(cublasLtGetStatusString, "cublasLtGetStatusString", reason, "str status:cublasStatus_t")
SHAPE_1506e6f4(cublasLtGetVersion, "cublasLtGetVersion", zero, "u64")
SHAPE_9c4e6642(cublasLtHeuristicsCacheGetCapacity, "cublasLtHeuristicsCacheGetCapacity", status, "cublasStatus_t capacity:ptr")
SHAPE_31f52f6b(cublasLtHeuristicsCacheSetCapacity, "cublasLtHeuristicsCacheSetCapacity", status, "cublasStatus_t capacity:u64")
SHAPE_579a6e6b(cublasLtLoggerForceDisable, "cublasLtLoggerForceDisable", status, "cublasStatus_t")
SHAPE_9c4e6642(cublasLtLoggerOpenFile, "cublasLtLoggerOpenFile", status, "cublasStatus_t logFile:str")
SHAPE_9c4e6642(cublasLtLoggerSetCallback, "cublasLtLoggerSetCallback", status, "cublasStatus_t callback:ptr")
SHAPE_9c4e6642(cublasLtLoggerSetFile, "cublasLtLoggerSetFile", status, "cublasStatus_t file:ptr")
SHAPE_bc29b3f8(cublasLtLoggerSetLevel, "cublasLtLoggerSetLevel", status, "cublasStatus_t level:i32")
SHAPE_bc29b3f8(cublasLtLoggerSetMask, "cublasLtLoggerSetMask", status, "cublasStatus_t mask:i32")
SHAPE_464dd806(cublasLtMatmul, "cublasLtMatmul", status, "cublasStatus_t lightHandle:ptr computeDesc:ptr alpha:ptr A:ptr Adesc:ptr B:ptr Bdesc:ptr beta:ptr C:ptr Cdesc:ptr D:ptr Ddesc:ptr algo:ptr workspace:ptr workspaceSizeInBytes:u64 stream:stream")
SHAPE_96034f80(cublasLtMatmulAlgoCapGetAttribute, "cublasLtMatmulAlgoCapGetAttribute", status, "cublasStatus_t algo:ptr attr:cublasLtMatmulAlgoCapAttributes_t buf:ptr sizeInBytes:u64 sizeWritten:ptr")
SHAPE_12eec432(cublasLtMatmulAlgoCheck, "cublasLtMatmulAlgoCheck", status, "cublasStatus_t lightHandle:ptr operationDesc:ptr Adesc:ptr Bdesc:ptr Cdesc:ptr Ddesc:ptr algo:ptr result:ptr")
SHAPE_96034f80(cublasLtMatmulAlgoConfigGetAttribute, "cublasLtMatmulAlgoConfigGetAttribute", status, "cublasStatus_t algo:ptr attr:cublasLtMatmulAlgoConfigAttributes_t buf:ptr sizeInBytes:u64 sizeWritten:ptr")
SHAPE_a2e085ff(cublasLtMatmulAlgoConfigSetAttribute, "cublasLtMatmulAlgoConfigSetAttribute", status, "cublasStatus_t algo:ptr attr:cublasLtMatmulAlgoConfigAttributes_t buf:ptr sizeInBytes:u64")
SHAPE_5035de2a(cublasLtMatmulAlgoGetHeuristic, "cublasLtMatmulAlgoGetHeuristic", status, "cublasStatus_t lightHandle:ptr operationDesc:ptr Adesc:ptr Bdesc:ptr Cdesc:ptr Ddesc:ptr preference:ptr requestedAlgoCount:i32 heuristicResultsArray:ptr returnAlgoCount:ptr")
SHAPE_6288c6fd(cublasLtMatmulAlgoGetIds, "cublasLtMatmulAlgoGetIds", status, "cublasStatus_t lightHandle:ptr computeType:cublasComputeType_t scaleType:cudaDataType_t Atype:cudaDataType_t Btype:cudaDataType_t Ctype:cudaDataType_t Dtype:cudaDataType_t requestedAlgoCount:i32 algoIdsArray:ptr returnAlgoCount:ptr")
SHAPE_4639033d(cublasLtMatmulAlgoInit, "cublasLtMatmulAlgoInit", status, "cublasStatus_t lightHandle:ptr computeType:cublasComputeType_t scaleType:cudaDataType_t Atype:cudaDataType_t Btype:cudaDataType_t Ctype:cudaDataType_t Dtype:cudaDataType_t algoId:i32 algo:ptr")
SHAPE_5e59a224(cublasLtMatmulDescCreate, "cublasLtMatmulDescCreate", status, "cublasStatus_t matmulDesc:ptr computeType:cublasComputeType_t scaleType:cudaDataType_t")
SHAPE_9c4e6642(cublasLtMatmulDescDestroy, "cublasLtMatmulDescDestroy", status, "cublasStatus_t matmulDesc:ptr")
SHAPE_96034f80(cublasLtMatmulDescGetAttribute, "cublasLtMatmulDescGetAttribute", status, "cublasStatus_t matmulDesc:ptr attr:cublasLtMatmulDescAttributes_t buf:ptr sizeInBytes:u64 sizeWritten:ptr")
SHAPE_ed992683(cublasLtMatmulDescInit_internal, "cublasLtMatmulDescInit_internal", status, "cublasStatus_t matmulDesc:ptr size:u64 computeType:cublasComputeType_t scaleType:cudaDataType_t")
SHAPE_a2e085ff(cublasLtMatmulDescSetAttribute, "cublasLtMatmulDescSetAttribute", status, "cublasStatus_t matmulDesc:ptr attr:cublasLtMatmulDescAttributes_t buf:ptr sizeInBytes:u64")
SHAPE_9c4e6642(cublasLtMatmulPreferenceCreate, "cublasLtMatmulPreferenceCreate", status, "cublasStatus_t pref:ptr")
SHAPE_9c4e6642(cublasLtMatmulPreferenceDestroy, "cublasLtMatmulPreferenceDestroy", status, "cublasStatus_t pref:ptr")
SHAPE_96034f80(cublasLtMatmulPreferenceGetAttribute, "cublasLtMatmulPreferenceGetAttribute", status, "cublasStatus_t pref:ptr attr:cublasLtMatmulPreferenceAttributes_t buf:ptr sizeInBytes:u64 sizeWritten:ptr")
SHAPE_b07981ac(cublasLtMatmulPreferenceInit_internal, "cublasLtMatmulPreferenceInit_internal", status, "cublasStatus_t pref:ptr size:u64")
SHAPE_a2e085ff(cublasLtMatmulPreferenceSetAttribute, "cublasLtMatmulPreferenceSetAttribute", status, "cublasStatus_t pref:ptr attr:cublasLtMatmulPreferenceAttributes_t buf:ptr sizeInBytes:u64")
SHAPE_c26a195d(cublasLtMatrixLayoutCreate, "cublasLtMatrixLayoutCreate", status, "cublasStatus_t matLayout:ptr type:cudaDataType_t rows:u64 cols:u64 ld:i64")
SHAPE_9c4e6642(cublasLtMatrixLayoutDestroy, "cublasLtMatrixLayoutDestroy", status, "cublasStatus_t matLayout:ptr")
SHAPE_96034f80(cublasLtMatrixLayoutGetAttribute, "cublasLtMatrixLayoutGetAttribute", status, "cublasStatus_t matLayout:ptr attr:cublasLtMatrixLayoutAttribute_t buf:ptr sizeInBytes:u64 sizeWritten:ptr")
SHAPE_6dfeb0d3(cublasLtMatrixLayoutInit_internal, "cublasLtMatrixLayoutInit_internal", status, "cublasStatus_t matLayout:ptr size:u64 type:cudaDataType_t rows:u64 cols:u64 ld:i64")
SHAPE_a2e085ff(cublasLtMatrixLayoutSetAttribute, "cublasLtMatrixLayoutSetAttribute", status, "cublasStatus_t matLayout:ptr attr:cublasLtMatrixLayoutAttribute_t buf:ptr sizeInBytes:u64")
SHAPE_ec1e5bc6(cublasLtMatrixTransform, "cublasLtMatrixTransform", status, "cublasStatus_t lightHandle:ptr transformDesc:ptr alpha:ptr A:ptr Adesc:ptr beta:ptr B:ptr Bdesc:ptr C:ptr Cdesc:ptr stream:stream")
SHAPE_591ac19b(cublasLtMatrixTransformDescCreate, "cublasLtMatrixTransformDescCreate", status, "cublasStatus_t transformDesc:ptr scaleType:cudaDataType_t")
SHAPE_9c4e6642(cublasLtMatrixTransformDescDestroy, "cublasLtMatrixTransformDescDestroy", status, "cublasStatus_t transformDesc:ptr")
SHAPE_96034f80(cublasLtMatrixTransformDescGetAttribute, "cublasLtMatrixTransformDescGetAttribute", status, "cublasStatus_t transformDesc:ptr attr:cublasLtMatrixTransformDescAttributes_t buf:ptr sizeInBytes:u64 sizeWritten:ptr")
SHAPE_1e1ea550(cublasLtMatrixTransformDescInit_internal, "cublasLtMatrixTransformDescInit_internal", status, "cublasStatus_t transformDesc:ptr size:u64 scaleType:cudaDataType_t")
SHAPE_a2e085ff(cublasLtMatrixTransformDescSetAttribute, "cublasLtMatrixTransformDescSetAttribute", status, "cublasStatus_t transformDesc:ptr attr:cublasLtMatrixTransformDescAttributes_t buf:ptr sizeInBytes:u64")

}  // namespace cudalib::detail
