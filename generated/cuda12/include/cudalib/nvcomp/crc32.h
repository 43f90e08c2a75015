/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_crc32
#define CUDALIB_GENERATED_nvcomp_crc32

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/crc32.h>) && __has_include(<nvcomp.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvcomp/crc32.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvcomp/crc32.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nvcomp.h>
#include <cudalib/driver_types.h>
#include <cudalib/nvcomp/shared_types.h>

#define nvcompCRC32DeducedMaxInputChunkBytes 0UL

#ifndef CUDALIB_DEFINED_nvcompCRC32Spec_t
#define CUDALIB_DEFINED_nvcompCRC32Spec_t
typedef struct {
  uint32_t poly;
  uint32_t init;
  bool ref_in;
  bool ref_out;
  uint32_t xorout;
  char reserved[16];
} nvcompCRC32Spec_t;
#endif
enum nvcompCRC32KernelKind_t {
  nvcompCRC32WarpKernel = 0,
  nvcompCRC32BlockKernel = 1,
};
typedef enum nvcompCRC32KernelKind_t nvcompCRC32KernelKind_t;
#ifndef CUDALIB_DEFINED_nvcompCRC32KernelConf_t
#define CUDALIB_DEFINED_nvcompCRC32KernelConf_t
typedef struct {
  nvcompCRC32KernelKind_t kernel_kind;
  int32_t bytes_per_read;
  int32_t blocks_per_msg;
  char reserved[20];
} nvcompCRC32KernelConf_t;
#endif
#ifndef CUDALIB_DEFINED_nvcompBatchedCRC32Opts_t
#define CUDALIB_DEFINED_nvcompBatchedCRC32Opts_t
typedef struct {
  nvcompCRC32Spec_t spec;
  nvcompCRC32KernelConf_t kernel_conf;
  char reserved[64];
} nvcompBatchedCRC32Opts_t;
#endif
enum nvcompCRC32SegmentKind_t {
  nvcompCRC32OnlySegment = 0,
  nvcompCRC32FirstSegment = 1,
  nvcompCRC32MidSegment = 2,
  nvcompCRC32LastSegment = 3,
};
typedef enum nvcompCRC32SegmentKind_t nvcompCRC32SegmentKind_t;
static const nvcompCRC32Spec_t nvcompCRC32 = {(uint32_t)79764919, (uint32_t)4294967295, (bool)1, (bool)1, (uint32_t)4294967295, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_C = {(uint32_t)517762881, (uint32_t)4294967295, (bool)1, (bool)1, (uint32_t)4294967295, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_D = {(uint32_t)2821953579, (uint32_t)4294967295, (bool)1, (bool)1, (uint32_t)4294967295, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_Q = {(uint32_t)2168537515, (uint32_t)0, (bool)0, (bool)0, (uint32_t)0, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_MEF = {(uint32_t)1947962583, (uint32_t)4294967295, (bool)1, (bool)1, (uint32_t)0, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_XFER = {(uint32_t)175, (uint32_t)0, (bool)0, (bool)0, (uint32_t)0, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_BZIP2 = {(uint32_t)79764919, (uint32_t)4294967295, (bool)0, (bool)0, (uint32_t)4294967295, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_POSIX = {(uint32_t)79764919, (uint32_t)0, (bool)0, (bool)0, (uint32_t)4294967295, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_JAMCRC = {(uint32_t)79764919, (uint32_t)4294967295, (bool)1, (bool)1, (uint32_t)0, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_MPEG_2 = {(uint32_t)79764919, (uint32_t)4294967295, (bool)0, (bool)0, (uint32_t)0, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_AUTOSAR = {(uint32_t)4104977171, (uint32_t)4294967295, (bool)1, (bool)1, (uint32_t)4294967295, {(char)0}};
static const nvcompCRC32Spec_t nvcompCRC32_CD_ROM_EDC = {(uint32_t)2147581979, (uint32_t)0, (bool)1, (bool)1, (uint32_t)0, {(char)0}};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/nvcomp/crc32.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvcomp_crc32.h>)
#include <cudalib/any/nvcomp_crc32.h>
#endif
#endif
