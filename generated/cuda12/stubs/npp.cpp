// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec npp;
}


const char* const enumerations[] = {
    "NppStatus NPP_NOT_SUPPORTED_MODE_ERROR=-9999 NPP_INVALID_HOST_POINTER_ERROR=-1032 NPP_INVALID_DEVICE_POINTER_ERROR=-1031 NPP_LUT_PALETTE_BITSIZE_ERROR=-1030 NPP_ZC_MODE_NOT_SUPPORTED_ERROR=-1028 NPP_NOT_SUFFICIENT_COMPUTE_CAPABILITY=-1027 NPP_TEXTURE_BIND_ERROR=-1024 NPP_WRONG_INTERSECTION_ROI_ERROR=-1020 NPP_HAAR_CLASSIFIER_PIXEL_MATCH_ERROR=-1006 NPP_MEMFREE_ERROR=-1005 NPP_MEMSET_ERROR=-1004 NPP_MEMCPY_ERROR=-1003 NPP_ALIGNMENT_ERROR=-1002 NPP_CUDA_KERNEL_EXECUTION_ERROR=-1000 NPP_STREAM_CTX_ERROR=-215 NPP_ROUND_MODE_NOT_SUPPORTED_ERROR=-213 NPP_QUALITY_INDEX_ERROR=-210 NPP_RESIZE_NO_OPERATION_ERROR=-201 NPP_OVERFLOW_ERROR=-109 NPP_NOT_EVEN_STEP_ERROR=-108 NPP_HISTOGRAM_NUMBER_OF_LEVELS_ERROR=-107 NPP_LUT_NUMBER_OF_LEVELS_ERROR=-106 NPP_CORRUPTED_DATA_ERROR=-61 NPP_CHANNEL_ORDER_ERROR=-60 NPP_ZERO_MASK_VALUE_ERROR=-59 NPP_QUADRANGLE_ERROR=-58 NPP_RECTANGLE_ERROR=-57 NPP_COEFFICIENT_ERROR=-56 NPP_NUMBER_OF_CHANNELS_ERROR=-53 NPP_COI_ERROR=-52 NPP_DIVISOR_ERROR=-51 NPP_CHANNEL_ERROR=-47 NPP_STRIDE_ERROR=-37 NPP_ANCHOR_ERROR=-34 NPP_MASK_SIZE_ERROR=-33 NPP_RESIZE_FACTOR_ERROR=-23 NPP_INTERPOLATION_ERROR=-22 NPP_MIRROR_FLIP_ERROR=-21 NPP_MOMENT_00_ZERO_ERROR=-20 NPP_THRESHOLD_NEGATIVE_LEVEL_ERROR=-19 NPP_THRESHOLD_ERROR=-18 NPP_CONTEXT_MATCH_ERROR=-17 NPP_FFT_FLAG_ERROR=-16 NPP_FFT_ORDER_ERROR=-15 NPP_STEP_ERROR=-14 NPP_SCALE_RANGE_ERROR=-13 NPP_DATA_TYPE_ERROR=-12 NPP_OUT_OFF_RANGE_ERROR=-11 NPP_DIVIDE_BY_ZERO_ERROR=-10 NPP_MEMORY_ALLOCATION_ERR=-9 NPP_NULL_POINTER_ERROR=-8 NPP_RANGE_ERROR=-7 NPP_SIZE_ERROR=-6 NPP_BAD_ARGUMENT_ERROR=-5 NPP_NO_MEMORY_ERROR=-4 NPP_NOT_IMPLEMENTED_ERROR=-3 NPP_ERROR=-2 NPP_ERROR_RESERVED=-1 NPP_NO_ERROR=0 NPP_SUCCESS=0 NPP_NO_OPERATION_WARNING=1 NPP_DIVIDE_BY_ZERO_WARNING=6 NPP_AFFINE_QUAD_INCORRECT_WARNING=28 NPP_WRONG_INTERSECTION_ROI_WARNING=29 NPP_WRONG_INTERSECTION_QUAD_WARNING=30 NPP_DOUBLE_SIZE_WARNING=35 NPP_MISALIGNED_DST_ROI_WARNING=10000",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 12.9",
};
const SymbolSet symbols{&specs::npp, enumerations, releases};

#define SHAPE_579a6e6b(name, exported, failure, signature) CUDALIB_STUB(i32, (), (), name, exported, failure, signature)
#define SHAPE_9bcf9bb0(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, ptr a1, ptr a2), (a0, a1, a2), name, exported, failure, signature)
#define SHAPE_9c4e6642(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0), (a0), name, exported, failure, signature)
#define SHAPE_d7649d42(name, exported, failure, signature) CUDALIB_STUB(u32, (), (), name, exported, failure, signature)

#define K_b5ec041f(name) SHAPE_579a6e6b(name, #name, zero, "i32")
#define K_9c71f58a(name) SHAPE_d7649d42(name, #name, zero, "u32")
#include "../../common/stubs/npp.inc"
SHAPE_9bcf9bb0(nppGetGpuDeviceProperties, "nppGetGpuDeviceProperties", zero, "i32 pMaxThreadsPerSM:ptr pMaxThreadsPerBlock:ptr pNumberOfSMs:ptr")
SHAPE_83dbef1f(nppGetGpuName, "nppGetGpuName", reason, "str")
K_b5ec041f(nppGetGpuNumSMs)
K_b5ec041f(nppGetMaxThreadsPerBlock)
K_b5ec041f(nppGetMaxThreadsPerSM)
SHAPE_83dbef1f(nppGetStream, "nppGetStream", zero, "stream")
SHAPE_9c4e6642(nppGetStreamContext, "nppGetStreamContext", status, "NppStatus pNppStreamContext:ptr")
K_9c71f58a(nppGetStreamMaxThreadsPerSM)
K_9c71f58a(nppGetStreamNumSMs)
SHAPE_9c4e6642(nppSetStream, "nppSetStream", status, "NppStatus hStream:stream")

}  // namespace cudalib::detail
