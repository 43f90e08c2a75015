# Written by cudalib-gen. Do not edit.
# mypy: disable-error-code="no-redef, assignment, misc"
import ctypes
import enum as _enum
from typing import Any, Final, TypeAlias

from cudalib._headers.library_types import *
from cudalib._headers.nvtiff_version import *
from cudalib._headers.cuda_runtime import *
from cudalib._typing import _FunctionPointer, _Nested, _Opaque

MAX_NUM_SAMPLES: Final[int]
NVTIFF_TAG_MODEL_PIXEL_SCALE: Final[int]
NVTIFF_TAG_MODEL_TIE_POINT: Final[int]
NVTIFF_TAG_MODEL_TRANSFORMATION: Final[int]
NVTIFF_NO_IMAGE: Final[int]
NVTIFF_STATUS_SUCCESS: Final[int]
NVTIFF_STATUS_NOT_INITIALIZED: Final[int]
NVTIFF_STATUS_INVALID_PARAMETER: Final[int]
NVTIFF_STATUS_BAD_TIFF: Final[int]
NVTIFF_STATUS_TIFF_NOT_SUPPORTED: Final[int]
NVTIFF_STATUS_ALLOCATOR_FAILURE: Final[int]
NVTIFF_STATUS_EXECUTION_FAILED: Final[int]
NVTIFF_STATUS_ARCH_MISMATCH: Final[int]
NVTIFF_STATUS_INTERNAL_ERROR: Final[int]
NVTIFF_STATUS_NVCOMP_NOT_FOUND: Final[int]
NVTIFF_STATUS_NVJPEG_NOT_FOUND: Final[int]
NVTIFF_STATUS_TAG_NOT_FOUND: Final[int]
NVTIFF_STATUS_PARAMETER_OUT_OF_BOUNDS: Final[int]
NVTIFF_STATUS_NVJPEG2K_NOT_FOUND: Final[int]
NVTIFF_STATUS_BATCH_INCOMPATIBLE: Final[int]
NVTIFF_REGULAR_TIFF: Final[int]
NVTIFF_BIG_TIFF: Final[int]
NVTIFF_GEOKEY_GT_MODEL_TYPE: Final[int]
NVTIFF_GEOKEY_GT_RASTER_TYPE: Final[int]
NVTIFF_GEOKEY_GT_CITATION: Final[int]
NVTIFF_GEOKEY_GEODETIC_CRS: Final[int]
NVTIFF_GEOKEY_GEODETIC_CITATION: Final[int]
NVTIFF_GEOKEY_GEODETIC_DATUM: Final[int]
NVTIFF_GEOKEY_PRIME_MERIDIAN: Final[int]
NVTIFF_GEOKEY_GEOG_LINEAR_UNITS: Final[int]
NVTIFF_GEOKEY_GEOG_LINEAR_UNIT_SIZE: Final[int]
NVTIFF_GEOKEY_GEOG_ANGULAR_UNITS: Final[int]
NVTIFF_GEOKEY_GEOG_ANGULAR_UNIT_SIZE: Final[int]
NVTIFF_GEOKEY_ELLIPSOID: Final[int]
NVTIFF_GEOKEY_ELLIPSOID_SEMI_MAJOR_AXIS: Final[int]
NVTIFF_GEOKEY_ELLIPSOID_SEMI_MINOR_AXIS: Final[int]
NVTIFF_GEOKEY_ELLIPSOID_INV_FLATTENING: Final[int]
NVTIFF_GEOKEY_GEOG_AZIMUTH_UNITS: Final[int]
NVTIFF_GEOKEY_PRIME_MERIDIAN_LONG: Final[int]
NVTIFF_GEOKEY_PROJECTED_CRS: Final[int]
NVTIFF_GEOKEY_PROJECTED_CITATION: Final[int]
NVTIFF_GEOKEY_PROJECTION: Final[int]
NVTIFF_GEOKEY_PROJ_METHOD: Final[int]
NVTIFF_GEOKEY_PROJ_LINEAR_UNITS: Final[int]
NVTIFF_GEOKEY_PROJ_LINEAR_UNIT_SIZE: Final[int]
NVTIFF_GEOKEY_PROJ_STD_PARALLEL1: Final[int]
NVTIFF_GEOKEY_PROJ_STD_PARALLEL: Final[int]
NVTIFF_GEOKEY_PROJ_STD_PARALLEL2: Final[int]
NVTIFF_GEOKEY_PROJ_NAT_ORIGIN_LONG: Final[int]
NVTIFF_GEOKEY_PROJ_ORIGIN_LONG: Final[int]
NVTIFF_GEOKEY_PROJ_NAT_ORIGIN_LAT: Final[int]
NVTIFF_GEOKEY_PROJ_ORIGIN_LAT: Final[int]
NVTIFF_GEOKEY_PROJ_FALSE_EASTING: Final[int]
NVTIFF_GEOKEY_PROJ_FALSE_NORTHING: Final[int]
NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_LONG: Final[int]
NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_LAT: Final[int]
NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_EASTING: Final[int]
NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_NORTHING: Final[int]
NVTIFF_GEOKEY_PROJ_CENTER_LONG: Final[int]
NVTIFF_GEOKEY_PROJ_CENTER_LAT: Final[int]
NVTIFF_GEOKEY_PROJ_CENTER_EASTING: Final[int]
NVTIFF_GEOKEY_PROJ_CENTER_NORTHING: Final[int]
NVTIFF_GEOKEY_PROJ_SCALE_AT_NAT_ORIGIN: Final[int]
NVTIFF_GEOKEY_PROJ_SCALE_AT_ORIGIN: Final[int]
NVTIFF_GEOKEY_PROJ_SCALE_AT_CENTER: Final[int]
NVTIFF_GEOKEY_PROJ_AZIMUTH_ANGLE: Final[int]
NVTIFF_GEOKEY_PROJ_STRAIGHT_VERT_POLE_LONG: Final[int]
NVTIFF_GEOKEY_VERTICAL: Final[int]
NVTIFF_GEOKEY_VERTICAL_CITATION: Final[int]
NVTIFF_GEOKEY_VERTICAL_DATUM: Final[int]
NVTIFF_GEOKEY_VERTICAL_UNITS: Final[int]
NVTIFF_GEOKEY_BASE: Final[int]
NVTIFF_GEOKEY_END: Final[int]
NVTIFF_GEOKEY_TYPE_SHORT: Final[int]
NVTIFF_GEOKEY_TYPE_ASCII: Final[int]
NVTIFF_GEOKEY_TYPE_DOUBLE: Final[int]
NVTIFF_GEOKEY_TYPE_UNKNOWN: Final[int]
NVTIFF_TAG_TYPE_BYTE: Final[int]
NVTIFF_TAG_TYPE_ASCII: Final[int]
NVTIFF_TAG_TYPE_SHORT: Final[int]
NVTIFF_TAG_TYPE_LONG: Final[int]
NVTIFF_TAG_TYPE_RATIONAL: Final[int]
NVTIFF_TAG_TYPE_SBYTE: Final[int]
NVTIFF_TAG_TYPE_UNDEFINED: Final[int]
NVTIFF_TAG_TYPE_SSHORT: Final[int]
NVTIFF_TAG_TYPE_SLONG: Final[int]
NVTIFF_TAG_TYPE_SRATIONAL: Final[int]
NVTIFF_TAG_TYPE_FLOAT: Final[int]
NVTIFF_TAG_TYPE_DOUBLE: Final[int]
NVTIFF_TAG_TYPE_LONG8: Final[int]
NVTIFF_TAG_TYPE_SLONG8: Final[int]
NVTIFF_TAG_TYPE_IFD8: Final[int]
NVTIFF_SAMPLEFORMAT_UNKNOWN: Final[int]
NVTIFF_SAMPLEFORMAT_UINT: Final[int]
NVTIFF_SAMPLEFORMAT_INT: Final[int]
NVTIFF_SAMPLEFORMAT_IEEEFP: Final[int]
NVTIFF_SAMPLEFORMAT_VOID: Final[int]
NVTIFF_SAMPLEFORMAT_COMPLEXINT: Final[int]
NVTIFF_SAMPLEFORMAT_COMPLEXIEEEFP: Final[int]
NVTIFF_PHOTOMETRIC_UNKNOWN: Final[int]
NVTIFF_PHOTOMETRIC_MINISWHITE: Final[int]
NVTIFF_PHOTOMETRIC_MINISBLACK: Final[int]
NVTIFF_PHOTOMETRIC_RGB: Final[int]
NVTIFF_PHOTOMETRIC_PALETTE: Final[int]
NVTIFF_PHOTOMETRIC_MASK: Final[int]
NVTIFF_PHOTOMETRIC_SEPARATED: Final[int]
NVTIFF_PHOTOMETRIC_YCBCR: Final[int]
NVTIFF_PLANARCONFIG_UNKNOWN: Final[int]
NVTIFF_PLANARCONFIG_CONTIG: Final[int]
NVTIFF_PLANARCONFIG_SEPARATE: Final[int]
NVTIFF_COMPRESSION_UNKNOWN: Final[int]
NVTIFF_COMPRESSION_NONE: Final[int]
NVTIFF_COMPRESSION_LZW: Final[int]
NVTIFF_COMPRESSION_JPEG: Final[int]
NVTIFF_COMPRESSION_ADOBE_DEFLATE: Final[int]
NVTIFF_COMPRESSION_PACKBITS: Final[int]
NVTIFF_COMPRESSION_DEFLATE: Final[int]
NVTIFF_COMPRESSION_APERIO_JP2000_YCC: Final[int]
NVTIFF_COMPRESSION_APERIO_JP2000_RGB: Final[int]
NVTIFF_COMPRESSION_JP2000: Final[int]
NVTIFF_IMAGETYPE_REDUCED_IMAGE: Final[int]
NVTIFF_IMAGETYPE_PAGE: Final[int]
NVTIFF_IMAGETYPE_MASK: Final[int]
NVTIFF_IMAGETYPE_ENUM_FORCE_UINT32: Final[int]
NVTIFF_IMAGE_STRIPED: Final[int]
NVTIFF_IMAGE_TILED: Final[int]
NVTIFF_JPEG_CHROMA_SUBSAMPLING_DEFAULT: Final[int]
NVTIFF_JPEG_CHROMA_SUBSAMPLING_444: Final[int]
NVTIFF_JPEG_CHROMA_SUBSAMPLING_422: Final[int]
NVTIFF_JPEG_CHROMA_SUBSAMPLING_420: Final[int]
NVTIFF_OUTPUT_UNCHANGED_I: Final[int]
NVTIFF_OUTPUT_RGB_I_UINT8: Final[int]
NVTIFF_OUTPUT_RGB_I_UINT16: Final[int]

