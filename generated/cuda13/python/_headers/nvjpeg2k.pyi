# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.cuda_runtime_api import *
from cudalib._headers.library_types import *
from cudalib._headers.nvjpeg2k_version import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

NVJPEG2K_MAXRES: Final[int]
NVJPEG2K_RSIZ_HT: Final[int]
NVJPEG2K_MODE_HT: Final[int]
NVJPEG2K_STATUS_SUCCESS: Final[int]
NVJPEG2K_STATUS_NOT_INITIALIZED: Final[int]
NVJPEG2K_STATUS_INVALID_PARAMETER: Final[int]
NVJPEG2K_STATUS_BAD_JPEG: Final[int]
NVJPEG2K_STATUS_JPEG_NOT_SUPPORTED: Final[int]
NVJPEG2K_STATUS_ALLOCATOR_FAILURE: Final[int]
NVJPEG2K_STATUS_EXECUTION_FAILED: Final[int]
NVJPEG2K_STATUS_ARCH_MISMATCH: Final[int]
NVJPEG2K_STATUS_INTERNAL_ERROR: Final[int]
NVJPEG2K_STATUS_IMPLEMENTATION_NOT_SUPPORTED: Final[int]
NVJPEG2K_BACKEND_DEFAULT: Final[int]
NVJPEG2K_COLORSPACE_NOT_SUPPORTED: Final[int]
NVJPEG2K_COLORSPACE_UNKNOWN: Final[int]
NVJPEG2K_COLORSPACE_SRGB: Final[int]
NVJPEG2K_COLORSPACE_GRAY: Final[int]
NVJPEG2K_COLORSPACE_SYCC: Final[int]
NVJPEG2K_NLT_NONE: Final[int]
NVJPEG2K_NLT_TYPE3: Final[int]
NVJPEG2K_UINT8: Final[int]
NVJPEG2K_UINT16: Final[int]
NVJPEG2K_INT16: Final[int]
NVJPEG2K_FP16: Final[int]
NVJPEG2K_FP32: Final[int]
NVJPEG2K_FORMAT_PLANAR: Final[int]
NVJPEG2K_FORMAT_INTERLEAVED: Final[int]
NVJPEG2K_LRCP: Final[int]
NVJPEG2K_RLCP: Final[int]
NVJPEG2K_RPCL: Final[int]
NVJPEG2K_PCRL: Final[int]
NVJPEG2K_CPRL: Final[int]
NVJPEG2K_STREAM_J2K: Final[int]
NVJPEG2K_STREAM_JP2: Final[int]
NVJPEG2K_QUALITY_TYPE_TARGET_PSNR: Final[int]
NVJPEG2K_QUALITY_TYPE_QUANTIZATION_STEP: Final[int]
NVJPEG2K_QUALITY_TYPE_Q_FACTOR: Final[int]

class nvjpeg2kDeviceAllocator_t(ctypes.Structure):
    device_malloc: Any
    device_free: Any

class nvjpeg2kPinnedAllocator_t(ctypes.Structure):
    pinned_malloc: Any
    pinned_free: Any

class nvjpeg2kPinnedAllocatorV2(ctypes.Structure):
    pinned_malloc: Any
    pinned_free: Any
    pinned_ctx: Any

class nvjpeg2kDeviceAllocatorV2(ctypes.Structure):
    device_malloc: Any
    device_free: Any
    device_ctx: Any

class nvjpeg2kImageComponentInfo_t(ctypes.Structure):
    component_width: int
    component_height: int
    precision: int
    sgn: int

class nvjpeg2kNLTInfo(ctypes.Structure):
    type: int
    bit_depth: int

class nvjpeg2kImageInfo_t(ctypes.Structure):
    image_width: int
    image_height: int
    tile_width: int
    tile_height: int
    num_tiles_x: int
    num_tiles_y: int
    num_components: int

class nvjpeg2kImage_t(ctypes.Structure):
    pixel_data: Any
    pitch_in_bytes: Any
    pixel_type: int
    num_components: int

class nvjpeg2kEncodeConfig_t(ctypes.Structure):
    stream_type: int
    color_space: int
    rsiz: int
    image_width: int
    image_height: int
    enable_tiling: int
    tile_width: int
    tile_height: int
    num_components: int
    image_comp_info: Any
    enable_SOP_marker: int
    enable_EPH_marker: int
    prog_order: int
    num_layers: int
    mct_mode: int
    num_resolutions: int
    code_block_w: int
    code_block_h: int
    encode_modes: int
    irreversible: int
    num_precincts_init: int
    precinct_width: Any
    precinct_height: Any

class nvjpeg2kHandle(ctypes.Structure):
    ...

class nvjpeg2kDecodeState(ctypes.Structure):
    ...

class nvjpeg2kStream(ctypes.Structure):
    ...

class nvjpeg2kDecodeParams(ctypes.Structure):
    ...

class nvjpeg2kEncoder(ctypes.Structure):
    ...

class nvjpeg2kEncodeState(ctypes.Structure):
    ...

class nvjpeg2kEncodeParams(ctypes.Structure):
    ...

