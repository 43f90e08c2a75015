# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.builtin_types import *
from cudalib._headers.cupti_result import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUPTI_SUBSCRIBER_NAME_MAX_LEN: Final[int]
CUPTI_OLD_SUBSCRIBER_NAME_MIN_LEN: Final[int]
CUpti_SubscriberParams_STRUCT_SIZE: Final[int]
CUPTI_API_ENTER: Final[int]
CUPTI_API_EXIT: Final[int]
CUPTI_API_CBSITE_FORCE_INT: Final[int]
CUPTI_CB_DOMAIN_INVALID: Final[int]
CUPTI_CB_DOMAIN_DRIVER_API: Final[int]
CUPTI_CB_DOMAIN_RUNTIME_API: Final[int]
CUPTI_CB_DOMAIN_RESOURCE: Final[int]
CUPTI_CB_DOMAIN_SYNCHRONIZE: Final[int]
CUPTI_CB_DOMAIN_NVTX: Final[int]
CUPTI_CB_DOMAIN_STATE: Final[int]
CUPTI_CB_DOMAIN_SIZE: Final[int]
CUPTI_CB_DOMAIN_FORCE_INT: Final[int]
CUPTI_CBID_RESOURCE_INVALID: Final[int]
CUPTI_CBID_RESOURCE_CONTEXT_CREATED: Final[int]
CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING: Final[int]
CUPTI_CBID_RESOURCE_STREAM_CREATED: Final[int]
CUPTI_CBID_RESOURCE_STREAM_DESTROY_STARTING: Final[int]
CUPTI_CBID_RESOURCE_CU_INIT_FINISHED: Final[int]
CUPTI_CBID_RESOURCE_MODULE_LOADED: Final[int]
CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING: Final[int]
CUPTI_CBID_RESOURCE_MODULE_PROFILED: Final[int]
CUPTI_CBID_RESOURCE_GRAPH_CREATED: Final[int]
CUPTI_CBID_RESOURCE_GRAPH_DESTROY_STARTING: Final[int]
CUPTI_CBID_RESOURCE_GRAPH_CLONED: Final[int]
CUPTI_CBID_RESOURCE_GRAPHNODE_CREATE_STARTING: Final[int]
CUPTI_CBID_RESOURCE_GRAPHNODE_CREATED: Final[int]
CUPTI_CBID_RESOURCE_GRAPHNODE_DESTROY_STARTING: Final[int]
CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_CREATED: Final[int]
CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_DESTROY_STARTING: Final[int]
CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATE_STARTING: Final[int]
CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATED: Final[int]
CUPTI_CBID_RESOURCE_GRAPHEXEC_DESTROY_STARTING: Final[int]
CUPTI_CBID_RESOURCE_GRAPHNODE_CLONED: Final[int]
CUPTI_CBID_RESOURCE_STREAM_ATTRIBUTE_CHANGED: Final[int]
CUPTI_CBID_RESOURCE_GRAPH_NODE_UPDATED: Final[int]
CUPTI_CBID_RESOURCE_GRAPH_NODE_SET_PARAMS: Final[int]
CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_CREATED: Final[int]
CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_DESTROYED: Final[int]
CUPTI_CBID_RESOURCE_SIZE: Final[int]
CUPTI_CBID_RESOURCE_FORCE_INT: Final[int]
CUPTI_CBID_SYNCHRONIZE_INVALID: Final[int]
CUPTI_CBID_SYNCHRONIZE_STREAM_SYNCHRONIZED: Final[int]
CUPTI_CBID_SYNCHRONIZE_CONTEXT_SYNCHRONIZED: Final[int]
CUPTI_CBID_SYNCHRONIZE_SIZE: Final[int]
CUPTI_CBID_SYNCHRONIZE_FORCE_INT: Final[int]
CUPTI_CBID_STATE_INVALID: Final[int]
CUPTI_CBID_STATE_FATAL_ERROR: Final[int]
CUPTI_CBID_STATE_ERROR: Final[int]
CUPTI_CBID_STATE_WARNING: Final[int]
CUPTI_CBID_STATE_SIZE: Final[int]
CUPTI_CBID_STATE_FORCE_INT: Final[int]
CUPTI_LOGICAL_ENDPOINT_TYPE_INVALID: Final[int]
CUPTI_LOGICAL_ENDPOINT_TYPE_UNICAST: Final[int]
CUPTI_LOGICAL_ENDPOINT_TYPE_MULTICAST: Final[int]
CUPTI_LOGICAL_ENDPOINT_TYPE_FORCE_INT: Final[int]

