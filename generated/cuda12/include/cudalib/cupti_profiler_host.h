/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_profiler_host
#define CUDALIB_GENERATED_cupti_profiler_host

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_profiler_host.h>)
#include <cupti_profiler_host.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cupti_result.h>

#define CUpti_Profiler_Host_Initialize_Params_STRUCT_SIZE 48UL
#define CUpti_Profiler_Host_Deinitialize_Params_STRUCT_SIZE 24UL
#define CUpti_Profiler_Host_GetSupportedChips_Params_STRUCT_SIZE 32UL
#define CUpti_Profiler_Host_GetBaseMetrics_Params_STRUCT_SIZE 48UL
#define CUpti_Profiler_Host_GetSubMetrics_Params_STRUCT_SIZE 56UL
#define CUpti_Profiler_Host_GetMetricProperties_Params_STRUCT_SIZE 60UL
#define CUpti_Profiler_Host_GetRangeName_Params_STRUCT_SIZE 56UL
#define CUpti_Profiler_Host_EvaluateToGpuValues_Params_STRUCT_SIZE 72UL
#define CUpti_Profiler_Host_ConfigAddMetrics_Params_STRUCT_SIZE 40UL
#define CUpti_Profiler_Host_GetConfigImageSize_Params_STRUCT_SIZE 32UL
#define CUpti_Profiler_Host_GetConfigImage_Params_STRUCT_SIZE 40UL
#define CUpti_Profiler_Host_GetNumOfPasses_Params_STRUCT_SIZE 40UL
#define CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params_STRUCT_SIZE 48UL

