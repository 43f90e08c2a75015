/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtx3_nvToolsExtPayload
#define CUDALIB_GENERATED_nvtx3_nvToolsExtPayload

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtx3/nvToolsExtPayload.h>) && __has_include(<nvtx3/nvToolsExt.h>)
#include <nvtx3/nvToolsExtPayload.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvtx3/nvToolsExt.h>
#include <cudalib/nvtx3/nvtxDetail/nvtxExtTypes.h>

#define NVTX_EXT_PAYLOAD_COMPATID 260
#define NVTX_EXT_PAYLOAD_MODULEID 2
#define NVTX_PAYLOAD_TYPE_EXT (-541261815)
#define NVTX_PAYLOAD_ENTRY_FLAG_UNUSED 0
#define NVTX_PAYLOAD_ENTRY_FLAG_POINTER 2
#define NVTX_PAYLOAD_ENTRY_FLAG_OFFSET_FROM_BASE 4
#define NVTX_PAYLOAD_ENTRY_FLAG_OFFSET_FROM_HERE 8
#define NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_FIXED_SIZE 16
#define NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_ZERO_TERMINATED 32
#define NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_LENGTH_INDEX 48
#define NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_LENGTH_PAYLOAD_INDEX 64
#define NVTX_PAYLOAD_ENTRY_FLAG_DEEP_COPY 256
#define NVTX_PAYLOAD_ENTRY_FLAG_HIDE 512
#define NVTX_PAYLOAD_ENTRY_FLAG_EVENT_MESSAGE 1024
#define NVTX_PAYLOAD_ENTRY_FLAG_TIMESTAMP 2048
#define NVTX_PAYLOAD_ENTRY_FLAG_RANGE_BEGIN 4096
#define NVTX_PAYLOAD_ENTRY_FLAG_RANGE_END 8192
#define NVTX_PAYLOAD_ENTRY_FLAG_MARK 12288
#define NVTX_PAYLOAD_ENTRY_FLAG_COUNTER 16384
#define NVTX_PAYLOAD_ENTRY_FLAG_IS_ARRAY 48
#define NVTX_PAYLOAD_ENTRY_TYPE_INVALID 0
#define NVTX_PAYLOAD_ENTRY_TYPE_CHAR 1
#define NVTX_PAYLOAD_ENTRY_TYPE_UCHAR 2
#define NVTX_PAYLOAD_ENTRY_TYPE_SHORT 3
#define NVTX_PAYLOAD_ENTRY_TYPE_USHORT 4
#define NVTX_PAYLOAD_ENTRY_TYPE_INT 5
#define NVTX_PAYLOAD_ENTRY_TYPE_UINT 6
#define NVTX_PAYLOAD_ENTRY_TYPE_LONG 7
#define NVTX_PAYLOAD_ENTRY_TYPE_ULONG 8
#define NVTX_PAYLOAD_ENTRY_TYPE_LONGLONG 9
#define NVTX_PAYLOAD_ENTRY_TYPE_ULONGLONG 10
#define NVTX_PAYLOAD_ENTRY_TYPE_INT8 11
#define NVTX_PAYLOAD_ENTRY_TYPE_UINT8 12
#define NVTX_PAYLOAD_ENTRY_TYPE_INT16 13
#define NVTX_PAYLOAD_ENTRY_TYPE_UINT16 14
#define NVTX_PAYLOAD_ENTRY_TYPE_INT32 15
#define NVTX_PAYLOAD_ENTRY_TYPE_UINT32 16
#define NVTX_PAYLOAD_ENTRY_TYPE_INT64 17
#define NVTX_PAYLOAD_ENTRY_TYPE_UINT64 18
#define NVTX_PAYLOAD_ENTRY_TYPE_FLOAT 19
#define NVTX_PAYLOAD_ENTRY_TYPE_DOUBLE 20
#define NVTX_PAYLOAD_ENTRY_TYPE_LONGDOUBLE 21
#define NVTX_PAYLOAD_ENTRY_TYPE_SIZE 22
#define NVTX_PAYLOAD_ENTRY_TYPE_ADDRESS 23
#define NVTX_PAYLOAD_ENTRY_TYPE_WCHAR 24
#define NVTX_PAYLOAD_ENTRY_TYPE_CHAR8 25
#define NVTX_PAYLOAD_ENTRY_TYPE_CHAR16 26
#define NVTX_PAYLOAD_ENTRY_TYPE_CHAR32 27
#define NVTX_PAYLOAD_ENTRY_TYPE_INFO_ARRAY_SIZE 28
#define NVTX_PAYLOAD_ENTRY_TYPE_BYTE 32
#define NVTX_PAYLOAD_ENTRY_TYPE_INT128 33
#define NVTX_PAYLOAD_ENTRY_TYPE_UINT128 34
#define NVTX_PAYLOAD_ENTRY_TYPE_FLOAT16 42
#define NVTX_PAYLOAD_ENTRY_TYPE_FLOAT32 43
#define NVTX_PAYLOAD_ENTRY_TYPE_FLOAT64 44
#define NVTX_PAYLOAD_ENTRY_TYPE_FLOAT128 45
#define NVTX_PAYLOAD_ENTRY_TYPE_BF16 50
#define NVTX_PAYLOAD_ENTRY_TYPE_TF32 52
#define NVTX_PAYLOAD_ENTRY_TYPE_RANGE_ID 67
#define NVTX_PAYLOAD_ENTRY_TYPE_CATEGORY 68
#define NVTX_PAYLOAD_ENTRY_TYPE_COLOR_ARGB 69
#define NVTX_PAYLOAD_ENTRY_TYPE_SCOPE_ID 70
#define NVTX_PAYLOAD_ENTRY_TYPE_PID_UINT32 71
#define NVTX_PAYLOAD_ENTRY_TYPE_PID_UINT64 72
#define NVTX_PAYLOAD_ENTRY_TYPE_TID_UINT32 73
#define NVTX_PAYLOAD_ENTRY_TYPE_TID_UINT64 74
#define NVTX_PAYLOAD_ENTRY_TYPE_CSTRING 75
#define NVTX_PAYLOAD_ENTRY_TYPE_CSTRING_UTF8 76
#define NVTX_PAYLOAD_ENTRY_TYPE_CSTRING_UTF16 77
#define NVTX_PAYLOAD_ENTRY_TYPE_CSTRING_UTF32 78
#define NVTX_PAYLOAD_ENTRY_TYPE_NVTX_REGISTERED_STRING_HANDLE 80
#define NVTX_PAYLOAD_ENTRY_TYPE_UNION_SELECTOR 100
#define NVTX_TYPE_PAYLOAD_SCHEMA_REFERENCED 1022
#define NVTX_TYPE_PAYLOAD_SCHEMA_RAW 1023
#define NVTX_PAYLOAD_SCHEMA_ID_STATIC_START 16777216
#define NVTX_PAYLOAD_SCHEMA_ID_DYNAMIC_START 4294967296UL
#define NVTX_PAYLOAD_SCHEMA_TYPE_INVALID 0
#define NVTX_PAYLOAD_SCHEMA_TYPE_STATIC 1
#define NVTX_PAYLOAD_SCHEMA_TYPE_DYNAMIC 2
#define NVTX_PAYLOAD_SCHEMA_TYPE_UNION 3
#define NVTX_PAYLOAD_SCHEMA_TYPE_UNION_WITH_INTERNAL_SELECTOR 4
#define NVTX_PAYLOAD_SCHEMA_FLAG_NONE 0
#define NVTX_PAYLOAD_SCHEMA_FLAG_DEEP_COPY 2
#define NVTX_PAYLOAD_SCHEMA_FLAG_REFERENCED 4
#define NVTX_PAYLOAD_SCHEMA_FLAG_COUNTER_GROUP 8
#define NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_PUSHPOP 16
#define NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_STARTEND 24
#define NVTX_PAYLOAD_SCHEMA_FLAG_MARK 32
#define NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_PUSH 40
#define NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_POP 48
#define NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_START 56
#define NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_END 64
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_NAME 2
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_TYPE 4
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_FLAGS 8
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_ENTRIES 16
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_NUM_ENTRIES 32
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_STATIC_SIZE 64
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_ALIGNMENT 128
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_SCHEMA_ID 256
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_EXTENSION 512
#define NVTX_PAYLOAD_ENUM_ATTR_FIELD_NAME 2
#define NVTX_PAYLOAD_ENUM_ATTR_FIELD_ENTRIES 4
#define NVTX_PAYLOAD_ENUM_ATTR_FIELD_NUM_ENTRIES 8
#define NVTX_PAYLOAD_ENUM_ATTR_FIELD_SIZE 16
#define NVTX_PAYLOAD_ENUM_ATTR_FIELD_SCHEMA_ID 32
#define NVTX_PAYLOAD_ENUM_ATTR_FIELD_EXTENSION 64
#define NVTX_SCOPE_NONE 0
#define NVTX_SCOPE_ROOT 1
#define NVTX_SCOPE_CURRENT_HW_MACHINE 2
#define NVTX_SCOPE_CURRENT_HW_SOCKET 3
#define NVTX_SCOPE_CURRENT_HW_CPU_PHYSICAL 4
#define NVTX_SCOPE_CURRENT_HW_CPU_LOGICAL 5
#define NVTX_SCOPE_CURRENT_HW_INNERMOST 15
#define NVTX_SCOPE_CURRENT_HYPERVISOR 16
#define NVTX_SCOPE_CURRENT_VM 17
#define NVTX_SCOPE_CURRENT_KERNEL 18
#define NVTX_SCOPE_CURRENT_CONTAINER 19
#define NVTX_SCOPE_CURRENT_OS 20
#define NVTX_SCOPE_CURRENT_SW_PROCESS 21
#define NVTX_SCOPE_CURRENT_SW_THREAD 22
#define NVTX_SCOPE_CURRENT_SW_INNERMOST 31
#define NVTX_SCOPE_ID_STATIC_START 16777216
#define NVTX_SCOPE_ID_DYNAMIC_START 4294967296UL
#define NVTX_TIMESTAMP_TYPE_NONE 0
#define NVTX_TIMESTAMP_TYPE_TOOL_PROVIDED 1
#define NVTX_TIMESTAMP_TYPE_CPU_TSC 10
#define NVTX_TIMESTAMP_TYPE_CPU_TSC_NONVIRTUALIZED 11
#define NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_REALTIME 12
#define NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_REALTIME_COARSE 13
#define NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_MONOTONIC 14
#define NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_MONOTONIC_RAW 15
#define NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_MONOTONIC_COARSE 16
#define NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_BOOTTIME 17
#define NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_PROCESS_CPUTIME_ID 18
#define NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_THREAD_CPUTIME_ID 19
#define NVTX_TIMESTAMP_TYPE_WIN_QPC 30
#define NVTX_TIMESTAMP_TYPE_WIN_GSTAFT 31
#define NVTX_TIMESTAMP_TYPE_WIN_GSTAFTP 32
#define NVTX_TIMESTAMP_TYPE_C_TIME 40
#define NVTX_TIMESTAMP_TYPE_C_CLOCK 41
#define NVTX_TIMESTAMP_TYPE_C_TIMESPEC_GET 42
#define NVTX_TIMESTAMP_TYPE_CPP_STEADY_CLOCK 50
#define NVTX_TIMESTAMP_TYPE_CPP_HIGH_RESOLUTION_CLOCK 51
#define NVTX_TIMESTAMP_TYPE_CPP_SYSTEM_CLOCK 52
#define NVTX_TIMESTAMP_TYPE_CPP_UTC_CLOCK 53
#define NVTX_TIMESTAMP_TYPE_CPP_TAI_CLOCK 54
#define NVTX_TIMESTAMP_TYPE_CPP_GPS_CLOCK 55
#define NVTX_TIMESTAMP_TYPE_CPP_FILE_CLOCK 56
#define NVTX_TIMESTAMP_TYPE_GPU_GLOBALTIMER 80
#define NVTX_TIME_DOMAIN_ID_NONE 0
#define NVTX_TIME_DOMAIN_ID_STATIC_START 16777216
#define NVTX_TIME_DOMAIN_ID_DYNAMIC_START 4294967296UL
#define NVTX_TIMER_FLAG_NONE 0
#define NVTX_TIMER_FLAG_CLOCK_MONOTONIC 2
#define NVTX_TIMER_FLAG_CLOCK_STEADY 4
#define NVTX_TIMER_START_UNKNOWN 0
#define NVTX_TIMER_START_SYSTEM_BOOT 1
#define NVTX_TIMER_START_VM_BOOT 2
#define NVTX_TIMER_START_UNIX_EPOCH 3
#define NVTX_TIMER_START_WIN_FILETIME 4
#define NVTX_TIMER_SOURCE_SAFE_CALL_AFTER_PROCESS_TEARDOWN 0
#define NVTX_TIMER_SOURCE_UNSAFE_CALL_AFTER_PROCESS_TEARDOWN 1
#define NVTX_BATCH_FLAG_TIME_SORTED 0
#define NVTX_BATCH_FLAG_TIME_SORTED_PARTIALLY 2
#define NVTX_BATCH_FLAG_TIME_SORTED_PER_SCOPE 4
#define NVTX_BATCH_FLAG_UNSORTED 6
#define NVTX3EXT_CBID_nvtxPayloadSchemaRegister 0
#define NVTX3EXT_CBID_nvtxPayloadEnumRegister 1
#define NVTX3EXT_CBID_nvtxMarkPayload 2
#define NVTX3EXT_CBID_nvtxRangePushPayload 3
#define NVTX3EXT_CBID_nvtxRangePopPayload 4
#define NVTX3EXT_CBID_nvtxRangeStartPayload 5
#define NVTX3EXT_CBID_nvtxRangeEndPayload 6
#define NVTX3EXT_CBID_nvtxDomainIsEnabled 7
#define NVTX3EXT_CBID_nvtxScopeRegister 12
#define NVTX3EXT_CBID_nvtxTimestampGet 8
#define NVTX3EXT_CBID_nvtxTimeDomainRegister 9
#define NVTX3EXT_CBID_nvtxTimerSource 10
#define NVTX3EXT_CBID_nvtxTimerSourceWithData 11
#define NVTX3EXT_CBID_nvtxTimeSyncPoint 13
#define NVTX3EXT_CBID_nvtxTimeSyncPointTable 14
#define NVTX3EXT_CBID_nvtxTimestampConversionFactor 15
#define NVTX3EXT_CBID_nvtxEventSubmit 16
#define NVTX3EXT_CBID_nvtxEventBatchSubmit 17

