# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompGzipCompressionMaxAllowedChunkSize: Final[int]
nvcompGzipRequiredCompressionAlignment: Final[int]
nvcompGzipNaiveDecompressionMaxAllowedChunkSize: Final[int]
nvcompGzipLookaheadDecompressionMaxAllowedChunkSize: Final[int]
nvcompGzipRequiredDecompressionAlignment: Final[int]
nvcompBatchedGzipCompressDefaultOpts: Final[nvcompBatchedGzipCompressOpts_t]
nvcompBatchedGzipDecompressDefaultOpts: Final[nvcompBatchedGzipDecompressOpts_t]
NVCOMP_GZIP_DECOMPRESS_ALGORITHM_NAIVE: Final[int]
NVCOMP_GZIP_DECOMPRESS_ALGORITHM_LOOKAHEAD: Final[int]

class nvcompBatchedGzipCompressOpts_t(ctypes.Structure):
    algorithm: int
    reserved: Any

class nvcompBatchedGzipDecompressOpts_t(ctypes.Structure):
    backend: int
    algorithm: int
    sort_before_hw_decompress: int
    reserved: Any

nvcompBatchedGzipDecompressAlgorithm_t: TypeAlias = ctypes.c_int32

class _Enums_nvcomp_gzip:
    class nvcompBatchedGzipDecompressAlgorithm_t(_enum.IntEnum):
        NVCOMP_GZIP_DECOMPRESS_ALGORITHM_NAIVE = 0
        NVCOMP_GZIP_DECOMPRESS_ALGORITHM_LOOKAHEAD = 1
