/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_c_api_nvshmem_coll_api
#define CUDALIB_GENERATED_c_api_nvshmem_coll_api

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<c_api/nvshmem_coll_api.h>) && __has_include(<cuda_runtime_api.h>)
#include <c_api/nvshmem_coll_api.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the c_api/nvshmem_coll_api.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/c_api/nvshmem_types.h>
#include <cudalib/c_api/nvshmem_api_macros.h>
#include <cudalib/c_api/nvshmem_macros.h>
#include <cudalib/cuda_bf16.h>
#include <cudalib/cuda_fp16.h>



#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/c_api/nvshmem_coll_api.h.inc"
#ifdef __cplusplus
}
#endif

#ifndef nvshmem_sync
#define nvshmem_sync nvshmem_team_sync
#endif

#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/c_api_nvshmem_coll_api.h>)
#include <cudalib/any/c_api_nvshmem_coll_api.h>
#endif
#endif
