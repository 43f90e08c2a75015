/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_ans
#define CUDALIB_GENERATED_nvcomp_ans

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/ans.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/ans.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nvcomp/ans.h on the include path is of another major"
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
nvcompStatus_t nvcompBatchedANSCompressGetRequiredAlignments(nvcompBatchedANSCompressOpts_t compress_opts, nvcompAlignmentRequirements_t *alignment_requirements);
nvcompStatus_t nvcompBatchedANSCompressGetTempSize(size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedANSCompressOpts_t compress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedANSCompressGetTempSizeSync(const void *const *const device_uncompressed_chunk_ptrs, const size_t *const device_uncompressed_chunk_bytes, size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedANSCompressOpts_t compress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedANSCompressGetMaxOutputChunkSize(size_t max_uncompressed_chunk_bytes, nvcompBatchedANSCompressOpts_t compress_opts, size_t *max_compressed_chunk_bytes);
nvcompStatus_t nvcompBatchedANSCompressAsync(const void *const *device_uncompressed_chunk_ptrs, const size_t *device_uncompressed_chunk_bytes, size_t max_uncompressed_chunk_bytes, size_t num_chunks, void *device_temp_ptr, size_t temp_bytes, void *const *device_compressed_chunk_ptrs, size_t *device_compressed_chunk_bytes, nvcompBatchedANSCompressOpts_t compress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
nvcompStatus_t nvcompBatchedANSDecompressGetRequiredAlignments(nvcompBatchedANSDecompressOpts_t decompress_opts, nvcompAlignmentRequirements_t *alignment_requirements);
nvcompStatus_t nvcompBatchedANSDecompressGetTempSize(size_t num_chunks, size_t max_uncompressed_chunk_bytes, nvcompBatchedANSDecompressOpts_t decompress_opts, size_t *temp_bytes, size_t max_total_uncompressed_bytes, cudaStream_t stream);
nvcompStatus_t nvcompBatchedANSDecompressGetTempSizeSync(const void *const *const device_compressed_chunk_ptrs, const size_t *const device_compressed_chunk_bytes, size_t num_chunks, size_t max_uncompressed_chunk_bytes, size_t *temp_bytes, size_t max_total_uncompressed_bytes, nvcompBatchedANSDecompressOpts_t decompress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
nvcompStatus_t nvcompBatchedANSGetDecompressSizeAsync(const void *const *device_compressed_chunk_ptrs, const size_t *device_compressed_chunk_bytes, size_t *device_uncompressed_chunk_bytes, size_t num_chunks, cudaStream_t stream);
nvcompStatus_t nvcompBatchedANSDecompressAsync(const void *const *device_compressed_chunk_ptrs, const size_t *device_compressed_chunk_bytes, const size_t *device_uncompressed_buffer_bytes, size_t *device_uncompressed_chunk_bytes, size_t num_chunks, void *const device_temp_ptr, size_t temp_bytes, void *const *device_uncompressed_chunk_ptrs, nvcompBatchedANSDecompressOpts_t decompress_opts, nvcompStatus_t *device_statuses, cudaStream_t stream);
#ifdef __cplusplus
}
#endif


#endif
#endif
