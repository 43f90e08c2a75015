/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cutensornet
#define CUDALIB_GENERATED_cutensornet

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cutensornet.h>) && __has_include(<cuda_runtime_api.h>)
#include <cutensornet.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the cutensornet.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cutensornet/types.h>
#include <cudalib/cutensornet/typesDistributed.h>
#include <cudalib/cuComplex.h>
#include <cudalib/driver_types.h>
#include <cudalib/library_types.h>

#define CUTENSORNET_MAJOR 2
#define CUTENSORNET_MINOR 16
#define CUTENSORNET_PATCH 0
#define CUTENSORNET_VERSION 21600


#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cutensornet.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cutensornet.h>)
#include <cudalib/any/cutensornet.h>
#endif
#endif
