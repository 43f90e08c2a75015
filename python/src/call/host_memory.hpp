// Host memory that the GPU may use after the call has returned.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// Holds an argument that is no device array, if it is such memory.
void note_host_memory(Frame& frame, const Parameter& parameter, pybind11::handle object);

}  // namespace cudalib::python
