// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nvcomp;
}

#ifndef CUDALIB_record_cb34b73d
#define CUDALIB_record_cb34b73d
struct record_cb34b73d { u32 m0[16]; };
#endif
#ifndef CUDALIB_record_cbacf833
#define CUDALIB_record_cbacf833
struct record_cbacf833 { u64 m0[8]; };
#endif
#ifndef CUDALIB_record_02a28b11
#define CUDALIB_record_02a28b11
struct record_02a28b11 { i32 m0; i32 m1; u64 m2; u64 m3; };
#endif
#ifndef CUDALIB_record_4417cd34
#define CUDALIB_record_4417cd34
struct record_4417cd34 { u32 m0; u32 m1; bool m2; bool m3; u32 m4; char m5[16]; };
#endif
#ifndef CUDALIB_record_9881aefd
#define CUDALIB_record_9881aefd
struct record_9881aefd { i32 m0; i32 m1; i32 m2; char m3[20]; };
#endif
#ifndef CUDALIB_record_897b2f72
#define CUDALIB_record_897b2f72
struct record_897b2f72 { u32 m0[32]; };
#endif
#ifndef CUDALIB_record_88022697
#define CUDALIB_record_88022697
struct record_88022697 { u8 m0[64]; };
#endif
#ifndef CUDALIB_record_bc5aa25b
#define CUDALIB_record_bc5aa25b
struct record_bc5aa25b { u16 m0; };
#endif

const char* const enumerations[] = {
    "bitcompAlgorithm_t BITCOMP_DEFAULT_ALGO=0 BITCOMP_SPARSE_ALGO=1",
    "bitcompDataType_t BITCOMP_UNSIGNED_8BIT=0 BITCOMP_SIGNED_8BIT=1 BITCOMP_UNSIGNED_16BIT=2 BITCOMP_SIGNED_16BIT=3 BITCOMP_UNSIGNED_32BIT=4 BITCOMP_SIGNED_32BIT=5 BITCOMP_UNSIGNED_64BIT=6 BITCOMP_SIGNED_64BIT=7 BITCOMP_FP16_DATA=8 BITCOMP_FP32_DATA=9 BITCOMP_FP64_DATA=10",
    "bitcompMode_t BITCOMP_LOSSLESS=0 BITCOMP_LOSSY_FP_TO_SIGNED=1 BITCOMP_LOSSY_FP_TO_UNSIGNED=2",
    "bitcompResult_t BITCOMP_SUCCESS=0 BITCOMP_INVALID_PARAMETER=-1 BITCOMP_INVALID_COMPRESSED_DATA=-2 BITCOMP_INVALID_ALIGNMENT=-3 BITCOMP_INVALID_INPUT_LENGTH=-4 BITCOMP_CUDA_KERNEL_LAUNCH_ERROR=-5 BITCOMP_CUDA_API_ERROR=-6 BITCOMP_UNKNOWN_ERROR=-7",
    "nvcompCRC32SegmentKind_t nvcompCRC32OnlySegment=0 nvcompCRC32FirstSegment=1 nvcompCRC32MidSegment=2 nvcompCRC32LastSegment=3",
    "nvcompStatus_t nvcompSuccess=0 nvcompErrorInvalidValue=10 nvcompErrorNotSupported=11 nvcompErrorCannotDecompress=12 nvcompErrorBadChecksum=13 nvcompErrorCannotVerifyChecksums=14 nvcompErrorOutputBufferTooSmall=15 nvcompErrorWrongHeaderLength=16 nvcompErrorAlignment=17 nvcompErrorChunkSizeTooLarge=18 nvcompErrorCannotCompress=19 nvcompErrorWrongInputLength=20 nvcompErrorBatchSizeTooLarge=21 nvcompErrorSubChunkCountTooLarge=22 nvcompErrorSubChunkCountTooSmall=23 nvcompErrorOutputBufferAlignmentTooSmall=24 nvcompErrorCudaError=1000 nvcompErrorInternal=10000",
};
const char* const releases[] = {
    "* may need a newer release, such as nvCOMP 6.0",
};
const SymbolSet symbols{&specs::nvcomp, enumerations, releases};


#include "../../common/stubs/nvcomp.inc"

}  // namespace cudalib::detail
