/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cutensor
#define CUDALIB_GENERATED_cutensor

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cutensor.h>) && __has_include(<cuda_runtime_api.h>)
#include <cutensor.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cutensor.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/cutensor/types.h>
#include <cudalib/driver_types.h>
#include <cudalib/library_types.h>

#define CUTENSOR_MAJOR 2
#define CUTENSOR_MINOR 9
#define CUTENSOR_PATCH 0
#define CUTENSOR_VERSION 20900


#ifdef __cplusplus
extern "C" {
#endif
cutensorStatus_t cutensorCreate(cutensorHandle_t *handle);
cutensorStatus_t cutensorDestroy(cutensorHandle_t handle);
cutensorStatus_t cutensorHandleResizePlanCache(cutensorHandle_t handle, const uint32_t numEntries);
cutensorStatus_t cutensorHandleWritePlanCacheToFile(const cutensorHandle_t handle, const char filename[]);
cutensorStatus_t cutensorHandleReadPlanCacheFromFile(cutensorHandle_t handle, const char filename[], uint32_t *numCachelinesRead);
cutensorStatus_t cutensorWriteKernelCacheToFile(const cutensorHandle_t handle, const char filename[]);
cutensorStatus_t cutensorReadKernelCacheFromFile(cutensorHandle_t handle, const char filename[]);
cutensorStatus_t cutensorCreateTensorDescriptor(const cutensorHandle_t handle, cutensorTensorDescriptor_t *desc, const uint32_t numModes, const int64_t extent[], const int64_t stride[], enum cudaDataType_t dataType, uint32_t alignmentRequirement);
cutensorStatus_t cutensorDestroyTensorDescriptor(cutensorTensorDescriptor_t desc);
cutensorStatus_t cutensorCreateElementwiseTrinary(const cutensorHandle_t handle, cutensorOperationDescriptor_t *desc, const cutensorTensorDescriptor_t descA, const int32_t modeA[], cutensorOperator_t opA, const cutensorTensorDescriptor_t descB, const int32_t modeB[], cutensorOperator_t opB, const cutensorTensorDescriptor_t descC, const int32_t modeC[], cutensorOperator_t opC, const cutensorTensorDescriptor_t descD, const int32_t modeD[], cutensorOperator_t opAB, cutensorOperator_t opABC, const cutensorComputeDescriptor_t descCompute);
cutensorStatus_t cutensorElementwiseTrinaryExecute(const cutensorHandle_t handle, const cutensorPlan_t plan, const void *alpha, const void *A, const void *beta, const void *B, const void *gamma, const void *C, void *D, cudaStream_t stream);
cutensorStatus_t cutensorCreateElementwiseBinary(const cutensorHandle_t handle, cutensorOperationDescriptor_t *desc, const cutensorTensorDescriptor_t descA, const int32_t modeA[], cutensorOperator_t opA, const cutensorTensorDescriptor_t descC, const int32_t modeC[], cutensorOperator_t opC, const cutensorTensorDescriptor_t descD, const int32_t modeD[], cutensorOperator_t opAC, const cutensorComputeDescriptor_t descCompute);
cutensorStatus_t cutensorElementwiseBinaryExecute(const cutensorHandle_t handle, const cutensorPlan_t plan, const void *alpha, const void *A, const void *gamma, const void *C, void *D, cudaStream_t stream);
cutensorStatus_t cutensorCreatePermutation(const cutensorHandle_t handle, cutensorOperationDescriptor_t *desc, const cutensorTensorDescriptor_t descA, const int32_t modeA[], cutensorOperator_t opA, const cutensorTensorDescriptor_t descB, const int32_t modeB[], const cutensorComputeDescriptor_t descCompute);
cutensorStatus_t cutensorPermute(const cutensorHandle_t handle, const cutensorPlan_t plan, const void *alpha, const void *A, void *B, const cudaStream_t stream);
cutensorStatus_t cutensorCreateContraction(const cutensorHandle_t handle, cutensorOperationDescriptor_t *desc, const cutensorTensorDescriptor_t descA, const int32_t modeA[], cutensorOperator_t opA, const cutensorTensorDescriptor_t descB, const int32_t modeB[], cutensorOperator_t opB, const cutensorTensorDescriptor_t descC, const int32_t modeC[], cutensorOperator_t opC, const cutensorTensorDescriptor_t descD, const int32_t modeD[], const cutensorComputeDescriptor_t descCompute);
cutensorStatus_t cutensorDestroyOperationDescriptor(cutensorOperationDescriptor_t desc);
cutensorStatus_t cutensorOperationDescriptorSetAttribute(const cutensorHandle_t handle, cutensorOperationDescriptor_t desc, cutensorOperationDescriptorAttribute_t attr, const void *buf, size_t sizeInBytes);
cutensorStatus_t cutensorOperationDescriptorGetAttribute(const cutensorHandle_t handle, cutensorOperationDescriptor_t desc, cutensorOperationDescriptorAttribute_t attr, void *buf, size_t sizeInBytes);
cutensorStatus_t cutensorCreatePlanPreference(const cutensorHandle_t handle, cutensorPlanPreference_t *pref, cutensorAlgo_t algo, cutensorJitMode_t jitMode);
cutensorStatus_t cutensorDestroyPlanPreference(cutensorPlanPreference_t pref);
cutensorStatus_t cutensorPlanPreferenceGetAttribute(const cutensorHandle_t handle, cutensorPlanPreference_t pref, cutensorPlanPreferenceAttribute_t attr, void *buf, size_t sizeInBytes);
cutensorStatus_t cutensorPlanPreferenceSetAttribute(const cutensorHandle_t handle, cutensorPlanPreference_t pref, cutensorPlanPreferenceAttribute_t attr, const void *buf, size_t sizeInBytes);
cutensorStatus_t cutensorPlanGetAttribute(const cutensorHandle_t handle, const cutensorPlan_t plan, cutensorPlanAttribute_t attr, void *buf, size_t sizeInBytes);
cutensorStatus_t cutensorEstimateWorkspaceSize(const cutensorHandle_t handle, const cutensorOperationDescriptor_t desc, const cutensorPlanPreference_t planPref, const cutensorWorksizePreference_t workspacePref, uint64_t *workspaceSizeEstimate);
cutensorStatus_t cutensorCreatePlan(const cutensorHandle_t handle, cutensorPlan_t *plan, const cutensorOperationDescriptor_t desc, const cutensorPlanPreference_t pref, uint64_t workspaceSizeLimit);
cutensorStatus_t cutensorDestroyPlan(cutensorPlan_t plan);
cutensorStatus_t cutensorContract(const cutensorHandle_t handle, const cutensorPlan_t plan, const void *alpha, const void *A, const void *B, const void *beta, const void *C, void *D, void *workspace, uint64_t workspaceSize, cudaStream_t stream);
cutensorStatus_t cutensorCreateReduction(const cutensorHandle_t handle, cutensorOperationDescriptor_t *desc, const cutensorTensorDescriptor_t descA, const int32_t modeA[], cutensorOperator_t opA, const cutensorTensorDescriptor_t descC, const int32_t modeC[], cutensorOperator_t opC, const cutensorTensorDescriptor_t descD, const int32_t modeD[], cutensorOperator_t opReduce, const cutensorComputeDescriptor_t descCompute);
cutensorStatus_t cutensorReduce(const cutensorHandle_t handle, const cutensorPlan_t plan, const void *alpha, const void *A, const void *beta, const void *C, void *D, void *workspace, uint64_t workspaceSize, cudaStream_t stream);
cutensorStatus_t cutensorCreateContractionTrinary(const cutensorHandle_t handle, cutensorOperationDescriptor_t *desc, const cutensorTensorDescriptor_t descA, const int32_t modeA[], cutensorOperator_t opA, const cutensorTensorDescriptor_t descB, const int32_t modeB[], cutensorOperator_t opB, const cutensorTensorDescriptor_t descC, const int32_t modeC[], cutensorOperator_t opC, const cutensorTensorDescriptor_t descD, const int32_t modeD[], cutensorOperator_t opD, const cutensorTensorDescriptor_t descE, const int32_t modeE[], const cutensorComputeDescriptor_t descCompute);
cutensorStatus_t cutensorContractTrinary(const cutensorHandle_t handle, const cutensorPlan_t plan, const void *alpha, const void *A, const void *B, const void *C, const void *beta, const void *D, void *E, void *workspace, uint64_t workspaceSize, cudaStream_t stream);
cutensorStatus_t cutensorCreateBlockSparseTensorDescriptor(cutensorHandle_t handle, cutensorBlockSparseTensorDescriptor_t *desc, const uint32_t numModes, const uint64_t numNonZeroBlocks, const uint32_t numSectionsPerMode[], const int64_t extent[], const int32_t nonZeroCoordinates[], const int64_t stride[], enum cudaDataType_t dataType);
cutensorStatus_t cutensorDestroyBlockSparseTensorDescriptor(cutensorBlockSparseTensorDescriptor_t desc);
cutensorStatus_t cutensorCreateBlockSparseContraction(const cutensorHandle_t handle, cutensorOperationDescriptor_t *desc, const cutensorBlockSparseTensorDescriptor_t descA, const int32_t modeA[], cutensorOperator_t opA, const cutensorBlockSparseTensorDescriptor_t descB, const int32_t modeB[], cutensorOperator_t opB, const cutensorBlockSparseTensorDescriptor_t descC, const int32_t modeC[], cutensorOperator_t opC, const cutensorBlockSparseTensorDescriptor_t descD, const int32_t modeD[], const cutensorComputeDescriptor_t descCompute);
cutensorStatus_t cutensorBlockSparseContract(const cutensorHandle_t handle, const cutensorPlan_t plan, const void *alpha, const void *const A[], const void *const B[], const void *beta, const void *const C[], void *const D[], void *workspace, uint64_t workspaceSize, cudaStream_t stream);
const char *cutensorGetErrorString(const cutensorStatus_t error);
size_t cutensorGetVersion(void);
size_t cutensorGetCudartVersion(void);
cutensorStatus_t cutensorLoggerSetCallback(cutensorLoggerCallback_t callback);
cutensorStatus_t cutensorLoggerSetFile(FILE *file);
cutensorStatus_t cutensorLoggerOpenFile(const char *logFile);
cutensorStatus_t cutensorLoggerSetLevel(int32_t level);
cutensorStatus_t cutensorLoggerSetMask(int32_t mask);
cutensorStatus_t cutensorLoggerForceDisable(void);
#ifdef __cplusplus
}
#endif


#endif
#include <cudalib/detail/variable.h>
#define CUTENSOR_COMPUTE_DESC_16F (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_16F"))
#define CUTENSOR_COMPUTE_DESC_16BF (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_16BF"))
#define CUTENSOR_COMPUTE_DESC_TF32 (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_TF32"))
#define CUTENSOR_COMPUTE_DESC_3XTF32 (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_3XTF32"))
#define CUTENSOR_COMPUTE_DESC_32F (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_32F"))
#define CUTENSOR_COMPUTE_DESC_64F (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_64F"))
#define CUTENSOR_COMPUTE_DESC_9X16BF (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_9X16BF"))
#define CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_64F_FIXEDPOINT_EMULATED"))
#define CUTENSOR_COMPUTE_DESC_8XINT8 (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_8XINT8"))
#define CUTENSOR_COMPUTE_DESC_4X16F (*(const cutensorComputeDescriptor_t *)cudalib_variable("cutensor", "CUTENSOR_COMPUTE_DESC_4X16F"))
#endif
