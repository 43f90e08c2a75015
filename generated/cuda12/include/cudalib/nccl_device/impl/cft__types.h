/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_impl_cft__types
#define CUDALIB_GENERATED_nccl_device_impl_cft__types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/impl/cft__types.h>) && __has_include(<nccl.h>) && __has_include(<cuda_runtime_api.h>)
#include <nccl_device/impl/cft__types.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/impl/cft__types.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nccl_device/cft.h>


#ifndef CUDALIB_DEFINED_ncclCftSmem
#define CUDALIB_DEFINED_ncclCftSmem
struct ncclCftSmem {
  CUDALIB_ALIGNAS(16) uint64_t bar;
};
#endif


#endif
#endif
