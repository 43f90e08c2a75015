/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_ll_a2a
#define CUDALIB_GENERATED_nccl_device_ll_a2a

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/ll_a2a.h>)
#include <nccl_device/ll_a2a.h>
#else

#include <cudalib/detail/prelude.h>


struct ncclLLA2AHandle;


#endif
#endif
