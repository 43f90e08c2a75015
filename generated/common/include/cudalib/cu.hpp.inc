// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(CUDA_ARRAY3D_DESCRIPTOR)
CUDALIB_TYPE(CUDA_ARRAY_DESCRIPTOR)
CUDALIB_TYPE(CUDA_ARRAY_MEMORY_REQUIREMENTS)
CUDALIB_TYPE(CUDA_ARRAY_SPARSE_PROPERTIES)
CUDALIB_TYPE(CUDA_BATCH_MEM_OP_NODE_PARAMS)
CUDALIB_TYPE(CUDA_EXTERNAL_MEMORY_BUFFER_DESC)
CUDALIB_TYPE(CUDA_EXTERNAL_MEMORY_HANDLE_DESC)
CUDALIB_TYPE(CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC)
CUDALIB_TYPE(CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC)
CUDALIB_TYPE(CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS)
CUDALIB_TYPE(CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS)
CUDALIB_TYPE(CUDA_EXT_SEM_SIGNAL_NODE_PARAMS)
CUDALIB_TYPE(CUDA_EXT_SEM_WAIT_NODE_PARAMS)
CUDALIB_TYPE(CUDA_GRAPH_INSTANTIATE_PARAMS)
CUDALIB_TYPE(CUDA_HOST_NODE_PARAMS)
CUDALIB_TYPE(CUDA_KERNEL_NODE_PARAMS)
CUDALIB_TYPE(CUDA_LAUNCH_PARAMS)
CUDALIB_TYPE(CUDA_MEMCPY2D)
CUDALIB_TYPE(CUDA_MEMCPY3D)
CUDALIB_TYPE(CUDA_MEMCPY3D_BATCH_OP)
CUDALIB_TYPE(CUDA_MEMCPY3D_PEER)
CUDALIB_TYPE(CUDA_MEMSET_NODE_PARAMS)
CUDALIB_TYPE(CUDA_MEM_ALLOC_NODE_PARAMS)
CUDALIB_TYPE(CUDA_RESOURCE_DESC)
CUDALIB_TYPE(CUDA_RESOURCE_VIEW_DESC)
CUDALIB_TYPE(CUDA_TEXTURE_DESC)
CUDALIB_TYPE(CUGLDeviceList)
CUDALIB_TYPE(CUaddress_mode)
CUDALIB_TYPE(CUarray)
CUDALIB_TYPE(CUarrayMapInfo)
CUDALIB_TYPE(CUarray_format)
CUDALIB_TYPE(CUasyncCallback)
CUDALIB_TYPE(CUasyncCallbackHandle)
CUDALIB_TYPE(CUcheckpointCheckpointArgs)
CUDALIB_TYPE(CUcheckpointLockArgs)
CUDALIB_TYPE(CUcheckpointRestoreArgs)
CUDALIB_TYPE(CUcheckpointUnlockArgs)
CUDALIB_TYPE(CUcontext)
CUDALIB_TYPE(CUcoredumpSettings)
CUDALIB_TYPE(CUctxCreateParams)
CUDALIB_TYPE(CUdevResource)
CUDALIB_TYPE(CUdevResourceDesc)
CUDALIB_TYPE(CUdevResourceType)
CUDALIB_TYPE(CUdevice)
CUDALIB_TYPE(CUdevice_P2PAttribute)
CUDALIB_TYPE(CUdevice_attribute)
CUDALIB_TYPE(CUdeviceptr)
CUDALIB_TYPE(CUdevprop)
CUDALIB_TYPE(CUdriverProcAddressQueryResult)
CUDALIB_TYPE(CUeglFrame)
CUDALIB_TYPE(CUeglStreamConnection)
CUDALIB_TYPE(CUevent)
CUDALIB_TYPE(CUexecAffinityParam)
CUDALIB_TYPE(CUexecAffinityType)
CUDALIB_TYPE(CUexternalMemory)
CUDALIB_TYPE(CUexternalSemaphore)
CUDALIB_TYPE(CUfilter_mode)
CUDALIB_TYPE(CUflushGPUDirectRDMAWritesScope)
CUDALIB_TYPE(CUflushGPUDirectRDMAWritesTarget)
CUDALIB_TYPE(CUfunc_cache)
CUDALIB_TYPE(CUfunction)
CUDALIB_TYPE(CUfunctionLoadingState)
CUDALIB_TYPE(CUfunction_attribute)
CUDALIB_TYPE(CUgraph)
CUDALIB_TYPE(CUgraphConditionalHandle)
CUDALIB_TYPE(CUgraphEdgeData)
CUDALIB_TYPE(CUgraphExec)
CUDALIB_TYPE(CUgraphExecUpdateResultInfo)
CUDALIB_TYPE(CUgraphMem_attribute)
CUDALIB_TYPE(CUgraphNode)
CUDALIB_TYPE(CUgraphNodeParams)
CUDALIB_TYPE(CUgraphNodeType)
CUDALIB_TYPE(CUgraphicsResource)
CUDALIB_TYPE(CUgreenCtx)
CUDALIB_TYPE(CUhostFn)
CUDALIB_TYPE(CUipcEventHandle)
CUDALIB_TYPE(CUipcMemHandle)
CUDALIB_TYPE(CUjitInputType)
CUDALIB_TYPE(CUjit_option)
CUDALIB_TYPE(CUkernel)
CUDALIB_TYPE(CUkernelNodeAttrID)
CUDALIB_TYPE(CUkernelNodeAttrValue)
CUDALIB_TYPE(CUlaunchConfig)
CUDALIB_TYPE(CUlibrary)
CUDALIB_TYPE(CUlibraryOption)
CUDALIB_TYPE(CUlimit)
CUDALIB_TYPE(CUlinkState)
CUDALIB_TYPE(CUlogIterator)
CUDALIB_TYPE(CUlogsCallback)
CUDALIB_TYPE(CUlogsCallbackHandle)
CUDALIB_TYPE(CUmemAccessDesc)
CUDALIB_TYPE(CUmemAccess_flags)
CUDALIB_TYPE(CUmemAllocationGranularity_flags)
CUDALIB_TYPE(CUmemAllocationHandleType)
CUDALIB_TYPE(CUmemAllocationProp)
CUDALIB_TYPE(CUmemDecompressParams)
CUDALIB_TYPE(CUmemGenericAllocationHandle)
CUDALIB_TYPE(CUmemLocation)
CUDALIB_TYPE(CUmemPoolProps)
CUDALIB_TYPE(CUmemPoolPtrExportData)
CUDALIB_TYPE(CUmemPool_attribute)
CUDALIB_TYPE(CUmemRangeHandleType)
CUDALIB_TYPE(CUmem_advise)
CUDALIB_TYPE(CUmem_range_attribute)
CUDALIB_TYPE(CUmemcpyAttributes)
CUDALIB_TYPE(CUmemoryPool)
CUDALIB_TYPE(CUmipmappedArray)
CUDALIB_TYPE(CUmodule)
CUDALIB_TYPE(CUmoduleLoadingMode)
CUDALIB_TYPE(CUmulticastGranularity_flags)
CUDALIB_TYPE(CUmulticastObjectProp)
CUDALIB_TYPE(CUoccupancyB2DSize)
CUDALIB_TYPE(CUoutput_mode)
CUDALIB_TYPE(CUpointer_attribute)
CUDALIB_TYPE(CUprocessState)
CUDALIB_TYPE(CUresult)
CUDALIB_TYPE(CUsharedconfig)
CUDALIB_TYPE(CUstream)
CUDALIB_TYPE(CUstreamAttrID)
CUDALIB_TYPE(CUstreamAttrValue)
CUDALIB_TYPE(CUstreamBatchMemOpParams)
CUDALIB_TYPE(CUstreamCallback)
CUDALIB_TYPE(CUstreamCaptureMode)
CUDALIB_TYPE(CUstreamCaptureStatus)
CUDALIB_TYPE(CUsurfObject)
CUDALIB_TYPE(CUsurfref)
CUDALIB_TYPE(CUtensorMap)
CUDALIB_TYPE(CUtensorMapDataType)
CUDALIB_TYPE(CUtensorMapFloatOOBfill)
CUDALIB_TYPE(CUtensorMapIm2ColWideMode)
CUDALIB_TYPE(CUtensorMapInterleave)
CUDALIB_TYPE(CUtensorMapL2promotion)
CUDALIB_TYPE(CUtensorMapSwizzle)
CUDALIB_TYPE(CUtexObject)
CUDALIB_TYPE(CUtexref)
CUDALIB_TYPE(CUuserObject)
CUDALIB_TYPE(CUuuid)
CUDALIB_TYPE(cuuint32_t)
CUDALIB_TYPE(cuuint64_t)
#define CUDALIB_7bb93151(N_, C_) template <int... L_> std::string N_(CUcoredumpSettings attrib) { std::string value; size_t size{}; detail::checked(C_(attrib, value.empty() ? nullptr : value.data(), &size, L_...), "cuda", #C_); value.resize(detail::room(size)); if (size) detail::checked(C_(attrib, value.empty() ? nullptr : value.data(), &size, L_...), "cuda", #C_); detail::cut_to(value, size); return value; }
#define CUDALIB_f3896288(N_, C_) template <int... L_> size_t N_(CUcoredumpSettings attrib, const void *value, size_t size) { detail::checked(C_(attrib, const_cast<void *>(value), &size, L_...), "cuda", #C_); return size; }
#define CUDALIB_5f07e7d2(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUcontext ctx), ctx)
#define CUDALIB_597157fd(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUcontext hCtx, CUevent hEvent), hCtx,hEvent)
#define CUDALIB_65e57e4d(N_, C_) template <int... L_> void N_() { detail::checked(C_(L_...), "cuda", #C_); }
#define CUDALIB_26b0547a(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (detail::Ending<CUeglStreamConnection> conn), &conn.raw)
#define CUDALIB_42e5c2d5(N_, C_) template <int... L_> const char * N_(CUresult error) { const char * pStr{}; detail::checked(C_(error, &pStr, L_...), "cuda", #C_); return pStr; }
#define CUDALIB_ccee9aa6(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (unsigned int buffer), buffer)
#define CUDALIB_38e03a7b(N_, C_) template <int... L_> CUgraphNode N_(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, CUevent event) { CUgraphNode phGraphNode{}; detail::checked(C_(&phGraphNode, hGraph, dependencies, numDependencies, event, L_...), "cuda", #C_); return phGraphNode; }
#define CUDALIB_01524e1b(N_, C_) template <int... L_> CUevent N_(CUgraphNode hNode) { CUevent event_out{}; detail::checked(C_(hNode, &event_out, L_...), "cuda", #C_); return event_out; }
#define CUDALIB_b9a45bf6(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUgraphNode hNode, CUevent event), hNode,event)
#define CUDALIB_373fec1b(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, CUevent event), hGraphExec,hNode,event)
#define CUDALIB_39bfeff2(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUgraphExec hGraphExec, CUstream hStream), hGraphExec,hStream)
#define CUDALIB_a79b3af8(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (unsigned int count, const CUgraphicsResource *resources, CUstream hStream), count,const_cast<CUgraphicsResource *>(resources),hStream)
#define CUDALIB_5b117a11(N_, C_) template <int... L_> Owned<CUgraphicsResource> N_(unsigned int vdpSurface, unsigned int flags) { CUgraphicsResource pCudaResource{}; detail::checked(C_(&pCudaResource, vdpSurface, flags, L_...), "cuda", #C_); return Owned<CUgraphicsResource>(pCudaResource, [](auto handle) { cuGraphicsUnregisterResource(handle); }); }
#define CUDALIB_eea4f7f3(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUgreenCtx hCtx, CUevent hEvent), hCtx,hEvent)
#define CUDALIB_1f4d59e1(N_, C_) template <int... L_> auto N_(CUlibrary library, const char *name) { CUdeviceptr dptr{}; size_t bytes{}; detail::checked(C_(&dptr, &bytes, library, name, L_...), "cuda", #C_); struct Outputs { CUdeviceptr dptr; size_t bytes; }; return Outputs{std::move(dptr), std::move(bytes)}; }
#define CUDALIB_2e4ec190(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUdeviceptr ptr, size_t size), ptr,size)
#define CUDALIB_955f7e0c(N_, C_) template <int... L_> CUfilter_mode N_(CUtexref hTexRef) { CUfilter_mode pfm{}; detail::checked(C_(&pfm, hTexRef, L_...), "cuda", #C_); return pfm; }
#define CUDALIB_f1a6acee(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUtexref hTexRef, CUfilter_mode fm), hTexRef,fm)
#define CUDALIB_dd161383(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUuserObject object, unsigned int count), object,count)
template <int... L_> Owned<CUarray> array_3d_create(const CUDA_ARRAY3D_DESCRIPTOR *pAllocateArray) { CUarray pHandle{}; detail::checked(cuArray3DCreate(&pHandle, pAllocateArray, L_...), "cuda", "cuArray3DCreate_v2"); return Owned<CUarray>(pHandle, [](auto handle) { cuArrayDestroy(handle); }); }
template <int... L_> CUDA_ARRAY3D_DESCRIPTOR array_3d_get_descriptor(CUarray hArray) { CUDA_ARRAY3D_DESCRIPTOR pArrayDescriptor{}; detail::checked(cuArray3DGetDescriptor(&pArrayDescriptor, hArray, L_...), "cuda", "cuArray3DGetDescriptor_v2"); return pArrayDescriptor; }
template <int... L_> Owned<CUarray> array_create(const CUDA_ARRAY_DESCRIPTOR *pAllocateArray) { CUarray pHandle{}; detail::checked(cuArrayCreate(&pHandle, pAllocateArray, L_...), "cuda", "cuArrayCreate_v2"); return Owned<CUarray>(pHandle, [](auto handle) { cuArrayDestroy(handle); }); }
CUDALIB_PASS(array_destroy, cuArrayDestroy, "cuda", (detail::Ending<CUarray> hArray), hArray.raw)
template <int... L_> CUDA_ARRAY_DESCRIPTOR array_get_descriptor(CUarray hArray) { CUDA_ARRAY_DESCRIPTOR pArrayDescriptor{}; detail::checked(cuArrayGetDescriptor(&pArrayDescriptor, hArray, L_...), "cuda", "cuArrayGetDescriptor_v2"); return pArrayDescriptor; }
template <int... L_> CUDA_ARRAY_MEMORY_REQUIREMENTS array_get_memory_requirements(CUarray array, CUdevice device) { CUDA_ARRAY_MEMORY_REQUIREMENTS memoryRequirements{}; detail::checked(cuArrayGetMemoryRequirements(&memoryRequirements, array, device, L_...), "cuda", "cuArrayGetMemoryRequirements"); return memoryRequirements; }
template <int... L_> CUarray array_get_plane(CUarray hArray, unsigned int planeIdx) { CUarray pPlaneArray{}; detail::checked(cuArrayGetPlane(&pPlaneArray, hArray, planeIdx, L_...), "cuda", "cuArrayGetPlane"); return pPlaneArray; }
template <int... L_> CUDA_ARRAY_SPARSE_PROPERTIES array_get_sparse_properties(CUarray array) { CUDA_ARRAY_SPARSE_PROPERTIES sparseProperties{}; detail::checked(cuArrayGetSparseProperties(&sparseProperties, array, L_...), "cuda", "cuArrayGetSparseProperties"); return sparseProperties; }
CUDALIB_PASS(checkpoint_process_checkpoint, cuCheckpointProcessCheckpoint, "cuda", (int pid, const CUcheckpointCheckpointArgs *args), pid,const_cast<CUcheckpointCheckpointArgs *>(args))
template <int... L_> int checkpoint_process_get_restore_thread_id(int pid) { int tid{}; detail::checked(cuCheckpointProcessGetRestoreThreadId(pid, &tid, L_...), "cuda", "cuCheckpointProcessGetRestoreThreadId"); return tid; }
template <int... L_> CUprocessState checkpoint_process_get_state(int pid) { CUprocessState state{}; detail::checked(cuCheckpointProcessGetState(pid, &state, L_...), "cuda", "cuCheckpointProcessGetState"); return state; }
CUDALIB_PASS(checkpoint_process_lock, cuCheckpointProcessLock, "cuda", (int pid, const CUcheckpointLockArgs *args), pid,const_cast<CUcheckpointLockArgs *>(args))
CUDALIB_PASS(checkpoint_process_restore, cuCheckpointProcessRestore, "cuda", (int pid, const CUcheckpointRestoreArgs *args), pid,const_cast<CUcheckpointRestoreArgs *>(args))
CUDALIB_PASS(checkpoint_process_unlock, cuCheckpointProcessUnlock, "cuda", (int pid, const CUcheckpointUnlockArgs *args), pid,const_cast<CUcheckpointUnlockArgs *>(args))
CUDALIB_7bb93151(coredump_get_attribute,cuCoredumpGetAttribute)
CUDALIB_7bb93151(coredump_get_attribute_global,cuCoredumpGetAttributeGlobal)
CUDALIB_f3896288(coredump_set_attribute,cuCoredumpSetAttribute)
CUDALIB_f3896288(coredump_set_attribute_global,cuCoredumpSetAttributeGlobal)
template <int... L_> CUcontext ctx_attach(unsigned int flags) { CUcontext pctx{}; detail::checked(cuCtxAttach(&pctx, flags, L_...), "cuda", "cuCtxAttach"); return pctx; }
template <int... L_> void ctx_destroy(detail::Ending<CUcontext> ctx) { detail::checked(cuCtxDestroy(ctx.raw, L_...), "cuda", "cuCtxDestroy_v2"); }
CUDALIB_5f07e7d2(ctx_detach,cuCtxDetach)
CUDALIB_5f07e7d2(ctx_set_current,cuCtxSetCurrent)
CUDALIB_PASS(ctx_disable_peer_access, cuCtxDisablePeerAccess, "cuda", (CUcontext peerContext), peerContext)
CUDALIB_PASS(ctx_enable_peer_access, cuCtxEnablePeerAccess, "cuda", (CUcontext peerContext, unsigned int Flags), peerContext,Flags)
template <int... L_> CUcontext ctx_from_green_ctx(CUgreenCtx hCtx) { CUcontext pContext{}; detail::checked(cuCtxFromGreenCtx(&pContext, hCtx, L_...), "cuda", "cuCtxFromGreenCtx"); return pContext; }
template <int... L_> unsigned int ctx_get_api_version(CUcontext ctx) { unsigned int version{}; detail::checked(cuCtxGetApiVersion(ctx, &version, L_...), "cuda", "cuCtxGetApiVersion"); return version; }
template <int... L_> CUfunc_cache ctx_get_cache_config() { CUfunc_cache pconfig{}; detail::checked(cuCtxGetCacheConfig(&pconfig, L_...), "cuda", "cuCtxGetCacheConfig"); return pconfig; }
template <int... L_> CUcontext ctx_get_current() { CUcontext pctx{}; detail::checked(cuCtxGetCurrent(&pctx, L_...), "cuda", "cuCtxGetCurrent"); return pctx; }
template <int... L_> CUcontext ctx_pop_current() { CUcontext pctx{}; detail::checked(cuCtxPopCurrent(&pctx, L_...), "cuda", "cuCtxPopCurrent_v2"); return pctx; }
template <int... L_> CUdevResource ctx_get_dev_resource(CUcontext hCtx, CUdevResourceType type) { CUdevResource resource{}; detail::checked(cuCtxGetDevResource(hCtx, &resource, type, L_...), "cuda", "cuCtxGetDevResource"); return resource; }
template <int... L_> CUdevice ctx_get_device() { CUdevice device{}; detail::checked(cuCtxGetDevice(&device, L_...), "cuda", "cuCtxGetDevice"); return device; }
template <int... L_> CUexecAffinityParam ctx_get_exec_affinity(CUexecAffinityType type) { CUexecAffinityParam pExecAffinity{}; detail::checked(cuCtxGetExecAffinity(&pExecAffinity, type, L_...), "cuda", "cuCtxGetExecAffinity"); return pExecAffinity; }
template <int... L_> unsigned int ctx_get_flags() { unsigned int flags{}; detail::checked(cuCtxGetFlags(&flags, L_...), "cuda", "cuCtxGetFlags"); return flags; }
template <int... L_> unsigned long long ctx_get_id(CUcontext ctx) { unsigned long long ctxId{}; detail::checked(cuCtxGetId(ctx, &ctxId, L_...), "cuda", "cuCtxGetId"); return ctxId; }
template <int... L_> size_t ctx_get_limit(CUlimit limit) { size_t pvalue{}; detail::checked(cuCtxGetLimit(&pvalue, limit, L_...), "cuda", "cuCtxGetLimit"); return pvalue; }
template <int... L_> CUsharedconfig ctx_get_shared_mem_config() { CUsharedconfig pConfig{}; detail::checked(cuCtxGetSharedMemConfig(&pConfig, L_...), "cuda", "cuCtxGetSharedMemConfig"); return pConfig; }
template <int... L_> auto ctx_get_stream_priority_range() { int leastPriority{}; int greatestPriority{}; detail::checked(cuCtxGetStreamPriorityRange(&leastPriority, &greatestPriority, L_...), "cuda", "cuCtxGetStreamPriorityRange"); struct Outputs { int leastPriority; int greatestPriority; }; return Outputs{std::move(leastPriority), std::move(greatestPriority)}; }
template <int... L_> void ctx_push_current(CUcontext ctx) { detail::checked(cuCtxPushCurrent(ctx, L_...), "cuda", "cuCtxPushCurrent_v2"); }
CUDALIB_597157fd(ctx_record_event,cuCtxRecordEvent)
CUDALIB_597157fd(ctx_wait_event,cuCtxWaitEvent)
CUDALIB_65e57e4d(ctx_reset_persisting_l2_cache,cuCtxResetPersistingL2Cache)
CUDALIB_65e57e4d(ctx_synchronize,cuCtxSynchronize)
CUDALIB_65e57e4d(gl_init,cuGLInit)
CUDALIB_65e57e4d(profiler_start,cuProfilerStart)
CUDALIB_65e57e4d(profiler_stop,cuProfilerStop)
CUDALIB_PASS(ctx_set_cache_config, cuCtxSetCacheConfig, "cuda", (CUfunc_cache config), config)
CUDALIB_PASS(ctx_set_flags, cuCtxSetFlags, "cuda", (unsigned int flags), flags)
CUDALIB_PASS(ctx_set_limit, cuCtxSetLimit, "cuda", (CUlimit limit, size_t value), limit,value)
CUDALIB_PASS(ctx_set_shared_mem_config, cuCtxSetSharedMemConfig, "cuda", (CUsharedconfig config), config)
CUDALIB_PASS(destroy_external_memory, cuDestroyExternalMemory, "cuda", (detail::Ending<CUexternalMemory> extMem), extMem.raw)
CUDALIB_PASS(destroy_external_semaphore, cuDestroyExternalSemaphore, "cuda", (detail::Ending<CUexternalSemaphore> extSem), extSem.raw)
template <int... L_> CUdevResourceDesc dev_resource_generate_desc(const CUdevResource *resources, unsigned int nbResources) { CUdevResourceDesc phDesc{}; detail::checked(cuDevResourceGenerateDesc(&phDesc, const_cast<CUdevResource *>(resources), nbResources, L_...), "cuda", "cuDevResourceGenerateDesc"); return phDesc; }
template <int... L_> auto dev_sm_resource_split_by_count(unsigned int nbGroups, const CUdevResource *input, unsigned int useFlags, unsigned int minCount) { std::vector<CUdevResource> result; CUdevResource remaining{}; result.resize(detail::room(nbGroups)); detail::checked(cuDevSmResourceSplitByCount(result.empty() ? nullptr : result.data(), &nbGroups, input, &remaining, useFlags, minCount, L_...), "cuda", "cuDevSmResourceSplitByCount"); detail::cut_to(result, nbGroups); struct Outputs { std::vector<CUdevResource> result; unsigned int nbGroups; CUdevResource remaining; }; return Outputs{std::move(result), std::move(nbGroups), std::move(remaining)}; }
template <int... L_> int device_can_access_peer(CUdevice dev, CUdevice peerDev) { int canAccessPeer{}; detail::checked(cuDeviceCanAccessPeer(&canAccessPeer, dev, peerDev, L_...), "cuda", "cuDeviceCanAccessPeer"); return canAccessPeer; }
template <int... L_> auto device_compute_capability(CUdevice dev) { int major{}; int minor{}; detail::checked(cuDeviceComputeCapability(&major, &minor, dev, L_...), "cuda", "cuDeviceComputeCapability"); struct Outputs { int major; int minor; }; return Outputs{std::move(major), std::move(minor)}; }
template <int... L_> CUdevice device_get(int ordinal) { CUdevice device{}; detail::checked(cuDeviceGet(&device, ordinal, L_...), "cuda", "cuDeviceGet"); return device; }
template <int... L_> int device_get_attribute(CUdevice_attribute attrib, CUdevice dev) { int pi{}; detail::checked(cuDeviceGetAttribute(&pi, attrib, dev, L_...), "cuda", "cuDeviceGetAttribute"); return pi; }
template <int... L_> CUdevice device_get_by_pci_bus_id(const char *pciBusId) { CUdevice dev{}; detail::checked(cuDeviceGetByPCIBusId(&dev, pciBusId, L_...), "cuda", "cuDeviceGetByPCIBusId"); return dev; }
template <int... L_> int device_get_count() { int count{}; detail::checked(cuDeviceGetCount(&count, L_...), "cuda", "cuDeviceGetCount"); return count; }
template <int... L_> CUmemoryPool device_get_default_mem_pool(CUdevice dev) { CUmemoryPool pool_out{}; detail::checked(cuDeviceGetDefaultMemPool(&pool_out, dev, L_...), "cuda", "cuDeviceGetDefaultMemPool"); return pool_out; }
template <int... L_> CUdevResource device_get_dev_resource(CUdevice device, CUdevResourceType type) { CUdevResource resource{}; detail::checked(cuDeviceGetDevResource(device, &resource, type, L_...), "cuda", "cuDeviceGetDevResource"); return resource; }
template <int... L_> int device_get_exec_affinity_support(CUexecAffinityType type, CUdevice dev) { int pi{}; detail::checked(cuDeviceGetExecAffinitySupport(&pi, type, dev, L_...), "cuda", "cuDeviceGetExecAffinitySupport"); return pi; }
CUDALIB_PASS(device_get_graph_mem_attribute, cuDeviceGetGraphMemAttribute, "cuda", (CUdevice device, CUgraphMem_attribute attr, void *value), device,attr,value)
template <int... L_> auto device_get_luid(CUdevice dev) { std::string luid; unsigned int deviceNodeMask{}; luid.resize(detail::room(8)); detail::checked(cuDeviceGetLuid(luid.data(), &deviceNodeMask, dev, L_...), "cuda", "cuDeviceGetLuid"); struct Outputs { std::string luid; unsigned int deviceNodeMask; }; return Outputs{std::move(luid), std::move(deviceNodeMask)}; }
template <int... L_> CUmemoryPool device_get_mem_pool(CUdevice dev) { CUmemoryPool pool{}; detail::checked(cuDeviceGetMemPool(&pool, dev, L_...), "cuda", "cuDeviceGetMemPool"); return pool; }
template <int... L_> std::string device_get_name(int len, CUdevice dev) { std::string name; name.resize(detail::room(len)); detail::checked(cuDeviceGetName(name.data(), len, dev, L_...), "cuda", "cuDeviceGetName"); detail::cut_at_zero(name); return name; }
CUDALIB_PASS(device_get_nv_sci_sync_attributes, cuDeviceGetNvSciSyncAttributes, "cuda", (void *nvSciSyncAttrList, CUdevice dev, int flags), nvSciSyncAttrList,dev,flags)
template <int... L_> int device_get_p2p_attribute(CUdevice_P2PAttribute attrib, CUdevice srcDevice, CUdevice dstDevice) { int value{}; detail::checked(cuDeviceGetP2PAttribute(&value, attrib, srcDevice, dstDevice, L_...), "cuda", "cuDeviceGetP2PAttribute"); return value; }
template <int... L_> std::string device_get_pci_bus_id(int len, CUdevice dev) { std::string pciBusId; pciBusId.resize(detail::room(len)); detail::checked(cuDeviceGetPCIBusId(pciBusId.data(), len, dev, L_...), "cuda", "cuDeviceGetPCIBusId"); detail::cut_at_zero(pciBusId); return pciBusId; }
template <int... L_> CUdevprop device_get_properties(CUdevice dev) { CUdevprop prop{}; detail::checked(cuDeviceGetProperties(&prop, dev, L_...), "cuda", "cuDeviceGetProperties"); return prop; }
template <int... L_> size_t device_get_texture_1d_linear_max_width(CUarray_format format, unsigned int numChannels, CUdevice dev) { size_t maxWidthInElements{}; detail::checked(cuDeviceGetTexture1DLinearMaxWidth(&maxWidthInElements, format, numChannels, dev, L_...), "cuda", "cuDeviceGetTexture1DLinearMaxWidth"); return maxWidthInElements; }
CUDALIB_PASS(device_graph_mem_trim, cuDeviceGraphMemTrim, "cuda", (CUdevice device), device)
template <int... L_> auto device_primary_ctx_get_state(CUdevice dev) { unsigned int flags{}; int active{}; detail::checked(cuDevicePrimaryCtxGetState(dev, &flags, &active, L_...), "cuda", "cuDevicePrimaryCtxGetState"); struct Outputs { unsigned int flags; int active; }; return Outputs{std::move(flags), std::move(active)}; }
template <int... L_> void device_primary_ctx_release(CUdevice dev) { detail::checked(cuDevicePrimaryCtxRelease(dev, L_...), "cuda", "cuDevicePrimaryCtxRelease_v2"); }
template <int... L_> void device_primary_ctx_reset(CUdevice dev) { detail::checked(cuDevicePrimaryCtxReset(dev, L_...), "cuda", "cuDevicePrimaryCtxReset_v2"); }
template <int... L_> CUcontext device_primary_ctx_retain(CUdevice dev) { CUcontext pctx{}; detail::checked(cuDevicePrimaryCtxRetain(&pctx, dev, L_...), "cuda", "cuDevicePrimaryCtxRetain"); return pctx; }
template <int... L_> void device_primary_ctx_set_flags(CUdevice dev, unsigned int flags) { detail::checked(cuDevicePrimaryCtxSetFlags(dev, flags, L_...), "cuda", "cuDevicePrimaryCtxSetFlags_v2"); }
template <int... L_> CUasyncCallbackHandle device_register_async_notification(CUdevice device, CUasyncCallback callbackFunc, void *userData) { CUasyncCallbackHandle callback{}; detail::checked(cuDeviceRegisterAsyncNotification(device, callbackFunc, userData, &callback, L_...), "cuda", "cuDeviceRegisterAsyncNotification"); return callback; }
template <int... L_> void device_set_graph_mem_attribute(CUdevice device, CUgraphMem_attribute attr, Number value) { auto value_bytes = value.as(detail::cuda_element_CUgraphMem_attribute(attr), "", "cuDeviceSetGraphMemAttribute" "'s value"); detail::checked(cuDeviceSetGraphMemAttribute(device, attr, value_bytes.data, L_...), "cuda", "cuDeviceSetGraphMemAttribute"); }
CUDALIB_PASS(device_set_mem_pool, cuDeviceSetMemPool, "cuda", (CUdevice dev, CUmemoryPool pool), dev,pool)
template <int... L_> size_t device_total_mem(CUdevice dev) { size_t bytes{}; detail::checked(cuDeviceTotalMem(&bytes, dev, L_...), "cuda", "cuDeviceTotalMem_v2"); return bytes; }
CUDALIB_PASS(device_unregister_async_notification, cuDeviceUnregisterAsyncNotification, "cuda", (CUdevice device, detail::Ending<CUasyncCallbackHandle> callback), device,callback.raw)
template <int... L_> int driver_get_version() { int driverVersion{}; detail::checked(cuDriverGetVersion(&driverVersion, L_...), "cuda", "cuDriverGetVersion"); return driverVersion; }
template <int... L_> CUgraphicsResource egl_stream_consumer_acquire_frame(CUeglStreamConnection conn, CUstream pStream, unsigned int timeout) { CUgraphicsResource pCudaResource{}; detail::checked(cuEGLStreamConsumerAcquireFrame(&conn, &pCudaResource, &pStream, timeout, L_...), "cuda", "cuEGLStreamConsumerAcquireFrame"); return pCudaResource; }
template <int... L_> Owned<CUeglStreamConnection> egl_stream_consumer_connect(void *stream) { CUeglStreamConnection conn{}; detail::checked(cuEGLStreamConsumerConnect(&conn, stream, L_...), "cuda", "cuEGLStreamConsumerConnect"); return Owned<CUeglStreamConnection>(conn, [](auto handle) { cuEGLStreamConsumerDisconnect(&handle); }); }
template <int... L_> Owned<CUeglStreamConnection> egl_stream_consumer_connect_with_flags(void *stream, unsigned int flags) { CUeglStreamConnection conn{}; detail::checked(cuEGLStreamConsumerConnectWithFlags(&conn, stream, flags, L_...), "cuda", "cuEGLStreamConsumerConnectWithFlags"); return Owned<CUeglStreamConnection>(conn, [](auto handle) { cuEGLStreamConsumerDisconnect(&handle); }); }
CUDALIB_26b0547a(egl_stream_consumer_disconnect,cuEGLStreamConsumerDisconnect)
CUDALIB_26b0547a(egl_stream_producer_disconnect,cuEGLStreamProducerDisconnect)
CUDALIB_PASS(egl_stream_consumer_release_frame, cuEGLStreamConsumerReleaseFrame, "cuda", (CUeglStreamConnection conn, CUgraphicsResource pCudaResource, CUstream pStream), &conn,pCudaResource,&pStream)
template <int... L_> Owned<CUeglStreamConnection> egl_stream_producer_connect(void *stream, int width, int height) { CUeglStreamConnection conn{}; detail::checked(cuEGLStreamProducerConnect(&conn, stream, width, height, L_...), "cuda", "cuEGLStreamProducerConnect"); return Owned<CUeglStreamConnection>(conn, [](auto handle) { cuEGLStreamProducerDisconnect(&handle); }); }
CUDALIB_PASS(egl_stream_producer_present_frame, cuEGLStreamProducerPresentFrame, "cuda", (CUeglStreamConnection conn, CUeglFrame eglframe, CUstream pStream), &conn,eglframe,&pStream)
CUDALIB_PASS(egl_stream_producer_return_frame, cuEGLStreamProducerReturnFrame, "cuda", (CUeglStreamConnection conn, CUeglFrame *eglframe, CUstream pStream), &conn,eglframe,&pStream)
template <int... L_> Owned<CUevent> event_create(unsigned int Flags) { CUevent phEvent{}; detail::checked(cuEventCreate(&phEvent, Flags, L_...), "cuda", "cuEventCreate"); return Owned<CUevent>(phEvent, [](auto handle) { cuEventDestroy(handle); }); }
template <int... L_> Owned<CUevent> event_create_from_egl_sync(void *eglSync, unsigned int flags) { CUevent phEvent{}; detail::checked(cuEventCreateFromEGLSync(&phEvent, eglSync, flags, L_...), "cuda", "cuEventCreateFromEGLSync"); return Owned<CUevent>(phEvent, [](auto handle) { cuEventDestroy(handle); }); }
template <int... L_> void event_destroy(detail::Ending<CUevent> hEvent) { detail::checked(cuEventDestroy(hEvent.raw, L_...), "cuda", "cuEventDestroy_v2"); }
template <int... L_> bool event_query(CUevent hEvent) { const bool returned = detail::is_ready<600>(cuEventQuery(hEvent, L_...), "cuda", "cuEventQuery"); return returned; }
CUDALIB_PASS(event_record, cuEventRecord, "cuda", (CUevent hEvent, CUstream hStream), hEvent,hStream)
CUDALIB_PASS(event_record_with_flags, cuEventRecordWithFlags, "cuda", (CUevent hEvent, CUstream hStream, unsigned int flags), hEvent,hStream,flags)
CUDALIB_PASS(event_synchronize, cuEventSynchronize, "cuda", (CUevent hEvent), hEvent)
template <int... L_> CUdeviceptr external_memory_get_mapped_buffer(CUexternalMemory extMem, const CUDA_EXTERNAL_MEMORY_BUFFER_DESC *bufferDesc) { CUdeviceptr devPtr{}; detail::checked(cuExternalMemoryGetMappedBuffer(&devPtr, extMem, bufferDesc, L_...), "cuda", "cuExternalMemoryGetMappedBuffer"); return devPtr; }
template <int... L_> Owned<CUmipmappedArray> external_memory_get_mapped_mipmapped_array(CUexternalMemory extMem, const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC *mipmapDesc) { CUmipmappedArray mipmap{}; detail::checked(cuExternalMemoryGetMappedMipmappedArray(&mipmap, extMem, mipmapDesc, L_...), "cuda", "cuExternalMemoryGetMappedMipmappedArray"); return Owned<CUmipmappedArray>(mipmap, [](auto handle) { cuMipmappedArrayDestroy(handle); }); }
CUDALIB_PASS(flush_gpu_direct_rdma_writes, cuFlushGPUDirectRDMAWrites, "cuda", (CUflushGPUDirectRDMAWritesTarget target, CUflushGPUDirectRDMAWritesScope scope), target,scope)
template <int... L_> int func_get_attribute(CUfunction_attribute attrib, CUfunction hfunc) { int pi{}; detail::checked(cuFuncGetAttribute(&pi, attrib, hfunc, L_...), "cuda", "cuFuncGetAttribute"); return pi; }
template <int... L_> CUmodule func_get_module(CUfunction hfunc) { CUmodule hmod{}; detail::checked(cuFuncGetModule(&hmod, hfunc, L_...), "cuda", "cuFuncGetModule"); return hmod; }
template <int... L_> const char * func_get_name(CUfunction hfunc) { const char * name{}; detail::checked(cuFuncGetName(&name, hfunc, L_...), "cuda", "cuFuncGetName"); return name; }
template <int... L_> auto func_get_param_info(CUfunction func, size_t paramIndex) { size_t paramOffset{}; size_t paramSize{}; detail::checked(cuFuncGetParamInfo(func, paramIndex, &paramOffset, &paramSize, L_...), "cuda", "cuFuncGetParamInfo"); struct Outputs { size_t paramOffset; size_t paramSize; }; return Outputs{std::move(paramOffset), std::move(paramSize)}; }
template <int... L_> CUfunctionLoadingState func_is_loaded(CUfunction function) { CUfunctionLoadingState state{}; detail::checked(cuFuncIsLoaded(&state, function, L_...), "cuda", "cuFuncIsLoaded"); return state; }
CUDALIB_PASS(func_load, cuFuncLoad, "cuda", (CUfunction function), function)
CUDALIB_PASS(func_set_attribute, cuFuncSetAttribute, "cuda", (CUfunction hfunc, CUfunction_attribute attrib, int value), hfunc,attrib,value)
CUDALIB_PASS(func_set_block_shape, cuFuncSetBlockShape, "cuda", (CUfunction hfunc, int x, int y, int z), hfunc,x,y,z)
CUDALIB_PASS(func_set_cache_config, cuFuncSetCacheConfig, "cuda", (CUfunction hfunc, CUfunc_cache config), hfunc,config)
CUDALIB_PASS(func_set_shared_mem_config, cuFuncSetSharedMemConfig, "cuda", (CUfunction hfunc, CUsharedconfig config), hfunc,config)
CUDALIB_PASS(func_set_shared_size, cuFuncSetSharedSize, "cuda", (CUfunction hfunc, unsigned int bytes), hfunc,bytes)
CUDALIB_42e5c2d5(get_error_name,cuGetErrorName)
CUDALIB_42e5c2d5(get_error_string,cuGetErrorString)
template <int... L_> const void * get_export_table(const CUuuid *pExportTableId) { const void * ppExportTable{}; detail::checked(cuGetExportTable(&ppExportTable, pExportTableId, L_...), "cuda", "cuGetExportTable"); return ppExportTable; }
template <int... L_> auto get_proc_address(const char *symbol, int cudaVersion, cuuint64_t flags) { void * pfn{}; CUdriverProcAddressQueryResult symbolStatus{}; detail::checked(cuGetProcAddress(symbol, &pfn, cudaVersion, flags, &symbolStatus, L_...), "cuda", "cuGetProcAddress_v2"); struct Outputs { void * pfn; CUdriverProcAddressQueryResult symbolStatus; }; return Outputs{std::move(pfn), std::move(symbolStatus)}; }
template <int... L_> Owned<CUcontext> gl_ctx_create(unsigned int Flags, CUdevice device) { CUcontext pCtx{}; detail::checked(cuGLCtxCreate(&pCtx, Flags, device, L_...), "cuda", "cuGLCtxCreate_v2"); return Owned<CUcontext>(pCtx, [](auto handle) { cuCtxDestroy(handle); }); }
template <int... L_> std::vector<CUdevice> gl_get_devices(unsigned int cudaDeviceCount, CUGLDeviceList deviceList) { unsigned int pCudaDeviceCount{}; std::vector<CUdevice> pCudaDevices; pCudaDevices.resize(detail::room(cudaDeviceCount)); detail::checked(cuGLGetDevices(&pCudaDeviceCount, pCudaDevices.data(), cudaDeviceCount, deviceList, L_...), "cuda", "cuGLGetDevices_v2"); detail::cut_to(pCudaDevices, pCudaDeviceCount); return pCudaDevices; }
template <int... L_> auto gl_map_buffer_object(unsigned int buffer) { CUdeviceptr dptr{}; size_t size{}; detail::checked(cuGLMapBufferObject(&dptr, &size, buffer, L_...), "cuda", "cuGLMapBufferObject_v2"); struct Outputs { CUdeviceptr dptr; size_t size; }; return Outputs{std::move(dptr), std::move(size)}; }
template <int... L_> auto gl_map_buffer_object_async(unsigned int buffer, CUstream hStream) { CUdeviceptr dptr{}; size_t size{}; detail::checked(cuGLMapBufferObjectAsync(&dptr, &size, buffer, hStream, L_...), "cuda", "cuGLMapBufferObjectAsync_v2"); struct Outputs { CUdeviceptr dptr; size_t size; }; return Outputs{std::move(dptr), std::move(size)}; }
CUDALIB_ccee9aa6(gl_register_buffer_object,cuGLRegisterBufferObject)
CUDALIB_ccee9aa6(gl_unmap_buffer_object,cuGLUnmapBufferObject)
CUDALIB_ccee9aa6(gl_unregister_buffer_object,cuGLUnregisterBufferObject)
CUDALIB_PASS(gl_set_buffer_object_map_flags, cuGLSetBufferObjectMapFlags, "cuda", (unsigned int buffer, unsigned int Flags), buffer,Flags)
CUDALIB_PASS(gl_unmap_buffer_object_async, cuGLUnmapBufferObjectAsync, "cuda", (unsigned int buffer, CUstream hStream), buffer,hStream)
template <int... L_> CUgraphNode graph_add_batch_mem_op_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddBatchMemOpNode(&phGraphNode, hGraph, dependencies, numDependencies, nodeParams, L_...), "cuda", "cuGraphAddBatchMemOpNode"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_child_graph_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, CUgraph childGraph) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddChildGraphNode(&phGraphNode, hGraph, dependencies, numDependencies, childGraph, L_...), "cuda", "cuGraphAddChildGraphNode"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_empty_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddEmptyNode(&phGraphNode, hGraph, dependencies, numDependencies, L_...), "cuda", "cuGraphAddEmptyNode"); return phGraphNode; }
CUDALIB_38e03a7b(graph_add_event_record_node,cuGraphAddEventRecordNode)
CUDALIB_38e03a7b(graph_add_event_wait_node,cuGraphAddEventWaitNode)
template <int... L_> CUgraphNode graph_add_external_semaphores_signal_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddExternalSemaphoresSignalNode(&phGraphNode, hGraph, dependencies, numDependencies, nodeParams, L_...), "cuda", "cuGraphAddExternalSemaphoresSignalNode"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_external_semaphores_wait_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddExternalSemaphoresWaitNode(&phGraphNode, hGraph, dependencies, numDependencies, nodeParams, L_...), "cuda", "cuGraphAddExternalSemaphoresWaitNode"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_host_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, const CUDA_HOST_NODE_PARAMS *nodeParams) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddHostNode(&phGraphNode, hGraph, dependencies, numDependencies, nodeParams, L_...), "cuda", "cuGraphAddHostNode"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_kernel_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, const CUDA_KERNEL_NODE_PARAMS *nodeParams) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddKernelNode(&phGraphNode, hGraph, dependencies, numDependencies, nodeParams, L_...), "cuda", "cuGraphAddKernelNode_v2"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_mem_alloc_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, CUDA_MEM_ALLOC_NODE_PARAMS *nodeParams) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddMemAllocNode(&phGraphNode, hGraph, dependencies, numDependencies, nodeParams, L_...), "cuda", "cuGraphAddMemAllocNode"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_mem_free_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, CUdeviceptr dptr) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddMemFreeNode(&phGraphNode, hGraph, dependencies, numDependencies, dptr, L_...), "cuda", "cuGraphAddMemFreeNode"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_memcpy_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, const CUDA_MEMCPY3D *copyParams, CUcontext ctx) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddMemcpyNode(&phGraphNode, hGraph, dependencies, numDependencies, copyParams, ctx, L_...), "cuda", "cuGraphAddMemcpyNode"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_memset_node(CUgraph hGraph, const CUgraphNode *dependencies, size_t numDependencies, const CUDA_MEMSET_NODE_PARAMS *memsetParams, CUcontext ctx) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddMemsetNode(&phGraphNode, hGraph, dependencies, numDependencies, memsetParams, ctx, L_...), "cuda", "cuGraphAddMemsetNode"); return phGraphNode; }
template <int... L_> CUDA_BATCH_MEM_OP_NODE_PARAMS graph_batch_mem_op_node_get_params(CUgraphNode hNode) { CUDA_BATCH_MEM_OP_NODE_PARAMS nodeParams_out{}; detail::checked(cuGraphBatchMemOpNodeGetParams(hNode, &nodeParams_out, L_...), "cuda", "cuGraphBatchMemOpNodeGetParams"); return nodeParams_out; }
CUDALIB_PASS(graph_batch_mem_op_node_set_params, cuGraphBatchMemOpNodeSetParams, "cuda", (CUgraphNode hNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams), hNode,nodeParams)
template <int... L_> Owned<CUgraph> graph_clone(CUgraph originalGraph) { CUgraph phGraphClone{}; detail::checked(cuGraphClone(&phGraphClone, originalGraph, L_...), "cuda", "cuGraphClone"); return Owned<CUgraph>(phGraphClone, [](auto handle) { cuGraphDestroy(handle); }); }
template <int... L_> CUgraphConditionalHandle graph_conditional_handle_create(CUgraph hGraph, CUcontext ctx, unsigned int defaultLaunchValue, unsigned int flags) { CUgraphConditionalHandle pHandle_out{}; detail::checked(cuGraphConditionalHandleCreate(&pHandle_out, hGraph, ctx, defaultLaunchValue, flags, L_...), "cuda", "cuGraphConditionalHandleCreate"); return pHandle_out; }
template <int... L_> Owned<CUgraph> graph_create(unsigned int flags) { CUgraph phGraph{}; detail::checked(cuGraphCreate(&phGraph, flags, L_...), "cuda", "cuGraphCreate"); return Owned<CUgraph>(phGraph, [](auto handle) { cuGraphDestroy(handle); }); }
CUDALIB_PASS(graph_debug_dot_print, cuGraphDebugDotPrint, "cuda", (CUgraph hGraph, const char *path, unsigned int flags), hGraph,path,flags)
CUDALIB_PASS(graph_destroy, cuGraphDestroy, "cuda", (detail::Ending<CUgraph> hGraph), hGraph.raw)
CUDALIB_PASS(graph_destroy_node, cuGraphDestroyNode, "cuda", (detail::Ending<CUgraphNode> hNode), hNode.raw)
CUDALIB_01524e1b(graph_event_record_node_get_event,cuGraphEventRecordNodeGetEvent)
CUDALIB_01524e1b(graph_event_wait_node_get_event,cuGraphEventWaitNodeGetEvent)
CUDALIB_b9a45bf6(graph_event_record_node_set_event,cuGraphEventRecordNodeSetEvent)
CUDALIB_b9a45bf6(graph_event_wait_node_set_event,cuGraphEventWaitNodeSetEvent)
CUDALIB_PASS(graph_exec_batch_mem_op_node_set_params, cuGraphExecBatchMemOpNodeSetParams, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams), hGraphExec,hNode,nodeParams)
CUDALIB_PASS(graph_exec_child_graph_node_set_params, cuGraphExecChildGraphNodeSetParams, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, CUgraph childGraph), hGraphExec,hNode,childGraph)
CUDALIB_PASS(graph_exec_destroy, cuGraphExecDestroy, "cuda", (detail::Ending<CUgraphExec> hGraphExec), hGraphExec.raw)
CUDALIB_373fec1b(graph_exec_event_record_node_set_event,cuGraphExecEventRecordNodeSetEvent)
CUDALIB_373fec1b(graph_exec_event_wait_node_set_event,cuGraphExecEventWaitNodeSetEvent)
CUDALIB_PASS(graph_exec_external_semaphores_signal_node_set_params, cuGraphExecExternalSemaphoresSignalNodeSetParams, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams), hGraphExec,hNode,nodeParams)
CUDALIB_PASS(graph_exec_external_semaphores_wait_node_set_params, cuGraphExecExternalSemaphoresWaitNodeSetParams, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams), hGraphExec,hNode,nodeParams)
template <int... L_> cuuint64_t graph_exec_get_flags(CUgraphExec hGraphExec) { cuuint64_t flags{}; detail::checked(cuGraphExecGetFlags(hGraphExec, &flags, L_...), "cuda", "cuGraphExecGetFlags"); return flags; }
CUDALIB_PASS(graph_exec_host_node_set_params, cuGraphExecHostNodeSetParams, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_HOST_NODE_PARAMS *nodeParams), hGraphExec,hNode,nodeParams)
template <int... L_> void graph_exec_kernel_node_set_params(CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_KERNEL_NODE_PARAMS *nodeParams) { detail::checked(cuGraphExecKernelNodeSetParams(hGraphExec, hNode, nodeParams, L_...), "cuda", "cuGraphExecKernelNodeSetParams_v2"); }
CUDALIB_PASS(graph_exec_memcpy_node_set_params, cuGraphExecMemcpyNodeSetParams, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_MEMCPY3D *copyParams, CUcontext ctx), hGraphExec,hNode,copyParams,ctx)
CUDALIB_PASS(graph_exec_memset_node_set_params, cuGraphExecMemsetNodeSetParams, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, const CUDA_MEMSET_NODE_PARAMS *memsetParams, CUcontext ctx), hGraphExec,hNode,memsetParams,ctx)
CUDALIB_PASS(graph_exec_node_set_params, cuGraphExecNodeSetParams, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, const CUgraphNodeParams *nodeParams), hGraphExec,hNode,const_cast<CUgraphNodeParams *>(nodeParams))
template <int... L_> CUgraphExecUpdateResultInfo graph_exec_update(CUgraphExec hGraphExec, CUgraph hGraph) { CUgraphExecUpdateResultInfo resultInfo{}; detail::checked(cuGraphExecUpdate(hGraphExec, hGraph, &resultInfo, L_...), "cuda", "cuGraphExecUpdate_v2"); return resultInfo; }
template <int... L_> CUDA_EXT_SEM_SIGNAL_NODE_PARAMS graph_external_semaphores_signal_node_get_params(CUgraphNode hNode) { CUDA_EXT_SEM_SIGNAL_NODE_PARAMS params_out{}; detail::checked(cuGraphExternalSemaphoresSignalNodeGetParams(hNode, &params_out, L_...), "cuda", "cuGraphExternalSemaphoresSignalNodeGetParams"); return params_out; }
CUDALIB_PASS(graph_external_semaphores_signal_node_set_params, cuGraphExternalSemaphoresSignalNodeSetParams, "cuda", (CUgraphNode hNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams), hNode,nodeParams)
template <int... L_> CUDA_EXT_SEM_WAIT_NODE_PARAMS graph_external_semaphores_wait_node_get_params(CUgraphNode hNode) { CUDA_EXT_SEM_WAIT_NODE_PARAMS params_out{}; detail::checked(cuGraphExternalSemaphoresWaitNodeGetParams(hNode, &params_out, L_...), "cuda", "cuGraphExternalSemaphoresWaitNodeGetParams"); return params_out; }
CUDALIB_PASS(graph_external_semaphores_wait_node_set_params, cuGraphExternalSemaphoresWaitNodeSetParams, "cuda", (CUgraphNode hNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams), hNode,nodeParams)
template <int... L_> std::vector<CUgraphNode> graph_get_nodes(CUgraph hGraph) { std::vector<CUgraphNode> nodes; size_t numNodes{}; detail::checked(cuGraphGetNodes(hGraph, nodes.empty() ? nullptr : nodes.data(), &numNodes, L_...), "cuda", "cuGraphGetNodes"); nodes.resize(detail::room(numNodes)); if (numNodes) detail::checked(cuGraphGetNodes(hGraph, nodes.empty() ? nullptr : nodes.data(), &numNodes, L_...), "cuda", "cuGraphGetNodes"); detail::cut_to(nodes, numNodes); return nodes; }
template <int... L_> std::vector<CUgraphNode> graph_get_root_nodes(CUgraph hGraph) { std::vector<CUgraphNode> rootNodes; size_t numRootNodes{}; detail::checked(cuGraphGetRootNodes(hGraph, rootNodes.empty() ? nullptr : rootNodes.data(), &numRootNodes, L_...), "cuda", "cuGraphGetRootNodes"); rootNodes.resize(detail::room(numRootNodes)); if (numRootNodes) detail::checked(cuGraphGetRootNodes(hGraph, rootNodes.empty() ? nullptr : rootNodes.data(), &numRootNodes, L_...), "cuda", "cuGraphGetRootNodes"); detail::cut_to(rootNodes, numRootNodes); return rootNodes; }
template <int... L_> CUDA_HOST_NODE_PARAMS graph_host_node_get_params(CUgraphNode hNode) { CUDA_HOST_NODE_PARAMS nodeParams{}; detail::checked(cuGraphHostNodeGetParams(hNode, &nodeParams, L_...), "cuda", "cuGraphHostNodeGetParams"); return nodeParams; }
CUDALIB_PASS(graph_host_node_set_params, cuGraphHostNodeSetParams, "cuda", (CUgraphNode hNode, const CUDA_HOST_NODE_PARAMS *nodeParams), hNode,nodeParams)
template <int... L_> Owned<CUgraphExec> graph_instantiate(CUgraph hGraph, unsigned long long flags) { CUgraphExec phGraphExec{}; detail::checked(cuGraphInstantiate(&phGraphExec, hGraph, flags, L_...), "cuda", "cuGraphInstantiateWithFlags"); return Owned<CUgraphExec>(phGraphExec, [](auto handle) { cuGraphExecDestroy(handle); }); }
template <int... L_> Owned<CUgraphExec> graph_instantiate_with_flags(CUgraph hGraph, unsigned long long flags) { CUgraphExec phGraphExec{}; detail::checked(cuGraphInstantiate(&phGraphExec, hGraph, flags, L_...), "cuda", "cuGraphInstantiateWithFlags"); return Owned<CUgraphExec>(phGraphExec, [](auto handle) { cuGraphExecDestroy(handle); }); }
template <int... L_> Owned<CUgraphExec> graph_instantiate_with_params(CUgraph hGraph, CUDA_GRAPH_INSTANTIATE_PARAMS *instantiateParams) { CUgraphExec phGraphExec{}; detail::checked(cuGraphInstantiateWithParams(&phGraphExec, hGraph, instantiateParams, L_...), "cuda", "cuGraphInstantiateWithParams"); return Owned<CUgraphExec>(phGraphExec, [](auto handle) { cuGraphExecDestroy(handle); }); }
CUDALIB_PASS(graph_kernel_node_copy_attributes, cuGraphKernelNodeCopyAttributes, "cuda", (CUgraphNode dst, CUgraphNode src), dst,src)
template <int... L_> CUkernelNodeAttrValue graph_kernel_node_get_attribute(CUgraphNode hNode, CUkernelNodeAttrID attr) { CUkernelNodeAttrValue value_out{}; detail::checked(cuGraphKernelNodeGetAttribute(hNode, attr, &value_out, L_...), "cuda", "cuGraphKernelNodeGetAttribute"); return value_out; }
template <int... L_> CUDA_KERNEL_NODE_PARAMS graph_kernel_node_get_params(CUgraphNode hNode) { CUDA_KERNEL_NODE_PARAMS nodeParams{}; detail::checked(cuGraphKernelNodeGetParams(hNode, &nodeParams, L_...), "cuda", "cuGraphKernelNodeGetParams_v2"); return nodeParams; }
CUDALIB_PASS(graph_kernel_node_set_attribute, cuGraphKernelNodeSetAttribute, "cuda", (CUgraphNode hNode, CUkernelNodeAttrID attr, const CUkernelNodeAttrValue *value), hNode,attr,value)
template <int... L_> void graph_kernel_node_set_params(CUgraphNode hNode, const CUDA_KERNEL_NODE_PARAMS *nodeParams) { detail::checked(cuGraphKernelNodeSetParams(hNode, nodeParams, L_...), "cuda", "cuGraphKernelNodeSetParams_v2"); }
CUDALIB_39bfeff2(graph_launch,cuGraphLaunch)
CUDALIB_39bfeff2(graph_upload,cuGraphUpload)
template <int... L_> CUDA_MEM_ALLOC_NODE_PARAMS graph_mem_alloc_node_get_params(CUgraphNode hNode) { CUDA_MEM_ALLOC_NODE_PARAMS params_out{}; detail::checked(cuGraphMemAllocNodeGetParams(hNode, &params_out, L_...), "cuda", "cuGraphMemAllocNodeGetParams"); return params_out; }
template <int... L_> CUdeviceptr graph_mem_free_node_get_params(CUgraphNode hNode) { CUdeviceptr dptr_out{}; detail::checked(cuGraphMemFreeNodeGetParams(hNode, &dptr_out, L_...), "cuda", "cuGraphMemFreeNodeGetParams"); return dptr_out; }
template <int... L_> CUDA_MEMCPY3D graph_memcpy_node_get_params(CUgraphNode hNode) { CUDA_MEMCPY3D nodeParams{}; detail::checked(cuGraphMemcpyNodeGetParams(hNode, &nodeParams, L_...), "cuda", "cuGraphMemcpyNodeGetParams"); return nodeParams; }
CUDALIB_PASS(graph_memcpy_node_set_params, cuGraphMemcpyNodeSetParams, "cuda", (CUgraphNode hNode, const CUDA_MEMCPY3D *nodeParams), hNode,nodeParams)
template <int... L_> CUDA_MEMSET_NODE_PARAMS graph_memset_node_get_params(CUgraphNode hNode) { CUDA_MEMSET_NODE_PARAMS nodeParams{}; detail::checked(cuGraphMemsetNodeGetParams(hNode, &nodeParams, L_...), "cuda", "cuGraphMemsetNodeGetParams"); return nodeParams; }
CUDALIB_PASS(graph_memset_node_set_params, cuGraphMemsetNodeSetParams, "cuda", (CUgraphNode hNode, const CUDA_MEMSET_NODE_PARAMS *nodeParams), hNode,nodeParams)
template <int... L_> CUgraphNode graph_node_find_in_clone(CUgraphNode hOriginalNode, CUgraph hClonedGraph) { CUgraphNode phNode{}; detail::checked(cuGraphNodeFindInClone(&phNode, hOriginalNode, hClonedGraph, L_...), "cuda", "cuGraphNodeFindInClone"); return phNode; }
template <int... L_> unsigned int graph_node_get_enabled(CUgraphExec hGraphExec, CUgraphNode hNode) { unsigned int isEnabled{}; detail::checked(cuGraphNodeGetEnabled(hGraphExec, hNode, &isEnabled, L_...), "cuda", "cuGraphNodeGetEnabled"); return isEnabled; }
template <int... L_> CUgraphNodeType graph_node_get_type(CUgraphNode hNode) { CUgraphNodeType type{}; detail::checked(cuGraphNodeGetType(hNode, &type, L_...), "cuda", "cuGraphNodeGetType"); return type; }
CUDALIB_PASS(graph_node_set_enabled, cuGraphNodeSetEnabled, "cuda", (CUgraphExec hGraphExec, CUgraphNode hNode, unsigned int isEnabled), hGraphExec,hNode,isEnabled)
CUDALIB_PASS(graph_release_user_object, cuGraphReleaseUserObject, "cuda", (CUgraph graph, CUuserObject object, unsigned int count), graph,object,count)
CUDALIB_PASS(graph_retain_user_object, cuGraphRetainUserObject, "cuda", (CUgraph graph, CUuserObject object, unsigned int count, unsigned int flags), graph,object,count,flags)
template <int... L_> Owned<CUgraphicsResource> graphics_egl_register_image(void *image, unsigned int flags) { CUgraphicsResource pCudaResource{}; detail::checked(cuGraphicsEGLRegisterImage(&pCudaResource, image, flags, L_...), "cuda", "cuGraphicsEGLRegisterImage"); return Owned<CUgraphicsResource>(pCudaResource, [](auto handle) { cuGraphicsUnregisterResource(handle); }); }
template <int... L_> Owned<CUgraphicsResource> graphics_gl_register_buffer(unsigned int buffer, unsigned int Flags) { CUgraphicsResource pCudaResource{}; detail::checked(cuGraphicsGLRegisterBuffer(&pCudaResource, buffer, Flags, L_...), "cuda", "cuGraphicsGLRegisterBuffer"); return Owned<CUgraphicsResource>(pCudaResource, [](auto handle) { cuGraphicsUnregisterResource(handle); }); }
template <int... L_> Owned<CUgraphicsResource> graphics_gl_register_image(unsigned int image, unsigned int target, unsigned int Flags) { CUgraphicsResource pCudaResource{}; detail::checked(cuGraphicsGLRegisterImage(&pCudaResource, image, target, Flags, L_...), "cuda", "cuGraphicsGLRegisterImage"); return Owned<CUgraphicsResource>(pCudaResource, [](auto handle) { cuGraphicsUnregisterResource(handle); }); }
CUDALIB_a79b3af8(graphics_map_resources,cuGraphicsMapResources)
CUDALIB_a79b3af8(graphics_unmap_resources,cuGraphicsUnmapResources)
template <int... L_> CUeglFrame graphics_resource_get_mapped_egl_frame(CUgraphicsResource resource, unsigned int index, unsigned int mipLevel) { CUeglFrame eglFrame{}; detail::checked(cuGraphicsResourceGetMappedEglFrame(&eglFrame, resource, index, mipLevel, L_...), "cuda", "cuGraphicsResourceGetMappedEglFrame"); return eglFrame; }
template <int... L_> CUmipmappedArray graphics_resource_get_mapped_mipmapped_array(CUgraphicsResource resource) { CUmipmappedArray pMipmappedArray{}; detail::checked(cuGraphicsResourceGetMappedMipmappedArray(&pMipmappedArray, resource, L_...), "cuda", "cuGraphicsResourceGetMappedMipmappedArray"); return pMipmappedArray; }
template <int... L_> auto graphics_resource_get_mapped_pointer(CUgraphicsResource resource) { CUdeviceptr pDevPtr{}; size_t pSize{}; detail::checked(cuGraphicsResourceGetMappedPointer(&pDevPtr, &pSize, resource, L_...), "cuda", "cuGraphicsResourceGetMappedPointer_v2"); struct Outputs { CUdeviceptr pDevPtr; size_t pSize; }; return Outputs{std::move(pDevPtr), std::move(pSize)}; }
template <int... L_> void graphics_resource_set_map_flags(CUgraphicsResource resource, unsigned int flags) { detail::checked(cuGraphicsResourceSetMapFlags(resource, flags, L_...), "cuda", "cuGraphicsResourceSetMapFlags_v2"); }
template <int... L_> CUarray graphics_sub_resource_get_mapped_array(CUgraphicsResource resource, unsigned int arrayIndex, unsigned int mipLevel) { CUarray pArray{}; detail::checked(cuGraphicsSubResourceGetMappedArray(&pArray, resource, arrayIndex, mipLevel, L_...), "cuda", "cuGraphicsSubResourceGetMappedArray"); return pArray; }
CUDALIB_PASS(graphics_unregister_resource, cuGraphicsUnregisterResource, "cuda", (detail::Ending<CUgraphicsResource> resource), resource.raw)
CUDALIB_5b117a11(graphics_vdpau_register_output_surface,cuGraphicsVDPAURegisterOutputSurface)
CUDALIB_5b117a11(graphics_vdpau_register_video_surface,cuGraphicsVDPAURegisterVideoSurface)
template <int... L_> Owned<CUgreenCtx> green_ctx_create(CUdevResourceDesc desc, CUdevice dev, unsigned int flags) { CUgreenCtx phCtx{}; detail::checked(cuGreenCtxCreate(&phCtx, desc, dev, flags, L_...), "cuda", "cuGreenCtxCreate"); return Owned<CUgreenCtx>(phCtx, [](auto handle) { cuGreenCtxDestroy(handle); }); }
CUDALIB_PASS(green_ctx_destroy, cuGreenCtxDestroy, "cuda", (detail::Ending<CUgreenCtx> hCtx), hCtx.raw)
template <int... L_> CUdevResource green_ctx_get_dev_resource(CUgreenCtx hCtx, CUdevResourceType type) { CUdevResource resource{}; detail::checked(cuGreenCtxGetDevResource(hCtx, &resource, type, L_...), "cuda", "cuGreenCtxGetDevResource"); return resource; }
CUDALIB_eea4f7f3(green_ctx_record_event,cuGreenCtxRecordEvent)
CUDALIB_eea4f7f3(green_ctx_wait_event,cuGreenCtxWaitEvent)
template <int... L_> Owned<CUstream> green_ctx_stream_create(CUgreenCtx greenCtx, unsigned int flags, int priority) { CUstream phStream{}; detail::checked(cuGreenCtxStreamCreate(&phStream, greenCtx, flags, priority, L_...), "cuda", "cuGreenCtxStreamCreate"); return Owned<CUstream>(phStream, [](auto handle) { cuStreamDestroy(handle); }); }
template <int... L_> Owned<CUexternalMemory> import_external_memory(const CUDA_EXTERNAL_MEMORY_HANDLE_DESC *memHandleDesc) { CUexternalMemory extMem_out{}; detail::checked(cuImportExternalMemory(&extMem_out, memHandleDesc, L_...), "cuda", "cuImportExternalMemory"); return Owned<CUexternalMemory>(extMem_out, [](auto handle) { cuDestroyExternalMemory(handle); }); }
template <int... L_> Owned<CUexternalSemaphore> import_external_semaphore(const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC *semHandleDesc) { CUexternalSemaphore extSem_out{}; detail::checked(cuImportExternalSemaphore(&extSem_out, semHandleDesc, L_...), "cuda", "cuImportExternalSemaphore"); return Owned<CUexternalSemaphore>(extSem_out, [](auto handle) { cuDestroyExternalSemaphore(handle); }); }
CUDALIB_PASS(init, cuInit, "cuda", (unsigned int Flags), Flags)
CUDALIB_PASS(ipc_close_mem_handle, cuIpcCloseMemHandle, "cuda", (CUdeviceptr dptr), dptr)
template <int... L_> CUipcEventHandle ipc_get_event_handle(CUevent event) { CUipcEventHandle pHandle{}; detail::checked(cuIpcGetEventHandle(&pHandle, event, L_...), "cuda", "cuIpcGetEventHandle"); return pHandle; }
template <int... L_> CUipcMemHandle ipc_get_mem_handle(CUdeviceptr dptr) { CUipcMemHandle pHandle{}; detail::checked(cuIpcGetMemHandle(&pHandle, dptr, L_...), "cuda", "cuIpcGetMemHandle"); return pHandle; }
template <int... L_> Owned<CUevent> ipc_open_event_handle(CUipcEventHandle handle) { CUevent phEvent{}; detail::checked(cuIpcOpenEventHandle(&phEvent, handle, L_...), "cuda", "cuIpcOpenEventHandle"); return Owned<CUevent>(phEvent, [](auto handle) { cuEventDestroy(handle); }); }
template <int... L_> CUdeviceptr ipc_open_mem_handle(CUipcMemHandle handle, unsigned int Flags) { CUdeviceptr pdptr{}; detail::checked(cuIpcOpenMemHandle(&pdptr, handle, Flags, L_...), "cuda", "cuIpcOpenMemHandle_v2"); return pdptr; }
template <int... L_> int kernel_get_attribute(CUfunction_attribute attrib, CUkernel kernel, CUdevice dev) { int pi{}; detail::checked(cuKernelGetAttribute(&pi, attrib, kernel, dev, L_...), "cuda", "cuKernelGetAttribute"); return pi; }
template <int... L_> CUfunction kernel_get_function(CUkernel kernel) { CUfunction pFunc{}; detail::checked(cuKernelGetFunction(&pFunc, kernel, L_...), "cuda", "cuKernelGetFunction"); return pFunc; }
template <int... L_> CUlibrary kernel_get_library(CUkernel kernel) { CUlibrary pLib{}; detail::checked(cuKernelGetLibrary(&pLib, kernel, L_...), "cuda", "cuKernelGetLibrary"); return pLib; }
template <int... L_> const char * kernel_get_name(CUkernel hfunc) { const char * name{}; detail::checked(cuKernelGetName(&name, hfunc, L_...), "cuda", "cuKernelGetName"); return name; }
template <int... L_> auto kernel_get_param_info(CUkernel kernel, size_t paramIndex) { size_t paramOffset{}; size_t paramSize{}; detail::checked(cuKernelGetParamInfo(kernel, paramIndex, &paramOffset, &paramSize, L_...), "cuda", "cuKernelGetParamInfo"); struct Outputs { size_t paramOffset; size_t paramSize; }; return Outputs{std::move(paramOffset), std::move(paramSize)}; }
CUDALIB_PASS(kernel_set_attribute, cuKernelSetAttribute, "cuda", (CUfunction_attribute attrib, int val, CUkernel kernel, CUdevice dev), attrib,val,kernel,dev)
CUDALIB_PASS(kernel_set_cache_config, cuKernelSetCacheConfig, "cuda", (CUkernel kernel, CUfunc_cache config, CUdevice dev), kernel,config,dev)
CUDALIB_PASS(launch, cuLaunch, "cuda", (CUfunction f), f)
CUDALIB_PASS(launch_cooperative_kernel, cuLaunchCooperativeKernel, "cuda", (CUfunction f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ, unsigned int sharedMemBytes, CUstream hStream, void **kernelParams), f,gridDimX,gridDimY,gridDimZ,blockDimX,blockDimY,blockDimZ,sharedMemBytes,hStream,kernelParams)
CUDALIB_PASS(launch_cooperative_kernel_multi_device, cuLaunchCooperativeKernelMultiDevice, "cuda", (const CUDA_LAUNCH_PARAMS *launchParamsList, unsigned int numDevices, unsigned int flags), const_cast<CUDA_LAUNCH_PARAMS *>(launchParamsList),numDevices,flags)
CUDALIB_PASS(launch_grid, cuLaunchGrid, "cuda", (CUfunction f, int grid_width, int grid_height), f,grid_width,grid_height)
CUDALIB_PASS(launch_grid_async, cuLaunchGridAsync, "cuda", (CUfunction f, int grid_width, int grid_height, CUstream hStream), f,grid_width,grid_height,hStream)
CUDALIB_PASS(launch_host_func, cuLaunchHostFunc, "cuda", (CUstream hStream, CUhostFn fn, void *userData), hStream,fn,userData)
CUDALIB_PASS(launch_kernel, cuLaunchKernel, "cuda", (CUfunction f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ, unsigned int sharedMemBytes, CUstream hStream, void **kernelParams, void *const *extra), f,gridDimX,gridDimY,gridDimZ,blockDimX,blockDimY,blockDimZ,sharedMemBytes,hStream,kernelParams,const_cast<void **>(extra))
CUDALIB_PASS(launch_kernel_ex, cuLaunchKernelEx, "cuda", (const CUlaunchConfig *config, CUfunction f, void **kernelParams, void *const *extra), config,f,kernelParams,const_cast<void **>(extra))
template <int... L_> std::vector<CUkernel> library_enumerate_kernels(unsigned int numKernels, CUlibrary lib) { std::vector<CUkernel> kernels; kernels.resize(detail::room(numKernels)); detail::checked(cuLibraryEnumerateKernels(kernels.data(), numKernels, lib, L_...), "cuda", "cuLibraryEnumerateKernels"); return kernels; }
CUDALIB_1f4d59e1(library_get_global,cuLibraryGetGlobal)
CUDALIB_1f4d59e1(library_get_managed,cuLibraryGetManaged)
template <int... L_> CUkernel library_get_kernel(CUlibrary library, const char *name) { CUkernel pKernel{}; detail::checked(cuLibraryGetKernel(&pKernel, library, name, L_...), "cuda", "cuLibraryGetKernel"); return pKernel; }
template <int... L_> unsigned int library_get_kernel_count(CUlibrary lib) { unsigned int count{}; detail::checked(cuLibraryGetKernelCount(&count, lib, L_...), "cuda", "cuLibraryGetKernelCount"); return count; }
template <int... L_> CUmodule library_get_module(CUlibrary library) { CUmodule pMod{}; detail::checked(cuLibraryGetModule(&pMod, library, L_...), "cuda", "cuLibraryGetModule"); return pMod; }
template <int... L_> void * library_get_unified_function(CUlibrary library, const char *symbol) { void * fptr{}; detail::checked(cuLibraryGetUnifiedFunction(&fptr, library, symbol, L_...), "cuda", "cuLibraryGetUnifiedFunction"); return fptr; }
template <int... L_> Owned<CUlibrary> library_load_data(const void *code, const CUjit_option *jitOptions, void **jitOptionsValues, unsigned int numJitOptions, const CUlibraryOption *libraryOptions, void *const *libraryOptionValues, unsigned int numLibraryOptions) { CUlibrary library{}; detail::checked(cuLibraryLoadData(&library, code, const_cast<CUjit_option *>(jitOptions), jitOptionsValues, numJitOptions, const_cast<CUlibraryOption *>(libraryOptions), const_cast<void **>(libraryOptionValues), numLibraryOptions, L_...), "cuda", "cuLibraryLoadData"); return Owned<CUlibrary>(library, [](auto handle) { cuLibraryUnload(handle); }); }
template <int... L_> Owned<CUlibrary> library_load_from_file(const char *fileName, const CUjit_option *jitOptions, void **jitOptionsValues, unsigned int numJitOptions, const CUlibraryOption *libraryOptions, void *const *libraryOptionValues, unsigned int numLibraryOptions) { CUlibrary library{}; detail::checked(cuLibraryLoadFromFile(&library, fileName, const_cast<CUjit_option *>(jitOptions), jitOptionsValues, numJitOptions, const_cast<CUlibraryOption *>(libraryOptions), const_cast<void **>(libraryOptionValues), numLibraryOptions, L_...), "cuda", "cuLibraryLoadFromFile"); return Owned<CUlibrary>(library, [](auto handle) { cuLibraryUnload(handle); }); }
CUDALIB_PASS(library_unload, cuLibraryUnload, "cuda", (detail::Ending<CUlibrary> library), library.raw)
template <int... L_> void link_add_data(CUlinkState state, CUjitInputType type, const void *data, size_t size, const char *name, unsigned int numOptions, const CUjit_option *options, void **optionValues) { detail::checked(cuLinkAddData(state, type, const_cast<void *>(data), size, name, numOptions, const_cast<CUjit_option *>(options), optionValues, L_...), "cuda", "cuLinkAddData_v2"); }
template <int... L_> void link_add_file(CUlinkState state, CUjitInputType type, const char *path, unsigned int numOptions, const CUjit_option *options, void **optionValues) { detail::checked(cuLinkAddFile(state, type, path, numOptions, const_cast<CUjit_option *>(options), optionValues, L_...), "cuda", "cuLinkAddFile_v2"); }
template <int... L_> std::string link_complete(CUlinkState state) { void * cubinOut{}; size_t sizeOut{}; detail::checked(cuLinkComplete(state, &cubinOut, &sizeOut, L_...), "cuda", "cuLinkComplete"); return detail::copy_of<std::string>(cubinOut, sizeOut); }
template <int... L_> Owned<CUlinkState> link_create(unsigned int numOptions, const CUjit_option *options, void **optionValues) { CUlinkState stateOut{}; detail::checked(cuLinkCreate(numOptions, const_cast<CUjit_option *>(options), optionValues, &stateOut, L_...), "cuda", "cuLinkCreate_v2"); return Owned<CUlinkState>(stateOut, [](auto handle) { cuLinkDestroy(handle); }); }
CUDALIB_PASS(link_destroy, cuLinkDestroy, "cuda", (detail::Ending<CUlinkState> state), state.raw)
template <int... L_> CUlogIterator logs_current(unsigned int flags) { CUlogIterator iterator_out{}; detail::checked(cuLogsCurrent(&iterator_out, flags, L_...), "cuda", "cuLogsCurrent"); return iterator_out; }
CUDALIB_PASS(logs_dump_to_file, cuLogsDumpToFile, "cuda", (CUlogIterator *iterator, const char *pathToFile, unsigned int flags), iterator,pathToFile,flags)
template <int... L_> auto logs_dump_to_memory(CUlogIterator *iterator, size_t size, unsigned int flags) { std::string buffer; buffer.resize(detail::room(size)); detail::checked(cuLogsDumpToMemory(iterator, buffer.data(), &size, flags, L_...), "cuda", "cuLogsDumpToMemory"); detail::cut_at_zero(buffer); struct Outputs { std::string buffer; size_t size; }; return Outputs{std::move(buffer), std::move(size)}; }
template <int... L_> Owned<CUlogsCallbackHandle> logs_register_callback(CUlogsCallback callbackFunc, void *userData) { CUlogsCallbackHandle callback_out{}; detail::checked(cuLogsRegisterCallback(callbackFunc, userData, &callback_out, L_...), "cuda", "cuLogsRegisterCallback"); return Owned<CUlogsCallbackHandle>(callback_out, [](auto handle) { cuLogsUnregisterCallback(handle); }); }
CUDALIB_PASS(logs_unregister_callback, cuLogsUnregisterCallback, "cuda", (detail::Ending<CUlogsCallbackHandle> callback), callback.raw)
CUDALIB_2e4ec190(mem_address_free,cuMemAddressFree)
CUDALIB_2e4ec190(mem_unmap,cuMemUnmap)
template <int... L_> CUdeviceptr mem_address_reserve(size_t size, size_t alignment, CUdeviceptr addr, unsigned long long flags) { CUdeviceptr ptr{}; detail::checked(cuMemAddressReserve(&ptr, size, alignment, addr, flags, L_...), "cuda", "cuMemAddressReserve"); return ptr; }
template <int... L_> CUdeviceptr mem_alloc(size_t bytesize) { CUdeviceptr dptr{}; detail::checked(cuMemAlloc(&dptr, bytesize, L_...), "cuda", "cuMemAlloc_v2"); return dptr; }
template <int... L_> CUdeviceptr mem_alloc_async(size_t bytesize, CUstream hStream) { CUdeviceptr dptr{}; detail::checked(cuMemAllocAsync(&dptr, bytesize, hStream, L_...), "cuda", "cuMemAllocAsync"); return dptr; }
template <int... L_> CUdeviceptr mem_alloc_from_pool_async(size_t bytesize, CUmemoryPool pool, CUstream hStream) { CUdeviceptr dptr{}; detail::checked(cuMemAllocFromPoolAsync(&dptr, bytesize, pool, hStream, L_...), "cuda", "cuMemAllocFromPoolAsync"); return dptr; }
template <int... L_> void * mem_alloc_host(size_t bytesize) { void * pp{}; detail::checked(cuMemAllocHost(&pp, bytesize, L_...), "cuda", "cuMemAllocHost_v2"); return pp; }
template <int... L_> CUdeviceptr mem_alloc_managed(size_t bytesize, unsigned int flags) { CUdeviceptr dptr{}; detail::checked(cuMemAllocManaged(&dptr, bytesize, flags, L_...), "cuda", "cuMemAllocManaged"); return dptr; }
template <int... L_> auto mem_alloc_pitch(size_t WidthInBytes, size_t Height, unsigned int ElementSizeBytes) { CUdeviceptr dptr{}; size_t pPitch{}; detail::checked(cuMemAllocPitch(&dptr, &pPitch, WidthInBytes, Height, ElementSizeBytes, L_...), "cuda", "cuMemAllocPitch_v2"); struct Outputs { CUdeviceptr dptr; size_t pPitch; }; return Outputs{std::move(dptr), std::move(pPitch)}; }
template <int... L_> size_t mem_batch_decompress_async(const CUmemDecompressParams *paramsArray, size_t count, unsigned int flags, CUstream stream) { size_t errorIndex{}; detail::checked(cuMemBatchDecompressAsync(const_cast<CUmemDecompressParams *>(paramsArray), count, flags, &errorIndex, stream, L_...), "cuda", "cuMemBatchDecompressAsync"); return errorIndex; }
template <int... L_> Owned<CUmemGenericAllocationHandle> mem_create(size_t size, const CUmemAllocationProp *prop, unsigned long long flags) { CUmemGenericAllocationHandle handle{}; detail::checked(cuMemCreate(&handle, size, prop, flags, L_...), "cuda", "cuMemCreate"); return Owned<CUmemGenericAllocationHandle>(handle, [](auto handle) { cuMemRelease(handle); }); }
CUDALIB_PASS(mem_export_to_shareable_handle, cuMemExportToShareableHandle, "cuda", (void *shareableHandle, CUmemGenericAllocationHandle handle, CUmemAllocationHandleType handleType, unsigned long long flags), shareableHandle,handle,handleType,flags)
template <int... L_> void mem_free(CUdeviceptr dptr) { detail::checked(cuMemFree(dptr, L_...), "cuda", "cuMemFree_v2"); }
CUDALIB_PASS(mem_free_async, cuMemFreeAsync, "cuda", (CUdeviceptr dptr, CUstream hStream), dptr,hStream)
CUDALIB_PASS(mem_free_host, cuMemFreeHost, "cuda", (void *p), p)
template <int... L_> unsigned long long mem_get_access(const CUmemLocation *location, CUdeviceptr ptr) { unsigned long long flags{}; detail::checked(cuMemGetAccess(&flags, location, ptr, L_...), "cuda", "cuMemGetAccess"); return flags; }
template <int... L_> auto mem_get_address_range(CUdeviceptr dptr) { CUdeviceptr pbase{}; size_t psize{}; detail::checked(cuMemGetAddressRange(&pbase, &psize, dptr, L_...), "cuda", "cuMemGetAddressRange_v2"); struct Outputs { CUdeviceptr pbase; size_t psize; }; return Outputs{std::move(pbase), std::move(psize)}; }
template <int... L_> size_t mem_get_allocation_granularity(const CUmemAllocationProp *prop, CUmemAllocationGranularity_flags option) { size_t granularity{}; detail::checked(cuMemGetAllocationGranularity(&granularity, prop, option, L_...), "cuda", "cuMemGetAllocationGranularity"); return granularity; }
template <int... L_> CUmemAllocationProp mem_get_allocation_properties_from_handle(CUmemGenericAllocationHandle handle) { CUmemAllocationProp prop{}; detail::checked(cuMemGetAllocationPropertiesFromHandle(&prop, handle, L_...), "cuda", "cuMemGetAllocationPropertiesFromHandle"); return prop; }
CUDALIB_PASS(mem_get_handle_for_address_range, cuMemGetHandleForAddressRange, "cuda", (void *handle, CUdeviceptr dptr, size_t size, CUmemRangeHandleType handleType, unsigned long long flags), handle,dptr,size,handleType,flags)
template <int... L_> auto mem_get_info() { size_t free{}; size_t total{}; detail::checked(cuMemGetInfo(&free, &total, L_...), "cuda", "cuMemGetInfo_v2"); struct Outputs { size_t free; size_t total; }; return Outputs{std::move(free), std::move(total)}; }
template <int... L_> void * mem_host_alloc(size_t bytesize, unsigned int Flags) { void * pp{}; detail::checked(cuMemHostAlloc(&pp, bytesize, Flags, L_...), "cuda", "cuMemHostAlloc"); return pp; }
template <int... L_> CUdeviceptr mem_host_get_device_pointer(const void *p, unsigned int Flags) { CUdeviceptr pdptr{}; detail::checked(cuMemHostGetDevicePointer(&pdptr, const_cast<void *>(p), Flags, L_...), "cuda", "cuMemHostGetDevicePointer_v2"); return pdptr; }
template <int... L_> unsigned int mem_host_get_flags(const void *p) { unsigned int pFlags{}; detail::checked(cuMemHostGetFlags(&pFlags, const_cast<void *>(p), L_...), "cuda", "cuMemHostGetFlags"); return pFlags; }
template <int... L_> void mem_host_register(const void *p, size_t bytesize, unsigned int Flags) { detail::checked(cuMemHostRegister(const_cast<void *>(p), bytesize, Flags, L_...), "cuda", "cuMemHostRegister_v2"); }
CUDALIB_PASS(mem_host_unregister, cuMemHostUnregister, "cuda", (const void *p), const_cast<void *>(p))
template <int... L_> Owned<CUmemGenericAllocationHandle> mem_import_from_shareable_handle(void *osHandle, CUmemAllocationHandleType shHandleType) { CUmemGenericAllocationHandle handle{}; detail::checked(cuMemImportFromShareableHandle(&handle, osHandle, shHandleType, L_...), "cuda", "cuMemImportFromShareableHandle"); return Owned<CUmemGenericAllocationHandle>(handle, [](auto handle) { cuMemRelease(handle); }); }
CUDALIB_PASS(mem_map, cuMemMap, "cuda", (CUdeviceptr ptr, size_t size, size_t offset, CUmemGenericAllocationHandle handle, unsigned long long flags), ptr,size,offset,handle,flags)
CUDALIB_PASS(mem_map_array_async, cuMemMapArrayAsync, "cuda", (const CUarrayMapInfo *mapInfoList, unsigned int count, CUstream hStream), const_cast<CUarrayMapInfo *>(mapInfoList),count,hStream)
template <int... L_> Owned<CUmemoryPool> mem_pool_create(const CUmemPoolProps *poolProps) { CUmemoryPool pool{}; detail::checked(cuMemPoolCreate(&pool, poolProps, L_...), "cuda", "cuMemPoolCreate"); return Owned<CUmemoryPool>(pool, [](auto handle) { cuMemPoolDestroy(handle); }); }
CUDALIB_PASS(mem_pool_destroy, cuMemPoolDestroy, "cuda", (detail::Ending<CUmemoryPool> pool), pool.raw)
template <int... L_> CUmemPoolPtrExportData mem_pool_export_pointer(CUdeviceptr ptr) { CUmemPoolPtrExportData shareData_out{}; detail::checked(cuMemPoolExportPointer(&shareData_out, ptr, L_...), "cuda", "cuMemPoolExportPointer"); return shareData_out; }
CUDALIB_PASS(mem_pool_export_to_shareable_handle, cuMemPoolExportToShareableHandle, "cuda", (void *handle_out, CUmemoryPool pool, CUmemAllocationHandleType handleType, unsigned long long flags), handle_out,pool,handleType,flags)
template <int... L_> CUmemAccess_flags mem_pool_get_access(CUmemoryPool memPool, const CUmemLocation *location) { CUmemAccess_flags flags{}; detail::checked(cuMemPoolGetAccess(&flags, memPool, const_cast<CUmemLocation *>(location), L_...), "cuda", "cuMemPoolGetAccess"); return flags; }
CUDALIB_PASS(mem_pool_get_attribute, cuMemPoolGetAttribute, "cuda", (CUmemoryPool pool, CUmemPool_attribute attr, void *value), pool,attr,value)
template <int... L_> Owned<CUmemoryPool> mem_pool_import_from_shareable_handle(void *handle, CUmemAllocationHandleType handleType, unsigned long long flags) { CUmemoryPool pool_out{}; detail::checked(cuMemPoolImportFromShareableHandle(&pool_out, handle, handleType, flags, L_...), "cuda", "cuMemPoolImportFromShareableHandle"); return Owned<CUmemoryPool>(pool_out, [](auto handle) { cuMemPoolDestroy(handle); }); }
template <int... L_> CUdeviceptr mem_pool_import_pointer(CUmemoryPool pool, const CUmemPoolPtrExportData *shareData) { CUdeviceptr ptr_out{}; detail::checked(cuMemPoolImportPointer(&ptr_out, pool, const_cast<CUmemPoolPtrExportData *>(shareData), L_...), "cuda", "cuMemPoolImportPointer"); return ptr_out; }
CUDALIB_PASS(mem_pool_set_access, cuMemPoolSetAccess, "cuda", (CUmemoryPool pool, const CUmemAccessDesc *map, size_t count), pool,map,count)
template <int... L_> void mem_pool_set_attribute(CUmemoryPool pool, CUmemPool_attribute attr, Number value) { auto value_bytes = value.as(detail::cuda_element_CUmemPool_attribute(attr), "", "cuMemPoolSetAttribute" "'s value"); detail::checked(cuMemPoolSetAttribute(pool, attr, value_bytes.data, L_...), "cuda", "cuMemPoolSetAttribute"); }
CUDALIB_PASS(mem_pool_trim_to, cuMemPoolTrimTo, "cuda", (CUmemoryPool pool, size_t minBytesToKeep), pool,minBytesToKeep)
template <int... L_> std::string mem_range_get_attribute(size_t dataSize, CUmem_range_attribute attribute, CUdeviceptr devPtr, size_t count) { std::string data; data.resize(detail::room(dataSize)); detail::checked(cuMemRangeGetAttribute(data.data(), dataSize, attribute, devPtr, count, L_...), "cuda", "cuMemRangeGetAttribute"); return data; }
CUDALIB_PASS(mem_range_get_attributes, cuMemRangeGetAttributes, "cuda", (void *const *data, const size_t *dataSizes, const CUmem_range_attribute *attributes, size_t numAttributes, CUdeviceptr devPtr, size_t count), const_cast<void **>(data),const_cast<size_t *>(dataSizes),const_cast<CUmem_range_attribute *>(attributes),numAttributes,devPtr,count)
CUDALIB_PASS(mem_release, cuMemRelease, "cuda", (detail::Ending<CUmemGenericAllocationHandle> handle), handle.raw)
template <int... L_> Owned<CUmemGenericAllocationHandle> mem_retain_allocation_handle(const void *addr) { CUmemGenericAllocationHandle handle{}; detail::checked(cuMemRetainAllocationHandle(&handle, const_cast<void *>(addr), L_...), "cuda", "cuMemRetainAllocationHandle"); return Owned<CUmemGenericAllocationHandle>(handle, [](auto handle) { cuMemRelease(handle); }); }
CUDALIB_PASS(mem_set_access, cuMemSetAccess, "cuda", (CUdeviceptr ptr, size_t size, const CUmemAccessDesc *desc, size_t count), ptr,size,desc,count)
CUDALIB_PASS(memcpy, cuMemcpy, "cuda", (CUdeviceptr dst, CUdeviceptr src, size_t ByteCount), dst,src,ByteCount)
template <int... L_> void memcpy_2d(const CUDA_MEMCPY2D *pCopy) { detail::checked(cuMemcpy2D(pCopy, L_...), "cuda", "cuMemcpy2D_v2"); }
template <int... L_> void memcpy_2d_unaligned(const CUDA_MEMCPY2D *pCopy) { detail::checked(cuMemcpy2DUnaligned(pCopy, L_...), "cuda", "cuMemcpy2DUnaligned_v2"); }
template <int... L_> void memcpy_2d_async(const CUDA_MEMCPY2D *pCopy, CUstream hStream) { detail::checked(cuMemcpy2DAsync(pCopy, hStream, L_...), "cuda", "cuMemcpy2DAsync_v2"); }
template <int... L_> void memcpy_3d(const CUDA_MEMCPY3D *pCopy) { detail::checked(cuMemcpy3D(pCopy, L_...), "cuda", "cuMemcpy3D_v2"); }
template <int... L_> void memcpy_3d_async(const CUDA_MEMCPY3D *pCopy, CUstream hStream) { detail::checked(cuMemcpy3DAsync(pCopy, hStream, L_...), "cuda", "cuMemcpy3DAsync_v2"); }
CUDALIB_PASS(memcpy_3d_peer, cuMemcpy3DPeer, "cuda", (const CUDA_MEMCPY3D_PEER *pCopy), pCopy)
CUDALIB_PASS(memcpy_3d_peer_async, cuMemcpy3DPeerAsync, "cuda", (const CUDA_MEMCPY3D_PEER *pCopy, CUstream hStream), pCopy,hStream)
CUDALIB_PASS(memcpy_async, cuMemcpyAsync, "cuda", (CUdeviceptr dst, CUdeviceptr src, size_t ByteCount, CUstream hStream), dst,src,ByteCount,hStream)
template <int... L_> void memcpy_atoa(CUarray dstArray, size_t dstOffset, CUarray srcArray, size_t srcOffset, size_t ByteCount) { detail::checked(cuMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount, L_...), "cuda", "cuMemcpyAtoA_v2"); }
template <int... L_> void memcpy_atod(CUdeviceptr dstDevice, CUarray srcArray, size_t srcOffset, size_t ByteCount) { detail::checked(cuMemcpyAtoD(dstDevice, srcArray, srcOffset, ByteCount, L_...), "cuda", "cuMemcpyAtoD_v2"); }
template <int... L_> void memcpy_atoh(void *dstHost, CUarray srcArray, size_t srcOffset, size_t ByteCount) { detail::checked(cuMemcpyAtoH(dstHost, srcArray, srcOffset, ByteCount, L_...), "cuda", "cuMemcpyAtoH_v2"); }
template <int... L_> void memcpy_atoh_async(void *dstHost, CUarray srcArray, size_t srcOffset, size_t ByteCount, CUstream hStream) { detail::checked(cuMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, hStream, L_...), "cuda", "cuMemcpyAtoHAsync_v2"); }
template <int... L_> void memcpy_dtoa(CUarray dstArray, size_t dstOffset, CUdeviceptr srcDevice, size_t ByteCount) { detail::checked(cuMemcpyDtoA(dstArray, dstOffset, srcDevice, ByteCount, L_...), "cuda", "cuMemcpyDtoA_v2"); }
template <int... L_> void memcpy_dtod(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount) { detail::checked(cuMemcpyDtoD(dstDevice, srcDevice, ByteCount, L_...), "cuda", "cuMemcpyDtoD_v2"); }
template <int... L_> void memcpy_dtod_async(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream) { detail::checked(cuMemcpyDtoDAsync(dstDevice, srcDevice, ByteCount, hStream, L_...), "cuda", "cuMemcpyDtoDAsync_v2"); }
template <int... L_> void memcpy_dtoh(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount) { detail::checked(cuMemcpyDtoH(dstHost, srcDevice, ByteCount, L_...), "cuda", "cuMemcpyDtoH_v2"); }
template <int... L_> void memcpy_dtoh_async(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream) { detail::checked(cuMemcpyDtoHAsync(dstHost, srcDevice, ByteCount, hStream, L_...), "cuda", "cuMemcpyDtoHAsync_v2"); }
template <int... L_> void memcpy_htoa(CUarray dstArray, size_t dstOffset, const void *srcHost, size_t ByteCount) { detail::checked(cuMemcpyHtoA(dstArray, dstOffset, srcHost, ByteCount, L_...), "cuda", "cuMemcpyHtoA_v2"); }
template <int... L_> void memcpy_htoa_async(CUarray dstArray, size_t dstOffset, const void *srcHost, size_t ByteCount, CUstream hStream) { detail::checked(cuMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, hStream, L_...), "cuda", "cuMemcpyHtoAAsync_v2"); }
template <int... L_> void memcpy_htod(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount) { detail::checked(cuMemcpyHtoD(dstDevice, srcHost, ByteCount, L_...), "cuda", "cuMemcpyHtoD_v2"); }
template <int... L_> void memcpy_htod_async(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount, CUstream hStream) { detail::checked(cuMemcpyHtoDAsync(dstDevice, srcHost, ByteCount, hStream, L_...), "cuda", "cuMemcpyHtoDAsync_v2"); }
CUDALIB_PASS(memcpy_peer, cuMemcpyPeer, "cuda", (CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr srcDevice, CUcontext srcContext, size_t ByteCount), dstDevice,dstContext,srcDevice,srcContext,ByteCount)
CUDALIB_PASS(memcpy_peer_async, cuMemcpyPeerAsync, "cuda", (CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr srcDevice, CUcontext srcContext, size_t ByteCount, CUstream hStream), dstDevice,dstContext,srcDevice,srcContext,ByteCount,hStream)
template <int... L_> void memset_d16(CUdeviceptr dstDevice, unsigned short us, size_t N) { detail::checked(cuMemsetD16(dstDevice, us, N, L_...), "cuda", "cuMemsetD16_v2"); }
CUDALIB_PASS(memset_d16_async, cuMemsetD16Async, "cuda", (CUdeviceptr dstDevice, unsigned short us, size_t N, CUstream hStream), dstDevice,us,N,hStream)
template <int... L_> void memset_d2d16(CUdeviceptr dstDevice, size_t dstPitch, unsigned short us, size_t Width, size_t Height) { detail::checked(cuMemsetD2D16(dstDevice, dstPitch, us, Width, Height, L_...), "cuda", "cuMemsetD2D16_v2"); }
CUDALIB_PASS(memset_d2d16_async, cuMemsetD2D16Async, "cuda", (CUdeviceptr dstDevice, size_t dstPitch, unsigned short us, size_t Width, size_t Height, CUstream hStream), dstDevice,dstPitch,us,Width,Height,hStream)
template <int... L_> void memset_d2d32(CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui, size_t Width, size_t Height) { detail::checked(cuMemsetD2D32(dstDevice, dstPitch, ui, Width, Height, L_...), "cuda", "cuMemsetD2D32_v2"); }
CUDALIB_PASS(memset_d2d32_async, cuMemsetD2D32Async, "cuda", (CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui, size_t Width, size_t Height, CUstream hStream), dstDevice,dstPitch,ui,Width,Height,hStream)
template <int... L_> void memset_d2d8(CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc, size_t Width, size_t Height) { detail::checked(cuMemsetD2D8(dstDevice, dstPitch, uc, Width, Height, L_...), "cuda", "cuMemsetD2D8_v2"); }
CUDALIB_PASS(memset_d2d8_async, cuMemsetD2D8Async, "cuda", (CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc, size_t Width, size_t Height, CUstream hStream), dstDevice,dstPitch,uc,Width,Height,hStream)
template <int... L_> void memset_d32(CUdeviceptr dstDevice, unsigned int ui, size_t N) { detail::checked(cuMemsetD32(dstDevice, ui, N, L_...), "cuda", "cuMemsetD32_v2"); }
CUDALIB_PASS(memset_d32_async, cuMemsetD32Async, "cuda", (CUdeviceptr dstDevice, unsigned int ui, size_t N, CUstream hStream), dstDevice,ui,N,hStream)
template <int... L_> void memset_d8(CUdeviceptr dstDevice, unsigned char uc, size_t N) { detail::checked(cuMemsetD8(dstDevice, uc, N, L_...), "cuda", "cuMemsetD8_v2"); }
CUDALIB_PASS(memset_d8_async, cuMemsetD8Async, "cuda", (CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream hStream), dstDevice,uc,N,hStream)
template <int... L_> Owned<CUmipmappedArray> mipmapped_array_create(const CUDA_ARRAY3D_DESCRIPTOR *pMipmappedArrayDesc, unsigned int numMipmapLevels) { CUmipmappedArray pHandle{}; detail::checked(cuMipmappedArrayCreate(&pHandle, pMipmappedArrayDesc, numMipmapLevels, L_...), "cuda", "cuMipmappedArrayCreate"); return Owned<CUmipmappedArray>(pHandle, [](auto handle) { cuMipmappedArrayDestroy(handle); }); }
CUDALIB_PASS(mipmapped_array_destroy, cuMipmappedArrayDestroy, "cuda", (detail::Ending<CUmipmappedArray> hMipmappedArray), hMipmappedArray.raw)
template <int... L_> CUarray mipmapped_array_get_level(CUmipmappedArray hMipmappedArray, unsigned int level) { CUarray pLevelArray{}; detail::checked(cuMipmappedArrayGetLevel(&pLevelArray, hMipmappedArray, level, L_...), "cuda", "cuMipmappedArrayGetLevel"); return pLevelArray; }
template <int... L_> CUDA_ARRAY_MEMORY_REQUIREMENTS mipmapped_array_get_memory_requirements(CUmipmappedArray mipmap, CUdevice device) { CUDA_ARRAY_MEMORY_REQUIREMENTS memoryRequirements{}; detail::checked(cuMipmappedArrayGetMemoryRequirements(&memoryRequirements, mipmap, device, L_...), "cuda", "cuMipmappedArrayGetMemoryRequirements"); return memoryRequirements; }
template <int... L_> CUDA_ARRAY_SPARSE_PROPERTIES mipmapped_array_get_sparse_properties(CUmipmappedArray mipmap) { CUDA_ARRAY_SPARSE_PROPERTIES sparseProperties{}; detail::checked(cuMipmappedArrayGetSparseProperties(&sparseProperties, mipmap, L_...), "cuda", "cuMipmappedArrayGetSparseProperties"); return sparseProperties; }
template <int... L_> std::vector<CUfunction> module_enumerate_functions(unsigned int numFunctions, CUmodule mod) { std::vector<CUfunction> functions; functions.resize(detail::room(numFunctions)); detail::checked(cuModuleEnumerateFunctions(functions.data(), numFunctions, mod, L_...), "cuda", "cuModuleEnumerateFunctions"); return functions; }
template <int... L_> CUfunction module_get_function(CUmodule hmod, const char *name) { CUfunction hfunc{}; detail::checked(cuModuleGetFunction(&hfunc, hmod, name, L_...), "cuda", "cuModuleGetFunction"); return hfunc; }
template <int... L_> unsigned int module_get_function_count(CUmodule mod) { unsigned int count{}; detail::checked(cuModuleGetFunctionCount(&count, mod, L_...), "cuda", "cuModuleGetFunctionCount"); return count; }
template <int... L_> auto module_get_global(CUmodule hmod, const char *name) { CUdeviceptr dptr{}; size_t bytes{}; detail::checked(cuModuleGetGlobal(&dptr, &bytes, hmod, name, L_...), "cuda", "cuModuleGetGlobal_v2"); struct Outputs { CUdeviceptr dptr; size_t bytes; }; return Outputs{std::move(dptr), std::move(bytes)}; }
template <int... L_> CUmoduleLoadingMode module_get_loading_mode() { CUmoduleLoadingMode mode{}; detail::checked(cuModuleGetLoadingMode(&mode, L_...), "cuda", "cuModuleGetLoadingMode"); return mode; }
template <int... L_> CUsurfref module_get_surf_ref(CUmodule hmod, const char *name) { CUsurfref pSurfRef{}; detail::checked(cuModuleGetSurfRef(&pSurfRef, hmod, name, L_...), "cuda", "cuModuleGetSurfRef"); return pSurfRef; }
template <int... L_> CUtexref module_get_tex_ref(CUmodule hmod, const char *name) { CUtexref pTexRef{}; detail::checked(cuModuleGetTexRef(&pTexRef, hmod, name, L_...), "cuda", "cuModuleGetTexRef"); return pTexRef; }
template <int... L_> Owned<CUmodule> module_load(const char *fname) { CUmodule module{}; detail::checked(cuModuleLoad(&module, fname, L_...), "cuda", "cuModuleLoad"); return Owned<CUmodule>(module, [](auto handle) { cuModuleUnload(handle); }); }
template <int... L_> Owned<CUmodule> module_load_data(const void *image) { CUmodule module{}; detail::checked(cuModuleLoadData(&module, image, L_...), "cuda", "cuModuleLoadData"); return Owned<CUmodule>(module, [](auto handle) { cuModuleUnload(handle); }); }
template <int... L_> Owned<CUmodule> module_load_data_ex(const void *image, unsigned int numOptions, const CUjit_option *options, void **optionValues) { CUmodule module{}; detail::checked(cuModuleLoadDataEx(&module, image, numOptions, const_cast<CUjit_option *>(options), optionValues, L_...), "cuda", "cuModuleLoadDataEx"); return Owned<CUmodule>(module, [](auto handle) { cuModuleUnload(handle); }); }
template <int... L_> Owned<CUmodule> module_load_fat_binary(const void *fatCubin) { CUmodule module{}; detail::checked(cuModuleLoadFatBinary(&module, fatCubin, L_...), "cuda", "cuModuleLoadFatBinary"); return Owned<CUmodule>(module, [](auto handle) { cuModuleUnload(handle); }); }
CUDALIB_PASS(module_unload, cuModuleUnload, "cuda", (detail::Ending<CUmodule> hmod), hmod.raw)
CUDALIB_PASS(multicast_add_device, cuMulticastAddDevice, "cuda", (CUmemGenericAllocationHandle mcHandle, CUdevice dev), mcHandle,dev)
CUDALIB_PASS(multicast_bind_addr, cuMulticastBindAddr, "cuda", (CUmemGenericAllocationHandle mcHandle, size_t mcOffset, CUdeviceptr memptr, size_t size, unsigned long long flags), mcHandle,mcOffset,memptr,size,flags)
CUDALIB_PASS(multicast_bind_mem, cuMulticastBindMem, "cuda", (CUmemGenericAllocationHandle mcHandle, size_t mcOffset, CUmemGenericAllocationHandle memHandle, size_t memOffset, size_t size, unsigned long long flags), mcHandle,mcOffset,memHandle,memOffset,size,flags)
template <int... L_> Owned<CUmemGenericAllocationHandle> multicast_create(const CUmulticastObjectProp *prop) { CUmemGenericAllocationHandle mcHandle{}; detail::checked(cuMulticastCreate(&mcHandle, prop, L_...), "cuda", "cuMulticastCreate"); return Owned<CUmemGenericAllocationHandle>(mcHandle, [](auto handle) { cuMemRelease(handle); }); }
template <int... L_> size_t multicast_get_granularity(const CUmulticastObjectProp *prop, CUmulticastGranularity_flags option) { size_t granularity{}; detail::checked(cuMulticastGetGranularity(&granularity, prop, option, L_...), "cuda", "cuMulticastGetGranularity"); return granularity; }
CUDALIB_PASS(multicast_unbind, cuMulticastUnbind, "cuda", (CUmemGenericAllocationHandle mcHandle, CUdevice dev, size_t mcOffset, size_t size), mcHandle,dev,mcOffset,size)
template <int... L_> size_t occupancy_available_dynamic_smem_per_block(CUfunction func, int numBlocks, int blockSize) { size_t dynamicSmemSize{}; detail::checked(cuOccupancyAvailableDynamicSMemPerBlock(&dynamicSmemSize, func, numBlocks, blockSize, L_...), "cuda", "cuOccupancyAvailableDynamicSMemPerBlock"); return dynamicSmemSize; }
template <int... L_> int occupancy_max_active_blocks_per_multiprocessor(CUfunction func, int blockSize, size_t dynamicSMemSize) { int numBlocks{}; detail::checked(cuOccupancyMaxActiveBlocksPerMultiprocessor(&numBlocks, func, blockSize, dynamicSMemSize, L_...), "cuda", "cuOccupancyMaxActiveBlocksPerMultiprocessor"); return numBlocks; }
template <int... L_> int occupancy_max_active_blocks_per_multiprocessor_with_flags(CUfunction func, int blockSize, size_t dynamicSMemSize, unsigned int flags) { int numBlocks{}; detail::checked(cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(&numBlocks, func, blockSize, dynamicSMemSize, flags, L_...), "cuda", "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags"); return numBlocks; }
template <int... L_> int occupancy_max_active_clusters(CUfunction func, const CUlaunchConfig *config) { int numClusters{}; detail::checked(cuOccupancyMaxActiveClusters(&numClusters, func, config, L_...), "cuda", "cuOccupancyMaxActiveClusters"); return numClusters; }
template <int... L_> auto occupancy_max_potential_block_size(CUfunction func, CUoccupancyB2DSize blockSizeToDynamicSMemSize, size_t dynamicSMemSize, int blockSizeLimit) { int minGridSize{}; int blockSize{}; detail::checked(cuOccupancyMaxPotentialBlockSize(&minGridSize, &blockSize, func, blockSizeToDynamicSMemSize, dynamicSMemSize, blockSizeLimit, L_...), "cuda", "cuOccupancyMaxPotentialBlockSize"); struct Outputs { int minGridSize; int blockSize; }; return Outputs{std::move(minGridSize), std::move(blockSize)}; }
template <int... L_> auto occupancy_max_potential_block_size_with_flags(CUfunction func, CUoccupancyB2DSize blockSizeToDynamicSMemSize, size_t dynamicSMemSize, int blockSizeLimit, unsigned int flags) { int minGridSize{}; int blockSize{}; detail::checked(cuOccupancyMaxPotentialBlockSizeWithFlags(&minGridSize, &blockSize, func, blockSizeToDynamicSMemSize, dynamicSMemSize, blockSizeLimit, flags, L_...), "cuda", "cuOccupancyMaxPotentialBlockSizeWithFlags"); struct Outputs { int minGridSize; int blockSize; }; return Outputs{std::move(minGridSize), std::move(blockSize)}; }
template <int... L_> int occupancy_max_potential_cluster_size(CUfunction func, const CUlaunchConfig *config) { int clusterSize{}; detail::checked(cuOccupancyMaxPotentialClusterSize(&clusterSize, func, config, L_...), "cuda", "cuOccupancyMaxPotentialClusterSize"); return clusterSize; }
CUDALIB_PASS(param_set_size, cuParamSetSize, "cuda", (CUfunction hfunc, unsigned int numbytes), hfunc,numbytes)
CUDALIB_PASS(param_set_tex_ref, cuParamSetTexRef, "cuda", (CUfunction hfunc, int texunit, CUtexref hTexRef), hfunc,texunit,hTexRef)
CUDALIB_PASS(param_setf, cuParamSetf, "cuda", (CUfunction hfunc, int offset, float value), hfunc,offset,value)
CUDALIB_PASS(param_seti, cuParamSeti, "cuda", (CUfunction hfunc, int offset, unsigned int value), hfunc,offset,value)
CUDALIB_PASS(param_setv, cuParamSetv, "cuda", (CUfunction hfunc, int offset, const void *ptr, unsigned int numbytes), hfunc,offset,const_cast<void *>(ptr),numbytes)
CUDALIB_PASS(pointer_get_attribute, cuPointerGetAttribute, "cuda", (void *data, CUpointer_attribute attribute, CUdeviceptr ptr), data,attribute,ptr)
CUDALIB_PASS(pointer_get_attributes, cuPointerGetAttributes, "cuda", (unsigned int numAttributes, const CUpointer_attribute *attributes, void *const *data, CUdeviceptr ptr), numAttributes,const_cast<CUpointer_attribute *>(attributes),const_cast<void **>(data),ptr)
template <int... L_> void pointer_set_attribute(Number value, CUpointer_attribute attribute, CUdeviceptr ptr) { auto value_bytes = value.as(detail::cuda_element_CUpointer_attribute(attribute), "", "cuPointerSetAttribute" "'s value"); detail::checked(cuPointerSetAttribute(value_bytes.data, attribute, ptr, L_...), "cuda", "cuPointerSetAttribute"); }
CUDALIB_PASS(profiler_initialize, cuProfilerInitialize, "cuda", (const char *configFile, const char *outputFile, CUoutput_mode outputMode), configFile,outputFile,outputMode)
CUDALIB_PASS(signal_external_semaphores_async, cuSignalExternalSemaphoresAsync, "cuda", (const CUexternalSemaphore *extSemArray, const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *paramsArray, unsigned int numExtSems, CUstream stream), extSemArray,paramsArray,numExtSems,stream)
CUDALIB_PASS(stream_add_callback, cuStreamAddCallback, "cuda", (CUstream hStream, CUstreamCallback callback, void *userData, unsigned int flags), hStream,callback,userData,flags)
CUDALIB_PASS(stream_attach_mem_async, cuStreamAttachMemAsync, "cuda", (CUstream hStream, CUdeviceptr dptr, size_t length, unsigned int flags), hStream,dptr,length,flags)
template <int... L_> void stream_batch_mem_op(CUstream stream, unsigned int count, const CUstreamBatchMemOpParams *paramArray, unsigned int flags) { detail::checked(cuStreamBatchMemOp(stream, count, const_cast<CUstreamBatchMemOpParams *>(paramArray), flags, L_...), "cuda", "cuStreamBatchMemOp_v2"); }
template <int... L_> void stream_begin_capture(CUstream hStream, CUstreamCaptureMode mode) { detail::checked(cuStreamBeginCapture(hStream, mode, L_...), "cuda", "cuStreamBeginCapture_v2"); }
CUDALIB_PASS(stream_begin_capture_to_graph, cuStreamBeginCaptureToGraph, "cuda", (CUstream hStream, CUgraph hGraph, const CUgraphNode *dependencies, const CUgraphEdgeData *dependencyData, size_t numDependencies, CUstreamCaptureMode mode), hStream,hGraph,dependencies,dependencyData,numDependencies,mode)
CUDALIB_PASS(stream_copy_attributes, cuStreamCopyAttributes, "cuda", (CUstream dst, CUstream src), dst,src)
template <int... L_> Owned<CUstream> stream_create(unsigned int Flags) { CUstream phStream{}; detail::checked(cuStreamCreate(&phStream, Flags, L_...), "cuda", "cuStreamCreate"); return Owned<CUstream>(phStream, [](auto handle) { cuStreamDestroy(handle); }); }
template <int... L_> Owned<CUstream> stream_create_with_priority(unsigned int flags, int priority) { CUstream phStream{}; detail::checked(cuStreamCreateWithPriority(&phStream, flags, priority, L_...), "cuda", "cuStreamCreateWithPriority"); return Owned<CUstream>(phStream, [](auto handle) { cuStreamDestroy(handle); }); }
template <int... L_> void stream_destroy(detail::Ending<CUstream> hStream) { detail::checked(cuStreamDestroy(hStream.raw, L_...), "cuda", "cuStreamDestroy_v2"); }
template <int... L_> Owned<CUgraph> stream_end_capture(CUstream hStream) { CUgraph phGraph{}; detail::checked(cuStreamEndCapture(hStream, &phGraph, L_...), "cuda", "cuStreamEndCapture"); return Owned<CUgraph>(phGraph, [](auto handle) { cuGraphDestroy(handle); }); }
template <int... L_> CUstreamAttrValue stream_get_attribute(CUstream hStream, CUstreamAttrID attr) { CUstreamAttrValue value_out{}; detail::checked(cuStreamGetAttribute(hStream, attr, &value_out, L_...), "cuda", "cuStreamGetAttribute"); return value_out; }
template <int... L_> CUcontext stream_get_ctx(CUstream hStream) { CUcontext pctx{}; detail::checked(cuStreamGetCtx(hStream, &pctx, L_...), "cuda", "cuStreamGetCtx"); return pctx; }
template <int... L_> auto stream_get_ctx_v2(CUstream hStream) { CUcontext pCtx{}; CUgreenCtx pGreenCtx{}; detail::checked(cuStreamGetCtx_v2(hStream, &pCtx, &pGreenCtx, L_...), "cuda", "cuStreamGetCtx_v2"); struct Outputs { CUcontext pCtx; CUgreenCtx pGreenCtx; }; return Outputs{std::move(pCtx), std::move(pGreenCtx)}; }
template <int... L_> CUdevice stream_get_device(CUstream hStream) { CUdevice device{}; detail::checked(cuStreamGetDevice(hStream, &device, L_...), "cuda", "cuStreamGetDevice"); return device; }
template <int... L_> unsigned int stream_get_flags(CUstream hStream) { unsigned int flags{}; detail::checked(cuStreamGetFlags(hStream, &flags, L_...), "cuda", "cuStreamGetFlags"); return flags; }
template <int... L_> CUgreenCtx stream_get_green_ctx(CUstream hStream) { CUgreenCtx phCtx{}; detail::checked(cuStreamGetGreenCtx(hStream, &phCtx, L_...), "cuda", "cuStreamGetGreenCtx"); return phCtx; }
template <int... L_> unsigned long long stream_get_id(CUstream hStream) { unsigned long long streamId{}; detail::checked(cuStreamGetId(hStream, &streamId, L_...), "cuda", "cuStreamGetId"); return streamId; }
template <int... L_> int stream_get_priority(CUstream hStream) { int priority{}; detail::checked(cuStreamGetPriority(hStream, &priority, L_...), "cuda", "cuStreamGetPriority"); return priority; }
template <int... L_> CUstreamCaptureStatus stream_is_capturing(CUstream hStream) { CUstreamCaptureStatus captureStatus{}; detail::checked(cuStreamIsCapturing(hStream, &captureStatus, L_...), "cuda", "cuStreamIsCapturing"); return captureStatus; }
template <int... L_> bool stream_query(CUstream hStream) { const bool returned = detail::is_ready<600>(cuStreamQuery(hStream, L_...), "cuda", "cuStreamQuery"); return returned; }
CUDALIB_PASS(stream_set_attribute, cuStreamSetAttribute, "cuda", (CUstream hStream, CUstreamAttrID attr, const CUstreamAttrValue *value), hStream,attr,value)
CUDALIB_PASS(stream_wait_event, cuStreamWaitEvent, "cuda", (CUstream hStream, CUevent hEvent, unsigned int Flags), hStream,hEvent,Flags)
template <int... L_> void stream_wait_value32(CUstream stream, CUdeviceptr addr, cuuint32_t value, unsigned int flags) { detail::checked(cuStreamWaitValue32(stream, addr, value, flags, L_...), "cuda", "cuStreamWaitValue32_v2"); }
template <int... L_> void stream_write_value32(CUstream stream, CUdeviceptr addr, cuuint32_t value, unsigned int flags) { detail::checked(cuStreamWriteValue32(stream, addr, value, flags, L_...), "cuda", "cuStreamWriteValue32_v2"); }
template <int... L_> void stream_wait_value64(CUstream stream, CUdeviceptr addr, cuuint64_t value, unsigned int flags) { detail::checked(cuStreamWaitValue64(stream, addr, value, flags, L_...), "cuda", "cuStreamWaitValue64_v2"); }
template <int... L_> void stream_write_value64(CUstream stream, CUdeviceptr addr, cuuint64_t value, unsigned int flags) { detail::checked(cuStreamWriteValue64(stream, addr, value, flags, L_...), "cuda", "cuStreamWriteValue64_v2"); }
template <int... L_> Owned<CUsurfObject> surf_object_create(const CUDA_RESOURCE_DESC *pResDesc) { CUsurfObject pSurfObject{}; detail::checked(cuSurfObjectCreate(&pSurfObject, pResDesc, L_...), "cuda", "cuSurfObjectCreate"); return Owned<CUsurfObject>(pSurfObject, [](auto handle) { cuSurfObjectDestroy(handle); }); }
CUDALIB_PASS(surf_object_destroy, cuSurfObjectDestroy, "cuda", (detail::Ending<CUsurfObject> surfObject), surfObject.raw)
template <int... L_> CUDA_RESOURCE_DESC surf_object_get_resource_desc(CUsurfObject surfObject) { CUDA_RESOURCE_DESC pResDesc{}; detail::checked(cuSurfObjectGetResourceDesc(&pResDesc, surfObject, L_...), "cuda", "cuSurfObjectGetResourceDesc"); return pResDesc; }
template <int... L_> CUarray surf_ref_get_array(CUsurfref hSurfRef) { CUarray phArray{}; detail::checked(cuSurfRefGetArray(&phArray, hSurfRef, L_...), "cuda", "cuSurfRefGetArray"); return phArray; }
CUDALIB_PASS(surf_ref_set_array, cuSurfRefSetArray, "cuda", (CUsurfref hSurfRef, CUarray hArray, unsigned int Flags), hSurfRef,hArray,Flags)
template <int... L_> CUtensorMap tensor_map_encode_im2col(CUtensorMapDataType tensorDataType, cuuint32_t tensorRank, const void *globalAddress, const cuuint64_t *globalDim, const cuuint64_t *globalStrides, const int *pixelBoxLowerCorner, const int *pixelBoxUpperCorner, cuuint32_t channelsPerPixel, cuuint32_t pixelsPerColumn, const cuuint32_t *elementStrides, CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle, CUtensorMapL2promotion l2Promotion, CUtensorMapFloatOOBfill oobFill) { CUtensorMap tensorMap{}; detail::checked(cuTensorMapEncodeIm2col(&tensorMap, tensorDataType, tensorRank, const_cast<void *>(globalAddress), globalDim, globalStrides, pixelBoxLowerCorner, pixelBoxUpperCorner, channelsPerPixel, pixelsPerColumn, elementStrides, interleave, swizzle, l2Promotion, oobFill, L_...), "cuda", "cuTensorMapEncodeIm2col"); return tensorMap; }
template <int... L_> CUtensorMap tensor_map_encode_im2col_wide(CUtensorMapDataType tensorDataType, cuuint32_t tensorRank, const void *globalAddress, const cuuint64_t *globalDim, const cuuint64_t *globalStrides, int pixelBoxLowerCornerWidth, int pixelBoxUpperCornerWidth, cuuint32_t channelsPerPixel, cuuint32_t pixelsPerColumn, const cuuint32_t *elementStrides, CUtensorMapInterleave interleave, CUtensorMapIm2ColWideMode mode, CUtensorMapSwizzle swizzle, CUtensorMapL2promotion l2Promotion, CUtensorMapFloatOOBfill oobFill) { CUtensorMap tensorMap{}; detail::checked(cuTensorMapEncodeIm2colWide(&tensorMap, tensorDataType, tensorRank, const_cast<void *>(globalAddress), globalDim, globalStrides, pixelBoxLowerCornerWidth, pixelBoxUpperCornerWidth, channelsPerPixel, pixelsPerColumn, elementStrides, interleave, mode, swizzle, l2Promotion, oobFill, L_...), "cuda", "cuTensorMapEncodeIm2colWide"); return tensorMap; }
template <int... L_> CUtensorMap tensor_map_encode_tiled(CUtensorMapDataType tensorDataType, cuuint32_t tensorRank, const void *globalAddress, const cuuint64_t *globalDim, const cuuint64_t *globalStrides, const cuuint32_t *boxDim, const cuuint32_t *elementStrides, CUtensorMapInterleave interleave, CUtensorMapSwizzle swizzle, CUtensorMapL2promotion l2Promotion, CUtensorMapFloatOOBfill oobFill) { CUtensorMap tensorMap{}; detail::checked(cuTensorMapEncodeTiled(&tensorMap, tensorDataType, tensorRank, const_cast<void *>(globalAddress), globalDim, globalStrides, boxDim, elementStrides, interleave, swizzle, l2Promotion, oobFill, L_...), "cuda", "cuTensorMapEncodeTiled"); return tensorMap; }
CUDALIB_PASS(tensor_map_replace_address, cuTensorMapReplaceAddress, "cuda", (CUtensorMap *tensorMap, const void *globalAddress), tensorMap,const_cast<void *>(globalAddress))
template <int... L_> Owned<CUtexObject> tex_object_create(const CUDA_RESOURCE_DESC *pResDesc, const CUDA_TEXTURE_DESC *pTexDesc, const CUDA_RESOURCE_VIEW_DESC *pResViewDesc) { CUtexObject pTexObject{}; detail::checked(cuTexObjectCreate(&pTexObject, pResDesc, pTexDesc, pResViewDesc, L_...), "cuda", "cuTexObjectCreate"); return Owned<CUtexObject>(pTexObject, [](auto handle) { cuTexObjectDestroy(handle); }); }
CUDALIB_PASS(tex_object_destroy, cuTexObjectDestroy, "cuda", (detail::Ending<CUtexObject> texObject), texObject.raw)
template <int... L_> CUDA_RESOURCE_DESC tex_object_get_resource_desc(CUtexObject texObject) { CUDA_RESOURCE_DESC pResDesc{}; detail::checked(cuTexObjectGetResourceDesc(&pResDesc, texObject, L_...), "cuda", "cuTexObjectGetResourceDesc"); return pResDesc; }
template <int... L_> CUDA_RESOURCE_VIEW_DESC tex_object_get_resource_view_desc(CUtexObject texObject) { CUDA_RESOURCE_VIEW_DESC pResViewDesc{}; detail::checked(cuTexObjectGetResourceViewDesc(&pResViewDesc, texObject, L_...), "cuda", "cuTexObjectGetResourceViewDesc"); return pResViewDesc; }
template <int... L_> CUDA_TEXTURE_DESC tex_object_get_texture_desc(CUtexObject texObject) { CUDA_TEXTURE_DESC pTexDesc{}; detail::checked(cuTexObjectGetTextureDesc(&pTexDesc, texObject, L_...), "cuda", "cuTexObjectGetTextureDesc"); return pTexDesc; }
template <int... L_> Owned<CUtexref> tex_ref_create() { CUtexref pTexRef{}; detail::checked(cuTexRefCreate(&pTexRef, L_...), "cuda", "cuTexRefCreate"); return Owned<CUtexref>(pTexRef, [](auto handle) { cuTexRefDestroy(handle); }); }
CUDALIB_PASS(tex_ref_destroy, cuTexRefDestroy, "cuda", (detail::Ending<CUtexref> hTexRef), hTexRef.raw)
template <int... L_> CUdeviceptr tex_ref_get_address(CUtexref hTexRef) { CUdeviceptr pdptr{}; detail::checked(cuTexRefGetAddress(&pdptr, hTexRef, L_...), "cuda", "cuTexRefGetAddress_v2"); return pdptr; }
template <int... L_> CUaddress_mode tex_ref_get_address_mode(CUtexref hTexRef, int dim) { CUaddress_mode pam{}; detail::checked(cuTexRefGetAddressMode(&pam, hTexRef, dim, L_...), "cuda", "cuTexRefGetAddressMode"); return pam; }
template <int... L_> CUarray tex_ref_get_array(CUtexref hTexRef) { CUarray phArray{}; detail::checked(cuTexRefGetArray(&phArray, hTexRef, L_...), "cuda", "cuTexRefGetArray"); return phArray; }
template <int... L_> std::vector<float> tex_ref_get_border_color(CUtexref hTexRef) { std::vector<float> pBorderColor; pBorderColor.resize(detail::room(4)); detail::checked(cuTexRefGetBorderColor(pBorderColor.data(), hTexRef, L_...), "cuda", "cuTexRefGetBorderColor"); return pBorderColor; }
CUDALIB_955f7e0c(tex_ref_get_filter_mode,cuTexRefGetFilterMode)
CUDALIB_955f7e0c(tex_ref_get_mipmap_filter_mode,cuTexRefGetMipmapFilterMode)
template <int... L_> unsigned int tex_ref_get_flags(CUtexref hTexRef) { unsigned int pFlags{}; detail::checked(cuTexRefGetFlags(&pFlags, hTexRef, L_...), "cuda", "cuTexRefGetFlags"); return pFlags; }
template <int... L_> auto tex_ref_get_format(CUtexref hTexRef) { CUarray_format pFormat{}; int pNumChannels{}; detail::checked(cuTexRefGetFormat(&pFormat, &pNumChannels, hTexRef, L_...), "cuda", "cuTexRefGetFormat"); struct Outputs { CUarray_format pFormat; int pNumChannels; }; return Outputs{std::move(pFormat), std::move(pNumChannels)}; }
template <int... L_> int tex_ref_get_max_anisotropy(CUtexref hTexRef) { int pmaxAniso{}; detail::checked(cuTexRefGetMaxAnisotropy(&pmaxAniso, hTexRef, L_...), "cuda", "cuTexRefGetMaxAnisotropy"); return pmaxAniso; }
template <int... L_> float tex_ref_get_mipmap_level_bias(CUtexref hTexRef) { float pbias{}; detail::checked(cuTexRefGetMipmapLevelBias(&pbias, hTexRef, L_...), "cuda", "cuTexRefGetMipmapLevelBias"); return pbias; }
template <int... L_> auto tex_ref_get_mipmap_level_clamp(CUtexref hTexRef) { float pminMipmapLevelClamp{}; float pmaxMipmapLevelClamp{}; detail::checked(cuTexRefGetMipmapLevelClamp(&pminMipmapLevelClamp, &pmaxMipmapLevelClamp, hTexRef, L_...), "cuda", "cuTexRefGetMipmapLevelClamp"); struct Outputs { float pminMipmapLevelClamp; float pmaxMipmapLevelClamp; }; return Outputs{std::move(pminMipmapLevelClamp), std::move(pmaxMipmapLevelClamp)}; }
template <int... L_> CUmipmappedArray tex_ref_get_mipmapped_array(CUtexref hTexRef) { CUmipmappedArray phMipmappedArray{}; detail::checked(cuTexRefGetMipmappedArray(&phMipmappedArray, hTexRef, L_...), "cuda", "cuTexRefGetMipmappedArray"); return phMipmappedArray; }
template <int... L_> size_t tex_ref_set_address(CUtexref hTexRef, CUdeviceptr dptr, size_t bytes) { size_t ByteOffset{}; detail::checked(cuTexRefSetAddress(&ByteOffset, hTexRef, dptr, bytes, L_...), "cuda", "cuTexRefSetAddress_v2"); return ByteOffset; }
template <int... L_> void tex_ref_set_address_2d(CUtexref hTexRef, const CUDA_ARRAY_DESCRIPTOR *desc, CUdeviceptr dptr, size_t Pitch) { detail::checked(cuTexRefSetAddress2D(hTexRef, desc, dptr, Pitch, L_...), "cuda", "cuTexRefSetAddress2D_v3"); }
CUDALIB_PASS(tex_ref_set_address_mode, cuTexRefSetAddressMode, "cuda", (CUtexref hTexRef, int dim, CUaddress_mode am), hTexRef,dim,am)
CUDALIB_PASS(tex_ref_set_array, cuTexRefSetArray, "cuda", (CUtexref hTexRef, CUarray hArray, unsigned int Flags), hTexRef,hArray,Flags)
CUDALIB_PASS(tex_ref_set_border_color, cuTexRefSetBorderColor, "cuda", (CUtexref hTexRef, const float *pBorderColor), hTexRef,const_cast<float *>(pBorderColor))
CUDALIB_f1a6acee(tex_ref_set_filter_mode,cuTexRefSetFilterMode)
CUDALIB_f1a6acee(tex_ref_set_mipmap_filter_mode,cuTexRefSetMipmapFilterMode)
CUDALIB_PASS(tex_ref_set_flags, cuTexRefSetFlags, "cuda", (CUtexref hTexRef, unsigned int Flags), hTexRef,Flags)
CUDALIB_PASS(tex_ref_set_format, cuTexRefSetFormat, "cuda", (CUtexref hTexRef, CUarray_format fmt, int NumPackedComponents), hTexRef,fmt,NumPackedComponents)
CUDALIB_PASS(tex_ref_set_max_anisotropy, cuTexRefSetMaxAnisotropy, "cuda", (CUtexref hTexRef, unsigned int maxAniso), hTexRef,maxAniso)
CUDALIB_PASS(tex_ref_set_mipmap_level_bias, cuTexRefSetMipmapLevelBias, "cuda", (CUtexref hTexRef, float bias), hTexRef,bias)
CUDALIB_PASS(tex_ref_set_mipmap_level_clamp, cuTexRefSetMipmapLevelClamp, "cuda", (CUtexref hTexRef, float minMipmapLevelClamp, float maxMipmapLevelClamp), hTexRef,minMipmapLevelClamp,maxMipmapLevelClamp)
CUDALIB_PASS(tex_ref_set_mipmapped_array, cuTexRefSetMipmappedArray, "cuda", (CUtexref hTexRef, CUmipmappedArray hMipmappedArray, unsigned int Flags), hTexRef,hMipmappedArray,Flags)
template <int... L_> CUstreamCaptureMode thread_exchange_stream_capture_mode(CUstreamCaptureMode mode) { detail::checked(cuThreadExchangeStreamCaptureMode(&mode, L_...), "cuda", "cuThreadExchangeStreamCaptureMode"); return mode; }
template <int... L_> CUuserObject user_object_create(void *ptr, CUhostFn destroy, unsigned int initialRefcount, unsigned int flags) { CUuserObject object_out{}; detail::checked(cuUserObjectCreate(&object_out, ptr, destroy, initialRefcount, flags, L_...), "cuda", "cuUserObjectCreate"); return object_out; }
CUDALIB_dd161383(user_object_release,cuUserObjectRelease)
CUDALIB_dd161383(user_object_retain,cuUserObjectRetain)
template <int... L_> Owned<CUcontext> vdpau_ctx_create(unsigned int flags, CUdevice device, unsigned int vdpDevice, int (*vdpGetProcAddress)(unsigned int, unsigned int, void **)) { CUcontext pCtx{}; detail::checked(cuVDPAUCtxCreate(&pCtx, flags, device, vdpDevice, vdpGetProcAddress, L_...), "cuda", "cuVDPAUCtxCreate_v2"); return Owned<CUcontext>(pCtx, [](auto handle) { cuCtxDestroy(handle); }); }
template <int... L_> CUdevice vdpau_get_device(unsigned int vdpDevice, int (*vdpGetProcAddress)(unsigned int, unsigned int, void **)) { CUdevice pDevice{}; detail::checked(cuVDPAUGetDevice(&pDevice, vdpDevice, vdpGetProcAddress, L_...), "cuda", "cuVDPAUGetDevice"); return pDevice; }
CUDALIB_PASS(wait_external_semaphores_async, cuWaitExternalSemaphoresAsync, "cuda", (const CUexternalSemaphore *extSemArray, const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *paramsArray, unsigned int numExtSems, CUstream stream), extSemArray,paramsArray,numExtSems,stream)
