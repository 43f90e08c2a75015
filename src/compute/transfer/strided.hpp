// Walking arrays of any strides, and moving host elements in and out of packed buffers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <cudalib/compute/array_ref.hpp>

#include "compute/transfer/kernel_arguments.hpp"

namespace cudalib::compute::detail {

/// The same elements, without the axes of length 1.
ArrayRef squeezed(const ArrayRef& array);

/// A view of the real parts.
ArrayRef real_parts(ArrayRef array);

/// The fewest axes that walk two arrays of one shape in C order, fastest first. At least one.
std::vector<Axis> joint_axes(const ArrayRef& source, const ArrayRef& target);

/// The order of axes in which C order follows its memory.
std::vector<std::size_t> slowest_first(const ArrayRef& array);

/// Reorders the axes of both alike, so that C order follows the memory of `leader`.
void follow_memory(ArrayRef& leader, ArrayRef& follower);

/// With strides that leave no gaps, the first axis of `order` the slowest.
ArrayRef packed_in_order(ArrayRef array, const std::vector<std::size_t>& order);

/// `array` at `data` with no gaps, its axes in the order of its own memory.
ArrayRef packed_like(const ArrayRef& array, void* data, Dtype dtype, Memory memory);

/// `count` indices of one axis, from `first`.
ArrayRef slice(ArrayRef array, std::size_t axis, std::int64_t first, std::int64_t count);

/// With its axes in this order.
ArrayRef permuted(ArrayRef array, const std::vector<std::size_t>& order);

/// Whether the spans of memory that they lie in meet.
bool overlap(const ArrayRef& a, const ArrayRef& b);

/// Whether they are the same elements in the same places.
bool coincide(const ArrayRef& a, const ArrayRef& b);

/// False only where each element is sure to have a place of its own.
bool may_overlap_itself(const ArrayRef& array);

/// Copy `count` elements of a host array, from the `first` in C order, to or from a buffer that
/// holds them side by side in the machine's byte order.
void pack(const ArrayRef& source, std::size_t first, std::size_t count, std::byte* packed);
void unpack(const std::byte* packed, const ArrayRef& target, std::size_t first, std::size_t count);

}  // namespace cudalib::compute::detail
