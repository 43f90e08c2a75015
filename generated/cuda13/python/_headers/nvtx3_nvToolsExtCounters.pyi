# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvtx3_nvToolsExtPayload import *
from cudalib._headers.nvtx3_nvtxDetail_nvtxExtTypes import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVTX_EXT_COUNTERS_COMPATID: Final[int]
NVTX_EXT_COUNTERS_MODULEID: Final[int]
NVTX_COUNTER_ID_NONE: Final[int]
NVTX_COUNTER_ID_STATIC_START: Final[int]
NVTX_COUNTER_ID_DYNAMIC_START: Final[int]
NVTX_COUNTER_SAMPLE_ZERO: Final[int]
NVTX_COUNTER_SAMPLE_UNCHANGED: Final[int]
NVTX_COUNTER_SAMPLE_UNAVAILABLE: Final[int]
NVTX3EXT_CBID_nvtxCounterRegister: Final[int]
NVTX3EXT_CBID_nvtxCounterSampleInt64: Final[int]
NVTX3EXT_CBID_nvtxCounterSampleFloat64: Final[int]
NVTX3EXT_CBID_nvtxCounterSample: Final[int]
NVTX3EXT_CBID_nvtxCounterSampleNoValue: Final[int]
NVTX3EXT_CBID_nvtxCounterBatchSubmit: Final[int]

class nvtxCounterAttr_v1(ctypes.Structure):
    structSize: Any
    schemaId: Any
    name: Any
    description: Any
    scopeId: Any
    semantics: Any
    counterId: Any

class nvtxCounterBatch_v1(ctypes.Structure):
    counterId: Any
    counters: Any
    countersSize: Any
    flags: Any
    timestamps: Any
    timestampsSize: Any

nvtxCounterAttr_t: TypeAlias = nvtxCounterAttr_v1
nvtxCounterBatch_t: TypeAlias = nvtxCounterBatch_v1

class _Enums_nvtx3_nvToolsExtCounters:
    ...
