// One C value of any element type, from Python and to it.
#pragma once

#include <string>

#include "frame.hpp"
#include "values/ctypes_object.hpp"

namespace cudalib::python {

/// The element as ctypes calls it.
std::string ctypes_name(const Element& element);

/// Refuses another struct than the element's.
void check_record(const CtypesObject& record, const Element& element);

/// Writes `element.bytes` bytes. What the value points into is kept alive by the frame.
void store_value(Frame& frame, pybind11::handle object, const Element& element, void* destination);

Word handle_value(Frame& frame, pybind11::handle object, const Element& element, bool is_stream);

/// A str, bytes or path as a C string; any other object as a pointer.
Word string_value(Frame& frame, pybind11::handle object);

/// A handle that comes from here is borrowed.
pybind11::object load_value(const Element& element, const void* source);

}  // namespace cudalib::python
