# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class cuInit_params_st(ctypes.Structure):
    Flags: int

class cuDriverGetVersion_params_st(ctypes.Structure):
    driverVersion: Any

class cuDeviceGet_params_st(ctypes.Structure):
    device: Any
    ordinal: int

class cuDeviceGetCount_params_st(ctypes.Structure):
    count: Any

class cuDeviceGetName_params_st(ctypes.Structure):
    name: Any
    len: int
    dev: int

class cuDeviceComputeCapability_params_st(ctypes.Structure):
    major: Any
    minor: Any
    dev: int

class cuDeviceTotalMem_params_st(ctypes.Structure):
    bytes: Any
    dev: int

class cuDeviceGetProperties_params_st(ctypes.Structure):
    prop: Any
    dev: int

class cuDeviceGetAttribute_params_st(ctypes.Structure):
    pi: Any
    attrib: int
    dev: int

class cuCtxCreate_params_st(ctypes.Structure):
    pctx: Any
    flags: int
    dev: int

class cuCtxDestroy_params_st(ctypes.Structure):
    ctx: Any

class cuCtxAttach_params_st(ctypes.Structure):
    pctx: Any
    flags: int

class cuCtxDetach_params_st(ctypes.Structure):
    ctx: Any

class cuCtxPushCurrent_params_st(ctypes.Structure):
    ctx: Any

class cuCtxPopCurrent_params_st(ctypes.Structure):
    pctx: Any

class cuCtxGetDevice_params_st(ctypes.Structure):
    device: Any

class cuModuleLoad_params_st(ctypes.Structure):
    module: Any
    fname: Any

class cuModuleLoadData_params_st(ctypes.Structure):
    module: Any
    image: Any

class cuModuleLoadDataEx_params_st(ctypes.Structure):
    module: Any
    image: Any
    numOptions: int
    options: Any
    optionValues: Any

class cuModuleLoadFatBinary_params_st(ctypes.Structure):
    module: Any
    fatCubin: Any

class cuModuleUnload_params_st(ctypes.Structure):
    hmod: Any

class cuModuleGetFunction_params_st(ctypes.Structure):
    hfunc: Any
    hmod: Any
    name: Any

class cuModuleGetGlobal_params_st(ctypes.Structure):
    dptr: Any
    bytes: Any
    hmod: Any
    name: Any

class cuModuleGetTexRef_params_st(ctypes.Structure):
    pTexRef: Any
    hmod: Any
    name: Any

class cuMemGetInfo_params_st(ctypes.Structure):
    free: Any
    total: Any

class cuMemAlloc_params_st(ctypes.Structure):
    dptr: Any
    bytesize: int

class cuMemAllocPitch_params_st(ctypes.Structure):
    dptr: Any
    pPitch: Any
    WidthInBytes: int
    Height: int
    ElementSizeBytes: int

class cuMemFree_params_st(ctypes.Structure):
    dptr: int

class cuMemGetAddressRange_params_st(ctypes.Structure):
    pbase: Any
    psize: Any
    dptr: int

class cuMemAllocHost_params_st(ctypes.Structure):
    pp: Any
    bytesize: int

class cuMemFreeHost_params_st(ctypes.Structure):
    p: Any

class cuMemHostAlloc_params_st(ctypes.Structure):
    pp: Any
    bytesize: Any
    Flags: int

class cuMemHostGetDevicePointer_params_st(ctypes.Structure):
    pdptr: Any
    p: Any
    Flags: int

class cuMemHostGetFlags_params_st(ctypes.Structure):
    pFlags: Any
    p: Any

class cuMemcpyHtoD_params_st(ctypes.Structure):
    dstDevice: int
    srcHost: Any
    ByteCount: int

class cuMemcpyDtoH_params_st(ctypes.Structure):
    dstHost: Any
    srcDevice: int
    ByteCount: int

class cuMemcpyDtoD_params_st(ctypes.Structure):
    dstDevice: int
    srcDevice: int
    ByteCount: int

class cuMemcpyDtoA_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: int
    srcDevice: int
    ByteCount: int

class cuMemcpyAtoD_params_st(ctypes.Structure):
    dstDevice: int
    srcArray: Any
    srcOffset: int
    ByteCount: int

class cuMemcpyHtoA_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: int
    srcHost: Any
    ByteCount: int

class cuMemcpyAtoH_params_st(ctypes.Structure):
    dstHost: Any
    srcArray: Any
    srcOffset: int
    ByteCount: int

class cuMemcpyAtoA_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: int
    srcArray: Any
    srcOffset: int
    ByteCount: int

class cuMemcpy2D_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpy2DUnaligned_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpy3D_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpyHtoDAsync_params_st(ctypes.Structure):
    dstDevice: int
    srcHost: Any
    ByteCount: int
    hStream: Any

class cuMemcpyDtoHAsync_params_st(ctypes.Structure):
    dstHost: Any
    srcDevice: int
    ByteCount: int
    hStream: Any

class cuMemcpyDtoDAsync_params_st(ctypes.Structure):
    dstDevice: int
    srcDevice: int
    ByteCount: int
    hStream: Any

class cuMemcpyHtoAAsync_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: int
    srcHost: Any
    ByteCount: int
    hStream: Any

class cuMemcpyAtoHAsync_params_st(ctypes.Structure):
    dstHost: Any
    srcArray: Any
    srcOffset: int
    ByteCount: int
    hStream: Any

class cuMemcpy2DAsync_params_st(ctypes.Structure):
    pCopy: Any
    hStream: Any

class cuMemcpy3DAsync_params_st(ctypes.Structure):
    pCopy: Any
    hStream: Any

class cuMemsetD8_params_st(ctypes.Structure):
    dstDevice: int
    uc: int
    N: int

class cuMemsetD16_params_st(ctypes.Structure):
    dstDevice: int
    us: int
    N: int

class cuMemsetD32_params_st(ctypes.Structure):
    dstDevice: int
    ui: int
    N: int

class cuMemsetD2D8_params_st(ctypes.Structure):
    dstDevice: int
    dstPitch: int
    uc: int
    Width: int
    Height: int

class cuMemsetD2D16_params_st(ctypes.Structure):
    dstDevice: int
    dstPitch: int
    us: int
    Width: int
    Height: int

class cuMemsetD2D32_params_st(ctypes.Structure):
    dstDevice: int
    dstPitch: int
    ui: int
    Width: int
    Height: int

class cuFuncSetBlockShape_params_st(ctypes.Structure):
    hfunc: Any
    x: int
    y: int
    z: int

class cuFuncSetSharedSize_params_st(ctypes.Structure):
    hfunc: Any
    bytes: int

class cuFuncGetAttribute_params_st(ctypes.Structure):
    pi: Any
    attrib: int
    hfunc: Any

class cuFuncSetCacheConfig_params_st(ctypes.Structure):
    hfunc: Any
    config: int

class cuArrayCreate_params_st(ctypes.Structure):
    pHandle: Any
    pAllocateArray: Any

class cuArrayGetDescriptor_params_st(ctypes.Structure):
    pArrayDescriptor: Any
    hArray: Any

class cuArrayDestroy_params_st(ctypes.Structure):
    hArray: Any

class cuArray3DCreate_params_st(ctypes.Structure):
    pHandle: Any
    pAllocateArray: Any

class cuArray3DGetDescriptor_params_st(ctypes.Structure):
    pArrayDescriptor: Any
    hArray: Any

class cuTexRefCreate_params_st(ctypes.Structure):
    pTexRef: Any

class cuTexRefDestroy_params_st(ctypes.Structure):
    hTexRef: Any

class cuTexRefSetArray_params_st(ctypes.Structure):
    hTexRef: Any
    hArray: Any
    Flags: int

class cuTexRefSetAddress_params_st(ctypes.Structure):
    ByteOffset: Any
    hTexRef: Any
    dptr: int
    bytes: int

class cuTexRefSetAddress2D_params_st(ctypes.Structure):
    hTexRef: Any
    desc: Any
    dptr: int
    Pitch: int

class cuTexRefSetFormat_params_st(ctypes.Structure):
    hTexRef: Any
    fmt: int
    NumPackedComponents: int

class cuTexRefSetAddressMode_params_st(ctypes.Structure):
    hTexRef: Any
    dim: int
    am: int

class cuTexRefSetFilterMode_params_st(ctypes.Structure):
    hTexRef: Any
    fm: int

class cuTexRefSetFlags_params_st(ctypes.Structure):
    hTexRef: Any
    Flags: int

class cuTexRefGetAddress_params_st(ctypes.Structure):
    pdptr: Any
    hTexRef: Any

class cuTexRefGetArray_params_st(ctypes.Structure):
    phArray: Any
    hTexRef: Any

class cuTexRefGetAddressMode_params_st(ctypes.Structure):
    pam: Any
    hTexRef: Any
    dim: int

class cuTexRefGetFilterMode_params_st(ctypes.Structure):
    pfm: Any
    hTexRef: Any

class cuTexRefGetFormat_params_st(ctypes.Structure):
    pFormat: Any
    pNumChannels: Any
    hTexRef: Any

class cuTexRefGetFlags_params_st(ctypes.Structure):
    pFlags: Any
    hTexRef: Any

class cuParamSetSize_params_st(ctypes.Structure):
    hfunc: Any
    numbytes: int

class cuParamSeti_params_st(ctypes.Structure):
    hfunc: Any
    offset: int
    value: int

class cuParamSetf_params_st(ctypes.Structure):
    hfunc: Any
    offset: int
    value: float

class cuParamSetv_params_st(ctypes.Structure):
    hfunc: Any
    offset: int
    ptr: Any
    numbytes: int

class cuParamSetTexRef_params_st(ctypes.Structure):
    hfunc: Any
    texunit: int
    hTexRef: Any

class cuLaunch_params_st(ctypes.Structure):
    f: Any

class cuLaunchGrid_params_st(ctypes.Structure):
    f: Any
    grid_width: int
    grid_height: int

class cuLaunchGridAsync_params_st(ctypes.Structure):
    f: Any
    grid_width: int
    grid_height: int
    hStream: Any

class cuEventCreate_params_st(ctypes.Structure):
    phEvent: Any
    Flags: int

class cuEventRecord_params_st(ctypes.Structure):
    hEvent: Any
    hStream: Any

class cuEventQuery_params_st(ctypes.Structure):
    hEvent: Any

class cuEventSynchronize_params_st(ctypes.Structure):
    hEvent: Any

class cuEventDestroy_params_st(ctypes.Structure):
    hEvent: Any

class cuEventElapsedTime_params_st(ctypes.Structure):
    pMilliseconds: Any
    hStart: Any
    hEnd: Any

class cuStreamCreate_params_st(ctypes.Structure):
    phStream: Any
    Flags: int

class cuStreamQuery_params_st(ctypes.Structure):
    hStream: Any

class cuStreamSynchronize_params_st(ctypes.Structure):
    hStream: Any

class cuStreamDestroy_params_st(ctypes.Structure):
    hStream: Any

class cuGraphicsUnregisterResource_params_st(ctypes.Structure):
    resource: Any

class cuGraphicsSubResourceGetMappedArray_params_st(ctypes.Structure):
    pArray: Any
    resource: Any
    arrayIndex: int
    mipLevel: int

class cuGraphicsResourceGetMappedPointer_params_st(ctypes.Structure):
    pDevPtr: Any
    pSize: Any
    resource: Any

class cuGraphicsResourceSetMapFlags_params_st(ctypes.Structure):
    resource: Any
    flags: int

class cuGraphicsMapResources_params_st(ctypes.Structure):
    count: int
    resources: Any
    hStream: Any

class cuGraphicsUnmapResources_params_st(ctypes.Structure):
    count: int
    resources: Any
    hStream: Any

class cuGetExportTable_params_st(ctypes.Structure):
    ppExportTable: Any
    pExportTableId: Any

class cuCtxSetLimit_params_st(ctypes.Structure):
    limit: int
    value: Any

class cuCtxGetLimit_params_st(ctypes.Structure):
    pvalue: Any
    limit: int

class cuModuleGetSurfRef_params_st(ctypes.Structure):
    pSurfRef: Any
    hmod: Any
    name: Any

class cuSurfRefSetArray_params_st(ctypes.Structure):
    hSurfRef: Any
    hArray: Any
    Flags: int

class cuSurfRefGetArray_params_st(ctypes.Structure):
    phArray: Any
    hSurfRef: Any

class cuMemsetD8Async_params_st(ctypes.Structure):
    dstDevice: Any
    uc: int
    N: Any
    hStream: Any

class cuMemsetD16Async_params_st(ctypes.Structure):
    dstDevice: Any
    us: int
    N: Any
    hStream: Any

class cuMemsetD32Async_params_st(ctypes.Structure):
    dstDevice: Any
    ui: int
    N: Any
    hStream: Any

class cuMemsetD2D8Async_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    uc: int
    Width: Any
    Height: Any
    hStream: Any

class cuMemsetD2D16Async_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    us: int
    Width: Any
    Height: Any
    hStream: Any

class cuMemsetD2D32Async_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    ui: int
    Width: Any
    Height: Any
    hStream: Any

class cuCtxCreate_v2_params_st(ctypes.Structure):
    pctx: Any
    flags: int
    dev: int

class cuModuleGetGlobal_v2_params_st(ctypes.Structure):
    dptr: Any
    bytes: Any
    hmod: Any
    name: Any

class cuMemGetInfo_v2_params_st(ctypes.Structure):
    free: Any
    total: Any

class cuMemAlloc_v2_params_st(ctypes.Structure):
    dptr: Any
    bytesize: Any

class cuMemAllocPitch_v2_params_st(ctypes.Structure):
    dptr: Any
    pPitch: Any
    WidthInBytes: Any
    Height: Any
    ElementSizeBytes: int

class cuMemFree_v2_params_st(ctypes.Structure):
    dptr: Any

class cuMemGetAddressRange_v2_params_st(ctypes.Structure):
    pbase: Any
    psize: Any
    dptr: Any

class cuMemHostGetDevicePointer_v2_params_st(ctypes.Structure):
    pdptr: Any
    p: Any
    Flags: int

class cuMemsetD8_v2_params_st(ctypes.Structure):
    dstDevice: Any
    uc: int
    N: Any

class cuMemsetD16_v2_params_st(ctypes.Structure):
    dstDevice: Any
    us: int
    N: Any

class cuMemsetD32_v2_params_st(ctypes.Structure):
    dstDevice: Any
    ui: int
    N: Any

class cuMemsetD2D8_v2_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    uc: int
    Width: Any
    Height: Any

class cuMemsetD2D16_v2_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    us: int
    Width: Any
    Height: Any

class cuMemsetD2D32_v2_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    ui: int
    Width: Any
    Height: Any

class cuTexRefSetAddress_v2_params_st(ctypes.Structure):
    ByteOffset: Any
    hTexRef: Any
    dptr: Any
    bytes: Any

class cuTexRefSetAddress2D_v2_params_st(ctypes.Structure):
    hTexRef: Any
    desc: Any
    dptr: Any
    Pitch: Any

class cuTexRefGetAddress_v2_params_st(ctypes.Structure):
    pdptr: Any
    hTexRef: Any

class cuGraphicsResourceGetMappedPointer_v2_params_st(ctypes.Structure):
    pDevPtr: Any
    pSize: Any
    resource: Any

class cuDeviceTotalMem_v2_params_st(ctypes.Structure):
    bytes: Any
    dev: int

class cuArrayCreate_v2_params_st(ctypes.Structure):
    pHandle: Any
    pAllocateArray: Any

class cuArrayGetDescriptor_v2_params_st(ctypes.Structure):
    pArrayDescriptor: Any
    hArray: Any

class cuArray3DCreate_v2_params_st(ctypes.Structure):
    pHandle: Any
    pAllocateArray: Any

class cuArray3DGetDescriptor_v2_params_st(ctypes.Structure):
    pArrayDescriptor: Any
    hArray: Any

class cuMemcpyHtoD_v2_params_st(ctypes.Structure):
    dstDevice: Any
    srcHost: Any
    ByteCount: Any

class cuMemcpyHtoDAsync_v2_params_st(ctypes.Structure):
    dstDevice: Any
    srcHost: Any
    ByteCount: Any
    hStream: Any

class cuMemcpyDtoH_v2_params_st(ctypes.Structure):
    dstHost: Any
    srcDevice: Any
    ByteCount: Any

class cuMemcpyDtoHAsync_v2_params_st(ctypes.Structure):
    dstHost: Any
    srcDevice: Any
    ByteCount: Any
    hStream: Any

class cuMemcpyDtoD_v2_params_st(ctypes.Structure):
    dstDevice: Any
    srcDevice: Any
    ByteCount: Any

class cuMemcpyDtoDAsync_v2_params_st(ctypes.Structure):
    dstDevice: Any
    srcDevice: Any
    ByteCount: Any
    hStream: Any

class cuMemcpyAtoH_v2_params_st(ctypes.Structure):
    dstHost: Any
    srcArray: Any
    srcOffset: Any
    ByteCount: Any

class cuMemcpyAtoHAsync_v2_params_st(ctypes.Structure):
    dstHost: Any
    srcArray: Any
    srcOffset: Any
    ByteCount: Any
    hStream: Any

class cuMemcpyAtoD_v2_params_st(ctypes.Structure):
    dstDevice: Any
    srcArray: Any
    srcOffset: Any
    ByteCount: Any

class cuMemcpyDtoA_v2_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: Any
    srcDevice: Any
    ByteCount: Any

class cuMemcpyAtoA_v2_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: Any
    srcArray: Any
    srcOffset: Any
    ByteCount: Any

class cuMemcpy2D_v2_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpy2DUnaligned_v2_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpy2DAsync_v2_params_st(ctypes.Structure):
    pCopy: Any
    hStream: Any

class cuMemcpy3D_v2_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpy3DAsync_v2_params_st(ctypes.Structure):
    pCopy: Any
    hStream: Any

class cuMemcpyHtoA_v2_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: Any
    srcHost: Any
    ByteCount: Any

class cuMemcpyHtoAAsync_v2_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: Any
    srcHost: Any
    ByteCount: Any
    hStream: Any

class cuMemAllocHost_v2_params_st(ctypes.Structure):
    pp: Any
    bytesize: Any

class cuStreamWaitEvent_params_st(ctypes.Structure):
    hStream: Any
    hEvent: Any
    Flags: int

class cuCtxGetApiVersion_params_st(ctypes.Structure):
    ctx: Any
    version: Any

class cuCtxGetCacheConfig_params_st(ctypes.Structure):
    pconfig: Any

class cuCtxSetCacheConfig_params_st(ctypes.Structure):
    config: int

class cuMemHostRegister_params_st(ctypes.Structure):
    p: Any
    bytesize: Any
    Flags: int

class cuMemHostUnregister_params_st(ctypes.Structure):
    p: Any

class cuCtxSetCurrent_params_st(ctypes.Structure):
    ctx: Any

class cuCtxGetCurrent_params_st(ctypes.Structure):
    pctx: Any

class cuMemcpy_params_st(ctypes.Structure):
    dst: Any
    src: Any
    ByteCount: Any

class cuMemcpyAsync_params_st(ctypes.Structure):
    dst: Any
    src: Any
    ByteCount: Any
    hStream: Any

