// Crossing the bus at full speed, from and to ordinary memory.
#pragma once

#include "compute/memory/job.hpp"

namespace cudalib::compute::detail {

// `packed` is a C-contiguous device array with the shape and dtype of `host`, and is not empty.
// Either may return before the job's stream is done.

void upload(Job& job, const ArrayRef& host, const ArrayRef& packed);
void download(Job& job, const ArrayRef& packed, const ArrayRef& host);

}  // namespace cudalib::compute::detail
