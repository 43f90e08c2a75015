# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompANSCompressionMaxAllowedChunkSize: Final[int]
nvcompANSDecompressionMaxAllowedChunkSize: Final[int]
nvcompANSMaxHistogramReductionLog2: Final[int]
nvcompANSRequiredCompressionAlignment: Final[int]
nvcompANSRequiredDecompressionAlignment: Final[int]
nvcompBatchedANSCompressDefaultOpts: Final[nvcompBatchedANSCompressOpts_t]
nvcompBatchedANSDecompressDefaultOpts: Final[nvcompBatchedANSDecompressOpts_t]
nvcomp_rANS: Final[int]

class nvcompBatchedANSCompressOpts_t(ctypes.Structure):
    type: int
    data_type: int
    max_sub_chunk_count: int
    states_per_lane: int
    histogram_reduction_log2: int
    reserved: Any

class nvcompBatchedANSDecompressOpts_t(ctypes.Structure):
    backend: int
    data_type: int
    max_sub_chunk_count: int
    states_per_lane: int
    skip_validate: int
    reserved: Any

nvcompANSType_t: TypeAlias = ctypes.c_int32

class _Enums_nvcomp_ans:
    class nvcompANSType_t(_enum.IntEnum):
        nvcomp_rANS = 0
