/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_impl_lsa_barrier__types
#define CUDALIB_GENERATED_nccl_device_impl_lsa_barrier__types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/impl/lsa_barrier__types.h>) && __has_include(<nccl.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <nccl_device/impl/lsa_barrier__types.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nccl_device/impl/lsa_barrier__types.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nccl_device/impl/lsa_barrier__types.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nccl_device/lsa_barrier.h>
#include <cudalib/nccl_device/impl/core__types.h>
#include <cudalib/nccl_device/core.h>


#ifndef CUDALIB_DEFINED_ncclLsaBarrierHandle
#define CUDALIB_DEFINED_ncclLsaBarrierHandle
struct ncclLsaBarrierHandle {
  ncclDevResourceHandle_t bufHandle;
  int nBarriers;
};
#endif


#endif
#endif
