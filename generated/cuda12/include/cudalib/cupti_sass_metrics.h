/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_sass_metrics
#define CUDALIB_GENERATED_cupti_sass_metrics

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_sass_metrics.h>) && __has_include(<cuda.h>)
#include <cupti_sass_metrics.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cupti_sass_metrics.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/cupti_result.h>
#include <cudalib/cupti_profiler_target.h>

#define CUpti_SassMetrics_GetNumOfMetrics_Params_STRUCT_SIZE 32UL
#define CUpti_SassMetrics_GetMetrics_Params_STRUCT_SIZE 40UL
#define CUpti_SassMetrics_GetProperties_Params_STRUCT_SIZE 56UL
#define CUpti_SassMetricsSetConfig_Params_STRUCT_SIZE 36UL
#define CUpti_SassMetricsUnsetConfig_Params_STRUCT_SIZE 20UL
#define CUpti_SassMetricsEnable_Params_STRUCT_SIZE 25UL
#define CUpti_SassMetricsDisable_Params_STRUCT_SIZE 32UL
#define CUpti_SassMetricsGetDataProperties_Params_STRUCT_SIZE 40UL
#define CUpti_SassMetrics_InstanceValue_STRUCT_SIZE 16UL
#define CUpti_SassMetricsFlushData_Params_STRUCT_SIZE 40UL

