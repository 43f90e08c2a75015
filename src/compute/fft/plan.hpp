// Running cuFFT with cached plans.
#pragma once

#include "compute/memory/job.hpp"

namespace cudalib::compute::detail {

constexpr std::size_t max_plan_rank = 3;

/// cuFFT refuses odd real lengths in a plan of over 2^31 points, and prime factors above 127 in
/// one of over 2^32.
struct FftLimits {
  std::int64_t plan_points = std::int64_t{1} << 31U;
  /// A larger batch goes in parts of this size, which keeps the workspace small beside it.
  std::int64_t part_points = std::int64_t{1} << 27U;
};
/// Only tests change it, to split small arrays.
inline FftLimits fft_limits;

/// How many of the last `rank` axes of a complex array one plan can transform: all, up to
/// max_plan_rank, or else one.
std::size_t plan_rank(const Shape& shape, std::size_t rank);

enum class FftDirection : std::uint8_t { forward, inverse };

/// The dtypes in which an array of `input` is transformed.
struct Precision {
  explicit Precision(Dtype input);

  Dtype real;
  Dtype complex;
};

/// Transforms the last `rank` axes of an operand, unscaled. The dtypes choose the kind of
/// transform; complex to real destroys its input. A batch that is too large for one plan is split.
void execute_fft(Job& job, const ArrayRef& input, const ArrayRef& output, std::size_t rank,
                 FftDirection direction);

}  // namespace cudalib::compute::detail
