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
#include "../../../common/include/cudalib/custatevecEx.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/custatevecEx.h>)
#include <cudalib/any/custatevecEx.h>
#endif
#endif
