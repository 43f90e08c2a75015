#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdlib>
#include <cstring>
#include <map>
#include <mutex>
#include <vector>

#include "device.hpp"

namespace emulator {
namespace {

using Number = std::complex<double>;
using Numbers = std::vector<Number>;

constexpr int exec_failed = 6;
constexpr std::size_t workspace_bytes = 1000;

/// With no embedding, the transforms lie one after the other.
struct Side {
  std::vector<long long> embedding{};
  long long stride = 1;
  long long distance = 0;
};

struct Plan {
  unsigned long long context;
  std::vector<long long> extents{};
  long long points = 1;
  long long batch = 0;
  Stream stream = nullptr;
  void* workspace = nullptr;
  Side input{};
  Side output{};
};

std::mutex mutex;
// NOLINTNEXTLINE(bugprone-throwing-static-initialization)
std::map<int, Plan>& plans = *new std::map<int, Plan>;

Plan& plan_of(int handle) {
  const std::lock_guard lock(mutex);
  Plan& plan = plans.at(handle);
  if (plan.context != current_context()) std::abort();  // used after a reset
  return plan;
}

/// Splits off the smallest factor, so smooth lengths are quick.
Numbers transform(const Number* values, long long count, long long stride, int sign) {
  if (count == 1) return {*values};
  long long factor = 2;
  while (count % factor != 0) ++factor;
  const long long part = count / factor;
  const double angle = sign * 2 * std::acos(-1.0) / static_cast<double>(count);
  Numbers roots(count);
  for (long long k = 0; k < count; ++k) roots[k] = std::polar(1.0, angle * static_cast<double>(k));
  Numbers result(count);
  for (long long offset = 0; offset < factor; ++offset) {
    const Numbers inner = transform(values + offset * stride, part, stride * factor, sign);
    for (long long k = 0; k < count; ++k) result[k] += inner[k % part] * roots[k * offset % count];
  }
  return result;
}

void transform_axis(Numbers& all, long long extent, long long stride, int sign) {
  for (long long line = 0; line < static_cast<long long>(all.size()) / extent; ++line) {
    Number* first = &all[line / stride * stride * extent + line % stride];
    const Numbers done = transform(first, extent, stride, sign);
    for (long long k = 0; k < extent; ++k) first[k * stride] = done[k];
  }
}

/// Where an element of a row lies, for rows that are `width` long.
long long place_of(const Plan& plan, const Side& side, long long row, long long k,
                   long long width) {
  if (side.embedding.empty()) return row * width + k;
  long long step = 1;
  for (std::size_t axis = plan.extents.size() - 1; axis > 0; --axis) {
    step *= side.embedding[axis];
    k += row % plan.extents[axis - 1] * step;
    row /= plan.extents[axis - 1];
  }
  return row * side.distance + k * side.stride;
}

template <class From, class To>
void run(const Plan& plan, From* from, To* to, int sign) {
  constexpr bool from_real = std::is_floating_point_v<From>;
  constexpr bool to_real = std::is_floating_point_v<To>;
  const long long last = plan.extents.back();
  const long long rows = plan.batch * plan.points / last;
  const long long half = last / 2 + 1;
  Numbers all(rows * last);
  for (long long row = 0, width = to_real ? half : last; row < rows; ++row) {
    for (long long k = 0; k < width; ++k) {
      From& value = from[place_of(plan, plan.input, row, k, width)];
      all[row * last + k] = value;
      if (to_real) value = {};  // as cuFFT may
    }
  }
  // As cuFFT does, it lets one real row of odd length spoil the next.
  for (long long row = 0; (from_real || to_real) && last % 2 == 1 && row + 1 < rows; row += 2) {
    all[(row + 1) * last] += 0.0 * all[row * last];
  }
  long long stride = plan.points;
  for (const long long extent : plan.extents) {
    stride /= extent;
    for (long long row = 0; to_real && stride == 1 && row < rows; ++row) {
      for (long long k = half; k < last; ++k) {
        all[row * last + k] = std::conj(all[row * last + last - k]);
      }
    }
    transform_axis(all, extent, stride, sign);
  }
  for (long long row = 0, width = from_real ? half : last; row < rows; ++row) {
    for (long long k = 0; k < width; ++k) {
      const Number value = all[row * last + k];
      To& place = to[place_of(plan, plan.output, row, k, width)];
      if constexpr (to_real) {
        // Not the real part alone: cuFFT's result is undefined unless that is all there is.
        place = static_cast<To>(value.real() + value.imag());
      } else {
        place = static_cast<To>(value);
      }
    }
  }
}

template <class From, class To>
int execute(int handle, From* from, To* to, int sign) {
  const Plan plan = plan_of(handle);
  if (!on_device(from, 1) || !on_device(to, 1) || !on_device(plan.workspace, workspace_bytes)) {
    return exec_failed;
  }
  return enqueue(plan.stream, [=] {
    std::memset(plan.workspace, 0xff, workspace_bytes);
    run(plan, from, to, sign);
  });
}

using Single = std::complex<float>;

}  // namespace

extern "C" {

int cufftCreate(int* handle) {
  static int made = 0;
  const unsigned long long context = current_context();
  const std::lock_guard lock(mutex);
  plans.emplace(*handle = ++made, Plan{context});
  return 0;
}

int cufftDestroy(int handle) {
  plan_of(handle);
  const std::lock_guard lock(mutex);
  plans.erase(handle);
  return 0;
}

int cufftSetAutoAllocation(int, int) { return 0; }

int cufftMakePlanMany64(int handle, int rank, const long long* extents, long long*, long long,
                        long long, long long*, long long, long long, int, long long batch,
                        std::size_t* workspace) {
  Plan& plan = plan_of(handle);
  plan.extents.assign(extents, extents + rank);
  for (const long long extent : plan.extents) plan.points *= extent;
  plan.batch = batch;
  *workspace = workspace_bytes;
  return rank <= 3 && plan.points > 0 && batch > 0 ? 0 : exec_failed;
}

int cufftXtMakePlanMany(int handle, int rank, const long long* extents, const long long* in,
                        long long in_stride, long long in_distance, int, const long long* out,
                        long long out_stride, long long out_distance, int, long long batch,
                        std::size_t* workspace, int) {
  plan_of(handle).input = {{in, in + rank}, in_stride, in_distance};
  plan_of(handle).output = {{out, out + rank}, out_stride, out_distance};
  return cufftMakePlanMany64(handle, rank, extents, nullptr, 0, 0, nullptr, 0, 0, 0, batch,
                             workspace);
}

int cufftSetStream(int handle, Stream stream) {
  plan_of(handle).stream = stream;
  return 0;
}

int cufftSetWorkArea(int handle, void* workspace) {
  plan_of(handle).workspace = workspace;
  return 0;
}

int cufftExecC2C(int plan, Single* x, Single* y, int sign) { return execute(plan, x, y, sign); }
int cufftExecZ2Z(int plan, Number* x, Number* y, int sign) { return execute(plan, x, y, sign); }
int cufftExecR2C(int plan, float* x, Single* y) { return execute(plan, x, y, -1); }
int cufftExecD2Z(int plan, double* x, Number* y) { return execute(plan, x, y, -1); }
int cufftExecC2R(int plan, Single* x, float* y) { return execute(plan, x, y, 1); }
int cufftExecZ2D(int plan, Number* x, double* y) { return execute(plan, x, y, 1); }

}  // extern "C"

}  // namespace emulator
