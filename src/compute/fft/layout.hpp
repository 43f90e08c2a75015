// Two arrays in the terms of a cuFFT plan.
#pragma once

#include <optional>
#include <vector>

#include <cudalib/compute/array_ref.hpp>

#include "compute/memory/pool.hpp"
#include "compute/transfer/kernel_arguments.hpp"

namespace cudalib::compute::detail {

constexpr std::size_t max_plan_rank = 3;

using Axes = std::vector<std::size_t>;

/// All in elements.
struct FftSide {
  Dtype dtype;
  long long embedding[max_plan_rank];
  long long stride;
  long long distance;
};

struct FftLayout {
  /// Nothing where cuFFT can't take the strides, or would need too many calls.
  static std::optional<FftLayout> of(const ArrayRef& input, const ArrayRef& output,
                                     const Axes& axes);

  long long points() const;
  Resource::Key key() const;

  int rank;
  long long extents[max_plan_rank];
  long long batch;
  FftSide input;
  FftSide output;
  /// Whether both arrays are contiguous, with the transformed axes last.
  bool is_plain;
  /// A second batch axis, with strides in bytes, for each index of which the plan is run.
  Axis repeats;
  /// By which the plan multiplies its complex results.
  double scale = 1;
};

}  // namespace cudalib::compute::detail
