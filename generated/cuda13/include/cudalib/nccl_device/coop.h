/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_coop
#define CUDALIB_GENERATED_nccl_device_coop

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/coop.h>)
#include <nccl_device/coop.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/nccl_device/utility.h>




#endif
#endif
