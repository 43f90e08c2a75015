// Steps 2 and 3 for the commonest calls, which have nothing to order, hold or follow: any arrays
// are dense, fit, and are on the call's own stream.
#pragma once

#include "call_stream.hpp"
#include "check.hpp"
#include "expected.hpp"
#include "frame.hpp"
#include "pointer_mode.hpp"
#include "streams/capture.hpp"
#include "streams/order.hpp"
#include "values/gil.hpp"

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

/// And is not being captured, since a graph holds its arrays. Needs no GIL.
inline bool is_on_stream_of_dense_arrays(const Frame& frame) {
  CUstream stream = stream_of(frame);
  return streams::are_in_order(stream, reinterpret_cast<CUstream>(frame.dense_reader.stream)) &&
         (streams::is_legacy(stream) || streams::capture_of(stream) != streams::Capture::active);
}

/// False, with no call made, on any doubt. The long way then words any refusal of an array.
CUDALIB_ALWAYS_INLINE bool call_the_short_way(Frame& frame, detail::Result& result) {
  const bool has_arrays = frame.dense_count != 0;
  if (has_arrays && !dense_arrays_fit(frame)) return false;
  if (CUDALIB_RARELY(frame.pointer_count != 0) && !frame.extras_if_any()) check_pointers(frame);
  if (CUDALIB_RARELY(frame.extras_if_any())) return false;

  Entry& entry = frame.entry;
  const ReleasedGil released(entry.instant);
  entry.resolve();
  if (CUDALIB_RARELY(has_arrays) && !is_on_stream_of_dense_arrays(frame)) return false;
  const PointerMode mode(frame);
  entry.invoke(frame.words, &result);
  return true;
}

}  // namespace cudalib::python
