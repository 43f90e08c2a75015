// Whatever may stand for a pointer, checked against what the parameter needs.
#pragma once

#include "ctypes_object.hpp"
#include "frame.hpp"

namespace cudalib::python {

Word pointer_argument(Frame& frame, const Parameter& parameter, pybind11::handle object);

/// A pointer to any type, in any memory.
Word any_pointer(Frame& frame, pybind11::handle object, bool written);

/// The same, for a struct's field.
Word field_address(pybind11::handle object);

/// Refuses another struct than the element's.
void check_record(const CtypesObject& record, const Element& element);

/// Whether the GPU can reach this host memory, it being page-locked or managed.
bool is_known_to_cuda(const void* address);

}  // namespace cudalib::python
