# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvtx3_nvToolsExt import *
from cudalib._headers.nvtx3_nvtxDetail_nvtxExtTypes import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTX_EXT_PAYLOAD_COMPATID: Final[int]
NVTX_EXT_PAYLOAD_MODULEID: Final[int]
NVTX_PAYLOAD_TYPE_EXT: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_UNUSED: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_POINTER: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_OFFSET_FROM_BASE: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_OFFSET_FROM_HERE: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_FIXED_SIZE: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_ZERO_TERMINATED: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_LENGTH_INDEX: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_ARRAY_LENGTH_PAYLOAD_INDEX: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_DEEP_COPY: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_HIDE: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_EVENT_MESSAGE: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_TIMESTAMP: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_RANGE_BEGIN: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_RANGE_END: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_MARK: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_COUNTER: Final[int]
NVTX_PAYLOAD_ENTRY_FLAG_IS_ARRAY: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_INVALID: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_CHAR: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_UCHAR: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_SHORT: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_USHORT: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_INT: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_UINT: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_LONG: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_ULONG: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_LONGLONG: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_ULONGLONG: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_INT8: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_UINT8: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_INT16: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_UINT16: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_INT32: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_UINT32: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_INT64: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_UINT64: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_FLOAT: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_DOUBLE: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_LONGDOUBLE: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_SIZE: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_ADDRESS: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_WCHAR: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_CHAR8: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_CHAR16: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_CHAR32: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_INFO_ARRAY_SIZE: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_BYTE: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_INT128: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_UINT128: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_FLOAT16: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_FLOAT32: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_FLOAT64: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_FLOAT128: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_BF16: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_TF32: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_RANGE_ID: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_CATEGORY: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_COLOR_ARGB: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_SCOPE_ID: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_PID_UINT32: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_PID_UINT64: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_TID_UINT32: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_TID_UINT64: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_CSTRING: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_CSTRING_UTF8: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_CSTRING_UTF16: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_CSTRING_UTF32: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_NVTX_REGISTERED_STRING_HANDLE: Final[int]
NVTX_PAYLOAD_ENTRY_TYPE_UNION_SELECTOR: Final[int]
NVTX_TYPE_PAYLOAD_SCHEMA_REFERENCED: Final[int]
NVTX_TYPE_PAYLOAD_SCHEMA_RAW: Final[int]
NVTX_PAYLOAD_SCHEMA_ID_STATIC_START: Final[int]
NVTX_PAYLOAD_SCHEMA_ID_DYNAMIC_START: Final[int]
NVTX_PAYLOAD_SCHEMA_TYPE_INVALID: Final[int]
NVTX_PAYLOAD_SCHEMA_TYPE_STATIC: Final[int]
NVTX_PAYLOAD_SCHEMA_TYPE_DYNAMIC: Final[int]
NVTX_PAYLOAD_SCHEMA_TYPE_UNION: Final[int]
NVTX_PAYLOAD_SCHEMA_TYPE_UNION_WITH_INTERNAL_SELECTOR: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_NONE: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_DEEP_COPY: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_REFERENCED: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_COUNTER_GROUP: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_PUSHPOP: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_STARTEND: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_MARK: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_PUSH: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_POP: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_START: Final[int]
NVTX_PAYLOAD_SCHEMA_FLAG_RANGE_END: Final[int]
NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_NAME: Final[int]
NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_TYPE: Final[int]
NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_FLAGS: Final[int]
NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_ENTRIES: Final[int]
NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_NUM_ENTRIES: Final[int]
NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_STATIC_SIZE: Final[int]
NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_ALIGNMENT: Final[int]
NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_SCHEMA_ID: Final[int]
NVTX_PAYLOAD_SCHEMA_ATTR_FIELD_EXTENSION: Final[int]
NVTX_PAYLOAD_ENUM_ATTR_FIELD_NAME: Final[int]
NVTX_PAYLOAD_ENUM_ATTR_FIELD_ENTRIES: Final[int]
NVTX_PAYLOAD_ENUM_ATTR_FIELD_NUM_ENTRIES: Final[int]
NVTX_PAYLOAD_ENUM_ATTR_FIELD_SIZE: Final[int]
NVTX_PAYLOAD_ENUM_ATTR_FIELD_SCHEMA_ID: Final[int]
NVTX_PAYLOAD_ENUM_ATTR_FIELD_EXTENSION: Final[int]
NVTX_SCOPE_NONE: Final[int]
NVTX_SCOPE_ROOT: Final[int]
NVTX_SCOPE_CURRENT_HW_MACHINE: Final[int]
NVTX_SCOPE_CURRENT_HW_SOCKET: Final[int]
NVTX_SCOPE_CURRENT_HW_CPU_PHYSICAL: Final[int]
NVTX_SCOPE_CURRENT_HW_CPU_LOGICAL: Final[int]
NVTX_SCOPE_CURRENT_HW_INNERMOST: Final[int]
NVTX_SCOPE_CURRENT_HYPERVISOR: Final[int]
NVTX_SCOPE_CURRENT_VM: Final[int]
NVTX_SCOPE_CURRENT_KERNEL: Final[int]
NVTX_SCOPE_CURRENT_CONTAINER: Final[int]
NVTX_SCOPE_CURRENT_OS: Final[int]
NVTX_SCOPE_CURRENT_SW_PROCESS: Final[int]
NVTX_SCOPE_CURRENT_SW_THREAD: Final[int]
NVTX_SCOPE_CURRENT_SW_INNERMOST: Final[int]
NVTX_SCOPE_ID_STATIC_START: Final[int]
NVTX_SCOPE_ID_DYNAMIC_START: Final[int]
NVTX_TIMESTAMP_TYPE_NONE: Final[int]
NVTX_TIMESTAMP_TYPE_TOOL_PROVIDED: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_TSC: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_TSC_NONVIRTUALIZED: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_REALTIME: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_REALTIME_COARSE: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_MONOTONIC: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_MONOTONIC_RAW: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_MONOTONIC_COARSE: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_BOOTTIME: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_PROCESS_CPUTIME_ID: Final[int]
NVTX_TIMESTAMP_TYPE_CPU_CLOCK_GETTIME_THREAD_CPUTIME_ID: Final[int]
NVTX_TIMESTAMP_TYPE_WIN_QPC: Final[int]
NVTX_TIMESTAMP_TYPE_WIN_GSTAFT: Final[int]
NVTX_TIMESTAMP_TYPE_WIN_GSTAFTP: Final[int]
NVTX_TIMESTAMP_TYPE_C_TIME: Final[int]
NVTX_TIMESTAMP_TYPE_C_CLOCK: Final[int]
NVTX_TIMESTAMP_TYPE_C_TIMESPEC_GET: Final[int]
NVTX_TIMESTAMP_TYPE_CPP_STEADY_CLOCK: Final[int]
NVTX_TIMESTAMP_TYPE_CPP_HIGH_RESOLUTION_CLOCK: Final[int]
NVTX_TIMESTAMP_TYPE_CPP_SYSTEM_CLOCK: Final[int]
NVTX_TIMESTAMP_TYPE_CPP_UTC_CLOCK: Final[int]
NVTX_TIMESTAMP_TYPE_CPP_TAI_CLOCK: Final[int]
NVTX_TIMESTAMP_TYPE_CPP_GPS_CLOCK: Final[int]
NVTX_TIMESTAMP_TYPE_CPP_FILE_CLOCK: Final[int]
NVTX_TIMESTAMP_TYPE_GPU_GLOBALTIMER: Final[int]
NVTX_TIME_DOMAIN_ID_NONE: Final[int]
NVTX_TIME_DOMAIN_ID_STATIC_START: Final[int]
NVTX_TIME_DOMAIN_ID_DYNAMIC_START: Final[int]
NVTX_TIMER_FLAG_NONE: Final[int]
NVTX_TIMER_FLAG_CLOCK_MONOTONIC: Final[int]
NVTX_TIMER_FLAG_CLOCK_STEADY: Final[int]
NVTX_TIMER_START_UNKNOWN: Final[int]
NVTX_TIMER_START_SYSTEM_BOOT: Final[int]
NVTX_TIMER_START_VM_BOOT: Final[int]
NVTX_TIMER_START_UNIX_EPOCH: Final[int]
NVTX_TIMER_START_WIN_FILETIME: Final[int]
NVTX_TIMER_SOURCE_SAFE_CALL_AFTER_PROCESS_TEARDOWN: Final[int]
NVTX_TIMER_SOURCE_UNSAFE_CALL_AFTER_PROCESS_TEARDOWN: Final[int]
NVTX_BATCH_FLAG_TIME_SORTED: Final[int]
NVTX_BATCH_FLAG_TIME_SORTED_PARTIALLY: Final[int]
NVTX_BATCH_FLAG_TIME_SORTED_PER_SCOPE: Final[int]
NVTX_BATCH_FLAG_UNSORTED: Final[int]
NVTX3EXT_CBID_nvtxPayloadSchemaRegister: Final[int]
NVTX3EXT_CBID_nvtxPayloadEnumRegister: Final[int]
NVTX3EXT_CBID_nvtxMarkPayload: Final[int]
NVTX3EXT_CBID_nvtxRangePushPayload: Final[int]
NVTX3EXT_CBID_nvtxRangePopPayload: Final[int]
NVTX3EXT_CBID_nvtxRangeStartPayload: Final[int]
NVTX3EXT_CBID_nvtxRangeEndPayload: Final[int]
NVTX3EXT_CBID_nvtxDomainIsEnabled: Final[int]
NVTX3EXT_CBID_nvtxScopeRegister: Final[int]
NVTX3EXT_CBID_nvtxTimestampGet: Final[int]
NVTX3EXT_CBID_nvtxTimeDomainRegister: Final[int]
NVTX3EXT_CBID_nvtxTimerSource: Final[int]
NVTX3EXT_CBID_nvtxTimerSourceWithData: Final[int]
NVTX3EXT_CBID_nvtxTimeSyncPoint: Final[int]
NVTX3EXT_CBID_nvtxTimeSyncPointTable: Final[int]
NVTX3EXT_CBID_nvtxTimestampConversionFactor: Final[int]
NVTX3EXT_CBID_nvtxEventSubmit: Final[int]
NVTX3EXT_CBID_nvtxEventBatchSubmit: Final[int]

