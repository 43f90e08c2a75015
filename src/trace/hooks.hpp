// Intercepts calls for as long as anyone listens.
#pragma once

#include "trace/listeners.hpp"

namespace cudalib::trace {

/// Adds the environment's listener. Unlike a Hook it never ends, and goes on in a forked child.
void listen_for_ever(Listener listener);

}  // namespace cudalib::trace
