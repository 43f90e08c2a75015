# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.cupti_result import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUpti_Profiler_Initialize_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_DeInitialize_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_CounterDataImageOptions_STRUCT_SIZE: Final[int]
CUpti_Profiler_CounterDataImage_CalculateSize_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_CounterDataImage_Initialize_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_BeginSession_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_EndSession_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_SetConfig_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_UnsetConfig_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_BeginPass_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_EndPass_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_EnableProfiling_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_DisableProfiling_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_IsPassCollected_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_FlushCounterData_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_PushRange_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_PopRange_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_GetCounterAvailability_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_DeviceSupported_Params_STRUCT_SIZE: Final[int]
CUPTI_Range_INVALID: Final[int]
CUPTI_AutoRange: Final[int]
CUPTI_UserRange: Final[int]
CUPTI_Range_COUNT: Final[int]
CUPTI_Replay_INVALID: Final[int]
CUPTI_ApplicationReplay: Final[int]
CUPTI_KernelReplay: Final[int]
CUPTI_UserReplay: Final[int]
CUPTI_Replay_COUNT: Final[int]
CUPTI_PROFILER_CONFIGURATION_UNKNOWN: Final[int]
CUPTI_PROFILER_CONFIGURATION_UNSUPPORTED: Final[int]
CUPTI_PROFILER_CONFIGURATION_DISABLED: Final[int]
CUPTI_PROFILER_CONFIGURATION_SUPPORTED: Final[int]
CUPTI_PROFILER_CONFIGURATION_LIMITED_SUPPORT: Final[int]
CUPTI_PROFILER_RANGE_PROFILING: Final[int]
CUPTI_PROFILER_PC_SAMPLING: Final[int]
CUPTI_PROFILER_SASS_METRICS: Final[int]
CUPTI_PROFILER_PM_SAMPLING: Final[int]
CUPTI_PROFILER_UNKNOWN: Final[int]
CUPTI_CLOCK_CONTROL_MODE_BASE: Final[int]
CUPTI_CLOCK_CONTROL_MODE_BOOST: Final[int]
CUPTI_CLOCK_CONTROL_MODE_FORCE_INT: Final[int]
CUPTI_CLOCK_CONTROL_STATUS_UNLOCKED: Final[int]
CUPTI_CLOCK_CONTROL_STATUS_LOCKED: Final[int]
CUPTI_CLOCK_CONTROL_STATUS_LOCKED_TO_FLOOR: Final[int]
CUPTI_CLOCK_CONTROL_STATUS_BOOST_ENABLED: Final[int]
CUPTI_CLOCK_CONTROL_STATUS_BOOST_DISABLED: Final[int]
CUPTI_CLOCK_CONTROL_STATUS_FORCE_INT: Final[int]

class CUpti_Profiler_Initialize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any

class CUpti_Profiler_DeInitialize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any

