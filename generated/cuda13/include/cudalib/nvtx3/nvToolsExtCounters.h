/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtx3_nvToolsExtCounters
#define CUDALIB_GENERATED_nvtx3_nvToolsExtCounters

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtx3/nvToolsExtCounters.h>) && __has_include(<nvtx3/nvToolsExt.h>)
#include <nvtx3/nvToolsExtCounters.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvtx3/nvToolsExtPayload.h>
#include <cudalib/nvtx3/nvtxDetail/nvtxExtTypes.h>
#include <cudalib/nvtx3/nvToolsExt.h>

#define NVTX_EXT_COUNTERS_COMPATID 258
#define NVTX_EXT_COUNTERS_MODULEID 4
#define NVTX_COUNTER_ID_NONE 0
#define NVTX_COUNTER_ID_STATIC_START 16777216
#define NVTX_COUNTER_ID_DYNAMIC_START 4294967296UL
#define NVTX_COUNTER_SAMPLE_ZERO 0
#define NVTX_COUNTER_SAMPLE_UNCHANGED 1
#define NVTX_COUNTER_SAMPLE_UNAVAILABLE 2
#define NVTX3EXT_CBID_nvtxCounterRegister 0
#define NVTX3EXT_CBID_nvtxCounterSampleInt64 1
#define NVTX3EXT_CBID_nvtxCounterSampleFloat64 2
#define NVTX3EXT_CBID_nvtxCounterSample 3
#define NVTX3EXT_CBID_nvtxCounterSampleNoValue 4
#define NVTX3EXT_CBID_nvtxCounterBatchSubmit 5

struct nvtxCounterAttr_v1;
struct nvtxCounterBatch_v1;
#ifndef CUDALIB_DEFINED_nvtxCounterAttr_v1
#define CUDALIB_DEFINED_nvtxCounterAttr_v1
struct nvtxCounterAttr_v1 {
  size_t structSize;
  uint64_t schemaId;
  const char *name;
  const char *description;
  uint64_t scopeId;
  const nvtxSemanticsHeader_t *semantics;
  uint64_t counterId;
};
#endif
typedef struct nvtxCounterAttr_v1 nvtxCounterAttr_t;
#ifndef CUDALIB_DEFINED_nvtxCounterBatch_v1
#define CUDALIB_DEFINED_nvtxCounterBatch_v1
struct nvtxCounterBatch_v1 {
  uint64_t counterId;
  const void *counters;
  size_t countersSize;
  uint64_t flags;
  const int64_t *timestamps;
  size_t timestampsSize;
};
#endif
typedef struct nvtxCounterBatch_v1 nvtxCounterBatch_t;

#ifdef __cplusplus
extern "C" {
#endif
uint64_t nvtxCounterRegister(nvtxDomainHandle_t hDomain, const nvtxCounterAttr_t *attr);
void nvtxCounterSampleInt64(nvtxDomainHandle_t hDomain, uint64_t counterId, int64_t value);
void nvtxCounterSampleFloat64(nvtxDomainHandle_t hDomain, uint64_t counterId, double value);
void nvtxCounterSample(nvtxDomainHandle_t hDomain, uint64_t counterId, const void *value, size_t size);
void nvtxCounterSampleNoValue(nvtxDomainHandle_t hDomain, uint64_t counterId, uint8_t reason);
void nvtxCounterBatchSubmit(nvtxDomainHandle_t hDomain, const nvtxCounterBatch_t *counterData);
#ifdef __cplusplus
}
#endif

#ifndef NVTX_COUNTER_IDS_V1
#define NVTX_COUNTER_IDS_V1
#endif
#ifndef NVTX_COUNTER_SAMPLES_V1
#define NVTX_COUNTER_SAMPLES_V1
#endif
#ifndef NVTX_COUNTER_BATCH_FLAGS_V1
#define NVTX_COUNTER_BATCH_FLAGS_V1
#endif
#ifndef NVTX_COUNTER_TYPEDEFS_V1
#define NVTX_COUNTER_TYPEDEFS_V1
#endif
#ifndef NVTX_COUNTER_API_FUNCTIONS_V1
#define NVTX_COUNTER_API_FUNCTIONS_V1
#endif
#ifndef NVTX_COUNTER_CALLBACK_ID_V1
#define NVTX_COUNTER_CALLBACK_ID_V1
#endif
#ifndef NVTX_EXT_COUNTERS_VERSIONED_IDENTIFIERS_V1
#define NVTX_EXT_COUNTERS_VERSIONED_IDENTIFIERS_V1
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvtx3_nvToolsExtCounters.h>)
#include <cudalib/any/nvtx3_nvToolsExtCounters.h>
#endif
#endif
