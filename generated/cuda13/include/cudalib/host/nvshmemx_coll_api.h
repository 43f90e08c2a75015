/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_host_nvshmemx_coll_api
#define CUDALIB_GENERATED_host_nvshmemx_coll_api

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<host/nvshmemx_coll_api.h>) && __has_include(<cuda_runtime_api.h>)
#include <host/nvshmemx_coll_api.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the host/nvshmemx_coll_api.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/host/nvshmem_macros.h>




#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/host_nvshmemx_coll_api.h>)
#include <cudalib/any/host_nvshmemx_coll_api.h>
#endif
#endif
