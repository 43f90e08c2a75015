// The outputs that a short name provides room for, and reads back.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

inline bool is_output(const Spelling& spelling, const Parameter& parameter) {
  return spelling.short_name && parameter.role >= Role::update && parameter.role < Role::count;
}

bool has_list_outputs(const Spelling& spelling);

/// Gives room on the host to a result that `out=` doesn't take.
void prepare_result(Frame& frame, const Parameter& parameter);

/// Gives lasting room to a handle that the library may write after the call has returned.
void prepare_late_output(Frame& frame, const Parameter& parameter);

/// Gives each list output its room, asking the library for the length where that is needed.
/// False if the list is empty, so that the call has nothing left to do.
bool prepare_lists(Frame& frame);

pybind11::object output_value(Frame& frame, const Parameter& parameter);

/// The argument or, for an output, the very object that output_value will return.
pybind11::handle object_of(Frame& frame, const Parameter& parameter);

}  // namespace cudalib::python
