/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtx3_nvToolsExtMem
#define CUDALIB_GENERATED_nvtx3_nvToolsExtMem

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtx3/nvToolsExtMem.h>) && __has_include(<nvtx3/nvToolsExt.h>)
#include <nvtx3/nvToolsExtMem.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvtx3/nvToolsExt.h>
#include <cudalib/nvtx3/nvtxDetail/nvtxExtTypes.h>

#define NVTX_EXT_MODULEID_MEM 1
#define NVTX_EXT_COMPATID_MEM 258
#define NVTX_MEM_HEAP_HANDLE_NO_TOOL ((struct nvtxMemHeap_v1 *)18446744073709551615ULL)
#define NVTX_MEM_REGION_HANDLE_NO_TOOL ((struct nvtxMemRegion_v1 *)18446744073709551615ULL)
#define NVTX_MEM_PERMISSIONS_HANDLE_NO_TOOL ((struct nvtxMemPermissions_v1 *)18446744073709551615ULL)
#define NVTX_MEM_HEAP_USAGE_UNKNOWN 0
#define NVTX_MEM_TYPE_UNKNOWN 0
#define NVTX_MEM_HEAP_HANDLE_PROCESS_WIDE ((struct nvtxMemHeap_v1 *)0)
#define NVTX_MEM_HEAP_USAGE_TYPE_SUB_ALLOCATOR 1
#define NVTX_MEM_HEAP_USAGE_TYPE_LAYOUT 2
#define NVTX_MEM_TYPE_VIRTUAL_ADDRESS 1
#define NVTX_MEM_PERMISSIONS_HANDLE_PROCESS_WIDE ((struct nvtxMemPermissions_v1 *)0)
#define NVTX_MEM_PERMISSIONS_CREATE_FLAGS_NONE 0
#define NVTX_MEM_PERMISSIONS_CREATE_FLAGS_EXCLUDE_GLOBAL_READ 1
#define NVTX_MEM_PERMISSIONS_CREATE_FLAGS_EXCLUDE_GLOBAL_WRITE 2
#define NVTX_MEM_PERMISSIONS_CREATE_FLAGS_EXCLUDE_GLOBAL_ATOMIC 4
#define NVTX_MEM_REGION_REF_TYPE_UNKNOWN 0
#define NVTX_MEM_REGION_REF_TYPE_POINTER 1
#define NVTX_MEM_REGION_REF_TYPE_HANDLE 2
#define NVTX_MEM_PERMISSIONS_REGION_FLAGS_NONE 0
#define NVTX_MEM_PERMISSIONS_REGION_FLAGS_READ 1
#define NVTX_MEM_PERMISSIONS_REGION_FLAGS_WRITE 2
#define NVTX_MEM_PERMISSIONS_REGION_FLAGS_ATOMIC 4
#define NVTX_MEM_PERMISSIONS_REGION_FLAGS_RESET 8
#define NVTX_MEM_PERMISSIONS_BIND_FLAGS_NONE 0
#define NVTX_MEM_PERMISSIONS_BIND_FLAGS_STRICT_WRITE 2
#define NVTX_MEM_PERMISSIONS_BIND_FLAGS_STRICT_READ 1
#define NVTX_MEM_PERMISSIONS_BIND_FLAGS_STRICT_ATOMIC 4
#define NVTX_MEM_PERMISSIONS_BIND_SCOPE_UNKNOWN 0
#define NVTX_MEM_PERMISSIONS_BIND_SCOPE_CPU_THREAD 1
#define NVTX_MEM_PERMISSIONS_BIND_SCOPE_CUDA_STREAM 2
#define NVTX3EXT_CBID_nvtxMemHeapRegister 0
#define NVTX3EXT_CBID_nvtxMemHeapUnregister 1
#define NVTX3EXT_CBID_nvtxMemHeapReset 2
#define NVTX3EXT_CBID_nvtxMemRegionsRegister 3
#define NVTX3EXT_CBID_nvtxMemRegionsResize 4
#define NVTX3EXT_CBID_nvtxMemRegionsUnregister 5
#define NVTX3EXT_CBID_nvtxMemRegionsName 6
#define NVTX3EXT_CBID_nvtxMemPermissionsAssign 7
#define NVTX3EXT_CBID_nvtxMemPermissionsCreate 8
#define NVTX3EXT_CBID_nvtxMemPermissionsDestroy 9
#define NVTX3EXT_CBID_nvtxMemPermissionsReset 10
#define NVTX3EXT_CBID_nvtxMemPermissionsBind 11
#define NVTX3EXT_CBID_nvtxMemPermissionsUnbind 12
#define NVTX3EXT_CBID_nvtxMemCudaGetProcessWidePermissions 13
#define NVTX3EXT_CBID_nvtxMemCudaGetDeviceWidePermissions 14
#define NVTX3EXT_CBID_nvtxMemCudaSetPeerAccess 15
#define NVTX3EXT_CBID_nvtxMemCudaMarkInitialized 16

