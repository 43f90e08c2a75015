/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_range_profiler
#define CUDALIB_GENERATED_cupti_range_profiler

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_range_profiler.h>) && __has_include(<cuda.h>)
#include <cupti_range_profiler.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cupti_range_profiler.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/cupti_result.h>
#include <cudalib/cupti_profiler_target.h>

#define CUpti_RangeProfiler_SetConfig_Params_STRUCT_SIZE 90UL
#define CUpti_RangeProfiler_Enable_Params_STRUCT_SIZE 32UL
#define CUpti_RangeProfiler_Disable_Params_STRUCT_SIZE 24UL
#define CUpti_RangeProfiler_Start_Params_STRUCT_SIZE 24UL
#define CUpti_RangeProfiler_Stop_Params_STRUCT_SIZE 41UL
#define CUpti_RangeProfiler_PushRange_Params_STRUCT_SIZE 32UL
#define CUpti_RangeProfiler_PopRange_Params_STRUCT_SIZE 24UL
#define CUpti_RangeProfiler_DecodeData_Params_STRUCT_SIZE 32UL
#define CUpti_RangeProfiler_GetCounterDataSize_Params_STRUCT_SIZE 64UL
#define CUpti_RangeProfiler_CounterDataImage_Initialize_Params_STRUCT_SIZE 40UL
#define CUpti_RangeProfiler_GetCounterDataInfo_Params_STRUCT_SIZE 40UL
#define CUpti_RangeProfiler_CounterData_GetRangeInfo_Params_STRUCT_SIZE 56UL
#define CUpti_RangeProfiler_GetDevicePartitionInfo_Params_STRUCT_SIZE 40UL

