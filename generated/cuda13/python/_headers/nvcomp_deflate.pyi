# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompDeflateCompressionMaxAllowedChunkSize: Final[int]
nvcompDeflateDecompressionMaxAllowedChunkSize: Final[int]
nvcompDeflateRequiredCompressionAlignment: Final[int]
nvcompDeflateRequiredDecompressionAlignment: Final[int]
nvcompBatchedDeflateCompressDefaultOpts: Final[nvcompBatchedDeflateCompressOpts_t]
nvcompBatchedDeflateDecompressDefaultOpts: Final[nvcompBatchedDeflateDecompressOpts_t]

class nvcompBatchedDeflateCompressOpts_t(ctypes.Structure):
    algorithm: int
    reserved: Any

class nvcompBatchedDeflateDecompressOpts_t(ctypes.Structure):
    backend: int
    sort_before_hw_decompress: int
    reserved: Any


class _Enums_nvcomp_deflate:
    ...
