# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.cupti_result import *
from cudalib._headers.cupti_common import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUPTI_STALL_REASON_STRING_SIZE: Final[int]
CUpti_PCSamplingConfigurationInfoParamsSize: Final[int]
CUpti_PCSamplingGetDataParamsSize: Final[int]
CUpti_PCSamplingEnableParamsSize: Final[int]
CUpti_PCSamplingDisableParamsSize: Final[int]
CUpti_PCSamplingStartParamsSize: Final[int]
CUpti_PCSamplingStopParamsSize: Final[int]
CUpti_PCSamplingGetNumStallReasonsParamsSize: Final[int]
CUpti_PCSamplingGetStallReasonsParamsSize: Final[int]
CUpti_GetSassToSourceCorrelationParamsSize: Final[int]
CUpti_GetCubinCrcParamsSize: Final[int]
CUPTI_PC_SAMPLING_COLLECTION_MODE_INVALID: Final[int]
CUPTI_PC_SAMPLING_COLLECTION_MODE_CONTINUOUS: Final[int]
CUPTI_PC_SAMPLING_COLLECTION_MODE_KERNEL_SERIALIZED: Final[int]
CUPTI_PC_SAMPLING_OUTPUT_DATA_FORMAT_INVALID: Final[int]
CUPTI_PC_SAMPLING_OUTPUT_DATA_FORMAT_PARSED: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_INVALID: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SAMPLING_PERIOD: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_STALL_REASON: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SCRATCH_BUFFER_SIZE: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_HARDWARE_BUFFER_SIZE: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_COLLECTION_MODE: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_ENABLE_START_STOP_CONTROL: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_OUTPUT_DATA_FORMAT: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SAMPLING_DATA_BUFFER: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_WORKER_THREAD_PERIODIC_SLEEP_SPAN: Final[int]
CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_FORCE_INT: Final[int]

class CUpti_PCSamplingStallReason(ctypes.Structure):
    pcSamplingStallReasonIndex: int
    samples: int

class CUpti_PCSamplingPCData(ctypes.Structure):
    size: Any
    cubinCrc: Any
    pcOffset: Any
    functionIndex: int
    pad: int
    functionName: Any
    stallReasonCount: Any
    stallReason: Any
    correlationId: int

class CUpti_PCSamplingData(ctypes.Structure):
    size: Any
    collectNumPcs: Any
    totalSamples: Any
    droppedSamples: Any
    totalNumPcs: Any
    remainingNumPcs: Any
    rangeId: Any
    pPcData: Any
    nonUsrKernelsTotalSamples: Any
    hardwareBufferFull: int

class CUpti_PCSamplingConfigurationInfo(ctypes.Structure):
    attributeType: int
    attributeStatus: int
    attributeData: Any

class CUpti_PCSamplingConfigurationInfoParams(ctypes.Structure):
    size: Any
    pPriv: Any
    ctx: Any
    numAttributes: Any
    pPCSamplingConfigurationInfo: Any

class CUpti_PCSamplingGetDataParams(ctypes.Structure):
    size: Any
    pPriv: Any
    ctx: Any
    pcSamplingData: Any

class CUpti_PCSamplingEnableParams(ctypes.Structure):
    size: Any
    pPriv: Any
    ctx: Any

class CUpti_PCSamplingDisableParams(ctypes.Structure):
    size: Any
    pPriv: Any
    ctx: Any

class CUpti_PCSamplingStartParams(ctypes.Structure):
    size: Any
    pPriv: Any
    ctx: Any

class CUpti_PCSamplingStopParams(ctypes.Structure):
    size: Any
    pPriv: Any
    ctx: Any

class CUpti_PCSamplingGetNumStallReasonsParams(ctypes.Structure):
    size: Any
    pPriv: Any
    ctx: Any
    numStallReasons: Any

class CUpti_PCSamplingGetStallReasonsParams(ctypes.Structure):
    size: Any
    pPriv: Any
    ctx: Any
    numStallReasons: Any
    stallReasonIndex: Any
    stallReasons: Any

class CUpti_GetSassToSourceCorrelationParams(ctypes.Structure):
    size: Any
    cubin: Any
    functionName: Any
    cubinSize: Any
    lineNumber: int
    pcOffset: Any
    fileName: Any
    dirName: Any

class CUpti_GetCubinCrcParams(ctypes.Structure):
    size: Any
    cubinSize: Any
    cubin: Any
    cubinCrc: Any

CUpti_PCSamplingCollectionMode: TypeAlias = ctypes.c_int32
CUpti_PCSamplingOutputDataFormat: TypeAlias = ctypes.c_int32
CUpti_PCSamplingConfigurationAttributeType: TypeAlias = ctypes.c_int32
CUpti_ComputeCrcCallbackFunc: TypeAlias = _FunctionPointer

class _Enums_cupti_pcsampling:
    class CUpti_PCSamplingCollectionMode(_enum.IntEnum):
        CUPTI_PC_SAMPLING_COLLECTION_MODE_INVALID = 0
        CUPTI_PC_SAMPLING_COLLECTION_MODE_CONTINUOUS = 1
        CUPTI_PC_SAMPLING_COLLECTION_MODE_KERNEL_SERIALIZED = 2
    class CUpti_PCSamplingOutputDataFormat(_enum.IntEnum):
        CUPTI_PC_SAMPLING_OUTPUT_DATA_FORMAT_INVALID = 0
        CUPTI_PC_SAMPLING_OUTPUT_DATA_FORMAT_PARSED = 1
    class CUpti_PCSamplingConfigurationAttributeType(_enum.IntEnum):
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_INVALID = 0
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SAMPLING_PERIOD = 1
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_STALL_REASON = 2
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SCRATCH_BUFFER_SIZE = 3
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_HARDWARE_BUFFER_SIZE = 4
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_COLLECTION_MODE = 5
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_ENABLE_START_STOP_CONTROL = 6
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_OUTPUT_DATA_FORMAT = 7
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_SAMPLING_DATA_BUFFER = 8
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_WORKER_THREAD_PERIODIC_SLEEP_SPAN = 9
        CUPTI_PC_SAMPLING_CONFIGURATION_ATTR_TYPE_FORCE_INT = 2147483647
