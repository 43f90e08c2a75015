/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_cascaded
#define CUDALIB_GENERATED_nvcomp_cascaded

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/cascaded.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/cascaded.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvcomp/cascaded.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompCascadedCompressionMaxAllowedChunkSize 16777216UL
#define nvcompCascadedDecompressionMaxAllowedChunkSize 16777224UL
#define nvcompCascadedRequiredCompressionAlignment 8UL
#define nvcompCascadedRequiredDecompressionAlignment 8UL

enum nvcompCascadedMode_t {
  NVCOMP_CASCADED_MODE_UNSPECIFIED = 0,
  NVCOMP_CASCADED_MODE_ASYMMETRIC = 1,
  NVCOMP_CASCADED_MODE_SYMMETRIC = 2,
};
typedef enum nvcompCascadedMode_t nvcompCascadedMode_t;
typedef enum {
  NVCOMP_CASCADED_TERMINAL_CODEC_UNSPECIFIED = 0,
  NVCOMP_CASCADED_TERMINAL_CODEC_CASCADED_BITPACK = 1,
} nvcompCascadedTerminalCodec_t;
enum nvcompCascadedFineGrainedEncoding_t {
  NVCOMP_CASCADED_FINE_GRAINED_ENCODING_NONE = 0,
  NVCOMP_CASCADED_FINE_GRAINED_ENCODING_DELTA = 1,
  NVCOMP_CASCADED_FINE_GRAINED_ENCODING_RLE = 2,
  NVCOMP_CASCADED_FINE_GRAINED_ENCODING_FOR = 4,
  NVCOMP_CASCADED_FINE_GRAINED_ENCODING_ALL = 7,
};
typedef enum nvcompCascadedFineGrainedEncoding_t nvcompCascadedFineGrainedEncoding_t;
enum nvcompCascadedCoarseGrainedEncoding_t {
  NVCOMP_CASCADED_COARSE_GRAINED_ENCODING_NONE = 0,
};
typedef enum nvcompCascadedCoarseGrainedEncoding_t nvcompCascadedCoarseGrainedEncoding_t;
#ifndef CUDALIB_DEFINED_nvcompCascadedCommonOpts_t
#define CUDALIB_DEFINED_nvcompCascadedCommonOpts_t
typedef struct {
  nvcompType_t data_type;
  nvcompCascadedMode_t mode;
  uint64_t terminal_codec_flags;
  uint64_t coarse_grained_encoding_flags;
} nvcompCascadedCommonOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedCascadedCompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedCascadedCompressOpts_t
typedef struct {
  nvcompCascadedCommonOpts_t common_opts;
  uint64_t fine_grained_encoding_flags;
  uint8_t compression_level;
  char reserved[31];
} nvcompBatchedCascadedCompressOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedCascadedDecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedCascadedDecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  nvcompCascadedCommonOpts_t common_opts;
  char reserved[32];
} nvcompBatchedCascadedDecompressOpts_t;
#endif
static const nvcompBatchedCascadedCompressOpts_t nvcompBatchedCascadedCompressDefaultOpts = {{(nvcompType_t)5, (nvcompCascadedMode_t)1, (uint64_t)1, (uint64_t)0}, (uint64_t)7, (uint8_t)3, {(char)0}};
static const nvcompBatchedCascadedDecompressOpts_t nvcompBatchedCascadedDecompressDefaultOpts = {(nvcompDecompressBackend_t)0, {(nvcompType_t)255, (nvcompCascadedMode_t)0, (uint64_t)0, (uint64_t)0}, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/cascaded.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_cascaded.h>)
#include <cudalib/any/nvcomp_cascaded.h>
#endif
#endif