nvjpeg2kDeviceMalloc: TypeAlias = _FunctionPointer
nvjpeg2kDeviceFree: TypeAlias = _FunctionPointer
nvjpeg2kPinnedMalloc: TypeAlias = _FunctionPointer
nvjpeg2kPinnedFree: TypeAlias = _FunctionPointer
nvjpeg2kDeviceMallocV2: TypeAlias = _FunctionPointer
nvjpeg2kDeviceFreeV2: TypeAlias = _FunctionPointer
nvjpeg2kPinnedMallocV2: TypeAlias = _FunctionPointer
nvjpeg2kPinnedFreeV2: TypeAlias = _FunctionPointer
nvjpeg2kPinnedAllocatorV2_t: TypeAlias = nvjpeg2kPinnedAllocatorV2
nvjpeg2kDeviceAllocatorV2_t: TypeAlias = nvjpeg2kDeviceAllocatorV2
nvjpeg2kStatus_t: TypeAlias = ctypes.c_int32
nvjpeg2kBackend_t: TypeAlias = ctypes.c_int32
nvjpeg2kColorSpace_t: TypeAlias = ctypes.c_int32
nvjpeg2kNLTType: TypeAlias = ctypes.c_int32
nvjpeg2kNLTType_t: TypeAlias = ctypes.c_int32
nvjpeg2kNLTInfo_t: TypeAlias = nvjpeg2kNLTInfo
nvjpeg2kImageType_t: TypeAlias = ctypes.c_int32
nvjpeg2kImageFormat_t: TypeAlias = ctypes.c_int32
nvjpeg2kProgOrder: TypeAlias = ctypes.c_int32
nvjpeg2kProgOrder_t: TypeAlias = ctypes.c_int32
nvjpeg2kBitstreamType: TypeAlias = ctypes.c_int32
nvjpeg2kBitstreamType_t: TypeAlias = ctypes.c_int32
nvjpeg2kQualityType: TypeAlias = ctypes.c_int32
nvjpeg2kQualityType_t: TypeAlias = ctypes.c_int32
nvjpeg2kHandle_t: TypeAlias = _Opaque
nvjpeg2kDecodeState_t: TypeAlias = _Opaque
nvjpeg2kStream_t: TypeAlias = _Opaque
nvjpeg2kDecodeParams_t: TypeAlias = _Opaque
nvjpeg2kEncoder_t: TypeAlias = _Opaque
nvjpeg2kEncodeState_t: TypeAlias = _Opaque
nvjpeg2kEncodeParams_t: TypeAlias = _Opaque

class _Enums_nvjpeg2k:
    class nvjpeg2kStatus_t(_enum.IntEnum):
        NVJPEG2K_STATUS_SUCCESS = 0
        NVJPEG2K_STATUS_NOT_INITIALIZED = 1
        NVJPEG2K_STATUS_INVALID_PARAMETER = 2
        NVJPEG2K_STATUS_BAD_JPEG = 3
        NVJPEG2K_STATUS_JPEG_NOT_SUPPORTED = 4
        NVJPEG2K_STATUS_ALLOCATOR_FAILURE = 5
        NVJPEG2K_STATUS_EXECUTION_FAILED = 6
        NVJPEG2K_STATUS_ARCH_MISMATCH = 7
        NVJPEG2K_STATUS_INTERNAL_ERROR = 8
        NVJPEG2K_STATUS_IMPLEMENTATION_NOT_SUPPORTED = 9
    class nvjpeg2kBackend_t(_enum.IntEnum):
        NVJPEG2K_BACKEND_DEFAULT = 0
    class nvjpeg2kColorSpace_t(_enum.IntEnum):
        NVJPEG2K_COLORSPACE_NOT_SUPPORTED = -1
        NVJPEG2K_COLORSPACE_UNKNOWN = 0
        NVJPEG2K_COLORSPACE_SRGB = 1
        NVJPEG2K_COLORSPACE_GRAY = 2
        NVJPEG2K_COLORSPACE_SYCC = 3
    class nvjpeg2kNLTType_t(_enum.IntEnum):
        NVJPEG2K_NLT_NONE = 0
        NVJPEG2K_NLT_TYPE3 = 3
    class nvjpeg2kImageType_t(_enum.IntEnum):
        NVJPEG2K_UINT8 = 0
        NVJPEG2K_UINT16 = 1
        NVJPEG2K_INT16 = 2
        NVJPEG2K_FP16 = 3
        NVJPEG2K_FP32 = 4
    class nvjpeg2kImageFormat_t(_enum.IntEnum):
        NVJPEG2K_FORMAT_PLANAR = 0
        NVJPEG2K_FORMAT_INTERLEAVED = 1
    class nvjpeg2kProgOrder_t(_enum.IntEnum):
        NVJPEG2K_LRCP = 0
        NVJPEG2K_RLCP = 1
        NVJPEG2K_RPCL = 2
        NVJPEG2K_PCRL = 3
        NVJPEG2K_CPRL = 4
    class nvjpeg2kBitstreamType_t(_enum.IntEnum):
        NVJPEG2K_STREAM_J2K = 0
        NVJPEG2K_STREAM_JP2 = 1
    class nvjpeg2kQualityType_t(_enum.IntEnum):
        NVJPEG2K_QUALITY_TYPE_TARGET_PSNR = 0
        NVJPEG2K_QUALITY_TYPE_QUANTIZATION_STEP = 1
        NVJPEG2K_QUALITY_TYPE_Q_FACTOR = 2
