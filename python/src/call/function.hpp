// The Python callable of a generated function. It finds its row on its first call.
#pragma once

#include <pybind11/pybind11.h>

#include "signature.hpp"

namespace cudalib::python {

/// Calls a function of one argument as its short name does.
pybind11::object call_entry(Entry& entry, PyObject* argument);

void bind_function(pybind11::module_& module);

}  // namespace cudalib::python