class nvtiffEncoder(ctypes.Structure):
    ...

class nvtiffEncodeParams(ctypes.Structure):
    ...

class nvtiffDeviceAllocator(ctypes.Structure):
    device_malloc: Any
    device_free: Any
    device_ctx: Any

class nvtiffPinnedAllocator(ctypes.Structure):
    pinned_malloc: Any
    pinned_free: Any
    pinned_ctx: Any

class nvtiffDecoder(ctypes.Structure):
    ...

class nvtiffStream(ctypes.Structure):
    ...

class nvtiffImageInfo(ctypes.Structure):
    image_type: int
    image_width: int
    image_height: int
    compression: int
    photometric_int: int
    planar_config: int
    samples_per_pixel: int
    bits_per_pixel: int
    bits_per_sample: Any
    sample_format: Any

class nvtiffImageGeometry(ctypes.Structure):
    type: int
    image_depth: int
    strile_width: int
    strile_height: int
    strile_depth: int
    num_striles_per_plane: int
    num_striles: int

class nvtiffJpegEncodeOptions(ctypes.Structure):
    quality: int
    optimized_huffman: int
    chroma_subsampling: int

class nvtiffDecodeParams(ctypes.Structure):
    ...

class nvtiffImage(ctypes.Structure):
    plane_data: Any
    plane_pitch_bytes: Any
    num_planes: int

