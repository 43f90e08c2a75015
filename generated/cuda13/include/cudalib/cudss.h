/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cudss
#define CUDALIB_GENERATED_cudss

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cudss.h>) && __has_include(<cuda_runtime_api.h>)
#include <cudss.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the cudss.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/cudss_data_types.h>
#include <cudalib/cudss_distributed_interface.h>
#include <cudalib/cudss_threading_interface.h>
#include <cudalib/driver_types.h>
#include <cudalib/library_types.h>

#define CUDSS_VERSION_MAJOR 1
#define CUDSS_VERSION_MINOR 0
#define CUDSS_VERSION_PATCH 0
#define CUDSS_VERSION 10000

typedef void (*cudssLoggerCallback_t)(int, const char *, const char *);

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../common/include/cudalib/cudss.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef CUDSSAPI
#define CUDSSAPI
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/cudss.h>)
#include <cudalib/any/cudss.h>
#endif
#endif
