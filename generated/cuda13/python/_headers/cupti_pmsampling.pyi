# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.cupti_result import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUpti_PmSampling_SetConfig_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_Enable_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_Disable_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_Start_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_Stop_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_DecodeData_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_GetCounterAvailability_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_GetCounterDataSize_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_CounterDataImage_Initialize_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_GetCounterDataInfo_Params_STRUCT_SIZE: Final[int]
CUpti_PmSampling_CounterData_GetSampleInfo_Params_STRUCT_SIZE: Final[int]
CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_SYSCLK_INTERVAL: Final[int]
CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_TIME_INTERVAL: Final[int]
CUPTI_PM_SAMPLING_TRIGGER_MODE_COUNT: Final[int]
CUPTI_PM_SAMPLING_DECODE_STOP_REASON_OTHER: Final[int]
CUPTI_PM_SAMPLING_DECODE_STOP_REASON_COUNTER_DATA_FULL: Final[int]
CUPTI_PM_SAMPLING_DECODE_STOP_REASON_END_OF_RECORDS: Final[int]
CUPTI_PM_SAMPLING_DECODE_STOP_REASON_COUNT: Final[int]
CUPTI_PM_SAMPLING_HARDWARE_BUFFER_APPEND_MODE_KEEP_OLDEST: Final[int]
CUPTI_PM_SAMPLING_HARDWARE_BUFFER_APPEND_MODE_KEEP_LATEST: Final[int]

class CUpti_PmSampling_Object(ctypes.Structure):
    ...

class CUpti_PmSampling_SetConfig_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pPmSamplingObject: Any
    configSize: Any
    pConfig: Any
    hardwareBufferSize: Any
    samplingInterval: Any
    triggerMode: int
    hwBufferAppendMode: int

class CUpti_PmSampling_Enable_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    deviceIndex: Any
    pPmSamplingObject: Any

class CUpti_PmSampling_Disable_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pPmSamplingObject: Any

class CUpti_PmSampling_Start_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pPmSamplingObject: Any

class CUpti_PmSampling_Stop_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pPmSamplingObject: Any

class CUpti_PmSampling_DecodeData_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pPmSamplingObject: Any
    pCounterDataImage: Any
    counterDataImageSize: Any
    decodeStopReason: int
    overflow: int

class CUpti_PmSampling_GetCounterAvailability_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    deviceIndex: Any
    counterAvailabilityImageSize: Any
    pCounterAvailabilityImage: Any

class CUpti_PmSampling_GetCounterDataSize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pPmSamplingObject: Any
    pMetricNames: Any
    numMetrics: Any
    maxSamples: int
    counterDataSize: Any

class CUpti_PmSampling_CounterDataImage_Initialize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pPmSamplingObject: Any
    counterDataSize: Any
    pCounterData: Any

class CUpti_PmSampling_GetCounterDataInfo_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pCounterDataImage: Any
    counterDataImageSize: Any
    numTotalSamples: Any
    numPopulatedSamples: Any
    numCompletedSamples: Any

class CUpti_PmSampling_CounterData_GetSampleInfo_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pPmSamplingObject: Any
    pCounterDataImage: Any
    counterDataImageSize: Any
    sampleIndex: Any
    startTimestamp: Any
    endTimestamp: Any

CUpti_PmSampling_TriggerMode: TypeAlias = ctypes.c_int32
CUpti_PmSampling_DecodeStopReason: TypeAlias = ctypes.c_int32
CUpti_PmSampling_HardwareBuffer_AppendMode: TypeAlias = ctypes.c_int32

class _Enums_cupti_pmsampling:
    class CUpti_PmSampling_TriggerMode(_enum.IntEnum):
        CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_SYSCLK_INTERVAL = 0
        CUPTI_PM_SAMPLING_TRIGGER_MODE_GPU_TIME_INTERVAL = 1
        CUPTI_PM_SAMPLING_TRIGGER_MODE_COUNT = 2
    class CUpti_PmSampling_DecodeStopReason(_enum.IntEnum):
        CUPTI_PM_SAMPLING_DECODE_STOP_REASON_OTHER = 0
        CUPTI_PM_SAMPLING_DECODE_STOP_REASON_COUNTER_DATA_FULL = 1
        CUPTI_PM_SAMPLING_DECODE_STOP_REASON_END_OF_RECORDS = 2
        CUPTI_PM_SAMPLING_DECODE_STOP_REASON_COUNT = 3
    class CUpti_PmSampling_HardwareBuffer_AppendMode(_enum.IntEnum):
        CUPTI_PM_SAMPLING_HARDWARE_BUFFER_APPEND_MODE_KEEP_OLDEST = 0
        CUPTI_PM_SAMPLING_HARDWARE_BUFFER_APPEND_MODE_KEEP_LATEST = 1
