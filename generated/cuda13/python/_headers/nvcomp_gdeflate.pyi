# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompGdeflateCompressionMaxAllowedChunkSize: Final[int]
nvcompGdeflateDecompressionMaxAllowedChunkSize: Final[int]
nvcompGdeflateRequiredCompressionAlignment: Final[int]
nvcompGdeflateRequiredDecompressionAlignment: Final[int]
nvcompBatchedGdeflateCompressDefaultOpts: Final[nvcompBatchedGdeflateCompressOpts_t]
nvcompBatchedGdeflateDecompressDefaultOpts: Final[nvcompBatchedGdeflateDecompressOpts_t]

class nvcompBatchedGdeflateCompressOpts_t(ctypes.Structure):
    algorithm: int
    reserved: Any

class nvcompBatchedGdeflateDecompressOpts_t(ctypes.Structure):
    backend: int
    reserved: Any


class _Enums_nvcomp_gdeflate:
    ...
