#include "compute/fft/plan.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include <cudalib/cufft.hpp>

#include "compute/fft/scaling.hpp"
#include "compute/memory/dtype.hpp"
#include "streams/driver.hpp"
#include "streams/order.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr long long longest_scaled = 1 << 18;

/// Apart from the pool, since a graph may need it for longer.
struct PlanHandle {
  explicit PlanHandle(const Context& context) : context(context) {}
  PlanHandle(const PlanHandle&) = delete;
  PlanHandle& operator=(const PlanHandle&) = delete;
  ~PlanHandle() { destroy_in(context, value); }

  Context context;
  Owned<cufftHandle> value;
};

/// A plan has no workspace of its own, so its runs on different streams may overlap.
class Plan final : public Resource {
 public:
  Plan(const Context& context, const Key& key)
      : Resource(context, key, 1), handle(std::make_shared<PlanHandle>(context)) {}

  /// With no value where cuFFT refuses the strides or the scaling.
  std::shared_ptr<PlanHandle> handle;
  std::size_t workspace_bytes = 0;
  std::optional<CUstream> stream;
};

cufftType type_for(Dtype input, Dtype output) {
  if (input == Dtype::float32) return CUFFT_R2C;
  if (input == Dtype::float64) return CUFFT_D2Z;
  if (input == Dtype::complex64) return input == output ? CUFFT_C2C : CUFFT_C2R;
  return input == output ? CUFFT_Z2Z : CUFFT_Z2D;
}

void build(Plan& plan, FftLayout layout) {
  Owned<cufftHandle> handle = cufft::create();
  cufft::set_auto_allocation(handle, 0);
  FftSide& in = layout.input;
  FftSide& out = layout.output;
  std::optional<StoreScaling> scaling;
  if (layout.scale != 1 && !scaling.emplace(out.dtype, layout.scale).add_to(handle)) return;
  if (layout.is_plain && !scaling) {
    plan.workspace_bytes =
        cufft::make_plan_many64(handle, layout.rank, layout.extents, nullptr, 1, 0, nullptr, 1, 0,
                                type_for(in.dtype, out.dtype), layout.batch);
  } else if (cufftXtMakePlanMany(handle, layout.rank, layout.extents,
                                 layout.is_plain ? nullptr : in.embedding, in.stride, in.distance,
                                 cuda_type_of(in.dtype), layout.is_plain ? nullptr : out.embedding,
                                 out.stride, out.distance, cuda_type_of(out.dtype), layout.batch,
                                 &plan.workspace_bytes,
                                 cuda_type_of(Precision(in.dtype).complex)) != CUFFT_SUCCESS) {
    return;
  }
  plan.handle->value = std::move(handle);
}

Lease<Plan> plan_for(const Job& job, const FftLayout& layout) {
  Pool& pool = pools().plans;
  if (auto idle = pool.take<Plan>(job.context(), layout.key())) return idle;
  require_library("cufft");
  const auto make = [&] {
    auto plan = std::make_unique<Plan>(job.context(), layout.key());
    job.run([&] { build(*plan, layout); });
    return pool.adopt(plan.release());
  };
  return with_room_for("an FFT plan", make, [](const Error& error) {
    // cuFFT reports some failed allocations as internal errors.
    const bool may_be_full = error.status() == CUFFT_INTERNAL_ERROR && device_nearly_full();
    return error.library() == "cufft" && (error.status() == CUFFT_ALLOC_FAILED || may_be_full);
  });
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

/// The transforms in each part of a batch, the last part aside.
long long part_size(long long batch, long long points) {
  if (batch * points <= fft_limits.plan_points) return batch;
  const long long size = std::max<long long>(fft_limits.part_points / points, 1);
  // cuFFT wants real arrays aligned as complex ones are, so each part has an even number of points.
  return std::min(batch, size + size * points % 2);
}

/// Runs as many transforms as the plan has, from the `first` of the batch.
void run_part(Job& job, Plan& plan, const FftLayout& layout, long long first, const ArrayRef& input,
              const ArrayRef& output, FftDirection direction) {
  const cufftHandle handle = plan.handle->value;
  job.keep_for_graph(plan.handle);
  // The handle of a stream that was destroyed may now be another's.
  if (plan.stream != job.stream() || !streams::is_default(job.stream())) {
    job.run([&] { cufft::set_stream(handle, job.stream()); });
    plan.stream = job.stream();
  }
  const auto scope = job.scratch_scope();
  if (void* const workspace = job.workspace(plan.workspace_bytes)) {
    job.run([&] { cufft::set_work_area(handle, workspace); });
  }
  const auto start = [first](const ArrayRef& array, const FftSide& side) {
    return static_cast<std::byte*>(array.data) +
           first * side.distance * static_cast<long long>(size_of(side.dtype));
  };
  const int sign = direction == FftDirection::forward ? CUFFT_FORWARD : CUFFT_INVERSE;
  for (std::int64_t index = 0; index < layout.repeats.extent; ++index) {
    job.run([&] {
      run(handle, type_for(input.dtype, output.dtype),
          start(input, layout.input) + index * layout.repeats.source_stride,
          start(output, layout.output) + index * layout.repeats.target_stride, sign);
    });
  }
}

bool has_large_prime(std::int64_t extent) {
  constexpr int largest_small_prime = 127;
  for (int factor = 2; factor <= largest_small_prime; ++factor) {
    while (extent % factor == 0) extent /= factor;
  }
  return extent != 1;
}

}  // namespace

bool fit_one_plan(const Shape& points, const Axes& axes) {
  std::int64_t count = 1;
  for (const std::size_t axis : axes) count *= points[axis];
  return axes.size() <= max_plan_rank && (count <= 2 * fft_limits.plan_points ||
                                          std::none_of(axes.begin(), axes.end(), [&](auto axis) {
                                            return has_large_prime(points[axis]);
                                          }));
}

Precision::Precision(Dtype input) {
  const bool single = input == Dtype::float16 || input == Dtype::bfloat16 ||
                      input == Dtype::float32 || input == Dtype::complex64;
  real = single ? Dtype::float32 : Dtype::float64;
  complex = single ? Dtype::complex64 : Dtype::complex128;
}

bool execute_fft(Job& job, const ArrayRef& input, const ArrayRef& output, const Axes& axes,
                 FftDirection direction, double scale) {
  std::optional<FftLayout> layout = FftLayout::of(input, output, axes);
  if (!layout) return false;
  // In other plans, scaling makes cuFFT slower than a pass of its own is.
  const bool scales_well =
      layout->is_plain && layout->rank == 1 && layout->points() <= longest_scaled;
  if (scale != 1 && !scales_well) return false;
  layout->scale = scale;
  const long long batch = layout->batch;
  const long long part = layout->batch = part_size(batch, layout->points());
  const Lease<Plan> plan = plan_for(job, *layout);
  layout->batch = batch % part;
  const Lease<Plan> rest = layout->batch != 0 ? plan_for(job, *layout) : nullptr;
  if (!plan->handle->value || (rest && !rest->handle->value)) return false;
  for (long long first = 0; first < batch; first += part) {
    run_part(job, batch - first < part ? *rest : *plan, *layout, first, input, output, direction);
  }
  return true;
}

}  // namespace cudalib::compute::detail
