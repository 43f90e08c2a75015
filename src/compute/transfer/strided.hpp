// Walking arrays of any strides, and moving host elements in and out of packed buffers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <cudalib/compute/array_ref.hpp>

#include "compute/transfer/kernel_arguments.hpp"

namespace cudalib::compute::detail {

/// The fewest axes that walk two arrays of one shape in C order, fastest first. At least one.
std::vector<Axis> joint_axes(const ArrayRef& source, const ArrayRef& target);

/// Reorders the axes of both alike, so that C order follows the memory of `leader`.
void follow_memory(ArrayRef& leader, ArrayRef& follower);

bool overlap(const ArrayRef& a, const ArrayRef& b);

/// Copy `count` elements of a host array, from the `first` in C order, to or from a buffer that
/// holds them side by side in the machine's byte order.
void pack(const ArrayRef& source, std::size_t first, std::size_t count, std::byte* packed);
void unpack(const std::byte* packed, const ArrayRef& target, std::size_t first, std::size_t count);

}  // namespace cudalib::compute::detail
