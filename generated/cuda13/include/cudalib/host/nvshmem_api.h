/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_host_nvshmem_api
#define CUDALIB_GENERATED_host_nvshmem_api

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<host/nvshmem_api.h>) && __has_include(<cuda_runtime_api.h>)
#include <host/nvshmem_api.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the host/nvshmem_api.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/device_host/nvshmem_common.cuh>
#include <cudalib/device_host_transport/nvshmem_constants.h>
#include <cudalib/host/nvshmem_macros.h>
#include <cudalib/non_abi/nvshmem_version.h>
#include <cudalib/host/nvshmem_coll_api.h>




#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/host_nvshmem_api.h>)
#include <cudalib/any/host_nvshmem_api.h>
#endif
#endif
