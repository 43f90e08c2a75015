# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompSnappyCompressionMaxAllowedChunkSize: Final[int]
nvcompSnappyDecompressionMaxAllowedChunkSize: Final[int]
nvcompSnappyRequiredCompressionAlignment: Final[int]
nvcompSnappyRequiredDecompressionAlignment: Final[int]
nvcompBatchedSnappyCompressDefaultOpts: Final[nvcompBatchedSnappyCompressOpts_t]
nvcompBatchedSnappyDecompressDefaultOpts: Final[nvcompBatchedSnappyDecompressOpts_t]

class nvcompBatchedSnappyCompressOpts_t(ctypes.Structure):
    reserved: Any

class nvcompBatchedSnappyDecompressOpts_t(ctypes.Structure):
    backend: int
    sort_before_hw_decompress: int
    reserved: Any


class _Enums_nvcomp_snappy:
    ...