class CUpti_CallbackData(ctypes.Structure):
    callbackSite: int
    functionName: Any
    functionParams: Any
    functionReturnValue: Any
    symbolName: Any
    context: Any
    contextUid: int
    correlationData: Any
    correlationId: int

class CUpti_ResourceData(ctypes.Structure):
    context: Any
    resourceHandle: Any
    resourceDescriptor: Any

class CUpti_ModuleResourceData(ctypes.Structure):
    moduleId: int
    cubinSize: Any
    pCubin: Any

class CUpti_GraphData(ctypes.Structure):
    graph: Any
    originalGraph: Any
    node: Any
    originalNode: Any
    nodeType: int
    dependency: Any
    graphExec: Any

class CUpti_LogicalEndpointResourceData(ctypes.Structure):
    logicalEndpointId: int
    type: int
    size: Any
    typeInfo: Any
    flags: int

class CUpti_SynchronizeData(ctypes.Structure):
    context: Any
    stream: Any

class CUpti_NvtxData(ctypes.Structure):
    functionName: Any
    functionParams: Any
    functionReturnValue: Any

class CUpti_StreamAttrData(ctypes.Structure):
    stream: Any
    attr: int
    value: Any

class CUpti_StateData(ctypes.Structure):
    notification: Any

class CUpti_Subscriber_st(ctypes.Structure):
    ...

class CUpti_SubscriberParams(ctypes.Structure):
    structSize: Any
    subscriberName: Any
    oldSubscriberName: Any
    oldSubscriberSize: Any
    allowMultipleSubscribers: int
    padding: Any

CUpti_ApiCallbackSite: TypeAlias = ctypes.c_int32
CUpti_CallbackDomain: TypeAlias = ctypes.c_int32
CUpti_CallbackIdResource: TypeAlias = ctypes.c_int32
CUpti_CallbackIdSync: TypeAlias = ctypes.c_int32
CUpti_CallbackIdState: TypeAlias = ctypes.c_int32
CUpti_LogicalEndpointType: TypeAlias = ctypes.c_int32
CUpti_CallbackId: TypeAlias = ctypes.c_uint32
CUpti_CallbackFunc: TypeAlias = _FunctionPointer
CUpti_SubscriberHandle: TypeAlias = _Opaque
CUpti_DomainTable: TypeAlias = _Opaque

