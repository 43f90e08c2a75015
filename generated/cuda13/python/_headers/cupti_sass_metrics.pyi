# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda import *
from cudalib._headers.cupti_result import *
from cudalib._headers.cupti_profiler_target import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUpti_SassMetrics_GetNumOfMetrics_Params_STRUCT_SIZE: Final[int]
CUpti_SassMetrics_GetMetrics_Params_STRUCT_SIZE: Final[int]
CUpti_SassMetrics_GetProperties_Params_STRUCT_SIZE: Final[int]
CUpti_SassMetricsSetConfig_Params_STRUCT_SIZE: Final[int]
CUpti_SassMetricsUnsetConfig_Params_STRUCT_SIZE: Final[int]
CUpti_SassMetricsEnable_Params_STRUCT_SIZE: Final[int]
CUpti_SassMetricsDisable_Params_STRUCT_SIZE: Final[int]
CUpti_SassMetricsGetDataProperties_Params_STRUCT_SIZE: Final[int]
CUpti_SassMetrics_InstanceValue_STRUCT_SIZE: Final[int]
CUpti_SassMetricsFlushData_Params_STRUCT_SIZE: Final[int]
CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_GPU: Final[int]
CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_SM: Final[int]
CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_SMSP: Final[int]
CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_INVALID: Final[int]

class CUpti_SassMetrics_MetricDetails(ctypes.Structure):
    metricId: Any
    pMetricName: Any
    pMetricDescription: Any

class CUpti_SassMetrics_GetNumOfMetrics_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pChipName: Any
    numOfMetrics: Any

class CUpti_SassMetrics_GetMetrics_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pChipName: Any
    numOfMetrics: Any
    pMetricsList: Any

class CUpti_SassMetrics_GetProperties_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pChipName: Any
    pMetricName: Any
    metric: _Nested[CUpti_SassMetrics_MetricDetails]

class CUpti_SassMetrics_Config(ctypes.Structure):
    metricId: Any
    outputGranularity: int

class CUpti_SassMetricsSetConfig_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    numOfMetricConfig: Any
    pConfigs: Any
    deviceIndex: int

class CUpti_SassMetricsUnsetConfig_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    deviceIndex: int

class CUpti_SassMetricsEnable_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    enableLazyPatching: int

class CUpti_SassMetricsDisable_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    numOfDroppedRecords: Any

class CUpti_SassMetricsGetDataProperties_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    numOfPatchedInstructionRecords: Any
    numOfInstances: Any

class CUpti_SassMetrics_InstanceValue(ctypes.Structure):
    metricId: Any
    value: Any

class CUpti_SassMetrics_Data(ctypes.Structure):
    structSize: Any
    pPriv: Any
    cubinCrc: int
    functionIndex: int
    functionName: Any
    pcOffset: int
    pInstanceValues: Any

class CUpti_SassMetricsFlushData_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    ctx: Any
    numOfPatchedInstructionRecords: Any
    numOfInstances: Any
    pMetricsData: Any

CUpti_SassMetrics_OutputGranularity: TypeAlias = ctypes.c_int32

class _Enums_cupti_sass_metrics:
    class CUpti_SassMetrics_OutputGranularity(_enum.IntEnum):
        CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_GPU = 0
        CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_SM = 1
        CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_SMSP = 2
        CUPTI_SASS_METRICS_OUTPUT_GRANULARITY_INVALID = 3
