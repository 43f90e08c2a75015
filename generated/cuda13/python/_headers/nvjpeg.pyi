# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.library_types import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVJPEG_MAX_COMPONENT: Final[int]
NVJPEG_VER_MAJOR: Final[int]
NVJPEG_VER_MINOR: Final[int]
NVJPEG_VER_PATCH: Final[int]
NVJPEG_VER_BUILD: Final[int]
NVJPEG_FLAGS_DEFAULT: Final[int]
NVJPEG_FLAGS_HW_DECODE_NO_PIPELINE: Final[int]
NVJPEG_FLAGS_ENABLE_MEMORY_POOLS: Final[int]
NVJPEG_FLAGS_BITSTREAM_STRICT: Final[int]
NVJPEG_FLAGS_REDUCED_MEMORY_DECODE: Final[int]
NVJPEG_FLAGS_REDUCED_MEMORY_DECODE_ZERO_COPY: Final[int]
NVJPEG_FLAGS_UPSAMPLING_WITH_INTERPOLATION: Final[int]
NVJPEG_STATUS_SUCCESS: Final[int]
NVJPEG_STATUS_NOT_INITIALIZED: Final[int]
NVJPEG_STATUS_INVALID_PARAMETER: Final[int]
NVJPEG_STATUS_BAD_JPEG: Final[int]
NVJPEG_STATUS_JPEG_NOT_SUPPORTED: Final[int]
NVJPEG_STATUS_ALLOCATOR_FAILURE: Final[int]
NVJPEG_STATUS_EXECUTION_FAILED: Final[int]
NVJPEG_STATUS_ARCH_MISMATCH: Final[int]
NVJPEG_STATUS_INTERNAL_ERROR: Final[int]
NVJPEG_STATUS_IMPLEMENTATION_NOT_SUPPORTED: Final[int]
NVJPEG_STATUS_INCOMPLETE_BITSTREAM: Final[int]
NVJPEG_ORIENTATION_UNKNOWN: Final[int]
NVJPEG_ORIENTATION_NORMAL: Final[int]
NVJPEG_ORIENTATION_FLIP_HORIZONTAL: Final[int]
NVJPEG_ORIENTATION_ROTATE_180: Final[int]
NVJPEG_ORIENTATION_FLIP_VERTICAL: Final[int]
NVJPEG_ORIENTATION_TRANSPOSE: Final[int]
NVJPEG_ORIENTATION_ROTATE_90: Final[int]
NVJPEG_ORIENTATION_TRANSVERSE: Final[int]
NVJPEG_ORIENTATION_ROTATE_270: Final[int]
NVJPEG_CSS_444: Final[int]
NVJPEG_CSS_422: Final[int]
NVJPEG_CSS_420: Final[int]
NVJPEG_CSS_440: Final[int]
NVJPEG_CSS_411: Final[int]
NVJPEG_CSS_410: Final[int]
NVJPEG_CSS_GRAY: Final[int]
NVJPEG_CSS_410V: Final[int]
NVJPEG_CSS_UNKNOWN: Final[int]
NVJPEG_OUTPUT_UNCHANGED: Final[int]
NVJPEG_OUTPUT_YUV: Final[int]
NVJPEG_OUTPUT_Y: Final[int]
NVJPEG_OUTPUT_RGB: Final[int]
NVJPEG_OUTPUT_BGR: Final[int]
NVJPEG_OUTPUT_RGBI: Final[int]
NVJPEG_OUTPUT_BGRI: Final[int]
NVJPEG_OUTPUT_UNCHANGEDI_U16: Final[int]
NVJPEG_OUTPUT_NV12: Final[int]
NVJPEG_OUTPUT_YUY2: Final[int]
NVJPEG_OUTPUT_UNCHANGEDI: Final[int]
NVJPEG_OUTPUT_FORMAT_MAX: Final[int]
NVJPEG_INPUT_YUV: Final[int]
NVJPEG_INPUT_RGB: Final[int]
NVJPEG_INPUT_BGR: Final[int]
NVJPEG_INPUT_RGBI: Final[int]
NVJPEG_INPUT_BGRI: Final[int]
NVJPEG_INPUT_NV12: Final[int]
NVJPEG_BACKEND_DEFAULT: Final[int]
NVJPEG_BACKEND_HYBRID: Final[int]
NVJPEG_BACKEND_GPU_HYBRID: Final[int]
NVJPEG_BACKEND_HARDWARE: Final[int]
NVJPEG_BACKEND_GPU_HYBRID_DEVICE: Final[int]
NVJPEG_BACKEND_HARDWARE_DEVICE: Final[int]
NVJPEG_BACKEND_LOSSLESS_JPEG: Final[int]
NVJPEG_ENC_BACKEND_DEFAULT: Final[int]
NVJPEG_ENC_BACKEND_GPU: Final[int]
NVJPEG_ENC_BACKEND_HARDWARE: Final[int]
NVJPEG_ENCODING_UNKNOWN: Final[int]
NVJPEG_ENCODING_BASELINE_DCT: Final[int]
NVJPEG_ENCODING_EXTENDED_SEQUENTIAL_DCT_HUFFMAN: Final[int]
NVJPEG_ENCODING_PROGRESSIVE_DCT_HUFFMAN: Final[int]
NVJPEG_ENCODING_LOSSLESS_HUFFMAN: Final[int]
NVJPEG_SCALE_NONE: Final[int]
NVJPEG_SCALE_1_BY_2: Final[int]
NVJPEG_SCALE_1_BY_4: Final[int]
NVJPEG_SCALE_1_BY_8: Final[int]

