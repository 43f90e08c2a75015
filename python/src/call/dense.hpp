// The short way through a call whose arrays are dense, fit, and are on the call's own stream. Such
// a call has nothing to order or to hold. Any other takes its arrays through the general steps,
// which also word every refusal.
#pragma once

#include "expected.hpp"
#include "frame.hpp"

namespace cudalib::python {

inline bool dense_array_fits(const Frame& frame, const Frame::Dense& dense) {
  const Parameter& parameter = *dense.parameter;
  const DenseArray& array = dense.array;
  if (array.element == parameter.element.code && parameter.has_own_element() && parameter.need &&
      parameter.need->shortcut && !parameter.counts_bytes) {
    return static_cast<double>(static_cast<std::int64_t>(array.bytes)) >=
           parameter.need->shortcut->of(frame.words) * array.element.bytes;
  }
  const Element element = element_of(frame, parameter);
  return array_serves_for(array.element, parameter, element) &&
         array.bytes >= bytes_needed(frame, parameter, element).value_or(0);
}

inline bool dense_arrays_fit(const Frame& frame) {
  for (std::size_t i = 0; i < frame.dense_count; ++i) {
    if (!dense_array_fits(frame, frame.dense[i])) return false;
  }
  return !works_on_host(frame);
}

}  // namespace cudalib::python