class cuLaunchKernel_params_st(ctypes.Structure):
    f: Any
    gridDimX: int
    gridDimY: int
    gridDimZ: int
    blockDimX: int
    blockDimY: int
    blockDimZ: int
    sharedMemBytes: int
    hStream: Any
    kernelParams: Any
    extra: Any

class cuPointerGetAttribute_params_st(ctypes.Structure):
    data: Any
    attribute: int
    ptr: Any

class cuDeviceCanAccessPeer_params_st(ctypes.Structure):
    canAccessPeer: Any
    dev: int
    peerDev: int

class cuCtxEnablePeerAccess_params_st(ctypes.Structure):
    peerContext: Any
    Flags: int

class cuCtxDisablePeerAccess_params_st(ctypes.Structure):
    peerContext: Any

class cuMemcpyPeer_params_st(ctypes.Structure):
    dstDevice: Any
    dstContext: Any
    srcDevice: Any
    srcContext: Any
    ByteCount: Any

class cuMemcpyPeerAsync_params_st(ctypes.Structure):
    dstDevice: Any
    dstContext: Any
    srcDevice: Any
    srcContext: Any
    ByteCount: Any
    hStream: Any

class cuMemcpy3DPeer_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpy3DPeerAsync_params_st(ctypes.Structure):
    pCopy: Any
    hStream: Any

class cuCtxDestroy_v2_params_st(ctypes.Structure):
    ctx: Any

class cuCtxPushCurrent_v2_params_st(ctypes.Structure):
    ctx: Any

class cuCtxPopCurrent_v2_params_st(ctypes.Structure):
    pctx: Any

class cuEventDestroy_v2_params_st(ctypes.Structure):
    hEvent: Any

class cuStreamDestroy_v2_params_st(ctypes.Structure):
    hStream: Any

class cuTexRefSetAddress2D_v3_params_st(ctypes.Structure):
    hTexRef: Any
    desc: Any
    dptr: Any
    Pitch: Any

class cuIpcGetMemHandle_params_st(ctypes.Structure):
    pHandle: Any
    dptr: Any

class cuIpcOpenMemHandle_params_st(ctypes.Structure):
    pdptr: Any
    handle: _Nested[CUipcMemHandle_st]
    Flags: int

class cuIpcCloseMemHandle_params_st(ctypes.Structure):
    dptr: Any

class cuDeviceGetByPCIBusId_params_st(ctypes.Structure):
    dev: Any
    pciBusId: Any

class cuDeviceGetPCIBusId_params_st(ctypes.Structure):
    pciBusId: Any
    len: int
    dev: int

class cuIpcGetEventHandle_params_st(ctypes.Structure):
    pHandle: Any
    event: Any

class cuIpcOpenEventHandle_params_st(ctypes.Structure):
    phEvent: Any
    handle: _Nested[CUipcEventHandle_st]

class cuCtxSetSharedMemConfig_params_st(ctypes.Structure):
    config: int

class cuCtxGetSharedMemConfig_params_st(ctypes.Structure):
    pConfig: Any

class cuFuncSetSharedMemConfig_params_st(ctypes.Structure):
    hfunc: Any
    config: int

class cuTexObjectCreate_params_st(ctypes.Structure):
    pTexObject: Any
    pResDesc: Any
    pTexDesc: Any
    pResViewDesc: Any

class cuTexObjectDestroy_params_st(ctypes.Structure):
    texObject: Any

class cuTexObjectGetResourceDesc_params_st(ctypes.Structure):
    pResDesc: Any
    texObject: Any

class cuTexObjectGetTextureDesc_params_st(ctypes.Structure):
    pTexDesc: Any
    texObject: Any

class cuSurfObjectCreate_params_st(ctypes.Structure):
    pSurfObject: Any
    pResDesc: Any

class cuSurfObjectDestroy_params_st(ctypes.Structure):
    surfObject: Any

class cuSurfObjectGetResourceDesc_params_st(ctypes.Structure):
    pResDesc: Any
    surfObject: Any

class cuStreamAddCallback_params_st(ctypes.Structure):
    hStream: Any
    callback: Any
    userData: Any
    flags: int

class cuMipmappedArrayCreate_params_st(ctypes.Structure):
    pHandle: Any
    pMipmappedArrayDesc: Any
    numMipmapLevels: int

class cuMipmappedArrayGetLevel_params_st(ctypes.Structure):
    pLevelArray: Any
    hMipmappedArray: Any
    level: int

class cuMipmappedArrayDestroy_params_st(ctypes.Structure):
    hMipmappedArray: Any

class cuTexRefSetMipmappedArray_params_st(ctypes.Structure):
    hTexRef: Any
    hMipmappedArray: Any
    Flags: int

class cuTexRefSetMipmapFilterMode_params_st(ctypes.Structure):
    hTexRef: Any
    fm: int

class cuTexRefSetMipmapLevelBias_params_st(ctypes.Structure):
    hTexRef: Any
    bias: float

class cuTexRefSetMipmapLevelClamp_params_st(ctypes.Structure):
    hTexRef: Any
    minMipmapLevelClamp: float
    maxMipmapLevelClamp: float

class cuTexRefSetMaxAnisotropy_params_st(ctypes.Structure):
    hTexRef: Any
    maxAniso: int

class cuTexRefGetMipmappedArray_params_st(ctypes.Structure):
    phMipmappedArray: Any
    hTexRef: Any

class cuTexRefGetMipmapFilterMode_params_st(ctypes.Structure):
    pfm: Any
    hTexRef: Any

class cuTexRefGetMipmapLevelBias_params_st(ctypes.Structure):
    pbias: Any
    hTexRef: Any

class cuTexRefGetMipmapLevelClamp_params_st(ctypes.Structure):
    pminMipmapLevelClamp: Any
    pmaxMipmapLevelClamp: Any
    hTexRef: Any

class cuTexRefGetMaxAnisotropy_params_st(ctypes.Structure):
    pmaxAniso: Any
    hTexRef: Any

class cuGraphicsResourceGetMappedMipmappedArray_params_st(ctypes.Structure):
    pMipmappedArray: Any
    resource: Any

class cuTexObjectGetResourceViewDesc_params_st(ctypes.Structure):
    pResViewDesc: Any
    texObject: Any

class cuLinkCreate_params_st(ctypes.Structure):
    numOptions: int
    options: Any
    optionValues: Any
    stateOut: Any

class cuLinkAddData_params_st(ctypes.Structure):
    state: Any
    type: int
    data: Any
    size: Any
    name: Any
    numOptions: int
    options: Any
    optionValues: Any

class cuLinkAddFile_params_st(ctypes.Structure):
    state: Any
    type: int
    path: Any
    numOptions: int
    options: Any
    optionValues: Any

class cuLinkComplete_params_st(ctypes.Structure):
    state: Any
    cubinOut: Any
    sizeOut: Any

class cuLinkDestroy_params_st(ctypes.Structure):
    state: Any

class cuStreamCreateWithPriority_params_st(ctypes.Structure):
    phStream: Any
    flags: int
    priority: int

class cuStreamGetPriority_params_st(ctypes.Structure):
    hStream: Any
    priority: Any

class cuStreamGetFlags_params_st(ctypes.Structure):
    hStream: Any
    flags: Any

class cuCtxGetStreamPriorityRange_params_st(ctypes.Structure):
    leastPriority: Any
    greatestPriority: Any

class cuMemAllocManaged_params_st(ctypes.Structure):
    dptr: Any
    bytesize: Any
    flags: int

class cuGetErrorString_params_st(ctypes.Structure):
    error: int
    pStr: Any

class cuGetErrorName_params_st(ctypes.Structure):
    error: int
    pStr: Any

class cuOccupancyMaxActiveBlocksPerMultiprocessor_params_st(ctypes.Structure):
    numBlocks: Any
    func: Any
    blockSize: int
    dynamicSMemSize: Any

class cuStreamAttachMemAsync_params_st(ctypes.Structure):
    hStream: Any
    dptr: Any
    length: Any
    flags: int

class cuPointerSetAttribute_params_st(ctypes.Structure):
    value: Any
    attribute: int
    ptr: Any

class cuMemHostRegister_v2_params_st(ctypes.Structure):
    p: Any
    bytesize: Any
    Flags: int

class cuGraphicsResourceSetMapFlags_v2_params_st(ctypes.Structure):
    resource: Any
    flags: int

class cuLinkCreate_v2_params_st(ctypes.Structure):
    numOptions: int
    options: Any
    optionValues: Any
    stateOut: Any

class cuLinkAddData_v2_params_st(ctypes.Structure):
    state: Any
    type: int
    data: Any
    size: Any
    name: Any
    numOptions: int
    options: Any
    optionValues: Any

class cuLinkAddFile_v2_params_st(ctypes.Structure):
    state: Any
    type: int
    path: Any
    numOptions: int
    options: Any
    optionValues: Any

class cuOccupancyMaxPotentialBlockSize_params_st(ctypes.Structure):
    minGridSize: Any
    blockSize: Any
    func: Any
    blockSizeToDynamicSMemSize: Any
    dynamicSMemSize: Any
    blockSizeLimit: int

class cuDevicePrimaryCtxRetain_params_st(ctypes.Structure):
    pctx: Any
    dev: int

class cuDevicePrimaryCtxRelease_params_st(ctypes.Structure):
    dev: int

class cuDevicePrimaryCtxSetFlags_params_st(ctypes.Structure):
    dev: int
    flags: int

class cuDevicePrimaryCtxReset_params_st(ctypes.Structure):
    dev: int

class cuCtxGetFlags_params_st(ctypes.Structure):
    flags: Any

class cuDevicePrimaryCtxGetState_params_st(ctypes.Structure):
    dev: int
    flags: Any
    active: Any

class cuMemcpyHtoD_v2_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    srcHost: Any
    ByteCount: Any

class cuMemcpyDtoH_v2_ptds_params_st(ctypes.Structure):
    dstHost: Any
    srcDevice: Any
    ByteCount: Any

class cuMemcpyDtoD_v2_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    srcDevice: Any
    ByteCount: Any

class cuMemcpyDtoA_v2_ptds_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: Any
    srcDevice: Any
    ByteCount: Any

class cuMemcpyAtoD_v2_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    srcArray: Any
    srcOffset: Any
    ByteCount: Any

class cuMemcpyHtoA_v2_ptds_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: Any
    srcHost: Any
    ByteCount: Any

class cuMemcpyAtoH_v2_ptds_params_st(ctypes.Structure):
    dstHost: Any
    srcArray: Any
    srcOffset: Any
    ByteCount: Any

class cuMemcpyAtoA_v2_ptds_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: Any
    srcArray: Any
    srcOffset: Any
    ByteCount: Any

class cuMemcpy2D_v2_ptds_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpy2DUnaligned_v2_ptds_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpy3D_v2_ptds_params_st(ctypes.Structure):
    pCopy: Any

class cuMemcpy_ptds_params_st(ctypes.Structure):
    dst: Any
    src: Any
    ByteCount: Any

class cuMemcpyPeer_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    dstContext: Any
    srcDevice: Any
    srcContext: Any
    ByteCount: Any

class cuMemcpy3DPeer_ptds_params_st(ctypes.Structure):
    pCopy: Any

class cuMemsetD8_v2_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    uc: int
    N: Any

class cuMemsetD16_v2_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    us: int
    N: Any

class cuMemsetD32_v2_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    ui: int
    N: Any

class cuMemsetD2D8_v2_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    uc: int
    Width: Any
    Height: Any

class cuMemsetD2D16_v2_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    us: int
    Width: Any
    Height: Any

class cuMemsetD2D32_v2_ptds_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    ui: int
    Width: Any
    Height: Any

class cuMemcpyAsync_ptsz_params_st(ctypes.Structure):
    dst: Any
    src: Any
    ByteCount: Any
    hStream: Any

class cuMemcpyHtoAAsync_v2_ptsz_params_st(ctypes.Structure):
    dstArray: Any
    dstOffset: Any
    srcHost: Any
    ByteCount: Any
    hStream: Any

class cuMemcpyAtoHAsync_v2_ptsz_params_st(ctypes.Structure):
    dstHost: Any
    srcArray: Any
    srcOffset: Any
    ByteCount: Any
    hStream: Any

class cuMemcpyHtoDAsync_v2_ptsz_params_st(ctypes.Structure):
    dstDevice: Any
    srcHost: Any
    ByteCount: Any
    hStream: Any

class cuMemcpyDtoHAsync_v2_ptsz_params_st(ctypes.Structure):
    dstHost: Any
    srcDevice: Any
    ByteCount: Any
    hStream: Any

class cuMemcpyDtoDAsync_v2_ptsz_params_st(ctypes.Structure):
    dstDevice: Any
    srcDevice: Any
    ByteCount: Any
    hStream: Any

class cuMemcpy2DAsync_v2_ptsz_params_st(ctypes.Structure):
    pCopy: Any
    hStream: Any

class cuMemcpy3DAsync_v2_ptsz_params_st(ctypes.Structure):
    pCopy: Any
    hStream: Any

class cuMemcpyPeerAsync_ptsz_params_st(ctypes.Structure):
    dstDevice: Any
    dstContext: Any
    srcDevice: Any
    srcContext: Any
    ByteCount: Any
    hStream: Any

class cuMemcpy3DPeerAsync_ptsz_params_st(ctypes.Structure):
    pCopy: Any
    hStream: Any

class cuMemsetD8Async_ptsz_params_st(ctypes.Structure):
    dstDevice: Any
    uc: int
    N: Any
    hStream: Any

class cuMemsetD16Async_ptsz_params_st(ctypes.Structure):
    dstDevice: Any
    us: int
    N: Any
    hStream: Any

class cuMemsetD32Async_ptsz_params_st(ctypes.Structure):
    dstDevice: Any
    ui: int
    N: Any
    hStream: Any

class cuMemsetD2D8Async_ptsz_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    uc: int
    Width: Any
    Height: Any
    hStream: Any

class cuMemsetD2D16Async_ptsz_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    us: int
    Width: Any
    Height: Any
    hStream: Any

class cuMemsetD2D32Async_ptsz_params_st(ctypes.Structure):
    dstDevice: Any
    dstPitch: Any
    ui: int
    Width: Any
    Height: Any
    hStream: Any

class cuStreamGetPriority_ptsz_params_st(ctypes.Structure):
    hStream: Any
    priority: Any

class cuStreamGetFlags_ptsz_params_st(ctypes.Structure):
    hStream: Any
    flags: Any

class cuStreamWaitEvent_ptsz_params_st(ctypes.Structure):
    hStream: Any
    hEvent: Any
    Flags: int

class cuStreamAddCallback_ptsz_params_st(ctypes.Structure):
    hStream: Any
    callback: Any
    userData: Any
    flags: int

class cuStreamAttachMemAsync_ptsz_params_st(ctypes.Structure):
    hStream: Any
    dptr: Any
    length: Any
    flags: int

class cuStreamQuery_ptsz_params_st(ctypes.Structure):
    hStream: Any

class cuStreamSynchronize_ptsz_params_st(ctypes.Structure):
    hStream: Any

class cuEventRecord_ptsz_params_st(ctypes.Structure):
    hEvent: Any
    hStream: Any

class cuLaunchKernel_ptsz_params_st(ctypes.Structure):
    f: Any
    gridDimX: int
    gridDimY: int
    gridDimZ: int
    blockDimX: int
    blockDimY: int
    blockDimZ: int
    sharedMemBytes: int
    hStream: Any
    kernelParams: Any
    extra: Any

class cuGraphicsMapResources_ptsz_params_st(ctypes.Structure):
    count: int
    resources: Any
    hStream: Any

class cuGraphicsUnmapResources_ptsz_params_st(ctypes.Structure):
    count: int
    resources: Any
    hStream: Any

class cuPointerGetAttributes_params_st(ctypes.Structure):
    numAttributes: int
    attributes: Any
    data: Any
    ptr: Any

class cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_params_st(ctypes.Structure):
    numBlocks: Any
    func: Any
    blockSize: int
    dynamicSMemSize: Any
    flags: int

class cuOccupancyMaxPotentialBlockSizeWithFlags_params_st(ctypes.Structure):
    minGridSize: Any
    blockSize: Any
    func: Any
    blockSizeToDynamicSMemSize: Any
    dynamicSMemSize: Any
    blockSizeLimit: int
    flags: int

class cuDeviceGetP2PAttribute_params_st(ctypes.Structure):
    value: Any
    attrib: int
    srcDevice: int
    dstDevice: int

class cuTexRefSetBorderColor_params_st(ctypes.Structure):
    hTexRef: Any
    pBorderColor: Any

class cuTexRefGetBorderColor_params_st(ctypes.Structure):
    pBorderColor: Any
    hTexRef: Any

class cuMemAdvise_params_st(ctypes.Structure):
    devPtr: Any
    count: Any
    advice: int
    device: int

class cuStreamWaitValue32_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: int
    flags: int

class cuStreamWaitValue32_ptsz_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: int
    flags: int

class cuStreamWriteValue32_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: int
    flags: int

class cuStreamWriteValue32_ptsz_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: int
    flags: int

class cuStreamBatchMemOp_params_st(ctypes.Structure):
    stream: Any
    count: int
    paramArray: Any
    flags: int

class cuStreamBatchMemOp_ptsz_params_st(ctypes.Structure):
    stream: Any
    count: int
    paramArray: Any
    flags: int

class cuMemPrefetchAsync_params_st(ctypes.Structure):
    devPtr: Any
    count: Any
    dstDevice: int
    hStream: Any

class cuMemPrefetchAsync_ptsz_params_st(ctypes.Structure):
    devPtr: Any
    count: Any
    dstDevice: int
    hStream: Any

class cuMemRangeGetAttribute_params_st(ctypes.Structure):
    data: Any
    dataSize: Any
    attribute: int
    devPtr: Any
    count: Any

class cuMemRangeGetAttributes_params_st(ctypes.Structure):
    data: Any
    dataSizes: Any
    attributes: Any
    numAttributes: Any
    devPtr: Any
    count: Any

class cuStreamWaitValue64_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: Any
    flags: int

class cuStreamWaitValue64_ptsz_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: Any
    flags: int

class cuStreamWriteValue64_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: Any
    flags: int

class cuStreamWriteValue64_ptsz_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: Any
    flags: int

class cuLaunchCooperativeKernel_params_st(ctypes.Structure):
    f: Any
    gridDimX: int
    gridDimY: int
    gridDimZ: int
    blockDimX: int
    blockDimY: int
    blockDimZ: int
    sharedMemBytes: int
    hStream: Any
    kernelParams: Any

class cuLaunchCooperativeKernel_ptsz_params_st(ctypes.Structure):
    f: Any
    gridDimX: int
    gridDimY: int
    gridDimZ: int
    blockDimX: int
    blockDimY: int
    blockDimZ: int
    sharedMemBytes: int
    hStream: Any
    kernelParams: Any

class cuLaunchCooperativeKernelMultiDevice_params_st(ctypes.Structure):
    launchParamsList: Any
    numDevices: int
    flags: int

class cuFuncSetAttribute_params_st(ctypes.Structure):
    hfunc: Any
    attrib: int
    value: int

class cuDeviceGetUuid_params_st(ctypes.Structure):
    uuid: Any
    dev: int

