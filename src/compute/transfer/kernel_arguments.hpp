// What the host passes to the kernels of elementwise.cu.
#pragma once

#include <cstdint>

namespace cudalib::compute::detail {

struct Axis {
  std::int64_t extent;
  std::int64_t source_stride;
  std::int64_t target_stride;
};

struct KernelArguments {
  static constexpr int max_axes = 32;
  static constexpr int units_a_thread = 2;  // of cudalib_scale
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

}  // namespace cudalib::compute::detail
