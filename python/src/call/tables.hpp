// Finds rows in the generated call tables.
#pragma once

#include <string_view>
#include <vector>

#include <pybind11/pybind11.h>

#include <cudalib/detail/call_table.hpp>

namespace cudalib::python {

std::vector<std::string_view> split(std::string_view text, char separator);

/// The row whose first column is `name`, or nothing.
std::string_view find_row(detail::Rows rows, std::string_view name);

/// The module's table for the process's CUDA major, which this fixes.
const detail::CallTable& table_of(std::string_view module);

/// The Python module of a library, or null.
const char* module_of(std::string_view library);

void bind_tables(pybind11::module_& module);

}  // namespace cudalib::python
