#include "expected.hpp"

#include "gil.hpp"

namespace cudalib::python {
namespace {

Code code_from(const Frame& frame, int source) {
  const Parameter& parameter = frame.entry.parameters[source];
  std::optional<Word> value = frame.words[source];
  if (parameter.type_query) value = without_gil([&] { return parameter.type_query->ask(*value); });
  for (const auto& [when, code] : parameter.codes) {
    if (value && (!when || when == value)) return code;
  }
  return Code::none;
}

}  // namespace

Element element_of(const Frame& frame, const Parameter& parameter) {
  if (parameter.type == no_parameter) return parameter.element;
  const Code code = code_from(frame, parameter.type);
  if (parameter.complex != no_parameter && is_complex(code_from(frame, parameter.complex))) {
    if (code == Code::f16) return Element::of(Code::c32);
    if (code == Code::f32) return Element::of(Code::c64);
    if (code == Code::f64) return Element::of(Code::c128);
  }
  return Element::of(code);
}

std::optional<std::size_t> length_of(const Frame& frame, const Parameter& parameter) {
  if (parameter.fixed_length != 0) return parameter.fixed_length;
  if (parameter.length == no_parameter) return std::nullopt;
  const Parameter& source = frame.entry.parameters[parameter.length];
  Word length = frame.words[source.index];
  if (source.role != Role::value) {
    if (!frame.is_in_cell(source.index)) return std::nullopt;
    length = detail::load<Word>(&frame.cells[source.index]);
  }
  // A negative one is the library's to refuse.
  return length > range_of(source.element.code).highest ? 0 : length;
}

}  // namespace cudalib::python
