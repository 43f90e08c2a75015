/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_metrics
#define CUDALIB_GENERATED_cupti_metrics

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_metrics.h>) && __has_include(<cuda.h>)
#include <cupti_metrics.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cupti_metrics.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/cupti_result.h>
#include <cudalib/cupti_events.h>


typedef uint32_t CUpti_MetricID;
typedef enum {
  CUPTI_METRIC_CATEGORY_MEMORY = 0,
  CUPTI_METRIC_CATEGORY_INSTRUCTION = 1,
  CUPTI_METRIC_CATEGORY_MULTIPROCESSOR = 2,
  CUPTI_METRIC_CATEGORY_CACHE = 3,
  CUPTI_METRIC_CATEGORY_TEXTURE = 4,
  CUPTI_METRIC_CATEGORY_NVLINK = 5,
  CUPTI_METRIC_CATEGORY_PCIE = 6,
  CUPTI_METRIC_CATEGORY_FORCE_INT = 2147483647,
} CUpti_MetricCategory;
typedef enum {
  CUPTI_METRIC_EVALUATION_MODE_PER_INSTANCE = 1,
  CUPTI_METRIC_EVALUATION_MODE_AGGREGATE = 2,
  CUPTI_METRIC_EVALUATION_MODE_FORCE_INT = 2147483647,
} CUpti_MetricEvaluationMode;
typedef enum {
  CUPTI_METRIC_VALUE_KIND_DOUBLE = 0,
  CUPTI_METRIC_VALUE_KIND_UINT64 = 1,
  CUPTI_METRIC_VALUE_KIND_PERCENT = 2,
  CUPTI_METRIC_VALUE_KIND_THROUGHPUT = 3,
  CUPTI_METRIC_VALUE_KIND_INT64 = 4,
  CUPTI_METRIC_VALUE_KIND_UTILIZATION_LEVEL = 5,
  CUPTI_METRIC_VALUE_KIND_NVTX_EXTENDED_PAYLOAD = 6,
  CUPTI_METRIC_VALUE_KIND_FORCE_INT = 2147483647,
} CUpti_MetricValueKind;
typedef enum {
  CUPTI_METRIC_VALUE_UTILIZATION_IDLE = 0,
  CUPTI_METRIC_VALUE_UTILIZATION_LOW = 2,
  CUPTI_METRIC_VALUE_UTILIZATION_MID = 5,
  CUPTI_METRIC_VALUE_UTILIZATION_HIGH = 8,
  CUPTI_METRIC_VALUE_UTILIZATION_MAX = 10,
  CUPTI_METRIC_VALUE_UTILIZATION_FORCE_INT = 2147483647,
} CUpti_MetricValueUtilizationLevel;
typedef enum {
  CUPTI_METRIC_ATTR_NAME = 0,
  CUPTI_METRIC_ATTR_SHORT_DESCRIPTION = 1,
  CUPTI_METRIC_ATTR_LONG_DESCRIPTION = 2,
  CUPTI_METRIC_ATTR_CATEGORY = 3,
  CUPTI_METRIC_ATTR_VALUE_KIND = 4,
  CUPTI_METRIC_ATTR_EVALUATION_MODE = 5,
  CUPTI_METRIC_ATTR_FORCE_INT = 2147483647,
} CUpti_MetricAttribute;
#ifndef CUDALIB_DEFINED_CUpti_MetricValue
#define CUDALIB_DEFINED_CUpti_MetricValue
typedef union {
  double metricValueDouble;
  uint64_t metricValueUint64;
  int64_t metricValueInt64;
  double metricValuePercent;
  uint64_t metricValueThroughput;
  CUpti_MetricValueUtilizationLevel metricValueUtilizationLevel;
  uint64_t metricValueNvtxExtendedPayload;
} CUpti_MetricValue;
#endif
typedef enum {
  CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TESLA = 0,
  CUPTI_METRIC_PROPERTY_DEVICE_CLASS_QUADRO = 1,
  CUPTI_METRIC_PROPERTY_DEVICE_CLASS_GEFORCE = 2,
  CUPTI_METRIC_PROPERTY_DEVICE_CLASS_TEGRA = 3,
} CUpti_MetricPropertyDeviceClass;
typedef enum {
  CUPTI_METRIC_PROPERTY_MULTIPROCESSOR_COUNT = 0,
  CUPTI_METRIC_PROPERTY_WARPS_PER_MULTIPROCESSOR = 1,
  CUPTI_METRIC_PROPERTY_KERNEL_GPU_TIME = 2,
  CUPTI_METRIC_PROPERTY_CLOCK_RATE = 3,
  CUPTI_METRIC_PROPERTY_FRAME_BUFFER_COUNT = 4,
  CUPTI_METRIC_PROPERTY_GLOBAL_MEMORY_BANDWIDTH = 5,
  CUPTI_METRIC_PROPERTY_PCIE_LINK_RATE = 6,
  CUPTI_METRIC_PROPERTY_PCIE_LINK_WIDTH = 7,
  CUPTI_METRIC_PROPERTY_PCIE_GEN = 8,
  CUPTI_METRIC_PROPERTY_DEVICE_CLASS = 9,
  CUPTI_METRIC_PROPERTY_FLOP_SP_PER_CYCLE = 10,
  CUPTI_METRIC_PROPERTY_FLOP_DP_PER_CYCLE = 11,
  CUPTI_METRIC_PROPERTY_L2_UNITS = 12,
  CUPTI_METRIC_PROPERTY_ECC_ENABLED = 13,
  CUPTI_METRIC_PROPERTY_FLOP_HP_PER_CYCLE = 14,
  CUPTI_METRIC_PROPERTY_GPU_CPU_NVLINK_BANDWIDTH = 15,
} CUpti_MetricPropertyID;

