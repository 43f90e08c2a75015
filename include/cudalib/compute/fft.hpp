// Fourier transforms, shaped and scaled as NumPy's.
//
// Input is any array, and is never changed. Half and single precision give single, and all other
// types double. A result on the device is still being computed on the default stream.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>

#include <cudalib/compute/destination.hpp>

namespace cudalib::compute {

/// `real_forward` gives the first n / 2 + 1 terms along the last of its axes, and `real_inverse`
/// takes them.
enum class Fft : std::uint8_t { forward, inverse, real_forward, real_inverse };

/// Which direction is divided by the number of points. `ortho` divides both by its root.
enum class Norm : std::uint8_t { backward, ortho, forward };

struct FftOptions {
  /// Negative ones count from the end. By default, the last axis for each length, or else all.
  std::optional<Shape> axes = {};
  /// The points along each axis, to which the input is cut, or padded with zeros. -1 is the
  /// input's own.
  std::optional<Shape> lengths = {};
  Norm norm = Norm::backward;
};

/// The array has no such axis.
class AxisError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// Any of NumPy's transforms. A complex one may be given its input as `out`.
Array transform(Fft kind, const ArrayRef& input, const FftOptions& options = {},
                const Destination& destination = {});

/// The convolution of the real parts, where one matrix lies wholly within the other ("valid").
Array convolve2d(const ArrayRef& data, const ArrayRef& kernel, const Destination& destination = {});

// The rest are short forms of those two.

/// Over the last axis.
Array fft(const ArrayRef& input, Memory result = Memory::host);
Array ifft(const ArrayRef& input, Memory result = Memory::host);

/// Over the last two axes.
Array fft2(const ArrayRef& input, Memory result = Memory::host);
Array ifft2(const ArrayRef& input, Memory result = Memory::host);

/// Over all axes.
Array fftn(const ArrayRef& input, Memory result = Memory::host);
Array ifftn(const ArrayRef& input, Memory result = Memory::host);

/// The first n / 2 + 1 terms of the transform of real input, over the last axis.
Array rfft(const ArrayRef& input, Memory result = Memory::host);

/// The `n` real points that have these m terms; by default 2 * (m - 1). Surplus terms are
/// ignored, and missing ones are zero.
Array irfft(const ArrayRef& input, std::optional<std::int64_t> n = {},
            Memory result = Memory::host);

Array fftconvolve2d(const ArrayRef& data, const ArrayRef& kernel, Memory result = Memory::host);

}  // namespace cudalib::compute
