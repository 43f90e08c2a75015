// Step 3 of a call: the C function runs, without the GIL.
#pragma once

#include "base/inlining.hpp"
#include "frame.hpp"
#include "loader/loader.hpp"
#include "pointer_mode.hpp"
#include "status.hpp"
#include "streams.hpp"
#include "values/gil.hpp"

namespace cudalib::python {

/// Whether the call succeeded; a short name throws instead.
CUDALIB_ALWAYS_INLINE bool has_succeeded(const Frame& frame, const detail::Result& result) {
  const Entry& entry = frame.entry;
  const int status = detail::load<int>(&result);
  if (CUDALIB_MOSTLY(status == 0) || entry.returns == Returns::value) return true;
  if (!detail::is_failure(*entry.table->symbols.library, status)) return true;
  if (frame.spelling.short_name && status != entry.not_ready) check_status(entry, status);
  return frame.spelling.short_name;
}

/// For a call with nothing to order, hold or follow. False, with nothing done, if its dense arrays
/// turn out to need that after all.
CUDALIB_ALWAYS_INLINE bool invoke_plainly(Frame& frame, detail::Result& result) {
  Entry& entry = frame.entry;
  const ReleasedGil released(entry.instant);
  entry.resolve();
  if (CUDALIB_RARELY(frame.dense_count != 0) && !is_on_stream_of_dense_arrays(frame)) return false;
  const PointerMode mode(frame);
  entry.invoke(frame.words, &result);
  return true;
}

inline void invoke(Frame& frame, detail::Result& result) {
  const ReleasedGil released;
  frame.entry.resolve();
  const PointerMode mode(frame);
  invoke_in_stream_order(frame, result);
}

}  // namespace cudalib::python