class nvtiffDecodeRegion(ctypes.Structure):
    ifd_offset: Any
    offset_x: int
    offset_y: int
    width: int
    height: int

class nvtiffStreamHeader(ctypes.Structure):
    variant: int
    first_ifd_offset: Any

nvtiffStatus: TypeAlias = ctypes.c_int32
nvtiffStatus_t: TypeAlias = ctypes.c_int32
nvtiffEncoder_t: TypeAlias = _Opaque
nvtiffEncodeParams_t: TypeAlias = _Opaque
nvtiffVariant: TypeAlias = ctypes.c_int32
nvtiffVariant_t: TypeAlias = ctypes.c_int32
nvtiffGeoKeys: TypeAlias = ctypes.c_int32
nvtiffGeoKey_t: TypeAlias = ctypes.c_int32
nvtiffGeoKeyDataType: TypeAlias = ctypes.c_int32
nvtiffGeoKeyDataType_t: TypeAlias = ctypes.c_int32
nvtiffTagDataType: TypeAlias = ctypes.c_int32
nvtiffTagDataType_t: TypeAlias = ctypes.c_int32
nvtiffDeviceMallocAsync: TypeAlias = _FunctionPointer
nvtiffDeviceFreeAsync: TypeAlias = _FunctionPointer
nvtiffPinnedMallocAsync: TypeAlias = _FunctionPointer
nvtiffPinnedFreeAsync: TypeAlias = _FunctionPointer
nvtiffDeviceAllocator_t: TypeAlias = nvtiffDeviceAllocator
nvtiffPinnedAllocator_t: TypeAlias = nvtiffPinnedAllocator
nvtiffDecoder_t: TypeAlias = _Opaque
nvtiffStream_t: TypeAlias = _Opaque
nvtiffSampleFormat: TypeAlias = ctypes.c_int32
nvtiffSampleFormat_t: TypeAlias = ctypes.c_int32
nvtiffPhotometricInt: TypeAlias = ctypes.c_int32
nvtiffPhotometricInt_t: TypeAlias = ctypes.c_int32
nvtiffPlanarConfig: TypeAlias = ctypes.c_int32
nvtiffPlanarConfig_t: TypeAlias = ctypes.c_int32
nvtiffCompression: TypeAlias = ctypes.c_int32
nvtiffCompression_t: TypeAlias = ctypes.c_int32
nvtiffImageType: TypeAlias = ctypes.c_uint32
nvtiffImageType_t: TypeAlias = ctypes.c_uint32
nvtiffImageInfo_t: TypeAlias = nvtiffImageInfo
nvtiffImageGeometryType: TypeAlias = ctypes.c_int32
nvtiffImageGeometryType_t: TypeAlias = ctypes.c_int32
nvtiffImageGeometry_t: TypeAlias = nvtiffImageGeometry
nvtiffJpegChromaSubsampling: TypeAlias = ctypes.c_int32
nvtiffJpegChromaSubsampling_t: TypeAlias = ctypes.c_int32
nvtiffJpegEncodeOptions_t: TypeAlias = nvtiffJpegEncodeOptions
nvtiffOutputFormat: TypeAlias = ctypes.c_int32
nvtiffOutputFormat_t: TypeAlias = ctypes.c_int32
nvtiffDecodeParams_t: TypeAlias = _Opaque
nvtiffImage_t: TypeAlias = nvtiffImage
nvtiffDecodeRegion_t: TypeAlias = nvtiffDecodeRegion
nvtiffStreamHeader_t: TypeAlias = nvtiffStreamHeader

