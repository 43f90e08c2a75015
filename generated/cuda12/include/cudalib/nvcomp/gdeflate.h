/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_gdeflate
#define CUDALIB_GENERATED_nvcomp_gdeflate

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/gdeflate.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/gdeflate.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvcomp/gdeflate.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompGdeflateCompressionMaxAllowedChunkSize 2147483648UL
#define nvcompGdeflateDecompressionMaxAllowedChunkSize 4294967584UL
#define nvcompGdeflateRequiredCompressionAlignment 8UL
#define nvcompGdeflateRequiredDecompressionAlignment 4UL

#ifndef CUDALIB_DEFINED_nvcompBatchedGdeflateCompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedGdeflateCompressOpts_t
typedef struct {
  int algorithm;
  char reserved[60];
} nvcompBatchedGdeflateCompressOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedGdeflateDecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedGdeflateDecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  char reserved[60];
} nvcompBatchedGdeflateDecompressOpts_t;
#endif
static const nvcompBatchedGdeflateCompressOpts_t nvcompBatchedGdeflateCompressDefaultOpts = {(int)1, {(char)0}};
static const nvcompBatchedGdeflateDecompressOpts_t nvcompBatchedGdeflateDecompressDefaultOpts = {(nvcompDecompressBackend_t)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/gdeflate.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_gdeflate.h>)
#include <cudalib/any/nvcomp_gdeflate.h>
#endif
#endif
