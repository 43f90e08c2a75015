/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_lz4
#define CUDALIB_GENERATED_nvcomp_lz4

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/lz4.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/lz4.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvcomp/lz4.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompLZ4CompressionMaxAllowedChunkSize 16777216UL
#define nvcompLZ4DecompressionMaxAllowedChunkSize 4294967295UL
#define nvcompLZ4RequiredCompressionAlignment 4UL
#define nvcompLZ4RequiredDecompressionAlignment 4UL

#ifndef CUDALIB_DEFINED_nvcompBatchedLZ4CompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedLZ4CompressOpts_t
typedef struct {
  nvcompType_t data_type;
  nvcompBitshuffleMode_t bitshuffle_mode;
  char reserved[56];
} nvcompBatchedLZ4CompressOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedLZ4DecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedLZ4DecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  int sort_before_hw_decompress;
  nvcompType_t data_type;
  nvcompBitshuffleMode_t bitshuffle_mode;
  char reserved[48];
} nvcompBatchedLZ4DecompressOpts_t;
#endif
static const nvcompBatchedLZ4CompressOpts_t nvcompBatchedLZ4CompressDefaultOpts = {(nvcompType_t)0, (nvcompBitshuffleMode_t)0, {(char)0}};
static const nvcompBatchedLZ4DecompressOpts_t nvcompBatchedLZ4DecompressDefaultOpts = {(nvcompDecompressBackend_t)0, (int)0, (nvcompType_t)0, (nvcompBitshuffleMode_t)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/lz4.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_lz4.h>)
#include <cudalib/any/nvcomp_lz4.h>
#endif
#endif
