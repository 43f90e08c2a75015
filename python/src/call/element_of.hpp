// The element that a parameter's `type=` names.
#pragma once

#include <optional>

#include "frame.hpp"

namespace cudalib::python {

/// What `value` stands for under a parameter's codes.
inline Element coded_element(const Parameter& parameter, std::optional<Word> value) {
  for (const auto& [when, element] : parameter.codes) {
    if (value && (!when || when == value)) return element;
  }
  Element unknown;
  unknown.is_unsized = true;
  return unknown;
}

/// The same for the arguments that `type=` and `complex=` link to.
inline Element linked_element(const Frame& frame, const Parameter& parameter) {
  const auto element_from = [&](int index) {
    const Parameter& source = frame.entry.parameters[index];
    const Word word = frame.words[index];
    return coded_element(source, source.type_query ? source.type_query->ask(word) : word);
  };
  if (parameter.type == no_parameter) return parameter.element;
  const Element element = element_from(parameter.type);
  if (parameter.complex != no_parameter && element.code.kind == ElementKind::real &&
      element_from(parameter.complex).code.is_complex()) {
    return Element::of(ElementType{ElementKind::complex, 2 * element.code.bytes});
  }
  return element;
}

/// Whether that calls the library.
inline bool asks_for_element(const Frame& frame, const Parameter& parameter) {
  return parameter.type != no_parameter && frame.entry.parameters[parameter.type].type_query;
}

}  // namespace cudalib::python
