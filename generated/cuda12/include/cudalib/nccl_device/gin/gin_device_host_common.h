/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_gin_gin_device_host_common
#define CUDALIB_GENERATED_nccl_device_gin_gin_device_host_common

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/gin/gin_device_host_common.h>) && __has_include(<cuda.h>)
#include <nccl_device/gin/gin_device_host_common.h>
#if defined(CUDA_VERSION) && CUDA_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the nccl_device/gin/gin_device_host_common.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda.h>
#include <cudalib/nccl_device/net_device.h>

#define NCCL_GIN_MAX_CONNECTIONS 4

struct ncclGinGpuCtx;
struct ncclGinGpuCtx;
typedef struct ncclGinGpuCtx *ncclGinGpuCtx_t;
typedef void *ncclGinWindow_t;
enum ncclGinSignalOp_t {
  ncclGinSignalInc = 0,
  ncclGinSignalAdd = 1,
};
typedef enum ncclGinSignalOp_t ncclGinSignalOp_t;


#endif
#endif