class _Enums_cupti_callbacks:
    class CUpti_ApiCallbackSite(_enum.IntEnum):
        CUPTI_API_ENTER = 0
        CUPTI_API_EXIT = 1
        CUPTI_API_CBSITE_FORCE_INT = 2147483647
    class CUpti_CallbackDomain(_enum.IntEnum):
        CUPTI_CB_DOMAIN_INVALID = 0
        CUPTI_CB_DOMAIN_DRIVER_API = 1
        CUPTI_CB_DOMAIN_RUNTIME_API = 2
        CUPTI_CB_DOMAIN_RESOURCE = 3
        CUPTI_CB_DOMAIN_SYNCHRONIZE = 4
        CUPTI_CB_DOMAIN_NVTX = 5
        CUPTI_CB_DOMAIN_STATE = 6
        CUPTI_CB_DOMAIN_SIZE = 7
        CUPTI_CB_DOMAIN_FORCE_INT = 2147483647
    class CUpti_CallbackIdResource(_enum.IntEnum):
        CUPTI_CBID_RESOURCE_INVALID = 0
        CUPTI_CBID_RESOURCE_CONTEXT_CREATED = 1
        CUPTI_CBID_RESOURCE_CONTEXT_DESTROY_STARTING = 2
        CUPTI_CBID_RESOURCE_STREAM_CREATED = 3
        CUPTI_CBID_RESOURCE_STREAM_DESTROY_STARTING = 4
        CUPTI_CBID_RESOURCE_CU_INIT_FINISHED = 5
        CUPTI_CBID_RESOURCE_MODULE_LOADED = 6
        CUPTI_CBID_RESOURCE_MODULE_UNLOAD_STARTING = 7
        CUPTI_CBID_RESOURCE_MODULE_PROFILED = 8
        CUPTI_CBID_RESOURCE_GRAPH_CREATED = 9
        CUPTI_CBID_RESOURCE_GRAPH_DESTROY_STARTING = 10
        CUPTI_CBID_RESOURCE_GRAPH_CLONED = 11
        CUPTI_CBID_RESOURCE_GRAPHNODE_CREATE_STARTING = 12
        CUPTI_CBID_RESOURCE_GRAPHNODE_CREATED = 13
        CUPTI_CBID_RESOURCE_GRAPHNODE_DESTROY_STARTING = 14
        CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_CREATED = 15
        CUPTI_CBID_RESOURCE_GRAPHNODE_DEPENDENCY_DESTROY_STARTING = 16
        CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATE_STARTING = 17
        CUPTI_CBID_RESOURCE_GRAPHEXEC_CREATED = 18
        CUPTI_CBID_RESOURCE_GRAPHEXEC_DESTROY_STARTING = 19
        CUPTI_CBID_RESOURCE_GRAPHNODE_CLONED = 20
        CUPTI_CBID_RESOURCE_STREAM_ATTRIBUTE_CHANGED = 21
        CUPTI_CBID_RESOURCE_GRAPH_NODE_UPDATED = 22
        CUPTI_CBID_RESOURCE_GRAPH_NODE_SET_PARAMS = 23
        CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_CREATED = 24
        CUPTI_CBID_RESOURCE_LOGICAL_ENDPOINT_DESTROYED = 25
        CUPTI_CBID_RESOURCE_SIZE = 24
        CUPTI_CBID_RESOURCE_FORCE_INT = 2147483647
    class CUpti_CallbackIdSync(_enum.IntEnum):
        CUPTI_CBID_SYNCHRONIZE_INVALID = 0
        CUPTI_CBID_SYNCHRONIZE_STREAM_SYNCHRONIZED = 1
        CUPTI_CBID_SYNCHRONIZE_CONTEXT_SYNCHRONIZED = 2
        CUPTI_CBID_SYNCHRONIZE_SIZE = 3
        CUPTI_CBID_SYNCHRONIZE_FORCE_INT = 2147483647
    class CUpti_CallbackIdState(_enum.IntEnum):
        CUPTI_CBID_STATE_INVALID = 0
        CUPTI_CBID_STATE_FATAL_ERROR = 1
        CUPTI_CBID_STATE_ERROR = 2
        CUPTI_CBID_STATE_WARNING = 3
        CUPTI_CBID_STATE_SIZE = 4
        CUPTI_CBID_STATE_FORCE_INT = 2147483647
    class CUpti_LogicalEndpointType(_enum.IntEnum):
        CUPTI_LOGICAL_ENDPOINT_TYPE_INVALID = 0
        CUPTI_LOGICAL_ENDPOINT_TYPE_UNICAST = 1
        CUPTI_LOGICAL_ENDPOINT_TYPE_MULTICAST = 2
        CUPTI_LOGICAL_ENDPOINT_TYPE_FORCE_INT = 2147483647
