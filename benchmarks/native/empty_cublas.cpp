// cublasSgemm_v2 with no body, under its own name and under one that a program can link to.
// The file also stands in for the runtime.

#include "unshipped.h"

extern "C" {

int cublasSgemm_v2(void*, int, int, int, int, int, const float*, const float*, int, const float*,
                   int, const float*, float*, int) {
  return 0;
}

decltype(cublasSgemm_v2) linked_sgemm __attribute__((alias("cublasSgemm_v2")));

int cublasSetMathMode(void*, int) { return 0; }
decltype(cublasSetMathMode) linked_set_math_mode __attribute__((alias("cublasSetMathMode")));

int unshipped(void*, int, int, int, int, int, float, const void*, int, const void*, int, double,
              void*, int) {
  return 0;
}

struct Dim3 {
  unsigned x, y, z;
};
int cudaLaunchKernel(const void*, Dim3, Dim3, void**, unsigned long, void*) { return 0; }

// A short name asks for this before every call with a plain number.
int cublasGetPointerMode_v2(void*, int* mode) {
  *mode = 0;
  return 0;
}
decltype(cublasGetPointerMode_v2) linked_get_pointer_mode
    __attribute__((alias("cublasGetPointerMode_v2")));
}
