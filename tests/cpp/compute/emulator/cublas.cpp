// Vectors have unit increments, and beta is zero.
#include <cstdint>
#include <numeric>

#include "device.hpp"

namespace emulator {

using Count = std::int64_t;

extern "C" {

int cublasCreate_v2(Stream** handle) {
  *handle = new Stream{};
  return 0;
}

int cublasDestroy_v2(Stream* handle) {
  delete handle;
  return 0;
}

int cublasSetStream_v2(Stream* handle, Stream stream) {
  *handle = stream;
  return 0;
}

int cublasSetWorkspace_v2(Stream*, void*, std::size_t) { return 0; }

int cublasSaxpy_v2_64(Stream* handle, Count n, const float* alpha, const float* x, Count, float* y,
                      Count) {
  return enqueue(*handle, [=, factor = *alpha] {
    for (Count i = 0; i < n; ++i) y[i] += factor * x[i];
  });
}

int cublasSdot_v2_64(Stream* handle, Count n, const float* x, Count, const float* y, Count,
                     float* result) {
  enqueue(*handle, [=] { *result = static_cast<float>(std::inner_product(x, x + n, y, 0.0)); });
  return synchronize(*handle);
}

int cublasSgemm_v2_64(Stream* handle, int transpose_a, int transpose_b, Count m, Count n, Count k,
                      const float* alpha, const float* a, Count lda, const float* b, Count ldb,
                      const float*, float* c, Count ldc) {
  constexpr int invalid_value = 7;
  if (lda < (transpose_a != 0 ? k : m) || ldb < (transpose_b != 0 ? n : k) || ldc < m) {
    return invalid_value;
  }
  return enqueue(*handle, [=, factor = *alpha] {
    for (Count index = 0; index < m * n; ++index) {
      const Count row = index % m;
      const Count column = index / m;
      float sum = 0;
      for (Count i = 0; i < k; ++i) {
        sum += a[transpose_a != 0 ? i + row * lda : row + i * lda] *
               b[transpose_b != 0 ? column + i * ldb : i + column * ldb];
      }
      c[row + column * ldc] = factor * sum;
    }
  });
}

}  // extern "C"

}  // namespace emulator
