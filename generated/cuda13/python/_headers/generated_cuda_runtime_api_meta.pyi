# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.driver_types import *
from cudalib._headers.vector_types import *
from cudalib._headers.cuda_runtime_api import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque


class cudaDriverGetVersion_v3020_params_st(ctypes.Structure):
    driverVersion: Any

class cudaRuntimeGetVersion_v3020_params_st(ctypes.Structure):
    runtimeVersion: Any

class cudaGetDeviceCount_v3020_params_st(ctypes.Structure):
    count: Any

class cudaChooseDevice_v3020_params_st(ctypes.Structure):
    device: Any
    prop: Any

class cudaGetChannelDesc_v3020_params_st(ctypes.Structure):
    desc: Any
    array: Any

class cudaCreateChannelDesc_v3020_params_st(ctypes.Structure):
    x: int
    y: int
    z: int
    w: int
    f: int

class cudaGetErrorString_v3020_params_st(ctypes.Structure):
    error: int

class cudaFuncSetCacheConfig_v3020_params_st(ctypes.Structure):
    func: Any
    cacheConfig: int

class cudaFuncGetAttributes_v3020_params_st(ctypes.Structure):
    attr: Any
    func: Any

class cudaSetDevice_v3020_params_st(ctypes.Structure):
    device: int

class cudaGetDevice_v3020_params_st(ctypes.Structure):
    device: Any

class cudaSetValidDevices_v3020_params_st(ctypes.Structure):
    device_arr: Any
    len: int

class cudaSetDeviceFlags_v3020_params_st(ctypes.Structure):
    flags: int

class cudaMalloc_v3020_params_st(ctypes.Structure):
    devPtr: Any
    size: Any

class cudaMallocPitch_v3020_params_st(ctypes.Structure):
    devPtr: Any
    pitch: Any
    width: Any
    height: Any

class cudaFree_v3020_params_st(ctypes.Structure):
    devPtr: Any

class cudaMallocArray_v3020_params_st(ctypes.Structure):
    array: Any
    desc: Any
    width: Any
    height: Any
    flags: int

class cudaFreeArray_v3020_params_st(ctypes.Structure):
    array: Any

class cudaMallocHost_v3020_params_st(ctypes.Structure):
    ptr: Any
    size: Any

class cudaFreeHost_v3020_params_st(ctypes.Structure):
    ptr: Any

class cudaHostAlloc_v3020_params_st(ctypes.Structure):
    pHost: Any
    size: Any
    flags: int

class cudaHostGetDevicePointer_v3020_params_st(ctypes.Structure):
    pDevice: Any
    pHost: Any
    flags: int

class cudaHostGetFlags_v3020_params_st(ctypes.Structure):
    pFlags: Any
    pHost: Any

class cudaMemGetInfo_v3020_params_st(ctypes.Structure):
    free: Any
    total: Any

class cudaMemcpy_v3020_params_st(ctypes.Structure):
    dst: Any
    src: Any
    count: Any
    kind: int

class cudaMemcpy2D_v3020_params_st(ctypes.Structure):
    dst: Any
    dpitch: Any
    src: Any
    spitch: Any
    width: Any
    height: Any
    kind: int

class cudaMemcpyToArray_v3020_params_st(ctypes.Structure):
    dst: Any
    wOffset: Any
    hOffset: Any
    src: Any
    count: Any
    kind: int

class cudaMemcpy2DToArray_v3020_params_st(ctypes.Structure):
    dst: Any
    wOffset: Any
    hOffset: Any
    src: Any
    spitch: Any
    width: Any
    height: Any
    kind: int

class cudaMemcpyFromArray_v3020_params_st(ctypes.Structure):
    dst: Any
    src: Any
    wOffset: Any
    hOffset: Any
    count: Any
    kind: int

class cudaMemcpy2DFromArray_v3020_params_st(ctypes.Structure):
    dst: Any
    dpitch: Any
    src: Any
    wOffset: Any
    hOffset: Any
    width: Any
    height: Any
    kind: int

class cudaMemcpyArrayToArray_v3020_params_st(ctypes.Structure):
    dst: Any
    wOffsetDst: Any
    hOffsetDst: Any
    src: Any
    wOffsetSrc: Any
    hOffsetSrc: Any
    count: Any
    kind: int

class cudaMemcpy2DArrayToArray_v3020_params_st(ctypes.Structure):
    dst: Any
    wOffsetDst: Any
    hOffsetDst: Any
    src: Any
    wOffsetSrc: Any
    hOffsetSrc: Any
    width: Any
    height: Any
    kind: int

class cudaMemcpyToSymbol_v3020_params_st(ctypes.Structure):
    symbol: Any
    src: Any
    count: Any
    offset: Any
    kind: int

class cudaMemcpyFromSymbol_v3020_params_st(ctypes.Structure):
    dst: Any
    symbol: Any
    count: Any
    offset: Any
    kind: int

class cudaMemcpyAsync_v3020_params_st(ctypes.Structure):
    dst: Any
    src: Any
    count: Any
    kind: int
    stream: Any

class cudaMemcpyToArrayAsync_v3020_params_st(ctypes.Structure):
    dst: Any
    wOffset: Any
    hOffset: Any
    src: Any
    count: Any
    kind: int
    stream: Any

class cudaMemcpyFromArrayAsync_v3020_params_st(ctypes.Structure):
    dst: Any
    src: Any
    wOffset: Any
    hOffset: Any
    count: Any
    kind: int
    stream: Any

class cudaMemcpy2DAsync_v3020_params_st(ctypes.Structure):
    dst: Any
    dpitch: Any
    src: Any
    spitch: Any
    width: Any
    height: Any
    kind: int
    stream: Any

class cudaMemcpy2DToArrayAsync_v3020_params_st(ctypes.Structure):
    dst: Any
    wOffset: Any
    hOffset: Any
    src: Any
    spitch: Any
    width: Any
    height: Any
    kind: int
    stream: Any

class cudaMemcpy2DFromArrayAsync_v3020_params_st(ctypes.Structure):
    dst: Any
    dpitch: Any
    src: Any
    wOffset: Any
    hOffset: Any
    width: Any
    height: Any
    kind: int
    stream: Any

class cudaMemcpyToSymbolAsync_v3020_params_st(ctypes.Structure):
    symbol: Any
    src: Any
    count: Any
    offset: Any
    kind: int
    stream: Any

class cudaMemcpyFromSymbolAsync_v3020_params_st(ctypes.Structure):
    dst: Any
    symbol: Any
    count: Any
    offset: Any
    kind: int
    stream: Any

class cudaMemset_v3020_params_st(ctypes.Structure):
    devPtr: Any
    value: int
    count: Any

class cudaMemset2D_v3020_params_st(ctypes.Structure):
    devPtr: Any
    pitch: Any
    value: int
    width: Any
    height: Any

class cudaMemsetAsync_v3020_params_st(ctypes.Structure):
    devPtr: Any
    value: int
    count: Any
    stream: Any

class cudaMemset2DAsync_v3020_params_st(ctypes.Structure):
    devPtr: Any
    pitch: Any
    value: int
    width: Any
    height: Any
    stream: Any

class cudaGetSymbolAddress_v3020_params_st(ctypes.Structure):
    devPtr: Any
    symbol: Any

class cudaGetSymbolSize_v3020_params_st(ctypes.Structure):
    size: Any
    symbol: Any

class cudaGraphicsUnregisterResource_v3020_params_st(ctypes.Structure):
    resource: Any

class cudaGraphicsResourceSetMapFlags_v3020_params_st(ctypes.Structure):
    resource: Any
    flags: int

class cudaGraphicsMapResources_v3020_params_st(ctypes.Structure):
    count: int
    resources: Any
    stream: Any

class cudaGraphicsUnmapResources_v3020_params_st(ctypes.Structure):
    count: int
    resources: Any
    stream: Any

class cudaGraphicsResourceGetMappedPointer_v3020_params_st(ctypes.Structure):
    devPtr: Any
    size: Any
    resource: Any

class cudaGraphicsSubResourceGetMappedArray_v3020_params_st(ctypes.Structure):
    array: Any
    resource: Any
    arrayIndex: int
    mipLevel: int

class cudaStreamCreate_v3020_params_st(ctypes.Structure):
    pStream: Any

class cudaStreamSynchronize_v3020_params_st(ctypes.Structure):
    stream: Any

class cudaStreamQuery_v3020_params_st(ctypes.Structure):
    stream: Any

class cudaEventCreate_v3020_params_st(ctypes.Structure):
    event: Any

class cudaEventCreateWithFlags_v3020_params_st(ctypes.Structure):
    event: Any
    flags: int

class cudaEventRecord_v3020_params_st(ctypes.Structure):
    event: Any
    stream: Any

class cudaEventDestroy_v3020_params_st(ctypes.Structure):
    event: Any

class cudaEventSynchronize_v3020_params_st(ctypes.Structure):
    event: Any

class cudaEventQuery_v3020_params_st(ctypes.Structure):
    event: Any

class cudaMalloc3D_v3020_params_st(ctypes.Structure):
    pitchedDevPtr: Any
    extent: _Nested[cudaExtent]

class cudaMalloc3DArray_v3020_params_st(ctypes.Structure):
    array: Any
    desc: Any
    extent: _Nested[cudaExtent]
    flags: int

class cudaMemset3D_v3020_params_st(ctypes.Structure):
    pitchedDevPtr: _Nested[cudaPitchedPtr]
    value: int
    extent: _Nested[cudaExtent]

class cudaMemset3DAsync_v3020_params_st(ctypes.Structure):
    pitchedDevPtr: _Nested[cudaPitchedPtr]
    value: int
    extent: _Nested[cudaExtent]
    stream: Any

class cudaMemcpy3D_v3020_params_st(ctypes.Structure):
    p: Any

class cudaMemcpy3DAsync_v3020_params_st(ctypes.Structure):
    p: Any
    stream: Any

class cudaStreamWaitEvent_v3020_params_st(ctypes.Structure):
    stream: Any
    event: Any
    flags: int

class cudaPointerGetAttributes_v4000_params_st(ctypes.Structure):
    attributes: Any
    ptr: Any

class cudaHostRegister_v4000_params_st(ctypes.Structure):
    ptr: Any
    size: Any
    flags: int

class cudaHostUnregister_v4000_params_st(ctypes.Structure):
    ptr: Any

class cudaDeviceCanAccessPeer_v4000_params_st(ctypes.Structure):
    canAccessPeer: Any
    device: int
    peerDevice: int

class cudaDeviceEnablePeerAccess_v4000_params_st(ctypes.Structure):
    peerDevice: int
    flags: int

class cudaDeviceDisablePeerAccess_v4000_params_st(ctypes.Structure):
    peerDevice: int

class cudaMemcpyPeer_v4000_params_st(ctypes.Structure):
    dst: Any
    dstDevice: int
    src: Any
    srcDevice: int
    count: Any

class cudaMemcpyPeerAsync_v4000_params_st(ctypes.Structure):
    dst: Any
    dstDevice: int
    src: Any
    srcDevice: int
    count: Any
    stream: Any

class cudaMemcpy3DPeer_v4000_params_st(ctypes.Structure):
    p: Any

class cudaMemcpy3DPeerAsync_v4000_params_st(ctypes.Structure):
    p: Any
    stream: Any

class cudaDeviceGetLimit_v3020_params_st(ctypes.Structure):
    pValue: Any
    limit: int

class cudaDeviceSetLimit_v3020_params_st(ctypes.Structure):
    limit: int
    value: Any

class cudaDeviceGetCacheConfig_v3020_params_st(ctypes.Structure):
    pCacheConfig: Any

class cudaDeviceSetCacheConfig_v3020_params_st(ctypes.Structure):
    cacheConfig: int

class cudaDeviceGetByPCIBusId_v4010_params_st(ctypes.Structure):
    device: Any
    pciBusId: Any

class cudaDeviceGetPCIBusId_v4010_params_st(ctypes.Structure):
    pciBusId: Any
    len: int
    device: int

class cudaIpcGetEventHandle_v4010_params_st(ctypes.Structure):
    handle: Any
    event: Any

class cudaIpcOpenEventHandle_v4010_params_st(ctypes.Structure):
    event: Any
    handle: _Nested[cudaIpcEventHandle_st]

class cudaIpcGetMemHandle_v4010_params_st(ctypes.Structure):
    handle: Any
    devPtr: Any

class cudaIpcOpenMemHandle_v4010_params_st(ctypes.Structure):
    devPtr: Any
    handle: _Nested[cudaIpcMemHandle_st]
    flags: int

class cudaIpcCloseMemHandle_v4010_params_st(ctypes.Structure):
    devPtr: Any

class cudaArrayGetInfo_v4010_params_st(ctypes.Structure):
    desc: Any
    extent: Any
    flags: Any
    array: Any

class cudaFuncSetSharedMemConfig_v4020_params_st(ctypes.Structure):
    func: Any
    config: int

class cudaDeviceGetSharedMemConfig_v4020_params_st(ctypes.Structure):
    pConfig: Any

class cudaDeviceSetSharedMemConfig_v4020_params_st(ctypes.Structure):
    config: int

class cudaCreateTextureObject_v5000_params_st(ctypes.Structure):
    pTexObject: Any
    pResDesc: Any
    pTexDesc: Any
    pResViewDesc: Any

class cudaDestroyTextureObject_v5000_params_st(ctypes.Structure):
    texObject: Any

class cudaGetTextureObjectResourceDesc_v5000_params_st(ctypes.Structure):
    pResDesc: Any
    texObject: Any

class cudaGetTextureObjectTextureDesc_v5000_params_st(ctypes.Structure):
    pTexDesc: Any
    texObject: Any

class cudaCreateSurfaceObject_v5000_params_st(ctypes.Structure):
    pSurfObject: Any
    pResDesc: Any

