/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudnn
#define CUDALIB_GENERATED_cudnn

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudnn.h>) && __has_include(<cuda_runtime_api.h>)
#include <cudnn.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cudnn.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime_api.h>
#include <cudalib/cudnn_version.h>
#include <cudalib/cudnn_graph.h>
#include <cudalib/cudnn_ops.h>
#include <cudalib/cudnn_adv.h>
#include <cudalib/cudnn_cnn.h>
#include <cudalib/cudnn_subquadratic_ops.h>
#include <cudalib/cudnn_gnn_ops.h>




#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cudnn.h>)
#include <cudalib/any/cudnn.h>
#endif
#endif
