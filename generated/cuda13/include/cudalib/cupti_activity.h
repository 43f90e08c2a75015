/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cupti_activity
#define CUDALIB_GENERATED_cupti_activity

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cupti_activity.h>) && __has_include(<cuda.h>)
#include <cupti_activity.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cupti_activity.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>

#define CUPTI_UNIFIED_MEMORY_CPU_DEVICE_ID 4294967295U
#define CUPTI_INVALID_DEVICE_ID 4294967295U
#define CUPTI_INVALID_CHANNEL_ID 4294967295U
#define invalidNumaId 4294967295U
#define CUPTI_SOURCE_LOCATOR_ID_UNKNOWN 0
#define CUPTI_FUNCTION_INDEX_ID_INVALID 0
#define CUPTI_CORRELATION_ID_UNKNOWN 0
#define CUPTI_GRID_ID_UNKNOWN 0LL
#define CUPTI_TIMESTAMP_UNKNOWN 0LL
#define CUPTI_SYNCHRONIZATION_INVALID_VALUE 4294967295U
#define CUPTI_AUTO_BOOST_INVALID_CLIENT_PID 0
#define CUPTI_NVLINK_INVALID_PORT (-1)
#define CUPTI_DECOMPRESSED_BYTES_UNKNOWN 0LL
#define CUPTI_MAX_GPUS 32
#define CUpti_ActivityConfig_STRUCT_SIZE 40UL

