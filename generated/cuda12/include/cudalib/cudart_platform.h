/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudart_platform
#define CUDALIB_GENERATED_cudart_platform

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudart_platform.h>)
#include <cudart_platform.h>
#else

#include <cudalib/detail/prelude.h>

#define isEglSupported 1



#endif
#endif
