# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTX_INJECTION_INITIALIZER_INVALID: Final[int]
NVTX_INJECTION_INITIALIZER_CORE: Final[int]
NVTX_INJECTION_INITIALIZER_EXTENSION: Final[int]
NVTX_INJECTION_INITIALIZER_SIZE: Final[int]
NVTX_INJECTION_INITIALIZER_FORCE_INT: Final[int]
NVTX_CB_MODULE_INVALID: Final[int]
NVTX_CB_MODULE_CORE: Final[int]
NVTX_CB_MODULE_CUDA: Final[int]
NVTX_CB_MODULE_OPENCL: Final[int]
NVTX_CB_MODULE_CUDART: Final[int]
NVTX_CB_MODULE_CORE2: Final[int]
NVTX_CB_MODULE_SYNC: Final[int]
NVTX_CB_MODULE_SIZE: Final[int]
NVTX_CB_MODULE_FORCE_INT: Final[int]
NVTX_CBID_CORE_INVALID: Final[int]
NVTX_CBID_CORE_MarkEx: Final[int]
NVTX_CBID_CORE_MarkA: Final[int]
NVTX_CBID_CORE_MarkW: Final[int]
NVTX_CBID_CORE_RangeStartEx: Final[int]
NVTX_CBID_CORE_RangeStartA: Final[int]
NVTX_CBID_CORE_RangeStartW: Final[int]
NVTX_CBID_CORE_RangeEnd: Final[int]
NVTX_CBID_CORE_RangePushEx: Final[int]
NVTX_CBID_CORE_RangePushA: Final[int]
NVTX_CBID_CORE_RangePushW: Final[int]
NVTX_CBID_CORE_RangePop: Final[int]
NVTX_CBID_CORE_NameCategoryA: Final[int]
NVTX_CBID_CORE_NameCategoryW: Final[int]
NVTX_CBID_CORE_NameOsThreadA: Final[int]
NVTX_CBID_CORE_NameOsThreadW: Final[int]
NVTX_CBID_CORE_SIZE: Final[int]
NVTX_CBID_CORE_FORCE_INT: Final[int]
NVTX_CBID_CORE2_INVALID: Final[int]
NVTX_CBID_CORE2_DomainMarkEx: Final[int]
NVTX_CBID_CORE2_DomainRangeStartEx: Final[int]
NVTX_CBID_CORE2_DomainRangeEnd: Final[int]
NVTX_CBID_CORE2_DomainRangePushEx: Final[int]
NVTX_CBID_CORE2_DomainRangePop: Final[int]
NVTX_CBID_CORE2_DomainResourceCreate: Final[int]
NVTX_CBID_CORE2_DomainResourceDestroy: Final[int]
NVTX_CBID_CORE2_DomainNameCategoryA: Final[int]
NVTX_CBID_CORE2_DomainNameCategoryW: Final[int]
NVTX_CBID_CORE2_DomainRegisterStringA: Final[int]
NVTX_CBID_CORE2_DomainRegisterStringW: Final[int]
NVTX_CBID_CORE2_DomainCreateA: Final[int]
NVTX_CBID_CORE2_DomainCreateW: Final[int]
NVTX_CBID_CORE2_DomainDestroy: Final[int]
NVTX_CBID_CORE2_Initialize: Final[int]
NVTX_CBID_CORE2_SIZE: Final[int]
NVTX_CBID_CORE2_FORCE_INT: Final[int]
NVTX_CBID_CUDA_INVALID: Final[int]
NVTX_CBID_CUDA_NameCuDeviceA: Final[int]
NVTX_CBID_CUDA_NameCuDeviceW: Final[int]
NVTX_CBID_CUDA_NameCuContextA: Final[int]
NVTX_CBID_CUDA_NameCuContextW: Final[int]
NVTX_CBID_CUDA_NameCuStreamA: Final[int]
NVTX_CBID_CUDA_NameCuStreamW: Final[int]
NVTX_CBID_CUDA_NameCuEventA: Final[int]
NVTX_CBID_CUDA_NameCuEventW: Final[int]
NVTX_CBID_CUDA_SIZE: Final[int]
NVTX_CBID_CUDA_FORCE_INT: Final[int]
NVTX_CBID_CUDART_INVALID: Final[int]
NVTX_CBID_CUDART_NameCudaDeviceA: Final[int]
NVTX_CBID_CUDART_NameCudaDeviceW: Final[int]
NVTX_CBID_CUDART_NameCudaStreamA: Final[int]
NVTX_CBID_CUDART_NameCudaStreamW: Final[int]
NVTX_CBID_CUDART_NameCudaEventA: Final[int]
NVTX_CBID_CUDART_NameCudaEventW: Final[int]
NVTX_CBID_CUDART_SIZE: Final[int]
NVTX_CBID_CUDART_FORCE_INT: Final[int]
NVTX_CBID_OPENCL_INVALID: Final[int]
NVTX_CBID_OPENCL_NameClDeviceA: Final[int]
NVTX_CBID_OPENCL_NameClDeviceW: Final[int]
NVTX_CBID_OPENCL_NameClContextA: Final[int]
NVTX_CBID_OPENCL_NameClContextW: Final[int]
NVTX_CBID_OPENCL_NameClCommandQueueA: Final[int]
NVTX_CBID_OPENCL_NameClCommandQueueW: Final[int]
NVTX_CBID_OPENCL_NameClMemObjectA: Final[int]
NVTX_CBID_OPENCL_NameClMemObjectW: Final[int]
NVTX_CBID_OPENCL_NameClSamplerA: Final[int]
NVTX_CBID_OPENCL_NameClSamplerW: Final[int]
NVTX_CBID_OPENCL_NameClProgramA: Final[int]
NVTX_CBID_OPENCL_NameClProgramW: Final[int]
NVTX_CBID_OPENCL_NameClEventA: Final[int]
NVTX_CBID_OPENCL_NameClEventW: Final[int]
NVTX_CBID_OPENCL_SIZE: Final[int]
NVTX_CBID_OPENCL_FORCE_INT: Final[int]
NVTX_CBID_SYNC_INVALID: Final[int]
NVTX_CBID_SYNC_DomainSyncUserCreate: Final[int]
NVTX_CBID_SYNC_DomainSyncUserDestroy: Final[int]
NVTX_CBID_SYNC_DomainSyncUserAcquireStart: Final[int]
NVTX_CBID_SYNC_DomainSyncUserAcquireFailed: Final[int]
NVTX_CBID_SYNC_DomainSyncUserAcquireSuccess: Final[int]
NVTX_CBID_SYNC_DomainSyncUserReleasing: Final[int]
NVTX_CBID_SYNC_SIZE: Final[int]
NVTX_CBID_SYNC_FORCE_INT: Final[int]
NVTX_ETID_INVALID: Final[int]
NVTX_ETID_CALLBACKS: Final[int]
NVTX_ETID_RESERVED0: Final[int]
NVTX_ETID_VERSIONINFO: Final[int]
NVTX_ETID_SIZE: Final[int]
NVTX_ETID_FORCE_INT: Final[int]

