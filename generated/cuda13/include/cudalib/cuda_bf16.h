/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cuda_bf16
#define CUDALIB_GENERATED_cuda_bf16

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cuda_bf16.h>)
#include <cuda_bf16.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/vector_types.h>


struct __nv_bfloat16;
#ifndef CUDALIB_DEFINED___nv_bfloat16
#define CUDALIB_DEFINED___nv_bfloat16
struct __nv_bfloat16 {
  unsigned short bits;
};
#endif
typedef struct __nv_bfloat16 __nv_bfloat16;
typedef __nv_bfloat16 nv_bfloat16;


#endif
#endif
