/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudnn_backend
#define CUDALIB_GENERATED_cudnn_backend

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudnn_backend.h>) && __has_include(<cuda_runtime_api.h>)
#include <cudnn_backend.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cudnn_backend.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cudnn_graph.h>




#endif
#endif
