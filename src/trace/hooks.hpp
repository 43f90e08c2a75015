// Intercepts calls, and watches the GPU, for as long as anyone listens.
#pragma once

#include "trace/listeners.hpp"

namespace cudalib::trace {

/// A null `owner` is the environment, whose listener never ends and goes on in a forked child.
/// Gives the source that the listener got. Throws where its metrics can't be had.
Source start_listening(const void* owner, Listener listener, const Options& options);

/// First waits a few seconds at most for the GPU's work, if the listener takes that.
void stop_listening(const void* owner) noexcept;

}  // namespace cudalib::trace
