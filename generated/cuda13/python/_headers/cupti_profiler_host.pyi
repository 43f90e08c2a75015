# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cupti_result import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

CUpti_Profiler_Host_Initialize_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_Deinitialize_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetSupportedChips_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetBaseMetrics_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetSubMetrics_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetMetricProperties_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetRangeName_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_EvaluateToGpuValues_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_ConfigAddMetrics_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetConfigImageSize_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetConfigImage_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetNumOfPasses_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetSinglePassSets_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_GetMetricsInSinglePassSet_Params_STRUCT_SIZE: Final[int]
CUpti_Profiler_Host_SetDevicePartitionInfo_Params_STRUCT_SIZE: Final[int]
CUPTI_METRIC_TYPE_COUNTER: Final[int]
CUPTI_METRIC_TYPE_RATIO: Final[int]
CUPTI_METRIC_TYPE_THROUGHPUT: Final[int]
CUPTI_METRIC_TYPE__COUNT: Final[int]
CUPTI_METRIC_COLLECTION_SCOPE_CONTEXT: Final[int]
CUPTI_METRIC_COLLECTION_SCOPE_DEVICE: Final[int]
CUPTI_METRIC_COLLECTION_SCOPE_INVALID: Final[int]
CUPTI_PROFILER_TYPE_RANGE_PROFILER: Final[int]
CUPTI_PROFILER_TYPE_PM_SAMPLING: Final[int]
CUPTI_PROFILER_TYPE_PROFILER_INVALID: Final[int]

class CUpti_Profiler_Host_Object(ctypes.Structure):
    ...

class CUpti_Profiler_Host_Initialize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    profilerType: int
    pChipName: Any
    pCounterAvailabilityImage: Any
    pHostObject: Any
    pSinglePassMetricSetName: Any

class CUpti_Profiler_Host_Deinitialize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pHostObject: Any

class CUpti_Profiler_Host_GetSupportedChips_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    numChips: Any
    ppChipNames: Any

class CUpti_Profiler_Host_GetBaseMetrics_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pHostObject: Any
    metricType: int
    ppMetricNames: Any
    numMetrics: Any

class CUpti_Profiler_Host_GetSubMetrics_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pHostObject: Any
    metricType: int
    pMetricName: Any
    numOfSubmetrics: Any
    ppSubMetrics: Any

class CUpti_Profiler_Host_GetMetricProperties_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pHostObject: Any
    pMetricName: Any
    pDescription: Any
    pHwUnit: Any
    pDimUnit: Any
    metricType: int
    metricCollectionScope: int

class CUpti_Profiler_Host_GetRangeName_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pCounterDataImage: Any
    counterDataImageSize: Any
    rangeIndex: Any
    delimiter: Any
    pRangeName: Any

class CUpti_Profiler_Host_EvaluateToGpuValues_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pHostObject: Any
    pCounterDataImage: Any
    counterDataImageSize: Any
    rangeIndex: Any
    ppMetricNames: Any
    numMetrics: Any
    pMetricValues: Any

class CUpti_Profiler_Host_ConfigAddMetrics_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pHostObject: Any
    ppMetricNames: Any
    numMetrics: Any

class CUpti_Profiler_Host_GetConfigImageSize_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pHostObject: Any
    configImageSize: Any

class CUpti_Profiler_Host_GetConfigImage_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pHostObject: Any
    configImageSize: Any
    pConfigImage: Any

class CUpti_Profiler_Host_GetNumOfPasses_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    configImageSize: Any
    pConfigImage: Any
    numOfPasses: Any

class CUpti_Profiler_Host_GetMaxNumHardwareMetricsPerPass_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    profilerType: int
    pChipName: Any
    pCounterAvailabilityImage: Any
    maxMetricsPerPass: Any

class CUpti_Profiler_Host_GetSinglePassSets_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pChipName: Any
    numOfSinglePassSets: Any
    ppSinglePassSets: Any

class CUpti_Profiler_Host_GetMetricsInSinglePassSet_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pChipName: Any
    pSinglePassSetName: Any
    numOfMetricsInSinglePassSet: Any
    metricsBufferSize: Any
    pMetricsIndicesBuffer: Any
    pMetricsBuffer: Any

class CUpti_Profiler_Host_SetDevicePartitionInfo_Params(ctypes.Structure):
    structSize: Any
    pPriv: Any
    pHostObject: Any
    pDevicePartitionInfo: Any
    devicePartitionInfoSize: Any

CUpti_MetricType: TypeAlias = ctypes.c_int32
CUpti_MetricCollectionScope: TypeAlias = ctypes.c_int32
CUpti_ProfilerType: TypeAlias = ctypes.c_int32

class _Enums_cupti_profiler_host:
    class CUpti_MetricType(_enum.IntEnum):
        CUPTI_METRIC_TYPE_COUNTER = 0
        CUPTI_METRIC_TYPE_RATIO = 1
        CUPTI_METRIC_TYPE_THROUGHPUT = 2
        CUPTI_METRIC_TYPE__COUNT = 3
    class CUpti_MetricCollectionScope(_enum.IntEnum):
        CUPTI_METRIC_COLLECTION_SCOPE_CONTEXT = 0
        CUPTI_METRIC_COLLECTION_SCOPE_DEVICE = 1
        CUPTI_METRIC_COLLECTION_SCOPE_INVALID = 2
    class CUpti_ProfilerType(_enum.IntEnum):
        CUPTI_PROFILER_TYPE_RANGE_PROFILER = 0
        CUPTI_PROFILER_TYPE_PM_SAMPLING = 1
        CUPTI_PROFILER_TYPE_PROFILER_INVALID = 2
