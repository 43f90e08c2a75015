#include "compute/fft/passes.hpp"

#include <algorithm>
#include <utility>

#include "compute/fft/layout.hpp"
#include "compute/transfer/elementwise.hpp"
#include "compute/transfer/slabs.hpp"
#include "compute/transfer/transfer.hpp"

namespace cudalib::compute::detail {
namespace {

/// The part of `array` that has this shape, from its first element.
ArrayRef corner(ArrayRef array, const Shape& shape) {
  array.shape = shape;
  return array;
}

Shape with_extent(Shape shape, std::size_t axis, std::int64_t extent) {
  shape[axis] = extent;
  return shape;
}

class Passes {
 public:
  Passes(Job& job, double& scale) : job_(job), scale_(scale) {}

  /// `to` is on the device, has no gaps, and may be `from`.
  void complex(const ArrayRef& from, const ArrayRef& to, Axes axes, FftDirection direction) {
    axes.erase(
        std::remove_if(axes.begin(), axes.end(), [&](auto axis) { return to.shape[axis] == 1; }),
        axes.end());
    const ArrayRef* source = &from;
    while (!axes.empty()) {
      const Axes group = take_group(axes, to.shape);
      const bool is_ready = source->dtype == to.dtype && source->shape == to.shape;
      if (!is_ready || !execute_scaled(*source, to, group, direction)) {
        if (!FftLayout::of(to, to, group)) {
          through_copy(*source, to, to.shape, to.dtype, group, direction);
        } else {
          fill(*source, to);
          if (!execute_fft(job_, to, to, group, direction))
            through_copy(to, to, to.shape, to.dtype, group, direction);
        }
      }
      source = &to;
    }
    fill(*source, to);
  }

  void real_forward(const ArrayRef& from, const ArrayRef& to, Axes axes, std::int64_t length) {
    const std::size_t halved = axes.back();
    const Shape points = with_extent(to.shape, halved, length);
    if (needs_complex_form(to, axes, length)) {
      by_slabs(from, to, halved, length,
               [&](const ArrayRef& part, const ArrayRef& terms, const ArrayRef& whole) {
                 complex(part, whole, {halved}, FftDirection::forward);
                 transfer(job_, corner(whole, terms.shape), terms);
               });
      axes.pop_back();
    } else {
      const Axes group = take_group(axes, points);
      const Dtype real = real_parts(to).dtype;
      if (from.dtype != real || from.shape != points ||
          !execute_fft(job_, from, to, group, FftDirection::forward)) {
        through_copy(from, to, points, real, group, FftDirection::forward);
      }
    }
    complex(to, to, std::move(axes), FftDirection::forward);
  }

  void real_inverse(const ArrayRef& from, const ArrayRef& to, Axes axes, std::int64_t length) {
    const std::size_t halved = axes.back();
    const bool as_complex = needs_complex_form(to, axes, length);
    axes.pop_back();
    const Shape terms = with_extent(to.shape, halved, length / 2 + 1);
    const auto scope = job_.scratch_scope();
    // cuFFT destroys the terms, so it gets a copy.
    const bool needs_copy = !as_complex || !axes.empty();
    const ArrayRef spectrum = needs_copy ? job_.scratch(terms, Precision(to.dtype).complex) : from;
    if (needs_copy) complex(from, spectrum, std::move(axes), FftDirection::inverse);
    if (as_complex) return real_inverse_as_complex(spectrum, to, halved, length);

    // NumPy ignores the imaginary parts of the terms that must be real. cuFFT doesn't.
    ArrayRef real_terms = slice(spectrum, halved, 0, length % 2 == 0 ? 2 : 1);
    real_terms.strides[halved] *= length / 2;
    convert(job_, real_parts(real_terms), real_terms);
    if (!execute_fft(job_, spectrum, to, {halved}, FftDirection::inverse)) {
      through_copy(spectrum, to, terms, spectrum.dtype, {halved}, FftDirection::inverse);
    }
  }

 private:
  /// cuFFT transforms two real rows of odd length as one complex row, so a NaN or a huge value in
  /// one would spoil the other. It has no real transform of one point.
  static bool needs_complex_form(const ArrayRef& to, const Axes& axes, std::int64_t length) {
    std::size_t one_transform = 1;
    for (const std::size_t axis : axes) one_transform *= static_cast<std::size_t>(to.shape[axis]);
    return length == 1 || (length % 2 == 1 && to.size() > one_transform);
  }

  /// Takes the last of `axes` off them, with those before it that the same plan can have.
  static Axes take_group(Axes& axes, const Shape& points) {
    Axes group{axes.back()};
    axes.pop_back();
    while (
        !axes.empty() && axes.back() < group[0] && points[axes.back()] > 1 &&
        std::all_of(&points[axes.back() + 1], &points[group[0]], [](auto n) { return n == 1; })) {
      group.insert(group.begin(), axes.back());
      if (!fit_one_plan(points, group)) return {group.begin() + 1, group.end()};
      axes.pop_back();
    }
    return group;
  }

