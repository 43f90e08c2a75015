/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_profiler_target
#define CUDALIB_GENERATED_cupti_profiler_target

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_profiler_target.h>) && __has_include(<cuda.h>)
#include <cupti_profiler_target.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cupti_profiler_target.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/cupti_result.h>

#define CUpti_Profiler_Initialize_Params_STRUCT_SIZE 16UL
#define CUpti_Profiler_DeInitialize_Params_STRUCT_SIZE 16UL
#define CUpti_Profiler_CounterDataImageOptions_STRUCT_SIZE 44UL
#define CUpti_Profiler_CounterDataImage_CalculateSize_Params_STRUCT_SIZE 40UL
#define CUpti_Profiler_CounterDataImage_Initialize_Params_STRUCT_SIZE 48UL
#define CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params_STRUCT_SIZE 40UL
#define CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params_STRUCT_SIZE 48UL
#define CUpti_Profiler_BeginSession_Params_STRUCT_SIZE 96UL
#define CUpti_Profiler_EndSession_Params_STRUCT_SIZE 24UL
#define CUpti_Profiler_SetConfig_Params_STRUCT_SIZE 58UL
#define CUpti_Profiler_UnsetConfig_Params_STRUCT_SIZE 24UL
#define CUpti_Profiler_BeginPass_Params_STRUCT_SIZE 24UL
#define CUpti_Profiler_EndPass_Params_STRUCT_SIZE 41UL
#define CUpti_Profiler_EnableProfiling_Params_STRUCT_SIZE 24UL
#define CUpti_Profiler_DisableProfiling_Params_STRUCT_SIZE 24UL
#define CUpti_Profiler_IsPassCollected_Params_STRUCT_SIZE 42UL
#define CUpti_Profiler_FlushCounterData_Params_STRUCT_SIZE 40UL
#define CUpti_Profiler_PushRange_Params_STRUCT_SIZE 40UL
#define CUpti_Profiler_PopRange_Params_STRUCT_SIZE 24UL
#define CUpti_Profiler_GetCounterAvailability_Params_STRUCT_SIZE 40UL
#define CUpti_Profiler_DeviceSupported_Params_STRUCT_SIZE 52UL

