/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_callbacks
#define CUDALIB_GENERATED_cupti_callbacks

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_callbacks.h>) && __has_include(<cuda.h>)
#include <cupti_callbacks.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cupti_callbacks.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/builtin_types.h>
#include <cudalib/cupti_result.h>

#define CUPTI_SUBSCRIBER_NAME_MAX_LEN 53
#define CUPTI_OLD_SUBSCRIBER_NAME_MIN_LEN 64
#define CUpti_SubscriberParams_STRUCT_SIZE 32UL

struct CUpti_Subscriber_st;
typedef enum {
  CUPTI_API_ENTER = 0,
  CUPTI_API_EXIT = 1,
  CUPTI_API_CBSITE_FORCE_INT = 2147483647,
} CUpti_ApiCallbackSite;
typedef enum {
  CUPTI_CB_DOMAIN_INVALID = 0,
  CUPTI_CB_DOMAIN_DRIVER_API = 1,
  CUPTI_CB_DOMAIN_RUNTIME_API = 2,
  CUPTI_CB_DOMAIN_RESOURCE = 3,
  CUPTI_CB_DOMAIN_SYNCHRONIZE = 4,
  CUPTI_CB_DOMAIN_NVTX = 5,
  CUPTI_CB_DOMAIN_STATE = 6,
  CUPTI_CB_DOMAIN_SIZE = 7,
  CUPTI_CB_DOMAIN_FORCE_INT = 2147483647,
} CUpti_CallbackDomain;
typedef enum {
  CUPTI_CBID_RESOURCE_INVALID = 0,
  CUPTI_CBID_RESOURCE_CONTEXT_CREATED = 1,
  CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING = 2,
  CUPTI_CBID_RESOURCE_STREAM_CREATED = 3,
  CUPTI_CBID_RESOURCE_STREAM_DESTROY_STARTING = 4,
  CUPTI_CBID_RESOURCE_CU_INIT_FINISHED = 5,
  CUPTI_CBID_RESOURCE_MODULE_LOADED = 6,
  CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING = 7,
  CUPTI_CBID_RESOURCE_MODULE_PROFILED = 8,
  CUPTI_CBID_RESOURCE_GRAPH_CREATED = 9,
  CUPTI_CBID_RESOURCE_GRAPH_DESTROY_STARTING = 10,
  CUPTI_CBID_RESOURCE_GRAPH_CLONED = 11,
  CUPTI_CBID_RESOURCE_GRAPHNODE_CREATE_STARTING = 12,
  CUPTI_CBID_RESOURCE_GRAPHNODE_CREATED = 13,
  CUPTI_CBID_RESOURCE_GRAPHNODE_DESTROY_STARTING = 14,
  CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_CREATED = 15,
  CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_DESTROY_STARTING = 16,
  CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATE_STARTING = 17,
  CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATED = 18,
  CUPTI_CBID_RESOURCE_GRAPHEXEC_DESTROY_STARTING = 19,
  CUPTI_CBID_RESOURCE_GRAPHNODE_CLONED = 20,
  CUPTI_CBID_RESOURCE_STREAM_ATTRIBUTE_CHANGED = 21,
  CUPTI_CBID_RESOURCE_GRAPH_NODE_UPDATED = 22,
  CUPTI_CBID_RESOURCE_GRAPH_NODE_SET_PARAMS = 23,
  CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_CREATED = 24,
  CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_DESTROYED = 25,
  CUPTI_CBID_RESOURCE_SIZE = 24,
  CUPTI_CBID_RESOURCE_FORCE_INT = 2147483647,
} CUpti_CallbackIdResource;
typedef enum {
  CUPTI_CBID_SYNCHRONIZE_INVALID = 0,
  CUPTI_CBID_SYNCHRONIZE_STREAM_SYNCHRONIZED = 1,
  CUPTI_CBID_SYNCHRONIZE_CONTEXT_SYNCHRONIZED = 2,
  CUPTI_CBID_SYNCHRONIZE_SIZE = 3,
  CUPTI_CBID_SYNCHRONIZE_FORCE_INT = 2147483647,
} CUpti_CallbackIdSync;
typedef enum {
  CUPTI_CBID_STATE_INVALID = 0,
  CUPTI_CBID_STATE_FATAL_ERROR = 1,
  CUPTI_CBID_STATE_ERROR = 2,
  CUPTI_CBID_STATE_WARNING = 3,
  CUPTI_CBID_STATE_SIZE = 4,
  CUPTI_CBID_STATE_FORCE_INT = 2147483647,
} CUpti_CallbackIdState;
#ifndef CUDALIB_DEFINED_CUpti_CallbackData
#define CUDALIB_DEFINED_CUpti_CallbackData
typedef struct {
  CUpti_ApiCallbackSite callbackSite;
  const char *functionName;
  const void *functionParams;
  void *functionReturnValue;
  const char *symbolName;
  CUcontext context;
  uint32_t contextUid;
  uint64_t *correlationData;
  uint32_t correlationId;
} CUpti_CallbackData;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ResourceData
#define CUDALIB_DEFINED_CUpti_ResourceData
typedef struct {
  CUcontext context;
  union { CUstream stream; } resourceHandle;
  void *resourceDescriptor;
} CUpti_ResourceData;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ModuleResourceData
#define CUDALIB_DEFINED_CUpti_ModuleResourceData
typedef struct {
  uint32_t moduleId;
  size_t cubinSize;
  const char *pCubin;
} CUpti_ModuleResourceData;
#endif
#ifndef CUDALIB_DEFINED_CUpti_GraphData
#define CUDALIB_DEFINED_CUpti_GraphData
typedef struct {
  CUgraph graph;
  CUgraph originalGraph;
  CUgraphNode node;
  CUgraphNode originalNode;
  CUgraphNodeType nodeType;
  CUgraphNode dependency;
  CUgraphExec graphExec;
} CUpti_GraphData;
#endif
typedef enum {
  CUPTI_LOGICAL_ENDPOINT_TYPE_INVALID = 0,
  CUPTI_LOGICAL_ENDPOINT_TYPE_UNICAST = 1,
  CUPTI_LOGICAL_ENDPOINT_TYPE_MULTICAST = 2,
  CUPTI_LOGICAL_ENDPOINT_TYPE_FORCE_INT = 2147483647,
} CUpti_LogicalEndpointType;
#ifndef CUDALIB_DEFINED_CUpti_LogicalEndpointResourceData
#define CUDALIB_DEFINED_CUpti_LogicalEndpointResourceData
typedef struct {
  uint32_t logicalEndpointId;
  CUpti_LogicalEndpointType type;
  uint64_t size;
  union { uint32_t unicastDeviceId; uint32_t multicastTeamSize; } typeInfo;
  uint32_t flags;
} CUpti_LogicalEndpointResourceData;
#endif
#ifndef CUDALIB_DEFINED_CUpti_SynchronizeData
#define CUDALIB_DEFINED_CUpti_SynchronizeData
typedef struct {
  CUcontext context;
  CUstream stream;
} CUpti_SynchronizeData;
#endif
#ifndef CUDALIB_DEFINED_CUpti_NvtxData
#define CUDALIB_DEFINED_CUpti_NvtxData
typedef struct {
  const char *functionName;
  const void *functionParams;
  const void *functionReturnValue;
} CUpti_NvtxData;
#endif
#ifndef CUDALIB_DEFINED_CUpti_StreamAttrData
#define CUDALIB_DEFINED_CUpti_StreamAttrData
typedef struct {
  CUstream stream;
  CUstreamAttrID attr;
  const CUstreamAttrValue *value;
} CUpti_StreamAttrData;
#endif
#ifndef CUDALIB_DEFINED_CUpti_StateData
#define CUDALIB_DEFINED_CUpti_StateData
typedef struct {
  union { struct { CUptiResult result; const char *message; } notification; };
} CUpti_StateData;
#endif
typedef uint32_t CUpti_CallbackId;
typedef void (*CUpti_CallbackFunc)(void *, CUpti_CallbackDomain, CUpti_CallbackId, const void *);
struct CUpti_Subscriber_st;
typedef struct CUpti_Subscriber_st *CUpti_SubscriberHandle;
typedef CUpti_CallbackDomain *CUpti_DomainTable;
#ifndef CUDALIB_DEFINED_CUpti_SubscriberParams
#define CUDALIB_DEFINED_CUpti_SubscriberParams
typedef struct {
  size_t structSize;
  const char *subscriberName;
  char *oldSubscriberName;
  size_t oldSubscriberSize;
  uint8_t allowMultipleSubscribers;
  uint8_t padding[7];
} CUpti_SubscriberParams;
#endif

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cupti_callbacks.h.inc"
CUptiResult cuptiSubscribe_v2(CUpti_SubscriberHandle *subscriber, CUpti_CallbackFunc callback, void *userdata, CUpti_SubscriberParams *pParams);
CUptiResult cuptiGetEnabledCallbacks(CUpti_SubscriberHandle subscriber, CUpti_CallbackDomain domain, CUpti_CallbackId *buffer, uint32_t *bufferSize, uint32_t *enabledCallbacksCount);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_callbacks.h>)
#include <cudalib/any/cupti_callbacks.h>
#endif
#endif