struct nvtxMemHeapDesc_v1;
struct nvtxMemHeap_v1;
struct nvtxMemPermissionsAssignBatch_v1;
struct nvtxMemPermissionsAssignRegionDesc_v1;
struct nvtxMemPermissions_v1;
struct nvtxMemRegionNameDesc_v1;
struct nvtxMemRegion_v1;
struct nvtxMemRegionsNameBatch_v1;
struct nvtxMemRegionsRegisterBatch_v1;
struct nvtxMemRegionsResizeBatch_v1;
struct nvtxMemRegionsUnregisterBatch_v1;
struct nvtxMemVirtualRangeDesc_v1;
union nvtxMemRegionRef_t;
struct nvtxMemHeap_v1;
typedef struct nvtxMemHeap_v1 nvtxMemHeap_t;
typedef nvtxMemHeap_t *nvtxMemHeapHandle_t;
struct nvtxMemRegion_v1;
typedef struct nvtxMemRegion_v1 nvtxMemRegion_t;
typedef nvtxMemRegion_t *nvtxMemRegionHandle_t;
#ifndef CUDALIB_DEFINED_nvtxMemRegionRef_t
#define CUDALIB_DEFINED_nvtxMemRegionRef_t
union nvtxMemRegionRef_t {
  const void *pointer;
  nvtxMemRegionHandle_t handle;
};
#endif
typedef union nvtxMemRegionRef_t nvtxMemRegionRef_t;
struct nvtxMemPermissions_v1;
typedef struct nvtxMemPermissions_v1 nvtxMemPermissions_t;
typedef nvtxMemPermissions_t *nvtxMemPermissionsHandle_t;
#ifndef CUDALIB_DEFINED_nvtxMemVirtualRangeDesc_v1
#define CUDALIB_DEFINED_nvtxMemVirtualRangeDesc_v1
struct nvtxMemVirtualRangeDesc_v1 {
  size_t size;
  const void *ptr;
};
#endif
typedef struct nvtxMemVirtualRangeDesc_v1 nvtxMemVirtualRangeDesc_v1;
typedef nvtxMemVirtualRangeDesc_v1 nvtxMemVirtualRangeDesc_t;
#ifndef CUDALIB_DEFINED_nvtxMemHeapDesc_v1
#define CUDALIB_DEFINED_nvtxMemHeapDesc_v1
struct nvtxMemHeapDesc_v1 {
  uint16_t extCompatID;
  uint16_t structSize;
  uint32_t reserved0;
  uint32_t usage;
  uint32_t type;
  size_t typeSpecificDescSize;
  const void *typeSpecificDesc;
  uint32_t category;
  uint32_t messageType;
  nvtxMessageValue_t message;
};
#endif
typedef struct nvtxMemHeapDesc_v1 nvtxMemHeapDesc_v1;
typedef nvtxMemHeapDesc_v1 nvtxMemHeapDesc_t;
#ifndef CUDALIB_DEFINED_nvtxMemRegionsRegisterBatch_v1
#define CUDALIB_DEFINED_nvtxMemRegionsRegisterBatch_v1
struct nvtxMemRegionsRegisterBatch_v1 {
  uint16_t extCompatID;
  uint16_t structSize;
  uint32_t regionType;
  nvtxMemHeapHandle_t heap;
  size_t regionCount;
  size_t regionDescElementSize;
  const void *regionDescElements;
  nvtxMemRegionHandle_t *regionHandleElementsOut;
};
#endif
typedef struct nvtxMemRegionsRegisterBatch_v1 nvtxMemRegionsRegisterBatch_v1;
typedef nvtxMemRegionsRegisterBatch_v1 nvtxMemRegionsRegisterBatch_t;
#ifndef CUDALIB_DEFINED_nvtxMemRegionsResizeBatch_v1
#define CUDALIB_DEFINED_nvtxMemRegionsResizeBatch_v1
struct nvtxMemRegionsResizeBatch_v1 {
  uint16_t extCompatID;
  uint16_t structSize;
  uint32_t regionType;
  size_t regionDescCount;
  size_t regionDescElementSize;
  const void *regionDescElements;
};
#endif
typedef struct nvtxMemRegionsResizeBatch_v1 nvtxMemRegionsResizeBatch_v1;
typedef nvtxMemRegionsResizeBatch_v1 nvtxMemRegionsResizeBatch_t;
#ifndef CUDALIB_DEFINED_nvtxMemRegionsUnregisterBatch_v1
#define CUDALIB_DEFINED_nvtxMemRegionsUnregisterBatch_v1
struct nvtxMemRegionsUnregisterBatch_v1 {
  uint16_t extCompatID;
  uint16_t structSize;
  uint32_t refType;
  size_t refCount;
  size_t refElementSize;
  const nvtxMemRegionRef_t *refElements;
};
#endif
typedef struct nvtxMemRegionsUnregisterBatch_v1 nvtxMemRegionsUnregisterBatch_v1;
typedef nvtxMemRegionsUnregisterBatch_v1 nvtxMemRegionsUnregisterBatch_t;
#ifndef CUDALIB_DEFINED_nvtxMemRegionNameDesc_v1
#define CUDALIB_DEFINED_nvtxMemRegionNameDesc_v1
struct nvtxMemRegionNameDesc_v1 {
  uint32_t regionRefType;
  uint32_t nameType;
  nvtxMemRegionRef_t region;
  nvtxMessageValue_t name;
  uint32_t category;
  uint32_t reserved0;
};
#endif
typedef struct nvtxMemRegionNameDesc_v1 nvtxMemRegionNameDesc_v1;
typedef nvtxMemRegionNameDesc_v1 nvtxMemRegionNameDesc_t;
#ifndef CUDALIB_DEFINED_nvtxMemRegionsNameBatch_v1
#define CUDALIB_DEFINED_nvtxMemRegionsNameBatch_v1
struct nvtxMemRegionsNameBatch_v1 {
  uint16_t extCompatID;
  uint16_t structSize;
  uint32_t reserved0;
  size_t regionCount;
  size_t regionElementSize;
  const nvtxMemRegionNameDesc_t *regionElements;
  size_t reserved1;
};
#endif
typedef struct nvtxMemRegionsNameBatch_v1 nvtxMemRegionsNameBatch_v1;
typedef nvtxMemRegionsNameBatch_v1 nvtxMemRegionsNameBatch_t;
#ifndef CUDALIB_DEFINED_nvtxMemPermissionsAssignRegionDesc_v1
#define CUDALIB_DEFINED_nvtxMemPermissionsAssignRegionDesc_v1
struct nvtxMemPermissionsAssignRegionDesc_v1 {
  uint32_t flags;
  uint32_t regionRefType;
  nvtxMemRegionRef_t region;
};
#endif
typedef struct nvtxMemPermissionsAssignRegionDesc_v1 nvtxMemPermissionsAssignRegionDesc_v1;
typedef nvtxMemPermissionsAssignRegionDesc_v1 nvtxMemPermissionsAssignRegionDesc_t;
#ifndef CUDALIB_DEFINED_nvtxMemPermissionsAssignBatch_v1
#define CUDALIB_DEFINED_nvtxMemPermissionsAssignBatch_v1
struct nvtxMemPermissionsAssignBatch_v1 {
  uint16_t extCompatID;
  uint16_t structSize;
  uint32_t reserved0;
  nvtxMemPermissionsHandle_t permissions;
  size_t regionCount;
  size_t regionElementSize;
  const nvtxMemPermissionsAssignRegionDesc_t *regionElements;
  size_t reserved1;
};
#endif
typedef struct nvtxMemPermissionsAssignBatch_v1 nvtxMemPermissionsAssignBatch_v1;
typedef nvtxMemPermissionsAssignBatch_v1 nvtxMemPermissionsAssignBatch_t;

