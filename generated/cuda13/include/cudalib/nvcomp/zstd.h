/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_zstd
#define CUDALIB_GENERATED_nvcomp_zstd

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/zstd.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/zstd.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvcomp/zstd.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompZstdCompressionMaxAllowedChunkSize 2147483647UL
#define nvcompZstdDecompressionMaxAllowedChunkSize 2147483647UL
#define nvcompZstdRequiredCompressionAlignment 4UL
#define nvcompZstdRequiredDecompressionAlignment 8UL

#ifndef CUDALIB_DEFINED_nvcompBatchedZstdCompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedZstdCompressOpts_t
typedef struct {
  char reserved[64];
} nvcompBatchedZstdCompressOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedZstdDecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedZstdDecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  char reserved[60];
} nvcompBatchedZstdDecompressOpts_t;
#endif
static const nvcompBatchedZstdCompressOpts_t nvcompBatchedZstdCompressDefaultOpts = {{(char)0}};
static const nvcompBatchedZstdDecompressOpts_t nvcompBatchedZstdDecompressDefaultOpts = {(nvcompDecompressBackend_t)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/zstd.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_zstd.h>)
#include <cudalib/any/nvcomp_zstd.h>
#endif
#endif
