/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_bitcomp
#define CUDALIB_GENERATED_nvcomp_bitcomp

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/bitcomp.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/bitcomp.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvcomp/bitcomp.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/nvcomp/native/bitcomp_mode.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompBitcompCompressionMaxAllowedChunkSize 16777216UL
#define nvcompBitcompDecompressionMaxAllowedChunkSize 33554432UL
#define nvcompBitcompRequiredCompressionAlignment 8UL
#define nvcompBitcompRequiredDecompressionAlignment 8UL

#ifndef CUDALIB_DEFINED_nvcompBatchedBitcompCompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedBitcompCompressOpts_t
typedef struct {
  int algorithm;
  nvcompType_t data_type;
  double delta;
  bitcompMode_t mode;
  char reserved[44];
} nvcompBatchedBitcompCompressOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedBitcompDecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedBitcompDecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  char reserved[60];
} nvcompBatchedBitcompDecompressOpts_t;
#endif
static const nvcompBatchedBitcompCompressOpts_t nvcompBatchedBitcompCompressDefaultOpts = {(int)0, (nvcompType_t)1, (double)0, (bitcompMode_t)0, {(char)0}};
static const nvcompBatchedBitcompDecompressOpts_t nvcompBatchedBitcompDecompressDefaultOpts = {(nvcompDecompressBackend_t)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/bitcomp.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_bitcomp.h>)
#include <cudalib/any/nvcomp_bitcomp.h>
#endif
#endif
