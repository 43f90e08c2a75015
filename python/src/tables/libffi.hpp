// Calls of a shape that has no compiled thunk. They go through the libffi that Python's ctypes
// carries, which is found at run time, so a build needs neither its header nor its library.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <cudalib/detail/symbol.hpp>

namespace cudalib::python {

/// The files that may export libffi's functions, best first.
void look_for_libffi_in(std::vector<std::string> files);

bool libffi_can_pass(std::string_view shape);

/// Throws BadRow for a malformed shape, and Error where there is no libffi.
detail::Thunk libffi_thunk(std::string_view shape);

}  // namespace cudalib::python