class cuStreamGetCtx_params_st(ctypes.Structure):
    hStream: Any
    pctx: Any

class cuStreamGetCtx_ptsz_params_st(ctypes.Structure):
    hStream: Any
    pctx: Any

class cuImportExternalMemory_params_st(ctypes.Structure):
    extMem_out: Any
    memHandleDesc: Any

class cuExternalMemoryGetMappedBuffer_params_st(ctypes.Structure):
    devPtr: Any
    extMem: Any
    bufferDesc: Any

class cuExternalMemoryGetMappedMipmappedArray_params_st(ctypes.Structure):
    mipmap: Any
    extMem: Any
    mipmapDesc: Any

class cuDestroyExternalMemory_params_st(ctypes.Structure):
    extMem: Any

class cuImportExternalSemaphore_params_st(ctypes.Structure):
    extSem_out: Any
    semHandleDesc: Any

class cuSignalExternalSemaphoresAsync_params_st(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    stream: Any

class cuSignalExternalSemaphoresAsync_ptsz_params_st(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    stream: Any

class cuWaitExternalSemaphoresAsync_params_st(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    stream: Any

class cuWaitExternalSemaphoresAsync_ptsz_params_st(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    stream: Any

class cuDestroyExternalSemaphore_params_st(ctypes.Structure):
    extSem: Any

class cuStreamBeginCapture_params_st(ctypes.Structure):
    hStream: Any

class cuStreamBeginCapture_ptsz_params_st(ctypes.Structure):
    hStream: Any

class cuStreamEndCapture_params_st(ctypes.Structure):
    hStream: Any
    phGraph: Any

class cuStreamEndCapture_ptsz_params_st(ctypes.Structure):
    hStream: Any
    phGraph: Any

class cuStreamIsCapturing_params_st(ctypes.Structure):
    hStream: Any
    captureStatus: Any

class cuStreamIsCapturing_ptsz_params_st(ctypes.Structure):
    hStream: Any
    captureStatus: Any

class cuGraphCreate_params_st(ctypes.Structure):
    phGraph: Any
    flags: int

class cuGraphAddKernelNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphKernelNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphAddMemcpyNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    copyParams: Any
    ctx: Any

class cuGraphMemcpyNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphAddMemsetNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    memsetParams: Any
    ctx: Any

class cuGraphMemsetNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphMemsetNodeSetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphNodeGetType_params_st(ctypes.Structure):
    hNode: Any
    type: Any

class cuGraphGetRootNodes_params_st(ctypes.Structure):
    hGraph: Any
    rootNodes: Any
    numRootNodes: Any

class cuGraphNodeGetDependencies_params_st(ctypes.Structure):
    hNode: Any
    dependencies: Any
    numDependencies: Any

class cuGraphNodeGetDependentNodes_params_st(ctypes.Structure):
    hNode: Any
    dependentNodes: Any
    numDependentNodes: Any

class cuGraphInstantiate_params_st(ctypes.Structure):
    phGraphExec: Any
    hGraph: Any
    phErrorNode: Any
    logBuffer: Any
    bufferSize: Any

class cuGraphLaunch_params_st(ctypes.Structure):
    hGraph: Any
    hStream: Any

class cuGraphLaunch_ptsz_params_st(ctypes.Structure):
    hGraphExec: Any
    hStream: Any

class cuGraphExecDestroy_params_st(ctypes.Structure):
    hGraphExec: Any

class cuGraphDestroy_params_st(ctypes.Structure):
    hGraph: Any

class cuGraphAddDependencies_params_st(ctypes.Structure):
    hGraph: Any
    to: Any
    numDependencies: Any

class cuGraphRemoveDependencies_params_st(ctypes.Structure):
    hGraph: Any
    to: Any
    numDependencies: Any

class cuGraphMemcpyNodeSetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphKernelNodeSetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphDestroyNode_params_st(ctypes.Structure):
    hNode: Any

class cuGraphClone_params_st(ctypes.Structure):
    phGraphClone: Any
    originalGraph: Any

class cuGraphNodeFindInClone_params_st(ctypes.Structure):
    phNode: Any
    hOriginalNode: Any
    hClonedGraph: Any

class cuGraphAddChildGraphNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    childGraph: Any

class cuGraphAddEmptyNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any

class cuLaunchHostFunc_params_st(ctypes.Structure):
    hStream: Any
    fn: Any
    userData: Any

class cuLaunchHostFunc_ptsz_params_st(ctypes.Structure):
    hStream: Any
    fn: Any
    userData: Any

class cuGraphChildGraphNodeGetGraph_params_st(ctypes.Structure):
    hNode: Any
    phGraph: Any

class cuGraphAddHostNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphHostNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuDeviceGetLuid_params_st(ctypes.Structure):
    luid: Any
    deviceNodeMask: Any
    dev: int

class cuGraphHostNodeSetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphGetNodes_params_st(ctypes.Structure):
    hGraph: Any
    nodes: Any
    numNodes: Any

class cuGraphGetEdges_params_st(ctypes.Structure):
    hGraph: Any
    to: Any
    numEdges: Any

class cuStreamGetCaptureInfo_params_st(ctypes.Structure):
    hStream: Any
    captureStatus_out: Any
    id_out: Any

class cuStreamGetCaptureInfo_ptsz_params_st(ctypes.Structure):
    hStream: Any
    captureStatus_out: Any
    id_out: Any

class cuGraphExecKernelNodeSetParams_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    nodeParams: Any

class cuStreamBeginCapture_v2_params_st(ctypes.Structure):
    hStream: Any
    mode: int

class cuStreamBeginCapture_v2_ptsz_params_st(ctypes.Structure):
    hStream: Any
    mode: int

class cuThreadExchangeStreamCaptureMode_params_st(ctypes.Structure):
    mode: Any

class cuDeviceGetNvSciSyncAttributes_params_st(ctypes.Structure):
    nvSciSyncAttrList: Any
    dev: int
    flags: int

class cuOccupancyAvailableDynamicSMemPerBlock_params_st(ctypes.Structure):
    dynamicSmemSize: Any
    func: Any
    numBlocks: int
    blockSize: int

class cuDevicePrimaryCtxRelease_v2_params_st(ctypes.Structure):
    dev: int

class cuDevicePrimaryCtxReset_v2_params_st(ctypes.Structure):
    dev: int

class cuDevicePrimaryCtxSetFlags_v2_params_st(ctypes.Structure):
    dev: int
    flags: int

class cuMemAddressReserve_params_st(ctypes.Structure):
    ptr: Any
    size: Any
    alignment: Any
    addr: Any
    flags: Any

class cuMemAddressFree_params_st(ctypes.Structure):
    ptr: Any
    size: Any

class cuMemCreate_params_st(ctypes.Structure):
    handle: Any
    size: Any
    prop: Any
    flags: Any

class cuMemRelease_params_st(ctypes.Structure):
    handle: Any

class cuMemMap_params_st(ctypes.Structure):
    ptr: Any
    size: Any
    offset: Any
    handle: Any
    flags: Any

class cuMemUnmap_params_st(ctypes.Structure):
    ptr: Any
    size: Any

class cuMemSetAccess_params_st(ctypes.Structure):
    ptr: Any
    size: Any
    desc: Any
    count: Any

class cuMemExportToShareableHandle_params_st(ctypes.Structure):
    shareableHandle: Any
    handle: Any
    handleType: int
    flags: Any

class cuMemImportFromShareableHandle_params_st(ctypes.Structure):
    handle: Any
    osHandle: Any
    shHandleType: int

class cuMemGetAllocationGranularity_params_st(ctypes.Structure):
    granularity: Any
    prop: Any
    option: int

class cuMemGetAllocationPropertiesFromHandle_params_st(ctypes.Structure):
    prop: Any
    handle: Any

class cuMemGetAccess_params_st(ctypes.Structure):
    flags: Any
    location: Any
    ptr: Any

class cuGraphExecUpdate_params_st(ctypes.Structure):
    hGraphExec: Any
    hGraph: Any
    hErrorNode_out: Any
    updateResult_out: Any

class cuGraphExecMemcpyNodeSetParams_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    copyParams: Any
    ctx: Any

class cuGraphExecMemsetNodeSetParams_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    memsetParams: Any
    ctx: Any

class cuGraphExecHostNodeSetParams_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    nodeParams: Any

class cuMemRetainAllocationHandle_params_st(ctypes.Structure):
    handle: Any
    addr: Any

class cuFuncGetModule_params_st(ctypes.Structure):
    hmod: Any
    hfunc: Any

class cuIpcOpenMemHandle_v2_params_st(ctypes.Structure):
    pdptr: Any
    handle: _Nested[CUipcMemHandle_st]
    Flags: int

class cuGraphKernelNodeCopyAttributes_params_st(ctypes.Structure):
    dst: Any
    src: Any

class cuGraphKernelNodeGetAttribute_params_st(ctypes.Structure):
    hNode: Any
    attr: int
    value_out: Any

class cuGraphKernelNodeSetAttribute_params_st(ctypes.Structure):
    hNode: Any
    attr: int
    value: Any

class cuStreamCopyAttributes_params_st(ctypes.Structure):
    dstStream: Any
    srcStream: Any

class cuStreamCopyAttributes_ptsz_params_st(ctypes.Structure):
    dst: Any
    src: Any

class cuStreamGetAttribute_params_st(ctypes.Structure):
    hStream: Any
    attr: int
    value: Any

class cuStreamGetAttribute_ptsz_params_st(ctypes.Structure):
    hStream: Any
    attr: int
    value_out: Any

class cuStreamSetAttribute_params_st(ctypes.Structure):
    hStream: Any
    attr: int
    param: Any

class cuStreamSetAttribute_ptsz_params_st(ctypes.Structure):
    hStream: Any
    attr: int
    value: Any

class cuGraphInstantiate_v2_params_st(ctypes.Structure):
    phGraphExec: Any
    hGraph: Any
    phErrorNode: Any
    logBuffer: Any
    bufferSize: Any

class cuDeviceGetTexture1DLinearMaxWidth_params_st(ctypes.Structure):
    maxWidthInElements: Any
    format: int
    numChannels: int
    dev: int

class cuGraphUpload_params_st(ctypes.Structure):
    hGraph: Any
    hStream: Any

class cuGraphUpload_ptsz_params_st(ctypes.Structure):
    hGraphExec: Any
    hStream: Any

class cuArrayGetSparseProperties_params_st(ctypes.Structure):
    sparseProperties: Any
    array: Any

class cuMipmappedArrayGetSparseProperties_params_st(ctypes.Structure):
    sparseProperties: Any
    mipmap: Any

class cuMemMapArrayAsync_params_st(ctypes.Structure):
    mapInfoList: Any
    count: int
    hStream: Any

class cuMemMapArrayAsync_ptsz_params_st(ctypes.Structure):
    mapInfoList: Any
    count: int
    hStream: Any

class cuGraphExecChildGraphNodeSetParams_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    childGraph: Any

class cuEventRecordWithFlags_params_st(ctypes.Structure):
    hEvent: Any
    hStream: Any
    flags: int

class cuEventRecordWithFlags_ptsz_params_st(ctypes.Structure):
    hEvent: Any
    hStream: Any
    flags: int

class cuGraphAddEventRecordNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    event: Any

class cuGraphAddEventWaitNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    event: Any

class cuGraphEventRecordNodeGetEvent_params_st(ctypes.Structure):
    hNode: Any
    event_out: Any

class cuGraphEventWaitNodeGetEvent_params_st(ctypes.Structure):
    hNode: Any
    event_out: Any

class cuGraphEventRecordNodeSetEvent_params_st(ctypes.Structure):
    hNode: Any
    event: Any

class cuGraphEventWaitNodeSetEvent_params_st(ctypes.Structure):
    hNode: Any
    event: Any

class cuGraphExecEventRecordNodeSetEvent_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    event: Any

class cuGraphExecEventWaitNodeSetEvent_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    event: Any

class cuArrayGetPlane_params_st(ctypes.Structure):
    pPlaneArray: Any
    hArray: Any
    planeIdx: int

class cuMemAllocAsync_params_st(ctypes.Structure):
    dptr: Any
    bytesize: Any
    hStream: Any

class cuMemAllocAsync_ptsz_params_st(ctypes.Structure):
    dptr: Any
    bytesize: Any
    hStream: Any

class cuMemFreeAsync_params_st(ctypes.Structure):
    dptr: Any
    hStream: Any

class cuMemFreeAsync_ptsz_params_st(ctypes.Structure):
    dptr: Any
    hStream: Any

class cuMemPoolTrimTo_params_st(ctypes.Structure):
    pool: Any
    minBytesToKeep: Any

class cuMemPoolSetAttribute_params_st(ctypes.Structure):
    pool: Any
    attr: int
    value: Any

class cuMemPoolGetAttribute_params_st(ctypes.Structure):
    pool: Any
    attr: int
    value: Any

class cuMemPoolSetAccess_params_st(ctypes.Structure):
    pool: Any
    map: Any
    count: Any

class cuDeviceGetDefaultMemPool_params_st(ctypes.Structure):
    pool_out: Any
    dev: int

class cuMemPoolCreate_params_st(ctypes.Structure):
    pool: Any
    poolProps: Any

class cuMemPoolDestroy_params_st(ctypes.Structure):
    pool: Any

class cuDeviceSetMemPool_params_st(ctypes.Structure):
    dev: int
    pool: Any

class cuDeviceGetMemPool_params_st(ctypes.Structure):
    pool: Any
    dev: int

class cuMemAllocFromPoolAsync_params_st(ctypes.Structure):
    dptr: Any
    bytesize: Any
    pool: Any
    hStream: Any

class cuMemAllocFromPoolAsync_ptsz_params_st(ctypes.Structure):
    dptr: Any
    bytesize: Any
    pool: Any
    hStream: Any

class cuMemPoolExportToShareableHandle_params_st(ctypes.Structure):
    handle_out: Any
    pool: Any
    handleType: int
    flags: Any

class cuMemPoolImportFromShareableHandle_params_st(ctypes.Structure):
    pool_out: Any
    handle: Any
    handleType: int
    flags: Any

class cuMemPoolExportPointer_params_st(ctypes.Structure):
    shareData_out: Any
    ptr: Any

class cuMemPoolImportPointer_params_st(ctypes.Structure):
    ptr_out: Any
    pool: Any
    shareData: Any

class cuMemPoolGetAccess_params_st(ctypes.Structure):
    flags: Any
    memPool: Any
    location: Any

class cuGraphAddExternalSemaphoresSignalNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphExternalSemaphoresSignalNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    params_out: Any

class cuGraphExternalSemaphoresSignalNodeSetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphAddExternalSemaphoresWaitNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphExternalSemaphoresWaitNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    params_out: Any

class cuGraphExternalSemaphoresWaitNodeSetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphExecExternalSemaphoresSignalNodeSetParams_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    nodeParams: Any

class cuGraphExecExternalSemaphoresWaitNodeSetParams_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    nodeParams: Any

class cuGetProcAddress_params_st(ctypes.Structure):
    symbol: Any
    pfn: Any
    cudaVersion: int
    flags: Any

class cuFlushGPUDirectRDMAWrites_params_st(ctypes.Structure):
    target: int
    scope: int

class cuGraphDebugDotPrint_params_st(ctypes.Structure):
    hGraph: Any
    path: Any
    flags: int

class cuStreamGetCaptureInfo_v2_params_st(ctypes.Structure):
    hStream: Any
    captureStatus_out: Any
    id_out: Any
    graph_out: Any
    dependencies_out: Any
    numDependencies_out: Any

class cuStreamGetCaptureInfo_v2_ptsz_params_st(ctypes.Structure):
    hStream: Any
    captureStatus_out: Any
    id_out: Any
    graph_out: Any
    dependencies_out: Any
    numDependencies_out: Any

class cuStreamUpdateCaptureDependencies_params_st(ctypes.Structure):
    hStream: Any
    dependencies: Any
    numDependencies: Any
    flags: int

class cuStreamUpdateCaptureDependencies_ptsz_params_st(ctypes.Structure):
    hStream: Any
    dependencies: Any
    numDependencies: Any
    flags: int

class cuUserObjectCreate_params_st(ctypes.Structure):
    object_out: Any
    ptr: Any
    destroy: Any
    initialRefcount: int
    flags: int

class cuUserObjectRetain_params_st(ctypes.Structure):
    object: Any
    count: int

class cuUserObjectRelease_params_st(ctypes.Structure):
    object: Any
    count: int

class cuGraphRetainUserObject_params_st(ctypes.Structure):
    graph: Any
    object: Any
    count: int
    flags: int

class cuGraphReleaseUserObject_params_st(ctypes.Structure):
    graph: Any
    object: Any
    count: int

class cuGraphAddMemAllocNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphAddMemFreeNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    dptr: Any

class cuDeviceGraphMemTrim_params_st(ctypes.Structure):
    device: int

class cuDeviceGetGraphMemAttribute_params_st(ctypes.Structure):
    device: int
    attr: int
    value: Any

class cuDeviceSetGraphMemAttribute_params_st(ctypes.Structure):
    device: int
    attr: int
    value: Any

class cuGraphInstantiateWithFlags_params_st(ctypes.Structure):
    phGraphExec: Any
    hGraph: Any
    flags: Any

class cuDeviceGetExecAffinitySupport_params_st(ctypes.Structure):
    pi: Any
    type: int
    dev: int

class cuCtxCreate_v3_params_st(ctypes.Structure):
    pctx: Any
    paramsArray: Any
    numParams: int
    flags: int
    dev: int

class cuCtxGetExecAffinity_params_st(ctypes.Structure):
    pExecAffinity: Any
    type: int

class cuDeviceGetUuid_v2_params_st(ctypes.Structure):
    uuid: Any
    dev: int

class cuGraphMemAllocNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    params_out: Any

class cuGraphMemFreeNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    dptr_out: Any

class cuGraphNodeSetEnabled_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    isEnabled: int

class cuGraphNodeGetEnabled_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    isEnabled: Any

class cuLaunchKernelEx_params_st(ctypes.Structure):
    config: Any
    f: Any
    kernelParams: Any
    extra: Any

class cuLaunchKernelEx_ptsz_params_st(ctypes.Structure):
    config: Any
    f: Any
    kernelParams: Any
    extra: Any

class cuArrayGetMemoryRequirements_params_st(ctypes.Structure):
    memoryRequirements: Any
    array: Any
    device: int

class cuMipmappedArrayGetMemoryRequirements_params_st(ctypes.Structure):
    memoryRequirements: Any
    mipmap: Any
    device: int

class cuGraphInstantiateWithParams_params_st(ctypes.Structure):
    phGraphExec: Any
    hGraph: Any
    instantiateParams: Any

class cuGraphInstantiateWithParams_ptsz_params_st(ctypes.Structure):
    phGraphExec: Any
    hGraph: Any
    instantiateParams: Any

class cuGraphExecGetFlags_params_st(ctypes.Structure):
    hGraphExec: Any
    flags: Any

class cuStreamWaitValue32_v2_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: int
    flags: int

class cuStreamWaitValue32_v2_ptsz_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: int
    flags: int

class cuStreamWaitValue64_v2_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: Any
    flags: int

class cuStreamWaitValue64_v2_ptsz_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: Any
    flags: int

class cuStreamWriteValue32_v2_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: int
    flags: int

class cuStreamWriteValue32_v2_ptsz_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: int
    flags: int

class cuStreamWriteValue64_v2_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: Any
    flags: int

class cuStreamWriteValue64_v2_ptsz_params_st(ctypes.Structure):
    stream: Any
    addr: Any
    value: Any
    flags: int

class cuStreamBatchMemOp_v2_params_st(ctypes.Structure):
    stream: Any
    count: int
    paramArray: Any
    flags: int

class cuStreamBatchMemOp_v2_ptsz_params_st(ctypes.Structure):
    stream: Any
    count: int
    paramArray: Any
    flags: int

class cuGraphAddBatchMemOpNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphBatchMemOpNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams_out: Any

class cuGraphBatchMemOpNodeSetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphExecBatchMemOpNodeSetParams_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    nodeParams: Any

class cuModuleGetLoadingMode_params_st(ctypes.Structure):
    mode: Any

class cuMemGetHandleForAddressRange_params_st(ctypes.Structure):
    handle: Any
    dptr: Any
    size: Any
    handleType: int
    flags: Any

class cuOccupancyMaxPotentialClusterSize_params_st(ctypes.Structure):
    clusterSize: Any
    func: Any
    config: Any

class cuOccupancyMaxActiveClusters_params_st(ctypes.Structure):
    numClusters: Any
    func: Any
    config: Any

class cuGetProcAddress_v2_params_st(ctypes.Structure):
    symbol: Any
    pfn: Any
    cudaVersion: int
    flags: Any
    symbolStatus: Any

class cuLibraryLoadData_params_st(ctypes.Structure):
    library: Any
    code: Any
    jitOptions: Any
    jitOptionsValues: Any
    numJitOptions: int
    libraryOptions: Any
    libraryOptionValues: Any
    numLibraryOptions: int

class cuLibraryLoadFromFile_params_st(ctypes.Structure):
    library: Any
    fileName: Any
    jitOptions: Any
    jitOptionsValues: Any
    numJitOptions: int
    libraryOptions: Any
    libraryOptionValues: Any
    numLibraryOptions: int

class cuLibraryUnload_params_st(ctypes.Structure):
    library: Any

class cuLibraryGetKernel_params_st(ctypes.Structure):
    pKernel: Any
    library: Any
    name: Any

class cuLibraryGetModule_params_st(ctypes.Structure):
    pMod: Any
    library: Any

class cuKernelGetFunction_params_st(ctypes.Structure):
    pFunc: Any
    kernel: Any

class cuLibraryGetGlobal_params_st(ctypes.Structure):
    dptr: Any
    bytes: Any
    library: Any
    name: Any

class cuLibraryGetManaged_params_st(ctypes.Structure):
    dptr: Any
    bytes: Any
    library: Any
    name: Any

class cuKernelGetAttribute_params_st(ctypes.Structure):
    pi: Any
    attrib: int
    kernel: Any
    dev: int

class cuKernelSetAttribute_params_st(ctypes.Structure):
    attrib: int
    val: int
    kernel: Any
    dev: int

class cuKernelSetCacheConfig_params_st(ctypes.Structure):
    kernel: Any
    config: int
    dev: int

class cuGraphAddKernelNode_v2_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphKernelNodeGetParams_v2_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphKernelNodeSetParams_v2_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphExecKernelNodeSetParams_v2_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    nodeParams: Any

class cuStreamGetId_params_st(ctypes.Structure):
    hStream: Any
    streamId: Any

class cuStreamGetId_ptsz_params_st(ctypes.Structure):
    hStream: Any
    streamId: Any

class cuCtxGetId_params_st(ctypes.Structure):
    ctx: Any
    ctxId: Any

class cuGraphExecUpdate_v2_params_st(ctypes.Structure):
    hGraphExec: Any
    hGraph: Any
    resultInfo: Any

class cuTensorMapEncodeTiled_params_st(ctypes.Structure):
    tensorMap: Any
    tensorDataType: int
    tensorRank: int
    globalAddress: Any
    globalDim: Any
    globalStrides: Any
    boxDim: Any
    elementStrides: Any
    interleave: int
    swizzle: int
    l2Promotion: int
    oobFill: int

class cuTensorMapEncodeIm2col_params_st(ctypes.Structure):
    tensorMap: Any
    tensorDataType: int
    tensorRank: int
    globalAddress: Any
    globalDim: Any
    globalStrides: Any
    pixelBoxLowerCorner: Any
    pixelBoxUpperCorner: Any
    channelsPerPixel: int
    pixelsPerColumn: int
    elementStrides: Any
    interleave: int
    swizzle: int
    l2Promotion: int
    oobFill: int

class cuTensorMapReplaceAddress_params_st(ctypes.Structure):
    tensorMap: Any
    globalAddress: Any

class cuLibraryGetUnifiedFunction_params_st(ctypes.Structure):
    fptr: Any
    library: Any
    symbol: Any

class cuCoredumpGetAttribute_params_st(ctypes.Structure):
    attrib: int
    value: Any
    size: Any

class cuCoredumpGetAttributeGlobal_params_st(ctypes.Structure):
    attrib: int
    value: Any
    size: Any

class cuCoredumpSetAttribute_params_st(ctypes.Structure):
    attrib: int
    value: Any
    size: Any

class cuCoredumpSetAttributeGlobal_params_st(ctypes.Structure):
    attrib: int
    value: Any
    size: Any

class cuCtxSetFlags_params_st(ctypes.Structure):
    flags: int

class cuMulticastCreate_params_st(ctypes.Structure):
    mcHandle: Any
    prop: Any

class cuMulticastAddDevice_params_st(ctypes.Structure):
    mcHandle: Any
    dev: int

class cuMulticastBindMem_params_st(ctypes.Structure):
    mcHandle: Any
    mcOffset: Any
    memHandle: Any
    memOffset: Any
    size: Any
    flags: Any

class cuMulticastBindAddr_params_st(ctypes.Structure):
    mcHandle: Any
    mcOffset: Any
    memptr: Any
    size: Any
    flags: Any

class cuMulticastUnbind_params_st(ctypes.Structure):
    mcHandle: Any
    dev: int
    mcOffset: Any
    size: Any

class cuMulticastGetGranularity_params_st(ctypes.Structure):
    granularity: Any
    prop: Any
    option: int

class cuGraphAddNode_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphNodeSetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuGraphExecNodeSetParams_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    nodeParams: Any

class cuMemAdvise_v2_params_st(ctypes.Structure):
    devPtr: Any
    count: Any
    advice: int
    location: _Nested[CUmemLocation_st]

class cuMemPrefetchAsync_v2_params_st(ctypes.Structure):
    devPtr: Any
    count: Any
    location: _Nested[CUmemLocation_st]
    flags: int
    hStream: Any

class cuMemPrefetchAsync_v2_ptsz_params_st(ctypes.Structure):
    devPtr: Any
    count: Any
    location: _Nested[CUmemLocation_st]
    flags: int
    hStream: Any

class cuFuncGetName_params_st(ctypes.Structure):
    name: Any
    hfunc: Any

class cuKernelGetName_params_st(ctypes.Structure):
    name: Any
    hfunc: Any

class cuStreamBeginCaptureToGraph_params_st(ctypes.Structure):
    hStream: Any
    hGraph: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    mode: int

class cuStreamBeginCaptureToGraph_ptsz_params_st(ctypes.Structure):
    hStream: Any
    hGraph: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    mode: int

class cuGraphConditionalHandleCreate_params_st(ctypes.Structure):
    pHandle_out: Any
    hGraph: Any
    ctx: Any
    defaultLaunchValue: int
    flags: int

class cuGraphAddNode_v2_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphGetEdges_v2_params_st(ctypes.Structure):
    hGraph: Any
    to: Any
    edgeData: Any
    numEdges: Any

class cuGraphNodeGetDependencies_v2_params_st(ctypes.Structure):
    hNode: Any
    dependencies: Any
    edgeData: Any
    numDependencies: Any

class cuGraphNodeGetDependentNodes_v2_params_st(ctypes.Structure):
    hNode: Any
    dependentNodes: Any
    edgeData: Any
    numDependentNodes: Any

class cuGraphAddDependencies_v2_params_st(ctypes.Structure):
    hGraph: Any
    to: Any
    edgeData: Any
    numDependencies: Any

class cuGraphRemoveDependencies_v2_params_st(ctypes.Structure):
    hGraph: Any
    to: Any
    edgeData: Any
    numDependencies: Any

class cuStreamGetCaptureInfo_v3_params_st(ctypes.Structure):
    hStream: Any
    captureStatus_out: Any
    id_out: Any
    graph_out: Any
    dependencies_out: Any
    edgeData_out: Any
    numDependencies_out: Any

class cuStreamGetCaptureInfo_v3_ptsz_params_st(ctypes.Structure):
    hStream: Any
    captureStatus_out: Any
    id_out: Any
    graph_out: Any
    dependencies_out: Any
    edgeData_out: Any
    numDependencies_out: Any

class cuStreamUpdateCaptureDependencies_v2_params_st(ctypes.Structure):
    hStream: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    flags: int

class cuStreamUpdateCaptureDependencies_v2_ptsz_params_st(ctypes.Structure):
    hStream: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    flags: int

class cuFuncGetParamInfo_params_st(ctypes.Structure):
    func: Any
    paramIndex: Any
    paramOffset: Any
    paramSize: Any

class cuKernelGetParamInfo_params_st(ctypes.Structure):
    kernel: Any
    paramIndex: Any
    paramOffset: Any
    paramSize: Any

class cuDeviceRegisterAsyncNotification_params_st(ctypes.Structure):
    device: int
    callbackFunc: Any
    userData: Any
    callback: Any

class cuDeviceUnregisterAsyncNotification_params_st(ctypes.Structure):
    device: int
    callback: Any

class cuModuleGetFunctionCount_params_st(ctypes.Structure):
    count: Any
    mod: Any

class cuModuleEnumerateFunctions_params_st(ctypes.Structure):
    functions: Any
    numFunctions: int
    mod: Any

class cuLibraryGetKernelCount_params_st(ctypes.Structure):
    count: Any
    lib: Any

class cuLibraryEnumerateKernels_params_st(ctypes.Structure):
    kernels: Any
    numKernels: int
    lib: Any

class cuFuncIsLoaded_params_st(ctypes.Structure):
    state: Any
    function: Any

class cuFuncLoad_params_st(ctypes.Structure):
    function: Any

class cuGreenCtxCreate_params_st(ctypes.Structure):
    phCtx: Any
    desc: Any
    dev: int
    flags: int

class cuGreenCtxDestroy_params_st(ctypes.Structure):
    hCtx: Any

class cuDeviceGetDevResource_params_st(ctypes.Structure):
    device: int
    resource: Any
    type: int

class cuCtxGetDevResource_params_st(ctypes.Structure):
    hCtx: Any
    resource: Any
    type: int

class cuGreenCtxGetDevResource_params_st(ctypes.Structure):
    hCtx: Any
    resource: Any
    type: int

class cuDevResourceGenerateDesc_params_st(ctypes.Structure):
    phDesc: Any
    resources: Any
    nbResources: int

class cuGreenCtxRecordEvent_params_st(ctypes.Structure):
    hCtx: Any
    hEvent: Any

class cuGreenCtxWaitEvent_params_st(ctypes.Structure):
    hCtx: Any
    hEvent: Any

class cuDevSmResourceSplitByCount_params_st(ctypes.Structure):
    result: Any
    nbGroups: Any
    input: Any
    remaining: Any
    remainder: Any
    useFlags: int
    flags: int
    minCount: int

class cuStreamGetGreenCtx_params_st(ctypes.Structure):
    hStream: Any
    phCtx: Any

class cuCtxFromGreenCtx_params_st(ctypes.Structure):
    pContext: Any
    hCtx: Any

class cuKernelGetLibrary_params_st(ctypes.Structure):
    pLib: Any
    kernel: Any

class cuCtxRecordEvent_params_st(ctypes.Structure):
    hCtx: Any
    hEvent: Any

class cuCtxWaitEvent_params_st(ctypes.Structure):
    hCtx: Any
    hEvent: Any

class cuCtxCreate_v4_params_st(ctypes.Structure):
    pctx: Any
    ctxCreateParams: Any
    flags: int
    dev: int

class cuGreenCtxStreamCreate_params_st(ctypes.Structure):
    phStream: Any
    greenCtx: Any
    flags: int
    priority: int

class cuStreamGetCtx_v2_params_st(ctypes.Structure):
    hStream: Any
    pCtx: Any
    pGreenCtx: Any

class cuStreamGetCtx_v2_ptsz_params_st(ctypes.Structure):
    hStream: Any
    pCtx: Any
    pGreenCtx: Any

class cuMemBatchDecompressAsync_params_st(ctypes.Structure):
    paramsArray: Any
    count: Any
    flags: int
    errorIndex: Any
    stream: Any

class cuMemBatchDecompressAsync_ptsz_params_st(ctypes.Structure):
    paramsArray: Any
    count: Any
    flags: int
    errorIndex: Any
    stream: Any

class cuLogsRegisterCallback_params_st(ctypes.Structure):
    callbackFunc: Any
    userData: Any
    callback_out: Any

class cuLogsUnregisterCallback_params_st(ctypes.Structure):
    callback: Any

class cuLogsCurrent_params_st(ctypes.Structure):
    iterator_out: Any
    flags: int

class cuLogsDumpToFile_params_st(ctypes.Structure):
    iterator: Any
    pathToFile: Any
    flags: int

class cuLogsDumpToMemory_params_st(ctypes.Structure):
    iterator: Any
    buffer: Any
    size: Any
    flags: int

class cuCheckpointProcessGetRestoreThreadId_params_st(ctypes.Structure):
    pid: int
    tid: Any

class cuCheckpointProcessGetState_params_st(ctypes.Structure):
    pid: int
    state: Any

class cuCheckpointProcessLock_params_st(ctypes.Structure):
    pid: int
    args: Any

class cuCheckpointProcessCheckpoint_params_st(ctypes.Structure):
    pid: int
    args: Any

class cuCheckpointProcessRestore_params_st(ctypes.Structure):
    pid: int
    args: Any

class cuCheckpointProcessUnlock_params_st(ctypes.Structure):
    pid: int
    args: Any

class cuStreamGetDevice_params_st(ctypes.Structure):
    hStream: Any
    device: Any

class cuStreamGetDevice_ptsz_params_st(ctypes.Structure):
    hStream: Any
    device: Any

class cuMemcpyBatchAsync_params_st(ctypes.Structure):
    dsts: Any
    srcs: Any
    sizes: Any
    count: Any
    attrs: Any
    attrsIdxs: Any
    numAttrs: Any
    failIdx: Any
    hStream: Any

class cuMemcpyBatchAsync_ptsz_params_st(ctypes.Structure):
    dsts: Any
    srcs: Any
    sizes: Any
    count: Any
    attrs: Any
    attrsIdxs: Any
    numAttrs: Any
    failIdx: Any
    hStream: Any

class cuMemcpy3DBatchAsync_params_st(ctypes.Structure):
    numOps: Any
    opList: Any
    failIdx: Any
    flags: Any
    hStream: Any

class cuMemcpy3DBatchAsync_ptsz_params_st(ctypes.Structure):
    numOps: Any
    opList: Any
    failIdx: Any
    flags: Any
    hStream: Any

class cuEventElapsedTime_v2_params_st(ctypes.Structure):
    pMilliseconds: Any
    hStart: Any
    hEnd: Any

class cuTensorMapEncodeIm2colWide_params_st(ctypes.Structure):
    tensorMap: Any
    tensorDataType: int
    tensorRank: int
    globalAddress: Any
    globalDim: Any
    globalStrides: Any
    pixelBoxLowerCornerWidth: int
    pixelBoxUpperCornerWidth: int
    channelsPerPixel: int
    pixelsPerColumn: int
    elementStrides: Any
    interleave: int
    mode: int
    swizzle: int
    l2Promotion: int
    oobFill: int

class cuGreenCtxGetId_params_st(ctypes.Structure):
    greenCtx: Any
    greenCtxId: Any

class cuStreamBeginCaptureToCig_params_st(ctypes.Structure):
    hStream: Any
    streamCigCaptureParams: Any

class cuMemPrefetchBatchAsync_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    prefetchLocs: Any
    prefetchLocIdxs: Any
    numPrefetchLocs: Any
    flags: Any
    hStream: Any

class cuMemPrefetchBatchAsync_ptsz_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    prefetchLocs: Any
    prefetchLocIdxs: Any
    numPrefetchLocs: Any
    flags: Any
    hStream: Any

class cuMemDiscardBatchAsync_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    flags: Any
    hStream: Any

class cuMemDiscardBatchAsync_ptsz_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    flags: Any
    hStream: Any

class cuMemDiscardAndPrefetchBatchAsync_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    prefetchLocs: Any
    prefetchLocIdxs: Any
    numPrefetchLocs: Any
    flags: Any
    hStream: Any

class cuMemDiscardAndPrefetchBatchAsync_ptsz_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    prefetchLocs: Any
    prefetchLocIdxs: Any
    numPrefetchLocs: Any
    flags: Any
    hStream: Any

class cuCtxGetDevice_v2_params_st(ctypes.Structure):
    device: Any
    ctx: Any

class cuMemcpyBatchAsync_v2_params_st(ctypes.Structure):
    dsts: Any
    srcs: Any
    sizes: Any
    count: Any
    attrs: Any
    attrsIdxs: Any
    numAttrs: Any
    hStream: Any

class cuMemcpyBatchAsync_v2_ptsz_params_st(ctypes.Structure):
    dsts: Any
    srcs: Any
    sizes: Any
    count: Any
    attrs: Any
    attrsIdxs: Any
    numAttrs: Any
    hStream: Any

class cuMemcpy3DBatchAsync_v2_params_st(ctypes.Structure):
    numOps: Any
    opList: Any
    flags: Any
    hStream: Any

class cuMemcpy3DBatchAsync_v2_ptsz_params_st(ctypes.Structure):
    numOps: Any
    opList: Any
    flags: Any
    hStream: Any

class cuCtxSynchronize_v2_params_st(ctypes.Structure):
    ctx: Any

class cuMemGetDefaultMemPool_params_st(ctypes.Structure):
    pool_out: Any
    location: Any
    type: int

class cuMemGetMemPool_params_st(ctypes.Structure):
    pool: Any
    location: Any
    type: int

class cuMemSetMemPool_params_st(ctypes.Structure):
    location: Any
    type: int
    pool: Any

class cuDeviceGetP2PAtomicCapabilities_params_st(ctypes.Structure):
    capabilities: Any
    operations: Any
    count: int
    srcDevice: int
    dstDevice: int

class cuDeviceGetHostAtomicCapabilities_params_st(ctypes.Structure):
    capabilities: Any
    operations: Any
    count: int
    dev: int

class cuStreamGetDevResource_params_st(ctypes.Structure):
    hStream: Any
    resource: Any
    type: int

class cuStreamGetDevResource_ptsz_params_st(ctypes.Structure):
    hStream: Any
    resource: Any
    type: int

class cuGraphNodeGetContainingGraph_params_st(ctypes.Structure):
    hNode: Any
    phGraph: Any

class cuGraphNodeGetLocalId_params_st(ctypes.Structure):
    hNode: Any
    nodeId: Any

class cuGraphNodeGetToolsId_params_st(ctypes.Structure):
    hNode: Any
    toolsNodeId: Any

class cuGraphGetId_params_st(ctypes.Structure):
    hGraph: Any
    graphId: Any

class cuGraphExecGetId_params_st(ctypes.Structure):
    hGraphExec: Any
    graphId: Any

class cuStreamBeginCaptureToCig_ptsz_params_st(ctypes.Structure):
    hStream: Any
    streamCigCaptureParams: Any

class cuStreamEndCaptureToCig_params_st(ctypes.Structure):
    hStream: Any

class cuStreamEndCaptureToCig_ptsz_params_st(ctypes.Structure):
    hStream: Any

class cuMulticastBindMem_v2_params_st(ctypes.Structure):
    mcHandle: Any
    dev: int
    mcOffset: Any
    memHandle: Any
    memOffset: Any
    size: Any
    flags: Any

class cuMulticastBindAddr_v2_params_st(ctypes.Structure):
    mcHandle: Any
    dev: int
    mcOffset: Any
    memptr: Any
    size: Any
    flags: Any

class cuDevSmResourceSplit_params_st(ctypes.Structure):
    result: Any
    nbGroups: int
    input: Any
    remainder: Any
    flags: int
    groupParams: Any

class cuLaunchHostFunc_v2_params_st(ctypes.Structure):
    hStream: Any
    fn: Any
    userData: Any
    syncMode: int

class cuLaunchHostFunc_v2_ptsz_params_st(ctypes.Structure):
    hStream: Any
    fn: Any
    userData: Any
    syncMode: int

class cuFuncGetParamCount_params_st(ctypes.Structure):
    func: Any
    paramCount: Any

class cuKernelGetParamCount_params_st(ctypes.Structure):
    kernel: Any
    paramCount: Any

class cuMemcpyWithAttributesAsync_params_st(ctypes.Structure):
    dst: Any
    src: Any
    size: Any
    attr: Any
    hStream: Any

class cuMemcpyWithAttributesAsync_ptsz_params_st(ctypes.Structure):
    dst: Any
    src: Any
    size: Any
    attr: Any
    hStream: Any

class cuMemcpy3DWithAttributesAsync_params_st(ctypes.Structure):
    op: Any
    flags: Any
    hStream: Any

class cuMemcpy3DWithAttributesAsync_ptsz_params_st(ctypes.Structure):
    op: Any
    flags: Any
    hStream: Any

class cuGraphNodeGetParams_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuCoredumpRegisterStartCallback_params_st(ctypes.Structure):
    callback: Any
    userData: Any
    callbackOut: Any

class cuCoredumpRegisterCompleteCallback_params_st(ctypes.Structure):
    callback: Any
    userData: Any
    callbackOut: Any

class cuCoredumpDeregisterStartCallback_params_st(ctypes.Structure):
    callback: Any

class cuCoredumpDeregisterCompleteCallback_params_st(ctypes.Structure):
    callback: Any

class cuStreamBeginRecaptureToGraph_params_st(ctypes.Structure):
    hStream: Any
    mode: int
    hGraph: Any
    callbackFunc: Any
    userData: Any

class cuStreamBeginRecaptureToGraph_ptsz_params_st(ctypes.Structure):
    hStream: Any
    mode: int
    hGraph: Any
    callbackFunc: Any
    userData: Any

class cuLogicalEndpointIdReserve_params_st(ctypes.Structure):
    baseLeId: Any
    count: int

class cuLogicalEndpointIdRelease_params_st(ctypes.Structure):
    baseLeId: int
    count: int

class cuLogicalEndpointCreate_params_st(ctypes.Structure):
    leId: int
    prop: Any

class cuLogicalEndpointAddDevice_params_st(ctypes.Structure):
    leId: int
    dev: int

class cuLogicalEndpointDestroy_params_st(ctypes.Structure):
    leId: int

class cuLogicalEndpointBindAddr_params_st(ctypes.Structure):
    leId: int
    dev: int
    offset: Any
    ptr: Any
    size: Any
    flags: Any

class cuLogicalEndpointBindMem_params_st(ctypes.Structure):
    leId: int
    dev: int
    offset: Any
    memHandle: Any
    memOffset: Any
    size: Any
    flags: Any

class cuLogicalEndpointUnbind_params_st(ctypes.Structure):
    leId: int
    dev: int
    offset: Any
    size: Any

class cuLogicalEndpointExport_params_st(ctypes.Structure):
    handle: Any
    leId: int
    handleType: int

class cuLogicalEndpointImport_params_st(ctypes.Structure):
    leId: int
    handle: Any
    handleType: int

class cuLogicalEndpointGetLimits_params_st(ctypes.Structure):
    bindAlignment: Any
    maxSize: Any
    prop: Any

class cuLogicalEndpointQuery_params_st(ctypes.Structure):
    leId: int
    count: int
    queryStatus: Any

class cuMemGetLocationInfo_params_st(ctypes.Structure):
    ptr: Any
    size: Any
    summaryGranularity: Any
    samplingGranularity: Any
    location_out: Any

class cuCheckpointOperationComplete_params_st(ctypes.Structure):
    handle: Any

class cuGraphAddNode_v3_params_st(ctypes.Structure):
    phGraphNode: Any
    hGraph: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    nodeParams: Any

class cuGraphNodeSetParams_v2_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cuDeviceGetFabricClusterUuid_params_st(ctypes.Structure):
    uuid: Any
    dev: int

class cuDeviceGetCliqueCount_params_st(ctypes.Structure):
    count: Any
    dev: int

class cuDeviceGetCliqueInfo_params_st(ctypes.Structure):
    cliqueInfo: Any
    count: Any
    dev: int

cuInit_params: TypeAlias = cuInit_params_st
cuDriverGetVersion_params: TypeAlias = cuDriverGetVersion_params_st
cuDeviceGet_params: TypeAlias = cuDeviceGet_params_st
cuDeviceGetCount_params: TypeAlias = cuDeviceGetCount_params_st
cuDeviceGetName_params: TypeAlias = cuDeviceGetName_params_st
cuDeviceComputeCapability_params: TypeAlias = cuDeviceComputeCapability_params_st
cuDeviceTotalMem_params: TypeAlias = cuDeviceTotalMem_params_st
cuDeviceGetProperties_params: TypeAlias = cuDeviceGetProperties_params_st
cuDeviceGetAttribute_params: TypeAlias = cuDeviceGetAttribute_params_st
cuCtxCreate_params: TypeAlias = cuCtxCreate_params_st
cuCtxDestroy_params: TypeAlias = cuCtxDestroy_params_st
cuCtxAttach_params: TypeAlias = cuCtxAttach_params_st
cuCtxDetach_params: TypeAlias = cuCtxDetach_params_st
cuCtxPushCurrent_params: TypeAlias = cuCtxPushCurrent_params_st
cuCtxPopCurrent_params: TypeAlias = cuCtxPopCurrent_params_st
cuCtxGetDevice_params: TypeAlias = cuCtxGetDevice_params_st
cuModuleLoad_params: TypeAlias = cuModuleLoad_params_st
cuModuleLoadData_params: TypeAlias = cuModuleLoadData_params_st
cuModuleLoadDataEx_params: TypeAlias = cuModuleLoadDataEx_params_st
cuModuleLoadFatBinary_params: TypeAlias = cuModuleLoadFatBinary_params_st
cuModuleUnload_params: TypeAlias = cuModuleUnload_params_st
cuModuleGetFunction_params: TypeAlias = cuModuleGetFunction_params_st
cuModuleGetGlobal_params: TypeAlias = cuModuleGetGlobal_params_st
cuModuleGetTexRef_params: TypeAlias = cuModuleGetTexRef_params_st
cuMemGetInfo_params: TypeAlias = cuMemGetInfo_params_st
cuMemAlloc_params: TypeAlias = cuMemAlloc_params_st
cuMemAllocPitch_params: TypeAlias = cuMemAllocPitch_params_st
cuMemFree_params: TypeAlias = cuMemFree_params_st
cuMemGetAddressRange_params: TypeAlias = cuMemGetAddressRange_params_st
cuMemAllocHost_params: TypeAlias = cuMemAllocHost_params_st
cuMemFreeHost_params: TypeAlias = cuMemFreeHost_params_st
cuMemHostAlloc_params: TypeAlias = cuMemHostAlloc_params_st
cuMemHostGetDevicePointer_params: TypeAlias = cuMemHostGetDevicePointer_params_st
cuMemHostGetFlags_params: TypeAlias = cuMemHostGetFlags_params_st
cuMemcpyHtoD_params: TypeAlias = cuMemcpyHtoD_params_st
cuMemcpyDtoH_params: TypeAlias = cuMemcpyDtoH_params_st
cuMemcpyDtoD_params: TypeAlias = cuMemcpyDtoD_params_st
cuMemcpyDtoA_params: TypeAlias = cuMemcpyDtoA_params_st
cuMemcpyAtoD_params: TypeAlias = cuMemcpyAtoD_params_st
cuMemcpyHtoA_params: TypeAlias = cuMemcpyHtoA_params_st
cuMemcpyAtoH_params: TypeAlias = cuMemcpyAtoH_params_st
cuMemcpyAtoA_params: TypeAlias = cuMemcpyAtoA_params_st
cuMemcpy2D_params: TypeAlias = cuMemcpy2D_params_st
cuMemcpy2DUnaligned_params: TypeAlias = cuMemcpy2DUnaligned_params_st
cuMemcpy3D_params: TypeAlias = cuMemcpy3D_params_st
cuMemcpyHtoDAsync_params: TypeAlias = cuMemcpyHtoDAsync_params_st
cuMemcpyDtoHAsync_params: TypeAlias = cuMemcpyDtoHAsync_params_st
cuMemcpyDtoDAsync_params: TypeAlias = cuMemcpyDtoDAsync_params_st
cuMemcpyHtoAAsync_params: TypeAlias = cuMemcpyHtoAAsync_params_st
cuMemcpyAtoHAsync_params: TypeAlias = cuMemcpyAtoHAsync_params_st
cuMemcpy2DAsync_params: TypeAlias = cuMemcpy2DAsync_params_st
cuMemcpy3DAsync_params: TypeAlias = cuMemcpy3DAsync_params_st
cuMemsetD8_params: TypeAlias = cuMemsetD8_params_st
cuMemsetD16_params: TypeAlias = cuMemsetD16_params_st
cuMemsetD32_params: TypeAlias = cuMemsetD32_params_st
cuMemsetD2D8_params: TypeAlias = cuMemsetD2D8_params_st
cuMemsetD2D16_params: TypeAlias = cuMemsetD2D16_params_st
cuMemsetD2D32_params: TypeAlias = cuMemsetD2D32_params_st
cuFuncSetBlockShape_params: TypeAlias = cuFuncSetBlockShape_params_st
cuFuncSetSharedSize_params: TypeAlias = cuFuncSetSharedSize_params_st
cuFuncGetAttribute_params: TypeAlias = cuFuncGetAttribute_params_st
cuFuncSetCacheConfig_params: TypeAlias = cuFuncSetCacheConfig_params_st
cuArrayCreate_params: TypeAlias = cuArrayCreate_params_st
cuArrayGetDescriptor_params: TypeAlias = cuArrayGetDescriptor_params_st
cuArrayDestroy_params: TypeAlias = cuArrayDestroy_params_st
cuArray3DCreate_params: TypeAlias = cuArray3DCreate_params_st
cuArray3DGetDescriptor_params: TypeAlias = cuArray3DGetDescriptor_params_st
cuTexRefCreate_params: TypeAlias = cuTexRefCreate_params_st
cuTexRefDestroy_params: TypeAlias = cuTexRefDestroy_params_st
cuTexRefSetArray_params: TypeAlias = cuTexRefSetArray_params_st
cuTexRefSetAddress_params: TypeAlias = cuTexRefSetAddress_params_st
cuTexRefSetAddress2D_params: TypeAlias = cuTexRefSetAddress2D_params_st
cuTexRefSetFormat_params: TypeAlias = cuTexRefSetFormat_params_st
cuTexRefSetAddressMode_params: TypeAlias = cuTexRefSetAddressMode_params_st
cuTexRefSetFilterMode_params: TypeAlias = cuTexRefSetFilterMode_params_st
cuTexRefSetFlags_params: TypeAlias = cuTexRefSetFlags_params_st
cuTexRefGetAddress_params: TypeAlias = cuTexRefGetAddress_params_st
cuTexRefGetArray_params: TypeAlias = cuTexRefGetArray_params_st
cuTexRefGetAddressMode_params: TypeAlias = cuTexRefGetAddressMode_params_st
cuTexRefGetFilterMode_params: TypeAlias = cuTexRefGetFilterMode_params_st
cuTexRefGetFormat_params: TypeAlias = cuTexRefGetFormat_params_st
cuTexRefGetFlags_params: TypeAlias = cuTexRefGetFlags_params_st
cuParamSetSize_params: TypeAlias = cuParamSetSize_params_st
cuParamSeti_params: TypeAlias = cuParamSeti_params_st
cuParamSetf_params: TypeAlias = cuParamSetf_params_st
cuParamSetv_params: TypeAlias = cuParamSetv_params_st
cuParamSetTexRef_params: TypeAlias = cuParamSetTexRef_params_st
cuLaunch_params: TypeAlias = cuLaunch_params_st
cuLaunchGrid_params: TypeAlias = cuLaunchGrid_params_st
cuLaunchGridAsync_params: TypeAlias = cuLaunchGridAsync_params_st
cuEventCreate_params: TypeAlias = cuEventCreate_params_st
cuEventRecord_params: TypeAlias = cuEventRecord_params_st
cuEventQuery_params: TypeAlias = cuEventQuery_params_st
cuEventSynchronize_params: TypeAlias = cuEventSynchronize_params_st
cuEventDestroy_params: TypeAlias = cuEventDestroy_params_st
cuEventElapsedTime_params: TypeAlias = cuEventElapsedTime_params_st
cuStreamCreate_params: TypeAlias = cuStreamCreate_params_st
cuStreamQuery_params: TypeAlias = cuStreamQuery_params_st
cuStreamSynchronize_params: TypeAlias = cuStreamSynchronize_params_st
cuStreamDestroy_params: TypeAlias = cuStreamDestroy_params_st
cuGraphicsUnregisterResource_params: TypeAlias = cuGraphicsUnregisterResource_params_st
cuGraphicsSubResourceGetMappedArray_params: TypeAlias = cuGraphicsSubResourceGetMappedArray_params_st
cuGraphicsResourceGetMappedPointer_params: TypeAlias = cuGraphicsResourceGetMappedPointer_params_st
cuGraphicsResourceSetMapFlags_params: TypeAlias = cuGraphicsResourceSetMapFlags_params_st
cuGraphicsMapResources_params: TypeAlias = cuGraphicsMapResources_params_st
cuGraphicsUnmapResources_params: TypeAlias = cuGraphicsUnmapResources_params_st
cuGetExportTable_params: TypeAlias = cuGetExportTable_params_st
cuCtxSetLimit_params: TypeAlias = cuCtxSetLimit_params_st
cuCtxGetLimit_params: TypeAlias = cuCtxGetLimit_params_st
cuModuleGetSurfRef_params: TypeAlias = cuModuleGetSurfRef_params_st
cuSurfRefSetArray_params: TypeAlias = cuSurfRefSetArray_params_st
cuSurfRefGetArray_params: TypeAlias = cuSurfRefGetArray_params_st
cuMemsetD8Async_params: TypeAlias = cuMemsetD8Async_params_st
cuMemsetD16Async_params: TypeAlias = cuMemsetD16Async_params_st
cuMemsetD32Async_params: TypeAlias = cuMemsetD32Async_params_st
cuMemsetD2D8Async_params: TypeAlias = cuMemsetD2D8Async_params_st
cuMemsetD2D16Async_params: TypeAlias = cuMemsetD2D16Async_params_st
cuMemsetD2D32Async_params: TypeAlias = cuMemsetD2D32Async_params_st
cuCtxCreate_v2_params: TypeAlias = cuCtxCreate_v2_params_st
cuModuleGetGlobal_v2_params: TypeAlias = cuModuleGetGlobal_v2_params_st
cuMemGetInfo_v2_params: TypeAlias = cuMemGetInfo_v2_params_st
cuMemAlloc_v2_params: TypeAlias = cuMemAlloc_v2_params_st
cuMemAllocPitch_v2_params: TypeAlias = cuMemAllocPitch_v2_params_st
cuMemFree_v2_params: TypeAlias = cuMemFree_v2_params_st
cuMemGetAddressRange_v2_params: TypeAlias = cuMemGetAddressRange_v2_params_st
cuMemHostGetDevicePointer_v2_params: TypeAlias = cuMemHostGetDevicePointer_v2_params_st
cuMemsetD8_v2_params: TypeAlias = cuMemsetD8_v2_params_st
cuMemsetD16_v2_params: TypeAlias = cuMemsetD16_v2_params_st
cuMemsetD32_v2_params: TypeAlias = cuMemsetD32_v2_params_st
cuMemsetD2D8_v2_params: TypeAlias = cuMemsetD2D8_v2_params_st
cuMemsetD2D16_v2_params: TypeAlias = cuMemsetD2D16_v2_params_st
cuMemsetD2D32_v2_params: TypeAlias = cuMemsetD2D32_v2_params_st
cuTexRefSetAddress_v2_params: TypeAlias = cuTexRefSetAddress_v2_params_st
cuTexRefSetAddress2D_v2_params: TypeAlias = cuTexRefSetAddress2D_v2_params_st
cuTexRefGetAddress_v2_params: TypeAlias = cuTexRefGetAddress_v2_params_st
cuGraphicsResourceGetMappedPointer_v2_params: TypeAlias = cuGraphicsResourceGetMappedPointer_v2_params_st
cuDeviceTotalMem_v2_params: TypeAlias = cuDeviceTotalMem_v2_params_st
cuArrayCreate_v2_params: TypeAlias = cuArrayCreate_v2_params_st
cuArrayGetDescriptor_v2_params: TypeAlias = cuArrayGetDescriptor_v2_params_st
cuArray3DCreate_v2_params: TypeAlias = cuArray3DCreate_v2_params_st
cuArray3DGetDescriptor_v2_params: TypeAlias = cuArray3DGetDescriptor_v2_params_st
cuMemcpyHtoD_v2_params: TypeAlias = cuMemcpyHtoD_v2_params_st
cuMemcpyHtoDAsync_v2_params: TypeAlias = cuMemcpyHtoDAsync_v2_params_st
cuMemcpyDtoH_v2_params: TypeAlias = cuMemcpyDtoH_v2_params_st
cuMemcpyDtoHAsync_v2_params: TypeAlias = cuMemcpyDtoHAsync_v2_params_st
cuMemcpyDtoD_v2_params: TypeAlias = cuMemcpyDtoD_v2_params_st
cuMemcpyDtoDAsync_v2_params: TypeAlias = cuMemcpyDtoDAsync_v2_params_st
cuMemcpyAtoH_v2_params: TypeAlias = cuMemcpyAtoH_v2_params_st
cuMemcpyAtoHAsync_v2_params: TypeAlias = cuMemcpyAtoHAsync_v2_params_st
cuMemcpyAtoD_v2_params: TypeAlias = cuMemcpyAtoD_v2_params_st
cuMemcpyDtoA_v2_params: TypeAlias = cuMemcpyDtoA_v2_params_st
cuMemcpyAtoA_v2_params: TypeAlias = cuMemcpyAtoA_v2_params_st
cuMemcpy2D_v2_params: TypeAlias = cuMemcpy2D_v2_params_st
cuMemcpy2DUnaligned_v2_params: TypeAlias = cuMemcpy2DUnaligned_v2_params_st
cuMemcpy2DAsync_v2_params: TypeAlias = cuMemcpy2DAsync_v2_params_st
cuMemcpy3D_v2_params: TypeAlias = cuMemcpy3D_v2_params_st
cuMemcpy3DAsync_v2_params: TypeAlias = cuMemcpy3DAsync_v2_params_st
cuMemcpyHtoA_v2_params: TypeAlias = cuMemcpyHtoA_v2_params_st
cuMemcpyHtoAAsync_v2_params: TypeAlias = cuMemcpyHtoAAsync_v2_params_st
cuMemAllocHost_v2_params: TypeAlias = cuMemAllocHost_v2_params_st
cuStreamWaitEvent_params: TypeAlias = cuStreamWaitEvent_params_st
cuCtxGetApiVersion_params: TypeAlias = cuCtxGetApiVersion_params_st
cuCtxGetCacheConfig_params: TypeAlias = cuCtxGetCacheConfig_params_st
cuCtxSetCacheConfig_params: TypeAlias = cuCtxSetCacheConfig_params_st
cuMemHostRegister_params: TypeAlias = cuMemHostRegister_params_st
cuMemHostUnregister_params: TypeAlias = cuMemHostUnregister_params_st
cuCtxSetCurrent_params: TypeAlias = cuCtxSetCurrent_params_st
cuCtxGetCurrent_params: TypeAlias = cuCtxGetCurrent_params_st
cuMemcpy_params: TypeAlias = cuMemcpy_params_st
cuMemcpyAsync_params: TypeAlias = cuMemcpyAsync_params_st
cuLaunchKernel_params: TypeAlias = cuLaunchKernel_params_st
cuPointerGetAttribute_params: TypeAlias = cuPointerGetAttribute_params_st
cuDeviceCanAccessPeer_params: TypeAlias = cuDeviceCanAccessPeer_params_st
cuCtxEnablePeerAccess_params: TypeAlias = cuCtxEnablePeerAccess_params_st
cuCtxDisablePeerAccess_params: TypeAlias = cuCtxDisablePeerAccess_params_st
cuMemcpyPeer_params: TypeAlias = cuMemcpyPeer_params_st
cuMemcpyPeerAsync_params: TypeAlias = cuMemcpyPeerAsync_params_st
cuMemcpy3DPeer_params: TypeAlias = cuMemcpy3DPeer_params_st
cuMemcpy3DPeerAsync_params: TypeAlias = cuMemcpy3DPeerAsync_params_st
cuCtxDestroy_v2_params: TypeAlias = cuCtxDestroy_v2_params_st
cuCtxPushCurrent_v2_params: TypeAlias = cuCtxPushCurrent_v2_params_st
cuCtxPopCurrent_v2_params: TypeAlias = cuCtxPopCurrent_v2_params_st
cuEventDestroy_v2_params: TypeAlias = cuEventDestroy_v2_params_st
cuStreamDestroy_v2_params: TypeAlias = cuStreamDestroy_v2_params_st
cuTexRefSetAddress2D_v3_params: TypeAlias = cuTexRefSetAddress2D_v3_params_st
cuIpcGetMemHandle_params: TypeAlias = cuIpcGetMemHandle_params_st
cuIpcOpenMemHandle_params: TypeAlias = cuIpcOpenMemHandle_params_st
cuIpcCloseMemHandle_params: TypeAlias = cuIpcCloseMemHandle_params_st
cuDeviceGetByPCIBusId_params: TypeAlias = cuDeviceGetByPCIBusId_params_st
cuDeviceGetPCIBusId_params: TypeAlias = cuDeviceGetPCIBusId_params_st
cuIpcGetEventHandle_params: TypeAlias = cuIpcGetEventHandle_params_st
cuIpcOpenEventHandle_params: TypeAlias = cuIpcOpenEventHandle_params_st
cuCtxSetSharedMemConfig_params: TypeAlias = cuCtxSetSharedMemConfig_params_st
cuCtxGetSharedMemConfig_params: TypeAlias = cuCtxGetSharedMemConfig_params_st
cuFuncSetSharedMemConfig_params: TypeAlias = cuFuncSetSharedMemConfig_params_st
cuTexObjectCreate_params: TypeAlias = cuTexObjectCreate_params_st
cuTexObjectDestroy_params: TypeAlias = cuTexObjectDestroy_params_st
cuTexObjectGetResourceDesc_params: TypeAlias = cuTexObjectGetResourceDesc_params_st
cuTexObjectGetTextureDesc_params: TypeAlias = cuTexObjectGetTextureDesc_params_st
cuSurfObjectCreate_params: TypeAlias = cuSurfObjectCreate_params_st
cuSurfObjectDestroy_params: TypeAlias = cuSurfObjectDestroy_params_st
cuSurfObjectGetResourceDesc_params: TypeAlias = cuSurfObjectGetResourceDesc_params_st
cuStreamAddCallback_params: TypeAlias = cuStreamAddCallback_params_st
cuMipmappedArrayCreate_params: TypeAlias = cuMipmappedArrayCreate_params_st
cuMipmappedArrayGetLevel_params: TypeAlias = cuMipmappedArrayGetLevel_params_st
cuMipmappedArrayDestroy_params: TypeAlias = cuMipmappedArrayDestroy_params_st
cuTexRefSetMipmappedArray_params: TypeAlias = cuTexRefSetMipmappedArray_params_st
cuTexRefSetMipmapFilterMode_params: TypeAlias = cuTexRefSetMipmapFilterMode_params_st
cuTexRefSetMipmapLevelBias_params: TypeAlias = cuTexRefSetMipmapLevelBias_params_st
cuTexRefSetMipmapLevelClamp_params: TypeAlias = cuTexRefSetMipmapLevelClamp_params_st
cuTexRefSetMaxAnisotropy_params: TypeAlias = cuTexRefSetMaxAnisotropy_params_st
cuTexRefGetMipmappedArray_params: TypeAlias = cuTexRefGetMipmappedArray_params_st
cuTexRefGetMipmapFilterMode_params: TypeAlias = cuTexRefGetMipmapFilterMode_params_st
cuTexRefGetMipmapLevelBias_params: TypeAlias = cuTexRefGetMipmapLevelBias_params_st
cuTexRefGetMipmapLevelClamp_params: TypeAlias = cuTexRefGetMipmapLevelClamp_params_st
cuTexRefGetMaxAnisotropy_params: TypeAlias = cuTexRefGetMaxAnisotropy_params_st
cuGraphicsResourceGetMappedMipmappedArray_params: TypeAlias = cuGraphicsResourceGetMappedMipmappedArray_params_st
cuTexObjectGetResourceViewDesc_params: TypeAlias = cuTexObjectGetResourceViewDesc_params_st
cuLinkCreate_params: TypeAlias = cuLinkCreate_params_st
cuLinkAddData_params: TypeAlias = cuLinkAddData_params_st
cuLinkAddFile_params: TypeAlias = cuLinkAddFile_params_st
cuLinkComplete_params: TypeAlias = cuLinkComplete_params_st
cuLinkDestroy_params: TypeAlias = cuLinkDestroy_params_st
cuStreamCreateWithPriority_params: TypeAlias = cuStreamCreateWithPriority_params_st
cuStreamGetPriority_params: TypeAlias = cuStreamGetPriority_params_st
cuStreamGetFlags_params: TypeAlias = cuStreamGetFlags_params_st
cuCtxGetStreamPriorityRange_params: TypeAlias = cuCtxGetStreamPriorityRange_params_st
cuMemAllocManaged_params: TypeAlias = cuMemAllocManaged_params_st
cuGetErrorString_params: TypeAlias = cuGetErrorString_params_st
cuGetErrorName_params: TypeAlias = cuGetErrorName_params_st
cuOccupancyMaxActiveBlocksPerMultiprocessor_params: TypeAlias = cuOccupancyMaxActiveBlocksPerMultiprocessor_params_st
cuStreamAttachMemAsync_params: TypeAlias = cuStreamAttachMemAsync_params_st
cuPointerSetAttribute_params: TypeAlias = cuPointerSetAttribute_params_st
cuMemHostRegister_v2_params: TypeAlias = cuMemHostRegister_v2_params_st
cuGraphicsResourceSetMapFlags_v2_params: TypeAlias = cuGraphicsResourceSetMapFlags_v2_params_st
cuLinkCreate_v2_params: TypeAlias = cuLinkCreate_v2_params_st
cuLinkAddData_v2_params: TypeAlias = cuLinkAddData_v2_params_st
cuLinkAddFile_v2_params: TypeAlias = cuLinkAddFile_v2_params_st
cuOccupancyMaxPotentialBlockSize_params: TypeAlias = cuOccupancyMaxPotentialBlockSize_params_st
cuDevicePrimaryCtxRetain_params: TypeAlias = cuDevicePrimaryCtxRetain_params_st
cuDevicePrimaryCtxRelease_params: TypeAlias = cuDevicePrimaryCtxRelease_params_st
cuDevicePrimaryCtxSetFlags_params: TypeAlias = cuDevicePrimaryCtxSetFlags_params_st
cuDevicePrimaryCtxReset_params: TypeAlias = cuDevicePrimaryCtxReset_params_st
cuCtxGetFlags_params: TypeAlias = cuCtxGetFlags_params_st
cuDevicePrimaryCtxGetState_params: TypeAlias = cuDevicePrimaryCtxGetState_params_st
cuMemcpyHtoD_v2_ptds_params: TypeAlias = cuMemcpyHtoD_v2_ptds_params_st
cuMemcpyDtoH_v2_ptds_params: TypeAlias = cuMemcpyDtoH_v2_ptds_params_st
cuMemcpyDtoD_v2_ptds_params: TypeAlias = cuMemcpyDtoD_v2_ptds_params_st
cuMemcpyDtoA_v2_ptds_params: TypeAlias = cuMemcpyDtoA_v2_ptds_params_st
cuMemcpyAtoD_v2_ptds_params: TypeAlias = cuMemcpyAtoD_v2_ptds_params_st
cuMemcpyHtoA_v2_ptds_params: TypeAlias = cuMemcpyHtoA_v2_ptds_params_st
cuMemcpyAtoH_v2_ptds_params: TypeAlias = cuMemcpyAtoH_v2_ptds_params_st
cuMemcpyAtoA_v2_ptds_params: TypeAlias = cuMemcpyAtoA_v2_ptds_params_st
cuMemcpy2D_v2_ptds_params: TypeAlias = cuMemcpy2D_v2_ptds_params_st
cuMemcpy2DUnaligned_v2_ptds_params: TypeAlias = cuMemcpy2DUnaligned_v2_ptds_params_st
cuMemcpy3D_v2_ptds_params: TypeAlias = cuMemcpy3D_v2_ptds_params_st
cuMemcpy_ptds_params: TypeAlias = cuMemcpy_ptds_params_st
cuMemcpyPeer_ptds_params: TypeAlias = cuMemcpyPeer_ptds_params_st
cuMemcpy3DPeer_ptds_params: TypeAlias = cuMemcpy3DPeer_ptds_params_st
cuMemsetD8_v2_ptds_params: TypeAlias = cuMemsetD8_v2_ptds_params_st
cuMemsetD16_v2_ptds_params: TypeAlias = cuMemsetD16_v2_ptds_params_st
cuMemsetD32_v2_ptds_params: TypeAlias = cuMemsetD32_v2_ptds_params_st
cuMemsetD2D8_v2_ptds_params: TypeAlias = cuMemsetD2D8_v2_ptds_params_st
cuMemsetD2D16_v2_ptds_params: TypeAlias = cuMemsetD2D16_v2_ptds_params_st
cuMemsetD2D32_v2_ptds_params: TypeAlias = cuMemsetD2D32_v2_ptds_params_st
cuMemcpyAsync_ptsz_params: TypeAlias = cuMemcpyAsync_ptsz_params_st
cuMemcpyHtoAAsync_v2_ptsz_params: TypeAlias = cuMemcpyHtoAAsync_v2_ptsz_params_st
cuMemcpyAtoHAsync_v2_ptsz_params: TypeAlias = cuMemcpyAtoHAsync_v2_ptsz_params_st
cuMemcpyHtoDAsync_v2_ptsz_params: TypeAlias = cuMemcpyHtoDAsync_v2_ptsz_params_st
cuMemcpyDtoHAsync_v2_ptsz_params: TypeAlias = cuMemcpyDtoHAsync_v2_ptsz_params_st
cuMemcpyDtoDAsync_v2_ptsz_params: TypeAlias = cuMemcpyDtoDAsync_v2_ptsz_params_st
cuMemcpy2DAsync_v2_ptsz_params: TypeAlias = cuMemcpy2DAsync_v2_ptsz_params_st
cuMemcpy3DAsync_v2_ptsz_params: TypeAlias = cuMemcpy3DAsync_v2_ptsz_params_st
cuMemcpyPeerAsync_ptsz_params: TypeAlias = cuMemcpyPeerAsync_ptsz_params_st
cuMemcpy3DPeerAsync_ptsz_params: TypeAlias = cuMemcpy3DPeerAsync_ptsz_params_st
cuMemsetD8Async_ptsz_params: TypeAlias = cuMemsetD8Async_ptsz_params_st
cuMemsetD16Async_ptsz_params: TypeAlias = cuMemsetD16Async_ptsz_params_st
cuMemsetD32Async_ptsz_params: TypeAlias = cuMemsetD32Async_ptsz_params_st
cuMemsetD2D8Async_ptsz_params: TypeAlias = cuMemsetD2D8Async_ptsz_params_st
cuMemsetD2D16Async_ptsz_params: TypeAlias = cuMemsetD2D16Async_ptsz_params_st
cuMemsetD2D32Async_ptsz_params: TypeAlias = cuMemsetD2D32Async_ptsz_params_st
cuStreamGetPriority_ptsz_params: TypeAlias = cuStreamGetPriority_ptsz_params_st
cuStreamGetFlags_ptsz_params: TypeAlias = cuStreamGetFlags_ptsz_params_st
cuStreamWaitEvent_ptsz_params: TypeAlias = cuStreamWaitEvent_ptsz_params_st
cuStreamAddCallback_ptsz_params: TypeAlias = cuStreamAddCallback_ptsz_params_st
cuStreamAttachMemAsync_ptsz_params: TypeAlias = cuStreamAttachMemAsync_ptsz_params_st
cuStreamQuery_ptsz_params: TypeAlias = cuStreamQuery_ptsz_params_st
cuStreamSynchronize_ptsz_params: TypeAlias = cuStreamSynchronize_ptsz_params_st
cuEventRecord_ptsz_params: TypeAlias = cuEventRecord_ptsz_params_st
cuLaunchKernel_ptsz_params: TypeAlias = cuLaunchKernel_ptsz_params_st
cuGraphicsMapResources_ptsz_params: TypeAlias = cuGraphicsMapResources_ptsz_params_st
cuGraphicsUnmapResources_ptsz_params: TypeAlias = cuGraphicsUnmapResources_ptsz_params_st
cuPointerGetAttributes_params: TypeAlias = cuPointerGetAttributes_params_st
cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_params: TypeAlias = cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_params_st
cuOccupancyMaxPotentialBlockSizeWithFlags_params: TypeAlias = cuOccupancyMaxPotentialBlockSizeWithFlags_params_st
cuDeviceGetP2PAttribute_params: TypeAlias = cuDeviceGetP2PAttribute_params_st
cuTexRefSetBorderColor_params: TypeAlias = cuTexRefSetBorderColor_params_st
cuTexRefGetBorderColor_params: TypeAlias = cuTexRefGetBorderColor_params_st
cuMemAdvise_params: TypeAlias = cuMemAdvise_params_st
cuStreamWaitValue32_params: TypeAlias = cuStreamWaitValue32_params_st
cuStreamWaitValue32_ptsz_params: TypeAlias = cuStreamWaitValue32_ptsz_params_st
cuStreamWriteValue32_params: TypeAlias = cuStreamWriteValue32_params_st
cuStreamWriteValue32_ptsz_params: TypeAlias = cuStreamWriteValue32_ptsz_params_st
cuStreamBatchMemOp_params: TypeAlias = cuStreamBatchMemOp_params_st
cuStreamBatchMemOp_ptsz_params: TypeAlias = cuStreamBatchMemOp_ptsz_params_st
cuMemPrefetchAsync_params: TypeAlias = cuMemPrefetchAsync_params_st
cuMemPrefetchAsync_ptsz_params: TypeAlias = cuMemPrefetchAsync_ptsz_params_st
cuMemRangeGetAttribute_params: TypeAlias = cuMemRangeGetAttribute_params_st
cuMemRangeGetAttributes_params: TypeAlias = cuMemRangeGetAttributes_params_st
cuStreamWaitValue64_params: TypeAlias = cuStreamWaitValue64_params_st
cuStreamWaitValue64_ptsz_params: TypeAlias = cuStreamWaitValue64_ptsz_params_st
cuStreamWriteValue64_params: TypeAlias = cuStreamWriteValue64_params_st
cuStreamWriteValue64_ptsz_params: TypeAlias = cuStreamWriteValue64_ptsz_params_st
cuLaunchCooperativeKernel_params: TypeAlias = cuLaunchCooperativeKernel_params_st
cuLaunchCooperativeKernel_ptsz_params: TypeAlias = cuLaunchCooperativeKernel_ptsz_params_st
cuLaunchCooperativeKernelMultiDevice_params: TypeAlias = cuLaunchCooperativeKernelMultiDevice_params_st
cuFuncSetAttribute_params: TypeAlias = cuFuncSetAttribute_params_st
cuDeviceGetUuid_params: TypeAlias = cuDeviceGetUuid_params_st
cuStreamGetCtx_params: TypeAlias = cuStreamGetCtx_params_st
cuStreamGetCtx_ptsz_params: TypeAlias = cuStreamGetCtx_ptsz_params_st
cuImportExternalMemory_params: TypeAlias = cuImportExternalMemory_params_st
cuExternalMemoryGetMappedBuffer_params: TypeAlias = cuExternalMemoryGetMappedBuffer_params_st
cuExternalMemoryGetMappedMipmappedArray_params: TypeAlias = cuExternalMemoryGetMappedMipmappedArray_params_st
cuDestroyExternalMemory_params: TypeAlias = cuDestroyExternalMemory_params_st
cuImportExternalSemaphore_params: TypeAlias = cuImportExternalSemaphore_params_st
cuSignalExternalSemaphoresAsync_params: TypeAlias = cuSignalExternalSemaphoresAsync_params_st
cuSignalExternalSemaphoresAsync_ptsz_params: TypeAlias = cuSignalExternalSemaphoresAsync_ptsz_params_st
cuWaitExternalSemaphoresAsync_params: TypeAlias = cuWaitExternalSemaphoresAsync_params_st
cuWaitExternalSemaphoresAsync_ptsz_params: TypeAlias = cuWaitExternalSemaphoresAsync_ptsz_params_st
cuDestroyExternalSemaphore_params: TypeAlias = cuDestroyExternalSemaphore_params_st
cuStreamBeginCapture_params: TypeAlias = cuStreamBeginCapture_params_st
cuStreamBeginCapture_ptsz_params: TypeAlias = cuStreamBeginCapture_ptsz_params_st
cuStreamEndCapture_params: TypeAlias = cuStreamEndCapture_params_st
cuStreamEndCapture_ptsz_params: TypeAlias = cuStreamEndCapture_ptsz_params_st
cuStreamIsCapturing_params: TypeAlias = cuStreamIsCapturing_params_st
cuStreamIsCapturing_ptsz_params: TypeAlias = cuStreamIsCapturing_ptsz_params_st
cuGraphCreate_params: TypeAlias = cuGraphCreate_params_st
cuGraphAddKernelNode_params: TypeAlias = cuGraphAddKernelNode_params_st
cuGraphKernelNodeGetParams_params: TypeAlias = cuGraphKernelNodeGetParams_params_st
cuGraphAddMemcpyNode_params: TypeAlias = cuGraphAddMemcpyNode_params_st
cuGraphMemcpyNodeGetParams_params: TypeAlias = cuGraphMemcpyNodeGetParams_params_st
cuGraphAddMemsetNode_params: TypeAlias = cuGraphAddMemsetNode_params_st
cuGraphMemsetNodeGetParams_params: TypeAlias = cuGraphMemsetNodeGetParams_params_st
cuGraphMemsetNodeSetParams_params: TypeAlias = cuGraphMemsetNodeSetParams_params_st
cuGraphNodeGetType_params: TypeAlias = cuGraphNodeGetType_params_st
cuGraphGetRootNodes_params: TypeAlias = cuGraphGetRootNodes_params_st
cuGraphNodeGetDependencies_params: TypeAlias = cuGraphNodeGetDependencies_params_st
cuGraphNodeGetDependentNodes_params: TypeAlias = cuGraphNodeGetDependentNodes_params_st
cuGraphInstantiate_params: TypeAlias = cuGraphInstantiate_params_st
cuGraphLaunch_params: TypeAlias = cuGraphLaunch_params_st
cuGraphLaunch_ptsz_params: TypeAlias = cuGraphLaunch_ptsz_params_st
cuGraphExecDestroy_params: TypeAlias = cuGraphExecDestroy_params_st
cuGraphDestroy_params: TypeAlias = cuGraphDestroy_params_st
cuGraphAddDependencies_params: TypeAlias = cuGraphAddDependencies_params_st
cuGraphRemoveDependencies_params: TypeAlias = cuGraphRemoveDependencies_params_st
cuGraphMemcpyNodeSetParams_params: TypeAlias = cuGraphMemcpyNodeSetParams_params_st
cuGraphKernelNodeSetParams_params: TypeAlias = cuGraphKernelNodeSetParams_params_st
cuGraphDestroyNode_params: TypeAlias = cuGraphDestroyNode_params_st
cuGraphClone_params: TypeAlias = cuGraphClone_params_st
cuGraphNodeFindInClone_params: TypeAlias = cuGraphNodeFindInClone_params_st
cuGraphAddChildGraphNode_params: TypeAlias = cuGraphAddChildGraphNode_params_st
cuGraphAddEmptyNode_params: TypeAlias = cuGraphAddEmptyNode_params_st
cuLaunchHostFunc_params: TypeAlias = cuLaunchHostFunc_params_st
cuLaunchHostFunc_ptsz_params: TypeAlias = cuLaunchHostFunc_ptsz_params_st
cuGraphChildGraphNodeGetGraph_params: TypeAlias = cuGraphChildGraphNodeGetGraph_params_st
cuGraphAddHostNode_params: TypeAlias = cuGraphAddHostNode_params_st
cuGraphHostNodeGetParams_params: TypeAlias = cuGraphHostNodeGetParams_params_st
cuDeviceGetLuid_params: TypeAlias = cuDeviceGetLuid_params_st
cuGraphHostNodeSetParams_params: TypeAlias = cuGraphHostNodeSetParams_params_st
cuGraphGetNodes_params: TypeAlias = cuGraphGetNodes_params_st
cuGraphGetEdges_params: TypeAlias = cuGraphGetEdges_params_st
cuStreamGetCaptureInfo_params: TypeAlias = cuStreamGetCaptureInfo_params_st
cuStreamGetCaptureInfo_ptsz_params: TypeAlias = cuStreamGetCaptureInfo_ptsz_params_st
cuGraphExecKernelNodeSetParams_params: TypeAlias = cuGraphExecKernelNodeSetParams_params_st
cuStreamBeginCapture_v2_params: TypeAlias = cuStreamBeginCapture_v2_params_st
cuStreamBeginCapture_v2_ptsz_params: TypeAlias = cuStreamBeginCapture_v2_ptsz_params_st
cuThreadExchangeStreamCaptureMode_params: TypeAlias = cuThreadExchangeStreamCaptureMode_params_st
cuDeviceGetNvSciSyncAttributes_params: TypeAlias = cuDeviceGetNvSciSyncAttributes_params_st
cuOccupancyAvailableDynamicSMemPerBlock_params: TypeAlias = cuOccupancyAvailableDynamicSMemPerBlock_params_st
cuDevicePrimaryCtxRelease_v2_params: TypeAlias = cuDevicePrimaryCtxRelease_v2_params_st
cuDevicePrimaryCtxReset_v2_params: TypeAlias = cuDevicePrimaryCtxReset_v2_params_st
cuDevicePrimaryCtxSetFlags_v2_params: TypeAlias = cuDevicePrimaryCtxSetFlags_v2_params_st
cuMemAddressReserve_params: TypeAlias = cuMemAddressReserve_params_st
cuMemAddressFree_params: TypeAlias = cuMemAddressFree_params_st
cuMemCreate_params: TypeAlias = cuMemCreate_params_st
cuMemRelease_params: TypeAlias = cuMemRelease_params_st
cuMemMap_params: TypeAlias = cuMemMap_params_st
cuMemUnmap_params: TypeAlias = cuMemUnmap_params_st
cuMemSetAccess_params: TypeAlias = cuMemSetAccess_params_st
cuMemExportToShareableHandle_params: TypeAlias = cuMemExportToShareableHandle_params_st
cuMemImportFromShareableHandle_params: TypeAlias = cuMemImportFromShareableHandle_params_st
cuMemGetAllocationGranularity_params: TypeAlias = cuMemGetAllocationGranularity_params_st
cuMemGetAllocationPropertiesFromHandle_params: TypeAlias = cuMemGetAllocationPropertiesFromHandle_params_st
cuMemGetAccess_params: TypeAlias = cuMemGetAccess_params_st
cuGraphExecUpdate_params: TypeAlias = cuGraphExecUpdate_params_st
cuGraphExecMemcpyNodeSetParams_params: TypeAlias = cuGraphExecMemcpyNodeSetParams_params_st
cuGraphExecMemsetNodeSetParams_params: TypeAlias = cuGraphExecMemsetNodeSetParams_params_st
cuGraphExecHostNodeSetParams_params: TypeAlias = cuGraphExecHostNodeSetParams_params_st
cuMemRetainAllocationHandle_params: TypeAlias = cuMemRetainAllocationHandle_params_st
cuFuncGetModule_params: TypeAlias = cuFuncGetModule_params_st
cuIpcOpenMemHandle_v2_params: TypeAlias = cuIpcOpenMemHandle_v2_params_st
cuGraphKernelNodeCopyAttributes_params: TypeAlias = cuGraphKernelNodeCopyAttributes_params_st
cuGraphKernelNodeGetAttribute_params: TypeAlias = cuGraphKernelNodeGetAttribute_params_st
cuGraphKernelNodeSetAttribute_params: TypeAlias = cuGraphKernelNodeSetAttribute_params_st
cuStreamCopyAttributes_params: TypeAlias = cuStreamCopyAttributes_params_st
cuStreamCopyAttributes_ptsz_params: TypeAlias = cuStreamCopyAttributes_ptsz_params_st
cuStreamGetAttribute_params: TypeAlias = cuStreamGetAttribute_params_st
cuStreamGetAttribute_ptsz_params: TypeAlias = cuStreamGetAttribute_ptsz_params_st
cuStreamSetAttribute_params: TypeAlias = cuStreamSetAttribute_params_st
cuStreamSetAttribute_ptsz_params: TypeAlias = cuStreamSetAttribute_ptsz_params_st
cuGraphInstantiate_v2_params: TypeAlias = cuGraphInstantiate_v2_params_st
cuDeviceGetTexture1DLinearMaxWidth_params: TypeAlias = cuDeviceGetTexture1DLinearMaxWidth_params_st
cuGraphUpload_params: TypeAlias = cuGraphUpload_params_st
cuGraphUpload_ptsz_params: TypeAlias = cuGraphUpload_ptsz_params_st
cuArrayGetSparseProperties_params: TypeAlias = cuArrayGetSparseProperties_params_st
cuMipmappedArrayGetSparseProperties_params: TypeAlias = cuMipmappedArrayGetSparseProperties_params_st
cuMemMapArrayAsync_params: TypeAlias = cuMemMapArrayAsync_params_st
cuMemMapArrayAsync_ptsz_params: TypeAlias = cuMemMapArrayAsync_ptsz_params_st
cuGraphExecChildGraphNodeSetParams_params: TypeAlias = cuGraphExecChildGraphNodeSetParams_params_st
cuEventRecordWithFlags_params: TypeAlias = cuEventRecordWithFlags_params_st
cuEventRecordWithFlags_ptsz_params: TypeAlias = cuEventRecordWithFlags_ptsz_params_st
cuGraphAddEventRecordNode_params: TypeAlias = cuGraphAddEventRecordNode_params_st
cuGraphAddEventWaitNode_params: TypeAlias = cuGraphAddEventWaitNode_params_st
cuGraphEventRecordNodeGetEvent_params: TypeAlias = cuGraphEventRecordNodeGetEvent_params_st
cuGraphEventWaitNodeGetEvent_params: TypeAlias = cuGraphEventWaitNodeGetEvent_params_st
cuGraphEventRecordNodeSetEvent_params: TypeAlias = cuGraphEventRecordNodeSetEvent_params_st
cuGraphEventWaitNodeSetEvent_params: TypeAlias = cuGraphEventWaitNodeSetEvent_params_st
cuGraphExecEventRecordNodeSetEvent_params: TypeAlias = cuGraphExecEventRecordNodeSetEvent_params_st
cuGraphExecEventWaitNodeSetEvent_params: TypeAlias = cuGraphExecEventWaitNodeSetEvent_params_st
cuArrayGetPlane_params: TypeAlias = cuArrayGetPlane_params_st
cuMemAllocAsync_params: TypeAlias = cuMemAllocAsync_params_st
cuMemAllocAsync_ptsz_params: TypeAlias = cuMemAllocAsync_ptsz_params_st
cuMemFreeAsync_params: TypeAlias = cuMemFreeAsync_params_st
cuMemFreeAsync_ptsz_params: TypeAlias = cuMemFreeAsync_ptsz_params_st
cuMemPoolTrimTo_params: TypeAlias = cuMemPoolTrimTo_params_st
cuMemPoolSetAttribute_params: TypeAlias = cuMemPoolSetAttribute_params_st
cuMemPoolGetAttribute_params: TypeAlias = cuMemPoolGetAttribute_params_st
cuMemPoolSetAccess_params: TypeAlias = cuMemPoolSetAccess_params_st
cuDeviceGetDefaultMemPool_params: TypeAlias = cuDeviceGetDefaultMemPool_params_st
cuMemPoolCreate_params: TypeAlias = cuMemPoolCreate_params_st
cuMemPoolDestroy_params: TypeAlias = cuMemPoolDestroy_params_st
cuDeviceSetMemPool_params: TypeAlias = cuDeviceSetMemPool_params_st
cuDeviceGetMemPool_params: TypeAlias = cuDeviceGetMemPool_params_st
cuMemAllocFromPoolAsync_params: TypeAlias = cuMemAllocFromPoolAsync_params_st
cuMemAllocFromPoolAsync_ptsz_params: TypeAlias = cuMemAllocFromPoolAsync_ptsz_params_st
cuMemPoolExportToShareableHandle_params: TypeAlias = cuMemPoolExportToShareableHandle_params_st
cuMemPoolImportFromShareableHandle_params: TypeAlias = cuMemPoolImportFromShareableHandle_params_st
cuMemPoolExportPointer_params: TypeAlias = cuMemPoolExportPointer_params_st
cuMemPoolImportPointer_params: TypeAlias = cuMemPoolImportPointer_params_st
cuMemPoolGetAccess_params: TypeAlias = cuMemPoolGetAccess_params_st
cuGraphAddExternalSemaphoresSignalNode_params: TypeAlias = cuGraphAddExternalSemaphoresSignalNode_params_st
cuGraphExternalSemaphoresSignalNodeGetParams_params: TypeAlias = cuGraphExternalSemaphoresSignalNodeGetParams_params_st
cuGraphExternalSemaphoresSignalNodeSetParams_params: TypeAlias = cuGraphExternalSemaphoresSignalNodeSetParams_params_st
cuGraphAddExternalSemaphoresWaitNode_params: TypeAlias = cuGraphAddExternalSemaphoresWaitNode_params_st
cuGraphExternalSemaphoresWaitNodeGetParams_params: TypeAlias = cuGraphExternalSemaphoresWaitNodeGetParams_params_st
cuGraphExternalSemaphoresWaitNodeSetParams_params: TypeAlias = cuGraphExternalSemaphoresWaitNodeSetParams_params_st
cuGraphExecExternalSemaphoresSignalNodeSetParams_params: TypeAlias = cuGraphExecExternalSemaphoresSignalNodeSetParams_params_st
cuGraphExecExternalSemaphoresWaitNodeSetParams_params: TypeAlias = cuGraphExecExternalSemaphoresWaitNodeSetParams_params_st
cuGetProcAddress_params: TypeAlias = cuGetProcAddress_params_st
cuFlushGPUDirectRDMAWrites_params: TypeAlias = cuFlushGPUDirectRDMAWrites_params_st
cuGraphDebugDotPrint_params: TypeAlias = cuGraphDebugDotPrint_params_st
cuStreamGetCaptureInfo_v2_params: TypeAlias = cuStreamGetCaptureInfo_v2_params_st
cuStreamGetCaptureInfo_v2_ptsz_params: TypeAlias = cuStreamGetCaptureInfo_v2_ptsz_params_st
cuStreamUpdateCaptureDependencies_params: TypeAlias = cuStreamUpdateCaptureDependencies_params_st
cuStreamUpdateCaptureDependencies_ptsz_params: TypeAlias = cuStreamUpdateCaptureDependencies_ptsz_params_st
cuUserObjectCreate_params: TypeAlias = cuUserObjectCreate_params_st
cuUserObjectRetain_params: TypeAlias = cuUserObjectRetain_params_st
cuUserObjectRelease_params: TypeAlias = cuUserObjectRelease_params_st
cuGraphRetainUserObject_params: TypeAlias = cuGraphRetainUserObject_params_st
cuGraphReleaseUserObject_params: TypeAlias = cuGraphReleaseUserObject_params_st
cuGraphAddMemAllocNode_params: TypeAlias = cuGraphAddMemAllocNode_params_st
cuGraphAddMemFreeNode_params: TypeAlias = cuGraphAddMemFreeNode_params_st
cuDeviceGraphMemTrim_params: TypeAlias = cuDeviceGraphMemTrim_params_st
cuDeviceGetGraphMemAttribute_params: TypeAlias = cuDeviceGetGraphMemAttribute_params_st
cuDeviceSetGraphMemAttribute_params: TypeAlias = cuDeviceSetGraphMemAttribute_params_st
cuGraphInstantiateWithFlags_params: TypeAlias = cuGraphInstantiateWithFlags_params_st
cuDeviceGetExecAffinitySupport_params: TypeAlias = cuDeviceGetExecAffinitySupport_params_st
cuCtxCreate_v3_params: TypeAlias = cuCtxCreate_v3_params_st
cuCtxGetExecAffinity_params: TypeAlias = cuCtxGetExecAffinity_params_st
cuDeviceGetUuid_v2_params: TypeAlias = cuDeviceGetUuid_v2_params_st
cuGraphMemAllocNodeGetParams_params: TypeAlias = cuGraphMemAllocNodeGetParams_params_st
cuGraphMemFreeNodeGetParams_params: TypeAlias = cuGraphMemFreeNodeGetParams_params_st
cuGraphNodeSetEnabled_params: TypeAlias = cuGraphNodeSetEnabled_params_st
cuGraphNodeGetEnabled_params: TypeAlias = cuGraphNodeGetEnabled_params_st
cuLaunchKernelEx_params: TypeAlias = cuLaunchKernelEx_params_st
cuLaunchKernelEx_ptsz_params: TypeAlias = cuLaunchKernelEx_ptsz_params_st
cuArrayGetMemoryRequirements_params: TypeAlias = cuArrayGetMemoryRequirements_params_st
cuMipmappedArrayGetMemoryRequirements_params: TypeAlias = cuMipmappedArrayGetMemoryRequirements_params_st
cuGraphInstantiateWithParams_params: TypeAlias = cuGraphInstantiateWithParams_params_st
cuGraphInstantiateWithParams_ptsz_params: TypeAlias = cuGraphInstantiateWithParams_ptsz_params_st
cuGraphExecGetFlags_params: TypeAlias = cuGraphExecGetFlags_params_st
cuStreamWaitValue32_v2_params: TypeAlias = cuStreamWaitValue32_v2_params_st
cuStreamWaitValue32_v2_ptsz_params: TypeAlias = cuStreamWaitValue32_v2_ptsz_params_st
cuStreamWaitValue64_v2_params: TypeAlias = cuStreamWaitValue64_v2_params_st
cuStreamWaitValue64_v2_ptsz_params: TypeAlias = cuStreamWaitValue64_v2_ptsz_params_st
cuStreamWriteValue32_v2_params: TypeAlias = cuStreamWriteValue32_v2_params_st
cuStreamWriteValue32_v2_ptsz_params: TypeAlias = cuStreamWriteValue32_v2_ptsz_params_st
cuStreamWriteValue64_v2_params: TypeAlias = cuStreamWriteValue64_v2_params_st
cuStreamWriteValue64_v2_ptsz_params: TypeAlias = cuStreamWriteValue64_v2_ptsz_params_st
cuStreamBatchMemOp_v2_params: TypeAlias = cuStreamBatchMemOp_v2_params_st
cuStreamBatchMemOp_v2_ptsz_params: TypeAlias = cuStreamBatchMemOp_v2_ptsz_params_st
cuGraphAddBatchMemOpNode_params: TypeAlias = cuGraphAddBatchMemOpNode_params_st
cuGraphBatchMemOpNodeGetParams_params: TypeAlias = cuGraphBatchMemOpNodeGetParams_params_st
cuGraphBatchMemOpNodeSetParams_params: TypeAlias = cuGraphBatchMemOpNodeSetParams_params_st
cuGraphExecBatchMemOpNodeSetParams_params: TypeAlias = cuGraphExecBatchMemOpNodeSetParams_params_st
cuModuleGetLoadingMode_params: TypeAlias = cuModuleGetLoadingMode_params_st
cuMemGetHandleForAddressRange_params: TypeAlias = cuMemGetHandleForAddressRange_params_st
cuOccupancyMaxPotentialClusterSize_params: TypeAlias = cuOccupancyMaxPotentialClusterSize_params_st
cuOccupancyMaxActiveClusters_params: TypeAlias = cuOccupancyMaxActiveClusters_params_st
cuGetProcAddress_v2_params: TypeAlias = cuGetProcAddress_v2_params_st
cuLibraryLoadData_params: TypeAlias = cuLibraryLoadData_params_st
cuLibraryLoadFromFile_params: TypeAlias = cuLibraryLoadFromFile_params_st
cuLibraryUnload_params: TypeAlias = cuLibraryUnload_params_st
cuLibraryGetKernel_params: TypeAlias = cuLibraryGetKernel_params_st
cuLibraryGetModule_params: TypeAlias = cuLibraryGetModule_params_st
cuKernelGetFunction_params: TypeAlias = cuKernelGetFunction_params_st
cuLibraryGetGlobal_params: TypeAlias = cuLibraryGetGlobal_params_st
cuLibraryGetManaged_params: TypeAlias = cuLibraryGetManaged_params_st
cuKernelGetAttribute_params: TypeAlias = cuKernelGetAttribute_params_st
cuKernelSetAttribute_params: TypeAlias = cuKernelSetAttribute_params_st
cuKernelSetCacheConfig_params: TypeAlias = cuKernelSetCacheConfig_params_st
cuGraphAddKernelNode_v2_params: TypeAlias = cuGraphAddKernelNode_v2_params_st
cuGraphKernelNodeGetParams_v2_params: TypeAlias = cuGraphKernelNodeGetParams_v2_params_st
cuGraphKernelNodeSetParams_v2_params: TypeAlias = cuGraphKernelNodeSetParams_v2_params_st
cuGraphExecKernelNodeSetParams_v2_params: TypeAlias = cuGraphExecKernelNodeSetParams_v2_params_st
cuStreamGetId_params: TypeAlias = cuStreamGetId_params_st
cuStreamGetId_ptsz_params: TypeAlias = cuStreamGetId_ptsz_params_st
cuCtxGetId_params: TypeAlias = cuCtxGetId_params_st
cuGraphExecUpdate_v2_params: TypeAlias = cuGraphExecUpdate_v2_params_st
cuTensorMapEncodeTiled_params: TypeAlias = cuTensorMapEncodeTiled_params_st
cuTensorMapEncodeIm2col_params: TypeAlias = cuTensorMapEncodeIm2col_params_st
cuTensorMapReplaceAddress_params: TypeAlias = cuTensorMapReplaceAddress_params_st
cuLibraryGetUnifiedFunction_params: TypeAlias = cuLibraryGetUnifiedFunction_params_st
cuCoredumpGetAttribute_params: TypeAlias = cuCoredumpGetAttribute_params_st
cuCoredumpGetAttributeGlobal_params: TypeAlias = cuCoredumpGetAttributeGlobal_params_st
cuCoredumpSetAttribute_params: TypeAlias = cuCoredumpSetAttribute_params_st
cuCoredumpSetAttributeGlobal_params: TypeAlias = cuCoredumpSetAttributeGlobal_params_st
cuCtxSetFlags_params: TypeAlias = cuCtxSetFlags_params_st
cuMulticastCreate_params: TypeAlias = cuMulticastCreate_params_st
cuMulticastAddDevice_params: TypeAlias = cuMulticastAddDevice_params_st
cuMulticastBindMem_params: TypeAlias = cuMulticastBindMem_params_st
cuMulticastBindAddr_params: TypeAlias = cuMulticastBindAddr_params_st
cuMulticastUnbind_params: TypeAlias = cuMulticastUnbind_params_st
cuMulticastGetGranularity_params: TypeAlias = cuMulticastGetGranularity_params_st
cuGraphAddNode_params: TypeAlias = cuGraphAddNode_params_st
cuGraphNodeSetParams_params: TypeAlias = cuGraphNodeSetParams_params_st
cuGraphExecNodeSetParams_params: TypeAlias = cuGraphExecNodeSetParams_params_st
cuMemAdvise_v2_params: TypeAlias = cuMemAdvise_v2_params_st
cuMemPrefetchAsync_v2_params: TypeAlias = cuMemPrefetchAsync_v2_params_st
cuMemPrefetchAsync_v2_ptsz_params: TypeAlias = cuMemPrefetchAsync_v2_ptsz_params_st
cuFuncGetName_params: TypeAlias = cuFuncGetName_params_st
cuKernelGetName_params: TypeAlias = cuKernelGetName_params_st
cuStreamBeginCaptureToGraph_params: TypeAlias = cuStreamBeginCaptureToGraph_params_st
cuStreamBeginCaptureToGraph_ptsz_params: TypeAlias = cuStreamBeginCaptureToGraph_ptsz_params_st
cuGraphConditionalHandleCreate_params: TypeAlias = cuGraphConditionalHandleCreate_params_st
cuGraphAddNode_v2_params: TypeAlias = cuGraphAddNode_v2_params_st
cuGraphGetEdges_v2_params: TypeAlias = cuGraphGetEdges_v2_params_st
cuGraphNodeGetDependencies_v2_params: TypeAlias = cuGraphNodeGetDependencies_v2_params_st
cuGraphNodeGetDependentNodes_v2_params: TypeAlias = cuGraphNodeGetDependentNodes_v2_params_st
cuGraphAddDependencies_v2_params: TypeAlias = cuGraphAddDependencies_v2_params_st
cuGraphRemoveDependencies_v2_params: TypeAlias = cuGraphRemoveDependencies_v2_params_st
cuStreamGetCaptureInfo_v3_params: TypeAlias = cuStreamGetCaptureInfo_v3_params_st
cuStreamGetCaptureInfo_v3_ptsz_params: TypeAlias = cuStreamGetCaptureInfo_v3_ptsz_params_st
cuStreamUpdateCaptureDependencies_v2_params: TypeAlias = cuStreamUpdateCaptureDependencies_v2_params_st
cuStreamUpdateCaptureDependencies_v2_ptsz_params: TypeAlias = cuStreamUpdateCaptureDependencies_v2_ptsz_params_st
cuFuncGetParamInfo_params: TypeAlias = cuFuncGetParamInfo_params_st
cuKernelGetParamInfo_params: TypeAlias = cuKernelGetParamInfo_params_st
cuDeviceRegisterAsyncNotification_params: TypeAlias = cuDeviceRegisterAsyncNotification_params_st
cuDeviceUnregisterAsyncNotification_params: TypeAlias = cuDeviceUnregisterAsyncNotification_params_st
cuModuleGetFunctionCount_params: TypeAlias = cuModuleGetFunctionCount_params_st
cuModuleEnumerateFunctions_params: TypeAlias = cuModuleEnumerateFunctions_params_st
cuLibraryGetKernelCount_params: TypeAlias = cuLibraryGetKernelCount_params_st
cuLibraryEnumerateKernels_params: TypeAlias = cuLibraryEnumerateKernels_params_st
cuFuncIsLoaded_params: TypeAlias = cuFuncIsLoaded_params_st
cuFuncLoad_params: TypeAlias = cuFuncLoad_params_st
cuGreenCtxCreate_params: TypeAlias = cuGreenCtxCreate_params_st
cuGreenCtxDestroy_params: TypeAlias = cuGreenCtxDestroy_params_st
cuDeviceGetDevResource_params: TypeAlias = cuDeviceGetDevResource_params_st
cuCtxGetDevResource_params: TypeAlias = cuCtxGetDevResource_params_st
cuGreenCtxGetDevResource_params: TypeAlias = cuGreenCtxGetDevResource_params_st
cuDevResourceGenerateDesc_params: TypeAlias = cuDevResourceGenerateDesc_params_st
cuGreenCtxRecordEvent_params: TypeAlias = cuGreenCtxRecordEvent_params_st
cuGreenCtxWaitEvent_params: TypeAlias = cuGreenCtxWaitEvent_params_st
cuDevSmResourceSplitByCount_params: TypeAlias = cuDevSmResourceSplitByCount_params_st
cuStreamGetGreenCtx_params: TypeAlias = cuStreamGetGreenCtx_params_st
cuCtxFromGreenCtx_params: TypeAlias = cuCtxFromGreenCtx_params_st
cuKernelGetLibrary_params: TypeAlias = cuKernelGetLibrary_params_st
cuCtxRecordEvent_params: TypeAlias = cuCtxRecordEvent_params_st
cuCtxWaitEvent_params: TypeAlias = cuCtxWaitEvent_params_st
cuCtxCreate_v4_params: TypeAlias = cuCtxCreate_v4_params_st
cuGreenCtxStreamCreate_params: TypeAlias = cuGreenCtxStreamCreate_params_st
cuStreamGetCtx_v2_params: TypeAlias = cuStreamGetCtx_v2_params_st
cuStreamGetCtx_v2_ptsz_params: TypeAlias = cuStreamGetCtx_v2_ptsz_params_st
cuMemBatchDecompressAsync_params: TypeAlias = cuMemBatchDecompressAsync_params_st
cuMemBatchDecompressAsync_ptsz_params: TypeAlias = cuMemBatchDecompressAsync_ptsz_params_st
cuLogsRegisterCallback_params: TypeAlias = cuLogsRegisterCallback_params_st
cuLogsUnregisterCallback_params: TypeAlias = cuLogsUnregisterCallback_params_st
cuLogsCurrent_params: TypeAlias = cuLogsCurrent_params_st
cuLogsDumpToFile_params: TypeAlias = cuLogsDumpToFile_params_st
cuLogsDumpToMemory_params: TypeAlias = cuLogsDumpToMemory_params_st
cuCheckpointProcessGetRestoreThreadId_params: TypeAlias = cuCheckpointProcessGetRestoreThreadId_params_st
cuCheckpointProcessGetState_params: TypeAlias = cuCheckpointProcessGetState_params_st
cuCheckpointProcessLock_params: TypeAlias = cuCheckpointProcessLock_params_st
cuCheckpointProcessCheckpoint_params: TypeAlias = cuCheckpointProcessCheckpoint_params_st
cuCheckpointProcessRestore_params: TypeAlias = cuCheckpointProcessRestore_params_st
cuCheckpointProcessUnlock_params: TypeAlias = cuCheckpointProcessUnlock_params_st
cuStreamGetDevice_params: TypeAlias = cuStreamGetDevice_params_st
cuStreamGetDevice_ptsz_params: TypeAlias = cuStreamGetDevice_ptsz_params_st
cuMemcpyBatchAsync_params: TypeAlias = cuMemcpyBatchAsync_params_st
cuMemcpyBatchAsync_ptsz_params: TypeAlias = cuMemcpyBatchAsync_ptsz_params_st
cuMemcpy3DBatchAsync_params: TypeAlias = cuMemcpy3DBatchAsync_params_st
cuMemcpy3DBatchAsync_ptsz_params: TypeAlias = cuMemcpy3DBatchAsync_ptsz_params_st
cuEventElapsedTime_v2_params: TypeAlias = cuEventElapsedTime_v2_params_st
cuTensorMapEncodeIm2colWide_params: TypeAlias = cuTensorMapEncodeIm2colWide_params_st
cuGreenCtxGetId_params: TypeAlias = cuGreenCtxGetId_params_st
cuStreamBeginCaptureToCig_params: TypeAlias = cuStreamBeginCaptureToCig_params_st
cuMemPrefetchBatchAsync_params: TypeAlias = cuMemPrefetchBatchAsync_params_st
cuMemPrefetchBatchAsync_ptsz_params: TypeAlias = cuMemPrefetchBatchAsync_ptsz_params_st
cuMemDiscardBatchAsync_params: TypeAlias = cuMemDiscardBatchAsync_params_st
cuMemDiscardBatchAsync_ptsz_params: TypeAlias = cuMemDiscardBatchAsync_ptsz_params_st
cuMemDiscardAndPrefetchBatchAsync_params: TypeAlias = cuMemDiscardAndPrefetchBatchAsync_params_st
cuMemDiscardAndPrefetchBatchAsync_ptsz_params: TypeAlias = cuMemDiscardAndPrefetchBatchAsync_ptsz_params_st
cuCtxGetDevice_v2_params: TypeAlias = cuCtxGetDevice_v2_params_st
cuMemcpyBatchAsync_v2_params: TypeAlias = cuMemcpyBatchAsync_v2_params_st
cuMemcpyBatchAsync_v2_ptsz_params: TypeAlias = cuMemcpyBatchAsync_v2_ptsz_params_st
cuMemcpy3DBatchAsync_v2_params: TypeAlias = cuMemcpy3DBatchAsync_v2_params_st
cuMemcpy3DBatchAsync_v2_ptsz_params: TypeAlias = cuMemcpy3DBatchAsync_v2_ptsz_params_st
cuCtxSynchronize_v2_params: TypeAlias = cuCtxSynchronize_v2_params_st
cuMemGetDefaultMemPool_params: TypeAlias = cuMemGetDefaultMemPool_params_st
cuMemGetMemPool_params: TypeAlias = cuMemGetMemPool_params_st
cuMemSetMemPool_params: TypeAlias = cuMemSetMemPool_params_st
cuDeviceGetP2PAtomicCapabilities_params: TypeAlias = cuDeviceGetP2PAtomicCapabilities_params_st
cuDeviceGetHostAtomicCapabilities_params: TypeAlias = cuDeviceGetHostAtomicCapabilities_params_st
cuStreamGetDevResource_params: TypeAlias = cuStreamGetDevResource_params_st
cuStreamGetDevResource_ptsz_params: TypeAlias = cuStreamGetDevResource_ptsz_params_st
cuGraphNodeGetContainingGraph_params: TypeAlias = cuGraphNodeGetContainingGraph_params_st
cuGraphNodeGetLocalId_params: TypeAlias = cuGraphNodeGetLocalId_params_st
cuGraphNodeGetToolsId_params: TypeAlias = cuGraphNodeGetToolsId_params_st
cuGraphGetId_params: TypeAlias = cuGraphGetId_params_st
cuGraphExecGetId_params: TypeAlias = cuGraphExecGetId_params_st
cuStreamBeginCaptureToCig_ptsz_params: TypeAlias = cuStreamBeginCaptureToCig_ptsz_params_st
cuStreamEndCaptureToCig_params: TypeAlias = cuStreamEndCaptureToCig_params_st
cuStreamEndCaptureToCig_ptsz_params: TypeAlias = cuStreamEndCaptureToCig_ptsz_params_st
cuMulticastBindMem_v2_params: TypeAlias = cuMulticastBindMem_v2_params_st
cuMulticastBindAddr_v2_params: TypeAlias = cuMulticastBindAddr_v2_params_st
cuDevSmResourceSplit_params: TypeAlias = cuDevSmResourceSplit_params_st
cuLaunchHostFunc_v2_params: TypeAlias = cuLaunchHostFunc_v2_params_st
cuLaunchHostFunc_v2_ptsz_params: TypeAlias = cuLaunchHostFunc_v2_ptsz_params_st
cuFuncGetParamCount_params: TypeAlias = cuFuncGetParamCount_params_st
cuKernelGetParamCount_params: TypeAlias = cuKernelGetParamCount_params_st
cuMemcpyWithAttributesAsync_params: TypeAlias = cuMemcpyWithAttributesAsync_params_st
cuMemcpyWithAttributesAsync_ptsz_params: TypeAlias = cuMemcpyWithAttributesAsync_ptsz_params_st
cuMemcpy3DWithAttributesAsync_params: TypeAlias = cuMemcpy3DWithAttributesAsync_params_st
cuMemcpy3DWithAttributesAsync_ptsz_params: TypeAlias = cuMemcpy3DWithAttributesAsync_ptsz_params_st
cuGraphNodeGetParams_params: TypeAlias = cuGraphNodeGetParams_params_st
cuCoredumpRegisterStartCallback_params: TypeAlias = cuCoredumpRegisterStartCallback_params_st
cuCoredumpRegisterCompleteCallback_params: TypeAlias = cuCoredumpRegisterCompleteCallback_params_st
cuCoredumpDeregisterStartCallback_params: TypeAlias = cuCoredumpDeregisterStartCallback_params_st
cuCoredumpDeregisterCompleteCallback_params: TypeAlias = cuCoredumpDeregisterCompleteCallback_params_st
cuStreamBeginRecaptureToGraph_params: TypeAlias = cuStreamBeginRecaptureToGraph_params_st
cuStreamBeginRecaptureToGraph_ptsz_params: TypeAlias = cuStreamBeginRecaptureToGraph_ptsz_params_st
cuLogicalEndpointIdReserve_params: TypeAlias = cuLogicalEndpointIdReserve_params_st
cuLogicalEndpointIdRelease_params: TypeAlias = cuLogicalEndpointIdRelease_params_st
cuLogicalEndpointCreate_params: TypeAlias = cuLogicalEndpointCreate_params_st
cuLogicalEndpointAddDevice_params: TypeAlias = cuLogicalEndpointAddDevice_params_st
cuLogicalEndpointDestroy_params: TypeAlias = cuLogicalEndpointDestroy_params_st
cuLogicalEndpointBindAddr_params: TypeAlias = cuLogicalEndpointBindAddr_params_st
cuLogicalEndpointBindMem_params: TypeAlias = cuLogicalEndpointBindMem_params_st
cuLogicalEndpointUnbind_params: TypeAlias = cuLogicalEndpointUnbind_params_st
cuLogicalEndpointExport_params: TypeAlias = cuLogicalEndpointExport_params_st
cuLogicalEndpointImport_params: TypeAlias = cuLogicalEndpointImport_params_st
cuLogicalEndpointGetLimits_params: TypeAlias = cuLogicalEndpointGetLimits_params_st
cuLogicalEndpointQuery_params: TypeAlias = cuLogicalEndpointQuery_params_st
cuMemGetLocationInfo_params: TypeAlias = cuMemGetLocationInfo_params_st
cuCheckpointOperationComplete_params: TypeAlias = cuCheckpointOperationComplete_params_st
cuGraphAddNode_v3_params: TypeAlias = cuGraphAddNode_v3_params_st
cuGraphNodeSetParams_v2_params: TypeAlias = cuGraphNodeSetParams_v2_params_st
cuDeviceGetFabricClusterUuid_params: TypeAlias = cuDeviceGetFabricClusterUuid_params_st
cuDeviceGetCliqueCount_params: TypeAlias = cuDeviceGetCliqueCount_params_st
cuDeviceGetCliqueInfo_params: TypeAlias = cuDeviceGetCliqueInfo_params_st

class _Enums_generated_cuda_meta:
    ...
