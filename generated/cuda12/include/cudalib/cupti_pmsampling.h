/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_pmsampling
#define CUDALIB_GENERATED_cupti_pmsampling

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_pmsampling.h>) && __has_include(<cuda.h>)
#include <cupti_pmsampling.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cupti_pmsampling.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/cupti_result.h>

#define CUpti_PmSampling_SetConfig_Params_STRUCT_SIZE 64UL
#define CUpti_PmSampling_Enable_Params_STRUCT_SIZE 32UL
#define CUpti_PmSampling_Disable_Params_STRUCT_SIZE 24UL
#define CUpti_PmSampling_Start_Params_STRUCT_SIZE 24UL
#define CUpti_PmSampling_Stop_Params_STRUCT_SIZE 24UL
#define CUpti_PmSampling_DecodeData_Params_STRUCT_SIZE 45UL
#define CUpti_PmSampling_GetCounterAvailability_Params_STRUCT_SIZE 40UL
#define CUpti_PmSampling_GetCounterDataSize_Params_STRUCT_SIZE 56UL
#define CUpti_PmSampling_CounterDataImage_Initialize_Params_STRUCT_SIZE 40UL
#define CUpti_PmSampling_GetCounterDataInfo_Params_STRUCT_SIZE 56UL
#define CUpti_PmSampling_CounterData_GetSampleInfo_Params_STRUCT_SIZE 64UL

