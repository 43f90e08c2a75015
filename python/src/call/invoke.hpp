// Step 3 of a call: the C function runs, without the GIL.
#pragma once

#include "base/inlining.hpp"
#include "frame.hpp"
#include "loader/loader.hpp"
#include "status.hpp"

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

/// Starts the call after its arrays' streams, lets those go on after it, and holds the arrays until
/// it is done.
void invoke(Frame& frame, detail::Result& result);

}  // namespace cudalib::python
