/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_gin_barrier
#define CUDALIB_GENERATED_nccl_device_gin_barrier

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/gin_barrier.h>) && __has_include(<nccl.h>) && __has_include(<cuda_runtime_api.h>)
#include <nccl_device/gin_barrier.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/gin_barrier.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nccl_device/core.h>
#include <cudalib/nccl_device/gin.h>


struct ncclGinBarrierHandle;


#endif
#endif
