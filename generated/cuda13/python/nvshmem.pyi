# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
from typing import Any, TypeAlias
from typing import overload as _overload

import cudalib
from cudalib._headers.bootstrap_device_host_nvshmem_uniqueid import *
from cudalib._headers.builtin_types import *
from cudalib._headers.c_api_nvshmem_api import *
from cudalib._headers.c_api_nvshmem_api_constants import *
from cudalib._headers.c_api_nvshmem_api_macros import *
from cudalib._headers.c_api_nvshmem_coll_api import *
from cudalib._headers.c_api_nvshmem_macros import *
from cudalib._headers.c_api_nvshmem_types import *
from cudalib._headers.c_api_nvshmem_version import *
from cudalib._headers.c_api_nvshmemx_api import *
from cudalib._headers.c_api_nvshmemx_coll_api import *
from cudalib._headers.c_api_nvshmemx_status import *
from cudalib._headers.c_api_nvshmemx_uniqueid import *
from cudalib._headers.channel_descriptor import *
from cudalib._headers.crt_host_defines import *
from cudalib._headers.cuda import *
from cudalib._headers.cuda_bf16 import *
from cudalib._headers.cuda_fp16 import *
from cudalib._headers.cuda_runtime import *
from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.device_host_nvshmem_common_cuh import *
from cudalib._headers.device_host_nvshmem_types import *
from cudalib._headers.device_host_transport_nvshmem_common_transport import *
from cudalib._headers.device_host_transport_nvshmem_constants import *
from cudalib._headers.device_types import *
from cudalib._headers.driver_functions import *
from cudalib._headers.driver_types import *
from cudalib._headers.host_nvshmem_api import *
from cudalib._headers.host_nvshmem_coll_api import *
from cudalib._headers.host_nvshmem_macros import *
from cudalib._headers.host_nvshmemx_api import *
from cudalib._headers.host_nvshmemx_coll_api import *
from cudalib._headers.library_types import *
from cudalib._headers.non_abi_c_nvshmem_build_options import *
from cudalib._headers.non_abi_nvshmem_build_options import *
from cudalib._headers.non_abi_nvshmem_version import *
from cudalib._headers.nvshmem_host import *
from cudalib._headers.surface_types import *
from cudalib._headers.texture_types import *
from cudalib._headers.vector_functions import *
from cudalib._headers.vector_types import *
from cudalib._headers.bootstrap_device_host_nvshmem_uniqueid import _Enums_bootstrap_device_host_nvshmem_uniqueid
from cudalib._headers.builtin_types import _Enums_builtin_types
from cudalib._headers.c_api_nvshmem_api import _Enums_c_api_nvshmem_api
from cudalib._headers.c_api_nvshmem_api_constants import _Enums_c_api_nvshmem_api_constants
from cudalib._headers.c_api_nvshmem_api_macros import _Enums_c_api_nvshmem_api_macros
from cudalib._headers.c_api_nvshmem_coll_api import _Enums_c_api_nvshmem_coll_api
from cudalib._headers.c_api_nvshmem_macros import _Enums_c_api_nvshmem_macros
from cudalib._headers.c_api_nvshmem_types import _Enums_c_api_nvshmem_types
from cudalib._headers.c_api_nvshmem_version import _Enums_c_api_nvshmem_version
from cudalib._headers.c_api_nvshmemx_api import _Enums_c_api_nvshmemx_api
from cudalib._headers.c_api_nvshmemx_coll_api import _Enums_c_api_nvshmemx_coll_api
from cudalib._headers.c_api_nvshmemx_status import _Enums_c_api_nvshmemx_status
from cudalib._headers.c_api_nvshmemx_uniqueid import _Enums_c_api_nvshmemx_uniqueid
from cudalib._headers.channel_descriptor import _Enums_channel_descriptor
from cudalib._headers.crt_host_defines import _Enums_crt_host_defines
from cudalib._headers.cuda import _Enums_cuda
from cudalib._headers.cuda_bf16 import _Enums_cuda_bf16
from cudalib._headers.cuda_fp16 import _Enums_cuda_fp16
from cudalib._headers.cuda_runtime import _Enums_cuda_runtime
from cudalib._headers.cuda_runtime_api import _Enums_cuda_runtime_api
from cudalib._headers.device_host_nvshmem_common_cuh import _Enums_device_host_nvshmem_common_cuh
from cudalib._headers.device_host_nvshmem_types import _Enums_device_host_nvshmem_types
from cudalib._headers.device_host_transport_nvshmem_common_transport import _Enums_device_host_transport_nvshmem_common_transport
from cudalib._headers.device_host_transport_nvshmem_constants import _Enums_device_host_transport_nvshmem_constants
from cudalib._headers.device_types import _Enums_device_types
from cudalib._headers.driver_functions import _Enums_driver_functions
from cudalib._headers.driver_types import _Enums_driver_types
from cudalib._headers.host_nvshmem_api import _Enums_host_nvshmem_api
from cudalib._headers.host_nvshmem_coll_api import _Enums_host_nvshmem_coll_api
from cudalib._headers.host_nvshmem_macros import _Enums_host_nvshmem_macros
from cudalib._headers.host_nvshmemx_api import _Enums_host_nvshmemx_api
from cudalib._headers.host_nvshmemx_coll_api import _Enums_host_nvshmemx_coll_api
from cudalib._headers.library_types import _Enums_library_types
from cudalib._headers.non_abi_c_nvshmem_build_options import _Enums_non_abi_c_nvshmem_build_options
from cudalib._headers.non_abi_nvshmem_build_options import _Enums_non_abi_nvshmem_build_options
from cudalib._headers.non_abi_nvshmem_version import _Enums_non_abi_nvshmem_version
from cudalib._headers.nvshmem_host import _Enums_nvshmem_host
from cudalib._headers.surface_types import _Enums_surface_types
from cudalib._headers.texture_types import _Enums_texture_types
from cudalib._headers.vector_functions import _Enums_vector_functions
from cudalib._headers.vector_types import _Enums_vector_types
from cudalib._typing import *

class Error(cudalib.Error): ...

class enums(_Enums_bootstrap_device_host_nvshmem_uniqueid, _Enums_builtin_types, _Enums_c_api_nvshmem_api, _Enums_c_api_nvshmem_api_constants, _Enums_c_api_nvshmem_api_macros, _Enums_c_api_nvshmem_coll_api, _Enums_c_api_nvshmem_macros, _Enums_c_api_nvshmem_types, _Enums_c_api_nvshmem_version, _Enums_c_api_nvshmemx_api, _Enums_c_api_nvshmemx_coll_api, _Enums_c_api_nvshmemx_status, _Enums_c_api_nvshmemx_uniqueid, _Enums_channel_descriptor, _Enums_crt_host_defines, _Enums_cuda, _Enums_cuda_bf16, _Enums_cuda_fp16, _Enums_cuda_runtime, _Enums_cuda_runtime_api, _Enums_device_host_nvshmem_common_cuh, _Enums_device_host_nvshmem_types, _Enums_device_host_transport_nvshmem_common_transport, _Enums_device_host_transport_nvshmem_constants, _Enums_device_types, _Enums_driver_functions, _Enums_driver_types, _Enums_host_nvshmem_api, _Enums_host_nvshmem_coll_api, _Enums_host_nvshmem_macros, _Enums_host_nvshmemx_api, _Enums_host_nvshmemx_coll_api, _Enums_library_types, _Enums_non_abi_c_nvshmem_build_options, _Enums_non_abi_nvshmem_build_options, _Enums_non_abi_nvshmem_version, _Enums_nvshmem_host, _Enums_surface_types, _Enums_texture_types, _Enums_vector_functions, _Enums_vector_types):
    nvshmemi_cmp_type: TypeAlias = _Enums_c_api_nvshmem_api_constants.nvshmemx_cmp_type_t
    nvshmemi_thread_support: TypeAlias = _Enums_c_api_nvshmem_api_constants.nvshmemx_thread_support_t
    CUipcMem_flags_enum: TypeAlias = _Enums_cuda.CUipcMem_flags
    CUmemAttach_flags_enum: TypeAlias = _Enums_cuda.CUmemAttach_flags
    CUctx_flags_enum: TypeAlias = _Enums_cuda.CUctx_flags
    CUevent_sched_flags_enum: TypeAlias = _Enums_cuda.CUevent_sched_flags
    cl_event_flags_enum: TypeAlias = _Enums_cuda.cl_event_flags
    cl_context_flags_enum: TypeAlias = _Enums_cuda.cl_context_flags
    CUhostTaskSyncMode_enum: TypeAlias = _Enums_cuda.CUhostTaskSyncMode
    CUstream_flags_enum: TypeAlias = _Enums_cuda.CUstream_flags
    CUevent_flags_enum: TypeAlias = _Enums_cuda.CUevent_flags
    CUevent_record_flags_enum: TypeAlias = _Enums_cuda.CUevent_record_flags
    CUevent_wait_flags_enum: TypeAlias = _Enums_cuda.CUevent_wait_flags
    CUatomicOperation_enum: TypeAlias = _Enums_cuda.CUatomicOperation
    CUatomicOperationCapability_enum: TypeAlias = _Enums_cuda.CUatomicOperationCapability
    CUstreamWaitValue_flags_enum: TypeAlias = _Enums_cuda.CUstreamWaitValue_flags
    CUstreamWriteValue_flags_enum: TypeAlias = _Enums_cuda.CUstreamWriteValue_flags
    CUstreamBatchMemOpType_enum: TypeAlias = _Enums_cuda.CUstreamBatchMemOpType
    CUstreamMemoryBarrier_flags_enum: TypeAlias = _Enums_cuda.CUstreamMemoryBarrier_flags
    CUstreamAtomicReductionOpType_enum: TypeAlias = _Enums_cuda.CUstreamAtomicReductionOpType
    CUstreamAtomicReductionDataType_enum: TypeAlias = _Enums_cuda.CUstreamAtomicReductionDataType
    CUoccupancy_flags_enum: TypeAlias = _Enums_cuda.CUoccupancy_flags
    CUstreamUpdateCaptureDependencies_flags_enum: TypeAlias = _Enums_cuda.CUstreamUpdateCaptureDependencies_flags
    CUasyncNotificationType_enum: TypeAlias = _Enums_cuda.CUasyncNotificationType
    CUarray_format_enum: TypeAlias = _Enums_cuda.CUarray_format
    CUaddress_mode_enum: TypeAlias = _Enums_cuda.CUaddress_mode
    CUfilter_mode_enum: TypeAlias = _Enums_cuda.CUfilter_mode
    CUdevice_attribute_enum: TypeAlias = _Enums_cuda.CUdevice_attribute
    CUpointer_attribute_enum: TypeAlias = _Enums_cuda.CUpointer_attribute
    CUfunction_attribute_enum: TypeAlias = _Enums_cuda.CUfunction_attribute
    CUfunc_cache_enum: TypeAlias = _Enums_cuda.CUfunc_cache
    CUsharedconfig_enum: TypeAlias = _Enums_cuda.CUsharedconfig
    CUshared_carveout_enum: TypeAlias = _Enums_cuda.CUshared_carveout
    CUmemorytype_enum: TypeAlias = _Enums_cuda.CUmemorytype
    CUcomputemode_enum: TypeAlias = _Enums_cuda.CUcomputemode
    CUmem_advise_enum: TypeAlias = _Enums_cuda.CUmem_advise
    CUmem_range_attribute_enum: TypeAlias = _Enums_cuda.CUmem_range_attribute
    CUjit_option_enum: TypeAlias = _Enums_cuda.CUjit_option
    CUjit_target_enum: TypeAlias = _Enums_cuda.CUjit_target
    CUjit_fallback_enum: TypeAlias = _Enums_cuda.CUjit_fallback
    CUjit_cacheMode_enum: TypeAlias = _Enums_cuda.CUjit_cacheMode
    CUjitInputType_enum: TypeAlias = _Enums_cuda.CUjitInputType
    CUgraphicsRegisterFlags_enum: TypeAlias = _Enums_cuda.CUgraphicsRegisterFlags
    CUgraphicsMapResourceFlags_enum: TypeAlias = _Enums_cuda.CUgraphicsMapResourceFlags
    CUarray_cubemap_face_enum: TypeAlias = _Enums_cuda.CUarray_cubemap_face
    CUlimit_enum: TypeAlias = _Enums_cuda.CUlimit
    CUresourcetype_enum: TypeAlias = _Enums_cuda.CUresourcetype
    CUaccessProperty_enum: TypeAlias = _Enums_cuda.CUaccessProperty
    CUgraphConditionalNodeType_enum: TypeAlias = _Enums_cuda.CUgraphConditionalNodeType
    CUgraphNodeType_enum: TypeAlias = _Enums_cuda.CUgraphNodeType
    CUgraphDependencyType_enum: TypeAlias = _Enums_cuda.CUgraphDependencyType
    CUgraphInstantiateResult_enum: TypeAlias = _Enums_cuda.CUgraphInstantiateResult
    CUsynchronizationPolicy_enum: TypeAlias = _Enums_cuda.CUsynchronizationPolicy
    CUclusterSchedulingPolicy_enum: TypeAlias = _Enums_cuda.CUclusterSchedulingPolicy
    CUlaunchMemSyncDomain_enum: TypeAlias = _Enums_cuda.CUlaunchMemSyncDomain
    CUlaunchAttributePortableClusterMode_enum: TypeAlias = _Enums_cuda.CUlaunchAttributePortableClusterMode
    CUsharedMemoryMode_enum: TypeAlias = _Enums_cuda.CUsharedMemoryMode
    CUlaunchAttributeID_enum: TypeAlias = _Enums_cuda.CUlaunchAttributeID
    CUkernelNodeAttrID: TypeAlias = _Enums_cuda.CUlaunchAttributeID
    CUstreamCaptureStatus_enum: TypeAlias = _Enums_cuda.CUstreamCaptureStatus
    CUstreamCaptureMode_enum: TypeAlias = _Enums_cuda.CUstreamCaptureMode
    CUstreamAttrID: TypeAlias = _Enums_cuda.CUlaunchAttributeID
    CUdriverProcAddress_flags_enum: TypeAlias = _Enums_cuda.CUdriverProcAddress_flags
    CUdriverProcAddressQueryResult_enum: TypeAlias = _Enums_cuda.CUdriverProcAddressQueryResult
    CUexecAffinityType_enum: TypeAlias = _Enums_cuda.CUexecAffinityType
    CUcigDataType_enum: TypeAlias = _Enums_cuda.CUcigDataType
    CUstreamCigDataType_enum: TypeAlias = _Enums_cuda.CUstreamCigDataType
    CUlibraryOption_enum: TypeAlias = _Enums_cuda.CUlibraryOption
    cudaError_enum: TypeAlias = _Enums_cuda.CUresult
    CUdevice_P2PAttribute_enum: TypeAlias = _Enums_cuda.CUdevice_P2PAttribute
    CUresourceViewFormat_enum: TypeAlias = _Enums_cuda.CUresourceViewFormat
    CUtensorMapDataType_enum: TypeAlias = _Enums_cuda.CUtensorMapDataType
    CUtensorMapInterleave_enum: TypeAlias = _Enums_cuda.CUtensorMapInterleave
    CUtensorMapSwizzle_enum: TypeAlias = _Enums_cuda.CUtensorMapSwizzle
    CUtensorMapL2promotion_enum: TypeAlias = _Enums_cuda.CUtensorMapL2promotion
    CUtensorMapFloatOOBfill_enum: TypeAlias = _Enums_cuda.CUtensorMapFloatOOBfill
    CUtensorMapIm2ColWideMode_enum: TypeAlias = _Enums_cuda.CUtensorMapIm2ColWideMode
    CUtensorMapAllocClass_enum: TypeAlias = _Enums_cuda.CUtensorMapAllocClass
    CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS_enum: TypeAlias = _Enums_cuda.CUDA_POINTER_ATTRIBUTE_ACCESS_FLAGS
    CUexternalMemoryHandleType_enum: TypeAlias = _Enums_cuda.CUexternalMemoryHandleType
    CUexternalSemaphoreHandleType_enum: TypeAlias = _Enums_cuda.CUexternalSemaphoreHandleType
    CUmemAllocationHandleType_enum: TypeAlias = _Enums_cuda.CUmemAllocationHandleType
    CUmemAccess_flags_enum: TypeAlias = _Enums_cuda.CUmemAccess_flags
    CUmemLocationType_enum: TypeAlias = _Enums_cuda.CUmemLocationType
    CUmemAllocationType_enum: TypeAlias = _Enums_cuda.CUmemAllocationType
    CUmemAllocationGranularity_flags_enum: TypeAlias = _Enums_cuda.CUmemAllocationGranularity_flags
    CUmemRangeHandleType_enum: TypeAlias = _Enums_cuda.CUmemRangeHandleType
    CUmemRangeFlags_enum: TypeAlias = _Enums_cuda.CUmemRangeFlags
    CUarraySparseSubresourceType_enum: TypeAlias = _Enums_cuda.CUarraySparseSubresourceType
    CUmemOperationType_enum: TypeAlias = _Enums_cuda.CUmemOperationType
    CUmemHandleType_enum: TypeAlias = _Enums_cuda.CUmemHandleType
    CUmemAllocationCompType_enum: TypeAlias = _Enums_cuda.CUmemAllocationCompType
    CUmulticastGranularity_flags_enum: TypeAlias = _Enums_cuda.CUmulticastGranularity_flags
    CUgraphExecUpdateResult_enum: TypeAlias = _Enums_cuda.CUgraphExecUpdateResult
    CUmemPool_attribute_enum: TypeAlias = _Enums_cuda.CUmemPool_attribute
    CUmemcpyFlags_enum: TypeAlias = _Enums_cuda.CUmemcpyFlags
    CUmemcpySrcAccessOrder_enum: TypeAlias = _Enums_cuda.CUmemcpySrcAccessOrder
    CUmemcpy3DOperandType_enum: TypeAlias = _Enums_cuda.CUmemcpy3DOperandType
    CUgraphMem_attribute_enum: TypeAlias = _Enums_cuda.CUgraphMem_attribute
    CUgraphChildGraphNodeOwnership_enum: TypeAlias = _Enums_cuda.CUgraphChildGraphNodeOwnership
    CUflushGPUDirectRDMAWritesOptions_enum: TypeAlias = _Enums_cuda.CUflushGPUDirectRDMAWritesOptions
    CUGPUDirectRDMAWritesOrdering_enum: TypeAlias = _Enums_cuda.CUGPUDirectRDMAWritesOrdering
    CUflushGPUDirectRDMAWritesScope_enum: TypeAlias = _Enums_cuda.CUflushGPUDirectRDMAWritesScope
    CUflushGPUDirectRDMAWritesTarget_enum: TypeAlias = _Enums_cuda.CUflushGPUDirectRDMAWritesTarget
    CUgraphDebugDot_flags_enum: TypeAlias = _Enums_cuda.CUgraphDebugDot_flags
    CUuserObject_flags_enum: TypeAlias = _Enums_cuda.CUuserObject_flags
    CUuserObjectRetain_flags_enum: TypeAlias = _Enums_cuda.CUuserObjectRetain_flags
    CUgraphInstantiate_flags_enum: TypeAlias = _Enums_cuda.CUgraphInstantiate_flags
    CUdeviceNumaConfig_enum: TypeAlias = _Enums_cuda.CUdeviceNumaConfig
    CUprocessState_enum: TypeAlias = _Enums_cuda.CUprocessState
    CUmoduleLoadingMode_enum: TypeAlias = _Enums_cuda.CUmoduleLoadingMode
    CUmemDecompressAlgorithm_enum: TypeAlias = _Enums_cuda.CUmemDecompressAlgorithm
    CUcliqueType_enum: TypeAlias = _Enums_cuda.CUcliqueType
    CUlogicalEndpointIpcHandleType_enum: TypeAlias = _Enums_cuda.CUlogicalEndpointIpcHandleType
    CUlogicalEndpointType_enum: TypeAlias = _Enums_cuda.CUlogicalEndpointType
    CUlogicalEndpointFlag_enum: TypeAlias = _Enums_cuda.CUlogicalEndpointFlag
    CUfabricCpyOperandType_enum: TypeAlias = _Enums_cuda.CUfabricCpyOperandType
    CUgraphRecaptureStatus_enum: TypeAlias = _Enums_cuda.CUgraphRecaptureStatus
    CUfunctionLoadingState_enum: TypeAlias = _Enums_cuda.CUfunctionLoadingState
    CUcoredumpSettings_enum: TypeAlias = _Enums_cuda.CUcoredumpSettings
    CUdevSmResourceSplitByCount_flags: TypeAlias = _Enums_cuda.CUdevSmResourceSplit_flags
    CUlogLevel_enum: TypeAlias = _Enums_cuda.CUlogLevel
    rdxn_ops: TypeAlias = _Enums_device_host_nvshmem_common_cuh.rdxn_ops_t
    cudaError: TypeAlias = _Enums_driver_types.cudaError_t
    cudaGraphDependencyType_enum: TypeAlias = _Enums_driver_types.cudaGraphDependencyType
    cudaAsyncNotificationType_enum: TypeAlias = _Enums_driver_types.cudaAsyncNotificationType
    CUDAlogLevel_enum: TypeAlias = _Enums_driver_types.cudaLogLevel
    cudaDataType_t: TypeAlias = _Enums_library_types.cudaDataType
    cudaEmulationStrategy_t: TypeAlias = _Enums_library_types.cudaEmulationStrategy
    cudaEmulationMantissaControl_t: TypeAlias = _Enums_library_types.cudaEmulationMantissaControl
    cudaEmulationSpecialValuesSupport_t: TypeAlias = _Enums_library_types.cudaEmulationSpecialValuesSupport
    libraryPropertyType_t: TypeAlias = _Enums_library_types.libraryPropertyType
    nvshmemx_cmp_type: TypeAlias = _Enums_c_api_nvshmem_api_constants.nvshmemx_cmp_type_t
    nvshmemx_thread_support: TypeAlias = _Enums_c_api_nvshmem_api_constants.nvshmemx_thread_support_t
    cudaStreamAttrID: TypeAlias = _Enums_driver_types.cudaLaunchAttributeID
    cudaKernelNodeAttrID: TypeAlias = _Enums_driver_types.cudaLaunchAttributeID

