/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_deflate
#define CUDALIB_GENERATED_nvcomp_deflate

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/deflate.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/deflate.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvcomp/deflate.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompDeflateCompressionMaxAllowedChunkSize 2147483648UL
#define nvcompDeflateDecompressionMaxAllowedChunkSize 4294967295UL
#define nvcompDeflateRequiredCompressionAlignment 8UL
#define nvcompDeflateRequiredDecompressionAlignment 4UL

#ifndef CUDALIB_DEFINED_nvcompBatchedDeflateCompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedDeflateCompressOpts_t
typedef struct {
  int algorithm;
  char reserved[60];
} nvcompBatchedDeflateCompressOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedDeflateDecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedDeflateDecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  int sort_before_hw_decompress;
  char reserved[56];
} nvcompBatchedDeflateDecompressOpts_t;
#endif
static const nvcompBatchedDeflateCompressOpts_t nvcompBatchedDeflateCompressDefaultOpts = {(int)1, {(char)0}};
static const nvcompBatchedDeflateDecompressOpts_t nvcompBatchedDeflateDecompressDefaultOpts = {(nvcompDecompressBackend_t)0, (int)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/deflate.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_deflate.h>)
#include <cudalib/any/nvcomp_deflate.h>
#endif
#endif
