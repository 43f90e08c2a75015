// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/cupti.h>
#include <cudalib/cupti_result.h>
#include <cudalib/cupti_version.h>
#include <cudalib/cupti_activity.h>
#include <cudalib/cupti_callbacks.h>
#include <cudalib/cupti_events.h>
#include <cudalib/cupti_metrics.h>
#include <cudalib/cupti_target.h>
#include <cudalib/cupti_profiler_target.h>
#include <cudalib/cupti_profiler_host.h>
#include <cudalib/cupti_range_profiler.h>
#include <cudalib/cupti_pmsampling.h>
#include <cudalib/cupti_pcsampling.h>
#include <cudalib/cupti_sass_metrics.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::cupti {
#include "../../../common/include/cudalib/cupti.hpp.inc"
CUDALIB_TYPE(CUevent)
CUDALIB_TYPE(CUpti_ActivityConfig)
CUDALIB_TYPE(CUpti_BuffersCallbackCompleteFunc_v2)
CUDALIB_TYPE(CUpti_BuffersCallbackRequestFunc_v2)
CUDALIB_TYPE(CUpti_ClockControl_Mode)
CUDALIB_TYPE(CUpti_ClockControl_Status)
CUDALIB_TYPE(CUpti_Profiler_Host_GetMetricsInSinglePassSet_Params)
CUDALIB_TYPE(CUpti_Profiler_Host_GetSinglePassSets_Params)
CUDALIB_TYPE(CUpti_Profiler_Host_SetDevicePartitionInfo_Params)
CUDALIB_TYPE(CUpti_RangeProfiler_GetDevicePartitionInfo_Params)
CUDALIB_TYPE(CUpti_SubscriberParams)
#define CUDALIB_b848a37a(N_, C_) CUDALIB_PASS(N_, C_, "cupti", (CUpti_SubscriberHandle subscriber, CUpti_ActivityKind kind, CUpti_ActivityConfig *pActivityConfig), subscriber,kind,pActivityConfig)
#define CUDALIB_eb026f5e(N_, C_) CUDALIB_PASS(N_, C_, "cupti", (CUpti_SubscriberHandle subscriber, CUpti_CallbackId cbid, uint8_t enable), subscriber,cbid,enable)
#define CUDALIB_23a79f22(N_, C_) template <int... L_> void N_() { detail::checked(C_(L_...), "cupti", #C_); }
CUDALIB_b848a37a(activity_disable_v2,cuptiActivityDisable_v2)
CUDALIB_b848a37a(activity_enable_v2,cuptiActivityEnable_v2)
CUDALIB_f87a5b7a(activity_enable_cuda_event_device_timestamps,cuptiActivityEnableCudaEventDeviceTimestamps)
CUDALIB_PASS(activity_enable_and_dump_v2, cuptiActivityEnableAndDump_v2, "cupti", (CUpti_SubscriberHandle subscriber, CUpti_ActivityKind kind, CUpti_ActivityConfig *activityConfig), subscriber,kind,activityConfig)
CUDALIB_eb026f5e(activity_enable_driver_api_v2,cuptiActivityEnableDriverApi_v2)
CUDALIB_eb026f5e(activity_enable_runtime_api_v2,cuptiActivityEnableRuntimeApi_v2)
template <int... L_> size_t activity_get_attribute_v2(CUpti_SubscriberHandle subscriber, CUpti_ActivityAttribute attr, size_t valueSize, void *value) { detail::checked(cuptiActivityGetAttribute_v2(subscriber, attr, &valueSize, value, L_...), "cupti", "cuptiActivityGetAttribute_v2"); return valueSize; }
template <int... L_> auto activity_get_enabled_kinds(CUpti_SubscriberHandle subscriber, uint32_t bufferSize) { std::vector<CUpti_ActivityKind> buffer; uint32_t enabledKindsCount{}; buffer.resize(detail::room(bufferSize)); detail::checked(cuptiActivityGetEnabledKinds(subscriber, buffer.data(), &bufferSize, &enabledKindsCount, L_...), "cupti", "cuptiActivityGetEnabledKinds"); detail::cut_to(buffer, enabledKindsCount); struct Outputs { std::vector<CUpti_ActivityKind> buffer; uint32_t bufferSize; }; return Outputs{std::move(buffer), std::move(bufferSize)}; }
template <int... L_> CUpti_Activity * activity_get_next_record_v2(CUpti_SubscriberHandle subscriber, const uint8_t *buffer, size_t validBufferSizeBytes, CUpti_Activity * record) { detail::checked(cuptiActivityGetNextRecord_v2(subscriber, const_cast<uint8_t *>(buffer), validBufferSizeBytes, &record, L_...), "cupti", "cuptiActivityGetNextRecord_v2"); return record; }
template <int... L_> size_t activity_get_num_dropped_records_v2(CUpti_SubscriberHandle subscriber, CUcontext context, uint32_t streamId) { size_t dropped{}; detail::checked(cuptiActivityGetNumDroppedRecords_v2(subscriber, context, streamId, &dropped, L_...), "cupti", "cuptiActivityGetNumDroppedRecords_v2"); return dropped; }
template <int... L_> size_t activity_get_struct_size(CUpti_ActivityKind activityKind, uint32_t version) { size_t activityStructSize{}; detail::checked(cuptiActivityGetStructSize(activityKind, version, &activityStructSize, L_...), "cupti", "cuptiActivityGetStructSize"); return activityStructSize; }
template <int... L_> uint64_t activity_pop_external_correlation_id_v2(CUpti_SubscriberHandle subscriber, CUpti_ExternalCorrelationKind kind) { uint64_t lastId{}; detail::checked(cuptiActivityPopExternalCorrelationId_v2(subscriber, kind, &lastId, L_...), "cupti", "cuptiActivityPopExternalCorrelationId_v2"); return lastId; }
CUDALIB_PASS(activity_push_external_correlation_id_v2, cuptiActivityPushExternalCorrelationId_v2, "cupti", (CUpti_SubscriberHandle subscriber, CUpti_ExternalCorrelationKind kind, uint64_t id), subscriber,kind,id)
CUDALIB_PASS(activity_register_callbacks_v2, cuptiActivityRegisterCallbacks_v2, "cupti", (CUpti_SubscriberHandle subscriber, CUpti_BuffersCallbackRequestFunc_v2 funcBufferRequested, CUpti_BuffersCallbackCompleteFunc_v2 funcBufferCompleted), subscriber,funcBufferRequested,funcBufferCompleted)
template <int... L_> size_t activity_set_attribute_v2(CUpti_SubscriberHandle subscriber, CUpti_ActivityAttribute attr, size_t valueSize, const void *value) { detail::checked(cuptiActivitySetAttribute_v2(subscriber, attr, &valueSize, const_cast<void *>(value), L_...), "cupti", "cuptiActivitySetAttribute_v2"); return valueSize; }
template <int... L_> CUpti_ClockControl_Status clock_control_get_status(CUcontext ctx) { CUpti_ClockControl_Status pStatus{}; detail::checked(cuptiClockControlGetStatus(ctx, &pStatus, L_...), "cupti", "cuptiClockControlGetStatus"); return pStatus; }
CUDALIB_PASS(clock_control_lock, cuptiClockControlLock, "cupti", (CUcontext ctx, CUpti_ClockControl_Mode mode), ctx,mode)
CUDALIB_23a79f22(clock_control_unlock,cuptiClockControlUnlock)
CUDALIB_23a79f22(finalize,cuptiFinalize)
template <int... L_> uint32_t get_cuda_event_id(CUevent event) { uint32_t pEventId{}; detail::checked(cuptiGetCudaEventId(event, &pEventId, L_...), "cupti", "cuptiGetCudaEventId"); return pEventId; }
template <int... L_> auto get_enabled_callbacks(CUpti_SubscriberHandle subscriber, CUpti_CallbackDomain domain, uint32_t bufferSize) { std::vector<CUpti_CallbackId> buffer; uint32_t enabledCallbacksCount{}; buffer.resize(detail::room(bufferSize)); detail::checked(cuptiGetEnabledCallbacks(subscriber, domain, buffer.data(), &bufferSize, &enabledCallbacksCount, L_...), "cupti", "cuptiGetEnabledCallbacks"); detail::cut_to(buffer, enabledCallbacksCount); struct Outputs { std::vector<CUpti_CallbackId> buffer; uint32_t bufferSize; }; return Outputs{std::move(buffer), std::move(bufferSize)}; }
template <int... L_> uint64_t get_timestamp_v2(CUpti_SubscriberHandle subscriber) { uint64_t timestamp{}; detail::checked(cuptiGetTimestamp_v2(subscriber, &timestamp, L_...), "cupti", "cuptiGetTimestamp_v2"); return timestamp; }
template <int... L_> uint8_t is_tracing_session_running() { uint8_t isRunning{}; detail::checked(cuptiIsTracingSessionRunning(&isRunning, L_...), "cupti", "cuptiIsTracingSessionRunning"); return isRunning; }
CUDALIB_PASS(profiler_host_get_metrics_in_single_pass_set, cuptiProfilerHostGetMetricsInSinglePassSet, "cupti", (CUpti_Profiler_Host_GetMetricsInSinglePassSet_Params *pParams), pParams)
CUDALIB_PASS(profiler_host_get_single_pass_sets, cuptiProfilerHostGetSinglePassSets, "cupti", (CUpti_Profiler_Host_GetSinglePassSets_Params *pParams), pParams)
CUDALIB_PASS(profiler_host_set_device_partition_info, cuptiProfilerHostSetDevicePartitionInfo, "cupti", (CUpti_Profiler_Host_SetDevicePartitionInfo_Params *pParams), pParams)
CUDALIB_PASS(range_profiler_get_device_partition_info, cuptiRangeProfilerGetDevicePartitionInfo, "cupti", (CUpti_RangeProfiler_GetDevicePartitionInfo_Params *pParams), pParams)
template <int... L_> Owned<CUpti_SubscriberHandle> subscribe_v2(CUpti_CallbackFunc callback, void *userdata, CUpti_SubscriberParams *pParams) { CUpti_SubscriberHandle subscriber{}; detail::checked(cuptiSubscribe_v2(&subscriber, callback, userdata, pParams, L_...), "cupti", "cuptiSubscribe_v2"); return Owned<CUpti_SubscriberHandle>(subscriber, [](auto handle) { cuptiUnsubscribe(handle); }); }
}
