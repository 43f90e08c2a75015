#include "expected.hpp"

#include "values/gil.hpp"

namespace cudalib::python {
namespace {

bool is_whole(ElementType type) {
  return type.kind == ElementKind::sint || type.kind == ElementKind::uint ||
         type == elements::ptr || type == elements::str;
}

Element element_from(const Frame& frame, int source) {
  const Parameter& parameter = frame.entry.parameters[source];
  std::optional<Word> value = frame.words[source];
  if (parameter.type_query) value = without_gil([&] { return parameter.type_query->ask(*value); });
  for (const auto& [when, element] : parameter.codes) {
    if (value && (!when || when == value)) return element;
  }
  return {};
}

}  // namespace

Element element_of(const Frame& frame, const Parameter& parameter) {
  if (parameter.type == no_parameter) return parameter.element;
  const Element element = element_from(frame, parameter.type);
  if (parameter.complex != no_parameter && element.code.kind == ElementKind::real &&
      element_from(frame, parameter.complex).code.is_complex()) {
    return Element::of(ElementType{ElementKind::complex, 2 * element.code.bytes});
  }
  return element;
}

bool serves_for(ElementType given, const Element& element) {
  const ElementType wanted = element.code;
  if (wanted == elements::none) return true;
  if (wanted.kind == ElementKind::record && is_whole(given) && given.bytes == 1) return true;
  if (given.bytes != element.bytes) return false;
  if (given.kind == wanted.kind || given.bytes == 1) return true;
  if (is_whole(wanted)) return is_whole(given);
  // Types that NumPy and CuPy lack come as records, or as their bits.
  if (wanted == elements::bf16 && given.kind == ElementKind::uint) return true;
  return given.kind == ElementKind::record &&
         (wanted.kind != ElementKind::real || wanted.bytes == 2);
}

bool needs_device(const Frame& frame, const Parameter& parameter) {
  if (parameter.role != Role::device) return false;
  const auto handle = frame.first_handle();
  return !handle || !facts_about(*handle).on_host;
}

bool needs_host(const Frame& frame, const Parameter& parameter) {
  if (parameter.follows_pointer_mode()) return frame.entry.mode_handle == no_parameter;
  if (parameter.role == Role::device) return !needs_device(frame, parameter);
  return parameter.role != Role::any && parameter.role != Role::opaque;
}

bool holds_addresses(const Frame& frame, const Parameter& parameter) {
  if (parameter.type == no_parameter) return false;
  const auto& query = frame.entry.parameters[parameter.type].addresses_query;
  return query &&
         without_gil([&] { return query->ask(frame.words[parameter.type]); }).value_or(0) != 0;
}

bool is_written(const Frame& frame, const Parameter& parameter) {
  if (parameter.role == Role::opaque) return false;
  if (parameter.written_if == no_parameter) return !parameter.read_only;
  const Parameter& handle = frame.entry.parameters[parameter.written_if];
  return facts_about({handle.element.handle, frame.words[handle.index]}).marked;
}

std::optional<std::size_t> length_of(const Frame& frame, const Parameter& parameter) {
  if (parameter.rows != no_parameter && frame.words[parameter.rows] == 0) return 0;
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

std::size_t last_row_offset(const Frame& frame, const Parameter& parameter) {
  if (parameter.rows == no_parameter) return 0;
  const std::size_t steps = frame.words[parameter.rows] - 1;
  const std::size_t pitch = frame.words[parameter.pitch];
  return pitch != 0 && steps > SIZE_MAX / pitch ? SIZE_MAX : steps * pitch;
}

}  // namespace cudalib::python
