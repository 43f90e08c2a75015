// Converts whatever may stand for a pointer, and leaves what it points to for the checks.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

Word pointer_argument(Frame& frame, const Parameter& parameter, pybind11::handle object);

}  // namespace cudalib::python