class cudaDestroySurfaceObject_v5000_params_st(ctypes.Structure):
    surfObject: Any

class cudaGetSurfaceObjectResourceDesc_v5000_params_st(ctypes.Structure):
    pResDesc: Any
    surfObject: Any

class cudaMallocMipmappedArray_v5000_params_st(ctypes.Structure):
    mipmappedArray: Any
    desc: Any
    extent: _Nested[cudaExtent]
    numLevels: int
    flags: int

class cudaGetMipmappedArrayLevel_v5000_params_st(ctypes.Structure):
    levelArray: Any
    mipmappedArray: Any
    level: int

class cudaFreeMipmappedArray_v5000_params_st(ctypes.Structure):
    mipmappedArray: Any

class cudaGraphicsResourceGetMappedMipmappedArray_v5000_params_st(ctypes.Structure):
    mipmappedArray: Any
    resource: Any

class cudaStreamAddCallback_v5000_params_st(ctypes.Structure):
    stream: Any
    callback: Any
    userData: Any
    flags: int

class cudaStreamCreateWithFlags_v5000_params_st(ctypes.Structure):
    pStream: Any
    flags: int

class cudaGetTextureObjectResourceViewDesc_v5000_params_st(ctypes.Structure):
    pResViewDesc: Any
    texObject: Any

class cudaDeviceGetAttribute_v5000_params_st(ctypes.Structure):
    value: Any
    attr: int
    device: int

class cudaStreamDestroy_v5050_params_st(ctypes.Structure):
    stream: Any

class cudaStreamCreateWithPriority_v5050_params_st(ctypes.Structure):
    pStream: Any
    flags: int
    priority: int

class cudaStreamGetPriority_v5050_params_st(ctypes.Structure):
    hStream: Any
    priority: Any

class cudaStreamGetFlags_v5050_params_st(ctypes.Structure):
    hStream: Any
    flags: Any

class cudaDeviceGetStreamPriorityRange_v5050_params_st(ctypes.Structure):
    leastPriority: Any
    greatestPriority: Any

class cudaMallocManaged_v6000_params_st(ctypes.Structure):
    devPtr: Any
    size: Any
    flags: int

class cudaStreamAttachMemAsync_v6000_params_st(ctypes.Structure):
    stream: Any
    devPtr: Any
    length: Any
    flags: int

class cudaGetErrorName_v6050_params_st(ctypes.Structure):
    error: int

class cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050_params_st(ctypes.Structure):
    numBlocks: Any
    func: Any
    blockSize: int
    dynamicSMemSize: Any

class cudaLaunchKernel_v7000_params_st(ctypes.Structure):
    func: Any
    gridDim: _Nested[dim3]
    blockDim: _Nested[dim3]
    args: Any
    sharedMem: Any
    stream: Any

class cudaGetDeviceFlags_v7000_params_st(ctypes.Structure):
    flags: Any

class cudaLaunchKernel_ptsz_v7000_params_st(ctypes.Structure):
    func: Any
    gridDim: _Nested[dim3]
    blockDim: _Nested[dim3]
    args: Any
    sharedMem: Any
    stream: Any

class cudaMemcpy_ptds_v7000_params_st(ctypes.Structure):
    dst: Any
    src: Any
    count: Any
    kind: int

class cudaMemcpy2D_ptds_v7000_params_st(ctypes.Structure):
    dst: Any
    dpitch: Any
    src: Any
    spitch: Any
    width: Any
    height: Any
    kind: int

class cudaMemcpyToArray_ptds_v7000_params_st(ctypes.Structure):
    dst: Any
    wOffset: Any
    hOffset: Any
    src: Any
    count: Any
    kind: int

class cudaMemcpy2DToArray_ptds_v7000_params_st(ctypes.Structure):
    dst: Any
    wOffset: Any
    hOffset: Any
    src: Any
    spitch: Any
    width: Any
    height: Any
    kind: int

class cudaMemcpyFromArray_ptds_v7000_params_st(ctypes.Structure):
    dst: Any
    src: Any
    wOffset: Any
    hOffset: Any
    count: Any
    kind: int

class cudaMemcpy2DFromArray_ptds_v7000_params_st(ctypes.Structure):
    dst: Any
    dpitch: Any
    src: Any
    wOffset: Any
    hOffset: Any
    width: Any
    height: Any
    kind: int

class cudaMemcpyArrayToArray_ptds_v7000_params_st(ctypes.Structure):
    dst: Any
    wOffsetDst: Any
    hOffsetDst: Any
    src: Any
    wOffsetSrc: Any
    hOffsetSrc: Any
    count: Any
    kind: int

class cudaMemcpy2DArrayToArray_ptds_v7000_params_st(ctypes.Structure):
    dst: Any
    wOffsetDst: Any
    hOffsetDst: Any
    src: Any
    wOffsetSrc: Any
    hOffsetSrc: Any
    width: Any
    height: Any
    kind: int

class cudaMemcpyToSymbol_ptds_v7000_params_st(ctypes.Structure):
    symbol: Any
    src: Any
    count: Any
    offset: Any
    kind: int

class cudaMemcpyFromSymbol_ptds_v7000_params_st(ctypes.Structure):
    dst: Any
    symbol: Any
    count: Any
    offset: Any
    kind: int

class cudaMemcpyAsync_ptsz_v7000_params_st(ctypes.Structure):
    dst: Any
    src: Any
    count: Any
    kind: int
    stream: Any

class cudaMemcpyToArrayAsync_ptsz_v7000_params_st(ctypes.Structure):
    dst: Any
    wOffset: Any
    hOffset: Any
    src: Any
    count: Any
    kind: int
    stream: Any

class cudaMemcpyFromArrayAsync_ptsz_v7000_params_st(ctypes.Structure):
    dst: Any
    src: Any
    wOffset: Any
    hOffset: Any
    count: Any
    kind: int
    stream: Any

class cudaMemcpy2DAsync_ptsz_v7000_params_st(ctypes.Structure):
    dst: Any
    dpitch: Any
    src: Any
    spitch: Any
    width: Any
    height: Any
    kind: int
    stream: Any

class cudaMemcpy2DToArrayAsync_ptsz_v7000_params_st(ctypes.Structure):
    dst: Any
    wOffset: Any
    hOffset: Any
    src: Any
    spitch: Any
    width: Any
    height: Any
    kind: int
    stream: Any

class cudaMemcpy2DFromArrayAsync_ptsz_v7000_params_st(ctypes.Structure):
    dst: Any
    dpitch: Any
    src: Any
    wOffset: Any
    hOffset: Any
    width: Any
    height: Any
    kind: int
    stream: Any

class cudaMemcpyToSymbolAsync_ptsz_v7000_params_st(ctypes.Structure):
    symbol: Any
    src: Any
    count: Any
    offset: Any
    kind: int
    stream: Any

class cudaMemcpyFromSymbolAsync_ptsz_v7000_params_st(ctypes.Structure):
    dst: Any
    symbol: Any
    count: Any
    offset: Any
    kind: int
    stream: Any

class cudaMemset_ptds_v7000_params_st(ctypes.Structure):
    devPtr: Any
    value: int
    count: Any

class cudaMemset2D_ptds_v7000_params_st(ctypes.Structure):
    devPtr: Any
    pitch: Any
    value: int
    width: Any
    height: Any

class cudaMemsetAsync_ptsz_v7000_params_st(ctypes.Structure):
    devPtr: Any
    value: int
    count: Any
    stream: Any

class cudaMemset2DAsync_ptsz_v7000_params_st(ctypes.Structure):
    devPtr: Any
    pitch: Any
    value: int
    width: Any
    height: Any
    stream: Any

class cudaStreamGetPriority_ptsz_v7000_params_st(ctypes.Structure):
    hStream: Any
    priority: Any

class cudaStreamGetFlags_ptsz_v7000_params_st(ctypes.Structure):
    hStream: Any
    flags: Any

class cudaStreamSynchronize_ptsz_v7000_params_st(ctypes.Structure):
    stream: Any

class cudaStreamQuery_ptsz_v7000_params_st(ctypes.Structure):
    stream: Any

class cudaStreamAttachMemAsync_ptsz_v7000_params_st(ctypes.Structure):
    stream: Any
    devPtr: Any
    length: Any
    flags: int

class cudaEventRecord_ptsz_v7000_params_st(ctypes.Structure):
    event: Any
    stream: Any

class cudaMemset3D_ptds_v7000_params_st(ctypes.Structure):
    pitchedDevPtr: _Nested[cudaPitchedPtr]
    value: int
    extent: _Nested[cudaExtent]

class cudaMemset3DAsync_ptsz_v7000_params_st(ctypes.Structure):
    pitchedDevPtr: _Nested[cudaPitchedPtr]
    value: int
    extent: _Nested[cudaExtent]
    stream: Any

class cudaMemcpy3D_ptds_v7000_params_st(ctypes.Structure):
    p: Any

class cudaMemcpy3DAsync_ptsz_v7000_params_st(ctypes.Structure):
    p: Any
    stream: Any

class cudaStreamWaitEvent_ptsz_v7000_params_st(ctypes.Structure):
    stream: Any
    event: Any
    flags: int

class cudaStreamAddCallback_ptsz_v7000_params_st(ctypes.Structure):
    stream: Any
    callback: Any
    userData: Any
    flags: int

class cudaMemcpy3DPeer_ptds_v7000_params_st(ctypes.Structure):
    p: Any

class cudaMemcpy3DPeerAsync_ptsz_v7000_params_st(ctypes.Structure):
    p: Any
    stream: Any

class cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000_params_st(ctypes.Structure):
    numBlocks: Any
    func: Any
    blockSize: int
    dynamicSMemSize: Any
    flags: int

class cudaDeviceGetP2PAttribute_v8000_params_st(ctypes.Structure):
    value: Any
    attr: int
    srcDevice: int
    dstDevice: int

class cudaMemRangeGetAttribute_v8000_params_st(ctypes.Structure):
    data: Any
    dataSize: Any
    attribute: int
    devPtr: Any
    count: Any

class cudaMemRangeGetAttributes_v8000_params_st(ctypes.Structure):
    data: Any
    dataSizes: Any
    attributes: Any
    numAttributes: Any
    devPtr: Any
    count: Any

class cudaLaunchCooperativeKernel_v9000_params_st(ctypes.Structure):
    func: Any
    gridDim: _Nested[dim3]
    blockDim: _Nested[dim3]
    args: Any
    sharedMem: Any
    stream: Any

class cudaLaunchCooperativeKernel_ptsz_v9000_params_st(ctypes.Structure):
    func: Any
    gridDim: _Nested[dim3]
    blockDim: _Nested[dim3]
    args: Any
    sharedMem: Any
    stream: Any

class cudaFuncSetAttribute_v9000_params_st(ctypes.Structure):
    func: Any
    attr: int
    value: int

class cudaImportExternalMemory_v10000_params_st(ctypes.Structure):
    extMem_out: Any
    memHandleDesc: Any

class cudaExternalMemoryGetMappedBuffer_v10000_params_st(ctypes.Structure):
    devPtr: Any
    extMem: Any
    bufferDesc: Any

class cudaExternalMemoryGetMappedMipmappedArray_v10000_params_st(ctypes.Structure):
    mipmap: Any
    extMem: Any
    mipmapDesc: Any

class cudaDestroyExternalMemory_v10000_params_st(ctypes.Structure):
    extMem: Any

class cudaImportExternalSemaphore_v10000_params_st(ctypes.Structure):
    extSem_out: Any
    semHandleDesc: Any

class cudaDestroyExternalSemaphore_v10000_params_st(ctypes.Structure):
    extSem: Any

class cudaLaunchHostFunc_v10000_params_st(ctypes.Structure):
    stream: Any
    fn: Any
    userData: Any

class cudaLaunchHostFunc_ptsz_v10000_params_st(ctypes.Structure):
    stream: Any
    fn: Any
    userData: Any

class cudaGraphCreate_v10000_params_st(ctypes.Structure):
    pGraph: Any
    flags: int

class cudaGraphKernelNodeGetParams_v10000_params_st(ctypes.Structure):
    node: Any
    pNodeParams: Any

class cudaGraphKernelNodeSetParams_v10000_params_st(ctypes.Structure):
    node: Any
    pNodeParams: Any

class cudaGraphAddKernelNode_v10000_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    pNodeParams: Any

class cudaGraphAddMemcpyNode_v10000_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    pCopyParams: Any

class cudaGraphMemcpyNodeGetParams_v10000_params_st(ctypes.Structure):
    node: Any
    pNodeParams: Any

class cudaGraphMemcpyNodeSetParams_v10000_params_st(ctypes.Structure):
    node: Any
    pNodeParams: Any

class cudaGraphAddMemsetNode_v10000_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    pMemsetParams: Any

class cudaGraphMemsetNodeGetParams_v10000_params_st(ctypes.Structure):
    node: Any
    pNodeParams: Any

class cudaGraphMemsetNodeSetParams_v10000_params_st(ctypes.Structure):
    node: Any
    pNodeParams: Any

class cudaGraphAddHostNode_v10000_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    pNodeParams: Any

class cudaGraphHostNodeGetParams_v10000_params_st(ctypes.Structure):
    node: Any
    pNodeParams: Any

class cudaGraphAddChildGraphNode_v10000_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    childGraph: Any

class cudaGraphChildGraphNodeGetGraph_v10000_params_st(ctypes.Structure):
    node: Any
    pGraph: Any

class cudaGraphAddEmptyNode_v10000_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any

class cudaGraphClone_v10000_params_st(ctypes.Structure):
    pGraphClone: Any
    originalGraph: Any

class cudaGraphNodeFindInClone_v10000_params_st(ctypes.Structure):
    pNode: Any
    originalNode: Any
    clonedGraph: Any

class cudaGraphNodeGetType_v10000_params_st(ctypes.Structure):
    node: Any
    pType: Any

