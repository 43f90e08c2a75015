// Converts any argument by its role. The commonest cases never get here: see call.cpp.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// Sets the parameter's word. An error names the function and the parameter.
void convert_argument(Frame& frame, const Parameter& parameter, pybind11::handle object,
                      const std::string& function);

}  // namespace cudalib::python
