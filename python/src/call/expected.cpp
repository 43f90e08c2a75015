#include "expected.hpp"

#include <cmath>

#include "element_of.hpp"
#include "evaluate.hpp"
#include "values/gil.hpp"

namespace cudalib::python {
namespace {

bool is_whole(ElementType type) {
  return type.kind == ElementKind::sint || type.kind == ElementKind::uint ||
         type == elements::ptr || type == elements::str;
}

/// A negative size is the library's to refuse.
std::size_t to_size(double length) {
  constexpr double largest = 0x1p62;
  return length > 0 ? static_cast<std::size_t>(static_cast<std::int64_t>(std::min(length, largest)))
                    : 0;
}

}  // namespace

Element element_of(const Frame& frame, const Parameter& parameter) {
  if (parameter.type_formula) {
    const double value = evaluate(*parameter.type_formula, frame);
    return coded_element(parameter,
                         value >= 0 ? std::optional<Word>(to_size(value)) : std::nullopt);
  }
  if (!asks_for_element(frame, parameter)) return linked_element(frame, parameter);
  return without_gil([&] { return linked_element(frame, parameter); });
}

bool serves_for(ElementType given, const Element& element) {
  const ElementType wanted = element.code;
  if (wanted == elements::none) return true;
  if (wanted.kind == ElementKind::record && is_whole(given) && given.bytes == 1) return true;
  if (given.bytes != element.bytes) return false;
  if (given.kind == wanted.kind) return true;
  if (given.bytes == 1) return !given.is_float8() || !wanted.is_float8();
  if (is_whole(wanted)) return is_whole(given);
  // Types that NumPy and CuPy lack come as records, or as their bits.
  if (wanted == elements::bf16 && given.kind == ElementKind::uint) return true;
  return given.kind == ElementKind::record &&
         (wanted.kind != ElementKind::real || wanted.bytes == 2);
}

bool array_serves_for(ElementType given, const Parameter& parameter, const Element& element) {
  if (serves_for(given, element)) return true;
  if (parameter.element.code != elements::none) return false;
  if (is_whole(given) && given.bytes == 1) return !parameter.follows_pointer_mode();
  // What a plan or a descriptor types may come as a complex number's parts, or as a half's bits.
  const ElementType part = element.code.part();
  return parameter.type_formula &&
         (given == part || (part.is_real() && part.bytes == 2 && is_whole(given) &&
                            (given.bytes == 2 || given.bytes == element.bytes)));
}

bool needs_host(const Frame& frame, const Parameter& parameter) {
  if (parameter.follows_pointer_mode()) return frame.entry.mode_handle == no_parameter;
  if (parameter.role == Role::device) return works_on_host(frame);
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
  return is_marked({handle.element.handle, frame.words[handle.index]});
}

std::optional<std::size_t> length_of(const Frame& frame, const Parameter& parameter,
                                     std::vector<double>* strides) {
  if (parameter.need) {
    const double length = evaluate(*parameter.need, frame, strides);
    return std::isnan(length) ? std::nullopt : std::optional(to_size(length));
  }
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

std::optional<std::size_t> bytes_needed(const Frame& frame, const Parameter& parameter,
                                        const Element& element, std::vector<double>* strides) {
  if (parameter.counts_bytes) return length_of(frame, parameter, strides);
  // An element that cudalib doesn't know may have less than a byte.
  const auto length = element.is_unsized ? std::nullopt : length_of(frame, parameter, strides);
  if (!length) return std::nullopt;
  if (strides != nullptr) {
    for (double& stride : *strides) stride *= element.bytes;
  }
  constexpr std::size_t never_overflows = std::size_t{1} << 33U;
  return *length < never_overflows ? *length * element.bytes
                                   : to_size(static_cast<double>(*length) * element.bytes);
}

}  // namespace cudalib::python