  /// With the scaling, where that pays. A call that crosses the bus would hardly gain.
  bool execute_scaled(const ArrayRef& from, const ArrayRef& to, const Axes& axes,
                      FftDirection direction) {
    if (scale_ != 1 && !job_.waits() && to.nbytes() >= fft_limits.fewest_scaled_bytes &&
        execute_fft(job_, from, to, axes, direction, scale_)) {
      scale_ = 1;
      return true;
    }
    return execute_fft(job_, from, to, axes, direction);
  }

  /// Copies, converts and pads with zeros, unless `from` is there already.
  void fill(const ArrayRef& from, const ArrayRef& to) {
    if (coincide(from, to)) return;
    if (from.shape == to.shape) return transfer(job_, from, to, scale_);
    clear(job_, to);
    if (from.size() != 0) transfer(job_, from, corner(to, from.shape), scale_);
  }

  /// Scratch memory in which `axes` run fastest.
  ArrayRef gathered(const Shape& shape, Dtype dtype, const Axes& axes) {
    Axes order = other_axes(shape.size(), axes);
    order.insert(order.end(), axes.begin(), axes.end());
    return packed_in_order(job_.scratch(shape, dtype), order);
  }

  /// Copies `from` into an array of this shape and dtype that cuFFT takes, and transforms that.
  void through_copy(const ArrayRef& from, const ArrayRef& to, const Shape& shape, Dtype dtype,
                    const Axes& axes, FftDirection direction) {
    const auto scope = job_.scratch_scope();
    const ArrayRef copy = gathered(shape, dtype, axes);
    fill(from, copy);
    if (execute_fft(job_, copy, to, axes, direction)) return;
    const ArrayRef result = dtype == to.dtype ? copy : gathered(to.shape, to.dtype, axes);
    execute_fft(job_, copy, result, axes, direction);
    transfer(job_, result, to, scale_);
  }

  /// Calls work(from, to, whole) for each slab of a batch, where `whole` has room for `length`
  /// complex points along `axis`.
  template <class Work>
  void by_slabs(const ArrayRef& from, const ArrayRef& to, std::size_t axis, std::int64_t length,
                const Work& work) {
    Batch batch{{from, to}, {}};
    for (std::size_t other = 0; other < to.shape.size() && from.memory == Memory::device; ++other) {
      if (other != axis && from.shape[other] == to.shape[other]) batch.axes.push_back(other);
    }
    const Dtype dtype = Precision(to.dtype).complex;
    const double scale = scale_;
    batch.for_each_slab(
        fft_limits.part_points * size_of(dtype) / 2, [&](const std::vector<ArrayRef>& slab) {
          const auto scope = job_.scratch_scope();
          scale_ = scale;
          work(slab[0], slab[1], gathered(with_extent(slab[1].shape, axis, length), dtype, {axis}));
        });
  }

  /// For an odd length, the points are the real parts of the inverse of the first term and of twice
  /// the others.
  void real_inverse_as_complex(const ArrayRef& from, const ArrayRef& to, std::size_t axis,
                               std::int64_t length) {
    by_slabs(from, to, axis, length,
             [&](const ArrayRef& terms, const ArrayRef& points, const ArrayRef& whole) {
               double factor = 2 * std::exchange(scale_, 1);
               Passes(job_, factor).fill(terms, whole);
               const ArrayRef first_terms = slice(whole, axis, 0, 1);
               convert(job_, real_parts(first_terms), first_terms, 0.5);
               if (length > 1) execute_fft(job_, whole, whole, {axis}, FftDirection::inverse);
               convert(job_, real_parts(whole), points, factor);
             });
  }

  Job& job_;
  double& scale_;
};

}  // namespace

Axes other_axes(std::size_t rank, const Axes& axes) {
  Axes others;
  for (std::size_t axis = 0; axis < rank; ++axis) {
    if (std::count(axes.begin(), axes.end(), axis) == 0) others.push_back(axis);
  }
  return others;
}

void run_passes(Job& job, const FftTask& task, const ArrayRef& input, const ArrayRef& target,
                double& scale) {
  Passes passes(job, scale);
  switch (task.kind) {
    case Fft::forward:
      return passes.complex(input, target, task.axes, FftDirection::forward);
    case Fft::inverse:
      return passes.complex(input, target, task.axes, FftDirection::inverse);
    case Fft::real_forward:
      return passes.real_forward(input, target, task.axes, task.last_length);
    case Fft::real_inverse:
      return passes.real_inverse(input, target, task.axes, task.last_length);
  }
}

}  // namespace cudalib::compute::detail
