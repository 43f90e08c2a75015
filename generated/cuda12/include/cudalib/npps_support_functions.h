/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_npps_support_functions
#define CUDALIB_GENERATED_npps_support_functions

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<npps_support_functions.h>) && __has_include(<cuda_runtime_api.h>)
#include <npps_support_functions.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the npps_support_functions.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
Npp8u *nppsMalloc_8u(size_t nSize);
Npp8s *nppsMalloc_8s(size_t nSize);
Npp16u *nppsMalloc_16u(size_t nSize);
Npp16s *nppsMalloc_16s(size_t nSize);
Npp16sc *nppsMalloc_16sc(size_t nSize);
Npp32u *nppsMalloc_32u(size_t nSize);
Npp32s *nppsMalloc_32s(size_t nSize);
Npp32sc *nppsMalloc_32sc(size_t nSize);
Npp32f *nppsMalloc_32f(size_t nSize);
Npp32fc *nppsMalloc_32fc(size_t nSize);
Npp64s *nppsMalloc_64s(size_t nSize);
Npp64sc *nppsMalloc_64sc(size_t nSize);
Npp64f *nppsMalloc_64f(size_t nSize);
Npp64fc *nppsMalloc_64fc(size_t nSize);
void nppsFree(void *pValues);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/npps_support_functions.h>)
#include <cudalib/any/npps_support_functions.h>
#endif
#endif
