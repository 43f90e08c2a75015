/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_impl_ll_a2a__types
#define CUDALIB_GENERATED_nccl_device_impl_ll_a2a__types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/impl/ll_a2a__types.h>) && __has_include(<nccl.h>) && __has_include(<cuda.h>) && __has_include(<cuda_runtime_api.h>)
#include <nccl_device/impl/ll_a2a__types.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nccl_device/impl/ll_a2a__types.h on the include path is of another major"
#endif
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 13
#error "cudalib is set to CUDA 13, and the nccl_device/impl/ll_a2a__types.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nccl_device/ll_a2a.h>
#include <cudalib/nccl_device/impl/core__types.h>
#include <cudalib/nccl_device/core.h>


#ifndef CUDALIB_DEFINED_ncclLLA2AHandle
#define CUDALIB_DEFINED_ncclLLA2AHandle
struct ncclLLA2AHandle {
  ncclDevResourceHandle_t bufHandle;
  uint32_t nSlots;
};
#endif


#endif
#endif
