#include <cudalib/compute/fft.hpp>

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>

#include "compute/fft/plan.hpp"
#include "compute/transfer/elementwise.hpp"
#include "compute/transfer/transfer.hpp"

namespace cudalib::compute {
namespace {

using detail::FftDirection;
using detail::Job;
using detail::Output;
using detail::Precision;

constexpr std::size_t largest_in_host_memory = std::size_t{64} << 10U;

void require_axes(const ArrayRef& input, std::size_t axes) {
  if (input.shape.size() >= axes) return;
  throw std::invalid_argument("an array of shape " + to_string(input.shape) + " has too few axes " +
                              "for a " + std::to_string(axes) + "-dimensional transform");
}

Shape with_last(Shape shape, std::int64_t extent) {
  shape.back() = extent;
  return shape;
}

void spare_small_copies(Job& job, const ArrayRef& input, std::size_t bytes, Memory result) {
  if (input.memory == Memory::host && result == Memory::host && bytes <= largest_in_host_memory) {
    job.work_in_host_memory();
  }
}

/// The shape as one batch axis, then the transformed axes that are longer than 1.
Shape batched(const ArrayRef& array, std::size_t axes) {
  Shape shape;
  shape.reserve(axes + 1);
  shape.push_back(static_cast<std::int64_t>(array.size()));
  for (std::size_t axis = array.shape.size() - axes; axis < array.shape.size(); ++axis) {
    if (array.shape[axis] == 1) continue;
    shape.push_back(array.shape[axis]);
    shape[0] /= array.shape[axis];
  }
  return shape;
}

/// Where one plan can't take all axes: transform the last few, rotate them to just behind the batch
/// axis, and go on until all are back in place.
void transform_in_passes(Job& job, ArrayRef array, FftDirection direction) {
  const ArrayRef spare = job.scratch(array.shape, array.dtype);
  for (std::size_t left = array.shape.size() - 1; left > 0;) {
    const std::size_t rank = detail::plan_rank(array.shape, left);
    ArrayRef done(spare.data, array.shape, array.dtype, Memory::device);
    detail::execute_fft(job, array, done, rank, direction);
    for (Shape* values : {&done.shape, &done.strides}) {
      std::rotate(values->begin() + 1, values->end() - static_cast<std::ptrdiff_t>(rank),
                  values->end());
    }
    array = ArrayRef(array.data, done.shape, array.dtype, Memory::device);
    detail::convert(job, done, array);
    left -= rank;
  }
}

Array transform(const ArrayRef& input, std::size_t axes, FftDirection direction, Memory result) {
  require_axes(input, axes);
  const Dtype dtype = Precision(input.dtype).complex;
  if (input.size() == 0) return {input.shape, dtype, result};

  Job job({&input}, result);
  spare_small_copies(job, input, input.size() * size_of(dtype), result);
  Output output(job, input.shape, dtype, result);
  const ArrayRef target(output.target().data, batched(input, axes), dtype, Memory::device);
  const std::size_t rank = target.shape.size() - 1;
  const bool one_pass = rank >= 1 && rank == detail::plan_rank(target.shape, rank);

  if (one_pass && detail::is_operand(input, dtype)) {
    detail::execute_fft(job, input, target, rank, direction);
  } else {
    detail::transfer(job, input, output.target());
    if (one_pass) {
      detail::execute_fft(job, target, target, rank, direction);
    } else if (rank != 0) {
      transform_in_passes(job, target, direction);
    }
  }
  if (direction == FftDirection::inverse && rank != 0) {
    const double scale = static_cast<double>(target.shape[0]) / static_cast<double>(target.size());
    detail::convert(job, target, target, scale);
  }
  return output.finish();
}

/// The terms that `n` real points have, in a copy that cuFFT may destroy.
ArrayRef half_spectrum(Job& job, const ArrayRef& input, std::int64_t n, Dtype dtype) {
  ArrayRef spectrum = job.scratch(with_last(input.shape, n / 2 + 1), dtype);
  if (input.shape.back() < spectrum.shape.back()) detail::clear(job, spectrum);
  ArrayRef from = input;
  ArrayRef to = spectrum;
  from.shape.back() = to.shape.back() = std::min(input.shape.back(), spectrum.shape.back());
  if (from.size() != 0) detail::transfer(job, from, to);

  // NumPy ignores the imaginary parts of the terms that must be real. cuFFT doesn't.
  ArrayRef real_terms = spectrum;
  real_terms.shape.back() = n % 2 == 0 ? 2 : 1;
  real_terms.strides.back() *= n / 2;
  detail::convert(job, detail::real_parts(real_terms), real_terms);
  return spectrum;
}

}  // namespace

Array fft(const ArrayRef& input, Memory result) {
  return transform(input, 1, FftDirection::forward, result);
}

Array ifft(const ArrayRef& input, Memory result) {
  return transform(input, 1, FftDirection::inverse, result);
}

Array fft2(const ArrayRef& input, Memory result) {
  return transform(input, 2, FftDirection::forward, result);
}

Array ifft2(const ArrayRef& input, Memory result) {
  return transform(input, 2, FftDirection::inverse, result);
}

Array fftn(const ArrayRef& input, Memory result) {
  return transform(input, input.shape.size(), FftDirection::forward, result);
}

Array ifftn(const ArrayRef& input, Memory result) {
  return transform(input, input.shape.size(), FftDirection::inverse, result);
}

Array rfft(const ArrayRef& input, Memory result) {
  require_axes(input, 1);
  if (is_complex(input.dtype)) {
    throw std::invalid_argument(std::string("rfft takes real input, not ") + name_of(input.dtype));
  }
  const std::int64_t n = input.shape.back();
  if (n <= 1) return fft(input, result);
  const Precision precision(input.dtype);
  Shape shape = with_last(input.shape, n / 2 + 1);
  if (input.size() == 0) return {std::move(shape), precision.complex, result};

  Job job({&input}, result);
  spare_small_copies(job, input, input.size() * size_of(precision.real), result);
  Output output(job, std::move(shape), precision.complex, result);
  detail::execute_fft(job, detail::operand(job, input, precision.real), output.target(), 1,
                      FftDirection::forward);
  return output.finish();
}

Array irfft(const ArrayRef& input, std::optional<std::int64_t> n, Memory result) {
  require_axes(input, 1);
  const Precision precision(input.dtype);
  if (!n && input.shape.back() == 0) return {input.shape, precision.real, result};
  const std::int64_t points = n.value_or(2 * (input.shape.back() - 1));
  if (points < 1) {
    throw std::invalid_argument("irfft needs at least 1 output point, but n is " +
                                std::to_string(points));
  }
  const ArrayRef layout(nullptr, with_last(input.shape, points), precision.real, result);
  if (layout.size() == 0) return {layout.shape, precision.real, result};

  Job job({&input}, result);
  spare_small_copies(job, input, layout.nbytes(), result);
  Output output(job, layout.shape, precision.real, result);
  const ArrayRef spectrum = half_spectrum(job, input, points, precision.complex);
  if (points == 1) {
    detail::convert(job, detail::real_parts(spectrum), output.target());
  } else {
    detail::execute_fft(job, spectrum, output.target(), 1, FftDirection::inverse);
    detail::convert(job, output.target(), output.target(), 1 / static_cast<double>(points));
  }
  return output.finish();
}

}  // namespace cudalib::compute
