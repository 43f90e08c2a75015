// Getting a job's result to where it is wanted.
#pragma once

#include <initializer_list>
#include <optional>

#include <cudalib/compute/destination.hpp>

#include "compute/memory/job.hpp"

namespace cudalib::compute::detail {

/// The destination's `out`, or null.
inline const ArrayRef* out_of(const Destination& destination) {
  return destination.out ? &*destination.out : nullptr;
}

/// Throws std::invalid_argument unless the destination's `out`, if any, can take this result. It
/// may be `in_place` itself, and must lie apart from that and the `others` otherwise.
void require_fitting_out(const Destination& destination, const Shape& shape, Dtype dtype,
                         const ArrayRef* in_place, std::initializer_list<const ArrayRef*> others);

/// What a call returns whose result has no elements.
Array empty_result(const Destination& destination, Shape shape, Dtype dtype);

/// A result that is not empty. It is computed in target(), or put straight into place().
class Output {
 public:
  Output(Job& job, Shape shape, Dtype dtype, const Destination& destination);

  /// C-contiguous, on the device.
  const ArrayRef& target();
  /// `out`, or the new array.
  const ArrayRef& place();
  /// Multiplies by `scale` on the way, and ends the job.
  Array finish(double scale = 1);

 private:
  Job& job_;
  const Destination& destination_;
  Shape shape_;
  Dtype dtype_;
  const ArrayRef* place_;
  const ArrayRef* target_ = nullptr;
  std::optional<ArrayRef> apart_;
};

}  // namespace cudalib::compute::detail
