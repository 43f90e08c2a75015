/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nccl_device_lsa_barrier
#define CUDALIB_GENERATED_nccl_device_lsa_barrier

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nccl_device/lsa_barrier.h>)
#include <nccl_device/lsa_barrier.h>
#else

#include <cudalib/detail/prelude.h>


struct ncclLsaBarrierHandle;


#endif
#endif