class nvtxPayloadEntryTypeInfo_v1(ctypes.Structure):
    size: int
    align: int

class nvtxPayloadData_v1(ctypes.Structure):
    schemaId: Any
    size: Any
    payload: Any

class nvtxSemanticsHeader_v1(ctypes.Structure):
    structSize: int
    semanticId: int
    version: int
    next: Any

class nvtxPayloadSchemaEntry_v1(ctypes.Structure):
    flags: Any
    type: Any
    name: Any
    description: Any
    arrayOrUnionDetail: Any
    offset: Any
    semantics: Any
    reserved: Any

class nvtxPayloadSchemaAttr_v1(ctypes.Structure):
    fieldMask: Any
    name: Any
    type: Any
    flags: Any
    entries: Any
    numEntries: Any
    payloadStaticSize: Any
    packAlign: Any
    schemaId: Any
    extension: Any

class nvtxPayloadEnum_v1(ctypes.Structure):
    name: Any
    value: Any
    isFlag: int

class nvtxPayloadEnumAttr_v1(ctypes.Structure):
    fieldMask: Any
    name: Any
    entries: Any
    numEntries: Any
    sizeOfEnum: Any
    schemaId: Any
    extension: Any

class nvtxScopeAttr_v1(ctypes.Structure):
    structSize: Any
    path: Any
    parentScope: Any
    scopeId: Any

