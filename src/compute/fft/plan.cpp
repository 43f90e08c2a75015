#include "compute/fft/plan.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <string>

#include <cudalib/compute/caches.hpp>
#include <cudalib/cufft.hpp>

#include "streams/driver.hpp"

namespace cudalib::compute::detail {
namespace {

/// A plan has no workspace of its own: each run borrows one from the device pool.
class Plan final : public Resource {
 public:
  Plan(const Context& context, const Key& key) : Resource(context, key, 1) {}

  ~Plan() override { destroy_in(context, handle); }

  Owned<cufftHandle> handle;
  std::size_t workspace_bytes = 0;
  CUstream stream = nullptr;
};

struct Transform {
  Resource::Key key() const { return {extents[0], extents[1], extents[2], batch, type}; }

  long long extents[max_plan_rank];
  int rank;
  long long batch;
  cufftType type;
};

cufftType type_for(Dtype input, Dtype output) {
  if (input == Dtype::float32) return CUFFT_R2C;
  if (input == Dtype::float64) return CUFFT_D2Z;
  if (input == Dtype::complex64) return input == output ? CUFFT_C2C : CUFFT_C2R;
  return input == output ? CUFFT_Z2Z : CUFFT_Z2D;
}

void build(Plan& plan, Transform transform) {
  plan.handle = cufft::create();
  cufft::set_auto_allocation(plan.handle, 0);
  plan.workspace_bytes =
      cufft::make_plan_many64(plan.handle, transform.rank, transform.extents, nullptr, 1, 0,
                              nullptr, 1, 0, transform.type, transform.batch);
}

Lease<Plan> plan_for(const Job& job, const Transform& transform) {
  Pool& pool = pools().plans;
  if (auto idle = pool.take<Plan>(job.context(), transform.key())) return idle;
  detail::require_library("cufft");
  for (bool last_try : {false, true}) {
    auto plan = std::make_unique<Plan>(job.context(), transform.key());
    try {
      job.run([&] { build(*plan, transform); });
      return pool.adopt(plan.release());
    } catch (const Error& error) {
      // cuFFT reports some failed allocations as internal errors.
      const bool may_be_full = error.status() == CUFFT_INTERNAL_ERROR && device_nearly_full();
      if (error.library() != "cufft" || (error.status() != CUFFT_ALLOC_FAILED && !may_be_full))
        throw;
    }
    if (!last_try) clear_caches();
  }
  throw_device_full("an FFT plan");
}

void run(cufftHandle plan, cufftType type, void* from, void* to, int sign) {
  const cudalib::detail::AnyType in(from);
  const cudalib::detail::AnyType out(to);
  switch (type) {
    case CUFFT_C2C:
      return cufft::exec_c2c(plan, in, out, sign);
    case CUFFT_Z2Z:
      return cufft::exec_z2z(plan, in, out, sign);
    case CUFFT_R2C:
      return cufft::exec_r2c(plan, in, out);
    case CUFFT_D2Z:
      return cufft::exec_d2z(plan, in, out);
    case CUFFT_C2R:
      return cufft::exec_c2r(plan, in, out);
    default:
      return cufft::exec_z2d(plan, in, out);
  }
}

/// The arrays of a batch, each `step` bytes after the one before.
struct Batch {
  Batch(const ArrayRef& array, long long count)
      : data(static_cast<std::byte*>(array.data)),
        step(static_cast<long long>(array.nbytes()) / count) {}

  void* at(long long index) const { return data + index * step; }

  std::byte* data;
  long long step;
};

/// The transforms in each part of a batch, the last part aside.
long long part_size(long long batch, long long points) {
  if (batch * points <= fft_limits.plan_points) return batch;
  const long long size = std::max<long long>(fft_limits.part_points / points, 1);
  // cuFFT wants real arrays aligned as complex ones are, so each part has an even number of points.
  return std::min(batch, size + size * points % 2);
}

/// A plan that is ready to run on the job's stream.
cufftHandle prepare(Job& job, const Transform& transform) {
  Plan& plan = job.hold(plan_for(job, transform));
  if (plan.stream != job.stream()) {
    job.run([&] { cufft::set_stream(plan.handle, job.stream()); });
    plan.stream = job.stream();
  }
  if (plan.workspace_bytes != 0) {
    void* workspace = job.hold(device_block(job.context(), plan.workspace_bytes)).data;
    job.run([&] { cufft::set_work_area(plan.handle, workspace); });
  }
  return plan.handle;
}

long long product(Shape::const_iterator first, Shape::const_iterator last) {
  return std::accumulate(first, last, 1LL, std::multiplies<>());
}

bool has_large_prime(std::int64_t extent) {
  constexpr int largest_small_prime = 127;
  for (int factor = 2; factor <= largest_small_prime; ++factor) {
    while (extent % factor == 0) extent /= factor;
  }
  return extent != 1;
}

}  // namespace

std::size_t plan_rank(const Shape& shape, std::size_t rank) {
  rank = std::min(rank, max_plan_rank);
  const auto first_axis = shape.end() - static_cast<std::ptrdiff_t>(rank);
  const bool refused = product(first_axis, shape.end()) > 2 * fft_limits.plan_points &&
                       std::any_of(first_axis, shape.end(), has_large_prime);
  return refused ? 1 : rank;
}

Precision::Precision(Dtype input) {
  const bool single = input == Dtype::float16 || input == Dtype::bfloat16 ||
                      input == Dtype::float32 || input == Dtype::complex64;
  real = single ? Dtype::float32 : Dtype::float64;
  complex = single ? Dtype::complex64 : Dtype::complex128;
}

void execute_fft(Job& job, const ArrayRef& input, const ArrayRef& output, std::size_t rank,
                 FftDirection direction) {
  const Shape& points = is_complex(input.dtype) ? output.shape : input.shape;
  const auto first_axis = points.end() - static_cast<std::ptrdiff_t>(rank);
  const long long batch = product(points.begin(), first_axis);
  Transform part{{},
                 static_cast<int>(rank),
                 part_size(batch, product(first_axis, points.end())),
                 type_for(input.dtype, output.dtype)};
  std::copy(first_axis, points.end(), part.extents);

  const Batch from(input, batch);
  const Batch to(output, batch);
  const int sign = direction == FftDirection::forward ? CUFFT_FORWARD : CUFFT_INVERSE;
  cufftHandle plan = prepare(job, part);
  for (long long done = 0; done < batch; done += part.batch) {
    if (batch - done < part.batch) {
      part.batch = batch - done;
      plan = prepare(job, part);
    }
    job.run([&] { run(plan, part.type, from.at(done), to.at(done), sign); });
  }
}

}  // namespace cudalib::compute::detail
