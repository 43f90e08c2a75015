/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_npps_initialization
#define CUDALIB_GENERATED_npps_initialization

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<npps_initialization.h>) && __has_include(<cuda_runtime_api.h>)
#include <npps_initialization.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the npps_initialization.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
NppStatus nppsSet_8u_Ctx(Npp8u nValue, Npp8u *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_8s_Ctx(Npp8s nValue, Npp8s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_16u_Ctx(Npp16u nValue, Npp16u *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_16s_Ctx(Npp16s nValue, Npp16s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_16sc_Ctx(Npp16sc nValue, Npp16sc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_32u_Ctx(Npp32u nValue, Npp32u *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_32s_Ctx(Npp32s nValue, Npp32s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_32sc_Ctx(Npp32sc nValue, Npp32sc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_32f_Ctx(Npp32f nValue, Npp32f *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_32fc_Ctx(Npp32fc nValue, Npp32fc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_64s_Ctx(Npp64s nValue, Npp64s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_64sc_Ctx(Npp64sc nValue, Npp64sc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_64f_Ctx(Npp64f nValue, Npp64f *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsSet_64fc_Ctx(Npp64fc nValue, Npp64fc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_8u_Ctx(Npp8u *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_16s_Ctx(Npp16s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_16sc_Ctx(Npp16sc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_32s_Ctx(Npp32s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_32sc_Ctx(Npp32sc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_32f_Ctx(Npp32f *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_32fc_Ctx(Npp32fc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_64s_Ctx(Npp64s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_64sc_Ctx(Npp64sc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_64f_Ctx(Npp64f *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsZero_64fc_Ctx(Npp64fc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_8u_Ctx(const Npp8u *pSrc, Npp8u *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_16s_Ctx(const Npp16s *pSrc, Npp16s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_32s_Ctx(const Npp32s *pSrc, Npp32s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_32f_Ctx(const Npp32f *pSrc, Npp32f *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_64s_Ctx(const Npp64s *pSrc, Npp64s *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_16sc_Ctx(const Npp16sc *pSrc, Npp16sc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_32sc_Ctx(const Npp32sc *pSrc, Npp32sc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_32fc_Ctx(const Npp32fc *pSrc, Npp32fc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_64sc_Ctx(const Npp64sc *pSrc, Npp64sc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
NppStatus nppsCopy_64fc_Ctx(const Npp64fc *pSrc, Npp64fc *pDst, size_t nLength, NppStreamContext nppStreamCtx);
#ifdef __cplusplus
}
#endif


#endif
#endif
