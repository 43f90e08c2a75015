/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_lz4
#define CUDALIB_GENERATED_nvcomp_lz4

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/lz4.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/lz4.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvcomp/lz4.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompLZ4CompressionMaxAllowedChunkSize 16777216UL
#define nvcompLZ4DecompressionMaxAllowedChunkSize 4294967295UL
#define nvcompLZ4RequiredCompressionAlignment 4UL
#define nvcompLZ4RequiredDecompressionAlignment 4UL

#ifndef CUDALIB_DEFINED_nvcompBatchedLZ4CompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedLZ4CompressOpts_t
typedef struct {
  nvcompType_t data_type;
  nvcompBitshuffleMode_t bitshuffle_mode;
  char reserved[56];
} nvcompBatchedLZ4CompressOpts_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedLZ4DecompressOpts_t
#define CUDALIB_DEFINED_nvcompBatchedLZ4DecompressOpts_t
typedef struct {
  nvcompDecompressBackend_t backend;
  int sort_before_hw_decompress;
  nvcompType_t data_type;
  nvcompBitshuffleMode_t bitshuffle_mode;
  char reserved[48];
} nvcompBatchedLZ4DecompressOpts_t;
#endif
static const nvcompBatchedLZ4CompressOpts_t nvcompBatchedLZ4CompressDefaultOpts = {(nvcompType_t)0, (nvcompBitshuffleMode_t)0, {(char)0}};
static const nvcompBatchedLZ4DecompressOpts_t nvcompBatchedLZ4DecompressDefaultOpts = {(nvcompDecompressBackend_t)0, (int)0, (nvcompType_t)0, (nvcompBitshuffleMode_t)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
nvcompStatus_t nvcompBatchedLZ4CompressGetRequiredAlignments(nvcompBatchedLZ4CompressOpts_t compress_opts, nvcompAlignmentRequirements_t *alignment_requirements);
nvcompStatus_t nvcompBatchedLZ4CompressGetTempSize(size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedLZ4CompressOpts_t compress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedLZ4CompressGetTempSizeSync(const void *const *const device_uncompressed_chunk_ptrs, const size_t *const device_uncompressed_chunk_bytes, size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedLZ4CompressOpts_t compress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedLZ4CompressGetMaxOutputChunkSize(size_t max_uncompressed_chunk_bytes, nvcompBatchedLZ4CompressOpts_t compress_opts, size_t *max_compressed_chunk_bytes);
nvcompStatus_t nvcompBatchedLZ4CompressAsync(const void *const *device_uncompressed_chunk_ptrs, const size_t *device_uncompressed_chunk_bytes, size_t max_uncompressed_chunk_bytes, size_t num_chunks, void *device_temp_ptr, size_t temp_bytes, void *const *device_compressed_chunk_ptrs, size_t *device_compressed_chunk_bytes, nvcompBatchedLZ4CompressOpts_t compress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
nvcompStatus_t nvcompBatchedLZ4DecompressGetRequiredAlignments(nvcompBatchedLZ4DecompressOpts_t decompress_opts, nvcompAlignmentRequirements_t *alignment_requirements);
nvcompStatus_t nvcompBatchedLZ4DecompressGetTempSize(size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedLZ4DecompressOpts_t decompress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedLZ4DecompressGetTempSizeSync(const void *const *const device_compressed_chunk_ptrs, const size_t *const device_compressed_chunk_bytes, size_t num_chunks, size_t max_uncompressed_chunk_bytes, size_t *temp_bytes, size_t max_total_uncompressed_bytes, nvcompBatchedLZ4DecompressOpts_t decompress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
nvcompStatus_t nvcompBatchedLZ4GetDecompressSizeAsync(const void *const *device_compressed_chunk_ptrs, const size_t *device_compressed_chunk_bytes, size_t *device_uncompressed_chunk_bytes, size_t num_chunks, cudaStream_t stream);
nvcompStatus_t nvcompBatchedLZ4DecompressAsync(const void *const *device_compressed_chunk_ptrs, const size_t *device_compressed_chunk_bytes, const size_t *device_uncompressed_buffer_bytes, size_t *device_uncompressed_chunk_bytes, size_t num_chunks, void *const device_temp_ptr, size_t temp_bytes, void *const *device_uncompressed_chunk_ptrs, nvcompBatchedLZ4DecompressOpts_t decompress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
#ifdef __cplusplus
}
#endif


#endif
#endif