struct CUpti_RangeProfiler_CounterDataImage_Initialize_Params;
struct CUpti_RangeProfiler_CounterData_GetRangeInfo_Params;
struct CUpti_RangeProfiler_DecodeData_Params;
struct CUpti_RangeProfiler_Disable_Params;
struct CUpti_RangeProfiler_Enable_Params;
struct CUpti_RangeProfiler_GetCounterDataInfo_Params;
struct CUpti_RangeProfiler_GetCounterDataSize_Params;
struct CUpti_RangeProfiler_GetDevicePartitionInfo_Params;
struct CUpti_RangeProfiler_Object;
struct CUpti_RangeProfiler_PopRange_Params;
struct CUpti_RangeProfiler_PushRange_Params;
struct CUpti_RangeProfiler_SetConfig_Params;
struct CUpti_RangeProfiler_Start_Params;
struct CUpti_RangeProfiler_Stop_Params;
struct CUpti_RangeProfiler_Object;
typedef struct CUpti_RangeProfiler_Object CUpti_RangeProfiler_Object;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_SetConfig_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_SetConfig_Params
struct CUpti_RangeProfiler_SetConfig_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
  size_t configSize;
  const uint8_t *pConfig;
  size_t counterDataImageSize;
  uint8_t *pCounterDataImage;
  CUpti_ProfilerRange range;
  CUpti_ProfilerReplayMode replayMode;
  size_t maxRangesPerPass;
  uint16_t numNestingLevels;
  uint16_t minNestingLevel;
  size_t passIndex;
  uint16_t targetNestingLevel;
};
#endif
typedef struct CUpti_RangeProfiler_SetConfig_Params CUpti_RangeProfiler_SetConfig_Params;
typedef enum {
  CUPTI_CACHE_CONTROL_MODE_NONE = 0,
  CUPTI_CACHE_CONTROL_MODE_ALL = 1,
  CUPTI_CACHE_CONTROL_MODE_L2 = 2,
  CUPTI_CACHE_CONTROL_MODE_FORCE_INT = 2147483647,
} CUpti_CacheControl_Mode;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_Enable_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_Enable_Params
struct CUpti_RangeProfiler_Enable_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
  CUpti_CacheControl_Mode cacheControlMode;
};
#endif
typedef struct CUpti_RangeProfiler_Enable_Params CUpti_RangeProfiler_Enable_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_Disable_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_Disable_Params
struct CUpti_RangeProfiler_Disable_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
};
#endif
typedef struct CUpti_RangeProfiler_Disable_Params CUpti_RangeProfiler_Disable_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_Start_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_Start_Params
struct CUpti_RangeProfiler_Start_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
};
#endif
typedef struct CUpti_RangeProfiler_Start_Params CUpti_RangeProfiler_Start_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_Stop_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_Stop_Params
struct CUpti_RangeProfiler_Stop_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
  size_t passIndex;
  size_t targetNestingLevel;
  uint8_t isAllPassSubmitted;
};
#endif
typedef struct CUpti_RangeProfiler_Stop_Params CUpti_RangeProfiler_Stop_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_PushRange_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_PushRange_Params
struct CUpti_RangeProfiler_PushRange_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
  const char *pRangeName;
};
#endif
typedef struct CUpti_RangeProfiler_PushRange_Params CUpti_RangeProfiler_PushRange_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_PopRange_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_PopRange_Params
struct CUpti_RangeProfiler_PopRange_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
};
#endif
typedef struct CUpti_RangeProfiler_PopRange_Params CUpti_RangeProfiler_PopRange_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_DecodeData_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_DecodeData_Params
struct CUpti_RangeProfiler_DecodeData_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
  size_t numOfRangeDropped;
};
#endif
typedef struct CUpti_RangeProfiler_DecodeData_Params CUpti_RangeProfiler_DecodeData_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_GetCounterDataSize_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_GetCounterDataSize_Params
struct CUpti_RangeProfiler_GetCounterDataSize_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
  const char **pMetricNames;
  size_t numMetrics;
  size_t maxNumOfRanges;
  uint32_t maxNumRangeTreeNodes;
  size_t counterDataSize;
};
#endif
typedef struct CUpti_RangeProfiler_GetCounterDataSize_Params CUpti_RangeProfiler_GetCounterDataSize_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_CounterDataImage_Initialize_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_CounterDataImage_Initialize_Params
struct CUpti_RangeProfiler_CounterDataImage_Initialize_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
  size_t counterDataSize;
  uint8_t *pCounterData;
};
#endif
typedef struct CUpti_RangeProfiler_CounterDataImage_Initialize_Params CUpti_RangeProfiler_CounterDataImage_Initialize_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_GetCounterDataInfo_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_GetCounterDataInfo_Params
struct CUpti_RangeProfiler_GetCounterDataInfo_Params {
  size_t structSize;
  void *pPriv;
  const uint8_t *pCounterDataImage;
  size_t counterDataImageSize;
  size_t numTotalRanges;
};
#endif
typedef struct CUpti_RangeProfiler_GetCounterDataInfo_Params CUpti_RangeProfiler_GetCounterDataInfo_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_CounterData_GetRangeInfo_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_CounterData_GetRangeInfo_Params
struct CUpti_RangeProfiler_CounterData_GetRangeInfo_Params {
  size_t structSize;
  void *pPriv;
  const uint8_t *pCounterDataImage;
  size_t counterDataImageSize;
  size_t rangeIndex;
  const char *rangeDelimiter;
  const char *rangeName;
};
#endif
typedef struct CUpti_RangeProfiler_CounterData_GetRangeInfo_Params CUpti_RangeProfiler_CounterData_GetRangeInfo_Params;
#ifndef CUDALIB_DEFINED_CUpti_RangeProfiler_GetDevicePartitionInfo_Params
#define CUDALIB_DEFINED_CUpti_RangeProfiler_GetDevicePartitionInfo_Params
struct CUpti_RangeProfiler_GetDevicePartitionInfo_Params {
  size_t structSize;
  void *pPriv;
  CUpti_RangeProfiler_Object *pRangeProfilerObject;
  size_t devicePartitionInfoSize;
  uint8_t *pDevicePartitionInfo;
};
#endif
typedef struct CUpti_RangeProfiler_GetDevicePartitionInfo_Params CUpti_RangeProfiler_GetDevicePartitionInfo_Params;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cupti_range_profiler.h.inc"
CUptiResult cuptiRangeProfilerGetDevicePartitionInfo(CUpti_RangeProfiler_GetDevicePartitionInfo_Params *pParams);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_range_profiler.h>)
#include <cudalib/any/cupti_range_profiler.h>
#endif
#endif