class NvtxExportTableCallbacks(ctypes.Structure):
    struct_size: Any
    GetModuleFunctionTable: Any

class NvtxExportTableVersionInfo(ctypes.Structure):
    struct_size: Any
    version: int
    reserved0: int
    SetInjectionNvtxVersion: Any

nvtx_CUdevice: TypeAlias = ctypes.c_int
nvtx_CUcontext: TypeAlias = ctypes.c_void_p
nvtx_CUstream: TypeAlias = ctypes.c_void_p
nvtx_CUevent: TypeAlias = ctypes.c_void_p
nvtx_cudaStream_t: TypeAlias = ctypes.c_void_p
nvtx_cudaEvent_t: TypeAlias = ctypes.c_void_p
nvtx_cl_platform_id: TypeAlias = ctypes.c_void_p
nvtx_cl_device_id: TypeAlias = ctypes.c_void_p
nvtx_cl_context: TypeAlias = ctypes.c_void_p
nvtx_cl_command_queue: TypeAlias = ctypes.c_void_p
nvtx_cl_mem: TypeAlias = ctypes.c_void_p
nvtx_cl_program: TypeAlias = ctypes.c_void_p
nvtx_cl_kernel: TypeAlias = ctypes.c_void_p
nvtx_cl_event: TypeAlias = ctypes.c_void_p
nvtx_cl_sampler: TypeAlias = ctypes.c_void_p
nvtx_nvtxSyncUser_t: TypeAlias = ctypes.c_void_p
nvtx_nvtxSyncUserAttributes_t: TypeAlias = _Opaque
nvtxMarkEx_impl_fntype: TypeAlias = _FunctionPointer
nvtxMarkA_impl_fntype: TypeAlias = _FunctionPointer
nvtxRangeStartEx_impl_fntype: TypeAlias = _FunctionPointer
nvtxRangeStartA_impl_fntype: TypeAlias = _FunctionPointer
nvtxRangeEnd_impl_fntype: TypeAlias = _FunctionPointer
nvtxRangePushEx_impl_fntype: TypeAlias = _FunctionPointer
nvtxRangePushA_impl_fntype: TypeAlias = _FunctionPointer
nvtxRangePop_impl_fntype: TypeAlias = _FunctionPointer
nvtxNameCategoryA_impl_fntype: TypeAlias = _FunctionPointer
nvtxNameOsThreadA_impl_fntype: TypeAlias = _FunctionPointer
nvtxNameCuDeviceA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameCuContextA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameCuStreamA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameCuEventA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameClDeviceA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameClContextA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameClCommandQueueA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameClMemObjectA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameClSamplerA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameClProgramA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameClEventA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameCudaDeviceA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameCudaStreamA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxNameCudaEventA_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxDomainMarkEx_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainRangeStartEx_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainRangeEnd_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainRangePushEx_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainRangePop_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainResourceCreate_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainResourceDestroy_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainNameCategoryA_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainRegisterStringA_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainCreateA_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainDestroy_impl_fntype: TypeAlias = _FunctionPointer
nvtxInitialize_impl_fntype: TypeAlias = _FunctionPointer
nvtxDomainSyncUserCreate_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxDomainSyncUserDestroy_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxDomainSyncUserAcquireStart_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxDomainSyncUserAcquireFailed_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxDomainSyncUserAcquireSuccess_fakeimpl_fntype: TypeAlias = _FunctionPointer
nvtxDomainSyncUserReleasing_fakeimpl_fntype: TypeAlias = _FunctionPointer
NvtxInjectionGenericFunc_t: TypeAlias = _FunctionPointer
NvtxInjectionInitializerKind: TypeAlias = ctypes.c_int32
NvtxGetInjectionInitializerFunc_t: TypeAlias = _FunctionPointer
NvtxGetExportTableFunc_t: TypeAlias = _FunctionPointer
NvtxInitializeInjectionNvtxFunc_t: TypeAlias = _FunctionPointer
NvtxCallbackModule: TypeAlias = ctypes.c_int32
NvtxCallbackIdCore: TypeAlias = ctypes.c_int32
NvtxCallbackIdCore2: TypeAlias = ctypes.c_int32
NvtxCallbackIdCuda: TypeAlias = ctypes.c_int32
NvtxCallbackIdCudaRt: TypeAlias = ctypes.c_int32
NvtxCallbackIdOpenCL: TypeAlias = ctypes.c_int32
NvtxCallbackIdSync: TypeAlias = ctypes.c_int32
NvtxExportTableID: TypeAlias = ctypes.c_int32
NvtxFunctionPointer: TypeAlias = _FunctionPointer
NvtxFunctionTable: TypeAlias = _Opaque