#include <cudalib/cuda.h>
#include <cudalib/cupti_callbacks.h>
#include <cudalib/cupti_events.h>
#include <cudalib/cupti_metrics.h>
#include <cudalib/cupti_result.h>
#include <cudalib/cupti_common.h>
typedef enum {
  CUPTI_ACTIVITY_KIND_INVALID = 0,
  CUPTI_ACTIVITY_KIND_MEMCPY = 1,
  CUPTI_ACTIVITY_KIND_MEMSET = 2,
  CUPTI_ACTIVITY_KIND_KERNEL = 3,
  CUPTI_ACTIVITY_KIND_DRIVER = 4,
  CUPTI_ACTIVITY_KIND_RUNTIME = 5,
  CUPTI_ACTIVITY_KIND_EVENT = 6,
  CUPTI_ACTIVITY_KIND_METRIC = 7,
  CUPTI_ACTIVITY_KIND_DEVICE = 8,
  CUPTI_ACTIVITY_KIND_CONTEXT = 9,
  CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL = 10,
  CUPTI_ACTIVITY_KIND_NAME = 11,
  CUPTI_ACTIVITY_KIND_MARKER = 12,
  CUPTI_ACTIVITY_KIND_MARKER_DATA = 13,
  CUPTI_ACTIVITY_KIND_SOURCE_LOCATOR = 14,
  CUPTI_ACTIVITY_KIND_GLOBAL_ACCESS = 15,
  CUPTI_ACTIVITY_KIND_BRANCH = 16,
  CUPTI_ACTIVITY_KIND_OVERHEAD = 17,
  CUPTI_ACTIVITY_KIND_CDP_KERNEL = 18,
  CUPTI_ACTIVITY_KIND_PREEMPTION = 19,
  CUPTI_ACTIVITY_KIND_ENVIRONMENT = 20,
  CUPTI_ACTIVITY_KIND_EVENT_INSTANCE = 21,
  CUPTI_ACTIVITY_KIND_MEMCPY2 = 22,
  CUPTI_ACTIVITY_KIND_METRIC_INSTANCE = 23,
  CUPTI_ACTIVITY_KIND_INSTRUCTION_EXECUTION = 24,
  CUPTI_ACTIVITY_KIND_UNIFIED_MEMORY_COUNTER = 25,
  CUPTI_ACTIVITY_KIND_FUNCTION = 26,
  CUPTI_ACTIVITY_KIND_MODULE = 27,
  CUPTI_ACTIVITY_KIND_DEVICE_ATTRIBUTE = 28,
  CUPTI_ACTIVITY_KIND_SHARED_ACCESS = 29,
  CUPTI_ACTIVITY_KIND_PC_SAMPLING = 30,
  CUPTI_ACTIVITY_KIND_PC_SAMPLING_RECORD_INFO = 31,
  CUPTI_ACTIVITY_KIND_INSTRUCTION_CORRELATION = 32,
  CUPTI_ACTIVITY_KIND_OPENACC_DATA = 33,
  CUPTI_ACTIVITY_KIND_OPENACC_LAUNCH = 34,
  CUPTI_ACTIVITY_KIND_OPENACC_OTHER = 35,
  CUPTI_ACTIVITY_KIND_CUDA_EVENT = 36,
  CUPTI_ACTIVITY_KIND_STREAM = 37,
  CUPTI_ACTIVITY_KIND_SYNCHRONIZATION = 38,
  CUPTI_ACTIVITY_KIND_EXTERNAL_CORRELATION = 39,
  CUPTI_ACTIVITY_KIND_NVLINK = 40,
  CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT = 41,
  CUPTI_ACTIVITY_KIND_INSTANTANEOUS_EVENT_INSTANCE = 42,
  CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC = 43,
  CUPTI_ACTIVITY_KIND_INSTANTANEOUS_METRIC_INSTANCE = 44,
  CUPTI_ACTIVITY_KIND_MEMORY = 45,
  CUPTI_ACTIVITY_KIND_PCIE = 46,
  CUPTI_ACTIVITY_KIND_OPENMP = 47,
  CUPTI_ACTIVITY_KIND_INTERNAL_LAUNCH_API = 48,
  CUPTI_ACTIVITY_KIND_MEMORY2 = 49,
  CUPTI_ACTIVITY_KIND_MEMORY_POOL = 50,
  CUPTI_ACTIVITY_KIND_GRAPH_TRACE = 51,
  CUPTI_ACTIVITY_KIND_JIT = 52,
  CUPTI_ACTIVITY_KIND_DEVICE_GRAPH_TRACE = 53,
  CUPTI_ACTIVITY_KIND_MEM_DECOMPRESS = 54,
  CUPTI_ACTIVITY_KIND_CONFIDENTIAL_COMPUTE_ROTATION = 55,
  CUPTI_ACTIVITY_KIND_GRAPH_HOST_NODE = 56,
  CUPTI_ACTIVITY_KIND_COMPUTE_ENGINE_CTX_SWITCH = 57,
  CUPTI_ACTIVITY_KIND_HOST_LAUNCH = 58,
  CUPTI_ACTIVITY_KIND_GREEN_CONTEXT = 59,
  CUPTI_ACTIVITY_KIND_COUNT = 60,
  CUPTI_ACTIVITY_KIND_FORCE_INT = 2147483647,
} CUpti_ActivityKind;
typedef enum {
  CUPTI_ACTIVITY_OBJECT_UNKNOWN = 0,
  CUPTI_ACTIVITY_OBJECT_PROCESS = 1,
  CUPTI_ACTIVITY_OBJECT_THREAD = 2,
  CUPTI_ACTIVITY_OBJECT_DEVICE = 3,
  CUPTI_ACTIVITY_OBJECT_CONTEXT = 4,
  CUPTI_ACTIVITY_OBJECT_STREAM = 5,
  CUPTI_ACTIVITY_OBJECT_FORCE_INT = 2147483647,
} CUpti_ActivityObjectKind;
#ifndef CUDALIB_DEFINED_CUpti_ActivityObjectKindId
#define CUDALIB_DEFINED_CUpti_ActivityObjectKindId
typedef union {
  struct { uint32_t processId; uint32_t threadId; } pt;
  struct { uint32_t deviceId; uint32_t contextId; uint32_t streamId; } dcs;
} CUpti_ActivityObjectKindId;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityOverheadCommandBufferFullData
#define CUDALIB_DEFINED_CUpti_ActivityOverheadCommandBufferFullData
typedef struct {
  uint32_t commandBufferLength;
  uint32_t channelID;
  uint32_t channelType;
} CUpti_ActivityOverheadCommandBufferFullData;
#endif
typedef enum {
  CUPTI_ACTIVITY_OVERHEAD_UNKNOWN = 0,
  CUPTI_ACTIVITY_OVERHEAD_DRIVER_COMPILER = 1,
  CUPTI_ACTIVITY_OVERHEAD_CUPTI_BUFFER_FLUSH = 65536,
  CUPTI_ACTIVITY_OVERHEAD_CUPTI_INSTRUMENTATION = 131072,
  CUPTI_ACTIVITY_OVERHEAD_CUPTI_RESOURCE = 196608,
  CUPTI_ACTIVITY_OVERHEAD_RUNTIME_TRIGGERED_MODULE_LOADING = 262144,
  CUPTI_ACTIVITY_OVERHEAD_LAZY_FUNCTION_LOADING = 327680,
  CUPTI_ACTIVITY_OVERHEAD_COMMAND_BUFFER_FULL = 393216,
  CUPTI_ACTIVITY_OVERHEAD_ACTIVITY_BUFFER_REQUEST = 458752,
  CUPTI_ACTIVITY_OVERHEAD_UVM_ACTIVITY_INIT = 524288,
  CUPTI_ACTIVITY_OVERHEAD_FORCE_INT = 2147483647,
} CUpti_ActivityOverheadKind;
typedef enum {
  CUPTI_ACTIVITY_COMPUTE_API_UNKNOWN = 0,
  CUPTI_ACTIVITY_COMPUTE_API_CUDA = 1,
  CUPTI_ACTIVITY_COMPUTE_API_CUDA_MPS = 2,
  CUPTI_ACTIVITY_COMPUTE_API_FORCE_INT = 2147483647,
} CUpti_ActivityComputeApiKind;
typedef enum {
  CUPTI_ACTIVITY_FLAG_NONE = 0,
  CUPTI_ACTIVITY_FLAG_DEVICE_CONCURRENT_KERNELS = 1,
  CUPTI_ACTIVITY_FLAG_DEVICE_ATTRIBUTE_CUDEVICE = 1,
  CUPTI_ACTIVITY_FLAG_MEMCPY_ASYNC = 1,
  CUPTI_ACTIVITY_FLAG_MARKER_INSTANTANEOUS = 1,
  CUPTI_ACTIVITY_FLAG_MARKER_START = 2,
  CUPTI_ACTIVITY_FLAG_MARKER_END = 4,
  CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE = 8,
  CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_SUCCESS = 16,
  CUPTI_ACTIVITY_FLAG_MARKER_SYNC_ACQUIRE_FAILED = 32,
  CUPTI_ACTIVITY_FLAG_MARKER_SYNC_RELEASE = 64,
  CUPTI_ACTIVITY_FLAG_MARKER_COLOR_NONE = 1,
  CUPTI_ACTIVITY_FLAG_MARKER_COLOR_ARGB = 2,
  CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_SIZE_MASK = 255,
  CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_LOAD = 256,
  CUPTI_ACTIVITY_FLAG_GLOBAL_ACCESS_KIND_CACHED = 512,
  CUPTI_ACTIVITY_FLAG_METRIC_OVERFLOWED = 1,
  CUPTI_ACTIVITY_FLAG_METRIC_VALUE_INVALID = 2,
  CUPTI_ACTIVITY_FLAG_INSTRUCTION_VALUE_INVALID = 1,
  CUPTI_ACTIVITY_FLAG_INSTRUCTION_CLASS_MASK = 510,
  CUPTI_ACTIVITY_FLAG_FLUSH_FORCED = 1,
  CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_SIZE_MASK = 255,
  CUPTI_ACTIVITY_FLAG_SHARED_ACCESS_KIND_LOAD = 256,
  CUPTI_ACTIVITY_FLAG_MEMSET_ASYNC = 1,
  CUPTI_ACTIVITY_FLAG_THRASHING_IN_CPU = 1,
  CUPTI_ACTIVITY_FLAG_THROTTLING_IN_CPU = 1,
  CUPTI_ACTIVITY_FLAG_FORCE_INT = 2147483647,
} CUpti_ActivityFlag;
typedef enum {
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_INVALID = 0,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_NONE = 1,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_INST_FETCH = 2,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_EXEC_DEPENDENCY = 3,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_DEPENDENCY = 4,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_TEXTURE = 5,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_SYNC = 6,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_CONSTANT_MEMORY_DEPENDENCY = 7,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_PIPE_BUSY = 8,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_MEMORY_THROTTLE = 9,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_NOT_SELECTED = 10,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_OTHER = 11,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_SLEEPING = 12,
  CUPTI_ACTIVITY_PC_SAMPLING_STALL_FORCE_INT = 2147483647,
} CUpti_ActivityPCSamplingStallReason;
typedef enum {
  CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_INVALID = 0,
  CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MIN = 1,
  CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_LOW = 2,
  CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MID = 3,
  CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_HIGH = 4,
  CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_MAX = 5,
  CUPTI_ACTIVITY_PC_SAMPLING_PERIOD_FORCE_INT = 2147483647,
} CUpti_ActivityPCSamplingPeriod;
typedef enum {
  CUPTI_ACTIVITY_MEMCPY_KIND_UNKNOWN = 0,
  CUPTI_ACTIVITY_MEMCPY_KIND_HTOD = 1,
  CUPTI_ACTIVITY_MEMCPY_KIND_DTOH = 2,
  CUPTI_ACTIVITY_MEMCPY_KIND_HTOA = 3,
  CUPTI_ACTIVITY_MEMCPY_KIND_ATOH = 4,
  CUPTI_ACTIVITY_MEMCPY_KIND_ATOA = 5,
  CUPTI_ACTIVITY_MEMCPY_KIND_ATOD = 6,
  CUPTI_ACTIVITY_MEMCPY_KIND_DTOA = 7,
  CUPTI_ACTIVITY_MEMCPY_KIND_DTOD = 8,
  CUPTI_ACTIVITY_MEMCPY_KIND_HTOH = 9,
  CUPTI_ACTIVITY_MEMCPY_KIND_PTOP = 10,
  CUPTI_ACTIVITY_MEMCPY_KIND_FORCE_INT = 2147483647,
} CUpti_ActivityMemcpyKind;
typedef enum {
  CUPTI_ACTIVITY_MEMORY_KIND_UNKNOWN = 0,
  CUPTI_ACTIVITY_MEMORY_KIND_PAGEABLE = 1,
  CUPTI_ACTIVITY_MEMORY_KIND_PINNED = 2,
  CUPTI_ACTIVITY_MEMORY_KIND_DEVICE = 3,
  CUPTI_ACTIVITY_MEMORY_KIND_ARRAY = 4,
  CUPTI_ACTIVITY_MEMORY_KIND_MANAGED = 5,
  CUPTI_ACTIVITY_MEMORY_KIND_DEVICE_STATIC = 6,
  CUPTI_ACTIVITY_MEMORY_KIND_MANAGED_STATIC = 7,
  CUPTI_ACTIVITY_MEMORY_KIND_FORCE_INT = 2147483647,
} CUpti_ActivityMemoryKind;
typedef enum {
  CUPTI_ACTIVITY_PREEMPTION_KIND_UNKNOWN = 0,
  CUPTI_ACTIVITY_PREEMPTION_KIND_SAVE = 1,
  CUPTI_ACTIVITY_PREEMPTION_KIND_RESTORE = 2,
  CUPTI_ACTIVITY_PREEMPTION_KIND_FORCE_INT = 2147483647,
} CUpti_ActivityPreemptionKind;
typedef enum {
  CUPTI_ACTIVITY_ENVIRONMENT_UNKNOWN = 0,
  CUPTI_ACTIVITY_ENVIRONMENT_SPEED = 1,
  CUPTI_ACTIVITY_ENVIRONMENT_TEMPERATURE = 2,
  CUPTI_ACTIVITY_ENVIRONMENT_POWER = 3,
  CUPTI_ACTIVITY_ENVIRONMENT_COOLING = 4,
  CUPTI_ACTIVITY_ENVIRONMENT_COUNT = 5,
  CUPTI_ACTIVITY_ENVIRONMENT_KIND_FORCE_INT = 2147483647,
} CUpti_ActivityEnvironmentKind;
CUDALIB_EXTENSION typedef enum {
  CUPTI_CLOCKS_THROTTLE_REASON_GPU_IDLE = 1,
  CUPTI_CLOCKS_THROTTLE_REASON_USER_DEFINED_CLOCKS = 2,
  CUPTI_CLOCKS_THROTTLE_REASON_SW_POWER_CAP = 4,
  CUPTI_CLOCKS_THROTTLE_REASON_HW_SLOWDOWN = 8,
  CUPTI_CLOCKS_THROTTLE_REASON_UNKNOWN = 2147483648,
  CUPTI_CLOCKS_THROTTLE_REASON_UNSUPPORTED = 1073741824,
  CUPTI_CLOCKS_THROTTLE_REASON_NONE = 0,
  CUPTI_CLOCKS_THROTTLE_REASON_FORCE_INT = 2147483647,
} CUpti_EnvironmentClocksThrottleReason;
typedef enum {
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_UNKNOWN = 0,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_SINGLE_DEVICE = 1,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_PROCESS_ALL_DEVICES = 2,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_COUNT = 3,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_SCOPE_FORCE_INT = 2147483647,
} CUpti_ActivityUnifiedMemoryCounterScope;
typedef enum {
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_UNKNOWN = 0,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_HTOD = 1,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOH = 2,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_CPU_PAGE_FAULT_COUNT = 3,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_GPU_PAGE_FAULT = 4,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THRASHING = 5,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_THROTTLING = 6,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_REMOTE_MAP = 7,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_BYTES_TRANSFER_DTOD = 8,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_COUNT = 9,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_COUNTER_KIND_FORCE_INT = 2147483647,
} CUpti_ActivityUnifiedMemoryCounterKind;
typedef enum {
  CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_UNKNOWN = 0,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_READ = 1,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_WRITE = 2,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_ATOMIC = 3,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_ACCESS_TYPE_PREFETCH = 4,
} CUpti_ActivityUnifiedMemoryAccessType;
typedef enum {
  CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_UNKNOWN = 0,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_USER = 1,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_COHERENCE = 2,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_PREFETCH = 3,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_EVICTION = 4,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_MIGRATION_CAUSE_ACCESS_COUNTERS = 5,
} CUpti_ActivityUnifiedMemoryMigrationCause;
typedef enum {
  CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_UNKNOWN = 0,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_COHERENCE = 1,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_THRASHING = 2,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_POLICY = 3,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_OUT_OF_MEMORY = 4,
  CUPTI_ACTIVITY_UNIFIED_MEMORY_REMOTE_MAP_CAUSE_EVICTION = 5,
} CUpti_ActivityUnifiedMemoryRemoteMapCause;
typedef enum {
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNKNOWN = 0,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_32 = 1,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_64 = 2,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTEGER = 3,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_BIT_CONVERSION = 4,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONTROL_FLOW = 5,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL = 6,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED = 7,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_LOCAL = 8,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_GENERIC = 9,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE = 10,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_CONSTANT = 11,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_TEXTURE = 12,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_GLOBAL_ATOMIC = 13,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_SHARED_ATOMIC = 14,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_SURFACE_ATOMIC = 15,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_INTER_THREAD_COMMUNICATION = 16,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_BARRIER = 17,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_MISCELLANEOUS = 18,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_FP_16 = 19,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_UNIFORM = 20,
  CUPTI_ACTIVITY_INSTRUCTION_CLASS_KIND_FORCE_INT = 2147483647,
} CUpti_ActivityInstructionClass;
typedef enum {
  CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_UNKNOWN = 0,
  CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_NOT_SUPPORTED = 1,
  CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_OFF = 2,
  CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_ON = 3,
  CUPTI_ACTIVITY_PARTITIONED_GLOBAL_CACHE_CONFIG_FORCE_INT = 2147483647,
} CUpti_ActivityPartitionedGlobalCacheConfig;
typedef enum {
  CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_UNKNOWN = 0,
  CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_EVENT_SYNCHRONIZE = 1,
  CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_WAIT_EVENT = 2,
  CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_STREAM_SYNCHRONIZE = 3,
  CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_CONTEXT_SYNCHRONIZE = 4,
  CUPTI_ACTIVITY_SYNCHRONIZATION_TYPE_FORCE_INT = 2147483647,
} CUpti_ActivitySynchronizationType;
typedef enum {
  CUPTI_ACTIVITY_STREAM_CREATE_FLAG_UNKNOWN = 0,
  CUPTI_ACTIVITY_STREAM_CREATE_FLAG_DEFAULT = 1,
  CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NON_BLOCKING = 2,
  CUPTI_ACTIVITY_STREAM_CREATE_FLAG_NULL = 3,
  CUPTI_ACTIVITY_STREAM_CREATE_MASK = 65535,
  CUPTI_ACTIVITY_STREAM_CREATE_FLAG_FORCE_INT = 2147483647,
} CUpti_ActivityStreamFlag;
typedef enum {
  CUPTI_LINK_FLAG_INVALID = 0,
  CUPTI_LINK_FLAG_PEER_ACCESS = 2,
  CUPTI_LINK_FLAG_SYSMEM_ACCESS = 4,
  CUPTI_LINK_FLAG_PEER_ATOMICS = 8,
  CUPTI_LINK_FLAG_SYSMEM_ATOMICS = 16,
  CUPTI_LINK_FLAG_FORCE_INT = 2147483647,
} CUpti_LinkFlag;
typedef enum {
  CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_INVALID = 0,
  CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_ALLOCATION = 1,
  CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_RELEASE = 2,
  CUPTI_ACTIVITY_MEMORY_OPERATION_TYPE_FORCE_INT = 2147483647,
} CUpti_ActivityMemoryOperationType;
typedef enum {
  CUPTI_ACTIVITY_MEMORY_POOL_TYPE_INVALID = 0,
  CUPTI_ACTIVITY_MEMORY_POOL_TYPE_LOCAL = 1,
  CUPTI_ACTIVITY_MEMORY_POOL_TYPE_IMPORTED = 2,
  CUPTI_ACTIVITY_MEMORY_POOL_TYPE_FORCE_INT = 2147483647,
} CUpti_ActivityMemoryPoolType;
typedef enum {
  CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_INVALID = 0,
  CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_CREATED = 1,
  CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_DESTROYED = 2,
  CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_TRIMMED = 3,
  CUPTI_ACTIVITY_MEMORY_POOL_OPERATION_TYPE_FORCE_INT = 2147483647,
} CUpti_ActivityMemoryPoolOperationType;
typedef enum {
  CUPTI_CHANNEL_TYPE_INVALID = 0,
  CUPTI_CHANNEL_TYPE_COMPUTE = 1,
  CUPTI_CHANNEL_TYPE_ASYNC_MEMCPY = 2,
  CUPTI_CHANNEL_TYPE_DECOMP = 3,
  CUPTI_CHANNEL_TYPE_FORCE_INT = 2147483647,
} CUpti_ChannelType;
typedef enum {
  CUPTI_CONTEXT_CIG_MODE_NONE = 0,
  CUPTI_CONTEXT_CIG_MODE_CIG = 1,
  CUPTI_CONTEXT_CIG_MODE_CIG_FALLBACK = 2,
  CUPTI_CONTEXT_CIG_MODE_FORCE_INT = 2147483647,
} CUpti_ContextCigMode;
typedef enum {
  CUPTI_NVTX_EXT_PAYLOAD_TYPE_UNKNOWN = 0,
  CUPTI_NVTX_EXT_PAYLOAD_TYPE_SCHEMA = 1,
  CUPTI_NVTX_EXT_PAYLOAD_TYPE_ENUM = 2,
  CUPTI_NVTX_EXT_PAYLOAD_TYPE_FORCE_INT = 2147483647,
} CUpti_NvtxExtPayloadType;
#ifndef CUDALIB_DEFINED_CUpti_NvtxExtPayloadAttr
#define CUDALIB_DEFINED_CUpti_NvtxExtPayloadAttr
typedef struct {
  uint32_t structSize;
  uint32_t type;
  void *attributes;
} CUpti_NvtxExtPayloadAttr;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityUnifiedMemoryCounterConfig
#define CUDALIB_DEFINED_CUpti_ActivityUnifiedMemoryCounterConfig
typedef struct {
  CUDALIB_ALIGNAS(8) CUpti_ActivityUnifiedMemoryCounterScope scope;
  CUpti_ActivityUnifiedMemoryCounterKind kind;
  uint32_t deviceId;
  uint32_t enable;
} CUpti_ActivityUnifiedMemoryCounterConfig;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityAutoBoostState
#define CUDALIB_DEFINED_CUpti_ActivityAutoBoostState
typedef struct {
  CUDALIB_ALIGNAS(8) uint32_t enabled;
  uint32_t pid;
} CUpti_ActivityAutoBoostState;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityPCSamplingConfig
#define CUDALIB_DEFINED_CUpti_ActivityPCSamplingConfig
typedef struct {
  CUDALIB_ALIGNAS(8) uint32_t size;
  CUpti_ActivityPCSamplingPeriod samplingPeriod;
  uint32_t samplingPeriod2;
} CUpti_ActivityPCSamplingConfig;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityFieldLayoutEntry
#define CUDALIB_DEFINED_CUpti_ActivityFieldLayoutEntry
typedef struct {
  size_t structSize;
  int fieldId;
  size_t offset;
  size_t size;
  size_t alignment;
} CUpti_ActivityFieldLayoutEntry;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityRecordLayout
#define CUDALIB_DEFINED_CUpti_ActivityRecordLayout
typedef struct {
  size_t structSize;
  CUpti_ActivityFieldLayoutEntry *pEntries;
  size_t numFields;
  size_t recordSize;
} CUpti_ActivityRecordLayout;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityFieldSelection
#define CUDALIB_DEFINED_CUpti_ActivityFieldSelection
typedef struct {
  size_t structSize;
  size_t numFields;
  int *pFieldIds;
} CUpti_ActivityFieldSelection;
#endif
#ifndef CUDALIB_DEFINED_CUpti_Activity
#define CUDALIB_DEFINED_CUpti_Activity
typedef struct {
  CUDALIB_ALIGNAS(8) CUpti_ActivityKind kind;
} CUpti_Activity;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityMemcpy7
#define CUDALIB_DEFINED_CUpti_ActivityMemcpy7
typedef struct {
  CUpti_ActivityKind kind;
  uint8_t copyKind;
  uint8_t srcKind;
  uint8_t dstKind;
  uint8_t flags;
  uint64_t bytes;
  uint64_t start;
  uint64_t end;
  uint32_t deviceId;
  uint32_t contextId;
  uint32_t streamId;
  uint32_t correlationId;
  uint32_t runtimeCorrelationId;
  uint32_t pad;
  void *reserved0;
  uint64_t graphNodeId;
  uint32_t graphId;
  uint32_t channelID;
  CUpti_ChannelType channelType;
  uint8_t isDeviceLaunched;
  uint8_t pad2[3];
  uint64_t copyCount;
  uint32_t sourceGraphId;
  uint32_t pad3;
  uint64_t sourceGraphNodeId;
} CUpti_ActivityMemcpy7;
#endif
typedef enum {
  MEMCPY_FIELD_KIND = 0,
  MEMCPY_FIELD_COPY_KIND = 1,
  MEMCPY_FIELD_SRC_KIND = 2,
  MEMCPY_FIELD_DST_KIND = 3,
  MEMCPY_FIELD_FLAGS = 4,
  MEMCPY_FIELD_BYTES = 5,
  MEMCPY_FIELD_START = 6,
  MEMCPY_FIELD_END = 7,
  MEMCPY_FIELD_DEVICE_ID = 8,
  MEMCPY_FIELD_CONTEXT_ID = 9,
  MEMCPY_FIELD_STREAM_ID = 10,
  MEMCPY_FIELD_CORRELATION_ID = 11,
  MEMCPY_FIELD_GRAPH_NODE_ID = 12,
  MEMCPY_FIELD_GRAPH_ID = 13,
  MEMCPY_FIELD_CHANNEL_ID = 14,
  MEMCPY_FIELD_CHANNEL_TYPE = 15,
  MEMCPY_FIELD_IS_DEVICE_LAUNCHED = 16,
  MEMCPY_FIELD_COPY_COUNT = 17,
  MEMCPY_FIELD_SOURCE_GRAPH_ID = 18,
  MEMCPY_FIELD_SOURCE_GRAPH_NODE_ID = 19,
  MEMCPY_FIELD_MAX = 20,
} CUpti_ActivityMemcpyFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityMemcpyPtoP5
#define CUDALIB_DEFINED_CUpti_ActivityMemcpyPtoP5
typedef struct {
  CUpti_ActivityKind kind;
  uint8_t copyKind;
  uint8_t srcKind;
  uint8_t dstKind;
  uint8_t flags;
  uint64_t bytes;
  uint64_t start;
  uint64_t end;
  uint32_t deviceId;
  uint32_t contextId;
  uint32_t streamId;
  uint32_t srcDeviceId;
  uint32_t srcContextId;
  uint32_t dstDeviceId;
  uint32_t dstContextId;
  uint32_t correlationId;
  void *reserved0;
  uint64_t graphNodeId;
  uint32_t graphId;
  uint32_t channelID;
  CUpti_ChannelType channelType;
  uint32_t pad1;
  uint32_t sourceGraphId;
  uint32_t pad2;
  uint64_t sourceGraphNodeId;
} CUpti_ActivityMemcpyPtoP5;
#endif
typedef enum {
  MEMCPY2_FIELD_KIND = 0,
  MEMCPY2_FIELD_COPY_KIND = 1,
  MEMCPY2_FIELD_SRC_KIND = 2,
  MEMCPY2_FIELD_DST_KIND = 3,
  MEMCPY2_FIELD_FLAGS = 4,
  MEMCPY2_FIELD_BYTES = 5,
  MEMCPY2_FIELD_START = 6,
  MEMCPY2_FIELD_END = 7,
  MEMCPY2_FIELD_DEVICE_ID = 8,
  MEMCPY2_FIELD_CONTEXT_ID = 9,
  MEMCPY2_FIELD_STREAM_ID = 10,
  MEMCPY2_FIELD_SRC_DEVICE_ID = 11,
  MEMCPY2_FIELD_SRC_CONTEXT_ID = 12,
  MEMCPY2_FIELD_DST_DEVICE_ID = 13,
  MEMCPY2_FIELD_DST_CONTEXT_ID = 14,
  MEMCPY2_FIELD_CORRELATION_ID = 15,
  MEMCPY2_FIELD_GRAPH_NODE_ID = 16,
  MEMCPY2_FIELD_GRAPH_ID = 17,
  MEMCPY2_FIELD_CHANNEL_ID = 18,
  MEMCPY2_FIELD_CHANNEL_TYPE = 19,
  MEMCPY2_FIELD_SOURCE_GRAPH_ID = 20,
  MEMCPY2_FIELD_SOURCE_GRAPH_NODE_ID = 21,
  MEMCPY2_FIELD_MAX = 22,
} CUpti_ActivityMemcpy2FieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityMemset5
#define CUDALIB_DEFINED_CUpti_ActivityMemset5
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t value;
  uint64_t bytes;
  uint64_t start;
  uint64_t end;
  uint32_t deviceId;
  uint32_t contextId;
  uint32_t streamId;
  uint32_t correlationId;
  uint16_t flags;
  uint16_t memoryKind;
  uint32_t pad;
  void *reserved0;
  uint64_t graphNodeId;
  uint32_t graphId;
  uint32_t channelID;
  CUpti_ChannelType channelType;
  uint8_t isDeviceLaunched;
  uint8_t pad2[3];
  uint32_t sourceGraphId;
  uint32_t pad3;
  uint64_t sourceGraphNodeId;
} CUpti_ActivityMemset5;
#endif
typedef enum {
  MEMSET_FIELD_KIND = 0,
  MEMSET_FIELD_VALUE = 1,
  MEMSET_FIELD_BYTES = 2,
  MEMSET_FIELD_START = 3,
  MEMSET_FIELD_END = 4,
  MEMSET_FIELD_DEVICE_ID = 5,
  MEMSET_FIELD_CONTEXT_ID = 6,
  MEMSET_FIELD_STREAM_ID = 7,
  MEMSET_FIELD_CORRELATION_ID = 8,
  MEMSET_FIELD_FLAGS = 9,
  MEMSET_FIELD_MEMORY_KIND = 10,
  MEMSET_FIELD_GRAPH_NODE_ID = 11,
  MEMSET_FIELD_GRAPH_ID = 12,
  MEMSET_FIELD_CHANNEL_ID = 13,
  MEMSET_FIELD_CHANNEL_TYPE = 14,
  MEMSET_FIELD_IS_DEVICE_LAUNCHED = 15,
  MEMSET_FIELD_SOURCE_GRAPH_ID = 16,
  MEMSET_FIELD_SOURCE_GRAPH_NODE_ID = 17,
  MEMSET_FIELD_MAX = 18,
} CUpti_ActivityMemsetFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityMemory
#define CUDALIB_DEFINED_CUpti_ActivityMemory
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityMemoryKind memoryKind;
  uint64_t address;
  uint64_t bytes;
  uint64_t start;
  uint64_t end;
  uint64_t allocPC;
  uint64_t freePC;
  uint32_t processId;
  uint32_t deviceId;
  uint32_t contextId;
  uint32_t pad;
  const char *name;
} CUpti_ActivityMemory;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityMemory4
#define CUDALIB_DEFINED_CUpti_ActivityMemory4
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityMemoryOperationType memoryOperationType;
  CUpti_ActivityMemoryKind memoryKind;
  uint32_t correlationId;
  uint64_t address;
  uint64_t bytes;
  uint64_t timestamp;
  uint64_t PC;
  uint32_t processId;
  uint32_t deviceId;
  uint32_t contextId;
  uint32_t streamId;
  const char *name;
  uint32_t isAsync;
  uint32_t pad1;
  struct { CUpti_ActivityMemoryPoolType memoryPoolType; uint32_t pad2; uint64_t address; uint64_t releaseThreshold; union { uint64_t size; uint64_t processId; } pool; uint64_t utilizedSize; } memoryPoolConfig;
  const char *source;
} CUpti_ActivityMemory4;
#endif
typedef enum {
  MEMORY_FIELD_KIND = 0,
  MEMORY_FIELD_OPERATION_TYPE = 1,
  MEMORY_FIELD_MEMORY_KIND = 2,
  MEMORY_FIELD_CORRELATION_ID = 3,
  MEMORY_FIELD_ADDRESS = 4,
  MEMORY_FIELD_BYTES = 5,
  MEMORY_FIELD_TIMESTAMP = 6,
  MEMORY_FIELD_PROCESS_ID = 7,
  MEMORY_FIELD_DEVICE_ID = 8,
  MEMORY_FIELD_CONTEXT_ID = 9,
  MEMORY_FIELD_STREAM_ID = 10,
  MEMORY_FIELD_IS_ASYNC = 11,
  MEMORY_FIELD_POOL_TYPE = 12,
  MEMORY_FIELD_POOL_ADDRESS = 13,
  MEMORY_FIELD_POOL_RELEASE_THRESHOLD = 14,
  MEMORY_FIELD_POOL_SIZE = 15,
  MEMORY_FIELD_POOL_PROCESS_ID = 16,
  MEMORY_FIELD_POOL_UTILIZED_SIZE = 17,
  MEMORY_FIELD_SOURCE = 18,
  MEMORY_FIELD_MAX = 19,
} CUpti_ActivityMemoryFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityMemoryPool3
#define CUDALIB_DEFINED_CUpti_ActivityMemoryPool3
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityMemoryPoolOperationType memoryPoolOperationType;
  CUpti_ActivityMemoryPoolType memoryPoolType;
  uint32_t correlationId;
  uint32_t processId;
  uint32_t deviceId;
  size_t minBytesToKeep;
  uint64_t address;
  uint64_t size;
  uint64_t releaseThreshold;
  uint64_t timestamp;
  uint64_t utilizedSize;
  uint8_t isManagedPool;
  uint8_t pad2[7];
} CUpti_ActivityMemoryPool3;
#endif
typedef enum {
  MEMORY_POOL_FIELD_KIND = 0,
  MEMORY_POOL_FIELD_OPERATION_TYPE = 1,
  MEMORY_POOL_FIELD_POOL_TYPE = 2,
  MEMORY_POOL_FIELD_CORRELATION_ID = 3,
  MEMORY_POOL_FIELD_PROCESS_ID = 4,
  MEMORY_POOL_FIELD_DEVICE_ID = 5,
  MEMORY_POOL_FIELD_MIN_BYTES_TO_KEEP = 6,
  MEMORY_POOL_FIELD_ADDRESS = 7,
  MEMORY_POOL_FIELD_SIZE = 8,
  MEMORY_POOL_FIELD_RELEASE_THRESHOLD = 9,
  MEMORY_POOL_FIELD_TIMESTAMP = 10,
  MEMORY_POOL_FIELD_UTILIZED_SIZE = 11,
  MEMORY_POOL_FIELD_IS_MANAGED_POOL = 12,
  MEMORY_POOL_FIELD_MAX = 13,
} CUpti_ActivityMemoryPoolFieldIds;
typedef enum {
  CUPTI_ACTIVITY_LAUNCH_TYPE_REGULAR = 0,
  CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_SINGLE_DEVICE = 1,
  CUPTI_ACTIVITY_LAUNCH_TYPE_COOPERATIVE_MULTI_DEVICE = 2,
  CUPTI_ACTIVITY_LAUNCH_TYPE_CBL_COMMANDLIST = 3,
} CUpti_ActivityLaunchType;
typedef enum {
  CUPTI_FUNC_SHMEM_LIMIT_DEFAULT = 0,
  CUPTI_FUNC_SHMEM_LIMIT_OPTIN = 1,
  CUPTI_FUNC_SHMEM_LIMIT_FORCE_INT = 2147483647,
} CUpti_FuncShmemLimitConfig;
typedef enum {
  CUPTI_FUNC_EXECUTION_MODEL_UNKNOWN = 0,
  CUPTI_FUNC_EXECUTION_MODEL_SIMT = 1,
  CUPTI_FUNC_EXECUTION_MODEL_TILE = 2,
  CUPTI_FUNC_EXECUTION_MODEL_HYBRID = 3,
  CUPTI_FUNC_EXECUTION_MODEL_SIZE = 4,
  CUPTI_FUNC_EXECUTION_MODEL_FORCE_INT = 2147483647,
} CUpti_FuncExecutionModel;
#ifndef CUDALIB_DEFINED_CUpti_ActivityKernel13
#define CUDALIB_DEFINED_CUpti_ActivityKernel13
typedef struct {
  CUpti_ActivityKind kind;
  union { uint8_t both; struct { uint8_t requested : 4; uint8_t executed : 4; } config; } cacheConfig;
  uint8_t sharedMemoryConfig;
  uint16_t registersPerThread;
  CUpti_ActivityPartitionedGlobalCacheConfig partitionedGlobalCacheRequested;
  CUpti_ActivityPartitionedGlobalCacheConfig partitionedGlobalCacheExecuted;
  uint64_t start;
  uint64_t end;
  uint64_t completed;
  uint32_t deviceId;
  uint32_t contextId;
  uint32_t streamId;
  int32_t gridX;
  int32_t gridY;
  int32_t gridZ;
  int32_t blockX;
  int32_t blockY;
  int32_t blockZ;
  int32_t staticSharedMemory;
  int32_t dynamicSharedMemory;
  uint32_t localMemoryPerThread;
  uint32_t localMemoryTotal;
  uint32_t correlationId;
  int64_t gridId;
  const char *name;
  void *reserved0;
  uint64_t queued;
  uint64_t submitted;
  uint8_t launchType;
  uint8_t isSharedMemoryCarveoutRequested;
  uint8_t sharedMemoryCarveoutRequested;
  uint8_t padding;
  uint32_t sharedMemoryExecuted;
  uint64_t graphNodeId;
  CUpti_FuncShmemLimitConfig shmemLimitConfig;
  uint32_t graphId;
  CUaccessPolicyWindow *pAccessPolicyWindow;
  uint32_t channelID;
  CUpti_ChannelType channelType;
  uint32_t clusterX;
  uint32_t clusterY;
  uint32_t clusterZ;
  uint32_t clusterSchedulingPolicy;
  uint64_t localMemoryTotal_v2;
  uint32_t maxPotentialClusterSize;
  uint32_t maxActiveClusters;
  uint8_t isDeviceLaunched;
  uint8_t padding3[7];
  int32_t priority;
  uint32_t padding4;
  uint32_t executionModel;
  uint32_t padding5;
  uint32_t sourceGraphId;
  uint32_t padding6;
  uint64_t sourceGraphNodeId;
} CUpti_ActivityKernel13;
#endif
typedef enum {
  KERNEL_FIELD_KIND = 0,
  KERNEL_FIELD_CACHE_CONFIG_REQUESTED = 1,
  KERNEL_FIELD_CACHE_CONFIG_EXECUTED = 2,
  KERNEL_FIELD_SHARED_MEMORY_CONFIG = 3,
  KERNEL_FIELD_REGISTERS_PER_THREAD = 4,
  KERNEL_FIELD_PARTITIONED_GLOBAL_CACHE_REQUESTED = 5,
  KERNEL_FIELD_PARTITIONED_GLOBAL_CACHE_EXECUTED = 6,
  KERNEL_FIELD_START = 7,
  KERNEL_FIELD_END = 8,
  KERNEL_FIELD_COMPLETED = 9,
  KERNEL_FIELD_DEVICE_ID = 10,
  KERNEL_FIELD_CONTEXT_ID = 11,
  KERNEL_FIELD_STREAM_ID = 12,
  KERNEL_FIELD_GRID_X = 13,
  KERNEL_FIELD_GRID_Y = 14,
  KERNEL_FIELD_GRID_Z = 15,
  KERNEL_FIELD_BLOCK_X = 16,
  KERNEL_FIELD_BLOCK_Y = 17,
  KERNEL_FIELD_BLOCK_Z = 18,
  KERNEL_FIELD_STATIC_SHARED_MEMORY = 19,
  KERNEL_FIELD_DYNAMIC_SHARED_MEMORY = 20,
  KERNEL_FIELD_LOCAL_MEMORY_PER_THREAD = 21,
  KERNEL_FIELD_CORRELATION_ID = 22,
  KERNEL_FIELD_GRID_ID = 23,
  KERNEL_FIELD_NAME = 24,
  KERNEL_FIELD_QUEUED = 25,
  KERNEL_FIELD_SUBMITTED = 26,
  KERNEL_FIELD_LAUNCH_TYPE = 27,
  KERNEL_FIELD_IS_SHARED_MEMORY_CARVEOUT_REQUESTED = 28,
  KERNEL_FIELD_SHARED_MEMORY_CARVEOUT_REQUESTED = 29,
  KERNEL_FIELD_SHARED_MEMORY_EXECUTED = 30,
  KERNEL_FIELD_GRAPH_NODE_ID = 31,
  KERNEL_FIELD_SHMEM_LIMIT_CONFIG = 32,
  KERNEL_FIELD_GRAPH_ID = 33,
  KERNEL_FIELD_ACCESS_POLICY_WINDOW = 34,
  KERNEL_FIELD_CHANNEL_ID = 35,
  KERNEL_FIELD_CHANNEL_TYPE = 36,
  KERNEL_FIELD_CLUSTER_X = 37,
  KERNEL_FIELD_CLUSTER_Y = 38,
  KERNEL_FIELD_CLUSTER_Z = 39,
  KERNEL_FIELD_CLUSTER_SCHEDULING_POLICY = 40,
  KERNEL_FIELD_LOCAL_MEMORY_TOTAL = 41,
  KERNEL_FIELD_MAX_POTENTIAL_CLUSTER_SIZE = 42,
  KERNEL_FIELD_MAX_ACTIVE_CLUSTERS = 43,
  KERNEL_FIELD_IS_DEVICE_LAUNCHED = 44,
  KERNEL_FIELD_LAUNCH_PRIORITY = 45,
  KERNEL_FIELD_EXECUTION_MODEL = 46,
  KERNEL_FIELD_SOURCE_GRAPH_ID = 47,
  KERNEL_FIELD_SOURCE_GRAPH_NODE_ID = 48,
  KERNEL_FIELD_MAX = 49,
} CUpti_ActivityKernelFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityCdpKernel
#define CUDALIB_DEFINED_CUpti_ActivityCdpKernel
typedef struct {
  CUpti_ActivityKind kind;
  union { uint8_t both; struct { uint8_t requested : 4; uint8_t executed : 4; } config; } cacheConfig;
  uint8_t sharedMemoryConfig;
  uint16_t registersPerThread;
  uint64_t start;
  uint64_t end;
  uint32_t deviceId;
  uint32_t contextId;
  uint32_t streamId;
  int32_t gridX;
  int32_t gridY;
  int32_t gridZ;
  int32_t blockX;
  int32_t blockY;
  int32_t blockZ;
  int32_t staticSharedMemory;
  int32_t dynamicSharedMemory;
  uint32_t localMemoryPerThread;
  uint32_t localMemoryTotal;
  uint32_t correlationId;
  int64_t gridId;
  int64_t parentGridId;
  uint64_t queued;
  uint64_t submitted;
  uint64_t completed;
  uint32_t parentBlockX;
  uint32_t parentBlockY;
  uint32_t parentBlockZ;
  uint32_t pad;
  const char *name;
} CUpti_ActivityCdpKernel;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityPreemption
#define CUDALIB_DEFINED_CUpti_ActivityPreemption
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityPreemptionKind preemptionKind;
  uint64_t timestamp;
  int64_t gridId;
  uint32_t blockX;
  uint32_t blockY;
  uint32_t blockZ;
  uint32_t pad;
} CUpti_ActivityPreemption;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityAPI
#define CUDALIB_DEFINED_CUpti_ActivityAPI
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_CallbackId cbid;
  uint64_t start;
  uint64_t end;
  uint32_t processId;
  uint32_t threadId;
  uint32_t correlationId;
  uint32_t returnValue;
} CUpti_ActivityAPI;
#endif
typedef enum {
  API_FIELD_KIND = 0,
  API_FIELD_CBID = 1,
  API_FIELD_START = 2,
  API_FIELD_END = 3,
  API_FIELD_PROCESS_ID = 4,
  API_FIELD_THREAD_ID = 5,
  API_FIELD_CORRELATION_ID = 6,
  API_FIELD_RETURN_VALUE = 7,
  API_FIELD_MAX = 8,
} CUpti_ActivityApiFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityApiCbidOptions
#define CUDALIB_DEFINED_CUpti_ActivityApiCbidOptions
typedef struct {
  size_t structSize;
  CUpti_CallbackId *pCbids;
  size_t numCbids;
  uint8_t enable;
} CUpti_ActivityApiCbidOptions;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityApiOptions
#define CUDALIB_DEFINED_CUpti_ActivityApiOptions
typedef struct {
  size_t structSize;
  CUpti_ActivityApiCbidOptions *pCbidOptions;
} CUpti_ActivityApiOptions;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityEvent
#define CUDALIB_DEFINED_CUpti_ActivityEvent
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_EventID id;
  uint64_t value;
  CUpti_EventDomainID domain;
  uint32_t correlationId;
} CUpti_ActivityEvent;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityEventInstance
#define CUDALIB_DEFINED_CUpti_ActivityEventInstance
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_EventID id;
  CUpti_EventDomainID domain;
  uint32_t instance;
  uint64_t value;
  uint32_t correlationId;
  uint32_t pad;
} CUpti_ActivityEventInstance;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityMetric
#define CUDALIB_DEFINED_CUpti_ActivityMetric
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_MetricID id;
  CUpti_MetricValue value;
  uint32_t correlationId;
  uint8_t flags;
  uint8_t pad[3];
} CUpti_ActivityMetric;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityMetricInstance
#define CUDALIB_DEFINED_CUpti_ActivityMetricInstance
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_MetricID id;
  CUpti_MetricValue value;
  uint32_t instance;
  uint32_t correlationId;
  uint8_t flags;
  uint8_t pad[7];
} CUpti_ActivityMetricInstance;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivitySourceLocator
#define CUDALIB_DEFINED_CUpti_ActivitySourceLocator
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t id;
  uint32_t lineNumber;
  uint32_t pad;
  const char *fileName;
} CUpti_ActivitySourceLocator;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityGlobalAccess3
#define CUDALIB_DEFINED_CUpti_ActivityGlobalAccess3
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityFlag flags;
  uint32_t sourceLocatorId;
  uint32_t correlationId;
  uint32_t functionId;
  uint32_t executed;
  uint64_t pcOffset;
  uint64_t threadsExecuted;
  uint64_t l2_transactions;
  uint64_t theoreticalL2Transactions;
} CUpti_ActivityGlobalAccess3;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityBranch2
#define CUDALIB_DEFINED_CUpti_ActivityBranch2
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t sourceLocatorId;
  uint32_t correlationId;
  uint32_t functionId;
  uint32_t pcOffset;
  uint32_t diverged;
  uint64_t threadsExecuted;
  uint32_t executed;
  uint32_t pad;
} CUpti_ActivityBranch2;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityDevice6
#define CUDALIB_DEFINED_CUpti_ActivityDevice6
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityFlag flags;
  uint64_t globalMemoryBandwidth;
  uint64_t globalMemorySize;
  uint32_t constantMemorySize;
  uint32_t l2CacheSize;
  uint32_t numThreadsPerWarp;
  uint32_t coreClockRate;
  uint32_t numMemcpyEngines;
  uint32_t numMultiprocessors;
  uint32_t maxIPC;
  uint32_t maxWarpsPerMultiprocessor;
  uint32_t maxBlocksPerMultiprocessor;
  uint32_t maxSharedMemoryPerMultiprocessor;
  uint32_t maxRegistersPerMultiprocessor;
  uint32_t maxRegistersPerBlock;
  uint32_t maxSharedMemoryPerBlock;
  uint32_t maxThreadsPerBlock;
  uint32_t maxBlockDimX;
  uint32_t maxBlockDimY;
  uint32_t maxBlockDimZ;
  uint32_t maxGridDimX;
  uint32_t maxGridDimY;
  uint32_t maxGridDimZ;
  uint32_t computeCapabilityMajor;
  uint32_t computeCapabilityMinor;
  uint32_t id;
  uint32_t eccEnabled;
  CUuuid uuid;
  const char *name;
  uint8_t isCudaVisible;
  uint8_t isMigEnabled;
  uint8_t reserved[6];
  uint32_t gpuInstanceId;
  uint32_t computeInstanceId;
  CUuuid migUuid;
  uint32_t isNumaNode;
  uint32_t numaId;
  uint32_t numTpcs;
  uint32_t reserved0;
} CUpti_ActivityDevice6;
#endif
typedef enum {
  DEVICE_FIELD_KIND = 0,
  DEVICE_FIELD_FLAGS = 1,
  DEVICE_FIELD_GLOBAL_MEMORY_BANDWIDTH = 2,
  DEVICE_FIELD_GLOBAL_MEMORY_SIZE = 3,
  DEVICE_FIELD_CONSTANT_MEMORY_SIZE = 4,
  DEVICE_FIELD_L2_CACHE_SIZE = 5,
  DEVICE_FIELD_NUM_THREADS_PER_WARP = 6,
  DEVICE_FIELD_CORE_CLOCK_RATE = 7,
  DEVICE_FIELD_NUM_MEMCPY_ENGINES = 8,
  DEVICE_FIELD_NUM_MULTIPROCESSORS = 9,
  DEVICE_FIELD_MAX_IPC = 10,
  DEVICE_FIELD_MAX_WARPS_PER_MULTIPROCESSOR = 11,
  DEVICE_FIELD_MAX_BLOCKS_PER_MULTIPROCESSOR = 12,
  DEVICE_FIELD_MAX_SHARED_MEMORY_PER_MULTIPROCESSOR = 13,
  DEVICE_FIELD_MAX_REGISTERS_PER_MULTIPROCESSOR = 14,
  DEVICE_FIELD_MAX_REGISTERS_PER_BLOCK = 15,
  DEVICE_FIELD_MAX_SHARED_MEMORY_PER_BLOCK = 16,
  DEVICE_FIELD_MAX_THREADS_PER_BLOCK = 17,
  DEVICE_FIELD_MAX_BLOCK_DIM_X = 18,
  DEVICE_FIELD_MAX_BLOCK_DIM_Y = 19,
  DEVICE_FIELD_MAX_BLOCK_DIM_Z = 20,
  DEVICE_FIELD_MAX_GRID_DIM_X = 21,
  DEVICE_FIELD_MAX_GRID_DIM_Y = 22,
  DEVICE_FIELD_MAX_GRID_DIM_Z = 23,
  DEVICE_FIELD_COMPUTE_CAPABILITY_MAJOR = 24,
  DEVICE_FIELD_COMPUTE_CAPABILITY_MINOR = 25,
  DEVICE_FIELD_ID = 26,
  DEVICE_FIELD_ECC_ENABLED = 27,
  DEVICE_FIELD_UUID = 28,
  DEVICE_FIELD_NAME = 29,
  DEVICE_FIELD_IS_CUDA_VISIBLE = 30,
  DEVICE_FIELD_IS_MIG_ENABLED = 31,
  DEVICE_FIELD_GPU_INSTANCE_ID = 32,
  DEVICE_FIELD_COMPUTE_INSTANCE_ID = 33,
  DEVICE_FIELD_MIG_UUID = 34,
  DEVICE_FIELD_IS_NUMA_NODE = 35,
  DEVICE_FIELD_NUMA_ID = 36,
  DEVICE_FIELD_NUM_TPCS = 37,
  DEVICE_FIELD_MAX = 38,
} CUpti_ActivityDeviceFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityDeviceAttribute
#define CUDALIB_DEFINED_CUpti_ActivityDeviceAttribute
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityFlag flags;
  uint32_t deviceId;
  union { CUdevice_attribute cu; CUpti_DeviceAttribute cupti; } attribute;
  union { double vDouble; uint32_t vUint32; uint64_t vUint64; int32_t vInt32; int64_t vInt64; } value;
} CUpti_ActivityDeviceAttribute;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityContext4
#define CUDALIB_DEFINED_CUpti_ActivityContext4
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t contextId;
  uint32_t deviceId;
  uint16_t computeApiKind;
  uint16_t nullStreamId;
  uint32_t parentContextId;
  uint8_t isGreenContext;
  uint8_t padding;
  uint16_t numMultiprocessors;
  CUpti_ContextCigMode cigMode;
  uint32_t padding2;
  uint64_t processId;
} CUpti_ActivityContext4;
#endif
typedef enum {
  CONTEXT_FIELD_KIND = 0,
  CONTEXT_FIELD_CONTEXT_ID = 1,
  CONTEXT_FIELD_DEVICE_ID = 2,
  CONTEXT_FIELD_COMPUTE_API_KIND = 3,
  CONTEXT_FIELD_NULL_STREAM_ID = 4,
  CONTEXT_FIELD_PARENT_CONTEXT_ID = 5,
  CONTEXT_FIELD_IS_GREEN_CONTEXT = 6,
  CONTEXT_FIELD_NUM_MULTIPROCESSORS = 7,
  CONTEXT_FIELD_CIG_MODE = 8,
  CONTEXT_FIELD_PROCESS_ID = 9,
  CONTEXT_FIELD_MAX = 10,
} CUpti_ActivityContextFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityName
#define CUDALIB_DEFINED_CUpti_ActivityName
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityObjectKind objectKind;
  CUpti_ActivityObjectKindId objectId;
  uint32_t pad;
  const char *name;
} CUpti_ActivityName;
#endif
typedef enum {
  NAME_FIELD_KIND = 0,
  NAME_FIELD_OBJECT_KIND = 1,
  NAME_FIELD_OBJECT_ID = 2,
  NAME_FIELD_NAME = 3,
  NAME_FIELD_MAX = 4,
} CUpti_ActivityNameFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityMarker2
#define CUDALIB_DEFINED_CUpti_ActivityMarker2
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityFlag flags;
  uint64_t timestamp;
  uint32_t id;
  CUpti_ActivityObjectKind objectKind;
  CUpti_ActivityObjectKindId objectId;
  uint32_t pad;
  const char *name;
  const char *domain;
} CUpti_ActivityMarker2;
#endif
typedef enum {
  MARKER_FIELD_KIND = 0,
  MARKER_FIELD_FLAGS = 1,
  MARKER_FIELD_TIMESTAMP = 2,
  MARKER_FIELD_ID = 3,
  MARKER_FIELD_PROCESS_ID = 4,
  MARKER_FIELD_THREAD_ID = 5,
  MARKER_FIELD_NAME = 6,
  MARKER_FIELD_DOMAIN = 7,
  MARKER_FIELD_MAX = 8,
} CUpti_ActivityMarkerFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityMarkerData2
#define CUDALIB_DEFINED_CUpti_ActivityMarkerData2
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityFlag flags;
  uint32_t id;
  CUpti_MetricValueKind payloadKind;
  CUpti_MetricValue payload;
  uint32_t color;
  uint32_t category;
  uint32_t cuptiDomainId;
  uint32_t padding;
} CUpti_ActivityMarkerData2;
#endif
typedef enum {
  MARKER_DATA_FIELD_KIND = 0,
  MARKER_DATA_FIELD_FLAGS = 1,
  MARKER_DATA_FIELD_ID = 2,
  MARKER_DATA_FIELD_PAYLOAD_KIND = 3,
  MARKER_DATA_FIELD_PAYLOAD = 4,
  MARKER_DATA_FIELD_COLOR = 5,
  MARKER_DATA_FIELD_CATEGORY = 6,
  MARKER_DATA_FIELD_CUPTI_DOMAIN_ID = 7,
  MARKER_DATA_FIELD_MAX = 8,
} CUpti_ActivityMarkerDataFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityOverhead3
#define CUDALIB_DEFINED_CUpti_ActivityOverhead3
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityOverheadKind overheadKind;
  CUpti_ActivityObjectKind objectKind;
  CUpti_ActivityObjectKindId objectId;
  uint64_t start;
  uint64_t end;
  uint32_t correlationId;
  uint32_t reserved0;
  void *overheadData;
} CUpti_ActivityOverhead3;
#endif
typedef enum {
  OVERHEAD_FIELD_KIND = 0,
  OVERHEAD_FIELD_OVERHEAD_KIND = 1,
  OVERHEAD_FIELD_PROCESS_ID = 2,
  OVERHEAD_FIELD_THREAD_ID = 3,
  OVERHEAD_FIELD_START = 4,
  OVERHEAD_FIELD_END = 5,
  OVERHEAD_FIELD_CORRELATION_ID = 6,
  OVERHEAD_FIELD_OVERHEAD_DATA = 7,
  OVERHEAD_FIELD_MAX = 8,
} CUpti_ActivityOverheadFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityEnvironmentSpeed
#define CUDALIB_DEFINED_CUpti_ActivityEnvironmentSpeed
typedef struct {
  uint32_t smClock;
  uint32_t memoryClock;
  uint32_t pcieLinkGen;
  uint32_t pcieLinkWidth;
  CUpti_EnvironmentClocksThrottleReason clocksThrottleReasons;
} CUpti_ActivityEnvironmentSpeed;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityEnvironmentTemperature
#define CUDALIB_DEFINED_CUpti_ActivityEnvironmentTemperature
typedef struct {
  uint32_t gpuTemperature;
} CUpti_ActivityEnvironmentTemperature;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityEnvironmentPower
#define CUDALIB_DEFINED_CUpti_ActivityEnvironmentPower
typedef struct {
  uint32_t power;
  uint32_t powerLimit;
} CUpti_ActivityEnvironmentPower;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityEnvironmentCooling
#define CUDALIB_DEFINED_CUpti_ActivityEnvironmentCooling
typedef struct {
  uint32_t fanSpeed;
} CUpti_ActivityEnvironmentCooling;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityEnvironment
#define CUDALIB_DEFINED_CUpti_ActivityEnvironment
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t deviceId;
  uint64_t timestamp;
  CUpti_ActivityEnvironmentKind environmentKind;
  union { CUpti_ActivityEnvironmentSpeed speed; CUpti_ActivityEnvironmentTemperature temperature; CUpti_ActivityEnvironmentPower power; CUpti_ActivityEnvironmentCooling cooling; } data;
} CUpti_ActivityEnvironment;
#endif
typedef enum {
  ENVIRONMENT_FIELD_KIND = 0,
  ENVIRONMENT_FIELD_DEVICE_ID = 1,
  ENVIRONMENT_FIELD_TIMESTAMP = 2,
  ENVIRONMENT_FIELD_ENVIRONMENT_KIND = 3,
  ENVIRONMENT_FIELD_ENVIRONMENT_KIND_DATA = 4,
  ENVIRONMENT_FIELD_MAX = 5,
} CUpti_ActivityEnvironmentFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityInstructionExecution
#define CUDALIB_DEFINED_CUpti_ActivityInstructionExecution
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityFlag flags;
  uint32_t sourceLocatorId;
  uint32_t correlationId;
  uint32_t functionId;
  uint32_t pcOffset;
  uint64_t threadsExecuted;
  uint64_t notPredOffThreadsExecuted;
  uint32_t executed;
  uint32_t pad;
} CUpti_ActivityInstructionExecution;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityPCSampling3
#define CUDALIB_DEFINED_CUpti_ActivityPCSampling3
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityFlag flags;
  uint32_t sourceLocatorId;
  uint32_t correlationId;
  uint32_t functionId;
  uint32_t latencySamples;
  uint32_t samples;
  CUpti_ActivityPCSamplingStallReason stallReason;
  uint64_t pcOffset;
} CUpti_ActivityPCSampling3;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityPCSamplingRecordInfo
#define CUDALIB_DEFINED_CUpti_ActivityPCSamplingRecordInfo
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t correlationId;
  uint64_t totalSamples;
  uint64_t droppedSamples;
  uint64_t samplingPeriodInCycles;
} CUpti_ActivityPCSamplingRecordInfo;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityUnifiedMemoryCounter3
#define CUDALIB_DEFINED_CUpti_ActivityUnifiedMemoryCounter3
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityUnifiedMemoryCounterKind counterKind;
  uint64_t value;
  uint64_t start;
  uint64_t end;
  uint64_t address;
  uint32_t srcId;
  uint32_t dstId;
  uint32_t streamId;
  uint32_t processId;
  uint32_t flags;
  uint32_t pad;
  uint64_t processors[5];
} CUpti_ActivityUnifiedMemoryCounter3;
#endif
typedef enum {
  UVM_COUNTER_FIELD_KIND = 0,
  UVM_COUNTER_FIELD_COUNTER_KIND = 1,
  UVM_COUNTER_FIELD_VALUE = 2,
  UVM_COUNTER_FIELD_START = 3,
  UVM_COUNTER_FIELD_END = 4,
  UVM_COUNTER_FIELD_ADDRESS = 5,
  UVM_COUNTER_FIELD_SRC_ID = 6,
  UVM_COUNTER_FIELD_DST_ID = 7,
  UVM_COUNTER_FIELD_STREAM_ID = 8,
  UVM_COUNTER_FIELD_PROCESS_ID = 9,
  UVM_COUNTER_FIELD_FLAGS = 10,
  UVM_COUNTER_FIELD_PROCESSORS = 11,
  UVM_COUNTER_FIELD_MAX = 12,
} CUpti_ActivityUvmCounterFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityFunction
#define CUDALIB_DEFINED_CUpti_ActivityFunction
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t id;
  uint32_t contextId;
  uint32_t moduleId;
  uint32_t functionIndex;
  uint32_t pad;
  const char *name;
} CUpti_ActivityFunction;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityModule
#define CUDALIB_DEFINED_CUpti_ActivityModule
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t contextId;
  uint32_t id;
  uint32_t cubinSize;
  const void *cubin;
} CUpti_ActivityModule;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivitySharedAccess
#define CUDALIB_DEFINED_CUpti_ActivitySharedAccess
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityFlag flags;
  uint32_t sourceLocatorId;
  uint32_t correlationId;
  uint32_t functionId;
  uint32_t pcOffset;
  uint64_t threadsExecuted;
  uint64_t sharedTransactions;
  uint64_t theoreticalSharedTransactions;
  uint32_t executed;
  uint32_t pad;
} CUpti_ActivitySharedAccess;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityCudaEvent3
#define CUDALIB_DEFINED_CUpti_ActivityCudaEvent3
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t correlationId;
  uint32_t contextId;
  uint32_t streamId;
  uint32_t eventId;
  uint32_t pad;
  uint32_t deviceId;
  uint32_t pad2;
  void *reserved0;
  uint64_t deviceTimestamp;
  uint64_t cudaEventSyncId;
  uint64_t graphNodeId;
  uint32_t graphId;
  uint32_t sourceGraphId;
  uint64_t sourceGraphNodeId;
} CUpti_ActivityCudaEvent3;
#endif
typedef enum {
  CUDA_EVENT_FIELD_KIND = 0,
  CUDA_EVENT_FIELD_CORRELATION_ID = 1,
  CUDA_EVENT_FIELD_CONTEXT_ID = 2,
  CUDA_EVENT_FIELD_STREAM_ID = 3,
  CUDA_EVENT_FIELD_EVENT_ID = 4,
  CUDA_EVENT_FIELD_DEVICE_ID = 5,
  CUDA_EVENT_FIELD_DEVICE_TIMESTAMP = 6,
  CUDA_EVENT_FIELD_CUDA_EVENT_SYNC_ID = 7,
  CUDA_EVENT_FIELD_GRAPH_NODE_ID = 8,
  CUDA_EVENT_FIELD_GRAPH_ID = 9,
  CUDA_EVENT_FIELD_SOURCE_GRAPH_ID = 10,
  CUDA_EVENT_FIELD_SOURCE_GRAPH_NODE_ID = 11,
  CUDA_EVENT_FIELD_MAX = 12,
} CUpti_ActivityCudaEventFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityStream
#define CUDALIB_DEFINED_CUpti_ActivityStream
typedef struct {
  CUDALIB_ALIGNAS(8) CUpti_ActivityKind kind;
  uint32_t contextId;
  uint32_t streamId;
  uint32_t priority;
  CUpti_ActivityStreamFlag flag;
  uint32_t correlationId;
} CUpti_ActivityStream;
#endif
typedef enum {
  STREAM_FIELD_KIND = 0,
  STREAM_FIELD_CONTEXT_ID = 1,
  STREAM_FIELD_STREAM_ID = 2,
  STREAM_FIELD_PRIORITY = 3,
  STREAM_FIELD_FLAG = 4,
  STREAM_FIELD_CORRELATION_ID = 5,
  STREAM_FIELD_MAX = 6,
} CUpti_ActivityStreamFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivitySynchronization2
#define CUDALIB_DEFINED_CUpti_ActivitySynchronization2
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivitySynchronizationType type;
  uint64_t start;
  uint64_t end;
  uint32_t correlationId;
  uint32_t contextId;
  uint32_t streamId;
  uint32_t cudaEventId;
  uint64_t cudaEventSyncId;
  uint32_t returnValue;
  uint32_t pad;
} CUpti_ActivitySynchronization2;
#endif
typedef enum {
  SYNCHRONIZATION_FIELD_KIND = 0,
  SYNCHRONIZATION_FIELD_TYPE = 1,
  SYNCHRONIZATION_FIELD_START = 2,
  SYNCHRONIZATION_FIELD_END = 3,
  SYNCHRONIZATION_FIELD_CORRELATION_ID = 4,
  SYNCHRONIZATION_FIELD_CONTEXT_ID = 5,
  SYNCHRONIZATION_FIELD_STREAM_ID = 6,
  SYNCHRONIZATION_FIELD_CUDA_EVENT_ID = 7,
  SYNCHRONIZATION_FIELD_CUDA_EVENT_SYNC_ID = 8,
  SYNCHRONIZATION_FIELD_RETURN_VALUE = 9,
  SYNCHRONIZATION_FIELD_MAX = 10,
} CUpti_ActivitySynchronizationFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityInstructionCorrelation
#define CUDALIB_DEFINED_CUpti_ActivityInstructionCorrelation
typedef struct {
  CUDALIB_ALIGNAS(8) CUpti_ActivityKind kind;
  CUpti_ActivityFlag flags;
  uint32_t sourceLocatorId;
  uint32_t functionId;
  uint32_t pcOffset;
  uint32_t pad;
} CUpti_ActivityInstructionCorrelation;
#endif
typedef enum {
  CUPTI_OPENACC_EVENT_KIND_INVALID = 0,
  CUPTI_OPENACC_EVENT_KIND_DEVICE_INIT = 1,
  CUPTI_OPENACC_EVENT_KIND_DEVICE_SHUTDOWN = 2,
  CUPTI_OPENACC_EVENT_KIND_RUNTIME_SHUTDOWN = 3,
  CUPTI_OPENACC_EVENT_KIND_ENQUEUE_LAUNCH = 4,
  CUPTI_OPENACC_EVENT_KIND_ENQUEUE_UPLOAD = 5,
  CUPTI_OPENACC_EVENT_KIND_ENQUEUE_DOWNLOAD = 6,
  CUPTI_OPENACC_EVENT_KIND_WAIT = 7,
  CUPTI_OPENACC_EVENT_KIND_IMPLICIT_WAIT = 8,
  CUPTI_OPENACC_EVENT_KIND_COMPUTE_CONSTRUCT = 9,
  CUPTI_OPENACC_EVENT_KIND_UPDATE = 10,
  CUPTI_OPENACC_EVENT_KIND_ENTER_DATA = 11,
  CUPTI_OPENACC_EVENT_KIND_EXIT_DATA = 12,
  CUPTI_OPENACC_EVENT_KIND_CREATE = 13,
  CUPTI_OPENACC_EVENT_KIND_DELETE = 14,
  CUPTI_OPENACC_EVENT_KIND_ALLOC = 15,
  CUPTI_OPENACC_EVENT_KIND_FREE = 16,
  CUPTI_OPENACC_EVENT_KIND_FORCE_INT = 2147483647,
} CUpti_OpenAccEventKind;
typedef enum {
  CUPTI_OPENACC_CONSTRUCT_KIND_UNKNOWN = 0,
  CUPTI_OPENACC_CONSTRUCT_KIND_PARALLEL = 1,
  CUPTI_OPENACC_CONSTRUCT_KIND_KERNELS = 2,
  CUPTI_OPENACC_CONSTRUCT_KIND_LOOP = 3,
  CUPTI_OPENACC_CONSTRUCT_KIND_DATA = 4,
  CUPTI_OPENACC_CONSTRUCT_KIND_ENTER_DATA = 5,
  CUPTI_OPENACC_CONSTRUCT_KIND_EXIT_DATA = 6,
  CUPTI_OPENACC_CONSTRUCT_KIND_HOST_DATA = 7,
  CUPTI_OPENACC_CONSTRUCT_KIND_ATOMIC = 8,
  CUPTI_OPENACC_CONSTRUCT_KIND_DECLARE = 9,
  CUPTI_OPENACC_CONSTRUCT_KIND_INIT = 10,
  CUPTI_OPENACC_CONSTRUCT_KIND_SHUTDOWN = 11,
  CUPTI_OPENACC_CONSTRUCT_KIND_SET = 12,
  CUPTI_OPENACC_CONSTRUCT_KIND_UPDATE = 13,
  CUPTI_OPENACC_CONSTRUCT_KIND_ROUTINE = 14,
  CUPTI_OPENACC_CONSTRUCT_KIND_WAIT = 15,
  CUPTI_OPENACC_CONSTRUCT_KIND_RUNTIME_API = 16,
  CUPTI_OPENACC_CONSTRUCT_KIND_FORCE_INT = 2147483647,
} CUpti_OpenAccConstructKind;
typedef enum {
  CUPTI_OPENMP_EVENT_KIND_INVALID = 0,
  CUPTI_OPENMP_EVENT_KIND_PARALLEL = 1,
  CUPTI_OPENMP_EVENT_KIND_TASK = 2,
  CUPTI_OPENMP_EVENT_KIND_THREAD = 3,
  CUPTI_OPENMP_EVENT_KIND_IDLE = 4,
  CUPTI_OPENMP_EVENT_KIND_WAIT_BARRIER = 5,
  CUPTI_OPENMP_EVENT_KIND_WAIT_TASKWAIT = 6,
  CUPTI_OPENMP_EVENT_KIND_FORCE_INT = 2147483647,
} CUpti_OpenMpEventKind;
#ifndef CUDALIB_DEFINED_CUpti_ActivityOpenAcc
#define CUDALIB_DEFINED_CUpti_ActivityOpenAcc
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_OpenAccEventKind eventKind;
  CUpti_OpenAccConstructKind parentConstruct;
  uint32_t version;
  uint32_t implicit;
  uint32_t deviceType;
  uint32_t deviceNumber;
  uint32_t threadId;
  uint64_t async;
  uint64_t asyncMap;
  uint32_t lineNo;
  uint32_t endLineNo;
  uint32_t funcLineNo;
  uint32_t funcEndLineNo;
  uint64_t start;
  uint64_t end;
  uint32_t cuDeviceId;
  uint32_t cuContextId;
  uint32_t cuStreamId;
  uint32_t cuProcessId;
  uint32_t cuThreadId;
  uint32_t externalId;
  const char *srcFile;
  const char *funcName;
} CUpti_ActivityOpenAcc;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityOpenAccData
#define CUDALIB_DEFINED_CUpti_ActivityOpenAccData
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_OpenAccEventKind eventKind;
  CUpti_OpenAccConstructKind parentConstruct;
  uint32_t version;
  uint32_t implicit;
  uint32_t deviceType;
  uint32_t deviceNumber;
  uint32_t threadId;
  uint64_t async;
  uint64_t asyncMap;
  uint32_t lineNo;
  uint32_t endLineNo;
  uint32_t funcLineNo;
  uint32_t funcEndLineNo;
  uint64_t start;
  uint64_t end;
  uint32_t cuDeviceId;
  uint32_t cuContextId;
  uint32_t cuStreamId;
  uint32_t cuProcessId;
  uint32_t cuThreadId;
  uint32_t externalId;
  const char *srcFile;
  const char *funcName;
  uint64_t bytes;
  uint64_t hostPtr;
  uint64_t devicePtr;
  const char *varName;
} CUpti_ActivityOpenAccData;
#endif
typedef enum {
  OPENACC_DATA_FIELD_KIND = 0,
  OPENACC_DATA_FIELD_EVENT_KIND = 1,
  OPENACC_DATA_FIELD_PARENT_CONSTRUCT = 2,
  OPENACC_DATA_FIELD_VERSION = 3,
  OPENACC_DATA_FIELD_IMPLICIT = 4,
  OPENACC_DATA_FIELD_DEVICE_TYPE = 5,
  OPENACC_DATA_FIELD_DEVICE_NUMBER = 6,
  OPENACC_DATA_FIELD_THREAD_ID = 7,
  OPENACC_DATA_FIELD_ASYNC = 8,
  OPENACC_DATA_FIELD_ASYNC_MAP = 9,
  OPENACC_DATA_FIELD_LINE_NO = 10,
  OPENACC_DATA_FIELD_END_LINE_NO = 11,
  OPENACC_DATA_FIELD_FUNC_LINE_NO = 12,
  OPENACC_DATA_FIELD_FUNC_END_LINE_NO = 13,
  OPENACC_DATA_FIELD_START = 14,
  OPENACC_DATA_FIELD_END = 15,
  OPENACC_DATA_FIELD_CU_DEVICE_ID = 16,
  OPENACC_DATA_FIELD_CU_CONTEXT_ID = 17,
  OPENACC_DATA_FIELD_CU_STREAM_ID = 18,
  OPENACC_DATA_FIELD_CU_PROCESS_ID = 19,
  OPENACC_DATA_FIELD_CU_THREAD_ID = 20,
  OPENACC_DATA_FIELD_EXTERNAL_ID = 21,
  OPENACC_DATA_FIELD_SRC_FILE = 22,
  OPENACC_DATA_FIELD_FUNC_NAME = 23,
  OPENACC_DATA_FIELD_BYTES = 24,
  OPENACC_DATA_FIELD_HOST_PTR = 25,
  OPENACC_DATA_FIELD_DEVICE_PTR = 26,
  OPENACC_DATA_FIELD_VAR_NAME = 27,
  OPENACC_DATA_FIELD_MAX = 28,
} CUpti_ActivityOpenAccDataFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityOpenAccLaunch
#define CUDALIB_DEFINED_CUpti_ActivityOpenAccLaunch
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_OpenAccEventKind eventKind;
  CUpti_OpenAccConstructKind parentConstruct;
  uint32_t version;
  uint32_t implicit;
  uint32_t deviceType;
  uint32_t deviceNumber;
  uint32_t threadId;
  uint64_t async;
  uint64_t asyncMap;
  uint32_t lineNo;
  uint32_t endLineNo;
  uint32_t funcLineNo;
  uint32_t funcEndLineNo;
  uint64_t start;
  uint64_t end;
  uint32_t cuDeviceId;
  uint32_t cuContextId;
  uint32_t cuStreamId;
  uint32_t cuProcessId;
  uint32_t cuThreadId;
  uint32_t externalId;
  const char *srcFile;
  const char *funcName;
  uint64_t numGangs;
  uint64_t numWorkers;
  uint64_t vectorLength;
  const char *kernelName;
} CUpti_ActivityOpenAccLaunch;
#endif
typedef enum {
  OPENACC_LAUNCH_FIELD_KIND = 0,
  OPENACC_LAUNCH_FIELD_EVENT_KIND = 1,
  OPENACC_LAUNCH_FIELD_PARENT_CONSTRUCT = 2,
  OPENACC_LAUNCH_FIELD_VERSION = 3,
  OPENACC_LAUNCH_FIELD_IMPLICIT = 4,
  OPENACC_LAUNCH_FIELD_DEVICE_TYPE = 5,
  OPENACC_LAUNCH_FIELD_DEVICE_NUMBER = 6,
  OPENACC_LAUNCH_FIELD_THREAD_ID = 7,
  OPENACC_LAUNCH_FIELD_ASYNC = 8,
  OPENACC_LAUNCH_FIELD_ASYNC_MAP = 9,
  OPENACC_LAUNCH_FIELD_LINE_NO = 10,
  OPENACC_LAUNCH_FIELD_END_LINE_NO = 11,
  OPENACC_LAUNCH_FIELD_FUNC_LINE_NO = 12,
  OPENACC_LAUNCH_FIELD_FUNC_END_LINE_NO = 13,
  OPENACC_LAUNCH_FIELD_START = 14,
  OPENACC_LAUNCH_FIELD_END = 15,
  OPENACC_LAUNCH_FIELD_CU_DEVICE_ID = 16,
  OPENACC_LAUNCH_FIELD_CU_CONTEXT_ID = 17,
  OPENACC_LAUNCH_FIELD_CU_STREAM_ID = 18,
  OPENACC_LAUNCH_FIELD_CU_PROCESS_ID = 19,
  OPENACC_LAUNCH_FIELD_CU_THREAD_ID = 20,
  OPENACC_LAUNCH_FIELD_EXTERNAL_ID = 21,
  OPENACC_LAUNCH_FIELD_SRC_FILE = 22,
  OPENACC_LAUNCH_FIELD_FUNC_NAME = 23,
  OPENACC_LAUNCH_FIELD_NUM_GANGS = 24,
  OPENACC_LAUNCH_FIELD_NUM_WORKERS = 25,
  OPENACC_LAUNCH_FIELD_VECTOR_LENGTH = 26,
  OPENACC_LAUNCH_FIELD_KERNEL_NAME = 27,
  OPENACC_LAUNCH_FIELD_MAX = 28,
} CUpti_ActivityOpenAccLaunchFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityOpenAccOther
#define CUDALIB_DEFINED_CUpti_ActivityOpenAccOther
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_OpenAccEventKind eventKind;
  CUpti_OpenAccConstructKind parentConstruct;
  uint32_t version;
  uint32_t implicit;
  uint32_t deviceType;
  uint32_t deviceNumber;
  uint32_t threadId;
  uint64_t async;
  uint64_t asyncMap;
  uint32_t lineNo;
  uint32_t endLineNo;
  uint32_t funcLineNo;
  uint32_t funcEndLineNo;
  uint64_t start;
  uint64_t end;
  uint32_t cuDeviceId;
  uint32_t cuContextId;
  uint32_t cuStreamId;
  uint32_t cuProcessId;
  uint32_t cuThreadId;
  uint32_t externalId;
  const char *srcFile;
  const char *funcName;
} CUpti_ActivityOpenAccOther;
#endif
typedef enum {
  OPENACC_OTHER_FIELD_KIND = 0,
  OPENACC_OTHER_FIELD_EVENT_KIND = 1,
  OPENACC_OTHER_FIELD_PARENT_CONSTRUCT = 2,
  OPENACC_OTHER_FIELD_VERSION = 3,
  OPENACC_OTHER_FIELD_IMPLICIT = 4,
  OPENACC_OTHER_FIELD_DEVICE_TYPE = 5,
  OPENACC_OTHER_FIELD_DEVICE_NUMBER = 6,
  OPENACC_OTHER_FIELD_THREAD_ID = 7,
  OPENACC_OTHER_FIELD_ASYNC = 8,
  OPENACC_OTHER_FIELD_ASYNC_MAP = 9,
  OPENACC_OTHER_FIELD_LINE_NO = 10,
  OPENACC_OTHER_FIELD_END_LINE_NO = 11,
  OPENACC_OTHER_FIELD_FUNC_LINE_NO = 12,
  OPENACC_OTHER_FIELD_FUNC_END_LINE_NO = 13,
  OPENACC_OTHER_FIELD_START = 14,
  OPENACC_OTHER_FIELD_END = 15,
  OPENACC_OTHER_FIELD_CU_DEVICE_ID = 16,
  OPENACC_OTHER_FIELD_CU_CONTEXT_ID = 17,
  OPENACC_OTHER_FIELD_CU_STREAM_ID = 18,
  OPENACC_OTHER_FIELD_CU_PROCESS_ID = 19,
  OPENACC_OTHER_FIELD_CU_THREAD_ID = 20,
  OPENACC_OTHER_FIELD_EXTERNAL_ID = 21,
  OPENACC_OTHER_FIELD_SRC_FILE = 22,
  OPENACC_OTHER_FIELD_FUNC_NAME = 23,
  OPENACC_OTHER_FIELD_MAX = 24,
} CUpti_ActivityOpenAccOtherFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityOpenMp
#define CUDALIB_DEFINED_CUpti_ActivityOpenMp
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_OpenMpEventKind eventKind;
  uint32_t version;
  uint32_t threadId;
  uint64_t start;
  uint64_t end;
  uint32_t cuProcessId;
  uint32_t cuThreadId;
} CUpti_ActivityOpenMp;
#endif
typedef enum {
  OPENMP_FIELD_KIND = 0,
  OPENMP_FIELD_EVENT_KIND = 1,
  OPENMP_FIELD_START = 2,
  OPENMP_FIELD_END = 3,
  OPENMP_FIELD_CU_THREAD_ID = 4,
  OPENMP_FIELD_CU_PROCESS_ID = 5,
  OPENMP_FIELD_MAX = 6,
} CUpti_ActivityOpenMpFieldIds;
typedef enum {
  CUPTI_EXTERNAL_CORRELATION_KIND_INVALID = 0,
  CUPTI_EXTERNAL_CORRELATION_KIND_UNKNOWN = 1,
  CUPTI_EXTERNAL_CORRELATION_KIND_OPENACC = 2,
  CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM0 = 3,
  CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM1 = 4,
  CUPTI_EXTERNAL_CORRELATION_KIND_CUSTOM2 = 5,
  CUPTI_EXTERNAL_CORRELATION_KIND_SIZE = 6,
  CUPTI_EXTERNAL_CORRELATION_KIND_FORCE_INT = 2147483647,
} CUpti_ExternalCorrelationKind;
#ifndef CUDALIB_DEFINED_CUpti_ActivityExternalCorrelation
#define CUDALIB_DEFINED_CUpti_ActivityExternalCorrelation
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ExternalCorrelationKind externalKind;
  uint64_t externalId;
  uint32_t correlationId;
  uint32_t reserved;
} CUpti_ActivityExternalCorrelation;
#endif
typedef enum {
  EXTERNAL_CORRELATION_FIELD_KIND = 0,
  EXTERNAL_CORRELATION_FIELD_EXTERNAL_KIND = 1,
  EXTERNAL_CORRELATION_FIELD_EXTERNAL_ID = 2,
  EXTERNAL_CORRELATION_FIELD_CORRELATION_ID = 3,
  EXTERNAL_CORRELATION_FIELD_MAX = 4,
} CUpti_ActivityExternalCorrelationFieldIds;
typedef enum {
  CUPTI_DEV_TYPE_INVALID = 0,
  CUPTI_DEV_TYPE_GPU = 1,
  CUPTI_DEV_TYPE_NPU = 2,
  CUPTI_DEV_TYPE_FORCE_INT = 2147483647,
} CUpti_DevType;
#ifndef CUDALIB_DEFINED_CUpti_ActivityNvLinkNpu
#define CUDALIB_DEFINED_CUpti_ActivityNvLinkNpu
typedef struct {
  uint32_t index;
  uint32_t domainId;
} CUpti_ActivityNvLinkNpu;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityNvLink5
#define CUDALIB_DEFINED_CUpti_ActivityNvLink5
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t nvlinkVersion;
  CUpti_DevType typeDev0;
  CUpti_DevType typeDev1;
  union { CUuuid uuidDev; CUpti_ActivityNvLinkNpu npu; } idDev0;
  union { CUuuid uuidDev; CUpti_ActivityNvLinkNpu npu; } idDev1;
  uint32_t flag;
  uint32_t physicalNvLinkCount;
  uint32_t *portDev0;
  uint32_t *portDev1;
  uint64_t bandwidth;
  uint8_t nvswitchConnected;
  uint8_t pad[7];
} CUpti_ActivityNvLink5;
#endif
typedef enum {
  NVLINK_FIELD_KIND = 0,
  NVLINK_FIELD_NVLINK_VERSION = 1,
  NVLINK_FIELD_TYPE_DEV0 = 2,
  NVLINK_FIELD_TYPE_DEV1 = 3,
  NVLINK_FIELD_ID_DEV0 = 4,
  NVLINK_FIELD_ID_DEV1 = 5,
  NVLINK_FIELD_FLAG = 6,
  NVLINK_FIELD_PHYSICAL_NVLINK_COUNT = 7,
  NVLINK_FIELD_PORT_DEV0 = 8,
  NVLINK_FIELD_PORT_DEV1 = 9,
  NVLINK_FIELD_BANDWIDTH = 10,
  NVLINK_FIELD_NVSWITCH_CONNECTED = 11,
  NVLINK_FIELD_MAX = 12,
} CUpti_ActivityNvLinkFieldIds;
typedef enum {
  CUPTI_PCIE_DEVICE_TYPE_GPU = 0,
  CUPTI_PCIE_DEVICE_TYPE_BRIDGE = 1,
  CUPTI_PCIE_DEVICE_TYPE_FORCE_INT = 2147483647,
} CUpti_PcieDeviceType;
#ifndef CUDALIB_DEFINED_CUpti_ActivityPcieGpuAttr
#define CUDALIB_DEFINED_CUpti_ActivityPcieGpuAttr
typedef struct {
  CUuuid uuidDev;
  CUdevice peerDev[32];
} CUpti_ActivityPcieGpuAttr;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityPcieBridgeAttr
#define CUDALIB_DEFINED_CUpti_ActivityPcieBridgeAttr
typedef struct {
  uint16_t secondaryBus;
  uint16_t deviceId;
  uint16_t vendorId;
  uint16_t pad0;
} CUpti_ActivityPcieBridgeAttr;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityPcie
#define CUDALIB_DEFINED_CUpti_ActivityPcie
typedef struct {
  CUDALIB_ALIGNAS(8) CUpti_ActivityKind kind;
  CUpti_PcieDeviceType type;
  union { CUdevice devId; uint32_t bridgeId; } id;
  uint32_t domain;
  uint16_t pcieGeneration;
  uint16_t linkRate;
  uint16_t linkWidth;
  uint16_t upstreamBus;
  union { CUpti_ActivityPcieGpuAttr gpuAttr; CUpti_ActivityPcieBridgeAttr bridgeAttr; } attr;
} CUpti_ActivityPcie;
#endif
typedef enum {
  PCIE_FIELD_KIND = 0,
  PCIE_FIELD_TYPE = 1,
  PCIE_FIELD_ID = 2,
  PCIE_FIELD_DOMAIN = 3,
  PCIE_FIELD_PCIE_GENERATION = 4,
  PCIE_FIELD_LINK_RATE = 5,
  PCIE_FIELD_LINK_WIDTH = 6,
  PCIE_FIELD_UPSTREAM_BUS = 7,
  PCIE_FIELD_ATTR = 8,
  PCIE_FIELD_MAX = 9,
} CUpti_ActivityPcieFieldIds;
typedef enum {
  CUPTI_PCIE_GEN_GEN1 = 1,
  CUPTI_PCIE_GEN_GEN2 = 2,
  CUPTI_PCIE_GEN_GEN3 = 3,
  CUPTI_PCIE_GEN_GEN4 = 4,
  CUPTI_PCIE_GEN_GEN5 = 5,
  CUPTI_PCIE_GEN_GEN6 = 6,
  CUPTI_PCIE_GEN_FORCE_INT = 2147483647,
} CUpti_PcieGen;
typedef enum {
  CUPTI_CONFIDENTIAL_COMPUTE_INVALID_ROTATION_EVENT = 0,
  CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_BLOCKED = 1,
  CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_DRAINED = 2,
  CUPTI_CONFIDENTIAL_COMPUTE_KEY_ROTATION_CHANNEL_UNBLOCKED = 3,
  CUPTI_CONFIDENTIAL_COMPUTE_EVENT_TYPE_FORCE_INT = 2147483647,
} CUpti_ConfidentialComputeRotationEventType;
#ifndef CUDALIB_DEFINED_CUpti_ActivityConfidentialComputeRotation
#define CUDALIB_DEFINED_CUpti_ActivityConfidentialComputeRotation
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ConfidentialComputeRotationEventType eventType;
  uint32_t deviceId;
  uint32_t contextId;
  uint32_t channelId;
  CUpti_ChannelType channelType;
  uint64_t timestamp;
} CUpti_ActivityConfidentialComputeRotation;
#endif
typedef enum {
  CONFIDENTIAL_COMPUTE_ROTATION_FIELD_KIND = 0,
  CONFIDENTIAL_COMPUTE_ROTATION_FIELD_EVENT_TYPE = 1,
  CONFIDENTIAL_COMPUTE_ROTATION_FIELD_DEVICE_ID = 2,
  CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CONTEXT_ID = 3,
  CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CHANNEL_ID = 4,
  CONFIDENTIAL_COMPUTE_ROTATION_FIELD_CHANNEL_TYPE = 5,
  CONFIDENTIAL_COMPUTE_ROTATION_FIELD_TIMESTAMP = 6,
  CONFIDENTIAL_COMPUTE_ROTATION_FIELD_MAX = 7,
} CUpti_ActivityConfidentialComputeRotationFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityInstantaneousEvent
#define CUDALIB_DEFINED_CUpti_ActivityInstantaneousEvent
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_EventID id;
  uint64_t value;
  uint64_t timestamp;
  uint32_t deviceId;
  uint32_t reserved;
} CUpti_ActivityInstantaneousEvent;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityInstantaneousEventInstance
#define CUDALIB_DEFINED_CUpti_ActivityInstantaneousEventInstance
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_EventID id;
  uint64_t value;
  uint64_t timestamp;
  uint32_t deviceId;
  uint8_t instance;
  uint8_t pad[3];
} CUpti_ActivityInstantaneousEventInstance;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityInstantaneousMetric
#define CUDALIB_DEFINED_CUpti_ActivityInstantaneousMetric
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_MetricID id;
  CUpti_MetricValue value;
  uint64_t timestamp;
  uint32_t deviceId;
  uint8_t flags;
  uint8_t pad[3];
} CUpti_ActivityInstantaneousMetric;
#endif
#ifndef CUDALIB_DEFINED_CUpti_ActivityInstantaneousMetricInstance
#define CUDALIB_DEFINED_CUpti_ActivityInstantaneousMetricInstance
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_MetricID id;
  CUpti_MetricValue value;
  uint64_t timestamp;
  uint32_t deviceId;
  uint8_t flags;
  uint8_t instance;
  uint8_t pad[2];
} CUpti_ActivityInstantaneousMetricInstance;
#endif
typedef enum {
  CUPTI_ACTIVITY_JIT_ENTRY_INVALID = 0,
  CUPTI_ACTIVITY_JIT_ENTRY_PTX_TO_CUBIN = 1,
  CUPTI_ACTIVITY_JIT_ENTRY_NVVM_IR_TO_PTX = 2,
  CUPTI_ACTIVITY_JIT_ENTRY_TYPE_FORCE_INT = 2147483647,
} CUpti_ActivityJitEntryType;
typedef enum {
  CUPTI_ACTIVITY_JIT_OPERATION_INVALID = 0,
  CUPTI_ACTIVITY_JIT_OPERATION_CACHE_LOAD = 1,
  CUPTI_ACTIVITY_JIT_OPERATION_CACHE_STORE = 2,
  CUPTI_ACTIVITY_JIT_OPERATION_COMPILE = 3,
  CUPTI_ACTIVITY_JIT_OPERATION_TYPE_FORCE_INT = 2147483647,
} CUpti_ActivityJitOperationType;
#ifndef CUDALIB_DEFINED_CUpti_ActivityJit2
#define CUDALIB_DEFINED_CUpti_ActivityJit2
typedef struct {
  CUpti_ActivityKind kind;
  CUpti_ActivityJitEntryType jitEntryType;
  CUpti_ActivityJitOperationType jitOperationType;
  uint32_t deviceId;
  uint64_t start;
  uint64_t end;
  uint32_t correlationId;
  uint32_t padding;
  uint64_t jitOperationCorrelationId;
  uint64_t cacheSize;
  const char *cachePath;
  uint32_t processId;
  uint32_t threadId;
} CUpti_ActivityJit2;
#endif
typedef enum {
  JIT_FIELD_KIND = 0,
  JIT_FIELD_ENTRY_TYPE = 1,
  JIT_FIELD_OPERATION_TYPE = 2,
  JIT_FIELD_DEVICE_ID = 3,
  JIT_FIELD_START = 4,
  JIT_FIELD_END = 5,
  JIT_FIELD_CORRELATION_ID = 6,
  JIT_FIELD_OPERATION_CORRELATION_ID = 7,
  JIT_FIELD_CACHE_SIZE = 8,
  JIT_FIELD_CACHE_PATH = 9,
  JIT_FIELD_PROCESS_ID = 10,
  JIT_FIELD_THREAD_ID = 11,
  JIT_FIELD_MAX = 12,
} CUpti_ActivityJitFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityGraphTrace2
#define CUDALIB_DEFINED_CUpti_ActivityGraphTrace2
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t correlationId;
  uint64_t start;
  uint64_t end;
  uint32_t deviceId;
  uint32_t graphId;
  uint32_t contextId;
  uint32_t streamId;
  void *reserved;
  uint32_t endDeviceId;
  uint32_t endContextId;
} CUpti_ActivityGraphTrace2;
#endif
typedef enum {
  GRAPH_TRACE_FIELD_KIND = 0,
  GRAPH_TRACE_FIELD_CORRELATION_ID = 1,
  GRAPH_TRACE_FIELD_START = 2,
  GRAPH_TRACE_FIELD_END = 3,
  GRAPH_TRACE_FIELD_DEVICE_ID = 4,
  GRAPH_TRACE_FIELD_GRAPH_ID = 5,
  GRAPH_TRACE_FIELD_CONTEXT_ID = 6,
  GRAPH_TRACE_FIELD_STREAM_ID = 7,
  GRAPH_TRACE_FIELD_END_DEVICE_ID = 8,
  GRAPH_TRACE_FIELD_END_CONTEXT_ID = 9,
  GRAPH_TRACE_FIELD_MAX = 10,
} CUpti_ActivityGraphTraceFieldIds;
typedef enum {
  CUPTI_DEVICE_GRAPH_LAUNCH_MODE_INVALID = 0,
  CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET = 1,
  CUPTI_DEVICE_GRAPH_LAUNCH_MODE_TAIL = 2,
  CUPTI_DEVICE_GRAPH_LAUNCH_MODE_FIRE_AND_FORGET_AS_SIBLING = 3,
} CUpti_DeviceGraphLaunchMode;
#ifndef CUDALIB_DEFINED_CUpti_ActivityDeviceGraphTrace
#define CUDALIB_DEFINED_CUpti_ActivityDeviceGraphTrace
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t deviceId;
  uint64_t start;
  uint64_t end;
  uint32_t graphId;
  uint32_t launcherGraphId;
  uint32_t deviceLaunchMode;
  uint32_t contextId;
  uint64_t streamId;
  void *reserved;
} CUpti_ActivityDeviceGraphTrace;
#endif
typedef enum {
  DEVICE_GRAPH_TRACE_FIELD_KIND = 0,
  DEVICE_GRAPH_TRACE_FIELD_DEVICE_ID = 1,
  DEVICE_GRAPH_TRACE_FIELD_START = 2,
  DEVICE_GRAPH_TRACE_FIELD_END = 3,
  DEVICE_GRAPH_TRACE_FIELD_GRAPH_ID = 4,
  DEVICE_GRAPH_TRACE_FIELD_LAUNCHER_GRAPH_ID = 5,
  DEVICE_GRAPH_TRACE_FIELD_DEVICE_LAUNCH_MODE = 6,
  DEVICE_GRAPH_TRACE_FIELD_CONTEXT_ID = 7,
  DEVICE_GRAPH_TRACE_FIELD_STREAM_ID = 8,
  DEVICE_GRAPH_TRACE_FIELD_MAX = 9,
} CUpti_ActivityDeviceGraphTraceFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityMemDecompress
#define CUDALIB_DEFINED_CUpti_ActivityMemDecompress
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t deviceId;
  uint32_t contextId;
  uint32_t streamId;
  uint32_t channelID;
  CUpti_ChannelType channelType;
  uint32_t correlationId;
  uint32_t numberOfOperations;
  uint64_t sourceBytes;
  void *reserved0;
  uint64_t start;
  uint64_t end;
} CUpti_ActivityMemDecompress;
#endif
typedef enum {
  MEM_DECOMPRESS_FIELD_KIND = 0,
  MEM_DECOMPRESS_FIELD_DEVICE_ID = 1,
  MEM_DECOMPRESS_FIELD_CONTEXT_ID = 2,
  MEM_DECOMPRESS_FIELD_STREAM_ID = 3,
  MEM_DECOMPRESS_FIELD_CHANNEL_ID = 4,
  MEM_DECOMPRESS_FIELD_CHANNEL_TYPE = 5,
  MEM_DECOMPRESS_FIELD_CORRELATION_ID = 6,
  MEM_DECOMPRESS_FIELD_NUMBER_OF_OPERATIONS = 7,
  MEM_DECOMPRESS_FIELD_SOURCE_BYTES = 8,
  MEM_DECOMPRESS_FIELD_START = 9,
  MEM_DECOMPRESS_FIELD_END = 10,
  MEM_DECOMPRESS_FIELD_MAX = 11,
} CUpti_ActivityMemDecompressFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityGraphHostNode
#define CUDALIB_DEFINED_CUpti_ActivityGraphHostNode
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t streamId;
  uint32_t contextId;
  uint32_t deviceId;
  uint32_t correlationId;
  uint32_t graphId;
  uint64_t graphNodeId;
  uint32_t processId;
  uint32_t threadId;
  uint64_t start;
  uint64_t end;
} CUpti_ActivityGraphHostNode;
#endif
typedef enum {
  GRAPH_HOST_NODE_FIELD_KIND = 0,
  GRAPH_HOST_NODE_FIELD_STREAM_ID = 1,
  GRAPH_HOST_NODE_FIELD_CONTEXT_ID = 2,
  GRAPH_HOST_NODE_FIELD_DEVICE_ID = 3,
  GRAPH_HOST_NODE_FIELD_CORRELATION_ID = 4,
  GRAPH_HOST_NODE_FIELD_GRAPH_ID = 5,
  GRAPH_HOST_NODE_FIELD_GRAPH_NODE_ID = 6,
  GRAPH_HOST_NODE_FIELD_PROCESS_ID = 7,
  GRAPH_HOST_NODE_FIELD_THREAD_ID = 8,
  GRAPH_HOST_NODE_FIELD_START = 9,
  GRAPH_HOST_NODE_FIELD_END = 10,
  GRAPH_HOST_NODE_FIELD_MAX = 11,
} CUpti_ActivityGraphHostNodeFieldIds;
typedef enum {
  CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_INVALID = 0,
  CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_START = 1,
  CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_END = 2,
  CUPTI_COMPUTE_ENGINE_CTX_SWITCH_OPERATION_COUNT = 2147483647,
} CUpti_ComputeEngineCtxSwitchOperationType;
#ifndef CUDALIB_DEFINED_CUpti_ActivityComputeEngineCtxSwitch
#define CUDALIB_DEFINED_CUpti_ActivityComputeEngineCtxSwitch
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t contextId;
  uint64_t timestamp;
  CUpti_ComputeEngineCtxSwitchOperationType operationType;
  uint32_t padding;
} CUpti_ActivityComputeEngineCtxSwitch;
#endif
typedef enum {
  COMPUTE_ENGINE_CTX_SWITCH_FIELD_KIND = 0,
  COMPUTE_ENGINE_CTX_SWITCH_FIELD_CONTEXT_ID = 1,
  COMPUTE_ENGINE_CTX_SWITCH_FIELD_TIMESTAMP = 2,
  COMPUTE_ENGINE_CTX_SWITCH_FIELD_OPERATION_TYPE = 3,
  COMPUTE_ENGINE_CTX_SWITCH_FIELD_MAX = 4,
} CUpti_ActivityComputeEngineCtxSwitchFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityHostLaunch
#define CUDALIB_DEFINED_CUpti_ActivityHostLaunch
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t streamId;
  uint32_t contextId;
  uint32_t deviceId;
  uint32_t correlationId;
  uint32_t processId;
  uint32_t threadId;
  uint32_t padding;
  uint64_t start;
  uint64_t end;
} CUpti_ActivityHostLaunch;
#endif
typedef enum {
  HOST_LAUNCH_FIELD_KIND = 0,
  HOST_LAUNCH_FIELD_STREAM_ID = 1,
  HOST_LAUNCH_FIELD_CONTEXT_ID = 2,
  HOST_LAUNCH_FIELD_DEVICE_ID = 3,
  HOST_LAUNCH_FIELD_CORRELATION_ID = 4,
  HOST_LAUNCH_FIELD_PROCESS_ID = 5,
  HOST_LAUNCH_FIELD_THREAD_ID = 6,
  HOST_LAUNCH_FIELD_START = 7,
  HOST_LAUNCH_FIELD_END = 8,
  HOST_LAUNCH_FIELD_MAX = 9,
} CUpti_ActivityHostLaunchFieldIds;
#ifndef CUDALIB_DEFINED_CUpti_ActivityGreenContext3
#define CUDALIB_DEFINED_CUpti_ActivityGreenContext3
typedef struct {
  CUpti_ActivityKind kind;
  uint32_t contextId;
  uint32_t parentContextId;
  uint32_t deviceId;
  uint32_t numTpcs;
  uint16_t numMultiprocessors;
  uint8_t logicalTpcMaskSize;
  uint8_t padding;
  uint32_t logicalTpcMask[32];
  uint64_t workqueueResourceId;
  uint32_t workqueueConcurrencyLimit;
  uint32_t workqueueSharingScope;
  uint32_t workqueueChannelCount;
  uint32_t padding2;
  uint32_t workqueueChannelIds[32];
} CUpti_ActivityGreenContext3;
#endif
typedef enum {
  GREEN_CONTEXT_FIELD_KIND = 0,
  GREEN_CONTEXT_FIELD_CONTEXT_ID = 1,
  GREEN_CONTEXT_FIELD_PARENT_CONTEXT_ID = 2,
  GREEN_CONTEXT_FIELD_DEVICE_ID = 3,
  GREEN_CONTEXT_FIELD_NUM_MULTIPROCESSORS = 4,
  GREEN_CONTEXT_FIELD_NUM_TPCS = 5,
  GREEN_CONTEXT_FIELD_LOGICAL_TPC_MASK_SIZE = 6,
  GREEN_CONTEXT_FIELD_LOGICAL_TPC_MASK = 7,
  GREEN_CONTEXT_FIELD_WORKQUEUE_RESOURCE_ID = 8,
  GREEN_CONTEXT_FIELD_WORKQUEUE_CONCURRENCY_LIMIT = 9,
  GREEN_CONTEXT_FIELD_WORKQUEUE_SHARING_SCOPE = 10,
  GREEN_CONTEXT_FIELD_WORKQUEUE_CHANNEL_COUNT = 11,
  GREEN_CONTEXT_FIELD_WORKQUEUE_CHANNEL_IDS = 12,
  GREEN_CONTEXT_FIELD_MAX = 13,
} CUpti_ActivityGreenContextFieldIds;
typedef enum {
  CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE = 0,
  CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_CDP = 1,
  CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_POOL_LIMIT = 2,
  CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_SIZE = 3,
  CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_POOL_LIMIT = 4,
  CUPTI_ACTIVITY_ATTR_ZEROED_OUT_ACTIVITY_BUFFER = 5,
  CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_PRE_ALLOCATE_VALUE = 6,
  CUPTI_ACTIVITY_ATTR_PROFILING_SEMAPHORE_PRE_ALLOCATE_VALUE = 7,
  CUPTI_ACTIVITY_ATTR_MEM_ALLOCATION_TYPE_HOST_PINNED = 8,
  CUPTI_ACTIVITY_ATTR_PER_THREAD_ACTIVITY_BUFFER = 9,
  CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_SIZE_DEVICE_GRAPHS = 10,
  CUPTI_ACTIVITY_ATTR_USER_DEFINED_RECORDS = 11,
  CUPTI_ACTIVITY_ATTR_MULTIPLE_SUBSCRIBER_STATE = 12,
  CUPTI_ACTIVITY_ATTR_ENABLE_HES = 13,
  CUPTI_ACTIVITY_ATTR_ENABLE_ALLOCATION_SOURCE_TRACKING = 14,
  CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LATENCY_TIMESTAMPS = 15,
  CUPTI_ACTIVITY_ATTR_ENABLE_ALL_SYNC_RECORDS = 16,
  CUPTI_ACTIVITY_ATTR_ENABLE_CUDA_EVENT_DEVICE_TIMESTAMPS = 17,
  CUPTI_ACTIVITY_ATTR_ENABLE_KERNEL_LAUNCH_ATTRIBUTES = 18,
  CUPTI_ACTIVITY_ATTR_ENABLE_DEVICE_GRAPH_TRACE = 19,
  CUPTI_ACTIVITY_ATTR_ENABLE_MULTI_SUBSCRIBER_GRAPH_TRACE = 20,
  CUPTI_ACTIVITY_ATTR_THREAD_ID_TYPE = 21,
  CUPTI_ACTIVITY_ATTR_TIMESTAMP_CALLBACK = 22,
  CUPTI_ACTIVITY_ATTR_ENABLE_CIG_MODE = 23,
  CUPTI_ACTIVITY_ATTR_HES_BUFFER_SIZE = 24,
  CUPTI_ACTIVITY_ATTR_RESERVED_26 = 26,
  CUPTI_ACTIVITY_ATTR_COUNT = 27,
  CUPTI_ACTIVITY_ATTR_DEVICE_BUFFER_FORCE_INT = 2147483647,
} CUpti_ActivityAttribute;
typedef enum {
  CUPTI_ACTIVITY_THREAD_ID_TYPE_DEFAULT = 0,
  CUPTI_ACTIVITY_THREAD_ID_TYPE_SYSTEM = 1,
  CUPTI_ACTIVITY_THREAD_ID_TYPE_SIZE = 2,
  CUPTI_ACTIVITY_THREAD_ID_TYPE_FORCE_INT = 2147483647,
} CUpti_ActivityThreadIdType;
#ifndef CUDALIB_DEFINED_CUpti_ActivityConfig
#define CUDALIB_DEFINED_CUpti_ActivityConfig
typedef struct {
  size_t structSize;
  CUpti_ActivityFieldSelection fieldSelection;
  void *pKindOptions;
} CUpti_ActivityConfig;
#endif
typedef void (*CUpti_BuffersCallbackRequestFunc)(uint8_t **, size_t *, size_t *);
typedef void (*CUpti_BuffersCallbackCompleteFunc)(CUcontext, uint32_t, uint8_t *, size_t, size_t);
#ifndef CUDALIB_DEFINED_CUpti_BufferCallbackRequestInfo
#define CUDALIB_DEFINED_CUpti_BufferCallbackRequestInfo
typedef struct {
  size_t structSize;
} CUpti_BufferCallbackRequestInfo;
#endif
typedef void (*CUpti_BuffersCallbackRequestFunc_v2)(uint8_t **, size_t *, size_t *, CUpti_BufferCallbackRequestInfo *);
#ifndef CUDALIB_DEFINED_CUpti_BufferCallbackCompleteInfo
#define CUDALIB_DEFINED_CUpti_BufferCallbackCompleteInfo
typedef struct {
  size_t structSize;
  uint64_t threadId;
  CUpti_ActivityRecordLayout **ppRecordLayouts;
  size_t numRecordLayouts;
} CUpti_BufferCallbackCompleteInfo;
#endif
typedef void (*CUpti_BuffersCallbackCompleteFunc_v2)(uint8_t *, size_t, size_t, CUpti_BufferCallbackCompleteInfo *);
typedef enum {
  CUPTI_DEVICE_VIRTUALIZATION_MODE_NONE = 0,
  CUPTI_DEVICE_VIRTUALIZATION_MODE_PASS_THROUGH = 1,
  CUPTI_DEVICE_VIRTUALIZATION_MODE_VIRTUAL_GPU = 2,
  CUPTI_DEVICE_VIRTUALIZATION_MODE_FORCE_INT = 2147483647,
} CUpti_DeviceVirtualizationMode;
typedef uint64_t (*CUpti_TimestampCallbackFunc)(void);
#include <cudalib/cupti_activity_deprecated.h>

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cupti_activity.h.inc"
CUptiResult cuptiGetTimestamp_v2(CUpti_SubscriberHandle subscriber, uint64_t *timestamp);
CUptiResult cuptiGetCudaEventId(CUevent event, uint32_t *pEventId);
CUptiResult cuptiActivityEnable_v2(CUpti_SubscriberHandle subscriber, CUpti_ActivityKind kind, CUpti_ActivityConfig *pActivityConfig);
CUptiResult cuptiActivityDisable_v2(CUpti_SubscriberHandle subscriber, CUpti_ActivityKind kind, CUpti_ActivityConfig *pActivityConfig);
CUptiResult cuptiActivityEnableAndDump_v2(CUpti_SubscriberHandle subscriber, CUpti_ActivityKind kind, CUpti_ActivityConfig *activityConfig);
CUptiResult cuptiActivityGetEnabledKinds(CUpti_SubscriberHandle subscriber, CUpti_ActivityKind *buffer, uint32_t *bufferSize, uint32_t *enabledKindsCount);
CUptiResult cuptiActivityGetStructSize(CUpti_ActivityKind activityKind, uint32_t version, size_t *activityStructSize);
CUptiResult cuptiIsTracingSessionRunning(uint8_t *isRunning);
CUptiResult cuptiActivityGetNumDroppedRecords_v2(CUpti_SubscriberHandle subscriber, CUcontext context, uint32_t streamId, size_t *dropped);
CUptiResult cuptiActivityGetNextRecord_v2(CUpti_SubscriberHandle subscriber, uint8_t *buffer, size_t validBufferSizeBytes, CUpti_Activity **record);
CUptiResult cuptiActivityRegisterCallbacks_v2(CUpti_SubscriberHandle subscriber, CUpti_BuffersCallbackRequestFunc_v2 funcBufferRequested, CUpti_BuffersCallbackCompleteFunc_v2 funcBufferCompleted);
CUptiResult cuptiActivityGetAttribute_v2(CUpti_SubscriberHandle subscriber, CUpti_ActivityAttribute attr, size_t *valueSize, void *value);
CUptiResult cuptiActivitySetAttribute_v2(CUpti_SubscriberHandle subscriber, CUpti_ActivityAttribute attr, size_t *valueSize, void *value);
CUptiResult cuptiActivityPushExternalCorrelationId_v2(CUpti_SubscriberHandle subscriber, CUpti_ExternalCorrelationKind kind, uint64_t id);
CUptiResult cuptiActivityPopExternalCorrelationId_v2(CUpti_SubscriberHandle subscriber, CUpti_ExternalCorrelationKind kind, uint64_t *lastId);
CUptiResult cuptiActivityEnableDriverApi_v2(CUpti_SubscriberHandle subscriber, CUpti_CallbackId cbid, uint8_t enable);
CUptiResult cuptiActivityEnableRuntimeApi_v2(CUpti_SubscriberHandle subscriber, CUpti_CallbackId cbid, uint8_t enable);
CUptiResult cuptiActivityEnableCudaEventDeviceTimestamps(uint8_t enable);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cupti_activity.h>)
#include <cudalib/any/cupti_activity.h>
#endif
#endif
