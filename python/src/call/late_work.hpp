// Work that a library puts on its stream only after the call has returned: at the end of a group,
// or in the background, as NCCL does. Its arrays are ordered and held from then. None needs the
// GIL.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

bool is_queued_late(const Entry& entry, int status);

void add_late_work(const Frame& frame, CUstream stream, CallArrays&& arrays);

/// Takes note of a call that starts or ends a group, or reports progress.
void follow_late_work(const Frame& frame, int status);

}  // namespace cudalib::python
