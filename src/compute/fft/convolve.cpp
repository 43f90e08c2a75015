#include <cudalib/compute/fft.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>

#include "compute/fft/plan.hpp"
#include "compute/transfer/elementwise.hpp"
#include "compute/transfer/output.hpp"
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
  detail::execute_fft(job, padded, spectrum, {0, 1}, FftDirection::forward);
  return spectrum;
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): once, to swap the two
Array convolve2d(const ArrayRef& data, const ArrayRef& kernel, const Destination& destination) {
  const auto refuse = [&](const std::string& need) {
    return std::invalid_argument("fftconvolve2d needs " + need + ", but the shapes are " +
                                 to_string(data.shape) + " and " + to_string(kernel.shape));
  };
  if (data.shape.size() != 2 || kernel.shape.size() != 2) throw refuse("two matrices");
  const Dtype dtype = std::max(detail::Precision(data.dtype).real,  // the wider
                               detail::Precision(kernel.dtype).real);
  const bool is_empty = data.size() == 0 || kernel.size() == 0;
  if (!is_empty && !fits_in(kernel, data)) {
    if (!fits_in(data, kernel)) throw refuse("one matrix to fit within the other");
    return convolve2d(kernel, data, destination);
  }
  const Shape shape =
      is_empty ? Shape{0, 0}
               : Shape{data.shape[0] - kernel.shape[0] + 1, data.shape[1] - kernel.shape[1] + 1};
  // Both are read whole before anything is written, so `out` may lie anywhere.
  detail::require_fitting_out(destination, shape, dtype, nullptr, {});
  if (is_empty) return detail::empty_result(destination, shape, dtype);

  detail::Job job({&data, &kernel, detail::out_of(destination)}, destination.memory,
                  destination.stream);
  // A circular convolution wraps only into the margin that "valid" drops, so it needs no room.
  const ArrayRef padded =
      job.scratch({fast_length(data.shape[0]), fast_length(data.shape[1])}, dtype);
  const ArrayRef product = spectrum_of(job, data, padded);
  detail::multiply(job, product, spectrum_of(job, kernel, padded));
  detail::execute_fft(job, product, padded, {0, 1}, FftDirection::inverse);

  ArrayRef valid = padded;
  for (const std::size_t axis : {0U, 1U})
    valid = detail::slice(valid, axis, kernel.shape[axis] - 1, shape[axis]);
  detail::Output output(job, shape, dtype, destination);
  detail::convert(job, valid, output.target(), 1 / static_cast<double>(padded.size()));
  return output.finish();
}

Array fftconvolve2d(const ArrayRef& data, const ArrayRef& kernel, Memory result) {
  return convolve2d(data, kernel, result);
}

}  // namespace cudalib::compute