class cudaGraphGetRootNodes_v10000_params_st(ctypes.Structure):
    graph: Any
    pRootNodes: Any
    pNumRootNodes: Any

class cudaGraphDestroyNode_v10000_params_st(ctypes.Structure):
    node: Any

class cudaGraphLaunch_v10000_params_st(ctypes.Structure):
    graphExec: Any
    stream: Any

class cudaGraphLaunch_ptsz_v10000_params_st(ctypes.Structure):
    graphExec: Any
    stream: Any

class cudaGraphExecDestroy_v10000_params_st(ctypes.Structure):
    graphExec: Any

class cudaGraphDestroy_v10000_params_st(ctypes.Structure):
    graph: Any

class cudaStreamBeginCapture_v10000_params_st(ctypes.Structure):
    stream: Any
    mode: int

class cudaStreamBeginCapture_ptsz_v10000_params_st(ctypes.Structure):
    stream: Any
    mode: int

class cudaStreamIsCapturing_v10000_params_st(ctypes.Structure):
    stream: Any
    pCaptureStatus: Any

class cudaStreamIsCapturing_ptsz_v10000_params_st(ctypes.Structure):
    stream: Any
    pCaptureStatus: Any

class cudaStreamEndCapture_v10000_params_st(ctypes.Structure):
    stream: Any
    pGraph: Any

class cudaStreamEndCapture_ptsz_v10000_params_st(ctypes.Structure):
    stream: Any
    pGraph: Any

class cudaGraphHostNodeSetParams_v10000_params_st(ctypes.Structure):
    node: Any
    pNodeParams: Any

class cudaGraphGetNodes_v10000_params_st(ctypes.Structure):
    graph: Any
    nodes: Any
    numNodes: Any

class cudaGraphExecKernelNodeSetParams_v10010_params_st(ctypes.Structure):
    hGraphExec: Any
    node: Any
    pNodeParams: Any

class cudaThreadExchangeStreamCaptureMode_v10010_params_st(ctypes.Structure):
    mode: Any

class cudaDeviceGetNvSciSyncAttributes_v10020_params_st(ctypes.Structure):
    nvSciSyncAttrList: Any
    device: int
    flags: int

class cudaOccupancyAvailableDynamicSMemPerBlock_v10200_params_st(ctypes.Structure):
    dynamicSmemSize: Any
    func: Any
    numBlocks: int
    blockSize: int

class cudaGraphExecMemcpyNodeSetParams_v10020_params_st(ctypes.Structure):
    hGraphExec: Any
    node: Any
    pNodeParams: Any

class cudaGraphExecMemsetNodeSetParams_v10020_params_st(ctypes.Structure):
    hGraphExec: Any
    node: Any
    pNodeParams: Any

class cudaGraphExecHostNodeSetParams_v10020_params_st(ctypes.Structure):
    hGraphExec: Any
    node: Any
    pNodeParams: Any

class cudaGraphExecUpdate_v10020_params_st(ctypes.Structure):
    hGraphExec: Any
    hGraph: Any
    resultInfo: Any

class cudaGetFuncBySymbol_v11000_params_st(ctypes.Structure):
    functionPtr: Any
    symbolPtr: Any

class cudaGraphKernelNodeCopyAttributes_v11000_params_st(ctypes.Structure):
    hDst: Any
    hSrc: Any

class cudaGraphKernelNodeGetAttribute_v11000_params_st(ctypes.Structure):
    hNode: Any
    attr: int
    value_out: Any

class cudaGraphKernelNodeSetAttribute_v11000_params_st(ctypes.Structure):
    hNode: Any
    attr: int
    value: Any

class cudaStreamCopyAttributes_v11000_params_st(ctypes.Structure):
    dstStream: Any
    srcStream: Any

class cudaStreamCopyAttributes_ptsz_v11000_params_st(ctypes.Structure):
    dst: Any
    src: Any

class cudaStreamGetAttribute_v11000_params_st(ctypes.Structure):
    stream: Any
    attr: int
    value: Any

class cudaStreamGetAttribute_ptsz_v11000_params_st(ctypes.Structure):
    hStream: Any
    attr: int
    value_out: Any

class cudaStreamSetAttribute_v11000_params_st(ctypes.Structure):
    stream: Any
    attr: int
    param: Any

class cudaStreamSetAttribute_ptsz_v11000_params_st(ctypes.Structure):
    hStream: Any
    attr: int
    value: Any

class cudaDeviceGetTexture1DLinearMaxWidth_v11010_params_st(ctypes.Structure):
    maxWidthInElements: Any
    fmtDesc: Any
    device: int

class cudaGraphUpload_v10000_params_st(ctypes.Structure):
    graphExec: Any
    stream: Any

class cudaGraphUpload_ptsz_v10000_params_st(ctypes.Structure):
    graphExec: Any
    stream: Any

class cudaGraphAddMemcpyNodeToSymbol_v11010_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    symbol: Any
    src: Any
    count: Any
    offset: Any
    kind: int

class cudaGraphAddMemcpyNodeFromSymbol_v11010_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    dst: Any
    symbol: Any
    count: Any
    offset: Any
    kind: int

class cudaGraphAddMemcpyNode1D_v11010_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    dst: Any
    src: Any
    count: Any
    kind: int

class cudaGraphMemcpyNodeSetParamsToSymbol_v11010_params_st(ctypes.Structure):
    node: Any
    symbol: Any
    src: Any
    count: Any
    offset: Any
    kind: int

class cudaGraphMemcpyNodeSetParamsFromSymbol_v11010_params_st(ctypes.Structure):
    node: Any
    dst: Any
    symbol: Any
    count: Any
    offset: Any
    kind: int

class cudaGraphMemcpyNodeSetParams1D_v11010_params_st(ctypes.Structure):
    node: Any
    dst: Any
    src: Any
    count: Any
    kind: int

class cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010_params_st(ctypes.Structure):
    hGraphExec: Any
    node: Any
    symbol: Any
    src: Any
    count: Any
    offset: Any
    kind: int

class cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010_params_st(ctypes.Structure):
    hGraphExec: Any
    node: Any
    dst: Any
    symbol: Any
    count: Any
    offset: Any
    kind: int

class cudaGraphExecMemcpyNodeSetParams1D_v11010_params_st(ctypes.Structure):
    hGraphExec: Any
    node: Any
    dst: Any
    src: Any
    count: Any
    kind: int

class cudaArrayGetSparseProperties_v11010_params_st(ctypes.Structure):
    sparseProperties: Any
    array: Any

class cudaMipmappedArrayGetSparseProperties_v11010_params_st(ctypes.Structure):
    sparseProperties: Any
    mipmap: Any

class cudaGraphExecChildGraphNodeSetParams_v11010_params_st(ctypes.Structure):
    hGraphExec: Any
    node: Any
    childGraph: Any

class cudaGraphAddEventRecordNode_v11010_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    event: Any

class cudaGraphEventRecordNodeGetEvent_v11010_params_st(ctypes.Structure):
    node: Any
    event_out: Any

class cudaGraphEventRecordNodeSetEvent_v11010_params_st(ctypes.Structure):
    node: Any
    event: Any

class cudaGraphAddEventWaitNode_v11010_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    event: Any

class cudaGraphEventWaitNodeGetEvent_v11010_params_st(ctypes.Structure):
    node: Any
    event_out: Any

class cudaGraphEventWaitNodeSetEvent_v11010_params_st(ctypes.Structure):
    node: Any
    event: Any

class cudaGraphExecEventRecordNodeSetEvent_v11010_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    event: Any

class cudaGraphExecEventWaitNodeSetEvent_v11010_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    event: Any

class cudaEventRecordWithFlags_v11010_params_st(ctypes.Structure):
    event: Any
    stream: Any
    flags: int

class cudaEventRecordWithFlags_ptsz_v11010_params_st(ctypes.Structure):
    event: Any
    stream: Any
    flags: int

class cudaDeviceGetDefaultMemPool_v11020_params_st(ctypes.Structure):
    memPool: Any
    device: int

class cudaMallocAsync_v11020_params_st(ctypes.Structure):
    devPtr: Any
    size: Any
    hStream: Any

class cudaMallocAsync_ptsz_v11020_params_st(ctypes.Structure):
    devPtr: Any
    size: Any
    hStream: Any

class cudaFreeAsync_v11020_params_st(ctypes.Structure):
    devPtr: Any
    hStream: Any

class cudaFreeAsync_ptsz_v11020_params_st(ctypes.Structure):
    devPtr: Any
    hStream: Any

class cudaMemPoolTrimTo_v11020_params_st(ctypes.Structure):
    memPool: Any
    minBytesToKeep: Any

class cudaMemPoolSetAttribute_v11020_params_st(ctypes.Structure):
    memPool: Any
    attr: int
    value: Any

class cudaMemPoolGetAttribute_v11020_params_st(ctypes.Structure):
    memPool: Any
    attr: int
    value: Any

class cudaMemPoolSetAccess_v11020_params_st(ctypes.Structure):
    memPool: Any
    descList: Any
    count: Any

class cudaArrayGetPlane_v11020_params_st(ctypes.Structure):
    pPlaneArray: Any
    hArray: Any
    planeIdx: int

class cudaMemPoolGetAccess_v11020_params_st(ctypes.Structure):
    flags: Any
    memPool: Any
    location: Any

class cudaMemPoolCreate_v11020_params_st(ctypes.Structure):
    memPool: Any
    poolProps: Any

class cudaMemPoolDestroy_v11020_params_st(ctypes.Structure):
    memPool: Any

class cudaDeviceSetMemPool_v11020_params_st(ctypes.Structure):
    device: int
    memPool: Any

class cudaDeviceGetMemPool_v11020_params_st(ctypes.Structure):
    memPool: Any
    device: int

class cudaMemPoolExportToShareableHandle_v11020_params_st(ctypes.Structure):
    shareableHandle: Any
    memPool: Any
    handleType: int
    flags: int

class cudaMemPoolImportFromShareableHandle_v11020_params_st(ctypes.Structure):
    memPool: Any
    shareableHandle: Any
    handleType: int
    flags: int

class cudaMemPoolExportPointer_v11020_params_st(ctypes.Structure):
    exportData: Any
    ptr: Any

class cudaMemPoolImportPointer_v11020_params_st(ctypes.Structure):
    ptr: Any
    memPool: Any
    exportData: Any

class cudaMallocFromPoolAsync_v11020_params_st(ctypes.Structure):
    ptr: Any
    size: Any
    memPool: Any
    stream: Any

class cudaMallocFromPoolAsync_ptsz_v11020_params_st(ctypes.Structure):
    ptr: Any
    size: Any
    memPool: Any
    stream: Any

