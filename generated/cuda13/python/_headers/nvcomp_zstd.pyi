# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompZstdCompressionMaxAllowedChunkSize: Final[int]
nvcompZstdDecompressionMaxAllowedChunkSize: Final[int]
nvcompZstdRequiredCompressionAlignment: Final[int]
nvcompZstdRequiredDecompressionAlignment: Final[int]
nvcompBatchedZstdCompressDefaultOpts: Final[nvcompBatchedZstdCompressOpts_t]
nvcompBatchedZstdDecompressDefaultOpts: Final[nvcompBatchedZstdDecompressOpts_t]

class nvcompBatchedZstdCompressOpts_t(ctypes.Structure):
    reserved: Any

class nvcompBatchedZstdDecompressOpts_t(ctypes.Structure):
    backend: int
    reserved: Any


class _Enums_nvcomp_zstd:
    ...
