// Getting a job's operands to the device.
#pragma once

#include "compute/memory/job.hpp"

namespace cudalib::compute::detail {

/// Zeroes a device array that has no gaps.
void clear(Job& job, const ArrayRef& array);

/// Copies and converts between arrays of one shape that are not empty and don't overlap.
void transfer(Job& job, const ArrayRef& source, const ArrayRef& target);

/// The same. If that takes a pass on the device, the pass multiplies by `scale`, and sets it to 1.
void transfer(Job& job, const ArrayRef& source, const ArrayRef& target, double& scale);

/// Whether a CUDA library can read `array` as it lies, as C-contiguous `dtype`.
bool is_operand(const ArrayRef& array, Dtype dtype);

/// `array` if it is an operand already, else a copy that is.
ArrayRef operand(Job& job, const ArrayRef& array, Dtype dtype);

}  // namespace cudalib::compute::detail
