// Python objects as a kernel's launch configuration and arguments.
#pragma once

#include <pybind11/pybind11.h>

#include <cudalib/compute/kernel.hpp>

#include "values/call_arrays.hpp"

namespace cudalib::python {

/// From an int, up to three in a sequence, or a dim3. `what` names it in an error.
void read_extent(pybind11::handle value, const char* what, compute::Dim3& extent);

unsigned read_count(pybind11::handle value, const char* what);

/// Converts one argument for each of the kernel's parameters. An error names kernel and argument.
void read_arguments(const compute::Kernel& kernel, PyObject* const* arguments,
                    compute::ArgumentPack& pack, CallArrays& arrays);

}  // namespace cudalib::python
