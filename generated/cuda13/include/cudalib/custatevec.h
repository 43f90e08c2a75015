/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_custatevec
#define CUDALIB_GENERATED_custatevec

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<custatevec.h>) && __has_include(<cuda_runtime_api.h>)
#include <custatevec.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the custatevec.h on the include path is of another major"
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
custatevecStatus_t custatevecCreate(custatevecHandle_t *handle);
custatevecStatus_t custatevecDestroy(custatevecHandle_t handle);
custatevecStatus_t custatevecGetDefaultWorkspaceSize(custatevecHandle_t handle, size_t *workspaceSizeInBytes);
custatevecStatus_t custatevecSetWorkspace(custatevecHandle_t handle, void *workspace, size_t workspaceSizeInBytes);
const char *custatevecGetErrorName(custatevecStatus_t status);
const char *custatevecGetErrorString(custatevecStatus_t status);
custatevecStatus_t custatevecGetProperty(libraryPropertyType type, int32_t *value);
size_t custatevecGetVersion(void);
custatevecStatus_t custatevecSetStream(custatevecHandle_t handle, cudaStream_t streamId);
custatevecStatus_t custatevecGetStream(custatevecHandle_t handle, cudaStream_t *streamId);
custatevecStatus_t custatevecLoggerSetCallback(custatevecLoggerCallback_t callback);
custatevecStatus_t custatevecLoggerSetCallbackData(custatevecLoggerCallbackData_t callback, void *userData);
custatevecStatus_t custatevecLoggerSetFile(FILE *file);
custatevecStatus_t custatevecLoggerOpenFile(const char *logFile);
custatevecStatus_t custatevecLoggerSetLevel(int32_t level);
custatevecStatus_t custatevecLoggerSetMask(int32_t mask);
custatevecStatus_t custatevecLoggerForceDisable(void);
custatevecStatus_t custatevecGetDeviceMemHandler(custatevecHandle_t handle, custatevecDeviceMemHandler_t *handler);
custatevecStatus_t custatevecSetDeviceMemHandler(custatevecHandle_t handle, const custatevecDeviceMemHandler_t *handler);
custatevecStatus_t custatevecSetMathMode(custatevecHandle_t handle, custatevecMathMode_t mode);
custatevecStatus_t custatevecGetMathMode(custatevecHandle_t handle, custatevecMathMode_t *mode);
custatevecStatus_t custatevecAbs2SumOnZBasis(custatevecHandle_t handle, const void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, double *abs2sum0, double *abs2sum1, const int32_t *basisBits, const uint32_t nBasisBits);
custatevecStatus_t custatevecAbs2SumArray(custatevecHandle_t handle, const void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, double *abs2sum, const int32_t *bitOrdering, const uint32_t bitOrderingLen, const int32_t *maskBitString, const int32_t *maskOrdering, const uint32_t maskLen);
custatevecStatus_t custatevecCollapseOnZBasis(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const int32_t parity, const int32_t *basisBits, const uint32_t nBasisBits, double norm);
custatevecStatus_t custatevecCollapseByBitString(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const int32_t *bitString, const int32_t *bitOrdering, const uint32_t bitStringLen, double norm);
custatevecStatus_t custatevecMeasureOnZBasis(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, int32_t *parity, const int32_t *basisBits, const uint32_t nBasisBits, const double randnum, enum custatevecCollapseOp_t collapse);
custatevecStatus_t custatevecBatchMeasure(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, int32_t *bitString, const int32_t *bitOrdering, const uint32_t bitStringLen, const double randnum, enum custatevecCollapseOp_t collapse);
custatevecStatus_t custatevecBatchMeasureWithOffset(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, int32_t *bitString, const int32_t *bitOrdering, const uint32_t bitStringLen, const double randnum, enum custatevecCollapseOp_t collapse, const double offset, const double abs2sum);
custatevecStatus_t custatevecApplyPauliRotation(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, double theta, const custatevecPauli_t *paulis, const int32_t *targets, const uint32_t nTargets, const int32_t *controls, const int32_t *controlBitValues, const uint32_t nControls);
custatevecStatus_t custatevecApplyMatrixGetWorkspaceSize(custatevecHandle_t handle, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const void *matrix, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const int32_t adjoint, const uint32_t nTargets, const uint32_t nControls, custatevecComputeType_t computeType, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecApplyMatrix(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const void *matrix, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const int32_t adjoint, const int32_t *targets, const uint32_t nTargets, const int32_t *controls, const int32_t *controlBitValues, const uint32_t nControls, custatevecComputeType_t computeType, void *extraWorkspace, size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecComputeExpectationGetWorkspaceSize(custatevecHandle_t handle, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const void *matrix, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const uint32_t nBasisBits, custatevecComputeType_t computeType, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecComputeExpectation(custatevecHandle_t handle, const void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, void *expectationValue, enum cudaDataType_t expectationDataType, double *residualNorm, const void *matrix, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const int32_t *basisBits, const uint32_t nBasisBits, custatevecComputeType_t computeType, void *extraWorkspace, size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecSamplerCreate(custatevecHandle_t handle, const void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, custatevecSamplerDescriptor_t *sampler, uint32_t nMaxShots, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecSamplerDestroy(custatevecSamplerDescriptor_t sampler);
custatevecStatus_t custatevecSamplerPreprocess(custatevecHandle_t handle, custatevecSamplerDescriptor_t sampler, void *extraWorkspace, const size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecSamplerGetSquaredNorm(custatevecHandle_t handle, custatevecSamplerDescriptor_t sampler, double *norm);
custatevecStatus_t custatevecSamplerApplySubSVOffset(custatevecHandle_t handle, custatevecSamplerDescriptor_t sampler, int32_t subSVOrd, uint32_t nSubSVs, double offset, double norm);
custatevecStatus_t custatevecSamplerSample(custatevecHandle_t handle, custatevecSamplerDescriptor_t sampler, custatevecIndex_t *bitStrings, const int32_t *bitOrdering, const uint32_t bitStringLen, const double *randnums, const uint32_t nShots, enum custatevecSamplerOutput_t output);
custatevecStatus_t custatevecApplyGeneralizedPermutationMatrixGetWorkspaceSize(custatevecHandle_t handle, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const custatevecIndex_t *permutation, const void *diagonals, enum cudaDataType_t diagonalsDataType, const int32_t *targets, const uint32_t nTargets, const uint32_t nControls, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecApplyGeneralizedPermutationMatrix(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, custatevecIndex_t *permutation, const void *diagonals, enum cudaDataType_t diagonalsDataType, const int32_t adjoint, const int32_t *targets, const uint32_t nTargets, const int32_t *controls, const int32_t *controlBitValues, const uint32_t nControls, void *extraWorkspace, size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecComputeExpectationsOnPauliBasis(custatevecHandle_t handle, const void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, double *expectationValues, const custatevecPauli_t **pauliOperatorsArray, const uint32_t nPauliOperatorArrays, const int32_t **basisBitsArray, const uint32_t *nBasisBitsArray);
custatevecStatus_t custatevecAccessorCreate(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, custatevecAccessorDescriptor_t *accessor, const int32_t *bitOrdering, const uint32_t bitOrderingLen, const int32_t *maskBitString, const int32_t *maskOrdering, const uint32_t maskLen, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecAccessorCreateView(custatevecHandle_t handle, const void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, custatevecAccessorDescriptor_t *accessor, const int32_t *bitOrdering, const uint32_t bitOrderingLen, const int32_t *maskBitString, const int32_t *maskOrdering, const uint32_t maskLen, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecAccessorDestroy(custatevecAccessorDescriptor_t accessor);
custatevecStatus_t custatevecAccessorSetExtraWorkspace(custatevecHandle_t handle, custatevecAccessorDescriptor_t accessor, void *extraWorkspace, size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecAccessorGet(custatevecHandle_t handle, custatevecAccessorDescriptor_t accessor, void *externalBuffer, const custatevecIndex_t begin, const custatevecIndex_t end);
custatevecStatus_t custatevecAccessorSet(custatevecHandle_t handle, custatevecAccessorDescriptor_t accessor, const void *externalBuffer, const custatevecIndex_t begin, const custatevecIndex_t end);
custatevecStatus_t custatevecSwapIndexBits(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const int2 *bitSwaps, const uint32_t nBitSwaps, const int32_t *maskBitString, const int32_t *maskOrdering, const uint32_t maskLen);
custatevecStatus_t custatevecTestMatrixTypeGetWorkspaceSize(custatevecHandle_t handle, custatevecMatrixType_t matrixType, const void *matrix, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const uint32_t nTargets, const int32_t adjoint, custatevecComputeType_t computeType, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecTestMatrixType(custatevecHandle_t handle, double *residualNorm, custatevecMatrixType_t matrixType, const void *matrix, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const uint32_t nTargets, const int32_t adjoint, custatevecComputeType_t computeType, void *extraWorkspace, size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecInitializeStateVector(custatevecHandle_t handle, void *sv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, custatevecStateVectorType_t svType);
custatevecStatus_t custatevecMultiDeviceSwapIndexBits(custatevecHandle_t *handles, const uint32_t nHandles, void **subSVs, const enum cudaDataType_t svDataType, const uint32_t nGlobalIndexBits, const uint32_t nLocalIndexBits, const int2 *indexBitSwaps, const uint32_t nIndexBitSwaps, const int32_t *maskBitString, const int32_t *maskOrdering, const uint32_t maskLen, const custatevecDeviceNetworkType_t deviceNetworkType);
custatevecStatus_t custatevecCommunicatorCreate(custatevecHandle_t handle, custatevecCommunicatorDescriptor_t *communicator, custatevecCommunicatorType_t communicatorType, const char *soname);
custatevecStatus_t custatevecCommunicatorDestroy(custatevecHandle_t handle, custatevecCommunicatorDescriptor_t communicator);
custatevecStatus_t custatevecDistIndexBitSwapSchedulerCreate(custatevecHandle_t handle, custatevecDistIndexBitSwapSchedulerDescriptor_t *scheduler, const uint32_t nGlobalIndexBits, const uint32_t nLocalIndexBits);
custatevecStatus_t custatevecDistIndexBitSwapSchedulerDestroy(custatevecHandle_t handle, custatevecDistIndexBitSwapSchedulerDescriptor_t scheduler);
custatevecStatus_t custatevecDistIndexBitSwapSchedulerSetIndexBitSwaps(custatevecHandle_t handle, custatevecDistIndexBitSwapSchedulerDescriptor_t scheduler, const int2 *indexBitSwaps, const uint32_t nIndexBitSwaps, const int32_t *maskBitString, const int32_t *maskOrdering, const uint32_t maskLen, uint32_t *nSwapBatches);
custatevecStatus_t custatevecDistIndexBitSwapSchedulerGetParameters(custatevecHandle_t handle, custatevecDistIndexBitSwapSchedulerDescriptor_t scheduler, const int32_t swapBatchIndex, const int32_t orgSubSVIndex, custatevecSVSwapParameters_t *parameters);
custatevecStatus_t custatevecSVSwapWorkerCreate(custatevecHandle_t handle, custatevecSVSwapWorkerDescriptor_t *svSwapWorker, custatevecCommunicatorDescriptor_t communicator, void *orgSubSV, int32_t orgSubSVIndex, cudaEvent_t orgEvent, enum cudaDataType_t svDataType, cudaStream_t stream, size_t *extraWorkspaceSizeInBytes, size_t *minTransferWorkspaceSizeInBytes);
custatevecStatus_t custatevecSVSwapWorkerCreateWithSemaphore(custatevecHandle_t handle, custatevecSVSwapWorkerDescriptor_t *svSwapWorker, custatevecCommunicatorDescriptor_t communicator, void *orgSubSV, int32_t orgSubSVIndex, void *orgSemaphore, enum cudaDataType_t svDataType, cudaStream_t stream, size_t *extraWorkspaceSizeInBytes, size_t *minTransferWorkspaceSizeInBytes);
custatevecStatus_t custatevecSVSwapWorkerDestroy(custatevecHandle_t handle, custatevecSVSwapWorkerDescriptor_t svSwapWorker);
custatevecStatus_t custatevecSVSwapWorkerSetExtraWorkspace(custatevecHandle_t handle, custatevecSVSwapWorkerDescriptor_t svSwapWorker, void *extraWorkspace, size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecSVSwapWorkerSetTransferWorkspace(custatevecHandle_t handle, custatevecSVSwapWorkerDescriptor_t svSwapWorker, void *transferWorkspace, size_t transferWorkspaceSizeInBytes);
custatevecStatus_t custatevecSVSwapWorkerSetSubSVsP2P(custatevecHandle_t handle, custatevecSVSwapWorkerDescriptor_t svSwapWorker, void **dstSubSVsP2P, const int32_t *dstSubSVIndicesP2P, cudaEvent_t *dstEvents, const uint32_t nDstSubSVsP2P);
custatevecStatus_t custatevecSVSwapWorkerSetSubSVsP2PWithSemaphores(custatevecHandle_t handle, custatevecSVSwapWorkerDescriptor_t svSwapWorker, void **dstSubSVsP2P, const int32_t *dstSubSVIndicesP2P, void **dstSemaphores, const uint32_t nDstSubSVsP2P);
custatevecStatus_t custatevecSVSwapWorkerSetParameters(custatevecHandle_t handle, custatevecSVSwapWorkerDescriptor_t svSwapWorker, const custatevecSVSwapParameters_t *parameters, int peer);
custatevecStatus_t custatevecSVSwapWorkerExecute(custatevecHandle_t handle, custatevecSVSwapWorkerDescriptor_t svSwapWorker, custatevecIndex_t begin, custatevecIndex_t end);
custatevecStatus_t custatevecApplyMatrixBatchedGetWorkspaceSize(custatevecHandle_t handle, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const uint32_t nSVs, const custatevecIndex_t svStride, custatevecMatrixMapType_t mapType, const int32_t *matrixIndices, const void *matrices, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const int32_t adjoint, const uint32_t nMatrices, const uint32_t nTargets, const uint32_t nControls, custatevecComputeType_t computeType, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecApplyMatrixBatched(custatevecHandle_t handle, void *batchedSv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const uint32_t nSVs, custatevecIndex_t svStride, custatevecMatrixMapType_t mapType, const int32_t *matrixIndices, const void *matrices, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const int32_t adjoint, const uint32_t nMatrices, const int32_t *targets, const uint32_t nTargets, const int32_t *controls, const int32_t *controlBitValues, const uint32_t nControls, custatevecComputeType_t computeType, void *extraWorkspace, size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecAbs2SumArrayBatched(custatevecHandle_t handle, const void *batchedSv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const uint32_t nSVs, const custatevecIndex_t svStride, double *abs2sumArrays, const custatevecIndex_t abs2sumArrayStride, const int32_t *bitOrdering, const uint32_t bitOrderingLen, const custatevecIndex_t *maskBitStrings, const int32_t *maskOrdering, const uint32_t maskLen);
custatevecStatus_t custatevecCollapseByBitStringBatchedGetWorkspaceSize(custatevecHandle_t handle, const uint32_t nSVs, const custatevecIndex_t *bitStrings, const double *norms, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecCollapseByBitStringBatched(custatevecHandle_t handle, void *batchedSv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const uint32_t nSVs, const custatevecIndex_t svStride, const custatevecIndex_t *bitStrings, const int32_t *bitOrdering, const uint32_t bitStringLen, const double *norms, void *extraWorkspace, size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecMeasureBatched(custatevecHandle_t handle, void *batchedSv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const uint32_t nSVs, const custatevecIndex_t svStride, custatevecIndex_t *bitStrings, const int32_t *bitOrdering, const uint32_t bitStringLen, const double *randnums, enum custatevecCollapseOp_t collapse);
custatevecStatus_t custatevecComputeExpectationBatchedGetWorkspaceSize(custatevecHandle_t handle, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const uint32_t nSVs, const custatevecIndex_t svStride, const void *matrices, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const uint32_t nMatrices, const uint32_t nBasisBits, custatevecComputeType_t computeType, size_t *extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecComputeExpectationBatched(custatevecHandle_t handle, const void *batchedSv, enum cudaDataType_t svDataType, const uint32_t nIndexBits, const uint32_t nSVs, custatevecIndex_t svStride, double2 *expectationValues, const void *matrices, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, const uint32_t nMatrices, const int32_t *basisBits, const uint32_t nBasisBits, custatevecComputeType_t computeType, void *extraWorkspace, size_t extraWorkspaceSizeInBytes);
custatevecStatus_t custatevecSubSVMigratorCreate(custatevecHandle_t handle, custatevecSubSVMigratorDescriptor_t *migrator, void *deviceSlices, enum cudaDataType_t svDataType, int nDeviceSlices, int nSliceLocalIndexBits);
custatevecStatus_t custatevecSubSVMigratorDestroy(custatevecHandle_t handle, custatevecSubSVMigratorDescriptor_t migrator);
custatevecStatus_t custatevecSubSVMigratorMigrate(custatevecHandle_t handle, custatevecSubSVMigratorDescriptor_t migrator, int deviceSliceIndex, const void *srcSubSVSlice, void *dstSubSVSlice, custatevecIndex_t begin, custatevecIndex_t end);
#ifdef __cplusplus
}
#endif

#ifndef CUSTATEVECAPI
#define CUSTATEVECAPI
#endif

#endif
#endif
