/* Written by cudalib-gen. Do not edit. */
#include <cudalib/nvtx3/nvToolsExt.h>
#ifndef CUDALIB_GENERATED_nvtx3_nvtxDetail_nvtxTypes
#define CUDALIB_GENERATED_nvtx3_nvtxDetail_nvtxTypes

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtx3/nvtxDetail/nvtxTypes.h>)
#include <nvtx3/nvtxDetail/nvtxTypes.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvtx3/nvToolsExt.h>


struct NvtxExportTableCallbacks;
struct NvtxExportTableVersionInfo;
typedef int nvtx_CUdevice;
typedef void *nvtx_CUcontext;
typedef void *nvtx_CUstream;
typedef void *nvtx_CUevent;
typedef void *nvtx_cudaStream_t;
typedef void *nvtx_cudaEvent_t;
typedef void *nvtx_cl_platform_id;
typedef void *nvtx_cl_device_id;
typedef void *nvtx_cl_context;
typedef void *nvtx_cl_command_queue;
typedef void *nvtx_cl_mem;
typedef void *nvtx_cl_program;
typedef void *nvtx_cl_kernel;
typedef void *nvtx_cl_event;
typedef void *nvtx_cl_sampler;
typedef void *nvtx_nvtxSyncUser_t;
typedef void nvtx_nvtxSyncUserAttributes_t;
typedef void (*nvtxMarkEx_impl_fntype)(const nvtxEventAttributes_t *);
typedef void (*nvtxMarkA_impl_fntype)(const char *);
typedef nvtxRangeId_t (*nvtxRangeStartEx_impl_fntype)(const nvtxEventAttributes_t *);
typedef nvtxRangeId_t (*nvtxRangeStartA_impl_fntype)(const char *);
typedef void (*nvtxRangeEnd_impl_fntype)(nvtxRangeId_t);
typedef int (*nvtxRangePushEx_impl_fntype)(const nvtxEventAttributes_t *);
typedef int (*nvtxRangePushA_impl_fntype)(const char *);
typedef int (*nvtxRangePop_impl_fntype)(void);
typedef void (*nvtxNameCategoryA_impl_fntype)(uint32_t, const char *);
typedef void (*nvtxNameOsThreadA_impl_fntype)(uint32_t, const char *);
typedef void (*nvtxNameCuDeviceA_fakeimpl_fntype)(nvtx_CUdevice, const char *);
typedef void (*nvtxNameCuContextA_fakeimpl_fntype)(nvtx_CUcontext, const char *);
typedef void (*nvtxNameCuStreamA_fakeimpl_fntype)(nvtx_CUstream, const char *);
typedef void (*nvtxNameCuEventA_fakeimpl_fntype)(nvtx_CUevent, const char *);
typedef void (*nvtxNameClDeviceA_fakeimpl_fntype)(nvtx_cl_device_id, const char *);
typedef void (*nvtxNameClContextA_fakeimpl_fntype)(nvtx_cl_context, const char *);
typedef void (*nvtxNameClCommandQueueA_fakeimpl_fntype)(nvtx_cl_command_queue, const char *);
typedef void (*nvtxNameClMemObjectA_fakeimpl_fntype)(nvtx_cl_mem, const char *);
typedef void (*nvtxNameClSamplerA_fakeimpl_fntype)(nvtx_cl_sampler, const char *);
typedef void (*nvtxNameClProgramA_fakeimpl_fntype)(nvtx_cl_program, const char *);
typedef void (*nvtxNameClEventA_fakeimpl_fntype)(nvtx_cl_event, const char *);
typedef void (*nvtxNameCudaDeviceA_fakeimpl_fntype)(int, const char *);
typedef void (*nvtxNameCudaStreamA_fakeimpl_fntype)(nvtx_cudaStream_t, const char *);
typedef void (*nvtxNameCudaEventA_fakeimpl_fntype)(nvtx_cudaEvent_t, const char *);
typedef void (*nvtxDomainMarkEx_impl_fntype)(nvtxDomainHandle_t, const nvtxEventAttributes_t *);
typedef nvtxRangeId_t (*nvtxDomainRangeStartEx_impl_fntype)(nvtxDomainHandle_t, const nvtxEventAttributes_t *);
typedef void (*nvtxDomainRangeEnd_impl_fntype)(nvtxDomainHandle_t, nvtxRangeId_t);
typedef int (*nvtxDomainRangePushEx_impl_fntype)(nvtxDomainHandle_t, const nvtxEventAttributes_t *);
typedef int (*nvtxDomainRangePop_impl_fntype)(nvtxDomainHandle_t);
typedef nvtxResourceHandle_t (*nvtxDomainResourceCreate_impl_fntype)(nvtxDomainHandle_t, nvtxResourceAttributes_t *);
typedef void (*nvtxDomainResourceDestroy_impl_fntype)(nvtxResourceHandle_t);
typedef void (*nvtxDomainNameCategoryA_impl_fntype)(nvtxDomainHandle_t, uint32_t, const char *);
typedef nvtxStringHandle_t (*nvtxDomainRegisterStringA_impl_fntype)(nvtxDomainHandle_t, const char *);
typedef nvtxDomainHandle_t (*nvtxDomainCreateA_impl_fntype)(const char *);
typedef void (*nvtxDomainDestroy_impl_fntype)(nvtxDomainHandle_t);
typedef void (*nvtxInitialize_impl_fntype)(const void *);
typedef nvtx_nvtxSyncUser_t (*nvtxDomainSyncUserCreate_fakeimpl_fntype)(nvtxDomainHandle_t, const nvtx_nvtxSyncUserAttributes_t *);
typedef void (*nvtxDomainSyncUserDestroy_fakeimpl_fntype)(nvtx_nvtxSyncUser_t);
typedef void (*nvtxDomainSyncUserAcquireStart_fakeimpl_fntype)(nvtx_nvtxSyncUser_t);
typedef void (*nvtxDomainSyncUserAcquireFailed_fakeimpl_fntype)(nvtx_nvtxSyncUser_t);
typedef void (*nvtxDomainSyncUserAcquireSuccess_fakeimpl_fntype)(nvtx_nvtxSyncUser_t);
typedef void (*nvtxDomainSyncUserReleasing_fakeimpl_fntype)(nvtx_nvtxSyncUser_t);
typedef const void *(*NvtxGetExportTableFunc_t)(uint32_t);
typedef int (*NvtxInitializeInjectionNvtxFunc_t)(NvtxGetExportTableFunc_t);
enum NvtxCallbackModule {
  NVTX_CB_MODULE_INVALID = 0,
  NVTX_CB_MODULE_CORE = 1,
  NVTX_CB_MODULE_CUDA = 2,
  NVTX_CB_MODULE_OPENCL = 3,
  NVTX_CB_MODULE_CUDART = 4,
  NVTX_CB_MODULE_CORE2 = 5,
  NVTX_CB_MODULE_SYNC = 6,
  NVTX_CB_MODULE_SIZE = 7,
  NVTX_CB_MODULE_FORCE_INT = 2147483647,
};
typedef enum NvtxCallbackModule NvtxCallbackModule;
enum NvtxCallbackIdCore {
  NVTX_CBID_CORE_INVALID = 0,
  NVTX_CBID_CORE_MarkEx = 1,
  NVTX_CBID_CORE_MarkA = 2,
  NVTX_CBID_CORE_MarkW = 3,
  NVTX_CBID_CORE_RangeStartEx = 4,
  NVTX_CBID_CORE_RangeStartA = 5,
  NVTX_CBID_CORE_RangeStartW = 6,
  NVTX_CBID_CORE_RangeEnd = 7,
  NVTX_CBID_CORE_RangePushEx = 8,
  NVTX_CBID_CORE_RangePushA = 9,
  NVTX_CBID_CORE_RangePushW = 10,
  NVTX_CBID_CORE_RangePop = 11,
  NVTX_CBID_CORE_NameCategoryA = 12,
  NVTX_CBID_CORE_NameCategoryW = 13,
  NVTX_CBID_CORE_NameOsThreadA = 14,
  NVTX_CBID_CORE_NameOsThreadW = 15,
  NVTX_CBID_CORE_SIZE = 16,
  NVTX_CBID_CORE_FORCE_INT = 2147483647,
};
typedef enum NvtxCallbackIdCore NvtxCallbackIdCore;
enum NvtxCallbackIdCore2 {
  NVTX_CBID_CORE2_INVALID = 0,
  NVTX_CBID_CORE2_DomainMarkEx = 1,
  NVTX_CBID_CORE2_DomainRangeStartEx = 2,
  NVTX_CBID_CORE2_DomainRangeEnd = 3,
  NVTX_CBID_CORE2_DomainRangePushEx = 4,
  NVTX_CBID_CORE2_DomainRangePop = 5,
  NVTX_CBID_CORE2_DomainResourceCreate = 6,
  NVTX_CBID_CORE2_DomainResourceDestroy = 7,
  NVTX_CBID_CORE2_DomainNameCategoryA = 8,
  NVTX_CBID_CORE2_DomainNameCategoryW = 9,
  NVTX_CBID_CORE2_DomainRegisterStringA = 10,
  NVTX_CBID_CORE2_DomainRegisterStringW = 11,
  NVTX_CBID_CORE2_DomainCreateA = 12,
  NVTX_CBID_CORE2_DomainCreateW = 13,
  NVTX_CBID_CORE2_DomainDestroy = 14,
  NVTX_CBID_CORE2_Initialize = 15,
  NVTX_CBID_CORE2_SIZE = 16,
  NVTX_CBID_CORE2_FORCE_INT = 2147483647,
};
typedef enum NvtxCallbackIdCore2 NvtxCallbackIdCore2;
enum NvtxCallbackIdCuda {
  NVTX_CBID_CUDA_INVALID = 0,
  NVTX_CBID_CUDA_NameCuDeviceA = 1,
  NVTX_CBID_CUDA_NameCuDeviceW = 2,
  NVTX_CBID_CUDA_NameCuContextA = 3,
  NVTX_CBID_CUDA_NameCuContextW = 4,
  NVTX_CBID_CUDA_NameCuStreamA = 5,
  NVTX_CBID_CUDA_NameCuStreamW = 6,
  NVTX_CBID_CUDA_NameCuEventA = 7,
  NVTX_CBID_CUDA_NameCuEventW = 8,
  NVTX_CBID_CUDA_SIZE = 9,
  NVTX_CBID_CUDA_FORCE_INT = 2147483647,
};
typedef enum NvtxCallbackIdCuda NvtxCallbackIdCuda;
enum NvtxCallbackIdCudaRt {
  NVTX_CBID_CUDART_INVALID = 0,
  NVTX_CBID_CUDART_NameCudaDeviceA = 1,
  NVTX_CBID_CUDART_NameCudaDeviceW = 2,
  NVTX_CBID_CUDART_NameCudaStreamA = 3,
  NVTX_CBID_CUDART_NameCudaStreamW = 4,
  NVTX_CBID_CUDART_NameCudaEventA = 5,
  NVTX_CBID_CUDART_NameCudaEventW = 6,
  NVTX_CBID_CUDART_SIZE = 7,
  NVTX_CBID_CUDART_FORCE_INT = 2147483647,
};
typedef enum NvtxCallbackIdCudaRt NvtxCallbackIdCudaRt;
enum NvtxCallbackIdOpenCL {
  NVTX_CBID_OPENCL_INVALID = 0,
  NVTX_CBID_OPENCL_NameClDeviceA = 1,
  NVTX_CBID_OPENCL_NameClDeviceW = 2,
  NVTX_CBID_OPENCL_NameClContextA = 3,
  NVTX_CBID_OPENCL_NameClContextW = 4,
  NVTX_CBID_OPENCL_NameClCommandQueueA = 5,
  NVTX_CBID_OPENCL_NameClCommandQueueW = 6,
  NVTX_CBID_OPENCL_NameClMemObjectA = 7,
  NVTX_CBID_OPENCL_NameClMemObjectW = 8,
  NVTX_CBID_OPENCL_NameClSamplerA = 9,
  NVTX_CBID_OPENCL_NameClSamplerW = 10,
  NVTX_CBID_OPENCL_NameClProgramA = 11,
  NVTX_CBID_OPENCL_NameClProgramW = 12,
  NVTX_CBID_OPENCL_NameClEventA = 13,
  NVTX_CBID_OPENCL_NameClEventW = 14,
  NVTX_CBID_OPENCL_SIZE = 15,
  NVTX_CBID_OPENCL_FORCE_INT = 2147483647,
};
typedef enum NvtxCallbackIdOpenCL NvtxCallbackIdOpenCL;
enum NvtxCallbackIdSync {
  NVTX_CBID_SYNC_INVALID = 0,
  NVTX_CBID_SYNC_DomainSyncUserCreate = 1,
  NVTX_CBID_SYNC_DomainSyncUserDestroy = 2,
  NVTX_CBID_SYNC_DomainSyncUserAcquireStart = 3,
  NVTX_CBID_SYNC_DomainSyncUserAcquireFailed = 4,
  NVTX_CBID_SYNC_DomainSyncUserAcquireSuccess = 5,
  NVTX_CBID_SYNC_DomainSyncUserReleasing = 6,
  NVTX_CBID_SYNC_SIZE = 7,
  NVTX_CBID_SYNC_FORCE_INT = 2147483647,
};
typedef enum NvtxCallbackIdSync NvtxCallbackIdSync;
enum NvtxExportTableID {
  NVTX_ETID_INVALID = 0,
  NVTX_ETID_CALLBACKS = 1,
  NVTX_ETID_RESERVED0 = 2,
  NVTX_ETID_VERSIONINFO = 3,
  NVTX_ETID_SIZE = 4,
  NVTX_ETID_FORCE_INT = 2147483647,
};
typedef enum NvtxExportTableID NvtxExportTableID;
typedef void (*NvtxFunctionPointer)(void);
typedef NvtxFunctionPointer **NvtxFunctionTable;
#ifndef CUDALIB_DEFINED_NvtxExportTableCallbacks
#define CUDALIB_DEFINED_NvtxExportTableCallbacks
struct NvtxExportTableCallbacks {
  size_t struct_size;
  int (*GetModuleFunctionTable)(NvtxCallbackModule, NvtxFunctionTable *, unsigned int *);
};
#endif
typedef struct NvtxExportTableCallbacks NvtxExportTableCallbacks;
#ifndef CUDALIB_DEFINED_NvtxExportTableVersionInfo
#define CUDALIB_DEFINED_NvtxExportTableVersionInfo
struct NvtxExportTableVersionInfo {
  size_t struct_size;
  uint32_t version;
  uint32_t reserved0;
  void (*SetInjectionNvtxVersion)(uint32_t);
};
#endif
typedef struct NvtxExportTableVersionInfo NvtxExportTableVersionInfo;


#endif
#endif
