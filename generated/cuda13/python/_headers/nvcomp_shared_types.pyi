# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._typing import _FunctionPointer, _Nested, _Opaque

nvcompSuccess: Final[int]
nvcompErrorInvalidValue: Final[int]
nvcompErrorNotSupported: Final[int]
nvcompErrorCannotDecompress: Final[int]
nvcompErrorBadChecksum: Final[int]
nvcompErrorCannotVerifyChecksums: Final[int]
nvcompErrorOutputBufferTooSmall: Final[int]
nvcompErrorWrongHeaderLength: Final[int]
nvcompErrorAlignment: Final[int]
nvcompErrorChunkSizeTooLarge: Final[int]
nvcompErrorCannotCompress: Final[int]
nvcompErrorWrongInputLength: Final[int]
nvcompErrorBatchSizeTooLarge: Final[int]
nvcompErrorSubChunkCountTooLarge: Final[int]
nvcompErrorSubChunkCountTooSmall: Final[int]
nvcompErrorOutputBufferAlignmentTooSmall: Final[int]
nvcompErrorCudaError: Final[int]
nvcompErrorInternal: Final[int]
NVCOMP_TYPE_CHAR: Final[int]
NVCOMP_TYPE_UCHAR: Final[int]
NVCOMP_TYPE_SHORT: Final[int]
NVCOMP_TYPE_USHORT: Final[int]
NVCOMP_TYPE_INT: Final[int]
NVCOMP_TYPE_UINT: Final[int]
NVCOMP_TYPE_LONGLONG: Final[int]
NVCOMP_TYPE_ULONGLONG: Final[int]
NVCOMP_TYPE_FLOAT8_E4M3: Final[int]
NVCOMP_TYPE_FLOAT16: Final[int]
NVCOMP_TYPE_FLOAT32: Final[int]
NVCOMP_TYPE_FLOAT64: Final[int]
NVCOMP_TYPE_BITS: Final[int]
NVCOMP_DECOMPRESS_BACKEND_DEFAULT: Final[int]
NVCOMP_DECOMPRESS_BACKEND_HARDWARE: Final[int]
NVCOMP_DECOMPRESS_BACKEND_CUDA: Final[int]
NVCOMP_BITSHUFFLE_NONE: Final[int]
NVCOMP_BITSHUFFLE_MSB_FIRST: Final[int]
NVCOMP_BITSHUFFLE_LSB_FIRST: Final[int]

class nvcompProperties_t(ctypes.Structure):
    version: int
    cudart_version: int

class nvcompAlignmentRequirements_t(ctypes.Structure):
    input: Any
    output: Any
    temp: Any

nvcompStatus_t: TypeAlias = ctypes.c_int32
nvcompType_t: TypeAlias = ctypes.c_int32
nvcompDecompressBackend_t: TypeAlias = ctypes.c_int32
nvcompBitshuffleMode_t: TypeAlias = ctypes.c_int32

class _Enums_nvcomp_shared_types:
    class nvcompStatus_t(_enum.IntEnum):
        nvcompSuccess = 0
        nvcompErrorInvalidValue = 10
        nvcompErrorNotSupported = 11
        nvcompErrorCannotDecompress = 12
        nvcompErrorBadChecksum = 13
        nvcompErrorCannotVerifyChecksums = 14
        nvcompErrorOutputBufferTooSmall = 15
        nvcompErrorWrongHeaderLength = 16
        nvcompErrorAlignment = 17
        nvcompErrorChunkSizeTooLarge = 18
        nvcompErrorCannotCompress = 19
        nvcompErrorWrongInputLength = 20
        nvcompErrorBatchSizeTooLarge = 21
        nvcompErrorSubChunkCountTooLarge = 22
        nvcompErrorSubChunkCountTooSmall = 23
        nvcompErrorOutputBufferAlignmentTooSmall = 24
        nvcompErrorCudaError = 1000
        nvcompErrorInternal = 10000
    class nvcompType_t(_enum.IntEnum):
        NVCOMP_TYPE_CHAR = 0
        NVCOMP_TYPE_UCHAR = 1
        NVCOMP_TYPE_SHORT = 2
        NVCOMP_TYPE_USHORT = 3
        NVCOMP_TYPE_INT = 4
        NVCOMP_TYPE_UINT = 5
        NVCOMP_TYPE_LONGLONG = 6
        NVCOMP_TYPE_ULONGLONG = 7
        NVCOMP_TYPE_FLOAT8_E4M3 = 9
        NVCOMP_TYPE_FLOAT16 = 10
        NVCOMP_TYPE_FLOAT32 = 11
        NVCOMP_TYPE_FLOAT64 = 12
        NVCOMP_TYPE_BITS = 255
    class nvcompDecompressBackend_t(_enum.IntEnum):
        NVCOMP_DECOMPRESS_BACKEND_DEFAULT = 0
        NVCOMP_DECOMPRESS_BACKEND_HARDWARE = 1
        NVCOMP_DECOMPRESS_BACKEND_CUDA = 2
    class nvcompBitshuffleMode_t(_enum.IntEnum):
        NVCOMP_BITSHUFFLE_NONE = 0
        NVCOMP_BITSHUFFLE_MSB_FIRST = 1
        NVCOMP_BITSHUFFLE_LSB_FIRST = 2
