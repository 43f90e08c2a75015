// Which stream a raw call works on.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// CUDALIB_PER_THREAD_DEFAULT_STREAM=1, read once.
bool uses_per_thread_stream();

/// The stream among the arguments, else the one that the library reports or the handle was given.
/// Needs no GIL.
CUstream stream_of(const Frame& frame);

/// False while the call's stream is being captured: a graph runs its callbacks on every replay.
bool runs_once(const Frame& frame);

}  // namespace cudalib::python
