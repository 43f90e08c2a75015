// A transform of any axes as the fewest runs of cuFFT, with a copy only where it can't read or
// write.
#pragma once

#include <cudalib/compute/fft.hpp>

#include "compute/fft/plan.hpp"

namespace cudalib::compute::detail {

struct FftTask {
  Fft kind;
  /// In ascending order, apart from the one that a real transform halves, which is last.
  Axes axes;
  /// The points along the last of them.
  std::int64_t last_length;
};

/// The axes of the batch, in ascending order.
Axes other_axes(std::size_t rank, const Axes& axes);

/// Transforms `input`, wherever it lies, into the C-contiguous device array `target`, whose shape
/// says how far to pad. The input is no longer than it should be. The first copy that is needed
/// anyway, or a large plan, multiplies by `scale`, and sets it to 1.
void run_passes(Job& job, const FftTask& task, const ArrayRef& input, const ArrayRef& target,
                double& scale);

}  // namespace cudalib::compute::detail
