/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_gzip
#define CUDALIB_GENERATED_nvcomp_gzip

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/gzip.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/gzip.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvcomp/gzip.h on the include path is of another major"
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
nvcompStatus_t nvcompBatchedGzipCompressGetTempSize(size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedGzipCompressOpts_t compress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGzipCompressGetRequiredAlignments(nvcompBatchedGzipCompressOpts_t compress_opts, nvcompAlignmentRequirements_t *alignment_requirements);
nvcompStatus_t nvcompBatchedGzipCompressGetTempSizeSync(const void *const *const device_uncompressed_chunk_ptrs, const size_t *const device_uncompressed_chunk_bytes, size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedGzipCompressOpts_t compress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGzipCompressGetMaxOutputChunkSize(size_t max_uncompressed_chunk_bytes, nvcompBatchedGzipCompressOpts_t compress_opts, size_t *max_compressed_chunk_bytes);
nvcompStatus_t nvcompBatchedGzipCompressAsync(const void *const *device_uncompressed_chunk_ptrs, const size_t *device_uncompressed_chunk_bytes, size_t max_uncompressed_chunk_bytes, size_t num_chunks, void *device_temp_ptr, size_t temp_bytes, void *const *device_compressed_chunk_ptrs, size_t *device_compressed_chunk_bytes, nvcompBatchedGzipCompressOpts_t compress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGzipDecompressGetRequiredAlignments(nvcompBatchedGzipDecompressOpts_t decompress_opts, nvcompAlignmentRequirements_t *alignment_requirements);
nvcompStatus_t nvcompBatchedGzipDecompressGetTempSize(size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedGzipDecompressOpts_t decompress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGzipDecompressGetTempSizeSync(const void *const *const device_compressed_chunk_ptrs, const size_t *const device_compressed_chunk_bytes, size_t num_chunks, size_t max_uncompressed_chunk_bytes, size_t *temp_bytes, size_t max_total_uncompressed_bytes, nvcompBatchedGzipDecompressOpts_t decompress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGzipGetDecompressSizeAsync(const void *const *device_compressed_chunk_ptrs, const size_t *device_compressed_chunk_bytes, size_t *device_uncompressed_chunk_bytes, size_t num_chunks, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGzipDecompressAsync(const void *const *device_compressed_chunk_ptrs, const size_t *device_compressed_chunk_bytes, const size_t *device_uncompressed_buffer_bytes, size_t *device_uncompressed_chunk_bytes, size_t num_chunks, void *const device_temp_ptr, size_t temp_bytes, void *const *device_uncompressed_chunk_ptrs, nvcompBatchedGzipDecompressOpts_t decompress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
#ifdef __cplusplus
}
#endif


#endif
#endif
