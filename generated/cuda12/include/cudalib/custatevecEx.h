/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_custatevecEx
#define CUDALIB_GENERATED_custatevecEx

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<custatevecEx.h>) && __has_include(<custatevec.h>) && __has_include(<cuda_runtime_api.h>)
#include <custatevecEx.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the custatevecEx.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/custatevec.h>
#include <cudalib/driver_types.h>
#include <cudalib/library_types.h>
#include <cudalib/vector_types.h>


struct custatevecExCommunicator_t;
struct custatevecExDictionary;
struct custatevecExResourceManager;
struct custatevecExSVUpdater;
struct custatevecExSVUpdaterConfigItem_t;
struct custatevecExStateVector;
enum custatevecExCommunicatorStatus_t {
  CUSTATEVEC_EX_COMMUNICATOR_STATUS_SUCCESS = 0,
};
typedef enum custatevecExCommunicatorStatus_t custatevecExCommunicatorStatus_t;
enum custatevecExStateVectorCapability_t {
  CUSTATEVEC_EX_SV_CAPABILITY_NONE = 0,
  CUSTATEVEC_EX_SV_CAPABILITY_RESIZABLE = 1,
};
typedef enum custatevecExStateVectorCapability_t custatevecExStateVectorCapability_t;
enum custatevecExStateVectorDistributionType_t {
  CUSTATEVEC_EX_SV_DISTRIBUTION_SINGLE_DEVICE = 0,
  CUSTATEVEC_EX_SV_DISTRIBUTION_MULTI_DEVICE = 1,
  CUSTATEVEC_EX_SV_DISTRIBUTION_MULTI_PROCESS = 2,
};
typedef enum custatevecExStateVectorDistributionType_t custatevecExStateVectorDistributionType_t;
enum custatevecExIndexBitDomain_t {
  CUSTATEVEC_EX_INDEX_BIT_DOMAIN_LOCAL = 0,
  CUSTATEVEC_EX_INDEX_BIT_DOMAIN_MIGRATION = 1,
  CUSTATEVEC_EX_INDEX_BIT_DOMAIN_GLOBAL_DEVICE = 2,
};
typedef enum custatevecExIndexBitDomain_t custatevecExIndexBitDomain_t;
enum custatevecExWireInitMode_t {
  CUSTATEVEC_EX_WIRE_INIT_MODE_ZERO = 0,
};
typedef enum custatevecExWireInitMode_t custatevecExWireInitMode_t;
enum custatevecExGlobalIndexBitClass_t {
  CUSTATEVEC_EX_GLOBAL_INDEX_BIT_CLASS_INTERPROC_P2P = 1,
  CUSTATEVEC_EX_GLOBAL_INDEX_BIT_CLASS_COMMUNICATOR = 2,
  CUSTATEVEC_EX_GLOBAL_INDEX_BIT_CLASS_MIGRATION = 3,
};
typedef enum custatevecExGlobalIndexBitClass_t custatevecExGlobalIndexBitClass_t;
enum custatevecExStateVectorProperty_t {
  CUSTATEVEC_EX_SV_PROP_DISTRIBUTION_TYPE = 0,
  CUSTATEVEC_EX_SV_PROP_DATA_TYPE = 1,
  CUSTATEVEC_EX_SV_PROP_NUM_WIRES = 2,
  CUSTATEVEC_EX_SV_PROP_WIRE_ORDERING = 3,
  CUSTATEVEC_EX_SV_PROP_NUM_LOCAL_WIRES = 4,
  CUSTATEVEC_EX_SV_PROP_NUM_DEVICE_SUBSVS = 5,
  CUSTATEVEC_EX_SV_PROP_DEVICE_SUBSV_INDICES = 6,
  CUSTATEVEC_EX_SV_PROP_NUM_INTERPROC_DEVICE_WIRES = 7,
  CUSTATEVEC_EX_SV_PROP_NUM_INPROC_DEVICE_WIRES = 8,
  CUSTATEVEC_EX_SV_PROP_NUM_MIGRATION_WIRES = 9,
  CUSTATEVEC_EX_SV_PROP_NUM_SUBSV_SLICES = 10,
  CUSTATEVEC_EX_SV_PROP_NUM_SUBSVS = 11,
  CUSTATEVEC_EX_SV_PROP_SUBSV_INDICES = 12,
  CUSTATEVEC_EX_SV_PROP_NUM_UNSTAGED_SUBSVS = 13,
  CUSTATEVEC_EX_SV_PROP_UNSTAGED_SUBSV_INDICES = 14,
  CUSTATEVEC_EX_SV_PROP_MAX_NUM_WIRES = 15,
  CUSTATEVEC_EX_SV_PROP_MAX_NUM_LOCAL_WIRES = 16,
  CUSTATEVEC_EX_SV_PROP_MAX_NUM_INTERPROC_DEVICE_WIRES = 17,
  CUSTATEVEC_EX_SV_PROP_MAX_NUM_INPROC_DEVICE_WIRES = 18,
  CUSTATEVEC_EX_SV_PROP_MAX_NUM_MIGRATION_WIRES = 19,
  CUSTATEVEC_EX_SV_PROP_NUM_LOCALITY_DOMAINS = 20,
};
typedef enum custatevecExStateVectorProperty_t custatevecExStateVectorProperty_t;
enum custatevecExPermutationType_t {
  CUSTATEVEC_EX_PERMUTATION_SCATTER = 0,
  CUSTATEVEC_EX_PERMUTATION_GATHER = 1,
};
typedef enum custatevecExPermutationType_t custatevecExPermutationType_t;
enum custatevecExExposeResources_t {
  CUSTATEVEC_EX_EXPOSE_RESOURCES_ACCESSIBLE = 0,
};
typedef enum custatevecExExposeResources_t custatevecExExposeResources_t;
enum custatevecExMatrixType_t {
  CUSTATEVEC_EX_MATRIX_DENSE = 1,
  CUSTATEVEC_EX_MATRIX_DIAGONAL = 2,
  CUSTATEVEC_EX_MATRIX_ANTI_DIAGONAL = 4,
};
typedef enum custatevecExMatrixType_t custatevecExMatrixType_t;
enum custatevecExSVUpdaterConfigName_t {
  CUSTATEVEC_EX_SVUPDATER_CONFIG_MAX_NUM_HOST_THREADS = 0,
  CUSTATEVEC_EX_SVUPDATER_CONFIG_DENSE_FUSION_SIZE = 1,
  CUSTATEVEC_EX_SVUPDATER_CONFIG_DIAGONAL_FUSION_SIZE = 2,
};
typedef enum custatevecExSVUpdaterConfigName_t custatevecExSVUpdaterConfigName_t;
enum custatevecExMemorySharingMethod_t {
  CUSTATEVEC_EX_MEMORY_SHARING_METHOD_AUTODETECT = 0,
  CUSTATEVEC_EX_MEMORY_SHARING_METHOD_NONE = 1,
  CUSTATEVEC_EX_MEMORY_SHARING_METHOD_FABRIC_HANDLE = 2,
  CUSTATEVEC_EX_MEMORY_SHARING_METHOD_PIDFD = 3,
};
typedef enum custatevecExMemorySharingMethod_t custatevecExMemorySharingMethod_t;
enum custatevecExMemoryPlacement_t {
  CUSTATEVEC_EX_MEMORY_PLACEMENT_ON_HOST = 0,
};
typedef enum custatevecExMemoryPlacement_t custatevecExMemoryPlacement_t;
enum custatevecExSynchronizationScope_t {
  CUSTATEVEC_EX_SYNCHRONIZATION_SCOPE_PROCESS_LOCAL = 0,
  CUSTATEVEC_EX_SYNCHRONIZATION_SCOPE_GLOBAL = 1,
};
typedef enum custatevecExSynchronizationScope_t custatevecExSynchronizationScope_t;
#ifndef CUDALIB_DEFINED_custatevecExSVUpdaterConfigItem_t
#define CUDALIB_DEFINED_custatevecExSVUpdaterConfigItem_t
struct custatevecExSVUpdaterConfigItem_t {
  CUDALIB_ALIGNAS(16) custatevecExSVUpdaterConfigName_t name;
  CUDALIB_ALIGNAS(16) union { int32_t int32; char placeholder[32]; } value;
};
#endif
typedef struct custatevecExSVUpdaterConfigItem_t custatevecExSVUpdaterConfigItem_t;
struct custatevecExDictionary;
typedef struct custatevecExDictionary *custatevecExDictionaryDescriptor_t;
struct custatevecExCommunicator_t;
typedef struct custatevecExCommunicator_t *custatevecExCommunicatorDescriptor_t;
struct custatevecExStateVector;
typedef struct custatevecExStateVector *custatevecExStateVectorDescriptor_t;
struct custatevecExSVUpdater;
typedef struct custatevecExSVUpdater *custatevecExSVUpdaterDescriptor_t;
struct custatevecExResourceManager;
typedef struct custatevecExResourceManager *custatevecExResourceManagerDescriptor_t;

