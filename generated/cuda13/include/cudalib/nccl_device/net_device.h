/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_net_device
#define CUDALIB_GENERATED_nccl_device_net_device

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/net_device.h>)
#include <nccl_device/net_device.h>
#else

#include <cudalib/detail/prelude.h>

#define NCCL_NET_DEVICE_INVALID_VERSION 0
#define NCCL_NET_MTU_SIZE 4096
#define NCCL_NET_DEVICE_UNPACK_VERSION 7

typedef enum {
  NCCL_NET_DEVICE_HOST = 0,
  NCCL_NET_DEVICE_UNPACK = 1,
  NCCL_NET_DEVICE_GIN_PROXY = 2,
  NCCL_NET_DEVICE_GIN_GDAKI = 3,
  NCCL_NET_DEVICE_GIN_GPI = 4,
  NCCL_NET_DEVICE_GIN_EFA_GDA = 5,
} ncclNetDeviceType;
typedef enum {
  NCCL_GIN_BARRIER_DEFAULT = 0,
  NCCL_GIN_BARRIER_SIGNAL_EFFICIENT = 1,
} ncclGinBarrierOptions_t;
#ifndef CUDALIB_DEFINED_ncclNetDeviceHandle_v7_t
#define CUDALIB_DEFINED_ncclNetDeviceHandle_v7_t
typedef struct {
  ncclNetDeviceType netDeviceType;
  int netDeviceVersion;
  void *handle;
  size_t size;
  int needsProxyProgress;
} ncclNetDeviceHandle_v7_t;
#endif
typedef ncclNetDeviceHandle_v7_t ncclNetDeviceHandle_v8_t;
typedef ncclNetDeviceHandle_v8_t ncclNetDeviceHandle_v9_t;
typedef ncclNetDeviceHandle_v9_t ncclNetDeviceHandle_v10_t;
typedef ncclNetDeviceHandle_v10_t ncclNetDeviceHandle_v11_t;
typedef ncclNetDeviceHandle_v11_t ncclNetDeviceHandle_v12_t;
typedef ncclNetDeviceHandle_v12_t ncclNetDeviceHandle_t;


#endif
#endif
