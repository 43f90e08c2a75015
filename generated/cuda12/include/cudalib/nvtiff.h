/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvtiff
#define CUDALIB_GENERATED_nvtiff

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvtiff.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvtiff.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvtiff.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/library_types.h>
#include <cudalib/nvtiff_version.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/driver_types.h>

#define MAX_NUM_SAMPLES 16
#define NVTIFF_TAG_MODEL_PIXEL_SCALE 33550
#define NVTIFF_TAG_MODEL_TIE_POINT 33922
#define NVTIFF_TAG_MODEL_TRANSFORMATION 34264
#define NVTIFF_NO_IMAGE 18446744073709551615UL

struct nvtiffDecodeParams;
struct nvtiffDecodeRegion;
struct nvtiffDecoder;
struct nvtiffDeviceAllocator;
struct nvtiffEncodeParams;
struct nvtiffEncoder;
struct nvtiffImage;
struct nvtiffImageGeometry;
struct nvtiffImageInfo;
struct nvtiffJpegEncodeOptions;
struct nvtiffPinnedAllocator;
struct nvtiffStream;
struct nvtiffStreamHeader;
enum nvtiffStatus {
  NVTIFF_STATUS_SUCCESS = 0,
  NVTIFF_STATUS_NOT_INITIALIZED = 1,
  NVTIFF_STATUS_INVALID_PARAMETER = 2,
  NVTIFF_STATUS_BAD_TIFF = 3,
  NVTIFF_STATUS_TIFF_NOT_SUPPORTED = 4,
  NVTIFF_STATUS_ALLOCATOR_FAILURE = 5,
  NVTIFF_STATUS_EXECUTION_FAILED = 6,
  NVTIFF_STATUS_ARCH_MISMATCH = 7,
  NVTIFF_STATUS_INTERNAL_ERROR = 8,
  NVTIFF_STATUS_NVCOMP_NOT_FOUND = 9,
  NVTIFF_STATUS_NVJPEG_NOT_FOUND = 10,
  NVTIFF_STATUS_TAG_NOT_FOUND = 11,
  NVTIFF_STATUS_PARAMETER_OUT_OF_BOUNDS = 12,
  NVTIFF_STATUS_NVJPEG2K_NOT_FOUND = 13,
  NVTIFF_STATUS_BATCH_INCOMPATIBLE = 14,
};
typedef enum nvtiffStatus nvtiffStatus_t;
struct nvtiffEncoder;
typedef struct nvtiffEncoder *nvtiffEncoder_t;
struct nvtiffEncodeParams;
typedef struct nvtiffEncodeParams *nvtiffEncodeParams_t;
enum nvtiffVariant {
  NVTIFF_REGULAR_TIFF = 42,
  NVTIFF_BIG_TIFF = 43,
};
typedef enum nvtiffVariant nvtiffVariant_t;
enum nvtiffGeoKeys {
  NVTIFF_GEOKEY_GT_MODEL_TYPE = 1024,
  NVTIFF_GEOKEY_GT_RASTER_TYPE = 1025,
  NVTIFF_GEOKEY_GT_CITATION = 1026,
  NVTIFF_GEOKEY_GEODETIC_CRS = 2048,
  NVTIFF_GEOKEY_GEODETIC_CITATION = 2049,
  NVTIFF_GEOKEY_GEODETIC_DATUM = 2050,
  NVTIFF_GEOKEY_PRIME_MERIDIAN = 2051,
  NVTIFF_GEOKEY_GEOG_LINEAR_UNITS = 2052,
  NVTIFF_GEOKEY_GEOG_LINEAR_UNIT_SIZE = 2053,
  NVTIFF_GEOKEY_GEOG_ANGULAR_UNITS = 2054,
  NVTIFF_GEOKEY_GEOG_ANGULAR_UNIT_SIZE = 2055,
  NVTIFF_GEOKEY_ELLIPSOID = 2056,
  NVTIFF_GEOKEY_ELLIPSOID_SEMI_MAJOR_AXIS = 2057,
  NVTIFF_GEOKEY_ELLIPSOID_SEMI_MINOR_AXIS = 2058,
  NVTIFF_GEOKEY_ELLIPSOID_INV_FLATTENING = 2059,
  NVTIFF_GEOKEY_GEOG_AZIMUTH_UNITS = 2060,
  NVTIFF_GEOKEY_PRIME_MERIDIAN_LONG = 2061,
  NVTIFF_GEOKEY_PROJECTED_CRS = 3072,
  NVTIFF_GEOKEY_PROJECTED_CITATION = 3073,
  NVTIFF_GEOKEY_PROJECTION = 3074,
  NVTIFF_GEOKEY_PROJ_METHOD = 3075,
  NVTIFF_GEOKEY_PROJ_LINEAR_UNITS = 3076,
  NVTIFF_GEOKEY_PROJ_LINEAR_UNIT_SIZE = 3077,
  NVTIFF_GEOKEY_PROJ_STD_PARALLEL1 = 3078,
  NVTIFF_GEOKEY_PROJ_STD_PARALLEL = 3078,
  NVTIFF_GEOKEY_PROJ_STD_PARALLEL2 = 3079,
  NVTIFF_GEOKEY_PROJ_NAT_ORIGIN_LONG = 3080,
  NVTIFF_GEOKEY_PROJ_ORIGIN_LONG = 3080,
  NVTIFF_GEOKEY_PROJ_NAT_ORIGIN_LAT = 3081,
  NVTIFF_GEOKEY_PROJ_ORIGIN_LAT = 3081,
  NVTIFF_GEOKEY_PROJ_FALSE_EASTING = 3082,
  NVTIFF_GEOKEY_PROJ_FALSE_NORTHING = 3083,
  NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_LONG = 3084,
  NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_LAT = 3085,
  NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_EASTING = 3086,
  NVTIFF_GEOKEY_PROJ_FALSE_ORIGIN_NORTHING = 3087,
  NVTIFF_GEOKEY_PROJ_CENTER_LONG = 3088,
  NVTIFF_GEOKEY_PROJ_CENTER_LAT = 3089,
  NVTIFF_GEOKEY_PROJ_CENTER_EASTING = 3090,
  NVTIFF_GEOKEY_PROJ_CENTER_NORTHING = 3091,
  NVTIFF_GEOKEY_PROJ_SCALE_AT_NAT_ORIGIN = 3092,
  NVTIFF_GEOKEY_PROJ_SCALE_AT_ORIGIN = 3092,
  NVTIFF_GEOKEY_PROJ_SCALE_AT_CENTER = 3093,
  NVTIFF_GEOKEY_PROJ_AZIMUTH_ANGLE = 3094,
  NVTIFF_GEOKEY_PROJ_STRAIGHT_VERT_POLE_LONG = 3095,
  NVTIFF_GEOKEY_VERTICAL = 4096,
  NVTIFF_GEOKEY_VERTICAL_CITATION = 4097,
  NVTIFF_GEOKEY_VERTICAL_DATUM = 4098,
  NVTIFF_GEOKEY_VERTICAL_UNITS = 4099,
  NVTIFF_GEOKEY_BASE = 32768,
  NVTIFF_GEOKEY_END = 65535,
};
typedef enum nvtiffGeoKeys nvtiffGeoKey_t;
enum nvtiffGeoKeyDataType {
  NVTIFF_GEOKEY_TYPE_SHORT = 1,
  NVTIFF_GEOKEY_TYPE_ASCII = 2,
  NVTIFF_GEOKEY_TYPE_DOUBLE = 3,
  NVTIFF_GEOKEY_TYPE_UNKNOWN = 4,
};
typedef enum nvtiffGeoKeyDataType nvtiffGeoKeyDataType_t;
enum nvtiffTagDataType {
  NVTIFF_TAG_TYPE_BYTE = 1,
  NVTIFF_TAG_TYPE_ASCII = 2,
  NVTIFF_TAG_TYPE_SHORT = 3,
  NVTIFF_TAG_TYPE_LONG = 4,
  NVTIFF_TAG_TYPE_RATIONAL = 5,
  NVTIFF_TAG_TYPE_SBYTE = 6,
  NVTIFF_TAG_TYPE_UNDEFINED = 7,
  NVTIFF_TAG_TYPE_SSHORT = 8,
  NVTIFF_TAG_TYPE_SLONG = 9,
  NVTIFF_TAG_TYPE_SRATIONAL = 10,
  NVTIFF_TAG_TYPE_FLOAT = 11,
  NVTIFF_TAG_TYPE_DOUBLE = 12,
  NVTIFF_TAG_TYPE_IFD = 13,
  NVTIFF_TAG_TYPE_LONG8 = 16,
  NVTIFF_TAG_TYPE_SLONG8 = 17,
  NVTIFF_TAG_TYPE_IFD8 = 18,
};
typedef enum nvtiffTagDataType nvtiffTagDataType_t;
typedef int (*nvtiffDeviceMallocAsync)(void *, void **, size_t, cudaStream_t);
typedef int (*nvtiffDeviceFreeAsync)(void *, void *, size_t, cudaStream_t);
typedef int (*nvtiffPinnedMallocAsync)(void *, void **, size_t, cudaStream_t);
typedef int (*nvtiffPinnedFreeAsync)(void *, void *, size_t, cudaStream_t);
#ifndef CUDALIB_DEFINED_nvtiffDeviceAllocator
#define CUDALIB_DEFINED_nvtiffDeviceAllocator
struct nvtiffDeviceAllocator {
  nvtiffDeviceMallocAsync device_malloc;
  nvtiffDeviceFreeAsync device_free;
  void *device_ctx;
};
#endif
typedef struct nvtiffDeviceAllocator nvtiffDeviceAllocator_t;
#ifndef CUDALIB_DEFINED_nvtiffPinnedAllocator
#define CUDALIB_DEFINED_nvtiffPinnedAllocator
struct nvtiffPinnedAllocator {
  nvtiffPinnedMallocAsync pinned_malloc;
  nvtiffPinnedFreeAsync pinned_free;
  void *pinned_ctx;
};
#endif
typedef struct nvtiffPinnedAllocator nvtiffPinnedAllocator_t;
struct nvtiffDecoder;
typedef struct nvtiffDecoder *nvtiffDecoder_t;
struct nvtiffStream;
typedef struct nvtiffStream *nvtiffStream_t;
enum nvtiffSampleFormat {
  NVTIFF_SAMPLEFORMAT_UNKNOWN = 0,
  NVTIFF_SAMPLEFORMAT_UINT = 1,
  NVTIFF_SAMPLEFORMAT_INT = 2,
  NVTIFF_SAMPLEFORMAT_IEEEFP = 3,
  NVTIFF_SAMPLEFORMAT_VOID = 4,
  NVTIFF_SAMPLEFORMAT_COMPLEXINT = 5,
  NVTIFF_SAMPLEFORMAT_COMPLEXIEEEFP = 6,
};
typedef enum nvtiffSampleFormat nvtiffSampleFormat_t;
enum nvtiffPhotometricInt {
  NVTIFF_PHOTOMETRIC_UNKNOWN = -1,
  NVTIFF_PHOTOMETRIC_MINISWHITE = 0,
  NVTIFF_PHOTOMETRIC_MINISBLACK = 1,
  NVTIFF_PHOTOMETRIC_RGB = 2,
  NVTIFF_PHOTOMETRIC_PALETTE = 3,
  NVTIFF_PHOTOMETRIC_MASK = 4,
  NVTIFF_PHOTOMETRIC_SEPARATED = 5,
  NVTIFF_PHOTOMETRIC_YCBCR = 6,
};
typedef enum nvtiffPhotometricInt nvtiffPhotometricInt_t;
enum nvtiffPlanarConfig {
  NVTIFF_PLANARCONFIG_UNKNOWN = 0,
  NVTIFF_PLANARCONFIG_CONTIG = 1,
  NVTIFF_PLANARCONFIG_SEPARATE = 2,
};
typedef enum nvtiffPlanarConfig nvtiffPlanarConfig_t;
enum nvtiffCompression {
  NVTIFF_COMPRESSION_UNKNOWN = 0,
  NVTIFF_COMPRESSION_NONE = 1,
  NVTIFF_COMPRESSION_LZW = 5,
  NVTIFF_COMPRESSION_JPEG = 7,
  NVTIFF_COMPRESSION_ADOBE_DEFLATE = 8,
  NVTIFF_COMPRESSION_PACKBITS = 32773,
  NVTIFF_COMPRESSION_DEFLATE = 32946,
  NVTIFF_COMPRESSION_APERIO_JP2000_YCC = 33003,
  NVTIFF_COMPRESSION_APERIO_JP2000_RGB = 33005,
  NVTIFF_COMPRESSION_JP2000 = 34712,
  NVTIFF_COMPRESSION_ZSTD = 50000,
};
typedef enum nvtiffCompression nvtiffCompression_t;
enum nvtiffPredictor {
  NVTIFF_PREDICTOR_NONE = 1,
  NVTIFF_PREDICTOR_HORIZONTAL = 2,
};
typedef enum nvtiffPredictor nvtiffPredictor_t;
CUDALIB_EXTENSION typedef enum {
  NVTIFF_IMAGETYPE_REDUCED_IMAGE = 1,
  NVTIFF_IMAGETYPE_PAGE = 2,
  NVTIFF_IMAGETYPE_MASK = 4,
  NVTIFF_IMAGETYPE_ENUM_FORCE_UINT32 = 4294967295,
} nvtiffImageType;
typedef uint32_t nvtiffImageType_t;
#ifndef CUDALIB_DEFINED_nvtiffImageInfo
#define CUDALIB_DEFINED_nvtiffImageInfo
struct nvtiffImageInfo {
  nvtiffImageType_t image_type;
  uint32_t image_width;
  uint32_t image_height;
  nvtiffCompression_t compression;
  nvtiffPhotometricInt_t photometric_int;
  nvtiffPlanarConfig_t planar_config;
  uint16_t samples_per_pixel;
  uint16_t bits_per_pixel;
  uint16_t bits_per_sample[16];
  nvtiffSampleFormat_t sample_format[16];
};
#endif
typedef struct nvtiffImageInfo nvtiffImageInfo_t;
enum nvtiffImageGeometryType {
  NVTIFF_IMAGE_STRIPED = 0,
  NVTIFF_IMAGE_TILED = 1,
};
typedef enum nvtiffImageGeometryType nvtiffImageGeometryType_t;
#ifndef CUDALIB_DEFINED_nvtiffImageGeometry
#define CUDALIB_DEFINED_nvtiffImageGeometry
struct nvtiffImageGeometry {
  nvtiffImageGeometryType_t type;
  uint32_t image_depth;
  uint32_t strile_width;
  uint32_t strile_height;
  uint32_t strile_depth;
  uint32_t num_striles_per_plane;
  uint32_t num_striles;
};
#endif
typedef struct nvtiffImageGeometry nvtiffImageGeometry_t;
enum nvtiffJpegChromaSubsampling {
  NVTIFF_JPEG_CHROMA_SUBSAMPLING_DEFAULT = 0,
  NVTIFF_JPEG_CHROMA_SUBSAMPLING_444 = 1,
  NVTIFF_JPEG_CHROMA_SUBSAMPLING_422 = 2,
  NVTIFF_JPEG_CHROMA_SUBSAMPLING_420 = 3,
};
typedef enum nvtiffJpegChromaSubsampling nvtiffJpegChromaSubsampling_t;
#ifndef CUDALIB_DEFINED_nvtiffJpegEncodeOptions
#define CUDALIB_DEFINED_nvtiffJpegEncodeOptions
struct nvtiffJpegEncodeOptions {
  int quality;
  int optimized_huffman;
  nvtiffJpegChromaSubsampling_t chroma_subsampling;
};
#endif
typedef struct nvtiffJpegEncodeOptions nvtiffJpegEncodeOptions_t;
enum nvtiffOutputFormat {
  NVTIFF_OUTPUT_UNCHANGED_I = 0,
  NVTIFF_OUTPUT_RGB_I_UINT8 = 1,
  NVTIFF_OUTPUT_RGB_I_UINT16 = 2,
};
typedef enum nvtiffOutputFormat nvtiffOutputFormat_t;
struct nvtiffDecodeParams;
typedef struct nvtiffDecodeParams *nvtiffDecodeParams_t;
#ifndef CUDALIB_DEFINED_nvtiffImage
#define CUDALIB_DEFINED_nvtiffImage
struct nvtiffImage {
  void **plane_data;
  size_t *plane_pitch_bytes;
  uint32_t num_planes;
};
#endif
typedef struct nvtiffImage nvtiffImage_t;
#ifndef CUDALIB_DEFINED_nvtiffDecodeRegion
#define CUDALIB_DEFINED_nvtiffDecodeRegion
struct nvtiffDecodeRegion {
  size_t ifd_offset;
  int32_t offset_x;
  int32_t offset_y;
  uint32_t width;
  uint32_t height;
};
#endif
typedef struct nvtiffDecodeRegion nvtiffDecodeRegion_t;
#ifndef CUDALIB_DEFINED_nvtiffStreamHeader
#define CUDALIB_DEFINED_nvtiffStreamHeader
struct nvtiffStreamHeader {
  nvtiffVariant_t variant;
  size_t first_ifd_offset;
};
#endif
typedef struct nvtiffStreamHeader nvtiffStreamHeader_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/nvtiff.h.inc"
nvtiffStatus_t nvtiffEncodeParamsSetPredictor(nvtiffEncodeParams_t params, nvtiffPredictor_t predictor);
nvtiffStatus_t nvtiffEncodeParamsSetTag(nvtiffEncodeParams_t params, uint16_t tag, nvtiffTagDataType_t type, void *value, uint32_t count);
#ifdef __cplusplus
}
#endif

#ifndef NVTIFF_HEADER
#define NVTIFF_HEADER
#endif
#ifndef NVTIFFAPI
#define NVTIFFAPI
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvtiff.h>)
#include <cudalib/any/nvtiff.h>
#endif
#endif
