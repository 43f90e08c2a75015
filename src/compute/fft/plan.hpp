// Running cuFFT with cached plans, on arrays as they lie.
#pragma once

#include "compute/fft/layout.hpp"
#include "compute/memory/job.hpp"

namespace cudalib::compute::detail {

/// cuFFT refuses odd real lengths in a plan of over 2^31 points, and prime factors above 127 in
/// one of over 2^32.
struct FftLimits {
  std::int64_t plan_points = std::int64_t{1} << 31U;
  /// A larger batch goes in parts of this size, which keeps the workspace small beside it.
  std::int64_t part_points = std::int64_t{1} << 27U;
  /// Linking the scaling into a plan takes a third of a second, which only large arrays repay.
  std::size_t fewest_scaled_bytes = std::size_t{128} << 20U;
};
/// Only tests change it, to split small arrays.
inline FftLimits fft_limits;

enum class FftDirection : std::uint8_t { forward, inverse };

/// The dtypes in which an array of `input` is transformed.
struct Precision {
  explicit Precision(Dtype input);

  Dtype real;
  Dtype complex;
};

/// Whether one plan takes these axes of an array of this shape.
bool fit_one_plan(const Shape& points, const Axes& axes);

/// Transforms `axes` of a device array. The dtypes choose the kind of transform, and a real one
/// halves the last of the axes; complex to real destroys its input. False, with nothing done, where
/// cuFFT can't take these strides or this `scale`. It takes contiguous arrays whose last axes those
/// are, unscaled.
bool execute_fft(Job& job, const ArrayRef& input, const ArrayRef& output, const Axes& axes,
                 FftDirection direction, double scale = 1);

}  // namespace cudalib::compute::detail
