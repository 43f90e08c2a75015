/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_utility
#define CUDALIB_GENERATED_nccl_device_utility

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/utility.h>)
#include <nccl_device/utility.h>
#else

#include <cudalib/detail/prelude.h>



#ifndef NCCL_DEVICE_INLINE
#define NCCL_DEVICE_INLINE
#endif

#endif
#endif
