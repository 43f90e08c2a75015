/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_ans
#define CUDALIB_GENERATED_nvcomp_ans

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/ans.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/ans.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvcomp/ans.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompANSCompressionMaxAllowedChunkSize 16777216UL
#define nvcompANSDecompressionMaxAllowedChunkSize 33554432UL
#define nvcompANSMaxHistogramReductionLog2 ((const unsigned char)8)
#define nvcompANSRequiredCompressionAlignment 16UL
#define nvcompANSRequiredDecompressionAlignment 16UL

enum nvcompANSType_t {
  nvcomp_rANS = 0,
};
typedef enum nvcompANSType_t nvcompANSType_t;
#ifndef CUDALIB_DEFINED_nvcompBatchedANSCompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedANSCompressOpts_t
typedef struct {
  nvcompANSType_t type;
  nvcompType_t data_type;
  uint8_t max_sub_chunk_count;
  uint8_t states_per_lane;
  uint8_t histogram_reduction_log2;
  char reserved[53];
} nvcompBatchedANSCompressOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedANSDecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedANSDecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  nvcompType_t data_type;
  uint8_t max_sub_chunk_count;
  uint8_t states_per_lane;
  uint8_t skip_validate;
  char reserved[53];
} nvcompBatchedANSDecompressOpts_t;
#endif
static const nvcompBatchedANSCompressOpts_t nvcompBatchedANSCompressDefaultOpts = {(nvcompANSType_t)0, (nvcompType_t)0, (uint8_t)0, (uint8_t)0, (uint8_t)0, {(char)0}};
static const nvcompBatchedANSDecompressOpts_t nvcompBatchedANSDecompressDefaultOpts = {(nvcompDecompressBackend_t)0, (nvcompType_t)255, (uint8_t)0, (uint8_t)0, (uint8_t)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/ans.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_ans.h>)
#include <cudalib/any/nvcomp_ans.h>
#endif
#endif
