# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.nvcomp import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompCascadedCompressionMaxAllowedChunkSize: Final[int]
nvcompCascadedDecompressionMaxAllowedChunkSize: Final[int]
nvcompCascadedRequiredCompressionAlignment: Final[int]
nvcompCascadedRequiredDecompressionAlignment: Final[int]
nvcompBatchedCascadedCompressDefaultOpts: Final[nvcompBatchedCascadedCompressOpts_t]
nvcompBatchedCascadedDecompressDefaultOpts: Final[nvcompBatchedCascadedDecompressOpts_t]
NVCOMP_CASCADED_MODE_UNSPECIFIED: Final[int]
NVCOMP_CASCADED_MODE_ASYMMETRIC: Final[int]
NVCOMP_CASCADED_MODE_SYMMETRIC: Final[int]
NVCOMP_CASCADED_TERMINAL_CODEC_UNSPECIFIED: Final[int]
NVCOMP_CASCADED_TERMINAL_CODEC_CASCADED_BITPACK: Final[int]
NVCOMP_CASCADED_FINE_GRAINED_ENCODING_NONE: Final[int]
NVCOMP_CASCADED_FINE_GRAINED_ENCODING_DELTA: Final[int]
NVCOMP_CASCADED_FINE_GRAINED_ENCODING_RLE: Final[int]
NVCOMP_CASCADED_FINE_GRAINED_ENCODING_FOR: Final[int]
NVCOMP_CASCADED_FINE_GRAINED_ENCODING_ALL: Final[int]
NVCOMP_CASCADED_COARSE_GRAINED_ENCODING_NONE: Final[int]

class nvcompCascadedCommonOpts_t(ctypes.Structure):
    data_type: int
    mode: int
    terminal_codec_flags: Any
    coarse_grained_encoding_flags: Any

class nvcompBatchedCascadedCompressOpts_t(ctypes.Structure):
    common_opts: _Nested[nvcompCascadedCommonOpts_t]
    fine_grained_encoding_flags: Any
    compression_level: int
    reserved: Any

class nvcompBatchedCascadedDecompressOpts_t(ctypes.Structure):
    backend: int
    common_opts: _Nested[nvcompCascadedCommonOpts_t]
    reserved: Any

nvcompCascadedMode_t: TypeAlias = ctypes.c_int32
nvcompCascadedTerminalCodec_t: TypeAlias = ctypes.c_int32
nvcompCascadedFineGrainedEncoding_t: TypeAlias = ctypes.c_int32
nvcompCascadedCoarseGrainedEncoding_t: TypeAlias = ctypes.c_int32

class _Enums_nvcomp_cascaded:
    class nvcompCascadedMode_t(_enum.IntEnum):
        NVCOMP_CASCADED_MODE_UNSPECIFIED = 0
        NVCOMP_CASCADED_MODE_ASYMMETRIC = 1
        NVCOMP_CASCADED_MODE_SYMMETRIC = 2
    class nvcompCascadedTerminalCodec_t(_enum.IntEnum):
        NVCOMP_CASCADED_TERMINAL_CODEC_UNSPECIFIED = 0
        NVCOMP_CASCADED_TERMINAL_CODEC_CASCADED_BITPACK = 1
    class nvcompCascadedFineGrainedEncoding_t(_enum.IntEnum):
        NVCOMP_CASCADED_FINE_GRAINED_ENCODING_NONE = 0
        NVCOMP_CASCADED_FINE_GRAINED_ENCODING_DELTA = 1
        NVCOMP_CASCADED_FINE_GRAINED_ENCODING_RLE = 2
        NVCOMP_CASCADED_FINE_GRAINED_ENCODING_FOR = 4
        NVCOMP_CASCADED_FINE_GRAINED_ENCODING_ALL = 7
    class nvcompCascadedCoarseGrainedEncoding_t(_enum.IntEnum):
        NVCOMP_CASCADED_COARSE_GRAINED_ENCODING_NONE = 0
