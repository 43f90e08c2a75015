/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvjpeg
#define CUDALIB_GENERATED_nvjpeg

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvjpeg.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvjpeg.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvjpeg.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime_api.h>
#include <cudalib/library_types.h>
#include <cudalib/driver_types.h>

#define NVJPEG_MAX_COMPONENT 4
#define NVJPEG_VER_MAJOR 13
#define NVJPEG_VER_MINOR 0
#define NVJPEG_VER_PATCH 1
#define NVJPEG_VER_BUILD 86
#define NVJPEG_FLAGS_DEFAULT 0
#define NVJPEG_FLAGS_HW_DECODE_NO_PIPELINE 1
#define NVJPEG_FLAGS_ENABLE_MEMORY_POOLS 2
#define NVJPEG_FLAGS_BITSTREAM_STRICT 4
#define NVJPEG_FLAGS_REDUCED_MEMORY_DECODE 8
#define NVJPEG_FLAGS_REDUCED_MEMORY_DECODE_ZERO_COPY 16
#define NVJPEG_FLAGS_UPSAMPLING_WITH_INTERPOLATION 32

struct nvjpegBufferDevice;
struct nvjpegBufferPinned;
struct nvjpegDecodeParams;
struct nvjpegEncoderParams;
struct nvjpegEncoderState;
struct nvjpegHandle;
struct nvjpegJpegDecoder;
struct nvjpegJpegState;
struct nvjpegJpegStream;
typedef enum {
  NVJPEG_STATUS_SUCCESS = 0,
  NVJPEG_STATUS_NOT_INITIALIZED = 1,
  NVJPEG_STATUS_INVALID_PARAMETER = 2,
  NVJPEG_STATUS_BAD_JPEG = 3,
  NVJPEG_STATUS_JPEG_NOT_SUPPORTED = 4,
  NVJPEG_STATUS_ALLOCATOR_FAILURE = 5,
  NVJPEG_STATUS_EXECUTION_FAILED = 6,
  NVJPEG_STATUS_ARCH_MISMATCH = 7,
  NVJPEG_STATUS_INTERNAL_ERROR = 8,
  NVJPEG_STATUS_IMPLEMENTATION_NOT_SUPPORTED = 9,
  NVJPEG_STATUS_INCOMPLETE_BITSTREAM = 10,
} nvjpegStatus_t;
enum nvjpegExifOrientation {
  NVJPEG_ORIENTATION_UNKNOWN = 0,
  NVJPEG_ORIENTATION_NORMAL = 1,
  NVJPEG_ORIENTATION_FLIP_HORIZONTAL = 2,
  NVJPEG_ORIENTATION_ROTATE_180 = 3,
  NVJPEG_ORIENTATION_FLIP_VERTICAL = 4,
  NVJPEG_ORIENTATION_TRANSPOSE = 5,
  NVJPEG_ORIENTATION_ROTATE_90 = 6,
  NVJPEG_ORIENTATION_TRANSVERSE = 7,
  NVJPEG_ORIENTATION_ROTATE_270 = 8,
};
typedef enum nvjpegExifOrientation nvjpegExifOrientation_t;
typedef enum {
  NVJPEG_CSS_444 = 0,
  NVJPEG_CSS_422 = 1,
  NVJPEG_CSS_420 = 2,
  NVJPEG_CSS_440 = 3,
  NVJPEG_CSS_411 = 4,
  NVJPEG_CSS_410 = 5,
  NVJPEG_CSS_GRAY = 6,
  NVJPEG_CSS_410V = 7,
  NVJPEG_CSS_UNKNOWN = -1,
} nvjpegChromaSubsampling_t;
typedef enum {
  NVJPEG_OUTPUT_UNCHANGED = 0,
  NVJPEG_OUTPUT_YUV = 1,
  NVJPEG_OUTPUT_Y = 2,
  NVJPEG_OUTPUT_RGB = 3,
  NVJPEG_OUTPUT_BGR = 4,
  NVJPEG_OUTPUT_RGBI = 5,
  NVJPEG_OUTPUT_BGRI = 6,
  NVJPEG_OUTPUT_UNCHANGEDI_U16 = 7,
  NVJPEG_OUTPUT_NV12 = 8,
  NVJPEG_OUTPUT_YUY2 = 9,
  NVJPEG_OUTPUT_UNCHANGEDI = 10,
  NVJPEG_OUTPUT_FORMAT_MAX = 10,
} nvjpegOutputFormat_t;
typedef enum {
  NVJPEG_INPUT_YUV = 1,
  NVJPEG_INPUT_RGB = 3,
  NVJPEG_INPUT_BGR = 4,
  NVJPEG_INPUT_RGBI = 5,
  NVJPEG_INPUT_BGRI = 6,
  NVJPEG_INPUT_NV12 = 8,
} nvjpegInputFormat_t;
typedef enum {
  NVJPEG_BACKEND_DEFAULT = 0,
  NVJPEG_BACKEND_HYBRID = 1,
  NVJPEG_BACKEND_GPU_HYBRID = 2,
  NVJPEG_BACKEND_HARDWARE = 3,
  NVJPEG_BACKEND_GPU_HYBRID_DEVICE = 4,
  NVJPEG_BACKEND_HARDWARE_DEVICE = 5,
  NVJPEG_BACKEND_LOSSLESS_JPEG = 6,
} nvjpegBackend_t;
typedef enum {
  NVJPEG_ENC_BACKEND_DEFAULT = 0,
  NVJPEG_ENC_BACKEND_GPU = 1,
  NVJPEG_ENC_BACKEND_HARDWARE = 2,
} nvjpegEncBackend_t;
typedef enum {
  NVJPEG_ENCODING_UNKNOWN = 0,
  NVJPEG_ENCODING_BASELINE_DCT = 192,
  NVJPEG_ENCODING_EXTENDED_SEQUENTIAL_DCT_HUFFMAN = 193,
  NVJPEG_ENCODING_PROGRESSIVE_DCT_HUFFMAN = 194,
  NVJPEG_ENCODING_LOSSLESS_HUFFMAN = 195,
} nvjpegJpegEncoding_t;
typedef enum {
  NVJPEG_SCALE_NONE = 0,
  NVJPEG_SCALE_1_BY_2 = 1,
  NVJPEG_SCALE_1_BY_4 = 2,
  NVJPEG_SCALE_1_BY_8 = 3,
} nvjpegScaleFactor_t;
#ifndef CUDALIB_DEFINED_nvjpegImage_t
#define CUDALIB_DEFINED_nvjpegImage_t
typedef struct {
  unsigned char *channel[4];
  size_t pitch[4];
} nvjpegImage_t;
#endif
typedef int (*tDevMalloc)(void **, size_t);
typedef int (*tDevFree)(void *);
typedef int (*tPinnedMalloc)(void **, size_t, unsigned int);
typedef int (*tPinnedFree)(void *);
#ifndef CUDALIB_DEFINED_nvjpegDevAllocator_t
#define CUDALIB_DEFINED_nvjpegDevAllocator_t
typedef struct {
  tDevMalloc dev_malloc;
  tDevFree dev_free;
} nvjpegDevAllocator_t;
#endif
#ifndef CUDALIB_DEFINED_nvjpegPinnedAllocator_t
#define CUDALIB_DEFINED_nvjpegPinnedAllocator_t
typedef struct {
  tPinnedMalloc pinned_malloc;
  tPinnedFree pinned_free;
} nvjpegPinnedAllocator_t;
#endif
typedef int (*tDevMallocV2)(void *, void **, size_t, cudaStream_t);
typedef int (*tDevFreeV2)(void *, void *, size_t, cudaStream_t);
typedef int (*tPinnedMallocV2)(void *, void **, size_t, cudaStream_t);
typedef int (*tPinnedFreeV2)(void *, void *, size_t, cudaStream_t);
#ifndef CUDALIB_DEFINED_nvjpegDevAllocatorV2_t
#define CUDALIB_DEFINED_nvjpegDevAllocatorV2_t
typedef struct {
  tDevMallocV2 dev_malloc;
  tDevFreeV2 dev_free;
  void *dev_ctx;
} nvjpegDevAllocatorV2_t;
#endif
#ifndef CUDALIB_DEFINED_nvjpegPinnedAllocatorV2_t
#define CUDALIB_DEFINED_nvjpegPinnedAllocatorV2_t
typedef struct {
  tPinnedMallocV2 pinned_malloc;
  tPinnedFreeV2 pinned_free;
  void *pinned_ctx;
} nvjpegPinnedAllocatorV2_t;
#endif
struct nvjpegHandle;
typedef struct nvjpegHandle *nvjpegHandle_t;
struct nvjpegJpegState;
typedef struct nvjpegJpegState *nvjpegJpegState_t;
struct nvjpegEncoderState;
typedef struct nvjpegEncoderState *nvjpegEncoderState_t;
struct nvjpegEncoderParams;
typedef struct nvjpegEncoderParams *nvjpegEncoderParams_t;
struct nvjpegBufferPinned;
typedef struct nvjpegBufferPinned *nvjpegBufferPinned_t;
struct nvjpegBufferDevice;
typedef struct nvjpegBufferDevice *nvjpegBufferDevice_t;
struct nvjpegJpegStream;
typedef struct nvjpegJpegStream *nvjpegJpegStream_t;
struct nvjpegDecodeParams;
typedef struct nvjpegDecodeParams *nvjpegDecodeParams_t;
struct nvjpegJpegDecoder;
typedef struct nvjpegJpegDecoder *nvjpegJpegDecoder_t;

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/nvjpeg.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef NV_JPEG_HEADER
#define NV_JPEG_HEADER
#endif
#ifndef NVJPEGAPI
#define NVJPEGAPI
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvjpeg.h>)
#include <cudalib/any/nvjpeg.h>
#endif
#endif
