/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_host_nvshmemx_api
#define CUDALIB_GENERATED_host_nvshmemx_api

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<host/nvshmemx_api.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <host/nvshmemx_api.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the host/nvshmemx_api.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the host/nvshmemx_api.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/device_host_transport/nvshmem_constants.h>
#include <cudalib/device_host/nvshmem_common.cuh>
#include <cudalib/non_abi/nvshmem_version.h>
#include <cudalib/host/nvshmemx_coll_api.h>
#include <cudalib/host/nvshmem_macros.h>
#include <cudalib/host/nvshmem_api.h>




#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/host_nvshmemx_api.h>)
#include <cudalib/any/host_nvshmemx_api.h>
#endif
#endif
