// Whatever may stand for a pointer, checked against what the parameter needs.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

Word pointer_argument(Frame& frame, const Parameter& parameter, pybind11::handle object);

/// Call it after all conversions. Refuses an array that has the type of the other half of a call in
/// place, where that is another array.
void check_in_place(const Frame& frame, const std::string& function);

/// A pointer for a struct's field, of which nothing is required.
Word field_address(pybind11::handle object);

/// Whether the GPU can reach this host memory, it being page-locked or managed.
bool is_known_to_cuda(const void* address);

}  // namespace cudalib::python
