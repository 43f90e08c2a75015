/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_npps_filtering_functions
#define CUDALIB_GENERATED_npps_filtering_functions

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<npps_filtering_functions.h>) && __has_include(<cuda_runtime_api.h>)
#include <npps_filtering_functions.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the npps_filtering_functions.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
NppStatus nppsIntegralGetBufferSize_32s(size_t nLength, size_t *hpBufferSize);
NppStatus nppsIntegral_32s_Ctx(const Npp32s *pSrc, Npp32s *pDst, size_t nLength, Npp8u *pDeviceBuffer, NppStreamContext nppStreamCtx);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/npps_filtering_functions.h>)
#include <cudalib/any/npps_filtering_functions.h>
#endif
#endif