class cudaSignalExternalSemaphoresAsync_v11020_params_st(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    stream: Any

class cudaSignalExternalSemaphoresAsync_ptsz_v11020_params_st(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    stream: Any

class cudaWaitExternalSemaphoresAsync_v11020_params_st(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    stream: Any

class cudaWaitExternalSemaphoresAsync_ptsz_v11020_params_st(ctypes.Structure):
    extSemArray: Any
    paramsArray: Any
    numExtSems: int
    stream: Any

class cudaGraphAddExternalSemaphoresSignalNode_v11020_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    nodeParams: Any

class cudaGraphExternalSemaphoresSignalNodeGetParams_v11020_params_st(ctypes.Structure):
    hNode: Any
    params_out: Any

class cudaGraphExternalSemaphoresSignalNodeSetParams_v11020_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cudaGraphAddExternalSemaphoresWaitNode_v11020_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    nodeParams: Any

class cudaGraphExternalSemaphoresWaitNodeGetParams_v11020_params_st(ctypes.Structure):
    hNode: Any
    params_out: Any

class cudaGraphExternalSemaphoresWaitNodeSetParams_v11020_params_st(ctypes.Structure):
    hNode: Any
    nodeParams: Any

class cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    nodeParams: Any

class cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    nodeParams: Any

class cudaDeviceFlushGPUDirectRDMAWrites_v11030_params_st(ctypes.Structure):
    target: int
    scope: int

class cudaGetDriverEntryPoint_v11030_params_st(ctypes.Structure):
    symbol: Any
    funcPtr: Any
    flags: Any
    driverStatus: Any

class cudaGetDriverEntryPoint_ptsz_v11030_params_st(ctypes.Structure):
    symbol: Any
    funcPtr: Any
    flags: Any
    driverStatus: Any

class cudaGraphDebugDotPrint_v11030_params_st(ctypes.Structure):
    graph: Any
    path: Any
    flags: int

class cudaUserObjectCreate_v11030_params_st(ctypes.Structure):
    object_out: Any
    ptr: Any
    destroy: Any
    initialRefcount: int
    flags: int

class cudaUserObjectRetain_v11030_params_st(ctypes.Structure):
    object: Any
    count: int

class cudaUserObjectRelease_v11030_params_st(ctypes.Structure):
    object: Any
    count: int

class cudaGraphRetainUserObject_v11030_params_st(ctypes.Structure):
    graph: Any
    object: Any
    count: int
    flags: int

class cudaGraphReleaseUserObject_v11030_params_st(ctypes.Structure):
    graph: Any
    object: Any
    count: int

class cudaGraphInstantiateWithFlags_v11040_params_st(ctypes.Structure):
    pGraphExec: Any
    graph: Any
    flags: Any

class cudaGraphAddMemAllocNode_v11040_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    nodeParams: Any

class cudaGraphMemAllocNodeGetParams_v11040_params_st(ctypes.Structure):
    node: Any
    params_out: Any

class cudaGraphAddMemFreeNode_v11040_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    numDependencies: Any
    dptr: Any

class cudaGraphMemFreeNodeGetParams_v11040_params_st(ctypes.Structure):
    node: Any
    dptr_out: Any

class cudaDeviceGraphMemTrim_v11040_params_st(ctypes.Structure):
    device: int

class cudaDeviceGetGraphMemAttribute_v11040_params_st(ctypes.Structure):
    device: int
    attr: int
    value: Any

class cudaDeviceSetGraphMemAttribute_v11040_params_st(ctypes.Structure):
    device: int
    attr: int
    value: Any

class cudaGraphNodeSetEnabled_v11060_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    isEnabled: int

class cudaGraphNodeGetEnabled_v11060_params_st(ctypes.Structure):
    hGraphExec: Any
    hNode: Any
    isEnabled: Any

class cudaArrayGetMemoryRequirements_v11060_params_st(ctypes.Structure):
    memoryRequirements: Any
    array: Any
    device: int

class cudaMipmappedArrayGetMemoryRequirements_v11060_params_st(ctypes.Structure):
    memoryRequirements: Any
    mipmap: Any
    device: int

class cudaLaunchKernelExC_v11060_params_st(ctypes.Structure):
    config: Any
    func: Any
    args: Any

class cudaLaunchKernelExC_ptsz_v11060_params_st(ctypes.Structure):
    config: Any
    func: Any
    args: Any

class cudaOccupancyMaxPotentialClusterSize_v11070_params_st(ctypes.Structure):
    clusterSize: Any
    func: Any
    launchConfig: Any

class cudaOccupancyMaxActiveClusters_v11070_params_st(ctypes.Structure):
    numClusters: Any
    func: Any
    launchConfig: Any

class cudaGraphInstantiateWithParams_v12000_params_st(ctypes.Structure):
    pGraphExec: Any
    graph: Any
    instantiateParams: Any

class cudaGraphInstantiateWithParams_ptsz_v12000_params_st(ctypes.Structure):
    pGraphExec: Any
    graph: Any
    instantiateParams: Any

class cudaGraphExecGetFlags_v12000_params_st(ctypes.Structure):
    graphExec: Any
    flags: Any

class cudaGetKernel_v12000_params_st(ctypes.Structure):
    kernelPtr: Any
    entryFuncAddr: Any

class cudaGetDeviceProperties_v12000_params_st(ctypes.Structure):
    prop: Any
    device: int

class cudaStreamGetId_v12000_params_st(ctypes.Structure):
    hStream: Any
    streamId: Any

class cudaStreamGetId_ptsz_v12000_params_st(ctypes.Structure):
    hStream: Any
    streamId: Any

class cudaGraphInstantiate_v12000_params_st(ctypes.Structure):
    pGraphExec: Any
    graph: Any
    flags: Any

class cudaInitDevice_v12000_params_st(ctypes.Structure):
    device: int
    deviceFlags: int
    flags: int

class cudaGraphNodeSetParams_v12020_params_st(ctypes.Structure):
    node: Any
    nodeParams: Any

class cudaGraphExecNodeSetParams_v12020_params_st(ctypes.Structure):
    graphExec: Any
    node: Any
    nodeParams: Any

class cudaMemAdvise_v12020_params_st(ctypes.Structure):
    devPtr: Any
    count: Any
    advice: int
    location: _Nested[cudaMemLocation]

class cudaMemPrefetchAsync_v12020_params_st(ctypes.Structure):
    devPtr: Any
    count: Any
    location: _Nested[cudaMemLocation]
    flags: int
    stream: Any

class cudaMemPrefetchAsync_ptsz_v12020_params_st(ctypes.Structure):
    devPtr: Any
    count: Any
    location: _Nested[cudaMemLocation]
    flags: int
    stream: Any

class cudaFuncGetName_v12030_params_st(ctypes.Structure):
    name: Any
    func: Any

class cudaStreamBeginCaptureToGraph_v12030_params_st(ctypes.Structure):
    stream: Any
    graph: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    mode: int

class cudaStreamBeginCaptureToGraph_ptsz_v12030_params_st(ctypes.Structure):
    stream: Any
    graph: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    mode: int

class cudaGraphConditionalHandleCreate_v12030_params_st(ctypes.Structure):
    pHandle_out: Any
    graph: Any
    defaultLaunchValue: int
    flags: int

class cudaGraphGetEdges_v12030_params_st(ctypes.Structure):
    graph: Any
    to: Any
    edgeData: Any
    numEdges: Any

class cudaGraphNodeGetDependencies_v12030_params_st(ctypes.Structure):
    node: Any
    pDependencies: Any
    edgeData: Any
    pNumDependencies: Any

class cudaGraphNodeGetDependentNodes_v12030_params_st(ctypes.Structure):
    node: Any
    pDependentNodes: Any
    edgeData: Any
    pNumDependentNodes: Any

class cudaGraphAddDependencies_v12030_params_st(ctypes.Structure):
    graph: Any
    to: Any
    edgeData: Any
    numDependencies: Any

class cudaGraphRemoveDependencies_v12030_params_st(ctypes.Structure):
    graph: Any
    to: Any
    edgeData: Any
    numDependencies: Any

class cudaGraphAddNode_v12030_params_st(ctypes.Structure):
    pGraphNode: Any
    graph: Any
    pDependencies: Any
    dependencyData: Any
    numDependencies: Any
    nodeParams: Any

class cudaStreamGetCaptureInfo_v12030_params_st(ctypes.Structure):
    stream: Any
    captureStatus_out: Any
    id_out: Any
    graph_out: Any
    dependencies_out: Any
    edgeData_out: Any
    numDependencies_out: Any

class cudaStreamGetCaptureInfo_ptsz_v12030_params_st(ctypes.Structure):
    stream: Any
    captureStatus_out: Any
    id_out: Any
    graph_out: Any
    dependencies_out: Any
    edgeData_out: Any
    numDependencies_out: Any

class cudaStreamUpdateCaptureDependencies_v12030_params_st(ctypes.Structure):
    stream: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    flags: int

class cudaStreamUpdateCaptureDependencies_ptsz_v12030_params_st(ctypes.Structure):
    stream: Any
    dependencies: Any
    dependencyData: Any
    numDependencies: Any
    flags: int

class cudaDeviceRegisterAsyncNotification_v12040_params_st(ctypes.Structure):
    device: int
    callbackFunc: Any
    userData: Any
    callback: Any

class cudaDeviceUnregisterAsyncNotification_v12040_params_st(ctypes.Structure):
    device: int
    callback: Any

class cudaFuncGetParamInfo_v12040_params_st(ctypes.Structure):
    func: Any
    paramIndex: Any
    paramOffset: Any
    paramSize: Any

class cudaGetDriverEntryPointByVersion_v12050_params_st(ctypes.Structure):
    symbol: Any
    funcPtr: Any
    cudaVersion: int
    flags: Any
    driverStatus: Any

class cudaGetDriverEntryPointByVersion_ptsz_v12050_params_st(ctypes.Structure):
    symbol: Any
    funcPtr: Any
    cudaVersion: int
    flags: Any
    driverStatus: Any

class cudaLibraryLoadData_v12060_params_st(ctypes.Structure):
    library: Any
    code: Any
    jitOptions: Any
    jitOptionsValues: Any
    numJitOptions: int
    libraryOptions: Any
    libraryOptionValues: Any
    numLibraryOptions: int

class cudaLibraryLoadFromFile_v12060_params_st(ctypes.Structure):
    library: Any
    fileName: Any
    jitOptions: Any
    jitOptionsValues: Any
    numJitOptions: int
    libraryOptions: Any
    libraryOptionValues: Any
    numLibraryOptions: int

class cudaLibraryUnload_v12060_params_st(ctypes.Structure):
    library: Any

class cudaLibraryGetKernel_v12060_params_st(ctypes.Structure):
    pKernel: Any
    library: Any
    name: Any

class cudaLibraryGetGlobal_v12060_params_st(ctypes.Structure):
    dptr: Any
    bytes: Any
    library: Any
    name: Any

class cudaLibraryGetManaged_v12060_params_st(ctypes.Structure):
    dptr: Any
    bytes: Any
    library: Any
    name: Any

class cudaLibraryGetUnifiedFunction_v12060_params_st(ctypes.Structure):
    fptr: Any
    library: Any
    symbol: Any

class cudaLibraryGetKernelCount_v12060_params_st(ctypes.Structure):
    count: Any
    lib: Any

class cudaLibraryEnumerateKernels_v12060_params_st(ctypes.Structure):
    kernels: Any
    numKernels: int
    lib: Any

class cudaKernelSetAttributeForDevice_v12060_params_st(ctypes.Structure):
    kernel: Any
    attr: int
    value: int
    device: int

class cudaStreamGetDevice_v12080_params_st(ctypes.Structure):
    hStream: Any
    device: Any

class cudaStreamGetDevice_ptsz_v12080_params_st(ctypes.Structure):
    hStream: Any
    device: Any

class cudaEventElapsedTime_v12080_params_st(ctypes.Structure):
    ms: Any
    start: Any
    end: Any

class cudaMemPrefetchBatchAsync_v13000_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    prefetchLocs: Any
    prefetchLocIdxs: Any
    numPrefetchLocs: Any
    flags: Any
    stream: Any

class cudaMemPrefetchBatchAsync_ptsz_v13000_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    prefetchLocs: Any
    prefetchLocIdxs: Any
    numPrefetchLocs: Any
    flags: Any
    stream: Any

class cudaMemDiscardBatchAsync_v13000_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    flags: Any
    stream: Any

class cudaMemDiscardBatchAsync_ptsz_v13000_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    flags: Any
    stream: Any

class cudaMemDiscardAndPrefetchBatchAsync_v13000_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    prefetchLocs: Any
    prefetchLocIdxs: Any
    numPrefetchLocs: Any
    flags: Any
    stream: Any

class cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000_params_st(ctypes.Structure):
    dptrs: Any
    sizes: Any
    count: Any
    prefetchLocs: Any
    prefetchLocIdxs: Any
    numPrefetchLocs: Any
    flags: Any
    stream: Any

class cudaGetExportTable_v13000_params_st(ctypes.Structure):
    ppExportTable: Any
    pExportTableId: Any

class cudaMemcpyBatchAsync_v13000_params_st(ctypes.Structure):
    dsts: Any
    srcs: Any
    sizes: Any
    count: Any
    attrs: Any
    attrsIdxs: Any
    numAttrs: Any
    stream: Any

class cudaMemcpyBatchAsync_ptsz_v13000_params_st(ctypes.Structure):
    dsts: Any
    srcs: Any
    sizes: Any
    count: Any
    attrs: Any
    attrsIdxs: Any
    numAttrs: Any
    stream: Any

class cudaMemcpy3DBatchAsync_v13000_params_st(ctypes.Structure):
    numOps: Any
    opList: Any
    flags: Any
    stream: Any

class cudaMemcpy3DBatchAsync_ptsz_v13000_params_st(ctypes.Structure):
    numOps: Any
    opList: Any
    flags: Any
    stream: Any

class cudaLogsRegisterCallback_v13000_params_st(ctypes.Structure):
    callbackFunc: Any
    userData: Any
    callback_out: Any

class cudaLogsUnregisterCallback_v13000_params_st(ctypes.Structure):
    callback: Any

class cudaLogsCurrent_v13000_params_st(ctypes.Structure):
    iterator_out: Any
    flags: int

class cudaLogsDumpToFile_v13000_params_st(ctypes.Structure):
    iterator: Any
    pathToFile: Any
    flags: int

class cudaLogsDumpToMemory_v13000_params_st(ctypes.Structure):
    iterator: Any
    buffer: Any
    size: Any
    flags: int

class cudaMemGetDefaultMemPool_v13000_params_st(ctypes.Structure):
    memPool: Any
    location: Any
    type: int

class cudaMemGetMemPool_v13000_params_st(ctypes.Structure):
    memPool: Any
    location: Any
    type: int

class cudaMemSetMemPool_v13000_params_st(ctypes.Structure):
    location: Any
    type: int
    memPool: Any

class cudaDeviceGetHostAtomicCapabilities_v13000_params_st(ctypes.Structure):
    capabilities: Any
    operations: Any
    count: int
    device: int

class cudaDeviceGetP2PAtomicCapabilities_v13000_params_st(ctypes.Structure):
    capabilities: Any
    operations: Any
    count: int
    srcDevice: int
    dstDevice: int

class cudaDeviceGetDevResource_v13010_params_st(ctypes.Structure):
    device: int
    resource: Any
    type: int

class cudaDevSmResourceSplitByCount_v13010_params_st(ctypes.Structure):
    result: Any
    nbGroups: Any
    input: Any
    remaining: Any
    flags: int
    minCount: int

class cudaDevResourceGenerateDesc_v13010_params_st(ctypes.Structure):
    phDesc: Any
    resources: Any
    nbResources: int

class cudaGreenCtxCreate_v13010_params_st(ctypes.Structure):
    phCtx: Any
    desc: Any
    device: int
    flags: int

class cudaExecutionCtxDestroy_v13010_params_st(ctypes.Structure):
    ctx: Any

class cudaExecutionCtxGetDevResource_v13010_params_st(ctypes.Structure):
    ctx: Any
    resource: Any
    type: int

class cudaExecutionCtxGetDevice_v13010_params_st(ctypes.Structure):
    device: Any
    ctx: Any

class cudaExecutionCtxGetId_v13010_params_st(ctypes.Structure):
    ctx: Any
    ctxId: Any

class cudaExecutionCtxStreamCreate_v13010_params_st(ctypes.Structure):
    phStream: Any
    ctx: Any
    flags: int
    priority: int

class cudaExecutionCtxSynchronize_v13010_params_st(ctypes.Structure):
    ctx: Any

class cudaGraphConditionalHandleCreate_v2_v13010_params_st(ctypes.Structure):
    pHandle_out: Any
    graph: Any
    ctx: Any
    defaultLaunchValue: int
    flags: int

class cudaStreamGetDevResource_v13010_params_st(ctypes.Structure):
    hStream: Any
    resource: Any
    type: int

class cudaStreamGetDevResource_ptsz_v13010_params_st(ctypes.Structure):
    hStream: Any
    resource: Any
    type: int

class cudaGraphNodeGetContainingGraph_v13010_params_st(ctypes.Structure):
    hNode: Any
    phGraph: Any

class cudaGraphNodeGetLocalId_v13010_params_st(ctypes.Structure):
    hNode: Any
    nodeId: Any

class cudaGraphNodeGetToolsId_v13010_params_st(ctypes.Structure):
    hNode: Any
    toolsNodeId: Any

class cudaGraphGetId_v13010_params_st(ctypes.Structure):
    hGraph: Any
    graphID: Any

class cudaGraphExecGetId_v13010_params_st(ctypes.Structure):
    hGraphExec: Any
    graphID: Any

class cudaExecutionCtxRecordEvent_v13010_params_st(ctypes.Structure):
    ctx: Any
    event: Any

class cudaExecutionCtxWaitEvent_v13010_params_st(ctypes.Structure):
    ctx: Any
    event: Any

class cudaDeviceGetExecutionCtx_v13010_params_st(ctypes.Structure):
    ctx: Any
    device: int

class cudaDevSmResourceSplit_v13010_params_st(ctypes.Structure):
    result: Any
    nbGroups: int
    input: Any
    remainder: Any
    flags: int
    groupParams: Any

class cudaLaunchHostFunc_v2_v13020_params_st(ctypes.Structure):
    stream: Any
    fn: Any
    userData: Any
    syncMode: int

class cudaLaunchHostFunc_v2_ptsz_v13020_params_st(ctypes.Structure):
    stream: Any
    fn: Any
    userData: Any
    syncMode: int

class cudaFuncGetParamCount_v13020_params_st(ctypes.Structure):
    func: Any
    paramCount: Any

class cudaMemcpyWithAttributesAsync_v13020_params_st(ctypes.Structure):
    dst: Any
    src: Any
    size: Any
    attr: Any
    stream: Any

class cudaMemcpyWithAttributesAsync_ptsz_v13020_params_st(ctypes.Structure):
    dst: Any
    src: Any
    size: Any
    attr: Any
    stream: Any

class cudaMemcpy3DWithAttributesAsync_v13020_params_st(ctypes.Structure):
    op: Any
    flags: Any
    stream: Any

class cudaMemcpy3DWithAttributesAsync_ptsz_v13020_params_st(ctypes.Structure):
    op: Any
    flags: Any
    stream: Any

class cudaGraphNodeGetParams_v13020_params_st(ctypes.Structure):
    node: Any
    nodeParams: Any

class cudaStreamBeginRecaptureToGraph_v13030_params_st(ctypes.Structure):
    stream: Any
    mode: int
    graph: Any
    callbackData: Any

class cudaStreamBeginRecaptureToGraph_ptsz_v13030_params_st(ctypes.Structure):
    stream: Any
    mode: int
    graph: Any
    callbackData: Any

class cudaMemGetLocationInfo_v13040_params_st(ctypes.Structure):
    devPtr: Any
    size: Any
    summaryGranularity: Any
    samplingGranularity: Any
    location_out: Any

cudaDriverGetVersion_v3020_params: TypeAlias = cudaDriverGetVersion_v3020_params_st
cudaRuntimeGetVersion_v3020_params: TypeAlias = cudaRuntimeGetVersion_v3020_params_st
cudaGetDeviceCount_v3020_params: TypeAlias = cudaGetDeviceCount_v3020_params_st
cudaChooseDevice_v3020_params: TypeAlias = cudaChooseDevice_v3020_params_st
cudaGetChannelDesc_v3020_params: TypeAlias = cudaGetChannelDesc_v3020_params_st
cudaCreateChannelDesc_v3020_params: TypeAlias = cudaCreateChannelDesc_v3020_params_st
cudaGetErrorString_v3020_params: TypeAlias = cudaGetErrorString_v3020_params_st
cudaFuncSetCacheConfig_v3020_params: TypeAlias = cudaFuncSetCacheConfig_v3020_params_st
cudaFuncGetAttributes_v3020_params: TypeAlias = cudaFuncGetAttributes_v3020_params_st
cudaSetDevice_v3020_params: TypeAlias = cudaSetDevice_v3020_params_st
cudaGetDevice_v3020_params: TypeAlias = cudaGetDevice_v3020_params_st
cudaSetValidDevices_v3020_params: TypeAlias = cudaSetValidDevices_v3020_params_st
cudaSetDeviceFlags_v3020_params: TypeAlias = cudaSetDeviceFlags_v3020_params_st
cudaMalloc_v3020_params: TypeAlias = cudaMalloc_v3020_params_st
cudaMallocPitch_v3020_params: TypeAlias = cudaMallocPitch_v3020_params_st
cudaFree_v3020_params: TypeAlias = cudaFree_v3020_params_st
cudaMallocArray_v3020_params: TypeAlias = cudaMallocArray_v3020_params_st
cudaFreeArray_v3020_params: TypeAlias = cudaFreeArray_v3020_params_st
cudaMallocHost_v3020_params: TypeAlias = cudaMallocHost_v3020_params_st
cudaFreeHost_v3020_params: TypeAlias = cudaFreeHost_v3020_params_st
cudaHostAlloc_v3020_params: TypeAlias = cudaHostAlloc_v3020_params_st
cudaHostGetDevicePointer_v3020_params: TypeAlias = cudaHostGetDevicePointer_v3020_params_st
cudaHostGetFlags_v3020_params: TypeAlias = cudaHostGetFlags_v3020_params_st
cudaMemGetInfo_v3020_params: TypeAlias = cudaMemGetInfo_v3020_params_st
cudaMemcpy_v3020_params: TypeAlias = cudaMemcpy_v3020_params_st
cudaMemcpy2D_v3020_params: TypeAlias = cudaMemcpy2D_v3020_params_st
cudaMemcpyToArray_v3020_params: TypeAlias = cudaMemcpyToArray_v3020_params_st
cudaMemcpy2DToArray_v3020_params: TypeAlias = cudaMemcpy2DToArray_v3020_params_st
cudaMemcpyFromArray_v3020_params: TypeAlias = cudaMemcpyFromArray_v3020_params_st
cudaMemcpy2DFromArray_v3020_params: TypeAlias = cudaMemcpy2DFromArray_v3020_params_st
cudaMemcpyArrayToArray_v3020_params: TypeAlias = cudaMemcpyArrayToArray_v3020_params_st
cudaMemcpy2DArrayToArray_v3020_params: TypeAlias = cudaMemcpy2DArrayToArray_v3020_params_st
cudaMemcpyToSymbol_v3020_params: TypeAlias = cudaMemcpyToSymbol_v3020_params_st
cudaMemcpyFromSymbol_v3020_params: TypeAlias = cudaMemcpyFromSymbol_v3020_params_st
cudaMemcpyAsync_v3020_params: TypeAlias = cudaMemcpyAsync_v3020_params_st
cudaMemcpyToArrayAsync_v3020_params: TypeAlias = cudaMemcpyToArrayAsync_v3020_params_st
cudaMemcpyFromArrayAsync_v3020_params: TypeAlias = cudaMemcpyFromArrayAsync_v3020_params_st
cudaMemcpy2DAsync_v3020_params: TypeAlias = cudaMemcpy2DAsync_v3020_params_st
cudaMemcpy2DToArrayAsync_v3020_params: TypeAlias = cudaMemcpy2DToArrayAsync_v3020_params_st
cudaMemcpy2DFromArrayAsync_v3020_params: TypeAlias = cudaMemcpy2DFromArrayAsync_v3020_params_st
cudaMemcpyToSymbolAsync_v3020_params: TypeAlias = cudaMemcpyToSymbolAsync_v3020_params_st
cudaMemcpyFromSymbolAsync_v3020_params: TypeAlias = cudaMemcpyFromSymbolAsync_v3020_params_st
cudaMemset_v3020_params: TypeAlias = cudaMemset_v3020_params_st
cudaMemset2D_v3020_params: TypeAlias = cudaMemset2D_v3020_params_st
cudaMemsetAsync_v3020_params: TypeAlias = cudaMemsetAsync_v3020_params_st
cudaMemset2DAsync_v3020_params: TypeAlias = cudaMemset2DAsync_v3020_params_st
cudaGetSymbolAddress_v3020_params: TypeAlias = cudaGetSymbolAddress_v3020_params_st
cudaGetSymbolSize_v3020_params: TypeAlias = cudaGetSymbolSize_v3020_params_st
cudaGraphicsUnregisterResource_v3020_params: TypeAlias = cudaGraphicsUnregisterResource_v3020_params_st
cudaGraphicsResourceSetMapFlags_v3020_params: TypeAlias = cudaGraphicsResourceSetMapFlags_v3020_params_st
cudaGraphicsMapResources_v3020_params: TypeAlias = cudaGraphicsMapResources_v3020_params_st
cudaGraphicsUnmapResources_v3020_params: TypeAlias = cudaGraphicsUnmapResources_v3020_params_st
cudaGraphicsResourceGetMappedPointer_v3020_params: TypeAlias = cudaGraphicsResourceGetMappedPointer_v3020_params_st
cudaGraphicsSubResourceGetMappedArray_v3020_params: TypeAlias = cudaGraphicsSubResourceGetMappedArray_v3020_params_st
cudaStreamCreate_v3020_params: TypeAlias = cudaStreamCreate_v3020_params_st
cudaStreamSynchronize_v3020_params: TypeAlias = cudaStreamSynchronize_v3020_params_st
cudaStreamQuery_v3020_params: TypeAlias = cudaStreamQuery_v3020_params_st
cudaEventCreate_v3020_params: TypeAlias = cudaEventCreate_v3020_params_st
cudaEventCreateWithFlags_v3020_params: TypeAlias = cudaEventCreateWithFlags_v3020_params_st
cudaEventRecord_v3020_params: TypeAlias = cudaEventRecord_v3020_params_st
cudaEventDestroy_v3020_params: TypeAlias = cudaEventDestroy_v3020_params_st
cudaEventSynchronize_v3020_params: TypeAlias = cudaEventSynchronize_v3020_params_st
cudaEventQuery_v3020_params: TypeAlias = cudaEventQuery_v3020_params_st
cudaMalloc3D_v3020_params: TypeAlias = cudaMalloc3D_v3020_params_st
cudaMalloc3DArray_v3020_params: TypeAlias = cudaMalloc3DArray_v3020_params_st
cudaMemset3D_v3020_params: TypeAlias = cudaMemset3D_v3020_params_st
cudaMemset3DAsync_v3020_params: TypeAlias = cudaMemset3DAsync_v3020_params_st
cudaMemcpy3D_v3020_params: TypeAlias = cudaMemcpy3D_v3020_params_st
cudaMemcpy3DAsync_v3020_params: TypeAlias = cudaMemcpy3DAsync_v3020_params_st
cudaStreamWaitEvent_v3020_params: TypeAlias = cudaStreamWaitEvent_v3020_params_st
cudaPointerGetAttributes_v4000_params: TypeAlias = cudaPointerGetAttributes_v4000_params_st
cudaHostRegister_v4000_params: TypeAlias = cudaHostRegister_v4000_params_st
cudaHostUnregister_v4000_params: TypeAlias = cudaHostUnregister_v4000_params_st
cudaDeviceCanAccessPeer_v4000_params: TypeAlias = cudaDeviceCanAccessPeer_v4000_params_st
cudaDeviceEnablePeerAccess_v4000_params: TypeAlias = cudaDeviceEnablePeerAccess_v4000_params_st
cudaDeviceDisablePeerAccess_v4000_params: TypeAlias = cudaDeviceDisablePeerAccess_v4000_params_st
cudaMemcpyPeer_v4000_params: TypeAlias = cudaMemcpyPeer_v4000_params_st
cudaMemcpyPeerAsync_v4000_params: TypeAlias = cudaMemcpyPeerAsync_v4000_params_st
cudaMemcpy3DPeer_v4000_params: TypeAlias = cudaMemcpy3DPeer_v4000_params_st
cudaMemcpy3DPeerAsync_v4000_params: TypeAlias = cudaMemcpy3DPeerAsync_v4000_params_st
cudaDeviceGetLimit_v3020_params: TypeAlias = cudaDeviceGetLimit_v3020_params_st
cudaDeviceSetLimit_v3020_params: TypeAlias = cudaDeviceSetLimit_v3020_params_st
cudaDeviceGetCacheConfig_v3020_params: TypeAlias = cudaDeviceGetCacheConfig_v3020_params_st
cudaDeviceSetCacheConfig_v3020_params: TypeAlias = cudaDeviceSetCacheConfig_v3020_params_st
cudaDeviceGetByPCIBusId_v4010_params: TypeAlias = cudaDeviceGetByPCIBusId_v4010_params_st
cudaDeviceGetPCIBusId_v4010_params: TypeAlias = cudaDeviceGetPCIBusId_v4010_params_st
cudaIpcGetEventHandle_v4010_params: TypeAlias = cudaIpcGetEventHandle_v4010_params_st
cudaIpcOpenEventHandle_v4010_params: TypeAlias = cudaIpcOpenEventHandle_v4010_params_st
cudaIpcGetMemHandle_v4010_params: TypeAlias = cudaIpcGetMemHandle_v4010_params_st
cudaIpcOpenMemHandle_v4010_params: TypeAlias = cudaIpcOpenMemHandle_v4010_params_st
cudaIpcCloseMemHandle_v4010_params: TypeAlias = cudaIpcCloseMemHandle_v4010_params_st
cudaArrayGetInfo_v4010_params: TypeAlias = cudaArrayGetInfo_v4010_params_st
cudaFuncSetSharedMemConfig_v4020_params: TypeAlias = cudaFuncSetSharedMemConfig_v4020_params_st
cudaDeviceGetSharedMemConfig_v4020_params: TypeAlias = cudaDeviceGetSharedMemConfig_v4020_params_st
cudaDeviceSetSharedMemConfig_v4020_params: TypeAlias = cudaDeviceSetSharedMemConfig_v4020_params_st
cudaCreateTextureObject_v5000_params: TypeAlias = cudaCreateTextureObject_v5000_params_st
cudaDestroyTextureObject_v5000_params: TypeAlias = cudaDestroyTextureObject_v5000_params_st
cudaGetTextureObjectResourceDesc_v5000_params: TypeAlias = cudaGetTextureObjectResourceDesc_v5000_params_st
cudaGetTextureObjectTextureDesc_v5000_params: TypeAlias = cudaGetTextureObjectTextureDesc_v5000_params_st
cudaCreateSurfaceObject_v5000_params: TypeAlias = cudaCreateSurfaceObject_v5000_params_st
cudaDestroySurfaceObject_v5000_params: TypeAlias = cudaDestroySurfaceObject_v5000_params_st
cudaGetSurfaceObjectResourceDesc_v5000_params: TypeAlias = cudaGetSurfaceObjectResourceDesc_v5000_params_st
cudaMallocMipmappedArray_v5000_params: TypeAlias = cudaMallocMipmappedArray_v5000_params_st
cudaGetMipmappedArrayLevel_v5000_params: TypeAlias = cudaGetMipmappedArrayLevel_v5000_params_st
cudaFreeMipmappedArray_v5000_params: TypeAlias = cudaFreeMipmappedArray_v5000_params_st
cudaGraphicsResourceGetMappedMipmappedArray_v5000_params: TypeAlias = cudaGraphicsResourceGetMappedMipmappedArray_v5000_params_st
cudaStreamAddCallback_v5000_params: TypeAlias = cudaStreamAddCallback_v5000_params_st
cudaStreamCreateWithFlags_v5000_params: TypeAlias = cudaStreamCreateWithFlags_v5000_params_st
cudaGetTextureObjectResourceViewDesc_v5000_params: TypeAlias = cudaGetTextureObjectResourceViewDesc_v5000_params_st
cudaDeviceGetAttribute_v5000_params: TypeAlias = cudaDeviceGetAttribute_v5000_params_st
cudaStreamDestroy_v5050_params: TypeAlias = cudaStreamDestroy_v5050_params_st
cudaStreamCreateWithPriority_v5050_params: TypeAlias = cudaStreamCreateWithPriority_v5050_params_st
cudaStreamGetPriority_v5050_params: TypeAlias = cudaStreamGetPriority_v5050_params_st
cudaStreamGetFlags_v5050_params: TypeAlias = cudaStreamGetFlags_v5050_params_st
cudaDeviceGetStreamPriorityRange_v5050_params: TypeAlias = cudaDeviceGetStreamPriorityRange_v5050_params_st
cudaMallocManaged_v6000_params: TypeAlias = cudaMallocManaged_v6000_params_st
cudaStreamAttachMemAsync_v6000_params: TypeAlias = cudaStreamAttachMemAsync_v6000_params_st
cudaGetErrorName_v6050_params: TypeAlias = cudaGetErrorName_v6050_params_st
cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050_params: TypeAlias = cudaOccupancyMaxActiveBlocksPerMultiprocessor_v6050_params_st
cudaLaunchKernel_v7000_params: TypeAlias = cudaLaunchKernel_v7000_params_st
cudaGetDeviceFlags_v7000_params: TypeAlias = cudaGetDeviceFlags_v7000_params_st
cudaLaunchKernel_ptsz_v7000_params: TypeAlias = cudaLaunchKernel_ptsz_v7000_params_st
cudaMemcpy_ptds_v7000_params: TypeAlias = cudaMemcpy_ptds_v7000_params_st
cudaMemcpy2D_ptds_v7000_params: TypeAlias = cudaMemcpy2D_ptds_v7000_params_st
cudaMemcpyToArray_ptds_v7000_params: TypeAlias = cudaMemcpyToArray_ptds_v7000_params_st
cudaMemcpy2DToArray_ptds_v7000_params: TypeAlias = cudaMemcpy2DToArray_ptds_v7000_params_st
cudaMemcpyFromArray_ptds_v7000_params: TypeAlias = cudaMemcpyFromArray_ptds_v7000_params_st
cudaMemcpy2DFromArray_ptds_v7000_params: TypeAlias = cudaMemcpy2DFromArray_ptds_v7000_params_st
cudaMemcpyArrayToArray_ptds_v7000_params: TypeAlias = cudaMemcpyArrayToArray_ptds_v7000_params_st
cudaMemcpy2DArrayToArray_ptds_v7000_params: TypeAlias = cudaMemcpy2DArrayToArray_ptds_v7000_params_st
cudaMemcpyToSymbol_ptds_v7000_params: TypeAlias = cudaMemcpyToSymbol_ptds_v7000_params_st
cudaMemcpyFromSymbol_ptds_v7000_params: TypeAlias = cudaMemcpyFromSymbol_ptds_v7000_params_st
cudaMemcpyAsync_ptsz_v7000_params: TypeAlias = cudaMemcpyAsync_ptsz_v7000_params_st
cudaMemcpyToArrayAsync_ptsz_v7000_params: TypeAlias = cudaMemcpyToArrayAsync_ptsz_v7000_params_st
cudaMemcpyFromArrayAsync_ptsz_v7000_params: TypeAlias = cudaMemcpyFromArrayAsync_ptsz_v7000_params_st
cudaMemcpy2DAsync_ptsz_v7000_params: TypeAlias = cudaMemcpy2DAsync_ptsz_v7000_params_st
cudaMemcpy2DToArrayAsync_ptsz_v7000_params: TypeAlias = cudaMemcpy2DToArrayAsync_ptsz_v7000_params_st
cudaMemcpy2DFromArrayAsync_ptsz_v7000_params: TypeAlias = cudaMemcpy2DFromArrayAsync_ptsz_v7000_params_st
cudaMemcpyToSymbolAsync_ptsz_v7000_params: TypeAlias = cudaMemcpyToSymbolAsync_ptsz_v7000_params_st
cudaMemcpyFromSymbolAsync_ptsz_v7000_params: TypeAlias = cudaMemcpyFromSymbolAsync_ptsz_v7000_params_st
cudaMemset_ptds_v7000_params: TypeAlias = cudaMemset_ptds_v7000_params_st
cudaMemset2D_ptds_v7000_params: TypeAlias = cudaMemset2D_ptds_v7000_params_st
cudaMemsetAsync_ptsz_v7000_params: TypeAlias = cudaMemsetAsync_ptsz_v7000_params_st
cudaMemset2DAsync_ptsz_v7000_params: TypeAlias = cudaMemset2DAsync_ptsz_v7000_params_st
cudaStreamGetPriority_ptsz_v7000_params: TypeAlias = cudaStreamGetPriority_ptsz_v7000_params_st
cudaStreamGetFlags_ptsz_v7000_params: TypeAlias = cudaStreamGetFlags_ptsz_v7000_params_st
cudaStreamSynchronize_ptsz_v7000_params: TypeAlias = cudaStreamSynchronize_ptsz_v7000_params_st
cudaStreamQuery_ptsz_v7000_params: TypeAlias = cudaStreamQuery_ptsz_v7000_params_st
cudaStreamAttachMemAsync_ptsz_v7000_params: TypeAlias = cudaStreamAttachMemAsync_ptsz_v7000_params_st
cudaEventRecord_ptsz_v7000_params: TypeAlias = cudaEventRecord_ptsz_v7000_params_st
cudaMemset3D_ptds_v7000_params: TypeAlias = cudaMemset3D_ptds_v7000_params_st
cudaMemset3DAsync_ptsz_v7000_params: TypeAlias = cudaMemset3DAsync_ptsz_v7000_params_st
cudaMemcpy3D_ptds_v7000_params: TypeAlias = cudaMemcpy3D_ptds_v7000_params_st
cudaMemcpy3DAsync_ptsz_v7000_params: TypeAlias = cudaMemcpy3DAsync_ptsz_v7000_params_st
cudaStreamWaitEvent_ptsz_v7000_params: TypeAlias = cudaStreamWaitEvent_ptsz_v7000_params_st
cudaStreamAddCallback_ptsz_v7000_params: TypeAlias = cudaStreamAddCallback_ptsz_v7000_params_st
cudaMemcpy3DPeer_ptds_v7000_params: TypeAlias = cudaMemcpy3DPeer_ptds_v7000_params_st
cudaMemcpy3DPeerAsync_ptsz_v7000_params: TypeAlias = cudaMemcpy3DPeerAsync_ptsz_v7000_params_st
cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000_params: TypeAlias = cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags_v7000_params_st
cudaDeviceGetP2PAttribute_v8000_params: TypeAlias = cudaDeviceGetP2PAttribute_v8000_params_st
cudaMemRangeGetAttribute_v8000_params: TypeAlias = cudaMemRangeGetAttribute_v8000_params_st
cudaMemRangeGetAttributes_v8000_params: TypeAlias = cudaMemRangeGetAttributes_v8000_params_st
cudaLaunchCooperativeKernel_v9000_params: TypeAlias = cudaLaunchCooperativeKernel_v9000_params_st
cudaLaunchCooperativeKernel_ptsz_v9000_params: TypeAlias = cudaLaunchCooperativeKernel_ptsz_v9000_params_st
cudaFuncSetAttribute_v9000_params: TypeAlias = cudaFuncSetAttribute_v9000_params_st
cudaImportExternalMemory_v10000_params: TypeAlias = cudaImportExternalMemory_v10000_params_st
cudaExternalMemoryGetMappedBuffer_v10000_params: TypeAlias = cudaExternalMemoryGetMappedBuffer_v10000_params_st
cudaExternalMemoryGetMappedMipmappedArray_v10000_params: TypeAlias = cudaExternalMemoryGetMappedMipmappedArray_v10000_params_st
cudaDestroyExternalMemory_v10000_params: TypeAlias = cudaDestroyExternalMemory_v10000_params_st
cudaImportExternalSemaphore_v10000_params: TypeAlias = cudaImportExternalSemaphore_v10000_params_st
cudaDestroyExternalSemaphore_v10000_params: TypeAlias = cudaDestroyExternalSemaphore_v10000_params_st
cudaLaunchHostFunc_v10000_params: TypeAlias = cudaLaunchHostFunc_v10000_params_st
cudaLaunchHostFunc_ptsz_v10000_params: TypeAlias = cudaLaunchHostFunc_ptsz_v10000_params_st
cudaGraphCreate_v10000_params: TypeAlias = cudaGraphCreate_v10000_params_st
cudaGraphKernelNodeGetParams_v10000_params: TypeAlias = cudaGraphKernelNodeGetParams_v10000_params_st
cudaGraphKernelNodeSetParams_v10000_params: TypeAlias = cudaGraphKernelNodeSetParams_v10000_params_st
cudaGraphAddKernelNode_v10000_params: TypeAlias = cudaGraphAddKernelNode_v10000_params_st
cudaGraphAddMemcpyNode_v10000_params: TypeAlias = cudaGraphAddMemcpyNode_v10000_params_st
cudaGraphMemcpyNodeGetParams_v10000_params: TypeAlias = cudaGraphMemcpyNodeGetParams_v10000_params_st
cudaGraphMemcpyNodeSetParams_v10000_params: TypeAlias = cudaGraphMemcpyNodeSetParams_v10000_params_st
cudaGraphAddMemsetNode_v10000_params: TypeAlias = cudaGraphAddMemsetNode_v10000_params_st
cudaGraphMemsetNodeGetParams_v10000_params: TypeAlias = cudaGraphMemsetNodeGetParams_v10000_params_st
cudaGraphMemsetNodeSetParams_v10000_params: TypeAlias = cudaGraphMemsetNodeSetParams_v10000_params_st
cudaGraphAddHostNode_v10000_params: TypeAlias = cudaGraphAddHostNode_v10000_params_st
cudaGraphHostNodeGetParams_v10000_params: TypeAlias = cudaGraphHostNodeGetParams_v10000_params_st
cudaGraphAddChildGraphNode_v10000_params: TypeAlias = cudaGraphAddChildGraphNode_v10000_params_st
cudaGraphChildGraphNodeGetGraph_v10000_params: TypeAlias = cudaGraphChildGraphNodeGetGraph_v10000_params_st
cudaGraphAddEmptyNode_v10000_params: TypeAlias = cudaGraphAddEmptyNode_v10000_params_st
cudaGraphClone_v10000_params: TypeAlias = cudaGraphClone_v10000_params_st
cudaGraphNodeFindInClone_v10000_params: TypeAlias = cudaGraphNodeFindInClone_v10000_params_st
cudaGraphNodeGetType_v10000_params: TypeAlias = cudaGraphNodeGetType_v10000_params_st
cudaGraphGetRootNodes_v10000_params: TypeAlias = cudaGraphGetRootNodes_v10000_params_st
cudaGraphDestroyNode_v10000_params: TypeAlias = cudaGraphDestroyNode_v10000_params_st
cudaGraphLaunch_v10000_params: TypeAlias = cudaGraphLaunch_v10000_params_st
cudaGraphLaunch_ptsz_v10000_params: TypeAlias = cudaGraphLaunch_ptsz_v10000_params_st
cudaGraphExecDestroy_v10000_params: TypeAlias = cudaGraphExecDestroy_v10000_params_st
cudaGraphDestroy_v10000_params: TypeAlias = cudaGraphDestroy_v10000_params_st
cudaStreamBeginCapture_v10000_params: TypeAlias = cudaStreamBeginCapture_v10000_params_st
cudaStreamBeginCapture_ptsz_v10000_params: TypeAlias = cudaStreamBeginCapture_ptsz_v10000_params_st
cudaStreamIsCapturing_v10000_params: TypeAlias = cudaStreamIsCapturing_v10000_params_st
cudaStreamIsCapturing_ptsz_v10000_params: TypeAlias = cudaStreamIsCapturing_ptsz_v10000_params_st
cudaStreamEndCapture_v10000_params: TypeAlias = cudaStreamEndCapture_v10000_params_st
cudaStreamEndCapture_ptsz_v10000_params: TypeAlias = cudaStreamEndCapture_ptsz_v10000_params_st
cudaGraphHostNodeSetParams_v10000_params: TypeAlias = cudaGraphHostNodeSetParams_v10000_params_st
cudaGraphGetNodes_v10000_params: TypeAlias = cudaGraphGetNodes_v10000_params_st
cudaGraphExecKernelNodeSetParams_v10010_params: TypeAlias = cudaGraphExecKernelNodeSetParams_v10010_params_st
cudaThreadExchangeStreamCaptureMode_v10010_params: TypeAlias = cudaThreadExchangeStreamCaptureMode_v10010_params_st
cudaDeviceGetNvSciSyncAttributes_v10020_params: TypeAlias = cudaDeviceGetNvSciSyncAttributes_v10020_params_st
cudaOccupancyAvailableDynamicSMemPerBlock_v10200_params: TypeAlias = cudaOccupancyAvailableDynamicSMemPerBlock_v10200_params_st
cudaGraphExecMemcpyNodeSetParams_v10020_params: TypeAlias = cudaGraphExecMemcpyNodeSetParams_v10020_params_st
cudaGraphExecMemsetNodeSetParams_v10020_params: TypeAlias = cudaGraphExecMemsetNodeSetParams_v10020_params_st
cudaGraphExecHostNodeSetParams_v10020_params: TypeAlias = cudaGraphExecHostNodeSetParams_v10020_params_st
cudaGraphExecUpdate_v10020_params: TypeAlias = cudaGraphExecUpdate_v10020_params_st
cudaGetFuncBySymbol_v11000_params: TypeAlias = cudaGetFuncBySymbol_v11000_params_st
cudaGraphKernelNodeCopyAttributes_v11000_params: TypeAlias = cudaGraphKernelNodeCopyAttributes_v11000_params_st
cudaGraphKernelNodeGetAttribute_v11000_params: TypeAlias = cudaGraphKernelNodeGetAttribute_v11000_params_st
cudaGraphKernelNodeSetAttribute_v11000_params: TypeAlias = cudaGraphKernelNodeSetAttribute_v11000_params_st
cudaStreamCopyAttributes_v11000_params: TypeAlias = cudaStreamCopyAttributes_v11000_params_st
cudaStreamCopyAttributes_ptsz_v11000_params: TypeAlias = cudaStreamCopyAttributes_ptsz_v11000_params_st
cudaStreamGetAttribute_v11000_params: TypeAlias = cudaStreamGetAttribute_v11000_params_st
cudaStreamGetAttribute_ptsz_v11000_params: TypeAlias = cudaStreamGetAttribute_ptsz_v11000_params_st
cudaStreamSetAttribute_v11000_params: TypeAlias = cudaStreamSetAttribute_v11000_params_st
cudaStreamSetAttribute_ptsz_v11000_params: TypeAlias = cudaStreamSetAttribute_ptsz_v11000_params_st
cudaDeviceGetTexture1DLinearMaxWidth_v11010_params: TypeAlias = cudaDeviceGetTexture1DLinearMaxWidth_v11010_params_st
cudaGraphUpload_v10000_params: TypeAlias = cudaGraphUpload_v10000_params_st
cudaGraphUpload_ptsz_v10000_params: TypeAlias = cudaGraphUpload_ptsz_v10000_params_st
cudaGraphAddMemcpyNodeToSymbol_v11010_params: TypeAlias = cudaGraphAddMemcpyNodeToSymbol_v11010_params_st
cudaGraphAddMemcpyNodeFromSymbol_v11010_params: TypeAlias = cudaGraphAddMemcpyNodeFromSymbol_v11010_params_st
cudaGraphAddMemcpyNode1D_v11010_params: TypeAlias = cudaGraphAddMemcpyNode1D_v11010_params_st
cudaGraphMemcpyNodeSetParamsToSymbol_v11010_params: TypeAlias = cudaGraphMemcpyNodeSetParamsToSymbol_v11010_params_st
cudaGraphMemcpyNodeSetParamsFromSymbol_v11010_params: TypeAlias = cudaGraphMemcpyNodeSetParamsFromSymbol_v11010_params_st
cudaGraphMemcpyNodeSetParams1D_v11010_params: TypeAlias = cudaGraphMemcpyNodeSetParams1D_v11010_params_st
cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010_params: TypeAlias = cudaGraphExecMemcpyNodeSetParamsToSymbol_v11010_params_st
cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010_params: TypeAlias = cudaGraphExecMemcpyNodeSetParamsFromSymbol_v11010_params_st
cudaGraphExecMemcpyNodeSetParams1D_v11010_params: TypeAlias = cudaGraphExecMemcpyNodeSetParams1D_v11010_params_st
cudaArrayGetSparseProperties_v11010_params: TypeAlias = cudaArrayGetSparseProperties_v11010_params_st
cudaMipmappedArrayGetSparseProperties_v11010_params: TypeAlias = cudaMipmappedArrayGetSparseProperties_v11010_params_st
cudaGraphExecChildGraphNodeSetParams_v11010_params: TypeAlias = cudaGraphExecChildGraphNodeSetParams_v11010_params_st
cudaGraphAddEventRecordNode_v11010_params: TypeAlias = cudaGraphAddEventRecordNode_v11010_params_st
cudaGraphEventRecordNodeGetEvent_v11010_params: TypeAlias = cudaGraphEventRecordNodeGetEvent_v11010_params_st
cudaGraphEventRecordNodeSetEvent_v11010_params: TypeAlias = cudaGraphEventRecordNodeSetEvent_v11010_params_st
cudaGraphAddEventWaitNode_v11010_params: TypeAlias = cudaGraphAddEventWaitNode_v11010_params_st
cudaGraphEventWaitNodeGetEvent_v11010_params: TypeAlias = cudaGraphEventWaitNodeGetEvent_v11010_params_st
cudaGraphEventWaitNodeSetEvent_v11010_params: TypeAlias = cudaGraphEventWaitNodeSetEvent_v11010_params_st
cudaGraphExecEventRecordNodeSetEvent_v11010_params: TypeAlias = cudaGraphExecEventRecordNodeSetEvent_v11010_params_st
cudaGraphExecEventWaitNodeSetEvent_v11010_params: TypeAlias = cudaGraphExecEventWaitNodeSetEvent_v11010_params_st
cudaEventRecordWithFlags_v11010_params: TypeAlias = cudaEventRecordWithFlags_v11010_params_st
cudaEventRecordWithFlags_ptsz_v11010_params: TypeAlias = cudaEventRecordWithFlags_ptsz_v11010_params_st
cudaDeviceGetDefaultMemPool_v11020_params: TypeAlias = cudaDeviceGetDefaultMemPool_v11020_params_st
cudaMallocAsync_v11020_params: TypeAlias = cudaMallocAsync_v11020_params_st
cudaMallocAsync_ptsz_v11020_params: TypeAlias = cudaMallocAsync_ptsz_v11020_params_st
cudaFreeAsync_v11020_params: TypeAlias = cudaFreeAsync_v11020_params_st
cudaFreeAsync_ptsz_v11020_params: TypeAlias = cudaFreeAsync_ptsz_v11020_params_st
cudaMemPoolTrimTo_v11020_params: TypeAlias = cudaMemPoolTrimTo_v11020_params_st
cudaMemPoolSetAttribute_v11020_params: TypeAlias = cudaMemPoolSetAttribute_v11020_params_st
cudaMemPoolGetAttribute_v11020_params: TypeAlias = cudaMemPoolGetAttribute_v11020_params_st
cudaMemPoolSetAccess_v11020_params: TypeAlias = cudaMemPoolSetAccess_v11020_params_st
cudaArrayGetPlane_v11020_params: TypeAlias = cudaArrayGetPlane_v11020_params_st
cudaMemPoolGetAccess_v11020_params: TypeAlias = cudaMemPoolGetAccess_v11020_params_st
cudaMemPoolCreate_v11020_params: TypeAlias = cudaMemPoolCreate_v11020_params_st
cudaMemPoolDestroy_v11020_params: TypeAlias = cudaMemPoolDestroy_v11020_params_st
cudaDeviceSetMemPool_v11020_params: TypeAlias = cudaDeviceSetMemPool_v11020_params_st
cudaDeviceGetMemPool_v11020_params: TypeAlias = cudaDeviceGetMemPool_v11020_params_st
cudaMemPoolExportToShareableHandle_v11020_params: TypeAlias = cudaMemPoolExportToShareableHandle_v11020_params_st
cudaMemPoolImportFromShareableHandle_v11020_params: TypeAlias = cudaMemPoolImportFromShareableHandle_v11020_params_st
cudaMemPoolExportPointer_v11020_params: TypeAlias = cudaMemPoolExportPointer_v11020_params_st
cudaMemPoolImportPointer_v11020_params: TypeAlias = cudaMemPoolImportPointer_v11020_params_st
cudaMallocFromPoolAsync_v11020_params: TypeAlias = cudaMallocFromPoolAsync_v11020_params_st
cudaMallocFromPoolAsync_ptsz_v11020_params: TypeAlias = cudaMallocFromPoolAsync_ptsz_v11020_params_st
cudaSignalExternalSemaphoresAsync_v11020_params: TypeAlias = cudaSignalExternalSemaphoresAsync_v11020_params_st
cudaSignalExternalSemaphoresAsync_ptsz_v11020_params: TypeAlias = cudaSignalExternalSemaphoresAsync_ptsz_v11020_params_st
cudaWaitExternalSemaphoresAsync_v11020_params: TypeAlias = cudaWaitExternalSemaphoresAsync_v11020_params_st
cudaWaitExternalSemaphoresAsync_ptsz_v11020_params: TypeAlias = cudaWaitExternalSemaphoresAsync_ptsz_v11020_params_st
cudaGraphAddExternalSemaphoresSignalNode_v11020_params: TypeAlias = cudaGraphAddExternalSemaphoresSignalNode_v11020_params_st
cudaGraphExternalSemaphoresSignalNodeGetParams_v11020_params: TypeAlias = cudaGraphExternalSemaphoresSignalNodeGetParams_v11020_params_st
cudaGraphExternalSemaphoresSignalNodeSetParams_v11020_params: TypeAlias = cudaGraphExternalSemaphoresSignalNodeSetParams_v11020_params_st
cudaGraphAddExternalSemaphoresWaitNode_v11020_params: TypeAlias = cudaGraphAddExternalSemaphoresWaitNode_v11020_params_st
cudaGraphExternalSemaphoresWaitNodeGetParams_v11020_params: TypeAlias = cudaGraphExternalSemaphoresWaitNodeGetParams_v11020_params_st
cudaGraphExternalSemaphoresWaitNodeSetParams_v11020_params: TypeAlias = cudaGraphExternalSemaphoresWaitNodeSetParams_v11020_params_st
cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020_params: TypeAlias = cudaGraphExecExternalSemaphoresSignalNodeSetParams_v11020_params_st
cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020_params: TypeAlias = cudaGraphExecExternalSemaphoresWaitNodeSetParams_v11020_params_st
cudaDeviceFlushGPUDirectRDMAWrites_v11030_params: TypeAlias = cudaDeviceFlushGPUDirectRDMAWrites_v11030_params_st
cudaGetDriverEntryPoint_v11030_params: TypeAlias = cudaGetDriverEntryPoint_v11030_params_st
cudaGetDriverEntryPoint_ptsz_v11030_params: TypeAlias = cudaGetDriverEntryPoint_ptsz_v11030_params_st
cudaGraphDebugDotPrint_v11030_params: TypeAlias = cudaGraphDebugDotPrint_v11030_params_st
cudaUserObjectCreate_v11030_params: TypeAlias = cudaUserObjectCreate_v11030_params_st
cudaUserObjectRetain_v11030_params: TypeAlias = cudaUserObjectRetain_v11030_params_st
cudaUserObjectRelease_v11030_params: TypeAlias = cudaUserObjectRelease_v11030_params_st
cudaGraphRetainUserObject_v11030_params: TypeAlias = cudaGraphRetainUserObject_v11030_params_st
cudaGraphReleaseUserObject_v11030_params: TypeAlias = cudaGraphReleaseUserObject_v11030_params_st
cudaGraphInstantiateWithFlags_v11040_params: TypeAlias = cudaGraphInstantiateWithFlags_v11040_params_st
cudaGraphAddMemAllocNode_v11040_params: TypeAlias = cudaGraphAddMemAllocNode_v11040_params_st
cudaGraphMemAllocNodeGetParams_v11040_params: TypeAlias = cudaGraphMemAllocNodeGetParams_v11040_params_st
cudaGraphAddMemFreeNode_v11040_params: TypeAlias = cudaGraphAddMemFreeNode_v11040_params_st
cudaGraphMemFreeNodeGetParams_v11040_params: TypeAlias = cudaGraphMemFreeNodeGetParams_v11040_params_st
cudaDeviceGraphMemTrim_v11040_params: TypeAlias = cudaDeviceGraphMemTrim_v11040_params_st
cudaDeviceGetGraphMemAttribute_v11040_params: TypeAlias = cudaDeviceGetGraphMemAttribute_v11040_params_st
cudaDeviceSetGraphMemAttribute_v11040_params: TypeAlias = cudaDeviceSetGraphMemAttribute_v11040_params_st
cudaGraphNodeSetEnabled_v11060_params: TypeAlias = cudaGraphNodeSetEnabled_v11060_params_st
cudaGraphNodeGetEnabled_v11060_params: TypeAlias = cudaGraphNodeGetEnabled_v11060_params_st
cudaArrayGetMemoryRequirements_v11060_params: TypeAlias = cudaArrayGetMemoryRequirements_v11060_params_st
cudaMipmappedArrayGetMemoryRequirements_v11060_params: TypeAlias = cudaMipmappedArrayGetMemoryRequirements_v11060_params_st
cudaLaunchKernelExC_v11060_params: TypeAlias = cudaLaunchKernelExC_v11060_params_st
cudaLaunchKernelExC_ptsz_v11060_params: TypeAlias = cudaLaunchKernelExC_ptsz_v11060_params_st
cudaOccupancyMaxPotentialClusterSize_v11070_params: TypeAlias = cudaOccupancyMaxPotentialClusterSize_v11070_params_st
cudaOccupancyMaxActiveClusters_v11070_params: TypeAlias = cudaOccupancyMaxActiveClusters_v11070_params_st
cudaGraphInstantiateWithParams_v12000_params: TypeAlias = cudaGraphInstantiateWithParams_v12000_params_st
cudaGraphInstantiateWithParams_ptsz_v12000_params: TypeAlias = cudaGraphInstantiateWithParams_ptsz_v12000_params_st
cudaGraphExecGetFlags_v12000_params: TypeAlias = cudaGraphExecGetFlags_v12000_params_st
cudaGetKernel_v12000_params: TypeAlias = cudaGetKernel_v12000_params_st
cudaGetDeviceProperties_v12000_params: TypeAlias = cudaGetDeviceProperties_v12000_params_st
cudaStreamGetId_v12000_params: TypeAlias = cudaStreamGetId_v12000_params_st
cudaStreamGetId_ptsz_v12000_params: TypeAlias = cudaStreamGetId_ptsz_v12000_params_st
cudaGraphInstantiate_v12000_params: TypeAlias = cudaGraphInstantiate_v12000_params_st
cudaInitDevice_v12000_params: TypeAlias = cudaInitDevice_v12000_params_st
cudaGraphNodeSetParams_v12020_params: TypeAlias = cudaGraphNodeSetParams_v12020_params_st
cudaGraphExecNodeSetParams_v12020_params: TypeAlias = cudaGraphExecNodeSetParams_v12020_params_st
cudaMemAdvise_v12020_params: TypeAlias = cudaMemAdvise_v12020_params_st
cudaMemPrefetchAsync_v12020_params: TypeAlias = cudaMemPrefetchAsync_v12020_params_st
cudaMemPrefetchAsync_ptsz_v12020_params: TypeAlias = cudaMemPrefetchAsync_ptsz_v12020_params_st
cudaFuncGetName_v12030_params: TypeAlias = cudaFuncGetName_v12030_params_st
cudaStreamBeginCaptureToGraph_v12030_params: TypeAlias = cudaStreamBeginCaptureToGraph_v12030_params_st
cudaStreamBeginCaptureToGraph_ptsz_v12030_params: TypeAlias = cudaStreamBeginCaptureToGraph_ptsz_v12030_params_st
cudaGraphConditionalHandleCreate_v12030_params: TypeAlias = cudaGraphConditionalHandleCreate_v12030_params_st
cudaGraphGetEdges_v12030_params: TypeAlias = cudaGraphGetEdges_v12030_params_st
cudaGraphNodeGetDependencies_v12030_params: TypeAlias = cudaGraphNodeGetDependencies_v12030_params_st
cudaGraphNodeGetDependentNodes_v12030_params: TypeAlias = cudaGraphNodeGetDependentNodes_v12030_params_st
cudaGraphAddDependencies_v12030_params: TypeAlias = cudaGraphAddDependencies_v12030_params_st
cudaGraphRemoveDependencies_v12030_params: TypeAlias = cudaGraphRemoveDependencies_v12030_params_st
cudaGraphAddNode_v12030_params: TypeAlias = cudaGraphAddNode_v12030_params_st
cudaStreamGetCaptureInfo_v12030_params: TypeAlias = cudaStreamGetCaptureInfo_v12030_params_st
cudaStreamGetCaptureInfo_ptsz_v12030_params: TypeAlias = cudaStreamGetCaptureInfo_ptsz_v12030_params_st
cudaStreamUpdateCaptureDependencies_v12030_params: TypeAlias = cudaStreamUpdateCaptureDependencies_v12030_params_st
cudaStreamUpdateCaptureDependencies_ptsz_v12030_params: TypeAlias = cudaStreamUpdateCaptureDependencies_ptsz_v12030_params_st
cudaDeviceRegisterAsyncNotification_v12040_params: TypeAlias = cudaDeviceRegisterAsyncNotification_v12040_params_st
cudaDeviceUnregisterAsyncNotification_v12040_params: TypeAlias = cudaDeviceUnregisterAsyncNotification_v12040_params_st
cudaFuncGetParamInfo_v12040_params: TypeAlias = cudaFuncGetParamInfo_v12040_params_st
cudaGetDriverEntryPointByVersion_v12050_params: TypeAlias = cudaGetDriverEntryPointByVersion_v12050_params_st
cudaGetDriverEntryPointByVersion_ptsz_v12050_params: TypeAlias = cudaGetDriverEntryPointByVersion_ptsz_v12050_params_st
cudaLibraryLoadData_v12060_params: TypeAlias = cudaLibraryLoadData_v12060_params_st
cudaLibraryLoadFromFile_v12060_params: TypeAlias = cudaLibraryLoadFromFile_v12060_params_st
cudaLibraryUnload_v12060_params: TypeAlias = cudaLibraryUnload_v12060_params_st
cudaLibraryGetKernel_v12060_params: TypeAlias = cudaLibraryGetKernel_v12060_params_st
cudaLibraryGetGlobal_v12060_params: TypeAlias = cudaLibraryGetGlobal_v12060_params_st
cudaLibraryGetManaged_v12060_params: TypeAlias = cudaLibraryGetManaged_v12060_params_st
cudaLibraryGetUnifiedFunction_v12060_params: TypeAlias = cudaLibraryGetUnifiedFunction_v12060_params_st
cudaLibraryGetKernelCount_v12060_params: TypeAlias = cudaLibraryGetKernelCount_v12060_params_st
cudaLibraryEnumerateKernels_v12060_params: TypeAlias = cudaLibraryEnumerateKernels_v12060_params_st
cudaKernelSetAttributeForDevice_v12060_params: TypeAlias = cudaKernelSetAttributeForDevice_v12060_params_st
cudaStreamGetDevice_v12080_params: TypeAlias = cudaStreamGetDevice_v12080_params_st
cudaStreamGetDevice_ptsz_v12080_params: TypeAlias = cudaStreamGetDevice_ptsz_v12080_params_st
cudaEventElapsedTime_v12080_params: TypeAlias = cudaEventElapsedTime_v12080_params_st
cudaMemPrefetchBatchAsync_v13000_params: TypeAlias = cudaMemPrefetchBatchAsync_v13000_params_st
cudaMemPrefetchBatchAsync_ptsz_v13000_params: TypeAlias = cudaMemPrefetchBatchAsync_ptsz_v13000_params_st
cudaMemDiscardBatchAsync_v13000_params: TypeAlias = cudaMemDiscardBatchAsync_v13000_params_st
cudaMemDiscardBatchAsync_ptsz_v13000_params: TypeAlias = cudaMemDiscardBatchAsync_ptsz_v13000_params_st
cudaMemDiscardAndPrefetchBatchAsync_v13000_params: TypeAlias = cudaMemDiscardAndPrefetchBatchAsync_v13000_params_st
cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000_params: TypeAlias = cudaMemDiscardAndPrefetchBatchAsync_ptsz_v13000_params_st
cudaGetExportTable_v13000_params: TypeAlias = cudaGetExportTable_v13000_params_st
cudaMemcpyBatchAsync_v13000_params: TypeAlias = cudaMemcpyBatchAsync_v13000_params_st
cudaMemcpyBatchAsync_ptsz_v13000_params: TypeAlias = cudaMemcpyBatchAsync_ptsz_v13000_params_st
cudaMemcpy3DBatchAsync_v13000_params: TypeAlias = cudaMemcpy3DBatchAsync_v13000_params_st
cudaMemcpy3DBatchAsync_ptsz_v13000_params: TypeAlias = cudaMemcpy3DBatchAsync_ptsz_v13000_params_st
cudaLogsRegisterCallback_v13000_params: TypeAlias = cudaLogsRegisterCallback_v13000_params_st
cudaLogsUnregisterCallback_v13000_params: TypeAlias = cudaLogsUnregisterCallback_v13000_params_st
cudaLogsCurrent_v13000_params: TypeAlias = cudaLogsCurrent_v13000_params_st
cudaLogsDumpToFile_v13000_params: TypeAlias = cudaLogsDumpToFile_v13000_params_st
cudaLogsDumpToMemory_v13000_params: TypeAlias = cudaLogsDumpToMemory_v13000_params_st
cudaMemGetDefaultMemPool_v13000_params: TypeAlias = cudaMemGetDefaultMemPool_v13000_params_st
cudaMemGetMemPool_v13000_params: TypeAlias = cudaMemGetMemPool_v13000_params_st
cudaMemSetMemPool_v13000_params: TypeAlias = cudaMemSetMemPool_v13000_params_st
cudaDeviceGetHostAtomicCapabilities_v13000_params: TypeAlias = cudaDeviceGetHostAtomicCapabilities_v13000_params_st
cudaDeviceGetP2PAtomicCapabilities_v13000_params: TypeAlias = cudaDeviceGetP2PAtomicCapabilities_v13000_params_st
cudaDeviceGetDevResource_v13010_params: TypeAlias = cudaDeviceGetDevResource_v13010_params_st
cudaDevSmResourceSplitByCount_v13010_params: TypeAlias = cudaDevSmResourceSplitByCount_v13010_params_st
cudaDevResourceGenerateDesc_v13010_params: TypeAlias = cudaDevResourceGenerateDesc_v13010_params_st
cudaGreenCtxCreate_v13010_params: TypeAlias = cudaGreenCtxCreate_v13010_params_st
cudaExecutionCtxDestroy_v13010_params: TypeAlias = cudaExecutionCtxDestroy_v13010_params_st
cudaExecutionCtxGetDevResource_v13010_params: TypeAlias = cudaExecutionCtxGetDevResource_v13010_params_st
cudaExecutionCtxGetDevice_v13010_params: TypeAlias = cudaExecutionCtxGetDevice_v13010_params_st
cudaExecutionCtxGetId_v13010_params: TypeAlias = cudaExecutionCtxGetId_v13010_params_st
cudaExecutionCtxStreamCreate_v13010_params: TypeAlias = cudaExecutionCtxStreamCreate_v13010_params_st
cudaExecutionCtxSynchronize_v13010_params: TypeAlias = cudaExecutionCtxSynchronize_v13010_params_st
cudaGraphConditionalHandleCreate_v2_v13010_params: TypeAlias = cudaGraphConditionalHandleCreate_v2_v13010_params_st
cudaStreamGetDevResource_v13010_params: TypeAlias = cudaStreamGetDevResource_v13010_params_st
cudaStreamGetDevResource_ptsz_v13010_params: TypeAlias = cudaStreamGetDevResource_ptsz_v13010_params_st
cudaGraphNodeGetContainingGraph_v13010_params: TypeAlias = cudaGraphNodeGetContainingGraph_v13010_params_st
cudaGraphNodeGetLocalId_v13010_params: TypeAlias = cudaGraphNodeGetLocalId_v13010_params_st
cudaGraphNodeGetToolsId_v13010_params: TypeAlias = cudaGraphNodeGetToolsId_v13010_params_st
cudaGraphGetId_v13010_params: TypeAlias = cudaGraphGetId_v13010_params_st
cudaGraphExecGetId_v13010_params: TypeAlias = cudaGraphExecGetId_v13010_params_st
cudaExecutionCtxRecordEvent_v13010_params: TypeAlias = cudaExecutionCtxRecordEvent_v13010_params_st
cudaExecutionCtxWaitEvent_v13010_params: TypeAlias = cudaExecutionCtxWaitEvent_v13010_params_st
cudaDeviceGetExecutionCtx_v13010_params: TypeAlias = cudaDeviceGetExecutionCtx_v13010_params_st
cudaDevSmResourceSplit_v13010_params: TypeAlias = cudaDevSmResourceSplit_v13010_params_st
cudaLaunchHostFunc_v2_v13020_params: TypeAlias = cudaLaunchHostFunc_v2_v13020_params_st
cudaLaunchHostFunc_v2_ptsz_v13020_params: TypeAlias = cudaLaunchHostFunc_v2_ptsz_v13020_params_st
cudaFuncGetParamCount_v13020_params: TypeAlias = cudaFuncGetParamCount_v13020_params_st
cudaMemcpyWithAttributesAsync_v13020_params: TypeAlias = cudaMemcpyWithAttributesAsync_v13020_params_st
cudaMemcpyWithAttributesAsync_ptsz_v13020_params: TypeAlias = cudaMemcpyWithAttributesAsync_ptsz_v13020_params_st
cudaMemcpy3DWithAttributesAsync_v13020_params: TypeAlias = cudaMemcpy3DWithAttributesAsync_v13020_params_st
cudaMemcpy3DWithAttributesAsync_ptsz_v13020_params: TypeAlias = cudaMemcpy3DWithAttributesAsync_ptsz_v13020_params_st
cudaGraphNodeGetParams_v13020_params: TypeAlias = cudaGraphNodeGetParams_v13020_params_st
cudaStreamBeginRecaptureToGraph_v13030_params: TypeAlias = cudaStreamBeginRecaptureToGraph_v13030_params_st
cudaStreamBeginRecaptureToGraph_ptsz_v13030_params: TypeAlias = cudaStreamBeginRecaptureToGraph_ptsz_v13030_params_st
cudaMemGetLocationInfo_v13040_params: TypeAlias = cudaMemGetLocationInfo_v13040_params_st

class _Enums_generated_cuda_runtime_api_meta:
    ...
