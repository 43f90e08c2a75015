// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cuda.h>
#include <cudalib/cudaProfiler.h>
#include <cudalib/detail/scalars.hpp>

namespace cudalib::detail {
  template <class Code> const char* cuda_element_CUgraphMem_attribute(Code code) { switch (static_cast<long long>(code)) {  default: return "u64"; } }
  template <class Code> const char* cuda_element_CUmemPool_attribute(Code code) { switch (static_cast<long long>(code)) { case 1: return "i32"; case 2: return "i32"; case 3: return "i32"; case 9: return "i32"; case 10: return "i32"; case 11: return "i32"; case 12: return "i32"; case 14: return "i32"; case 15: return "i32"; default: return "u64"; } }
  template <class Code> const char* cuda_element_CUpointer_attribute(Code code) { switch (static_cast<long long>(code)) { case 1: return "u64"; case 3: return "u64"; case 4: return "u64"; case 7: return "u64"; case 11: return "u64"; case 12: return "u64"; case 14: return "u64"; case 17: return "u64"; case 18: return "u64"; case 19: return "u64"; case 20: return "u64"; case 2: return "u32"; case 6: return "u32"; case 8: return "u32"; case 10: return "u32"; case 13: return "u32"; case 15: return "u32"; case 16: return "u32"; case 21: return "u32"; case 9: return "i32"; case 22: return "i32"; default: return ""; } }
}