struct nvtxEventBatch_v1;
struct nvtxPayloadData_v1;
struct nvtxPayloadEntryTypeInfo_v1;
struct nvtxPayloadEnumAttr_v1;
struct nvtxPayloadEnum_v1;
struct nvtxPayloadSchemaAttr_v1;
struct nvtxPayloadSchemaEntry_v1;
struct nvtxScopeAttr_v1;
struct nvtxSemanticsHeader_v1;
struct nvtxSyncPoint_v1;
struct nvtxTimeDomainAttr_v1;
#ifndef CUDALIB_DEFINED_nvtxPayloadEntryTypeInfo_v1
#define CUDALIB_DEFINED_nvtxPayloadEntryTypeInfo_v1
struct nvtxPayloadEntryTypeInfo_v1 {
  uint16_t size;
  uint16_t align;
};
#endif
typedef struct nvtxPayloadEntryTypeInfo_v1 nvtxPayloadEntryTypeInfo_t;
#ifndef CUDALIB_DEFINED_nvtxPayloadData_v1
#define CUDALIB_DEFINED_nvtxPayloadData_v1
struct nvtxPayloadData_v1 {
  uint64_t schemaId;
  size_t size;
  const void *payload;
};
#endif
typedef struct nvtxPayloadData_v1 nvtxPayloadData_t;
#ifndef CUDALIB_DEFINED_nvtxSemanticsHeader_v1
#define CUDALIB_DEFINED_nvtxSemanticsHeader_v1
struct nvtxSemanticsHeader_v1 {
  uint32_t structSize;
  uint16_t semanticId;
  uint16_t version;
  const struct nvtxSemanticsHeader_v1 *next;
};
#endif
typedef struct nvtxSemanticsHeader_v1 nvtxSemanticsHeader_t;
#ifndef CUDALIB_DEFINED_nvtxPayloadSchemaEntry_v1
#define CUDALIB_DEFINED_nvtxPayloadSchemaEntry_v1
struct nvtxPayloadSchemaEntry_v1 {
  uint64_t flags;
  uint64_t type;
  const char *name;
  const char *description;
  uint64_t arrayOrUnionDetail;
  uint64_t offset;
  const nvtxSemanticsHeader_t *semantics;
  const void *reserved;
};
#endif
typedef struct nvtxPayloadSchemaEntry_v1 nvtxPayloadSchemaEntry_t;
#ifndef CUDALIB_DEFINED_nvtxPayloadSchemaAttr_v1
#define CUDALIB_DEFINED_nvtxPayloadSchemaAttr_v1
struct nvtxPayloadSchemaAttr_v1 {
  uint64_t fieldMask;
  const char *name;
  uint64_t type;
  uint64_t flags;
  const nvtxPayloadSchemaEntry_t *entries;
  size_t numEntries;
  size_t payloadStaticSize;
  size_t packAlign;
  uint64_t schemaId;
  void *extension;
};
#endif
typedef struct nvtxPayloadSchemaAttr_v1 nvtxPayloadSchemaAttr_t;
#ifndef CUDALIB_DEFINED_nvtxPayloadEnum_v1
#define CUDALIB_DEFINED_nvtxPayloadEnum_v1
struct nvtxPayloadEnum_v1 {
  const char *name;
  uint64_t value;
  int8_t isFlag;
};
#endif
typedef struct nvtxPayloadEnum_v1 nvtxPayloadEnum_t;
#ifndef CUDALIB_DEFINED_nvtxPayloadEnumAttr_v1
#define CUDALIB_DEFINED_nvtxPayloadEnumAttr_v1
struct nvtxPayloadEnumAttr_v1 {
  uint64_t fieldMask;
  const char *name;
  const nvtxPayloadEnum_t *entries;
  size_t numEntries;
  size_t sizeOfEnum;
  uint64_t schemaId;
  void *extension;
};
#endif
typedef struct nvtxPayloadEnumAttr_v1 nvtxPayloadEnumAttr_t;
#ifndef CUDALIB_DEFINED_nvtxScopeAttr_v1
#define CUDALIB_DEFINED_nvtxScopeAttr_v1
struct nvtxScopeAttr_v1 {
  size_t structSize;
  const char *path;
  uint64_t parentScope;
  uint64_t scopeId;
};
#endif
typedef struct nvtxScopeAttr_v1 nvtxScopeAttr_t;
#ifndef CUDALIB_DEFINED_nvtxTimeDomainAttr_v1
#define CUDALIB_DEFINED_nvtxTimeDomainAttr_v1
struct nvtxTimeDomainAttr_v1 {
  uint64_t scopeId;
  uint64_t timestampTypeId;
  uint64_t timeDomainId;
  uint64_t timerFlags;
  int64_t timerResolution;
  uint64_t timerStart;
};
#endif
typedef struct nvtxTimeDomainAttr_v1 nvtxTimeDomainAttr_t;
#ifndef CUDALIB_DEFINED_nvtxSyncPoint_v1
#define CUDALIB_DEFINED_nvtxSyncPoint_v1
struct nvtxSyncPoint_v1 {
  int64_t src;
  int64_t dst;
};
#endif
typedef struct nvtxSyncPoint_v1 nvtxSyncPoint_t;
#ifndef CUDALIB_DEFINED_nvtxEventBatch_v1
#define CUDALIB_DEFINED_nvtxEventBatch_v1
struct nvtxEventBatch_v1 {
  uint64_t eventSchemaId;
  size_t size;
  const void *events;
  uint64_t scope;
  uint64_t flags;
  const void *flexData;
  size_t flexDataSize;
  size_t flexDataOffset;
};
#endif
typedef struct nvtxEventBatch_v1 nvtxEventBatch_t;

