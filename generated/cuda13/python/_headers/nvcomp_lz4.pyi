# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompLZ4CompressionMaxAllowedChunkSize: Final[int]
nvcompLZ4DecompressionMaxAllowedChunkSize: Final[int]
nvcompLZ4RequiredCompressionAlignment: Final[int]
nvcompLZ4RequiredDecompressionAlignment: Final[int]
nvcompBatchedLZ4CompressDefaultOpts: Final[nvcompBatchedLZ4CompressOpts_t]
nvcompBatchedLZ4DecompressDefaultOpts: Final[nvcompBatchedLZ4DecompressOpts_t]

class nvcompBatchedLZ4CompressOpts_t(ctypes.Structure):
    data_type: int
    bitshuffle_mode: int
    reserved: Any

class nvcompBatchedLZ4DecompressOpts_t(ctypes.Structure):
    backend: int
    sort_before_hw_decompress: int
    data_type: int
    bitshuffle_mode: int
    reserved: Any


class _Enums_nvcomp_lz4:
    ...
