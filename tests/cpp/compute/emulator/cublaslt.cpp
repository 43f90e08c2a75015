// For single and double precision, where alpha is one and beta zero.
#include <complex>
#include <cstdint>
#include <cstring>

#include "device.hpp"

namespace emulator {
namespace {

using Count = std::int64_t;

struct Layout {
  int type;
  Count rows;
  Count columns;
  Count leading;
  std::int32_t batch = 1;
  Count step = 0;
};

struct Operation {
  int transposes[2] = {};
};

template <class T>
void multiply_batch(Operation operation, const void* a, Layout of_a, const void* b, Layout of_b,
                    void* c, Layout of_c) {
  const auto at = [](const void* data, const Layout& layout, bool transposed, Count member,
                     Count row, Count column) {
    const Count within = transposed ? column + row * layout.leading : row + column * layout.leading;
    return static_cast<const T*>(data)[member * layout.step + within];
  };
  const Count k = operation.transposes[0] != 0 ? of_a.rows : of_a.columns;
  for (Count index = 0; index < of_c.batch * of_c.rows * of_c.columns; ++index) {
    const Count row = index % of_c.rows;
    const Count column = index / of_c.rows % of_c.columns;
    const Count member = index / of_c.rows / of_c.columns;
    T sum{};
    for (Count i = 0; i < k; ++i) {
      sum += at(a, of_a, operation.transposes[0], member, row, i) *
             at(b, of_b, operation.transposes[1], member, i, column);
    }
    static_cast<T*>(c)[member * of_c.step + row + column * of_c.leading] = sum;
  }
}

template <class T>
int destroy(T* object) {
  delete object;
  return 0;
}

}  // namespace

extern "C" {

int cublasLtCreate(int** handle) { return *handle = new int, 0; }
int cublasLtDestroy(int* handle) { return destroy(handle); }
int cublasLtMatmulPreferenceCreate(int** preference) { return cublasLtCreate(preference); }
int cublasLtMatmulPreferenceDestroy(int* preference) { return destroy(preference); }
int cublasLtMatmulPreferenceSetAttribute(int*, int, const void*, std::size_t) { return 0; }
int cublasLtMatmulDescCreate(Operation** operation, int, int) {
  return *operation = new Operation, 0;
}
int cublasLtMatmulDescDestroy(Operation* operation) { return destroy(operation); }
int cublasLtMatrixLayoutDestroy(Layout* layout) { return destroy(layout); }

int cublasLtMatmulDescSetAttribute(Operation* operation, int attribute, const int* value,
                                   std::size_t) {
  constexpr int of_a = 3;
  operation->transposes[attribute - of_a] = *value;
  return 0;
}

int cublasLtMatrixLayoutCreate(Layout** layout, int type, Count rows, Count columns,
                               Count leading) {
  constexpr int invalid_value = 7;
  if (leading < rows) return invalid_value;
  *layout = new Layout{type, rows, columns, leading};
  return 0;
}

int cublasLtMatrixLayoutSetAttribute(Layout* layout, int attribute, const void* value,
                                     std::size_t bytes) {
  constexpr int batch_count = 5;
  std::memcpy(attribute == batch_count ? static_cast<void*>(&layout->batch) : &layout->step, value,
              bytes);
  return 0;
}

int cublasLtMatmulAlgoGetHeuristic(int*, Operation*, Layout*, Layout*, Layout*, Layout*, int*, int,
                                   void*, int* found) {
  *found = 1;
  return 0;
}

int cublasLtMatmul(int*, Operation* operation, const void*, const void* a, Layout* of_a,
                   const void* b, Layout* of_b, const void*, const void*, Layout*, void* c,
                   Layout* of_c, const void*, void*, std::size_t, Stream stream) {
  enum Type { f32 = 0, f64 = 1, c64 = 4, c128 = 5 };
  constexpr int not_supported = 15;
  const int type = of_c->type;
  const auto run = type == f32   ? multiply_batch<float>
                   : type == f64 ? multiply_batch<double>
                   : type == c64 ? multiply_batch<std::complex<float>>
                                 : multiply_batch<std::complex<double>>;
  if ((type > f64 && type != c64 && type != c128) || !on_device(a, 1) || !on_device(b, 1) ||
      !on_device(c, 1))
    return not_supported;
  return enqueue(stream, [=, how = *operation, x = *of_a, y = *of_b, z = *of_c] {
    run(how, a, x, b, y, c, z);
  });
}

}  // extern "C"

}  // namespace emulator
