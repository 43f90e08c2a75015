// Crossing the bus at full speed, from and to ordinary memory.
#pragma once

#include "compute/memory/job.hpp"
#include "compute/transfer/copy_threads.hpp"

namespace cudalib::compute::detail {

/// Whether the device can copy the host array as it lies.
bool is_page_locked(const ArrayRef& host);

/// As `pack` and `unpack`, on several threads, for a buffer that the device reads or has written.
void fill_buffer(const ArrayRef& host, std::size_t first, std::size_t bytes, std::byte* buffer,
                 const Meanwhile& meanwhile = {});
void drain_buffer(const std::byte* buffer, std::size_t bytes, const ArrayRef& host,
                  std::size_t first);

// `packed` is a C-contiguous device array with the shape and dtype of `host`, and is not empty.
// Either may return before the job's stream is done.

void upload(Job& job, const ArrayRef& host, const ArrayRef& packed);
void download(Job& job, const ArrayRef& packed, const ArrayRef& host);

}  // namespace cudalib::compute::detail
