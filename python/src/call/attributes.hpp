// An attribute's value, to and from the buffer that C takes for it.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// For the role `setting`. It also fills in the buffer's size and type.
Word setting_argument(Frame& frame, const Parameter& buffer, pybind11::handle value);

/// Whether `object` is meant as a member of the union that the parameter points to, and not as
/// that union or its address.
bool is_member_value(const Parameter& parameter, pybind11::handle object);
Word member_argument(Frame& frame, const Parameter& parameter, pybind11::handle value);

/// For the role `reading`. False if it is an empty list, so that the call has nothing left to do.
bool prepare_reading(Frame& frame, const Parameter& buffer);
pybind11::object reading_value(Frame& frame, const Parameter& buffer);

}  // namespace cudalib::python
