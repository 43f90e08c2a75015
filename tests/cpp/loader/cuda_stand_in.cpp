// A few real functions, for the stubs to call. Each hands back what it was given.
#include <cstdint>
#include <initializer_list>

#include "export.hpp"

#if defined(DRIVER)

EXPORT int cuInit(unsigned) { return 0; }

#elif defined(RUNTIME)

struct Dim3 {
  unsigned x, y, z;
};

EXPORT int cudaRuntimeGetVersion(int* version) {
  *version = RUNTIME * 1000;
  return 0;
}

EXPORT int cudaLaunchKernel(const void* kernel, Dim3 grid, Dim3 block, void** received,
                            std::size_t shared, void* stream) {
  auto* out = static_cast<std::uint64_t*>(*received);
  for (const unsigned size : {grid.x, grid.y, grid.z, block.x, block.y, block.z}) *out++ = size;
  *out++ = reinterpret_cast<std::uint64_t>(kernel);
  *out++ = shared;
  *out = reinterpret_cast<std::uint64_t>(stream);
  return 0;
}

struct Channels {
  int x, y, z, w, kind;
};

EXPORT Channels cudaCreateChannelDesc(int x, int y, int z, int w, int kind) {
  return {x, y, z, w, kind};
}

#else

// The legacy call has chars and floats among 13 arguments, more than any ABI has registers for.
EXPORT void cublasSgemm(char transa, char transb, int m, int n, int k, float alpha, const float* a,
                        int lda, const float* b, int ldb, float beta, float* c, int ldc) {
  for (const int value : {int{transa}, int{transb}, m, n, k, lda, ldb, ldc}) {
    *c++ = static_cast<float>(value);
  }
  for (const float value : {alpha, beta, *a, *b}) *c++ = value;
}

struct alignas(16) Complex {
  double x, y;
};

EXPORT Complex cublasZdotu(int n, const Complex* x, int, const Complex* y, int) {
  return {x->x * n, y->y};
}

EXPORT void cublasZscal(int, Complex alpha, Complex* x, int) { *x = alpha; }

#endif
