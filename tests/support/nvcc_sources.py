"""Kernels as people write them for nvcc. Each `run(double* out)` leaves the listed values.

As a program, this compiles the named one with whichever NVRTC is found.
"""

import math
import sys

from cudalib.sugar.kernel import SourceModule

INF = math.inf

C_HEADERS = """
#include <cassert>
#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <algorithm>
#include <stdbool.h>
#include <stdint.h>
#include <cuda.h>
struct Pair { char tag; double value; };
static_assert(UINT32_MAX + 1 == 0 && INT64_MIN < 0 && UINT64_C(1) << 63 > 0, "");
static_assert(SIZE_MAX == std::size_t(-1) && ULONG_MAX == ~0ul, "");
static_assert(sizeof(std::uint_least16_t) == 2 && INT_FAST32_MIN == INT_LEAST32_MIN, "");
static_assert(CHAR_BIT == 8 && offsetof(Pair, value) == 8 && sizeof(CUdeviceptr) == 8, "");
#if UINTPTR_MAX != UINT64_MAX || CHAR_MAX < 127
#error
#endif
constexpr float lowest = -INFINITY;
__constant__ double highest = HUGE_VAL;
__global__ void run(double* out) {
  assert(out != NULL);
  if (std::isnan(out[0])) std::printf("%" PRId64, std::int64_t(1));
  const float nine = 9;
  float copy;
  std::memcpy(&copy, &nine, sizeof copy);
  static_assert(sizeof(std::sqrt(copy)) == 4 && sizeof(std::pow(copy, 0.5)) == 8, "");
  out[0] = lowest, out[1] = highest, out[2] = std::sqrt(copy), out[3] = std::sqrt(16);
  out[4] = std::pow(copy, 0.5), out[5] = std::abs(-2.5), out[6] = std::max(M_1_PI, 0.1);
  out[7] = FLT_TRUE_MIN, out[8] = std::isnan(NAN);
}
"""

NO_INCLUDES = """
__global__ void run(double* out) {
  constexpr float lowest = -INFINITY;
  out[0] = M_PI, out[1] = lowest, out[2] = INT_MAX, out[3] = std::floor(2.5f), out[4] = int32_t(7);
  out[5] = sqrt(4) + pow(3, 2.f) + fmax(1.f, 0);
}
"""

CPP_HEADERS = """
#include <cstdint>
#include <climits>
#include <cfloat>
#include <cmath>
#include <array>
#include <functional>
#include <limits>
#include <tuple>
#include <type_traits>
#include <utility>
#include <cuda_runtime.h>
using namespace std;
static_assert(std::is_same_v<std::make_unsigned_t<int32_t>, std::uint32_t>);
__global__ void run(double* out) {
  std::array<float, 2> a{4, 9};
  std::swap(a[0], a[1]);
  auto [x, y] = std::make_pair(std::move(a[0]), std::get<1>(a));
  out[0] = sqrt(x) + sqrtf(y), out[1] = std::get<1>(std::make_tuple(1, 2.5));
  out[2] = numeric_limits<float>::infinity(), out[3] = std::plus<int>()(1, 2);
}
"""

GROUPS = """
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
namespace cg = cooperative_groups;
__global__ void run(double* out) {
  const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  out[0] = cg::reduce(warp, int(warp.thread_rank()), cg::plus<int>());
}
"""

MMA = """
#include <mma.h>
using namespace nvcuda::wmma;
__global__ void run(double* out) {
  fragment<matrix_a, 16, 16, 16, half, row_major> a;
  fragment<matrix_b, 16, 16, 16, half, col_major> b;
  fragment<accumulator, 16, 16, 16, float> c;
  fill_fragment(a, half(1.f)), fill_fragment(b, half(2.f)), fill_fragment(c, 0.f);
  mma_sync(c, a, b, c);
  out[0] = c.x[0];
}
"""

CURAND = """
#include <curand_kernel.h>
__global__ void run(double* out) {
  curandStatePhilox4_32_10_t state;
  curand_init(0, 0, 0, &state);
  out[0] = curand(&state);
}
"""

CUB = """
#include <stdint.h>
#include <math.h>
#include <cub/cub.cuh>
__global__ void run(double* out) {
  using Reduce = cub::BlockReduce<int32_t, 32>;
  __shared__ Reduce::TempStorage room;
  const int sum = Reduce(room).Sum(int(threadIdx.x));
  if (threadIdx.x == 0) out[0] = sum;
}
"""

NESTED_LAUNCH = """
__global__ void child(double* out, double value) { out[threadIdx.x] = value + threadIdx.x; }
__global__ void run(double* out) { if (threadIdx.x == 0) child<<<1, 2>>>(out, 5); }
"""

# The source, its options, and the values that one block of 32 threads leaves.
CASES = {
    "c_headers": (C_HEADERS, "", [-INF, INF, 3, 4, 3, 2.5, 1 / math.pi, 2.0**-149, 1]),
    "no_includes": (NO_INCLUDES, "", [math.pi, -INF, 2**31 - 1, 2, 7, 12]),
    "cpp_headers": (CPP_HEADERS, "", [5, 2.5, INF, 3]),
    "groups": (GROUPS, "", [496]),
    "mma": (MMA, "", [32]),
    "curand": (CURAND, "", [0x6627E8D5]),  # Philox's first word for a key and counter of zero
    "cub": (CUB, "", [496]),
    "nested_launch": (NESTED_LAUNCH, "-rdc=true", [5, 6]),
}


def compile_case(name):
    source, options, _ = CASES[name]
    return SourceModule(source, options=options, cache_dir=False)


def assert_compiles(name):
    module = compile_case(name)
    assert module.run.parameters == ("float64*",)
    assert module.log == "", module.log


if __name__ == "__main__":
    assert_compiles(sys.argv[1])