class _Enums_nvtiff:
    class nvtiffStatus_t(_enum.IntEnum):
        NVTIFF_STATUS_SUCCESS = 0
        NVTIFF_STATUS_NOT_INITIALIZED = 1
        NVTIFF_STATUS_INVALID_PARAMETER = 2
        NVTIFF_STATUS_BAD_TIFF = 3
        NVTIFF_STATUS_TIFF_NOT_SUPPORTED = 4
        NVTIFF_STATUS_ALLOCATOR_FAILURE = 5
        NVTIFF_STATUS_EXECUTION_FAILED = 6
        NVTIFF_STATUS_ARCH_MISMATCH = 7
        NVTIFF_STATUS_INTERNAL_ERROR = 8
        NVTIFF_STATUS_NVCOMP_NOT_FOUND = 9
        NVTIFF_STATUS_NVJPEG_NOT_FOUND = 10
        NVTIFF_STATUS_TAG_NOT_FOUND = 11
        NVTIFF_STATUS_PARAMETER_OUT_OF_BOUNDS = 12
        NVTIFF_STATUS_NVJPEG2K_NOT_FOUND = 13
        NVTIFF_STATUS_BATCH_INCOMPATIBLE = 14
    class nvtiffVariant_t(_enum.IntEnum):
        NVTIFF_REGULAR_TIFF = 42
        NVTIFF_BIG_TIFF = 43
    class nvtiffGeoKey_t(_enum.IntEnum):
        NVTIFF_GEOKEY_GT_MODEL_TYPE = 1024
        NVTIFF_GEOKEY_GT_RASTER_TYPE = 1025
        NVTIFF_GEOKEY_GT_CITATION = 1026
        NVTIFF_GEOKEY_GEODETIC_CRS = 2048
        NVTIFF_GEOKEY_GEODETIC_CITATION = 2049
        NVTIFF_GEOKEY_GEODETIC_DATUM = 2050
        NVTIFF_GEOKEY_PRIME_MERIDIAN = 2051
        NVTIFF_GEOKEY_GEOG_LINEAR_UNITS = 2052
        NVTIFF_GEOKEY_GEOG_LINEAR_UNIT_SIZE = 2053
        NVTIFF_GEOKEY_GEOG_ANGULAR_UNITS = 2054
        NVTIFF_GEOKEY_GEOG_ANGULAR_UNIT_SIZE = 2055
        NVTIFF_GEOKEY_ELLIPSOID = 2056
        NVTIFF_GEOKEY_ELLIPSOID_SEMI_MAJOR_AXIS = 2057
        NVTIFF_GEOKEY_ELLIPSOID_SEMI_MINOR_AXIS = 2058
        NVTIFF_GEOKEY_ELLIPSOID_INV_FLATTENING = 2059
        NVTIFF_GEOKEY_GEOG_AZIMUTH_UNITS = 2060
        NVTIFF_GEOKEY_PRIME_MERIDIAN_LONG = 2061
        NVTIFF_GEOKEY_PROJECTED_CRS = 3072
        NVTIFF_GEOKEY_PROJECTED_CITATION = 3073
        NVTIFF_GEOKEY_PROJECTION = 3074
        NVTIFF_GEOKEY_PROJ_METHOD = 3075
        NVTIFF_GEOKEY_PROJ_LINEAR_UNITS = 3076
        NVTIFF_GEOKEY_PROJ_LINEAR_UNIT_SIZE = 3077
        NVTIFF_GEOKEY_PROJ_STD_PARALLEL1 = 3078
        NVTIFF_GEOKEY_PROJ_STD_PARALLEL = 3078
        NVTIFF_GEOKEY_PROJ_STD_PARALLEL2 = 3079
        NVTIFF_GEOKEY_PROJ_NAT_ORIGIN_LONG = 3080
        NVTIFF_GEOKEY_PROJ_ORIGIN_LONG = 3080
        NVTIFF_GEOKEY_PROJ_NAT_ORIGIN_LAT = 3081
        NVTIFF_GEOKEY_PROJ_ORIGIN_LAT = 3081
        NVTIFF_GEOKEY_PROJ_FALSE_EASTING = 3082
        NVTIFF_GEOKEY_PROJ_FALSE_NORTHING = 3083
        NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_LONG = 3084
        NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_LAT = 3085
        NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_EASTING = 3086
        NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_NORTHING = 3087
        NVTIFF_GEOKEY_PROJ_CENTER_LONG = 3088
        NVTIFF_GEOKEY_PROJ_CENTER_LAT = 3089
        NVTIFF_GEOKEY_PROJ_CENTER_EASTING = 3090
        NVTIFF_GEOKEY_PROJ_CENTER_NORTHING = 3091
        NVTIFF_GEOKEY_PROJ_SCALE_AT_NAT_ORIGIN = 3092
        NVTIFF_GEOKEY_PROJ_SCALE_AT_ORIGIN = 3092
        NVTIFF_GEOKEY_PROJ_SCALE_AT_CENTER = 3093
        NVTIFF_GEOKEY_PROJ_AZIMUTH_ANGLE = 3094
        NVTIFF_GEOKEY_PROJ_STRAIGHT_VERT_POLE_LONG = 3095
        NVTIFF_GEOKEY_VERTICAL = 4096
        NVTIFF_GEOKEY_VERTICAL_CITATION = 4097
        NVTIFF_GEOKEY_VERTICAL_DATUM = 4098
        NVTIFF_GEOKEY_VERTICAL_UNITS = 4099
        NVTIFF_GEOKEY_BASE = 32768
        NVTIFF_GEOKEY_END = 65535
    class nvtiffGeoKeyDataType_t(_enum.IntEnum):
        NVTIFF_GEOKEY_TYPE_SHORT = 1
        NVTIFF_GEOKEY_TYPE_ASCII = 2
        NVTIFF_GEOKEY_TYPE_DOUBLE = 3
        NVTIFF_GEOKEY_TYPE_UNKNOWN = 4
    class nvtiffTagDataType_t(_enum.IntEnum):
        NVTIFF_TAG_TYPE_BYTE = 1
        NVTIFF_TAG_TYPE_ASCII = 2
        NVTIFF_TAG_TYPE_SHORT = 3
        NVTIFF_TAG_TYPE_LONG = 4
        NVTIFF_TAG_TYPE_RATIONAL = 5
        NVTIFF_TAG_TYPE_SBYTE = 6
        NVTIFF_TAG_TYPE_UNDEFINED = 7
        NVTIFF_TAG_TYPE_SSHORT = 8
        NVTIFF_TAG_TYPE_SLONG = 9
        NVTIFF_TAG_TYPE_SRATIONAL = 10
        NVTIFF_TAG_TYPE_FLOAT = 11
        NVTIFF_TAG_TYPE_DOUBLE = 12
        NVTIFF_TAG_TYPE_LONG8 = 16
        NVTIFF_TAG_TYPE_SLONG8 = 17
        NVTIFF_TAG_TYPE_IFD8 = 18
    class nvtiffSampleFormat_t(_enum.IntEnum):
        NVTIFF_SAMPLEFORMAT_UNKNOWN = 0
        NVTIFF_SAMPLEFORMAT_UINT = 1
        NVTIFF_SAMPLEFORMAT_INT = 2
        NVTIFF_SAMPLEFORMAT_IEEEFP = 3
        NVTIFF_SAMPLEFORMAT_VOID = 4
        NVTIFF_SAMPLEFORMAT_COMPLEXINT = 5
        NVTIFF_SAMPLEFORMAT_COMPLEXIEEEFP = 6
    class nvtiffPhotometricInt_t(_enum.IntEnum):
        NVTIFF_PHOTOMETRIC_UNKNOWN = -1
        NVTIFF_PHOTOMETRIC_MINISWHITE = 0
        NVTIFF_PHOTOMETRIC_MINISBLACK = 1
        NVTIFF_PHOTOMETRIC_RGB = 2
        NVTIFF_PHOTOMETRIC_PALETTE = 3
        NVTIFF_PHOTOMETRIC_MASK = 4
        NVTIFF_PHOTOMETRIC_SEPARATED = 5
        NVTIFF_PHOTOMETRIC_YCBCR = 6
    class nvtiffPlanarConfig_t(_enum.IntEnum):
        NVTIFF_PLANARCONFIG_UNKNOWN = 0
        NVTIFF_PLANARCONFIG_CONTIG = 1
        NVTIFF_PLANARCONFIG_SEPARATE = 2
    class nvtiffCompression_t(_enum.IntEnum):
        NVTIFF_COMPRESSION_UNKNOWN = 0
        NVTIFF_COMPRESSION_NONE = 1
        NVTIFF_COMPRESSION_LZW = 5
        NVTIFF_COMPRESSION_JPEG = 7
        NVTIFF_COMPRESSION_ADOBE_DEFLATE = 8
        NVTIFF_COMPRESSION_PACKBITS = 32773
        NVTIFF_COMPRESSION_DEFLATE = 32946
        NVTIFF_COMPRESSION_APERIO_JP2000_YCC = 33003
        NVTIFF_COMPRESSION_APERIO_JP2000_RGB = 33005
        NVTIFF_COMPRESSION_JP2000 = 34712
    class nvtiffImageType(_enum.IntFlag):
        NVTIFF_IMAGETYPE_REDUCED_IMAGE = 1
        NVTIFF_IMAGETYPE_PAGE = 2
        NVTIFF_IMAGETYPE_MASK = 4
        NVTIFF_IMAGETYPE_ENUM_FORCE_UINT32 = 4294967295
    class nvtiffImageGeometryType_t(_enum.IntEnum):
        NVTIFF_IMAGE_STRIPED = 0
        NVTIFF_IMAGE_TILED = 1
    class nvtiffJpegChromaSubsampling_t(_enum.IntEnum):
        NVTIFF_JPEG_CHROMA_SUBSAMPLING_DEFAULT = 0
        NVTIFF_JPEG_CHROMA_SUBSAMPLING_444 = 1
        NVTIFF_JPEG_CHROMA_SUBSAMPLING_422 = 2
        NVTIFF_JPEG_CHROMA_SUBSAMPLING_420 = 3
    class nvtiffOutputFormat_t(_enum.IntEnum):
        NVTIFF_OUTPUT_UNCHANGED_I = 0
        NVTIFF_OUTPUT_RGB_I_UINT8 = 1
        NVTIFF_OUTPUT_RGB_I_UINT16 = 2
