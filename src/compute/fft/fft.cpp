// NumPy's arguments, read into the passes of a transform.
#include <cudalib/compute/fft.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

#include "compute/fft/passes.hpp"
#include "compute/transfer/elementwise.hpp"
#include "compute/transfer/output.hpp"
#include "compute/transfer/pipeline.hpp"
#include "compute/transfer/strided.hpp"

namespace cudalib::compute {
namespace {

using detail::Axes;
using detail::Job;

constexpr std::size_t largest_in_host_memory = std::size_t{64} << 10U;

bool is_real(Fft kind) { return kind == Fft::real_forward || kind == Fft::real_inverse; }

Axes read_axes(const Shape& shape, const FftOptions& options) {
  const auto rank = static_cast<std::int64_t>(shape.size());
  const std::size_t count = options.axes      ? options.axes->size()
                            : options.lengths ? options.lengths->size()
                                              : shape.size();
  if (options.lengths && options.lengths->size() != count) {
    throw std::invalid_argument("the lengths " + to_string(*options.lengths) + " and the axes " +
                                to_string(*options.axes) + " differ in number");
  }
  if (count > shape.size()) {
    throw AxisError("an array of shape " + to_string(shape) + " has too few axes for a " +
                    std::to_string(count) + "-dimensional transform");
  }
  Axes axes(count);
  std::iota(axes.begin(), axes.end(), shape.size() - count);
  for (std::size_t i = 0; options.axes && i < count; ++i) {
    const std::int64_t axis = (*options.axes)[i];
    if (axis < -rank || axis >= rank) {
      throw AxisError("an array of shape " + to_string(shape) + " has no axis " +
                      std::to_string(axis));
    }
    axes[i] = static_cast<std::size_t>(axis < 0 ? axis + rank : axis);
    if (std::count(axes.begin(), axes.begin() + static_cast<std::ptrdiff_t>(i), axes[i]) != 0) {
      throw std::invalid_argument("the axes " + to_string(*options.axes) + " name one axis twice");
    }
  }
  return axes;
}

/// The input's shape, with the number of points along each of the axes.
Shape read_points(Fft kind, Shape shape, const Axes& axes, const FftOptions& options) {
  for (std::size_t i = 0; i < axes.size(); ++i) {
    std::int64_t& points = shape[axes[i]];
    if (options.lengths) {
      if ((*options.lengths)[i] == -1) continue;
      points = (*options.lengths)[i];
    } else if (kind == Fft::real_inverse && i + 1 == axes.size() && points != 0) {
      points = 2 * (points - 1);
    } else {
      continue;
    }
    if (points < 1) {
      throw std::invalid_argument("a transform needs at least 1 point, but n is " +
                                  std::to_string(points));
    }
  }
  return shape;
}

double scale_of(Fft kind, Norm norm, const Shape& points, const Axes& axes) {
  double count = 1;
  for (const std::size_t axis : axes) count *= static_cast<double>(points[axis]);
  if (norm == Norm::ortho) return 1 / std::sqrt(count);
  const bool is_forward = kind == Fft::forward || kind == Fft::real_forward;
  return is_forward == (norm == Norm::forward) ? 1 / count : 1;
}

Shape halved(Shape points, std::size_t axis) {
  if (points[axis] != 0) points[axis] = points[axis] / 2 + 1;
  return points;
}

bool stream_through(Job& job, const detail::FftTask& task, const ArrayRef& input,
                    const ArrayRef& layout, double scale, detail::Output& output) {
  detail::Batch batch{{input, layout}, detail::other_axes(layout.shape.size(), task.axes)};
  const auto work = [&](Job& lane, const std::vector<ArrayRef>& slab) {
    double left = scale;
    detail::run_passes(lane, task, slab[0], slab[1], left);
    if (left != 1) detail::convert(lane, slab[1], slab[1], left);
  };
  return detail::run_pipeline(job, std::move(batch), [&] { return output.place(); }, work);
}

/// The order of axes in which a transposed `out` on the device is contiguous.
std::optional<Axes> contiguous_order(const ArrayRef* out) {
  if (out == nullptr || out->memory != Memory::device || out->contiguous()) return std::nullopt;
  const Axes order = detail::slowest_first(*out);
  return detail::permuted(*out, order).contiguous() ? std::optional(order) : std::nullopt;
}

/// For the same transform of arrays whose axes are put in `order`.
FftOptions options_in(const Axes& order, const Axes& axes, const Shape& points, Norm norm) {
  FftOptions options{Shape{}, Shape{}, norm};
  for (const std::size_t axis : axes) {
    options.axes->push_back(std::find(order.begin(), order.end(), axis) - order.begin());
    options.lengths->push_back(points[axis]);
  }
  return options;
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): once, for a transposed `out`
Array transform(Fft kind, const ArrayRef& input, const FftOptions& options,
                const Destination& destination) {
  detail::FftTask task{kind, read_axes(input.shape, options), 0};
  Axes& axes = task.axes;
  if (is_real(kind) && axes.empty()) throw AxisError("a real transform needs at least one axis");
  if (kind == Fft::real_forward && is_complex(input.dtype)) {
    throw std::invalid_argument(std::string("rfft takes real input, not ") + name_of(input.dtype));
  }
  const Shape points = read_points(kind, input.shape, axes, options);
  std::sort(axes.begin(), axes.end() - (is_real(kind) ? 1 : 0));
  if (is_real(kind)) task.last_length = points[axes.back()];

  const detail::Precision precision(input.dtype);
  const ArrayRef layout(nullptr, kind == Fft::real_forward ? halved(points, axes.back()) : points,
                        kind == Fft::real_inverse ? precision.real : precision.complex,
                        Memory::host);
  detail::require_fitting_out(destination, layout.shape, layout.dtype, &input, {});
  if (layout.size() == 0) return detail::empty_result(destination, layout.shape, layout.dtype);
  if (const auto order = contiguous_order(detail::out_of(destination))) {
    Destination contiguous = destination;
    contiguous.out = detail::permuted(*destination.out, *order);
    return transform(kind, detail::permuted(input, *order),
                     options_in(*order, axes, points, options.norm), contiguous);
  }

  std::optional<ArrayRef> cut;
  if (options.lengths) {
    const Shape wanted = kind == Fft::real_inverse ? halved(points, axes.back()) : points;
    cut = input;
    for (const std::size_t axis : axes)
      cut->shape[axis] = std::min(input.shape[axis], wanted[axis]);
  }
  const ArrayRef& used = cut ? *cut : input;
  double scale = scale_of(kind, options.norm, points, axes);

  Job job({&input, detail::out_of(destination)}, destination.memory, destination.stream);
  detail::Output output(job, layout.shape, layout.dtype, destination);
  if (input.memory == Memory::host && destination.memory == Memory::host) {
    const std::size_t bytes = std::max(layout.nbytes(), used.nbytes());
    if (detail::fills_a_pipeline(bytes) && used.size() != 0 &&
        stream_through(job, task, used, layout, scale, output)) {
      return output.finish();
    }
    if (bytes <= largest_in_host_memory) job.work_in_host_memory();
  }
  detail::run_passes(job, task, used, output.target(), scale);
  return output.finish(scale);
}

Array fft(const ArrayRef& input, Memory result) {
  return transform(Fft::forward, input, {Shape{-1}}, result);
}

Array ifft(const ArrayRef& input, Memory result) {
  return transform(Fft::inverse, input, {Shape{-1}}, result);
}

Array fft2(const ArrayRef& input, Memory result) {
  return transform(Fft::forward, input, {Shape{-2, -1}}, result);
}

Array ifft2(const ArrayRef& input, Memory result) {
  return transform(Fft::inverse, input, {Shape{-2, -1}}, result);
}

Array fftn(const ArrayRef& input, Memory result) {
  return transform(Fft::forward, input, {}, result);
}

Array ifftn(const ArrayRef& input, Memory result) {
  return transform(Fft::inverse, input, {}, result);
}

Array rfft(const ArrayRef& input, Memory result) {
  return transform(Fft::real_forward, input, {Shape{-1}}, result);
}

Array irfft(const ArrayRef& input, std::optional<std::int64_t> n, Memory result) {
  const auto lengths = n ? std::optional(Shape{*n}) : std::nullopt;
  if (n == -1) throw std::invalid_argument("a transform needs at least 1 point, but n is -1");
  return transform(Fft::real_inverse, input, {Shape{-1}, lengths}, result);
}

}  // namespace cudalib::compute
