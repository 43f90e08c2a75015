// The two objects of `module.name(grid, block)(*arguments)`. They are plain vectorcall types,
// because pybind11's dispatch would cost more than all the rest of a launch's Python side.
#pragma once

#include <string_view>

#include <pybind11/pybind11.h>

#include <cudalib/compute/kernel.hpp>

namespace cudalib::python {

/// Adds the types Kernel and Launch.
void add_kernel_types(pybind11::module_& module);

pybind11::object wrap_kernel(compute::Kernel kernel);

/// Runs a Launch on arguments that are already laid out as in C, as cudaSetupArgument leaves them.
void launch_packed(pybind11::handle launch, std::string_view packed);

}  // namespace cudalib::python
