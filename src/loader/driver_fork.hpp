// Whether this process is the child of one that had the driver.
#pragma once

#include <cudalib/detail/catalog.hpp>

namespace cudalib::detail {

/// Makes `forked_after_cuda` work for later forks.
void look_for_driver_at_forks();

void note_opened(const LibrarySpec& spec);

/// Whether this process was forked from one that had loaded the driver, started or not.
bool forked_after_cuda() noexcept;

}  // namespace cudalib::detail
