# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvtx3_nvToolsExt import *
from cudalib._headers.nvtx3_nvtxDetail_nvtxExtTypes import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTX_EXT_MODULEID_MEM: Final[int]
NVTX_EXT_COMPATID_MEM: Final[int]
NVTX_MEM_HEAP_HANDLE_NO_TOOL: Final[int]
NVTX_MEM_REGION_HANDLE_NO_TOOL: Final[int]
NVTX_MEM_PERMISSIONS_HANDLE_NO_TOOL: Final[int]
NVTX_MEM_HEAP_USAGE_UNKNOWN: Final[int]
NVTX_MEM_TYPE_UNKNOWN: Final[int]
NVTX_MEM_HEAP_HANDLE_PROCESS_WIDE: Final[int]
NVTX_MEM_HEAP_USAGE_TYPE_SUB_ALLOCATOR: Final[int]
NVTX_MEM_HEAP_USAGE_TYPE_LAYOUT: Final[int]
NVTX_MEM_TYPE_VIRTUAL_ADDRESS: Final[int]
NVTX_MEM_PERMISSIONS_HANDLE_PROCESS_WIDE: Final[int]
NVTX_MEM_PERMISSIONS_CREATE_FLAGS_NONE: Final[int]
NVTX_MEM_PERMISSIONS_CREATE_FLAGS_EXCLUDE_GLOBAL_READ: Final[int]
NVTX_MEM_PERMISSIONS_CREATE_FLAGS_EXCLUDE_GLOBAL_WRITE: Final[int]
NVTX_MEM_PERMISSIONS_CREATE_FLAGS_EXCLUDE_GLOBAL_ATOMIC: Final[int]
NVTX_MEM_REGION_REF_TYPE_UNKNOWN: Final[int]
NVTX_MEM_REGION_REF_TYPE_POINTER: Final[int]
NVTX_MEM_REGION_REF_TYPE_HANDLE: Final[int]
NVTX_MEM_PERMISSIONS_REGION_FLAGS_NONE: Final[int]
NVTX_MEM_PERMISSIONS_REGION_FLAGS_READ: Final[int]
NVTX_MEM_PERMISSIONS_REGION_FLAGS_WRITE: Final[int]
NVTX_MEM_PERMISSIONS_REGION_FLAGS_ATOMIC: Final[int]
NVTX_MEM_PERMISSIONS_REGION_FLAGS_RESET: Final[int]
NVTX_MEM_PERMISSIONS_BIND_FLAGS_NONE: Final[int]
NVTX_MEM_PERMISSIONS_BIND_FLAGS_STRICT_WRITE: Final[int]
NVTX_MEM_PERMISSIONS_BIND_FLAGS_STRICT_READ: Final[int]
NVTX_MEM_PERMISSIONS_BIND_FLAGS_STRICT_ATOMIC: Final[int]
NVTX_MEM_PERMISSIONS_BIND_SCOPE_UNKNOWN: Final[int]
NVTX_MEM_PERMISSIONS_BIND_SCOPE_CPU_THREAD: Final[int]
NVTX_MEM_PERMISSIONS_BIND_SCOPE_CUDA_STREAM: Final[int]
NVTX3EXT_CBID_nvtxMemHeapRegister: Final[int]
NVTX3EXT_CBID_nvtxMemHeapUnregister: Final[int]
NVTX3EXT_CBID_nvtxMemHeapReset: Final[int]
NVTX3EXT_CBID_nvtxMemRegionsRegister: Final[int]
NVTX3EXT_CBID_nvtxMemRegionsResize: Final[int]
NVTX3EXT_CBID_nvtxMemRegionsUnregister: Final[int]
NVTX3EXT_CBID_nvtxMemRegionsName: Final[int]
NVTX3EXT_CBID_nvtxMemPermissionsAssign: Final[int]
NVTX3EXT_CBID_nvtxMemPermissionsCreate: Final[int]
NVTX3EXT_CBID_nvtxMemPermissionsDestroy: Final[int]
NVTX3EXT_CBID_nvtxMemPermissionsReset: Final[int]
NVTX3EXT_CBID_nvtxMemPermissionsBind: Final[int]
NVTX3EXT_CBID_nvtxMemPermissionsUnbind: Final[int]
NVTX3EXT_CBID_nvtxMemCudaGetProcessWidePermissions: Final[int]
NVTX3EXT_CBID_nvtxMemCudaGetDeviceWidePermissions: Final[int]
NVTX3EXT_CBID_nvtxMemCudaSetPeerAccess: Final[int]
NVTX3EXT_CBID_nvtxMemCudaMarkInitialized: Final[int]

