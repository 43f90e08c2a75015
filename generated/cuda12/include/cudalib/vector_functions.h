/* Written by cudalib-gen. Do not edit. */
#ifndef CUDALIB_GENERATED_vector_functions
#define CUDALIB_GENERATED_vector_functions

#if !defined(CUDALIB_STANDALONE_HEADERS) && __has_include(<vector_functions.h>) && __has_include(<cuda_runtime_api.h>)
#include <vector_functions.h>
#if defined(CUDART_VERSION) && CUDART_VERSION / 1000 != 12
#error "cudalib is set to CUDA 12, and the vector_functions.h on the include path is of another major"
#endif
#else

#include <cudalib/detail/prelude.h>
#include <cudalib/cuda_runtime_api.h>



#define CUDALIB_MAKE(name, parameters, ...)   \
  static inline name make_##name parameters { \
    name made = {__VA_ARGS__};                \
    return made;                              \
  }
#define CUDALIB_MAKE_VECTORS(stem, T)           \
  CUDALIB_MAKE(stem##1, (T x), x)               \
  CUDALIB_MAKE(stem##2, (T x, T y), x, y)       \
  CUDALIB_MAKE(stem##3, (T x, T y, T z), x, y, z) \
  CUDALIB_MAKE(stem##4, (T x, T y, T z, T w), x, y, z, w)
CUDALIB_MAKE_VECTORS(char, signed char)
CUDALIB_MAKE_VECTORS(uchar, unsigned char)
CUDALIB_MAKE_VECTORS(short, short)
CUDALIB_MAKE_VECTORS(ushort, unsigned short)
CUDALIB_MAKE_VECTORS(int, int)
CUDALIB_MAKE_VECTORS(uint, unsigned int)
CUDALIB_MAKE_VECTORS(long, long)
CUDALIB_MAKE_VECTORS(ulong, unsigned long)
CUDALIB_MAKE_VECTORS(longlong, long long)
CUDALIB_MAKE_VECTORS(ulonglong, unsigned long long)
CUDALIB_MAKE_VECTORS(float, float)
CUDALIB_MAKE_VECTORS(double, double)
#undef CUDALIB_MAKE_VECTORS
#undef CUDALIB_MAKE

#endif
#endif