#ifdef __cplusplus
extern "C" {
#endif
custatevecStatus_t custatevecExDictionaryDestroy(custatevecExDictionaryDescriptor_t dictionary);
custatevecStatus_t custatevecExCommunicatorInitialize(custatevecCommunicatorType_t communicatorType, const char *libraryPath, int *argc, char ***argv, custatevecExCommunicatorStatus_t *exCommStatus);
custatevecStatus_t custatevecExCommunicatorFinalize(custatevecExCommunicatorStatus_t *exCommStatus);
custatevecStatus_t custatevecExCommunicatorGetSizeAndRank(int32_t *size, int32_t *rank, custatevecExCommunicatorStatus_t *exCommStatus);
custatevecStatus_t custatevecExCommunicatorCreate(custatevecExCommunicatorDescriptor_t *exCommunicator);
custatevecStatus_t custatevecExCommunicatorDestroy(custatevecExCommunicatorDescriptor_t exCommunicator);
custatevecStatus_t custatevecExConfigureStateVectorSingleDevice(custatevecExDictionaryDescriptor_t *svConfig, enum cudaDataType_t svDataType, int32_t numWires, int32_t numDeviceWires, int32_t deviceId, uint32_t capability);
custatevecStatus_t custatevecExConfigureStateVectorMultiDevice(custatevecExDictionaryDescriptor_t *svConfig, enum cudaDataType_t svDataType, int32_t numWires, int32_t numDeviceWires, const int32_t *deviceIds, int32_t numDevices, custatevecDeviceNetworkType_t networkType, uint32_t capability);
custatevecStatus_t custatevecExConfigureStateVectorMultiProcess(custatevecExDictionaryDescriptor_t *svConfig, enum cudaDataType_t svDataType, int32_t numWires, int32_t numDeviceWires, int32_t deviceId, custatevecExMemorySharingMethod_t memorySharingMethod, const custatevecExGlobalIndexBitClass_t *globalIndexBitClasses, const int32_t *numGlobalIndexBitsPerLayer, int32_t numGlobalIndexBitLayers, size_t transferWorkspaceSizeInBytes, const void *auxConfig, uint32_t capability);
custatevecStatus_t custatevecExStateVectorCreateSingleProcess(custatevecExStateVectorDescriptor_t *stateVector, const custatevecExDictionaryDescriptor_t svConfig, const cudaStream_t *streams, int32_t numStreams, custatevecExResourceManagerDescriptor_t resourceManager);
custatevecStatus_t custatevecExStateVectorCreateMultiProcess(custatevecExStateVectorDescriptor_t *stateVector, const custatevecExDictionaryDescriptor_t svConfig, cudaStream_t stream, custatevecExCommunicatorDescriptor_t exCommunicator, custatevecExResourceManagerDescriptor_t resourceManager);
custatevecStatus_t custatevecExStateVectorDestroy(custatevecExStateVectorDescriptor_t stateVector);
custatevecStatus_t custatevecExStateVectorGetProperty(const custatevecExStateVectorDescriptor_t stateVector, custatevecExStateVectorProperty_t property, void *value, size_t sizeInBytes);
custatevecStatus_t custatevecExStateVectorSetMathMode(custatevecExStateVectorDescriptor_t stateVector, custatevecMathMode_t mode);
custatevecStatus_t custatevecExStateVectorSetZeroState(custatevecExStateVectorDescriptor_t stateVector);
custatevecStatus_t custatevecExStateVectorGetState(const custatevecExStateVectorDescriptor_t stateVector, void *state, enum cudaDataType_t dataType, custatevecIndex_t begin, custatevecIndex_t end, int32_t maxNumConcurrentCopies);
custatevecStatus_t custatevecExStateVectorSetState(custatevecExStateVectorDescriptor_t stateVector, const void *state, enum cudaDataType_t dataType, custatevecIndex_t begin, custatevecIndex_t end, int32_t maxNumConcurrentCopies);
custatevecStatus_t custatevecExStateVectorReassignWireOrdering(custatevecExStateVectorDescriptor_t stateVector, const int32_t *wireOrdering, int32_t wireOrderingLen);
custatevecStatus_t custatevecExStateVectorPermuteIndexBits(custatevecExStateVectorDescriptor_t stateVector, const int32_t *permutation, int32_t permutationLen, custatevecExPermutationType_t permutationType);
custatevecStatus_t custatevecExStateVectorStageSubSV(custatevecExStateVectorDescriptor_t stateVector, int32_t subSVIndex);
custatevecStatus_t custatevecExStateVectorExposeResources(custatevecExStateVectorDescriptor_t stateVector, custatevecExExposeResources_t exposeResources);
custatevecStatus_t custatevecExStateVectorGetResourcesFromDeviceSubSV(custatevecExStateVectorDescriptor_t stateVector, int32_t subSVIndex, int32_t *deviceId, void **d_subSV, cudaStream_t *stream, custatevecHandle_t *handle);
custatevecStatus_t custatevecExStateVectorGetResourcesFromDeviceSubSVView(const custatevecExStateVectorDescriptor_t stateVector, int32_t subSVIndex, int32_t *deviceId, const void **d_subSV, cudaStream_t *stream, custatevecHandle_t *handle);
custatevecStatus_t custatevecExStateVectorGetResourcesFromUnstagedSubSVSlice(custatevecExStateVectorDescriptor_t stateVector, int32_t subSVIndex, int32_t sliceIndex, void **subSVSlice, custatevecExMemoryPlacement_t *placement, int32_t *deviceId, cudaStream_t *stream);
custatevecStatus_t custatevecExStateVectorGetResourcesFromUnstagedSubSVSliceView(const custatevecExStateVectorDescriptor_t stateVector, int32_t subSVIndex, int32_t sliceIndex, const void **subSVSlice, custatevecExMemoryPlacement_t *placement, int32_t *deviceId, cudaStream_t *stream);
custatevecStatus_t custatevecExStateVectorSynchronize(custatevecExStateVectorDescriptor_t stateVector);
custatevecStatus_t custatevecExStateVectorSynchronizeScoped(custatevecExStateVectorDescriptor_t stateVector, custatevecExSynchronizationScope_t scope);
custatevecStatus_t custatevecExStateVectorAddWires(custatevecExStateVectorDescriptor_t stateVector, custatevecExIndexBitDomain_t indexBitDomain, int32_t numWiresToAdd, custatevecExWireInitMode_t wireInitMode, int32_t *wiresAdded);
custatevecStatus_t custatevecExAbs2SumArray(custatevecExStateVectorDescriptor_t stateVector, double *abs2sum, const int32_t *outputOrdering, int32_t outputOrderingLen, const int32_t *maskBitString, const int32_t *maskWireOrdering, int32_t maskLen);
custatevecStatus_t custatevecExMeasure(custatevecExStateVectorDescriptor_t stateVector, custatevecIndex_t *bitString, const int32_t *bitStringOrdering, int32_t bitStringOrderingLen, double randnum, custatevecCollapseOp_t collapse, const void *reserved);
custatevecStatus_t custatevecExSample(custatevecExStateVectorDescriptor_t stateVector, custatevecIndex_t *bitStrings, const int32_t *bitStringOrdering, int32_t bitStringOrderingLen, const double *randnums, int32_t numShots, custatevecSamplerOutput_t output, const double *abs2Sums);
custatevecStatus_t custatevecExApplyMatrix(custatevecExStateVectorDescriptor_t stateVector, const void *matrix, enum cudaDataType_t matrixDataType, custatevecExMatrixType_t exMatrixType, custatevecMatrixLayout_t layout, int32_t adjoint, const int32_t *targets, int32_t numTargets, const int32_t *controls, const int32_t *controlBitValues, int32_t numControls);
custatevecStatus_t custatevecExApplyPauliRotation(custatevecExStateVectorDescriptor_t stateVector, double theta, const custatevecPauli_t *paulis, const int32_t *targets, int32_t numTargets, const int32_t *controls, const int32_t *controlBitValues, int32_t numControls);
custatevecStatus_t custatevecExComputeExpectationOnPauliBasis(custatevecExStateVectorDescriptor_t stateVector, double *expectationValues, const custatevecPauli_t **pauliOperatorArrays, int32_t numPauliOperatorArrays, const int32_t **basisWiresArray, const int32_t *numBasisWiresArray);
custatevecStatus_t custatevecExComputeExpectation(custatevecExStateVectorDescriptor_t stateVector, double2 *expectationValues, const void *matrices, enum cudaDataType_t matrixDataType, custatevecMatrixLayout_t layout, int32_t numMatrices, const int32_t *basisWires, int32_t numBasisWires);
custatevecStatus_t custatevecExConfigureSVUpdater(custatevecExDictionaryDescriptor_t *svUpdaterConfig, enum cudaDataType_t dataType, const custatevecExSVUpdaterConfigItem_t *configItems, int32_t numConfigItems);
custatevecStatus_t custatevecExSVUpdaterCreate(custatevecExSVUpdaterDescriptor_t *svUpdater, const custatevecExDictionaryDescriptor_t svUpdaterConfig, custatevecExResourceManagerDescriptor_t resourceManager);
custatevecStatus_t custatevecExSVUpdaterDestroy(custatevecExSVUpdaterDescriptor_t svUpdater);
custatevecStatus_t custatevecExSVUpdaterClear(custatevecExSVUpdaterDescriptor_t svUpdater);
custatevecStatus_t custatevecExSVUpdaterEnqueueMatrix(custatevecExSVUpdaterDescriptor_t svUpdater, const void *matrix, enum cudaDataType_t matrixDataType, custatevecExMatrixType_t exMatrixType, custatevecMatrixLayout_t layout, int32_t adjoint, const int32_t *targets, int32_t numTargets, const int32_t *controls, const int32_t *controlBitValues, int32_t numControls);
custatevecStatus_t custatevecExSVUpdaterEnqueueUnitaryChannel(custatevecExSVUpdaterDescriptor_t svUpdater, const void *const *unitaries, enum cudaDataType_t unitariesDataType, const custatevecExMatrixType_t *exMatrixTypes, int32_t numUnitaries, custatevecMatrixLayout_t layout, const double *probabilities, const int32_t *channelWires, int32_t numChannelWires);
custatevecStatus_t custatevecExSVUpdaterEnqueueGeneralChannel(custatevecExSVUpdaterDescriptor_t svUpdater, const void *const *matrices, enum cudaDataType_t matrixDataType, const custatevecExMatrixType_t *exMatrixTypes, int32_t numMatrices, custatevecMatrixLayout_t layout, const int32_t *channelWires, int32_t numChannelWires);
custatevecStatus_t custatevecExSVUpdaterGetMaxNumRequiredRandnums(custatevecExSVUpdaterDescriptor_t svUpdater, int32_t *maxNumRequiredRandnums);
custatevecStatus_t custatevecExSVUpdaterApply(custatevecExSVUpdaterDescriptor_t svUpdater, custatevecExStateVectorDescriptor_t stateVector, const double *randnums, int32_t numRandnums);
#ifdef __cplusplus
}
#endif


#endif
#endif
