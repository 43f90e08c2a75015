/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudss_data_types
#define CUDALIB_GENERATED_cudss_data_types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudss_data_types.h>) && __has_include(<cuda_runtime_api.h>)
#include <cudss_data_types.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cudss_data_types.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/library_types.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/driver_types.h>

#define CUDSS_DATA_TYPE_UNSET ((enum cudaDataType_t)63)
#define CUDSS_R_32F ((enum cudaDataType_t)0)
#define CUDSS_R_64F ((enum cudaDataType_t)1)
#define CUDSS_C_32F ((enum cudaDataType_t)4)
#define CUDSS_C_64F ((enum cudaDataType_t)5)
#define CUDSS_R_64F_MP2 ((enum cudaDataType_t)62)
#define CUDSS_R_32I ((enum cudaDataType_t)10)
#define CUDSS_R_64I ((enum cudaDataType_t)24)
#define CUDSS_R_64F_64F ((enum cudaDataType_t)62)
#define CUDSS_ALLOCATOR_NAME_LEN 64

struct cudssConfig;
struct cudssContext;
struct cudssData;
struct cudssMatrix;
struct cudssContext;
typedef struct cudssContext *cudssHandle_t;
struct cudssMatrix;
typedef struct cudssMatrix *cudssMatrix_t;
struct cudssData;
typedef struct cudssData *cudssData_t;
struct cudssConfig;
typedef struct cudssConfig *cudssConfig_t;
typedef enum cudaDataType_t cudssDataType_t;
enum cudssSolveMode_t {
  CUDSS_SOLVE_MODE_NORMAL = 0,
  CUDSS_SOLVE_MODE_TRANSPOSE = 1,
  CUDSS_SOLVE_MODE_CONJUGATE_TRANSPOSE = 2,
};
typedef enum cudssSolveMode_t cudssSolveMode_t;
enum cudssMemoryEstimateState_t {
  CUDSS_MEMORY_ESTIMATE_STATE_NONE = 0,
  CUDSS_MEMORY_ESTIMATE_STATE_FILL_KNOWN = 1,
  CUDSS_MEMORY_ESTIMATE_STATE_FINAL = 2,
};
typedef enum cudssMemoryEstimateState_t cudssMemoryEstimateState_t;
enum cudssDowncastFactorsMode_t {
  CUDSS_DOWNCAST_FACTORS_MODE_DISABLED = 0,
  CUDSS_DOWNCAST_FACTORS_MODE_KEEP_BLOCK_DIAGONAL = 1,
  CUDSS_DOWNCAST_FACTORS_MODE_KEEP_STRICT_DIAGONAL = 2,
};
typedef enum cudssDowncastFactorsMode_t cudssDowncastFactorsMode_t;
enum cudssMemoryOptimizationFlags_t {
  CUDSS_MEMORY_OPTIMIZATION_DEFAULT = 0,
  CUDSS_MEMORY_OPTIMIZATION_SOLVE_ONLY = 1,
};
typedef enum cudssMemoryOptimizationFlags_t cudssMemoryOptimizationFlags_t;
enum cudssConfigParam_t {
  CUDSS_CONFIG_REORDERING_ALG = 0,
  CUDSS_CONFIG_FACTORIZATION_ALG = 1,
  CUDSS_CONFIG_SOLVE_ALG = 2,
  CUDSS_CONFIG_MATCHING_ALG = 3,
  CUDSS_CONFIG_SOLVE_MODE = 4,
  CUDSS_CONFIG_IR_N_STEPS = 5,
  CUDSS_CONFIG_IR_TOL = 6,
  CUDSS_CONFIG_PIVOT_TYPE = 7,
  CUDSS_CONFIG_PIVOT_THRESHOLD = 8,
  CUDSS_CONFIG_PIVOT_EPSILON = 9,
  CUDSS_CONFIG_MAX_LU_NNZ = 10,
  CUDSS_CONFIG_HYBRID_MEMORY_MODE = 11,
  CUDSS_CONFIG_HYBRID_DEVICE_MEMORY_LIMIT = 12,
  CUDSS_CONFIG_USE_CUDA_REGISTER_MEMORY = 13,
  CUDSS_CONFIG_HOST_NTHREADS = 14,
  CUDSS_CONFIG_HYBRID_EXECUTE_MODE = 15,
  CUDSS_CONFIG_PIVOT_EPSILON_ALG = 16,
  CUDSS_CONFIG_ND_NLEVELS = 17,
  CUDSS_CONFIG_UBATCH_SIZE = 18,
  CUDSS_CONFIG_UBATCH_INDEX = 19,
  CUDSS_CONFIG_USE_SUPERPANELS = 20,
  CUDSS_CONFIG_DEVICE_COUNT = 21,
  CUDSS_CONFIG_DEVICE_INDICES = 22,
  CUDSS_CONFIG_SCHUR_MODE = 23,
  CUDSS_CONFIG_DETERMINISTIC_MODE = 24,
  CUDSS_CONFIG_ND_UBFACTOR = 25,
  CUDSS_CONFIG_EMULATION_MANTISSA_BIT_COUNT = 26,
  CUDSS_CONFIG_FORCE_NONSYMMETRIC_MATCHING = 27,
  CUDSS_CONFIG_DOWNCAST_FACTORS = 28,
  CUDSS_CONFIG_MEMORY_OPTIMIZATION_SETTING = 29,
};
typedef enum cudssConfigParam_t cudssConfigParam_t;
enum cudssDataParam_t {
  CUDSS_DATA_INFO = 0,
  CUDSS_DATA_LU_NNZ = 1,
  CUDSS_DATA_NPIVOTS = 2,
  CUDSS_DATA_INERTIA = 3,
  CUDSS_DATA_PERM_REORDER_ROW = 4,
  CUDSS_DATA_PERM_REORDER_COL = 5,
  CUDSS_DATA_PERM_ROW = 6,
  CUDSS_DATA_PERM_COL = 7,
  CUDSS_DATA_DIAG = 8,
  CUDSS_DATA_USER_PERM = 9,
  CUDSS_DATA_HYBRID_DEVICE_MEMORY_MIN = 10,
  CUDSS_DATA_COMM_DEVICE = 11,
  CUDSS_DATA_COMM_HOST = 12,
  CUDSS_DATA_MEMORY_ESTIMATES = 13,
  CUDSS_DATA_PERM_MATCHING = 14,
  CUDSS_DATA_SCALE_ROW = 15,
  CUDSS_DATA_SCALE_COL = 16,
  CUDSS_DATA_NSUPERPANELS = 17,
  CUDSS_DATA_USER_SCHUR_INDICES = 18,
  CUDSS_DATA_SCHUR_SHAPE = 19,
  CUDSS_DATA_SCHUR_MATRIX = 20,
  CUDSS_DATA_USER_ND_PARTITION_TREE = 21,
  CUDSS_DATA_ND_PARTITION_TREE = 22,
  CUDSS_DATA_USER_HOST_INTERRUPT = 23,
  CUDSS_DATA_IR_N_STEPS = 24,
  CUDSS_DATA_UBATCH_MASK = 25,
  CUDSS_DATA_FLOPS = 26,
};
typedef enum cudssDataParam_t cudssDataParam_t;
enum cudssPhase_t {
  CUDSS_PHASE_REORDERING = 1,
  CUDSS_PHASE_SYMBOLIC_FACTORIZATION = 2,
  CUDSS_PHASE_ANALYSIS = 3,
  CUDSS_PHASE_FACTORIZATION = 4,
  CUDSS_PHASE_REFACTORIZATION = 8,
  CUDSS_PHASE_SOLVE_FWD_PERM = 16,
  CUDSS_PHASE_SOLVE_FWD = 32,
  CUDSS_PHASE_SOLVE_DIAG = 64,
  CUDSS_PHASE_SOLVE_BWD = 128,
  CUDSS_PHASE_SOLVE_BWD_PERM = 256,
  CUDSS_PHASE_SOLVE_REFINEMENT = 512,
  CUDSS_PHASE_SOLVE = 1008,
};
typedef enum cudssPhase_t cudssPhase_t;
enum cudssStatus_t {
  CUDSS_STATUS_SUCCESS = 0,
  CUDSS_STATUS_NOT_INITIALIZED = 1,
  CUDSS_STATUS_ALLOC_FAILED = 2,
  CUDSS_STATUS_INVALID_VALUE = 3,
  CUDSS_STATUS_NOT_SUPPORTED = 4,
  CUDSS_STATUS_EXECUTION_FAILED = 5,
  CUDSS_STATUS_INTERNAL_ERROR = 6,
  CUDSS_STATUS_IR_FAILED = 7,
};
typedef enum cudssStatus_t cudssStatus_t;
enum cudssMatrixType_t {
  CUDSS_MTYPE_GENERAL = 0,
  CUDSS_MTYPE_SYMMETRIC = 1,
  CUDSS_MTYPE_HERMITIAN = 2,
  CUDSS_MTYPE_SPD = 3,
  CUDSS_MTYPE_HPD = 4,
};
typedef enum cudssMatrixType_t cudssMatrixType_t;
enum cudssMatrixViewType_t {
  CUDSS_MVIEW_FULL = 0,
  CUDSS_MVIEW_LOWER = 1,
  CUDSS_MVIEW_UPPER = 2,
};
typedef enum cudssMatrixViewType_t cudssMatrixViewType_t;
enum cudssIndexBase_t {
  CUDSS_BASE_ZERO = 0,
  CUDSS_BASE_ONE = 1,
};
typedef enum cudssIndexBase_t cudssIndexBase_t;
enum cudssLayout_t {
  CUDSS_LAYOUT_COL_MAJOR = 0,
  CUDSS_LAYOUT_ROW_MAJOR = 1,
};
typedef enum cudssLayout_t cudssLayout_t;
enum cudssReorderingAlg_t {
  CUDSS_REORDERING_ALG_DEFAULT = 0,
  CUDSS_REORDERING_ALG_BTF_COLAMD = 1,
  CUDSS_REORDERING_ALG_COLAMD = 2,
  CUDSS_REORDERING_ALG_AMD = 3,
  CUDSS_REORDERING_ALG_NESTED_DISSECTION = 4,
  CUDSS_REORDERING_ALG_NONE = 5,
};
typedef enum cudssReorderingAlg_t cudssReorderingAlg_t;
enum cudssFactorizationAlg_t {
  CUDSS_FACTORIZATION_ALG_DEFAULT = 0,
  CUDSS_FACTORIZATION_ALG_MULTIBLOCK = 1,
  CUDSS_FACTORIZATION_ALG_GENERAL = 2,
};
typedef enum cudssFactorizationAlg_t cudssFactorizationAlg_t;
enum cudssPivotEpsilonAlg_t {
  CUDSS_PIVOT_EPSILON_ALG_DEFAULT = 0,
  CUDSS_PIVOT_EPSILON_ALG_SCALED = 1,
  CUDSS_PIVOT_EPSILON_ALG_STATIC = 2,
};
typedef enum cudssPivotEpsilonAlg_t cudssPivotEpsilonAlg_t;
enum cudssSolveAlg_t {
  CUDSS_SOLVE_ALG_DEFAULT = 0,
  CUDSS_SOLVE_ALG_GENERAL = 1,
};
typedef enum cudssSolveAlg_t cudssSolveAlg_t;
enum cudssMatchingAlg_t {
  CUDSS_MATCHING_ALG_NONE = 0,
  CUDSS_MATCHING_ALG_MAX_DIAG_COUNT = 1,
  CUDSS_MATCHING_ALG_MAX_MIN_DIAG = 2,
  CUDSS_MATCHING_ALG_MAX_MIN_DIAG_ALT = 3,
  CUDSS_MATCHING_ALG_MAX_DIAG_SUM = 4,
  CUDSS_MATCHING_ALG_MAX_DIAG_PRODUCT = 5,
  CUDSS_MATCHING_ALG_AUTO = 6,
};
typedef enum cudssMatchingAlg_t cudssMatchingAlg_t;
enum cudssPivotType_t {
  CUDSS_PIVOT_AUTO = 0,
  CUDSS_PIVOT_NONE = 1,
  CUDSS_PIVOT_GLOBAL_COL = 2,
  CUDSS_PIVOT_GLOBAL_ROW = 3,
  CUDSS_PIVOT_DIAGONAL = 4,
  CUDSS_PIVOT_LOCAL_BLOCK = 5,
  CUDSS_PIVOT_BUNCH_KAUFMAN = 6,
};
typedef enum cudssPivotType_t cudssPivotType_t;
enum cudssMatrixFormat_t {
  CUDSS_MFORMAT_DENSE = 1,
  CUDSS_MFORMAT_CSR = 2,
  CUDSS_MFORMAT_BATCH = 4,
  CUDSS_MFORMAT_DISTRIBUTED = 8,
};
typedef enum cudssMatrixFormat_t cudssMatrixFormat_t;
#ifndef CUDALIB_DEFINED_cudssDeviceMemHandler_t
#define CUDALIB_DEFINED_cudssDeviceMemHandler_t
typedef struct {
  void *ctx;
  int (*device_alloc)(void *, void **, size_t, cudaStream_t);
  int (*device_free)(void *, void *, size_t, cudaStream_t);
  char name[64];
} cudssDeviceMemHandler_t;
#endif
#ifndef CUDALIB_DEFINED_cudssPinnedMemHandler_t
#define CUDALIB_DEFINED_cudssPinnedMemHandler_t
typedef struct {
  void *ctx;
  int (*pinned_alloc)(void *, void **, size_t, cudaStream_t);
  int (*pinned_free)(void *, void *, size_t, cudaStream_t);
  char name[64];
} cudssPinnedMemHandler_t;
#endif


#endif
#endif
