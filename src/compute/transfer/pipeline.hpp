// A batch on the host, passed through the device a slab at a time. One slab goes up the bus while
// another is worked on and a third comes down, and the memory in use stays bounded.
#pragma once

#include <functional>
#include <vector>

#include "compute/memory/job.hpp"
#include "compute/transfer/slabs.hpp"

namespace cudalib::compute::detail {

struct PipelineLimits {
  std::size_t smallest_slab = std::size_t{2} << 20U;
  std::size_t largest_slab = std::size_t{16} << 20U;
};
/// Only tests change it, to split small arrays.
inline PipelineLimits pipeline_limits;

/// Whether a batch of this size is worth looking at.
inline bool fills_a_pipeline(std::size_t bytes) {
  return bytes >= 4 * pipeline_limits.smallest_slab;
}

/// Computes the last of a slab's arrays, which is C-contiguous, from the others. All are on the
/// device.
using SlabWork = std::function<void(Job&, const std::vector<ArrayRef>&)>;

/// The last array of `batch` is only a layout, whose place `result()` takes. That is on the host.
/// False, with nothing done, where the batch is better sent whole.
bool run_pipeline(Job& job, Batch batch, const std::function<ArrayRef()>& result,
                  const SlabWork& work);

}  // namespace cudalib::compute::detail
