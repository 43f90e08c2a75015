#include "compute/fft/layout.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <numeric>

#include "compute/transfer/strided.hpp"

namespace cudalib::compute::detail {
namespace {

// More calls than this cost more than a copy, unless each fills the GPU.
constexpr std::int64_t most_small_repeats = 4;
constexpr std::int64_t points_that_fill = std::int64_t{1} << 20U;

/// 0 unless the stride is a positive number of elements.
std::int64_t in_elements(std::int64_t stride, Dtype dtype) {
  const auto size = static_cast<std::int64_t>(size_of(dtype));
  return stride > 0 && stride % size == 0 ? stride / size : 0;
}

/// Each of the axes must step over a whole number of the next.
std::optional<FftSide> side_of(const ArrayRef& array, const Axes& axes, const Axis& batch,
                               std::int64_t batch_stride, std::int64_t repeat_stride) {
  // cuFFT wants even a real array aligned as a complex one.
  const std::size_t alignment = size_of(array.dtype) * (is_complex(array.dtype) ? 1 : 2);
  if ((reinterpret_cast<std::uintptr_t>(array.data) | repeat_stride) % alignment != 0) return {};
  FftSide side{
      array.dtype, {array.shape[axes[0]]}, in_elements(array.strides[axes.back()], array.dtype), 0};
  for (std::size_t i = 1; i < axes.size() && side.stride != 0; ++i) {
    const std::int64_t outer = array.strides[axes[i - 1]];
    const std::int64_t inner = array.strides[axes[i]];
    if (inner <= 0 || outer % inner != 0 || outer / inner < array.shape[axes[i]]) return {};
    side.embedding[i] = outer / inner;
  }
  if (batch.extent == 1) batch_stride = array.strides[axes[0]] * array.shape[axes[0]];
  side.distance = in_elements(batch_stride, array.dtype);
  return side.stride != 0 && side.distance != 0 ? std::optional(side) : std::nullopt;
}

bool is_plain(const FftSide& side, const ArrayRef& array, const Axes& axes) {
  long long size = 1;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (side.embedding[i] != array.shape[axes[i]]) return false;
    size *= side.embedding[i];
  }
  return side.stride == 1 && side.distance == size;
}

/// The fewest axes that walk all transforms of the batch, the longest first.
std::vector<Axis> batch_axes(const ArrayRef& input, const ArrayRef& output, const Axes& axes) {
  if (input.shape.size() == axes.size()) return {};
  ArrayRef from = input;
  ArrayRef to = output;
  for (const std::size_t axis : axes) from.shape[axis] = to.shape[axis] = 1;
  follow_memory(to, from);
  std::vector<Axis> walked = joint_axes(from, to);
  if (walked.size() == 2 && walked[0].extent < walked[1].extent) std::swap(walked[0], walked[1]);
  return walked;
}

}  // namespace

std::optional<FftLayout> FftLayout::of(const ArrayRef& input, const ArrayRef& output,
                                       const Axes& axes) {
  const std::vector<Axis> walked = batch_axes(input, output, axes);
  if (walked.size() > 2 || input.memory != Memory::device) return {};
  Axis batch = walked.empty() ? Axis{1, 0, 0} : walked[0];
  Axis repeats = walked.size() < 2 ? Axis{1, 0, 0} : walked[1];
  const Shape& points = is_complex(input.dtype) ? output.shape : input.shape;
  const auto size = static_cast<std::int64_t>(std::max(input.size(), output.size()));
  // A plan reads neighbours together only along its own batch.
  if (repeats.extent > 1 && repeats.target_stride < output.strides[axes.back()] &&
      repeats.target_stride < batch.target_stride) {
    std::swap(batch, repeats);
  }
  if (repeats.extent > most_small_repeats && size / repeats.extent < points_that_fill) return {};

  const auto from = side_of(input, axes, batch, batch.source_stride, repeats.source_stride);
  const auto to = side_of(output, axes, batch, batch.target_stride, repeats.target_stride);
  if (!from || !to) return {};
  FftLayout layout{static_cast<int>(axes.size()),
                   {},
                   batch.extent,
                   *from,
                   *to,
                   detail::is_plain(*from, input, axes) && detail::is_plain(*to, output, axes),
                   repeats};
  for (std::size_t i = 0; i < axes.size(); ++i) layout.extents[i] = points[axes[i]];
  return layout;
}

long long FftLayout::points() const {
  return std::accumulate(extents, extents + rank, 1LL, std::multiplies<>());
}

Resource::Key FftLayout::key() const {
  std::int64_t scale_bits = 0;
  std::memcpy(&scale_bits, &scale, sizeof scale);
  return {extents[0],
          extents[1],
          extents[2],
          batch,
          static_cast<int>(input.dtype),
          static_cast<int>(output.dtype),
          input.embedding[1],
          input.embedding[2],
          input.stride,
          input.distance,
          output.embedding[1],
          output.embedding[2],
          output.stride,
          output.distance,
          scale_bits};
}

}  // namespace cudalib::compute::detail
