/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cusparse_v2
#define CUDALIB_GENERATED_cusparse_v2

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cusparse_v2.h>) && __has_include(<cusparse.h>) && __has_include(<cuda_runtime_api.h>)
#include <cusparse_v2.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cusparse_v2.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cusparse.h>




#endif
#endif
