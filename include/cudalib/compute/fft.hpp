// Fourier transforms, shaped and scaled as NumPy's.
//
// Input is any array, and is never changed. Half and single precision give single, and all other
// types double. A result on the device is still being computed on the default stream.
#pragma once

#include <cstdint>
#include <optional>

#include <cudalib/compute/array.hpp>

namespace cudalib::compute {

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

/// The convolution of the real parts, where one matrix lies wholly within the other ("valid").
Array fftconvolve2d(const ArrayRef& data, const ArrayRef& kernel, Memory result = Memory::host);

}  // namespace cudalib::compute