class nvjpegImage_t(ctypes.Structure):
    channel: Any
    pitch: Any

class nvjpegDevAllocator_t(ctypes.Structure):
    dev_malloc: Any
    dev_free: Any

class nvjpegPinnedAllocator_t(ctypes.Structure):
    pinned_malloc: Any
    pinned_free: Any

class nvjpegDevAllocatorV2_t(ctypes.Structure):
    dev_malloc: Any
    dev_free: Any
    dev_ctx: Any

class nvjpegPinnedAllocatorV2_t(ctypes.Structure):
    pinned_malloc: Any
    pinned_free: Any
    pinned_ctx: Any

class nvjpegHandle(ctypes.Structure):
    ...

class nvjpegJpegState(ctypes.Structure):
    ...

class nvjpegEncoderState(ctypes.Structure):
    ...

class nvjpegEncoderParams(ctypes.Structure):
    ...

class nvjpegBufferPinned(ctypes.Structure):
    ...

class nvjpegBufferDevice(ctypes.Structure):
    ...

class nvjpegJpegStream(ctypes.Structure):
    ...

class nvjpegDecodeParams(ctypes.Structure):
    ...

class nvjpegJpegDecoder(ctypes.Structure):
    ...

nvjpegStatus_t: TypeAlias = ctypes.c_int32
nvjpegExifOrientation: TypeAlias = ctypes.c_int32
nvjpegExifOrientation_t: TypeAlias = ctypes.c_int32
nvjpegChromaSubsampling_t: TypeAlias = ctypes.c_int32
nvjpegOutputFormat_t: TypeAlias = ctypes.c_int32
nvjpegInputFormat_t: TypeAlias = ctypes.c_int32
nvjpegBackend_t: TypeAlias = ctypes.c_int32
nvjpegEncBackend_t: TypeAlias = ctypes.c_int32
nvjpegJpegEncoding_t: TypeAlias = ctypes.c_int32
nvjpegScaleFactor_t: TypeAlias = ctypes.c_int32
tDevMalloc: TypeAlias = _FunctionPointer
tDevFree: TypeAlias = _FunctionPointer
tPinnedMalloc: TypeAlias = _FunctionPointer
tPinnedFree: TypeAlias = _FunctionPointer
tDevMallocV2: TypeAlias = _FunctionPointer
tDevFreeV2: TypeAlias = _FunctionPointer
tPinnedMallocV2: TypeAlias = _FunctionPointer
tPinnedFreeV2: TypeAlias = _FunctionPointer
nvjpegHandle_t: TypeAlias = _Opaque
nvjpegJpegState_t: TypeAlias = _Opaque
nvjpegEncoderState_t: TypeAlias = _Opaque
nvjpegEncoderParams_t: TypeAlias = _Opaque
nvjpegBufferPinned_t: TypeAlias = _Opaque
nvjpegBufferDevice_t: TypeAlias = _Opaque
nvjpegJpegStream_t: TypeAlias = _Opaque
nvjpegDecodeParams_t: TypeAlias = _Opaque
nvjpegJpegDecoder_t: TypeAlias = _Opaque

