#include "compute/transfer/strided.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <numeric>
#include <utility>

namespace cudalib::compute::detail {
namespace {

template <class Byte>
struct Run {
  Byte* start;
  std::int64_t stride;
};

// Elements may lie at any address, so they move as bytes. Fixed sizes make each one instruction.
template <std::size_t Size, std::size_t SwappedPart>
void move_elements(Run<const std::byte> from, Run<std::byte> to, std::int64_t count) {
  for (std::int64_t index = 0; index < count; ++index) {
    std::byte element[Size];
    std::memcpy(element, from.start + index * from.stride, Size);
    if constexpr (SwappedPart > 1) {
      for (std::size_t part = 0; part < Size; part += SwappedPart) {
        std::reverse(element + part, element + part + SwappedPart);
      }
    }
    std::memcpy(to.start + index * to.stride, element, Size);
  }
}

template <std::size_t Size>
void move_sized(const ArrayRef& array, Run<const std::byte> from, Run<std::byte> to,
                std::int64_t count) {
  constexpr auto size = static_cast<std::int64_t>(Size);
  if (array.byte_swapped) {
    (is_complex(array.dtype) ? move_elements<Size, Size / 2> : move_elements<Size, Size>)(from, to,
                                                                                          count);
  } else if (from.stride == size && to.stride == size) {
    std::memcpy(to.start, from.start, static_cast<std::size_t>(count) * Size);
  } else {
    move_elements<Size, 0>(from, to, count);
  }
}

void move_run(const ArrayRef& array, Run<const std::byte> from, Run<std::byte> to,
              std::int64_t count) {
  switch (size_of(array.dtype)) {
    case 1:
      return move_sized<1>(array, from, to, count);
    case 2:
      return move_sized<2>(array, from, to, count);
    case 4:
      return move_sized<4>(array, from, to, count);
    case 8:
      return move_sized<8>(array, from, to, count);
    default:
      return move_sized<16>(array, from, to, count);
  }
}

/// Calls visit(run, elements before it, its length) for each run along the fastest axis.
template <class Visit>
void for_each_run(const ArrayRef& array, std::size_t first, std::size_t count, Visit visit) {
  const std::vector<Axis> axes = joint_axes(array, array);
  const auto total = static_cast<std::int64_t>(count);
  for (std::int64_t done = 0; done < total;) {
    std::int64_t index = static_cast<std::int64_t>(first) + done;
    const std::int64_t length = std::min(total - done, axes[0].extent - index % axes[0].extent);
    auto* start = static_cast<std::byte*>(array.data);
    for (const Axis& axis : axes) {
      start += index % axis.extent * axis.source_stride;
      index /= axis.extent;
    }
    visit(Run<std::byte>{start, axes[0].source_stride}, done, length);
    done += length;
  }
}

/// The first byte that an array touches, and the one after its last.
std::pair<std::intptr_t, std::intptr_t> span_of(const ArrayRef& array) {
  auto low = reinterpret_cast<std::intptr_t>(array.data);
  auto high = low + static_cast<std::intptr_t>(size_of(array.dtype));
  for (std::size_t axis = 0; axis < array.shape.size(); ++axis) {
    (array.strides[axis] < 0 ? low : high) += (array.shape[axis] - 1) * array.strides[axis];
  }
  return {low, high};
}

}  // namespace

std::vector<std::size_t> slowest_first(const ArrayRef& array) {
  std::vector<std::size_t> order(array.shape.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  // Less one and unsigned, so that a broadcast axis runs slowest.
  const auto step = [&](std::size_t axis) {
    return static_cast<std::uint64_t>(std::abs(array.strides[axis]) - 1);
  };
  std::stable_sort(order.begin(), order.end(), [&](auto a, auto b) { return step(a) > step(b); });
  return order;
}

ArrayRef squeezed(const ArrayRef& array) {
  ArrayRef result = array;
  result.shape.clear();
  result.strides.clear();
  for (std::size_t axis = 0; axis < array.shape.size(); ++axis) {
    if (array.shape[axis] == 1) continue;
    result.shape.push_back(array.shape[axis]);
    result.strides.push_back(array.strides[axis]);
  }
  return result;
}

ArrayRef real_parts(ArrayRef array) {
  if (array.dtype == Dtype::complex64) array.dtype = Dtype::float32;
  if (array.dtype == Dtype::complex128) array.dtype = Dtype::float64;
  return array;
}

std::vector<Axis> joint_axes(const ArrayRef& source, const ArrayRef& target) {
  std::vector<Axis> axes;
  for (std::size_t axis = source.shape.size(); axis-- > 0;) {
    const Axis next{source.shape[axis], source.strides[axis], target.strides[axis]};
    if (next.extent == 1) continue;
    if (!axes.empty() && next.source_stride == axes.back().extent * axes.back().source_stride &&
        next.target_stride == axes.back().extent * axes.back().target_stride) {
      axes.back().extent *= next.extent;
    } else {
      axes.push_back(next);
    }
  }
  if (axes.empty()) axes.push_back({1, 0, 0});
  return axes;
}

void follow_memory(ArrayRef& leader, ArrayRef& follower) {
  if (leader.contiguous()) return;
  const std::vector<std::size_t> order = slowest_first(leader);
  leader = permuted(std::move(leader), order);
  follower = permuted(std::move(follower), order);
}

ArrayRef packed_in_order(ArrayRef array, const std::vector<std::size_t>& order) {
  auto stride = static_cast<std::int64_t>(size_of(array.dtype));
  for (auto axis = order.rbegin(); axis != order.rend(); ++axis) {
    array.strides[*axis] = std::exchange(stride, stride * array.shape[*axis]);
  }
  return array;
}

ArrayRef packed_like(const ArrayRef& array, void* data, Dtype dtype, Memory memory) {
  ArrayRef packed(data, array.shape, dtype, memory);
  if (array.contiguous()) return packed;
  return packed_in_order(std::move(packed), slowest_first(array));
}

ArrayRef slice(ArrayRef array, std::size_t axis, std::int64_t first, std::int64_t count) {
  array.data = static_cast<std::byte*>(array.data) + first * array.strides[axis];
  array.shape[axis] = count;
  return array;
}

ArrayRef permuted(ArrayRef array, const std::vector<std::size_t>& order) {
  for (Shape* values : {&array.shape, &array.strides}) {
    const Shape before = *values;
    for (std::size_t axis = 0; axis < order.size(); ++axis) (*values)[axis] = before[order[axis]];
  }
  return array;
}

bool coincide(const ArrayRef& a, const ArrayRef& b) {
  if (a.data != b.data || a.dtype != b.dtype || a.shape != b.shape) return false;
  for (std::size_t axis = 0; axis < a.shape.size(); ++axis) {
    if (a.shape[axis] > 1 && a.strides[axis] != b.strides[axis]) return false;
  }
  return a.memory == b.memory && a.byte_swapped == b.byte_swapped;
}

bool may_overlap_itself(const ArrayRef& array) {
  if (array.contiguous()) return false;
  const std::vector<std::size_t> order = slowest_first(array);
  auto span = static_cast<std::int64_t>(size_of(array.dtype));
  for (auto axis = order.rbegin(); axis != order.rend(); ++axis) {
    const std::int64_t stride = std::abs(array.strides[*axis]);
    if (array.shape[*axis] > 1 && stride < span) return true;
    span += (array.shape[*axis] - 1) * stride;
  }
  return false;
}

bool overlap(const ArrayRef& a, const ArrayRef& b) {
  const auto [a_low, a_high] = span_of(a);
  const auto [b_low, b_high] = span_of(b);
  return a.memory == b.memory && a_low < b_high && b_low < a_high;
}

void pack(const ArrayRef& source, std::size_t first, std::size_t count, std::byte* packed) {
  const auto size = static_cast<std::int64_t>(size_of(source.dtype));
  for_each_run(source, first, count, [&](auto run, std::int64_t done, std::int64_t length) {
    move_run(source, {run.start, run.stride}, {packed + done * size, size}, length);
  });
}

void unpack(const std::byte* packed, const ArrayRef& target, std::size_t first, std::size_t count) {
  const auto size = static_cast<std::int64_t>(size_of(target.dtype));
  for_each_run(target, first, count, [&](auto run, std::int64_t done, std::int64_t length) {
    move_run(target, {packed + done * size, size}, run, length);
  });
}

}  // namespace cudalib::compute::detail
