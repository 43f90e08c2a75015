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
nvcompStatus_t nvcompBatchedGdeflateCompressGetRequiredAlignments(nvcompBatchedGdeflateCompressOpts_t compress_opts, nvcompAlignmentRequirements_t *alignment_requirements);
nvcompStatus_t nvcompBatchedGdeflateCompressGetTempSize(size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedGdeflateCompressOpts_t compress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGdeflateCompressGetTempSizeSync(const void *const *const device_uncompressed_chunk_ptrs, const size_t *const device_uncompressed_chunk_bytes, size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedGdeflateCompressOpts_t compress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGdeflateCompressGetMaxOutputChunkSize(size_t max_uncompressed_chunk_bytes, nvcompBatchedGdeflateCompressOpts_t compress_opts, size_t *max_compressed_chunk_bytes);
nvcompStatus_t nvcompBatchedGdeflateCompressAsync(const void *const *device_uncompressed_chunk_ptrs, const size_t *device_uncompressed_chunk_bytes, size_t max_uncompressed_chunk_bytes, size_t num_chunks, void *device_temp_ptr, size_t temp_bytes, void *const *device_compressed_chunk_ptrs, size_t *device_compressed_chunk_bytes, nvcompBatchedGdeflateCompressOpts_t compress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGdeflateDecompressGetRequiredAlignments(nvcompBatchedGdeflateDecompressOpts_t decompress_opts, nvcompAlignmentRequirements_t *alignment_requirements);
nvcompStatus_t nvcompBatchedGdeflateDecompressGetTempSize(size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedGdeflateDecompressOpts_t decompress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGdeflateDecompressGetTempSizeSync(const void *const *const device_compressed_chunk_ptrs, const size_t *const device_compressed_chunk_bytes, size_t num_chunks, size_t max_uncompressed_chunk_bytes, size_t *temp_bytes, size_t max_total_uncompressed_bytes, nvcompBatchedGdeflateDecompressOpts_t decompress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGdeflateGetDecompressSizeAsync(const void *const *device_compressed_chunk_ptrs, const size_t *device_compressed_chunk_bytes, size_t *device_uncompressed_chunk_bytes, size_t num_chunks, cudaStream_t stream);
nvcompStatus_t nvcompBatchedGdeflateDecompressAsync(const void *const *device_compressed_chunk_ptrs, const size_t *device_compressed_chunk_bytes, const size_t *device_uncompressed_buffer_bytes, size_t *device_uncompressed_chunk_bytes, size_t num_chunks, void *const device_temp_ptr, size_t temp_bytes, void *const *device_uncompressed_chunk_ptrs, nvcompBatchedGdeflateDecompressOpts_t decompress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
#ifdef __cplusplus
}
#endif


#endif
#endif
