// Converts any argument by its role. The commonest cases never get here: see convert.hpp.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// Sets the parameter's word. An error names the function and the parameter.
void convert_by_role(Frame& frame, const Parameter& parameter, pybind11::handle object);

}  // namespace cudalib::python
