// What a parameter must hold, where the call's other arguments decide it.
#pragma once

#include <optional>

#include "frame.hpp"

namespace cudalib::python {

Element element_of(const Frame& frame, const Parameter& parameter);

/// Signed and unsigned pass for each other, since PyTorch and JAX have few unsigned types.
bool serves_for(ElementType given, const Element& element);

bool needs_device(const Frame& frame, const Parameter& parameter);
bool needs_host(const Frame& frame, const Parameter& parameter);

/// Whether it points to one value that the short name takes or returns as it is.
inline bool is_single(const Parameter& parameter) {
  return parameter.is_indirect() && !parameter.is_list();
}

/// Whether the handle that gives its element says that it holds addresses of arrays instead.
bool holds_addresses(const Frame& frame, const Parameter& parameter);

bool is_written(const Frame& frame, const Parameter& parameter);

/// How many elements the parameter, or each of its rows, must have, where the arguments tell.
std::optional<std::size_t> length_of(const Frame& frame, const Parameter& parameter);

/// The bytes before the parameter's last row.
std::size_t last_row_offset(const Frame& frame, const Parameter& parameter);

}  // namespace cudalib::python
