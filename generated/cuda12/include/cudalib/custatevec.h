/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_custatevec
#define CUDALIB_GENERATED_custatevec

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<custatevec.h>) && __has_include(<cuda_runtime_api.h>)
#include <custatevec.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the custatevec.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/library_types.h>
#include <cudalib/cuda_runtime_api.h>
#include <cudalib/driver_types.h>
#include <cudalib/vector_types.h>

#define CUSTATEVEC_VER_MAJOR 1
#define CUSTATEVEC_VER_MINOR 16
#define CUSTATEVEC_VER_PATCH 0
#define CUSTATEVEC_VERSION 11600
#define CUSTATEVEC_ALLOCATOR_NAME_LEN 64
#define CUSTATEVEC_MAX_SEGMENT_MASK_SIZE 48

struct custatevecAccessorDescriptor;
struct custatevecCommunicator_t;
struct custatevecContext;
struct custatevecDistIndexBitSwapScheduler_t;
struct custatevecSVSwapParameters_t;
struct custatevecSVSwapWorker_t;
struct custatevecSamplerDescriptor;
struct custatevecSubSVMigratorDescriptor;
typedef int64_t custatevecIndex_t;
struct custatevecContext;
typedef struct custatevecContext *custatevecHandle_t;
struct custatevecSamplerDescriptor;
typedef struct custatevecSamplerDescriptor *custatevecSamplerDescriptor_t;
struct custatevecAccessorDescriptor;
typedef struct custatevecAccessorDescriptor *custatevecAccessorDescriptor_t;
typedef void (*custatevecLoggerCallback_t)(int32_t, const char *, const char *);
typedef void (*custatevecLoggerCallbackData_t)(int32_t, const char *, const char *, void *);
#ifndef CUDALIB_DEFINED_custatevecDeviceMemHandler_t
#define CUDALIB_DEFINED_custatevecDeviceMemHandler_t
typedef struct {
  void *ctx;
  int (*device_alloc)(void *, void **, size_t, cudaStream_t);
  int (*device_free)(void *, void *, size_t, cudaStream_t);
  char name[64];
} custatevecDeviceMemHandler_t;
#endif
enum custatevecStatus_t {
  CUSTATEVEC_STATUS_SUCCESS = 0,
  CUSTATEVEC_STATUS_NOT_INITIALIZED = 1,
  CUSTATEVEC_STATUS_ALLOC_FAILED = 2,
  CUSTATEVEC_STATUS_INVALID_VALUE = 3,
  CUSTATEVEC_STATUS_ARCH_MISMATCH = 4,
  CUSTATEVEC_STATUS_EXECUTION_FAILED = 5,
  CUSTATEVEC_STATUS_INTERNAL_ERROR = 6,
  CUSTATEVEC_STATUS_NOT_SUPPORTED = 7,
  CUSTATEVEC_STATUS_INSUFFICIENT_WORKSPACE = 8,
  CUSTATEVEC_STATUS_SAMPLER_NOT_PREPROCESSED = 9,
  CUSTATEVEC_STATUS_NO_DEVICE_ALLOCATOR = 10,
  CUSTATEVEC_STATUS_DEVICE_ALLOCATOR_ERROR = 11,
  CUSTATEVEC_STATUS_COMMUNICATOR_ERROR = 12,
  CUSTATEVEC_STATUS_LOADING_LIBRARY_FAILED = 13,
  CUSTATEVEC_STATUS_INVALID_CONFIGURATION = 14,
  CUSTATEVEC_STATUS_ALREADY_INITIALIZED = 15,
  CUSTATEVEC_STATUS_INVALID_WIRE = 16,
  CUSTATEVEC_STATUS_SYSTEM_ERROR = 17,
  CUSTATEVEC_STATUS_CUDA_ERROR = 18,
  CUSTATEVEC_STATUS_NUMERICAL_ERROR = 19,
  CUSTATEVEC_STATUS_RESOURCES_NOT_ACCESSIBLE = 20,
  CUSTATEVEC_STATUS_MAX_VALUE = 21,
};
typedef enum custatevecStatus_t custatevecStatus_t;
enum custatevecPauli_t {
  CUSTATEVEC_PAULI_I = 0,
  CUSTATEVEC_PAULI_X = 1,
  CUSTATEVEC_PAULI_Y = 2,
  CUSTATEVEC_PAULI_Z = 3,
};
typedef enum custatevecPauli_t custatevecPauli_t;
enum custatevecMatrixLayout_t {
  CUSTATEVEC_MATRIX_LAYOUT_COL = 0,
  CUSTATEVEC_MATRIX_LAYOUT_ROW = 1,
};
typedef enum custatevecMatrixLayout_t custatevecMatrixLayout_t;
enum custatevecMatrixType_t {
  CUSTATEVEC_MATRIX_TYPE_GENERAL = 0,
  CUSTATEVEC_MATRIX_TYPE_UNITARY = 1,
  CUSTATEVEC_MATRIX_TYPE_HERMITIAN = 2,
};
typedef enum custatevecMatrixType_t custatevecMatrixType_t;
enum custatevecMatrixMapType_t {
  CUSTATEVEC_MATRIX_MAP_TYPE_BROADCAST = 0,
  CUSTATEVEC_MATRIX_MAP_TYPE_MATRIX_INDEXED = 1,
};
typedef enum custatevecMatrixMapType_t custatevecMatrixMapType_t;
enum custatevecCollapseOp_t {
  CUSTATEVEC_COLLAPSE_NONE = 0,
  CUSTATEVEC_COLLAPSE_NORMALIZE_AND_ZERO = 1,
  CUSTATEVEC_COLLAPSE_RESET = 2,
};
typedef enum custatevecCollapseOp_t custatevecCollapseOp_t;
enum custatevecComputeType_t {
  CUSTATEVEC_COMPUTE_DEFAULT = 0,
  CUSTATEVEC_COMPUTE_32F = 4,
  CUSTATEVEC_COMPUTE_64F = 16,
  CUSTATEVEC_COMPUTE_TF32 = 4096,
};
typedef enum custatevecComputeType_t custatevecComputeType_t;
enum custatevecSamplerOutput_t {
  CUSTATEVEC_SAMPLER_OUTPUT_RANDNUM_ORDER = 0,
  CUSTATEVEC_SAMPLER_OUTPUT_ASCENDING_ORDER = 1,
};
typedef enum custatevecSamplerOutput_t custatevecSamplerOutput_t;
enum custatevecDeviceNetworkType_t {
  CUSTATEVEC_DEVICE_NETWORK_TYPE_SWITCH = 1,
  CUSTATEVEC_DEVICE_NETWORK_TYPE_FULLMESH = 2,
};
typedef enum custatevecDeviceNetworkType_t custatevecDeviceNetworkType_t;
enum custatevecStateVectorType_t {
  CUSTATEVEC_STATE_VECTOR_TYPE_ZERO = 0,
  CUSTATEVEC_STATE_VECTOR_TYPE_UNIFORM = 1,
  CUSTATEVEC_STATE_VECTOR_TYPE_GHZ = 2,
  CUSTATEVEC_STATE_VECTOR_TYPE_W = 3,
};
typedef enum custatevecStateVectorType_t custatevecStateVectorType_t;
enum custatevecMathMode_t {
  CUSTATEVEC_MATH_MODE_DEFAULT = 0,
  CUSTATEVEC_MATH_MODE_ALLOW_FP32_EMULATED_BF16X9 = 1,
  CUSTATEVEC_MATH_MODE_DISALLOW_FP32_EMULATED_BF16X9 = 2,
};
typedef enum custatevecMathMode_t custatevecMathMode_t;
struct custatevecCommunicator_t;
typedef struct custatevecCommunicator_t *custatevecCommunicatorDescriptor_t;
enum custatevecCommunicatorType_t {
  CUSTATEVEC_COMMUNICATOR_TYPE_EXTERNAL = 0,
  CUSTATEVEC_COMMUNICATOR_TYPE_OPENMPI = 1,
  CUSTATEVEC_COMMUNICATOR_TYPE_MPICH = 2,
  CUSTATEVEC_COMMUNICATOR_TYPE_MPI_ABI = 3,
};
typedef enum custatevecCommunicatorType_t custatevecCommunicatorType_t;
enum custatevecDataTransferType_t {
  CUSTATEVEC_DATA_TRANSFER_TYPE_NONE = 0,
  CUSTATEVEC_DATA_TRANSFER_TYPE_SEND = 1,
  CUSTATEVEC_DATA_TRANSFER_TYPE_RECV = 2,
  CUSTATEVEC_DATA_TRANSFER_TYPE_SEND_RECV = 3,
};
typedef enum custatevecDataTransferType_t custatevecDataTransferType_t;
#ifndef CUDALIB_DEFINED_custatevecSVSwapParameters_t
#define CUDALIB_DEFINED_custatevecSVSwapParameters_t
struct custatevecSVSwapParameters_t {
  int32_t swapBatchIndex;
  int32_t orgSubSVIndex;
  int32_t dstSubSVIndex;
  int32_t orgSegmentMaskString[48];
  int32_t dstSegmentMaskString[48];
  int32_t segmentMaskOrdering[48];
  uint32_t segmentMaskLen;
  uint32_t nSegmentBits;
  custatevecDataTransferType_t dataTransferType;
  custatevecIndex_t transferSize;
};
#endif
typedef struct custatevecSVSwapParameters_t custatevecSVSwapParameters_t;
struct custatevecDistIndexBitSwapScheduler_t;
typedef struct custatevecDistIndexBitSwapScheduler_t *custatevecDistIndexBitSwapSchedulerDescriptor_t;
struct custatevecSVSwapWorker_t;
typedef struct custatevecSVSwapWorker_t *custatevecSVSwapWorkerDescriptor_t;
struct custatevecSubSVMigratorDescriptor;
typedef struct custatevecSubSVMigratorDescriptor *custatevecSubSVMigratorDescriptor_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/custatevec.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef CUSTATEVECAPI
#define CUSTATEVECAPI
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/custatevec.h>)
#include <cudalib/any/custatevec.h>
#endif
#endif