class nvtxTimeDomainAttr_v1(ctypes.Structure):
    scopeId: Any
    timestampTypeId: Any
    timeDomainId: Any
    timerFlags: Any
    timerResolution: int
    timerStart: Any

class nvtxSyncPoint_v1(ctypes.Structure):
    src: int
    dst: int

class nvtxEventBatch_v1(ctypes.Structure):
    eventSchemaId: Any
    size: Any
    events: Any
    scope: Any
    flags: Any
    flexData: Any
    flexDataSize: Any
    flexDataOffset: Any

nvtxPayloadEntryTypeInfo_t: TypeAlias = nvtxPayloadEntryTypeInfo_v1
nvtxPayloadData_t: TypeAlias = nvtxPayloadData_v1
nvtxSemanticsHeader_t: TypeAlias = nvtxSemanticsHeader_v1
nvtxPayloadSchemaEntry_t: TypeAlias = nvtxPayloadSchemaEntry_v1
nvtxPayloadSchemaAttr_t: TypeAlias = nvtxPayloadSchemaAttr_v1
nvtxPayloadEnum_t: TypeAlias = nvtxPayloadEnum_v1
nvtxPayloadEnumAttr_t: TypeAlias = nvtxPayloadEnumAttr_v1
nvtxScopeAttr_t: TypeAlias = nvtxScopeAttr_v1
nvtxTimeDomainAttr_t: TypeAlias = nvtxTimeDomainAttr_v1
nvtxSyncPoint_t: TypeAlias = nvtxSyncPoint_v1
nvtxEventBatch_t: TypeAlias = nvtxEventBatch_v1

class _Enums_nvtx3_nvToolsExtPayload:
    ...
