# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._headers.nvcomp_native_bitcomp_mode import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompBitcompCompressionMaxAllowedChunkSize: Final[int]
nvcompBitcompDecompressionMaxAllowedChunkSize: Final[int]
nvcompBitcompRequiredCompressionAlignment: Final[int]
nvcompBitcompRequiredDecompressionAlignment: Final[int]
nvcompBatchedBitcompCompressDefaultOpts: Final[nvcompBatchedBitcompCompressOpts_t]
nvcompBatchedBitcompDecompressDefaultOpts: Final[nvcompBatchedBitcompDecompressOpts_t]

class nvcompBatchedBitcompCompressOpts_t(ctypes.Structure):
    algorithm: int
    data_type: int
    delta: float
    mode: int
    reserved: Any

class nvcompBatchedBitcompDecompressOpts_t(ctypes.Structure):
    backend: int
    reserved: Any


class _Enums_nvcomp_bitcomp:
    ...
