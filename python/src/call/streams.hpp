// Which stream a raw call works on, and what that means for its arrays.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// CUDALIB_PER_THREAD_DEFAULT_STREAM=1, read once.
bool uses_per_thread_stream();

/// And is not being captured, since a graph holds its arrays. Needs no GIL.
bool is_on_stream_of_dense_arrays(const Frame& frame);

/// False while the call's stream is being captured: a graph runs its callbacks on every replay.
bool runs_once(const Frame& frame);

/// Holds an argument that is no device array, if the GPU may use its memory after the call.
void note_host_memory(Frame& frame, const Parameter& parameter, pybind11::handle object);

/// Starts the call after its arrays' streams, lets those go on after it, and holds the arrays until
/// it is done. Needs no GIL.
void invoke_in_stream_order(Frame& frame, detail::Result& result);

}  // namespace cudalib::python
