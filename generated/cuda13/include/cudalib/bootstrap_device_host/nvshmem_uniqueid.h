/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_bootstrap_device_host_nvshmem_uniqueid
#define CUDALIB_GENERATED_bootstrap_device_host_nvshmem_uniqueid

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<bootstrap_device_host/nvshmem_uniqueid.h>)
#include <bootstrap_device_host/nvshmem_uniqueid.h>
#else

#include <cudalib/detail/prelude.h>

#define UNIQUEID_PADDING 124
#define UNIQUEID_ARGS_INVALID (-1)



#endif
#endif
