/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_channel_descriptor
#define CUDALIB_GENERATED_channel_descriptor

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<channel_descriptor.h>) && __has_include(<cuda_runtime_api.h>)
#include <channel_descriptor.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the channel_descriptor.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime_api.h>




#endif
#endif
