# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.cupti_result import *
from cudalib._headers.cupti_profiler_target import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUpti_RangeProfiler_SetConfig_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_Enable_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_Disable_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_Start_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_Stop_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_PushRange_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_PopRange_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_DecodeData_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_GetCounterDataSize_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_CounterDataImage_Initialize_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_GetCounterDataInfo_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_CounterData_GetRangeInfo_Params_STRUCT_SIZE: Final[int]
CUpti_RangeProfiler_GetDevicePartitionInfo_Params_STRUCT_SIZE: Final[int]
CUPTI_CACHE_CONTROL_MODE_NONE: Final[int]
CUPTI_CACHE_CONTROL_MODE_ALL: Final[int]
CUPTI_CACHE_CONTROL_MODE_L2: Final[int]
CUPTI_CACHE_CONTROL_MODE_FORCE_INT: Final[int]

class CUpti_RangeProfiler_Object(ctypes.Structure):
    ...

class CUpti_RangeProfiler_SetConfig_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any
    configSize: Any
    pConfig: Any
    counterDataImageSize: Any
    pCounterDataImage: Any
    range: int
    replayMode: int
    maxRangesPerPass: Any
    numNestingLevels: int
    minNestingLevel: int
    passIndex: Any
    targetNestingLevel: int

class CUpti_RangeProfiler_Enable_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    pRangeProfilerObject: Any
    cacheControlMode: int

class CUpti_RangeProfiler_Disable_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any

class CUpti_RangeProfiler_Start_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any

class CUpti_RangeProfiler_Stop_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any
    passIndex: Any
    targetNestingLevel: Any
    isAllPassSubmitted: int

class CUpti_RangeProfiler_PushRange_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any
    pRangeName: Any

class CUpti_RangeProfiler_PopRange_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any

class CUpti_RangeProfiler_DecodeData_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any
    numOfRangeDropped: Any

class CUpti_RangeProfiler_GetCounterDataSize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any
    pMetricNames: Any
    numMetrics: Any
    maxNumOfRanges: Any
    maxNumRangeTreeNodes: int
    counterDataSize: Any

class CUpti_RangeProfiler_CounterDataImage_Initialize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any
    counterDataSize: Any
    pCounterData: Any

class CUpti_RangeProfiler_GetCounterDataInfo_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pCounterDataImage: Any
    counterDataImageSize: Any
    numTotalRanges: Any

class CUpti_RangeProfiler_CounterData_GetRangeInfo_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pCounterDataImage: Any
    counterDataImageSize: Any
    rangeIndex: Any
    rangeDelimiter: Any
    rangeName: Any

class CUpti_RangeProfiler_GetDevicePartitionInfo_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pRangeProfilerObject: Any
    devicePartitionInfoSize: Any
    pDevicePartitionInfo: Any

CUpti_CacheControl_Mode: TypeAlias = ctypes.c_int32

class _Enums_cupti_range_profiler:
    class CUpti_CacheControl_Mode(_enum.IntEnum):
        CUPTI_CACHE_CONTROL_MODE_NONE = 0
        CUPTI_CACHE_CONTROL_MODE_ALL = 1
        CUPTI_CACHE_CONTROL_MODE_L2 = 2
        CUPTI_CACHE_CONTROL_MODE_FORCE_INT = 2147483647