#ifdef __cplusplus
extern "C" {
#endif
uint64_t nvtxPayloadSchemaRegister(nvtxDomainHandle_t domain, const nvtxPayloadSchemaAttr_t *attr);
uint64_t nvtxPayloadEnumRegister(nvtxDomainHandle_t domain, const nvtxPayloadEnumAttr_t *attr);
uint64_t nvtxScopeRegister(nvtxDomainHandle_t domain, const nvtxScopeAttr_t *attr);
void nvtxMarkPayload(nvtxDomainHandle_t domain, const nvtxPayloadData_t *payloadData, size_t count);
int nvtxRangePushPayload(nvtxDomainHandle_t domain, const nvtxPayloadData_t *payloadData, size_t count);
int nvtxRangePopPayload(nvtxDomainHandle_t domain, const nvtxPayloadData_t *payloadData, size_t count);
nvtxRangeId_t nvtxRangeStartPayload(nvtxDomainHandle_t domain, const nvtxPayloadData_t *payloadData, size_t count);
void nvtxRangeEndPayload(nvtxDomainHandle_t domain, nvtxRangeId_t id, const nvtxPayloadData_t *payloadData, size_t count);
uint8_t nvtxDomainIsEnabled(nvtxDomainHandle_t domain);
int64_t nvtxTimestampGet(void);
uint64_t nvtxTimeDomainRegister(nvtxDomainHandle_t domain, const nvtxTimeDomainAttr_t *timeAttr);
void nvtxTimerSource(nvtxDomainHandle_t domain, uint64_t timeDomainId, uint64_t flags, int64_t (*timestampProviderFn)(void));
void nvtxTimerSourceWithData(nvtxDomainHandle_t domain, uint64_t timeDomainId, uint64_t flags, int64_t (*timestampProviderFn)(void *), void *data);
void nvtxTimeSyncPoint(nvtxDomainHandle_t domain, uint64_t timeDomainId1, uint64_t timeDomainId2, int64_t timestamp1, int64_t timestamp2);
void nvtxTimeSyncPointTable(nvtxDomainHandle_t domain, uint64_t timeDomainIdSrc, uint64_t timeDomainIdDst, const nvtxSyncPoint_t *syncPoints, size_t count);
void nvtxTimestampConversionFactor(nvtxDomainHandle_t domain, uint64_t timeDomainIdSrc, uint64_t timeDomainIdDst, double slope, int64_t timestampSrc, int64_t timestampDst);
void nvtxEventSubmit(nvtxDomainHandle_t domain, const nvtxPayloadData_t *payloadData, size_t numPayloads);
void nvtxEventBatchSubmit(nvtxDomainHandle_t domain, const nvtxEventBatch_t *eventBatch);
#ifdef __cplusplus
}
#endif

