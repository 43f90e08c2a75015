#include "frame.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <new>

#include "gil.hpp"

namespace py = pybind11;

namespace cudalib::python {

void* Frame::allocate(std::size_t count, std::size_t bytes_each) {
  constexpr std::size_t alignment = 128;
  if (count > (std::numeric_limits<std::size_t>::max() / 2) / bytes_each) throw std::bad_alloc();
  // The slack also ends any text that fills its buffer.
  std::size_t room = count * bytes_each + 2 * alignment;
  void* block = extras().blocks.emplace_back(std::calloc(room, 1)).get();
  if (block == nullptr) throw std::bad_alloc();
  return std::align(alignment, count * bytes_each, block, room);
}

const ArrayView* Frame::view(py::handle object) {
  Extras& room = extras();
  ArrayView& view = room.views_used < std::size(room.first_views)
                        ? room.first_views[room.views_used++]
                        : room.further_views.emplace_front();
  if (!view.open(object, &room.memo)) return nullptr;
  std::vector<Word>& streams = room.producer_streams;
  if (view.stream && std::find(streams.begin(), streams.end(), *view.stream) == streams.end()) {
    streams.push_back(*view.stream);
  }
  return &view;
}

Code Frame::code_from(int source) const {
  const Parameter& parameter = entry.parameters[source];
  std::optional<Word> value = words[source];
  if (parameter.type_query) value = without_gil([&] { return parameter.type_query->ask(*value); });
  for (const auto& [when, code] : parameter.codes) {
    if (value && (!when || when == value)) return code;
  }
  return Code::none;
}

Element Frame::element_of(const Parameter& parameter) const {
  if (parameter.type == no_parameter) return parameter.element;
  const Code code = code_from(parameter.type);
  if (parameter.complex != no_parameter && is_complex(code_from(parameter.complex))) {
    if (code == Code::f16) return Element::of(Code::c32);
    if (code == Code::f32) return Element::of(Code::c64);
    if (code == Code::f64) return Element::of(Code::c128);
  }
  return Element::of(code);
}

std::optional<std::size_t> Frame::length_of(const Parameter& parameter) const {
  if (parameter.fixed_length != 0) return parameter.fixed_length;
  if (parameter.length == no_parameter) return std::nullopt;
  const Parameter& source = entry.parameters[parameter.length];
  Word length = words[source.index];
  if (source.role != Role::value) {
    if (!is_in_cell(source.index)) return std::nullopt;
    length = detail::load<Word>(&cells[source.index]);
  }
  // A negative one is the library's to refuse.
  return length > range_of(source.element.code).highest ? 0 : length;
}

std::optional<HandleKey> Frame::first_handle() const {
  const int index = entry.first_handle;
  if (index == no_parameter) return std::nullopt;
  return HandleKey(entry.parameters[index].element.handle, words[index]);
}

}  // namespace cudalib::python
