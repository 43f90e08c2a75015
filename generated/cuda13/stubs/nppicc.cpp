// Written by cudalib-gen. Do not edit.
#include <cudalib/detail/stub.hpp>

namespace cudalib::detail {
namespace specs {
extern const LibrarySpec nppicc;
}

#ifndef CUDALIB_record_a767e504
#define CUDALIB_record_a767e504
struct record_a767e504 { i32 m0; i32 m1; };
#endif
#ifndef CUDALIB_record_2d4547a8
#define CUDALIB_record_2d4547a8
union record_2d4547a8 { u32 m0; u32 m1; };
#endif
#ifndef CUDALIB_record_354609e5
#define CUDALIB_record_354609e5
struct record_354609e5 { u64 m0[6]; };
#endif
#ifndef CUDALIB_record_101ec2d3
#define CUDALIB_record_101ec2d3
struct record_101ec2d3 { i32 m0; i32 m1; i32 m2; i32 m3; };
#endif

const char* const enumerations[] = {
    "NppStatus NPP_LIBRARY_VERSION_MISMATCH_ERROR=-9998 NPP_INVALID_HOST_POINTER_ERROR=-1032 NPP_INVALID_DEVICE_POINTER_ERROR=-1031 NPP_LUT_PALETTE_BITSIZE_ERROR=-1030 NPP_ZC_MODE_NOT_SUPPORTED_ERROR=-1028 NPP_NOT_SUFFICIENT_COMPUTE_CAPABILITY=-1027 NPP_TEXTURE_BIND_ERROR=-1024 NPP_WRONG_INTERSECTION_ROI_ERROR=-1020 NPP_HAAR_CLASSIFIER_PIXEL_MATCH_ERROR=-1006 NPP_MEMFREE_ERROR=-1005 NPP_MEMSET_ERROR=-1004 NPP_MEMCPY_ERROR=-1003 NPP_ALIGNMENT_ERROR=-1002 NPP_CUDA_KERNEL_EXECUTION_ERROR=-1000 NPP_STREAM_CTX_ERROR=-215 NPP_ROUND_MODE_NOT_SUPPORTED_ERROR=-213 NPP_QUALITY_INDEX_ERROR=-210 NPP_RESIZE_NO_OPERATION_ERROR=-201 NPP_OVERFLOW_ERROR=-109 NPP_NOT_EVEN_STEP_ERROR=-108 NPP_HISTOGRAM_NUMBER_OF_LEVELS_ERROR=-107 NPP_LUT_NUMBER_OF_LEVELS_ERROR=-106 NPP_ZERO_MASK_VALUE_ERROR=-59 NPP_CORRUPTED_DATA_ERROR=-61 NPP_CHANNEL_ORDER_ERROR=-60 NPP_DATA_TYPE_ERROR=-12 NPP_QUADRANGLE_ERROR=-58 NPP_RECTANGLE_ERROR=-57 NPP_COEFFICIENT_ERROR=-56 NPP_NUMBER_OF_CHANNELS_ERROR=-53 NPP_COI_ERROR=-52 NPP_DIVISOR_ERROR=-51 NPP_CHANNEL_ERROR=-47 NPP_STRIDE_ERROR=-37 NPP_ANCHOR_ERROR=-34 NPP_MASK_SIZE_ERROR=-33 NPP_RESIZE_FACTOR_ERROR=-23 NPP_INTERPOLATION_ERROR=-22 NPP_MIRROR_FLIP_ERROR=-21 NPP_MOMENT_00_ZERO_ERROR=-20 NPP_THRESHOLD_NEGATIVE_LEVEL_ERROR=-19 NPP_THRESHOLD_ERROR=-18 NPP_FFT_FLAG_ERROR=-16 NPP_FFT_ORDER_ERROR=-15 NPP_STEP_ERROR=-14 NPP_NOT_SUPPORTED_MODE_ERROR=-9999 NPP_CONTEXT_MATCH_ERROR=-17 NPP_SCALE_RANGE_ERROR=-13 NPP_OUT_OFF_RANGE_ERROR=-11 NPP_DIVIDE_BY_ZERO_ERROR=-10 NPP_MEMORY_ALLOCATION_ERR=-9 NPP_NULL_POINTER_ERROR=-8 NPP_RANGE_ERROR=-7 NPP_SIZE_ERROR=-6 NPP_BAD_ARGUMENT_ERROR=-5 NPP_NO_MEMORY_ERROR=-4 NPP_NOT_IMPLEMENTED_ERROR=-3 NPP_ERROR=-2 NPP_ERROR_RESERVED=-1 NPP_NO_ERROR=0 NPP_SUCCESS=0 NPP_NO_OPERATION_WARNING=1 NPP_DIVIDE_BY_ZERO_WARNING=6 NPP_AFFINE_QUAD_INCORRECT_WARNING=28 NPP_WRONG_INTERSECTION_ROI_WARNING=29 NPP_WRONG_INTERSECTION_QUAD_WARNING=30 NPP_DOUBLE_SIZE_WARNING=35 NPP_MISALIGNED_DST_ROI_WARNING=10000",
    "NppiAlphaOp NPPI_OP_ALPHA_OVER=0 NPPI_OP_ALPHA_IN=1 NPPI_OP_ALPHA_OUT=2 NPPI_OP_ALPHA_ATOP=3 NPPI_OP_ALPHA_XOR=4 NPPI_OP_ALPHA_PLUS=5 NPPI_OP_ALPHA_OVER_PREMUL=6 NPPI_OP_ALPHA_IN_PREMUL=7 NPPI_OP_ALPHA_OUT_PREMUL=8 NPPI_OP_ALPHA_ATOP_PREMUL=9 NPPI_OP_ALPHA_XOR_PREMUL=10 NPPI_OP_ALPHA_PLUS_PREMUL=11 NPPI_OP_ALPHA_PREMUL=12",
    "NppiBayerGridPosition NPPI_BAYER_BGGR=0 NPPI_BAYER_RGGB=1 NPPI_BAYER_GBRG=2 NPPI_BAYER_GRBG=3",
    "NppiColorSpace NPP_TRANSCODE_ONLY=0 NPP_BT601JPEG=1 NPP_BT709HDTV=2 NPP_BT2020HDTV=3",
    "NppiInterpolationMode NPPI_INTER_UNDEFINED=0 NPPI_INTER_NN=1 NPPI_INTER_LINEAR=2 NPPI_INTER_CUBIC=4 NPPI_INTER_CUBIC2P_BSPLINE=5 NPPI_INTER_CUBIC2P_CATMULLROM=6 NPPI_INTER_CUBIC2P_B05C03=7 NPPI_INTER_SUPER=8 NPPI_INTER_LANCZOS=16 NPPI_INTER_LANCZOS3_ADVANCED=17 NPPI_SMOOTH_EDGE=134217728",
    "NppiNorm nppiNormInf=0 nppiNormL1=1 nppiNormL2=2",
};
const char* const releases[] = {
    "* may need a newer release, such as CUDA 13.0",
    "nppiNV12ToBGR_601_8u_P2C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiNV12ToBGR_8u_P2C4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiNV12ToBGR_BT2020_8u_P2C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiNV12ToRGB_601_8u_P2C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiNV12ToRGB_8u_P2C4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiNV12ToRGB_BT2020_8u_P2C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiP010ToRGB_16u_P2C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiP010ToRGB_16u_P2C4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiP010ToRGB_8u_P2C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiP010ToRGB_8u_P2C4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiP016ToRGB_16u_P2C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiP016ToRGB_16u_P2C4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGBA_16f_ToUYVP_10u_AC4C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGBA_16u_ToUYVP_10u_AC4C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGBA_16u_ToUYVY16_16u_AC4C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGBA_8u_ToUYVP_10u_AC4C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGBA_8u_ToUYVY_8u_AC4C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGBToNV12_8u_C3P2R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGBToNV12_8u_P3P2R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_16f_ToUYVP_10u_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_16f_ToUYVP_10u_P3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_16u_ToUYVP_10u_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_16u_ToUYVP_10u_P3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_16u_ToUYVY16_16u_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_16u_ToUYVY16_16u_P3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_8u_ToUYVP_10u_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_8u_ToUYVP_10u_C3P3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_8u_ToUYVP_10u_P3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_8u_ToUYVY_8u_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiRGB_8u_ToUYVY_8u_P3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVP_10u_ToRGBA_16f_C3AC4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVP_10u_ToRGB_16f_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVP_10u_ToRGB_16f_C3P3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVP_10u_ToRGB_16u_C3AC4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVP_10u_ToRGB_16u_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVP_10u_ToRGB_16u_C3P3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVP_10u_ToRGB_8u_C3AC4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVP_10u_ToRGB_8u_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVP_10u_ToRGB_8u_C3P3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVY16_16u_ToRGB_16u_C3AC4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVY16_16u_ToRGB_16u_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVY16_16u_ToRGB_16u_C3P3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVY_8u_ToRGB_8u_C3AC4R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVY_8u_ToRGB_8u_C3C3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiUYVY_8u_ToRGB_8u_C3P3R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
    "nppiYUV420ToNV12_8u_P3P2R_Ctx needs a release after CUDA 13.0, such as CUDA 13.5",
};
const SymbolSet symbols{&specs::nppicc, enumerations, releases};

#define SHAPE_bdc881b0(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, record_a767e504 a2, ptr a3, i32 a4, record_a767e504 a5, i32 a6, record_354609e5 a7), (a0, a1, a2, a3, a4, a5, a6, a7), name, exported, failure, signature)
#define SHAPE_4db4e44d(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, record_a767e504 a2, ptr a3, i32 a4, record_a767e504 a5, i32 a6, u8 a7, record_354609e5 a8), (a0, a1, a2, a3, a4, a5, a6, a7, a8), name, exported, failure, signature)
#define SHAPE_5a302e57(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, record_a767e504 a2, ptr a3, i32 a4, record_a767e504 a5, i32 a6, u16 a7, record_354609e5 a8), (a0, a1, a2, a3, a4, a5, a6, a7, a8), name, exported, failure, signature)
#define SHAPE_3f9de4dc(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, record_a767e504 a2, ptr a3, i32 a4, record_a767e504 a5, i32 a6, f32 a7, record_354609e5 a8), (a0, a1, a2, a3, a4, a5, a6, a7, a8), name, exported, failure, signature)
#define SHAPE_f34e0208(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, ptr a2, i32 a3, record_a767e504 a4, i32 a5, u8 a6, record_354609e5 a7), (a0, a1, a2, a3, a4, a5, a6, a7), name, exported, failure, signature)
#define SHAPE_1f59fbf9(name, exported, failure, signature) CUDALIB_STUB(i32, (ptr a0, i32 a1, ptr a2, i32 a3, record_a767e504 a4, i32 a5, u16 a6, record_354609e5 a7), (a0, a1, a2, a3, a4, a5, a6, a7), name, exported, failure, signature)

#define K_b533339f(name) SHAPE_f34e0208(name, #name, status, "NppStatus pSrc:ptr nSrcStep:i32 pDst:ptr nDstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace nAlpha:u8 nppStreamCtx:struct")
#define K_d9787bc0(name) SHAPE_19e50138(name, #name, status, "NppStatus pSrc:ptr nSrcStep:i32 pDst:ptr nDstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace nppStreamCtx:struct")
#define K_4a17f024(name) SHAPE_1f59fbf9(name, #name, status, "NppStatus pSrc:ptr nSrcStep:i32 pDst:ptr nDstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace nAlpha:u16 nppStreamCtx:struct")
#define K_459b9341(name) SHAPE_bdc881b0(name, #name, status, "NppStatus pSrc:ptr nSrcStep:i32 oSrcOffset:struct pDst:ptr nDstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace nppStreamCtx:struct")
#define K_db6f6dca(name) SHAPE_bdc881b0(name, #name, status, "NppStatus pSrc:ptr srcStep:i32 oSrcOffset:struct pDst:ptr dstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace nppStreamCtx:struct")
#include "../../common/stubs/nppicc.inc"
K_a754667d(nppiNV12ToBGR_601_8u_P2C3R_Ctx)
K_b533339f(nppiNV12ToBGR_8u_P2C4R_Ctx)
K_1bd51b9c(nppiNV12ToBGR_BT2020_8u_P2C3R_Ctx)
K_a754667d(nppiNV12ToRGB_601_8u_P2C3R_Ctx)
K_b533339f(nppiNV12ToRGB_8u_P2C4R_Ctx)
K_1bd51b9c(nppiNV12ToRGB_BT2020_8u_P2C3R_Ctx)
K_d9787bc0(nppiP010ToRGB_16u_P2C3R_Ctx)
K_4a17f024(nppiP010ToRGB_16u_P2C4R_Ctx)
K_d9787bc0(nppiP010ToRGB_8u_P2C3R_Ctx)
K_b533339f(nppiP010ToRGB_8u_P2C4R_Ctx)
K_d9787bc0(nppiP016ToRGB_16u_P2C3R_Ctx)
K_4a17f024(nppiP016ToRGB_16u_P2C4R_Ctx)
K_459b9341(nppiRGBA_16f_ToUYVP_10u_AC4C3R_Ctx)
K_459b9341(nppiRGBA_16u_ToUYVP_10u_AC4C3R_Ctx)
K_459b9341(nppiRGBA_16u_ToUYVY16_16u_AC4C3R_Ctx)
K_459b9341(nppiRGBA_8u_ToUYVP_10u_AC4C3R_Ctx)
K_459b9341(nppiRGBA_8u_ToUYVY_8u_AC4C3R_Ctx)
K_d9787bc0(nppiRGBToNV12_8u_C3P2R_Ctx)
K_d9787bc0(nppiRGBToNV12_8u_P3P2R_Ctx)
K_459b9341(nppiRGB_16f_ToUYVP_10u_C3C3R_Ctx)
K_459b9341(nppiRGB_16f_ToUYVP_10u_P3C3R_Ctx)
K_459b9341(nppiRGB_16u_ToUYVP_10u_C3C3R_Ctx)
K_459b9341(nppiRGB_16u_ToUYVP_10u_P3C3R_Ctx)
K_459b9341(nppiRGB_16u_ToUYVY16_16u_C3C3R_Ctx)
K_459b9341(nppiRGB_16u_ToUYVY16_16u_P3C3R_Ctx)
K_459b9341(nppiRGB_8u_ToUYVP_10u_C3C3R_Ctx)
K_459b9341(nppiRGB_8u_ToUYVP_10u_C3P3R_Ctx)
K_459b9341(nppiRGB_8u_ToUYVP_10u_P3C3R_Ctx)
K_459b9341(nppiRGB_8u_ToUYVY_8u_C3C3R_Ctx)
K_459b9341(nppiRGB_8u_ToUYVY_8u_P3C3R_Ctx)
SHAPE_3f9de4dc(nppiUYVP_10u_ToRGBA_16f_C3AC4R_Ctx, "nppiUYVP_10u_ToRGBA_16f_C3AC4R_Ctx", status, "NppStatus pSrc:ptr nSrcStep:i32 oSrcOffset:struct pDst:ptr nDstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace nAlphaValue:f32 nppStreamCtx:struct")
K_459b9341(nppiUYVP_10u_ToRGB_16f_C3C3R_Ctx)
K_459b9341(nppiUYVP_10u_ToRGB_16f_C3P3R_Ctx)
SHAPE_5a302e57(nppiUYVP_10u_ToRGB_16u_C3AC4R_Ctx, "nppiUYVP_10u_ToRGB_16u_C3AC4R_Ctx", status, "NppStatus pSrc:ptr nSrcStep:i32 oSrcOffset:struct pDst:ptr nDstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace alpha:u16 nppStreamCtx:struct")
K_db6f6dca(nppiUYVP_10u_ToRGB_16u_C3C3R_Ctx)
K_459b9341(nppiUYVP_10u_ToRGB_16u_C3P3R_Ctx)
SHAPE_4db4e44d(nppiUYVP_10u_ToRGB_8u_C3AC4R_Ctx, "nppiUYVP_10u_ToRGB_8u_C3AC4R_Ctx", status, "NppStatus pSrc:ptr nSrcStep:i32 oSrcOffset:struct pDst:ptr nDstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace alpha:u8 nppStreamCtx:struct")
K_db6f6dca(nppiUYVP_10u_ToRGB_8u_C3C3R_Ctx)
K_459b9341(nppiUYVP_10u_ToRGB_8u_C3P3R_Ctx)
SHAPE_5a302e57(nppiUYVY16_16u_ToRGB_16u_C3AC4R_Ctx, "nppiUYVY16_16u_ToRGB_16u_C3AC4R_Ctx", status, "NppStatus pSrc:ptr nSrcStep:i32 oSrcOffset:struct pDst:ptr nDstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace nAlpha:u16 nppStreamCtx:struct")
K_459b9341(nppiUYVY16_16u_ToRGB_16u_C3C3R_Ctx)
K_459b9341(nppiUYVY16_16u_ToRGB_16u_C3P3R_Ctx)
SHAPE_4db4e44d(nppiUYVY_8u_ToRGB_8u_C3AC4R_Ctx, "nppiUYVY_8u_ToRGB_8u_C3AC4R_Ctx", status, "NppStatus pSrc:ptr nSrcStep:i32 oSrcOffset:struct pDst:ptr nDstStep:i32 oSizeROI:struct eColorSpace:NppiColorSpace nAlpha:u8 nppStreamCtx:struct")
K_459b9341(nppiUYVY_8u_ToRGB_8u_C3C3R_Ctx)
K_459b9341(nppiUYVY_8u_ToRGB_8u_C3P3R_Ctx)
K_106a3582(nppiYUV420ToNV12_8u_P3P2R_Ctx)

}  // namespace cudalib::detail
