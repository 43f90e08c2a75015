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
#include "../../../../../common/include/cudalib/nvcomp/native/bitcomp.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_native_bitcomp.h>)
#include <cudalib/any/nvcomp_native_bitcomp.h>
#endif
#endif