class nvtxMemHeap_v1(ctypes.Structure):
    ...

class nvtxMemRegion_v1(ctypes.Structure):
    ...

class nvtxMemRegionRef_t(ctypes.Structure):
    pointer: Any
    handle: Any

class nvtxMemPermissions_v1(ctypes.Structure):
    ...

class nvtxMemVirtualRangeDesc_v1(ctypes.Structure):
    size: Any
    ptr: Any

class nvtxMemHeapDesc_v1(ctypes.Structure):
    extCompatID: int
    structSize: int
    reserved0: int
    usage: int
    type: int
    typeSpecificDescSize: Any
    typeSpecificDesc: Any
    category: int
    messageType: int
    message: _Nested[nvtxMessageValue_t]

class nvtxMemRegionsRegisterBatch_v1(ctypes.Structure):
    extCompatID: int
    structSize: int
    regionType: int
    heap: Any
    regionCount: Any
    regionDescElementSize: Any
    regionDescElements: Any
    regionHandleElementsOut: Any

class nvtxMemRegionsResizeBatch_v1(ctypes.Structure):
    extCompatID: int
    structSize: int
    regionType: int
    regionDescCount: Any
    regionDescElementSize: Any
    regionDescElements: Any

class nvtxMemRegionsUnregisterBatch_v1(ctypes.Structure):
    extCompatID: int
    structSize: int
    refType: int
    refCount: Any
    refElementSize: Any
    refElements: Any

class nvtxMemRegionNameDesc_v1(ctypes.Structure):
    regionRefType: int
    nameType: int
    region: _Nested[nvtxMemRegionRef_t]
    name: _Nested[nvtxMessageValue_t]
    category: int
    reserved0: int

class nvtxMemRegionsNameBatch_v1(ctypes.Structure):
    extCompatID: int
    structSize: int
    reserved0: int
    regionCount: Any
    regionElementSize: Any
    regionElements: Any
    reserved1: Any

class nvtxMemPermissionsAssignRegionDesc_v1(ctypes.Structure):
    flags: int
    regionRefType: int
    region: _Nested[nvtxMemRegionRef_t]

class nvtxMemPermissionsAssignBatch_v1(ctypes.Structure):
    extCompatID: int
    structSize: int
    reserved0: int
    permissions: Any
    regionCount: Any
    regionElementSize: Any
    regionElements: Any
    reserved1: Any

nvtxMemHeap_t: TypeAlias = nvtxMemHeap_v1
nvtxMemHeapHandle_t: TypeAlias = _Opaque
nvtxMemRegion_t: TypeAlias = nvtxMemRegion_v1
nvtxMemRegionHandle_t: TypeAlias = _Opaque
nvtxMemPermissions_t: TypeAlias = nvtxMemPermissions_v1
nvtxMemPermissionsHandle_t: TypeAlias = _Opaque
nvtxMemVirtualRangeDesc_t: TypeAlias = nvtxMemVirtualRangeDesc_v1
nvtxMemHeapDesc_t: TypeAlias = nvtxMemHeapDesc_v1
nvtxMemRegionsRegisterBatch_t: TypeAlias = nvtxMemRegionsRegisterBatch_v1
nvtxMemRegionsResizeBatch_t: TypeAlias = nvtxMemRegionsResizeBatch_v1
nvtxMemRegionsUnregisterBatch_t: TypeAlias = nvtxMemRegionsUnregisterBatch_v1
nvtxMemRegionNameDesc_t: TypeAlias = nvtxMemRegionNameDesc_v1
nvtxMemRegionsNameBatch_t: TypeAlias = nvtxMemRegionsNameBatch_v1
nvtxMemPermissionsAssignRegionDesc_t: TypeAlias = nvtxMemPermissionsAssignRegionDesc_v1
nvtxMemPermissionsAssignBatch_t: TypeAlias = nvtxMemPermissionsAssignBatch_v1

class _Enums_nvtx3_nvToolsExtMem:
    ...
