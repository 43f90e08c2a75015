/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvshmem_host
#define CUDALIB_GENERATED_nvshmem_host

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvshmem_host.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <nvshmem_host.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvshmem_host.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nvshmem_host.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/c_api/nvshmem_api.h>
#include <cudalib/c_api/nvshmemx_api.h>




#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/nvshmem_host.h>)
#include <cudalib/any/nvshmem_host.h>
#endif
#endif
