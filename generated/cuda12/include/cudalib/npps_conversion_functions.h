/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_npps_conversion_functions
#define CUDALIB_GENERATED_npps_conversion_functions

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<npps_conversion_functions.h>) && __has_include(<cuda_runtime_api.h>)
#include <npps_conversion_functions.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the npps_conversion_functions.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/npps_conversion_functions.h.inc"
NppStatus nppsConvert_8s16s(const Npp8s *pSrc, Npp16s *pDst, size_t nLength);
NppStatus nppsConvert_8s32f(const Npp8s *pSrc, Npp32f *pDst, size_t nLength);
NppStatus nppsConvert_8u32f(const Npp8u *pSrc, Npp32f *pDst, size_t nLength);
NppStatus nppsConvert_16s8s_Sfs(const Npp16s *pSrc, Npp8s *pDst, Npp32u nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsConvert_16s32s(const Npp16s *pSrc, Npp32s *pDst, size_t nLength);
NppStatus nppsConvert_16s32f(const Npp16s *pSrc, Npp32f *pDst, size_t nLength);
NppStatus nppsConvert_16u32f(const Npp16u *pSrc, Npp32f *pDst, size_t nLength);
NppStatus nppsConvert_32s16s(const Npp32s *pSrc, Npp16s *pDst, size_t nLength);
NppStatus nppsConvert_32s32f(const Npp32s *pSrc, Npp32f *pDst, size_t nLength);
NppStatus nppsConvert_32s64f(const Npp32s *pSrc, Npp64f *pDst, size_t nLength);
NppStatus nppsConvert_32f64f(const Npp32f *pSrc, Npp64f *pDst, size_t nLength);
NppStatus nppsConvert_64s64f(const Npp64s *pSrc, Npp64f *pDst, size_t nLength);
NppStatus nppsConvert_64f32f(const Npp64f *pSrc, Npp32f *pDst, size_t nLength);
NppStatus nppsConvert_16s32f_Sfs(const Npp16s *pSrc, Npp32f *pDst, size_t nLength, int nScaleFactor);
NppStatus nppsConvert_16s64f_Sfs(const Npp16s *pSrc, Npp64f *pDst, size_t nLength, int nScaleFactor);
NppStatus nppsConvert_32s16s_Sfs(const Npp32s *pSrc, Npp16s *pDst, size_t nLength, int nScaleFactor);
NppStatus nppsConvert_32s32f_Sfs(const Npp32s *pSrc, Npp32f *pDst, size_t nLength, int nScaleFactor);
NppStatus nppsConvert_32s64f_Sfs(const Npp32s *pSrc, Npp64f *pDst, size_t nLength, int nScaleFactor);
NppStatus nppsConvert_32f8s_Sfs(const Npp32f *pSrc, Npp8s *pDst, size_t nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsConvert_32f8u_Sfs(const Npp32f *pSrc, Npp8u *pDst, size_t nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsConvert_32f16s_Sfs(const Npp32f *pSrc, Npp16s *pDst, size_t nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsConvert_32f16u_Sfs(const Npp32f *pSrc, Npp16u *pDst, size_t nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsConvert_32f32s_Sfs(const Npp32f *pSrc, Npp32s *pDst, size_t nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsConvert_64s32s_Sfs(const Npp64s *pSrc, Npp32s *pDst, size_t nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsConvert_64f16s_Sfs(const Npp64f *pSrc, Npp16s *pDst, size_t nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsConvert_64f32s_Sfs(const Npp64f *pSrc, Npp32s *pDst, size_t nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsConvert_64f64s_Sfs(const Npp64f *pSrc, Npp64s *pDst, size_t nLength, NppRoundMode eRoundMode, int nScaleFactor);
NppStatus nppsThreshold_16s(const Npp16s *pSrc, Npp16s *pDst, size_t nLength, Npp16s nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_16s_I(Npp16s *pSrcDst, size_t nLength, Npp16s nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_16sc(const Npp16sc *pSrc, Npp16sc *pDst, size_t nLength, Npp16s nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_16sc_I(Npp16sc *pSrcDst, size_t nLength, Npp16s nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_32f(const Npp32f *pSrc, Npp32f *pDst, size_t nLength, Npp32f nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_32f_I(Npp32f *pSrcDst, size_t nLength, Npp32f nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_32fc(const Npp32fc *pSrc, Npp32fc *pDst, size_t nLength, Npp32f nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_32fc_I(Npp32fc *pSrcDst, size_t nLength, Npp32f nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_64f(const Npp64f *pSrc, Npp64f *pDst, size_t nLength, Npp64f nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_64f_I(Npp64f *pSrcDst, size_t nLength, Npp64f nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_64fc(const Npp64fc *pSrc, Npp64fc *pDst, size_t nLength, Npp64f nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_64fc_I(Npp64fc *pSrcDst, size_t nLength, Npp64f nLevel, NppCmpOp nRelOp);
NppStatus nppsThreshold_LT_16s(const Npp16s *pSrc, Npp16s *pDst, size_t nLength, Npp16s nLevel);
NppStatus nppsThreshold_LT_16s_I(Npp16s *pSrcDst, size_t nLength, Npp16s nLevel);
NppStatus nppsThreshold_LT_16sc(const Npp16sc *pSrc, Npp16sc *pDst, size_t nLength, Npp16s nLevel);
NppStatus nppsThreshold_LT_16sc_I(Npp16sc *pSrcDst, size_t nLength, Npp16s nLevel);
NppStatus nppsThreshold_LT_32f(const Npp32f *pSrc, Npp32f *pDst, size_t nLength, Npp32f nLevel);
NppStatus nppsThreshold_LT_32f_I(Npp32f *pSrcDst, size_t nLength, Npp32f nLevel);
NppStatus nppsThreshold_LT_32fc(const Npp32fc *pSrc, Npp32fc *pDst, size_t nLength, Npp32f nLevel);
NppStatus nppsThreshold_LT_32fc_I(Npp32fc *pSrcDst, size_t nLength, Npp32f nLevel);
NppStatus nppsThreshold_LT_64f(const Npp64f *pSrc, Npp64f *pDst, size_t nLength, Npp64f nLevel);
NppStatus nppsThreshold_LT_64f_I(Npp64f *pSrcDst, size_t nLength, Npp64f nLevel);
NppStatus nppsThreshold_LT_64fc(const Npp64fc *pSrc, Npp64fc *pDst, size_t nLength, Npp64f nLevel);
NppStatus nppsThreshold_LT_64fc_I(Npp64fc *pSrcDst, size_t nLength, Npp64f nLevel);
NppStatus nppsThreshold_GT_16s(const Npp16s *pSrc, Npp16s *pDst, size_t nLength, Npp16s nLevel);
NppStatus nppsThreshold_GT_16s_I(Npp16s *pSrcDst, size_t nLength, Npp16s nLevel);
NppStatus nppsThreshold_GT_16sc(const Npp16sc *pSrc, Npp16sc *pDst, size_t nLength, Npp16s nLevel);
NppStatus nppsThreshold_GT_16sc_I(Npp16sc *pSrcDst, size_t nLength, Npp16s nLevel);
NppStatus nppsThreshold_GT_32f(const Npp32f *pSrc, Npp32f *pDst, size_t nLength, Npp32f nLevel);
NppStatus nppsThreshold_GT_32f_I(Npp32f *pSrcDst, size_t nLength, Npp32f nLevel);
NppStatus nppsThreshold_GT_32fc(const Npp32fc *pSrc, Npp32fc *pDst, size_t nLength, Npp32f nLevel);
NppStatus nppsThreshold_GT_32fc_I(Npp32fc *pSrcDst, size_t nLength, Npp32f nLevel);
NppStatus nppsThreshold_GT_64f(const Npp64f *pSrc, Npp64f *pDst, size_t nLength, Npp64f nLevel);
NppStatus nppsThreshold_GT_64f_I(Npp64f *pSrcDst, size_t nLength, Npp64f nLevel);
NppStatus nppsThreshold_GT_64fc(const Npp64fc *pSrc, Npp64fc *pDst, size_t nLength, Npp64f nLevel);
NppStatus nppsThreshold_GT_64fc_I(Npp64fc *pSrcDst, size_t nLength, Npp64f nLevel);
NppStatus nppsThreshold_LTVal_16s(const Npp16s *pSrc, Npp16s *pDst, size_t nLength, Npp16s nLevel, Npp16s nValue);
NppStatus nppsThreshold_LTVal_16s_I(Npp16s *pSrcDst, size_t nLength, Npp16s nLevel, Npp16s nValue);
NppStatus nppsThreshold_LTVal_16sc(const Npp16sc *pSrc, Npp16sc *pDst, size_t nLength, Npp16s nLevel, Npp16sc nValue);
NppStatus nppsThreshold_LTVal_16sc_I(Npp16sc *pSrcDst, size_t nLength, Npp16s nLevel, Npp16sc nValue);
NppStatus nppsThreshold_LTVal_32f(const Npp32f *pSrc, Npp32f *pDst, size_t nLength, Npp32f nLevel, Npp32f nValue);
NppStatus nppsThreshold_LTVal_32f_I(Npp32f *pSrcDst, size_t nLength, Npp32f nLevel, Npp32f nValue);
NppStatus nppsThreshold_LTVal_32fc(const Npp32fc *pSrc, Npp32fc *pDst, size_t nLength, Npp32f nLevel, Npp32fc nValue);
NppStatus nppsThreshold_LTVal_32fc_I(Npp32fc *pSrcDst, size_t nLength, Npp32f nLevel, Npp32fc nValue);
NppStatus nppsThreshold_LTVal_64f(const Npp64f *pSrc, Npp64f *pDst, size_t nLength, Npp64f nLevel, Npp64f nValue);
NppStatus nppsThreshold_LTVal_64f_I(Npp64f *pSrcDst, size_t nLength, Npp64f nLevel, Npp64f nValue);
NppStatus nppsThreshold_LTVal_64fc(const Npp64fc *pSrc, Npp64fc *pDst, size_t nLength, Npp64f nLevel, Npp64fc nValue);
NppStatus nppsThreshold_LTVal_64fc_I(Npp64fc *pSrcDst, size_t nLength, Npp64f nLevel, Npp64fc nValue);
NppStatus nppsThreshold_GTVal_16s(const Npp16s *pSrc, Npp16s *pDst, size_t nLength, Npp16s nLevel, Npp16s nValue);
NppStatus nppsThreshold_GTVal_16s_I(Npp16s *pSrcDst, size_t nLength, Npp16s nLevel, Npp16s nValue);
NppStatus nppsThreshold_GTVal_16sc(const Npp16sc *pSrc, Npp16sc *pDst, size_t nLength, Npp16s nLevel, Npp16sc nValue);
NppStatus nppsThreshold_GTVal_16sc_I(Npp16sc *pSrcDst, size_t nLength, Npp16s nLevel, Npp16sc nValue);
NppStatus nppsThreshold_GTVal_32f(const Npp32f *pSrc, Npp32f *pDst, size_t nLength, Npp32f nLevel, Npp32f nValue);
NppStatus nppsThreshold_GTVal_32f_I(Npp32f *pSrcDst, size_t nLength, Npp32f nLevel, Npp32f nValue);
NppStatus nppsThreshold_GTVal_32fc(const Npp32fc *pSrc, Npp32fc *pDst, size_t nLength, Npp32f nLevel, Npp32fc nValue);
NppStatus nppsThreshold_GTVal_32fc_I(Npp32fc *pSrcDst, size_t nLength, Npp32f nLevel, Npp32fc nValue);
NppStatus nppsThreshold_GTVal_64f(const Npp64f *pSrc, Npp64f *pDst, size_t nLength, Npp64f nLevel, Npp64f nValue);
NppStatus nppsThreshold_GTVal_64f_I(Npp64f *pSrcDst, size_t nLength, Npp64f nLevel, Npp64f nValue);
NppStatus nppsThreshold_GTVal_64fc(const Npp64fc *pSrc, Npp64fc *pDst, size_t nLength, Npp64f nLevel, Npp64fc nValue);
NppStatus nppsThreshold_GTVal_64fc_I(Npp64fc *pSrcDst, size_t nLength, Npp64f nLevel, Npp64fc nValue);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/npps_conversion_functions.h>)
#include <cudalib/any/npps_conversion_functions.h>
#endif
#endif
