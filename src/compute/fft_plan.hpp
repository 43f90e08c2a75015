// Running cuFFT with cached plans.
#pragma once

#include "compute/job.hpp"

namespace cudalib::compute::detail {

constexpr std::size_t max_plan_rank = 3;

enum class FftDirection : std::uint8_t { forward, inverse };

/// The dtypes in which an array of `input` is transformed.
struct Precision {
  explicit Precision(Dtype input);

  Dtype real;
  Dtype complex;
};

/// Transforms the last `rank` axes of an operand, unscaled. The dtypes choose the kind of
/// transform; complex to real destroys its input.
void execute_fft(Job& job, const ArrayRef& input, const ArrayRef& output, std::size_t rank,
                 FftDirection direction);

}  // namespace cudalib::compute::detail
