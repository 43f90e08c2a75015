// What Python's modules ask of the tables.
#pragma once

#include <string>
#include <string_view>

#include <pybind11/pybind11.h>

#include "call_table.hpp"

namespace cudalib::python {

/// The module's table. Unless it serves every CUDA major, this fixes the process's major.
const CallTable& table_of(int folder, std::string_view module);

void bind_tables(pybind11::module_& module);

}  // namespace cudalib::python
