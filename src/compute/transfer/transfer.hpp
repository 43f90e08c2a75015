// Getting a job's operands to the device, and its result to where it is wanted.
#pragma once

#include "compute/memory/job.hpp"

namespace cudalib::compute::detail {

/// The same elements, without the axes of length 1.
ArrayRef squeezed(const ArrayRef& array);

/// A view of the real parts.
ArrayRef real_parts(ArrayRef array);

/// Zeroes a contiguous device array.
void clear(Job& job, const ArrayRef& array);

/// Copies and converts between arrays of one shape that are not empty and don't overlap.
void transfer(Job& job, const ArrayRef& source, const ArrayRef& target);

/// Whether a CUDA library can read `array` as it lies, as C-contiguous `dtype`.
bool is_operand(const ArrayRef& array, Dtype dtype);

/// `array` if it is an operand already, else a copy that is.
ArrayRef operand(Job& job, const ArrayRef& array, Dtype dtype);

/// A job's result: computed in target(), delivered by finish().
class Output {
 public:
  Output(Job& job, Shape shape, Dtype dtype, Memory memory);

  /// C-contiguous, on the device.
  const ArrayRef& target() const noexcept { return target_; }
  Array finish();

 private:
  Job& job_;
  Memory memory_;
  ArrayRef target_;
};

}  // namespace cudalib::compute::detail
