// The two kernels that compute needs of its own. They are PTX, which the driver compiles.
#pragma once

#include <cstdint>

#include "compute/memory/job.hpp"
#include "compute/transfer/strided.hpp"

namespace cudalib::compute::detail {

/// target = source * scale, for device arrays of one shape and any strides. Unless the dtypes are
/// equal and the scale is 1, the target is float32, float64 or complex.
void convert(Job& job, const ArrayRef& source, const ArrayRef& target, double scale = 1);

/// target *= factor, for contiguous complex device arrays of one shape and dtype.
void multiply(Job& job, const ArrayRef& target, const ArrayRef& factor);

/// The parameter of both kernels. elementwise_ptx.cpp reads it by offset.
struct KernelArguments {
  static constexpr int max_axes = 32;
  /// A `target_type` that moves units of `source_type` bytes untouched.
  static constexpr std::int32_t raw = -1;

  std::uint64_t source;
  std::uint64_t target;
  std::uint64_t count;
  double scale;
  std::int32_t source_type;
  std::int32_t target_type;
  std::int64_t rank;
  Axis axes[max_axes];
};

extern const char* const elementwise_ptx;

}  // namespace cudalib::compute::detail
