/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_device_types
#define CUDALIB_GENERATED_device_types

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<device_types.h>)
#include <device_types.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/crt/host_defines.h>


enum cudaRoundMode {
  cudaRoundNearest = 0,
  cudaRoundZero = 1,
  cudaRoundPosInf = 2,
  cudaRoundMinInf = 3,
};


#endif
#endif
