#include <cudalib/compute/fft.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "compute/fft/plan.hpp"
#include "compute/transfer/elementwise.hpp"
#include "compute/transfer/transfer.hpp"

namespace cudalib::compute {
namespace {

using detail::FftDirection;

/// The next even length with no prime factor above 7, which is what cuFFT is fastest at.
std::int64_t fast_length(std::int64_t least) {
  for (std::int64_t length = least + least % 2;; length += 2) {
    std::int64_t rest = length;
    for (const int prime : {2, 3, 5, 7}) {
      while (rest % prime == 0) rest /= prime;
    }
    if (rest == 1) return length;
  }
}

bool fits_in(const ArrayRef& inner, const ArrayRef& outer) {
  return inner.shape[0] <= outer.shape[0] && inner.shape[1] <= outer.shape[1];
}

/// Pads `matrix` with zeros to the shape of `padded`, and transforms that.
ArrayRef spectrum_of(detail::Job& job, const ArrayRef& matrix, const ArrayRef& padded) {
  detail::clear(job, padded);
  ArrayRef corner = padded;
  corner.shape = matrix.shape;
  detail::transfer(job, detail::real_parts(matrix), corner);
  ArrayRef spectrum = job.scratch({padded.shape[0], padded.shape[1] / 2 + 1},
                                  detail::Precision(padded.dtype).complex);
  detail::execute_fft(job, padded, spectrum, 2, FftDirection::forward);
  return spectrum;
}

}  // namespace

Array fftconvolve2d(const ArrayRef& data, const ArrayRef& kernel, Memory result) {
  const auto refuse = [&](const std::string& need) {
    return std::invalid_argument("fftconvolve2d needs " + need + ", but the shapes are " +
                                 to_string(data.shape) + " and " + to_string(kernel.shape));
  };
  if (data.shape.size() != 2 || kernel.shape.size() != 2) throw refuse("two matrices");
  const Dtype dtype = std::max(detail::Precision(data.dtype).real,  // the wider
                               detail::Precision(kernel.dtype).real);
  if (data.size() == 0 || kernel.size() == 0) return {{0, 0}, dtype, result};
  if (!fits_in(kernel, data)) {
    if (!fits_in(data, kernel)) throw refuse("one matrix to fit within the other");
    return fftconvolve2d(kernel, data, result);
  }

  detail::Job job({&data, &kernel}, result);
  // A circular convolution wraps only into the margin that "valid" drops, so it needs no room.
  const ArrayRef padded =
      job.scratch({fast_length(data.shape[0]), fast_length(data.shape[1])}, dtype);
  const ArrayRef product = spectrum_of(job, data, padded);
  detail::multiply(job, product, spectrum_of(job, kernel, padded));
  detail::execute_fft(job, product, padded, 2, FftDirection::inverse);

  ArrayRef valid = padded;
  for (const std::size_t axis : {0U, 1U}) {
    const std::int64_t margin = kernel.shape[axis] - 1;
    valid.data = static_cast<std::byte*>(valid.data) + margin * valid.strides[axis];
    valid.shape[axis] = data.shape[axis] - margin;
  }
  detail::Output output(job, valid.shape, dtype, result);
  detail::convert(job, valid, output.target(), 1 / static_cast<double>(padded.size()));
  return output.finish();
}

}  // namespace cudalib::compute
