/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_snappy
#define CUDALIB_GENERATED_nvcomp_snappy

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/snappy.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/snappy.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvcomp/snappy.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompSnappyCompressionMaxAllowedChunkSize 16777216UL
#define nvcompSnappyDecompressionMaxAllowedChunkSize 2147483647UL
#define nvcompSnappyRequiredCompressionAlignment 1UL
#define nvcompSnappyRequiredDecompressionAlignment 1UL

#ifndef CUDALIB_DEFINED_nvcompBatchedSnappyCompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedSnappyCompressOpts_t
typedef struct {
  char reserved[64];
} nvcompBatchedSnappyCompressOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedSnappyDecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedSnappyDecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  int sort_before_hw_decompress;
  char reserved[56];
} nvcompBatchedSnappyDecompressOpts_t;
#endif
static const nvcompBatchedSnappyCompressOpts_t nvcompBatchedSnappyCompressDefaultOpts = {{(char)0}};
static const nvcompBatchedSnappyDecompressOpts_t nvcompBatchedSnappyDecompressDefaultOpts = {(nvcompDecompressBackend_t)0, (int)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/snappy.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_snappy.h>)
#include <cudalib/any/nvcomp_snappy.h>
#endif
#endif
