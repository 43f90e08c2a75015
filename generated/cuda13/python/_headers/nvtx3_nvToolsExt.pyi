# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvtx3_nvtxDetail_nvtxTypes import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTX_VERSION: Final[int]
NVTX_SUCCESS: Final[int]
NVTX_FAIL: Final[int]
NVTX_ERR_INIT_LOAD_PROPERTY: Final[int]
NVTX_ERR_INIT_ACCESS_LIBRARY: Final[int]
NVTX_ERR_INIT_LOAD_LIBRARY: Final[int]
NVTX_ERR_INIT_MISSING_LIBRARY_ENTRY_POINT: Final[int]
NVTX_ERR_INIT_FAILED_LIBRARY_ENTRY_POINT: Final[int]
NVTX_ERR_NO_INJECTION_LIBRARY_AVAILABLE: Final[int]
NVTX_EVENT_ATTRIB_STRUCT_SIZE: Final[int]
NVTX_NO_PUSH_POP_TRACKING: Final[int]
NVTX_RESOURCE_CLASS_GENERIC: Final[int]
NVTX_RESOURCE_ATTRIB_STRUCT_SIZE: Final[int]
NVTX_COLOR_UNKNOWN: Final[int]
NVTX_COLOR_ARGB: Final[int]
NVTX_MESSAGE_UNKNOWN: Final[int]
NVTX_MESSAGE_TYPE_ASCII: Final[int]
NVTX_MESSAGE_TYPE_UNICODE: Final[int]
NVTX_MESSAGE_TYPE_REGISTERED: Final[int]
NVTX_PAYLOAD_UNKNOWN: Final[int]
NVTX_PAYLOAD_TYPE_UNSIGNED_INT64: Final[int]
NVTX_PAYLOAD_TYPE_INT64: Final[int]
NVTX_PAYLOAD_TYPE_DOUBLE: Final[int]
NVTX_PAYLOAD_TYPE_UNSIGNED_INT32: Final[int]
NVTX_PAYLOAD_TYPE_INT32: Final[int]
NVTX_PAYLOAD_TYPE_FLOAT: Final[int]
NVTX_RESOURCE_TYPE_UNKNOWN: Final[int]
NVTX_RESOURCE_TYPE_GENERIC_POINTER: Final[int]
NVTX_RESOURCE_TYPE_GENERIC_HANDLE: Final[int]
NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE: Final[int]
NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX: Final[int]

class nvtxDomainRegistration_st(ctypes.Structure):
    ...

class nvtxStringRegistration_st(ctypes.Structure):
    ...

class nvtxMessageValue_t(ctypes.Structure):
    ascii: Any
    unicode: Any
    registered: Any

class payload_t(ctypes.Structure):
    ullValue: Any
    llValue: int
    dValue: float
    uiValue: int
    iValue: int
    fValue: float

class nvtxEventAttributes_v2(ctypes.Structure):
    version: int
    size: int
    category: int
    colorType: int
    color: int
    payloadType: int
    reserved0: int
    payload: _Nested[payload_t]
    messageType: int
    message: _Nested[nvtxMessageValue_t]

class identifier_t(ctypes.Structure):
    pValue: Any
    ullValue: Any

class nvtxResourceAttributes_v0(ctypes.Structure):
    version: int
    size: int
    identifierType: int
    identifier: _Nested[identifier_t]
    messageType: int
    message: _Nested[nvtxMessageValue_t]

class nvtxResourceHandle(ctypes.Structure):
    ...

nvtxRangeId_t: TypeAlias = ctypes.c_uint64
nvtxDomainRegistration: TypeAlias = nvtxDomainRegistration_st
nvtxDomainHandle_t: TypeAlias = _Opaque
nvtxStringRegistration: TypeAlias = nvtxStringRegistration_st
nvtxStringHandle_t: TypeAlias = _Opaque
nvtxColorType_t: TypeAlias = ctypes.c_int32
nvtxMessageType_t: TypeAlias = ctypes.c_int32
nvtxPayloadType_t: TypeAlias = ctypes.c_int32
nvtxEventAttributes_t: TypeAlias = nvtxEventAttributes_v2
nvtxResourceGenericType_t: TypeAlias = ctypes.c_int32
nvtxResourceAttributes_t: TypeAlias = nvtxResourceAttributes_v0
nvtxResourceHandle_t: TypeAlias = _Opaque

class _Enums_nvtx3_nvToolsExt:
    class nvtxColorType_t(_enum.IntEnum):
        NVTX_COLOR_UNKNOWN = 0
        NVTX_COLOR_ARGB = 1
    class nvtxMessageType_t(_enum.IntEnum):
        NVTX_MESSAGE_UNKNOWN = 0
        NVTX_MESSAGE_TYPE_ASCII = 1
        NVTX_MESSAGE_TYPE_UNICODE = 2
        NVTX_MESSAGE_TYPE_REGISTERED = 3
    class nvtxPayloadType_t(_enum.IntEnum):
        NVTX_PAYLOAD_UNKNOWN = 0
        NVTX_PAYLOAD_TYPE_UNSIGNED_INT64 = 1
        NVTX_PAYLOAD_TYPE_INT64 = 2
        NVTX_PAYLOAD_TYPE_DOUBLE = 3
        NVTX_PAYLOAD_TYPE_UNSIGNED_INT32 = 4
        NVTX_PAYLOAD_TYPE_INT32 = 5
        NVTX_PAYLOAD_TYPE_FLOAT = 6
    class nvtxResourceGenericType_t(_enum.IntEnum):
        NVTX_RESOURCE_TYPE_UNKNOWN = 0
        NVTX_RESOURCE_TYPE_GENERIC_POINTER = 65537
        NVTX_RESOURCE_TYPE_GENERIC_HANDLE = 65538
        NVTX_RESOURCE_TYPE_GENERIC_THREAD_NATIVE = 65539
        NVTX_RESOURCE_TYPE_GENERIC_THREAD_POSIX = 65540
