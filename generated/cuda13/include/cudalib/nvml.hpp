// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nvml.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::nvml {
#include "../../../common/include/cudalib/nvml.hpp.inc"
CUDALIB_TYPE(nvmlAccountingStats_v2_t)
CUDALIB_TYPE(nvmlAdaptiveTgpModeInfo_v1_t)
CUDALIB_TYPE(nvmlBBXTimeData_v1_t)
CUDALIB_TYPE(nvmlDeviceAddressingMode_t)
CUDALIB_TYPE(nvmlDevicePowerMizerModes_v1_t)
CUDALIB_TYPE(nvmlEccBankRemapperStatus_v1_t)
CUDALIB_TYPE(nvmlEccSramUniqueUncorrectedErrorCounts_t)
CUDALIB_TYPE(nvmlEventSetGetContextCount_v1_t)
CUDALIB_TYPE(nvmlEventSetGetContextData_v1_t)
CUDALIB_TYPE(nvmlEventSetGetContextInfo_v1_t)
CUDALIB_TYPE(nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t)
CUDALIB_TYPE(nvmlEventSetWait_v3_t)
CUDALIB_TYPE(nvmlGetCPER_v1_t)
CUDALIB_TYPE(nvmlGetMemoryLimits_v1_t)
CUDALIB_TYPE(nvmlGpuFabricInfo_v4_t)
CUDALIB_TYPE(nvmlGpuFabricInfo_v5_t)
CUDALIB_TYPE(nvmlGpuOperationalEventConfig_v1_t)
CUDALIB_TYPE(nvmlGpuUptime_v1_t)
CUDALIB_TYPE(nvmlHostname_v1_t)
CUDALIB_TYPE(nvmlNvLinkInfo_t)
CUDALIB_TYPE(nvmlNvLinkInfo_v3_t)
CUDALIB_TYPE(nvmlNvlinkGetRemapTableInfo_v1_t)
CUDALIB_TYPE(nvmlNvlinkLockRemapTable_v1_t)
CUDALIB_TYPE(nvmlNvlinkNvlePrivateInfo_v1_t)
CUDALIB_TYPE(nvmlNvlinkSetBwModeAsync_v1_t)
CUDALIB_TYPE(nvmlNvlinkSetNvleReady_v1_t)
CUDALIB_TYPE(nvmlNvlinkSetupNvleEncryptionKey_v1_t)
CUDALIB_TYPE(nvmlNvlinkTelemetrySamples_v1_t)
CUDALIB_TYPE(nvmlPRMCounterList_v1_t)
CUDALIB_TYPE(nvmlPRMTLV_v1_t)
CUDALIB_TYPE(nvmlPdi_t)
CUDALIB_TYPE(nvmlPerfMetricsSamples_v1_t)
CUDALIB_TYPE(nvmlRemappedRowsInfo_v2_t)
CUDALIB_TYPE(nvmlRepairStatus_t)
CUDALIB_TYPE(nvmlRusdSettings_v1_t)
CUDALIB_TYPE(nvmlSetMemoryLimits_v1_t)
CUDALIB_TYPE(nvmlSystemConfComputeSettings_v2_t)
CUDALIB_TYPE(nvmlUnrepairableMemoryStatus_v1_t)
CUDALIB_TYPE(nvmlVgpuSchedulerLogInfo_v2_t)
CUDALIB_TYPE(nvmlVgpuSchedulerStateInfo_v2_t)
CUDALIB_TYPE(nvmlVgpuSchedulerState_v2_t)
CUDALIB_TYPE(nvmlWorkloadPowerProfileUpdateProfiles_v1_t)
CUDALIB_PASS(device_get_accounting_stats_v2, nvmlDeviceGetAccountingStats_v2, "nvml", (nvmlDevice_t device, nvmlAccountingStats_v2_t *stats), device,stats)
template <int... L_> nvmlAdaptiveTgpModeInfo_v1_t device_get_adaptive_tgp_mode_info(nvmlDevice_t device) { nvmlAdaptiveTgpModeInfo_v1_t info{}; detail::checked(nvmlDeviceGetAdaptiveTgpModeInfo_v1(device, &info, L_...), "nvml", "nvmlDeviceGetAdaptiveTgpModeInfo_v1"); return info; }
template <int... L_> nvmlDeviceAddressingMode_t device_get_addressing_mode(nvmlDevice_t device) { nvmlDeviceAddressingMode_t mode{}; detail::start_with(mode, "\010\000\000\001"); detail::checked(nvmlDeviceGetAddressingMode(device, &mode, L_...), "nvml", "nvmlDeviceGetAddressingMode"); return mode; }
template <int... L_> nvmlEccBankRemapperStatus_v1_t device_get_bank_remapper_status(nvmlDevice_t device) { nvmlEccBankRemapperStatus_v1_t pBankRemapperStatus{}; detail::checked(nvmlDeviceGetBankRemapperStatus_v1(device, &pBankRemapperStatus, L_...), "nvml", "nvmlDeviceGetBankRemapperStatus_v1"); return pBankRemapperStatus; }
template <int... L_> nvmlBBXTimeData_v1_t device_get_bbx_time_data(nvmlDevice_t device) { nvmlBBXTimeData_v1_t timeData{}; detail::checked(nvmlDeviceGetBBXTimeData_v1(device, &timeData, L_...), "nvml", "nvmlDeviceGetBBXTimeData_v1"); return timeData; }
template <int... L_> nvmlGpuFabricInfoV_t device_get_gpu_fabric_info_v(nvmlDevice_t device) { nvmlGpuFabricInfoV_t gpuFabricInfo{}; detail::start_with(gpuFabricInfo, "\050\000\000\003"); detail::checked(nvmlDeviceGetGpuFabricInfoV(device, &gpuFabricInfo, L_...), "nvml", "nvmlDeviceGetGpuFabricInfoV"); return gpuFabricInfo; }
template <int... L_> nvmlGpuFabricInfo_v4_t device_get_gpu_fabric_info_v4(nvmlDevice_t device) { nvmlGpuFabricInfo_v4_t gpuFabricInfo{}; detail::checked(nvmlDeviceGetGpuFabricInfo_v4(device, &gpuFabricInfo, L_...), "nvml", "nvmlDeviceGetGpuFabricInfo_v4"); return gpuFabricInfo; }
template <int... L_> nvmlGpuFabricInfo_v5_t device_get_gpu_fabric_info_v5(nvmlDevice_t device) { nvmlGpuFabricInfo_v5_t gpuFabricInfo{}; detail::checked(nvmlDeviceGetGpuFabricInfo_v5(device, &gpuFabricInfo, L_...), "nvml", "nvmlDeviceGetGpuFabricInfo_v5"); return gpuFabricInfo; }
template <int... L_> nvmlGpuInstanceProfileInfo_v2_t device_get_gpu_instance_profile_info_by_id_v(nvmlDevice_t device, unsigned int profileId) { nvmlGpuInstanceProfileInfo_v2_t info{}; detail::start_with(info, "\230\000\000\002"); detail::checked(nvmlDeviceGetGpuInstanceProfileInfoByIdV(device, profileId, &info, L_...), "nvml", "nvmlDeviceGetGpuInstanceProfileInfoByIdV"); return info; }
template <int... L_> nvmlGpuUptime_v1_t device_get_gpu_uptime(nvmlDevice_t device) { nvmlGpuUptime_v1_t uptime{}; detail::checked(nvmlDeviceGetGpuUptime_v1(device, &uptime, L_...), "nvml", "nvmlDeviceGetGpuUptime_v1"); return uptime; }
template <int... L_> nvmlHostname_v1_t device_get_hostname(nvmlDevice_t device) { nvmlHostname_v1_t hostname{}; detail::checked(nvmlDeviceGetHostname_v1(device, &hostname, L_...), "nvml", "nvmlDeviceGetHostname_v1"); return hostname; }
CUDALIB_PASS(device_get_memory_limits, nvmlDeviceGetMemoryLimits_v1, "nvml", (nvmlDevice_t device, nvmlGetMemoryLimits_v1_t *limits), device,limits)
template <int... L_> nvmlNvLinkInfo_t device_get_nvlink_info(nvmlDevice_t device) { nvmlNvLinkInfo_t info{}; detail::start_with(info, "\114\006\000\002"); detail::checked(nvmlDeviceGetNvLinkInfo(device, &info, L_...), "nvml", "nvmlDeviceGetNvLinkInfo"); return info; }
template <int... L_> nvmlNvLinkInfo_v3_t device_get_nvlink_info_v3(nvmlDevice_t device) { nvmlNvLinkInfo_v3_t info{}; detail::checked(nvmlDeviceGetNvLinkInfo_v3(device, &info, L_...), "nvml", "nvmlDeviceGetNvLinkInfo_v3"); return info; }
template <int... L_> nvmlNvlinkNvlePrivateInfo_v1_t device_get_nvlink_nvle_private_info(nvmlDevice_t device) { nvmlNvlinkNvlePrivateInfo_v1_t privateInfo{}; detail::checked(nvmlDeviceGetNvlinkNvlePrivateInfo_v1(device, &privateInfo, L_...), "nvml", "nvmlDeviceGetNvlinkNvlePrivateInfo_v1"); return privateInfo; }
template <int... L_> nvmlNvlinkGetRemapTableInfo_v1_t device_get_nvlink_remap_table_info(nvmlDevice_t device) { nvmlNvlinkGetRemapTableInfo_v1_t remapTableInfo{}; detail::checked(nvmlDeviceGetNvlinkRemapTableInfo_v1(device, &remapTableInfo, L_...), "nvml", "nvmlDeviceGetNvlinkRemapTableInfo_v1"); return remapTableInfo; }
CUDALIB_PASS(device_get_nvlink_telemetry_samples, nvmlDeviceGetNvLinkTelemetrySamples_v1, "nvml", (nvmlDevice_t device, nvmlNvlinkTelemetrySamples_v1_t *samples), device,samples)
template <int... L_> nvmlPdi_t device_get_pdi(nvmlDevice_t device) { nvmlPdi_t pdi{}; detail::start_with(pdi, "\020\000\000\001"); detail::checked(nvmlDeviceGetPdi(device, &pdi, L_...), "nvml", "nvmlDeviceGetPdi"); return pdi; }
template <int... L_> nvmlDevicePowerMizerModes_v1_t device_get_power_mizer_mode(nvmlDevice_t device) { nvmlDevicePowerMizerModes_v1_t powerMizerMode{}; detail::checked(nvmlDeviceGetPowerMizerMode_v1(device, &powerMizerMode, L_...), "nvml", "nvmlDeviceGetPowerMizerMode_v1"); return powerMizerMode; }
template <int... L_> nvmlRemappedRowsInfo_v2_t device_get_remapped_rows_v2(nvmlDevice_t device) { nvmlRemappedRowsInfo_v2_t info{}; detail::checked(nvmlDeviceGetRemappedRows_v2(device, &info, L_...), "nvml", "nvmlDeviceGetRemappedRows_v2"); return info; }
template <int... L_> nvmlRepairStatus_t device_get_repair_status(nvmlDevice_t device) { nvmlRepairStatus_t repairStatus{}; detail::start_with(repairStatus, "\014\000\000\001"); detail::checked(nvmlDeviceGetRepairStatus(device, &repairStatus, L_...), "nvml", "nvmlDeviceGetRepairStatus"); return repairStatus; }
CUDALIB_PASS(device_get_sram_unique_uncorrected_ecc_error_counts, nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts, "nvml", (nvmlDevice_t device, nvmlEccSramUniqueUncorrectedErrorCounts_t *errorCounts), device,errorCounts)
template <int... L_> nvmlUnrepairableMemoryStatus_v1_t device_get_unrepairable_memory_flag(nvmlDevice_t device) { nvmlUnrepairableMemoryStatus_v1_t unrepairableMemoryStatus{}; detail::checked(nvmlDeviceGetUnrepairableMemoryFlag_v1(device, &unrepairableMemoryStatus, L_...), "nvml", "nvmlDeviceGetUnrepairableMemoryFlag_v1"); return unrepairableMemoryStatus; }
CUDALIB_PASS(device_get_vgpu_scheduler_log_v2, nvmlDeviceGetVgpuSchedulerLog_v2, "nvml", (nvmlDevice_t device, nvmlVgpuSchedulerLogInfo_v2_t *pSchedulerLogInfo), device,pSchedulerLogInfo)
CUDALIB_PASS(device_get_vgpu_scheduler_state_v2, nvmlDeviceGetVgpuSchedulerState_v2, "nvml", (nvmlDevice_t device, nvmlVgpuSchedulerStateInfo_v2_t *pSchedulerStateInfo), device,pSchedulerStateInfo)
CUDALIB_PASS(device_lock_nvlink_remap_table, nvmlDeviceLockNvlinkRemapTable_v1, "nvml", (nvmlDevice_t device, nvmlNvlinkLockRemapTable_v1_t *remapTableLockInfo), device,remapTableLockInfo)
template <int... L_> nvmlPerfMetricsSamples_v1_t device_perf_metrics_get_samples(nvmlDevice_t device) { nvmlPerfMetricsSamples_v1_t samples{}; detail::checked(nvmlDevicePerfMetricsGetSamples_v1(device, &samples, L_...), "nvml", "nvmlDevicePerfMetricsGetSamples_v1"); return samples; }
CUDALIB_PASS(device_read_prm_counters, nvmlDeviceReadPRMCounters_v1, "nvml", (nvmlDevice_t device, nvmlPRMCounterList_v1_t *counterList), device,counterList)
CUDALIB_PASS(device_read_write_prm, nvmlDeviceReadWritePRM_v1, "nvml", (nvmlDevice_t device, nvmlPRMTLV_v1_t *buffer), device,buffer)
CUDALIB_f961eb25(device_set_adaptive_tgp_mode,nvmlDeviceSetAdaptiveTgpMode_v1)
CUDALIB_PASS(device_set_hostname, nvmlDeviceSetHostname_v1, "nvml", (nvmlDevice_t device, const nvmlHostname_v1_t *hostname), device,const_cast<nvmlHostname_v1_t *>(hostname))
CUDALIB_PASS(device_set_memory_limits, nvmlDeviceSetMemoryLimits_v1, "nvml", (nvmlDevice_t device, const nvmlSetMemoryLimits_v1_t *limits), device,const_cast<nvmlSetMemoryLimits_v1_t *>(limits))
CUDALIB_PASS(device_set_nvlink_bw_mode_async, nvmlDeviceSetNvlinkBwModeAsync_v1, "nvml", (nvmlDevice_t device, nvmlNvlinkSetBwModeAsync_v1_t *setBwModeAsync), device,setBwModeAsync)
CUDALIB_PASS(device_set_nvlink_nvle_ready, nvmlDeviceSetNvlinkNvleReady_v1, "nvml", (nvmlDevice_t device, const nvmlNvlinkSetNvleReady_v1_t *setNvleReady), device,const_cast<nvmlNvlinkSetNvleReady_v1_t *>(setNvleReady))
CUDALIB_PASS(device_set_power_mizer_mode, nvmlDeviceSetPowerMizerMode_v1, "nvml", (nvmlDevice_t device, const nvmlDevicePowerMizerModes_v1_t *powerMizerMode), device,const_cast<nvmlDevicePowerMizerModes_v1_t *>(powerMizerMode))
CUDALIB_PASS(device_set_rusd_settings, nvmlDeviceSetRusdSettings_v1, "nvml", (nvmlDevice_t device, const nvmlRusdSettings_v1_t *settings), device,const_cast<nvmlRusdSettings_v1_t *>(settings))
CUDALIB_PASS(device_set_vgpu_scheduler_state_v2, nvmlDeviceSetVgpuSchedulerState_v2, "nvml", (nvmlDevice_t device, const nvmlVgpuSchedulerState_v2_t *pSchedulerState), device,const_cast<nvmlVgpuSchedulerState_v2_t *>(pSchedulerState))
CUDALIB_PASS(device_setup_nvlink_nvle_encryption_key, nvmlDeviceSetupNvlinkNvleEncryptionKey_v1, "nvml", (nvmlDevice_t device, const nvmlNvlinkSetupNvleEncryptionKey_v1_t *encryptionKey), device,const_cast<nvmlNvlinkSetupNvleEncryptionKey_v1_t *>(encryptionKey))
CUDALIB_PASS(device_vgpu_force_gsp_unload, nvmlDeviceVgpuForceGspUnload, "nvml", (detail::Ending<nvmlDevice_t> device), device.raw)
CUDALIB_PASS(device_workload_power_profile_update_profiles, nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1, "nvml", (nvmlDevice_t device, const nvmlWorkloadPowerProfileUpdateProfiles_v1_t *updateProfiles), device,const_cast<nvmlWorkloadPowerProfileUpdateProfiles_v1_t *>(updateProfiles))
template <int... L_> nvmlEventSetGetContextCount_v1_t event_set_get_context_count(nvmlEventSet_t set) { nvmlEventSetGetContextCount_v1_t params{}; detail::checked(nvmlEventSetGetContextCount_v1(set, &params, L_...), "nvml", "nvmlEventSetGetContextCount_v1"); return params; }
CUDALIB_PASS(event_set_get_context_data, nvmlEventSetGetContextData_v1, "nvml", (nvmlEventSet_t set, nvmlEventSetGetContextData_v1_t *params), set,params)
CUDALIB_PASS(event_set_get_context_info, nvmlEventSetGetContextInfo_v1, "nvml", (nvmlEventSet_t set, nvmlEventSetGetContextInfo_v1_t *params), set,params)
CUDALIB_PASS(event_set_get_gpu_operational_event_context_legacy_xid, nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1, "nvml", (nvmlEventSet_t set, nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1_t *params), set,params)
CUDALIB_PASS(event_set_register_gpu_operational_events, nvmlEventSetRegisterGpuOperationalEvents_v1, "nvml", (nvmlEventSet_t eventSet, const nvmlGpuOperationalEventConfig_v1_t *config), eventSet,config)
CUDALIB_PASS(event_set_wait_v3, nvmlEventSetWait_v3, "nvml", (nvmlEventSet_t set, nvmlEventSetWait_v3_t *params), set,params)
CUDALIB_PASS(gpu_instance_get_vgpu_scheduler_log_v2, nvmlGpuInstanceGetVgpuSchedulerLog_v2, "nvml", (nvmlGpuInstance_t gpuInstance, nvmlVgpuSchedulerLogInfo_v2_t *pSchedulerLogInfo), gpuInstance,pSchedulerLogInfo)
CUDALIB_PASS(gpu_instance_get_vgpu_scheduler_state_v2, nvmlGpuInstanceGetVgpuSchedulerState_v2, "nvml", (nvmlGpuInstance_t gpuInstance, nvmlVgpuSchedulerStateInfo_v2_t *pSchedulerStateInfo), gpuInstance,pSchedulerStateInfo)
CUDALIB_PASS(gpu_instance_set_vgpu_scheduler_state_v2, nvmlGpuInstanceSetVgpuSchedulerState_v2, "nvml", (nvmlGpuInstance_t gpuInstance, const nvmlVgpuSchedulerState_v2_t *pSchedulerState), gpuInstance,const_cast<nvmlVgpuSchedulerState_v2_t *>(pSchedulerState))
template <int... L_> nvmlSystemConfComputeSettings_v2_t system_get_conf_compute_settings_v2() { nvmlSystemConfComputeSettings_v2_t settings{}; detail::start_with(settings, "\030\000\000\002"); detail::checked(nvmlSystemGetConfComputeSettings_v2(&settings, L_...), "nvml", "nvmlSystemGetConfComputeSettings_v2"); return settings; }
CUDALIB_PASS(system_get_cper, nvmlSystemGetCPER_v1, "nvml", (nvmlGetCPER_v1_t *cper), cper)
}
