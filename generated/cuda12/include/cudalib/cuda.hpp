// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cuda_runtime_api.h>
#include <cudalib/cuda_profiler_api.h>
#include <cudalib/detail/scalars.hpp>

namespace cudalib::detail {
  template <class Code> const char* cudart_element_cudaGraphMemAttributeType(Code code) { switch (static_cast<long long>(code)) {  default: return "u64"; } }
  template <class Code> const char* cudart_element_cudaMemPoolAttr(Code code) { switch (static_cast<long long>(code)) { case 1: return "i32"; case 2: return "i32"; case 3: return "i32"; default: return "u64"; } }
}

namespace cudalib::cuda {
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
inline namespace per_thread {
#endif
#include "../../../common/include/cudalib/cuda.hpp.inc"
CUDALIB_TYPE(cudaLaunchParams)
#define CUDALIB_34199c73(N_, C_) template <int... L_> cudaFuncCache N_() { cudaFuncCache pCacheConfig{}; detail::checked(C_(&pCacheConfig, L_...), "cudart", #C_); return pCacheConfig; }
#define CUDALIB_6d6c8a2c(N_, C_) template <int... L_> size_t N_(cudaLimit limit) { size_t pValue{}; detail::checked(C_(&pValue, limit, L_...), "cudart", #C_); return pValue; }
#define CUDALIB_1d266408(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (cudaFuncCache cacheConfig), cacheConfig)
#define CUDALIB_82e6da04(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (cudaLimit limit, size_t value), limit,value)
#define CUDALIB_d456ccb3(N_, C_) template <int... L_> float N_(cudaEvent_t start, cudaEvent_t end) { float ms{}; detail::checked(C_(&ms, start, end, L_...), "cudart", #C_); return ms; }
#define CUDALIB_81cacc9a(N_, C_) CUDALIB_PASS(N_, C_, "cudart", (cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to, size_t numDependencies), graph,from,to,numDependencies)
#define CUDALIB_16531ed2(N_, C_) template <int... L_> double N_(double d) { detail::checked(C_(&d, L_...), "cudart", #C_); return d; }
CUDALIB_9ac6109a(thread_exit,cudaThreadExit)
CUDALIB_9ac6109a(thread_synchronize,cudaThreadSynchronize)
CUDALIB_34199c73(device_get_cache_config,cudaDeviceGetCacheConfig)
CUDALIB_34199c73(thread_get_cache_config,cudaThreadGetCacheConfig)
CUDALIB_6d6c8a2c(device_get_limit,cudaDeviceGetLimit)
CUDALIB_6d6c8a2c(thread_get_limit,cudaThreadGetLimit)
CUDALIB_1d266408(device_set_cache_config,cudaDeviceSetCacheConfig)
CUDALIB_1d266408(thread_set_cache_config,cudaThreadSetCacheConfig)
CUDALIB_82e6da04(device_set_limit,cudaDeviceSetLimit)
CUDALIB_82e6da04(thread_set_limit,cudaThreadSetLimit)
CUDALIB_d456ccb3(event_elapsed_time,cudaEventElapsedTime)
CUDALIB_d456ccb3(event_elapsed_time_v2,cudaEventElapsedTime_v2)
template <int... L_> cudaDeviceProp get_device_properties(int device) { cudaDeviceProp prop{}; detail::checked(cudaGetDeviceProperties(&prop, device, L_...), "cudart", "cudaGetDeviceProperties_v2"); return prop; }
CUDALIB_e5a4ec28(graph_add_dependencies,cudaGraphAddDependencies_v2)
CUDALIB_e5a4ec28(graph_remove_dependencies,cudaGraphRemoveDependencies_v2)
CUDALIB_81cacc9a(graph_add_dependencies_v1,cudaGraphAddDependencies)
CUDALIB_81cacc9a(graph_remove_dependencies_v1,cudaGraphRemoveDependencies)
template <int... L_> cudaGraphNode_t graph_add_node(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, const cudaGraphEdgeData *dependencyData, size_t numDependencies, cudaGraphNodeParams *nodeParams) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddNode_v2(&pGraphNode, graph, pDependencies, dependencyData, numDependencies, nodeParams, L_...), "cudart", "cudaGraphAddNode_v2"); return pGraphNode; }
template <int... L_> cudaGraphNode_t graph_add_node_v1(cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaGraphNodeParams *nodeParams) { cudaGraphNode_t pGraphNode{}; detail::checked(cudaGraphAddNode(&pGraphNode, graph, pDependencies, numDependencies, nodeParams, L_...), "cudart", "cudaGraphAddNode"); return pGraphNode; }
template <int... L_> auto graph_get_edges(cudaGraph_t graph) { std::vector<cudaGraphNode_t> from; std::vector<cudaGraphNode_t> to; std::vector<cudaGraphEdgeData> edgeData; size_t numEdges{}; detail::checked(cudaGraphGetEdges_v2(graph, from.empty() ? nullptr : from.data(), to.empty() ? nullptr : to.data(), edgeData.empty() ? nullptr : edgeData.data(), &numEdges, L_...), "cudart", "cudaGraphGetEdges_v2"); from.resize(detail::room(numEdges)); to.resize(detail::room(numEdges)); edgeData.resize(detail::room(numEdges)); if (numEdges) detail::checked(cudaGraphGetEdges_v2(graph, from.empty() ? nullptr : from.data(), to.empty() ? nullptr : to.data(), edgeData.empty() ? nullptr : edgeData.data(), &numEdges, L_...), "cudart", "cudaGraphGetEdges_v2"); detail::cut_to(from, numEdges); detail::cut_to(to, numEdges); detail::cut_to(edgeData, numEdges); struct Outputs { std::vector<cudaGraphNode_t> from; std::vector<cudaGraphNode_t> to; std::vector<cudaGraphEdgeData> edgeData; }; return Outputs{std::move(from), std::move(to), std::move(edgeData)}; }
template <int... L_> auto graph_get_edges_v1(cudaGraph_t graph) { std::vector<cudaGraphNode_t> from; std::vector<cudaGraphNode_t> to; size_t numEdges{}; detail::checked(cudaGraphGetEdges(graph, from.empty() ? nullptr : from.data(), to.empty() ? nullptr : to.data(), &numEdges, L_...), "cudart", "cudaGraphGetEdges"); from.resize(detail::room(numEdges)); to.resize(detail::room(numEdges)); if (numEdges) detail::checked(cudaGraphGetEdges(graph, from.empty() ? nullptr : from.data(), to.empty() ? nullptr : to.data(), &numEdges, L_...), "cudart", "cudaGraphGetEdges"); detail::cut_to(from, numEdges); detail::cut_to(to, numEdges); struct Outputs { std::vector<cudaGraphNode_t> from; std::vector<cudaGraphNode_t> to; }; return Outputs{std::move(from), std::move(to)}; }
CUDALIB_PASS(graph_kernel_node_copy_attributes, cudaGraphKernelNodeCopyAttributes, "cudart", (cudaGraphNode_t hSrc, cudaGraphNode_t hDst), hSrc,hDst)
template <int... L_> auto graph_node_get_dependencies(cudaGraphNode_t node) { std::vector<cudaGraphNode_t> pDependencies; std::vector<cudaGraphEdgeData> edgeData; size_t pNumDependencies{}; detail::checked(cudaGraphNodeGetDependencies_v2(node, pDependencies.empty() ? nullptr : pDependencies.data(), edgeData.empty() ? nullptr : edgeData.data(), &pNumDependencies, L_...), "cudart", "cudaGraphNodeGetDependencies_v2"); pDependencies.resize(detail::room(pNumDependencies)); edgeData.resize(detail::room(pNumDependencies)); if (pNumDependencies) detail::checked(cudaGraphNodeGetDependencies_v2(node, pDependencies.empty() ? nullptr : pDependencies.data(), edgeData.empty() ? nullptr : edgeData.data(), &pNumDependencies, L_...), "cudart", "cudaGraphNodeGetDependencies_v2"); detail::cut_to(pDependencies, pNumDependencies); detail::cut_to(edgeData, pNumDependencies); struct Outputs { std::vector<cudaGraphNode_t> pDependencies; std::vector<cudaGraphEdgeData> edgeData; }; return Outputs{std::move(pDependencies), std::move(edgeData)}; }
template <int... L_> std::vector<cudaGraphNode_t> graph_node_get_dependencies_v1(cudaGraphNode_t node) { std::vector<cudaGraphNode_t> pDependencies; size_t pNumDependencies{}; detail::checked(cudaGraphNodeGetDependencies(node, pDependencies.empty() ? nullptr : pDependencies.data(), &pNumDependencies, L_...), "cudart", "cudaGraphNodeGetDependencies"); pDependencies.resize(detail::room(pNumDependencies)); if (pNumDependencies) detail::checked(cudaGraphNodeGetDependencies(node, pDependencies.empty() ? nullptr : pDependencies.data(), &pNumDependencies, L_...), "cudart", "cudaGraphNodeGetDependencies"); detail::cut_to(pDependencies, pNumDependencies); return pDependencies; }
template <int... L_> auto graph_node_get_dependent_nodes(cudaGraphNode_t node) { std::vector<cudaGraphNode_t> pDependentNodes; std::vector<cudaGraphEdgeData> edgeData; size_t pNumDependentNodes{}; detail::checked(cudaGraphNodeGetDependentNodes_v2(node, pDependentNodes.empty() ? nullptr : pDependentNodes.data(), edgeData.empty() ? nullptr : edgeData.data(), &pNumDependentNodes, L_...), "cudart", "cudaGraphNodeGetDependentNodes_v2"); pDependentNodes.resize(detail::room(pNumDependentNodes)); edgeData.resize(detail::room(pNumDependentNodes)); if (pNumDependentNodes) detail::checked(cudaGraphNodeGetDependentNodes_v2(node, pDependentNodes.empty() ? nullptr : pDependentNodes.data(), edgeData.empty() ? nullptr : edgeData.data(), &pNumDependentNodes, L_...), "cudart", "cudaGraphNodeGetDependentNodes_v2"); detail::cut_to(pDependentNodes, pNumDependentNodes); detail::cut_to(edgeData, pNumDependentNodes); struct Outputs { std::vector<cudaGraphNode_t> pDependentNodes; std::vector<cudaGraphEdgeData> edgeData; }; return Outputs{std::move(pDependentNodes), std::move(edgeData)}; }
template <int... L_> std::vector<cudaGraphNode_t> graph_node_get_dependent_nodes_v1(cudaGraphNode_t node) { std::vector<cudaGraphNode_t> pDependentNodes; size_t pNumDependentNodes{}; detail::checked(cudaGraphNodeGetDependentNodes(node, pDependentNodes.empty() ? nullptr : pDependentNodes.data(), &pNumDependentNodes, L_...), "cudart", "cudaGraphNodeGetDependentNodes"); pDependentNodes.resize(detail::room(pNumDependentNodes)); if (pNumDependentNodes) detail::checked(cudaGraphNodeGetDependentNodes(node, pDependentNodes.empty() ? nullptr : pDependentNodes.data(), &pNumDependentNodes, L_...), "cudart", "cudaGraphNodeGetDependentNodes"); detail::cut_to(pDependentNodes, pNumDependentNodes); return pDependentNodes; }
CUDALIB_PASS(launch_cooperative_kernel_multi_device, cudaLaunchCooperativeKernelMultiDevice, "cudart", (const cudaLaunchParams *launchParamsList, unsigned int numDevices, unsigned int flags = {}), const_cast<cudaLaunchParams *>(launchParamsList),numDevices,flags)
CUDALIB_PASS(mem_advise, cudaMemAdvise_v2, "cudart", (const void *devPtr, size_t count, cudaMemoryAdvise advice, cudaMemLocation location), devPtr,count,advice,location)
CUDALIB_PASS(mem_advise_v1, cudaMemAdvise, "cudart", (const void *devPtr, size_t count, cudaMemoryAdvise advice, int device), devPtr,count,advice,device)
CUDALIB_PASS(mem_prefetch_async, cudaMemPrefetchAsync_v2, "cudart", (const void *devPtr, size_t count, cudaMemLocation location, unsigned int flags, cudaStream_t stream = {}), devPtr,count,location,flags,stream)
CUDALIB_PASS(mem_prefetch_async_v1, cudaMemPrefetchAsync, "cudart", (const void *devPtr, size_t count, int dstDevice, cudaStream_t stream = {}), devPtr,count,dstDevice,stream)
template <int... L_> void memcpy_3d_batch_async(size_t numOps, const cudaMemcpy3DBatchOp *opList, unsigned long long flags, cudaStream_t stream) { size_t failIdx{}; detail::checked(cudaMemcpy3DBatchAsync(numOps, const_cast<cudaMemcpy3DBatchOp *>(opList), &failIdx, flags, stream, L_...), "cudart", "cudaMemcpy3DBatchAsync"); }
template <int... L_> void memcpy_batch_async(void *const *dsts, void *const *srcs, const size_t *sizes, size_t count, const cudaMemcpyAttributes *attrs, const size_t *attrsIdxs, size_t numAttrs, cudaStream_t stream) { size_t failIdx{}; detail::checked(cudaMemcpyBatchAsync(const_cast<void **>(dsts), const_cast<void **>(srcs), const_cast<size_t *>(sizes), count, const_cast<cudaMemcpyAttributes *>(attrs), const_cast<size_t *>(attrsIdxs), numAttrs, &failIdx, stream, L_...), "cudart", "cudaMemcpyBatchAsync"); }
CUDALIB_16531ed2(set_double_for_device,cudaSetDoubleForDevice)
CUDALIB_16531ed2(set_double_for_host,cudaSetDoubleForHost)
template <int... L_> void signal_external_semaphores_async(const cudaExternalSemaphore_t *extSemArray, const cudaExternalSemaphoreSignalParams *paramsArray, unsigned int numExtSems, cudaStream_t stream = {}) { detail::checked(cudaSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream, L_...), "cudart", "cudaSignalExternalSemaphoresAsync_v2"); }
template <int... L_> auto stream_get_capture_info(cudaStream_t stream) { cudaStreamCaptureStatus captureStatus_out{}; unsigned long long id_out{}; cudaGraph_t graph_out{}; const cudaGraphNode_t * dependencies_out{}; const cudaGraphEdgeData * edgeData_out{}; size_t numDependencies_out{}; detail::checked(cudaStreamGetCaptureInfo_v3(stream, &captureStatus_out, &id_out, &graph_out, &dependencies_out, &edgeData_out, &numDependencies_out, L_...), "cudart", "cudaStreamGetCaptureInfo_v3"); struct Outputs { cudaStreamCaptureStatus captureStatus_out; unsigned long long id_out; cudaGraph_t graph_out; std::vector<cudaGraphNode_t> dependencies_out; std::vector<cudaGraphEdgeData> edgeData_out; }; return Outputs{std::move(captureStatus_out), std::move(id_out), std::move(graph_out), detail::copy_of<std::vector<cudaGraphNode_t>>(dependencies_out, numDependencies_out), detail::copy_of<std::vector<cudaGraphEdgeData>>(edgeData_out, numDependencies_out)}; }
template <int... L_> auto stream_get_capture_info_v2(cudaStream_t stream) { cudaStreamCaptureStatus captureStatus_out{}; unsigned long long id_out{}; cudaGraph_t graph_out{}; const cudaGraphNode_t * dependencies_out{}; size_t numDependencies_out{}; detail::checked(cudaStreamGetCaptureInfo(stream, &captureStatus_out, &id_out, &graph_out, &dependencies_out, &numDependencies_out, L_...), "cudart", "cudaStreamGetCaptureInfo_v2"); struct Outputs { cudaStreamCaptureStatus captureStatus_out; unsigned long long id_out; cudaGraph_t graph_out; std::vector<cudaGraphNode_t> dependencies_out; }; return Outputs{std::move(captureStatus_out), std::move(id_out), std::move(graph_out), detail::copy_of<std::vector<cudaGraphNode_t>>(dependencies_out, numDependencies_out)}; }
CUDALIB_PASS(stream_update_capture_dependencies, cudaStreamUpdateCaptureDependencies_v2, "cudart", (cudaStream_t stream, const cudaGraphNode_t *dependencies, const cudaGraphEdgeData *dependencyData, size_t numDependencies, unsigned int flags = {}), stream,const_cast<cudaGraphNode_t *>(dependencies),dependencyData,numDependencies,flags)
CUDALIB_PASS(stream_update_capture_dependencies_v1, cudaStreamUpdateCaptureDependencies, "cudart", (cudaStream_t stream, const cudaGraphNode_t *dependencies, size_t numDependencies, unsigned int flags = {}), stream,const_cast<cudaGraphNode_t *>(dependencies),numDependencies,flags)
template <int... L_> void wait_external_semaphores_async(const cudaExternalSemaphore_t *extSemArray, const cudaExternalSemaphoreWaitParams *paramsArray, unsigned int numExtSems, cudaStream_t stream = {}) { detail::checked(cudaWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream, L_...), "cudart", "cudaWaitExternalSemaphoresAsync_v2"); }
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
}
#endif
}