class _Enums_nvtx3_nvtxDetail_nvtxTypes:
    class NvtxInjectionInitializerKind(_enum.IntEnum):
        NVTX_INJECTION_INITIALIZER_INVALID = 0
        NVTX_INJECTION_INITIALIZER_CORE = 1
        NVTX_INJECTION_INITIALIZER_EXTENSION = 2
        NVTX_INJECTION_INITIALIZER_SIZE = 3
        NVTX_INJECTION_INITIALIZER_FORCE_INT = 2147483647
    class NvtxCallbackModule(_enum.IntEnum):
        NVTX_CB_MODULE_INVALID = 0
        NVTX_CB_MODULE_CORE = 1
        NVTX_CB_MODULE_CUDA = 2
        NVTX_CB_MODULE_OPENCL = 3
        NVTX_CB_MODULE_CUDART = 4
        NVTX_CB_MODULE_CORE2 = 5
        NVTX_CB_MODULE_SYNC = 6
        NVTX_CB_MODULE_SIZE = 7
        NVTX_CB_MODULE_FORCE_INT = 2147483647
    class NvtxCallbackIdCore(_enum.IntEnum):
        NVTX_CBID_CORE_INVALID = 0
        NVTX_CBID_CORE_MarkEx = 1
        NVTX_CBID_CORE_MarkA = 2
        NVTX_CBID_CORE_MarkW = 3
        NVTX_CBID_CORE_RangeStartEx = 4
        NVTX_CBID_CORE_RangeStartA = 5
        NVTX_CBID_CORE_RangeStartW = 6
        NVTX_CBID_CORE_RangeEnd = 7
        NVTX_CBID_CORE_RangePushEx = 8
        NVTX_CBID_CORE_RangePushA = 9
        NVTX_CBID_CORE_RangePushW = 10
        NVTX_CBID_CORE_RangePop = 11
        NVTX_CBID_CORE_NameCategoryA = 12
        NVTX_CBID_CORE_NameCategoryW = 13
        NVTX_CBID_CORE_NameOsThreadA = 14
        NVTX_CBID_CORE_NameOsThreadW = 15
        NVTX_CBID_CORE_SIZE = 16
        NVTX_CBID_CORE_FORCE_INT = 2147483647
    class NvtxCallbackIdCore2(_enum.IntEnum):
        NVTX_CBID_CORE2_INVALID = 0
        NVTX_CBID_CORE2_DomainMarkEx = 1
        NVTX_CBID_CORE2_DomainRangeStartEx = 2
        NVTX_CBID_CORE2_DomainRangeEnd = 3
        NVTX_CBID_CORE2_DomainRangePushEx = 4
        NVTX_CBID_CORE2_DomainRangePop = 5
        NVTX_CBID_CORE2_DomainResourceCreate = 6
        NVTX_CBID_CORE2_DomainResourceDestroy = 7
        NVTX_CBID_CORE2_DomainNameCategoryA = 8
        NVTX_CBID_CORE2_DomainNameCategoryW = 9
        NVTX_CBID_CORE2_DomainRegisterStringA = 10
        NVTX_CBID_CORE2_DomainRegisterStringW = 11
        NVTX_CBID_CORE2_DomainCreateA = 12
        NVTX_CBID_CORE2_DomainCreateW = 13
        NVTX_CBID_CORE2_DomainDestroy = 14
        NVTX_CBID_CORE2_Initialize = 15
        NVTX_CBID_CORE2_SIZE = 16
        NVTX_CBID_CORE2_FORCE_INT = 2147483647
    class NvtxCallbackIdCuda(_enum.IntEnum):
        NVTX_CBID_CUDA_INVALID = 0
        NVTX_CBID_CUDA_NameCuDeviceA = 1
        NVTX_CBID_CUDA_NameCuDeviceW = 2
        NVTX_CBID_CUDA_NameCuContextA = 3
        NVTX_CBID_CUDA_NameCuContextW = 4
        NVTX_CBID_CUDA_NameCuStreamA = 5
        NVTX_CBID_CUDA_NameCuStreamW = 6
        NVTX_CBID_CUDA_NameCuEventA = 7
        NVTX_CBID_CUDA_NameCuEventW = 8
        NVTX_CBID_CUDA_SIZE = 9
        NVTX_CBID_CUDA_FORCE_INT = 2147483647
    class NvtxCallbackIdCudaRt(_enum.IntEnum):
        NVTX_CBID_CUDART_INVALID = 0
        NVTX_CBID_CUDART_NameCudaDeviceA = 1
        NVTX_CBID_CUDART_NameCudaDeviceW = 2
        NVTX_CBID_CUDART_NameCudaStreamA = 3
        NVTX_CBID_CUDART_NameCudaStreamW = 4
        NVTX_CBID_CUDART_NameCudaEventA = 5
        NVTX_CBID_CUDART_NameCudaEventW = 6
        NVTX_CBID_CUDART_SIZE = 7
        NVTX_CBID_CUDART_FORCE_INT = 2147483647
    class NvtxCallbackIdOpenCL(_enum.IntEnum):
        NVTX_CBID_OPENCL_INVALID = 0
        NVTX_CBID_OPENCL_NameClDeviceA = 1
        NVTX_CBID_OPENCL_NameClDeviceW = 2
        NVTX_CBID_OPENCL_NameClContextA = 3
        NVTX_CBID_OPENCL_NameClContextW = 4
        NVTX_CBID_OPENCL_NameClCommandQueueA = 5
        NVTX_CBID_OPENCL_NameClCommandQueueW = 6
        NVTX_CBID_OPENCL_NameClMemObjectA = 7
        NVTX_CBID_OPENCL_NameClMemObjectW = 8
        NVTX_CBID_OPENCL_NameClSamplerA = 9
        NVTX_CBID_OPENCL_NameClSamplerW = 10
        NVTX_CBID_OPENCL_NameClProgramA = 11
        NVTX_CBID_OPENCL_NameClProgramW = 12
        NVTX_CBID_OPENCL_NameClEventA = 13
        NVTX_CBID_OPENCL_NameClEventW = 14
        NVTX_CBID_OPENCL_SIZE = 15
        NVTX_CBID_OPENCL_FORCE_INT = 2147483647
    class NvtxCallbackIdSync(_enum.IntEnum):
        NVTX_CBID_SYNC_INVALID = 0
        NVTX_CBID_SYNC_DomainSyncUserCreate = 1
        NVTX_CBID_SYNC_DomainSyncUserDestroy = 2
        NVTX_CBID_SYNC_DomainSyncUserAcquireStart = 3
        NVTX_CBID_SYNC_DomainSyncUserAcquireFailed = 4
        NVTX_CBID_SYNC_DomainSyncUserAcquireSuccess = 5
        NVTX_CBID_SYNC_DomainSyncUserReleasing = 6
        NVTX_CBID_SYNC_SIZE = 7
        NVTX_CBID_SYNC_FORCE_INT = 2147483647
    class NvtxExportTableID(_enum.IntEnum):
        NVTX_ETID_INVALID = 0
        NVTX_ETID_CALLBACKS = 1
        NVTX_ETID_RESERVED0 = 2
        NVTX_ETID_VERSIONINFO = 3
        NVTX_ETID_SIZE = 4
        NVTX_ETID_FORCE_INT = 2147483647
