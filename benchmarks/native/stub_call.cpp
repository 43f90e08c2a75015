// Run with CUDALIB_CUBLAS_PATH set to the empty library.
#include <benchmark/benchmark.h>

#include <cudalib/cublas_v2.h>

extern "C" decltype(cublasSgemm_v2) linked_sgemm;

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

}  // namespace

BENCHMARK(call<cublasSgemm_v2>)->Name("cudalib")->Iterations(1'000'000);
BENCHMARK(call<linked_sgemm>)->Name("linked")->Iterations(1'000'000);