class _Enums_nvjpeg:
    class nvjpegStatus_t(_enum.IntEnum):
        NVJPEG_STATUS_SUCCESS = 0
        NVJPEG_STATUS_NOT_INITIALIZED = 1
        NVJPEG_STATUS_INVALID_PARAMETER = 2
        NVJPEG_STATUS_BAD_JPEG = 3
        NVJPEG_STATUS_JPEG_NOT_SUPPORTED = 4
        NVJPEG_STATUS_ALLOCATOR_FAILURE = 5
        NVJPEG_STATUS_EXECUTION_FAILED = 6
        NVJPEG_STATUS_ARCH_MISMATCH = 7
        NVJPEG_STATUS_INTERNAL_ERROR = 8
        NVJPEG_STATUS_IMPLEMENTATION_NOT_SUPPORTED = 9
        NVJPEG_STATUS_INCOMPLETE_BITSTREAM = 10
    class nvjpegExifOrientation_t(_enum.IntEnum):
        NVJPEG_ORIENTATION_UNKNOWN = 0
        NVJPEG_ORIENTATION_NORMAL = 1
        NVJPEG_ORIENTATION_FLIP_HORIZONTAL = 2
        NVJPEG_ORIENTATION_ROTATE_180 = 3
        NVJPEG_ORIENTATION_FLIP_VERTICAL = 4
        NVJPEG_ORIENTATION_TRANSPOSE = 5
        NVJPEG_ORIENTATION_ROTATE_90 = 6
        NVJPEG_ORIENTATION_TRANSVERSE = 7
        NVJPEG_ORIENTATION_ROTATE_270 = 8
    class nvjpegChromaSubsampling_t(_enum.IntEnum):
        NVJPEG_CSS_444 = 0
        NVJPEG_CSS_422 = 1
        NVJPEG_CSS_420 = 2
        NVJPEG_CSS_440 = 3
        NVJPEG_CSS_411 = 4
        NVJPEG_CSS_410 = 5
        NVJPEG_CSS_GRAY = 6
        NVJPEG_CSS_410V = 7
        NVJPEG_CSS_UNKNOWN = -1
    class nvjpegOutputFormat_t(_enum.IntEnum):
        NVJPEG_OUTPUT_UNCHANGED = 0
        NVJPEG_OUTPUT_YUV = 1
        NVJPEG_OUTPUT_Y = 2
        NVJPEG_OUTPUT_RGB = 3
        NVJPEG_OUTPUT_BGR = 4
        NVJPEG_OUTPUT_RGBI = 5
        NVJPEG_OUTPUT_BGRI = 6
        NVJPEG_OUTPUT_UNCHANGEDI_U16 = 7
        NVJPEG_OUTPUT_NV12 = 8
        NVJPEG_OUTPUT_YUY2 = 9
        NVJPEG_OUTPUT_UNCHANGEDI = 10
        NVJPEG_OUTPUT_FORMAT_MAX = 10
    class nvjpegInputFormat_t(_enum.IntEnum):
        NVJPEG_INPUT_YUV = 1
        NVJPEG_INPUT_RGB = 3
        NVJPEG_INPUT_BGR = 4
        NVJPEG_INPUT_RGBI = 5
        NVJPEG_INPUT_BGRI = 6
        NVJPEG_INPUT_NV12 = 8
    class nvjpegBackend_t(_enum.IntEnum):
        NVJPEG_BACKEND_DEFAULT = 0
        NVJPEG_BACKEND_HYBRID = 1
        NVJPEG_BACKEND_GPU_HYBRID = 2
        NVJPEG_BACKEND_HARDWARE = 3
        NVJPEG_BACKEND_GPU_HYBRID_DEVICE = 4
        NVJPEG_BACKEND_HARDWARE_DEVICE = 5
        NVJPEG_BACKEND_LOSSLESS_JPEG = 6
    class nvjpegEncBackend_t(_enum.IntEnum):
        NVJPEG_ENC_BACKEND_DEFAULT = 0
        NVJPEG_ENC_BACKEND_GPU = 1
        NVJPEG_ENC_BACKEND_HARDWARE = 2
    class nvjpegJpegEncoding_t(_enum.IntEnum):
        NVJPEG_ENCODING_UNKNOWN = 0
        NVJPEG_ENCODING_BASELINE_DCT = 192
        NVJPEG_ENCODING_EXTENDED_SEQUENTIAL_DCT_HUFFMAN = 193
        NVJPEG_ENCODING_PROGRESSIVE_DCT_HUFFMAN = 194
        NVJPEG_ENCODING_LOSSLESS_HUFFMAN = 195
    class nvjpegScaleFactor_t(_enum.IntEnum):
        NVJPEG_SCALE_NONE = 0
        NVJPEG_SCALE_1_BY_2 = 1
        NVJPEG_SCALE_1_BY_4 = 2
        NVJPEG_SCALE_1_BY_8 = 3