#ifdef __cplusplus
extern "C" {
#endif
nvtxMemHeapHandle_t nvtxMemHeapRegister(nvtxDomainHandle_t domain, const nvtxMemHeapDesc_t *desc);
void nvtxMemHeapUnregister(nvtxDomainHandle_t domain, nvtxMemHeapHandle_t heap);
void nvtxMemHeapReset(nvtxDomainHandle_t domain, nvtxMemHeapHandle_t heap);
void nvtxMemRegionsRegister(nvtxDomainHandle_t domain, const nvtxMemRegionsRegisterBatch_t *desc);
void nvtxMemRegionsResize(nvtxDomainHandle_t domain, const nvtxMemRegionsResizeBatch_t *desc);
void nvtxMemRegionsUnregister(nvtxDomainHandle_t domain, const nvtxMemRegionsUnregisterBatch_t *desc);
void nvtxMemRegionsName(nvtxDomainHandle_t domain, const nvtxMemRegionsNameBatch_t *desc);
void nvtxMemPermissionsAssign(nvtxDomainHandle_t domain, const nvtxMemPermissionsAssignBatch_t *desc);
nvtxMemPermissionsHandle_t nvtxMemPermissionsCreate(nvtxDomainHandle_t domain, int32_t creationflags);
void nvtxMemPermissionsDestroy(nvtxDomainHandle_t domain, nvtxMemPermissionsHandle_t permissionsHandle);
void nvtxMemPermissionsReset(nvtxDomainHandle_t domain, nvtxMemPermissionsHandle_t permissionsHandle);
void nvtxMemPermissionsBind(nvtxDomainHandle_t domain, nvtxMemPermissionsHandle_t permissions, uint32_t bindScope, uint32_t bindFlags);
void nvtxMemPermissionsUnbind(nvtxDomainHandle_t domain, uint32_t bindScope);
#ifdef __cplusplus
}
#endif

#ifndef NVTX_MEM_CONTENTS_V1
#define NVTX_MEM_CONTENTS_V1
#endif
#ifndef NVTX_MEM_CALLBACK_ID_V1
#define NVTX_MEM_CALLBACK_ID_V1
#endif
#ifndef NVTX_EXT_MEM_VERSIONED_IDENTIFIERS_V1
#define NVTX_EXT_MEM_VERSIONED_IDENTIFIERS_V1
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvtx3_nvToolsExtMem.h>)
#include <cudalib/any/nvtx3_nvToolsExtMem.h>
#endif
#endif
