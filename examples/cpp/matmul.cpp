// A matrix product on cuBLAS where there is a GPU, and on the CPU where there isn't.
#include <algorithm>
#include <cmath>
#include <random>

#include <cudalib/cublas.hpp>

#include "example.hpp"

namespace cublas = cudalib::cublas;
using Matrix = std::vector<float>;  // n by n, column after column
constexpr std::size_t n = 256;

void multiply_on_gpu(const Matrix& a, const Matrix& b, Matrix& c, const Options& options) {
  Stopwatch stopwatch;
  cuda::set_device(options.device);
  const auto handle = cublas::create();
  const auto device_a = upload(a), device_b = upload(b), device_c = upload(c);
  const auto multiply = [&](int times) {
    for (int i = 0; i < times; ++i) {
      cublas::sgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, n, n, n, 1, device_a, n, device_b, n, 0,
                    device_c, n);
    }
    cuda::device_synchronize();
  };
  multiply(1);  // the first call loads cuBLAS's kernels
  stopwatch.lap("set-up");
  multiply(options.iterations);
  stopwatch.lap("kernel", options.iterations);
  download(device_c, c);
}

void multiply_on_cpu(const Matrix& a, const Matrix& b, Matrix& c, const Options& options) {
  Stopwatch stopwatch;
  stopwatch.lap("set-up");
  for (int i = 0; i < options.iterations; ++i) {
    std::fill(c.begin(), c.end(), 0.0F);
    for (std::size_t column = 0; column < n; ++column) {
      for (std::size_t k = 0; k < n; ++k) {
        for (std::size_t row = 0; row < n; ++row) {
          c[column * n + row] += a[k * n + row] * b[column * n + k];
        }
      }
    }
  }
  stopwatch.lap("kernel", options.iterations);
}

bool is_product(const Matrix& a, const Matrix& b, const Matrix& c) {
  for (std::size_t i = 0; i < n * n; ++i) {
    double sum = 0;
    for (std::size_t k = 0; k < n; ++k) sum += double{a[k * n + i % n]} * b[i / n * n + k];
    if (!(std::abs(c[i] - sum) < 1e-3)) return false;
  }
  return true;
}

int main(int argc, char** argv) try {
  const Options options = parse_options(argc, argv);
  Matrix a(n * n), b(n * n), c(n * n);
  std::mt19937 random(1);
  std::uniform_real_distribution<float> uniform(-1, 1);
  for (Matrix* matrix : {&a, &b}) {
    for (float& value : *matrix) value = uniform(random);
  }

  if (cudalib::device_count() > 0 && cudalib::available("cudart") && cudalib::available("cublas")) {
    std::printf("on GPU %d, with %s\n", options.device, cudalib::get_lib("cublas").path().c_str());
    multiply_on_gpu(a, b, c, options);
  } else {
    std::printf("on the CPU, because: %s\n", cudalib::last_error().c_str());
    multiply_on_cpu(a, b, c, options);
  }
  return verdict(is_product(a, b, c));
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
