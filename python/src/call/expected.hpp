// What a parameter must hold, where the call's other arguments decide it.
#pragma once

#include <optional>

#include "frame.hpp"

namespace cudalib::python {

Element element_of(const Frame& frame, const Parameter& parameter);

/// How many elements the parameter must have, where the arguments tell.
std::optional<std::size_t> length_of(const Frame& frame, const Parameter& parameter);

}  // namespace cudalib::python
