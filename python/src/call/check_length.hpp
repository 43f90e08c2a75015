// Whether an array reaches as far as the call does.
#pragma once

#include "frame.hpp"

namespace cudalib::python {

/// Refuses an array that is too short, or has gaps that the call doesn't skip. Returns how many
/// bytes from its start the call may use.
std::size_t check_length(const Frame& frame, const Frame::Pointer& pointer);

}  // namespace cudalib::python
