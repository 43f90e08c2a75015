// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvtx3/nvToolsExt.h>
#include <cudalib/nvtx3/nvToolsExtCuda.h>
#include <cudalib/nvtx3/nvToolsExtCudaRt.h>
#include <cudalib/nvtx3/nvToolsExtSync.h>
#include <cudalib/nvtx3/nvToolsExtPayload.h>
#include <cudalib/nvtx3/nvToolsExtCounters.h>
#include <cudalib/nvtx3/nvToolsExtMem.h>
#include <cudalib/nvtx3/nvToolsExtMemCudaRt.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvtx {
#include "../../../common/include/cudalib/nvtx.hpp.inc"
CUDALIB_TYPE(nvtxCounterAttr_t)
CUDALIB_TYPE(nvtxCounterBatch_t)
CUDALIB_TYPE(nvtxEventBatch_t)
CUDALIB_TYPE(nvtxMemHeapDesc_t)
CUDALIB_TYPE(nvtxMemHeapHandle_t)
CUDALIB_TYPE(nvtxMemMarkInitializedBatch_t)
CUDALIB_TYPE(nvtxMemPermissionsAssignBatch_t)
CUDALIB_TYPE(nvtxMemPermissionsHandle_t)
CUDALIB_TYPE(nvtxMemRegionsNameBatch_t)
CUDALIB_TYPE(nvtxMemRegionsRegisterBatch_t)
CUDALIB_TYPE(nvtxMemRegionsResizeBatch_t)
CUDALIB_TYPE(nvtxMemRegionsUnregisterBatch_t)
CUDALIB_TYPE(nvtxPayloadData_t)
CUDALIB_TYPE(nvtxPayloadEnumAttr_t)
CUDALIB_TYPE(nvtxPayloadSchemaAttr_t)
CUDALIB_TYPE(nvtxScopeAttr_t)
CUDALIB_TYPE(nvtxSyncPoint_t)
CUDALIB_TYPE(nvtxTimeDomainAttr_t)
#define CUDALIB_dd5fc9f6(N_, C_) template <int... L_> int N_(nvtxDomainHandle_t domain, const nvtxPayloadData_t *payloadData, size_t count) { auto returned = detail::found(C_(domain, payloadData, count, L_...), "nvtx", #C_); return returned; }
template <int... L_> void counter_batch_submit(nvtxDomainHandle_t hDomain, const nvtxCounterBatch_t *counterData) { nvtxCounterBatchSubmit(hDomain, counterData, L_...); detail::throw_if_missing("nvtx", "nvtxCounterBatchSubmit"); }
template <int... L_> uint64_t counter_register(nvtxDomainHandle_t hDomain, const nvtxCounterAttr_t *attr) { auto returned = detail::found(nvtxCounterRegister(hDomain, attr, L_...), "nvtx", "nvtxCounterRegister"); return returned; }
template <int... L_> void counter_sample(nvtxDomainHandle_t hDomain, uint64_t counterId, const void *value, size_t size) { nvtxCounterSample(hDomain, counterId, value, size, L_...); detail::throw_if_missing("nvtx", "nvtxCounterSample"); }
template <int... L_> void counter_sample_float64(nvtxDomainHandle_t hDomain, uint64_t counterId, double value) { nvtxCounterSampleFloat64(hDomain, counterId, value, L_...); detail::throw_if_missing("nvtx", "nvtxCounterSampleFloat64"); }
template <int... L_> void counter_sample_int64(nvtxDomainHandle_t hDomain, uint64_t counterId, int64_t value) { nvtxCounterSampleInt64(hDomain, counterId, value, L_...); detail::throw_if_missing("nvtx", "nvtxCounterSampleInt64"); }
template <int... L_> void counter_sample_no_value(nvtxDomainHandle_t hDomain, uint64_t counterId, uint8_t reason) { nvtxCounterSampleNoValue(hDomain, counterId, reason, L_...); detail::throw_if_missing("nvtx", "nvtxCounterSampleNoValue"); }
template <int... L_> uint8_t domain_is_enabled(nvtxDomainHandle_t domain) { auto returned = detail::found(nvtxDomainIsEnabled(domain, L_...), "nvtx", "nvtxDomainIsEnabled"); return returned; }
template <int... L_> void event_batch_submit(nvtxDomainHandle_t domain, const nvtxEventBatch_t *eventBatch) { nvtxEventBatchSubmit(domain, eventBatch, L_...); detail::throw_if_missing("nvtx", "nvtxEventBatchSubmit"); }
template <int... L_> void event_submit(nvtxDomainHandle_t domain, const nvtxPayloadData_t *payloadData, size_t numPayloads) { nvtxEventSubmit(domain, payloadData, numPayloads, L_...); detail::throw_if_missing("nvtx", "nvtxEventSubmit"); }
template <int... L_> void mark_payload(nvtxDomainHandle_t domain, const nvtxPayloadData_t *payloadData, size_t count) { nvtxMarkPayload(domain, payloadData, count, L_...); detail::throw_if_missing("nvtx", "nvtxMarkPayload"); }
template <int... L_> nvtxMemPermissionsHandle_t mem_cuda_get_device_wide_permissions(nvtxDomainHandle_t domain, int device) { auto returned = detail::found(nvtxMemCudaGetDeviceWidePermissions(domain, device, L_...), "nvtx", "nvtxMemCudaGetDeviceWidePermissions"); return returned; }
template <int... L_> nvtxMemPermissionsHandle_t mem_cuda_get_process_wide_permissions(nvtxDomainHandle_t domain) { auto returned = detail::found(nvtxMemCudaGetProcessWidePermissions(domain, L_...), "nvtx", "nvtxMemCudaGetProcessWidePermissions"); return returned; }
template <int... L_> void mem_cuda_mark_initialized(nvtxDomainHandle_t domain, cudaStream_t stream, uint8_t isPerThreadStream, const nvtxMemMarkInitializedBatch_t *desc) { nvtxMemCudaMarkInitialized(domain, stream, isPerThreadStream, desc, L_...); detail::throw_if_missing("nvtx", "nvtxMemCudaMarkInitialized"); }
template <int... L_> void mem_cuda_set_peer_access(nvtxDomainHandle_t domain, nvtxMemPermissionsHandle_t permissions, int devicePeer, uint32_t flags) { nvtxMemCudaSetPeerAccess(domain, permissions, devicePeer, flags, L_...); detail::throw_if_missing("nvtx", "nvtxMemCudaSetPeerAccess"); }
template <int... L_> nvtxMemHeapHandle_t mem_heap_register(nvtxDomainHandle_t domain, const nvtxMemHeapDesc_t *desc) { auto returned = detail::found(nvtxMemHeapRegister(domain, desc, L_...), "nvtx", "nvtxMemHeapRegister"); return returned; }
template <int... L_> void mem_heap_reset(nvtxDomainHandle_t domain, nvtxMemHeapHandle_t heap) { nvtxMemHeapReset(domain, heap, L_...); detail::throw_if_missing("nvtx", "nvtxMemHeapReset"); }
template <int... L_> void mem_heap_unregister(nvtxDomainHandle_t domain, detail::Ending<nvtxMemHeapHandle_t> heap) { nvtxMemHeapUnregister(domain, heap.raw, L_...); detail::throw_if_missing("nvtx", "nvtxMemHeapUnregister"); }
template <int... L_> void mem_permissions_assign(nvtxDomainHandle_t domain, const nvtxMemPermissionsAssignBatch_t *desc) { nvtxMemPermissionsAssign(domain, desc, L_...); detail::throw_if_missing("nvtx", "nvtxMemPermissionsAssign"); }
template <int... L_> void mem_permissions_bind(nvtxDomainHandle_t domain, nvtxMemPermissionsHandle_t permissions, uint32_t bindScope, uint32_t bindFlags) { nvtxMemPermissionsBind(domain, permissions, bindScope, bindFlags, L_...); detail::throw_if_missing("nvtx", "nvtxMemPermissionsBind"); }
template <int... L_> nvtxMemPermissionsHandle_t mem_permissions_create(nvtxDomainHandle_t domain, int32_t creationflags) { auto returned = detail::found(nvtxMemPermissionsCreate(domain, creationflags, L_...), "nvtx", "nvtxMemPermissionsCreate"); return returned; }
template <int... L_> void mem_permissions_destroy(nvtxDomainHandle_t domain, detail::Ending<nvtxMemPermissionsHandle_t> permissionsHandle) { nvtxMemPermissionsDestroy(domain, permissionsHandle.raw, L_...); detail::throw_if_missing("nvtx", "nvtxMemPermissionsDestroy"); }
template <int... L_> void mem_permissions_reset(nvtxDomainHandle_t domain, nvtxMemPermissionsHandle_t permissionsHandle) { nvtxMemPermissionsReset(domain, permissionsHandle, L_...); detail::throw_if_missing("nvtx", "nvtxMemPermissionsReset"); }
template <int... L_> void mem_permissions_unbind(nvtxDomainHandle_t domain, uint32_t bindScope) { nvtxMemPermissionsUnbind(domain, bindScope, L_...); detail::throw_if_missing("nvtx", "nvtxMemPermissionsUnbind"); }
template <int... L_> void mem_regions_name(nvtxDomainHandle_t domain, const nvtxMemRegionsNameBatch_t *desc) { nvtxMemRegionsName(domain, desc, L_...); detail::throw_if_missing("nvtx", "nvtxMemRegionsName"); }
template <int... L_> void mem_regions_register(nvtxDomainHandle_t domain, const nvtxMemRegionsRegisterBatch_t *desc) { nvtxMemRegionsRegister(domain, desc, L_...); detail::throw_if_missing("nvtx", "nvtxMemRegionsRegister"); }
template <int... L_> void mem_regions_resize(nvtxDomainHandle_t domain, const nvtxMemRegionsResizeBatch_t *desc) { nvtxMemRegionsResize(domain, desc, L_...); detail::throw_if_missing("nvtx", "nvtxMemRegionsResize"); }
template <int... L_> void mem_regions_unregister(nvtxDomainHandle_t domain, const nvtxMemRegionsUnregisterBatch_t *desc) { nvtxMemRegionsUnregister(domain, desc, L_...); detail::throw_if_missing("nvtx", "nvtxMemRegionsUnregister"); }
template <int... L_> uint64_t payload_enum_register(nvtxDomainHandle_t domain, const nvtxPayloadEnumAttr_t *attr) { auto returned = detail::found(nvtxPayloadEnumRegister(domain, attr, L_...), "nvtx", "nvtxPayloadEnumRegister"); return returned; }
template <int... L_> uint64_t payload_schema_register(nvtxDomainHandle_t domain, const nvtxPayloadSchemaAttr_t *attr) { auto returned = detail::found(nvtxPayloadSchemaRegister(domain, attr, L_...), "nvtx", "nvtxPayloadSchemaRegister"); return returned; }
template <int... L_> void range_end_payload(nvtxDomainHandle_t domain, nvtxRangeId_t id, const nvtxPayloadData_t *payloadData, size_t count) { nvtxRangeEndPayload(domain, id, payloadData, count, L_...); detail::throw_if_missing("nvtx", "nvtxRangeEndPayload"); }
CUDALIB_dd5fc9f6(range_pop_payload,nvtxRangePopPayload)
CUDALIB_dd5fc9f6(range_push_payload,nvtxRangePushPayload)
template <int... L_> nvtxRangeId_t range_start_payload(nvtxDomainHandle_t domain, const nvtxPayloadData_t *payloadData, size_t count) { auto returned = detail::found(nvtxRangeStartPayload(domain, payloadData, count, L_...), "nvtx", "nvtxRangeStartPayload"); return returned; }
template <int... L_> uint64_t scope_register(nvtxDomainHandle_t domain, const nvtxScopeAttr_t *attr) { auto returned = detail::found(nvtxScopeRegister(domain, attr, L_...), "nvtx", "nvtxScopeRegister"); return returned; }
template <int... L_> uint64_t time_domain_register(nvtxDomainHandle_t domain, const nvtxTimeDomainAttr_t *timeAttr) { auto returned = detail::found(nvtxTimeDomainRegister(domain, timeAttr, L_...), "nvtx", "nvtxTimeDomainRegister"); return returned; }
template <int... L_> void time_sync_point(nvtxDomainHandle_t domain, uint64_t timeDomainId1, uint64_t timeDomainId2, int64_t timestamp1, int64_t timestamp2) { nvtxTimeSyncPoint(domain, timeDomainId1, timeDomainId2, timestamp1, timestamp2, L_...); detail::throw_if_missing("nvtx", "nvtxTimeSyncPoint"); }
template <int... L_> void time_sync_point_table(nvtxDomainHandle_t domain, uint64_t timeDomainIdSrc, uint64_t timeDomainIdDst, const nvtxSyncPoint_t *syncPoints, size_t count) { nvtxTimeSyncPointTable(domain, timeDomainIdSrc, timeDomainIdDst, syncPoints, count, L_...); detail::throw_if_missing("nvtx", "nvtxTimeSyncPointTable"); }
template <int... L_> void timer_source(nvtxDomainHandle_t domain, uint64_t timeDomainId, uint64_t flags, int64_t (*timestampProviderFn)(void)) { nvtxTimerSource(domain, timeDomainId, flags, timestampProviderFn, L_...); detail::throw_if_missing("nvtx", "nvtxTimerSource"); }
template <int... L_> void timer_source_with_data(nvtxDomainHandle_t domain, uint64_t timeDomainId, uint64_t flags, int64_t (*timestampProviderFn)(void *), void *data) { nvtxTimerSourceWithData(domain, timeDomainId, flags, timestampProviderFn, data, L_...); detail::throw_if_missing("nvtx", "nvtxTimerSourceWithData"); }
template <int... L_> void timestamp_conversion_factor(nvtxDomainHandle_t domain, uint64_t timeDomainIdSrc, uint64_t timeDomainIdDst, double slope, int64_t timestampSrc, int64_t timestampDst) { nvtxTimestampConversionFactor(domain, timeDomainIdSrc, timeDomainIdDst, slope, timestampSrc, timestampDst, L_...); detail::throw_if_missing("nvtx", "nvtxTimestampConversionFactor"); }
template <int... L_> int64_t timestamp_get() { auto returned = detail::found(nvtxTimestampGet(L_...), "nvtx", "nvtxTimestampGet"); return returned; }
}
