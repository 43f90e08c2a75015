/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_cuda_fp16
#define CUDALIB_GENERATED_cuda_fp16

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<cuda_fp16.h>)
#include <cuda_fp16.h>
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/vector_types.h>


struct __half;
struct __half2;
#ifndef CUDALIB_DEFINED___half
#define CUDALIB_DEFINED___half
struct __half {
  unsigned short bits;
};
#endif
typedef struct __half __half;
#ifndef CUDALIB_DEFINED___half2
#define CUDALIB_DEFINED___half2
struct __half2 {
  CUDALIB_ALIGNAS(4) __half x;
  __half y;
};
#endif
typedef struct __half2 __half2;
typedef __half half;
typedef __half2 half2;


#endif
#endif