def align(alignment: Integer, size: Integer) -> int: ...
def alltoallmem(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelems: Integer) -> None: ...
def alltoallmem_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelem: Integer, stream: Stream) -> None: ...
def barrier(team: HandleLike[nvshmem_team_t]) -> None: ...
def barrier_all() -> None: ...
def barrier_all_on_stream(stream: Stream) -> None: ...
def barrier_on_stream(team: HandleLike[nvshmem_team_t], stream: Stream) -> None: ...
def bfloat16_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelems: Integer) -> None: ...
def bfloat16_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelem: Integer, stream: Stream) -> None: ...
def bfloat16_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelem: Integer, PE_root: Integer) -> None: ...
def bfloat16_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def bfloat16_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelem: Integer) -> None: ...
bfloat16_fcollect_on_stream = bfloat16_alltoall_on_stream
def bfloat16_g(src: DeviceArray[bfloat16], pe: Integer) -> float: ...
def bfloat16_g_on_stream(src: DeviceArray[bfloat16], pe: Integer, cstrm: Stream) -> float: ...
def bfloat16_get(dest: Array[bfloat16], source: DeviceArray[bfloat16], nelems: Integer, pe: Integer) -> None: ...
bfloat16_get_nbi = bfloat16_get
def bfloat16_get_nbi_on_stream(dest: Array[bfloat16], source: DeviceArray[bfloat16], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
bfloat16_get_on_stream = bfloat16_get_nbi_on_stream
def bfloat16_iget(dest: Array[bfloat16], source: DeviceArray[bfloat16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def bfloat16_iget_on_stream(dest: Array[bfloat16], source: DeviceArray[bfloat16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def bfloat16_iput(dest: DeviceArray[bfloat16], source: Array[bfloat16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def bfloat16_iput_on_stream(dest: DeviceArray[bfloat16], source: Array[bfloat16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def bfloat16_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nreduce: Integer) -> None: ...
def bfloat16_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nreduce: Integer, stream: Stream) -> None: ...
bfloat16_max_reducescatter = bfloat16_max_reduce
bfloat16_max_reducescatter_on_stream = bfloat16_max_reduce_on_stream
bfloat16_min_reduce = bfloat16_max_reduce
bfloat16_min_reduce_on_stream = bfloat16_max_reduce_on_stream
bfloat16_min_reducescatter = bfloat16_max_reduce
bfloat16_min_reducescatter_on_stream = bfloat16_max_reduce_on_stream
def bfloat16_p(dest: DeviceArray[bfloat16], value: Real, pe: Integer) -> None: ...
def bfloat16_p_on_stream(dest: DeviceArray[bfloat16], value: Real, pe: Integer, cstrm: Stream) -> None: ...
bfloat16_prod_reduce = bfloat16_max_reduce
bfloat16_prod_reduce_on_stream = bfloat16_max_reduce_on_stream
bfloat16_prod_reducescatter = bfloat16_max_reduce
bfloat16_prod_reducescatter_on_stream = bfloat16_max_reduce_on_stream
def bfloat16_put(dest: DeviceArray[bfloat16], source: Array[bfloat16], nelems: Integer, pe: Integer) -> None: ...
bfloat16_put_nbi = bfloat16_put
def bfloat16_put_nbi_on_stream(dest: DeviceArray[bfloat16], source: Array[bfloat16], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
bfloat16_put_on_stream = bfloat16_put_nbi_on_stream
def bfloat16_put_signal_nbi_on_stream(dest: DeviceArray[bfloat16], source: Array[bfloat16], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
bfloat16_put_signal_on_stream = bfloat16_put_signal_nbi_on_stream
bfloat16_sum_reduce = bfloat16_max_reduce
bfloat16_sum_reduce_on_stream = bfloat16_max_reduce_on_stream
bfloat16_sum_reducescatter = bfloat16_max_reduce
bfloat16_sum_reducescatter_on_stream = bfloat16_max_reduce_on_stream
def broadcastmem(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelems: Integer, PE_root: Integer) -> None: ...
def broadcastmem_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def buffer_register(addr: Array[Any], length: Integer) -> None: ...
def buffer_register_symmetric(buf_ptr: DeviceArray[Any], size: Integer, flags: Integer) -> int: ...
def buffer_register_symmetric_at_preferred_address(buf_ptr: DeviceArray[Any], size: Integer, preferred_addr: Pointer, flags: Integer) -> int: ...
def buffer_unregister(addr: Array[Any]) -> None: ...
buffer_unregister_all = barrier_all
def buffer_unregister_symmetric(mmap_ptr: DeviceArray[Any], size: Integer) -> None: ...
def calloc(count: Integer, size: Integer) -> int: ...
char_alltoall = alltoallmem
char_alltoall_on_stream = alltoallmem_on_stream
def char_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelem: Integer, PE_root: Integer) -> None: ...
char_broadcast_on_stream = broadcastmem_on_stream
def char_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelem: Integer) -> None: ...
char_fcollect_on_stream = alltoallmem_on_stream
def char_g(src: DeviceArray[Any], pe: Integer) -> int: ...
def char_g_on_stream(src: DeviceArray[Any], pe: Integer, cstrm: Stream) -> int: ...
def char_get(dest: Array[Any], source: DeviceArray[Any], nelems: Integer, pe: Integer) -> None: ...
char_get_nbi = char_get
def char_get_nbi_on_stream(dest: Array[Any], source: DeviceArray[Any], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
char_get_on_stream = char_get_nbi_on_stream
def char_iget(dest: Array[Any], source: DeviceArray[Any], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def char_iget_on_stream(dest: Array[Any], source: DeviceArray[Any], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def char_iput(dest: DeviceArray[Any], source: Array[Any], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def char_iput_on_stream(dest: DeviceArray[Any], source: Array[Any], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def char_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nreduce: Integer) -> None: ...
def char_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nreduce: Integer, stream: Stream) -> None: ...
char_max_reducescatter = char_max_reduce
char_max_reducescatter_on_stream = char_max_reduce_on_stream
char_min_reduce = char_max_reduce
char_min_reduce_on_stream = char_max_reduce_on_stream
char_min_reducescatter = char_max_reduce
char_min_reducescatter_on_stream = char_max_reduce_on_stream
def char_p(dest: DeviceArray[Any], value: Char, pe: Integer) -> None: ...
def char_p_on_stream(dest: DeviceArray[Any], value: Char, pe: Integer, cstrm: Stream) -> None: ...
char_prod_reduce = char_max_reduce
char_prod_reduce_on_stream = char_max_reduce_on_stream
char_prod_reducescatter = char_max_reduce
char_prod_reducescatter_on_stream = char_max_reduce_on_stream
def char_put(dest: DeviceArray[Any], source: Array[Any], nelems: Integer, pe: Integer) -> None: ...
char_put_nbi = char_put
def char_put_nbi_on_stream(dest: DeviceArray[Any], source: Array[Any], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
char_put_on_stream = char_put_nbi_on_stream
def char_put_signal_nbi_on_stream(dest: DeviceArray[Any], source: Array[Any], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
char_put_signal_on_stream = char_put_signal_nbi_on_stream
char_sum_reduce = char_max_reduce
char_sum_reduce_on_stream = char_max_reduce_on_stream
char_sum_reducescatter = char_max_reduce
char_sum_reducescatter_on_stream = char_max_reduce_on_stream
def culibrary_finalize(library: HandleLike[CUlib_st]) -> None: ...
culibrary_init = culibrary_finalize
def cumodule_finalize(module: HandleLike[CUmod_st]) -> None: ...
cumodule_init = cumodule_finalize
def double_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelems: Integer) -> None: ...
def double_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelem: Integer, stream: Stream) -> None: ...
def double_atomic_add(dest: DeviceArray[float64], value: Real, pe: Integer) -> None: ...
def double_atomic_fetch(dest: DeviceArray[float64], pe: Integer) -> float: ...
def double_atomic_fetch_add(dest: DeviceArray[float64], value: Real, pe: Integer) -> float: ...
double_atomic_set = double_atomic_add
double_atomic_swap = double_atomic_fetch_add
def double_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelem: Integer, PE_root: Integer) -> None: ...
def double_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def double_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelem: Integer) -> None: ...
double_fcollect_on_stream = double_alltoall_on_stream
def double_g(src: DeviceArray[float64], pe: Integer) -> float: ...
def double_g_on_stream(src: DeviceArray[float64], pe: Integer, cstrm: Stream) -> float: ...
def double_get(dest: Array[float64], source: DeviceArray[float64], nelems: Integer, pe: Integer) -> None: ...
double_get_nbi = double_get
def double_get_nbi_on_stream(dest: Array[float64], source: DeviceArray[float64], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
double_get_on_stream = double_get_nbi_on_stream
def double_iget(dest: Array[float64], source: DeviceArray[float64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def double_iget_on_stream(dest: Array[float64], source: DeviceArray[float64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def double_iput(dest: DeviceArray[float64], source: Array[float64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def double_iput_on_stream(dest: DeviceArray[float64], source: Array[float64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def double_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nreduce: Integer) -> None: ...
def double_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nreduce: Integer, stream: Stream) -> None: ...
double_max_reducescatter = double_max_reduce
double_max_reducescatter_on_stream = double_max_reduce_on_stream
double_min_reduce = double_max_reduce
double_min_reduce_on_stream = double_max_reduce_on_stream
double_min_reducescatter = double_max_reduce
double_min_reducescatter_on_stream = double_max_reduce_on_stream
double_p = double_atomic_add
def double_p_on_stream(dest: DeviceArray[float64], value: Real, pe: Integer, cstrm: Stream) -> None: ...
double_prod_reduce = double_max_reduce
double_prod_reduce_on_stream = double_max_reduce_on_stream
double_prod_reducescatter = double_max_reduce
double_prod_reducescatter_on_stream = double_max_reduce_on_stream
def double_put(dest: DeviceArray[float64], source: Array[float64], nelems: Integer, pe: Integer) -> None: ...
double_put_nbi = double_put
def double_put_nbi_on_stream(dest: DeviceArray[float64], source: Array[float64], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
double_put_on_stream = double_put_nbi_on_stream
def double_put_signal_nbi_on_stream(dest: DeviceArray[float64], source: Array[float64], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
double_put_signal_on_stream = double_put_signal_nbi_on_stream
double_sum_reduce = double_max_reduce
double_sum_reduce_on_stream = double_max_reduce_on_stream
double_sum_reducescatter = double_max_reduce
double_sum_reducescatter_on_stream = double_max_reduce_on_stream
fcollectmem = alltoallmem
fcollectmem_on_stream = alltoallmem_on_stream
fence = barrier_all
def float_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelems: Integer) -> None: ...
def float_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelem: Integer, stream: Stream) -> None: ...
def float_atomic_add(dest: DeviceArray[float32], value: Real, pe: Integer) -> None: ...
def float_atomic_fetch(dest: DeviceArray[float32], pe: Integer) -> float: ...
def float_atomic_fetch_add(dest: DeviceArray[float32], value: Real, pe: Integer) -> float: ...
float_atomic_set = float_atomic_add
float_atomic_swap = float_atomic_fetch_add
def float_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelem: Integer, PE_root: Integer) -> None: ...
def float_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def float_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelem: Integer) -> None: ...
float_fcollect_on_stream = float_alltoall_on_stream
def float_g(src: DeviceArray[float32], pe: Integer) -> float: ...
def float_g_on_stream(src: DeviceArray[float32], pe: Integer, cstrm: Stream) -> float: ...
def float_get(dest: Array[float32], source: DeviceArray[float32], nelems: Integer, pe: Integer) -> None: ...
float_get_nbi = float_get
def float_get_nbi_on_stream(dest: Array[float32], source: DeviceArray[float32], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
float_get_on_stream = float_get_nbi_on_stream
def float_iget(dest: Array[float32], source: DeviceArray[float32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def float_iget_on_stream(dest: Array[float32], source: DeviceArray[float32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def float_iput(dest: DeviceArray[float32], source: Array[float32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def float_iput_on_stream(dest: DeviceArray[float32], source: Array[float32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def float_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nreduce: Integer) -> None: ...
def float_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nreduce: Integer, stream: Stream) -> None: ...
float_max_reducescatter = float_max_reduce
float_max_reducescatter_on_stream = float_max_reduce_on_stream
float_min_reduce = float_max_reduce
float_min_reduce_on_stream = float_max_reduce_on_stream
float_min_reducescatter = float_max_reduce
float_min_reducescatter_on_stream = float_max_reduce_on_stream
float_p = float_atomic_add
def float_p_on_stream(dest: DeviceArray[float32], value: Real, pe: Integer, cstrm: Stream) -> None: ...
float_prod_reduce = float_max_reduce
float_prod_reduce_on_stream = float_max_reduce_on_stream
float_prod_reducescatter = float_max_reduce
float_prod_reducescatter_on_stream = float_max_reduce_on_stream
def float_put(dest: DeviceArray[float32], source: Array[float32], nelems: Integer, pe: Integer) -> None: ...
float_put_nbi = float_put
def float_put_nbi_on_stream(dest: DeviceArray[float32], source: Array[float32], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
float_put_on_stream = float_put_nbi_on_stream
def float_put_signal_nbi_on_stream(dest: DeviceArray[float32], source: Array[float32], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
float_put_signal_on_stream = float_put_signal_nbi_on_stream
float_sum_reduce = float_max_reduce
float_sum_reduce_on_stream = float_max_reduce_on_stream
float_sum_reducescatter = float_max_reduce
float_sum_reducescatter_on_stream = float_max_reduce_on_stream
flush = barrier_all
def flush_on_stream(cstrm: Stream) -> None: ...
def free(ptr: DeviceArray[Any]) -> None: ...
get128 = char_get
get128_nbi = char_get
get128_nbi_on_stream = char_get_nbi_on_stream
get128_on_stream = char_get_nbi_on_stream
get16 = char_get
get16_nbi = char_get
get16_nbi_on_stream = char_get_nbi_on_stream
get16_on_stream = char_get_nbi_on_stream
get32 = char_get
get32_nbi = char_get
get32_nbi_on_stream = char_get_nbi_on_stream
get32_on_stream = char_get_nbi_on_stream
get64 = char_get
get64_nbi = char_get
get64_nbi_on_stream = char_get_nbi_on_stream
get64_on_stream = char_get_nbi_on_stream
get8 = char_get
get8_nbi = char_get
get8_nbi_on_stream = char_get_nbi_on_stream
get8_on_stream = char_get_nbi_on_stream
def get_uniqueid() -> nvshmemx_uniqueid_v1: ...
def getmem(dest: Array[Any], source: DeviceArray[Any], bytes: Integer, pe: Integer) -> None: ...
getmem_nbi = getmem
def getmem_nbi_on_stream(dest: Array[Any], source: DeviceArray[Any], bytes: Integer, pe: Integer, cstrm: Stream) -> None: ...
getmem_on_stream = getmem_nbi_on_stream
def global_exit(status: Integer) -> None: ...
def half_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelems: Integer) -> None: ...
def half_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelem: Integer, stream: Stream) -> None: ...
def half_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelem: Integer, PE_root: Integer) -> None: ...
def half_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def half_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelem: Integer) -> None: ...
half_fcollect_on_stream = half_alltoall_on_stream
def half_g(src: DeviceArray[float16], pe: Integer) -> float: ...
def half_g_on_stream(src: DeviceArray[float16], pe: Integer, cstrm: Stream) -> float: ...
def half_get(dest: Array[float16], source: DeviceArray[float16], nelems: Integer, pe: Integer) -> None: ...
half_get_nbi = half_get
def half_get_nbi_on_stream(dest: Array[float16], source: DeviceArray[float16], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
half_get_on_stream = half_get_nbi_on_stream
def half_iget(dest: Array[float16], source: DeviceArray[float16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def half_iget_on_stream(dest: Array[float16], source: DeviceArray[float16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def half_iput(dest: DeviceArray[float16], source: Array[float16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def half_iput_on_stream(dest: DeviceArray[float16], source: Array[float16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def half_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nreduce: Integer) -> None: ...
def half_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nreduce: Integer, stream: Stream) -> None: ...
half_max_reducescatter = half_max_reduce
half_max_reducescatter_on_stream = half_max_reduce_on_stream
half_min_reduce = half_max_reduce
half_min_reduce_on_stream = half_max_reduce_on_stream
half_min_reducescatter = half_max_reduce
half_min_reducescatter_on_stream = half_max_reduce_on_stream
def half_p(dest: DeviceArray[float16], value: Real, pe: Integer) -> None: ...
def half_p_on_stream(dest: DeviceArray[float16], value: Real, pe: Integer, cstrm: Stream) -> None: ...
half_prod_reduce = half_max_reduce
half_prod_reduce_on_stream = half_max_reduce_on_stream
half_prod_reducescatter = half_max_reduce
half_prod_reducescatter_on_stream = half_max_reduce_on_stream
def half_put(dest: DeviceArray[float16], source: Array[float16], nelems: Integer, pe: Integer) -> None: ...
half_put_nbi = half_put
def half_put_nbi_on_stream(dest: DeviceArray[float16], source: Array[float16], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
half_put_on_stream = half_put_nbi_on_stream
def half_put_signal_nbi_on_stream(dest: DeviceArray[float16], source: Array[float16], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
half_put_signal_on_stream = half_put_signal_nbi_on_stream
half_sum_reduce = half_max_reduce
half_sum_reduce_on_stream = half_max_reduce_on_stream
half_sum_reducescatter = half_max_reduce
half_sum_reducescatter_on_stream = half_max_reduce_on_stream
hostlib_finalize = barrier_all
def hostlib_init_attr(flags: Integer, attr: HostArray[nvshmemx_init_attr_v1]) -> None: ...
iget128 = char_iget
iget128_on_stream = char_iget_on_stream
iget16 = char_iget
iget16_on_stream = char_iget_on_stream
iget32 = char_iget
iget32_on_stream = char_iget_on_stream
iget64 = char_iget
iget64_on_stream = char_iget_on_stream
iget8 = char_iget
iget8_on_stream = char_iget_on_stream
def info_get_name() -> str: ...
def info_get_version() -> tuple[int, int]: ...
def init_status() -> int: ...
def int16_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelems: Integer) -> None: ...
def int16_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelem: Integer, stream: Stream) -> None: ...
def int16_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nreduce: Integer) -> None: ...
def int16_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nreduce: Integer, stream: Stream) -> None: ...
int16_and_reducescatter = int16_and_reduce
int16_and_reducescatter_on_stream = int16_and_reduce_on_stream
def int16_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelem: Integer, PE_root: Integer) -> None: ...
def int16_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def int16_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelem: Integer) -> None: ...
int16_fcollect_on_stream = int16_alltoall_on_stream
def int16_g(src: DeviceArray[int16], pe: Integer) -> int: ...
def int16_g_on_stream(src: DeviceArray[int16], pe: Integer, cstrm: Stream) -> int: ...
def int16_get(dest: Array[int16], source: DeviceArray[int16], nelems: Integer, pe: Integer) -> None: ...
int16_get_nbi = int16_get
def int16_get_nbi_on_stream(dest: Array[int16], source: DeviceArray[int16], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int16_get_on_stream = int16_get_nbi_on_stream
def int16_iget(dest: Array[int16], source: DeviceArray[int16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def int16_iget_on_stream(dest: Array[int16], source: DeviceArray[int16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def int16_iput(dest: DeviceArray[int16], source: Array[int16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def int16_iput_on_stream(dest: DeviceArray[int16], source: Array[int16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int16_max_reduce = int16_and_reduce
int16_max_reduce_on_stream = int16_and_reduce_on_stream
int16_max_reducescatter = int16_and_reduce
int16_max_reducescatter_on_stream = int16_and_reduce_on_stream
int16_min_reduce = int16_and_reduce
int16_min_reduce_on_stream = int16_and_reduce_on_stream
int16_min_reducescatter = int16_and_reduce
int16_min_reducescatter_on_stream = int16_and_reduce_on_stream
int16_or_reduce = int16_and_reduce
int16_or_reduce_on_stream = int16_and_reduce_on_stream
int16_or_reducescatter = int16_and_reduce
int16_or_reducescatter_on_stream = int16_and_reduce_on_stream
def int16_p(dest: DeviceArray[int16], value: Integer, pe: Integer) -> None: ...
def int16_p_on_stream(dest: DeviceArray[int16], value: Integer, pe: Integer, cstrm: Stream) -> None: ...
int16_prod_reduce = int16_and_reduce
int16_prod_reduce_on_stream = int16_and_reduce_on_stream
int16_prod_reducescatter = int16_and_reduce
int16_prod_reducescatter_on_stream = int16_and_reduce_on_stream
def int16_put(dest: DeviceArray[int16], source: Array[int16], nelems: Integer, pe: Integer) -> None: ...
int16_put_nbi = int16_put
def int16_put_nbi_on_stream(dest: DeviceArray[int16], source: Array[int16], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int16_put_on_stream = int16_put_nbi_on_stream
def int16_put_signal_nbi_on_stream(dest: DeviceArray[int16], source: Array[int16], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
int16_put_signal_on_stream = int16_put_signal_nbi_on_stream
int16_sum_reduce = int16_and_reduce
int16_sum_reduce_on_stream = int16_and_reduce_on_stream
int16_sum_reducescatter = int16_and_reduce
int16_sum_reducescatter_on_stream = int16_and_reduce_on_stream
int16_xor_reduce = int16_and_reduce
int16_xor_reduce_on_stream = int16_and_reduce_on_stream
int16_xor_reducescatter = int16_and_reduce
int16_xor_reducescatter_on_stream = int16_and_reduce_on_stream
def int32_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelems: Integer) -> None: ...
def int32_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelem: Integer, stream: Stream) -> None: ...
def int32_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nreduce: Integer) -> None: ...
def int32_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nreduce: Integer, stream: Stream) -> None: ...
int32_and_reducescatter = int32_and_reduce
int32_and_reducescatter_on_stream = int32_and_reduce_on_stream
def int32_atomic_add(dest: DeviceArray[int32], value: Integer, pe: Integer) -> None: ...
int32_atomic_and = int32_atomic_add
def int32_atomic_compare_swap(dest: DeviceArray[int32], cond: Integer, value: Integer, pe: Integer) -> int: ...
def int32_atomic_fetch(dest: DeviceArray[int32], pe: Integer) -> int: ...
def int32_atomic_fetch_add(dest: DeviceArray[int32], value: Integer, pe: Integer) -> int: ...
int32_atomic_fetch_and = int32_atomic_fetch_add
int32_atomic_fetch_inc = int32_atomic_fetch
int32_atomic_fetch_or = int32_atomic_fetch_add
int32_atomic_fetch_xor = int32_atomic_fetch_add
def int32_atomic_inc(dest: DeviceArray[int32], pe: Integer) -> None: ...
int32_atomic_or = int32_atomic_add
int32_atomic_set = int32_atomic_add
int32_atomic_swap = int32_atomic_fetch_add
int32_atomic_xor = int32_atomic_add
def int32_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelem: Integer, PE_root: Integer) -> None: ...
def int32_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def int32_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelem: Integer) -> None: ...
int32_fcollect_on_stream = int32_alltoall_on_stream
def int32_g(src: DeviceArray[int32], pe: Integer) -> int: ...
def int32_g_on_stream(src: DeviceArray[int32], pe: Integer, cstrm: Stream) -> int: ...
def int32_get(dest: Array[int32], source: DeviceArray[int32], nelems: Integer, pe: Integer) -> None: ...
int32_get_nbi = int32_get
def int32_get_nbi_on_stream(dest: Array[int32], source: DeviceArray[int32], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int32_get_on_stream = int32_get_nbi_on_stream
def int32_iget(dest: Array[int32], source: DeviceArray[int32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def int32_iget_on_stream(dest: Array[int32], source: DeviceArray[int32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def int32_iput(dest: DeviceArray[int32], source: Array[int32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def int32_iput_on_stream(dest: DeviceArray[int32], source: Array[int32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int32_max_reduce = int32_and_reduce
int32_max_reduce_on_stream = int32_and_reduce_on_stream
int32_max_reducescatter = int32_and_reduce
int32_max_reducescatter_on_stream = int32_and_reduce_on_stream
int32_min_reduce = int32_and_reduce
int32_min_reduce_on_stream = int32_and_reduce_on_stream
int32_min_reducescatter = int32_and_reduce
int32_min_reducescatter_on_stream = int32_and_reduce_on_stream
int32_or_reduce = int32_and_reduce
int32_or_reduce_on_stream = int32_and_reduce_on_stream
int32_or_reducescatter = int32_and_reduce
int32_or_reducescatter_on_stream = int32_and_reduce_on_stream
int32_p = int32_atomic_add
def int32_p_on_stream(dest: DeviceArray[int32], value: Integer, pe: Integer, cstrm: Stream) -> None: ...
int32_prod_reduce = int32_and_reduce
int32_prod_reduce_on_stream = int32_and_reduce_on_stream
int32_prod_reducescatter = int32_and_reduce
int32_prod_reducescatter_on_stream = int32_and_reduce_on_stream
def int32_put(dest: DeviceArray[int32], source: Array[int32], nelems: Integer, pe: Integer) -> None: ...
int32_put_nbi = int32_put
def int32_put_nbi_on_stream(dest: DeviceArray[int32], source: Array[int32], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int32_put_on_stream = int32_put_nbi_on_stream
def int32_put_signal_nbi_on_stream(dest: DeviceArray[int32], source: Array[int32], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
int32_put_signal_on_stream = int32_put_signal_nbi_on_stream
int32_sum_reduce = int32_and_reduce
int32_sum_reduce_on_stream = int32_and_reduce_on_stream
int32_sum_reducescatter = int32_and_reduce
int32_sum_reducescatter_on_stream = int32_and_reduce_on_stream
def int32_wait_until_all_on_stream(ivars: DeviceArray[int32], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
def int32_wait_until_all_vector_on_stream(ivars: DeviceArray[int32], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: DeviceArray[int32], cstream: Stream) -> None: ...
def int32_wait_until_on_stream(ivar: DeviceArray[int32], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
int32_xor_reduce = int32_and_reduce
int32_xor_reduce_on_stream = int32_and_reduce_on_stream
int32_xor_reducescatter = int32_and_reduce
int32_xor_reducescatter_on_stream = int32_and_reduce_on_stream
def int64_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelems: Integer) -> None: ...
def int64_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelem: Integer, stream: Stream) -> None: ...
def int64_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nreduce: Integer) -> None: ...
def int64_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nreduce: Integer, stream: Stream) -> None: ...
int64_and_reducescatter = int64_and_reduce
int64_and_reducescatter_on_stream = int64_and_reduce_on_stream
def int64_atomic_add(dest: DeviceArray[int64], value: Integer, pe: Integer) -> None: ...
int64_atomic_and = int64_atomic_add
def int64_atomic_compare_swap(dest: DeviceArray[int64], cond: Integer, value: Integer, pe: Integer) -> int: ...
def int64_atomic_fetch(dest: DeviceArray[int64], pe: Integer) -> int: ...
def int64_atomic_fetch_add(dest: DeviceArray[int64], value: Integer, pe: Integer) -> int: ...
int64_atomic_fetch_and = int64_atomic_fetch_add
int64_atomic_fetch_inc = int64_atomic_fetch
int64_atomic_fetch_or = int64_atomic_fetch_add
int64_atomic_fetch_xor = int64_atomic_fetch_add
def int64_atomic_inc(dest: DeviceArray[int64], pe: Integer) -> None: ...
int64_atomic_or = int64_atomic_add
int64_atomic_set = int64_atomic_add
int64_atomic_swap = int64_atomic_fetch_add
int64_atomic_xor = int64_atomic_add
def int64_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelem: Integer, PE_root: Integer) -> None: ...
def int64_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def int64_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelem: Integer) -> None: ...
int64_fcollect_on_stream = int64_alltoall_on_stream
def int64_g(src: DeviceArray[int64], pe: Integer) -> int: ...
def int64_g_on_stream(src: DeviceArray[int64], pe: Integer, cstrm: Stream) -> int: ...
def int64_get(dest: Array[int64], source: DeviceArray[int64], nelems: Integer, pe: Integer) -> None: ...
int64_get_nbi = int64_get
def int64_get_nbi_on_stream(dest: Array[int64], source: DeviceArray[int64], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int64_get_on_stream = int64_get_nbi_on_stream
def int64_iget(dest: Array[int64], source: DeviceArray[int64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def int64_iget_on_stream(dest: Array[int64], source: DeviceArray[int64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def int64_iput(dest: DeviceArray[int64], source: Array[int64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def int64_iput_on_stream(dest: DeviceArray[int64], source: Array[int64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int64_max_reduce = int64_and_reduce
int64_max_reduce_on_stream = int64_and_reduce_on_stream
int64_max_reducescatter = int64_and_reduce
int64_max_reducescatter_on_stream = int64_and_reduce_on_stream
int64_min_reduce = int64_and_reduce
int64_min_reduce_on_stream = int64_and_reduce_on_stream
int64_min_reducescatter = int64_and_reduce
int64_min_reducescatter_on_stream = int64_and_reduce_on_stream
int64_or_reduce = int64_and_reduce
int64_or_reduce_on_stream = int64_and_reduce_on_stream
int64_or_reducescatter = int64_and_reduce
int64_or_reducescatter_on_stream = int64_and_reduce_on_stream
int64_p = int64_atomic_add
def int64_p_on_stream(dest: DeviceArray[int64], value: Integer, pe: Integer, cstrm: Stream) -> None: ...
int64_prod_reduce = int64_and_reduce
int64_prod_reduce_on_stream = int64_and_reduce_on_stream
int64_prod_reducescatter = int64_and_reduce
int64_prod_reducescatter_on_stream = int64_and_reduce_on_stream
def int64_put(dest: DeviceArray[int64], source: Array[int64], nelems: Integer, pe: Integer) -> None: ...
int64_put_nbi = int64_put
def int64_put_nbi_on_stream(dest: DeviceArray[int64], source: Array[int64], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int64_put_on_stream = int64_put_nbi_on_stream
def int64_put_signal_nbi_on_stream(dest: DeviceArray[int64], source: Array[int64], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
int64_put_signal_on_stream = int64_put_signal_nbi_on_stream
int64_sum_reduce = int64_and_reduce
int64_sum_reduce_on_stream = int64_and_reduce_on_stream
int64_sum_reducescatter = int64_and_reduce
int64_sum_reducescatter_on_stream = int64_and_reduce_on_stream
def int64_wait_until_all_on_stream(ivars: DeviceArray[int64], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
def int64_wait_until_all_vector_on_stream(ivars: DeviceArray[int64], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: DeviceArray[int64], cstream: Stream) -> None: ...
def int64_wait_until_on_stream(ivar: DeviceArray[int64], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
int64_xor_reduce = int64_and_reduce
int64_xor_reduce_on_stream = int64_and_reduce_on_stream
int64_xor_reducescatter = int64_and_reduce
int64_xor_reducescatter_on_stream = int64_and_reduce_on_stream
def int8_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelems: Integer) -> None: ...
def int8_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelem: Integer, stream: Stream) -> None: ...
def int8_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nreduce: Integer) -> None: ...
def int8_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nreduce: Integer, stream: Stream) -> None: ...
int8_and_reducescatter = int8_and_reduce
int8_and_reducescatter_on_stream = int8_and_reduce_on_stream
def int8_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelem: Integer, PE_root: Integer) -> None: ...
def int8_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def int8_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelem: Integer) -> None: ...
int8_fcollect_on_stream = int8_alltoall_on_stream
def int8_g(src: DeviceArray[int8], pe: Integer) -> int: ...
def int8_g_on_stream(src: DeviceArray[int8], pe: Integer, cstrm: Stream) -> int: ...
def int8_get(dest: Array[int8], source: DeviceArray[int8], nelems: Integer, pe: Integer) -> None: ...
int8_get_nbi = int8_get
def int8_get_nbi_on_stream(dest: Array[int8], source: DeviceArray[int8], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int8_get_on_stream = int8_get_nbi_on_stream
def int8_iget(dest: Array[int8], source: DeviceArray[int8], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def int8_iget_on_stream(dest: Array[int8], source: DeviceArray[int8], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def int8_iput(dest: DeviceArray[int8], source: Array[int8], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def int8_iput_on_stream(dest: DeviceArray[int8], source: Array[int8], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int8_max_reduce = int8_and_reduce
int8_max_reduce_on_stream = int8_and_reduce_on_stream
int8_max_reducescatter = int8_and_reduce
int8_max_reducescatter_on_stream = int8_and_reduce_on_stream
int8_min_reduce = int8_and_reduce
int8_min_reduce_on_stream = int8_and_reduce_on_stream
int8_min_reducescatter = int8_and_reduce
int8_min_reducescatter_on_stream = int8_and_reduce_on_stream
int8_or_reduce = int8_and_reduce
int8_or_reduce_on_stream = int8_and_reduce_on_stream
int8_or_reducescatter = int8_and_reduce
int8_or_reducescatter_on_stream = int8_and_reduce_on_stream
def int8_p(dest: DeviceArray[int8], value: Integer, pe: Integer) -> None: ...
def int8_p_on_stream(dest: DeviceArray[int8], value: Integer, pe: Integer, cstrm: Stream) -> None: ...
int8_prod_reduce = int8_and_reduce
int8_prod_reduce_on_stream = int8_and_reduce_on_stream
int8_prod_reducescatter = int8_and_reduce
int8_prod_reducescatter_on_stream = int8_and_reduce_on_stream
def int8_put(dest: DeviceArray[int8], source: Array[int8], nelems: Integer, pe: Integer) -> None: ...
int8_put_nbi = int8_put
def int8_put_nbi_on_stream(dest: DeviceArray[int8], source: Array[int8], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
int8_put_on_stream = int8_put_nbi_on_stream
def int8_put_signal_nbi_on_stream(dest: DeviceArray[int8], source: Array[int8], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
int8_put_signal_on_stream = int8_put_signal_nbi_on_stream
int8_sum_reduce = int8_and_reduce
int8_sum_reduce_on_stream = int8_and_reduce_on_stream
int8_sum_reducescatter = int8_and_reduce
int8_sum_reducescatter_on_stream = int8_and_reduce_on_stream
int8_xor_reduce = int8_and_reduce
int8_xor_reduce_on_stream = int8_and_reduce_on_stream
int8_xor_reducescatter = int8_and_reduce
int8_xor_reducescatter_on_stream = int8_and_reduce_on_stream
int_alltoall = int32_alltoall
int_alltoall_on_stream = int32_alltoall_on_stream
int_atomic_add = int32_atomic_add
int_atomic_compare_swap = int32_atomic_compare_swap
int_atomic_fetch = int32_atomic_fetch
int_atomic_fetch_add = int32_atomic_fetch_add
int_atomic_fetch_inc = int32_atomic_fetch
int_atomic_inc = int32_atomic_inc
int_atomic_set = int32_atomic_add
int_atomic_swap = int32_atomic_fetch_add
int_broadcast = int32_broadcast
int_broadcast_on_stream = int32_broadcast_on_stream
int_fcollect = int32_fcollect
int_fcollect_on_stream = int32_alltoall_on_stream
int_g = int32_g
int_g_on_stream = int32_g_on_stream
int_get = int32_get
int_get_nbi = int32_get
int_get_nbi_on_stream = int32_get_nbi_on_stream
int_get_on_stream = int32_get_nbi_on_stream
int_iget = int32_iget
int_iget_on_stream = int32_iget_on_stream
int_iput = int32_iput
int_iput_on_stream = int32_iput_on_stream
int_max_reduce = int32_and_reduce
int_max_reduce_on_stream = int32_and_reduce_on_stream
int_max_reducescatter = int32_and_reduce
int_max_reducescatter_on_stream = int32_and_reduce_on_stream
int_min_reduce = int32_and_reduce
int_min_reduce_on_stream = int32_and_reduce_on_stream
int_min_reducescatter = int32_and_reduce
int_min_reducescatter_on_stream = int32_and_reduce_on_stream
int_p = int32_atomic_add
int_p_on_stream = int32_p_on_stream
int_prod_reduce = int32_and_reduce
int_prod_reduce_on_stream = int32_and_reduce_on_stream
int_prod_reducescatter = int32_and_reduce
int_prod_reducescatter_on_stream = int32_and_reduce_on_stream
int_put = int32_put
int_put_nbi = int32_put
int_put_nbi_on_stream = int32_put_nbi_on_stream
int_put_on_stream = int32_put_nbi_on_stream
int_put_signal_nbi_on_stream = int32_put_signal_nbi_on_stream
int_put_signal_on_stream = int32_put_signal_nbi_on_stream
int_sum_reduce = int32_and_reduce
int_sum_reduce_on_stream = int32_and_reduce_on_stream
int_sum_reducescatter = int32_and_reduce
int_sum_reducescatter_on_stream = int32_and_reduce_on_stream
int_wait_until_all_on_stream = int32_wait_until_all_on_stream
int_wait_until_all_vector_on_stream = int32_wait_until_all_vector_on_stream
int_wait_until_on_stream = int32_wait_until_on_stream
iput128 = char_iput
iput128_on_stream = char_iput_on_stream
iput16 = char_iput
iput16_on_stream = char_iput_on_stream
iput32 = char_iput
iput32_on_stream = char_iput_on_stream
iput64 = char_iput
iput64_on_stream = char_iput_on_stream
iput8 = char_iput
iput8_on_stream = char_iput_on_stream
long_alltoall = alltoallmem
long_alltoall_on_stream = alltoallmem_on_stream
def long_atomic_add(dest: DeviceArray[Any], value: Integer, pe: Integer) -> None: ...
def long_atomic_compare_swap(dest: DeviceArray[Any], cond: Integer, value: Integer, pe: Integer) -> int: ...
def long_atomic_fetch(dest: DeviceArray[Any], pe: Integer) -> int: ...
def long_atomic_fetch_add(dest: DeviceArray[Any], value: Integer, pe: Integer) -> int: ...
long_atomic_fetch_inc = long_atomic_fetch
def long_atomic_inc(dest: DeviceArray[Any], pe: Integer) -> None: ...
long_atomic_set = long_atomic_add
long_atomic_swap = long_atomic_fetch_add
long_broadcast = char_broadcast
long_broadcast_on_stream = broadcastmem_on_stream
long_fcollect = char_fcollect
long_fcollect_on_stream = alltoallmem_on_stream
long_g = char_g
long_g_on_stream = char_g_on_stream
long_get = char_get
long_get_nbi = char_get
long_get_nbi_on_stream = char_get_nbi_on_stream
long_get_on_stream = char_get_nbi_on_stream
long_iget = char_iget
long_iget_on_stream = char_iget_on_stream
long_iput = char_iput
long_iput_on_stream = char_iput_on_stream
long_max_reduce = char_max_reduce
long_max_reduce_on_stream = char_max_reduce_on_stream
long_max_reducescatter = char_max_reduce
long_max_reducescatter_on_stream = char_max_reduce_on_stream
long_min_reduce = char_max_reduce
long_min_reduce_on_stream = char_max_reduce_on_stream
long_min_reducescatter = char_max_reduce
long_min_reducescatter_on_stream = char_max_reduce_on_stream
long_p = long_atomic_add
def long_p_on_stream(dest: DeviceArray[Any], value: Integer, pe: Integer, cstrm: Stream) -> None: ...
long_prod_reduce = char_max_reduce
long_prod_reduce_on_stream = char_max_reduce_on_stream
long_prod_reducescatter = char_max_reduce
long_prod_reducescatter_on_stream = char_max_reduce_on_stream
long_put = char_put
long_put_nbi = char_put
long_put_nbi_on_stream = char_put_nbi_on_stream
long_put_on_stream = char_put_nbi_on_stream
long_put_signal_nbi_on_stream = char_put_signal_nbi_on_stream
long_put_signal_on_stream = char_put_signal_nbi_on_stream
long_sum_reduce = char_max_reduce
long_sum_reduce_on_stream = char_max_reduce_on_stream
long_sum_reducescatter = char_max_reduce
long_sum_reducescatter_on_stream = char_max_reduce_on_stream
def long_wait_until_all_on_stream(ivars: DeviceArray[Any], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
def long_wait_until_all_vector_on_stream(ivars: DeviceArray[Any], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: DeviceArray[Any], cstream: Stream) -> None: ...
def long_wait_until_on_stream(ivar: DeviceArray[Any], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
longlong_alltoall = int64_alltoall
longlong_alltoall_on_stream = int64_alltoall_on_stream
longlong_atomic_add = int64_atomic_add
longlong_atomic_compare_swap = int64_atomic_compare_swap
longlong_atomic_fetch = int64_atomic_fetch
longlong_atomic_fetch_add = int64_atomic_fetch_add
longlong_atomic_fetch_inc = int64_atomic_fetch
longlong_atomic_inc = int64_atomic_inc
longlong_atomic_set = int64_atomic_add
longlong_atomic_swap = int64_atomic_fetch_add
longlong_broadcast = int64_broadcast
longlong_broadcast_on_stream = int64_broadcast_on_stream
longlong_fcollect = int64_fcollect
longlong_fcollect_on_stream = int64_alltoall_on_stream
longlong_g = int64_g
longlong_g_on_stream = int64_g_on_stream
longlong_get = int64_get
longlong_get_nbi = int64_get
longlong_get_nbi_on_stream = int64_get_nbi_on_stream
longlong_get_on_stream = int64_get_nbi_on_stream
longlong_iget = int64_iget
longlong_iget_on_stream = int64_iget_on_stream
longlong_iput = int64_iput
longlong_iput_on_stream = int64_iput_on_stream
longlong_max_reduce = int64_and_reduce
longlong_max_reduce_on_stream = int64_and_reduce_on_stream
longlong_max_reducescatter = int64_and_reduce
longlong_max_reducescatter_on_stream = int64_and_reduce_on_stream
longlong_min_reduce = int64_and_reduce
longlong_min_reduce_on_stream = int64_and_reduce_on_stream
longlong_min_reducescatter = int64_and_reduce
longlong_min_reducescatter_on_stream = int64_and_reduce_on_stream
longlong_p = int64_atomic_add
longlong_p_on_stream = int64_p_on_stream
longlong_prod_reduce = int64_and_reduce
longlong_prod_reduce_on_stream = int64_and_reduce_on_stream
longlong_prod_reducescatter = int64_and_reduce
longlong_prod_reducescatter_on_stream = int64_and_reduce_on_stream
longlong_put = int64_put
longlong_put_nbi = int64_put
longlong_put_nbi_on_stream = int64_put_nbi_on_stream
longlong_put_on_stream = int64_put_nbi_on_stream
longlong_put_signal_nbi_on_stream = int64_put_signal_nbi_on_stream
longlong_put_signal_on_stream = int64_put_signal_nbi_on_stream
longlong_sum_reduce = int64_and_reduce
longlong_sum_reduce_on_stream = int64_and_reduce_on_stream
longlong_sum_reducescatter = int64_and_reduce
longlong_sum_reducescatter_on_stream = int64_and_reduce_on_stream
longlong_wait_until_all_on_stream = int64_wait_until_all_on_stream
longlong_wait_until_all_vector_on_stream = int64_wait_until_all_vector_on_stream
longlong_wait_until_on_stream = int64_wait_until_on_stream
def malloc(size: Integer) -> int: ...
def mc_ptr(team: HandleLike[nvshmem_team_t], ptr: DeviceArray[Any]) -> int: ...
my_pe = init_status
n_pes = init_status
nvshmem_align = align
def nvshmem_alltoallmem(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelems: Integer) -> int: ...
def nvshmem_barrier(team: HandleLike[nvshmem_team_t]) -> int: ...
nvshmem_barrier_all = barrier_all
def nvshmem_bfloat16_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelems: Integer) -> int: ...
def nvshmem_bfloat16_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_bfloat16_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelem: Integer) -> int: ...
nvshmem_bfloat16_g = bfloat16_g
nvshmem_bfloat16_get = bfloat16_get
nvshmem_bfloat16_get_nbi = bfloat16_get
nvshmem_bfloat16_iget = bfloat16_iget
nvshmem_bfloat16_iput = bfloat16_iput
def nvshmem_bfloat16_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nreduce: Integer) -> int: ...
nvshmem_bfloat16_max_reducescatter = nvshmem_bfloat16_max_reduce
nvshmem_bfloat16_min_reduce = nvshmem_bfloat16_max_reduce
nvshmem_bfloat16_min_reducescatter = nvshmem_bfloat16_max_reduce
nvshmem_bfloat16_p = bfloat16_p
nvshmem_bfloat16_prod_reduce = nvshmem_bfloat16_max_reduce
nvshmem_bfloat16_prod_reducescatter = nvshmem_bfloat16_max_reduce
nvshmem_bfloat16_put = bfloat16_put
nvshmem_bfloat16_put_nbi = bfloat16_put
nvshmem_bfloat16_sum_reduce = nvshmem_bfloat16_max_reduce
nvshmem_bfloat16_sum_reducescatter = nvshmem_bfloat16_max_reduce
def nvshmem_broadcastmem(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelems: Integer, PE_root: Integer) -> int: ...
nvshmem_calloc = calloc
nvshmem_char_alltoall = nvshmem_alltoallmem
def nvshmem_char_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_char_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelem: Integer) -> int: ...
nvshmem_char_g = char_g
nvshmem_char_get = char_get
nvshmem_char_get_nbi = char_get
nvshmem_char_iget = char_iget
nvshmem_char_iput = char_iput
def nvshmem_char_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nreduce: Integer) -> int: ...
nvshmem_char_max_reducescatter = nvshmem_char_max_reduce
nvshmem_char_min_reduce = nvshmem_char_max_reduce
nvshmem_char_min_reducescatter = nvshmem_char_max_reduce
nvshmem_char_p = char_p
nvshmem_char_prod_reduce = nvshmem_char_max_reduce
nvshmem_char_prod_reducescatter = nvshmem_char_max_reduce
nvshmem_char_put = char_put
nvshmem_char_put_nbi = char_put
nvshmem_char_sum_reduce = nvshmem_char_max_reduce
nvshmem_char_sum_reducescatter = nvshmem_char_max_reduce
def nvshmem_double_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelems: Integer) -> int: ...
nvshmem_double_atomic_fetch = double_atomic_fetch
nvshmem_double_atomic_set = double_atomic_add
nvshmem_double_atomic_swap = double_atomic_fetch_add
def nvshmem_double_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_double_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelem: Integer) -> int: ...
nvshmem_double_g = double_g
nvshmem_double_get = double_get
nvshmem_double_get_nbi = double_get
nvshmem_double_iget = double_iget
nvshmem_double_iput = double_iput
def nvshmem_double_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nreduce: Integer) -> int: ...
nvshmem_double_max_reducescatter = nvshmem_double_max_reduce
nvshmem_double_min_reduce = nvshmem_double_max_reduce
nvshmem_double_min_reducescatter = nvshmem_double_max_reduce
nvshmem_double_p = double_atomic_add
nvshmem_double_prod_reduce = nvshmem_double_max_reduce
nvshmem_double_prod_reducescatter = nvshmem_double_max_reduce
nvshmem_double_put = double_put
nvshmem_double_put_nbi = double_put
nvshmem_double_sum_reduce = nvshmem_double_max_reduce
nvshmem_double_sum_reducescatter = nvshmem_double_max_reduce
nvshmem_fcollectmem = nvshmem_alltoallmem
nvshmem_fence = barrier_all
def nvshmem_float_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelems: Integer) -> int: ...
nvshmem_float_atomic_fetch = float_atomic_fetch
nvshmem_float_atomic_set = float_atomic_add
nvshmem_float_atomic_swap = float_atomic_fetch_add
def nvshmem_float_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_float_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelem: Integer) -> int: ...
nvshmem_float_g = float_g
nvshmem_float_get = float_get
nvshmem_float_get_nbi = float_get
nvshmem_float_iget = float_iget
nvshmem_float_iput = float_iput
def nvshmem_float_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nreduce: Integer) -> int: ...
nvshmem_float_max_reducescatter = nvshmem_float_max_reduce
nvshmem_float_min_reduce = nvshmem_float_max_reduce
nvshmem_float_min_reducescatter = nvshmem_float_max_reduce
nvshmem_float_p = float_atomic_add
nvshmem_float_prod_reduce = nvshmem_float_max_reduce
nvshmem_float_prod_reducescatter = nvshmem_float_max_reduce
nvshmem_float_put = float_put
nvshmem_float_put_nbi = float_put
nvshmem_float_sum_reduce = nvshmem_float_max_reduce
nvshmem_float_sum_reducescatter = nvshmem_float_max_reduce
nvshmem_free = free
nvshmem_get128 = char_get
nvshmem_get128_nbi = char_get
nvshmem_get16 = char_get
nvshmem_get16_nbi = char_get
nvshmem_get32 = char_get
nvshmem_get32_nbi = char_get
nvshmem_get64 = char_get
nvshmem_get64_nbi = char_get
nvshmem_get8 = char_get
nvshmem_get8_nbi = char_get
nvshmem_getmem = getmem
nvshmem_getmem_nbi = getmem
nvshmem_global_exit = global_exit
def nvshmem_half_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelems: Integer) -> int: ...
def nvshmem_half_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_half_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelem: Integer) -> int: ...
nvshmem_half_g = half_g
nvshmem_half_get = half_get
nvshmem_half_get_nbi = half_get
nvshmem_half_iget = half_iget
nvshmem_half_iput = half_iput
def nvshmem_half_max_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nreduce: Integer) -> int: ...
nvshmem_half_max_reducescatter = nvshmem_half_max_reduce
nvshmem_half_min_reduce = nvshmem_half_max_reduce
nvshmem_half_min_reducescatter = nvshmem_half_max_reduce
nvshmem_half_p = half_p
nvshmem_half_prod_reduce = nvshmem_half_max_reduce
nvshmem_half_prod_reducescatter = nvshmem_half_max_reduce
nvshmem_half_put = half_put
nvshmem_half_put_nbi = half_put
nvshmem_half_sum_reduce = nvshmem_half_max_reduce
nvshmem_half_sum_reducescatter = nvshmem_half_max_reduce
nvshmem_iget128 = char_iget
nvshmem_iget16 = char_iget
nvshmem_iget32 = char_iget
nvshmem_iget64 = char_iget
nvshmem_iget8 = char_iget
def nvshmem_info_get_name(name: Pointer) -> None: ...
def nvshmem_info_get_version(major: Pointer, minor: Pointer) -> None: ...
def nvshmem_int16_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelems: Integer) -> int: ...
def nvshmem_int16_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nreduce: Integer) -> int: ...
nvshmem_int16_and_reducescatter = nvshmem_int16_and_reduce
def nvshmem_int16_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_int16_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelem: Integer) -> int: ...
nvshmem_int16_g = int16_g
nvshmem_int16_get = int16_get
nvshmem_int16_get_nbi = int16_get
nvshmem_int16_iget = int16_iget
nvshmem_int16_iput = int16_iput
nvshmem_int16_max_reduce = nvshmem_int16_and_reduce
nvshmem_int16_max_reducescatter = nvshmem_int16_and_reduce
nvshmem_int16_min_reduce = nvshmem_int16_and_reduce
nvshmem_int16_min_reducescatter = nvshmem_int16_and_reduce
nvshmem_int16_or_reduce = nvshmem_int16_and_reduce
nvshmem_int16_or_reducescatter = nvshmem_int16_and_reduce
nvshmem_int16_p = int16_p
nvshmem_int16_prod_reduce = nvshmem_int16_and_reduce
nvshmem_int16_prod_reducescatter = nvshmem_int16_and_reduce
nvshmem_int16_put = int16_put
nvshmem_int16_put_nbi = int16_put
nvshmem_int16_sum_reduce = nvshmem_int16_and_reduce
nvshmem_int16_sum_reducescatter = nvshmem_int16_and_reduce
nvshmem_int16_xor_reduce = nvshmem_int16_and_reduce
nvshmem_int16_xor_reducescatter = nvshmem_int16_and_reduce
def nvshmem_int32_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelems: Integer) -> int: ...
def nvshmem_int32_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nreduce: Integer) -> int: ...
nvshmem_int32_and_reducescatter = nvshmem_int32_and_reduce
nvshmem_int32_atomic_add = int32_atomic_add
nvshmem_int32_atomic_and = int32_atomic_add
nvshmem_int32_atomic_compare_swap = int32_atomic_compare_swap
nvshmem_int32_atomic_fetch = int32_atomic_fetch
nvshmem_int32_atomic_fetch_add = int32_atomic_fetch_add
nvshmem_int32_atomic_fetch_and = int32_atomic_fetch_add
nvshmem_int32_atomic_fetch_inc = int32_atomic_fetch
nvshmem_int32_atomic_fetch_or = int32_atomic_fetch_add
nvshmem_int32_atomic_fetch_xor = int32_atomic_fetch_add
nvshmem_int32_atomic_inc = int32_atomic_inc
nvshmem_int32_atomic_or = int32_atomic_add
nvshmem_int32_atomic_set = int32_atomic_add
nvshmem_int32_atomic_swap = int32_atomic_fetch_add
nvshmem_int32_atomic_xor = int32_atomic_add
def nvshmem_int32_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_int32_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelem: Integer) -> int: ...
nvshmem_int32_g = int32_g
nvshmem_int32_get = int32_get
nvshmem_int32_get_nbi = int32_get
nvshmem_int32_iget = int32_iget
nvshmem_int32_iput = int32_iput
nvshmem_int32_max_reduce = nvshmem_int32_and_reduce
nvshmem_int32_max_reducescatter = nvshmem_int32_and_reduce
nvshmem_int32_min_reduce = nvshmem_int32_and_reduce
nvshmem_int32_min_reducescatter = nvshmem_int32_and_reduce
nvshmem_int32_or_reduce = nvshmem_int32_and_reduce
nvshmem_int32_or_reducescatter = nvshmem_int32_and_reduce
nvshmem_int32_p = int32_atomic_add
nvshmem_int32_prod_reduce = nvshmem_int32_and_reduce
nvshmem_int32_prod_reducescatter = nvshmem_int32_and_reduce
nvshmem_int32_put = int32_put
nvshmem_int32_put_nbi = int32_put
nvshmem_int32_sum_reduce = nvshmem_int32_and_reduce
nvshmem_int32_sum_reducescatter = nvshmem_int32_and_reduce
nvshmem_int32_xor_reduce = nvshmem_int32_and_reduce
nvshmem_int32_xor_reducescatter = nvshmem_int32_and_reduce
def nvshmem_int64_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelems: Integer) -> int: ...
def nvshmem_int64_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nreduce: Integer) -> int: ...
nvshmem_int64_and_reducescatter = nvshmem_int64_and_reduce
nvshmem_int64_atomic_add = int64_atomic_add
nvshmem_int64_atomic_and = int64_atomic_add
nvshmem_int64_atomic_compare_swap = int64_atomic_compare_swap
nvshmem_int64_atomic_fetch = int64_atomic_fetch
nvshmem_int64_atomic_fetch_add = int64_atomic_fetch_add
nvshmem_int64_atomic_fetch_and = int64_atomic_fetch_add
nvshmem_int64_atomic_fetch_inc = int64_atomic_fetch
nvshmem_int64_atomic_fetch_or = int64_atomic_fetch_add
nvshmem_int64_atomic_fetch_xor = int64_atomic_fetch_add
nvshmem_int64_atomic_inc = int64_atomic_inc
nvshmem_int64_atomic_or = int64_atomic_add
nvshmem_int64_atomic_set = int64_atomic_add
nvshmem_int64_atomic_swap = int64_atomic_fetch_add
nvshmem_int64_atomic_xor = int64_atomic_add
def nvshmem_int64_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_int64_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelem: Integer) -> int: ...
nvshmem_int64_g = int64_g
nvshmem_int64_get = int64_get
nvshmem_int64_get_nbi = int64_get
nvshmem_int64_iget = int64_iget
nvshmem_int64_iput = int64_iput
nvshmem_int64_max_reduce = nvshmem_int64_and_reduce
nvshmem_int64_max_reducescatter = nvshmem_int64_and_reduce
nvshmem_int64_min_reduce = nvshmem_int64_and_reduce
nvshmem_int64_min_reducescatter = nvshmem_int64_and_reduce
nvshmem_int64_or_reduce = nvshmem_int64_and_reduce
nvshmem_int64_or_reducescatter = nvshmem_int64_and_reduce
nvshmem_int64_p = int64_atomic_add
nvshmem_int64_prod_reduce = nvshmem_int64_and_reduce
nvshmem_int64_prod_reducescatter = nvshmem_int64_and_reduce
nvshmem_int64_put = int64_put
nvshmem_int64_put_nbi = int64_put
nvshmem_int64_sum_reduce = nvshmem_int64_and_reduce
nvshmem_int64_sum_reducescatter = nvshmem_int64_and_reduce
nvshmem_int64_xor_reduce = nvshmem_int64_and_reduce
nvshmem_int64_xor_reducescatter = nvshmem_int64_and_reduce
def nvshmem_int8_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelems: Integer) -> int: ...
def nvshmem_int8_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nreduce: Integer) -> int: ...
nvshmem_int8_and_reducescatter = nvshmem_int8_and_reduce
def nvshmem_int8_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_int8_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelem: Integer) -> int: ...
nvshmem_int8_g = int8_g
nvshmem_int8_get = int8_get
nvshmem_int8_get_nbi = int8_get
nvshmem_int8_iget = int8_iget
nvshmem_int8_iput = int8_iput
nvshmem_int8_max_reduce = nvshmem_int8_and_reduce
nvshmem_int8_max_reducescatter = nvshmem_int8_and_reduce
nvshmem_int8_min_reduce = nvshmem_int8_and_reduce
nvshmem_int8_min_reducescatter = nvshmem_int8_and_reduce
nvshmem_int8_or_reduce = nvshmem_int8_and_reduce
nvshmem_int8_or_reducescatter = nvshmem_int8_and_reduce
nvshmem_int8_p = int8_p
nvshmem_int8_prod_reduce = nvshmem_int8_and_reduce
nvshmem_int8_prod_reducescatter = nvshmem_int8_and_reduce
nvshmem_int8_put = int8_put
nvshmem_int8_put_nbi = int8_put
nvshmem_int8_sum_reduce = nvshmem_int8_and_reduce
nvshmem_int8_sum_reducescatter = nvshmem_int8_and_reduce
nvshmem_int8_xor_reduce = nvshmem_int8_and_reduce
nvshmem_int8_xor_reducescatter = nvshmem_int8_and_reduce
nvshmem_int_alltoall = nvshmem_int32_alltoall
nvshmem_int_atomic_add = int32_atomic_add
nvshmem_int_atomic_compare_swap = int32_atomic_compare_swap
nvshmem_int_atomic_fetch = int32_atomic_fetch
nvshmem_int_atomic_fetch_add = int32_atomic_fetch_add
nvshmem_int_atomic_fetch_inc = int32_atomic_fetch
nvshmem_int_atomic_inc = int32_atomic_inc
nvshmem_int_atomic_set = int32_atomic_add
nvshmem_int_atomic_swap = int32_atomic_fetch_add
nvshmem_int_broadcast = nvshmem_int32_broadcast
nvshmem_int_fcollect = nvshmem_int32_fcollect
nvshmem_int_g = int32_g
nvshmem_int_get = int32_get
nvshmem_int_get_nbi = int32_get
nvshmem_int_iget = int32_iget
nvshmem_int_iput = int32_iput
nvshmem_int_max_reduce = nvshmem_int32_and_reduce
nvshmem_int_max_reducescatter = nvshmem_int32_and_reduce
nvshmem_int_min_reduce = nvshmem_int32_and_reduce
nvshmem_int_min_reducescatter = nvshmem_int32_and_reduce
nvshmem_int_p = int32_atomic_add
nvshmem_int_prod_reduce = nvshmem_int32_and_reduce
nvshmem_int_prod_reducescatter = nvshmem_int32_and_reduce
nvshmem_int_put = int32_put
nvshmem_int_put_nbi = int32_put
nvshmem_int_sum_reduce = nvshmem_int32_and_reduce
nvshmem_int_sum_reducescatter = nvshmem_int32_and_reduce
nvshmem_iput128 = char_iput
nvshmem_iput16 = char_iput
nvshmem_iput32 = char_iput
nvshmem_iput64 = char_iput
nvshmem_iput8 = char_iput
nvshmem_long_alltoall = nvshmem_alltoallmem
nvshmem_long_atomic_add = long_atomic_add
nvshmem_long_atomic_compare_swap = long_atomic_compare_swap
nvshmem_long_atomic_fetch = long_atomic_fetch
nvshmem_long_atomic_fetch_add = long_atomic_fetch_add
nvshmem_long_atomic_fetch_inc = long_atomic_fetch
nvshmem_long_atomic_inc = long_atomic_inc
nvshmem_long_atomic_set = long_atomic_add
nvshmem_long_atomic_swap = long_atomic_fetch_add
nvshmem_long_broadcast = nvshmem_char_broadcast
nvshmem_long_fcollect = nvshmem_char_fcollect
nvshmem_long_g = char_g
nvshmem_long_get = char_get
nvshmem_long_get_nbi = char_get
nvshmem_long_iget = char_iget
nvshmem_long_iput = char_iput
nvshmem_long_max_reduce = nvshmem_char_max_reduce
nvshmem_long_max_reducescatter = nvshmem_char_max_reduce
nvshmem_long_min_reduce = nvshmem_char_max_reduce
nvshmem_long_min_reducescatter = nvshmem_char_max_reduce
nvshmem_long_p = long_atomic_add
nvshmem_long_prod_reduce = nvshmem_char_max_reduce
nvshmem_long_prod_reducescatter = nvshmem_char_max_reduce
nvshmem_long_put = char_put
nvshmem_long_put_nbi = char_put
nvshmem_long_sum_reduce = nvshmem_char_max_reduce
nvshmem_long_sum_reducescatter = nvshmem_char_max_reduce
nvshmem_longlong_alltoall = nvshmem_int64_alltoall
nvshmem_longlong_atomic_add = int64_atomic_add
nvshmem_longlong_atomic_compare_swap = int64_atomic_compare_swap
nvshmem_longlong_atomic_fetch = int64_atomic_fetch
nvshmem_longlong_atomic_fetch_add = int64_atomic_fetch_add
nvshmem_longlong_atomic_fetch_inc = int64_atomic_fetch
nvshmem_longlong_atomic_inc = int64_atomic_inc
nvshmem_longlong_atomic_set = int64_atomic_add
nvshmem_longlong_atomic_swap = int64_atomic_fetch_add
nvshmem_longlong_broadcast = nvshmem_int64_broadcast
nvshmem_longlong_fcollect = nvshmem_int64_fcollect
nvshmem_longlong_g = int64_g
nvshmem_longlong_get = int64_get
nvshmem_longlong_get_nbi = int64_get
nvshmem_longlong_iget = int64_iget
nvshmem_longlong_iput = int64_iput
nvshmem_longlong_max_reduce = nvshmem_int64_and_reduce
nvshmem_longlong_max_reducescatter = nvshmem_int64_and_reduce
nvshmem_longlong_min_reduce = nvshmem_int64_and_reduce
nvshmem_longlong_min_reducescatter = nvshmem_int64_and_reduce
nvshmem_longlong_p = int64_atomic_add
nvshmem_longlong_prod_reduce = nvshmem_int64_and_reduce
nvshmem_longlong_prod_reducescatter = nvshmem_int64_and_reduce
nvshmem_longlong_put = int64_put
nvshmem_longlong_put_nbi = int64_put
nvshmem_longlong_sum_reduce = nvshmem_int64_and_reduce
nvshmem_longlong_sum_reducescatter = nvshmem_int64_and_reduce
nvshmem_malloc = malloc
nvshmem_my_pe = init_status
nvshmem_n_pes = init_status
def nvshmem_ptr(ptr: DeviceArray[Any], pe: Integer) -> int: ...
nvshmem_ptrdiff_alltoall = nvshmem_int64_alltoall
nvshmem_ptrdiff_atomic_add = int64_atomic_add
nvshmem_ptrdiff_atomic_compare_swap = int64_atomic_compare_swap
nvshmem_ptrdiff_atomic_fetch = int64_atomic_fetch
nvshmem_ptrdiff_atomic_fetch_add = int64_atomic_fetch_add
nvshmem_ptrdiff_atomic_fetch_inc = int64_atomic_fetch
nvshmem_ptrdiff_atomic_inc = int64_atomic_inc
nvshmem_ptrdiff_atomic_set = int64_atomic_add
nvshmem_ptrdiff_atomic_swap = int64_atomic_fetch_add
nvshmem_ptrdiff_broadcast = nvshmem_int64_broadcast
nvshmem_ptrdiff_fcollect = nvshmem_int64_fcollect
nvshmem_ptrdiff_g = int64_g
nvshmem_ptrdiff_get = int64_get
nvshmem_ptrdiff_get_nbi = int64_get
nvshmem_ptrdiff_iget = int64_iget
nvshmem_ptrdiff_iput = int64_iput
nvshmem_ptrdiff_p = int64_atomic_add
nvshmem_ptrdiff_put = int64_put
nvshmem_ptrdiff_put_nbi = int64_put
nvshmem_put128 = char_put
nvshmem_put128_nbi = char_put
nvshmem_put16 = char_put
nvshmem_put16_nbi = char_put
nvshmem_put32 = char_put
nvshmem_put32_nbi = char_put
nvshmem_put64 = char_put
nvshmem_put64_nbi = char_put
nvshmem_put8 = char_put
nvshmem_put8_nbi = char_put
def nvshmem_putmem(dest: DeviceArray[Any], source: Array[Any], bytes: Integer, pe: Integer) -> None: ...
nvshmem_putmem_nbi = nvshmem_putmem
def nvshmem_query_thread(provided: Pointer) -> None: ...
nvshmem_quiet = barrier_all
nvshmem_schar_alltoall = nvshmem_int8_alltoall
nvshmem_schar_broadcast = nvshmem_int8_broadcast
nvshmem_schar_fcollect = nvshmem_int8_fcollect
nvshmem_schar_g = int8_g
nvshmem_schar_get = int8_get
nvshmem_schar_get_nbi = int8_get
nvshmem_schar_iget = int8_iget
nvshmem_schar_iput = int8_iput
nvshmem_schar_max_reduce = nvshmem_int8_and_reduce
nvshmem_schar_max_reducescatter = nvshmem_int8_and_reduce
nvshmem_schar_min_reduce = nvshmem_int8_and_reduce
nvshmem_schar_min_reducescatter = nvshmem_int8_and_reduce
nvshmem_schar_p = int8_p
nvshmem_schar_prod_reduce = nvshmem_int8_and_reduce
nvshmem_schar_prod_reducescatter = nvshmem_int8_and_reduce
nvshmem_schar_put = int8_put
nvshmem_schar_put_nbi = int8_put
nvshmem_schar_sum_reduce = nvshmem_int8_and_reduce
nvshmem_schar_sum_reducescatter = nvshmem_int8_and_reduce
nvshmem_short_alltoall = nvshmem_int16_alltoall
nvshmem_short_broadcast = nvshmem_int16_broadcast
nvshmem_short_fcollect = nvshmem_int16_fcollect
nvshmem_short_g = int16_g
nvshmem_short_get = int16_get
nvshmem_short_get_nbi = int16_get
nvshmem_short_iget = int16_iget
nvshmem_short_iput = int16_iput
nvshmem_short_max_reduce = nvshmem_int16_and_reduce
nvshmem_short_max_reducescatter = nvshmem_int16_and_reduce
nvshmem_short_min_reduce = nvshmem_int16_and_reduce
nvshmem_short_min_reducescatter = nvshmem_int16_and_reduce
nvshmem_short_p = int16_p
nvshmem_short_prod_reduce = nvshmem_int16_and_reduce
nvshmem_short_prod_reducescatter = nvshmem_int16_and_reduce
nvshmem_short_put = int16_put
nvshmem_short_put_nbi = int16_put
nvshmem_short_sum_reduce = nvshmem_int16_and_reduce
nvshmem_short_sum_reducescatter = nvshmem_int16_and_reduce
def nvshmem_signal_fetch(sig_addr: DeviceArray[uint64]) -> int: ...
def nvshmem_size_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelems: Integer) -> int: ...
def nvshmem_size_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nreduce: Integer) -> int: ...
nvshmem_size_and_reducescatter = nvshmem_size_and_reduce
def nvshmem_size_atomic_add(dest: DeviceArray[uint64], value: Integer, pe: Integer) -> None: ...
def nvshmem_size_atomic_compare_swap(dest: DeviceArray[uint64], cond: Integer, value: Integer, pe: Integer) -> int: ...
def nvshmem_size_atomic_fetch(dest: DeviceArray[uint64], pe: Integer) -> int: ...
def nvshmem_size_atomic_fetch_add(dest: DeviceArray[uint64], value: Integer, pe: Integer) -> int: ...
nvshmem_size_atomic_fetch_inc = nvshmem_size_atomic_fetch
def nvshmem_size_atomic_inc(dest: DeviceArray[uint64], pe: Integer) -> None: ...
nvshmem_size_atomic_set = nvshmem_size_atomic_add
nvshmem_size_atomic_swap = nvshmem_size_atomic_fetch_add
def nvshmem_size_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_size_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelem: Integer) -> int: ...
def nvshmem_size_g(src: DeviceArray[uint64], pe: Integer) -> int: ...
def nvshmem_size_get(dest: Array[uint64], source: DeviceArray[uint64], nelems: Integer, pe: Integer) -> None: ...
nvshmem_size_get_nbi = nvshmem_size_get
def nvshmem_size_iget(dest: Array[uint64], source: DeviceArray[uint64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def nvshmem_size_iput(dest: DeviceArray[uint64], source: Array[uint64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
nvshmem_size_max_reduce = nvshmem_size_and_reduce
nvshmem_size_max_reducescatter = nvshmem_size_and_reduce
nvshmem_size_min_reduce = nvshmem_size_and_reduce
nvshmem_size_min_reducescatter = nvshmem_size_and_reduce
nvshmem_size_or_reduce = nvshmem_size_and_reduce
nvshmem_size_or_reducescatter = nvshmem_size_and_reduce
nvshmem_size_p = nvshmem_size_atomic_add
nvshmem_size_prod_reduce = nvshmem_size_and_reduce
nvshmem_size_prod_reducescatter = nvshmem_size_and_reduce
def nvshmem_size_put(dest: DeviceArray[uint64], source: Array[uint64], nelems: Integer, pe: Integer) -> None: ...
nvshmem_size_put_nbi = nvshmem_size_put
nvshmem_size_sum_reduce = nvshmem_size_and_reduce
nvshmem_size_sum_reducescatter = nvshmem_size_and_reduce
nvshmem_size_xor_reduce = nvshmem_size_and_reduce
nvshmem_size_xor_reducescatter = nvshmem_size_and_reduce
nvshmem_sync = nvshmem_barrier
nvshmem_sync_all = barrier_all
nvshmem_team_destroy = barrier
def nvshmem_team_get_config(team: HandleLike[nvshmem_team_t], config: Pointer) -> None: ...
nvshmem_team_my_pe = nvshmem_barrier
nvshmem_team_n_pes = nvshmem_barrier
def nvshmem_team_split_2d(parent_team: HandleLike[nvshmem_team_t], xrange: Integer, xaxis_config: HostValues[nvshmem_team_config_v2], xaxis_mask: Integer, xaxis_team: Pointer, yaxis_config: HostValues[nvshmem_team_config_v2], yaxis_mask: Integer, yaxis_team: Pointer) -> int: ...
def nvshmem_team_split_strided(parent_team: HandleLike[nvshmem_team_t], PE_start: Integer, PE_stride: Integer, PE_size: Integer, config: HostValues[nvshmem_team_config_v2], config_mask: Integer, new_team: Pointer) -> int: ...
nvshmem_team_sync = nvshmem_barrier
def nvshmem_team_translate_pe(src_team: HandleLike[nvshmem_team_t], src_pe: Integer, dest_team: HandleLike[nvshmem_team_t]) -> int: ...
def nvshmem_uchar_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelems: Integer) -> int: ...
def nvshmem_uchar_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nreduce: Integer) -> int: ...
nvshmem_uchar_and_reducescatter = nvshmem_uchar_and_reduce
def nvshmem_uchar_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_uchar_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelem: Integer) -> int: ...
def nvshmem_uchar_g(src: DeviceArray[uint8], pe: Integer) -> int: ...
def nvshmem_uchar_get(dest: Array[uint8], source: DeviceArray[uint8], nelems: Integer, pe: Integer) -> None: ...
nvshmem_uchar_get_nbi = nvshmem_uchar_get
def nvshmem_uchar_iget(dest: Array[uint8], source: DeviceArray[uint8], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def nvshmem_uchar_iput(dest: DeviceArray[uint8], source: Array[uint8], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
nvshmem_uchar_max_reduce = nvshmem_uchar_and_reduce
nvshmem_uchar_max_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uchar_min_reduce = nvshmem_uchar_and_reduce
nvshmem_uchar_min_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uchar_or_reduce = nvshmem_uchar_and_reduce
nvshmem_uchar_or_reducescatter = nvshmem_uchar_and_reduce
def nvshmem_uchar_p(dest: DeviceArray[uint8], value: Integer, pe: Integer) -> None: ...
nvshmem_uchar_prod_reduce = nvshmem_uchar_and_reduce
nvshmem_uchar_prod_reducescatter = nvshmem_uchar_and_reduce
def nvshmem_uchar_put(dest: DeviceArray[uint8], source: Array[uint8], nelems: Integer, pe: Integer) -> None: ...
nvshmem_uchar_put_nbi = nvshmem_uchar_put
nvshmem_uchar_sum_reduce = nvshmem_uchar_and_reduce
nvshmem_uchar_sum_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uchar_xor_reduce = nvshmem_uchar_and_reduce
nvshmem_uchar_xor_reducescatter = nvshmem_uchar_and_reduce
def nvshmem_uint16_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelems: Integer) -> int: ...
def nvshmem_uint16_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nreduce: Integer) -> int: ...
nvshmem_uint16_and_reducescatter = nvshmem_uint16_and_reduce
def nvshmem_uint16_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_uint16_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelem: Integer) -> int: ...
def nvshmem_uint16_g(src: DeviceArray[uint16], pe: Integer) -> int: ...
def nvshmem_uint16_get(dest: Array[uint16], source: DeviceArray[uint16], nelems: Integer, pe: Integer) -> None: ...
nvshmem_uint16_get_nbi = nvshmem_uint16_get
def nvshmem_uint16_iget(dest: Array[uint16], source: DeviceArray[uint16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def nvshmem_uint16_iput(dest: DeviceArray[uint16], source: Array[uint16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
nvshmem_uint16_max_reduce = nvshmem_uint16_and_reduce
nvshmem_uint16_max_reducescatter = nvshmem_uint16_and_reduce
nvshmem_uint16_min_reduce = nvshmem_uint16_and_reduce
nvshmem_uint16_min_reducescatter = nvshmem_uint16_and_reduce
nvshmem_uint16_or_reduce = nvshmem_uint16_and_reduce
nvshmem_uint16_or_reducescatter = nvshmem_uint16_and_reduce
def nvshmem_uint16_p(dest: DeviceArray[uint16], value: Integer, pe: Integer) -> None: ...
nvshmem_uint16_prod_reduce = nvshmem_uint16_and_reduce
nvshmem_uint16_prod_reducescatter = nvshmem_uint16_and_reduce
def nvshmem_uint16_put(dest: DeviceArray[uint16], source: Array[uint16], nelems: Integer, pe: Integer) -> None: ...
nvshmem_uint16_put_nbi = nvshmem_uint16_put
nvshmem_uint16_sum_reduce = nvshmem_uint16_and_reduce
nvshmem_uint16_sum_reducescatter = nvshmem_uint16_and_reduce
nvshmem_uint16_xor_reduce = nvshmem_uint16_and_reduce
nvshmem_uint16_xor_reducescatter = nvshmem_uint16_and_reduce
def nvshmem_uint32_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelems: Integer) -> int: ...
def nvshmem_uint32_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nreduce: Integer) -> int: ...
nvshmem_uint32_and_reducescatter = nvshmem_uint32_and_reduce
def nvshmem_uint32_atomic_add(dest: DeviceArray[uint32], value: Integer, pe: Integer) -> None: ...
nvshmem_uint32_atomic_and = nvshmem_uint32_atomic_add
def nvshmem_uint32_atomic_compare_swap(dest: DeviceArray[uint32], cond: Integer, value: Integer, pe: Integer) -> int: ...
def nvshmem_uint32_atomic_fetch(dest: DeviceArray[uint32], pe: Integer) -> int: ...
def nvshmem_uint32_atomic_fetch_add(dest: DeviceArray[uint32], value: Integer, pe: Integer) -> int: ...
nvshmem_uint32_atomic_fetch_and = nvshmem_uint32_atomic_fetch_add
nvshmem_uint32_atomic_fetch_inc = nvshmem_uint32_atomic_fetch
nvshmem_uint32_atomic_fetch_or = nvshmem_uint32_atomic_fetch_add
nvshmem_uint32_atomic_fetch_xor = nvshmem_uint32_atomic_fetch_add
def nvshmem_uint32_atomic_inc(dest: DeviceArray[uint32], pe: Integer) -> None: ...
nvshmem_uint32_atomic_or = nvshmem_uint32_atomic_add
nvshmem_uint32_atomic_set = nvshmem_uint32_atomic_add
nvshmem_uint32_atomic_swap = nvshmem_uint32_atomic_fetch_add
nvshmem_uint32_atomic_xor = nvshmem_uint32_atomic_add
def nvshmem_uint32_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelem: Integer, PE_root: Integer) -> int: ...
def nvshmem_uint32_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelem: Integer) -> int: ...
def nvshmem_uint32_g(src: DeviceArray[uint32], pe: Integer) -> int: ...
def nvshmem_uint32_get(dest: Array[uint32], source: DeviceArray[uint32], nelems: Integer, pe: Integer) -> None: ...
nvshmem_uint32_get_nbi = nvshmem_uint32_get
def nvshmem_uint32_iget(dest: Array[uint32], source: DeviceArray[uint32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
def nvshmem_uint32_iput(dest: DeviceArray[uint32], source: Array[uint32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer) -> None: ...
nvshmem_uint32_max_reduce = nvshmem_uint32_and_reduce
nvshmem_uint32_max_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint32_min_reduce = nvshmem_uint32_and_reduce
nvshmem_uint32_min_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint32_or_reduce = nvshmem_uint32_and_reduce
nvshmem_uint32_or_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint32_p = nvshmem_uint32_atomic_add
nvshmem_uint32_prod_reduce = nvshmem_uint32_and_reduce
nvshmem_uint32_prod_reducescatter = nvshmem_uint32_and_reduce
def nvshmem_uint32_put(dest: DeviceArray[uint32], source: Array[uint32], nelems: Integer, pe: Integer) -> None: ...
nvshmem_uint32_put_nbi = nvshmem_uint32_put
nvshmem_uint32_sum_reduce = nvshmem_uint32_and_reduce
nvshmem_uint32_sum_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint32_xor_reduce = nvshmem_uint32_and_reduce
nvshmem_uint32_xor_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint64_alltoall = nvshmem_size_alltoall
nvshmem_uint64_and_reduce = nvshmem_size_and_reduce
nvshmem_uint64_and_reducescatter = nvshmem_size_and_reduce
nvshmem_uint64_atomic_add = nvshmem_size_atomic_add
nvshmem_uint64_atomic_and = nvshmem_size_atomic_add
nvshmem_uint64_atomic_compare_swap = nvshmem_size_atomic_compare_swap
nvshmem_uint64_atomic_fetch = nvshmem_size_atomic_fetch
nvshmem_uint64_atomic_fetch_add = nvshmem_size_atomic_fetch_add
nvshmem_uint64_atomic_fetch_and = nvshmem_size_atomic_fetch_add
nvshmem_uint64_atomic_fetch_inc = nvshmem_size_atomic_fetch
nvshmem_uint64_atomic_fetch_or = nvshmem_size_atomic_fetch_add
nvshmem_uint64_atomic_fetch_xor = nvshmem_size_atomic_fetch_add
nvshmem_uint64_atomic_inc = nvshmem_size_atomic_inc
nvshmem_uint64_atomic_or = nvshmem_size_atomic_add
nvshmem_uint64_atomic_set = nvshmem_size_atomic_add
nvshmem_uint64_atomic_swap = nvshmem_size_atomic_fetch_add
nvshmem_uint64_atomic_xor = nvshmem_size_atomic_add
nvshmem_uint64_broadcast = nvshmem_size_broadcast
nvshmem_uint64_fcollect = nvshmem_size_fcollect
nvshmem_uint64_g = nvshmem_size_g
nvshmem_uint64_get = nvshmem_size_get
nvshmem_uint64_get_nbi = nvshmem_size_get
nvshmem_uint64_iget = nvshmem_size_iget
nvshmem_uint64_iput = nvshmem_size_iput
nvshmem_uint64_max_reduce = nvshmem_size_and_reduce
nvshmem_uint64_max_reducescatter = nvshmem_size_and_reduce
nvshmem_uint64_min_reduce = nvshmem_size_and_reduce
nvshmem_uint64_min_reducescatter = nvshmem_size_and_reduce
nvshmem_uint64_or_reduce = nvshmem_size_and_reduce
nvshmem_uint64_or_reducescatter = nvshmem_size_and_reduce
nvshmem_uint64_p = nvshmem_size_atomic_add
nvshmem_uint64_prod_reduce = nvshmem_size_and_reduce
nvshmem_uint64_prod_reducescatter = nvshmem_size_and_reduce
nvshmem_uint64_put = nvshmem_size_put
nvshmem_uint64_put_nbi = nvshmem_size_put
nvshmem_uint64_sum_reduce = nvshmem_size_and_reduce
nvshmem_uint64_sum_reducescatter = nvshmem_size_and_reduce
nvshmem_uint64_xor_reduce = nvshmem_size_and_reduce
nvshmem_uint64_xor_reducescatter = nvshmem_size_and_reduce
nvshmem_uint8_alltoall = nvshmem_uchar_alltoall
nvshmem_uint8_and_reduce = nvshmem_uchar_and_reduce
nvshmem_uint8_and_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uint8_broadcast = nvshmem_uchar_broadcast
nvshmem_uint8_fcollect = nvshmem_uchar_fcollect
nvshmem_uint8_g = nvshmem_uchar_g
nvshmem_uint8_get = nvshmem_uchar_get
nvshmem_uint8_get_nbi = nvshmem_uchar_get
nvshmem_uint8_iget = nvshmem_uchar_iget
nvshmem_uint8_iput = nvshmem_uchar_iput
nvshmem_uint8_max_reduce = nvshmem_uchar_and_reduce
nvshmem_uint8_max_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uint8_min_reduce = nvshmem_uchar_and_reduce
nvshmem_uint8_min_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uint8_or_reduce = nvshmem_uchar_and_reduce
nvshmem_uint8_or_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uint8_p = nvshmem_uchar_p
nvshmem_uint8_prod_reduce = nvshmem_uchar_and_reduce
nvshmem_uint8_prod_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uint8_put = nvshmem_uchar_put
nvshmem_uint8_put_nbi = nvshmem_uchar_put
nvshmem_uint8_sum_reduce = nvshmem_uchar_and_reduce
nvshmem_uint8_sum_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uint8_xor_reduce = nvshmem_uchar_and_reduce
nvshmem_uint8_xor_reducescatter = nvshmem_uchar_and_reduce
nvshmem_uint_alltoall = nvshmem_uint32_alltoall
nvshmem_uint_and_reduce = nvshmem_uint32_and_reduce
nvshmem_uint_and_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint_atomic_add = nvshmem_uint32_atomic_add
nvshmem_uint_atomic_and = nvshmem_uint32_atomic_add
nvshmem_uint_atomic_compare_swap = nvshmem_uint32_atomic_compare_swap
nvshmem_uint_atomic_fetch = nvshmem_uint32_atomic_fetch
nvshmem_uint_atomic_fetch_add = nvshmem_uint32_atomic_fetch_add
nvshmem_uint_atomic_fetch_and = nvshmem_uint32_atomic_fetch_add
nvshmem_uint_atomic_fetch_inc = nvshmem_uint32_atomic_fetch
nvshmem_uint_atomic_fetch_or = nvshmem_uint32_atomic_fetch_add
nvshmem_uint_atomic_fetch_xor = nvshmem_uint32_atomic_fetch_add
nvshmem_uint_atomic_inc = nvshmem_uint32_atomic_inc
nvshmem_uint_atomic_or = nvshmem_uint32_atomic_add
nvshmem_uint_atomic_set = nvshmem_uint32_atomic_add
nvshmem_uint_atomic_swap = nvshmem_uint32_atomic_fetch_add
nvshmem_uint_atomic_xor = nvshmem_uint32_atomic_add
nvshmem_uint_broadcast = nvshmem_uint32_broadcast
nvshmem_uint_fcollect = nvshmem_uint32_fcollect
nvshmem_uint_g = nvshmem_uint32_g
nvshmem_uint_get = nvshmem_uint32_get
nvshmem_uint_get_nbi = nvshmem_uint32_get
nvshmem_uint_iget = nvshmem_uint32_iget
nvshmem_uint_iput = nvshmem_uint32_iput
nvshmem_uint_max_reduce = nvshmem_uint32_and_reduce
nvshmem_uint_max_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint_min_reduce = nvshmem_uint32_and_reduce
nvshmem_uint_min_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint_or_reduce = nvshmem_uint32_and_reduce
nvshmem_uint_or_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint_p = nvshmem_uint32_atomic_add
nvshmem_uint_prod_reduce = nvshmem_uint32_and_reduce
nvshmem_uint_prod_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint_put = nvshmem_uint32_put
nvshmem_uint_put_nbi = nvshmem_uint32_put
nvshmem_uint_sum_reduce = nvshmem_uint32_and_reduce
nvshmem_uint_sum_reducescatter = nvshmem_uint32_and_reduce
nvshmem_uint_xor_reduce = nvshmem_uint32_and_reduce
nvshmem_uint_xor_reducescatter = nvshmem_uint32_and_reduce
nvshmem_ulong_alltoall = nvshmem_alltoallmem
nvshmem_ulong_and_reduce = nvshmem_char_max_reduce
nvshmem_ulong_and_reducescatter = nvshmem_char_max_reduce
nvshmem_ulong_atomic_add = long_atomic_add
nvshmem_ulong_atomic_and = long_atomic_add
nvshmem_ulong_atomic_compare_swap = long_atomic_compare_swap
nvshmem_ulong_atomic_fetch = long_atomic_fetch
nvshmem_ulong_atomic_fetch_add = long_atomic_fetch_add
nvshmem_ulong_atomic_fetch_and = long_atomic_fetch_add
nvshmem_ulong_atomic_fetch_inc = long_atomic_fetch
nvshmem_ulong_atomic_fetch_or = long_atomic_fetch_add
nvshmem_ulong_atomic_fetch_xor = long_atomic_fetch_add
nvshmem_ulong_atomic_inc = long_atomic_inc
nvshmem_ulong_atomic_or = long_atomic_add
nvshmem_ulong_atomic_set = long_atomic_add
nvshmem_ulong_atomic_swap = long_atomic_fetch_add
nvshmem_ulong_atomic_xor = long_atomic_add
nvshmem_ulong_broadcast = nvshmem_char_broadcast
nvshmem_ulong_fcollect = nvshmem_char_fcollect
nvshmem_ulong_g = char_g
nvshmem_ulong_get = char_get
nvshmem_ulong_get_nbi = char_get
nvshmem_ulong_iget = char_iget
nvshmem_ulong_iput = char_iput
nvshmem_ulong_max_reduce = nvshmem_char_max_reduce
nvshmem_ulong_max_reducescatter = nvshmem_char_max_reduce
nvshmem_ulong_min_reduce = nvshmem_char_max_reduce
nvshmem_ulong_min_reducescatter = nvshmem_char_max_reduce
nvshmem_ulong_or_reduce = nvshmem_char_max_reduce
nvshmem_ulong_or_reducescatter = nvshmem_char_max_reduce
nvshmem_ulong_p = long_atomic_add
nvshmem_ulong_prod_reduce = nvshmem_char_max_reduce
nvshmem_ulong_prod_reducescatter = nvshmem_char_max_reduce
nvshmem_ulong_put = char_put
nvshmem_ulong_put_nbi = char_put
nvshmem_ulong_sum_reduce = nvshmem_char_max_reduce
nvshmem_ulong_sum_reducescatter = nvshmem_char_max_reduce
nvshmem_ulong_xor_reduce = nvshmem_char_max_reduce
nvshmem_ulong_xor_reducescatter = nvshmem_char_max_reduce
nvshmem_ulonglong_alltoall = nvshmem_size_alltoall
nvshmem_ulonglong_and_reduce = nvshmem_size_and_reduce
nvshmem_ulonglong_and_reducescatter = nvshmem_size_and_reduce
nvshmem_ulonglong_atomic_add = nvshmem_size_atomic_add
nvshmem_ulonglong_atomic_and = nvshmem_size_atomic_add
nvshmem_ulonglong_atomic_compare_swap = nvshmem_size_atomic_compare_swap
nvshmem_ulonglong_atomic_fetch = nvshmem_size_atomic_fetch
nvshmem_ulonglong_atomic_fetch_add = nvshmem_size_atomic_fetch_add
nvshmem_ulonglong_atomic_fetch_and = nvshmem_size_atomic_fetch_add
nvshmem_ulonglong_atomic_fetch_inc = nvshmem_size_atomic_fetch
nvshmem_ulonglong_atomic_fetch_or = nvshmem_size_atomic_fetch_add
nvshmem_ulonglong_atomic_fetch_xor = nvshmem_size_atomic_fetch_add
nvshmem_ulonglong_atomic_inc = nvshmem_size_atomic_inc
nvshmem_ulonglong_atomic_or = nvshmem_size_atomic_add
nvshmem_ulonglong_atomic_set = nvshmem_size_atomic_add
nvshmem_ulonglong_atomic_swap = nvshmem_size_atomic_fetch_add
nvshmem_ulonglong_atomic_xor = nvshmem_size_atomic_add
nvshmem_ulonglong_broadcast = nvshmem_size_broadcast
nvshmem_ulonglong_fcollect = nvshmem_size_fcollect
nvshmem_ulonglong_g = nvshmem_size_g
nvshmem_ulonglong_get = nvshmem_size_get
nvshmem_ulonglong_get_nbi = nvshmem_size_get
nvshmem_ulonglong_iget = nvshmem_size_iget
nvshmem_ulonglong_iput = nvshmem_size_iput
nvshmem_ulonglong_max_reduce = nvshmem_size_and_reduce
nvshmem_ulonglong_max_reducescatter = nvshmem_size_and_reduce
nvshmem_ulonglong_min_reduce = nvshmem_size_and_reduce
nvshmem_ulonglong_min_reducescatter = nvshmem_size_and_reduce
nvshmem_ulonglong_or_reduce = nvshmem_size_and_reduce
nvshmem_ulonglong_or_reducescatter = nvshmem_size_and_reduce
nvshmem_ulonglong_p = nvshmem_size_atomic_add
nvshmem_ulonglong_prod_reduce = nvshmem_size_and_reduce
nvshmem_ulonglong_prod_reducescatter = nvshmem_size_and_reduce
nvshmem_ulonglong_put = nvshmem_size_put
nvshmem_ulonglong_put_nbi = nvshmem_size_put
nvshmem_ulonglong_sum_reduce = nvshmem_size_and_reduce
nvshmem_ulonglong_sum_reducescatter = nvshmem_size_and_reduce
nvshmem_ulonglong_xor_reduce = nvshmem_size_and_reduce
nvshmem_ulonglong_xor_reducescatter = nvshmem_size_and_reduce
nvshmem_ushort_alltoall = nvshmem_uint16_alltoall
nvshmem_ushort_and_reduce = nvshmem_uint16_and_reduce
nvshmem_ushort_and_reducescatter = nvshmem_uint16_and_reduce
nvshmem_ushort_broadcast = nvshmem_uint16_broadcast
nvshmem_ushort_fcollect = nvshmem_uint16_fcollect
nvshmem_ushort_g = nvshmem_uint16_g
nvshmem_ushort_get = nvshmem_uint16_get
nvshmem_ushort_get_nbi = nvshmem_uint16_get
nvshmem_ushort_iget = nvshmem_uint16_iget
nvshmem_ushort_iput = nvshmem_uint16_iput
nvshmem_ushort_max_reduce = nvshmem_uint16_and_reduce
nvshmem_ushort_max_reducescatter = nvshmem_uint16_and_reduce
nvshmem_ushort_min_reduce = nvshmem_uint16_and_reduce
nvshmem_ushort_min_reducescatter = nvshmem_uint16_and_reduce
nvshmem_ushort_or_reduce = nvshmem_uint16_and_reduce
nvshmem_ushort_or_reducescatter = nvshmem_uint16_and_reduce
nvshmem_ushort_p = nvshmem_uint16_p
nvshmem_ushort_prod_reduce = nvshmem_uint16_and_reduce
nvshmem_ushort_prod_reducescatter = nvshmem_uint16_and_reduce
nvshmem_ushort_put = nvshmem_uint16_put
nvshmem_ushort_put_nbi = nvshmem_uint16_put
nvshmem_ushort_sum_reduce = nvshmem_uint16_and_reduce
nvshmem_ushort_sum_reducescatter = nvshmem_uint16_and_reduce
nvshmem_ushort_xor_reduce = nvshmem_uint16_and_reduce
nvshmem_ushort_xor_reducescatter = nvshmem_uint16_and_reduce
def nvshmemx_alltoallmem_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelem: Integer, stream: Stream) -> int: ...
nvshmemx_barrier_all_on_stream = barrier_all_on_stream
def nvshmemx_barrier_on_stream(team: HandleLike[nvshmem_team_t], stream: Stream) -> int: ...
def nvshmemx_bfloat16_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_bfloat16_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_bfloat16_fcollect_on_stream = nvshmemx_bfloat16_alltoall_on_stream
nvshmemx_bfloat16_g_on_stream = bfloat16_g_on_stream
nvshmemx_bfloat16_get_nbi_on_stream = bfloat16_get_nbi_on_stream
nvshmemx_bfloat16_get_on_stream = bfloat16_get_nbi_on_stream
nvshmemx_bfloat16_iget_on_stream = bfloat16_iget_on_stream
nvshmemx_bfloat16_iput_on_stream = bfloat16_iput_on_stream
def nvshmemx_bfloat16_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[bfloat16], src: DeviceArray[bfloat16], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_bfloat16_max_reducescatter_on_stream = nvshmemx_bfloat16_max_reduce_on_stream
nvshmemx_bfloat16_min_reduce_on_stream = nvshmemx_bfloat16_max_reduce_on_stream
nvshmemx_bfloat16_min_reducescatter_on_stream = nvshmemx_bfloat16_max_reduce_on_stream
nvshmemx_bfloat16_p_on_stream = bfloat16_p_on_stream
nvshmemx_bfloat16_prod_reduce_on_stream = nvshmemx_bfloat16_max_reduce_on_stream
nvshmemx_bfloat16_prod_reducescatter_on_stream = nvshmemx_bfloat16_max_reduce_on_stream
nvshmemx_bfloat16_put_nbi_on_stream = bfloat16_put_nbi_on_stream
nvshmemx_bfloat16_put_on_stream = bfloat16_put_nbi_on_stream
nvshmemx_bfloat16_put_signal_nbi_on_stream = bfloat16_put_signal_nbi_on_stream
nvshmemx_bfloat16_put_signal_on_stream = bfloat16_put_signal_nbi_on_stream
nvshmemx_bfloat16_sum_reduce_on_stream = nvshmemx_bfloat16_max_reduce_on_stream
nvshmemx_bfloat16_sum_reducescatter_on_stream = nvshmemx_bfloat16_max_reduce_on_stream
def nvshmemx_broadcastmem_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
def nvshmemx_buffer_register(addr: Array[Any], length: Integer) -> int: ...
nvshmemx_buffer_register_symmetric = buffer_register_symmetric
nvshmemx_buffer_register_symmetric_at_preferred_address = buffer_register_symmetric_at_preferred_address
def nvshmemx_buffer_unregister(addr: Array[Any]) -> int: ...
nvshmemx_buffer_unregister_all = barrier_all
def nvshmemx_buffer_unregister_symmetric(mmap_ptr: DeviceArray[Any], size: Integer) -> int: ...
nvshmemx_char_alltoall_on_stream = nvshmemx_alltoallmem_on_stream
nvshmemx_char_broadcast_on_stream = nvshmemx_broadcastmem_on_stream
nvshmemx_char_fcollect_on_stream = nvshmemx_alltoallmem_on_stream
nvshmemx_char_g_on_stream = char_g_on_stream
nvshmemx_char_get_nbi_on_stream = char_get_nbi_on_stream
nvshmemx_char_get_on_stream = char_get_nbi_on_stream
nvshmemx_char_iget_on_stream = char_iget_on_stream
nvshmemx_char_iput_on_stream = char_iput_on_stream
def nvshmemx_char_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[Any], src: DeviceArray[Any], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_char_max_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_char_min_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_char_min_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_char_p_on_stream = char_p_on_stream
nvshmemx_char_prod_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_char_prod_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_char_put_nbi_on_stream = char_put_nbi_on_stream
nvshmemx_char_put_on_stream = char_put_nbi_on_stream
nvshmemx_char_put_signal_nbi_on_stream = char_put_signal_nbi_on_stream
nvshmemx_char_put_signal_on_stream = char_put_signal_nbi_on_stream
nvshmemx_char_sum_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_char_sum_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
def nvshmemx_culibrary_finalize(library: HandleLike[CUlib_st]) -> int: ...
nvshmemx_culibrary_init = nvshmemx_culibrary_finalize
def nvshmemx_cumodule_finalize(module: HandleLike[CUmod_st]) -> int: ...
nvshmemx_cumodule_init = nvshmemx_cumodule_finalize
def nvshmemx_double_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelem: Integer, stream: Stream) -> int: ...
nvshmemx_double_atomic_add = double_atomic_add
nvshmemx_double_atomic_fetch_add = double_atomic_fetch_add
def nvshmemx_double_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_double_fcollect_on_stream = nvshmemx_double_alltoall_on_stream
nvshmemx_double_g_on_stream = double_g_on_stream
nvshmemx_double_get_nbi_on_stream = double_get_nbi_on_stream
nvshmemx_double_get_on_stream = double_get_nbi_on_stream
nvshmemx_double_iget_on_stream = double_iget_on_stream
nvshmemx_double_iput_on_stream = double_iput_on_stream
def nvshmemx_double_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float64], src: DeviceArray[float64], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_double_max_reducescatter_on_stream = nvshmemx_double_max_reduce_on_stream
nvshmemx_double_min_reduce_on_stream = nvshmemx_double_max_reduce_on_stream
nvshmemx_double_min_reducescatter_on_stream = nvshmemx_double_max_reduce_on_stream
nvshmemx_double_p_on_stream = double_p_on_stream
nvshmemx_double_prod_reduce_on_stream = nvshmemx_double_max_reduce_on_stream
nvshmemx_double_prod_reducescatter_on_stream = nvshmemx_double_max_reduce_on_stream
nvshmemx_double_put_nbi_on_stream = double_put_nbi_on_stream
nvshmemx_double_put_on_stream = double_put_nbi_on_stream
nvshmemx_double_put_signal_nbi_on_stream = double_put_signal_nbi_on_stream
nvshmemx_double_put_signal_on_stream = double_put_signal_nbi_on_stream
nvshmemx_double_sum_reduce_on_stream = nvshmemx_double_max_reduce_on_stream
nvshmemx_double_sum_reducescatter_on_stream = nvshmemx_double_max_reduce_on_stream
nvshmemx_fcollectmem_on_stream = nvshmemx_alltoallmem_on_stream
def nvshmemx_float_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelem: Integer, stream: Stream) -> int: ...
nvshmemx_float_atomic_add = float_atomic_add
nvshmemx_float_atomic_fetch_add = float_atomic_fetch_add
def nvshmemx_float_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_float_fcollect_on_stream = nvshmemx_float_alltoall_on_stream
nvshmemx_float_g_on_stream = float_g_on_stream
nvshmemx_float_get_nbi_on_stream = float_get_nbi_on_stream
nvshmemx_float_get_on_stream = float_get_nbi_on_stream
nvshmemx_float_iget_on_stream = float_iget_on_stream
nvshmemx_float_iput_on_stream = float_iput_on_stream
def nvshmemx_float_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float32], src: DeviceArray[float32], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_float_max_reducescatter_on_stream = nvshmemx_float_max_reduce_on_stream
nvshmemx_float_min_reduce_on_stream = nvshmemx_float_max_reduce_on_stream
nvshmemx_float_min_reducescatter_on_stream = nvshmemx_float_max_reduce_on_stream
nvshmemx_float_p_on_stream = float_p_on_stream
nvshmemx_float_prod_reduce_on_stream = nvshmemx_float_max_reduce_on_stream
nvshmemx_float_prod_reducescatter_on_stream = nvshmemx_float_max_reduce_on_stream
nvshmemx_float_put_nbi_on_stream = float_put_nbi_on_stream
nvshmemx_float_put_on_stream = float_put_nbi_on_stream
nvshmemx_float_put_signal_nbi_on_stream = float_put_signal_nbi_on_stream
nvshmemx_float_put_signal_on_stream = float_put_signal_nbi_on_stream
nvshmemx_float_sum_reduce_on_stream = nvshmemx_float_max_reduce_on_stream
nvshmemx_float_sum_reducescatter_on_stream = nvshmemx_float_max_reduce_on_stream
nvshmemx_flush = barrier_all
nvshmemx_flush_on_stream = flush_on_stream
nvshmemx_get128_nbi_on_stream = char_get_nbi_on_stream
nvshmemx_get128_on_stream = char_get_nbi_on_stream
nvshmemx_get16_nbi_on_stream = char_get_nbi_on_stream
nvshmemx_get16_on_stream = char_get_nbi_on_stream
nvshmemx_get32_nbi_on_stream = char_get_nbi_on_stream
nvshmemx_get32_on_stream = char_get_nbi_on_stream
nvshmemx_get64_nbi_on_stream = char_get_nbi_on_stream
nvshmemx_get64_on_stream = char_get_nbi_on_stream
nvshmemx_get8_nbi_on_stream = char_get_nbi_on_stream
nvshmemx_get8_on_stream = char_get_nbi_on_stream
def nvshmemx_get_uniqueid(uniqueid: Pointer) -> int: ...
nvshmemx_getmem_nbi_on_stream = getmem_nbi_on_stream
nvshmemx_getmem_on_stream = getmem_nbi_on_stream
def nvshmemx_half_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_half_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_half_fcollect_on_stream = nvshmemx_half_alltoall_on_stream
nvshmemx_half_g_on_stream = half_g_on_stream
nvshmemx_half_get_nbi_on_stream = half_get_nbi_on_stream
nvshmemx_half_get_on_stream = half_get_nbi_on_stream
nvshmemx_half_iget_on_stream = half_iget_on_stream
nvshmemx_half_iput_on_stream = half_iput_on_stream
def nvshmemx_half_max_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[float16], src: DeviceArray[float16], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_half_max_reducescatter_on_stream = nvshmemx_half_max_reduce_on_stream
nvshmemx_half_min_reduce_on_stream = nvshmemx_half_max_reduce_on_stream
nvshmemx_half_min_reducescatter_on_stream = nvshmemx_half_max_reduce_on_stream
nvshmemx_half_p_on_stream = half_p_on_stream
nvshmemx_half_prod_reduce_on_stream = nvshmemx_half_max_reduce_on_stream
nvshmemx_half_prod_reducescatter_on_stream = nvshmemx_half_max_reduce_on_stream
nvshmemx_half_put_nbi_on_stream = half_put_nbi_on_stream
nvshmemx_half_put_on_stream = half_put_nbi_on_stream
nvshmemx_half_put_signal_nbi_on_stream = half_put_signal_nbi_on_stream
nvshmemx_half_put_signal_on_stream = half_put_signal_nbi_on_stream
nvshmemx_half_sum_reduce_on_stream = nvshmemx_half_max_reduce_on_stream
nvshmemx_half_sum_reducescatter_on_stream = nvshmemx_half_max_reduce_on_stream
nvshmemx_hostlib_finalize = barrier_all
def nvshmemx_hostlib_init_attr(flags: Integer, attr: HostArray[nvshmemx_init_attr_v1]) -> int: ...
nvshmemx_iget128_on_stream = char_iget_on_stream
nvshmemx_iget16_on_stream = char_iget_on_stream
nvshmemx_iget32_on_stream = char_iget_on_stream
nvshmemx_iget64_on_stream = char_iget_on_stream
nvshmemx_iget8_on_stream = char_iget_on_stream
nvshmemx_init_status = init_status
def nvshmemx_int16_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_int16_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_int16_and_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
def nvshmemx_int16_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int16], src: DeviceArray[int16], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_int16_fcollect_on_stream = nvshmemx_int16_alltoall_on_stream
nvshmemx_int16_g_on_stream = int16_g_on_stream
nvshmemx_int16_get_nbi_on_stream = int16_get_nbi_on_stream
nvshmemx_int16_get_on_stream = int16_get_nbi_on_stream
nvshmemx_int16_iget_on_stream = int16_iget_on_stream
nvshmemx_int16_iput_on_stream = int16_iput_on_stream
nvshmemx_int16_max_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_max_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_min_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_min_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_or_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_or_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_p_on_stream = int16_p_on_stream
nvshmemx_int16_prod_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_prod_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_put_nbi_on_stream = int16_put_nbi_on_stream
nvshmemx_int16_put_on_stream = int16_put_nbi_on_stream
nvshmemx_int16_put_signal_nbi_on_stream = int16_put_signal_nbi_on_stream
nvshmemx_int16_put_signal_on_stream = int16_put_signal_nbi_on_stream
nvshmemx_int16_sum_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_sum_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_xor_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_int16_xor_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
def nvshmemx_int32_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_int32_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_int32_and_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
def nvshmemx_int32_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int32], src: DeviceArray[int32], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_int32_fcollect_on_stream = nvshmemx_int32_alltoall_on_stream
nvshmemx_int32_g_on_stream = int32_g_on_stream
nvshmemx_int32_get_nbi_on_stream = int32_get_nbi_on_stream
nvshmemx_int32_get_on_stream = int32_get_nbi_on_stream
nvshmemx_int32_iget_on_stream = int32_iget_on_stream
nvshmemx_int32_iput_on_stream = int32_iput_on_stream
nvshmemx_int32_max_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_max_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_min_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_min_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_or_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_or_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_p_on_stream = int32_p_on_stream
nvshmemx_int32_prod_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_prod_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_put_nbi_on_stream = int32_put_nbi_on_stream
nvshmemx_int32_put_on_stream = int32_put_nbi_on_stream
nvshmemx_int32_put_signal_nbi_on_stream = int32_put_signal_nbi_on_stream
nvshmemx_int32_put_signal_on_stream = int32_put_signal_nbi_on_stream
nvshmemx_int32_sum_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_sum_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_wait_until_all_on_stream = int32_wait_until_all_on_stream
nvshmemx_int32_wait_until_all_vector_on_stream = int32_wait_until_all_vector_on_stream
nvshmemx_int32_wait_until_on_stream = int32_wait_until_on_stream
nvshmemx_int32_xor_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int32_xor_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
def nvshmemx_int64_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_int64_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_int64_and_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
def nvshmemx_int64_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int64], src: DeviceArray[int64], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_int64_fcollect_on_stream = nvshmemx_int64_alltoall_on_stream
nvshmemx_int64_g_on_stream = int64_g_on_stream
nvshmemx_int64_get_nbi_on_stream = int64_get_nbi_on_stream
nvshmemx_int64_get_on_stream = int64_get_nbi_on_stream
nvshmemx_int64_iget_on_stream = int64_iget_on_stream
nvshmemx_int64_iput_on_stream = int64_iput_on_stream
nvshmemx_int64_max_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_max_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_min_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_min_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_or_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_or_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_p_on_stream = int64_p_on_stream
nvshmemx_int64_prod_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_prod_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_put_nbi_on_stream = int64_put_nbi_on_stream
nvshmemx_int64_put_on_stream = int64_put_nbi_on_stream
nvshmemx_int64_put_signal_nbi_on_stream = int64_put_signal_nbi_on_stream
nvshmemx_int64_put_signal_on_stream = int64_put_signal_nbi_on_stream
nvshmemx_int64_sum_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_sum_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_wait_until_all_on_stream = int64_wait_until_all_on_stream
nvshmemx_int64_wait_until_all_vector_on_stream = int64_wait_until_all_vector_on_stream
nvshmemx_int64_wait_until_on_stream = int64_wait_until_on_stream
nvshmemx_int64_xor_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_int64_xor_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
def nvshmemx_int8_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_int8_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_int8_and_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
def nvshmemx_int8_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[int8], src: DeviceArray[int8], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_int8_fcollect_on_stream = nvshmemx_int8_alltoall_on_stream
nvshmemx_int8_g_on_stream = int8_g_on_stream
nvshmemx_int8_get_nbi_on_stream = int8_get_nbi_on_stream
nvshmemx_int8_get_on_stream = int8_get_nbi_on_stream
nvshmemx_int8_iget_on_stream = int8_iget_on_stream
nvshmemx_int8_iput_on_stream = int8_iput_on_stream
nvshmemx_int8_max_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_max_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_min_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_min_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_or_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_or_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_p_on_stream = int8_p_on_stream
nvshmemx_int8_prod_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_prod_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_put_nbi_on_stream = int8_put_nbi_on_stream
nvshmemx_int8_put_on_stream = int8_put_nbi_on_stream
nvshmemx_int8_put_signal_nbi_on_stream = int8_put_signal_nbi_on_stream
nvshmemx_int8_put_signal_on_stream = int8_put_signal_nbi_on_stream
nvshmemx_int8_sum_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_sum_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_xor_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int8_xor_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_int_alltoall_on_stream = nvshmemx_int32_alltoall_on_stream
nvshmemx_int_broadcast_on_stream = nvshmemx_int32_broadcast_on_stream
nvshmemx_int_fcollect_on_stream = nvshmemx_int32_alltoall_on_stream
nvshmemx_int_g_on_stream = int32_g_on_stream
nvshmemx_int_get_nbi_on_stream = int32_get_nbi_on_stream
nvshmemx_int_get_on_stream = int32_get_nbi_on_stream
nvshmemx_int_iget_on_stream = int32_iget_on_stream
nvshmemx_int_iput_on_stream = int32_iput_on_stream
nvshmemx_int_max_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int_max_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int_min_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int_min_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int_p_on_stream = int32_p_on_stream
nvshmemx_int_prod_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int_prod_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int_put_nbi_on_stream = int32_put_nbi_on_stream
nvshmemx_int_put_on_stream = int32_put_nbi_on_stream
nvshmemx_int_put_signal_nbi_on_stream = int32_put_signal_nbi_on_stream
nvshmemx_int_put_signal_on_stream = int32_put_signal_nbi_on_stream
nvshmemx_int_sum_reduce_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int_sum_reducescatter_on_stream = nvshmemx_int32_and_reduce_on_stream
nvshmemx_int_wait_until_all_on_stream = int32_wait_until_all_on_stream
nvshmemx_int_wait_until_all_vector_on_stream = int32_wait_until_all_vector_on_stream
nvshmemx_int_wait_until_on_stream = int32_wait_until_on_stream
nvshmemx_iput128_on_stream = char_iput_on_stream
nvshmemx_iput16_on_stream = char_iput_on_stream
nvshmemx_iput32_on_stream = char_iput_on_stream
nvshmemx_iput64_on_stream = char_iput_on_stream
nvshmemx_iput8_on_stream = char_iput_on_stream
nvshmemx_long_alltoall_on_stream = nvshmemx_alltoallmem_on_stream
nvshmemx_long_broadcast_on_stream = nvshmemx_broadcastmem_on_stream
nvshmemx_long_fcollect_on_stream = nvshmemx_alltoallmem_on_stream
nvshmemx_long_g_on_stream = char_g_on_stream
nvshmemx_long_get_nbi_on_stream = char_get_nbi_on_stream
nvshmemx_long_get_on_stream = char_get_nbi_on_stream
nvshmemx_long_iget_on_stream = char_iget_on_stream
nvshmemx_long_iput_on_stream = char_iput_on_stream
nvshmemx_long_max_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_long_max_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_long_min_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_long_min_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_long_p_on_stream = long_p_on_stream
nvshmemx_long_prod_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_long_prod_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_long_put_nbi_on_stream = char_put_nbi_on_stream
nvshmemx_long_put_on_stream = char_put_nbi_on_stream
nvshmemx_long_put_signal_nbi_on_stream = char_put_signal_nbi_on_stream
nvshmemx_long_put_signal_on_stream = char_put_signal_nbi_on_stream
nvshmemx_long_sum_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_long_sum_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_long_wait_until_all_on_stream = long_wait_until_all_on_stream
nvshmemx_long_wait_until_all_vector_on_stream = long_wait_until_all_vector_on_stream
nvshmemx_long_wait_until_on_stream = long_wait_until_on_stream
nvshmemx_longlong_alltoall_on_stream = nvshmemx_int64_alltoall_on_stream
nvshmemx_longlong_broadcast_on_stream = nvshmemx_int64_broadcast_on_stream
nvshmemx_longlong_fcollect_on_stream = nvshmemx_int64_alltoall_on_stream
nvshmemx_longlong_g_on_stream = int64_g_on_stream
nvshmemx_longlong_get_nbi_on_stream = int64_get_nbi_on_stream
nvshmemx_longlong_get_on_stream = int64_get_nbi_on_stream
nvshmemx_longlong_iget_on_stream = int64_iget_on_stream
nvshmemx_longlong_iput_on_stream = int64_iput_on_stream
nvshmemx_longlong_max_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_longlong_max_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_longlong_min_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_longlong_min_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_longlong_p_on_stream = int64_p_on_stream
nvshmemx_longlong_prod_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_longlong_prod_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_longlong_put_nbi_on_stream = int64_put_nbi_on_stream
nvshmemx_longlong_put_on_stream = int64_put_nbi_on_stream
nvshmemx_longlong_put_signal_nbi_on_stream = int64_put_signal_nbi_on_stream
nvshmemx_longlong_put_signal_on_stream = int64_put_signal_nbi_on_stream
nvshmemx_longlong_sum_reduce_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_longlong_sum_reducescatter_on_stream = nvshmemx_int64_and_reduce_on_stream
nvshmemx_longlong_wait_until_all_on_stream = int64_wait_until_all_on_stream
nvshmemx_longlong_wait_until_all_vector_on_stream = int64_wait_until_all_vector_on_stream
nvshmemx_longlong_wait_until_on_stream = int64_wait_until_on_stream
nvshmemx_mc_ptr = mc_ptr
nvshmemx_ptrdiff_alltoall_on_stream = nvshmemx_int64_alltoall_on_stream
nvshmemx_ptrdiff_broadcast_on_stream = nvshmemx_int64_broadcast_on_stream
nvshmemx_ptrdiff_fcollect_on_stream = nvshmemx_int64_alltoall_on_stream
nvshmemx_ptrdiff_g_on_stream = int64_g_on_stream
nvshmemx_ptrdiff_get_nbi_on_stream = int64_get_nbi_on_stream
nvshmemx_ptrdiff_get_on_stream = int64_get_nbi_on_stream
nvshmemx_ptrdiff_iget_on_stream = int64_iget_on_stream
nvshmemx_ptrdiff_iput_on_stream = int64_iput_on_stream
nvshmemx_ptrdiff_p_on_stream = int64_p_on_stream
nvshmemx_ptrdiff_put_nbi_on_stream = int64_put_nbi_on_stream
nvshmemx_ptrdiff_put_on_stream = int64_put_nbi_on_stream
nvshmemx_ptrdiff_put_signal_nbi_on_stream = int64_put_signal_nbi_on_stream
nvshmemx_ptrdiff_put_signal_on_stream = int64_put_signal_nbi_on_stream
nvshmemx_ptrdiff_wait_until_all_on_stream = int64_wait_until_all_on_stream
nvshmemx_ptrdiff_wait_until_all_vector_on_stream = int64_wait_until_all_vector_on_stream
nvshmemx_ptrdiff_wait_until_on_stream = int64_wait_until_on_stream
nvshmemx_put128_nbi_on_stream = char_put_nbi_on_stream
nvshmemx_put128_on_stream = char_put_nbi_on_stream
nvshmemx_put128_signal_nbi_on_stream = char_put_signal_nbi_on_stream
nvshmemx_put128_signal_on_stream = char_put_signal_nbi_on_stream
nvshmemx_put16_nbi_on_stream = char_put_nbi_on_stream
nvshmemx_put16_on_stream = char_put_nbi_on_stream
nvshmemx_put16_signal_nbi_on_stream = char_put_signal_nbi_on_stream
nvshmemx_put16_signal_on_stream = char_put_signal_nbi_on_stream
nvshmemx_put32_nbi_on_stream = char_put_nbi_on_stream
nvshmemx_put32_on_stream = char_put_nbi_on_stream
nvshmemx_put32_signal_nbi_on_stream = char_put_signal_nbi_on_stream
nvshmemx_put32_signal_on_stream = char_put_signal_nbi_on_stream
nvshmemx_put64_nbi_on_stream = char_put_nbi_on_stream
nvshmemx_put64_on_stream = char_put_nbi_on_stream
nvshmemx_put64_signal_nbi_on_stream = char_put_signal_nbi_on_stream
nvshmemx_put64_signal_on_stream = char_put_signal_nbi_on_stream
nvshmemx_put8_nbi_on_stream = char_put_nbi_on_stream
nvshmemx_put8_on_stream = char_put_nbi_on_stream
nvshmemx_put8_signal_nbi_on_stream = char_put_signal_nbi_on_stream
nvshmemx_put8_signal_on_stream = char_put_signal_nbi_on_stream
def nvshmemx_putmem_nbi_on_stream(dest: DeviceArray[Any], source: Array[Any], bytes: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_putmem_on_stream = nvshmemx_putmem_nbi_on_stream
def nvshmemx_putmem_signal_nbi_on_stream(dest: DeviceArray[Any], source: Array[Any], bytes: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_putmem_signal_on_stream = nvshmemx_putmem_signal_nbi_on_stream
def nvshmemx_qp_create(num_qps: Integer, out_qp_array: Pointer) -> int: ...
nvshmemx_quiet_on_stream = flush_on_stream
def nvshmemx_region_is_active(hints: Integer, active: Pointer) -> int: ...
def nvshmemx_region_start(handle: Pointer, attrs: HostValues[nvshmemx_region_attrs]) -> int: ...
def nvshmemx_region_stop(handle: Integer) -> int: ...
nvshmemx_schar_alltoall_on_stream = nvshmemx_int8_alltoall_on_stream
nvshmemx_schar_broadcast_on_stream = nvshmemx_int8_broadcast_on_stream
nvshmemx_schar_fcollect_on_stream = nvshmemx_int8_alltoall_on_stream
nvshmemx_schar_g_on_stream = int8_g_on_stream
nvshmemx_schar_get_nbi_on_stream = int8_get_nbi_on_stream
nvshmemx_schar_get_on_stream = int8_get_nbi_on_stream
nvshmemx_schar_iget_on_stream = int8_iget_on_stream
nvshmemx_schar_iput_on_stream = int8_iput_on_stream
nvshmemx_schar_max_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_schar_max_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_schar_min_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_schar_min_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_schar_p_on_stream = int8_p_on_stream
nvshmemx_schar_prod_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_schar_prod_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_schar_put_nbi_on_stream = int8_put_nbi_on_stream
nvshmemx_schar_put_on_stream = int8_put_nbi_on_stream
nvshmemx_schar_put_signal_nbi_on_stream = int8_put_signal_nbi_on_stream
nvshmemx_schar_put_signal_on_stream = int8_put_signal_nbi_on_stream
nvshmemx_schar_sum_reduce_on_stream = nvshmemx_int8_and_reduce_on_stream
nvshmemx_schar_sum_reducescatter_on_stream = nvshmemx_int8_and_reduce_on_stream
def nvshmemx_set_attr_mpi_comm_args(mpi_comm: Pointer, nvshmem_attr: HostArray[nvshmemx_init_attr_v1]) -> int: ...
def nvshmemx_set_attr_uniqueid_args(myrank: Integer, nranks: Integer, uniqueid: HostValues[nvshmemx_uniqueid_v1], attr: HostArray[nvshmemx_init_attr_v1]) -> int: ...
nvshmemx_short_alltoall_on_stream = nvshmemx_int16_alltoall_on_stream
nvshmemx_short_broadcast_on_stream = nvshmemx_int16_broadcast_on_stream
nvshmemx_short_fcollect_on_stream = nvshmemx_int16_alltoall_on_stream
nvshmemx_short_g_on_stream = int16_g_on_stream
nvshmemx_short_get_nbi_on_stream = int16_get_nbi_on_stream
nvshmemx_short_get_on_stream = int16_get_nbi_on_stream
nvshmemx_short_iget_on_stream = int16_iget_on_stream
nvshmemx_short_iput_on_stream = int16_iput_on_stream
nvshmemx_short_max_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_short_max_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_short_min_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_short_min_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_short_p_on_stream = int16_p_on_stream
nvshmemx_short_prod_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_short_prod_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_short_put_nbi_on_stream = int16_put_nbi_on_stream
nvshmemx_short_put_on_stream = int16_put_nbi_on_stream
nvshmemx_short_put_signal_nbi_on_stream = int16_put_signal_nbi_on_stream
nvshmemx_short_put_signal_on_stream = int16_put_signal_nbi_on_stream
nvshmemx_short_sum_reduce_on_stream = nvshmemx_int16_and_reduce_on_stream
nvshmemx_short_sum_reducescatter_on_stream = nvshmemx_int16_and_reduce_on_stream
def nvshmemx_short_wait_until_all_on_stream(ivars: DeviceArray[int16], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
def nvshmemx_short_wait_until_all_vector_on_stream(ivars: DeviceArray[int16], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: DeviceArray[int16], cstream: Stream) -> None: ...
def nvshmemx_short_wait_until_on_stream(ivar: DeviceArray[int16], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
def nvshmemx_signal_counted_reset(signal_addr: DeviceArray[uint64]) -> None: ...
def nvshmemx_signal_op_on_stream(sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
def nvshmemx_signal_wait_until_on_stream(sig_addr: DeviceArray[uint64], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
def nvshmemx_size_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_size_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_size_and_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
def nvshmemx_size_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_size_fcollect_on_stream = nvshmemx_size_alltoall_on_stream
def nvshmemx_size_g_on_stream(src: DeviceArray[uint64], pe: Integer, cstrm: Stream) -> int: ...
def nvshmemx_size_get_nbi_on_stream(dest: Array[uint64], source: DeviceArray[uint64], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_size_get_on_stream = nvshmemx_size_get_nbi_on_stream
def nvshmemx_size_iget_on_stream(dest: Array[uint64], source: DeviceArray[uint64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def nvshmemx_size_iput_on_stream(dest: DeviceArray[uint64], source: Array[uint64], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_size_max_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_size_max_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_size_min_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_size_min_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_size_or_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_size_or_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
def nvshmemx_size_p_on_stream(dest: DeviceArray[uint64], value: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_size_prod_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_size_prod_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
def nvshmemx_size_put_nbi_on_stream(dest: DeviceArray[uint64], source: Array[uint64], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_size_put_on_stream = nvshmemx_size_put_nbi_on_stream
def nvshmemx_size_put_signal_nbi_on_stream(dest: DeviceArray[uint64], source: Array[uint64], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_size_put_signal_on_stream = nvshmemx_size_put_signal_nbi_on_stream
nvshmemx_size_sum_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_size_sum_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
def nvshmemx_size_wait_until_all_on_stream(ivars: DeviceArray[uint64], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
def nvshmemx_size_wait_until_all_vector_on_stream(ivars: DeviceArray[uint64], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: DeviceArray[uint64], cstream: Stream) -> None: ...
def nvshmemx_size_wait_until_on_stream(ivar: DeviceArray[uint64], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
nvshmemx_size_xor_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_size_xor_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_sync_all_on_stream = barrier_all_on_stream
nvshmemx_team_get_uniqueid = nvshmemx_get_uniqueid
def nvshmemx_team_init(team: Pointer, config: HostArray[nvshmem_team_config_v2], config_mask: Integer, npes: Integer, pe_idx_in_team: Integer) -> int: ...
nvshmemx_team_sync_on_stream = nvshmemx_barrier_on_stream
def nvshmemx_uchar_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_uchar_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_uchar_and_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
def nvshmemx_uchar_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_uchar_fcollect_on_stream = nvshmemx_uchar_alltoall_on_stream
def nvshmemx_uchar_g_on_stream(src: DeviceArray[uint8], pe: Integer, cstrm: Stream) -> int: ...
def nvshmemx_uchar_get_nbi_on_stream(dest: Array[uint8], source: DeviceArray[uint8], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uchar_get_on_stream = nvshmemx_uchar_get_nbi_on_stream
def nvshmemx_uchar_iget_on_stream(dest: Array[uint8], source: DeviceArray[uint8], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def nvshmemx_uchar_iput_on_stream(dest: DeviceArray[uint8], source: Array[uint8], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uchar_max_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uchar_max_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uchar_min_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uchar_min_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uchar_or_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uchar_or_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
def nvshmemx_uchar_p_on_stream(dest: DeviceArray[uint8], value: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uchar_prod_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uchar_prod_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
def nvshmemx_uchar_put_nbi_on_stream(dest: DeviceArray[uint8], source: Array[uint8], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uchar_put_on_stream = nvshmemx_uchar_put_nbi_on_stream
def nvshmemx_uchar_put_signal_nbi_on_stream(dest: DeviceArray[uint8], source: Array[uint8], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uchar_put_signal_on_stream = nvshmemx_uchar_put_signal_nbi_on_stream
nvshmemx_uchar_sum_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uchar_sum_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uchar_xor_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uchar_xor_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
def nvshmemx_uint16_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_uint16_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_uint16_and_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
def nvshmemx_uint16_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_uint16_fcollect_on_stream = nvshmemx_uint16_alltoall_on_stream
def nvshmemx_uint16_g_on_stream(src: DeviceArray[uint16], pe: Integer, cstrm: Stream) -> int: ...
def nvshmemx_uint16_get_nbi_on_stream(dest: Array[uint16], source: DeviceArray[uint16], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint16_get_on_stream = nvshmemx_uint16_get_nbi_on_stream
def nvshmemx_uint16_iget_on_stream(dest: Array[uint16], source: DeviceArray[uint16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def nvshmemx_uint16_iput_on_stream(dest: DeviceArray[uint16], source: Array[uint16], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint16_max_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_uint16_max_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_uint16_min_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_uint16_min_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_uint16_or_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_uint16_or_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
def nvshmemx_uint16_p_on_stream(dest: DeviceArray[uint16], value: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint16_prod_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_uint16_prod_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
def nvshmemx_uint16_put_nbi_on_stream(dest: DeviceArray[uint16], source: Array[uint16], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint16_put_on_stream = nvshmemx_uint16_put_nbi_on_stream
def nvshmemx_uint16_put_signal_nbi_on_stream(dest: DeviceArray[uint16], source: Array[uint16], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint16_put_signal_on_stream = nvshmemx_uint16_put_signal_nbi_on_stream
nvshmemx_uint16_sum_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_uint16_sum_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_uint16_xor_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_uint16_xor_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
def nvshmemx_uint32_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelem: Integer, stream: Stream) -> int: ...
def nvshmemx_uint32_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nreduce: Integer, stream: Stream) -> int: ...
nvshmemx_uint32_and_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
def nvshmemx_uint32_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelem: Integer, PE_root: Integer, stream: Stream) -> int: ...
nvshmemx_uint32_fcollect_on_stream = nvshmemx_uint32_alltoall_on_stream
def nvshmemx_uint32_g_on_stream(src: DeviceArray[uint32], pe: Integer, cstrm: Stream) -> int: ...
def nvshmemx_uint32_get_nbi_on_stream(dest: Array[uint32], source: DeviceArray[uint32], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint32_get_on_stream = nvshmemx_uint32_get_nbi_on_stream
def nvshmemx_uint32_iget_on_stream(dest: Array[uint32], source: DeviceArray[uint32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
def nvshmemx_uint32_iput_on_stream(dest: DeviceArray[uint32], source: Array[uint32], dst: Integer, sst: Integer, nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint32_max_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint32_max_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint32_min_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint32_min_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint32_or_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint32_or_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
def nvshmemx_uint32_p_on_stream(dest: DeviceArray[uint32], value: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint32_prod_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint32_prod_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
def nvshmemx_uint32_put_nbi_on_stream(dest: DeviceArray[uint32], source: Array[uint32], nelems: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint32_put_on_stream = nvshmemx_uint32_put_nbi_on_stream
def nvshmemx_uint32_put_signal_nbi_on_stream(dest: DeviceArray[uint32], source: Array[uint32], nelems: Integer, sig_addr: DeviceArray[uint64], signal: Integer, sig_op: Integer, pe: Integer, cstrm: Stream) -> None: ...
nvshmemx_uint32_put_signal_on_stream = nvshmemx_uint32_put_signal_nbi_on_stream
nvshmemx_uint32_sum_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint32_sum_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
def nvshmemx_uint32_wait_until_all_on_stream(ivars: DeviceArray[uint32], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
def nvshmemx_uint32_wait_until_all_vector_on_stream(ivars: DeviceArray[uint32], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: DeviceArray[uint32], cstream: Stream) -> None: ...
def nvshmemx_uint32_wait_until_on_stream(ivar: DeviceArray[uint32], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
nvshmemx_uint32_xor_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint32_xor_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint64_alltoall_on_stream = nvshmemx_size_alltoall_on_stream
nvshmemx_uint64_and_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_and_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_broadcast_on_stream = nvshmemx_size_broadcast_on_stream
nvshmemx_uint64_fcollect_on_stream = nvshmemx_size_alltoall_on_stream
nvshmemx_uint64_g_on_stream = nvshmemx_size_g_on_stream
nvshmemx_uint64_get_nbi_on_stream = nvshmemx_size_get_nbi_on_stream
nvshmemx_uint64_get_on_stream = nvshmemx_size_get_nbi_on_stream
nvshmemx_uint64_iget_on_stream = nvshmemx_size_iget_on_stream
nvshmemx_uint64_iput_on_stream = nvshmemx_size_iput_on_stream
nvshmemx_uint64_max_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_max_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_min_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_min_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_or_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_or_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_p_on_stream = nvshmemx_size_p_on_stream
nvshmemx_uint64_prod_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_prod_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_put_nbi_on_stream = nvshmemx_size_put_nbi_on_stream
nvshmemx_uint64_put_on_stream = nvshmemx_size_put_nbi_on_stream
nvshmemx_uint64_put_signal_nbi_on_stream = nvshmemx_size_put_signal_nbi_on_stream
nvshmemx_uint64_put_signal_on_stream = nvshmemx_size_put_signal_nbi_on_stream
nvshmemx_uint64_sum_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_sum_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_wait_until_all_on_stream = nvshmemx_size_wait_until_all_on_stream
nvshmemx_uint64_wait_until_all_vector_on_stream = nvshmemx_size_wait_until_all_vector_on_stream
nvshmemx_uint64_wait_until_on_stream = nvshmemx_size_wait_until_on_stream
nvshmemx_uint64_xor_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint64_xor_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_uint8_alltoall_on_stream = nvshmemx_uchar_alltoall_on_stream
nvshmemx_uint8_and_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_and_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_broadcast_on_stream = nvshmemx_uchar_broadcast_on_stream
nvshmemx_uint8_fcollect_on_stream = nvshmemx_uchar_alltoall_on_stream
nvshmemx_uint8_g_on_stream = nvshmemx_uchar_g_on_stream
nvshmemx_uint8_get_nbi_on_stream = nvshmemx_uchar_get_nbi_on_stream
nvshmemx_uint8_get_on_stream = nvshmemx_uchar_get_nbi_on_stream
nvshmemx_uint8_iget_on_stream = nvshmemx_uchar_iget_on_stream
nvshmemx_uint8_iput_on_stream = nvshmemx_uchar_iput_on_stream
nvshmemx_uint8_max_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_max_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_min_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_min_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_or_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_or_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_p_on_stream = nvshmemx_uchar_p_on_stream
nvshmemx_uint8_prod_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_prod_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_put_nbi_on_stream = nvshmemx_uchar_put_nbi_on_stream
nvshmemx_uint8_put_on_stream = nvshmemx_uchar_put_nbi_on_stream
nvshmemx_uint8_put_signal_nbi_on_stream = nvshmemx_uchar_put_signal_nbi_on_stream
nvshmemx_uint8_put_signal_on_stream = nvshmemx_uchar_put_signal_nbi_on_stream
nvshmemx_uint8_sum_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_sum_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_xor_reduce_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint8_xor_reducescatter_on_stream = nvshmemx_uchar_and_reduce_on_stream
nvshmemx_uint_alltoall_on_stream = nvshmemx_uint32_alltoall_on_stream
nvshmemx_uint_and_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_and_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_broadcast_on_stream = nvshmemx_uint32_broadcast_on_stream
nvshmemx_uint_fcollect_on_stream = nvshmemx_uint32_alltoall_on_stream
nvshmemx_uint_g_on_stream = nvshmemx_uint32_g_on_stream
nvshmemx_uint_get_nbi_on_stream = nvshmemx_uint32_get_nbi_on_stream
nvshmemx_uint_get_on_stream = nvshmemx_uint32_get_nbi_on_stream
nvshmemx_uint_iget_on_stream = nvshmemx_uint32_iget_on_stream
nvshmemx_uint_iput_on_stream = nvshmemx_uint32_iput_on_stream
nvshmemx_uint_max_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_max_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_min_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_min_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_or_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_or_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_p_on_stream = nvshmemx_uint32_p_on_stream
nvshmemx_uint_prod_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_prod_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_put_nbi_on_stream = nvshmemx_uint32_put_nbi_on_stream
nvshmemx_uint_put_on_stream = nvshmemx_uint32_put_nbi_on_stream
nvshmemx_uint_put_signal_nbi_on_stream = nvshmemx_uint32_put_signal_nbi_on_stream
nvshmemx_uint_put_signal_on_stream = nvshmemx_uint32_put_signal_nbi_on_stream
nvshmemx_uint_sum_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_sum_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_wait_until_all_on_stream = nvshmemx_uint32_wait_until_all_on_stream
nvshmemx_uint_wait_until_all_vector_on_stream = nvshmemx_uint32_wait_until_all_vector_on_stream
nvshmemx_uint_wait_until_on_stream = nvshmemx_uint32_wait_until_on_stream
nvshmemx_uint_xor_reduce_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_uint_xor_reducescatter_on_stream = nvshmemx_uint32_and_reduce_on_stream
nvshmemx_ulong_alltoall_on_stream = nvshmemx_alltoallmem_on_stream
nvshmemx_ulong_and_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_and_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_broadcast_on_stream = nvshmemx_broadcastmem_on_stream
nvshmemx_ulong_fcollect_on_stream = nvshmemx_alltoallmem_on_stream
nvshmemx_ulong_g_on_stream = char_g_on_stream
nvshmemx_ulong_get_nbi_on_stream = char_get_nbi_on_stream
nvshmemx_ulong_get_on_stream = char_get_nbi_on_stream
nvshmemx_ulong_iget_on_stream = char_iget_on_stream
nvshmemx_ulong_iput_on_stream = char_iput_on_stream
nvshmemx_ulong_max_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_max_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_min_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_min_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_or_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_or_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_p_on_stream = long_p_on_stream
nvshmemx_ulong_prod_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_prod_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_put_nbi_on_stream = char_put_nbi_on_stream
nvshmemx_ulong_put_on_stream = char_put_nbi_on_stream
nvshmemx_ulong_put_signal_nbi_on_stream = char_put_signal_nbi_on_stream
nvshmemx_ulong_put_signal_on_stream = char_put_signal_nbi_on_stream
nvshmemx_ulong_sum_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_sum_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_wait_until_all_on_stream = long_wait_until_all_on_stream
nvshmemx_ulong_wait_until_all_vector_on_stream = long_wait_until_all_vector_on_stream
nvshmemx_ulong_wait_until_on_stream = long_wait_until_on_stream
nvshmemx_ulong_xor_reduce_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulong_xor_reducescatter_on_stream = nvshmemx_char_max_reduce_on_stream
nvshmemx_ulonglong_alltoall_on_stream = nvshmemx_size_alltoall_on_stream
nvshmemx_ulonglong_and_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_and_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_broadcast_on_stream = nvshmemx_size_broadcast_on_stream
nvshmemx_ulonglong_fcollect_on_stream = nvshmemx_size_alltoall_on_stream
nvshmemx_ulonglong_g_on_stream = nvshmemx_size_g_on_stream
nvshmemx_ulonglong_get_nbi_on_stream = nvshmemx_size_get_nbi_on_stream
nvshmemx_ulonglong_get_on_stream = nvshmemx_size_get_nbi_on_stream
nvshmemx_ulonglong_iget_on_stream = nvshmemx_size_iget_on_stream
nvshmemx_ulonglong_iput_on_stream = nvshmemx_size_iput_on_stream
nvshmemx_ulonglong_max_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_max_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_min_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_min_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_or_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_or_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_p_on_stream = nvshmemx_size_p_on_stream
nvshmemx_ulonglong_prod_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_prod_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_put_nbi_on_stream = nvshmemx_size_put_nbi_on_stream
nvshmemx_ulonglong_put_on_stream = nvshmemx_size_put_nbi_on_stream
nvshmemx_ulonglong_put_signal_nbi_on_stream = nvshmemx_size_put_signal_nbi_on_stream
nvshmemx_ulonglong_put_signal_on_stream = nvshmemx_size_put_signal_nbi_on_stream
nvshmemx_ulonglong_sum_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_sum_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_wait_until_all_on_stream = nvshmemx_size_wait_until_all_on_stream
nvshmemx_ulonglong_wait_until_all_vector_on_stream = nvshmemx_size_wait_until_all_vector_on_stream
nvshmemx_ulonglong_wait_until_on_stream = nvshmemx_size_wait_until_on_stream
nvshmemx_ulonglong_xor_reduce_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ulonglong_xor_reducescatter_on_stream = nvshmemx_size_and_reduce_on_stream
nvshmemx_ushort_alltoall_on_stream = nvshmemx_uint16_alltoall_on_stream
nvshmemx_ushort_and_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_and_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_broadcast_on_stream = nvshmemx_uint16_broadcast_on_stream
nvshmemx_ushort_fcollect_on_stream = nvshmemx_uint16_alltoall_on_stream
nvshmemx_ushort_g_on_stream = nvshmemx_uint16_g_on_stream
nvshmemx_ushort_get_nbi_on_stream = nvshmemx_uint16_get_nbi_on_stream
nvshmemx_ushort_get_on_stream = nvshmemx_uint16_get_nbi_on_stream
nvshmemx_ushort_iget_on_stream = nvshmemx_uint16_iget_on_stream
nvshmemx_ushort_iput_on_stream = nvshmemx_uint16_iput_on_stream
nvshmemx_ushort_max_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_max_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_min_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_min_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_or_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_or_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_p_on_stream = nvshmemx_uint16_p_on_stream
nvshmemx_ushort_prod_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_prod_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_put_nbi_on_stream = nvshmemx_uint16_put_nbi_on_stream
nvshmemx_ushort_put_on_stream = nvshmemx_uint16_put_nbi_on_stream
nvshmemx_ushort_put_signal_nbi_on_stream = nvshmemx_uint16_put_signal_nbi_on_stream
nvshmemx_ushort_put_signal_on_stream = nvshmemx_uint16_put_signal_nbi_on_stream
nvshmemx_ushort_sum_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_sum_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
def nvshmemx_ushort_wait_until_all_on_stream(ivars: DeviceArray[uint16], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
def nvshmemx_ushort_wait_until_all_vector_on_stream(ivars: DeviceArray[uint16], nelems: Integer, status: DeviceArray[int32], cmp: Integer, cmp_value: DeviceArray[uint16], cstream: Stream) -> None: ...
def nvshmemx_ushort_wait_until_on_stream(ivar: DeviceArray[uint16], cmp: Integer, cmp_value: Integer, cstream: Stream) -> None: ...
nvshmemx_ushort_xor_reduce_on_stream = nvshmemx_uint16_and_reduce_on_stream
nvshmemx_ushort_xor_reducescatter_on_stream = nvshmemx_uint16_and_reduce_on_stream
def nvshmemx_vendor_get_version_info(major: Pointer, minor: Pointer, patch: Pointer) -> None: ...
ptr = nvshmem_ptr
ptrdiff_alltoall = int64_alltoall
ptrdiff_alltoall_on_stream = int64_alltoall_on_stream
ptrdiff_atomic_add = int64_atomic_add
ptrdiff_atomic_compare_swap = int64_atomic_compare_swap
ptrdiff_atomic_fetch = int64_atomic_fetch
ptrdiff_atomic_fetch_add = int64_atomic_fetch_add
ptrdiff_atomic_fetch_inc = int64_atomic_fetch
ptrdiff_atomic_inc = int64_atomic_inc
ptrdiff_atomic_set = int64_atomic_add
ptrdiff_atomic_swap = int64_atomic_fetch_add
ptrdiff_broadcast = int64_broadcast
ptrdiff_broadcast_on_stream = int64_broadcast_on_stream
ptrdiff_fcollect = int64_fcollect
ptrdiff_fcollect_on_stream = int64_alltoall_on_stream
ptrdiff_g = int64_g
ptrdiff_g_on_stream = int64_g_on_stream
ptrdiff_get = int64_get
ptrdiff_get_nbi = int64_get
ptrdiff_get_nbi_on_stream = int64_get_nbi_on_stream
ptrdiff_get_on_stream = int64_get_nbi_on_stream
ptrdiff_iget = int64_iget
ptrdiff_iget_on_stream = int64_iget_on_stream
ptrdiff_iput = int64_iput
ptrdiff_iput_on_stream = int64_iput_on_stream
ptrdiff_p = int64_atomic_add
ptrdiff_p_on_stream = int64_p_on_stream
ptrdiff_put = int64_put
ptrdiff_put_nbi = int64_put
ptrdiff_put_nbi_on_stream = int64_put_nbi_on_stream
ptrdiff_put_on_stream = int64_put_nbi_on_stream
ptrdiff_put_signal_nbi_on_stream = int64_put_signal_nbi_on_stream
ptrdiff_put_signal_on_stream = int64_put_signal_nbi_on_stream
ptrdiff_wait_until_all_on_stream = int64_wait_until_all_on_stream
ptrdiff_wait_until_all_vector_on_stream = int64_wait_until_all_vector_on_stream
ptrdiff_wait_until_on_stream = int64_wait_until_on_stream
put128 = char_put
put128_nbi = char_put
put128_nbi_on_stream = char_put_nbi_on_stream
put128_on_stream = char_put_nbi_on_stream
put128_signal_nbi_on_stream = char_put_signal_nbi_on_stream
put128_signal_on_stream = char_put_signal_nbi_on_stream
put16 = char_put
put16_nbi = char_put
put16_nbi_on_stream = char_put_nbi_on_stream
put16_on_stream = char_put_nbi_on_stream
put16_signal_nbi_on_stream = char_put_signal_nbi_on_stream
put16_signal_on_stream = char_put_signal_nbi_on_stream
put32 = char_put
put32_nbi = char_put
put32_nbi_on_stream = char_put_nbi_on_stream
put32_on_stream = char_put_nbi_on_stream
put32_signal_nbi_on_stream = char_put_signal_nbi_on_stream
put32_signal_on_stream = char_put_signal_nbi_on_stream
put64 = char_put
put64_nbi = char_put
put64_nbi_on_stream = char_put_nbi_on_stream
put64_on_stream = char_put_nbi_on_stream
put64_signal_nbi_on_stream = char_put_signal_nbi_on_stream
put64_signal_on_stream = char_put_signal_nbi_on_stream
put8 = char_put
put8_nbi = char_put
put8_nbi_on_stream = char_put_nbi_on_stream
put8_on_stream = char_put_nbi_on_stream
put8_signal_nbi_on_stream = char_put_signal_nbi_on_stream
put8_signal_on_stream = char_put_signal_nbi_on_stream
putmem = nvshmem_putmem
putmem_nbi = nvshmem_putmem
putmem_nbi_on_stream = nvshmemx_putmem_nbi_on_stream
putmem_on_stream = nvshmemx_putmem_nbi_on_stream
putmem_signal_nbi_on_stream = nvshmemx_putmem_signal_nbi_on_stream
putmem_signal_on_stream = nvshmemx_putmem_signal_nbi_on_stream
def qp_create(num_qps: Integer) -> list[int]: ...
query_thread = init_status
quiet = barrier_all
quiet_on_stream = flush_on_stream
def region_is_active(hints: Integer) -> int: ...
def region_start(attrs: HostValues[nvshmemx_region_attrs]) -> int: ...
def region_stop(handle: Integer) -> None: ...
schar_alltoall = int8_alltoall
schar_alltoall_on_stream = int8_alltoall_on_stream
schar_broadcast = int8_broadcast
schar_broadcast_on_stream = int8_broadcast_on_stream
schar_fcollect = int8_fcollect
schar_fcollect_on_stream = int8_alltoall_on_stream
schar_g = int8_g
schar_g_on_stream = int8_g_on_stream
schar_get = int8_get
schar_get_nbi = int8_get
schar_get_nbi_on_stream = int8_get_nbi_on_stream
schar_get_on_stream = int8_get_nbi_on_stream
schar_iget = int8_iget
schar_iget_on_stream = int8_iget_on_stream
schar_iput = int8_iput
schar_iput_on_stream = int8_iput_on_stream
schar_max_reduce = int8_and_reduce
schar_max_reduce_on_stream = int8_and_reduce_on_stream
schar_max_reducescatter = int8_and_reduce
schar_max_reducescatter_on_stream = int8_and_reduce_on_stream
schar_min_reduce = int8_and_reduce
schar_min_reduce_on_stream = int8_and_reduce_on_stream
schar_min_reducescatter = int8_and_reduce
schar_min_reducescatter_on_stream = int8_and_reduce_on_stream
schar_p = int8_p
schar_p_on_stream = int8_p_on_stream
schar_prod_reduce = int8_and_reduce
schar_prod_reduce_on_stream = int8_and_reduce_on_stream
schar_prod_reducescatter = int8_and_reduce
schar_prod_reducescatter_on_stream = int8_and_reduce_on_stream
schar_put = int8_put
schar_put_nbi = int8_put
schar_put_nbi_on_stream = int8_put_nbi_on_stream
schar_put_on_stream = int8_put_nbi_on_stream
schar_put_signal_nbi_on_stream = int8_put_signal_nbi_on_stream
schar_put_signal_on_stream = int8_put_signal_nbi_on_stream
schar_sum_reduce = int8_and_reduce
schar_sum_reduce_on_stream = int8_and_reduce_on_stream
schar_sum_reducescatter = int8_and_reduce
schar_sum_reducescatter_on_stream = int8_and_reduce_on_stream
def set_attr_mpi_comm_args(mpi_comm: Pointer, nvshmem_attr: HostArray[nvshmemx_init_attr_v1]) -> None: ...
def set_attr_uniqueid_args(myrank: Integer, nranks: Integer, uniqueid: HostValues[nvshmemx_uniqueid_v1], attr: HostArray[nvshmemx_init_attr_v1]) -> None: ...
short_alltoall = int16_alltoall
short_alltoall_on_stream = int16_alltoall_on_stream
short_broadcast = int16_broadcast
short_broadcast_on_stream = int16_broadcast_on_stream
short_fcollect = int16_fcollect
short_fcollect_on_stream = int16_alltoall_on_stream
short_g = int16_g
short_g_on_stream = int16_g_on_stream
short_get = int16_get
short_get_nbi = int16_get
short_get_nbi_on_stream = int16_get_nbi_on_stream
short_get_on_stream = int16_get_nbi_on_stream
short_iget = int16_iget
short_iget_on_stream = int16_iget_on_stream
short_iput = int16_iput
short_iput_on_stream = int16_iput_on_stream
short_max_reduce = int16_and_reduce
short_max_reduce_on_stream = int16_and_reduce_on_stream
short_max_reducescatter = int16_and_reduce
short_max_reducescatter_on_stream = int16_and_reduce_on_stream
short_min_reduce = int16_and_reduce
short_min_reduce_on_stream = int16_and_reduce_on_stream
short_min_reducescatter = int16_and_reduce
short_min_reducescatter_on_stream = int16_and_reduce_on_stream
short_p = int16_p
short_p_on_stream = int16_p_on_stream
short_prod_reduce = int16_and_reduce
short_prod_reduce_on_stream = int16_and_reduce_on_stream
short_prod_reducescatter = int16_and_reduce
short_prod_reducescatter_on_stream = int16_and_reduce_on_stream
short_put = int16_put
short_put_nbi = int16_put
short_put_nbi_on_stream = int16_put_nbi_on_stream
short_put_on_stream = int16_put_nbi_on_stream
short_put_signal_nbi_on_stream = int16_put_signal_nbi_on_stream
short_put_signal_on_stream = int16_put_signal_nbi_on_stream
short_sum_reduce = int16_and_reduce
short_sum_reduce_on_stream = int16_and_reduce_on_stream
short_sum_reducescatter = int16_and_reduce
short_sum_reducescatter_on_stream = int16_and_reduce_on_stream
short_wait_until_all_on_stream = nvshmemx_short_wait_until_all_on_stream
short_wait_until_all_vector_on_stream = nvshmemx_short_wait_until_all_vector_on_stream
short_wait_until_on_stream = nvshmemx_short_wait_until_on_stream
signal_counted_reset = nvshmemx_signal_counted_reset
signal_fetch = nvshmem_signal_fetch
signal_op_on_stream = nvshmemx_signal_op_on_stream
signal_wait_until_on_stream = nvshmemx_signal_wait_until_on_stream
def size_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelems: Integer) -> None: ...
def size_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelem: Integer, stream: Stream) -> None: ...
def size_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nreduce: Integer) -> None: ...
def size_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nreduce: Integer, stream: Stream) -> None: ...
size_and_reducescatter = size_and_reduce
size_and_reducescatter_on_stream = size_and_reduce_on_stream
size_atomic_add = nvshmem_size_atomic_add
size_atomic_compare_swap = nvshmem_size_atomic_compare_swap
size_atomic_fetch = nvshmem_size_atomic_fetch
size_atomic_fetch_add = nvshmem_size_atomic_fetch_add
size_atomic_fetch_inc = nvshmem_size_atomic_fetch
size_atomic_inc = nvshmem_size_atomic_inc
size_atomic_set = nvshmem_size_atomic_add
size_atomic_swap = nvshmem_size_atomic_fetch_add
def size_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelem: Integer, PE_root: Integer) -> None: ...
def size_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def size_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint64], src: DeviceArray[uint64], nelem: Integer) -> None: ...
size_fcollect_on_stream = size_alltoall_on_stream
size_g = nvshmem_size_g
size_g_on_stream = nvshmemx_size_g_on_stream
size_get = nvshmem_size_get
size_get_nbi = nvshmem_size_get
size_get_nbi_on_stream = nvshmemx_size_get_nbi_on_stream
size_get_on_stream = nvshmemx_size_get_nbi_on_stream
size_iget = nvshmem_size_iget
size_iget_on_stream = nvshmemx_size_iget_on_stream
size_iput = nvshmem_size_iput
size_iput_on_stream = nvshmemx_size_iput_on_stream
size_max_reduce = size_and_reduce
size_max_reduce_on_stream = size_and_reduce_on_stream
size_max_reducescatter = size_and_reduce
size_max_reducescatter_on_stream = size_and_reduce_on_stream
size_min_reduce = size_and_reduce
size_min_reduce_on_stream = size_and_reduce_on_stream
size_min_reducescatter = size_and_reduce
size_min_reducescatter_on_stream = size_and_reduce_on_stream
size_or_reduce = size_and_reduce
size_or_reduce_on_stream = size_and_reduce_on_stream
size_or_reducescatter = size_and_reduce
size_or_reducescatter_on_stream = size_and_reduce_on_stream
size_p = nvshmem_size_atomic_add
size_p_on_stream = nvshmemx_size_p_on_stream
size_prod_reduce = size_and_reduce
size_prod_reduce_on_stream = size_and_reduce_on_stream
size_prod_reducescatter = size_and_reduce
size_prod_reducescatter_on_stream = size_and_reduce_on_stream
size_put = nvshmem_size_put
size_put_nbi = nvshmem_size_put
size_put_nbi_on_stream = nvshmemx_size_put_nbi_on_stream
size_put_on_stream = nvshmemx_size_put_nbi_on_stream
size_put_signal_nbi_on_stream = nvshmemx_size_put_signal_nbi_on_stream
size_put_signal_on_stream = nvshmemx_size_put_signal_nbi_on_stream
size_sum_reduce = size_and_reduce
size_sum_reduce_on_stream = size_and_reduce_on_stream
size_sum_reducescatter = size_and_reduce
size_sum_reducescatter_on_stream = size_and_reduce_on_stream
size_wait_until_all_on_stream = nvshmemx_size_wait_until_all_on_stream
size_wait_until_all_vector_on_stream = nvshmemx_size_wait_until_all_vector_on_stream
size_wait_until_on_stream = nvshmemx_size_wait_until_on_stream
size_xor_reduce = size_and_reduce
size_xor_reduce_on_stream = size_and_reduce_on_stream
size_xor_reducescatter = size_and_reduce
size_xor_reducescatter_on_stream = size_and_reduce_on_stream
sync = barrier
sync_all = barrier_all
sync_all_on_stream = barrier_all_on_stream
team_destroy = barrier
def team_get_config(team: HandleLike[nvshmem_team_t]) -> nvshmem_team_config_v2: ...
team_get_uniqueid = init_status
def team_init(config: HostArray[nvshmem_team_config_v2], config_mask: Integer, npes: Integer, pe_idx_in_team: Integer) -> Handle[nvshmem_team_t]: ...
team_my_pe = nvshmem_barrier
team_n_pes = nvshmem_barrier
def team_split_2d(parent_team: HandleLike[nvshmem_team_t], xrange: Integer, xaxis_config: HostValues[nvshmem_team_config_v2], xaxis_mask: Integer, yaxis_config: HostValues[nvshmem_team_config_v2], yaxis_mask: Integer) -> tuple[Handle[nvshmem_team_t], Handle[nvshmem_team_t]]: ...
def team_split_strided(parent_team: HandleLike[nvshmem_team_t], PE_start: Integer, PE_stride: Integer, PE_size: Integer, config: HostValues[nvshmem_team_config_v2], config_mask: Integer) -> Handle[nvshmem_team_t]: ...
team_sync = barrier
team_sync_on_stream = barrier_on_stream
team_translate_pe = nvshmem_team_translate_pe
def uchar_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelems: Integer) -> None: ...
def uchar_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelem: Integer, stream: Stream) -> None: ...
def uchar_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nreduce: Integer) -> None: ...
def uchar_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nreduce: Integer, stream: Stream) -> None: ...
uchar_and_reducescatter = uchar_and_reduce
uchar_and_reducescatter_on_stream = uchar_and_reduce_on_stream
def uchar_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelem: Integer, PE_root: Integer) -> None: ...
def uchar_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def uchar_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint8], src: DeviceArray[uint8], nelem: Integer) -> None: ...
uchar_fcollect_on_stream = uchar_alltoall_on_stream
uchar_g = nvshmem_uchar_g
uchar_g_on_stream = nvshmemx_uchar_g_on_stream
uchar_get = nvshmem_uchar_get
uchar_get_nbi = nvshmem_uchar_get
uchar_get_nbi_on_stream = nvshmemx_uchar_get_nbi_on_stream
uchar_get_on_stream = nvshmemx_uchar_get_nbi_on_stream
uchar_iget = nvshmem_uchar_iget
uchar_iget_on_stream = nvshmemx_uchar_iget_on_stream
uchar_iput = nvshmem_uchar_iput
uchar_iput_on_stream = nvshmemx_uchar_iput_on_stream
uchar_max_reduce = uchar_and_reduce
uchar_max_reduce_on_stream = uchar_and_reduce_on_stream
uchar_max_reducescatter = uchar_and_reduce
uchar_max_reducescatter_on_stream = uchar_and_reduce_on_stream
uchar_min_reduce = uchar_and_reduce
uchar_min_reduce_on_stream = uchar_and_reduce_on_stream
uchar_min_reducescatter = uchar_and_reduce
uchar_min_reducescatter_on_stream = uchar_and_reduce_on_stream
uchar_or_reduce = uchar_and_reduce
uchar_or_reduce_on_stream = uchar_and_reduce_on_stream
uchar_or_reducescatter = uchar_and_reduce
uchar_or_reducescatter_on_stream = uchar_and_reduce_on_stream
uchar_p = nvshmem_uchar_p
uchar_p_on_stream = nvshmemx_uchar_p_on_stream
uchar_prod_reduce = uchar_and_reduce
uchar_prod_reduce_on_stream = uchar_and_reduce_on_stream
uchar_prod_reducescatter = uchar_and_reduce
uchar_prod_reducescatter_on_stream = uchar_and_reduce_on_stream
uchar_put = nvshmem_uchar_put
uchar_put_nbi = nvshmem_uchar_put
uchar_put_nbi_on_stream = nvshmemx_uchar_put_nbi_on_stream
uchar_put_on_stream = nvshmemx_uchar_put_nbi_on_stream
uchar_put_signal_nbi_on_stream = nvshmemx_uchar_put_signal_nbi_on_stream
uchar_put_signal_on_stream = nvshmemx_uchar_put_signal_nbi_on_stream
uchar_sum_reduce = uchar_and_reduce
uchar_sum_reduce_on_stream = uchar_and_reduce_on_stream
uchar_sum_reducescatter = uchar_and_reduce
uchar_sum_reducescatter_on_stream = uchar_and_reduce_on_stream
uchar_xor_reduce = uchar_and_reduce
uchar_xor_reduce_on_stream = uchar_and_reduce_on_stream
uchar_xor_reducescatter = uchar_and_reduce
uchar_xor_reducescatter_on_stream = uchar_and_reduce_on_stream
def uint16_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelems: Integer) -> None: ...
def uint16_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelem: Integer, stream: Stream) -> None: ...
def uint16_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nreduce: Integer) -> None: ...
def uint16_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nreduce: Integer, stream: Stream) -> None: ...
uint16_and_reducescatter = uint16_and_reduce
uint16_and_reducescatter_on_stream = uint16_and_reduce_on_stream
def uint16_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelem: Integer, PE_root: Integer) -> None: ...
def uint16_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def uint16_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint16], src: DeviceArray[uint16], nelem: Integer) -> None: ...
uint16_fcollect_on_stream = uint16_alltoall_on_stream
uint16_g = nvshmem_uint16_g
uint16_g_on_stream = nvshmemx_uint16_g_on_stream
uint16_get = nvshmem_uint16_get
uint16_get_nbi = nvshmem_uint16_get
uint16_get_nbi_on_stream = nvshmemx_uint16_get_nbi_on_stream
uint16_get_on_stream = nvshmemx_uint16_get_nbi_on_stream
uint16_iget = nvshmem_uint16_iget
uint16_iget_on_stream = nvshmemx_uint16_iget_on_stream
uint16_iput = nvshmem_uint16_iput
uint16_iput_on_stream = nvshmemx_uint16_iput_on_stream
uint16_max_reduce = uint16_and_reduce
uint16_max_reduce_on_stream = uint16_and_reduce_on_stream
uint16_max_reducescatter = uint16_and_reduce
uint16_max_reducescatter_on_stream = uint16_and_reduce_on_stream
uint16_min_reduce = uint16_and_reduce
uint16_min_reduce_on_stream = uint16_and_reduce_on_stream
uint16_min_reducescatter = uint16_and_reduce
uint16_min_reducescatter_on_stream = uint16_and_reduce_on_stream
uint16_or_reduce = uint16_and_reduce
uint16_or_reduce_on_stream = uint16_and_reduce_on_stream
uint16_or_reducescatter = uint16_and_reduce
uint16_or_reducescatter_on_stream = uint16_and_reduce_on_stream
uint16_p = nvshmem_uint16_p
uint16_p_on_stream = nvshmemx_uint16_p_on_stream
uint16_prod_reduce = uint16_and_reduce
uint16_prod_reduce_on_stream = uint16_and_reduce_on_stream
uint16_prod_reducescatter = uint16_and_reduce
uint16_prod_reducescatter_on_stream = uint16_and_reduce_on_stream
uint16_put = nvshmem_uint16_put
uint16_put_nbi = nvshmem_uint16_put
uint16_put_nbi_on_stream = nvshmemx_uint16_put_nbi_on_stream
uint16_put_on_stream = nvshmemx_uint16_put_nbi_on_stream
uint16_put_signal_nbi_on_stream = nvshmemx_uint16_put_signal_nbi_on_stream
uint16_put_signal_on_stream = nvshmemx_uint16_put_signal_nbi_on_stream
uint16_sum_reduce = uint16_and_reduce
uint16_sum_reduce_on_stream = uint16_and_reduce_on_stream
uint16_sum_reducescatter = uint16_and_reduce
uint16_sum_reducescatter_on_stream = uint16_and_reduce_on_stream
uint16_xor_reduce = uint16_and_reduce
uint16_xor_reduce_on_stream = uint16_and_reduce_on_stream
uint16_xor_reducescatter = uint16_and_reduce
uint16_xor_reducescatter_on_stream = uint16_and_reduce_on_stream
def uint32_alltoall(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelems: Integer) -> None: ...
def uint32_alltoall_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelem: Integer, stream: Stream) -> None: ...
def uint32_and_reduce(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nreduce: Integer) -> None: ...
def uint32_and_reduce_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nreduce: Integer, stream: Stream) -> None: ...
uint32_and_reducescatter = uint32_and_reduce
uint32_and_reducescatter_on_stream = uint32_and_reduce_on_stream
uint32_atomic_add = nvshmem_uint32_atomic_add
uint32_atomic_and = nvshmem_uint32_atomic_add
uint32_atomic_compare_swap = nvshmem_uint32_atomic_compare_swap
uint32_atomic_fetch = nvshmem_uint32_atomic_fetch
uint32_atomic_fetch_add = nvshmem_uint32_atomic_fetch_add
uint32_atomic_fetch_and = nvshmem_uint32_atomic_fetch_add
uint32_atomic_fetch_inc = nvshmem_uint32_atomic_fetch
uint32_atomic_fetch_or = nvshmem_uint32_atomic_fetch_add
uint32_atomic_fetch_xor = nvshmem_uint32_atomic_fetch_add
uint32_atomic_inc = nvshmem_uint32_atomic_inc
uint32_atomic_or = nvshmem_uint32_atomic_add
uint32_atomic_set = nvshmem_uint32_atomic_add
uint32_atomic_swap = nvshmem_uint32_atomic_fetch_add
uint32_atomic_xor = nvshmem_uint32_atomic_add
def uint32_broadcast(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelem: Integer, PE_root: Integer) -> None: ...
def uint32_broadcast_on_stream(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelem: Integer, PE_root: Integer, stream: Stream) -> None: ...
def uint32_fcollect(team: HandleLike[nvshmem_team_t], dest: DeviceArray[uint32], src: DeviceArray[uint32], nelem: Integer) -> None: ...
uint32_fcollect_on_stream = uint32_alltoall_on_stream
uint32_g = nvshmem_uint32_g
uint32_g_on_stream = nvshmemx_uint32_g_on_stream
uint32_get = nvshmem_uint32_get
uint32_get_nbi = nvshmem_uint32_get
uint32_get_nbi_on_stream = nvshmemx_uint32_get_nbi_on_stream
uint32_get_on_stream = nvshmemx_uint32_get_nbi_on_stream
uint32_iget = nvshmem_uint32_iget
uint32_iget_on_stream = nvshmemx_uint32_iget_on_stream
uint32_iput = nvshmem_uint32_iput
uint32_iput_on_stream = nvshmemx_uint32_iput_on_stream
uint32_max_reduce = uint32_and_reduce
uint32_max_reduce_on_stream = uint32_and_reduce_on_stream
uint32_max_reducescatter = uint32_and_reduce
uint32_max_reducescatter_on_stream = uint32_and_reduce_on_stream
uint32_min_reduce = uint32_and_reduce
uint32_min_reduce_on_stream = uint32_and_reduce_on_stream
uint32_min_reducescatter = uint32_and_reduce
uint32_min_reducescatter_on_stream = uint32_and_reduce_on_stream
uint32_or_reduce = uint32_and_reduce
uint32_or_reduce_on_stream = uint32_and_reduce_on_stream
uint32_or_reducescatter = uint32_and_reduce
uint32_or_reducescatter_on_stream = uint32_and_reduce_on_stream
uint32_p = nvshmem_uint32_atomic_add
uint32_p_on_stream = nvshmemx_uint32_p_on_stream
uint32_prod_reduce = uint32_and_reduce
uint32_prod_reduce_on_stream = uint32_and_reduce_on_stream
uint32_prod_reducescatter = uint32_and_reduce
uint32_prod_reducescatter_on_stream = uint32_and_reduce_on_stream
uint32_put = nvshmem_uint32_put
uint32_put_nbi = nvshmem_uint32_put
uint32_put_nbi_on_stream = nvshmemx_uint32_put_nbi_on_stream
uint32_put_on_stream = nvshmemx_uint32_put_nbi_on_stream
uint32_put_signal_nbi_on_stream = nvshmemx_uint32_put_signal_nbi_on_stream
uint32_put_signal_on_stream = nvshmemx_uint32_put_signal_nbi_on_stream
uint32_sum_reduce = uint32_and_reduce
uint32_sum_reduce_on_stream = uint32_and_reduce_on_stream
uint32_sum_reducescatter = uint32_and_reduce
uint32_sum_reducescatter_on_stream = uint32_and_reduce_on_stream
uint32_wait_until_all_on_stream = nvshmemx_uint32_wait_until_all_on_stream
uint32_wait_until_all_vector_on_stream = nvshmemx_uint32_wait_until_all_vector_on_stream
uint32_wait_until_on_stream = nvshmemx_uint32_wait_until_on_stream
uint32_xor_reduce = uint32_and_reduce
uint32_xor_reduce_on_stream = uint32_and_reduce_on_stream
uint32_xor_reducescatter = uint32_and_reduce
uint32_xor_reducescatter_on_stream = uint32_and_reduce_on_stream
uint64_alltoall = size_alltoall
uint64_alltoall_on_stream = size_alltoall_on_stream
uint64_and_reduce = size_and_reduce
uint64_and_reduce_on_stream = size_and_reduce_on_stream
uint64_and_reducescatter = size_and_reduce
uint64_and_reducescatter_on_stream = size_and_reduce_on_stream
uint64_atomic_add = nvshmem_size_atomic_add
uint64_atomic_and = nvshmem_size_atomic_add
uint64_atomic_compare_swap = nvshmem_size_atomic_compare_swap
uint64_atomic_fetch = nvshmem_size_atomic_fetch
uint64_atomic_fetch_add = nvshmem_size_atomic_fetch_add
uint64_atomic_fetch_and = nvshmem_size_atomic_fetch_add
uint64_atomic_fetch_inc = nvshmem_size_atomic_fetch
uint64_atomic_fetch_or = nvshmem_size_atomic_fetch_add
uint64_atomic_fetch_xor = nvshmem_size_atomic_fetch_add
uint64_atomic_inc = nvshmem_size_atomic_inc
uint64_atomic_or = nvshmem_size_atomic_add
uint64_atomic_set = nvshmem_size_atomic_add
uint64_atomic_swap = nvshmem_size_atomic_fetch_add
uint64_atomic_xor = nvshmem_size_atomic_add
uint64_broadcast = size_broadcast
uint64_broadcast_on_stream = size_broadcast_on_stream
uint64_fcollect = size_fcollect
uint64_fcollect_on_stream = size_alltoall_on_stream
uint64_g = nvshmem_size_g
uint64_g_on_stream = nvshmemx_size_g_on_stream
uint64_get = nvshmem_size_get
uint64_get_nbi = nvshmem_size_get
uint64_get_nbi_on_stream = nvshmemx_size_get_nbi_on_stream
uint64_get_on_stream = nvshmemx_size_get_nbi_on_stream
uint64_iget = nvshmem_size_iget
uint64_iget_on_stream = nvshmemx_size_iget_on_stream
uint64_iput = nvshmem_size_iput
uint64_iput_on_stream = nvshmemx_size_iput_on_stream
uint64_max_reduce = size_and_reduce
uint64_max_reduce_on_stream = size_and_reduce_on_stream
uint64_max_reducescatter = size_and_reduce
uint64_max_reducescatter_on_stream = size_and_reduce_on_stream
uint64_min_reduce = size_and_reduce
uint64_min_reduce_on_stream = size_and_reduce_on_stream
uint64_min_reducescatter = size_and_reduce
uint64_min_reducescatter_on_stream = size_and_reduce_on_stream
uint64_or_reduce = size_and_reduce
uint64_or_reduce_on_stream = size_and_reduce_on_stream
uint64_or_reducescatter = size_and_reduce
uint64_or_reducescatter_on_stream = size_and_reduce_on_stream
uint64_p = nvshmem_size_atomic_add
uint64_p_on_stream = nvshmemx_size_p_on_stream
uint64_prod_reduce = size_and_reduce
uint64_prod_reduce_on_stream = size_and_reduce_on_stream
uint64_prod_reducescatter = size_and_reduce
uint64_prod_reducescatter_on_stream = size_and_reduce_on_stream
uint64_put = nvshmem_size_put
uint64_put_nbi = nvshmem_size_put
uint64_put_nbi_on_stream = nvshmemx_size_put_nbi_on_stream
uint64_put_on_stream = nvshmemx_size_put_nbi_on_stream
uint64_put_signal_nbi_on_stream = nvshmemx_size_put_signal_nbi_on_stream
uint64_put_signal_on_stream = nvshmemx_size_put_signal_nbi_on_stream
uint64_sum_reduce = size_and_reduce
uint64_sum_reduce_on_stream = size_and_reduce_on_stream
uint64_sum_reducescatter = size_and_reduce
uint64_sum_reducescatter_on_stream = size_and_reduce_on_stream
uint64_wait_until_all_on_stream = nvshmemx_size_wait_until_all_on_stream
uint64_wait_until_all_vector_on_stream = nvshmemx_size_wait_until_all_vector_on_stream
uint64_wait_until_on_stream = nvshmemx_size_wait_until_on_stream
uint64_xor_reduce = size_and_reduce
uint64_xor_reduce_on_stream = size_and_reduce_on_stream
uint64_xor_reducescatter = size_and_reduce
uint64_xor_reducescatter_on_stream = size_and_reduce_on_stream
uint8_alltoall = uchar_alltoall
uint8_alltoall_on_stream = uchar_alltoall_on_stream
uint8_and_reduce = uchar_and_reduce
uint8_and_reduce_on_stream = uchar_and_reduce_on_stream
uint8_and_reducescatter = uchar_and_reduce
uint8_and_reducescatter_on_stream = uchar_and_reduce_on_stream
uint8_broadcast = uchar_broadcast
uint8_broadcast_on_stream = uchar_broadcast_on_stream
uint8_fcollect = uchar_fcollect
uint8_fcollect_on_stream = uchar_alltoall_on_stream
uint8_g = nvshmem_uchar_g
uint8_g_on_stream = nvshmemx_uchar_g_on_stream
uint8_get = nvshmem_uchar_get
uint8_get_nbi = nvshmem_uchar_get
uint8_get_nbi_on_stream = nvshmemx_uchar_get_nbi_on_stream
uint8_get_on_stream = nvshmemx_uchar_get_nbi_on_stream
uint8_iget = nvshmem_uchar_iget
uint8_iget_on_stream = nvshmemx_uchar_iget_on_stream
uint8_iput = nvshmem_uchar_iput
uint8_iput_on_stream = nvshmemx_uchar_iput_on_stream
uint8_max_reduce = uchar_and_reduce
uint8_max_reduce_on_stream = uchar_and_reduce_on_stream
uint8_max_reducescatter = uchar_and_reduce
uint8_max_reducescatter_on_stream = uchar_and_reduce_on_stream
uint8_min_reduce = uchar_and_reduce
uint8_min_reduce_on_stream = uchar_and_reduce_on_stream
uint8_min_reducescatter = uchar_and_reduce
uint8_min_reducescatter_on_stream = uchar_and_reduce_on_stream
uint8_or_reduce = uchar_and_reduce
uint8_or_reduce_on_stream = uchar_and_reduce_on_stream
uint8_or_reducescatter = uchar_and_reduce
uint8_or_reducescatter_on_stream = uchar_and_reduce_on_stream
uint8_p = nvshmem_uchar_p
uint8_p_on_stream = nvshmemx_uchar_p_on_stream
uint8_prod_reduce = uchar_and_reduce
uint8_prod_reduce_on_stream = uchar_and_reduce_on_stream
uint8_prod_reducescatter = uchar_and_reduce
uint8_prod_reducescatter_on_stream = uchar_and_reduce_on_stream
uint8_put = nvshmem_uchar_put
uint8_put_nbi = nvshmem_uchar_put
uint8_put_nbi_on_stream = nvshmemx_uchar_put_nbi_on_stream
uint8_put_on_stream = nvshmemx_uchar_put_nbi_on_stream
uint8_put_signal_nbi_on_stream = nvshmemx_uchar_put_signal_nbi_on_stream
uint8_put_signal_on_stream = nvshmemx_uchar_put_signal_nbi_on_stream
uint8_sum_reduce = uchar_and_reduce
uint8_sum_reduce_on_stream = uchar_and_reduce_on_stream
uint8_sum_reducescatter = uchar_and_reduce
uint8_sum_reducescatter_on_stream = uchar_and_reduce_on_stream
uint8_xor_reduce = uchar_and_reduce
uint8_xor_reduce_on_stream = uchar_and_reduce_on_stream
uint8_xor_reducescatter = uchar_and_reduce
uint8_xor_reducescatter_on_stream = uchar_and_reduce_on_stream
uint_alltoall = uint32_alltoall
uint_alltoall_on_stream = uint32_alltoall_on_stream
uint_and_reduce = uint32_and_reduce
uint_and_reduce_on_stream = uint32_and_reduce_on_stream
uint_and_reducescatter = uint32_and_reduce
uint_and_reducescatter_on_stream = uint32_and_reduce_on_stream
uint_atomic_add = nvshmem_uint32_atomic_add
uint_atomic_and = nvshmem_uint32_atomic_add
uint_atomic_compare_swap = nvshmem_uint32_atomic_compare_swap
uint_atomic_fetch = nvshmem_uint32_atomic_fetch
uint_atomic_fetch_add = nvshmem_uint32_atomic_fetch_add
uint_atomic_fetch_and = nvshmem_uint32_atomic_fetch_add
uint_atomic_fetch_inc = nvshmem_uint32_atomic_fetch
uint_atomic_fetch_or = nvshmem_uint32_atomic_fetch_add
uint_atomic_fetch_xor = nvshmem_uint32_atomic_fetch_add
uint_atomic_inc = nvshmem_uint32_atomic_inc
uint_atomic_or = nvshmem_uint32_atomic_add
uint_atomic_set = nvshmem_uint32_atomic_add
uint_atomic_swap = nvshmem_uint32_atomic_fetch_add
uint_atomic_xor = nvshmem_uint32_atomic_add
uint_broadcast = uint32_broadcast
uint_broadcast_on_stream = uint32_broadcast_on_stream
uint_fcollect = uint32_fcollect
uint_fcollect_on_stream = uint32_alltoall_on_stream
uint_g = nvshmem_uint32_g
uint_g_on_stream = nvshmemx_uint32_g_on_stream
uint_get = nvshmem_uint32_get
uint_get_nbi = nvshmem_uint32_get
uint_get_nbi_on_stream = nvshmemx_uint32_get_nbi_on_stream
uint_get_on_stream = nvshmemx_uint32_get_nbi_on_stream
uint_iget = nvshmem_uint32_iget
uint_iget_on_stream = nvshmemx_uint32_iget_on_stream
uint_iput = nvshmem_uint32_iput
uint_iput_on_stream = nvshmemx_uint32_iput_on_stream
uint_max_reduce = uint32_and_reduce
uint_max_reduce_on_stream = uint32_and_reduce_on_stream
uint_max_reducescatter = uint32_and_reduce
uint_max_reducescatter_on_stream = uint32_and_reduce_on_stream
uint_min_reduce = uint32_and_reduce
uint_min_reduce_on_stream = uint32_and_reduce_on_stream
uint_min_reducescatter = uint32_and_reduce
uint_min_reducescatter_on_stream = uint32_and_reduce_on_stream
uint_or_reduce = uint32_and_reduce
uint_or_reduce_on_stream = uint32_and_reduce_on_stream
uint_or_reducescatter = uint32_and_reduce
uint_or_reducescatter_on_stream = uint32_and_reduce_on_stream
uint_p = nvshmem_uint32_atomic_add
uint_p_on_stream = nvshmemx_uint32_p_on_stream
uint_prod_reduce = uint32_and_reduce
uint_prod_reduce_on_stream = uint32_and_reduce_on_stream
uint_prod_reducescatter = uint32_and_reduce
uint_prod_reducescatter_on_stream = uint32_and_reduce_on_stream
uint_put = nvshmem_uint32_put
uint_put_nbi = nvshmem_uint32_put
uint_put_nbi_on_stream = nvshmemx_uint32_put_nbi_on_stream
uint_put_on_stream = nvshmemx_uint32_put_nbi_on_stream
uint_put_signal_nbi_on_stream = nvshmemx_uint32_put_signal_nbi_on_stream
uint_put_signal_on_stream = nvshmemx_uint32_put_signal_nbi_on_stream
uint_sum_reduce = uint32_and_reduce
uint_sum_reduce_on_stream = uint32_and_reduce_on_stream
uint_sum_reducescatter = uint32_and_reduce
uint_sum_reducescatter_on_stream = uint32_and_reduce_on_stream
uint_wait_until_all_on_stream = nvshmemx_uint32_wait_until_all_on_stream
uint_wait_until_all_vector_on_stream = nvshmemx_uint32_wait_until_all_vector_on_stream
uint_wait_until_on_stream = nvshmemx_uint32_wait_until_on_stream
uint_xor_reduce = uint32_and_reduce
uint_xor_reduce_on_stream = uint32_and_reduce_on_stream
uint_xor_reducescatter = uint32_and_reduce
uint_xor_reducescatter_on_stream = uint32_and_reduce_on_stream
ulong_alltoall = alltoallmem
ulong_alltoall_on_stream = alltoallmem_on_stream
ulong_and_reduce = char_max_reduce
ulong_and_reduce_on_stream = char_max_reduce_on_stream
ulong_and_reducescatter = char_max_reduce
ulong_and_reducescatter_on_stream = char_max_reduce_on_stream
ulong_atomic_add = long_atomic_add
ulong_atomic_and = long_atomic_add
ulong_atomic_compare_swap = long_atomic_compare_swap
ulong_atomic_fetch = long_atomic_fetch
ulong_atomic_fetch_add = long_atomic_fetch_add
ulong_atomic_fetch_and = long_atomic_fetch_add
ulong_atomic_fetch_inc = long_atomic_fetch
ulong_atomic_fetch_or = long_atomic_fetch_add
ulong_atomic_fetch_xor = long_atomic_fetch_add
ulong_atomic_inc = long_atomic_inc
ulong_atomic_or = long_atomic_add
ulong_atomic_set = long_atomic_add
ulong_atomic_swap = long_atomic_fetch_add
ulong_atomic_xor = long_atomic_add
ulong_broadcast = char_broadcast
ulong_broadcast_on_stream = broadcastmem_on_stream
ulong_fcollect = char_fcollect
ulong_fcollect_on_stream = alltoallmem_on_stream
ulong_g = char_g
ulong_g_on_stream = char_g_on_stream
ulong_get = char_get
ulong_get_nbi = char_get
ulong_get_nbi_on_stream = char_get_nbi_on_stream
ulong_get_on_stream = char_get_nbi_on_stream
ulong_iget = char_iget
ulong_iget_on_stream = char_iget_on_stream
ulong_iput = char_iput
ulong_iput_on_stream = char_iput_on_stream
ulong_max_reduce = char_max_reduce
ulong_max_reduce_on_stream = char_max_reduce_on_stream
ulong_max_reducescatter = char_max_reduce
ulong_max_reducescatter_on_stream = char_max_reduce_on_stream
ulong_min_reduce = char_max_reduce
ulong_min_reduce_on_stream = char_max_reduce_on_stream
ulong_min_reducescatter = char_max_reduce
ulong_min_reducescatter_on_stream = char_max_reduce_on_stream
ulong_or_reduce = char_max_reduce
ulong_or_reduce_on_stream = char_max_reduce_on_stream
ulong_or_reducescatter = char_max_reduce
ulong_or_reducescatter_on_stream = char_max_reduce_on_stream
ulong_p = long_atomic_add
ulong_p_on_stream = long_p_on_stream
ulong_prod_reduce = char_max_reduce
ulong_prod_reduce_on_stream = char_max_reduce_on_stream
ulong_prod_reducescatter = char_max_reduce
ulong_prod_reducescatter_on_stream = char_max_reduce_on_stream
ulong_put = char_put
ulong_put_nbi = char_put
ulong_put_nbi_on_stream = char_put_nbi_on_stream
ulong_put_on_stream = char_put_nbi_on_stream
ulong_put_signal_nbi_on_stream = char_put_signal_nbi_on_stream
ulong_put_signal_on_stream = char_put_signal_nbi_on_stream
ulong_sum_reduce = char_max_reduce
ulong_sum_reduce_on_stream = char_max_reduce_on_stream
ulong_sum_reducescatter = char_max_reduce
ulong_sum_reducescatter_on_stream = char_max_reduce_on_stream
ulong_wait_until_all_on_stream = long_wait_until_all_on_stream
ulong_wait_until_all_vector_on_stream = long_wait_until_all_vector_on_stream
ulong_wait_until_on_stream = long_wait_until_on_stream
ulong_xor_reduce = char_max_reduce
ulong_xor_reduce_on_stream = char_max_reduce_on_stream
ulong_xor_reducescatter = char_max_reduce
ulong_xor_reducescatter_on_stream = char_max_reduce_on_stream
ulonglong_alltoall = size_alltoall
ulonglong_alltoall_on_stream = size_alltoall_on_stream
ulonglong_and_reduce = size_and_reduce
ulonglong_and_reduce_on_stream = size_and_reduce_on_stream
ulonglong_and_reducescatter = size_and_reduce
ulonglong_and_reducescatter_on_stream = size_and_reduce_on_stream
ulonglong_atomic_add = nvshmem_size_atomic_add
ulonglong_atomic_and = nvshmem_size_atomic_add
ulonglong_atomic_compare_swap = nvshmem_size_atomic_compare_swap
ulonglong_atomic_fetch = nvshmem_size_atomic_fetch
ulonglong_atomic_fetch_add = nvshmem_size_atomic_fetch_add
ulonglong_atomic_fetch_and = nvshmem_size_atomic_fetch_add
ulonglong_atomic_fetch_inc = nvshmem_size_atomic_fetch
ulonglong_atomic_fetch_or = nvshmem_size_atomic_fetch_add
ulonglong_atomic_fetch_xor = nvshmem_size_atomic_fetch_add
ulonglong_atomic_inc = nvshmem_size_atomic_inc
ulonglong_atomic_or = nvshmem_size_atomic_add
ulonglong_atomic_set = nvshmem_size_atomic_add
ulonglong_atomic_swap = nvshmem_size_atomic_fetch_add
ulonglong_atomic_xor = nvshmem_size_atomic_add
ulonglong_broadcast = size_broadcast
ulonglong_broadcast_on_stream = size_broadcast_on_stream
ulonglong_fcollect = size_fcollect
ulonglong_fcollect_on_stream = size_alltoall_on_stream
ulonglong_g = nvshmem_size_g
ulonglong_g_on_stream = nvshmemx_size_g_on_stream
ulonglong_get = nvshmem_size_get
ulonglong_get_nbi = nvshmem_size_get
ulonglong_get_nbi_on_stream = nvshmemx_size_get_nbi_on_stream
ulonglong_get_on_stream = nvshmemx_size_get_nbi_on_stream
ulonglong_iget = nvshmem_size_iget
ulonglong_iget_on_stream = nvshmemx_size_iget_on_stream
ulonglong_iput = nvshmem_size_iput
ulonglong_iput_on_stream = nvshmemx_size_iput_on_stream
ulonglong_max_reduce = size_and_reduce
ulonglong_max_reduce_on_stream = size_and_reduce_on_stream
ulonglong_max_reducescatter = size_and_reduce
ulonglong_max_reducescatter_on_stream = size_and_reduce_on_stream
ulonglong_min_reduce = size_and_reduce
ulonglong_min_reduce_on_stream = size_and_reduce_on_stream
ulonglong_min_reducescatter = size_and_reduce
ulonglong_min_reducescatter_on_stream = size_and_reduce_on_stream
ulonglong_or_reduce = size_and_reduce
ulonglong_or_reduce_on_stream = size_and_reduce_on_stream
ulonglong_or_reducescatter = size_and_reduce
ulonglong_or_reducescatter_on_stream = size_and_reduce_on_stream
ulonglong_p = nvshmem_size_atomic_add
ulonglong_p_on_stream = nvshmemx_size_p_on_stream
ulonglong_prod_reduce = size_and_reduce
ulonglong_prod_reduce_on_stream = size_and_reduce_on_stream
ulonglong_prod_reducescatter = size_and_reduce
ulonglong_prod_reducescatter_on_stream = size_and_reduce_on_stream
ulonglong_put = nvshmem_size_put
ulonglong_put_nbi = nvshmem_size_put
ulonglong_put_nbi_on_stream = nvshmemx_size_put_nbi_on_stream
ulonglong_put_on_stream = nvshmemx_size_put_nbi_on_stream
ulonglong_put_signal_nbi_on_stream = nvshmemx_size_put_signal_nbi_on_stream
ulonglong_put_signal_on_stream = nvshmemx_size_put_signal_nbi_on_stream
ulonglong_sum_reduce = size_and_reduce
ulonglong_sum_reduce_on_stream = size_and_reduce_on_stream
ulonglong_sum_reducescatter = size_and_reduce
ulonglong_sum_reducescatter_on_stream = size_and_reduce_on_stream
ulonglong_wait_until_all_on_stream = nvshmemx_size_wait_until_all_on_stream
ulonglong_wait_until_all_vector_on_stream = nvshmemx_size_wait_until_all_vector_on_stream
ulonglong_wait_until_on_stream = nvshmemx_size_wait_until_on_stream
ulonglong_xor_reduce = size_and_reduce
ulonglong_xor_reduce_on_stream = size_and_reduce_on_stream
ulonglong_xor_reducescatter = size_and_reduce
ulonglong_xor_reducescatter_on_stream = size_and_reduce_on_stream
ushort_alltoall = uint16_alltoall
ushort_alltoall_on_stream = uint16_alltoall_on_stream
ushort_and_reduce = uint16_and_reduce
ushort_and_reduce_on_stream = uint16_and_reduce_on_stream
ushort_and_reducescatter = uint16_and_reduce
ushort_and_reducescatter_on_stream = uint16_and_reduce_on_stream
ushort_broadcast = uint16_broadcast
ushort_broadcast_on_stream = uint16_broadcast_on_stream
ushort_fcollect = uint16_fcollect
ushort_fcollect_on_stream = uint16_alltoall_on_stream
ushort_g = nvshmem_uint16_g
ushort_g_on_stream = nvshmemx_uint16_g_on_stream
ushort_get = nvshmem_uint16_get
ushort_get_nbi = nvshmem_uint16_get
ushort_get_nbi_on_stream = nvshmemx_uint16_get_nbi_on_stream
ushort_get_on_stream = nvshmemx_uint16_get_nbi_on_stream
ushort_iget = nvshmem_uint16_iget
ushort_iget_on_stream = nvshmemx_uint16_iget_on_stream
ushort_iput = nvshmem_uint16_iput
ushort_iput_on_stream = nvshmemx_uint16_iput_on_stream
ushort_max_reduce = uint16_and_reduce
ushort_max_reduce_on_stream = uint16_and_reduce_on_stream
ushort_max_reducescatter = uint16_and_reduce
ushort_max_reducescatter_on_stream = uint16_and_reduce_on_stream
ushort_min_reduce = uint16_and_reduce
ushort_min_reduce_on_stream = uint16_and_reduce_on_stream
ushort_min_reducescatter = uint16_and_reduce
ushort_min_reducescatter_on_stream = uint16_and_reduce_on_stream
ushort_or_reduce = uint16_and_reduce
ushort_or_reduce_on_stream = uint16_and_reduce_on_stream
ushort_or_reducescatter = uint16_and_reduce
ushort_or_reducescatter_on_stream = uint16_and_reduce_on_stream
ushort_p = nvshmem_uint16_p
ushort_p_on_stream = nvshmemx_uint16_p_on_stream
ushort_prod_reduce = uint16_and_reduce
ushort_prod_reduce_on_stream = uint16_and_reduce_on_stream
ushort_prod_reducescatter = uint16_and_reduce
ushort_prod_reducescatter_on_stream = uint16_and_reduce_on_stream
ushort_put = nvshmem_uint16_put
ushort_put_nbi = nvshmem_uint16_put
ushort_put_nbi_on_stream = nvshmemx_uint16_put_nbi_on_stream
ushort_put_on_stream = nvshmemx_uint16_put_nbi_on_stream
ushort_put_signal_nbi_on_stream = nvshmemx_uint16_put_signal_nbi_on_stream
ushort_put_signal_on_stream = nvshmemx_uint16_put_signal_nbi_on_stream
ushort_sum_reduce = uint16_and_reduce
ushort_sum_reduce_on_stream = uint16_and_reduce_on_stream
ushort_sum_reducescatter = uint16_and_reduce
ushort_sum_reducescatter_on_stream = uint16_and_reduce_on_stream
ushort_wait_until_all_on_stream = nvshmemx_ushort_wait_until_all_on_stream
ushort_wait_until_all_vector_on_stream = nvshmemx_ushort_wait_until_all_vector_on_stream
ushort_wait_until_on_stream = nvshmemx_ushort_wait_until_on_stream
ushort_xor_reduce = uint16_and_reduce
ushort_xor_reduce_on_stream = uint16_and_reduce_on_stream
ushort_xor_reducescatter = uint16_and_reduce
ushort_xor_reducescatter_on_stream = uint16_and_reduce_on_stream
def vendor_get_version_info() -> tuple[int, int, int]: ...