struct CUpti_SassMetricsDisable_Params;
struct CUpti_SassMetricsEnable_Params;
struct CUpti_SassMetricsFlushData_Params;
struct CUpti_SassMetricsGetDataProperties_Params;
struct CUpti_SassMetricsSetConfig_Params;
struct CUpti_SassMetricsUnsetConfig_Params;
struct CUpti_SassMetrics_Config;
struct CUpti_SassMetrics_Data;
struct CUpti_SassMetrics_GetMetrics_Params;
struct CUpti_SassMetrics_GetNumOfMetrics_Params;
struct CUpti_SassMetrics_GetProperties_Params;
struct CUpti_SassMetrics_InstanceValue;
struct CUpti_SassMetrics_MetricDetails;
typedef enum {
  CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_GPU = 0,
  CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_SM = 1,
  CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_SMSP = 2,
  CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_INVALID = 3,
} CUpti_SassMetrics_OutputGranularity;
#ifndef CUDALIB_DEFINED_CUpti_SassMetrics_MetricDetails
#define CUDALIB_DEFINED_CUpti_SassMetrics_MetricDetails
struct CUpti_SassMetrics_MetricDetails {
  uint64_t metricId;
  const char *pMetricName;
  const char *pMetricDescription;
};
#endif
typedef struct CUpti_SassMetrics_MetricDetails CUpti_SassMetrics_MetricDetails;
#ifndef CUDALIB_DEFINED_CUpti_SassMetrics_GetNumOfMetrics_Params
#define CUDALIB_DEFINED_CUpti_SassMetrics_GetNumOfMetrics_Params
struct CUpti_SassMetrics_GetNumOfMetrics_Params {
  size_t structSize;
  void *pPriv;
  const char *pChipName;
  size_t numOfMetrics;
};
#endif
typedef struct CUpti_SassMetrics_GetNumOfMetrics_Params CUpti_SassMetrics_GetNumOfMetrics_Params;
#ifndef CUDALIB_DEFINED_CUpti_SassMetrics_GetMetrics_Params
#define CUDALIB_DEFINED_CUpti_SassMetrics_GetMetrics_Params
struct CUpti_SassMetrics_GetMetrics_Params {
  size_t structSize;
  void *pPriv;
  const char *pChipName;
  size_t numOfMetrics;
  CUpti_SassMetrics_MetricDetails *pMetricsList;
};
#endif
typedef struct CUpti_SassMetrics_GetMetrics_Params CUpti_SassMetrics_GetMetrics_Params;
#ifndef CUDALIB_DEFINED_CUpti_SassMetrics_GetProperties_Params
#define CUDALIB_DEFINED_CUpti_SassMetrics_GetProperties_Params
struct CUpti_SassMetrics_GetProperties_Params {
  size_t structSize;
  void *pPriv;
  const char *pChipName;
  const char *pMetricName;
  CUpti_SassMetrics_MetricDetails metric;
};
#endif
typedef struct CUpti_SassMetrics_GetProperties_Params CUpti_SassMetrics_GetProperties_Params;
#ifndef CUDALIB_DEFINED_CUpti_SassMetrics_Config
#define CUDALIB_DEFINED_CUpti_SassMetrics_Config
struct CUpti_SassMetrics_Config {
  uint64_t metricId;
  uint8_t outputGranularity;
};
#endif
typedef struct CUpti_SassMetrics_Config CUpti_SassMetrics_Config;
#ifndef CUDALIB_DEFINED_CUpti_SassMetricsSetConfig_Params
#define CUDALIB_DEFINED_CUpti_SassMetricsSetConfig_Params
struct CUpti_SassMetricsSetConfig_Params {
  size_t structSize;
  void *pPriv;
  size_t numOfMetricConfig;
  CUpti_SassMetrics_Config *pConfigs;
  uint32_t deviceIndex;
};
#endif
typedef struct CUpti_SassMetricsSetConfig_Params CUpti_SassMetricsSetConfig_Params;
#ifndef CUDALIB_DEFINED_CUpti_SassMetricsUnsetConfig_Params
#define CUDALIB_DEFINED_CUpti_SassMetricsUnsetConfig_Params
struct CUpti_SassMetricsUnsetConfig_Params {
  size_t structSize;
  void *pPriv;
  uint32_t deviceIndex;
};
#endif
typedef struct CUpti_SassMetricsUnsetConfig_Params CUpti_SassMetricsUnsetConfig_Params;
#ifndef CUDALIB_DEFINED_CUpti_SassMetricsEnable_Params
#define CUDALIB_DEFINED_CUpti_SassMetricsEnable_Params
struct CUpti_SassMetricsEnable_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  uint8_t enableLazyPatching;
};
#endif
typedef struct CUpti_SassMetricsEnable_Params CUpti_SassMetricsEnable_Params;
#ifndef CUDALIB_DEFINED_CUpti_SassMetricsDisable_Params
#define CUDALIB_DEFINED_CUpti_SassMetricsDisable_Params
struct CUpti_SassMetricsDisable_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  size_t numOfDroppedRecords;
};
#endif
typedef struct CUpti_SassMetricsDisable_Params CUpti_SassMetricsDisable_Params;
#ifndef CUDALIB_DEFINED_CUpti_SassMetricsGetDataProperties_Params
#define CUDALIB_DEFINED_CUpti_SassMetricsGetDataProperties_Params
struct CUpti_SassMetricsGetDataProperties_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  size_t numOfPatchedInstructionRecords;
  size_t numOfInstances;
};
#endif
typedef struct CUpti_SassMetricsGetDataProperties_Params CUpti_SassMetricsGetDataProperties_Params;
#ifndef CUDALIB_DEFINED_CUpti_SassMetrics_InstanceValue
#define CUDALIB_DEFINED_CUpti_SassMetrics_InstanceValue
struct CUpti_SassMetrics_InstanceValue {
  uint64_t metricId;
  uint64_t value;
};
#endif
typedef struct CUpti_SassMetrics_InstanceValue CUpti_SassMetrics_InstanceValue;
#ifndef CUDALIB_DEFINED_CUpti_SassMetrics_Data
#define CUDALIB_DEFINED_CUpti_SassMetrics_Data
struct CUpti_SassMetrics_Data {
  size_t structSize;
  void *pPriv;
  uint32_t cubinCrc;
  uint32_t functionIndex;
  const char *functionName;
  uint32_t pcOffset;
  CUpti_SassMetrics_InstanceValue *pInstanceValues;
};
#endif
typedef struct CUpti_SassMetrics_Data CUpti_SassMetrics_Data;
#ifndef CUDALIB_DEFINED_CUpti_SassMetricsFlushData_Params
#define CUDALIB_DEFINED_CUpti_SassMetricsFlushData_Params
struct CUpti_SassMetricsFlushData_Params {
  size_t structSize;
  void *pPriv;
  CUcontext ctx;
  size_t numOfPatchedInstructionRecords;
  size_t numOfInstances;
  CUpti_SassMetrics_Data *pMetricsData;
};
#endif
typedef struct CUpti_SassMetricsFlushData_Params CUpti_SassMetricsFlushData_Params;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cupti_sass_metrics.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_sass_metrics.h>)
#include <cudalib/any/cupti_sass_metrics.h>
#endif
#endif