struct CUpti_Profiler_Host_ConfigAddMetrics_Params;
struct CUpti_Profiler_Host_Deinitialize_Params;
struct CUpti_Profiler_Host_EvaluateToGpuValues_Params;
struct CUpti_Profiler_Host_GetBaseMetrics_Params;
struct CUpti_Profiler_Host_GetConfigImageSize_Params;
struct CUpti_Profiler_Host_GetConfigImage_Params;
struct CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params;
struct CUpti_Profiler_Host_GetMetricProperties_Params;
struct CUpti_Profiler_Host_GetNumOfPasses_Params;
struct CUpti_Profiler_Host_GetRangeName_Params;
struct CUpti_Profiler_Host_GetSubMetrics_Params;
struct CUpti_Profiler_Host_GetSupportedChips_Params;
struct CUpti_Profiler_Host_Initialize_Params;
struct CUpti_Profiler_Host_Object;
enum CUpti_MetricType {
  CUPTI_METRIC_TYPE_COUNTER = 0,
  CUPTI_METRIC_TYPE_RATIO = 1,
  CUPTI_METRIC_TYPE_THROUGHPUT = 2,
  CUPTI_METRIC_TYPE__COUNT = 3,
};
typedef enum CUpti_MetricType CUpti_MetricType;
enum CUpti_ProfilerType {
  CUPTI_PROFILER_TYPE_RANGE_PROFILER = 0,
  CUPTI_PROFILER_TYPE_PM_SAMPLING = 1,
  CUPTI_PROFILER_TYPE_PROFILER_INVALID = 2,
};
typedef enum CUpti_ProfilerType CUpti_ProfilerType;
struct CUpti_Profiler_Host_Object;
typedef struct CUpti_Profiler_Host_Object CUpti_Profiler_Host_Object;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_Initialize_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_Initialize_Params
struct CUpti_Profiler_Host_Initialize_Params {
  size_t structSize;
  void *pPriv;
  CUpti_ProfilerType profilerType;
  const char *pChipName;
  const uint8_t *pCounterAvailabilityImage;
  CUpti_Profiler_Host_Object *pHostObject;
};
#endif
typedef struct CUpti_Profiler_Host_Initialize_Params CUpti_Profiler_Host_Initialize_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_Deinitialize_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_Deinitialize_Params
struct CUpti_Profiler_Host_Deinitialize_Params {
  size_t structSize;
  void *pPriv;
  struct CUpti_Profiler_Host_Object *pHostObject;
};
#endif
typedef struct CUpti_Profiler_Host_Deinitialize_Params CUpti_Profiler_Host_Deinitialize_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_GetSupportedChips_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_GetSupportedChips_Params
struct CUpti_Profiler_Host_GetSupportedChips_Params {
  size_t structSize;
  void *pPriv;
  size_t numChips;
  const char *const *ppChipNames;
};
#endif
typedef struct CUpti_Profiler_Host_GetSupportedChips_Params CUpti_Profiler_Host_GetSupportedChips_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_GetBaseMetrics_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_GetBaseMetrics_Params
struct CUpti_Profiler_Host_GetBaseMetrics_Params {
  size_t structSize;
  void *pPriv;
  struct CUpti_Profiler_Host_Object *pHostObject;
  CUpti_MetricType metricType;
  const char **ppMetricNames;
  size_t numMetrics;
};
#endif
typedef struct CUpti_Profiler_Host_GetBaseMetrics_Params CUpti_Profiler_Host_GetBaseMetrics_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_GetSubMetrics_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_GetSubMetrics_Params
struct CUpti_Profiler_Host_GetSubMetrics_Params {
  size_t structSize;
  void *pPriv;
  CUpti_Profiler_Host_Object *pHostObject;
  CUpti_MetricType metricType;
  const char *pMetricName;
  size_t numOfSubmetrics;
  const char **ppSubMetrics;
};
#endif
typedef struct CUpti_Profiler_Host_GetSubMetrics_Params CUpti_Profiler_Host_GetSubMetrics_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_GetMetricProperties_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_GetMetricProperties_Params
struct CUpti_Profiler_Host_GetMetricProperties_Params {
  size_t structSize;
  void *pPriv;
  CUpti_Profiler_Host_Object *pHostObject;
  const char *pMetricName;
  const char *pDescription;
  const char *pHwUnit;
  const char *pDimUnit;
  CUpti_MetricType metricType;
};
#endif
typedef struct CUpti_Profiler_Host_GetMetricProperties_Params CUpti_Profiler_Host_GetMetricProperties_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_GetRangeName_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_GetRangeName_Params
struct CUpti_Profiler_Host_GetRangeName_Params {
  size_t structSize;
  void *pPriv;
  const uint8_t *pCounterDataImage;
  size_t counterDataImageSize;
  size_t rangeIndex;
  const char *delimiter;
  const char *pRangeName;
};
#endif
typedef struct CUpti_Profiler_Host_GetRangeName_Params CUpti_Profiler_Host_GetRangeName_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_EvaluateToGpuValues_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_EvaluateToGpuValues_Params
struct CUpti_Profiler_Host_EvaluateToGpuValues_Params {
  size_t structSize;
  void *pPriv;
  CUpti_Profiler_Host_Object *pHostObject;
  const uint8_t *pCounterDataImage;
  size_t counterDataImageSize;
  size_t rangeIndex;
  const char **ppMetricNames;
  size_t numMetrics;
  double *pMetricValues;
};
#endif
typedef struct CUpti_Profiler_Host_EvaluateToGpuValues_Params CUpti_Profiler_Host_EvaluateToGpuValues_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_ConfigAddMetrics_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_ConfigAddMetrics_Params
struct CUpti_Profiler_Host_ConfigAddMetrics_Params {
  size_t structSize;
  void *pPriv;
  struct CUpti_Profiler_Host_Object *pHostObject;
  const char **ppMetricNames;
  size_t numMetrics;
};
#endif
typedef struct CUpti_Profiler_Host_ConfigAddMetrics_Params CUpti_Profiler_Host_ConfigAddMetrics_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_GetConfigImageSize_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_GetConfigImageSize_Params
struct CUpti_Profiler_Host_GetConfigImageSize_Params {
  size_t structSize;
  void *pPriv;
  CUpti_Profiler_Host_Object *pHostObject;
  size_t configImageSize;
};
#endif
typedef struct CUpti_Profiler_Host_GetConfigImageSize_Params CUpti_Profiler_Host_GetConfigImageSize_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_GetConfigImage_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_GetConfigImage_Params
struct CUpti_Profiler_Host_GetConfigImage_Params {
  size_t structSize;
  void *pPriv;
  CUpti_Profiler_Host_Object *pHostObject;
  size_t configImageSize;
  uint8_t *pConfigImage;
};
#endif
typedef struct CUpti_Profiler_Host_GetConfigImage_Params CUpti_Profiler_Host_GetConfigImage_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_GetNumOfPasses_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_GetNumOfPasses_Params
struct CUpti_Profiler_Host_GetNumOfPasses_Params {
  size_t structSize;
  void *pPriv;
  size_t configImageSize;
  uint8_t *pConfigImage;
  size_t numOfPasses;
};
#endif
typedef struct CUpti_Profiler_Host_GetNumOfPasses_Params CUpti_Profiler_Host_GetNumOfPasses_Params;
#ifndef CUDALIB_DEFINED_CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params
#define CUDALIB_DEFINED_CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params
struct CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params {
  size_t structSize;
  void *pPriv;
  CUpti_ProfilerType profilerType;
  const char *pChipName;
  uint8_t *pCounterAvailabilityImage;
  size_t maxMetricsPerPass;
};
#endif
typedef struct CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cupti_profiler_host.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_profiler_host.h>)
#include <cudalib/any/cupti_profiler_host.h>
#endif
#endif
