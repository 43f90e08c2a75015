/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nppcore
#define CUDALIB_GENERATED_nppcore

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nppcore.h>) && __has_include(<cuda_runtime_api.h>)
#include <nppcore.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nppcore.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime_api.h>
#include <cudalib/nppdefs.h>



#ifdef __cplusplus
extern "C" {
#endif
const NppLibraryVersion *nppGetLibVersion(void);
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nppcore.h>)
#include <cudalib/any/nppcore.h>
#endif
#endif
