// A batch, cut into slabs of bounded size.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include <cudalib/compute/array_ref.hpp>

namespace cudalib::compute::detail {

/// Arrays of one rank, the result last. Along each of `axes` an array is as long as the result, or
/// is broadcast from length 1.
struct Batch {
  std::vector<ArrayRef> arrays;
  std::vector<std::size_t> axes;

  /// The size of the largest array.
  std::size_t bytes() const;
  /// The same for one member of the batch.
  std::size_t member_bytes() const;

  /// Visits the arrays of each slab in turn. A slab has at most `most_bytes` in each array, or else
  /// is one member. The first is the largest.
  void for_each_slab(std::size_t most_bytes,
                     const std::function<void(const std::vector<ArrayRef>&)>& visit) const;
};

}  // namespace cudalib::compute::detail
