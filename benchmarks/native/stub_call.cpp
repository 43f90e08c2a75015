// Run with CUDALIB_CUBLAS_PATH set to the empty library.
#include <benchmark/benchmark.h>

#include <cudalib/cublas.hpp>

extern "C" decltype(cublasSgemm_v2) linked_sgemm;
extern "C" decltype(cublasSetMathMode) linked_set_math_mode;
extern "C" decltype(cublasGetPointerMode_v2) linked_get_pointer_mode;

namespace {

template <auto sgemm>
void call(benchmark::State& state) {
  const float one = 1;
  const auto once = [&] {
    return sgemm(nullptr, CUBLAS_OP_N, CUBLAS_OP_N, 0, 1, 1, &one, nullptr, 1, nullptr, 1, &one,
                 nullptr, 1);
  };
  if (once() != CUBLAS_STATUS_SUCCESS) state.SkipWithError("the empty library didn't answer");
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(once());
}

void short_name(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    cudalib::cublas::set_math_mode(nullptr, CUBLAS_DEFAULT_MATH);
  }
}

void checked_link(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    cudalib::check(linked_set_math_mode(nullptr, CUBLAS_DEFAULT_MATH));
  }
}

void with_scalars(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    cudalib::cublas::sgemm(nullptr, CUBLAS_OP_N, CUBLAS_OP_N, 0, 1, 1, 1, nullptr, 1, nullptr, 1, 1,
                           nullptr, 1);
  }
}

void asking_link(benchmark::State& state) {
  const float one = 1;
  for ([[maybe_unused]] auto iteration : state) {
    cublasPointerMode_t mode{};
    benchmark::DoNotOptimize(linked_get_pointer_mode(nullptr, &mode));
    benchmark::DoNotOptimize(linked_sgemm(nullptr, CUBLAS_OP_N, CUBLAS_OP_N, 0, 1, 1, &one, nullptr,
                                          1, nullptr, 1, &one, nullptr, 1));
  }
}

}  // namespace

BENCHMARK(call<cublasSgemm_v2>)->Name("cudalib")->Iterations(1'000'000);
BENCHMARK(call<linked_sgemm>)->Name("linked")->Iterations(1'000'000);
BENCHMARK(short_name)->Iterations(1'000'000);
BENCHMARK(checked_link)->Iterations(1'000'000);
BENCHMARK(with_scalars)->Iterations(1'000'000);
BENCHMARK(asking_link)->Iterations(1'000'000);
