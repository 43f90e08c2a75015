// Written by cudalib-gen. Do not edit.
CUDALIB_TYPE(nvmlAccountingStats_t)
CUDALIB_TYPE(nvmlActiveVgpuInstanceInfo_t)
CUDALIB_TYPE(nvmlAffinityScope_t)
CUDALIB_TYPE(nvmlBAR1Memory_t)
CUDALIB_TYPE(nvmlBrandType_t)
CUDALIB_TYPE(nvmlBridgeChipHierarchy_t)
CUDALIB_TYPE(nvmlBusType_t)
CUDALIB_TYPE(nvmlC2cModeInfo_v1_t)
CUDALIB_TYPE(nvmlClkMonStatus_t)
CUDALIB_TYPE(nvmlClockId_t)
CUDALIB_TYPE(nvmlClockOffset_t)
CUDALIB_TYPE(nvmlClockType_t)
CUDALIB_TYPE(nvmlComputeInstanceInfo_t)
CUDALIB_TYPE(nvmlComputeInstancePlacement_t)
CUDALIB_TYPE(nvmlComputeInstanceProfileInfo_t)
CUDALIB_TYPE(nvmlComputeInstanceProfileInfo_v2_t)
CUDALIB_TYPE(nvmlComputeInstance_t)
CUDALIB_TYPE(nvmlComputeMode_t)
CUDALIB_TYPE(nvmlConfComputeGetKeyRotationThresholdInfo_t)
CUDALIB_TYPE(nvmlConfComputeGpuAttestationReport_t)
CUDALIB_TYPE(nvmlConfComputeGpuCertificate_t)
CUDALIB_TYPE(nvmlConfComputeMemSizeInfo_t)
CUDALIB_TYPE(nvmlConfComputeSetKeyRotationThresholdInfo_t)
CUDALIB_TYPE(nvmlConfComputeSystemCaps_t)
CUDALIB_TYPE(nvmlConfComputeSystemState_t)
CUDALIB_TYPE(nvmlCoolerInfo_t)
CUDALIB_TYPE(nvmlDetachGpuState_t)
CUDALIB_TYPE(nvmlDeviceArchitecture_t)
CUDALIB_TYPE(nvmlDeviceAttributes_t)
CUDALIB_TYPE(nvmlDeviceCapabilities_t)
CUDALIB_TYPE(nvmlDeviceCurrentClockFreqs_t)
CUDALIB_TYPE(nvmlDevicePerfModes_t)
CUDALIB_TYPE(nvmlDeviceVgpuCapability_t)
CUDALIB_TYPE(nvmlDevice_t)
CUDALIB_TYPE(nvmlDramEncryptionInfo_t)
CUDALIB_TYPE(nvmlDriverModel_t)
CUDALIB_TYPE(nvmlEccCounterType_t)
CUDALIB_TYPE(nvmlEccErrorCounts_t)
CUDALIB_TYPE(nvmlEccSramErrorStatus_t)
CUDALIB_TYPE(nvmlEnableState_t)
CUDALIB_TYPE(nvmlEncoderSessionInfo_t)
CUDALIB_TYPE(nvmlEncoderType_t)
CUDALIB_TYPE(nvmlEventData_t)
CUDALIB_TYPE(nvmlEventSet_t)
CUDALIB_TYPE(nvmlExcludedDeviceInfo_t)
CUDALIB_TYPE(nvmlFBCSessionInfo_t)
CUDALIB_TYPE(nvmlFBCStats_t)
CUDALIB_TYPE(nvmlFanControlPolicy_t)
CUDALIB_TYPE(nvmlFanSpeedInfo_t)
CUDALIB_TYPE(nvmlFieldValue_t)
CUDALIB_TYPE(nvmlGpmMetricsGet_t)
CUDALIB_TYPE(nvmlGpmSample_t)
CUDALIB_TYPE(nvmlGpmSupport_t)
CUDALIB_TYPE(nvmlGpuDynamicPstatesInfo_t)
CUDALIB_TYPE(nvmlGpuFabricInfoV_t)
CUDALIB_TYPE(nvmlGpuFabricInfo_t)
CUDALIB_TYPE(nvmlGpuInstanceInfo_t)
CUDALIB_TYPE(nvmlGpuInstancePlacement_t)
CUDALIB_TYPE(nvmlGpuInstanceProfileInfo_t)
CUDALIB_TYPE(nvmlGpuInstanceProfileInfo_v2_t)
CUDALIB_TYPE(nvmlGpuInstance_t)
CUDALIB_TYPE(nvmlGpuOperationMode_t)
CUDALIB_TYPE(nvmlGpuP2PCapsIndex_t)
CUDALIB_TYPE(nvmlGpuP2PStatus_t)
CUDALIB_TYPE(nvmlGpuThermalSettings_t)
CUDALIB_TYPE(nvmlGpuTopologyLevel_t)
CUDALIB_TYPE(nvmlGpuVirtualizationMode_t)
CUDALIB_TYPE(nvmlGridLicensableFeatures_t)
CUDALIB_TYPE(nvmlHostVgpuMode_t)
CUDALIB_TYPE(nvmlHwbcEntry_t)
CUDALIB_TYPE(nvmlInforomObject_t)
CUDALIB_TYPE(nvmlIntNvLinkDeviceType_t)
CUDALIB_TYPE(nvmlLedColor_t)
CUDALIB_TYPE(nvmlLedState_t)
CUDALIB_TYPE(nvmlMarginTemperature_t)
CUDALIB_TYPE(nvmlMemoryErrorType_t)
CUDALIB_TYPE(nvmlMemoryLocation_t)
CUDALIB_TYPE(nvmlMemory_t)
CUDALIB_TYPE(nvmlMemory_v2_t)
CUDALIB_TYPE(nvmlNvLinkCapability_t)
CUDALIB_TYPE(nvmlNvLinkErrorCounter_t)
CUDALIB_TYPE(nvmlNvLinkPowerThres_t)
CUDALIB_TYPE(nvmlNvLinkUtilizationControl_t)
CUDALIB_TYPE(nvmlNvlinkGetBwMode_t)
CUDALIB_TYPE(nvmlNvlinkSetBwMode_t)
CUDALIB_TYPE(nvmlNvlinkSupportedBwModes_t)
CUDALIB_TYPE(nvmlPSUInfo_t)
CUDALIB_TYPE(nvmlPageRetirementCause_t)
CUDALIB_TYPE(nvmlPciInfoExt_t)
CUDALIB_TYPE(nvmlPciInfo_t)
CUDALIB_TYPE(nvmlPcieLinkState_t)
CUDALIB_TYPE(nvmlPcieUtilCounter_t)
CUDALIB_TYPE(nvmlPerfPolicyType_t)
CUDALIB_TYPE(nvmlPlatformInfo_t)
CUDALIB_TYPE(nvmlPowerSmoothingProfile_t)
CUDALIB_TYPE(nvmlPowerSmoothingState_t)
CUDALIB_TYPE(nvmlPowerSource_t)
CUDALIB_TYPE(nvmlPowerValue_v2_t)
CUDALIB_TYPE(nvmlProcessDetailList_t)
CUDALIB_TYPE(nvmlProcessInfo_t)
CUDALIB_TYPE(nvmlProcessUtilizationSample_t)
CUDALIB_TYPE(nvmlProcessesUtilizationInfo_t)
CUDALIB_TYPE(nvmlPstates_t)
CUDALIB_TYPE(nvmlRestrictedAPI_t)
CUDALIB_TYPE(nvmlReturn_t)
CUDALIB_TYPE(nvmlRowRemapperHistogramValues_t)
CUDALIB_TYPE(nvmlSample_t)
CUDALIB_TYPE(nvmlSamplingType_t)
CUDALIB_TYPE(nvmlSystemConfComputeSettings_t)
CUDALIB_TYPE(nvmlSystemDriverBranchInfo_t)
CUDALIB_TYPE(nvmlSystemEventSetCreateRequest_t)
CUDALIB_TYPE(nvmlSystemEventSetFreeRequest_t)
CUDALIB_TYPE(nvmlSystemEventSetWaitRequest_t)
CUDALIB_TYPE(nvmlSystemRegisterEventRequest_t)
CUDALIB_TYPE(nvmlTemperatureSensors_t)
CUDALIB_TYPE(nvmlTemperatureThresholds_t)
CUDALIB_TYPE(nvmlTemperature_t)
CUDALIB_TYPE(nvmlUUID_t)
CUDALIB_TYPE(nvmlUnitFanSpeeds_t)
CUDALIB_TYPE(nvmlUnitInfo_t)
CUDALIB_TYPE(nvmlUnit_t)
CUDALIB_TYPE(nvmlUtilization_t)
CUDALIB_TYPE(nvmlValueType_t)
CUDALIB_TYPE(nvmlVgpuCapability_t)
CUDALIB_TYPE(nvmlVgpuCreatablePlacementInfo_t)
CUDALIB_TYPE(nvmlVgpuDriverCapability_t)
CUDALIB_TYPE(nvmlVgpuHeterogeneousMode_t)
CUDALIB_TYPE(nvmlVgpuInstanceUtilizationSample_t)
CUDALIB_TYPE(nvmlVgpuInstance_t)
CUDALIB_TYPE(nvmlVgpuInstancesUtilizationInfo_t)
CUDALIB_TYPE(nvmlVgpuLicenseInfo_t)
CUDALIB_TYPE(nvmlVgpuMetadata_t)
CUDALIB_TYPE(nvmlVgpuPgpuCompatibility_t)
CUDALIB_TYPE(nvmlVgpuPgpuMetadata_t)
CUDALIB_TYPE(nvmlVgpuPlacementId_t)
CUDALIB_TYPE(nvmlVgpuPlacementList_t)
CUDALIB_TYPE(nvmlVgpuProcessUtilizationSample_t)
CUDALIB_TYPE(nvmlVgpuProcessesUtilizationInfo_t)
CUDALIB_TYPE(nvmlVgpuRuntimeState_t)
CUDALIB_TYPE(nvmlVgpuSchedulerCapabilities_t)
CUDALIB_TYPE(nvmlVgpuSchedulerGetState_t)
CUDALIB_TYPE(nvmlVgpuSchedulerLogInfo_t)
CUDALIB_TYPE(nvmlVgpuSchedulerLog_t)
CUDALIB_TYPE(nvmlVgpuSchedulerSetState_t)
CUDALIB_TYPE(nvmlVgpuSchedulerStateInfo_t)
CUDALIB_TYPE(nvmlVgpuSchedulerState_t)
CUDALIB_TYPE(nvmlVgpuTypeBar1Info_t)
CUDALIB_TYPE(nvmlVgpuTypeIdInfo_t)
CUDALIB_TYPE(nvmlVgpuTypeId_t)
CUDALIB_TYPE(nvmlVgpuTypeMaxInstance_t)
CUDALIB_TYPE(nvmlVgpuVersion_t)
CUDALIB_TYPE(nvmlVgpuVmIdType_t)
CUDALIB_TYPE(nvmlViolationTime_t)
CUDALIB_TYPE(nvmlWorkloadPowerProfileCurrentProfiles_t)
CUDALIB_TYPE(nvmlWorkloadPowerProfileProfilesInfo_t)
CUDALIB_TYPE(nvmlWorkloadPowerProfileRequestedProfiles_t)
#define CUDALIB_20a99e6f(N_, C_) CUDALIB_PASS(N_, C_, "nvml", (nvmlDevice_t device), device)
#define CUDALIB_1b2332f5(N_, C_) CUDALIB_PASS(N_, C_, "nvml", (nvmlDevice_t device, int valuesCount, nvmlFieldValue_t *values), device,valuesCount,values)
#define CUDALIB_58df5ccf(N_, C_) template <int... L_> nvmlEnableState_t N_(nvmlDevice_t device) { nvmlEnableState_t mode{}; detail::checked(C_(device, &mode, L_...), "nvml", #C_); return mode; }
#define CUDALIB_2bc60811(N_, C_) template <int... L_> unsigned int N_(nvmlDevice_t device, nvmlClockType_t clockType) { unsigned int clockMHz{}; detail::checked(C_(device, clockType, &clockMHz, L_...), "nvml", #C_); return clockMHz; }
#define CUDALIB_a971c1e5(N_, C_) template <int... L_> unsigned int N_(nvmlDevice_t device, nvmlClockType_t type) { unsigned int clock{}; detail::checked(C_(device, type, &clock, L_...), "nvml", #C_); return clock; }
#define CUDALIB_be727d9e(N_, C_) template <int... L_> unsigned int N_(nvmlDevice_t device) { unsigned int id{}; detail::checked(C_(device, &id, L_...), "nvml", #C_); return id; }
#define CUDALIB_66fb71bc(N_, C_) template <int... L_> auto N_(nvmlDevice_t device, unsigned int infoCount) { std::vector<nvmlProcessInfo_t> infos; infos.resize(detail::room(infoCount)); detail::checked(C_(device, &infoCount, infos.data(), L_...), "nvml", #C_); detail::cut_to(infos, infoCount); struct Outputs { unsigned int infoCount; std::vector<nvmlProcessInfo_t> infos; }; return Outputs{std::move(infoCount), std::move(infos)}; }
#define CUDALIB_b39406ed(N_, C_) template <int... L_> nvmlMemory_t N_(nvmlDevice_t device) { nvmlMemory_t memory{}; detail::checked(C_(device, &memory, L_...), "nvml", #C_); return memory; }
#define CUDALIB_dbf0f932(N_, C_) template <int... L_> unsigned int N_() { unsigned int deviceCount{}; detail::checked(C_(&deviceCount, L_...), "nvml", #C_); return deviceCount; }
#define CUDALIB_9def2e90(N_, C_) template <int... L_> auto N_(nvmlDevice_t device, unsigned int vgpuCount) { std::vector<nvmlVgpuTypeId_t> vgpuTypeIds; vgpuTypeIds.resize(detail::room(vgpuCount)); detail::checked(C_(device, &vgpuCount, vgpuTypeIds.data(), L_...), "nvml", #C_); detail::cut_to(vgpuTypeIds, vgpuCount); struct Outputs { unsigned int vgpuCount; std::vector<nvmlVgpuTypeId_t> vgpuTypeIds; }; return Outputs{std::move(vgpuCount), std::move(vgpuTypeIds)}; }
#define CUDALIB_3a5d6978(N_, C_) template <int... L_> auto N_(nvmlDevice_t device) { unsigned int utilization{}; unsigned int samplingPeriodUs{}; detail::checked(C_(device, &utilization, &samplingPeriodUs, L_...), "nvml", #C_); struct Outputs { unsigned int utilization; unsigned int samplingPeriodUs; }; return Outputs{std::move(utilization), std::move(samplingPeriodUs)}; }
#define CUDALIB_9625f61e(N_, C_) template <int... L_> unsigned int N_(nvmlDevice_t device) { unsigned int limit{}; detail::checked(C_(device, &limit, L_...), "nvml", #C_); return limit; }
#define CUDALIB_77afa096(N_, C_) template <int... L_> auto N_(nvmlDevice_t device) { int minOffset{}; int maxOffset{}; detail::checked(C_(device, &minOffset, &maxOffset, L_...), "nvml", #C_); struct Outputs { int minOffset; int maxOffset; }; return Outputs{std::move(minOffset), std::move(maxOffset)}; }
#define CUDALIB_7775f82f(N_, C_) template <int... L_> int N_(nvmlDevice_t device) { int offset{}; detail::checked(C_(device, &offset, L_...), "nvml", #C_); return offset; }
#define CUDALIB_86e7791b(N_, C_) template <int... L_> std::string N_(nvmlDevice_t device, unsigned int length) { std::string version; version.resize(detail::room(length)); detail::checked(C_(device, version.data(), length, L_...), "nvml", #C_); detail::cut_at_zero(version); return version; }
#define CUDALIB_3fbe03e0(N_, C_) template <int... L_> nvmlPstates_t N_(nvmlDevice_t device) { nvmlPstates_t pState{}; detail::checked(C_(device, &pState, L_...), "nvml", #C_); return pState; }
#define CUDALIB_21a6159c(N_, C_) CUDALIB_PASS(N_, C_, "nvml", (nvmlDevice_t device, nvmlVgpuTypeId_t vgpuTypeId, nvmlVgpuPlacementList_t *pPlacementList), device,vgpuTypeId,pPlacementList)
#define CUDALIB_44fcedb5(N_, C_) CUDALIB_PASS(N_, C_, "nvml", (nvmlDevice_t device, const nvmlPowerSmoothingProfile_t *profile), device,const_cast<nvmlPowerSmoothingProfile_t *>(profile))
#define CUDALIB_f961eb25(N_, C_) CUDALIB_PASS(N_, C_, "nvml", (nvmlDevice_t device, nvmlEnableState_t mode), device,mode)
#define CUDALIB_28e4a7c5(N_, C_) CUDALIB_PASS(N_, C_, "nvml", (nvmlDevice_t device, int offset), device,offset)
#define CUDALIB_2b419a64(N_, C_) CUDALIB_PASS(N_, C_, "nvml", (nvmlDevice_t device, const nvmlWorkloadPowerProfileRequestedProfiles_t *requestedProfiles), device,const_cast<nvmlWorkloadPowerProfileRequestedProfiles_t *>(requestedProfiles))
#define CUDALIB_452813da(N_, C_) template <int... L_> nvmlExcludedDeviceInfo_t N_(unsigned int index) { nvmlExcludedDeviceInfo_t info{}; detail::checked(C_(index, &info, L_...), "nvml", #C_); return info; }
#define CUDALIB_067274ea(N_, C_) template <int... L_> void N_() { detail::checked(C_(L_...), "nvml", #C_); }
#define CUDALIB_5e2f1653(N_, C_) template <int... L_> int N_() { int cudaDriverVersion{}; detail::checked(C_(&cudaDriverVersion, L_...), "nvml", #C_); return cudaDriverVersion; }
#define CUDALIB_71385779(N_, C_) template <int... L_> std::string N_(unsigned int length) { std::string version; version.resize(detail::room(length)); detail::checked(C_(version.data(), length, L_...), "nvml", #C_); detail::cut_at_zero(version); return version; }
CUDALIB_PASS(compute_instance_destroy, nvmlComputeInstanceDestroy, "nvml", (detail::Ending<nvmlComputeInstance_t> computeInstance), computeInstance.raw)
template <int... L_> nvmlComputeInstanceInfo_t compute_instance_get_info(nvmlComputeInstance_t computeInstance) { nvmlComputeInstanceInfo_t info{}; detail::checked(nvmlComputeInstanceGetInfo_v2(computeInstance, &info, L_...), "nvml", "nvmlComputeInstanceGetInfo_v2"); return info; }
CUDALIB_20a99e6f(device_clear_accounting_pids,nvmlDeviceClearAccountingPids)
CUDALIB_20a99e6f(device_clear_cpu_affinity,nvmlDeviceClearCpuAffinity)
CUDALIB_20a99e6f(device_reset_applications_clocks,nvmlDeviceResetApplicationsClocks)
CUDALIB_20a99e6f(device_reset_gpu_locked_clocks,nvmlDeviceResetGpuLockedClocks)
CUDALIB_20a99e6f(device_reset_memory_locked_clocks,nvmlDeviceResetMemoryLockedClocks)
CUDALIB_20a99e6f(device_set_cpu_affinity,nvmlDeviceSetCpuAffinity)
CUDALIB_20a99e6f(device_validate_inforom,nvmlDeviceValidateInforom)
CUDALIB_PASS(device_clear_ecc_error_counts, nvmlDeviceClearEccErrorCounts, "nvml", (nvmlDevice_t device, nvmlEccCounterType_t counterType), device,counterType)
CUDALIB_1b2332f5(device_clear_field_values,nvmlDeviceClearFieldValues)
CUDALIB_1b2332f5(device_get_field_values,nvmlDeviceGetFieldValues)
template <int... L_> Owned<nvmlGpuInstance_t> device_create_gpu_instance(nvmlDevice_t device, unsigned int profileId) { nvmlGpuInstance_t gpuInstance{}; detail::checked(nvmlDeviceCreateGpuInstance(device, profileId, &gpuInstance, L_...), "nvml", "nvmlDeviceCreateGpuInstance"); return Owned<nvmlGpuInstance_t>(gpuInstance, [](auto handle) { nvmlGpuInstanceDestroy(handle); }); }
template <int... L_> Owned<nvmlGpuInstance_t> device_create_gpu_instance_with_placement(nvmlDevice_t device, unsigned int profileId, const nvmlGpuInstancePlacement_t *placement) { nvmlGpuInstance_t gpuInstance{}; detail::checked(nvmlDeviceCreateGpuInstanceWithPlacement(device, profileId, placement, &gpuInstance, L_...), "nvml", "nvmlDeviceCreateGpuInstanceWithPlacement"); return Owned<nvmlGpuInstance_t>(gpuInstance, [](auto handle) { nvmlGpuInstanceDestroy(handle); }); }
CUDALIB_PASS(device_discover_gpus, nvmlDeviceDiscoverGpus, "nvml", (nvmlPciInfo_t *pciInfo), pciInfo)
CUDALIB_PASS(device_freeze_nvlink_utilization_counter, nvmlDeviceFreezeNvLinkUtilizationCounter, "nvml", (nvmlDevice_t device, unsigned int link, unsigned int counter, nvmlEnableState_t freeze), device,link,counter,freeze)
template <int... L_> unsigned int device_get_accounting_buffer_size(nvmlDevice_t device) { unsigned int bufferSize{}; detail::checked(nvmlDeviceGetAccountingBufferSize(device, &bufferSize, L_...), "nvml", "nvmlDeviceGetAccountingBufferSize"); return bufferSize; }
CUDALIB_58df5ccf(device_get_accounting_mode,nvmlDeviceGetAccountingMode)
CUDALIB_58df5ccf(device_get_persistence_mode,nvmlDeviceGetPersistenceMode)
CUDALIB_58df5ccf(device_get_power_management_mode,nvmlDeviceGetPowerManagementMode)
template <int... L_> auto device_get_accounting_pids(nvmlDevice_t device, unsigned int count) { std::vector<unsigned int> pids; pids.resize(detail::room(count)); detail::checked(nvmlDeviceGetAccountingPids(device, &count, pids.data(), L_...), "nvml", "nvmlDeviceGetAccountingPids"); detail::cut_to(pids, count); struct Outputs { unsigned int count; std::vector<unsigned int> pids; }; return Outputs{std::move(count), std::move(pids)}; }
template <int... L_> nvmlAccountingStats_t device_get_accounting_stats(nvmlDevice_t device, unsigned int pid) { nvmlAccountingStats_t stats{}; detail::checked(nvmlDeviceGetAccountingStats(device, pid, &stats, L_...), "nvml", "nvmlDeviceGetAccountingStats"); return stats; }
template <int... L_> auto device_get_active_vgpus(nvmlDevice_t device, unsigned int vgpuCount) { std::vector<nvmlVgpuInstance_t> vgpuInstances; vgpuInstances.resize(detail::room(vgpuCount)); detail::checked(nvmlDeviceGetActiveVgpus(device, &vgpuCount, vgpuInstances.data(), L_...), "nvml", "nvmlDeviceGetActiveVgpus"); detail::cut_to(vgpuInstances, vgpuCount); struct Outputs { unsigned int vgpuCount; std::vector<nvmlVgpuInstance_t> vgpuInstances; }; return Outputs{std::move(vgpuCount), std::move(vgpuInstances)}; }
template <int... L_> unsigned int device_get_adaptive_clock_info_status(nvmlDevice_t device) { unsigned int adaptiveClockStatus{}; detail::checked(nvmlDeviceGetAdaptiveClockInfoStatus(device, &adaptiveClockStatus, L_...), "nvml", "nvmlDeviceGetAdaptiveClockInfoStatus"); return adaptiveClockStatus; }
template <int... L_> nvmlEnableState_t device_get_api_restriction(nvmlDevice_t device, nvmlRestrictedAPI_t apiType) { nvmlEnableState_t isRestricted{}; detail::checked(nvmlDeviceGetAPIRestriction(device, apiType, &isRestricted, L_...), "nvml", "nvmlDeviceGetAPIRestriction"); return isRestricted; }
CUDALIB_2bc60811(device_get_applications_clock,nvmlDeviceGetApplicationsClock)
CUDALIB_2bc60811(device_get_default_applications_clock,nvmlDeviceGetDefaultApplicationsClock)
CUDALIB_2bc60811(device_get_max_customer_boost_clock,nvmlDeviceGetMaxCustomerBoostClock)
template <int... L_> nvmlDeviceArchitecture_t device_get_architecture(nvmlDevice_t device) { nvmlDeviceArchitecture_t arch{}; detail::checked(nvmlDeviceGetArchitecture(device, &arch, L_...), "nvml", "nvmlDeviceGetArchitecture"); return arch; }
template <int... L_> nvmlDeviceAttributes_t device_get_attributes(nvmlDevice_t device) { nvmlDeviceAttributes_t attributes{}; detail::checked(nvmlDeviceGetAttributes_v2(device, &attributes, L_...), "nvml", "nvmlDeviceGetAttributes_v2"); return attributes; }
template <int... L_> auto device_get_auto_boosted_clocks_enabled(nvmlDevice_t device) { nvmlEnableState_t isEnabled{}; nvmlEnableState_t defaultIsEnabled{}; detail::checked(nvmlDeviceGetAutoBoostedClocksEnabled(device, &isEnabled, &defaultIsEnabled, L_...), "nvml", "nvmlDeviceGetAutoBoostedClocksEnabled"); struct Outputs { nvmlEnableState_t isEnabled; nvmlEnableState_t defaultIsEnabled; }; return Outputs{std::move(isEnabled), std::move(defaultIsEnabled)}; }
template <int... L_> nvmlBAR1Memory_t device_get_bar1_memory_info(nvmlDevice_t device) { nvmlBAR1Memory_t bar1Memory{}; detail::checked(nvmlDeviceGetBAR1MemoryInfo(device, &bar1Memory, L_...), "nvml", "nvmlDeviceGetBAR1MemoryInfo"); return bar1Memory; }
template <int... L_> unsigned int device_get_board_id(nvmlDevice_t device) { unsigned int boardId{}; detail::checked(nvmlDeviceGetBoardId(device, &boardId, L_...), "nvml", "nvmlDeviceGetBoardId"); return boardId; }
template <int... L_> std::string device_get_board_part_number(nvmlDevice_t device, unsigned int length) { std::string partNumber; partNumber.resize(detail::room(length)); detail::checked(nvmlDeviceGetBoardPartNumber(device, partNumber.data(), length, L_...), "nvml", "nvmlDeviceGetBoardPartNumber"); detail::cut_at_zero(partNumber); return partNumber; }
template <int... L_> nvmlBrandType_t device_get_brand(nvmlDevice_t device) { nvmlBrandType_t type{}; detail::checked(nvmlDeviceGetBrand(device, &type, L_...), "nvml", "nvmlDeviceGetBrand"); return type; }
template <int... L_> nvmlBridgeChipHierarchy_t device_get_bridge_chip_info(nvmlDevice_t device) { nvmlBridgeChipHierarchy_t bridgeHierarchy{}; detail::checked(nvmlDeviceGetBridgeChipInfo(device, &bridgeHierarchy, L_...), "nvml", "nvmlDeviceGetBridgeChipInfo"); return bridgeHierarchy; }
template <int... L_> nvmlBusType_t device_get_bus_type(nvmlDevice_t device) { nvmlBusType_t type{}; detail::checked(nvmlDeviceGetBusType(device, &type, L_...), "nvml", "nvmlDeviceGetBusType"); return type; }
template <int... L_> nvmlC2cModeInfo_v1_t device_get_c2c_mode_info_v(nvmlDevice_t device) { nvmlC2cModeInfo_v1_t c2cModeInfo{}; detail::checked(nvmlDeviceGetC2cModeInfoV(device, &c2cModeInfo, L_...), "nvml", "nvmlDeviceGetC2cModeInfoV"); return c2cModeInfo; }
template <int... L_> nvmlDeviceCapabilities_t device_get_capabilities(nvmlDevice_t device) { nvmlDeviceCapabilities_t caps{}; detail::start_with(caps, "\010\000\000\001"); detail::checked(nvmlDeviceGetCapabilities(device, &caps, L_...), "nvml", "nvmlDeviceGetCapabilities"); return caps; }
template <int... L_> nvmlClkMonStatus_t device_get_clk_mon_status(nvmlDevice_t device) { nvmlClkMonStatus_t status{}; detail::checked(nvmlDeviceGetClkMonStatus(device, &status, L_...), "nvml", "nvmlDeviceGetClkMonStatus"); return status; }
template <int... L_> unsigned int device_get_clock(nvmlDevice_t device, nvmlClockType_t clockType, nvmlClockId_t clockId) { unsigned int clockMHz{}; detail::checked(nvmlDeviceGetClock(device, clockType, clockId, &clockMHz, L_...), "nvml", "nvmlDeviceGetClock"); return clockMHz; }
CUDALIB_a971c1e5(device_get_clock_info,nvmlDeviceGetClockInfo)
CUDALIB_a971c1e5(device_get_max_clock_info,nvmlDeviceGetMaxClockInfo)
CUDALIB_PASS(device_get_clock_offsets, nvmlDeviceGetClockOffsets, "nvml", (nvmlDevice_t device, nvmlClockOffset_t *info), device,info)
CUDALIB_be727d9e(device_get_compute_instance_id,nvmlDeviceGetComputeInstanceId)
CUDALIB_be727d9e(device_get_gpu_instance_id,nvmlDeviceGetGpuInstanceId)
template <int... L_> nvmlComputeMode_t device_get_compute_mode(nvmlDevice_t device) { nvmlComputeMode_t mode{}; detail::checked(nvmlDeviceGetComputeMode(device, &mode, L_...), "nvml", "nvmlDeviceGetComputeMode"); return mode; }
CUDALIB_66fb71bc(device_get_compute_running_processes,nvmlDeviceGetComputeRunningProcesses_v3)
CUDALIB_66fb71bc(device_get_graphics_running_processes,nvmlDeviceGetGraphicsRunningProcesses_v3)
CUDALIB_66fb71bc(device_get_mps_compute_running_processes,nvmlDeviceGetMPSComputeRunningProcesses_v3)
CUDALIB_PASS(device_get_conf_compute_gpu_attestation_report, nvmlDeviceGetConfComputeGpuAttestationReport, "nvml", (nvmlDevice_t device, nvmlConfComputeGpuAttestationReport_t *gpuAtstReport), device,gpuAtstReport)
template <int... L_> nvmlConfComputeGpuCertificate_t device_get_conf_compute_gpu_certificate(nvmlDevice_t device) { nvmlConfComputeGpuCertificate_t gpuCert{}; detail::checked(nvmlDeviceGetConfComputeGpuCertificate(device, &gpuCert, L_...), "nvml", "nvmlDeviceGetConfComputeGpuCertificate"); return gpuCert; }
template <int... L_> nvmlConfComputeMemSizeInfo_t device_get_conf_compute_mem_size_info(nvmlDevice_t device) { nvmlConfComputeMemSizeInfo_t memInfo{}; detail::checked(nvmlDeviceGetConfComputeMemSizeInfo(device, &memInfo, L_...), "nvml", "nvmlDeviceGetConfComputeMemSizeInfo"); return memInfo; }
CUDALIB_b39406ed(device_get_conf_compute_protected_memory_usage,nvmlDeviceGetConfComputeProtectedMemoryUsage)
CUDALIB_b39406ed(device_get_memory_info,nvmlDeviceGetMemoryInfo)
CUDALIB_PASS(device_get_cooler_info, nvmlDeviceGetCoolerInfo, "nvml", (nvmlDevice_t device, nvmlCoolerInfo_t *coolerInfo), device,coolerInfo)
CUDALIB_dbf0f932(device_get_count,nvmlDeviceGetCount_v2)
CUDALIB_dbf0f932(get_blacklist_device_count,nvmlGetExcludedDeviceCount)
CUDALIB_dbf0f932(get_excluded_device_count,nvmlGetExcludedDeviceCount)
template <int... L_> std::vector<unsigned long> device_get_cpu_affinity(nvmlDevice_t device, unsigned int cpuSetSize) { std::vector<unsigned long> cpuSet; cpuSet.resize(detail::room(cpuSetSize)); detail::checked(nvmlDeviceGetCpuAffinity(device, cpuSetSize, cpuSet.data(), L_...), "nvml", "nvmlDeviceGetCpuAffinity"); return cpuSet; }
template <int... L_> std::vector<unsigned long> device_get_cpu_affinity_within_scope(nvmlDevice_t device, unsigned int cpuSetSize, nvmlAffinityScope_t scope) { std::vector<unsigned long> cpuSet; cpuSet.resize(detail::room(cpuSetSize)); detail::checked(nvmlDeviceGetCpuAffinityWithinScope(device, cpuSetSize, cpuSet.data(), scope, L_...), "nvml", "nvmlDeviceGetCpuAffinityWithinScope"); return cpuSet; }
CUDALIB_9def2e90(device_get_creatable_vgpus,nvmlDeviceGetCreatableVgpus)
CUDALIB_9def2e90(device_get_supported_vgpus,nvmlDeviceGetSupportedVgpus)
template <int... L_> auto device_get_cuda_compute_capability(nvmlDevice_t device) { int major{}; int minor{}; detail::checked(nvmlDeviceGetCudaComputeCapability(device, &major, &minor, L_...), "nvml", "nvmlDeviceGetCudaComputeCapability"); struct Outputs { int major; int minor; }; return Outputs{std::move(major), std::move(minor)}; }
template <int... L_> unsigned int device_get_curr_pcie_link_generation(nvmlDevice_t device) { unsigned int currLinkGen{}; detail::checked(nvmlDeviceGetCurrPcieLinkGeneration(device, &currLinkGen, L_...), "nvml", "nvmlDeviceGetCurrPcieLinkGeneration"); return currLinkGen; }
template <int... L_> unsigned int device_get_curr_pcie_link_width(nvmlDevice_t device) { unsigned int currLinkWidth{}; detail::checked(nvmlDeviceGetCurrPcieLinkWidth(device, &currLinkWidth, L_...), "nvml", "nvmlDeviceGetCurrPcieLinkWidth"); return currLinkWidth; }
template <int... L_> nvmlDeviceCurrentClockFreqs_t device_get_current_clock_freqs(nvmlDevice_t device) { nvmlDeviceCurrentClockFreqs_t currentClockFreqs{}; detail::start_with(currentClockFreqs, "\004\010\000\001"); detail::checked(nvmlDeviceGetCurrentClockFreqs(device, &currentClockFreqs, L_...), "nvml", "nvmlDeviceGetCurrentClockFreqs"); return currentClockFreqs; }
template <int... L_> unsigned long long device_get_current_clocks_event_reasons(nvmlDevice_t device) { unsigned long long clocksEventReasons{}; detail::checked(nvmlDeviceGetCurrentClocksEventReasons(device, &clocksEventReasons, L_...), "nvml", "nvmlDeviceGetCurrentClocksEventReasons"); return clocksEventReasons; }
template <int... L_> unsigned long long device_get_current_clocks_throttle_reasons(nvmlDevice_t device) { unsigned long long clocksThrottleReasons{}; detail::checked(nvmlDeviceGetCurrentClocksThrottleReasons(device, &clocksThrottleReasons, L_...), "nvml", "nvmlDeviceGetCurrentClocksThrottleReasons"); return clocksThrottleReasons; }
CUDALIB_3a5d6978(device_get_decoder_utilization,nvmlDeviceGetDecoderUtilization)
CUDALIB_3a5d6978(device_get_encoder_utilization,nvmlDeviceGetEncoderUtilization)
CUDALIB_3a5d6978(device_get_jpg_utilization,nvmlDeviceGetJpgUtilization)
CUDALIB_3a5d6978(device_get_ofa_utilization,nvmlDeviceGetOfaUtilization)
template <int... L_> nvmlEnableState_t device_get_default_ecc_mode(nvmlDevice_t device) { nvmlEnableState_t defaultMode{}; detail::checked(nvmlDeviceGetDefaultEccMode(device, &defaultMode, L_...), "nvml", "nvmlDeviceGetDefaultEccMode"); return defaultMode; }
template <int... L_> nvmlEccErrorCounts_t device_get_detailed_ecc_errors(nvmlDevice_t device, nvmlMemoryErrorType_t errorType, nvmlEccCounterType_t counterType) { nvmlEccErrorCounts_t eccCounts{}; detail::checked(nvmlDeviceGetDetailedEccErrors(device, errorType, counterType, &eccCounts, L_...), "nvml", "nvmlDeviceGetDetailedEccErrors"); return eccCounts; }
template <int... L_> nvmlDevice_t device_get_device_handle_from_mig_device_handle(nvmlDevice_t migDevice) { nvmlDevice_t device{}; detail::checked(nvmlDeviceGetDeviceHandleFromMigDeviceHandle(migDevice, &device, L_...), "nvml", "nvmlDeviceGetDeviceHandleFromMigDeviceHandle"); return device; }
template <int... L_> nvmlEnableState_t device_get_display_active(nvmlDevice_t device) { nvmlEnableState_t isActive{}; detail::checked(nvmlDeviceGetDisplayActive(device, &isActive, L_...), "nvml", "nvmlDeviceGetDisplayActive"); return isActive; }
template <int... L_> nvmlEnableState_t device_get_display_mode(nvmlDevice_t device) { nvmlEnableState_t display{}; detail::checked(nvmlDeviceGetDisplayMode(device, &display, L_...), "nvml", "nvmlDeviceGetDisplayMode"); return display; }
template <int... L_> auto device_get_dram_encryption_mode(nvmlDevice_t device) { nvmlDramEncryptionInfo_t current{}; detail::start_with(current, "\010\000\000\001"); nvmlDramEncryptionInfo_t pending{}; detail::start_with(pending, "\010\000\000\001"); detail::checked(nvmlDeviceGetDramEncryptionMode(device, &current, &pending, L_...), "nvml", "nvmlDeviceGetDramEncryptionMode"); struct Outputs { nvmlDramEncryptionInfo_t current; nvmlDramEncryptionInfo_t pending; }; return Outputs{std::move(current), std::move(pending)}; }
template <int... L_> auto device_get_driver_model(nvmlDevice_t device) { nvmlDriverModel_t current{}; nvmlDriverModel_t pending{}; detail::checked(nvmlDeviceGetDriverModel_v2(device, &current, &pending, L_...), "nvml", "nvmlDeviceGetDriverModel_v2"); struct Outputs { nvmlDriverModel_t current; nvmlDriverModel_t pending; }; return Outputs{std::move(current), std::move(pending)}; }
template <int... L_> nvmlGpuDynamicPstatesInfo_t device_get_dynamic_pstates_info(nvmlDevice_t device) { nvmlGpuDynamicPstatesInfo_t pDynamicPstatesInfo{}; detail::checked(nvmlDeviceGetDynamicPstatesInfo(device, &pDynamicPstatesInfo, L_...), "nvml", "nvmlDeviceGetDynamicPstatesInfo"); return pDynamicPstatesInfo; }
template <int... L_> auto device_get_ecc_mode(nvmlDevice_t device) { nvmlEnableState_t current{}; nvmlEnableState_t pending{}; detail::checked(nvmlDeviceGetEccMode(device, &current, &pending, L_...), "nvml", "nvmlDeviceGetEccMode"); struct Outputs { nvmlEnableState_t current; nvmlEnableState_t pending; }; return Outputs{std::move(current), std::move(pending)}; }
template <int... L_> unsigned int device_get_encoder_capacity(nvmlDevice_t device, nvmlEncoderType_t encoderQueryType) { unsigned int encoderCapacity{}; detail::checked(nvmlDeviceGetEncoderCapacity(device, encoderQueryType, &encoderCapacity, L_...), "nvml", "nvmlDeviceGetEncoderCapacity"); return encoderCapacity; }
template <int... L_> std::vector<nvmlEncoderSessionInfo_t> device_get_encoder_sessions(nvmlDevice_t device) { unsigned int sessionCount{}; std::vector<nvmlEncoderSessionInfo_t> sessionInfos; detail::checked(nvmlDeviceGetEncoderSessions(device, &sessionCount, sessionInfos.empty() ? nullptr : sessionInfos.data(), L_...), "nvml", "nvmlDeviceGetEncoderSessions"); sessionInfos.resize(detail::room(sessionCount)); if (sessionCount) detail::checked(nvmlDeviceGetEncoderSessions(device, &sessionCount, sessionInfos.empty() ? nullptr : sessionInfos.data(), L_...), "nvml", "nvmlDeviceGetEncoderSessions"); detail::cut_to(sessionInfos, sessionCount); return sessionInfos; }
template <int... L_> auto device_get_encoder_stats(nvmlDevice_t device) { unsigned int sessionCount{}; unsigned int averageFps{}; unsigned int averageLatency{}; detail::checked(nvmlDeviceGetEncoderStats(device, &sessionCount, &averageFps, &averageLatency, L_...), "nvml", "nvmlDeviceGetEncoderStats"); struct Outputs { unsigned int sessionCount; unsigned int averageFps; unsigned int averageLatency; }; return Outputs{std::move(sessionCount), std::move(averageFps), std::move(averageLatency)}; }
CUDALIB_9625f61e(device_get_enforced_power_limit,nvmlDeviceGetEnforcedPowerLimit)
CUDALIB_9625f61e(device_get_power_management_limit,nvmlDeviceGetPowerManagementLimit)
template <int... L_> nvmlFanControlPolicy_t device_get_fan_control_policy(nvmlDevice_t device, unsigned int fan) { nvmlFanControlPolicy_t policy{}; detail::checked(nvmlDeviceGetFanControlPolicy_v2(device, fan, &policy, L_...), "nvml", "nvmlDeviceGetFanControlPolicy_v2"); return policy; }
template <int... L_> unsigned int device_get_fan_speed(nvmlDevice_t device) { unsigned int speed{}; detail::checked(nvmlDeviceGetFanSpeed(device, &speed, L_...), "nvml", "nvmlDeviceGetFanSpeed"); return speed; }
CUDALIB_PASS(device_get_fan_speed_rpm, nvmlDeviceGetFanSpeedRPM, "nvml", (nvmlDevice_t device, nvmlFanSpeedInfo_t *fanSpeed), device,fanSpeed)
template <int... L_> unsigned int device_get_fan_speed_v2(nvmlDevice_t device, unsigned int fan) { unsigned int speed{}; detail::checked(nvmlDeviceGetFanSpeed_v2(device, fan, &speed, L_...), "nvml", "nvmlDeviceGetFanSpeed_v2"); return speed; }
template <int... L_> std::vector<nvmlFBCSessionInfo_t> device_get_fbc_sessions(nvmlDevice_t device) { unsigned int sessionCount{}; std::vector<nvmlFBCSessionInfo_t> sessionInfo; detail::checked(nvmlDeviceGetFBCSessions(device, &sessionCount, sessionInfo.empty() ? nullptr : sessionInfo.data(), L_...), "nvml", "nvmlDeviceGetFBCSessions"); sessionInfo.resize(detail::room(sessionCount)); if (sessionCount) detail::checked(nvmlDeviceGetFBCSessions(device, &sessionCount, sessionInfo.empty() ? nullptr : sessionInfo.data(), L_...), "nvml", "nvmlDeviceGetFBCSessions"); detail::cut_to(sessionInfo, sessionCount); return sessionInfo; }
template <int... L_> nvmlFBCStats_t device_get_fbc_stats(nvmlDevice_t device) { nvmlFBCStats_t fbcStats{}; detail::checked(nvmlDeviceGetFBCStats(device, &fbcStats, L_...), "nvml", "nvmlDeviceGetFBCStats"); return fbcStats; }
CUDALIB_77afa096(device_get_gpc_clk_min_max_vf_offset,nvmlDeviceGetGpcClkMinMaxVfOffset)
CUDALIB_77afa096(device_get_mem_clk_min_max_vf_offset,nvmlDeviceGetMemClkMinMaxVfOffset)
CUDALIB_7775f82f(device_get_gpc_clk_vf_offset,nvmlDeviceGetGpcClkVfOffset)
CUDALIB_7775f82f(device_get_mem_clk_vf_offset,nvmlDeviceGetMemClkVfOffset)
template <int... L_> nvmlGpuFabricInfo_t device_get_gpu_fabric_info(nvmlDevice_t device) { nvmlGpuFabricInfo_t gpuFabricInfo{}; detail::checked(nvmlDeviceGetGpuFabricInfo(device, &gpuFabricInfo, L_...), "nvml", "nvmlDeviceGetGpuFabricInfo"); return gpuFabricInfo; }
template <int... L_> nvmlGpuInstance_t device_get_gpu_instance_by_id(nvmlDevice_t device, unsigned int id) { nvmlGpuInstance_t gpuInstance{}; detail::checked(nvmlDeviceGetGpuInstanceById(device, id, &gpuInstance, L_...), "nvml", "nvmlDeviceGetGpuInstanceById"); return gpuInstance; }
template <int... L_> std::vector<nvmlGpuInstancePlacement_t> device_get_gpu_instance_possible_placements(nvmlDevice_t device, unsigned int profileId) { std::vector<nvmlGpuInstancePlacement_t> placements; unsigned int count{}; detail::checked(nvmlDeviceGetGpuInstancePossiblePlacements_v2(device, profileId, placements.empty() ? nullptr : placements.data(), &count, L_...), "nvml", "nvmlDeviceGetGpuInstancePossiblePlacements_v2"); placements.resize(detail::room(count)); if (count) detail::checked(nvmlDeviceGetGpuInstancePossiblePlacements_v2(device, profileId, placements.empty() ? nullptr : placements.data(), &count, L_...), "nvml", "nvmlDeviceGetGpuInstancePossiblePlacements_v2"); detail::cut_to(placements, count); return placements; }
template <int... L_> nvmlGpuInstanceProfileInfo_t device_get_gpu_instance_profile_info(nvmlDevice_t device, unsigned int profile) { nvmlGpuInstanceProfileInfo_t info{}; detail::checked(nvmlDeviceGetGpuInstanceProfileInfo(device, profile, &info, L_...), "nvml", "nvmlDeviceGetGpuInstanceProfileInfo"); return info; }
template <int... L_> nvmlGpuInstanceProfileInfo_v2_t device_get_gpu_instance_profile_info_v(nvmlDevice_t device, unsigned int profile) { nvmlGpuInstanceProfileInfo_v2_t info{}; detail::start_with(info, "\230\000\000\002"); detail::checked(nvmlDeviceGetGpuInstanceProfileInfoV(device, profile, &info, L_...), "nvml", "nvmlDeviceGetGpuInstanceProfileInfoV"); return info; }
template <int... L_> unsigned int device_get_gpu_instance_remaining_capacity(nvmlDevice_t device, unsigned int profileId) { unsigned int count{}; detail::checked(nvmlDeviceGetGpuInstanceRemainingCapacity(device, profileId, &count, L_...), "nvml", "nvmlDeviceGetGpuInstanceRemainingCapacity"); return count; }
template <int... L_> std::vector<nvmlGpuInstance_t> device_get_gpu_instances(nvmlDevice_t device, unsigned int profileId) { std::vector<nvmlGpuInstance_t> gpuInstances; unsigned int count{}; gpuInstances.resize(detail::room(64)); detail::checked(nvmlDeviceGetGpuInstances(device, profileId, gpuInstances.data(), &count, L_...), "nvml", "nvmlDeviceGetGpuInstances"); detail::cut_to(gpuInstances, count); return gpuInstances; }
template <int... L_> unsigned int device_get_gpu_max_pcie_link_generation(nvmlDevice_t device) { unsigned int maxLinkGenDevice{}; detail::checked(nvmlDeviceGetGpuMaxPcieLinkGeneration(device, &maxLinkGenDevice, L_...), "nvml", "nvmlDeviceGetGpuMaxPcieLinkGeneration"); return maxLinkGenDevice; }
template <int... L_> auto device_get_gpu_operation_mode(nvmlDevice_t device) { nvmlGpuOperationMode_t current{}; nvmlGpuOperationMode_t pending{}; detail::checked(nvmlDeviceGetGpuOperationMode(device, &current, &pending, L_...), "nvml", "nvmlDeviceGetGpuOperationMode"); struct Outputs { nvmlGpuOperationMode_t current; nvmlGpuOperationMode_t pending; }; return Outputs{std::move(current), std::move(pending)}; }
template <int... L_> nvmlGridLicensableFeatures_t device_get_grid_licensable_features(nvmlDevice_t device) { nvmlGridLicensableFeatures_t pGridLicensableFeatures{}; detail::checked(nvmlDeviceGetGridLicensableFeatures_v4(device, &pGridLicensableFeatures, L_...), "nvml", "nvmlDeviceGetGridLicensableFeatures_v4"); return pGridLicensableFeatures; }
template <int... L_> auto device_get_gsp_firmware_mode(nvmlDevice_t device) { unsigned int isEnabled{}; unsigned int defaultMode{}; detail::checked(nvmlDeviceGetGspFirmwareMode(device, &isEnabled, &defaultMode, L_...), "nvml", "nvmlDeviceGetGspFirmwareMode"); struct Outputs { unsigned int isEnabled; unsigned int defaultMode; }; return Outputs{std::move(isEnabled), std::move(defaultMode)}; }
template <int... L_> std::string device_get_gsp_firmware_version(nvmlDevice_t device) { std::string version; version.resize(detail::room(64)); detail::checked(nvmlDeviceGetGspFirmwareVersion(device, version.data(), L_...), "nvml", "nvmlDeviceGetGspFirmwareVersion"); detail::cut_at_zero(version); return version; }
template <int... L_> nvmlDevice_t device_get_handle_by_index(unsigned int index) { nvmlDevice_t device{}; detail::checked(nvmlDeviceGetHandleByIndex_v2(index, &device, L_...), "nvml", "nvmlDeviceGetHandleByIndex_v2"); return device; }
template <int... L_> nvmlDevice_t device_get_handle_by_pci_bus_id(const char *pciBusId) { nvmlDevice_t device{}; detail::checked(nvmlDeviceGetHandleByPciBusId_v2(pciBusId, &device, L_...), "nvml", "nvmlDeviceGetHandleByPciBusId_v2"); return device; }
template <int... L_> nvmlDevice_t device_get_handle_by_serial(const char *serial) { nvmlDevice_t device{}; detail::checked(nvmlDeviceGetHandleBySerial(serial, &device, L_...), "nvml", "nvmlDeviceGetHandleBySerial"); return device; }
template <int... L_> nvmlDevice_t device_get_handle_by_uuid(const char *uuid) { nvmlDevice_t device{}; detail::checked(nvmlDeviceGetHandleByUUID(uuid, &device, L_...), "nvml", "nvmlDeviceGetHandleByUUID"); return device; }
template <int... L_> nvmlDevice_t device_get_handle_by_uuid_v(const nvmlUUID_t *uuid) { nvmlDevice_t device{}; detail::checked(nvmlDeviceGetHandleByUUIDV(uuid, &device, L_...), "nvml", "nvmlDeviceGetHandleByUUIDV"); return device; }
template <int... L_> nvmlHostVgpuMode_t device_get_host_vgpu_mode(nvmlDevice_t device) { nvmlHostVgpuMode_t pHostVgpuMode{}; detail::checked(nvmlDeviceGetHostVgpuMode(device, &pHostVgpuMode, L_...), "nvml", "nvmlDeviceGetHostVgpuMode"); return pHostVgpuMode; }
template <int... L_> unsigned int device_get_index(nvmlDevice_t device) { unsigned int index{}; detail::checked(nvmlDeviceGetIndex(device, &index, L_...), "nvml", "nvmlDeviceGetIndex"); return index; }
template <int... L_> unsigned int device_get_inforom_configuration_checksum(nvmlDevice_t device) { unsigned int checksum{}; detail::checked(nvmlDeviceGetInforomConfigurationChecksum(device, &checksum, L_...), "nvml", "nvmlDeviceGetInforomConfigurationChecksum"); return checksum; }
CUDALIB_86e7791b(device_get_inforom_image_version,nvmlDeviceGetInforomImageVersion)
CUDALIB_86e7791b(device_get_vbios_version,nvmlDeviceGetVbiosVersion)
template <int... L_> std::string device_get_inforom_version(nvmlDevice_t device, nvmlInforomObject_t object, unsigned int length) { std::string version; version.resize(detail::room(length)); detail::checked(nvmlDeviceGetInforomVersion(device, object, version.data(), length, L_...), "nvml", "nvmlDeviceGetInforomVersion"); detail::cut_at_zero(version); return version; }
template <int... L_> unsigned int device_get_irq_num(nvmlDevice_t device) { unsigned int irqNum{}; detail::checked(nvmlDeviceGetIrqNum(device, &irqNum, L_...), "nvml", "nvmlDeviceGetIrqNum"); return irqNum; }
template <int... L_> auto device_get_last_bbx_flush_time(nvmlDevice_t device) { unsigned long long timestamp{}; unsigned long durationUs{}; detail::checked(nvmlDeviceGetLastBBXFlushTime(device, &timestamp, &durationUs, L_...), "nvml", "nvmlDeviceGetLastBBXFlushTime"); struct Outputs { unsigned long long timestamp; unsigned long durationUs; }; return Outputs{std::move(timestamp), std::move(durationUs)}; }
template <int... L_> nvmlMarginTemperature_t device_get_margin_temperature(nvmlDevice_t device) { nvmlMarginTemperature_t marginTempInfo{}; detail::start_with(marginTempInfo, "\010\000\000\001"); detail::checked(nvmlDeviceGetMarginTemperature(device, &marginTempInfo, L_...), "nvml", "nvmlDeviceGetMarginTemperature"); return marginTempInfo; }
template <int... L_> unsigned int device_get_max_mig_device_count(nvmlDevice_t device) { unsigned int count{}; detail::checked(nvmlDeviceGetMaxMigDeviceCount(device, &count, L_...), "nvml", "nvmlDeviceGetMaxMigDeviceCount"); return count; }
template <int... L_> unsigned int device_get_max_pcie_link_generation(nvmlDevice_t device) { unsigned int maxLinkGen{}; detail::checked(nvmlDeviceGetMaxPcieLinkGeneration(device, &maxLinkGen, L_...), "nvml", "nvmlDeviceGetMaxPcieLinkGeneration"); return maxLinkGen; }
template <int... L_> unsigned int device_get_max_pcie_link_width(nvmlDevice_t device) { unsigned int maxLinkWidth{}; detail::checked(nvmlDeviceGetMaxPcieLinkWidth(device, &maxLinkWidth, L_...), "nvml", "nvmlDeviceGetMaxPcieLinkWidth"); return maxLinkWidth; }
template <int... L_> std::vector<unsigned long> device_get_memory_affinity(nvmlDevice_t device, unsigned int nodeSetSize, nvmlAffinityScope_t scope) { std::vector<unsigned long> nodeSet; nodeSet.resize(detail::room(nodeSetSize)); detail::checked(nvmlDeviceGetMemoryAffinity(device, nodeSetSize, nodeSet.data(), scope, L_...), "nvml", "nvmlDeviceGetMemoryAffinity"); return nodeSet; }
template <int... L_> unsigned int device_get_memory_bus_width(nvmlDevice_t device) { unsigned int busWidth{}; detail::checked(nvmlDeviceGetMemoryBusWidth(device, &busWidth, L_...), "nvml", "nvmlDeviceGetMemoryBusWidth"); return busWidth; }
template <int... L_> unsigned long long device_get_memory_error_counter(nvmlDevice_t device, nvmlMemoryErrorType_t errorType, nvmlEccCounterType_t counterType, nvmlMemoryLocation_t locationType) { unsigned long long count{}; detail::checked(nvmlDeviceGetMemoryErrorCounter(device, errorType, counterType, locationType, &count, L_...), "nvml", "nvmlDeviceGetMemoryErrorCounter"); return count; }
template <int... L_> nvmlMemory_v2_t device_get_memory_info_v2(nvmlDevice_t device) { nvmlMemory_v2_t memory{}; detail::start_with(memory, "\050\000\000\002"); detail::checked(nvmlDeviceGetMemoryInfo_v2(device, &memory, L_...), "nvml", "nvmlDeviceGetMemoryInfo_v2"); return memory; }
template <int... L_> nvmlDevice_t device_get_mig_device_handle_by_index(nvmlDevice_t device, unsigned int index) { nvmlDevice_t migDevice{}; detail::checked(nvmlDeviceGetMigDeviceHandleByIndex(device, index, &migDevice, L_...), "nvml", "nvmlDeviceGetMigDeviceHandleByIndex"); return migDevice; }
template <int... L_> auto device_get_mig_mode(nvmlDevice_t device) { unsigned int currentMode{}; unsigned int pendingMode{}; detail::checked(nvmlDeviceGetMigMode(device, &currentMode, &pendingMode, L_...), "nvml", "nvmlDeviceGetMigMode"); struct Outputs { unsigned int currentMode; unsigned int pendingMode; }; return Outputs{std::move(currentMode), std::move(pendingMode)}; }
template <int... L_> auto device_get_min_max_clock_of_pstate(nvmlDevice_t device, nvmlClockType_t type, nvmlPstates_t pstate) { unsigned int minClockMHz{}; unsigned int maxClockMHz{}; detail::checked(nvmlDeviceGetMinMaxClockOfPState(device, type, pstate, &minClockMHz, &maxClockMHz, L_...), "nvml", "nvmlDeviceGetMinMaxClockOfPState"); struct Outputs { unsigned int minClockMHz; unsigned int maxClockMHz; }; return Outputs{std::move(minClockMHz), std::move(maxClockMHz)}; }
template <int... L_> auto device_get_min_max_fan_speed(nvmlDevice_t device) { unsigned int minSpeed{}; unsigned int maxSpeed{}; detail::checked(nvmlDeviceGetMinMaxFanSpeed(device, &minSpeed, &maxSpeed, L_...), "nvml", "nvmlDeviceGetMinMaxFanSpeed"); struct Outputs { unsigned int minSpeed; unsigned int maxSpeed; }; return Outputs{std::move(minSpeed), std::move(maxSpeed)}; }
template <int... L_> unsigned int device_get_minor_number(nvmlDevice_t device) { unsigned int minorNumber{}; detail::checked(nvmlDeviceGetMinorNumber(device, &minorNumber, L_...), "nvml", "nvmlDeviceGetMinorNumber"); return minorNumber; }
template <int... L_> unsigned int device_get_module_id(nvmlDevice_t device) { unsigned int moduleId{}; detail::checked(nvmlDeviceGetModuleId(device, &moduleId, L_...), "nvml", "nvmlDeviceGetModuleId"); return moduleId; }
template <int... L_> unsigned int device_get_multi_gpu_board(nvmlDevice_t device) { unsigned int multiGpuBool{}; detail::checked(nvmlDeviceGetMultiGpuBoard(device, &multiGpuBool, L_...), "nvml", "nvmlDeviceGetMultiGpuBoard"); return multiGpuBool; }
template <int... L_> std::string device_get_name(nvmlDevice_t device, unsigned int length) { std::string name; name.resize(detail::room(length)); detail::checked(nvmlDeviceGetName(device, name.data(), length, L_...), "nvml", "nvmlDeviceGetName"); detail::cut_at_zero(name); return name; }
template <int... L_> unsigned int device_get_num_fans(nvmlDevice_t device) { unsigned int numFans{}; detail::checked(nvmlDeviceGetNumFans(device, &numFans, L_...), "nvml", "nvmlDeviceGetNumFans"); return numFans; }
template <int... L_> unsigned int device_get_num_gpu_cores(nvmlDevice_t device) { unsigned int numCores{}; detail::checked(nvmlDeviceGetNumGpuCores(device, &numCores, L_...), "nvml", "nvmlDeviceGetNumGpuCores"); return numCores; }
template <int... L_> unsigned int device_get_numa_node_id(nvmlDevice_t device) { unsigned int node{}; detail::checked(nvmlDeviceGetNumaNodeId(device, &node, L_...), "nvml", "nvmlDeviceGetNumaNodeId"); return node; }
template <int... L_> nvmlNvlinkGetBwMode_t device_get_nvlink_bw_mode(nvmlDevice_t device) { nvmlNvlinkGetBwMode_t getBwMode{}; detail::start_with(getBwMode, "\014\000\000\001"); detail::checked(nvmlDeviceGetNvlinkBwMode(device, &getBwMode, L_...), "nvml", "nvmlDeviceGetNvlinkBwMode"); return getBwMode; }
template <int... L_> unsigned int device_get_nvlink_capability(nvmlDevice_t device, unsigned int link, nvmlNvLinkCapability_t capability) { unsigned int capResult{}; detail::checked(nvmlDeviceGetNvLinkCapability(device, link, capability, &capResult, L_...), "nvml", "nvmlDeviceGetNvLinkCapability"); return capResult; }
template <int... L_> unsigned long long device_get_nvlink_error_counter(nvmlDevice_t device, unsigned int link, nvmlNvLinkErrorCounter_t counter) { unsigned long long counterValue{}; detail::checked(nvmlDeviceGetNvLinkErrorCounter(device, link, counter, &counterValue, L_...), "nvml", "nvmlDeviceGetNvLinkErrorCounter"); return counterValue; }
template <int... L_> nvmlIntNvLinkDeviceType_t device_get_nvlink_remote_device_type(nvmlDevice_t device, unsigned int link) { nvmlIntNvLinkDeviceType_t pNvLinkDeviceType{}; detail::checked(nvmlDeviceGetNvLinkRemoteDeviceType(device, link, &pNvLinkDeviceType, L_...), "nvml", "nvmlDeviceGetNvLinkRemoteDeviceType"); return pNvLinkDeviceType; }
template <int... L_> nvmlPciInfo_t device_get_nvlink_remote_pci_info(nvmlDevice_t device, unsigned int link) { nvmlPciInfo_t pci{}; detail::checked(nvmlDeviceGetNvLinkRemotePciInfo_v2(device, link, &pci, L_...), "nvml", "nvmlDeviceGetNvLinkRemotePciInfo_v2"); return pci; }
template <int... L_> nvmlEnableState_t device_get_nvlink_state(nvmlDevice_t device, unsigned int link) { nvmlEnableState_t isActive{}; detail::checked(nvmlDeviceGetNvLinkState(device, link, &isActive, L_...), "nvml", "nvmlDeviceGetNvLinkState"); return isActive; }
template <int... L_> nvmlNvlinkSupportedBwModes_t device_get_nvlink_supported_bw_modes(nvmlDevice_t device) { nvmlNvlinkSupportedBwModes_t supportedBwMode{}; detail::start_with(supportedBwMode, "\034\000\000\001"); detail::checked(nvmlDeviceGetNvlinkSupportedBwModes(device, &supportedBwMode, L_...), "nvml", "nvmlDeviceGetNvlinkSupportedBwModes"); return supportedBwMode; }
template <int... L_> nvmlNvLinkUtilizationControl_t device_get_nvlink_utilization_control(nvmlDevice_t device, unsigned int link, unsigned int counter) { nvmlNvLinkUtilizationControl_t control{}; detail::checked(nvmlDeviceGetNvLinkUtilizationControl(device, link, counter, &control, L_...), "nvml", "nvmlDeviceGetNvLinkUtilizationControl"); return control; }
template <int... L_> auto device_get_nvlink_utilization_counter(nvmlDevice_t device, unsigned int link, unsigned int counter) { unsigned long long rxcounter{}; unsigned long long txcounter{}; detail::checked(nvmlDeviceGetNvLinkUtilizationCounter(device, link, counter, &rxcounter, &txcounter, L_...), "nvml", "nvmlDeviceGetNvLinkUtilizationCounter"); struct Outputs { unsigned long long rxcounter; unsigned long long txcounter; }; return Outputs{std::move(rxcounter), std::move(txcounter)}; }
template <int... L_> unsigned int device_get_nvlink_version(nvmlDevice_t device, unsigned int link) { unsigned int version{}; detail::checked(nvmlDeviceGetNvLinkVersion(device, link, &version, L_...), "nvml", "nvmlDeviceGetNvLinkVersion"); return version; }
template <int... L_> nvmlGpuP2PStatus_t device_get_p2p_status(nvmlDevice_t device1, nvmlDevice_t device2, nvmlGpuP2PCapsIndex_t p2pIndex) { nvmlGpuP2PStatus_t p2pStatus{}; detail::checked(nvmlDeviceGetP2PStatus(device1, device2, p2pIndex, &p2pStatus, L_...), "nvml", "nvmlDeviceGetP2PStatus"); return p2pStatus; }
template <int... L_> nvmlPciInfo_t device_get_pci_info(nvmlDevice_t device) { nvmlPciInfo_t pci{}; detail::checked(nvmlDeviceGetPciInfo_v3(device, &pci, L_...), "nvml", "nvmlDeviceGetPciInfo_v3"); return pci; }
template <int... L_> nvmlPciInfoExt_t device_get_pci_info_ext(nvmlDevice_t device) { nvmlPciInfoExt_t pci{}; detail::start_with(pci, "\100\000\000\001"); detail::checked(nvmlDeviceGetPciInfoExt(device, &pci, L_...), "nvml", "nvmlDeviceGetPciInfoExt"); return pci; }
template <int... L_> unsigned int device_get_pcie_link_max_speed(nvmlDevice_t device) { unsigned int maxSpeed{}; detail::checked(nvmlDeviceGetPcieLinkMaxSpeed(device, &maxSpeed, L_...), "nvml", "nvmlDeviceGetPcieLinkMaxSpeed"); return maxSpeed; }
template <int... L_> unsigned int device_get_pcie_replay_counter(nvmlDevice_t device) { unsigned int value{}; detail::checked(nvmlDeviceGetPcieReplayCounter(device, &value, L_...), "nvml", "nvmlDeviceGetPcieReplayCounter"); return value; }
template <int... L_> unsigned int device_get_pcie_speed(nvmlDevice_t device) { unsigned int pcieSpeed{}; detail::checked(nvmlDeviceGetPcieSpeed(device, &pcieSpeed, L_...), "nvml", "nvmlDeviceGetPcieSpeed"); return pcieSpeed; }
template <int... L_> unsigned int device_get_pcie_throughput(nvmlDevice_t device, nvmlPcieUtilCounter_t counter) { unsigned int value{}; detail::checked(nvmlDeviceGetPcieThroughput(device, counter, &value, L_...), "nvml", "nvmlDeviceGetPcieThroughput"); return value; }
template <int... L_> nvmlDevicePerfModes_t device_get_performance_modes(nvmlDevice_t device) { nvmlDevicePerfModes_t perfModes{}; detail::start_with(perfModes, "\004\010\000\001"); detail::checked(nvmlDeviceGetPerformanceModes(device, &perfModes, L_...), "nvml", "nvmlDeviceGetPerformanceModes"); return perfModes; }
CUDALIB_3fbe03e0(device_get_performance_state,nvmlDeviceGetPerformanceState)
CUDALIB_3fbe03e0(device_get_power_state,nvmlDeviceGetPowerState)
template <int... L_> auto device_get_pgpu_metadata_string(nvmlDevice_t device, unsigned int bufferSize) { std::string pgpuMetadata; pgpuMetadata.resize(detail::room(bufferSize)); detail::checked(nvmlDeviceGetPgpuMetadataString(device, pgpuMetadata.data(), &bufferSize, L_...), "nvml", "nvmlDeviceGetPgpuMetadataString"); detail::cut_at_zero(pgpuMetadata); struct Outputs { std::string pgpuMetadata; unsigned int bufferSize; }; return Outputs{std::move(pgpuMetadata), std::move(bufferSize)}; }
template <int... L_> nvmlPlatformInfo_t device_get_platform_info(nvmlDevice_t device) { nvmlPlatformInfo_t platformInfo{}; detail::start_with(platformInfo, "\054\000\000\002"); detail::checked(nvmlDeviceGetPlatformInfo(device, &platformInfo, L_...), "nvml", "nvmlDeviceGetPlatformInfo"); return platformInfo; }
template <int... L_> unsigned int device_get_power_management_default_limit(nvmlDevice_t device) { unsigned int defaultLimit{}; detail::checked(nvmlDeviceGetPowerManagementDefaultLimit(device, &defaultLimit, L_...), "nvml", "nvmlDeviceGetPowerManagementDefaultLimit"); return defaultLimit; }
template <int... L_> auto device_get_power_management_limit_constraints(nvmlDevice_t device) { unsigned int minLimit{}; unsigned int maxLimit{}; detail::checked(nvmlDeviceGetPowerManagementLimitConstraints(device, &minLimit, &maxLimit, L_...), "nvml", "nvmlDeviceGetPowerManagementLimitConstraints"); struct Outputs { unsigned int minLimit; unsigned int maxLimit; }; return Outputs{std::move(minLimit), std::move(maxLimit)}; }
template <int... L_> nvmlPowerSource_t device_get_power_source(nvmlDevice_t device) { nvmlPowerSource_t powerSource{}; detail::checked(nvmlDeviceGetPowerSource(device, &powerSource, L_...), "nvml", "nvmlDeviceGetPowerSource"); return powerSource; }
template <int... L_> unsigned int device_get_power_usage(nvmlDevice_t device) { unsigned int power{}; detail::checked(nvmlDeviceGetPowerUsage(device, &power, L_...), "nvml", "nvmlDeviceGetPowerUsage"); return power; }
template <int... L_> auto device_get_process_utilization(nvmlDevice_t device, unsigned int processSamplesCount, unsigned long long lastSeenTimeStamp) { std::vector<nvmlProcessUtilizationSample_t> utilization; utilization.resize(detail::room(processSamplesCount)); detail::checked(nvmlDeviceGetProcessUtilization(device, utilization.data(), &processSamplesCount, lastSeenTimeStamp, L_...), "nvml", "nvmlDeviceGetProcessUtilization"); detail::cut_to(utilization, processSamplesCount); struct Outputs { std::vector<nvmlProcessUtilizationSample_t> utilization; unsigned int processSamplesCount; }; return Outputs{std::move(utilization), std::move(processSamplesCount)}; }
CUDALIB_PASS(device_get_processes_utilization_info, nvmlDeviceGetProcessesUtilizationInfo, "nvml", (nvmlDevice_t device, nvmlProcessesUtilizationInfo_t *procesesUtilInfo), device,procesesUtilInfo)
template <int... L_> auto device_get_remapped_rows(nvmlDevice_t device) { unsigned int corrRows{}; unsigned int uncRows{}; unsigned int isPending{}; unsigned int failureOccurred{}; detail::checked(nvmlDeviceGetRemappedRows(device, &corrRows, &uncRows, &isPending, &failureOccurred, L_...), "nvml", "nvmlDeviceGetRemappedRows"); struct Outputs { unsigned int corrRows; unsigned int uncRows; unsigned int isPending; unsigned int failureOccurred; }; return Outputs{std::move(corrRows), std::move(uncRows), std::move(isPending), std::move(failureOccurred)}; }
template <int... L_> auto device_get_retired_pages(nvmlDevice_t device, nvmlPageRetirementCause_t cause, unsigned int pageCount) { std::vector<unsigned long long> addresses; addresses.resize(detail::room(pageCount)); detail::checked(nvmlDeviceGetRetiredPages(device, cause, &pageCount, addresses.data(), L_...), "nvml", "nvmlDeviceGetRetiredPages"); detail::cut_to(addresses, pageCount); struct Outputs { unsigned int pageCount; std::vector<unsigned long long> addresses; }; return Outputs{std::move(pageCount), std::move(addresses)}; }
template <int... L_> nvmlEnableState_t device_get_retired_pages_pending_status(nvmlDevice_t device) { nvmlEnableState_t isPending{}; detail::checked(nvmlDeviceGetRetiredPagesPendingStatus(device, &isPending, L_...), "nvml", "nvmlDeviceGetRetiredPagesPendingStatus"); return isPending; }
template <int... L_> auto device_get_retired_pages_v2(nvmlDevice_t device, nvmlPageRetirementCause_t cause, unsigned int pageCount) { std::vector<unsigned long long> addresses; std::vector<unsigned long long> timestamps; addresses.resize(detail::room(pageCount)); timestamps.resize(detail::room(pageCount)); detail::checked(nvmlDeviceGetRetiredPages_v2(device, cause, &pageCount, addresses.data(), timestamps.data(), L_...), "nvml", "nvmlDeviceGetRetiredPages_v2"); detail::cut_to(addresses, pageCount); detail::cut_to(timestamps, pageCount); struct Outputs { unsigned int pageCount; std::vector<unsigned long long> addresses; std::vector<unsigned long long> timestamps; }; return Outputs{std::move(pageCount), std::move(addresses), std::move(timestamps)}; }
template <int... L_> nvmlRowRemapperHistogramValues_t device_get_row_remapper_histogram(nvmlDevice_t device) { nvmlRowRemapperHistogramValues_t values{}; detail::checked(nvmlDeviceGetRowRemapperHistogram(device, &values, L_...), "nvml", "nvmlDeviceGetRowRemapperHistogram"); return values; }
CUDALIB_PASS(device_get_running_process_detail_list, nvmlDeviceGetRunningProcessDetailList, "nvml", (nvmlDevice_t device, nvmlProcessDetailList_t *plist), device,plist)
template <int... L_> auto device_get_samples(nvmlDevice_t device, nvmlSamplingType_t type, unsigned long long lastSeenTimeStamp) { nvmlValueType_t sampleValType{}; unsigned int sampleCount{}; std::vector<nvmlSample_t> samples; detail::checked(nvmlDeviceGetSamples(device, type, lastSeenTimeStamp, &sampleValType, &sampleCount, samples.empty() ? nullptr : samples.data(), L_...), "nvml", "nvmlDeviceGetSamples"); samples.resize(detail::room(sampleCount)); if (sampleCount) detail::checked(nvmlDeviceGetSamples(device, type, lastSeenTimeStamp, &sampleValType, &sampleCount, samples.empty() ? nullptr : samples.data(), L_...), "nvml", "nvmlDeviceGetSamples"); detail::cut_to(samples, sampleCount); struct Outputs { nvmlValueType_t sampleValType; std::vector<nvmlSample_t> samples; }; return Outputs{std::move(sampleValType), std::move(samples)}; }
template <int... L_> std::string device_get_serial(nvmlDevice_t device, unsigned int length) { std::string serial; serial.resize(detail::room(length)); detail::checked(nvmlDeviceGetSerial(device, serial.data(), length, L_...), "nvml", "nvmlDeviceGetSerial"); detail::cut_at_zero(serial); return serial; }
template <int... L_> nvmlEccSramErrorStatus_t device_get_sram_ecc_error_status(nvmlDevice_t device) { nvmlEccSramErrorStatus_t status{}; detail::start_with(status, "\150\000\000\001"); detail::checked(nvmlDeviceGetSramEccErrorStatus(device, &status, L_...), "nvml", "nvmlDeviceGetSramEccErrorStatus"); return status; }
template <int... L_> unsigned long long device_get_supported_clocks_event_reasons(nvmlDevice_t device) { unsigned long long supportedClocksEventReasons{}; detail::checked(nvmlDeviceGetSupportedClocksEventReasons(device, &supportedClocksEventReasons, L_...), "nvml", "nvmlDeviceGetSupportedClocksEventReasons"); return supportedClocksEventReasons; }
template <int... L_> unsigned long long device_get_supported_clocks_throttle_reasons(nvmlDevice_t device) { unsigned long long supportedClocksThrottleReasons{}; detail::checked(nvmlDeviceGetSupportedClocksThrottleReasons(device, &supportedClocksThrottleReasons, L_...), "nvml", "nvmlDeviceGetSupportedClocksThrottleReasons"); return supportedClocksThrottleReasons; }
template <int... L_> unsigned long long device_get_supported_event_types(nvmlDevice_t device) { unsigned long long eventTypes{}; detail::checked(nvmlDeviceGetSupportedEventTypes(device, &eventTypes, L_...), "nvml", "nvmlDeviceGetSupportedEventTypes"); return eventTypes; }
template <int... L_> auto device_get_supported_graphics_clocks(nvmlDevice_t device, unsigned int memoryClockMHz, unsigned int count) { std::vector<unsigned int> clocksMHz; clocksMHz.resize(detail::room(count)); detail::checked(nvmlDeviceGetSupportedGraphicsClocks(device, memoryClockMHz, &count, clocksMHz.data(), L_...), "nvml", "nvmlDeviceGetSupportedGraphicsClocks"); detail::cut_to(clocksMHz, count); struct Outputs { unsigned int count; std::vector<unsigned int> clocksMHz; }; return Outputs{std::move(count), std::move(clocksMHz)}; }
template <int... L_> auto device_get_supported_memory_clocks(nvmlDevice_t device, unsigned int count) { std::vector<unsigned int> clocksMHz; clocksMHz.resize(detail::room(count)); detail::checked(nvmlDeviceGetSupportedMemoryClocks(device, &count, clocksMHz.data(), L_...), "nvml", "nvmlDeviceGetSupportedMemoryClocks"); detail::cut_to(clocksMHz, count); struct Outputs { unsigned int count; std::vector<unsigned int> clocksMHz; }; return Outputs{std::move(count), std::move(clocksMHz)}; }
template <int... L_> std::vector<nvmlPstates_t> device_get_supported_performance_states(nvmlDevice_t device, unsigned int size) { std::vector<nvmlPstates_t> pstates; pstates.resize(detail::room(size / 4)); detail::checked(nvmlDeviceGetSupportedPerformanceStates(device, pstates.data(), size, L_...), "nvml", "nvmlDeviceGetSupportedPerformanceStates"); return pstates; }
template <int... L_> unsigned int device_get_target_fan_speed(nvmlDevice_t device, unsigned int fan) { unsigned int targetSpeed{}; detail::checked(nvmlDeviceGetTargetFanSpeed(device, fan, &targetSpeed, L_...), "nvml", "nvmlDeviceGetTargetFanSpeed"); return targetSpeed; }
template <int... L_> unsigned int device_get_temperature(nvmlDevice_t device, nvmlTemperatureSensors_t sensorType) { unsigned int temp{}; detail::checked(nvmlDeviceGetTemperature(device, sensorType, &temp, L_...), "nvml", "nvmlDeviceGetTemperature"); return temp; }
template <int... L_> unsigned int device_get_temperature_threshold(nvmlDevice_t device, nvmlTemperatureThresholds_t thresholdType) { unsigned int temp{}; detail::checked(nvmlDeviceGetTemperatureThreshold(device, thresholdType, &temp, L_...), "nvml", "nvmlDeviceGetTemperatureThreshold"); return temp; }
CUDALIB_PASS(device_get_temperature_v, nvmlDeviceGetTemperatureV, "nvml", (nvmlDevice_t device, nvmlTemperature_t *temperature), device,temperature)
template <int... L_> nvmlGpuThermalSettings_t device_get_thermal_settings(nvmlDevice_t device, unsigned int sensorIndex) { nvmlGpuThermalSettings_t pThermalSettings{}; detail::checked(nvmlDeviceGetThermalSettings(device, sensorIndex, &pThermalSettings, L_...), "nvml", "nvmlDeviceGetThermalSettings"); return pThermalSettings; }
template <int... L_> nvmlGpuTopologyLevel_t device_get_topology_common_ancestor(nvmlDevice_t device1, nvmlDevice_t device2) { nvmlGpuTopologyLevel_t pathInfo{}; detail::checked(nvmlDeviceGetTopologyCommonAncestor(device1, device2, &pathInfo, L_...), "nvml", "nvmlDeviceGetTopologyCommonAncestor"); return pathInfo; }
template <int... L_> std::vector<nvmlDevice_t> device_get_topology_nearest_gpus(nvmlDevice_t device, nvmlGpuTopologyLevel_t level) { unsigned int count{}; std::vector<nvmlDevice_t> deviceArray; detail::checked(nvmlDeviceGetTopologyNearestGpus(device, level, &count, deviceArray.empty() ? nullptr : deviceArray.data(), L_...), "nvml", "nvmlDeviceGetTopologyNearestGpus"); deviceArray.resize(detail::room(count)); if (count) detail::checked(nvmlDeviceGetTopologyNearestGpus(device, level, &count, deviceArray.empty() ? nullptr : deviceArray.data(), L_...), "nvml", "nvmlDeviceGetTopologyNearestGpus"); detail::cut_to(deviceArray, count); return deviceArray; }
template <int... L_> unsigned long long device_get_total_ecc_errors(nvmlDevice_t device, nvmlMemoryErrorType_t errorType, nvmlEccCounterType_t counterType) { unsigned long long eccCounts{}; detail::checked(nvmlDeviceGetTotalEccErrors(device, errorType, counterType, &eccCounts, L_...), "nvml", "nvmlDeviceGetTotalEccErrors"); return eccCounts; }
template <int... L_> unsigned long long device_get_total_energy_consumption(nvmlDevice_t device) { unsigned long long energy{}; detail::checked(nvmlDeviceGetTotalEnergyConsumption(device, &energy, L_...), "nvml", "nvmlDeviceGetTotalEnergyConsumption"); return energy; }
template <int... L_> nvmlUtilization_t device_get_utilization_rates(nvmlDevice_t device) { nvmlUtilization_t utilization{}; detail::checked(nvmlDeviceGetUtilizationRates(device, &utilization, L_...), "nvml", "nvmlDeviceGetUtilizationRates"); return utilization; }
template <int... L_> std::string device_get_uuid(nvmlDevice_t device, unsigned int length) { std::string uuid; uuid.resize(detail::room(length)); detail::checked(nvmlDeviceGetUUID(device, uuid.data(), length, L_...), "nvml", "nvmlDeviceGetUUID"); detail::cut_at_zero(uuid); return uuid; }
template <int... L_> unsigned int device_get_vgpu_capabilities(nvmlDevice_t device, nvmlDeviceVgpuCapability_t capability) { unsigned int capResult{}; detail::checked(nvmlDeviceGetVgpuCapabilities(device, capability, &capResult, L_...), "nvml", "nvmlDeviceGetVgpuCapabilities"); return capResult; }
template <int... L_> nvmlVgpuHeterogeneousMode_t device_get_vgpu_heterogeneous_mode(nvmlDevice_t device) { nvmlVgpuHeterogeneousMode_t pHeterogeneousMode{}; detail::start_with(pHeterogeneousMode, "\010\000\000\001"); detail::checked(nvmlDeviceGetVgpuHeterogeneousMode(device, &pHeterogeneousMode, L_...), "nvml", "nvmlDeviceGetVgpuHeterogeneousMode"); return pHeterogeneousMode; }
CUDALIB_PASS(device_get_vgpu_instances_utilization_info, nvmlDeviceGetVgpuInstancesUtilizationInfo, "nvml", (nvmlDevice_t device, nvmlVgpuInstancesUtilizationInfo_t *vgpuUtilInfo), device,vgpuUtilInfo)
template <int... L_> unsigned int device_get_vgpu_metadata(nvmlDevice_t device, nvmlVgpuPgpuMetadata_t *pgpuMetadata, unsigned int bufferSize) { detail::checked(nvmlDeviceGetVgpuMetadata(device, pgpuMetadata, &bufferSize, L_...), "nvml", "nvmlDeviceGetVgpuMetadata"); return bufferSize; }
template <int... L_> auto device_get_vgpu_process_utilization(nvmlDevice_t device, unsigned long long lastSeenTimeStamp, unsigned int vgpuProcessSamplesCount) { std::vector<nvmlVgpuProcessUtilizationSample_t> utilizationSamples; utilizationSamples.resize(detail::room(vgpuProcessSamplesCount)); detail::checked(nvmlDeviceGetVgpuProcessUtilization(device, lastSeenTimeStamp, &vgpuProcessSamplesCount, utilizationSamples.data(), L_...), "nvml", "nvmlDeviceGetVgpuProcessUtilization"); detail::cut_to(utilizationSamples, vgpuProcessSamplesCount); struct Outputs { unsigned int vgpuProcessSamplesCount; std::vector<nvmlVgpuProcessUtilizationSample_t> utilizationSamples; }; return Outputs{std::move(vgpuProcessSamplesCount), std::move(utilizationSamples)}; }
CUDALIB_PASS(device_get_vgpu_processes_utilization_info, nvmlDeviceGetVgpuProcessesUtilizationInfo, "nvml", (nvmlDevice_t device, nvmlVgpuProcessesUtilizationInfo_t *vgpuProcUtilInfo), device,vgpuProcUtilInfo)
template <int... L_> nvmlVgpuSchedulerCapabilities_t device_get_vgpu_scheduler_capabilities(nvmlDevice_t device) { nvmlVgpuSchedulerCapabilities_t pCapabilities{}; detail::checked(nvmlDeviceGetVgpuSchedulerCapabilities(device, &pCapabilities, L_...), "nvml", "nvmlDeviceGetVgpuSchedulerCapabilities"); return pCapabilities; }
template <int... L_> nvmlVgpuSchedulerLog_t device_get_vgpu_scheduler_log(nvmlDevice_t device) { nvmlVgpuSchedulerLog_t pSchedulerLog{}; detail::checked(nvmlDeviceGetVgpuSchedulerLog(device, &pSchedulerLog, L_...), "nvml", "nvmlDeviceGetVgpuSchedulerLog"); return pSchedulerLog; }
template <int... L_> nvmlVgpuSchedulerGetState_t device_get_vgpu_scheduler_state(nvmlDevice_t device) { nvmlVgpuSchedulerGetState_t pSchedulerState{}; detail::checked(nvmlDeviceGetVgpuSchedulerState(device, &pSchedulerState, L_...), "nvml", "nvmlDeviceGetVgpuSchedulerState"); return pSchedulerState; }
CUDALIB_21a6159c(device_get_vgpu_type_creatable_placements,nvmlDeviceGetVgpuTypeCreatablePlacements)
CUDALIB_21a6159c(device_get_vgpu_type_supported_placements,nvmlDeviceGetVgpuTypeSupportedPlacements)
template <int... L_> auto device_get_vgpu_utilization(nvmlDevice_t device, unsigned long long lastSeenTimeStamp, unsigned int vgpuInstanceSamplesCount) { nvmlValueType_t sampleValType{}; std::vector<nvmlVgpuInstanceUtilizationSample_t> utilizationSamples; utilizationSamples.resize(detail::room(vgpuInstanceSamplesCount)); detail::checked(nvmlDeviceGetVgpuUtilization(device, lastSeenTimeStamp, &sampleValType, &vgpuInstanceSamplesCount, utilizationSamples.data(), L_...), "nvml", "nvmlDeviceGetVgpuUtilization"); detail::cut_to(utilizationSamples, vgpuInstanceSamplesCount); struct Outputs { nvmlValueType_t sampleValType; unsigned int vgpuInstanceSamplesCount; std::vector<nvmlVgpuInstanceUtilizationSample_t> utilizationSamples; }; return Outputs{std::move(sampleValType), std::move(vgpuInstanceSamplesCount), std::move(utilizationSamples)}; }
template <int... L_> nvmlViolationTime_t device_get_violation_status(nvmlDevice_t device, nvmlPerfPolicyType_t perfPolicyType) { nvmlViolationTime_t violTime{}; detail::checked(nvmlDeviceGetViolationStatus(device, perfPolicyType, &violTime, L_...), "nvml", "nvmlDeviceGetViolationStatus"); return violTime; }
template <int... L_> nvmlGpuVirtualizationMode_t device_get_virtualization_mode(nvmlDevice_t device) { nvmlGpuVirtualizationMode_t pVirtualMode{}; detail::checked(nvmlDeviceGetVirtualizationMode(device, &pVirtualMode, L_...), "nvml", "nvmlDeviceGetVirtualizationMode"); return pVirtualMode; }
template <int... L_> unsigned int device_is_mig_device_handle(nvmlDevice_t device) { unsigned int isMigDevice{}; detail::checked(nvmlDeviceIsMigDeviceHandle(device, &isMigDevice, L_...), "nvml", "nvmlDeviceIsMigDeviceHandle"); return isMigDevice; }
CUDALIB_PASS(device_modify_drain_state, nvmlDeviceModifyDrainState, "nvml", (const nvmlPciInfo_t *pciInfo, nvmlEnableState_t newState), const_cast<nvmlPciInfo_t *>(pciInfo),newState)
template <int... L_> int device_on_same_board(nvmlDevice_t device1, nvmlDevice_t device2) { int onSameBoard{}; detail::checked(nvmlDeviceOnSameBoard(device1, device2, &onSameBoard, L_...), "nvml", "nvmlDeviceOnSameBoard"); return onSameBoard; }
CUDALIB_44fcedb5(device_power_smoothing_activate_preset_profile,nvmlDevicePowerSmoothingActivatePresetProfile)
CUDALIB_44fcedb5(device_power_smoothing_update_preset_profile_param,nvmlDevicePowerSmoothingUpdatePresetProfileParam)
CUDALIB_PASS(device_power_smoothing_set_state, nvmlDevicePowerSmoothingSetState, "nvml", (nvmlDevice_t device, const nvmlPowerSmoothingState_t *state), device,const_cast<nvmlPowerSmoothingState_t *>(state))
template <int... L_> nvmlEnableState_t device_query_drain_state(const nvmlPciInfo_t *pciInfo) { nvmlEnableState_t currentState{}; detail::checked(nvmlDeviceQueryDrainState(const_cast<nvmlPciInfo_t *>(pciInfo), &currentState, L_...), "nvml", "nvmlDeviceQueryDrainState"); return currentState; }
CUDALIB_PASS(device_register_events, nvmlDeviceRegisterEvents, "nvml", (nvmlDevice_t device, unsigned long long eventTypes, nvmlEventSet_t set), device,eventTypes,set)
CUDALIB_PASS(device_remove_gpu, nvmlDeviceRemoveGpu_v2, "nvml", (const nvmlPciInfo_t *pciInfo, nvmlDetachGpuState_t gpuState, nvmlPcieLinkState_t linkState), const_cast<nvmlPciInfo_t *>(pciInfo),gpuState,linkState)
CUDALIB_PASS(device_reset_nvlink_error_counters, nvmlDeviceResetNvLinkErrorCounters, "nvml", (nvmlDevice_t device, unsigned int link), device,link)
CUDALIB_PASS(device_reset_nvlink_utilization_counter, nvmlDeviceResetNvLinkUtilizationCounter, "nvml", (nvmlDevice_t device, unsigned int link, unsigned int counter), device,link,counter)
CUDALIB_f961eb25(device_set_accounting_mode,nvmlDeviceSetAccountingMode)
CUDALIB_f961eb25(device_set_persistence_mode,nvmlDeviceSetPersistenceMode)
CUDALIB_PASS(device_set_api_restriction, nvmlDeviceSetAPIRestriction, "nvml", (nvmlDevice_t device, nvmlRestrictedAPI_t apiType, nvmlEnableState_t isRestricted), device,apiType,isRestricted)
CUDALIB_PASS(device_set_applications_clocks, nvmlDeviceSetApplicationsClocks, "nvml", (nvmlDevice_t device, unsigned int memClockMHz, unsigned int graphicsClockMHz), device,memClockMHz,graphicsClockMHz)
CUDALIB_PASS(device_set_auto_boosted_clocks_enabled, nvmlDeviceSetAutoBoostedClocksEnabled, "nvml", (nvmlDevice_t device, nvmlEnableState_t enabled), device,enabled)
CUDALIB_PASS(device_set_clock_offsets, nvmlDeviceSetClockOffsets, "nvml", (nvmlDevice_t device, const nvmlClockOffset_t *info), device,const_cast<nvmlClockOffset_t *>(info))
CUDALIB_PASS(device_set_compute_mode, nvmlDeviceSetComputeMode, "nvml", (nvmlDevice_t device, nvmlComputeMode_t mode), device,mode)
CUDALIB_PASS(device_set_conf_compute_unprotected_mem_size, nvmlDeviceSetConfComputeUnprotectedMemSize, "nvml", (nvmlDevice_t device, unsigned long long sizeKiB), device,sizeKiB)
CUDALIB_PASS(device_set_default_auto_boosted_clocks_enabled, nvmlDeviceSetDefaultAutoBoostedClocksEnabled, "nvml", (nvmlDevice_t device, nvmlEnableState_t enabled, unsigned int flags), device,enabled,flags)
CUDALIB_PASS(device_set_default_fan_speed, nvmlDeviceSetDefaultFanSpeed_v2, "nvml", (nvmlDevice_t device, unsigned int fan), device,fan)
CUDALIB_PASS(device_set_dram_encryption_mode, nvmlDeviceSetDramEncryptionMode, "nvml", (nvmlDevice_t device, const nvmlDramEncryptionInfo_t *dramEncryption), device,dramEncryption)
CUDALIB_PASS(device_set_driver_model, nvmlDeviceSetDriverModel, "nvml", (nvmlDevice_t device, nvmlDriverModel_t driverModel, unsigned int flags), device,driverModel,flags)
CUDALIB_PASS(device_set_ecc_mode, nvmlDeviceSetEccMode, "nvml", (nvmlDevice_t device, nvmlEnableState_t ecc), device,ecc)
CUDALIB_PASS(device_set_fan_control_policy, nvmlDeviceSetFanControlPolicy, "nvml", (nvmlDevice_t device, unsigned int fan, nvmlFanControlPolicy_t policy), device,fan,policy)
CUDALIB_PASS(device_set_fan_speed, nvmlDeviceSetFanSpeed_v2, "nvml", (nvmlDevice_t device, unsigned int fan, unsigned int speed), device,fan,speed)
CUDALIB_28e4a7c5(device_set_gpc_clk_vf_offset,nvmlDeviceSetGpcClkVfOffset)
CUDALIB_28e4a7c5(device_set_mem_clk_vf_offset,nvmlDeviceSetMemClkVfOffset)
CUDALIB_PASS(device_set_gpu_locked_clocks, nvmlDeviceSetGpuLockedClocks, "nvml", (nvmlDevice_t device, unsigned int minGpuClockMHz, unsigned int maxGpuClockMHz), device,minGpuClockMHz,maxGpuClockMHz)
CUDALIB_PASS(device_set_gpu_operation_mode, nvmlDeviceSetGpuOperationMode, "nvml", (nvmlDevice_t device, nvmlGpuOperationMode_t mode), device,mode)
CUDALIB_PASS(device_set_memory_locked_clocks, nvmlDeviceSetMemoryLockedClocks, "nvml", (nvmlDevice_t device, unsigned int minMemClockMHz, unsigned int maxMemClockMHz), device,minMemClockMHz,maxMemClockMHz)
template <int... L_> nvmlReturn_t device_set_mig_mode(nvmlDevice_t device, unsigned int mode) { nvmlReturn_t activationStatus{}; detail::checked(nvmlDeviceSetMigMode(device, mode, &activationStatus, L_...), "nvml", "nvmlDeviceSetMigMode"); return activationStatus; }
CUDALIB_PASS(device_set_nvlink_bw_mode, nvmlDeviceSetNvlinkBwMode, "nvml", (nvmlDevice_t device, const nvmlNvlinkSetBwMode_t *setBwMode), device,const_cast<nvmlNvlinkSetBwMode_t *>(setBwMode))
CUDALIB_PASS(device_set_nvlink_device_low_power_threshold, nvmlDeviceSetNvLinkDeviceLowPowerThreshold, "nvml", (nvmlDevice_t device, const nvmlNvLinkPowerThres_t *info), device,const_cast<nvmlNvLinkPowerThres_t *>(info))
CUDALIB_PASS(device_set_nvlink_utilization_control, nvmlDeviceSetNvLinkUtilizationControl, "nvml", (nvmlDevice_t device, unsigned int link, unsigned int counter, const nvmlNvLinkUtilizationControl_t *control, unsigned int reset), device,link,counter,const_cast<nvmlNvLinkUtilizationControl_t *>(control),reset)
CUDALIB_PASS(device_set_power_management_limit, nvmlDeviceSetPowerManagementLimit, "nvml", (nvmlDevice_t device, unsigned int limit), device,limit)
CUDALIB_PASS(device_set_power_management_limit_v2, nvmlDeviceSetPowerManagementLimit_v2, "nvml", (nvmlDevice_t device, const nvmlPowerValue_v2_t *powerValue), device,const_cast<nvmlPowerValue_v2_t *>(powerValue))
template <int... L_> int device_set_temperature_threshold(nvmlDevice_t device, nvmlTemperatureThresholds_t thresholdType, int temp) { detail::checked(nvmlDeviceSetTemperatureThreshold(device, thresholdType, &temp, L_...), "nvml", "nvmlDeviceSetTemperatureThreshold"); return temp; }
CUDALIB_PASS(device_set_vgpu_capabilities, nvmlDeviceSetVgpuCapabilities, "nvml", (nvmlDevice_t device, nvmlDeviceVgpuCapability_t capability, nvmlEnableState_t state), device,capability,state)
CUDALIB_PASS(device_set_vgpu_heterogeneous_mode, nvmlDeviceSetVgpuHeterogeneousMode, "nvml", (nvmlDevice_t device, const nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode), device,pHeterogeneousMode)
CUDALIB_PASS(device_set_vgpu_scheduler_state, nvmlDeviceSetVgpuSchedulerState, "nvml", (nvmlDevice_t device, const nvmlVgpuSchedulerSetState_t *pSchedulerState), device,const_cast<nvmlVgpuSchedulerSetState_t *>(pSchedulerState))
CUDALIB_PASS(device_set_virtualization_mode, nvmlDeviceSetVirtualizationMode, "nvml", (nvmlDevice_t device, nvmlGpuVirtualizationMode_t virtualMode), device,virtualMode)
CUDALIB_2b419a64(device_workload_power_profile_clear_requested_profiles,nvmlDeviceWorkloadPowerProfileClearRequestedProfiles)
CUDALIB_2b419a64(device_workload_power_profile_set_requested_profiles,nvmlDeviceWorkloadPowerProfileSetRequestedProfiles)
template <int... L_> nvmlWorkloadPowerProfileCurrentProfiles_t device_workload_power_profile_get_current_profiles(nvmlDevice_t device) { nvmlWorkloadPowerProfileCurrentProfiles_t currentProfiles{}; detail::start_with(currentProfiles, "\144\000\000\001"); detail::checked(nvmlDeviceWorkloadPowerProfileGetCurrentProfiles(device, &currentProfiles, L_...), "nvml", "nvmlDeviceWorkloadPowerProfileGetCurrentProfiles"); return currentProfiles; }
template <int... L_> nvmlWorkloadPowerProfileProfilesInfo_t device_workload_power_profile_get_profiles_info(nvmlDevice_t device) { nvmlWorkloadPowerProfileProfilesInfo_t profilesInfo{}; detail::start_with(profilesInfo, "\370\053\000\001"); detail::checked(nvmlDeviceWorkloadPowerProfileGetProfilesInfo(device, &profilesInfo, L_...), "nvml", "nvmlDeviceWorkloadPowerProfileGetProfilesInfo"); return profilesInfo; }
template <int... L_> const char * error_string(nvmlReturn_t result) { auto returned = nvmlErrorString(result, L_...); return returned; }
template <int... L_> Owned<nvmlEventSet_t> event_set_create() { nvmlEventSet_t set{}; detail::checked(nvmlEventSetCreate(&set, L_...), "nvml", "nvmlEventSetCreate"); return Owned<nvmlEventSet_t>(set, [](auto handle) { nvmlEventSetFree(handle); }); }
CUDALIB_PASS(event_set_free, nvmlEventSetFree, "nvml", (detail::Ending<nvmlEventSet_t> set), set.raw)
template <int... L_> nvmlEventData_t event_set_wait(nvmlEventSet_t set, unsigned int timeoutms) { nvmlEventData_t data{}; detail::checked(nvmlEventSetWait_v2(set, &data, timeoutms, L_...), "nvml", "nvmlEventSetWait_v2"); return data; }
CUDALIB_452813da(get_blacklist_device_info_by_index,nvmlGetExcludedDeviceInfoByIndex)
CUDALIB_452813da(get_excluded_device_info_by_index,nvmlGetExcludedDeviceInfoByIndex)
template <int... L_> nvmlVgpuPgpuCompatibility_t get_vgpu_compatibility(const nvmlVgpuMetadata_t *vgpuMetadata, const nvmlVgpuPgpuMetadata_t *pgpuMetadata) { nvmlVgpuPgpuCompatibility_t compatibilityInfo{}; detail::checked(nvmlGetVgpuCompatibility(const_cast<nvmlVgpuMetadata_t *>(vgpuMetadata), const_cast<nvmlVgpuPgpuMetadata_t *>(pgpuMetadata), &compatibilityInfo, L_...), "nvml", "nvmlGetVgpuCompatibility"); return compatibilityInfo; }
template <int... L_> unsigned int get_vgpu_driver_capabilities(nvmlVgpuDriverCapability_t capability) { unsigned int capResult{}; detail::checked(nvmlGetVgpuDriverCapabilities(capability, &capResult, L_...), "nvml", "nvmlGetVgpuDriverCapabilities"); return capResult; }
template <int... L_> auto get_vgpu_version() { nvmlVgpuVersion_t supported{}; nvmlVgpuVersion_t current{}; detail::checked(nvmlGetVgpuVersion(&supported, &current, L_...), "nvml", "nvmlGetVgpuVersion"); struct Outputs { nvmlVgpuVersion_t supported; nvmlVgpuVersion_t current; }; return Outputs{std::move(supported), std::move(current)}; }
CUDALIB_PASS(gpm_metrics_get, nvmlGpmMetricsGet, "nvml", (nvmlGpmMetricsGet_t *metricsGet), metricsGet)
CUDALIB_PASS(gpm_mig_sample_get, nvmlGpmMigSampleGet, "nvml", (nvmlDevice_t device, unsigned int gpuInstanceId, nvmlGpmSample_t gpmSample), device,gpuInstanceId,gpmSample)
template <int... L_> nvmlGpmSupport_t gpm_query_device_support(nvmlDevice_t device) { nvmlGpmSupport_t gpmSupport{}; detail::start_with(gpmSupport, "\001"); detail::checked(nvmlGpmQueryDeviceSupport(device, &gpmSupport, L_...), "nvml", "nvmlGpmQueryDeviceSupport"); return gpmSupport; }
template <int... L_> unsigned int gpm_query_if_streaming_enabled(nvmlDevice_t device) { unsigned int state{}; detail::checked(nvmlGpmQueryIfStreamingEnabled(device, &state, L_...), "nvml", "nvmlGpmQueryIfStreamingEnabled"); return state; }
template <int... L_> Owned<nvmlGpmSample_t> gpm_sample_alloc() { nvmlGpmSample_t gpmSample{}; detail::checked(nvmlGpmSampleAlloc(&gpmSample, L_...), "nvml", "nvmlGpmSampleAlloc"); return Owned<nvmlGpmSample_t>(gpmSample, [](auto handle) { nvmlGpmSampleFree(handle); }); }
CUDALIB_PASS(gpm_sample_free, nvmlGpmSampleFree, "nvml", (detail::Ending<nvmlGpmSample_t> gpmSample), gpmSample.raw)
CUDALIB_PASS(gpm_sample_get, nvmlGpmSampleGet, "nvml", (nvmlDevice_t device, nvmlGpmSample_t gpmSample), device,gpmSample)
CUDALIB_PASS(gpm_set_streaming_enabled, nvmlGpmSetStreamingEnabled, "nvml", (nvmlDevice_t device, unsigned int state), device,state)
template <int... L_> Owned<nvmlComputeInstance_t> gpu_instance_create_compute_instance(nvmlGpuInstance_t gpuInstance, unsigned int profileId) { nvmlComputeInstance_t computeInstance{}; detail::checked(nvmlGpuInstanceCreateComputeInstance(gpuInstance, profileId, &computeInstance, L_...), "nvml", "nvmlGpuInstanceCreateComputeInstance"); return Owned<nvmlComputeInstance_t>(computeInstance, [](auto handle) { nvmlComputeInstanceDestroy(handle); }); }
template <int... L_> Owned<nvmlComputeInstance_t> gpu_instance_create_compute_instance_with_placement(nvmlGpuInstance_t gpuInstance, unsigned int profileId, const nvmlComputeInstancePlacement_t *placement) { nvmlComputeInstance_t computeInstance{}; detail::checked(nvmlGpuInstanceCreateComputeInstanceWithPlacement(gpuInstance, profileId, placement, &computeInstance, L_...), "nvml", "nvmlGpuInstanceCreateComputeInstanceWithPlacement"); return Owned<nvmlComputeInstance_t>(computeInstance, [](auto handle) { nvmlComputeInstanceDestroy(handle); }); }
CUDALIB_PASS(gpu_instance_destroy, nvmlGpuInstanceDestroy, "nvml", (detail::Ending<nvmlGpuInstance_t> gpuInstance), gpuInstance.raw)
CUDALIB_PASS(gpu_instance_get_active_vgpus, nvmlGpuInstanceGetActiveVgpus, "nvml", (nvmlGpuInstance_t gpuInstance, nvmlActiveVgpuInstanceInfo_t *pVgpuInstanceInfo), gpuInstance,pVgpuInstanceInfo)
template <int... L_> nvmlComputeInstance_t gpu_instance_get_compute_instance_by_id(nvmlGpuInstance_t gpuInstance, unsigned int id) { nvmlComputeInstance_t computeInstance{}; detail::checked(nvmlGpuInstanceGetComputeInstanceById(gpuInstance, id, &computeInstance, L_...), "nvml", "nvmlGpuInstanceGetComputeInstanceById"); return computeInstance; }
template <int... L_> std::vector<nvmlComputeInstancePlacement_t> gpu_instance_get_compute_instance_possible_placements(nvmlGpuInstance_t gpuInstance, unsigned int profileId) { std::vector<nvmlComputeInstancePlacement_t> placements; unsigned int count{}; detail::checked(nvmlGpuInstanceGetComputeInstancePossiblePlacements(gpuInstance, profileId, placements.empty() ? nullptr : placements.data(), &count, L_...), "nvml", "nvmlGpuInstanceGetComputeInstancePossiblePlacements"); placements.resize(detail::room(count)); if (count) detail::checked(nvmlGpuInstanceGetComputeInstancePossiblePlacements(gpuInstance, profileId, placements.empty() ? nullptr : placements.data(), &count, L_...), "nvml", "nvmlGpuInstanceGetComputeInstancePossiblePlacements"); detail::cut_to(placements, count); return placements; }
template <int... L_> nvmlComputeInstanceProfileInfo_t gpu_instance_get_compute_instance_profile_info(nvmlGpuInstance_t gpuInstance, unsigned int profile, unsigned int engProfile) { nvmlComputeInstanceProfileInfo_t info{}; detail::checked(nvmlGpuInstanceGetComputeInstanceProfileInfo(gpuInstance, profile, engProfile, &info, L_...), "nvml", "nvmlGpuInstanceGetComputeInstanceProfileInfo"); return info; }
template <int... L_> nvmlComputeInstanceProfileInfo_v2_t gpu_instance_get_compute_instance_profile_info_v(nvmlGpuInstance_t gpuInstance, unsigned int profile, unsigned int engProfile) { nvmlComputeInstanceProfileInfo_v2_t info{}; detail::start_with(info, "\210\000\000\002"); detail::checked(nvmlGpuInstanceGetComputeInstanceProfileInfoV(gpuInstance, profile, engProfile, &info, L_...), "nvml", "nvmlGpuInstanceGetComputeInstanceProfileInfoV"); return info; }
template <int... L_> unsigned int gpu_instance_get_compute_instance_remaining_capacity(nvmlGpuInstance_t gpuInstance, unsigned int profileId) { unsigned int count{}; detail::checked(nvmlGpuInstanceGetComputeInstanceRemainingCapacity(gpuInstance, profileId, &count, L_...), "nvml", "nvmlGpuInstanceGetComputeInstanceRemainingCapacity"); return count; }
template <int... L_> std::vector<nvmlComputeInstance_t> gpu_instance_get_compute_instances(nvmlGpuInstance_t gpuInstance, unsigned int profileId) { std::vector<nvmlComputeInstance_t> computeInstances; unsigned int count{}; computeInstances.resize(detail::room(64)); detail::checked(nvmlGpuInstanceGetComputeInstances(gpuInstance, profileId, computeInstances.data(), &count, L_...), "nvml", "nvmlGpuInstanceGetComputeInstances"); detail::cut_to(computeInstances, count); return computeInstances; }
CUDALIB_PASS(gpu_instance_get_creatable_vgpus, nvmlGpuInstanceGetCreatableVgpus, "nvml", (nvmlGpuInstance_t gpuInstance, nvmlVgpuTypeIdInfo_t *pVgpus), gpuInstance,pVgpus)
template <int... L_> nvmlGpuInstanceInfo_t gpu_instance_get_info(nvmlGpuInstance_t gpuInstance) { nvmlGpuInstanceInfo_t info{}; detail::checked(nvmlGpuInstanceGetInfo(gpuInstance, &info, L_...), "nvml", "nvmlGpuInstanceGetInfo"); return info; }
template <int... L_> nvmlVgpuHeterogeneousMode_t gpu_instance_get_vgpu_heterogeneous_mode(nvmlGpuInstance_t gpuInstance) { nvmlVgpuHeterogeneousMode_t pHeterogeneousMode{}; detail::start_with(pHeterogeneousMode, "\010\000\000\001"); detail::checked(nvmlGpuInstanceGetVgpuHeterogeneousMode(gpuInstance, &pHeterogeneousMode, L_...), "nvml", "nvmlGpuInstanceGetVgpuHeterogeneousMode"); return pHeterogeneousMode; }
CUDALIB_PASS(gpu_instance_get_vgpu_scheduler_log, nvmlGpuInstanceGetVgpuSchedulerLog, "nvml", (nvmlGpuInstance_t gpuInstance, nvmlVgpuSchedulerLogInfo_t *pSchedulerLogInfo), gpuInstance,pSchedulerLogInfo)
CUDALIB_PASS(gpu_instance_get_vgpu_scheduler_state, nvmlGpuInstanceGetVgpuSchedulerState, "nvml", (nvmlGpuInstance_t gpuInstance, nvmlVgpuSchedulerStateInfo_t *pSchedulerStateInfo), gpuInstance,pSchedulerStateInfo)
CUDALIB_PASS(gpu_instance_get_vgpu_type_creatable_placements, nvmlGpuInstanceGetVgpuTypeCreatablePlacements, "nvml", (nvmlGpuInstance_t gpuInstance, nvmlVgpuCreatablePlacementInfo_t *pCreatablePlacementInfo), gpuInstance,pCreatablePlacementInfo)
CUDALIB_PASS(gpu_instance_set_vgpu_heterogeneous_mode, nvmlGpuInstanceSetVgpuHeterogeneousMode, "nvml", (nvmlGpuInstance_t gpuInstance, const nvmlVgpuHeterogeneousMode_t *pHeterogeneousMode), gpuInstance,pHeterogeneousMode)
CUDALIB_PASS(gpu_instance_set_vgpu_scheduler_state, nvmlGpuInstanceSetVgpuSchedulerState, "nvml", (nvmlGpuInstance_t gpuInstance, const nvmlVgpuSchedulerState_t *pScheduler), gpuInstance,const_cast<nvmlVgpuSchedulerState_t *>(pScheduler))
CUDALIB_067274ea(init,nvmlInit_v2)
CUDALIB_067274ea(shutdown,nvmlShutdown)
CUDALIB_PASS(init_with_flags, nvmlInitWithFlags, "nvml", (unsigned int flags), flags)
CUDALIB_PASS(set_vgpu_version, nvmlSetVgpuVersion, "nvml", (const nvmlVgpuVersion_t *vgpuVersion), const_cast<nvmlVgpuVersion_t *>(vgpuVersion))
template <int... L_> nvmlSystemEventSetCreateRequest_t system_event_set_create() { nvmlSystemEventSetCreateRequest_t request{}; detail::start_with(request, "\020\000\000\001"); detail::checked(nvmlSystemEventSetCreate(&request, L_...), "nvml", "nvmlSystemEventSetCreate"); return request; }
CUDALIB_PASS(system_event_set_free, nvmlSystemEventSetFree, "nvml", (const nvmlSystemEventSetFreeRequest_t *request), const_cast<nvmlSystemEventSetFreeRequest_t *>(request))
CUDALIB_PASS(system_event_set_wait, nvmlSystemEventSetWait, "nvml", (nvmlSystemEventSetWaitRequest_t *request), request)
template <int... L_> nvmlConfComputeSystemCaps_t system_get_conf_compute_capabilities() { nvmlConfComputeSystemCaps_t capabilities{}; detail::checked(nvmlSystemGetConfComputeCapabilities(&capabilities, L_...), "nvml", "nvmlSystemGetConfComputeCapabilities"); return capabilities; }
template <int... L_> unsigned int system_get_conf_compute_gpus_ready_state() { unsigned int isAcceptingWork{}; detail::checked(nvmlSystemGetConfComputeGpusReadyState(&isAcceptingWork, L_...), "nvml", "nvmlSystemGetConfComputeGpusReadyState"); return isAcceptingWork; }
template <int... L_> nvmlConfComputeGetKeyRotationThresholdInfo_t system_get_conf_compute_key_rotation_threshold_info() { nvmlConfComputeGetKeyRotationThresholdInfo_t pKeyRotationThrInfo{}; detail::start_with(pKeyRotationThrInfo, "\020\000\000\001"); detail::checked(nvmlSystemGetConfComputeKeyRotationThresholdInfo(&pKeyRotationThrInfo, L_...), "nvml", "nvmlSystemGetConfComputeKeyRotationThresholdInfo"); return pKeyRotationThrInfo; }
template <int... L_> nvmlSystemConfComputeSettings_t system_get_conf_compute_settings() { nvmlSystemConfComputeSettings_t settings{}; detail::start_with(settings, "\024\000\000\001"); detail::checked(nvmlSystemGetConfComputeSettings(&settings, L_...), "nvml", "nvmlSystemGetConfComputeSettings"); return settings; }
template <int... L_> nvmlConfComputeSystemState_t system_get_conf_compute_state() { nvmlConfComputeSystemState_t state{}; detail::checked(nvmlSystemGetConfComputeState(&state, L_...), "nvml", "nvmlSystemGetConfComputeState"); return state; }
CUDALIB_5e2f1653(system_get_cuda_driver_version,nvmlSystemGetCudaDriverVersion)
CUDALIB_5e2f1653(system_get_cuda_driver_version_v2,nvmlSystemGetCudaDriverVersion_v2)
template <int... L_> nvmlSystemDriverBranchInfo_t system_get_driver_branch(unsigned int length) { nvmlSystemDriverBranchInfo_t branchInfo{}; detail::start_with(branchInfo, "\124\000\000\001"); detail::checked(nvmlSystemGetDriverBranch(&branchInfo, length, L_...), "nvml", "nvmlSystemGetDriverBranch"); return branchInfo; }
CUDALIB_71385779(system_get_driver_version,nvmlSystemGetDriverVersion)
CUDALIB_71385779(system_get_nvml_version,nvmlSystemGetNVMLVersion)
template <int... L_> auto system_get_hic_version(unsigned int hwbcCount) { std::vector<nvmlHwbcEntry_t> hwbcEntries; hwbcEntries.resize(detail::room(hwbcCount)); detail::checked(nvmlSystemGetHicVersion(&hwbcCount, hwbcEntries.data(), L_...), "nvml", "nvmlSystemGetHicVersion"); detail::cut_to(hwbcEntries, hwbcCount); struct Outputs { unsigned int hwbcCount; std::vector<nvmlHwbcEntry_t> hwbcEntries; }; return Outputs{std::move(hwbcCount), std::move(hwbcEntries)}; }
template <int... L_> unsigned int system_get_nvlink_bw_mode() { unsigned int nvlinkBwMode{}; detail::checked(nvmlSystemGetNvlinkBwMode(&nvlinkBwMode, L_...), "nvml", "nvmlSystemGetNvlinkBwMode"); return nvlinkBwMode; }
template <int... L_> std::string system_get_process_name(unsigned int pid, unsigned int length) { std::string name; name.resize(detail::room(length)); detail::checked(nvmlSystemGetProcessName(pid, name.data(), length, L_...), "nvml", "nvmlSystemGetProcessName"); detail::cut_at_zero(name); return name; }
template <int... L_> std::vector<nvmlDevice_t> system_get_topology_gpu_set(unsigned int cpuNumber) { unsigned int count{}; std::vector<nvmlDevice_t> deviceArray; detail::checked(nvmlSystemGetTopologyGpuSet(cpuNumber, &count, deviceArray.empty() ? nullptr : deviceArray.data(), L_...), "nvml", "nvmlSystemGetTopologyGpuSet"); deviceArray.resize(detail::room(count)); if (count) detail::checked(nvmlSystemGetTopologyGpuSet(cpuNumber, &count, deviceArray.empty() ? nullptr : deviceArray.data(), L_...), "nvml", "nvmlSystemGetTopologyGpuSet"); detail::cut_to(deviceArray, count); return deviceArray; }
CUDALIB_PASS(system_register_events, nvmlSystemRegisterEvents, "nvml", (const nvmlSystemRegisterEventRequest_t *request), const_cast<nvmlSystemRegisterEventRequest_t *>(request))
CUDALIB_PASS(system_set_conf_compute_gpus_ready_state, nvmlSystemSetConfComputeGpusReadyState, "nvml", (unsigned int isAcceptingWork), isAcceptingWork)
CUDALIB_PASS(system_set_conf_compute_key_rotation_threshold_info, nvmlSystemSetConfComputeKeyRotationThresholdInfo, "nvml", (const nvmlConfComputeSetKeyRotationThresholdInfo_t *pKeyRotationThrInfo), const_cast<nvmlConfComputeSetKeyRotationThresholdInfo_t *>(pKeyRotationThrInfo))
CUDALIB_PASS(system_set_nvlink_bw_mode, nvmlSystemSetNvlinkBwMode, "nvml", (unsigned int nvlinkBwMode), nvlinkBwMode)
template <int... L_> unsigned int unit_get_count() { unsigned int unitCount{}; detail::checked(nvmlUnitGetCount(&unitCount, L_...), "nvml", "nvmlUnitGetCount"); return unitCount; }
template <int... L_> auto unit_get_devices(nvmlUnit_t unit, unsigned int deviceCount) { std::vector<nvmlDevice_t> devices; devices.resize(detail::room(deviceCount)); detail::checked(nvmlUnitGetDevices(unit, &deviceCount, devices.data(), L_...), "nvml", "nvmlUnitGetDevices"); detail::cut_to(devices, deviceCount); struct Outputs { unsigned int deviceCount; std::vector<nvmlDevice_t> devices; }; return Outputs{std::move(deviceCount), std::move(devices)}; }
template <int... L_> nvmlUnitFanSpeeds_t unit_get_fan_speed_info(nvmlUnit_t unit) { nvmlUnitFanSpeeds_t fanSpeeds{}; detail::checked(nvmlUnitGetFanSpeedInfo(unit, &fanSpeeds, L_...), "nvml", "nvmlUnitGetFanSpeedInfo"); return fanSpeeds; }
template <int... L_> nvmlUnit_t unit_get_handle_by_index(unsigned int index) { nvmlUnit_t unit{}; detail::checked(nvmlUnitGetHandleByIndex(index, &unit, L_...), "nvml", "nvmlUnitGetHandleByIndex"); return unit; }
template <int... L_> nvmlLedState_t unit_get_led_state(nvmlUnit_t unit) { nvmlLedState_t state{}; detail::checked(nvmlUnitGetLedState(unit, &state, L_...), "nvml", "nvmlUnitGetLedState"); return state; }
template <int... L_> nvmlPSUInfo_t unit_get_psu_info(nvmlUnit_t unit) { nvmlPSUInfo_t psu{}; detail::checked(nvmlUnitGetPsuInfo(unit, &psu, L_...), "nvml", "nvmlUnitGetPsuInfo"); return psu; }
template <int... L_> unsigned int unit_get_temperature(nvmlUnit_t unit, unsigned int type) { unsigned int temp{}; detail::checked(nvmlUnitGetTemperature(unit, type, &temp, L_...), "nvml", "nvmlUnitGetTemperature"); return temp; }
template <int... L_> nvmlUnitInfo_t unit_get_unit_info(nvmlUnit_t unit) { nvmlUnitInfo_t info{}; detail::checked(nvmlUnitGetUnitInfo(unit, &info, L_...), "nvml", "nvmlUnitGetUnitInfo"); return info; }
CUDALIB_PASS(unit_set_led_state, nvmlUnitSetLedState, "nvml", (nvmlUnit_t unit, nvmlLedColor_t color), unit,color)
CUDALIB_PASS(vgpu_instance_clear_accounting_pids, nvmlVgpuInstanceClearAccountingPids, "nvml", (nvmlVgpuInstance_t vgpuInstance), vgpuInstance)
template <int... L_> nvmlEnableState_t vgpu_instance_get_accounting_mode(nvmlVgpuInstance_t vgpuInstance) { nvmlEnableState_t mode{}; detail::checked(nvmlVgpuInstanceGetAccountingMode(vgpuInstance, &mode, L_...), "nvml", "nvmlVgpuInstanceGetAccountingMode"); return mode; }
template <int... L_> auto vgpu_instance_get_accounting_pids(nvmlVgpuInstance_t vgpuInstance, unsigned int count) { std::vector<unsigned int> pids; pids.resize(detail::room(count)); detail::checked(nvmlVgpuInstanceGetAccountingPids(vgpuInstance, &count, pids.data(), L_...), "nvml", "nvmlVgpuInstanceGetAccountingPids"); detail::cut_to(pids, count); struct Outputs { unsigned int count; std::vector<unsigned int> pids; }; return Outputs{std::move(count), std::move(pids)}; }
template <int... L_> nvmlAccountingStats_t vgpu_instance_get_accounting_stats(nvmlVgpuInstance_t vgpuInstance, unsigned int pid) { nvmlAccountingStats_t stats{}; detail::checked(nvmlVgpuInstanceGetAccountingStats(vgpuInstance, pid, &stats, L_...), "nvml", "nvmlVgpuInstanceGetAccountingStats"); return stats; }
template <int... L_> nvmlEnableState_t vgpu_instance_get_ecc_mode(nvmlVgpuInstance_t vgpuInstance) { nvmlEnableState_t eccMode{}; detail::checked(nvmlVgpuInstanceGetEccMode(vgpuInstance, &eccMode, L_...), "nvml", "nvmlVgpuInstanceGetEccMode"); return eccMode; }
template <int... L_> unsigned int vgpu_instance_get_encoder_capacity(nvmlVgpuInstance_t vgpuInstance) { unsigned int encoderCapacity{}; detail::checked(nvmlVgpuInstanceGetEncoderCapacity(vgpuInstance, &encoderCapacity, L_...), "nvml", "nvmlVgpuInstanceGetEncoderCapacity"); return encoderCapacity; }
template <int... L_> std::vector<nvmlEncoderSessionInfo_t> vgpu_instance_get_encoder_sessions(nvmlVgpuInstance_t vgpuInstance) { unsigned int sessionCount{}; std::vector<nvmlEncoderSessionInfo_t> sessionInfo; detail::checked(nvmlVgpuInstanceGetEncoderSessions(vgpuInstance, &sessionCount, sessionInfo.empty() ? nullptr : sessionInfo.data(), L_...), "nvml", "nvmlVgpuInstanceGetEncoderSessions"); sessionInfo.resize(detail::room(sessionCount)); if (sessionCount) detail::checked(nvmlVgpuInstanceGetEncoderSessions(vgpuInstance, &sessionCount, sessionInfo.empty() ? nullptr : sessionInfo.data(), L_...), "nvml", "nvmlVgpuInstanceGetEncoderSessions"); detail::cut_to(sessionInfo, sessionCount); return sessionInfo; }
template <int... L_> auto vgpu_instance_get_encoder_stats(nvmlVgpuInstance_t vgpuInstance) { unsigned int sessionCount{}; unsigned int averageFps{}; unsigned int averageLatency{}; detail::checked(nvmlVgpuInstanceGetEncoderStats(vgpuInstance, &sessionCount, &averageFps, &averageLatency, L_...), "nvml", "nvmlVgpuInstanceGetEncoderStats"); struct Outputs { unsigned int sessionCount; unsigned int averageFps; unsigned int averageLatency; }; return Outputs{std::move(sessionCount), std::move(averageFps), std::move(averageLatency)}; }
template <int... L_> unsigned long long vgpu_instance_get_fb_usage(nvmlVgpuInstance_t vgpuInstance) { unsigned long long fbUsage{}; detail::checked(nvmlVgpuInstanceGetFbUsage(vgpuInstance, &fbUsage, L_...), "nvml", "nvmlVgpuInstanceGetFbUsage"); return fbUsage; }
template <int... L_> std::vector<nvmlFBCSessionInfo_t> vgpu_instance_get_fbc_sessions(nvmlVgpuInstance_t vgpuInstance) { unsigned int sessionCount{}; std::vector<nvmlFBCSessionInfo_t> sessionInfo; detail::checked(nvmlVgpuInstanceGetFBCSessions(vgpuInstance, &sessionCount, sessionInfo.empty() ? nullptr : sessionInfo.data(), L_...), "nvml", "nvmlVgpuInstanceGetFBCSessions"); sessionInfo.resize(detail::room(sessionCount)); if (sessionCount) detail::checked(nvmlVgpuInstanceGetFBCSessions(vgpuInstance, &sessionCount, sessionInfo.empty() ? nullptr : sessionInfo.data(), L_...), "nvml", "nvmlVgpuInstanceGetFBCSessions"); detail::cut_to(sessionInfo, sessionCount); return sessionInfo; }
template <int... L_> nvmlFBCStats_t vgpu_instance_get_fbc_stats(nvmlVgpuInstance_t vgpuInstance) { nvmlFBCStats_t fbcStats{}; detail::checked(nvmlVgpuInstanceGetFBCStats(vgpuInstance, &fbcStats, L_...), "nvml", "nvmlVgpuInstanceGetFBCStats"); return fbcStats; }
template <int... L_> unsigned int vgpu_instance_get_frame_rate_limit(nvmlVgpuInstance_t vgpuInstance) { unsigned int frameRateLimit{}; detail::checked(nvmlVgpuInstanceGetFrameRateLimit(vgpuInstance, &frameRateLimit, L_...), "nvml", "nvmlVgpuInstanceGetFrameRateLimit"); return frameRateLimit; }
template <int... L_> unsigned int vgpu_instance_get_gpu_instance_id(nvmlVgpuInstance_t vgpuInstance) { unsigned int gpuInstanceId{}; detail::checked(nvmlVgpuInstanceGetGpuInstanceId(vgpuInstance, &gpuInstanceId, L_...), "nvml", "nvmlVgpuInstanceGetGpuInstanceId"); return gpuInstanceId; }
template <int... L_> auto vgpu_instance_get_gpu_pci_id(nvmlVgpuInstance_t vgpuInstance, unsigned int length) { std::string vgpuPciId; vgpuPciId.resize(detail::room(length)); detail::checked(nvmlVgpuInstanceGetGpuPciId(vgpuInstance, vgpuPciId.data(), &length, L_...), "nvml", "nvmlVgpuInstanceGetGpuPciId"); detail::cut_at_zero(vgpuPciId); struct Outputs { std::string vgpuPciId; unsigned int length; }; return Outputs{std::move(vgpuPciId), std::move(length)}; }
template <int... L_> nvmlVgpuLicenseInfo_t vgpu_instance_get_license_info(nvmlVgpuInstance_t vgpuInstance) { nvmlVgpuLicenseInfo_t licenseInfo{}; detail::checked(nvmlVgpuInstanceGetLicenseInfo_v2(vgpuInstance, &licenseInfo, L_...), "nvml", "nvmlVgpuInstanceGetLicenseInfo_v2"); return licenseInfo; }
template <int... L_> unsigned int vgpu_instance_get_license_status(nvmlVgpuInstance_t vgpuInstance) { unsigned int licensed{}; detail::checked(nvmlVgpuInstanceGetLicenseStatus(vgpuInstance, &licensed, L_...), "nvml", "nvmlVgpuInstanceGetLicenseStatus"); return licensed; }
template <int... L_> std::string vgpu_instance_get_mdev_uuid(nvmlVgpuInstance_t vgpuInstance, unsigned int size) { std::string mdevUuid; mdevUuid.resize(detail::room(size)); detail::checked(nvmlVgpuInstanceGetMdevUUID(vgpuInstance, mdevUuid.data(), size, L_...), "nvml", "nvmlVgpuInstanceGetMdevUUID"); detail::cut_at_zero(mdevUuid); return mdevUuid; }
template <int... L_> unsigned int vgpu_instance_get_metadata(nvmlVgpuInstance_t vgpuInstance, nvmlVgpuMetadata_t *vgpuMetadata, unsigned int bufferSize) { detail::checked(nvmlVgpuInstanceGetMetadata(vgpuInstance, vgpuMetadata, &bufferSize, L_...), "nvml", "nvmlVgpuInstanceGetMetadata"); return bufferSize; }
template <int... L_> nvmlVgpuPlacementId_t vgpu_instance_get_placement_id(nvmlVgpuInstance_t vgpuInstance) { nvmlVgpuPlacementId_t pPlacement{}; detail::start_with(pPlacement, "\010\000\000\001"); detail::checked(nvmlVgpuInstanceGetPlacementId(vgpuInstance, &pPlacement, L_...), "nvml", "nvmlVgpuInstanceGetPlacementId"); return pPlacement; }
template <int... L_> nvmlVgpuRuntimeState_t vgpu_instance_get_runtime_state_size(nvmlVgpuInstance_t vgpuInstance) { nvmlVgpuRuntimeState_t pState{}; detail::start_with(pState, "\020\000\000\001"); detail::checked(nvmlVgpuInstanceGetRuntimeStateSize(vgpuInstance, &pState, L_...), "nvml", "nvmlVgpuInstanceGetRuntimeStateSize"); return pState; }
template <int... L_> nvmlVgpuTypeId_t vgpu_instance_get_type(nvmlVgpuInstance_t vgpuInstance) { nvmlVgpuTypeId_t vgpuTypeId{}; detail::checked(nvmlVgpuInstanceGetType(vgpuInstance, &vgpuTypeId, L_...), "nvml", "nvmlVgpuInstanceGetType"); return vgpuTypeId; }
template <int... L_> std::string vgpu_instance_get_uuid(nvmlVgpuInstance_t vgpuInstance, unsigned int size) { std::string uuid; uuid.resize(detail::room(size)); detail::checked(nvmlVgpuInstanceGetUUID(vgpuInstance, uuid.data(), size, L_...), "nvml", "nvmlVgpuInstanceGetUUID"); detail::cut_at_zero(uuid); return uuid; }
template <int... L_> std::string vgpu_instance_get_vm_driver_version(nvmlVgpuInstance_t vgpuInstance, unsigned int length) { std::string version; version.resize(detail::room(length)); detail::checked(nvmlVgpuInstanceGetVmDriverVersion(vgpuInstance, version.data(), length, L_...), "nvml", "nvmlVgpuInstanceGetVmDriverVersion"); detail::cut_at_zero(version); return version; }
template <int... L_> auto vgpu_instance_get_vm_id(nvmlVgpuInstance_t vgpuInstance, unsigned int size) { std::string vmId; nvmlVgpuVmIdType_t vmIdType{}; vmId.resize(detail::room(size)); detail::checked(nvmlVgpuInstanceGetVmID(vgpuInstance, vmId.data(), size, &vmIdType, L_...), "nvml", "nvmlVgpuInstanceGetVmID"); detail::cut_at_zero(vmId); struct Outputs { std::string vmId; nvmlVgpuVmIdType_t vmIdType; }; return Outputs{std::move(vmId), std::move(vmIdType)}; }
CUDALIB_PASS(vgpu_instance_set_encoder_capacity, nvmlVgpuInstanceSetEncoderCapacity, "nvml", (nvmlVgpuInstance_t vgpuInstance, unsigned int encoderCapacity), vgpuInstance,encoderCapacity)
template <int... L_> nvmlVgpuTypeBar1Info_t vgpu_type_get_bar1_info(nvmlVgpuTypeId_t vgpuTypeId) { nvmlVgpuTypeBar1Info_t bar1Info{}; detail::start_with(bar1Info, "\020\000\000\001"); detail::checked(nvmlVgpuTypeGetBAR1Info(vgpuTypeId, &bar1Info, L_...), "nvml", "nvmlVgpuTypeGetBAR1Info"); return bar1Info; }
template <int... L_> unsigned int vgpu_type_get_capabilities(nvmlVgpuTypeId_t vgpuTypeId, nvmlVgpuCapability_t capability) { unsigned int capResult{}; detail::checked(nvmlVgpuTypeGetCapabilities(vgpuTypeId, capability, &capResult, L_...), "nvml", "nvmlVgpuTypeGetCapabilities"); return capResult; }
template <int... L_> auto vgpu_type_get_class(nvmlVgpuTypeId_t vgpuTypeId, unsigned int size) { std::string vgpuTypeClass; vgpuTypeClass.resize(detail::room(size)); detail::checked(nvmlVgpuTypeGetClass(vgpuTypeId, vgpuTypeClass.data(), &size, L_...), "nvml", "nvmlVgpuTypeGetClass"); detail::cut_at_zero(vgpuTypeClass); struct Outputs { std::string vgpuTypeClass; unsigned int size; }; return Outputs{std::move(vgpuTypeClass), std::move(size)}; }
template <int... L_> auto vgpu_type_get_device_id(nvmlVgpuTypeId_t vgpuTypeId) { unsigned long long deviceID{}; unsigned long long subsystemID{}; detail::checked(nvmlVgpuTypeGetDeviceID(vgpuTypeId, &deviceID, &subsystemID, L_...), "nvml", "nvmlVgpuTypeGetDeviceID"); struct Outputs { unsigned long long deviceID; unsigned long long subsystemID; }; return Outputs{std::move(deviceID), std::move(subsystemID)}; }
template <int... L_> unsigned long long vgpu_type_get_fb_reservation(nvmlVgpuTypeId_t vgpuTypeId) { unsigned long long fbReservation{}; detail::checked(nvmlVgpuTypeGetFbReservation(vgpuTypeId, &fbReservation, L_...), "nvml", "nvmlVgpuTypeGetFbReservation"); return fbReservation; }
template <int... L_> unsigned int vgpu_type_get_frame_rate_limit(nvmlVgpuTypeId_t vgpuTypeId) { unsigned int frameRateLimit{}; detail::checked(nvmlVgpuTypeGetFrameRateLimit(vgpuTypeId, &frameRateLimit, L_...), "nvml", "nvmlVgpuTypeGetFrameRateLimit"); return frameRateLimit; }
template <int... L_> unsigned long long vgpu_type_get_framebuffer_size(nvmlVgpuTypeId_t vgpuTypeId) { unsigned long long fbSize{}; detail::checked(nvmlVgpuTypeGetFramebufferSize(vgpuTypeId, &fbSize, L_...), "nvml", "nvmlVgpuTypeGetFramebufferSize"); return fbSize; }
template <int... L_> unsigned int vgpu_type_get_gpu_instance_profile_id(nvmlVgpuTypeId_t vgpuTypeId) { unsigned int gpuInstanceProfileId{}; detail::checked(nvmlVgpuTypeGetGpuInstanceProfileId(vgpuTypeId, &gpuInstanceProfileId, L_...), "nvml", "nvmlVgpuTypeGetGpuInstanceProfileId"); return gpuInstanceProfileId; }
template <int... L_> unsigned long long vgpu_type_get_gsp_heap_size(nvmlVgpuTypeId_t vgpuTypeId) { unsigned long long gspHeapSize{}; detail::checked(nvmlVgpuTypeGetGspHeapSize(vgpuTypeId, &gspHeapSize, L_...), "nvml", "nvmlVgpuTypeGetGspHeapSize"); return gspHeapSize; }
template <int... L_> std::string vgpu_type_get_license(nvmlVgpuTypeId_t vgpuTypeId, unsigned int size) { std::string vgpuTypeLicenseString; vgpuTypeLicenseString.resize(detail::room(size)); detail::checked(nvmlVgpuTypeGetLicense(vgpuTypeId, vgpuTypeLicenseString.data(), size, L_...), "nvml", "nvmlVgpuTypeGetLicense"); detail::cut_at_zero(vgpuTypeLicenseString); return vgpuTypeLicenseString; }
template <int... L_> unsigned int vgpu_type_get_max_instances(nvmlDevice_t device, nvmlVgpuTypeId_t vgpuTypeId) { unsigned int vgpuInstanceCount{}; detail::checked(nvmlVgpuTypeGetMaxInstances(device, vgpuTypeId, &vgpuInstanceCount, L_...), "nvml", "nvmlVgpuTypeGetMaxInstances"); return vgpuInstanceCount; }
CUDALIB_PASS(vgpu_type_get_max_instances_per_gpu_instance, nvmlVgpuTypeGetMaxInstancesPerGpuInstance, "nvml", (nvmlVgpuTypeMaxInstance_t *pMaxInstance), pMaxInstance)
template <int... L_> unsigned int vgpu_type_get_max_instances_per_vm(nvmlVgpuTypeId_t vgpuTypeId) { unsigned int vgpuInstanceCountPerVm{}; detail::checked(nvmlVgpuTypeGetMaxInstancesPerVm(vgpuTypeId, &vgpuInstanceCountPerVm, L_...), "nvml", "nvmlVgpuTypeGetMaxInstancesPerVm"); return vgpuInstanceCountPerVm; }
template <int... L_> auto vgpu_type_get_name(nvmlVgpuTypeId_t vgpuTypeId, unsigned int size) { std::string vgpuTypeName; vgpuTypeName.resize(detail::room(size)); detail::checked(nvmlVgpuTypeGetName(vgpuTypeId, vgpuTypeName.data(), &size, L_...), "nvml", "nvmlVgpuTypeGetName"); detail::cut_at_zero(vgpuTypeName); struct Outputs { std::string vgpuTypeName; unsigned int size; }; return Outputs{std::move(vgpuTypeName), std::move(size)}; }
template <int... L_> unsigned int vgpu_type_get_num_display_heads(nvmlVgpuTypeId_t vgpuTypeId) { unsigned int numDisplayHeads{}; detail::checked(nvmlVgpuTypeGetNumDisplayHeads(vgpuTypeId, &numDisplayHeads, L_...), "nvml", "nvmlVgpuTypeGetNumDisplayHeads"); return numDisplayHeads; }
template <int... L_> auto vgpu_type_get_resolution(nvmlVgpuTypeId_t vgpuTypeId, unsigned int displayIndex) { unsigned int xdim{}; unsigned int ydim{}; detail::checked(nvmlVgpuTypeGetResolution(vgpuTypeId, displayIndex, &xdim, &ydim, L_...), "nvml", "nvmlVgpuTypeGetResolution"); struct Outputs { unsigned int xdim; unsigned int ydim; }; return Outputs{std::move(xdim), std::move(ydim)}; }
