/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvjpeg2k
#define CUDALIB_GENERATED_nvjpeg2k

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvjpeg2k.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvjpeg2k.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvjpeg2k.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime_api.h>
#include <cudalib/library_types.h>
#include <cudalib/nvjpeg2k_version.h>
#include <cudalib/driver_types.h>

#define NVJPEG2K_MAXRES 33
#define NVJPEG2K_RSIZ_HT 16384
#define NVJPEG2K_MODE_HT 64

struct nvjpeg2kDecodeParams;
struct nvjpeg2kDecodeState;
struct nvjpeg2kDeviceAllocatorV2;
struct nvjpeg2kEncodeParams;
struct nvjpeg2kEncodeState;
struct nvjpeg2kEncoder;
struct nvjpeg2kHandle;
struct nvjpeg2kNLTInfo;
struct nvjpeg2kPinnedAllocatorV2;
struct nvjpeg2kStream;
typedef int (*nvjpeg2kDeviceMalloc)(void **, size_t);
typedef int (*nvjpeg2kDeviceFree)(void *);
typedef int (*nvjpeg2kPinnedMalloc)(void **, size_t, unsigned int);
typedef int (*nvjpeg2kPinnedFree)(void *);
#ifndef CUDALIB_DEFINED_nvjpeg2kDeviceAllocator_t
#define CUDALIB_DEFINED_nvjpeg2kDeviceAllocator_t
typedef struct {
  nvjpeg2kDeviceMalloc device_malloc;
  nvjpeg2kDeviceFree device_free;
} nvjpeg2kDeviceAllocator_t;
#endif
#ifndef CUDALIB_DEFINED_nvjpeg2kPinnedAllocator_t
#define CUDALIB_DEFINED_nvjpeg2kPinnedAllocator_t
typedef struct {
  nvjpeg2kPinnedMalloc pinned_malloc;
  nvjpeg2kPinnedFree pinned_free;
} nvjpeg2kPinnedAllocator_t;
#endif
typedef int (*nvjpeg2kDeviceMallocV2)(void *, void **, size_t, cudaStream_t);
typedef int (*nvjpeg2kDeviceFreeV2)(void *, void *, size_t, cudaStream_t);
typedef int (*nvjpeg2kPinnedMallocV2)(void *, void **, size_t, cudaStream_t);
typedef int (*nvjpeg2kPinnedFreeV2)(void *, void *, size_t, cudaStream_t);
#ifndef CUDALIB_DEFINED_nvjpeg2kPinnedAllocatorV2
#define CUDALIB_DEFINED_nvjpeg2kPinnedAllocatorV2
struct nvjpeg2kPinnedAllocatorV2 {
  nvjpeg2kPinnedMallocV2 pinned_malloc;
  nvjpeg2kPinnedFreeV2 pinned_free;
  void *pinned_ctx;
};
#endif
typedef struct nvjpeg2kPinnedAllocatorV2 nvjpeg2kPinnedAllocatorV2_t;
#ifndef CUDALIB_DEFINED_nvjpeg2kDeviceAllocatorV2
#define CUDALIB_DEFINED_nvjpeg2kDeviceAllocatorV2
struct nvjpeg2kDeviceAllocatorV2 {
  nvjpeg2kDeviceMallocV2 device_malloc;
  nvjpeg2kDeviceFreeV2 device_free;
  void *device_ctx;
};
#endif
typedef struct nvjpeg2kDeviceAllocatorV2 nvjpeg2kDeviceAllocatorV2_t;
typedef enum {
  NVJPEG2K_STATUS_SUCCESS = 0,
  NVJPEG2K_STATUS_NOT_INITIALIZED = 1,
  NVJPEG2K_STATUS_INVALID_PARAMETER = 2,
  NVJPEG2K_STATUS_BAD_JPEG = 3,
  NVJPEG2K_STATUS_JPEG_NOT_SUPPORTED = 4,
  NVJPEG2K_STATUS_ALLOCATOR_FAILURE = 5,
  NVJPEG2K_STATUS_EXECUTION_FAILED = 6,
  NVJPEG2K_STATUS_ARCH_MISMATCH = 7,
  NVJPEG2K_STATUS_INTERNAL_ERROR = 8,
  NVJPEG2K_STATUS_IMPLEMENTATION_NOT_SUPPORTED = 9,
} nvjpeg2kStatus_t;
typedef enum {
  NVJPEG2K_BACKEND_DEFAULT = 0,
} nvjpeg2kBackend_t;
typedef enum {
  NVJPEG2K_COLORSPACE_NOT_SUPPORTED = -1,
  NVJPEG2K_COLORSPACE_UNKNOWN = 0,
  NVJPEG2K_COLORSPACE_SRGB = 1,
  NVJPEG2K_COLORSPACE_GRAY = 2,
  NVJPEG2K_COLORSPACE_SYCC = 3,
} nvjpeg2kColorSpace_t;
#ifndef CUDALIB_DEFINED_nvjpeg2kImageComponentInfo_t
#define CUDALIB_DEFINED_nvjpeg2kImageComponentInfo_t
typedef struct {
  uint32_t component_width;
  uint32_t component_height;
  uint8_t precision;
  uint8_t sgn;
} nvjpeg2kImageComponentInfo_t;
#endif
enum nvjpeg2kNLTType {
  NVJPEG2K_NLT_NONE = 0,
  NVJPEG2K_NLT_TYPE3 = 3,
};
typedef enum nvjpeg2kNLTType nvjpeg2kNLTType_t;
#ifndef CUDALIB_DEFINED_nvjpeg2kNLTInfo
#define CUDALIB_DEFINED_nvjpeg2kNLTInfo
struct nvjpeg2kNLTInfo {
  nvjpeg2kNLTType_t type;
  uint8_t bit_depth;
};
#endif
typedef struct nvjpeg2kNLTInfo nvjpeg2kNLTInfo_t;
#ifndef CUDALIB_DEFINED_nvjpeg2kImageInfo_t
#define CUDALIB_DEFINED_nvjpeg2kImageInfo_t
typedef struct {
  uint32_t image_width;
  uint32_t image_height;
  uint32_t tile_width;
  uint32_t tile_height;
  uint32_t num_tiles_x;
  uint32_t num_tiles_y;
  uint32_t num_components;
} nvjpeg2kImageInfo_t;
#endif
typedef enum {
  NVJPEG2K_UINT8 = 0,
  NVJPEG2K_UINT16 = 1,
  NVJPEG2K_INT16 = 2,
  NVJPEG2K_FP16 = 3,
  NVJPEG2K_FP32 = 4,
} nvjpeg2kImageType_t;
typedef enum {
  NVJPEG2K_FORMAT_PLANAR = 0,
  NVJPEG2K_FORMAT_INTERLEAVED = 1,
} nvjpeg2kImageFormat_t;
#ifndef CUDALIB_DEFINED_nvjpeg2kImage_t
#define CUDALIB_DEFINED_nvjpeg2kImage_t
typedef struct {
  void **pixel_data;
  size_t *pitch_in_bytes;
  nvjpeg2kImageType_t pixel_type;
  uint32_t num_components;
} nvjpeg2kImage_t;
#endif
enum nvjpeg2kProgOrder {
  NVJPEG2K_LRCP = 0,
  NVJPEG2K_RLCP = 1,
  NVJPEG2K_RPCL = 2,
  NVJPEG2K_PCRL = 3,
  NVJPEG2K_CPRL = 4,
};
typedef enum nvjpeg2kProgOrder nvjpeg2kProgOrder_t;
enum nvjpeg2kBitstreamType {
  NVJPEG2K_STREAM_J2K = 0,
  NVJPEG2K_STREAM_JP2 = 1,
};
typedef enum nvjpeg2kBitstreamType nvjpeg2kBitstreamType_t;
#ifndef CUDALIB_DEFINED_nvjpeg2kEncodeConfig_t
#define CUDALIB_DEFINED_nvjpeg2kEncodeConfig_t
typedef struct {
  nvjpeg2kBitstreamType_t stream_type;
  nvjpeg2kColorSpace_t color_space;
  uint16_t rsiz;
  uint32_t image_width;
  uint32_t image_height;
  uint32_t enable_tiling;
  uint32_t tile_width;
  uint32_t tile_height;
  uint32_t num_components;
  nvjpeg2kImageComponentInfo_t *image_comp_info;
  uint32_t enable_SOP_marker;
  uint32_t enable_EPH_marker;
  nvjpeg2kProgOrder_t prog_order;
  uint32_t num_layers;
  uint32_t mct_mode;
  uint32_t num_resolutions;
  uint32_t code_block_w;
  uint32_t code_block_h;
  uint32_t encode_modes;
  uint32_t irreversible;
  uint32_t num_precincts_init;
  uint32_t precinct_width[33];
  uint32_t precinct_height[33];
} nvjpeg2kEncodeConfig_t;
#endif
enum nvjpeg2kQualityType {
  NVJPEG2K_QUALITY_TYPE_TARGET_PSNR = 0,
  NVJPEG2K_QUALITY_TYPE_QUANTIZATION_STEP = 1,
  NVJPEG2K_QUALITY_TYPE_Q_FACTOR = 2,
};
typedef enum nvjpeg2kQualityType nvjpeg2kQualityType_t;
struct nvjpeg2kHandle;
typedef struct nvjpeg2kHandle *nvjpeg2kHandle_t;
struct nvjpeg2kDecodeState;
typedef struct nvjpeg2kDecodeState *nvjpeg2kDecodeState_t;
struct nvjpeg2kStream;
typedef struct nvjpeg2kStream *nvjpeg2kStream_t;
struct nvjpeg2kDecodeParams;
typedef struct nvjpeg2kDecodeParams *nvjpeg2kDecodeParams_t;
struct nvjpeg2kEncoder;
typedef struct nvjpeg2kEncoder *nvjpeg2kEncoder_t;
struct nvjpeg2kEncodeState;
typedef struct nvjpeg2kEncodeState *nvjpeg2kEncodeState_t;
struct nvjpeg2kEncodeParams;
typedef struct nvjpeg2kEncodeParams *nvjpeg2kEncodeParams_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/nvjpeg2k.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef NVJPEG2K_HEADER
#define NVJPEG2K_HEADER
#endif
#ifndef NVJPEG2KAPI
#define NVJPEG2KAPI
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvjpeg2k.h>)
#include <cudalib/any/nvjpeg2k.h>
#endif
#endif