struct CUpti_PmSampling_CounterDataImage_Initialize_Params;
struct CUpti_PmSampling_CounterData_GetSampleInfo_Params;
struct CUpti_PmSampling_DecodeData_Params;
struct CUpti_PmSampling_Disable_Params;
struct CUpti_PmSampling_Enable_Params;
struct CUpti_PmSampling_GetCounterAvailability_Params;
struct CUpti_PmSampling_GetCounterDataInfo_Params;
struct CUpti_PmSampling_GetCounterDataSize_Params;
struct CUpti_PmSampling_Object;
struct CUpti_PmSampling_SetConfig_Params;
struct CUpti_PmSampling_Start_Params;
struct CUpti_PmSampling_Stop_Params;
struct CUpti_PmSampling_Object;
typedef struct CUpti_PmSampling_Object CUpti_PmSampling_Object;
enum CUpti_PmSampling_TriggerMode {
  CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_SYSCLK_INTERVAL = 0,
  CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_TIME_INTERVAL = 1,
  CUPTI_PM_SAMPLING_TRIGGER_MODE_COUNT = 2,
};
typedef enum CUpti_PmSampling_TriggerMode CUpti_PmSampling_TriggerMode;
enum CUpti_PmSampling_DecodeStopReason {
  CUPTI_PM_SAMPLING_DECODE_STOP_REASON_OTHER = 0,
  CUPTI_PM_SAMPLING_DECODE_STOP_REASON_COUNTER_DATA_FULL = 1,
  CUPTI_PM_SAMPLING_DECODE_STOP_REASON_END_OF_RECORDS = 2,
  CUPTI_PM_SAMPLING_DECODE_STOP_REASON_COUNT = 3,
};
typedef enum CUpti_PmSampling_DecodeStopReason CUpti_PmSampling_DecodeStopReason;
enum CUpti_PmSampling_HardwareBuffer_AppendMode {
  CUPTI_PM_SAMPLING_HARDWARE_BUFFER_APPEND_MODE_KEEP_OLDEST = 0,
  CUPTI_PM_SAMPLING_HARDWARE_BUFFER_APPEND_MODE_KEEP_LATEST = 1,
};
typedef enum CUpti_PmSampling_HardwareBuffer_AppendMode CUpti_PmSampling_HardwareBuffer_AppendMode;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_SetConfig_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_SetConfig_Params
struct CUpti_PmSampling_SetConfig_Params {
  size_t structSize;
  void *pPriv;
  CUpti_PmSampling_Object *pPmSamplingObject;
  size_t configSize;
  const uint8_t *pConfig;
  size_t hardwareBufferSize;
  uint64_t samplingInterval;
  CUpti_PmSampling_TriggerMode triggerMode;
  CUpti_PmSampling_HardwareBuffer_AppendMode hwBufferAppendMode;
};
#endif
typedef struct CUpti_PmSampling_SetConfig_Params CUpti_PmSampling_SetConfig_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_Enable_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_Enable_Params
struct CUpti_PmSampling_Enable_Params {
  size_t structSize;
  void *pPriv;
  size_t deviceIndex;
  CUpti_PmSampling_Object *pPmSamplingObject;
};
#endif
typedef struct CUpti_PmSampling_Enable_Params CUpti_PmSampling_Enable_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_Disable_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_Disable_Params
struct CUpti_PmSampling_Disable_Params {
  size_t structSize;
  void *pPriv;
  CUpti_PmSampling_Object *pPmSamplingObject;
};
#endif
typedef struct CUpti_PmSampling_Disable_Params CUpti_PmSampling_Disable_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_Start_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_Start_Params
struct CUpti_PmSampling_Start_Params {
  size_t structSize;
  void *pPriv;
  CUpti_PmSampling_Object *pPmSamplingObject;
};
#endif
typedef struct CUpti_PmSampling_Start_Params CUpti_PmSampling_Start_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_Stop_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_Stop_Params
struct CUpti_PmSampling_Stop_Params {
  size_t structSize;
  void *pPriv;
  CUpti_PmSampling_Object *pPmSamplingObject;
};
#endif
typedef struct CUpti_PmSampling_Stop_Params CUpti_PmSampling_Stop_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_DecodeData_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_DecodeData_Params
struct CUpti_PmSampling_DecodeData_Params {
  size_t structSize;
  void *pPriv;
  CUpti_PmSampling_Object *pPmSamplingObject;
  uint8_t *pCounterDataImage;
  size_t counterDataImageSize;
  CUpti_PmSampling_DecodeStopReason decodeStopReason;
  uint8_t overflow;
};
#endif
typedef struct CUpti_PmSampling_DecodeData_Params CUpti_PmSampling_DecodeData_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_GetCounterAvailability_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_GetCounterAvailability_Params
struct CUpti_PmSampling_GetCounterAvailability_Params {
  size_t structSize;
  void *pPriv;
  size_t deviceIndex;
  size_t counterAvailabilityImageSize;
  uint8_t *pCounterAvailabilityImage;
};
#endif
typedef struct CUpti_PmSampling_GetCounterAvailability_Params CUpti_PmSampling_GetCounterAvailability_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_GetCounterDataSize_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_GetCounterDataSize_Params
struct CUpti_PmSampling_GetCounterDataSize_Params {
  size_t structSize;
  void *pPriv;
  CUpti_PmSampling_Object *pPmSamplingObject;
  const char **pMetricNames;
  size_t numMetrics;
  uint32_t maxSamples;
  size_t counterDataSize;
};
#endif
typedef struct CUpti_PmSampling_GetCounterDataSize_Params CUpti_PmSampling_GetCounterDataSize_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_CounterDataImage_Initialize_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_CounterDataImage_Initialize_Params
struct CUpti_PmSampling_CounterDataImage_Initialize_Params {
  size_t structSize;
  void *pPriv;
  CUpti_PmSampling_Object *pPmSamplingObject;
  size_t counterDataSize;
  uint8_t *pCounterData;
};
#endif
typedef struct CUpti_PmSampling_CounterDataImage_Initialize_Params CUpti_PmSampling_CounterDataImage_Initialize_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_GetCounterDataInfo_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_GetCounterDataInfo_Params
struct CUpti_PmSampling_GetCounterDataInfo_Params {
  size_t structSize;
  void *pPriv;
  const uint8_t *pCounterDataImage;
  size_t counterDataImageSize;
  size_t numTotalSamples;
  size_t numPopulatedSamples;
  size_t numCompletedSamples;
};
#endif
typedef struct CUpti_PmSampling_GetCounterDataInfo_Params CUpti_PmSampling_GetCounterDataInfo_Params;
#ifndef CUDALIB_DEFINED_CUpti_PmSampling_CounterData_GetSampleInfo_Params
#define CUDALIB_DEFINED_CUpti_PmSampling_CounterData_GetSampleInfo_Params
struct CUpti_PmSampling_CounterData_GetSampleInfo_Params {
  size_t structSize;
  void *pPriv;
  CUpti_PmSampling_Object *pPmSamplingObject;
  const uint8_t *pCounterDataImage;
  size_t counterDataImageSize;
  size_t sampleIndex;
  uint64_t startTimestamp;
  uint64_t endTimestamp;
};
#endif
typedef struct CUpti_PmSampling_CounterData_GetSampleInfo_Params CUpti_PmSampling_CounterData_GetSampleInfo_Params;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cupti_pmsampling.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_pmsampling.h>)
#include <cudalib/any/cupti_pmsampling.h>
#endif
#endif
