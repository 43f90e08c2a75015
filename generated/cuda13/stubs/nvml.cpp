// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvml;
}


const char* const enumerations[] = {
    "nvmlClockId_enum NVML_CLOCK_ID_CURRENT=0 NVML_CLOCK_ID_APP_CLOCK_TARGET=1 NVML_CLOCK_ID_APP_CLOCK_DEFAULT=2 NVML_CLOCK_ID_CUSTOMER_BOOST_MAX=3 NVML_CLOCK_ID_COUNT=4",
    "nvmlClockType_enum NVML_CLOCK_GRAPHICS=0 NVML_CLOCK_SM=1 NVML_CLOCK_MEM=2 NVML_CLOCK_VIDEO=3 NVML_CLOCK_COUNT=4",
    "nvmlComputeMode_enum NVML_COMPUTEMODE_DEFAULT=0 NVML_COMPUTEMODE_EXCLUSIVE_THREAD=1 NVML_COMPUTEMODE_PROHIBITED=2 NVML_COMPUTEMODE_EXCLUSIVE_PROCESS=3 NVML_COMPUTEMODE_COUNT=4",
    "nvmlDetachGpuState_enum NVML_DETACH_GPU_KEEP=0 NVML_DETACH_GPU_REMOVE=1",
    "nvmlDeviceVgpuCapability_enum NVML_DEVICE_VGPU_CAP_FRACTIONAL_MULTI_VGPU=0 NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_PROFILES=1 NVML_DEVICE_VGPU_CAP_HETEROGENEOUS_TIMESLICE_SIZES=2 NVML_DEVICE_VGPU_CAP_READ_DEVICE_BUFFER_BW=3 NVML_DEVICE_VGPU_CAP_WRITE_DEVICE_BUFFER_BW=4 NVML_DEVICE_VGPU_CAP_DEVICE_STREAMING=5 NVML_DEVICE_VGPU_CAP_MINI_QUARTER_GPU=6 NVML_DEVICE_VGPU_CAP_COMPUTE_MEDIA_ENGINE_GPU=7 NVML_DEVICE_VGPU_CAP_WARM_UPDATE=8 NVML_DEVICE_VGPU_CAP_HOMOGENEOUS_PLACEMENTS=9 NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_SUPPORTED=10 NVML_DEVICE_VGPU_CAP_MIG_TIMESLICING_ENABLED=11 NVML_DEVICE_VGPU_CAP_UVM_STUN=12 NVML_DEVICE_VGPU_CAP_COUNT=13",
    "nvmlDriverModel_enum NVML_DRIVER_WDDM=0 NVML_DRIVER_WDM=1 NVML_DRIVER_MCDM=2",
    "nvmlEccCounterType_enum NVML_VOLATILE_ECC=0 NVML_AGGREGATE_ECC=1 NVML_ECC_COUNTER_TYPE_COUNT=2",
    "nvmlEnableState_enum NVML_FEATURE_DISABLED=0 NVML_FEATURE_ENABLED=1",
    "nvmlEncoderQueryType_enum NVML_ENCODER_QUERY_H264=0 NVML_ENCODER_QUERY_HEVC=1 NVML_ENCODER_QUERY_AV1=2 NVML_ENCODER_QUERY_UNKNOWN=255",
    "nvmlGom_enum NVML_GOM_ALL_ON=0 NVML_GOM_COMPUTE=1 NVML_GOM_LOW_DP=2",
    "nvmlGpuLevel_enum NVML_TOPOLOGY_INTERNAL=0 NVML_TOPOLOGY_SINGLE=10 NVML_TOPOLOGY_MULTIPLE=20 NVML_TOPOLOGY_HOSTBRIDGE=30 NVML_TOPOLOGY_NODE=40 NVML_TOPOLOGY_SYSTEM=50",
    "nvmlGpuP2PCapsIndex_enum NVML_P2P_CAPS_INDEX_READ=0 NVML_P2P_CAPS_INDEX_WRITE=1 NVML_P2P_CAPS_INDEX_NVLINK=2 NVML_P2P_CAPS_INDEX_ATOMICS=3 NVML_P2P_CAPS_INDEX_PCI=4 NVML_P2P_CAPS_INDEX_PROP=4 NVML_P2P_CAPS_INDEX_UNKNOWN=5",
    "nvmlGpuVirtualizationMode NVML_GPU_VIRTUALIZATION_MODE_NONE=0 NVML_GPU_VIRTUALIZATION_MODE_PASSTHROUGH=1 NVML_GPU_VIRTUALIZATION_MODE_VGPU=2 NVML_GPU_VIRTUALIZATION_MODE_HOST_VGPU=3 NVML_GPU_VIRTUALIZATION_MODE_HOST_VSGA=4",
    "nvmlInforomObject_enum NVML_INFOROM_OEM=0 NVML_INFOROM_ECC=1 NVML_INFOROM_POWER=2 NVML_INFOROM_DEN=3 NVML_INFOROM_COUNT=4",
    "nvmlLedColor_enum NVML_LED_COLOR_GREEN=0 NVML_LED_COLOR_AMBER=1",
    "nvmlMemoryErrorType_enum NVML_MEMORY_ERROR_TYPE_CORRECTED=0 NVML_MEMORY_ERROR_TYPE_UNCORRECTED=1 NVML_MEMORY_ERROR_TYPE_COUNT=2",
    "nvmlMemoryLocation_enum NVML_MEMORY_LOCATION_L1_CACHE=0 NVML_MEMORY_LOCATION_L2_CACHE=1 NVML_MEMORY_LOCATION_DRAM=2 NVML_MEMORY_LOCATION_DEVICE_MEMORY=2 NVML_MEMORY_LOCATION_REGISTER_FILE=3 NVML_MEMORY_LOCATION_TEXTURE_MEMORY=4 NVML_MEMORY_LOCATION_TEXTURE_SHM=5 NVML_MEMORY_LOCATION_CBU=6 NVML_MEMORY_LOCATION_SRAM=7 NVML_MEMORY_LOCATION_COUNT=8",
    "nvmlNvLinkCapability_enum NVML_NVLINK_CAP_P2P_SUPPORTED=0 NVML_NVLINK_CAP_SYSMEM_ACCESS=1 NVML_NVLINK_CAP_P2P_ATOMICS=2 NVML_NVLINK_CAP_SYSMEM_ATOMICS=3 NVML_NVLINK_CAP_SLI_BRIDGE=4 NVML_NVLINK_CAP_VALID=5 NVML_NVLINK_CAP_COUNT=6",
    "nvmlNvLinkErrorCounter_enum NVML_NVLINK_ERROR_DL_REPLAY=0 NVML_NVLINK_ERROR_DL_RECOVERY=1 NVML_NVLINK_ERROR_DL_CRC_FLIT=2 NVML_NVLINK_ERROR_DL_CRC_DATA=3 NVML_NVLINK_ERROR_DL_ECC_DATA=4 NVML_NVLINK_ERROR_COUNT=5",
    "nvmlPStates_enum NVML_PSTATE_0=0 NVML_PSTATE_1=1 NVML_PSTATE_2=2 NVML_PSTATE_3=3 NVML_PSTATE_4=4 NVML_PSTATE_5=5 NVML_PSTATE_6=6 NVML_PSTATE_7=7 NVML_PSTATE_8=8 NVML_PSTATE_9=9 NVML_PSTATE_10=10 NVML_PSTATE_11=11 NVML_PSTATE_12=12 NVML_PSTATE_13=13 NVML_PSTATE_14=14 NVML_PSTATE_15=15 NVML_PSTATE_UNKNOWN=32",
    "nvmlPageRetirementCause_enum NVML_PAGE_RETIREMENT_CAUSE_MULTIPLE_SINGLE_BIT_ECC_ERRORS=0 NVML_PAGE_RETIREMENT_CAUSE_DOUBLE_BIT_ECC_ERROR=1 NVML_PAGE_RETIREMENT_CAUSE_COUNT=2",
    "nvmlPcieLinkState_enum NVML_PCIE_LINK_KEEP=0 NVML_PCIE_LINK_SHUT_DOWN=1",
    "nvmlPcieUtilCounter_enum NVML_PCIE_UTIL_TX_BYTES=0 NVML_PCIE_UTIL_RX_BYTES=1 NVML_PCIE_UTIL_COUNT=2",
    "nvmlPerfPolicyType_enum NVML_PERF_POLICY_POWER=0 NVML_PERF_POLICY_THERMAL=1 NVML_PERF_POLICY_SYNC_BOOST=2 NVML_PERF_POLICY_BOARD_LIMIT=3 NVML_PERF_POLICY_LOW_UTILIZATION=4 NVML_PERF_POLICY_RELIABILITY=5 NVML_PERF_POLICY_TOTAL_APP_CLOCKS=10 NVML_PERF_POLICY_TOTAL_BASE_CLOCKS=11 NVML_PERF_POLICY_COUNT=12",
    "nvmlRestrictedAPI_enum NVML_RESTRICTED_API_SET_APPLICATION_CLOCKS=0 NVML_RESTRICTED_API_SET_AUTO_BOOSTED_CLOCKS=1 NVML_RESTRICTED_API_COUNT=2",
    "nvmlReturn_enum NVML_SUCCESS=0 NVML_ERROR_UNINITIALIZED=1 NVML_ERROR_INVALID_ARGUMENT=2 NVML_ERROR_NOT_SUPPORTED=3 NVML_ERROR_NO_PERMISSION=4 NVML_ERROR_ALREADY_INITIALIZED=5 NVML_ERROR_NOT_FOUND=6 NVML_ERROR_INSUFFICIENT_SIZE=7 NVML_ERROR_INSUFFICIENT_POWER=8 NVML_ERROR_DRIVER_NOT_LOADED=9 NVML_ERROR_TIMEOUT=10 NVML_ERROR_IRQ_ISSUE=11 NVML_ERROR_LIBRARY_NOT_FOUND=12 NVML_ERROR_FUNCTION_NOT_FOUND=13 NVML_ERROR_CORRUPTED_INFOROM=14 NVML_ERROR_GPU_IS_LOST=15 NVML_ERROR_RESET_REQUIRED=16 NVML_ERROR_OPERATING_SYSTEM=17 NVML_ERROR_LIB_RM_VERSION_MISMATCH=18 NVML_ERROR_IN_USE=19 NVML_ERROR_MEMORY=20 NVML_ERROR_NO_DATA=21 NVML_ERROR_VGPU_ECC_NOT_SUPPORTED=22 NVML_ERROR_INSUFFICIENT_RESOURCES=23 NVML_ERROR_FREQ_NOT_SUPPORTED=24 NVML_ERROR_ARGUMENT_VERSION_MISMATCH=25 NVML_ERROR_DEPRECATED=26 NVML_ERROR_NOT_READY=27 NVML_ERROR_GPU_NOT_FOUND=28 NVML_ERROR_INVALID_STATE=29 NVML_ERROR_RESET_TYPE_NOT_SUPPORTED=30 NVML_ERROR_UNKNOWN=999",
    "nvmlSamplingType_enum NVML_TOTAL_POWER_SAMPLES=0 NVML_GPU_UTILIZATION_SAMPLES=1 NVML_MEMORY_UTILIZATION_SAMPLES=2 NVML_ENC_UTILIZATION_SAMPLES=3 NVML_DEC_UTILIZATION_SAMPLES=4 NVML_PROCESSOR_CLK_SAMPLES=5 NVML_MEMORY_CLK_SAMPLES=6 NVML_MODULE_POWER_SAMPLES=7 NVML_JPG_UTILIZATION_SAMPLES=8 NVML_OFA_UTILIZATION_SAMPLES=9 NVML_SAMPLINGTYPE_COUNT=10",
    "nvmlTemperatureSensors_enum NVML_TEMPERATURE_GPU=0 NVML_TEMPERATURE_GPU_MAX=1 NVML_TEMPERATURE_COUNT=2",
    "nvmlTemperatureThresholds_enum NVML_TEMPERATURE_THRESHOLD_SHUTDOWN=0 NVML_TEMPERATURE_THRESHOLD_SLOWDOWN=1 NVML_TEMPERATURE_THRESHOLD_MEM_MAX=2 NVML_TEMPERATURE_THRESHOLD_GPU_MAX=3 NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MIN=4 NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_CURR=5 NVML_TEMPERATURE_THRESHOLD_ACOUSTIC_MAX=6 NVML_TEMPERATURE_THRESHOLD_GPS_CURR=7 NVML_TEMPERATURE_THRESHOLD_COUNT=8",
    "nvmlVgpuCapability_enum NVML_VGPU_CAP_NVLINK_P2P=0 NVML_VGPU_CAP_GPUDIRECT=1 NVML_VGPU_CAP_MULTI_VGPU_EXCLUSIVE=2 NVML_VGPU_CAP_EXCLUSIVE_TYPE=3 NVML_VGPU_CAP_EXCLUSIVE_SIZE=4 NVML_VGPU_CAP_COUNT=5",
    "nvmlVgpuDriverCapability_enum NVML_VGPU_DRIVER_CAP_HETEROGENEOUS_MULTI_VGPU=0 NVML_VGPU_DRIVER_CAP_WARM_UPDATE=1 NVML_VGPU_DRIVER_CAP_COUNT=2",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 13.0",
    "nvmlDeviceGetAccountingStats_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetAdaptiveTgpModeInfo_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetBBXTimeData_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetBankRemapperStatus_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetGpuFabricInfo_v4 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetGpuFabricInfo_v5 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetGpuUptime_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetMemoryLimits_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetNvLinkInfo_v3 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetNvLinkTelemetrySamples_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetNvlinkNvlePrivateInfo_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetNvlinkRemapTableInfo_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetRemappedRows_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetUnrepairableMemoryFlag_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetVgpuSchedulerLog_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceGetVgpuSchedulerState_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceLockNvlinkRemapTable_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDevicePerfMetricsGetSamples_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceReadPRMCounters_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceSetAdaptiveTgpMode_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceSetMemoryLimits_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceSetNvlinkBwModeAsync_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceSetNvlinkNvleReady_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceSetRusdSettings_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceSetVgpuSchedulerState_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceSetupNvlinkNvleEncryptionKey_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceVgpuForceGspUnload needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlEventSetGetContextCount_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlEventSetGetContextData_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlEventSetGetContextInfo_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlEventSetRegisterGpuOperationalEvents_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlEventSetWait_v3 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlGpuInstanceGetVgpuSchedulerLog_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlGpuInstanceGetVgpuSchedulerState_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlGpuInstanceSetVgpuSchedulerState_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlSystemGetCPER_v1 needs a release after CUDA 13.0, such as CUDA 13.5",
    "nvmlSystemGetConfComputeSettings_v2 needs a release after CUDA 13.0, such as CUDA 13.5",
};
const SymbolSet symbols{&specs::nvml, enumerations, releases};


