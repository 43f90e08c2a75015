// The states of a process, and of a thread, in which CUDA must be left alone.
#pragma once

namespace cudalib::streams {

/// Starts noticing fork and exit. Call it once CUDA has started.
void watch_process();

/// Whether this is a child that was forked after watch_process().
bool forked() noexcept;

bool exiting() noexcept;

/// Call it after a driver call that succeeded, as none does on CUDA's callback thread.
void note_thread_called_cuda() noexcept;

/// False if this could be CUDA's callback thread. Finding out would itself be a call.
bool may_call_cuda() noexcept;

}  // namespace cudalib::streams
