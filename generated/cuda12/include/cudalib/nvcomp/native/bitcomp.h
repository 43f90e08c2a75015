/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_native_bitcomp
#define CUDALIB_GENERATED_nvcomp_native_bitcomp

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/native/bitcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/native/bitcomp.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvcomp/native/bitcomp.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_fp16.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/nvcomp/native/bitcomp_mode.h>
#include <cudalib/nvcomp/shared_types.h>
#include <cudalib/driver_types.h>


struct bitcompContext;
struct bitcompContext;
typedef struct bitcompContext *bitcompHandle_t;
enum bitcompResult_t {
  BITCOMP_SUCCESS = 0,
  BITCOMP_INVALID_PARAMETER = -1,
  BITCOMP_INVALID_COMPRESSED_DATA = -2,
  BITCOMP_INVALID_ALIGNMENT = -3,
  BITCOMP_INVALID_INPUT_LENGTH = -4,
  BITCOMP_CUDA_KERNEL_LAUNCH_ERROR = -5,
  BITCOMP_CUDA_API_ERROR = -6,
  BITCOMP_UNKNOWN_ERROR = -7,
};
typedef enum bitcompResult_t bitcompResult_t;
enum bitcompDataType_t {
  BITCOMP_UNSIGNED_8BIT = 0,
  BITCOMP_SIGNED_8BIT = 1,
  BITCOMP_UNSIGNED_16BIT = 2,
  BITCOMP_SIGNED_16BIT = 3,
  BITCOMP_UNSIGNED_32BIT = 4,
  BITCOMP_SIGNED_32BIT = 5,
  BITCOMP_UNSIGNED_64BIT = 6,
  BITCOMP_SIGNED_64BIT = 7,
  BITCOMP_FP16_DATA = 8,
  BITCOMP_FP32_DATA = 9,
  BITCOMP_FP64_DATA = 10,
};
typedef enum bitcompDataType_t bitcompDataType_t;
enum bitcompAlgorithm_t {
  BITCOMP_DEFAULT_ALGO = 0,
  BITCOMP_SPARSE_ALGO = 1,
};
typedef enum bitcompAlgorithm_t bitcompAlgorithm_t;

#ifdef __cplusplus
extern "C" {
#endif
bitcompResult_t bitcompCreatePlan(bitcompHandle_t *handle, size_t n, bitcompDataType_t dataType, bitcompMode_t mode, bitcompAlgorithm_t algo);
bitcompResult_t bitcompCreatePlanFromCompressedData(bitcompHandle_t *handle, const void *data);
bitcompResult_t bitcompDestroyPlan(bitcompHandle_t handle);
bitcompResult_t bitcompSetStream(bitcompHandle_t handle, cudaStream_t stream);
bitcompResult_t bitcompAccelerateRemoteCompression(bitcompHandle_t handle);
bitcompResult_t bitcompCompressLossy_fp16(const bitcompHandle_t handle, const half *input, void *output, half delta);
bitcompResult_t bitcompCompressLossy_fp32(const bitcompHandle_t handle, const float *input, void *output, float delta);
bitcompResult_t bitcompCompressLossy_fp64(const bitcompHandle_t handle, const double *input, void *output, double delta);
bitcompResult_t bitcompCompressLossless(const bitcompHandle_t handle, const void *input, void *output);
bitcompResult_t bitcompUncompress(const bitcompHandle_t handle, const void *input, void *output);
bitcompResult_t bitcompPartialUncompress(const bitcompHandle_t handle, const void *input, void *output, size_t start, size_t length);
bitcompResult_t bitcompHostCompressLossy_fp16(const bitcompHandle_t handle, const half *input, void *output, half delta);
bitcompResult_t bitcompHostCompressLossy_fp32(const bitcompHandle_t handle, const float *input, void *output, float delta);
bitcompResult_t bitcompHostCompressLossy_fp64(const bitcompHandle_t handle, const double *input, void *output, double delta);
bitcompResult_t bitcompHostCompressLossless(const bitcompHandle_t handle, const void *input, void *output);
bitcompResult_t bitcompHostUncompress(const bitcompHandle_t handle, const void *input, void *output);
bitcompResult_t bitcompHostPartialUncompress(const bitcompHandle_t handle, const void *input, void *output, size_t start, size_t length);
size_t bitcompMaxBuflen(size_t nbytes);
bitcompResult_t bitcompGetCompressedSize(const void *compressedData, size_t *size);
bitcompResult_t bitcompGetCompressedSizeAsync(const void *compressedData, size_t *size, cudaStream_t stream);
bitcompResult_t bitcompGetUncompressedSize(const void *compressedData, size_t *size);
bitcompResult_t bitcompGetUncompressedSizeFromHandle(const bitcompHandle_t handle, size_t *bytes);
bitcompResult_t bitcompGetDataTypeFromHandle(const bitcompHandle_t handle, bitcompDataType_t *dataType);
bitcompResult_t bitcompGetCompressedInfo(const void *compressedData, size_t *compressedDataSize, size_t *uncompressedSize, bitcompDataType_t *dataType, bitcompMode_t *mode, bitcompAlgorithm_t *algo);
#ifdef __cplusplus
}
#endif


#endif
#endif
