/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_device_host_transport_nvshmem_constants
#define CUDALIB_GENERATED_device_host_transport_nvshmem_constants

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<device_host_transport/nvshmem_constants.h>)
#include <device_host_transport/nvshmem_constants.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/non_abi/nvshmem_version.h>

#define CHANNEL_BUF_SIZE 4194304
#define CHANNEL_BUF_SIZE_LOG 22
#define CHANNEL_ENTRY_BYTES 8
#define PROXY_DMA_REQ_BYTES 32
#define PROXY_AMO_REQ_BYTES 40
#define PROXY_INLINE_REQ_BYTES 24

enum {
  PROXY_GLOBAL_EXIT_NOT_REQUESTED = 0,
  PROXY_GLOBAL_EXIT_INIT = 1,
  PROXY_GLOBAL_EXIT_REQUESTED = 2,
  PROXY_GLOBAL_EXIT_FINISHED = 3,
  PROXY_GLOBAL_EXIT_MAX_STATE = 2147483647,
};


#endif
#endif
