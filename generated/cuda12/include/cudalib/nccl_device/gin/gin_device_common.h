/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_gin_gin_device_common
#define CUDALIB_GENERATED_nccl_device_gin_gin_device_common

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/gin/gin_device_common.h>)
#include <nccl_device/gin/gin_device_common.h>
#else

#include <cudalib/detail/prelude.h>

#define NCCL_GIN_PROXY_ENABLE 1
#define NCCL_GIN_GPI_ENABLE 0
#define NCCL_GIN_GDAKI_ENABLE 0
#define NCCL_GIN_EFA_GDA_ENABLE 0
#define NCCL_GIN_BACKEND_MASK_ALL 4U

enum ncclGinOptFlags {
  ncclGinOptFlagsDefault = 0,
  ncclGinOptFlagsMaySkipCreditCheck = 1,
  ncclGinOptFlagsAggregateRequests = 2,
};


#endif
#endif
