/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nppi_color_conversion
#define CUDALIB_GENERATED_nppi_color_conversion

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nppi_color_conversion.h>) && __has_include(<cuda_runtime_api.h>)
#include <nppi_color_conversion.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nppi_color_conversion.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/nppi_color_conversion.h.inc"
NppStatus nppiNV12ToRGB_601_8u_P2C3R_Ctx(const Npp8u *const pSrc[2], int rSrcStep, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppStreamContext nppStreamCtx);
NppStatus nppiNV12ToBGR_601_8u_P2C3R_Ctx(const Npp8u *const pSrc[2], int rSrcStep, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_8u_ToUYVP_10u_C3C3R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_8u_ToUYVP_10u_P3C3R_Ctx(const Npp8u *const pSrc[3], const int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_8u_ToUYVP_10u_C3P3R_Ctx(const Npp8u *const pSrc, const int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst[3], int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGBA_8u_ToUYVP_10u_AC4C3R_Ctx(const Npp8u *const pSrc, const int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_16u_ToUYVP_10u_C3C3R_Ctx(const Npp16u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_16u_ToUYVP_10u_P3C3R_Ctx(const Npp16u *const pSrc[3], const int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGBA_16u_ToUYVP_10u_AC4C3R_Ctx(const Npp16u *const pSrc, const int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_16f_ToUYVP_10u_C3C3R_Ctx(const Npp16f *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_16f_ToUYVP_10u_P3C3R_Ctx(const Npp16f *const pSrc[3], const int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGBA_16f_ToUYVP_10u_AC4C3R_Ctx(const Npp16f *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVP_10u_ToRGB_8u_C3C3R_Ctx(const Npp8u *pSrc, int srcStep, NppiPoint oSrcOffset, Npp8u *pDst, int dstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVP_10u_ToRGB_8u_C3AC4R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp8u alpha, NppStreamContext nppStreamCtx);
NppStatus nppiUYVP_10u_ToRGB_8u_C3P3R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst[3], const int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVP_10u_ToRGB_16u_C3C3R_Ctx(const Npp8u *pSrc, int srcStep, NppiPoint oSrcOffset, Npp16u *pDst, int dstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVP_10u_ToRGB_16u_C3AC4R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp16u alpha, NppStreamContext nppStreamCtx);
NppStatus nppiUYVP_10u_ToRGB_16u_C3P3R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp16u *pDst[3], const int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVP_10u_ToRGB_16f_C3C3R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp16f *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVP_10u_ToRGBA_16f_C3AC4R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp16f *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp32f nAlphaValue, NppStreamContext nppStreamCtx);
NppStatus nppiUYVP_10u_ToRGB_16f_C3P3R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp16f *const pDst[3], const int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_8u_ToUYVY_8u_C3C3R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_8u_ToUYVY_8u_P3C3R_Ctx(const Npp8u *const pSrc[3], const int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGBA_8u_ToUYVY_8u_AC4C3R_Ctx(const Npp8u *const pSrc, const int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_16u_ToUYVY16_16u_C3C3R_Ctx(const Npp16u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGB_16u_ToUYVY16_16u_P3C3R_Ctx(const Npp16u *const pSrc[3], const int nSrcStep, NppiPoint oSrcOffset, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGBA_16u_ToUYVY16_16u_AC4C3R_Ctx(const Npp16u *const pSrc, const int nSrcStep, NppiPoint oSrcOffset, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVY_8u_ToRGB_8u_C3C3R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVY_8u_ToRGB_8u_C3AC4R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp8u nAlpha, NppStreamContext nppStreamCtx);
NppStatus nppiUYVY_8u_ToRGB_8u_C3P3R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp8u *pDst[3], const int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVY16_16u_ToRGB_16u_C3C3R_Ctx(const Npp16u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiUYVY16_16u_ToRGB_16u_C3AC4R_Ctx(const Npp16u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp16u nAlpha, NppStreamContext nppStreamCtx);
NppStatus nppiUYVY16_16u_ToRGB_16u_C3P3R_Ctx(const Npp16u *pSrc, int nSrcStep, NppiPoint oSrcOffset, Npp16u *pDst[3], const int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiNV12ToRGB_8u_P2C4R_Ctx(const Npp8u *const pSrc[2], int nSrcStep, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp8u nAlpha, NppStreamContext nppStreamCtx);
NppStatus nppiNV12ToBGR_8u_P2C4R_Ctx(const Npp8u *const pSrc[2], int nSrcStep, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp8u nAlpha, NppStreamContext nppStreamCtx);
NppStatus nppiNV12ToRGB_BT2020_8u_P2C3R_Ctx(const Npp8u *const pSrc[2], int nSrcStep, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppStreamContext nppStreamCtx);
NppStatus nppiNV12ToBGR_BT2020_8u_P2C3R_Ctx(const Npp8u *const pSrc[2], int nSrcStep, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppStreamContext nppStreamCtx);
NppStatus nppiP010ToRGB_8u_P2C3R_Ctx(const Npp16u *const pSrc[2], int nSrcStep, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiP010ToRGB_8u_P2C4R_Ctx(const Npp16u *const pSrc[2], int nSrcStep, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp8u nAlpha, NppStreamContext nppStreamCtx);
NppStatus nppiP010ToRGB_16u_P2C3R_Ctx(const Npp16u *const pSrc[2], int nSrcStep, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiP010ToRGB_16u_P2C4R_Ctx(const Npp16u *const pSrc[2], int nSrcStep, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp16u nAlpha, NppStreamContext nppStreamCtx);
NppStatus nppiP016ToRGB_16u_P2C3R_Ctx(const Npp16u *const pSrc[2], int nSrcStep, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiP016ToRGB_16u_P2C4R_Ctx(const Npp16u *const pSrc[2], int nSrcStep, Npp16u *pDst, int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, Npp16u nAlpha, NppStreamContext nppStreamCtx);
NppStatus nppiRGBToNV12_8u_C3P2R_Ctx(const Npp8u *pSrc, int nSrcStep, Npp8u *pDst[2], int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiRGBToNV12_8u_P3P2R_Ctx(const Npp8u *const pSrc[3], int nSrcStep, Npp8u *pDst[2], int nDstStep, NppiSize oSizeROI, NppiColorSpace eColorSpace, NppStreamContext nppStreamCtx);
NppStatus nppiYUV420ToNV12_8u_P3P2R_Ctx(const Npp8u *const pSrc[3], const int aSrcStep[3], Npp8u *pDst[2], int nDstStep, NppiSize oSizeROI, NppStreamContext nppStreamCtx);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nppi_color_conversion.h>)
#include <cudalib/any/nppi_color_conversion.h>
#endif
#endif