namespace cudalib::cu {
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
inline namespace per_thread {
#endif
#include "../../../common/include/cudalib/cu.hpp.inc"
CUDALIB_TYPE(CUDA_FABRIC_COPY_BATCH_OP)
CUDALIB_TYPE(CU_DEV_SM_RESOURCE_GROUP_PARAMS)
CUDALIB_TYPE(CUatomicOperation)
CUDALIB_TYPE(CUcheckpointOperationHandle)
CUDALIB_TYPE(CUcliqueInfo)
CUDALIB_TYPE(CUcoredumpCallbackHandle)
CUDALIB_TYPE(CUcoredumpStatusCallback)
CUDALIB_TYPE(CUgraphRecaptureCallback)
CUDALIB_TYPE(CUlogicalEndpointId)
CUDALIB_TYPE(CUlogicalEndpointIpcHandleType)
CUDALIB_TYPE(CUlogicalEndpointProp)
CUDALIB_TYPE(CUmemAllocationType)
CUDALIB_TYPE(CUstreamCigCaptureParams)
CUDALIB_TYPE(CUtensorMapAllocClass)
#define CUDALIB_fffd8acd(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (detail::Ending<CUcoredumpCallbackHandle> callback), callback.raw)
#define CUDALIB_4f368b0e(N_, C_) template <int... L_> CUgraph N_(CUgraphNode hNode) { CUgraph phGraph{}; detail::checked(C_(hNode, &phGraph, L_...), "cuda", #C_); return phGraph; }
#define CUDALIB_05929921(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUgraphNode hNode, const CUgraphNodeParams *nodeParams), hNode,const_cast<CUgraphNodeParams *>(nodeParams))
#define CUDALIB_8a22cb0e(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (const CUdeviceptr *dptrs, const size_t *sizes, size_t count, const CUmemLocation *prefetchLocs, const size_t *prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, CUstream hStream), const_cast<CUdeviceptr *>(dptrs),const_cast<size_t *>(sizes),count,const_cast<CUmemLocation *>(prefetchLocs),const_cast<size_t *>(prefetchLocIdxs),numPrefetchLocs,flags,hStream)
#define CUDALIB_ba858a34(N_, C_) CUDALIB_PASS(N_, C_, "cuda", (CUstream hStream), hStream)
CUDALIB_PASS(checkpoint_operation_complete, cuCheckpointOperationComplete, "cuda", (CUcheckpointOperationHandle handle), handle)
CUDALIB_fffd8acd(coredump_deregister_complete_callback,cuCoredumpDeregisterCompleteCallback)
CUDALIB_fffd8acd(coredump_deregister_start_callback,cuCoredumpDeregisterStartCallback)
template <int... L_> Owned<CUcoredumpCallbackHandle> coredump_register_complete_callback(CUcoredumpStatusCallback callback, void *userData) { CUcoredumpCallbackHandle callbackOut{}; detail::checked(cuCoredumpRegisterCompleteCallback(callback, userData, &callbackOut, L_...), "cuda", "cuCoredumpRegisterCompleteCallback"); return Owned<CUcoredumpCallbackHandle>(callbackOut, [](auto handle) { cuCoredumpDeregisterCompleteCallback(handle); }); }
template <int... L_> Owned<CUcoredumpCallbackHandle> coredump_register_start_callback(CUcoredumpStatusCallback callback, void *userData) { CUcoredumpCallbackHandle callbackOut{}; detail::checked(cuCoredumpRegisterStartCallback(callback, userData, &callbackOut, L_...), "cuda", "cuCoredumpRegisterStartCallback"); return Owned<CUcoredumpCallbackHandle>(callbackOut, [](auto handle) { cuCoredumpDeregisterStartCallback(handle); }); }
template <int... L_> Owned<CUcontext> ctx_create(const CUctxCreateParams *ctxCreateParams, unsigned int flags, CUdevice dev) { CUcontext pctx{}; detail::checked(cuCtxCreate(&pctx, const_cast<CUctxCreateParams *>(ctxCreateParams), flags, dev, L_...), "cuda", "cuCtxCreate_v4"); return Owned<CUcontext>(pctx, [](auto handle) { cuCtxDestroy(handle); }); }
CUDALIB_5f07e7d2(ctx_synchronize_v2,cuCtxSynchronize_v2)
template <int... L_> CUdevice ctx_get_device_v2(CUcontext ctx) { CUdevice device{}; detail::checked(cuCtxGetDevice_v2(&device, ctx, L_...), "cuda", "cuCtxGetDevice_v2"); return device; }
template <int... L_> auto dev_sm_resource_split(unsigned int nbGroups, const CUdevResource *input, unsigned int flags, CU_DEV_SM_RESOURCE_GROUP_PARAMS *groupParams) { std::vector<CUdevResource> result; CUdevResource remainder{}; result.resize(detail::room(nbGroups)); detail::checked(cuDevSmResourceSplit(result.data(), nbGroups, input, &remainder, flags, groupParams, L_...), "cuda", "cuDevSmResourceSplit"); struct Outputs { std::vector<CUdevResource> result; CUdevResource remainder; }; return Outputs{std::move(result), std::move(remainder)}; }
template <int... L_> size_t device_get_clique_count(CUdevice dev) { size_t count{}; detail::checked(cuDeviceGetCliqueCount(&count, dev, L_...), "cuda", "cuDeviceGetCliqueCount"); return count; }
template <int... L_> auto device_get_clique_info(size_t count, CUdevice dev) { std::vector<CUcliqueInfo> cliqueInfo; cliqueInfo.resize(detail::room(count)); detail::checked(cuDeviceGetCliqueInfo(cliqueInfo.data(), &count, dev, L_...), "cuda", "cuDeviceGetCliqueInfo"); detail::cut_to(cliqueInfo, count); struct Outputs { std::vector<CUcliqueInfo> cliqueInfo; size_t count; }; return Outputs{std::move(cliqueInfo), std::move(count)}; }
template <int... L_> CUuuid device_get_fabric_cluster_uuid(CUdevice dev) { CUuuid uuid{}; detail::checked(cuDeviceGetFabricClusterUuid(&uuid, dev, L_...), "cuda", "cuDeviceGetFabricClusterUuid"); return uuid; }
template <int... L_> CUuuid device_get_uuid(CUdevice dev) { CUuuid uuid{}; detail::checked(cuDeviceGetUuid(&uuid, dev, L_...), "cuda", "cuDeviceGetUuid_v2"); return uuid; }
template <int... L_> std::vector<unsigned int> device_get_host_atomic_capabilities(const CUatomicOperation *operations, unsigned int count, CUdevice dev) { std::vector<unsigned int> capabilities; capabilities.resize(detail::room(count)); detail::checked(cuDeviceGetHostAtomicCapabilities(capabilities.data(), operations, count, dev, L_...), "cuda", "cuDeviceGetHostAtomicCapabilities"); return capabilities; }
template <int... L_> std::vector<unsigned int> device_get_p2p_atomic_capabilities(const CUatomicOperation *operations, unsigned int count, CUdevice srcDevice, CUdevice dstDevice) { std::vector<unsigned int> capabilities; capabilities.resize(detail::room(count)); detail::checked(cuDeviceGetP2PAtomicCapabilities(capabilities.data(), operations, count, srcDevice, dstDevice, L_...), "cuda", "cuDeviceGetP2PAtomicCapabilities"); return capabilities; }
template <int... L_> float event_elapsed_time(CUevent hStart, CUevent hEnd) { float pMilliseconds{}; detail::checked(cuEventElapsedTime(&pMilliseconds, hStart, hEnd, L_...), "cuda", "cuEventElapsedTime_v2"); return pMilliseconds; }
CUDALIB_PASS(fabric_cpy_batch_async, cuFabricCpyBatchAsync, "cuda", (size_t numOps, const CUDA_FABRIC_COPY_BATCH_OP *opList, unsigned long long flags, CUstream hStream), numOps,const_cast<CUDA_FABRIC_COPY_BATCH_OP *>(opList),flags,hStream)
template <int... L_> size_t func_get_param_count(CUfunction func) { size_t paramCount{}; detail::checked(cuFuncGetParamCount(func, &paramCount, L_...), "cuda", "cuFuncGetParamCount"); return paramCount; }
template <int... L_> void graph_add_dependencies(CUgraph hGraph, const CUgraphNode *from, const CUgraphNode *to, const CUgraphEdgeData *edgeData, size_t numDependencies) { detail::checked(cuGraphAddDependencies(hGraph, from, to, edgeData, numDependencies, L_...), "cuda", "cuGraphAddDependencies_v2"); }
template <int... L_> void graph_remove_dependencies(CUgraph hGraph, const CUgraphNode *from, const CUgraphNode *to, const CUgraphEdgeData *edgeData, size_t numDependencies) { detail::checked(cuGraphRemoveDependencies(hGraph, from, to, edgeData, numDependencies, L_...), "cuda", "cuGraphRemoveDependencies_v2"); }
template <int... L_> CUgraphNode graph_add_node(CUgraph hGraph, const CUgraphNode *dependencies, const CUgraphEdgeData *dependencyData, size_t numDependencies, CUgraphNodeParams *nodeParams) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddNode(&phGraphNode, hGraph, dependencies, dependencyData, numDependencies, nodeParams, L_...), "cuda", "cuGraphAddNode_v2"); return phGraphNode; }
template <int... L_> CUgraphNode graph_add_node_v3(CUgraph hGraph, const CUgraphNode *dependencies, const CUgraphEdgeData *dependencyData, size_t numDependencies, CUgraphNodeParams *nodeParams) { CUgraphNode phGraphNode{}; detail::checked(cuGraphAddNode_v3(&phGraphNode, hGraph, dependencies, dependencyData, numDependencies, nodeParams, L_...), "cuda", "cuGraphAddNode_v3"); return phGraphNode; }
CUDALIB_4f368b0e(graph_child_graph_node_get_graph,cuGraphChildGraphNodeGetGraph)
CUDALIB_4f368b0e(graph_node_get_containing_graph,cuGraphNodeGetContainingGraph)
template <int... L_> unsigned int graph_exec_get_id(CUgraphExec hGraphExec) { unsigned int graphId{}; detail::checked(cuGraphExecGetId(hGraphExec, &graphId, L_...), "cuda", "cuGraphExecGetId"); return graphId; }
template <int... L_> auto graph_get_edges(CUgraph hGraph) { std::vector<CUgraphNode> from; std::vector<CUgraphNode> to; std::vector<CUgraphEdgeData> edgeData; size_t numEdges{}; detail::checked(cuGraphGetEdges(hGraph, from.empty() ? nullptr : from.data(), to.empty() ? nullptr : to.data(), edgeData.empty() ? nullptr : edgeData.data(), &numEdges, L_...), "cuda", "cuGraphGetEdges_v2"); from.resize(detail::room(numEdges)); to.resize(detail::room(numEdges)); edgeData.resize(detail::room(numEdges)); if (numEdges) detail::checked(cuGraphGetEdges(hGraph, from.empty() ? nullptr : from.data(), to.empty() ? nullptr : to.data(), edgeData.empty() ? nullptr : edgeData.data(), &numEdges, L_...), "cuda", "cuGraphGetEdges_v2"); detail::cut_to(from, numEdges); detail::cut_to(to, numEdges); detail::cut_to(edgeData, numEdges); struct Outputs { std::vector<CUgraphNode> from; std::vector<CUgraphNode> to; std::vector<CUgraphEdgeData> edgeData; }; return Outputs{std::move(from), std::move(to), std::move(edgeData)}; }
template <int... L_> unsigned int graph_get_id(CUgraph hGraph) { unsigned int graphId{}; detail::checked(cuGraphGetId(hGraph, &graphId, L_...), "cuda", "cuGraphGetId"); return graphId; }
template <int... L_> auto graph_node_get_dependencies(CUgraphNode hNode) { std::vector<CUgraphNode> dependencies; std::vector<CUgraphEdgeData> edgeData; size_t numDependencies{}; detail::checked(cuGraphNodeGetDependencies(hNode, dependencies.empty() ? nullptr : dependencies.data(), edgeData.empty() ? nullptr : edgeData.data(), &numDependencies, L_...), "cuda", "cuGraphNodeGetDependencies_v2"); dependencies.resize(detail::room(numDependencies)); edgeData.resize(detail::room(numDependencies)); if (numDependencies) detail::checked(cuGraphNodeGetDependencies(hNode, dependencies.empty() ? nullptr : dependencies.data(), edgeData.empty() ? nullptr : edgeData.data(), &numDependencies, L_...), "cuda", "cuGraphNodeGetDependencies_v2"); detail::cut_to(dependencies, numDependencies); detail::cut_to(edgeData, numDependencies); struct Outputs { std::vector<CUgraphNode> dependencies; std::vector<CUgraphEdgeData> edgeData; }; return Outputs{std::move(dependencies), std::move(edgeData)}; }
template <int... L_> auto graph_node_get_dependent_nodes(CUgraphNode hNode) { std::vector<CUgraphNode> dependentNodes; std::vector<CUgraphEdgeData> edgeData; size_t numDependentNodes{}; detail::checked(cuGraphNodeGetDependentNodes(hNode, dependentNodes.empty() ? nullptr : dependentNodes.data(), edgeData.empty() ? nullptr : edgeData.data(), &numDependentNodes, L_...), "cuda", "cuGraphNodeGetDependentNodes_v2"); dependentNodes.resize(detail::room(numDependentNodes)); edgeData.resize(detail::room(numDependentNodes)); if (numDependentNodes) detail::checked(cuGraphNodeGetDependentNodes(hNode, dependentNodes.empty() ? nullptr : dependentNodes.data(), edgeData.empty() ? nullptr : edgeData.data(), &numDependentNodes, L_...), "cuda", "cuGraphNodeGetDependentNodes_v2"); detail::cut_to(dependentNodes, numDependentNodes); detail::cut_to(edgeData, numDependentNodes); struct Outputs { std::vector<CUgraphNode> dependentNodes; std::vector<CUgraphEdgeData> edgeData; }; return Outputs{std::move(dependentNodes), std::move(edgeData)}; }
template <int... L_> unsigned int graph_node_get_local_id(CUgraphNode hNode) { unsigned int nodeId{}; detail::checked(cuGraphNodeGetLocalId(hNode, &nodeId, L_...), "cuda", "cuGraphNodeGetLocalId"); return nodeId; }
template <int... L_> CUgraphNodeParams graph_node_get_params(CUgraphNode hNode) { CUgraphNodeParams nodeParams{}; detail::checked(cuGraphNodeGetParams(hNode, &nodeParams, L_...), "cuda", "cuGraphNodeGetParams"); return nodeParams; }
template <int... L_> unsigned long long graph_node_get_tools_id(CUgraphNode hNode) { unsigned long long toolsNodeId{}; detail::checked(cuGraphNodeGetToolsId(hNode, &toolsNodeId, L_...), "cuda", "cuGraphNodeGetToolsId"); return toolsNodeId; }
CUDALIB_05929921(graph_node_set_params,cuGraphNodeSetParams)
CUDALIB_05929921(graph_node_set_params_v2,cuGraphNodeSetParams_v2)
template <int... L_> unsigned long long green_ctx_get_id(CUgreenCtx greenCtx) { unsigned long long greenCtxId{}; detail::checked(cuGreenCtxGetId(greenCtx, &greenCtxId, L_...), "cuda", "cuGreenCtxGetId"); return greenCtxId; }
template <int... L_> size_t kernel_get_param_count(CUkernel kernel) { size_t paramCount{}; detail::checked(cuKernelGetParamCount(kernel, &paramCount, L_...), "cuda", "cuKernelGetParamCount"); return paramCount; }
CUDALIB_PASS(launch_host_func_v2, cuLaunchHostFunc_v2, "cuda", (CUstream hStream, CUhostFn fn, void *userData, unsigned int syncMode), hStream,fn,userData,syncMode)
CUDALIB_PASS(logical_endpoint_add_device, cuLogicalEndpointAddDevice, "cuda", (CUlogicalEndpointId leId, CUdevice dev), leId,dev)
CUDALIB_PASS(logical_endpoint_bind_addr, cuLogicalEndpointBindAddr, "cuda", (CUlogicalEndpointId leId, CUdevice dev, cuuint64_t offset, void *ptr, cuuint64_t size, unsigned long long flags), leId,dev,offset,ptr,size,flags)
CUDALIB_PASS(logical_endpoint_bind_mem, cuLogicalEndpointBindMem, "cuda", (CUlogicalEndpointId leId, CUdevice dev, cuuint64_t offset, CUmemGenericAllocationHandle memHandle, cuuint64_t memOffset, cuuint64_t size, unsigned long long flags), leId,dev,offset,memHandle,memOffset,size,flags)
CUDALIB_PASS(logical_endpoint_create, cuLogicalEndpointCreate, "cuda", (CUlogicalEndpointId leId, const CUlogicalEndpointProp *prop), leId,prop)
CUDALIB_PASS(logical_endpoint_destroy, cuLogicalEndpointDestroy, "cuda", (CUlogicalEndpointId leId), leId)
CUDALIB_PASS(logical_endpoint_export, cuLogicalEndpointExport, "cuda", (void *handle, CUlogicalEndpointId leId, CUlogicalEndpointIpcHandleType handleType), handle,leId,handleType)
template <int... L_> auto logical_endpoint_get_limits(const CUlogicalEndpointProp *prop) { cuuint64_t bindAlignment{}; cuuint64_t maxSize{}; detail::checked(cuLogicalEndpointGetLimits(&bindAlignment, &maxSize, prop, L_...), "cuda", "cuLogicalEndpointGetLimits"); struct Outputs { cuuint64_t bindAlignment; cuuint64_t maxSize; }; return Outputs{std::move(bindAlignment), std::move(maxSize)}; }
CUDALIB_PASS(logical_endpoint_id_release, cuLogicalEndpointIdRelease, "cuda", (CUlogicalEndpointId baseLeId, cuuint32_t count), baseLeId,count)
template <int... L_> CUlogicalEndpointId logical_endpoint_id_reserve(cuuint32_t count) { CUlogicalEndpointId baseLeId{}; detail::checked(cuLogicalEndpointIdReserve(&baseLeId, count, L_...), "cuda", "cuLogicalEndpointIdReserve"); return baseLeId; }
CUDALIB_PASS(logical_endpoint_import, cuLogicalEndpointImport, "cuda", (CUlogicalEndpointId leId, const void *handle, CUlogicalEndpointIpcHandleType handleType), leId,handle,handleType)
template <int... L_> int logical_endpoint_query(CUlogicalEndpointId leId, cuuint32_t count) { int queryStatus{}; detail::checked(cuLogicalEndpointQuery(leId, count, &queryStatus, L_...), "cuda", "cuLogicalEndpointQuery"); return queryStatus; }
CUDALIB_PASS(logical_endpoint_unbind, cuLogicalEndpointUnbind, "cuda", (CUlogicalEndpointId leId, CUdevice dev, cuuint64_t offset, cuuint64_t size), leId,dev,offset,size)
template <int... L_> void mem_advise(CUdeviceptr devPtr, size_t count, CUmem_advise advice, CUmemLocation location) { detail::checked(cuMemAdvise(devPtr, count, advice, location, L_...), "cuda", "cuMemAdvise_v2"); }
CUDALIB_8a22cb0e(mem_discard_and_prefetch_batch_async,cuMemDiscardAndPrefetchBatchAsync)
CUDALIB_8a22cb0e(mem_prefetch_batch_async,cuMemPrefetchBatchAsync)
CUDALIB_PASS(mem_discard_batch_async, cuMemDiscardBatchAsync, "cuda", (const CUdeviceptr *dptrs, const size_t *sizes, size_t count, unsigned long long flags, CUstream hStream), const_cast<CUdeviceptr *>(dptrs),const_cast<size_t *>(sizes),count,flags,hStream)
template <int... L_> CUmemoryPool mem_get_default_mem_pool(const CUmemLocation *location, CUmemAllocationType type) { CUmemoryPool pool_out{}; detail::checked(cuMemGetDefaultMemPool(&pool_out, const_cast<CUmemLocation *>(location), type, L_...), "cuda", "cuMemGetDefaultMemPool"); return pool_out; }
CUDALIB_PASS(mem_get_location_info, cuMemGetLocationInfo, "cuda", (CUdeviceptr ptr, size_t size, size_t summaryGranularity, size_t samplingGranularity, CUmemLocation *location_out), ptr,size,summaryGranularity,samplingGranularity,location_out)
template <int... L_> CUmemoryPool mem_get_mem_pool(const CUmemLocation *location, CUmemAllocationType type) { CUmemoryPool pool{}; detail::checked(cuMemGetMemPool(&pool, const_cast<CUmemLocation *>(location), type, L_...), "cuda", "cuMemGetMemPool"); return pool; }
template <int... L_> void mem_prefetch_async(CUdeviceptr devPtr, size_t count, CUmemLocation location, unsigned int flags, CUstream hStream) { detail::checked(cuMemPrefetchAsync(devPtr, count, location, flags, hStream, L_...), "cuda", "cuMemPrefetchAsync_v2"); }
CUDALIB_PASS(mem_set_mem_pool, cuMemSetMemPool, "cuda", (const CUmemLocation *location, CUmemAllocationType type, CUmemoryPool pool), const_cast<CUmemLocation *>(location),type,pool)
template <int... L_> void memcpy_3d_batch_async(size_t numOps, const CUDA_MEMCPY3D_BATCH_OP *opList, unsigned long long flags, CUstream hStream) { detail::checked(cuMemcpy3DBatchAsync(numOps, const_cast<CUDA_MEMCPY3D_BATCH_OP *>(opList), flags, hStream, L_...), "cuda", "cuMemcpy3DBatchAsync_v2"); }
CUDALIB_PASS(memcpy_3d_with_attributes_async, cuMemcpy3DWithAttributesAsync, "cuda", (const CUDA_MEMCPY3D_BATCH_OP *op, unsigned long long flags, CUstream hStream), const_cast<CUDA_MEMCPY3D_BATCH_OP *>(op),flags,hStream)
template <int... L_> void memcpy_batch_async(const CUdeviceptr *dsts, const CUdeviceptr *srcs, const size_t *sizes, size_t count, const CUmemcpyAttributes *attrs, const size_t *attrsIdxs, size_t numAttrs, CUstream hStream) { detail::checked(cuMemcpyBatchAsync(const_cast<CUdeviceptr *>(dsts), const_cast<CUdeviceptr *>(srcs), const_cast<size_t *>(sizes), count, const_cast<CUmemcpyAttributes *>(attrs), const_cast<size_t *>(attrsIdxs), numAttrs, hStream, L_...), "cuda", "cuMemcpyBatchAsync_v2"); }
CUDALIB_PASS(memcpy_with_attributes_async, cuMemcpyWithAttributesAsync, "cuda", (CUdeviceptr dst, CUdeviceptr src, size_t size, const CUmemcpyAttributes *attr, CUstream hStream), dst,src,size,const_cast<CUmemcpyAttributes *>(attr),hStream)
CUDALIB_PASS(multicast_bind_addr_v2, cuMulticastBindAddr_v2, "cuda", (CUmemGenericAllocationHandle mcHandle, CUdevice dev, size_t mcOffset, CUdeviceptr memptr, size_t size, unsigned long long flags), mcHandle,dev,mcOffset,memptr,size,flags)
CUDALIB_PASS(multicast_bind_mem_v2, cuMulticastBindMem_v2, "cuda", (CUmemGenericAllocationHandle mcHandle, CUdevice dev, size_t mcOffset, CUmemGenericAllocationHandle memHandle, size_t memOffset, size_t size, unsigned long long flags), mcHandle,dev,mcOffset,memHandle,memOffset,size,flags)
CUDALIB_PASS(stream_begin_capture_to_cig, cuStreamBeginCaptureToCig, "cuda", (CUstream hStream, const CUstreamCigCaptureParams *streamCigCaptureParams), hStream,const_cast<CUstreamCigCaptureParams *>(streamCigCaptureParams))
CUDALIB_PASS(stream_begin_recapture_to_graph, cuStreamBeginRecaptureToGraph, "cuda", (CUstream hStream, CUstreamCaptureMode mode, CUgraph hGraph, CUgraphRecaptureCallback callbackFunc, void *userData), hStream,mode,hGraph,callbackFunc,userData)
CUDALIB_ba858a34(stream_end_capture_to_cig,cuStreamEndCaptureToCig)
CUDALIB_ba858a34(stream_synchronize,cuStreamSynchronize)
template <int... L_> auto stream_get_capture_info(CUstream hStream) { CUstreamCaptureStatus captureStatus_out{}; cuuint64_t id_out{}; CUgraph graph_out{}; const CUgraphNode * dependencies_out{}; const CUgraphEdgeData * edgeData_out{}; size_t numDependencies_out{}; detail::checked(cuStreamGetCaptureInfo(hStream, &captureStatus_out, &id_out, &graph_out, &dependencies_out, &edgeData_out, &numDependencies_out, L_...), "cuda", "cuStreamGetCaptureInfo_v3"); struct Outputs { CUstreamCaptureStatus captureStatus_out; cuuint64_t id_out; CUgraph graph_out; std::vector<CUgraphNode> dependencies_out; std::vector<CUgraphEdgeData> edgeData_out; }; return Outputs{std::move(captureStatus_out), std::move(id_out), std::move(graph_out), detail::copy_of<std::vector<CUgraphNode>>(dependencies_out, numDependencies_out), detail::copy_of<std::vector<CUgraphEdgeData>>(edgeData_out, numDependencies_out)}; }
template <int... L_> CUdevResource stream_get_dev_resource(CUstream hStream, CUdevResourceType type) { CUdevResource resource{}; detail::checked(cuStreamGetDevResource(hStream, &resource, type, L_...), "cuda", "cuStreamGetDevResource"); return resource; }
template <int... L_> void stream_update_capture_dependencies(CUstream hStream, const CUgraphNode *dependencies, const CUgraphEdgeData *dependencyData, size_t numDependencies, unsigned int flags) { detail::checked(cuStreamUpdateCaptureDependencies(hStream, const_cast<CUgraphNode *>(dependencies), dependencyData, numDependencies, flags, L_...), "cuda", "cuStreamUpdateCaptureDependencies_v2"); }
template <int... L_> CUtensorMapAllocClass tensor_map_set_allocation_class(CUtensorMap *tensorMap, CUtensorMapAllocClass allocClass) { CUtensorMapAllocClass outAllocClass{}; detail::checked(cuTensorMapSetAllocationClass(tensorMap, allocClass, &outAllocClass, L_...), "cuda", "cuTensorMapSetAllocationClass"); return outAllocClass; }
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
}
#endif
}