#ifdef __cplusplus
extern "C" {
#endif
CUptiResult cuptiGetNumMetrics(uint32_t *numMetrics);
CUptiResult cuptiEnumMetrics(size_t *arraySizeBytes, CUpti_MetricID *metricArray);
CUptiResult cuptiDeviceGetNumMetrics(CUdevice device, uint32_t *numMetrics);
CUptiResult cuptiDeviceEnumMetrics(CUdevice device, size_t *arraySizeBytes, CUpti_MetricID *metricArray);
CUptiResult cuptiMetricGetAttribute(CUpti_MetricID metric, CUpti_MetricAttribute attrib, size_t *valueSize, void *value);
CUptiResult cuptiMetricGetIdFromName(CUdevice device, const char *metricName, CUpti_MetricID *metric);
CUptiResult cuptiMetricGetNumEvents(CUpti_MetricID metric, uint32_t *numEvents);
CUptiResult cuptiMetricEnumEvents(CUpti_MetricID metric, size_t *eventIdArraySizeBytes, CUpti_EventID *eventIdArray);
CUptiResult cuptiMetricGetNumProperties(CUpti_MetricID metric, uint32_t *numProp);
CUptiResult cuptiMetricEnumProperties(CUpti_MetricID metric, size_t *propIdArraySizeBytes, CUpti_MetricPropertyID *propIdArray);
CUptiResult cuptiMetricGetRequiredEventGroupSets(CUcontext context, CUpti_MetricID metric, CUpti_EventGroupSets **eventGroupSets);
CUptiResult cuptiMetricCreateEventGroupSets(CUcontext context, size_t metricIdArraySizeBytes, CUpti_MetricID *metricIdArray, CUpti_EventGroupSets **eventGroupPasses);
CUptiResult cuptiMetricGetValue(CUdevice device, CUpti_MetricID metric, size_t eventIdArraySizeBytes, CUpti_EventID *eventIdArray, size_t eventValueArraySizeBytes, uint64_t *eventValueArray, uint64_t timeDuration, CUpti_MetricValue *metricValue);
CUptiResult cuptiMetricGetValue2(CUpti_MetricID metric, size_t eventIdArraySizeBytes, CUpti_EventID *eventIdArray, size_t eventValueArraySizeBytes, uint64_t *eventValueArray, size_t propIdArraySizeBytes, CUpti_MetricPropertyID *propIdArray, size_t propValueArraySizeBytes, uint64_t *propValueArray, CUpti_MetricValue *metricValue);
#ifdef __cplusplus
}
#endif


#endif
#endif