struct CUpti_Profiler_BeginPass_Params;
struct CUpti_Profiler_BeginSession_Params;
struct CUpti_Profiler_CounterDataImageOptions;
struct CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params;
struct CUpti_Profiler_CounterDataImage_CalculateSize_Params;
struct CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params;
struct CUpti_Profiler_CounterDataImage_Initialize_Params;
struct CUpti_Profiler_DeInitialize_Params;
struct CUpti_Profiler_DisableProfiling_Params;
struct CUpti_Profiler_EnableProfiling_Params;
struct CUpti_Profiler_EndPass_Params;
struct CUpti_Profiler_EndSession_Params;
struct CUpti_Profiler_FlushCounterData_Params;
struct CUpti_Profiler_GetCounterAvailability_Params;
struct CUpti_Profiler_Initialize_Params;
struct CUpti_Profiler_IsPassCollected_Params;
struct CUpti_Profiler_PopRange_Params;
struct CUpti_Profiler_PushRange_Params;
struct CUpti_Profiler_SetConfig_Params;
struct CUpti_Profiler_UnsetConfig_Params;
typedef enum {
  CUPTI_Range_INVALID = 0,
  CUPTI_AutoRange = 1,
  CUPTI_UserRange = 2,
  CUPTI_Range_COUNT = 3,
} CUpti_ProfilerRange;
typedef enum {
  CUPTI_Replay_INVALID = 0,
  CUPTI_ApplicationReplay = 1,
  CUPTI_KernelReplay = 2,
  CUPTI_UserReplay = 3,
  CUPTI_Replay_COUNT = 4,
} CUpti_ProfilerReplayMode;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Initialize_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Initialize_Params
struct CUpti_Profiler_Initialize_Params {
  size_t structSize;
  void *pPriv;
};
#endif
typedef struct CUpti_Profiler_Initialize_Params CUpti_Profiler_Initialize_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_DeInitialize_Params
#define CUDALIB_DEFINED_CUpti_Profiler_DeInitialize_Params
struct CUpti_Profiler_DeInitialize_Params {
  size_t structSize;
  void *pPriv;
};
#endif
typedef struct CUpti_Profiler_DeInitialize_Params CUpti_Profiler_DeInitialize_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_CounterDataImageOptions
#define CUDALIB_DEFINED_CUpti_Profiler_CounterDataImageOptions
struct CUpti_Profiler_CounterDataImageOptions {
  size_t structSize;
  void *pPriv;
  const uint8_t *pCounterDataPrefix;
  size_t counterDataPrefixSize;
  uint32_t maxNumRanges;
  uint32_t maxNumRangeTreeNodes;
  uint32_t maxRangeNameLength;
};
#endif
typedef struct CUpti_Profiler_CounterDataImageOptions CUpti_Profiler_CounterDataImageOptions;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_CounterDataImage_CalculateSize_Params
#define CUDALIB_DEFINED_CUpti_Profiler_CounterDataImage_CalculateSize_Params
struct CUpti_Profiler_CounterDataImage_CalculateSize_Params {
  size_t structSize;
  void *pPriv;
  size_t sizeofCounterDataImageOptions;
  const CUpti_Profiler_CounterDataImageOptions *pOptions;
  size_t counterDataImageSize;
};
#endif
typedef struct CUpti_Profiler_CounterDataImage_CalculateSize_Params CUpti_Profiler_CounterDataImage_CalculateSize_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_CounterDataImage_Initialize_Params
#define CUDALIB_DEFINED_CUpti_Profiler_CounterDataImage_Initialize_Params
struct CUpti_Profiler_CounterDataImage_Initialize_Params {
  size_t structSize;
  void *pPriv;
  size_t sizeofCounterDataImageOptions;
  const CUpti_Profiler_CounterDataImageOptions *pOptions;
  size_t counterDataImageSize;
  uint8_t *pCounterDataImage;
};
#endif
typedef struct CUpti_Profiler_CounterDataImage_Initialize_Params CUpti_Profiler_CounterDataImage_Initialize_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params
#define CUDALIB_DEFINED_CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params
struct CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params {
  size_t structSize;
  void *pPriv;
  size_t counterDataImageSize;
  uint8_t *pCounterDataImage;
  size_t counterDataScratchBufferSize;
};
#endif
typedef struct CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params
#define CUDALIB_DEFINED_CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params
struct CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params {
  size_t structSize;
  void *pPriv;
  size_t counterDataImageSize;
  uint8_t *pCounterDataImage;
  size_t counterDataScratchBufferSize;
  uint8_t *pCounterDataScratchBuffer;
};
#endif
typedef struct CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_BeginSession_Params
#define CUDALIB_DEFINED_CUpti_Profiler_BeginSession_Params
struct CUpti_Profiler_BeginSession_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  size_t counterDataImageSize;
  uint8_t *pCounterDataImage;
  size_t counterDataScratchBufferSize;
  uint8_t *pCounterDataScratchBuffer;
  uint8_t bDumpCounterDataInFile;
  const char *pCounterDataFilePath;
  CUpti_ProfilerRange range;
  CUpti_ProfilerReplayMode replayMode;
  size_t maxRangesPerPass;
  size_t maxLaunchesPerPass;
};
#endif
typedef struct CUpti_Profiler_BeginSession_Params CUpti_Profiler_BeginSession_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_EndSession_Params
#define CUDALIB_DEFINED_CUpti_Profiler_EndSession_Params
struct CUpti_Profiler_EndSession_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
};
#endif
typedef struct CUpti_Profiler_EndSession_Params CUpti_Profiler_EndSession_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_SetConfig_Params
#define CUDALIB_DEFINED_CUpti_Profiler_SetConfig_Params
struct CUpti_Profiler_SetConfig_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  const uint8_t *pConfig;
  size_t configSize;
  uint16_t minNestingLevel;
  uint16_t numNestingLevels;
  size_t passIndex;
  uint16_t targetNestingLevel;
};
#endif
typedef struct CUpti_Profiler_SetConfig_Params CUpti_Profiler_SetConfig_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_UnsetConfig_Params
#define CUDALIB_DEFINED_CUpti_Profiler_UnsetConfig_Params
struct CUpti_Profiler_UnsetConfig_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
};
#endif
typedef struct CUpti_Profiler_UnsetConfig_Params CUpti_Profiler_UnsetConfig_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_BeginPass_Params
#define CUDALIB_DEFINED_CUpti_Profiler_BeginPass_Params
struct CUpti_Profiler_BeginPass_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
};
#endif
typedef struct CUpti_Profiler_BeginPass_Params CUpti_Profiler_BeginPass_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_EndPass_Params
#define CUDALIB_DEFINED_CUpti_Profiler_EndPass_Params
struct CUpti_Profiler_EndPass_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  uint16_t targetNestingLevel;
  size_t passIndex;
  uint8_t allPassesSubmitted;
};
#endif
typedef struct CUpti_Profiler_EndPass_Params CUpti_Profiler_EndPass_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_EnableProfiling_Params
#define CUDALIB_DEFINED_CUpti_Profiler_EnableProfiling_Params
struct CUpti_Profiler_EnableProfiling_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
};
#endif
typedef struct CUpti_Profiler_EnableProfiling_Params CUpti_Profiler_EnableProfiling_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_DisableProfiling_Params
#define CUDALIB_DEFINED_CUpti_Profiler_DisableProfiling_Params
struct CUpti_Profiler_DisableProfiling_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
};
#endif
typedef struct CUpti_Profiler_DisableProfiling_Params CUpti_Profiler_DisableProfiling_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_IsPassCollected_Params
#define CUDALIB_DEFINED_CUpti_Profiler_IsPassCollected_Params
struct CUpti_Profiler_IsPassCollected_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  size_t numRangesDropped;
  size_t numTraceBytesDropped;
  uint8_t onePassCollected;
  uint8_t allPassesCollected;
};
#endif
typedef struct CUpti_Profiler_IsPassCollected_Params CUpti_Profiler_IsPassCollected_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_FlushCounterData_Params
#define CUDALIB_DEFINED_CUpti_Profiler_FlushCounterData_Params
struct CUpti_Profiler_FlushCounterData_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  size_t numRangesDropped;
  size_t numTraceBytesDropped;
};
#endif
typedef struct CUpti_Profiler_FlushCounterData_Params CUpti_Profiler_FlushCounterData_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_PushRange_Params
#define CUDALIB_DEFINED_CUpti_Profiler_PushRange_Params
struct CUpti_Profiler_PushRange_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  const char *pRangeName;
  size_t rangeNameLength;
};
#endif
typedef struct CUpti_Profiler_PushRange_Params CUpti_Profiler_PushRange_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_PopRange_Params
#define CUDALIB_DEFINED_CUpti_Profiler_PopRange_Params
struct CUpti_Profiler_PopRange_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
};
#endif
typedef struct CUpti_Profiler_PopRange_Params CUpti_Profiler_PopRange_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_GetCounterAvailability_Params
#define CUDALIB_DEFINED_CUpti_Profiler_GetCounterAvailability_Params
struct CUpti_Profiler_GetCounterAvailability_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  size_t counterAvailabilityImageSize;
  uint8_t *pCounterAvailabilityImage;
  uint8_t bAllowDeviceLevelCounters;
};
#endif
typedef struct CUpti_Profiler_GetCounterAvailability_Params CUpti_Profiler_GetCounterAvailability_Params;
typedef enum {
  CUPTI_PROFILER_CONFIGURATION_UNKNOWN = 0,
  CUPTI_PROFILER_CONFIGURATION_UNSUPPORTED = 1,
  CUPTI_PROFILER_CONFIGURATION_DISABLED = 2,
  CUPTI_PROFILER_CONFIGURATION_SUPPORTED = 3,
  CUPTI_PROFILER_CONFIGURATION_LIMITED_SUPPORT = 4,
} CUpti_Profiler_Support_Level;
typedef enum {
  CUPTI_PROFILER_RANGE_PROFILING = 0,
  CUPTI_PROFILER_PC_SAMPLING = 1,
  CUPTI_PROFILER_SASS_METRICS = 2,
  CUPTI_PROFILER_PM_SAMPLING = 3,
  CUPTI_PROFILER_UNKNOWN = 4,
} CUpti_Profiler_API;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_DeviceSupported_Params
#define CUDALIB_DEFINED_CUpti_Profiler_DeviceSupported_Params
typedef struct {
  size_t structSize;
  void *pPriv;
  CUdevice cuDevice;
  CUpti_Profiler_Support_Level isSupported;
  CUpti_Profiler_Support_Level architecture;
  CUpti_Profiler_Support_Level sli;
  CUpti_Profiler_Support_Level vGpu;
  CUpti_Profiler_Support_Level confidentialCompute;
  CUpti_Profiler_Support_Level cmp;
  CUpti_Profiler_Support_Level wsl;
  CUpti_Profiler_API api;
  CUpti_Profiler_Support_Level sku;
} CUpti_Profiler_DeviceSupported_Params;
#endif
typedef enum {
  CUPTI_CLOCK_CONTROL_MODE_BASE = 1,
  CUPTI_CLOCK_CONTROL_MODE_BOOST = 2,
  CUPTI_CLOCK_CONTROL_MODE_FORCE_INT = 2147483647,
} CUpti_ClockControl_Mode;
typedef enum {
  CUPTI_CLOCK_CONTROL_STATUS_UNLOCKED = 1,
  CUPTI_CLOCK_CONTROL_STATUS_LOCKED = 2,
  CUPTI_CLOCK_CONTROL_STATUS_LOCKED_TO_FLOOR = 3,
  CUPTI_CLOCK_CONTROL_STATUS_BOOST_ENABLED = 4,
  CUPTI_CLOCK_CONTROL_STATUS_BOOST_DISABLED = 5,
  CUPTI_CLOCK_CONTROL_STATUS_FORCE_INT = 2147483647,
} CUpti_ClockControl_Status;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cupti_profiler_target.h.inc"
CUptiResult cuptiClockControlGetStatus(CUcontext ctx, CUpti_ClockControl_Status *pStatus);
CUptiResult cuptiClockControlLock(CUcontext ctx, CUpti_ClockControl_Mode mode);
CUptiResult cuptiClockControlUnlock(void);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_profiler_target.h>)
#include <cudalib/any/cupti_profiler_target.h>
#endif
#endif
