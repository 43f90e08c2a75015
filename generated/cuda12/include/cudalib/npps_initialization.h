/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_npps_initialization
#define CUDALIB_GENERATED_npps_initialization

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<npps_initialization.h>) && __has_include(<cuda_runtime_api.h>)
#include <npps_initialization.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the npps_initialization.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/npps_initialization.h.inc"
NppStatus nppsSet_8u(Npp8u nValue, Npp8u *pDst, size_t nLength);
NppStatus nppsSet_8s(Npp8s nValue, Npp8s *pDst, size_t nLength);
NppStatus nppsSet_16u(Npp16u nValue, Npp16u *pDst, size_t nLength);
NppStatus nppsSet_16s(Npp16s nValue, Npp16s *pDst, size_t nLength);
NppStatus nppsSet_16sc(Npp16sc nValue, Npp16sc *pDst, size_t nLength);
NppStatus nppsSet_32u(Npp32u nValue, Npp32u *pDst, size_t nLength);
NppStatus nppsSet_32s(Npp32s nValue, Npp32s *pDst, size_t nLength);
NppStatus nppsSet_32sc(Npp32sc nValue, Npp32sc *pDst, size_t nLength);
NppStatus nppsSet_32f(Npp32f nValue, Npp32f *pDst, size_t nLength);
NppStatus nppsSet_32fc(Npp32fc nValue, Npp32fc *pDst, size_t nLength);
NppStatus nppsSet_64s(Npp64s nValue, Npp64s *pDst, size_t nLength);
NppStatus nppsSet_64sc(Npp64sc nValue, Npp64sc *pDst, size_t nLength);
NppStatus nppsSet_64f(Npp64f nValue, Npp64f *pDst, size_t nLength);
NppStatus nppsSet_64fc(Npp64fc nValue, Npp64fc *pDst, size_t nLength);
NppStatus nppsZero_8u(Npp8u *pDst, size_t nLength);
NppStatus nppsZero_16s(Npp16s *pDst, size_t nLength);
NppStatus nppsZero_16sc(Npp16sc *pDst, size_t nLength);
NppStatus nppsZero_32s(Npp32s *pDst, size_t nLength);
NppStatus nppsZero_32sc(Npp32sc *pDst, size_t nLength);
NppStatus nppsZero_32f(Npp32f *pDst, size_t nLength);
NppStatus nppsZero_32fc(Npp32fc *pDst, size_t nLength);
NppStatus nppsZero_64s(Npp64s *pDst, size_t nLength);
NppStatus nppsZero_64sc(Npp64sc *pDst, size_t nLength);
NppStatus nppsZero_64f(Npp64f *pDst, size_t nLength);
NppStatus nppsZero_64fc(Npp64fc *pDst, size_t nLength);
NppStatus nppsCopy_8u(const Npp8u *pSrc, Npp8u *pDst, size_t nLength);
NppStatus nppsCopy_16s(const Npp16s *pSrc, Npp16s *pDst, size_t nLength);
NppStatus nppsCopy_32s(const Npp32s *pSrc, Npp32s *pDst, size_t nLength);
NppStatus nppsCopy_32f(const Npp32f *pSrc, Npp32f *pDst, size_t nLength);
NppStatus nppsCopy_64s(const Npp64s *pSrc, Npp64s *pDst, size_t nLength);
NppStatus nppsCopy_16sc(const Npp16sc *pSrc, Npp16sc *pDst, size_t nLength);
NppStatus nppsCopy_32sc(const Npp32sc *pSrc, Npp32sc *pDst, size_t nLength);
NppStatus nppsCopy_32fc(const Npp32fc *pSrc, Npp32fc *pDst, size_t nLength);
NppStatus nppsCopy_64sc(const Npp64sc *pSrc, Npp64sc *pDst, size_t nLength);
NppStatus nppsCopy_64fc(const Npp64fc *pSrc, Npp64fc *pDst, size_t nLength);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/npps_initialization.h>)
#include <cudalib/any/npps_initialization.h>
#endif
#endif
