// Step 3 of a call: the C function runs, without the GIL.
#pragma once

#include "base/inlining.hpp"
#include "frame.hpp"
#include "outputs.hpp"
#include "pointer_mode.hpp"
#include "streams.hpp"
#include "values/gil.hpp"

namespace cudalib::python {

/// Whether the call succeeded; a short name throws instead. A `plain` call has no arrays, and
/// does nothing to a stream that cudalib must follow.
CUDALIB_ALWAYS_INLINE bool invoke(Frame& frame, detail::Result& result, bool plain) {
  Entry& entry = frame.entry;
  {
    const ReleasedGil released(plain && entry.instant);
    if (!entry.slot.symbol.function.load(std::memory_order_acquire)) resolve(entry.slot.symbol);
    const PointerMode mode(frame);
    plain ? entry.invoke(frame.words, &result) : invoke_in_stream_order(frame, result);
  }
  const int status = detail::load<int>(&result);
  if (status == 0 || entry.returns == Returns::value) return true;
  if (frame.spelling.short_name && status != entry.not_ready) check_status(entry, status);
  return frame.spelling.short_name;
}

}  // namespace cudalib::python
