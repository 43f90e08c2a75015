/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_shared_types
#define CUDALIB_GENERATED_nvcomp_shared_types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/shared_types.h>)
#include <nvcomp/shared_types.h>
#else

#include <cudalib/detail/prelude.h>


enum nvcompStatus_t {
  nvcompSuccess = 0,
  nvcompErrorInvalidValue = 10,
  nvcompErrorNotSupported = 11,
  nvcompErrorCannotDecompress = 12,
  nvcompErrorBadChecksum = 13,
  nvcompErrorCannotVerifyChecksums = 14,
  nvcompErrorOutputBufferTooSmall = 15,
  nvcompErrorWrongHeaderLength = 16,
  nvcompErrorAlignment = 17,
  nvcompErrorChunkSizeTooLarge = 18,
  nvcompErrorCannotCompress = 19,
  nvcompErrorWrongInputLength = 20,
  nvcompErrorBatchSizeTooLarge = 21,
  nvcompErrorSubChunkCountTooLarge = 22,
  nvcompErrorSubChunkCountTooSmall = 23,
  nvcompErrorOutputBufferAlignmentTooSmall = 24,
  nvcompErrorCudaError = 1000,
  nvcompErrorInternal = 10000,
};
typedef enum nvcompStatus_t nvcompStatus_t;
enum nvcompType_t {
  NVCOMP_TYPE_CHAR = 0,
  NVCOMP_TYPE_UCHAR = 1,
  NVCOMP_TYPE_SHORT = 2,
  NVCOMP_TYPE_USHORT = 3,
  NVCOMP_TYPE_INT = 4,
  NVCOMP_TYPE_UINT = 5,
  NVCOMP_TYPE_LONGLONG = 6,
  NVCOMP_TYPE_ULONGLONG = 7,
  NVCOMP_TYPE_FLOAT8_E4M3 = 9,
  NVCOMP_TYPE_FLOAT16 = 10,
  NVCOMP_TYPE_FLOAT32 = 11,
  NVCOMP_TYPE_FLOAT64 = 12,
  NVCOMP_TYPE_BITS = 255,
};
typedef enum nvcompType_t nvcompType_t;
enum nvcompDecompressBackend_t {
  NVCOMP_DECOMPRESS_BACKEND_DEFAULT = 0,
  NVCOMP_DECOMPRESS_BACKEND_HARDWARE = 1,
  NVCOMP_DECOMPRESS_BACKEND_CUDA = 2,
};
typedef enum nvcompDecompressBackend_t nvcompDecompressBackend_t;
#ifndef CUDALIB_DEFINED_nvcompProperties_t
#define CUDALIB_DEFINED_nvcompProperties_t
typedef struct {
  uint32_t version;
  uint32_t cudart_version;
} nvcompProperties_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompAlignmentRequirements_t
#define CUDALIB_DEFINED_nvcompAlignmentRequirements_t
typedef struct {
  size_t input;
  size_t output;
  size_t temp;
} nvcompAlignmentRequirements_t;
#endif
enum nvcompBitshuffleMode_t {
  NVCOMP_BITSHUFFLE_NONE = 0,
  NVCOMP_BITSHUFFLE_MSB_FIRST = 1,
  NVCOMP_BITSHUFFLE_LSB_FIRST = 2,
};
typedef enum nvcompBitshuffleMode_t nvcompBitshuffleMode_t;


#endif
#endif
