// The two states of a process in which CUDA must be left alone.
#pragma once

namespace cudalib::compute::detail {

/// Starts noticing fork and exit. Call it once CUDA has started.
void watch_process();

/// Whether this is a child that was forked after watch_process().
bool forked() noexcept;

bool exiting() noexcept;

}  // namespace cudalib::compute::detail
