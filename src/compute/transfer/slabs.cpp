#include "compute/transfer/slabs.hpp"

#include <algorithm>

#include "compute/transfer/strided.hpp"

namespace cudalib::compute::detail {
namespace {

/// Some indices of its first axis, as a batch along the others.
Batch part_of(const Batch& batch, std::int64_t first, std::int64_t count) {
  Batch part{batch.arrays, {batch.axes.begin() + 1, batch.axes.end()}};
  const std::size_t axis = batch.axes[0];
  for (ArrayRef& array : part.arrays) {
    if (array.shape[axis] != 1) array = slice(array, axis, first, count);
  }
  return part;
}

}  // namespace

std::size_t Batch::bytes() const {
  std::size_t most = 0;
  for (const ArrayRef& array : arrays) most = std::max(most, array.nbytes());
  return most;
}

std::size_t Batch::member_bytes() const {
  Batch member = *this;
  while (!member.axes.empty()) member = part_of(member, 0, 1);
  return member.bytes();
}

// NOLINTNEXTLINE(misc-no-recursion): once for each axis
void Batch::for_each_slab(std::size_t most_bytes,
                          const std::function<void(const std::vector<ArrayRef>&)>& visit) const {
  if (axes.empty() || bytes() <= most_bytes) return visit(arrays);
  const std::int64_t extent = arrays.back().shape[axes[0]];
  const auto fitting = static_cast<std::int64_t>(most_bytes / part_of(*this, 0, 1).bytes());
  // Slabs of one size share a plan, so the last should not be a small rest.
  const std::int64_t slabs = (extent - 1) / std::max<std::int64_t>(fitting, 1) + 1;
  const std::int64_t step = (extent - 1) / slabs + 1;
  for (std::int64_t first = 0; first < extent; first += step) {
    part_of(*this, first, std::min(step, extent - first)).for_each_slab(most_bytes, visit);
  }
}

}  // namespace cudalib::compute::detail
