// What a parameter must hold, where the call's other arguments decide it.
#pragma once

#include <optional>
#include <vector>

#include "frame.hpp"

namespace cudalib::python {

Element element_of(const Frame& frame, const Parameter& parameter);

/// Signed and unsigned pass for each other, since PyTorch and JAX have few unsigned types.
bool serves_for(ElementType given, const Element& element);

/// The same, and what else may stand behind a void*.
bool array_serves_for(ElementType given, const Parameter& parameter, const Element& element);

inline bool works_on_host(const Frame& frame) {
  const int index = frame.entry.first_handle;
  if (index == no_parameter) return false;
  const HandleType type = frame.entry.parameters[index].element.handle;
  return type->some_on_host.load(std::memory_order_relaxed) &&
         is_on_host({type, frame.words[index]});
}

inline bool needs_device(const Frame& frame, const Parameter& parameter) {
  return parameter.role == Role::device && !works_on_host(frame);
}

bool needs_host(const Frame& frame, const Parameter& parameter);

/// Whether it points to one value that the short name takes or returns as it is.
inline bool is_single(const Parameter& parameter) {
  return parameter.is_indirect() && !parameter.is_list();
}

/// Whether the handle that gives its element says that it holds addresses of arrays instead.
bool holds_addresses(const Frame& frame, const Parameter& parameter);

bool is_written(const Frame& frame, const Parameter& parameter);

/// How many elements the parameter must have, where the arguments tell. Bytes, if it
/// `counts_bytes`.
std::optional<std::size_t> length_of(const Frame& frame, const Parameter& parameter,
                                     std::vector<double>* strides = nullptr);

/// The same in bytes. `strides` gains those of the call, in bytes too.
std::optional<std::size_t> bytes_needed(const Frame& frame, const Parameter& parameter,
                                        const Element& element,
                                        std::vector<double>* strides = nullptr);

}  // namespace cudalib::python