#ifndef NVTX_PAYLOAD_ENTRY_FLAGS_V1
#define NVTX_PAYLOAD_ENTRY_FLAGS_V1
#endif
#ifndef NVTX_PAYLOAD_ENTRY_TYPES_V1
#define NVTX_PAYLOAD_ENTRY_TYPES_V1
#endif
#ifndef NVTX_PAYLOAD_SCHEMA_TYPES_V1
#define NVTX_PAYLOAD_SCHEMA_TYPES_V1
#endif
#ifndef NVTX_PAYLOAD_SCHEMA_FLAGS_V1
#define NVTX_PAYLOAD_SCHEMA_FLAGS_V1
#endif
#ifndef NVTX_PAYLOAD_SCHEMA_ATTR_FIELDS_V1
#define NVTX_PAYLOAD_SCHEMA_ATTR_FIELDS_V1
#endif
#ifndef NVTX_PAYLOAD_ENUM_ATTR_FIELDS_V1
#define NVTX_PAYLOAD_ENUM_ATTR_FIELDS_V1
#endif
#ifndef NVTX_SCOPES_V1
#define NVTX_SCOPES_V1
#endif
#ifndef NVTX_TIME_V1
#define NVTX_TIME_V1
#endif
#ifndef NVTX_BATCH_FLAGS_V1
#define NVTX_BATCH_FLAGS_V1
#endif
#ifndef NVTX_PAYLOAD_TYPEDEFS_V1
#define NVTX_PAYLOAD_TYPEDEFS_V1
#endif
#ifndef NVTX_PAYLOAD_TYPEDEFS_DEFERRED_V1
#define NVTX_PAYLOAD_TYPEDEFS_DEFERRED_V1
#endif
#ifndef NVTX_PAYLOAD_API_FUNCTIONS_V1
#define NVTX_PAYLOAD_API_FUNCTIONS_V1
#endif
#ifndef NVTX_PAYLOAD_API_FUNCTIONS_DEFERRED_V1
#define NVTX_PAYLOAD_API_FUNCTIONS_DEFERRED_V1
#endif
#ifndef NVTX_PAYLOAD_CALLBACK_ID_V1
#define NVTX_PAYLOAD_CALLBACK_ID_V1
#endif
#ifndef NVTX_PAYLOAD_CALLBACK_ID_DEFERRED_V1
#define NVTX_PAYLOAD_CALLBACK_ID_DEFERRED_V1
#endif
#ifndef NVTX_EXT_PAYLOAD_VERSIONED_IDENTIFIERS_V1
#define NVTX_EXT_PAYLOAD_VERSIONED_IDENTIFIERS_V1
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvtx3_nvToolsExtPayload.h>)
#include <cudalib/any/nvtx3_nvToolsExtPayload.h>
#endif
#endif
