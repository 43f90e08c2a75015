/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_c_api_nvshmemx_api
#define CUDALIB_GENERATED_c_api_nvshmemx_api

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<c_api/nvshmemx_api.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <c_api/nvshmemx_api.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the c_api/nvshmemx_api.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the c_api/nvshmemx_api.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/cuda_runtime.h>
#include <cudalib/c_api/nvshmem_api_constants.h>
#include <cudalib/c_api/nvshmem_api_macros.h>
#include <cudalib/c_api/nvshmem_types.h>
#include <cudalib/c_api/nvshmem_version.h>
#include <cudalib/c_api/nvshmemx_coll_api.h>
#include <cudalib/c_api/nvshmem_macros.h>
#include <cudalib/c_api/nvshmemx_status.h>
#include <cudalib/c_api/nvshmem_api.h>
#include <cudalib/c_api/nvshmemx_uniqueid.h>
#include <cudalib/cuda_bf16.h>
#include <cudalib/cuda_fp16.h>
#include <cudalib/driver_types.h>


enum flags {
  NVSHMEMX_INIT_THREAD_PES = 1,
  NVSHMEMX_INIT_WITH_MPI_COMM = 2,
  NVSHMEMX_INIT_WITH_SHMEM = 4,
  NVSHMEMX_INIT_WITH_UNIQUEID = 8,
  NVSHMEMX_INIT_MAX = -2147483648,
};

#ifdef __cplusplus
extern "C" {
#endif
#include "../../../../common/include/cudalib/c_api/nvshmemx_api.h.inc"
#ifdef __cplusplus
}
#endif


#endif
#if defined(CUDALIB_ANY_MAJOR) && __has_include(<cudalib/any/c_api_nvshmemx_api.h>)
#include <cudalib/any/c_api_nvshmemx_api.h>
#endif
#endif
