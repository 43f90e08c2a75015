// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(cudaArrayMemoryRequirements)
CUDALIB_TYPE(cudaArraySparseProperties)
CUDALIB_TYPE(cudaArray_const_t)
CUDALIB_TYPE(cudaArray_t)
CUDALIB_TYPE(cudaAsyncCallback)
CUDALIB_TYPE(cudaAsyncCallbackHandle_t)
CUDALIB_TYPE(cudaChannelFormatDesc)
CUDALIB_TYPE(cudaChannelFormatKind)
CUDALIB_TYPE(cudaDeviceAttr)
CUDALIB_TYPE(cudaDeviceP2PAttr)
CUDALIB_TYPE(cudaDeviceProp)
CUDALIB_TYPE(cudaDriverEntryPointQueryResult)
CUDALIB_TYPE(cudaEglFrame)
CUDALIB_TYPE(cudaEglStreamConnection)
CUDALIB_TYPE(cudaError_t)
CUDALIB_TYPE(cudaEvent_t)
CUDALIB_TYPE(cudaExtent)
CUDALIB_TYPE(cudaExternalMemoryBufferDesc)
CUDALIB_TYPE(cudaExternalMemoryHandleDesc)
CUDALIB_TYPE(cudaExternalMemoryMipmappedArrayDesc)
CUDALIB_TYPE(cudaExternalMemory_t)
CUDALIB_TYPE(cudaExternalSemaphoreHandleDesc)
CUDALIB_TYPE(cudaExternalSemaphoreSignalNodeParams)
CUDALIB_TYPE(cudaExternalSemaphoreSignalParams)
CUDALIB_TYPE(cudaExternalSemaphoreWaitNodeParams)
CUDALIB_TYPE(cudaExternalSemaphoreWaitParams)
CUDALIB_TYPE(cudaExternalSemaphore_t)
CUDALIB_TYPE(cudaFlushGPUDirectRDMAWritesScope)
CUDALIB_TYPE(cudaFlushGPUDirectRDMAWritesTarget)
CUDALIB_TYPE(cudaFuncAttribute)
CUDALIB_TYPE(cudaFuncAttributes)
CUDALIB_TYPE(cudaFuncCache)
CUDALIB_TYPE(cudaFunction_t)
CUDALIB_TYPE(cudaGLDeviceList)
CUDALIB_TYPE(cudaGraphConditionalHandle)
CUDALIB_TYPE(cudaGraphEdgeData)
CUDALIB_TYPE(cudaGraphExecUpdateResultInfo)
CUDALIB_TYPE(cudaGraphExec_t)
CUDALIB_TYPE(cudaGraphInstantiateParams)
CUDALIB_TYPE(cudaGraphMemAttributeType)
CUDALIB_TYPE(cudaGraphNodeParams)
CUDALIB_TYPE(cudaGraphNodeType)
CUDALIB_TYPE(cudaGraphNode_t)
CUDALIB_TYPE(cudaGraph_t)
CUDALIB_TYPE(cudaGraphicsResource)
CUDALIB_TYPE(cudaGraphicsResource_t)
CUDALIB_TYPE(cudaHostFn_t)
CUDALIB_TYPE(cudaHostNodeParams)
CUDALIB_TYPE(cudaIpcEventHandle_t)
CUDALIB_TYPE(cudaIpcMemHandle_t)
CUDALIB_TYPE(cudaJitOption)
CUDALIB_TYPE(cudaKernelNodeParams)
CUDALIB_TYPE(cudaKernel_t)
CUDALIB_TYPE(cudaLaunchAttributeID)
CUDALIB_TYPE(cudaLaunchAttributeValue)
CUDALIB_TYPE(cudaLaunchConfig_t)
CUDALIB_TYPE(cudaLibraryOption)
CUDALIB_TYPE(cudaLibrary_t)
CUDALIB_TYPE(cudaLimit)
CUDALIB_TYPE(cudaMemAccessDesc)
CUDALIB_TYPE(cudaMemAccessFlags)
CUDALIB_TYPE(cudaMemAllocNodeParams)
CUDALIB_TYPE(cudaMemAllocationHandleType)
CUDALIB_TYPE(cudaMemLocation)
CUDALIB_TYPE(cudaMemPoolAttr)
CUDALIB_TYPE(cudaMemPoolProps)
CUDALIB_TYPE(cudaMemPoolPtrExportData)
CUDALIB_TYPE(cudaMemPool_t)
CUDALIB_TYPE(cudaMemRangeAttribute)
CUDALIB_TYPE(cudaMemcpy3DBatchOp)
CUDALIB_TYPE(cudaMemcpy3DParms)
CUDALIB_TYPE(cudaMemcpy3DPeerParms)
CUDALIB_TYPE(cudaMemcpyAttributes)
CUDALIB_TYPE(cudaMemcpyKind)
CUDALIB_TYPE(cudaMemoryAdvise)
CUDALIB_TYPE(cudaMemsetParams)
CUDALIB_TYPE(cudaMipmappedArray_const_t)
CUDALIB_TYPE(cudaMipmappedArray_t)
CUDALIB_TYPE(cudaPitchedPtr)
CUDALIB_TYPE(cudaPointerAttributes)
CUDALIB_TYPE(cudaResourceDesc)
CUDALIB_TYPE(cudaResourceViewDesc)
CUDALIB_TYPE(cudaSharedMemConfig)
CUDALIB_TYPE(cudaStreamCallback_t)
CUDALIB_TYPE(cudaStreamCaptureMode)
CUDALIB_TYPE(cudaStreamCaptureStatus)
CUDALIB_TYPE(cudaStream_t)
CUDALIB_TYPE(cudaSurfaceObject_t)
CUDALIB_TYPE(cudaTextureDesc)
CUDALIB_TYPE(cudaTextureObject_t)
CUDALIB_TYPE(cudaUUID_t)
CUDALIB_TYPE(cudaUserObject_t)
CUDALIB_TYPE(dim3)
#define CUDALIB_9ac6109a(N_, C_) template <int... L_> void N_() { detail::checked(C_(L_...), "cudart", #C_); }
#define CUDALIB_8b7cf160(N_, C_) template <int... L_> cudaMemPool_t N_(int device) { cudaMemPool_t memPool{}; detail::checked(C_(&memPool, device, L_...), "cudart", #C_); return memPool; }
#define CUDALIB_1cd7ba0e(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (int device), device)
#define CUDALIB_4279de61(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (detail::Ending<cudaEglStreamConnection> conn), &conn.raw)
#define CUDALIB_f2305231(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (void *devPtr), devPtr)
#define CUDALIB_0f611acd(N_, C_) template <int... L_> const char * N_(cudaError_t error) { auto returned = C_(error, L_...); return returned; }
#define CUDALIB_785c35e7(N_, C_) template <int... L_> cudaError_t N_() { auto returned = C_(L_...); return returned; }
#define CUDALIB_c5d5f91c(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (unsigned int bufObj), bufObj)
#define CUDALIB_e5a4ec28(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to, const cudaGraphEdgeData *edgeData, size_t numDependencies), graph,from,to,edgeData,numDependencies)
#define CUDALIB_0a769c34(N_, C_) template <int... L_> cudaGraphNode_t N_(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaEvent_t event) { cudaGraphNode_t pGraphNode{}; detail::checked(C_(&pGraphNode, graph, pDependencies, numDependencies, event, L_...), "cudart", #C_); return pGraphNode; }
#define CUDALIB_3634a7d0(N_, C_) template <int... L_> cudaEvent_t N_(cudaGraphNode_t node) { cudaEvent_t event_out{}; detail::checked(C_(node, &event_out, L_...), "cudart", #C_); return event_out; }
#define CUDALIB_9726dd9d(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (cudaGraphNode_t node, cudaEvent_t event), node,event)
#define CUDALIB_75b1b62e(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event), hGraphExec,hNode,event)
#define CUDALIB_dc4f7934(N_, C_) template <int... L_> Owned<cudaGraphExec_t> N_(cudaGraph_t graph, unsigned long long flags = {}) { cudaGraphExec_t pGraphExec{}; detail::checked(C_(&pGraphExec, graph, flags, L_...), "cudart", #C_); return Owned<cudaGraphExec_t>(pGraphExec, [](auto handle) { cudaGraphExecDestroy(handle); }); }
#define CUDALIB_31c9263e(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (cudaGraphExec_t graphExec, cudaStream_t stream), graphExec,stream)
#define CUDALIB_43dacc8f(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (int count, const cudaGraphicsResource_t *resources, cudaStream_t stream = {}), count,const_cast<cudaGraphicsResource_t *>(resources),stream)
#define CUDALIB_da3da130(N_, C_) template <int... L_> Owned<cudaGraphicsResource *> N_(unsigned int vdpSurface, unsigned int flags) { cudaGraphicsResource * resource{}; detail::checked(C_(&resource, vdpSurface, flags, L_...), "cudart", #C_); return Owned<cudaGraphicsResource *>(resource, [](auto handle) { cudaGraphicsUnregisterResource(handle); }); }
#define CUDALIB_b9689b95(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (const void *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem, cudaStream_t stream), func,gridDim,blockDim,args,sharedMem,stream)
#define CUDALIB_c3a623d9(N_, C_) template <int... L_> auto N_(cudaLibrary_t library, const char *name) { void * dptr{}; size_t bytes{}; detail::checked(C_(&dptr, &bytes, library, name, L_...), "cudart", #C_); struct Outputs { void * dptr; size_t bytes; }; return Outputs{std::move(dptr), std::move(bytes)}; }
#define CUDALIB_1998eec1(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (cudaUserObject_t object, unsigned int count = (unsigned int)1), object,count)
template <int... L_> auto array_get_info(cudaArray_t array) { cudaChannelFormatDesc desc{}; cudaExtent extent{}; unsigned int flags{}; detail::checked(cudaArrayGetInfo(&desc, &extent, &flags, array, L_...), "cudart", "cudaArrayGetInfo"); struct Outputs { cudaChannelFormatDesc desc; cudaExtent extent; unsigned int flags; }; return Outputs{std::move(desc), std::move(extent), std::move(flags)}; }
template <int... L_> cudaArrayMemoryRequirements array_get_memory_requirements(cudaArray_t array, int device) { cudaArrayMemoryRequirements memoryRequirements{}; detail::checked(cudaArrayGetMemoryRequirements(&memoryRequirements, array, device, L_...), "cudart", "cudaArrayGetMemoryRequirements"); return memoryRequirements; }
template <int... L_> cudaArray_t array_get_plane(cudaArray_t hArray, unsigned int planeIdx) { cudaArray_t pPlaneArray{}; detail::checked(cudaArrayGetPlane(&pPlaneArray, hArray, planeIdx, L_...), "cudart", "cudaArrayGetPlane"); return pPlaneArray; }
template <int... L_> cudaArraySparseProperties array_get_sparse_properties(cudaArray_t array) { cudaArraySparseProperties sparseProperties{}; detail::checked(cudaArrayGetSparseProperties(&sparseProperties, array, L_...), "cudart", "cudaArrayGetSparseProperties"); return sparseProperties; }
template <int... L_> int choose_device(const cudaDeviceProp *prop) { int device{}; detail::checked(cudaChooseDevice(&device, prop, L_...), "cudart", "cudaChooseDevice"); return device; }
template <int... L_> cudaChannelFormatDesc create_channel_desc(int x, int y, int z, int w, cudaChannelFormatKind f) { auto returned = detail::found(cudaCreateChannelDesc(x, y, z, w, f, L_...), "cudart", "cudaCreateChannelDesc"); return returned; }
template <int... L_> Owned<cudaSurfaceObject_t> create_surface_object(const cudaResourceDesc *pResDesc) { cudaSurfaceObject_t pSurfObject{}; detail::checked(cudaCreateSurfaceObject(&pSurfObject, pResDesc, L_...), "cudart", "cudaCreateSurfaceObject"); return Owned<cudaSurfaceObject_t>(pSurfObject, [](auto handle) { cudaDestroySurfaceObject(handle); }); }
template <int... L_> Owned<cudaTextureObject_t> create_texture_object(const cudaResourceDesc *pResDesc, const cudaTextureDesc *pTexDesc, const cudaResourceViewDesc *pResViewDesc) { cudaTextureObject_t pTexObject{}; detail::checked(cudaCreateTextureObject(&pTexObject, pResDesc, pTexDesc, pResViewDesc, L_...), "cudart", "cudaCreateTextureObject"); return Owned<cudaTextureObject_t>(pTexObject, [](auto handle) { cudaDestroyTextureObject(handle); }); }
CUDALIB_9ac6109a(ctx_reset_persisting_l2_cache,cudaCtxResetPersistingL2Cache)
CUDALIB_9ac6109a(device_reset,cudaDeviceReset)
CUDALIB_9ac6109a(device_synchronize,cudaDeviceSynchronize)
CUDALIB_9ac6109a(profiler_start,cudaProfilerStart)
CUDALIB_9ac6109a(profiler_stop,cudaProfilerStop)
CUDALIB_PASS(destroy_external_memory, cudaDestroyExternalMemory, "cudart", (detail::Ending<cudaExternalMemory_t> extMem), extMem.raw)
CUDALIB_PASS(destroy_external_semaphore, cudaDestroyExternalSemaphore, "cudart", (detail::Ending<cudaExternalSemaphore_t> extSem), extSem.raw)
CUDALIB_PASS(destroy_surface_object, cudaDestroySurfaceObject, "cudart", (detail::Ending<cudaSurfaceObject_t> surfObject), surfObject.raw)
CUDALIB_PASS(destroy_texture_object, cudaDestroyTextureObject, "cudart", (detail::Ending<cudaTextureObject_t> texObject), texObject.raw)
template <int... L_> int device_can_access_peer(int device, int peerDevice) { int canAccessPeer{}; detail::checked(cudaDeviceCanAccessPeer(&canAccessPeer, device, peerDevice, L_...), "cudart", "cudaDeviceCanAccessPeer"); return canAccessPeer; }
CUDALIB_PASS(device_disable_peer_access, cudaDeviceDisablePeerAccess, "cudart", (int peerDevice), peerDevice)
CUDALIB_PASS(device_enable_peer_access, cudaDeviceEnablePeerAccess, "cudart", (int peerDevice, unsigned int flags), peerDevice,flags)
CUDALIB_PASS(device_flush_gpu_direct_rdma_writes, cudaDeviceFlushGPUDirectRDMAWrites, "cudart", (cudaFlushGPUDirectRDMAWritesTarget target, cudaFlushGPUDirectRDMAWritesScope scope), target,scope)
template <int... L_> int device_get_attribute(cudaDeviceAttr attr, int device) { int value{}; detail::checked(cudaDeviceGetAttribute(&value, attr, device, L_...), "cudart", "cudaDeviceGetAttribute"); return value; }
template <int... L_> int device_get_by_pci_bus_id(const char *pciBusId) { int device{}; detail::checked(cudaDeviceGetByPCIBusId(&device, pciBusId, L_...), "cudart", "cudaDeviceGetByPCIBusId"); return device; }
CUDALIB_8b7cf160(device_get_default_mem_pool,cudaDeviceGetDefaultMemPool)
CUDALIB_8b7cf160(device_get_mem_pool,cudaDeviceGetMemPool)
CUDALIB_PASS(device_get_graph_mem_attribute, cudaDeviceGetGraphMemAttribute, "cudart", (int device, cudaGraphMemAttributeType attr, void *value), device,attr,value)
CUDALIB_PASS(device_get_nv_sci_sync_attributes, cudaDeviceGetNvSciSyncAttributes, "cudart", (void *nvSciSyncAttrList, int device, int flags), nvSciSyncAttrList,device,flags)
template <int... L_> int device_get_p2p_attribute(cudaDeviceP2PAttr attr, int srcDevice, int dstDevice) { int value{}; detail::checked(cudaDeviceGetP2PAttribute(&value, attr, srcDevice, dstDevice, L_...), "cudart", "cudaDeviceGetP2PAttribute"); return value; }
template <int... L_> std::string device_get_pci_bus_id(int len, int device) { std::string pciBusId; pciBusId.resize(detail::room(len)); detail::checked(cudaDeviceGetPCIBusId(pciBusId.data(), len, device, L_...), "cudart", "cudaDeviceGetPCIBusId"); detail::cut_at_zero(pciBusId); return pciBusId; }
template <int... L_> cudaSharedMemConfig device_get_shared_mem_config() { cudaSharedMemConfig pConfig{}; detail::checked(cudaDeviceGetSharedMemConfig(&pConfig, L_...), "cudart", "cudaDeviceGetSharedMemConfig"); return pConfig; }
template <int... L_> auto device_get_stream_priority_range() { int leastPriority{}; int greatestPriority{}; detail::checked(cudaDeviceGetStreamPriorityRange(&leastPriority, &greatestPriority, L_...), "cudart", "cudaDeviceGetStreamPriorityRange"); struct Outputs { int leastPriority; int greatestPriority; }; return Outputs{std::move(leastPriority), std::move(greatestPriority)}; }
template <int... L_> size_t device_get_texture_1d_linear_max_width(const cudaChannelFormatDesc *fmtDesc, int device) { size_t maxWidthInElements{}; detail::checked(cudaDeviceGetTexture1DLinearMaxWidth(&maxWidthInElements, fmtDesc, device, L_...), "cudart", "cudaDeviceGetTexture1DLinearMaxWidth"); return maxWidthInElements; }
CUDALIB_1cd7ba0e(device_graph_mem_trim,cudaDeviceGraphMemTrim)
CUDALIB_1cd7ba0e(gl_set_gl_device,cudaGLSetGLDevice)
CUDALIB_1cd7ba0e(set_device,cudaSetDevice)
template <int... L_> cudaAsyncCallbackHandle_t device_register_async_notification(int device, cudaAsyncCallback callbackFunc, void *userData) { cudaAsyncCallbackHandle_t callback{}; detail::checked(cudaDeviceRegisterAsyncNotification(device, callbackFunc, userData, &callback, L_...), "cudart", "cudaDeviceRegisterAsyncNotification"); return callback; }
template <int... L_> void device_set_graph_mem_attribute(int device, cudaGraphMemAttributeType attr, Number value) { auto value_bytes = value.as(detail::cudart_element_cudaGraphMemAttributeType(attr), "", "cudaDeviceSetGraphMemAttribute" "'s value"); detail::checked(cudaDeviceSetGraphMemAttribute(device, attr, value_bytes.data, L_...), "cudart", "cudaDeviceSetGraphMemAttribute"); }
CUDALIB_PASS(device_set_mem_pool, cudaDeviceSetMemPool, "cudart", (int device, cudaMemPool_t memPool), device,memPool)
CUDALIB_PASS(device_set_shared_mem_config, cudaDeviceSetSharedMemConfig, "cudart", (cudaSharedMemConfig config), config)
CUDALIB_PASS(device_unregister_async_notification, cudaDeviceUnregisterAsyncNotification, "cudart", (int device, detail::Ending<cudaAsyncCallbackHandle_t> callback), device,callback.raw)
template <int... L_> int driver_get_version() { int driverVersion{}; detail::checked(cudaDriverGetVersion(&driverVersion, L_...), "cudart", "cudaDriverGetVersion"); return driverVersion; }
template <int... L_> cudaGraphicsResource_t egl_stream_consumer_acquire_frame(cudaEglStreamConnection conn, cudaStream_t pStream, unsigned int timeout) { cudaGraphicsResource_t pCudaResource{}; detail::checked(cudaEGLStreamConsumerAcquireFrame(&conn, &pCudaResource, &pStream, timeout, L_...), "cudart", "cudaEGLStreamConsumerAcquireFrame"); return pCudaResource; }
template <int... L_> Owned<cudaEglStreamConnection> egl_stream_consumer_connect(void *eglStream) { cudaEglStreamConnection conn{}; detail::checked(cudaEGLStreamConsumerConnect(&conn, eglStream, L_...), "cudart", "cudaEGLStreamConsumerConnect"); return Owned<cudaEglStreamConnection>(conn, [](auto handle) { cudaEGLStreamConsumerDisconnect(&handle); }); }
template <int... L_> Owned<cudaEglStreamConnection> egl_stream_consumer_connect_with_flags(void *eglStream, unsigned int flags) { cudaEglStreamConnection conn{}; detail::checked(cudaEGLStreamConsumerConnectWithFlags(&conn, eglStream, flags, L_...), "cudart", "cudaEGLStreamConsumerConnectWithFlags"); return Owned<cudaEglStreamConnection>(conn, [](auto handle) { cudaEGLStreamConsumerDisconnect(&handle); }); }
CUDALIB_4279de61(egl_stream_consumer_disconnect,cudaEGLStreamConsumerDisconnect)
CUDALIB_4279de61(egl_stream_producer_disconnect,cudaEGLStreamProducerDisconnect)
CUDALIB_PASS(egl_stream_consumer_release_frame, cudaEGLStreamConsumerReleaseFrame, "cudart", (cudaEglStreamConnection conn, cudaGraphicsResource_t pCudaResource, cudaStream_t pStream), &conn,pCudaResource,&pStream)
template <int... L_> Owned<cudaEglStreamConnection> egl_stream_producer_connect(void *eglStream, int width, int height) { cudaEglStreamConnection conn{}; detail::checked(cudaEGLStreamProducerConnect(&conn, eglStream, width, height, L_...), "cudart", "cudaEGLStreamProducerConnect"); return Owned<cudaEglStreamConnection>(conn, [](auto handle) { cudaEGLStreamProducerDisconnect(&handle); }); }
CUDALIB_PASS(egl_stream_producer_present_frame, cudaEGLStreamProducerPresentFrame, "cudart", (cudaEglStreamConnection conn, cudaEglFrame eglframe, cudaStream_t pStream), &conn,eglframe,&pStream)
CUDALIB_PASS(egl_stream_producer_return_frame, cudaEGLStreamProducerReturnFrame, "cudart", (cudaEglStreamConnection conn, cudaEglFrame *eglframe, cudaStream_t pStream), &conn,eglframe,&pStream)
template <int... L_> Owned<cudaEvent_t> event_create() { cudaEvent_t event{}; detail::checked(cudaEventCreate(&event, L_...), "cudart", "cudaEventCreate"); return Owned<cudaEvent_t>(event, [](auto handle) { cudaEventDestroy(handle); }); }
template <int... L_> Owned<cudaEvent_t> event_create_from_egl_sync(void *eglSync, unsigned int flags) { cudaEvent_t phEvent{}; detail::checked(cudaEventCreateFromEGLSync(&phEvent, eglSync, flags, L_...), "cudart", "cudaEventCreateFromEGLSync"); return Owned<cudaEvent_t>(phEvent, [](auto handle) { cudaEventDestroy(handle); }); }
template <int... L_> Owned<cudaEvent_t> event_create_with_flags(unsigned int flags) { cudaEvent_t event{}; detail::checked(cudaEventCreateWithFlags(&event, flags, L_...), "cudart", "cudaEventCreateWithFlags"); return Owned<cudaEvent_t>(event, [](auto handle) { cudaEventDestroy(handle); }); }
CUDALIB_PASS(event_destroy, cudaEventDestroy, "cudart", (detail::Ending<cudaEvent_t> event), event.raw)
template <int... L_> bool event_query(cudaEvent_t event) { const bool returned = detail::is_ready<600>(cudaEventQuery(event, L_...), "cudart", "cudaEventQuery"); return returned; }
CUDALIB_PASS(event_record, cudaEventRecord, "cudart", (cudaEvent_t event, cudaStream_t stream = {}), event,stream)
CUDALIB_PASS(event_record_with_flags, cudaEventRecordWithFlags, "cudart", (cudaEvent_t event, cudaStream_t stream = {}, unsigned int flags = {}), event,stream,flags)
CUDALIB_PASS(event_synchronize, cudaEventSynchronize, "cudart", (cudaEvent_t event), event)
template <int... L_> void * external_memory_get_mapped_buffer(cudaExternalMemory_t extMem, const cudaExternalMemoryBufferDesc *bufferDesc) { void * devPtr{}; detail::checked(cudaExternalMemoryGetMappedBuffer(&devPtr, extMem, bufferDesc, L_...), "cudart", "cudaExternalMemoryGetMappedBuffer"); return devPtr; }
template <int... L_> Owned<cudaMipmappedArray_t> external_memory_get_mapped_mipmapped_array(cudaExternalMemory_t extMem, const cudaExternalMemoryMipmappedArrayDesc *mipmapDesc) { cudaMipmappedArray_t mipmap{}; detail::checked(cudaExternalMemoryGetMappedMipmappedArray(&mipmap, extMem, mipmapDesc, L_...), "cudart", "cudaExternalMemoryGetMappedMipmappedArray"); return Owned<cudaMipmappedArray_t>(mipmap, [](auto handle) { cudaFreeMipmappedArray(handle); }); }
CUDALIB_f2305231(free,cudaFree)
CUDALIB_f2305231(ipc_close_mem_handle,cudaIpcCloseMemHandle)
CUDALIB_PASS(free_array, cudaFreeArray, "cudart", (detail::Ending<cudaArray_t> array), array.raw)
CUDALIB_PASS(free_async, cudaFreeAsync, "cudart", (void *devPtr, cudaStream_t hStream), devPtr,hStream)
CUDALIB_PASS(free_host, cudaFreeHost, "cudart", (void *ptr), ptr)
CUDALIB_PASS(free_mipmapped_array, cudaFreeMipmappedArray, "cudart", (detail::Ending<cudaMipmappedArray_t> mipmappedArray), mipmappedArray.raw)
template <int... L_> cudaFuncAttributes func_get_attributes(const void *func) { cudaFuncAttributes attr{}; detail::checked(cudaFuncGetAttributes(&attr, func, L_...), "cudart", "cudaFuncGetAttributes"); return attr; }
template <int... L_> const char * func_get_name(const void *func) { const char * name{}; detail::checked(cudaFuncGetName(&name, func, L_...), "cudart", "cudaFuncGetName"); return name; }
template <int... L_> auto func_get_param_info(const void *func, size_t paramIndex) { size_t paramOffset{}; size_t paramSize{}; detail::checked(cudaFuncGetParamInfo(func, paramIndex, &paramOffset, &paramSize, L_...), "cudart", "cudaFuncGetParamInfo"); struct Outputs { size_t paramOffset; size_t paramSize; }; return Outputs{std::move(paramOffset), std::move(paramSize)}; }
CUDALIB_PASS(func_set_attribute, cudaFuncSetAttribute, "cudart", (const void *func, cudaFuncAttribute attr, int value), func,attr,value)
CUDALIB_PASS(func_set_cache_config, cudaFuncSetCacheConfig, "cudart", (const void *func, cudaFuncCache cacheConfig), func,cacheConfig)
CUDALIB_PASS(func_set_shared_mem_config, cudaFuncSetSharedMemConfig, "cudart", (const void *func, cudaSharedMemConfig config), func,config)
template <int... L_> cudaChannelFormatDesc get_channel_desc(cudaArray_const_t array) { cudaChannelFormatDesc desc{}; detail::checked(cudaGetChannelDesc(&desc, array, L_...), "cudart", "cudaGetChannelDesc"); return desc; }
template <int... L_> int get_device() { int device{}; detail::checked(cudaGetDevice(&device, L_...), "cudart", "cudaGetDevice"); return device; }
template <int... L_> int get_device_count() { int count{}; detail::checked(cudaGetDeviceCount(&count, L_...), "cudart", "cudaGetDeviceCount"); return count; }
template <int... L_> unsigned int get_device_flags() { unsigned int flags{}; detail::checked(cudaGetDeviceFlags(&flags, L_...), "cudart", "cudaGetDeviceFlags"); return flags; }
template <int... L_> auto get_driver_entry_point(const char *symbol, unsigned long long flags) { void * funcPtr{}; cudaDriverEntryPointQueryResult driverStatus{}; detail::checked(cudaGetDriverEntryPoint(symbol, &funcPtr, flags, &driverStatus, L_...), "cudart", "cudaGetDriverEntryPoint"); struct Outputs { void * funcPtr; cudaDriverEntryPointQueryResult driverStatus; }; return Outputs{std::move(funcPtr), std::move(driverStatus)}; }
template <int... L_> auto get_driver_entry_point_by_version(const char *symbol, unsigned int cudaVersion, unsigned long long flags) { void * funcPtr{}; cudaDriverEntryPointQueryResult driverStatus{}; detail::checked(cudaGetDriverEntryPointByVersion(symbol, &funcPtr, cudaVersion, flags, &driverStatus, L_...), "cudart", "cudaGetDriverEntryPointByVersion"); struct Outputs { void * funcPtr; cudaDriverEntryPointQueryResult driverStatus; }; return Outputs{std::move(funcPtr), std::move(driverStatus)}; }
CUDALIB_0f611acd(get_error_name,cudaGetErrorName)
CUDALIB_0f611acd(get_error_string,cudaGetErrorString)
template <int... L_> const void * get_export_table(const cudaUUID_t *pExportTableId) { const void * ppExportTable{}; detail::checked(cudaGetExportTable(&ppExportTable, pExportTableId, L_...), "cudart", "cudaGetExportTable"); return ppExportTable; }
template <int... L_> cudaFunction_t get_func_by_symbol(const void *symbolPtr) { cudaFunction_t functionPtr{}; detail::checked(cudaGetFuncBySymbol(&functionPtr, symbolPtr, L_...), "cudart", "cudaGetFuncBySymbol"); return functionPtr; }
template <int... L_> cudaKernel_t get_kernel(const void *entryFuncAddr) { cudaKernel_t kernelPtr{}; detail::checked(cudaGetKernel(&kernelPtr, entryFuncAddr, L_...), "cudart", "cudaGetKernel"); return kernelPtr; }
CUDALIB_785c35e7(get_last_error,cudaGetLastError)
CUDALIB_785c35e7(peek_at_last_error,cudaPeekAtLastError)
template <int... L_> cudaArray_t get_mipmapped_array_level(cudaMipmappedArray_const_t mipmappedArray, unsigned int level) { cudaArray_t levelArray{}; detail::checked(cudaGetMipmappedArrayLevel(&levelArray, mipmappedArray, level, L_...), "cudart", "cudaGetMipmappedArrayLevel"); return levelArray; }
template <int... L_> cudaResourceDesc get_surface_object_resource_desc(cudaSurfaceObject_t surfObject) { cudaResourceDesc pResDesc{}; detail::checked(cudaGetSurfaceObjectResourceDesc(&pResDesc, surfObject, L_...), "cudart", "cudaGetSurfaceObjectResourceDesc"); return pResDesc; }
template <int... L_> void * get_symbol_address(const void *symbol) { void * devPtr{}; detail::checked(cudaGetSymbolAddress(&devPtr, symbol, L_...), "cudart", "cudaGetSymbolAddress"); return devPtr; }
template <int... L_> size_t get_symbol_size(const void *symbol) { size_t size{}; detail::checked(cudaGetSymbolSize(&size, symbol, L_...), "cudart", "cudaGetSymbolSize"); return size; }
template <int... L_> cudaResourceDesc get_texture_object_resource_desc(cudaTextureObject_t texObject) { cudaResourceDesc pResDesc{}; detail::checked(cudaGetTextureObjectResourceDesc(&pResDesc, texObject, L_...), "cudart", "cudaGetTextureObjectResourceDesc"); return pResDesc; }
template <int... L_> cudaResourceViewDesc get_texture_object_resource_view_desc(cudaTextureObject_t texObject) { cudaResourceViewDesc pResViewDesc{}; detail::checked(cudaGetTextureObjectResourceViewDesc(&pResViewDesc, texObject, L_...), "cudart", "cudaGetTextureObjectResourceViewDesc"); return pResViewDesc; }
template <int... L_> cudaTextureDesc get_texture_object_texture_desc(cudaTextureObject_t texObject) { cudaTextureDesc pTexDesc{}; detail::checked(cudaGetTextureObjectTextureDesc(&pTexDesc, texObject, L_...), "cudart", "cudaGetTextureObjectTextureDesc"); return pTexDesc; }
template <int... L_> std::vector<int> gl_get_devices(unsigned int cudaDeviceCount, cudaGLDeviceList deviceList) { unsigned int pCudaDeviceCount{}; std::vector<int> pCudaDevices; pCudaDevices.resize(detail::room(cudaDeviceCount)); detail::checked(cudaGLGetDevices(&pCudaDeviceCount, pCudaDevices.data(), cudaDeviceCount, deviceList, L_...), "cudart", "cudaGLGetDevices"); detail::cut_to(pCudaDevices, pCudaDeviceCount); return pCudaDevices; }
template <int... L_> void * gl_map_buffer_object(unsigned int bufObj) { void * devPtr{}; detail::checked(cudaGLMapBufferObject(&devPtr, bufObj, L_...), "cudart", "cudaGLMapBufferObject"); return devPtr; }
template <int... L_> void * gl_map_buffer_object_async(unsigned int bufObj, cudaStream_t stream) { void * devPtr{}; detail::checked(cudaGLMapBufferObjectAsync(&devPtr, bufObj, stream, L_...), "cudart", "cudaGLMapBufferObjectAsync"); return devPtr; }
CUDALIB_c5d5f91c(gl_register_buffer_object,cudaGLRegisterBufferObject)
CUDALIB_c5d5f91c(gl_unmap_buffer_object,cudaGLUnmapBufferObject)
CUDALIB_c5d5f91c(gl_unregister_buffer_object,cudaGLUnregisterBufferObject)
CUDALIB_PASS(gl_set_buffer_object_map_flags, cudaGLSetBufferObjectMapFlags, "cudart", (unsigned int bufObj, unsigned int flags), bufObj,flags)
CUDALIB_PASS(gl_unmap_buffer_object_async, cudaGLUnmapBufferObjectAsync, "cudart", (unsigned int bufObj, cudaStream_t stream), bufObj,stream)
template <int... L_> cudaGraphNode_t graph_add_child_graph_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaGraph_t childGraph) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddChildGraphNode(&pGraphNode, graph, pDependencies, numDependencies, childGraph, L_...), "cudart", "cudaGraphAddChildGraphNode"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_empty_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddEmptyNode(&pGraphNode, graph, pDependencies, numDependencies, L_...), "cudart", "cudaGraphAddEmptyNode"); return pGraphNode; }
CUDALIB_0a769c34(graph_add_event_record_node,cudaGraphAddEventRecordNode)
CUDALIB_0a769c34(graph_add_event_wait_node,cudaGraphAddEventWaitNode)
template <int... L_> cudaGraphNode_t graph_add_external_semaphores_signal_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, const cudaExternalSemaphoreSignalNodeParams *nodeParams) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddExternalSemaphoresSignalNode(&pGraphNode, graph, pDependencies, numDependencies, nodeParams, L_...), "cudart", "cudaGraphAddExternalSemaphoresSignalNode"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_external_semaphores_wait_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, const cudaExternalSemaphoreWaitNodeParams *nodeParams) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddExternalSemaphoresWaitNode(&pGraphNode, graph, pDependencies, numDependencies, nodeParams, L_...), "cudart", "cudaGraphAddExternalSemaphoresWaitNode"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_host_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, const cudaHostNodeParams *pNodeParams) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddHostNode(&pGraphNode, graph, pDependencies, numDependencies, pNodeParams, L_...), "cudart", "cudaGraphAddHostNode"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_kernel_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, const cudaKernelNodeParams *pNodeParams) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddKernelNode(&pGraphNode, graph, pDependencies, numDependencies, pNodeParams, L_...), "cudart", "cudaGraphAddKernelNode"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_mem_alloc_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaMemAllocNodeParams *nodeParams) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddMemAllocNode(&pGraphNode, graph, pDependencies, numDependencies, nodeParams, L_...), "cudart", "cudaGraphAddMemAllocNode"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_mem_free_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, void *dptr) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddMemFreeNode(&pGraphNode, graph, pDependencies, numDependencies, dptr, L_...), "cudart", "cudaGraphAddMemFreeNode"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_memcpy_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, const cudaMemcpy3DParms *pCopyParams) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddMemcpyNode(&pGraphNode, graph, pDependencies, numDependencies, pCopyParams, L_...), "cudart", "cudaGraphAddMemcpyNode"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_memcpy_node_1d(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, void *dst, const void *src, size_t count, cudaMemcpyKind kind) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddMemcpyNode1D(&pGraphNode, graph, pDependencies, numDependencies, dst, src, count, kind, L_...), "cudart", "cudaGraphAddMemcpyNode1D"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_memcpy_node_from_symbol(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, void *dst, const void *symbol, size_t count, size_t offset, cudaMemcpyKind kind) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddMemcpyNodeFromSymbol(&pGraphNode, graph, pDependencies, numDependencies, dst, symbol, count, offset, kind, L_...), "cudart", "cudaGraphAddMemcpyNodeFromSymbol"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_memcpy_node_to_symbol(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, const void *symbol, const void *src, size_t count, size_t offset, cudaMemcpyKind kind) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddMemcpyNodeToSymbol(&pGraphNode, graph, pDependencies, numDependencies, symbol, src, count, offset, kind, L_...), "cudart", "cudaGraphAddMemcpyNodeToSymbol"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_memset_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, const cudaMemsetParams *pMemsetParams) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddMemsetNode(&pGraphNode, graph, pDependencies, numDependencies, pMemsetParams, L_...), "cudart", "cudaGraphAddMemsetNode"); return pGraphNode; }
template <int... L_> cudaGraph_t graph_child_graph_node_get_graph(cudaGraphNode_t node) { cudaGraph_t pGraph{}; detail::checked(cudaGraphChildGraphNodeGetGraph(node, &pGraph, L_...), "cudart", "cudaGraphChildGraphNodeGetGraph"); return pGraph; }
template <int... L_> Owned<cudaGraph_t> graph_clone(cudaGraph_t originalGraph) { cudaGraph_t pGraphClone{}; detail::checked(cudaGraphClone(&pGraphClone, originalGraph, L_...), "cudart", "cudaGraphClone"); return Owned<cudaGraph_t>(pGraphClone, [](auto handle) { cudaGraphDestroy(handle); }); }
template <int... L_> cudaGraphConditionalHandle graph_conditional_handle_create(cudaGraph_t graph, unsigned int defaultLaunchValue = {}, unsigned int flags = {}) { cudaGraphConditionalHandle pHandle_out{}; detail::checked(cudaGraphConditionalHandleCreate(&pHandle_out, graph, defaultLaunchValue, flags, L_...), "cudart", "cudaGraphConditionalHandleCreate"); return pHandle_out; }
template <int... L_> Owned<cudaGraph_t> graph_create(unsigned int flags) { cudaGraph_t pGraph{}; detail::checked(cudaGraphCreate(&pGraph, flags, L_...), "cudart", "cudaGraphCreate"); return Owned<cudaGraph_t>(pGraph, [](auto handle) { cudaGraphDestroy(handle); }); }
CUDALIB_PASS(graph_debug_dot_print, cudaGraphDebugDotPrint, "cudart", (cudaGraph_t graph, const char *path, unsigned int flags), graph,path,flags)
CUDALIB_PASS(graph_destroy, cudaGraphDestroy, "cudart", (detail::Ending<cudaGraph_t> graph), graph.raw)
CUDALIB_PASS(graph_destroy_node, cudaGraphDestroyNode, "cudart", (detail::Ending<cudaGraphNode_t> node), node.raw)
CUDALIB_3634a7d0(graph_event_record_node_get_event,cudaGraphEventRecordNodeGetEvent)
CUDALIB_3634a7d0(graph_event_wait_node_get_event,cudaGraphEventWaitNodeGetEvent)
CUDALIB_9726dd9d(graph_event_record_node_set_event,cudaGraphEventRecordNodeSetEvent)
CUDALIB_9726dd9d(graph_event_wait_node_set_event,cudaGraphEventWaitNodeSetEvent)
CUDALIB_PASS(graph_exec_child_graph_node_set_params, cudaGraphExecChildGraphNodeSetParams, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t node, cudaGraph_t childGraph), hGraphExec,node,childGraph)
CUDALIB_PASS(graph_exec_destroy, cudaGraphExecDestroy, "cudart", (detail::Ending<cudaGraphExec_t> graphExec), graphExec.raw)
CUDALIB_75b1b62e(graph_exec_event_record_node_set_event,cudaGraphExecEventRecordNodeSetEvent)
CUDALIB_75b1b62e(graph_exec_event_wait_node_set_event,cudaGraphExecEventWaitNodeSetEvent)
CUDALIB_PASS(graph_exec_external_semaphores_signal_node_set_params, cudaGraphExecExternalSemaphoresSignalNodeSetParams, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, const cudaExternalSemaphoreSignalNodeParams *nodeParams), hGraphExec,hNode,nodeParams)
CUDALIB_PASS(graph_exec_external_semaphores_wait_node_set_params, cudaGraphExecExternalSemaphoresWaitNodeSetParams, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, const cudaExternalSemaphoreWaitNodeParams *nodeParams), hGraphExec,hNode,nodeParams)
template <int... L_> unsigned long long graph_exec_get_flags(cudaGraphExec_t graphExec) { unsigned long long flags{}; detail::checked(cudaGraphExecGetFlags(graphExec, &flags, L_...), "cudart", "cudaGraphExecGetFlags"); return flags; }
CUDALIB_PASS(graph_exec_host_node_set_params, cudaGraphExecHostNodeSetParams, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const cudaHostNodeParams *pNodeParams), hGraphExec,node,pNodeParams)
CUDALIB_PASS(graph_exec_kernel_node_set_params, cudaGraphExecKernelNodeSetParams, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const cudaKernelNodeParams *pNodeParams), hGraphExec,node,pNodeParams)
CUDALIB_PASS(graph_exec_memcpy_node_set_params, cudaGraphExecMemcpyNodeSetParams, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const cudaMemcpy3DParms *pNodeParams), hGraphExec,node,pNodeParams)
CUDALIB_PASS(graph_exec_memcpy_node_set_params_1d, cudaGraphExecMemcpyNodeSetParams1D, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void *dst, const void *src, size_t count, cudaMemcpyKind kind), hGraphExec,node,dst,src,count,kind)
CUDALIB_PASS(graph_exec_memcpy_node_set_params_from_symbol, cudaGraphExecMemcpyNodeSetParamsFromSymbol, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t node, void *dst, const void *symbol, size_t count, size_t offset, cudaMemcpyKind kind), hGraphExec,node,dst,symbol,count,offset,kind)
CUDALIB_PASS(graph_exec_memcpy_node_set_params_to_symbol, cudaGraphExecMemcpyNodeSetParamsToSymbol, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const void *symbol, const void *src, size_t count, size_t offset, cudaMemcpyKind kind), hGraphExec,node,symbol,src,count,offset,kind)
CUDALIB_PASS(graph_exec_memset_node_set_params, cudaGraphExecMemsetNodeSetParams, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const cudaMemsetParams *pNodeParams), hGraphExec,node,pNodeParams)
CUDALIB_PASS(graph_exec_node_set_params, cudaGraphExecNodeSetParams, "cudart", (cudaGraphExec_t graphExec, cudaGraphNode_t node, const cudaGraphNodeParams *nodeParams), graphExec,node,const_cast<cudaGraphNodeParams *>(nodeParams))
template <int... L_> cudaGraphExecUpdateResultInfo graph_exec_update(cudaGraphExec_t hGraphExec, cudaGraph_t hGraph) { cudaGraphExecUpdateResultInfo resultInfo{}; detail::checked(cudaGraphExecUpdate(hGraphExec, hGraph, &resultInfo, L_...), "cudart", "cudaGraphExecUpdate"); return resultInfo; }
template <int... L_> cudaExternalSemaphoreSignalNodeParams graph_external_semaphores_signal_node_get_params(cudaGraphNode_t hNode) { cudaExternalSemaphoreSignalNodeParams params_out{}; detail::checked(cudaGraphExternalSemaphoresSignalNodeGetParams(hNode, &params_out, L_...), "cudart", "cudaGraphExternalSemaphoresSignalNodeGetParams"); return params_out; }
CUDALIB_PASS(graph_external_semaphores_signal_node_set_params, cudaGraphExternalSemaphoresSignalNodeSetParams, "cudart", (cudaGraphNode_t hNode, const cudaExternalSemaphoreSignalNodeParams *nodeParams), hNode,nodeParams)
template <int... L_> cudaExternalSemaphoreWaitNodeParams graph_external_semaphores_wait_node_get_params(cudaGraphNode_t hNode) { cudaExternalSemaphoreWaitNodeParams params_out{}; detail::checked(cudaGraphExternalSemaphoresWaitNodeGetParams(hNode, &params_out, L_...), "cudart", "cudaGraphExternalSemaphoresWaitNodeGetParams"); return params_out; }
CUDALIB_PASS(graph_external_semaphores_wait_node_set_params, cudaGraphExternalSemaphoresWaitNodeSetParams, "cudart", (cudaGraphNode_t hNode, const cudaExternalSemaphoreWaitNodeParams *nodeParams), hNode,nodeParams)
template <int... L_> std::vector<cudaGraphNode_t> graph_get_nodes(cudaGraph_t graph) { std::vector<cudaGraphNode_t> nodes; size_t numNodes{}; detail::checked(cudaGraphGetNodes(graph, nodes.empty() ? nullptr : nodes.data(), &numNodes, L_...), "cudart", "cudaGraphGetNodes"); nodes.resize(detail::room(numNodes)); if (numNodes) detail::checked(cudaGraphGetNodes(graph, nodes.empty() ? nullptr : nodes.data(), &numNodes, L_...), "cudart", "cudaGraphGetNodes"); detail::cut_to(nodes, numNodes); return nodes; }
template <int... L_> std::vector<cudaGraphNode_t> graph_get_root_nodes(cudaGraph_t graph) { std::vector<cudaGraphNode_t> pRootNodes; size_t pNumRootNodes{}; detail::checked(cudaGraphGetRootNodes(graph, pRootNodes.empty() ? nullptr : pRootNodes.data(), &pNumRootNodes, L_...), "cudart", "cudaGraphGetRootNodes"); pRootNodes.resize(detail::room(pNumRootNodes)); if (pNumRootNodes) detail::checked(cudaGraphGetRootNodes(graph, pRootNodes.empty() ? nullptr : pRootNodes.data(), &pNumRootNodes, L_...), "cudart", "cudaGraphGetRootNodes"); detail::cut_to(pRootNodes, pNumRootNodes); return pRootNodes; }
template <int... L_> cudaHostNodeParams graph_host_node_get_params(cudaGraphNode_t node) { cudaHostNodeParams pNodeParams{}; detail::checked(cudaGraphHostNodeGetParams(node, &pNodeParams, L_...), "cudart", "cudaGraphHostNodeGetParams"); return pNodeParams; }
CUDALIB_PASS(graph_host_node_set_params, cudaGraphHostNodeSetParams, "cudart", (cudaGraphNode_t node, const cudaHostNodeParams *pNodeParams), node,pNodeParams)
CUDALIB_dc4f7934(graph_instantiate,cudaGraphInstantiate)
CUDALIB_dc4f7934(graph_instantiate_with_flags,cudaGraphInstantiateWithFlags)
template <int... L_> Owned<cudaGraphExec_t> graph_instantiate_with_params(cudaGraph_t graph, cudaGraphInstantiateParams *instantiateParams) { cudaGraphExec_t pGraphExec{}; detail::checked(cudaGraphInstantiateWithParams(&pGraphExec, graph, instantiateParams, L_...), "cudart", "cudaGraphInstantiateWithParams"); return Owned<cudaGraphExec_t>(pGraphExec, [](auto handle) { cudaGraphExecDestroy(handle); }); }
template <int... L_> cudaLaunchAttributeValue graph_kernel_node_get_attribute(cudaGraphNode_t hNode, cudaLaunchAttributeID attr) { cudaLaunchAttributeValue value_out{}; detail::checked(cudaGraphKernelNodeGetAttribute(hNode, attr, &value_out, L_...), "cudart", "cudaGraphKernelNodeGetAttribute"); return value_out; }
template <int... L_> cudaKernelNodeParams graph_kernel_node_get_params(cudaGraphNode_t node) { cudaKernelNodeParams pNodeParams{}; detail::checked(cudaGraphKernelNodeGetParams(node, &pNodeParams, L_...), "cudart", "cudaGraphKernelNodeGetParams"); return pNodeParams; }
CUDALIB_PASS(graph_kernel_node_set_attribute, cudaGraphKernelNodeSetAttribute, "cudart", (cudaGraphNode_t hNode, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue *value), hNode,attr,value)
CUDALIB_PASS(graph_kernel_node_set_params, cudaGraphKernelNodeSetParams, "cudart", (cudaGraphNode_t node, const cudaKernelNodeParams *pNodeParams), node,pNodeParams)
CUDALIB_31c9263e(graph_launch,cudaGraphLaunch)
CUDALIB_31c9263e(graph_upload,cudaGraphUpload)
template <int... L_> cudaMemAllocNodeParams graph_mem_alloc_node_get_params(cudaGraphNode_t node) { cudaMemAllocNodeParams params_out{}; detail::checked(cudaGraphMemAllocNodeGetParams(node, &params_out, L_...), "cudart", "cudaGraphMemAllocNodeGetParams"); return params_out; }
template <int... L_> void* graph_mem_free_node_get_params(cudaGraphNode_t node) { void* dptr_out{}; detail::checked(cudaGraphMemFreeNodeGetParams(node, &dptr_out, L_...), "cudart", "cudaGraphMemFreeNodeGetParams"); return dptr_out; }
template <int... L_> cudaMemcpy3DParms graph_memcpy_node_get_params(cudaGraphNode_t node) { cudaMemcpy3DParms pNodeParams{}; detail::checked(cudaGraphMemcpyNodeGetParams(node, &pNodeParams, L_...), "cudart", "cudaGraphMemcpyNodeGetParams"); return pNodeParams; }
CUDALIB_PASS(graph_memcpy_node_set_params, cudaGraphMemcpyNodeSetParams, "cudart", (cudaGraphNode_t node, const cudaMemcpy3DParms *pNodeParams), node,pNodeParams)
CUDALIB_PASS(graph_memcpy_node_set_params_1d, cudaGraphMemcpyNodeSetParams1D, "cudart", (cudaGraphNode_t node, void *dst, const void *src, size_t count, cudaMemcpyKind kind), node,dst,src,count,kind)
CUDALIB_PASS(graph_memcpy_node_set_params_from_symbol, cudaGraphMemcpyNodeSetParamsFromSymbol, "cudart", (cudaGraphNode_t node, void *dst, const void *symbol, size_t count, size_t offset, cudaMemcpyKind kind), node,dst,symbol,count,offset,kind)
CUDALIB_PASS(graph_memcpy_node_set_params_to_symbol, cudaGraphMemcpyNodeSetParamsToSymbol, "cudart", (cudaGraphNode_t node, const void *symbol, const void *src, size_t count, size_t offset, cudaMemcpyKind kind), node,symbol,src,count,offset,kind)
template <int... L_> cudaMemsetParams graph_memset_node_get_params(cudaGraphNode_t node) { cudaMemsetParams pNodeParams{}; detail::checked(cudaGraphMemsetNodeGetParams(node, &pNodeParams, L_...), "cudart", "cudaGraphMemsetNodeGetParams"); return pNodeParams; }
CUDALIB_PASS(graph_memset_node_set_params, cudaGraphMemsetNodeSetParams, "cudart", (cudaGraphNode_t node, const cudaMemsetParams *pNodeParams), node,pNodeParams)
template <int... L_> cudaGraphNode_t graph_node_find_in_clone(cudaGraphNode_t originalNode, cudaGraph_t clonedGraph) { cudaGraphNode_t pNode{}; detail::checked(cudaGraphNodeFindInClone(&pNode, originalNode, clonedGraph, L_...), "cudart", "cudaGraphNodeFindInClone"); return pNode; }
template <int... L_> unsigned int graph_node_get_enabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode) { unsigned int isEnabled{}; detail::checked(cudaGraphNodeGetEnabled(hGraphExec, hNode, &isEnabled, L_...), "cudart", "cudaGraphNodeGetEnabled"); return isEnabled; }
template <int... L_> cudaGraphNodeType graph_node_get_type(cudaGraphNode_t node) { cudaGraphNodeType pType{}; detail::checked(cudaGraphNodeGetType(node, &pType, L_...), "cudart", "cudaGraphNodeGetType"); return pType; }
CUDALIB_PASS(graph_node_set_enabled, cudaGraphNodeSetEnabled, "cudart", (cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, unsigned int isEnabled), hGraphExec,hNode,isEnabled)
CUDALIB_PASS(graph_node_set_params, cudaGraphNodeSetParams, "cudart", (cudaGraphNode_t node, const cudaGraphNodeParams *nodeParams), node,const_cast<cudaGraphNodeParams *>(nodeParams))
CUDALIB_PASS(graph_release_user_object, cudaGraphReleaseUserObject, "cudart", (cudaGraph_t graph, cudaUserObject_t object, unsigned int count = (unsigned int)1), graph,object,count)
CUDALIB_PASS(graph_retain_user_object, cudaGraphRetainUserObject, "cudart", (cudaGraph_t graph, cudaUserObject_t object, unsigned int count = (unsigned int)1, unsigned int flags = {}), graph,object,count,flags)
template <int... L_> Owned<cudaGraphicsResource *> graphics_egl_register_image(void *image, unsigned int flags) { cudaGraphicsResource * pCudaResource{}; detail::checked(cudaGraphicsEGLRegisterImage(&pCudaResource, image, flags, L_...), "cudart", "cudaGraphicsEGLRegisterImage"); return Owned<cudaGraphicsResource *>(pCudaResource, [](auto handle) { cudaGraphicsUnregisterResource(handle); }); }
template <int... L_> Owned<cudaGraphicsResource *> graphics_gl_register_buffer(unsigned int buffer, unsigned int flags) { cudaGraphicsResource * resource{}; detail::checked(cudaGraphicsGLRegisterBuffer(&resource, buffer, flags, L_...), "cudart", "cudaGraphicsGLRegisterBuffer"); return Owned<cudaGraphicsResource *>(resource, [](auto handle) { cudaGraphicsUnregisterResource(handle); }); }
template <int... L_> Owned<cudaGraphicsResource *> graphics_gl_register_image(unsigned int image, unsigned int target, unsigned int flags) { cudaGraphicsResource * resource{}; detail::checked(cudaGraphicsGLRegisterImage(&resource, image, target, flags, L_...), "cudart", "cudaGraphicsGLRegisterImage"); return Owned<cudaGraphicsResource *>(resource, [](auto handle) { cudaGraphicsUnregisterResource(handle); }); }
CUDALIB_43dacc8f(graphics_map_resources,cudaGraphicsMapResources)
CUDALIB_43dacc8f(graphics_unmap_resources,cudaGraphicsUnmapResources)
template <int... L_> cudaEglFrame graphics_resource_get_mapped_egl_frame(cudaGraphicsResource_t resource, unsigned int index, unsigned int mipLevel) { cudaEglFrame eglFrame{}; detail::checked(cudaGraphicsResourceGetMappedEglFrame(&eglFrame, resource, index, mipLevel, L_...), "cudart", "cudaGraphicsResourceGetMappedEglFrame"); return eglFrame; }
template <int... L_> cudaMipmappedArray_t graphics_resource_get_mapped_mipmapped_array(cudaGraphicsResource_t resource) { cudaMipmappedArray_t mipmappedArray{}; detail::checked(cudaGraphicsResourceGetMappedMipmappedArray(&mipmappedArray, resource, L_...), "cudart", "cudaGraphicsResourceGetMappedMipmappedArray"); return mipmappedArray; }
template <int... L_> auto graphics_resource_get_mapped_pointer(cudaGraphicsResource_t resource) { void * devPtr{}; size_t size{}; detail::checked(cudaGraphicsResourceGetMappedPointer(&devPtr, &size, resource, L_...), "cudart", "cudaGraphicsResourceGetMappedPointer"); struct Outputs { void * devPtr; size_t size; }; return Outputs{std::move(devPtr), std::move(size)}; }
CUDALIB_PASS(graphics_resource_set_map_flags, cudaGraphicsResourceSetMapFlags, "cudart", (cudaGraphicsResource_t resource, unsigned int flags), resource,flags)
template <int... L_> cudaArray_t graphics_sub_resource_get_mapped_array(cudaGraphicsResource_t resource, unsigned int arrayIndex, unsigned int mipLevel) { cudaArray_t array{}; detail::checked(cudaGraphicsSubResourceGetMappedArray(&array, resource, arrayIndex, mipLevel, L_...), "cudart", "cudaGraphicsSubResourceGetMappedArray"); return array; }
CUDALIB_PASS(graphics_unregister_resource, cudaGraphicsUnregisterResource, "cudart", (detail::Ending<cudaGraphicsResource_t> resource), resource.raw)
CUDALIB_da3da130(graphics_vdpau_register_output_surface,cudaGraphicsVDPAURegisterOutputSurface)
CUDALIB_da3da130(graphics_vdpau_register_video_surface,cudaGraphicsVDPAURegisterVideoSurface)
template <int... L_> void * host_alloc(size_t size, unsigned int flags) { void * pHost{}; detail::checked(cudaHostAlloc(&pHost, size, flags, L_...), "cudart", "cudaHostAlloc"); return pHost; }
template <int... L_> void * host_get_device_pointer(const void *pHost, unsigned int flags) { void * pDevice{}; detail::checked(cudaHostGetDevicePointer(&pDevice, const_cast<void *>(pHost), flags, L_...), "cudart", "cudaHostGetDevicePointer"); return pDevice; }
template <int... L_> unsigned int host_get_flags(const void *pHost) { unsigned int pFlags{}; detail::checked(cudaHostGetFlags(&pFlags, const_cast<void *>(pHost), L_...), "cudart", "cudaHostGetFlags"); return pFlags; }
CUDALIB_PASS(host_register, cudaHostRegister, "cudart", (const void *ptr, size_t size, unsigned int flags), const_cast<void *>(ptr),size,flags)
CUDALIB_PASS(host_unregister, cudaHostUnregister, "cudart", (const void *ptr), const_cast<void *>(ptr))
template <int... L_> Owned<cudaExternalMemory_t> import_external_memory(const cudaExternalMemoryHandleDesc *memHandleDesc) { cudaExternalMemory_t extMem_out{}; detail::checked(cudaImportExternalMemory(&extMem_out, memHandleDesc, L_...), "cudart", "cudaImportExternalMemory"); return Owned<cudaExternalMemory_t>(extMem_out, [](auto handle) { cudaDestroyExternalMemory(handle); }); }
template <int... L_> Owned<cudaExternalSemaphore_t> import_external_semaphore(const cudaExternalSemaphoreHandleDesc *semHandleDesc) { cudaExternalSemaphore_t extSem_out{}; detail::checked(cudaImportExternalSemaphore(&extSem_out, semHandleDesc, L_...), "cudart", "cudaImportExternalSemaphore"); return Owned<cudaExternalSemaphore_t>(extSem_out, [](auto handle) { cudaDestroyExternalSemaphore(handle); }); }
CUDALIB_PASS(init_device, cudaInitDevice, "cudart", (int device, unsigned int deviceFlags, unsigned int flags), device,deviceFlags,flags)
template <int... L_> cudaIpcEventHandle_t ipc_get_event_handle(cudaEvent_t event) { cudaIpcEventHandle_t handle{}; detail::checked(cudaIpcGetEventHandle(&handle, event, L_...), "cudart", "cudaIpcGetEventHandle"); return handle; }
template <int... L_> cudaIpcMemHandle_t ipc_get_mem_handle(const void *devPtr) { cudaIpcMemHandle_t handle{}; detail::checked(cudaIpcGetMemHandle(&handle, const_cast<void *>(devPtr), L_...), "cudart", "cudaIpcGetMemHandle"); return handle; }
template <int... L_> Owned<cudaEvent_t> ipc_open_event_handle(cudaIpcEventHandle_t handle) { cudaEvent_t event{}; detail::checked(cudaIpcOpenEventHandle(&event, handle, L_...), "cudart", "cudaIpcOpenEventHandle"); return Owned<cudaEvent_t>(event, [](auto handle) { cudaEventDestroy(handle); }); }
template <int... L_> void * ipc_open_mem_handle(cudaIpcMemHandle_t handle, unsigned int flags) { void * devPtr{}; detail::checked(cudaIpcOpenMemHandle(&devPtr, handle, flags, L_...), "cudart", "cudaIpcOpenMemHandle"); return devPtr; }
CUDALIB_PASS(kernel_set_attribute_for_device, cudaKernelSetAttributeForDevice, "cudart", (cudaKernel_t kernel, cudaFuncAttribute attr, int value, int device), kernel,attr,value,device)
CUDALIB_b9689b95(launch_cooperative_kernel,cudaLaunchCooperativeKernel)
CUDALIB_b9689b95(launch_kernel,cudaLaunchKernel)
CUDALIB_PASS(launch_host_func, cudaLaunchHostFunc, "cudart", (cudaStream_t stream, cudaHostFn_t fn, void *userData), stream,fn,userData)
CUDALIB_PASS(launch_kernel_ex_c, cudaLaunchKernelExC, "cudart", (const cudaLaunchConfig_t *config, const void *func, void **args), config,func,args)
template <int... L_> std::vector<cudaKernel_t> library_enumerate_kernels(unsigned int numKernels, cudaLibrary_t lib) { std::vector<cudaKernel_t> kernels; kernels.resize(detail::room(numKernels)); detail::checked(cudaLibraryEnumerateKernels(kernels.data(), numKernels, lib, L_...), "cudart", "cudaLibraryEnumerateKernels"); return kernels; }
CUDALIB_c3a623d9(library_get_global,cudaLibraryGetGlobal)
CUDALIB_c3a623d9(library_get_managed,cudaLibraryGetManaged)
template <int... L_> cudaKernel_t library_get_kernel(cudaLibrary_t library, const char *name) { cudaKernel_t pKernel{}; detail::checked(cudaLibraryGetKernel(&pKernel, library, name, L_...), "cudart", "cudaLibraryGetKernel"); return pKernel; }
template <int... L_> unsigned int library_get_kernel_count(cudaLibrary_t lib) { unsigned int count{}; detail::checked(cudaLibraryGetKernelCount(&count, lib, L_...), "cudart", "cudaLibraryGetKernelCount"); return count; }
template <int... L_> void * library_get_unified_function(cudaLibrary_t library, const char *symbol) { void * fptr{}; detail::checked(cudaLibraryGetUnifiedFunction(&fptr, library, symbol, L_...), "cudart", "cudaLibraryGetUnifiedFunction"); return fptr; }
template <int... L_> Owned<cudaLibrary_t> library_load_data(const void *code, const cudaJitOption *jitOptions, void **jitOptionsValues, unsigned int numJitOptions, const cudaLibraryOption *libraryOptions, void *const *libraryOptionValues, unsigned int numLibraryOptions) { cudaLibrary_t library{}; detail::checked(cudaLibraryLoadData(&library, code, const_cast<cudaJitOption *>(jitOptions), jitOptionsValues, numJitOptions, const_cast<cudaLibraryOption *>(libraryOptions), const_cast<void **>(libraryOptionValues), numLibraryOptions, L_...), "cudart", "cudaLibraryLoadData"); return Owned<cudaLibrary_t>(library, [](auto handle) { cudaLibraryUnload(handle); }); }
template <int... L_> Owned<cudaLibrary_t> library_load_from_file(const char *fileName, const cudaJitOption *jitOptions, void **jitOptionsValues, unsigned int numJitOptions, const cudaLibraryOption *libraryOptions, void *const *libraryOptionValues, unsigned int numLibraryOptions) { cudaLibrary_t library{}; detail::checked(cudaLibraryLoadFromFile(&library, fileName, const_cast<cudaJitOption *>(jitOptions), jitOptionsValues, numJitOptions, const_cast<cudaLibraryOption *>(libraryOptions), const_cast<void **>(libraryOptionValues), numLibraryOptions, L_...), "cudart", "cudaLibraryLoadFromFile"); return Owned<cudaLibrary_t>(library, [](auto handle) { cudaLibraryUnload(handle); }); }
CUDALIB_PASS(library_unload, cudaLibraryUnload, "cudart", (detail::Ending<cudaLibrary_t> library), library.raw)
template <int... L_> void * malloc(size_t size) { void * devPtr{}; detail::checked(cudaMalloc(&devPtr, size, L_...), "cudart", "cudaMalloc"); return devPtr; }
template <int... L_> cudaPitchedPtr malloc_3d(cudaExtent extent) { cudaPitchedPtr pitchedDevPtr{}; detail::checked(cudaMalloc3D(&pitchedDevPtr, extent, L_...), "cudart", "cudaMalloc3D"); return pitchedDevPtr; }
template <int... L_> Owned<cudaArray_t> malloc_3d_array(const cudaChannelFormatDesc *desc, cudaExtent extent, unsigned int flags = {}) { cudaArray_t array{}; detail::checked(cudaMalloc3DArray(&array, desc, extent, flags, L_...), "cudart", "cudaMalloc3DArray"); return Owned<cudaArray_t>(array, [](auto handle) { cudaFreeArray(handle); }); }
template <int... L_> Owned<cudaArray_t> malloc_array(const cudaChannelFormatDesc *desc, size_t width, size_t height = {}, unsigned int flags = {}) { cudaArray_t array{}; detail::checked(cudaMallocArray(&array, desc, width, height, flags, L_...), "cudart", "cudaMallocArray"); return Owned<cudaArray_t>(array, [](auto handle) { cudaFreeArray(handle); }); }
template <int... L_> void * malloc_async(size_t size, cudaStream_t hStream) { void * devPtr{}; detail::checked(cudaMallocAsync(&devPtr, size, hStream, L_...), "cudart", "cudaMallocAsync"); return devPtr; }
template <int... L_> void * malloc_from_pool_async(size_t size, cudaMemPool_t memPool, cudaStream_t stream) { void * ptr{}; detail::checked(cudaMallocFromPoolAsync(&ptr, size, memPool, stream, L_...), "cudart", "cudaMallocFromPoolAsync"); return ptr; }
template <int... L_> void * malloc_host(size_t size) { void * ptr{}; detail::checked(cudaMallocHost(&ptr, size, L_...), "cudart", "cudaMallocHost"); return ptr; }
template <int... L_> void * malloc_managed(size_t size, unsigned int flags = (unsigned int)1) { void * devPtr{}; detail::checked(cudaMallocManaged(&devPtr, size, flags, L_...), "cudart", "cudaMallocManaged"); return devPtr; }
template <int... L_> Owned<cudaMipmappedArray_t> malloc_mipmapped_array(const cudaChannelFormatDesc *desc, cudaExtent extent, unsigned int numLevels, unsigned int flags = {}) { cudaMipmappedArray_t mipmappedArray{}; detail::checked(cudaMallocMipmappedArray(&mipmappedArray, desc, extent, numLevels, flags, L_...), "cudart", "cudaMallocMipmappedArray"); return Owned<cudaMipmappedArray_t>(mipmappedArray, [](auto handle) { cudaFreeMipmappedArray(handle); }); }
template <int... L_> auto malloc_pitch(size_t width, size_t height) { void * devPtr{}; size_t pitch{}; detail::checked(cudaMallocPitch(&devPtr, &pitch, width, height, L_...), "cudart", "cudaMallocPitch"); struct Outputs { void * devPtr; size_t pitch; }; return Outputs{std::move(devPtr), std::move(pitch)}; }
template <int... L_> auto mem_get_info() { size_t free{}; size_t total{}; detail::checked(cudaMemGetInfo(&free, &total, L_...), "cudart", "cudaMemGetInfo"); struct Outputs { size_t free; size_t total; }; return Outputs{std::move(free), std::move(total)}; }
template <int... L_> Owned<cudaMemPool_t> mem_pool_create(const cudaMemPoolProps *poolProps) { cudaMemPool_t memPool{}; detail::checked(cudaMemPoolCreate(&memPool, poolProps, L_...), "cudart", "cudaMemPoolCreate"); return Owned<cudaMemPool_t>(memPool, [](auto handle) { cudaMemPoolDestroy(handle); }); }
CUDALIB_PASS(mem_pool_destroy, cudaMemPoolDestroy, "cudart", (detail::Ending<cudaMemPool_t> memPool), memPool.raw)
template <int... L_> cudaMemPoolPtrExportData mem_pool_export_pointer(const void *ptr) { cudaMemPoolPtrExportData exportData{}; detail::checked(cudaMemPoolExportPointer(&exportData, const_cast<void *>(ptr), L_...), "cudart", "cudaMemPoolExportPointer"); return exportData; }
CUDALIB_PASS(mem_pool_export_to_shareable_handle, cudaMemPoolExportToShareableHandle, "cudart", (void *shareableHandle, cudaMemPool_t memPool, cudaMemAllocationHandleType handleType, unsigned int flags), shareableHandle,memPool,handleType,flags)
template <int... L_> cudaMemAccessFlags mem_pool_get_access(cudaMemPool_t memPool, const cudaMemLocation *location) { cudaMemAccessFlags flags{}; detail::checked(cudaMemPoolGetAccess(&flags, memPool, const_cast<cudaMemLocation *>(location), L_...), "cudart", "cudaMemPoolGetAccess"); return flags; }
CUDALIB_PASS(mem_pool_get_attribute, cudaMemPoolGetAttribute, "cudart", (cudaMemPool_t memPool, cudaMemPoolAttr attr, void *value), memPool,attr,value)
template <int... L_> Owned<cudaMemPool_t> mem_pool_import_from_shareable_handle(void *shareableHandle, cudaMemAllocationHandleType handleType, unsigned int flags) { cudaMemPool_t memPool{}; detail::checked(cudaMemPoolImportFromShareableHandle(&memPool, shareableHandle, handleType, flags, L_...), "cudart", "cudaMemPoolImportFromShareableHandle"); return Owned<cudaMemPool_t>(memPool, [](auto handle) { cudaMemPoolDestroy(handle); }); }
template <int... L_> void * mem_pool_import_pointer(cudaMemPool_t memPool, const cudaMemPoolPtrExportData *exportData) { void * ptr{}; detail::checked(cudaMemPoolImportPointer(&ptr, memPool, const_cast<cudaMemPoolPtrExportData *>(exportData), L_...), "cudart", "cudaMemPoolImportPointer"); return ptr; }
CUDALIB_PASS(mem_pool_set_access, cudaMemPoolSetAccess, "cudart", (cudaMemPool_t memPool, const cudaMemAccessDesc *descList, size_t count), memPool,descList,count)
template <int... L_> void mem_pool_set_attribute(cudaMemPool_t memPool, cudaMemPoolAttr attr, Number value) { auto value_bytes = value.as(detail::cudart_element_cudaMemPoolAttr(attr), "", "cudaMemPoolSetAttribute" "'s value"); detail::checked(cudaMemPoolSetAttribute(memPool, attr, value_bytes.data, L_...), "cudart", "cudaMemPoolSetAttribute"); }
CUDALIB_PASS(mem_pool_trim_to, cudaMemPoolTrimTo, "cudart", (cudaMemPool_t memPool, size_t minBytesToKeep), memPool,minBytesToKeep)
template <int... L_> std::string mem_range_get_attribute(size_t dataSize, cudaMemRangeAttribute attribute, const void *devPtr, size_t count) { std::string data; data.resize(detail::room(dataSize)); detail::checked(cudaMemRangeGetAttribute(data.data(), dataSize, attribute, devPtr, count, L_...), "cudart", "cudaMemRangeGetAttribute"); return data; }
CUDALIB_PASS(mem_range_get_attributes, cudaMemRangeGetAttributes, "cudart", (void *const *data, const size_t *dataSizes, const cudaMemRangeAttribute *attributes, size_t numAttributes, const void *devPtr, size_t count), const_cast<void **>(data),const_cast<size_t *>(dataSizes),const_cast<cudaMemRangeAttribute *>(attributes),numAttributes,devPtr,count)
CUDALIB_PASS(memcpy, cudaMemcpy, "cudart", (void *dst, const void *src, size_t count, cudaMemcpyKind kind), dst,src,count,kind)
CUDALIB_PASS(memcpy_2d, cudaMemcpy2D, "cudart", (void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind), dst,dpitch,src,spitch,width,height,kind)
CUDALIB_PASS(memcpy_2d_array_to_array, cudaMemcpy2DArrayToArray, "cudart", (cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, cudaMemcpyKind kind = (cudaMemcpyKind)3), dst,wOffsetDst,hOffsetDst,src,wOffsetSrc,hOffsetSrc,width,height,kind)
CUDALIB_PASS(memcpy_2d_async, cudaMemcpy2DAsync, "cudart", (void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream = {}), dst,dpitch,src,spitch,width,height,kind,stream)
CUDALIB_PASS(memcpy_2d_from_array, cudaMemcpy2DFromArray, "cudart", (void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind), dst,dpitch,src,wOffset,hOffset,width,height,kind)
CUDALIB_PASS(memcpy_2d_from_array_async, cudaMemcpy2DFromArrayAsync, "cudart", (void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream = {}), dst,dpitch,src,wOffset,hOffset,width,height,kind,stream)
CUDALIB_PASS(memcpy_2d_to_array, cudaMemcpy2DToArray, "cudart", (cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind), dst,wOffset,hOffset,src,spitch,width,height,kind)
CUDALIB_PASS(memcpy_2d_to_array_async, cudaMemcpy2DToArrayAsync, "cudart", (cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream = {}), dst,wOffset,hOffset,src,spitch,width,height,kind,stream)
CUDALIB_PASS(memcpy_3d, cudaMemcpy3D, "cudart", (const cudaMemcpy3DParms *p), p)
CUDALIB_PASS(memcpy_3d_async, cudaMemcpy3DAsync, "cudart", (const cudaMemcpy3DParms *p, cudaStream_t stream = {}), p,stream)
CUDALIB_PASS(memcpy_3d_peer, cudaMemcpy3DPeer, "cudart", (const cudaMemcpy3DPeerParms *p), p)
CUDALIB_PASS(memcpy_3d_peer_async, cudaMemcpy3DPeerAsync, "cudart", (const cudaMemcpy3DPeerParms *p, cudaStream_t stream = {}), p,stream)
CUDALIB_PASS(memcpy_array_to_array, cudaMemcpyArrayToArray, "cudart", (cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t count, cudaMemcpyKind kind = (cudaMemcpyKind)3), dst,wOffsetDst,hOffsetDst,src,wOffsetSrc,hOffsetSrc,count,kind)
CUDALIB_PASS(memcpy_async, cudaMemcpyAsync, "cudart", (void *dst, const void *src, size_t count, cudaMemcpyKind kind, cudaStream_t stream = {}), dst,src,count,kind,stream)
CUDALIB_PASS(memcpy_from_array, cudaMemcpyFromArray, "cudart", (void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind), dst,src,wOffset,hOffset,count,kind)
CUDALIB_PASS(memcpy_from_array_async, cudaMemcpyFromArrayAsync, "cudart", (void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind, cudaStream_t stream = {}), dst,src,wOffset,hOffset,count,kind,stream)
CUDALIB_PASS(memcpy_from_symbol, cudaMemcpyFromSymbol, "cudart", (void *dst, const void *symbol, size_t count, size_t offset = {}, cudaMemcpyKind kind = (cudaMemcpyKind)2), dst,symbol,count,offset,kind)
CUDALIB_PASS(memcpy_from_symbol_async, cudaMemcpyFromSymbolAsync, "cudart", (void *dst, const void *symbol, size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream = {}), dst,symbol,count,offset,kind,stream)
CUDALIB_PASS(memcpy_peer, cudaMemcpyPeer, "cudart", (void *dst, int dstDevice, const void *src, int srcDevice, size_t count), dst,dstDevice,src,srcDevice,count)
CUDALIB_PASS(memcpy_peer_async, cudaMemcpyPeerAsync, "cudart", (void *dst, int dstDevice, const void *src, int srcDevice, size_t count, cudaStream_t stream = {}), dst,dstDevice,src,srcDevice,count,stream)
CUDALIB_PASS(memcpy_to_array, cudaMemcpyToArray, "cudart", (cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count, cudaMemcpyKind kind), dst,wOffset,hOffset,src,count,kind)
CUDALIB_PASS(memcpy_to_array_async, cudaMemcpyToArrayAsync, "cudart", (cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count, cudaMemcpyKind kind, cudaStream_t stream = {}), dst,wOffset,hOffset,src,count,kind,stream)
CUDALIB_PASS(memcpy_to_symbol, cudaMemcpyToSymbol, "cudart", (const void *symbol, const void *src, size_t count, size_t offset = {}, cudaMemcpyKind kind = (cudaMemcpyKind)1), symbol,src,count,offset,kind)
CUDALIB_PASS(memcpy_to_symbol_async, cudaMemcpyToSymbolAsync, "cudart", (const void *symbol, const void *src, size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream = {}), symbol,src,count,offset,kind,stream)
CUDALIB_PASS(memset, cudaMemset, "cudart", (void *devPtr, int value, size_t count), devPtr,value,count)
CUDALIB_PASS(memset_2d, cudaMemset2D, "cudart", (void *devPtr, size_t pitch, int value, size_t width, size_t height), devPtr,pitch,value,width,height)
CUDALIB_PASS(memset_2d_async, cudaMemset2DAsync, "cudart", (void *devPtr, size_t pitch, int value, size_t width, size_t height, cudaStream_t stream = {}), devPtr,pitch,value,width,height,stream)
CUDALIB_PASS(memset_3d, cudaMemset3D, "cudart", (cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent), pitchedDevPtr,value,extent)
CUDALIB_PASS(memset_3d_async, cudaMemset3DAsync, "cudart", (cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent, cudaStream_t stream = {}), pitchedDevPtr,value,extent,stream)
CUDALIB_PASS(memset_async, cudaMemsetAsync, "cudart", (void *devPtr, int value, size_t count, cudaStream_t stream = {}), devPtr,value,count,stream)
template <int... L_> cudaArrayMemoryRequirements mipmapped_array_get_memory_requirements(cudaMipmappedArray_t mipmap, int device) { cudaArrayMemoryRequirements memoryRequirements{}; detail::checked(cudaMipmappedArrayGetMemoryRequirements(&memoryRequirements, mipmap, device, L_...), "cudart", "cudaMipmappedArrayGetMemoryRequirements"); return memoryRequirements; }
template <int... L_> cudaArraySparseProperties mipmapped_array_get_sparse_properties(cudaMipmappedArray_t mipmap) { cudaArraySparseProperties sparseProperties{}; detail::checked(cudaMipmappedArrayGetSparseProperties(&sparseProperties, mipmap, L_...), "cudart", "cudaMipmappedArrayGetSparseProperties"); return sparseProperties; }
template <int... L_> size_t occupancy_available_dynamic_smem_per_block(const void *func, int numBlocks, int blockSize) { size_t dynamicSmemSize{}; detail::checked(cudaOccupancyAvailableDynamicSMemPerBlock(&dynamicSmemSize, func, numBlocks, blockSize, L_...), "cudart", "cudaOccupancyAvailableDynamicSMemPerBlock"); return dynamicSmemSize; }
template <int... L_> int occupancy_max_active_blocks_per_multiprocessor(const void *func, int blockSize, size_t dynamicSMemSize) { int numBlocks{}; detail::checked(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&numBlocks, func, blockSize, dynamicSMemSize, L_...), "cudart", "cudaOccupancyMaxActiveBlocksPerMultiprocessor"); return numBlocks; }
template <int... L_> int occupancy_max_active_blocks_per_multiprocessor_with_flags(const void *func, int blockSize, size_t dynamicSMemSize, unsigned int flags) { int numBlocks{}; detail::checked(cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&numBlocks, func, blockSize, dynamicSMemSize, flags, L_...), "cudart", "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags"); return numBlocks; }
template <int... L_> int occupancy_max_active_clusters(const void *func, const cudaLaunchConfig_t *launchConfig) { int numClusters{}; detail::checked(cudaOccupancyMaxActiveClusters(&numClusters, func, launchConfig, L_...), "cudart", "cudaOccupancyMaxActiveClusters"); return numClusters; }
template <int... L_> int occupancy_max_potential_cluster_size(const void *func, const cudaLaunchConfig_t *launchConfig) { int clusterSize{}; detail::checked(cudaOccupancyMaxPotentialClusterSize(&clusterSize, func, launchConfig, L_...), "cudart", "cudaOccupancyMaxPotentialClusterSize"); return clusterSize; }
template <int... L_> cudaPointerAttributes pointer_get_attributes(const void *ptr) { cudaPointerAttributes attributes{}; detail::checked(cudaPointerGetAttributes(&attributes, ptr, L_...), "cudart", "cudaPointerGetAttributes"); return attributes; }
template <int... L_> int runtime_get_version() { int runtimeVersion{}; detail::checked(cudaRuntimeGetVersion(&runtimeVersion, L_...), "cudart", "cudaRuntimeGetVersion"); return runtimeVersion; }
CUDALIB_PASS(set_device_flags, cudaSetDeviceFlags, "cudart", (unsigned int flags), flags)
CUDALIB_PASS(set_valid_devices, cudaSetValidDevices, "cudart", (const int *device_arr, int len), const_cast<int *>(device_arr),len)
CUDALIB_PASS(stream_add_callback, cudaStreamAddCallback, "cudart", (cudaStream_t stream, cudaStreamCallback_t callback, void *userData, unsigned int flags), stream,callback,userData,flags)
CUDALIB_PASS(stream_attach_mem_async, cudaStreamAttachMemAsync, "cudart", (cudaStream_t stream, const void *devPtr, size_t length = {}, unsigned int flags = (unsigned int)4), stream,const_cast<void *>(devPtr),length,flags)
CUDALIB_PASS(stream_begin_capture, cudaStreamBeginCapture, "cudart", (cudaStream_t stream, cudaStreamCaptureMode mode), stream,mode)
CUDALIB_PASS(stream_begin_capture_to_graph, cudaStreamBeginCaptureToGraph, "cudart", (cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t *dependencies, const cudaGraphEdgeData *dependencyData, size_t numDependencies, cudaStreamCaptureMode mode), stream,graph,dependencies,dependencyData,numDependencies,mode)
CUDALIB_PASS(stream_copy_attributes, cudaStreamCopyAttributes, "cudart", (cudaStream_t dst, cudaStream_t src), dst,src)
template <int... L_> Owned<cudaStream_t> stream_create() { cudaStream_t pStream{}; detail::checked(cudaStreamCreate(&pStream, L_...), "cudart", "cudaStreamCreate"); return Owned<cudaStream_t>(pStream, [](auto handle) { cudaStreamDestroy(handle); }); }
template <int... L_> Owned<cudaStream_t> stream_create_with_flags(unsigned int flags) { cudaStream_t pStream{}; detail::checked(cudaStreamCreateWithFlags(&pStream, flags, L_...), "cudart", "cudaStreamCreateWithFlags"); return Owned<cudaStream_t>(pStream, [](auto handle) { cudaStreamDestroy(handle); }); }
template <int... L_> Owned<cudaStream_t> stream_create_with_priority(unsigned int flags, int priority) { cudaStream_t pStream{}; detail::checked(cudaStreamCreateWithPriority(&pStream, flags, priority, L_...), "cudart", "cudaStreamCreateWithPriority"); return Owned<cudaStream_t>(pStream, [](auto handle) { cudaStreamDestroy(handle); }); }
CUDALIB_PASS(stream_destroy, cudaStreamDestroy, "cudart", (detail::Ending<cudaStream_t> stream), stream.raw)
template <int... L_> Owned<cudaGraph_t> stream_end_capture(cudaStream_t stream) { cudaGraph_t pGraph{}; detail::checked(cudaStreamEndCapture(stream, &pGraph, L_...), "cudart", "cudaStreamEndCapture"); return Owned<cudaGraph_t>(pGraph, [](auto handle) { cudaGraphDestroy(handle); }); }
template <int... L_> cudaLaunchAttributeValue stream_get_attribute(cudaStream_t hStream, cudaLaunchAttributeID attr) { cudaLaunchAttributeValue value_out{}; detail::checked(cudaStreamGetAttribute(hStream, attr, &value_out, L_...), "cudart", "cudaStreamGetAttribute"); return value_out; }
template <int... L_> int stream_get_device(cudaStream_t hStream) { int device{}; detail::checked(cudaStreamGetDevice(hStream, &device, L_...), "cudart", "cudaStreamGetDevice"); return device; }
template <int... L_> unsigned int stream_get_flags(cudaStream_t hStream) { unsigned int flags{}; detail::checked(cudaStreamGetFlags(hStream, &flags, L_...), "cudart", "cudaStreamGetFlags"); return flags; }
template <int... L_> unsigned long long stream_get_id(cudaStream_t hStream) { unsigned long long streamId{}; detail::checked(cudaStreamGetId(hStream, &streamId, L_...), "cudart", "cudaStreamGetId"); return streamId; }
template <int... L_> int stream_get_priority(cudaStream_t hStream) { int priority{}; detail::checked(cudaStreamGetPriority(hStream, &priority, L_...), "cudart", "cudaStreamGetPriority"); return priority; }
template <int... L_> cudaStreamCaptureStatus stream_is_capturing(cudaStream_t stream) { cudaStreamCaptureStatus pCaptureStatus{}; detail::checked(cudaStreamIsCapturing(stream, &pCaptureStatus, L_...), "cudart", "cudaStreamIsCapturing"); return pCaptureStatus; }
template <int... L_> bool stream_query(cudaStream_t stream) { const bool returned = detail::is_ready<600>(cudaStreamQuery(stream, L_...), "cudart", "cudaStreamQuery"); return returned; }
CUDALIB_PASS(stream_set_attribute, cudaStreamSetAttribute, "cudart", (cudaStream_t hStream, cudaLaunchAttributeID attr, const cudaLaunchAttributeValue *value), hStream,attr,value)
CUDALIB_PASS(stream_synchronize, cudaStreamSynchronize, "cudart", (cudaStream_t stream), stream)
CUDALIB_PASS(stream_wait_event, cudaStreamWaitEvent, "cudart", (cudaStream_t stream, cudaEvent_t event, unsigned int flags = {}), stream,event,flags)
template <int... L_> cudaStreamCaptureMode thread_exchange_stream_capture_mode(cudaStreamCaptureMode mode) { detail::checked(cudaThreadExchangeStreamCaptureMode(&mode, L_...), "cudart", "cudaThreadExchangeStreamCaptureMode"); return mode; }
template <int... L_> cudaUserObject_t user_object_create(void *ptr, cudaHostFn_t destroy, unsigned int initialRefcount, unsigned int flags) { cudaUserObject_t object_out{}; detail::checked(cudaUserObjectCreate(&object_out, ptr, destroy, initialRefcount, flags, L_...), "cudart", "cudaUserObjectCreate"); return object_out; }
CUDALIB_1998eec1(user_object_release,cudaUserObjectRelease)
CUDALIB_1998eec1(user_object_retain,cudaUserObjectRetain)
template <int... L_> int vdpau_get_device(unsigned int vdpDevice, int (*vdpGetProcAddress)(unsigned int, unsigned int, void **)) { int device{}; detail::checked(cudaVDPAUGetDevice(&device, vdpDevice, vdpGetProcAddress, L_...), "cudart", "cudaVDPAUGetDevice"); return device; }
CUDALIB_PASS(vdpau_set_vdpau_device, cudaVDPAUSetVDPAUDevice, "cudart", (int device, unsigned int vdpDevice, int (*vdpGetProcAddress)(unsigned int, unsigned int, void **)), device,vdpDevice,vdpGetProcAddress)
