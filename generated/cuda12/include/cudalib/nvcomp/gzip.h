/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_gzip
#define CUDALIB_GENERATED_nvcomp_gzip

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/gzip.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/gzip.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvcomp/gzip.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompGzipCompressionMaxAllowedChunkSize 70368744144896UL
#define nvcompGzipRequiredCompressionAlignment 8UL
#define nvcompGzipNaiveDecompressionMaxAllowedChunkSize 4294967295UL
#define nvcompGzipLookaheadDecompressionMaxAllowedChunkSize 18446744073709551615UL
#define nvcompGzipRequiredDecompressionAlignment 8UL

#ifndef CUDALIB_DEFINED_nvcompBatchedGzipCompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedGzipCompressOpts_t
typedef struct {
  int algorithm;
  char reserved[60];
} nvcompBatchedGzipCompressOpts_t;
#endif
typedef enum {
  NVCOMP_GZIP_DECOMPRESS_ALGORITHM_NAIVE = 0,
  NVCOMP_GZIP_DECOMPRESS_ALGORITHM_LOOKAHEAD = 1,
} nvcompBatchedGzipDecompressAlgorithm_t;
#ifndef CUDALIB_DEFINED_nvcompBatchedGzipDecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedGzipDecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  nvcompBatchedGzipDecompressAlgorithm_t algorithm;
  int sort_before_hw_decompress;
  char reserved[52];
} nvcompBatchedGzipDecompressOpts_t;
#endif
static const nvcompBatchedGzipCompressOpts_t nvcompBatchedGzipCompressDefaultOpts = {(int)1, {(char)0}};
static const nvcompBatchedGzipDecompressOpts_t nvcompBatchedGzipDecompressDefaultOpts = {(nvcompDecompressBackend_t)0, (nvcompBatchedGzipDecompressAlgorithm_t)0, (int)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/gzip.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_gzip.h>)
#include <cudalib/any/nvcomp_gzip.h>
#endif
#endif