class CUpti_Profiler_CounterDataImageOptions(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pCounterDataPrefix: Any
    counterDataPrefixSize: Any
    maxNumRanges: int
    maxNumRangeTreeNodes: int
    maxRangeNameLength: int

class CUpti_Profiler_CounterDataImage_CalculateSize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    sizeofCounterDataImageOptions: Any
    pOptions: Any
    counterDataImageSize: Any

class CUpti_Profiler_CounterDataImage_Initialize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    sizeofCounterDataImageOptions: Any
    pOptions: Any
    counterDataImageSize: Any
    pCounterDataImage: Any

class CUpti_Profiler_CounterDataImage_CalculateScratchBufferSize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    counterDataImageSize: Any
    pCounterDataImage: Any
    counterDataScratchBufferSize: Any

class CUpti_Profiler_CounterDataImage_InitializeScratchBuffer_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    counterDataImageSize: Any
    pCounterDataImage: Any
    counterDataScratchBufferSize: Any
    pCounterDataScratchBuffer: Any

class CUpti_Profiler_BeginSession_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    counterDataImageSize: Any
    pCounterDataImage: Any
    counterDataScratchBufferSize: Any
    pCounterDataScratchBuffer: Any
    bDumpCounterDataInFile: int
    pCounterDataFilePath: Any
    range: int
    replayMode: int
    maxRangesPerPass: Any
    maxLaunchesPerPass: Any

class CUpti_Profiler_EndSession_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any

class CUpti_Profiler_SetConfig_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    pConfig: Any
    configSize: Any
    minNestingLevel: int
    numNestingLevels: int
    passIndex: Any
    targetNestingLevel: int

class CUpti_Profiler_UnsetConfig_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any

class CUpti_Profiler_BeginPass_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any

class CUpti_Profiler_EndPass_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    targetNestingLevel: int
    passIndex: Any
    allPassesSubmitted: int

class CUpti_Profiler_EnableProfiling_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any

class CUpti_Profiler_DisableProfiling_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any

class CUpti_Profiler_IsPassCollected_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    numRangesDropped: Any
    numTraceBytesDropped: Any
    onePassCollected: int
    allPassesCollected: int

class CUpti_Profiler_FlushCounterData_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    numRangesDropped: Any
    numTraceBytesDropped: Any

class CUpti_Profiler_PushRange_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    pRangeName: Any
    rangeNameLength: Any

class CUpti_Profiler_PopRange_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any

class CUpti_Profiler_GetCounterAvailability_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    counterAvailabilityImageSize: Any
    pCounterAvailabilityImage: Any
    bAllowDeviceLevelCounters: int

class CUpti_Profiler_DeviceSupported_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    cuDevice: int
    isSupported: int
    architecture: int
    sli: int
    vGpu: int
    confidentialCompute: int
    cmp: int
    wsl: int
    api: int
    sku: int

CUpti_ProfilerRange: TypeAlias = ctypes.c_int32
CUpti_ProfilerReplayMode: TypeAlias = ctypes.c_int32
CUpti_Profiler_Support_Level: TypeAlias = ctypes.c_int32
CUpti_Profiler_API: TypeAlias = ctypes.c_int32
CUpti_ClockControl_Mode: TypeAlias = ctypes.c_int32
CUpti_ClockControl_Status: TypeAlias = ctypes.c_int32

class _Enums_cupti_profiler_target:
    class CUpti_ProfilerRange(_enum.IntEnum):
        CUPTI_Range_INVALID = 0
        CUPTI_AutoRange = 1
        CUPTI_UserRange = 2
        CUPTI_Range_COUNT = 3
    class CUpti_ProfilerReplayMode(_enum.IntEnum):
        CUPTI_Replay_INVALID = 0
        CUPTI_ApplicationReplay = 1
        CUPTI_KernelReplay = 2
        CUPTI_UserReplay = 3
        CUPTI_Replay_COUNT = 4
    class CUpti_Profiler_Support_Level(_enum.IntEnum):
        CUPTI_PROFILER_CONFIGURATION_UNKNOWN = 0
        CUPTI_PROFILER_CONFIGURATION_UNSUPPORTED = 1
        CUPTI_PROFILER_CONFIGURATION_DISABLED = 2
        CUPTI_PROFILER_CONFIGURATION_SUPPORTED = 3
        CUPTI_PROFILER_CONFIGURATION_LIMITED_SUPPORT = 4
    class CUpti_Profiler_API(_enum.IntEnum):
        CUPTI_PROFILER_RANGE_PROFILING = 0
        CUPTI_PROFILER_PC_SAMPLING = 1
        CUPTI_PROFILER_SASS_METRICS = 2
        CUPTI_PROFILER_PM_SAMPLING = 3
        CUPTI_PROFILER_UNKNOWN = 4
    class CUpti_ClockControl_Mode(_enum.IntEnum):
        CUPTI_CLOCK_CONTROL_MODE_BASE = 1
        CUPTI_CLOCK_CONTROL_MODE_BOOST = 2
        CUPTI_CLOCK_CONTROL_MODE_FORCE_INT = 2147483647
    class CUpti_ClockControl_Status(_enum.IntEnum):
        CUPTI_CLOCK_CONTROL_STATUS_UNLOCKED = 1
        CUPTI_CLOCK_CONTROL_STATUS_LOCKED = 2
        CUPTI_CLOCK_CONTROL_STATUS_LOCKED_TO_FLOOR = 3
        CUPTI_CLOCK_CONTROL_STATUS_BOOST_ENABLED = 4
        CUPTI_CLOCK_CONTROL_STATUS_BOOST_DISABLED = 5
        CUPTI_CLOCK_CONTROL_STATUS_FORCE_INT = 2147483647
