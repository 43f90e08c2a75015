// The outputs that a short name provides room for, and returns.
#pragma once

#include <string>

#include "frame.hpp"

namespace cudalib::python {

/// Gives a list output its room, asking the library for the length where that is needed.
/// False if the list is empty, so that the call has nothing left to do.
bool prepare_lists(Frame& frame, const std::string& function);

/// `out` is the keyword argument, or null.
void prepare_results(Frame& frame, PyObject* out, const std::string& function);

pybind11::object output_value(Frame& frame, const Parameter& parameter);

/// Throws unless `status` is one of the function's successes.
void check_status(const Entry& entry, int status);

}  // namespace cudalib::python
