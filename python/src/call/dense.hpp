// The short way through a call whose arrays are dense, fit, and are on the call's own stream. Such
// a call has nothing to order or to hold. Any other takes its arrays through the general steps,
// which also word every refusal.
#pragma once

#include "expected.hpp"
#include "frame.hpp"

namespace cudalib::python {

inline bool dense_array_fits(const Frame& frame, const Frame::Dense& dense,
                             const Element& element) {
  const Parameter& parameter = *dense.parameter;
  return (dense.array.element == element.code ||
          array_serves_for(dense.array.element, parameter, element)) &&
         dense.array.bytes >= bytes_needed(frame, parameter, element).value_or(0);
}

inline bool dense_arrays_fit(const Frame& frame) {
  for (std::size_t i = 0; i < frame.dense_count; ++i) {
    const Frame::Dense& dense = frame.dense[i];
    const Parameter& parameter = *dense.parameter;
    if (!(parameter.has_own_element()
              ? dense_array_fits(frame, dense, parameter.element)
              : dense_array_fits(frame, dense, element_of(frame, parameter)))) {
      return false;
    }
  }
  return !works_on_host(frame);
}

}  // namespace cudalib::python
