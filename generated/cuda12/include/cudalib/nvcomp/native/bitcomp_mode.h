/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_nvcomp_native_bitcomp_mode
#define CUDALIB_GENERATED_nvcomp_native_bitcomp_mode

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<nvcomp/native/bitcomp_mode.h>)
#include <nvcomp/native/bitcomp_mode.h>
#else

#include <cudalib/detail/prelude.h>


enum bitcompMode_t {
  BITCOMP_LOSSLESS = 0,
  BITCOMP_LOSSY_FP_TO_SIGNED = 1,
  BITCOMP_LOSSY_FP_TO_UNSIGNED = 2,
};
typedef enum bitcompMode_t bitcompMode_t;


#endif
#endif
