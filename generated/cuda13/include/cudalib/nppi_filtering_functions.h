/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nppi_filtering_functions
#define CUDALIB_GENERATED_nppi_filtering_functions

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nppi_filtering_functions.h>) && __has_include(<cuda_runtime_api.h>)
#include <nppi_filtering_functions.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nppi_filtering_functions.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/nppi_filtering_functions.h.inc"
NppStatus nppiFilterCannyBorder_8u_C3C1R_Ctx(const Npp8u *pSrc, int nSrcStep, NppiSize oSrcSize, NppiPoint oSrcOffset, Npp8u *pDst, int nDstStep, NppiSize oSizeROI, NppiDifferentialKernel eFilterType, NppiMaskSize eMaskSize, Npp16s nLowThreshold, Npp16s nHighThreshold, NppiNorm eNorm, NppiBorderType eBorderType, Npp8u *pDeviceBuffer, NppStreamContext nppStreamCtx);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nppi_filtering_functions.h>)
#include <cudalib/any/nppi_filtering_functions.h>
#endif
#endif