#define K_2930f8ce(name) SHAPE_ef2eb2e8(name, #name, status, "nvmlReturn_enum device:ptr hostname:ptr")
#define K_a69a6873(name) SHAPE_ef2eb2e8(name, #name, status, "nvmlReturn_enum device:ptr limits:ptr")
#define K_741f6bb2(name) SHAPE_ef2eb2e8(name, #name, status, "nvmlReturn_enum device:ptr samples:ptr")
#define K_ee62cee1(name) SHAPE_ef2eb2e8(name, #name, status, "nvmlReturn_enum device:ptr powerMizerMode:ptr")
#define K_79c7278f(name) SHAPE_ef2eb2e8(name, #name, status, "nvmlReturn_enum set:ptr params:ptr")
#define K_c6d2f91e(name) SHAPE_ef2eb2e8(name, #name, status, "nvmlReturn_enum gpuInstance:ptr pSchedulerLogInfo:ptr")
#define K_9e16a36d(name) SHAPE_ef2eb2e8(name, #name, status, "nvmlReturn_enum gpuInstance:ptr pSchedulerStateInfo:ptr")
#define K_0350fed0(name) SHAPE_9c4e6642(name, #name, status, "nvmlReturn_enum settings:ptr")
#include "../../common/stubs/nvml.inc"
SHAPE_ef2eb2e8(nvmlDeviceGetAccountingStats_v2, "nvmlDeviceGetAccountingStats_v2", status, "nvmlReturn_enum device:ptr stats:ptr")
K_fe4ec1b0(nvmlDeviceGetAdaptiveTgpModeInfo_v1)
K_87097111(nvmlDeviceGetAddressingMode)
SHAPE_ef2eb2e8(nvmlDeviceGetBBXTimeData_v1, "nvmlDeviceGetBBXTimeData_v1", status, "nvmlReturn_enum device:ptr timeData:ptr")
SHAPE_ef2eb2e8(nvmlDeviceGetBankRemapperStatus_v1, "nvmlDeviceGetBankRemapperStatus_v1", status, "nvmlReturn_enum device:ptr pBankRemapperStatus:ptr")
K_dfa32f96(nvmlDeviceGetGpuFabricInfo_v4)
K_dfa32f96(nvmlDeviceGetGpuFabricInfo_v5)
SHAPE_96c69fed(nvmlDeviceGetGpuInstanceProfileInfoByIdV, "nvmlDeviceGetGpuInstanceProfileInfoByIdV", status, "nvmlReturn_enum device:ptr profileId:u32 info:ptr")
SHAPE_ef2eb2e8(nvmlDeviceGetGpuUptime_v1, "nvmlDeviceGetGpuUptime_v1", status, "nvmlReturn_enum device:ptr uptime:ptr")
K_2930f8ce(nvmlDeviceGetHostname_v1)
K_a69a6873(nvmlDeviceGetMemoryLimits_v1)
K_fe4ec1b0(nvmlDeviceGetNvLinkInfo)
K_fe4ec1b0(nvmlDeviceGetNvLinkInfo_v3)
K_741f6bb2(nvmlDeviceGetNvLinkTelemetrySamples_v1)
SHAPE_ef2eb2e8(nvmlDeviceGetNvlinkNvlePrivateInfo_v1, "nvmlDeviceGetNvlinkNvlePrivateInfo_v1", status, "nvmlReturn_enum device:ptr privateInfo:ptr")
SHAPE_ef2eb2e8(nvmlDeviceGetNvlinkRemapTableInfo_v1, "nvmlDeviceGetNvlinkRemapTableInfo_v1", status, "nvmlReturn_enum device:ptr remapTableInfo:ptr")
SHAPE_ef2eb2e8(nvmlDeviceGetPdi, "nvmlDeviceGetPdi", status, "nvmlReturn_enum device:ptr pdi:ptr")
K_ee62cee1(nvmlDeviceGetPowerMizerMode_v1)
K_fe4ec1b0(nvmlDeviceGetRemappedRows_v2)
SHAPE_ef2eb2e8(nvmlDeviceGetRepairStatus, "nvmlDeviceGetRepairStatus", status, "nvmlReturn_enum device:ptr repairStatus:ptr")
SHAPE_ef2eb2e8(nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts, "nvmlDeviceGetSramUniqueUncorrectedEccErrorCounts", status, "nvmlReturn_enum device:ptr errorCounts:ptr")
SHAPE_ef2eb2e8(nvmlDeviceGetUnrepairableMemoryFlag_v1, "nvmlDeviceGetUnrepairableMemoryFlag_v1", status, "nvmlReturn_enum device:ptr unrepairableMemoryStatus:ptr")
SHAPE_ef2eb2e8(nvmlDeviceGetVgpuSchedulerLog_v2, "nvmlDeviceGetVgpuSchedulerLog_v2", status, "nvmlReturn_enum device:ptr pSchedulerLogInfo:ptr")
SHAPE_ef2eb2e8(nvmlDeviceGetVgpuSchedulerState_v2, "nvmlDeviceGetVgpuSchedulerState_v2", status, "nvmlReturn_enum device:ptr pSchedulerStateInfo:ptr")
SHAPE_ef2eb2e8(nvmlDeviceLockNvlinkRemapTable_v1, "nvmlDeviceLockNvlinkRemapTable_v1", status, "nvmlReturn_enum device:ptr remapTableLockInfo:ptr")
K_741f6bb2(nvmlDevicePerfMetricsGetSamples_v1)
SHAPE_ef2eb2e8(nvmlDeviceReadPRMCounters_v1, "nvmlDeviceReadPRMCounters_v1", status, "nvmlReturn_enum device:ptr counterList:ptr")
SHAPE_ef2eb2e8(nvmlDeviceReadWritePRM_v1, "nvmlDeviceReadWritePRM_v1", status, "nvmlReturn_enum device:ptr buffer:ptr")
K_e48deb3b(nvmlDeviceSetAdaptiveTgpMode_v1)
K_2930f8ce(nvmlDeviceSetHostname_v1)
K_a69a6873(nvmlDeviceSetMemoryLimits_v1)
SHAPE_ef2eb2e8(nvmlDeviceSetNvlinkBwModeAsync_v1, "nvmlDeviceSetNvlinkBwModeAsync_v1", status, "nvmlReturn_enum device:ptr setBwModeAsync:ptr")
SHAPE_ef2eb2e8(nvmlDeviceSetNvlinkNvleReady_v1, "nvmlDeviceSetNvlinkNvleReady_v1", status, "nvmlReturn_enum device:ptr setNvleReady:ptr")
K_ee62cee1(nvmlDeviceSetPowerMizerMode_v1)
SHAPE_ef2eb2e8(nvmlDeviceSetRusdSettings_v1, "nvmlDeviceSetRusdSettings_v1", status, "nvmlReturn_enum device:ptr settings:ptr")
K_41fb53f3(nvmlDeviceSetVgpuSchedulerState_v2)
SHAPE_ef2eb2e8(nvmlDeviceSetupNvlinkNvleEncryptionKey_v1, "nvmlDeviceSetupNvlinkNvleEncryptionKey_v1", status, "nvmlReturn_enum device:ptr encryptionKey:ptr")
K_cb15e547(nvmlDeviceVgpuForceGspUnload)
SHAPE_ef2eb2e8(nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1, "nvmlDeviceWorkloadPowerProfileUpdateProfiles_v1", status, "nvmlReturn_enum device:ptr updateProfiles:ptr")
K_79c7278f(nvmlEventSetGetContextCount_v1)
K_79c7278f(nvmlEventSetGetContextData_v1)
K_79c7278f(nvmlEventSetGetContextInfo_v1)
K_79c7278f(nvmlEventSetGetGpuOperationalEventContextLegacyXid_v1)
SHAPE_ef2eb2e8(nvmlEventSetRegisterGpuOperationalEvents_v1, "nvmlEventSetRegisterGpuOperationalEvents_v1", status, "nvmlReturn_enum eventSet:ptr config:ptr")
K_79c7278f(nvmlEventSetWait_v3)
K_c6d2f91e(nvmlGpuInstanceGetVgpuSchedulerLog)
K_c6d2f91e(nvmlGpuInstanceGetVgpuSchedulerLog_v2)
K_9e16a36d(nvmlGpuInstanceGetVgpuSchedulerState)
K_9e16a36d(nvmlGpuInstanceGetVgpuSchedulerState_v2)
SHAPE_ef2eb2e8(nvmlGpuInstanceSetVgpuSchedulerState_v2, "nvmlGpuInstanceSetVgpuSchedulerState_v2", status, "nvmlReturn_enum gpuInstance:ptr pSchedulerState:ptr")
SHAPE_9c4e6642(nvmlSystemGetCPER_v1, "nvmlSystemGetCPER_v1", status, "nvmlReturn_enum cper:ptr")
K_0350fed0(nvmlSystemGetConfComputeSettings)
K_0350fed0(nvmlSystemGetConfComputeSettings_v2)

}  // namespace cudalib::detail
