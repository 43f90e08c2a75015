// Written by cudalib-gen. Do not edit.
#pragma once
#ifdef __GNUC__
#pragma GCC system_header
#endif

#include <cudalib/nppi_filtering_functions.h>
#include <cudalib/detail/short_names.hpp>

namespace cudalib::npp {
#include "../../../common/include/cudalib/nppif.hpp.inc"
#define CUDALIB_3b10b043(N_, C_) CUDALIB_PASS(N_, C_, "nppif", (const Npp8u *pSrc, int nSrcStep, NppiSize oSrcSize, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiDifferentialKernel eFilterType, NppiMaskSize eMaskSize, Npp16s nLowThreshold, Npp16s nHighThreshold, NppiNorm eNorm, NppiBorderType eBorderType, Npp8u *pDeviceBuffer, NppStreamContext nppStreamCtx), pSrc,nSrcStep,oSrcSize,oSrcOffset,pDst,nDstStep,oSizeROI,eFilterType,eMaskSize,nLowThreshold,nHighThreshold,eNorm,eBorderType,pDeviceBuffer,nppStreamCtx)
CUDALIB_3b10b043(i_filter_canny_border_8u_c1r_ctx,nppiFilterCannyBorder_8u_C1R_Ctx)
CUDALIB_3b10b043(i_filter_canny_border_8u_c3c1r_ctx,nppiFilterCannyBorder_8u_C3C1R_Ctx)
}
