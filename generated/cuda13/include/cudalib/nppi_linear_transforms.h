/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nppi_linear_transforms
#define CUDALIB_GENERATED_nppi_linear_transforms

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nppi_linear_transforms.h>) && __has_include(<cuda_runtime_api.h>)
#include <nppi_linear_transforms.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nppi_linear_transforms.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
NppStatus nppiMagnitude_32fc32f_C1R_Ctx(const Npp32fc *pSrc, int nSrcStep, Npp32f *pDst, int nDstStep, NppiSize oSizeROI, NppStreamContext nppStreamCtx);
NppStatus nppiMagnitudeSqr_32fc32f_C1R_Ctx(const Npp32fc *pSrc, int nSrcStep, Npp32f *pDst, int nDstStep, NppiSize oSizeROI, NppStreamContext nppStreamCtx);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nppi_linear_transforms.h>)
#include <cudalib/any/nppi_linear_transforms.h>
#endif
#endif
