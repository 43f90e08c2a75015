/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_pcsampling
#define CUDALIB_GENERATED_cupti_pcsampling

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_pcsampling.h>) && __has_include(<cuda.h>)
#include <cupti_pcsampling.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cupti_pcsampling.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/cupti_result.h>
#include <cudalib/cupti_common.h>

#define CUPTI_STALL_REASON_STRING_SIZE 128
#define CUpti_PCSamplingConfigurationInfoParamsSize 40UL
#define CUpti_PCSamplingGetDataParamsSize 32UL
#define CUpti_PCSamplingEnableParamsSize 24UL
#define CUpti_PCSamplingDisableParamsSize 24UL
#define CUpti_PCSamplingStartParamsSize 24UL
#define CUpti_PCSamplingStopParamsSize 24UL
#define CUpti_PCSamplingGetNumStallReasonsParamsSize 32UL
#define CUpti_PCSamplingGetStallReasonsParamsSize 48UL
#define CUpti_GetSassToSourceCorrelationParamsSize 64UL
#define CUpti_GetCubinCrcParamsSize 32UL

struct CUpti_GetSassToSourceCorrelationParams;
typedef enum {
  CUPTI_PC_SAMPLING_COLLECTION_MODE_INVALID = 0,
  CUPTI_PC_SAMPLING_COLLECTION_MODE_CONTINUOUS = 1,
  CUPTI_PC_SAMPLING_COLLECTION_MODE_KERNEL_SERIALIZED = 2,
} CUpti_PCSamplingCollectionMode;
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingStallReason
#define CUDALIB_DEFINED_CUpti_PCSamplingStallReason
typedef struct {
  CUDALIB_ALIGNAS(8) uint32_t pcSamplingStallReasonIndex;
  uint32_t samples;
} CUpti_PCSamplingStallReason;
#endif
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingPCData
#define CUDALIB_DEFINED_CUpti_PCSamplingPCData
typedef struct {
  size_t size;
  uint64_t cubinCrc;
  uint64_t pcOffset;
  uint32_t functionIndex;
  uint32_t pad;
  char *functionName;
  size_t stallReasonCount;
  CUpti_PCSamplingStallReason *stallReason;
  uint32_t correlationId;
} CUpti_PCSamplingPCData;
#endif
typedef enum {
  CUPTI_PC_SAMPLING_OUTPUT_DATA_FORMAT_INVALID = 0,
  CUPTI_PC_SAMPLING_OUTPUT_DATA_FORMAT_PARSED = 1,
} CUpti_PCSamplingOutputDataFormat;
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingData
#define CUDALIB_DEFINED_CUpti_PCSamplingData
typedef struct {
  size_t size;
  size_t collectNumPcs;
  uint64_t totalSamples;
  uint64_t droppedSamples;
  size_t totalNumPcs;
  size_t remainingNumPcs;
  uint64_t rangeId;
  CUpti_PCSamplingPCData *pPcData;
  uint64_t nonUsrKernelsTotalSamples;
  uint8_t hardwareBufferFull;
} CUpti_PCSamplingData;
#endif
typedef enum {
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_INVALID = 0,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SAMPLING_PERIOD = 1,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_STALL_REASON = 2,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SCRATCH_BUFFER_SIZE = 3,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_HARDWARE_BUFFER_SIZE = 4,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_COLLECTION_MODE = 5,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_ENABLE_START_STOP_CONTROL = 6,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_OUTPUT_DATA_FORMAT = 7,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SAMPLING_DATA_BUFFER = 8,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_WORKER_THREAD_PERIODIC_SLEEP_SPAN = 9,
  CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_FORCE_INT = 2147483647,
} CUpti_PCSamplingConfigurationAttributeType;
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingConfigurationInfo
#define CUDALIB_DEFINED_CUpti_PCSamplingConfigurationInfo
typedef struct {
  CUpti_PCSamplingConfigurationAttributeType attributeType;
  CUptiResult attributeStatus;
  union { struct { uint64_t data[3]; } invalidData; struct { uint32_t samplingPeriod; } samplingPeriodData; struct { size_t stallReasonCount; uint32_t *pStallReasonIndex; } stallReasonData; struct { size_t scratchBufferSize; } scratchBufferSizeData; struct { size_t hardwareBufferSize; } hardwareBufferSizeData; struct { CUpti_PCSamplingCollectionMode collectionMode; } collectionModeData; struct { uint32_t enableStartStopControl; } enableStartStopControlData; struct { CUpti_PCSamplingOutputDataFormat outputDataFormat; } outputDataFormatData; struct { void *samplingDataBuffer; } samplingDataBufferData; struct { uint32_t workerThreadPeriodicSleepSpan; } workerThreadPeriodicSleepSpanData; } attributeData;
} CUpti_PCSamplingConfigurationInfo;
#endif
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingConfigurationInfoParams
#define CUDALIB_DEFINED_CUpti_PCSamplingConfigurationInfoParams
typedef struct {
  size_t size;
  void *pPriv;
  CUcontext ctx;
  size_t numAttributes;
  CUpti_PCSamplingConfigurationInfo *pPCSamplingConfigurationInfo;
} CUpti_PCSamplingConfigurationInfoParams;
#endif
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingGetDataParams
#define CUDALIB_DEFINED_CUpti_PCSamplingGetDataParams
typedef struct {
  size_t size;
  void *pPriv;
  CUcontext ctx;
  void *pcSamplingData;
} CUpti_PCSamplingGetDataParams;
#endif
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingEnableParams
#define CUDALIB_DEFINED_CUpti_PCSamplingEnableParams
typedef struct {
  size_t size;
  void *pPriv;
  CUcontext ctx;
} CUpti_PCSamplingEnableParams;
#endif
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingDisableParams
#define CUDALIB_DEFINED_CUpti_PCSamplingDisableParams
typedef struct {
  size_t size;
  void *pPriv;
  CUcontext ctx;
} CUpti_PCSamplingDisableParams;
#endif
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingStartParams
#define CUDALIB_DEFINED_CUpti_PCSamplingStartParams
typedef struct {
  size_t size;
  void *pPriv;
  CUcontext ctx;
} CUpti_PCSamplingStartParams;
#endif
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingStopParams
#define CUDALIB_DEFINED_CUpti_PCSamplingStopParams
typedef struct {
  size_t size;
  void *pPriv;
  CUcontext ctx;
} CUpti_PCSamplingStopParams;
#endif
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingGetNumStallReasonsParams
#define CUDALIB_DEFINED_CUpti_PCSamplingGetNumStallReasonsParams
typedef struct {
  size_t size;
  void *pPriv;
  CUcontext ctx;
  size_t *numStallReasons;
} CUpti_PCSamplingGetNumStallReasonsParams;
#endif
#ifndef CUDALIB_DEFINED_CUpti_PCSamplingGetStallReasonsParams
#define CUDALIB_DEFINED_CUpti_PCSamplingGetStallReasonsParams
typedef struct {
  size_t size;
  void *pPriv;
  CUcontext ctx;
  size_t numStallReasons;
  uint32_t *stallReasonIndex;
  char **stallReasons;
} CUpti_PCSamplingGetStallReasonsParams;
#endif
#ifndef CUDALIB_DEFINED_CUpti_GetSassToSourceCorrelationParams
#define CUDALIB_DEFINED_CUpti_GetSassToSourceCorrelationParams
struct CUpti_GetSassToSourceCorrelationParams {
  size_t size;
  const void *cubin;
  const char *functionName;
  size_t cubinSize;
  uint32_t lineNumber;
  uint64_t pcOffset;
  char *fileName;
  char *dirName;
};
#endif
typedef struct CUpti_GetSassToSourceCorrelationParams CUpti_GetSassToSourceCorrelationParams;
#ifndef CUDALIB_DEFINED_CUpti_GetCubinCrcParams
#define CUDALIB_DEFINED_CUpti_GetCubinCrcParams
typedef struct {
  size_t size;
  size_t cubinSize;
  const void *cubin;
  uint64_t cubinCrc;
} CUpti_GetCubinCrcParams;
#endif
typedef void (*CUpti_ComputeCrcCallbackFunc)(const void *, size_t, uint64_t *);

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cupti_pcsampling.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_pcsampling.h>)
#include <cudalib/any/cupti_pcsampling.h>
#endif
#endif
