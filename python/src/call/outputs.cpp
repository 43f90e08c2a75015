#include "outputs.hpp"

#include <algorithm>
#include <cstring>
#include <forward_list>
#include <mutex>

#include "attributes.hpp"
#include "elements.hpp"
#include "expected.hpp"
#include "status.hpp"
#include "values/handle.hpp"
#include "values/objects.hpp"

namespace py = pybind11;
using cudalib::detail::load;

namespace cudalib::python {
namespace {

std::size_t ask_size_function(const Frame& frame, const Parameter& parameter) {
  Entry& sizer = Entry::find(*frame.entry.table, parameter.size_function);
  Word size = 0;
  Word words[max_parameters];
  *std::copy_n(frame.words, sizer.parameters.size() - 1, words) = reinterpret_cast<Word>(&size);
  call_or_throw(sizer, words);
  return size;
}

bool is_list_output(const Parameter& parameter) {
  return (parameter.role == Role::out && parameter.is_list()) || parameter.role == Role::reading;
}

bool is_built(const Frame& frame, const Parameter& parameter) {
  return (frame.built_outputs >> parameter.index & 1) != 0;
}

bool is_self_sized(const Frame& frame, const Parameter& parameter) {
  return parameter.length != no_parameter &&
         frame.entry.parameters[parameter.length].role == Role::count;
}

/// A list's room is elsewhere, so its cell is free to hold its capacity.
void give_room(Frame& frame, const Parameter& parameter, std::size_t length) {
  std::memcpy(&frame.cells[parameter.index], &length, sizeof length);
  const std::size_t bytes = element_of(frame, parameter).bytes;
  void* const room =
      length == 0 && parameter.null_if_empty ? nullptr : frame.allocate(length, bytes);
  frame.words[parameter.index] = reinterpret_cast<Word>(room);
}

std::size_t count_in(const Frame& frame, int index) {
  const Parameter& count = frame.entry.parameters[index];
  const Word value =
      count.role == Role::value ? frame.words[index] : load<Word>(&frame.cells[index]);
  return value > range_of(count.element.code).highest ? 0 : value;
}

py::object item_value(const Frame& frame, const Parameter& parameter, const Element& element,
                      const char* item) {
  py::object value = load_value(element, item);
  if (parameter.destroyer) {
    Entry* destroy = parameter.destroyer->load(std::memory_order_acquire);
    if (destroy == nullptr) {
      *parameter.destroyer = destroy = &Entry::find(*frame.entry.table, parameter.destroy_function);
    }
    as_handle(value)->destroy = destroy;
  }
  return value;
}

py::object list_value(const Frame& frame, const Parameter& parameter, const Element& element,
                      const char* items, std::size_t length) {
  if (element.code == elements::none) return py::bytes(items, length * element.bytes);
  if (parameter.binary) return py::bytes(items, length);
  if (element.code == elements::character) return to_text(items ? items : "");
  py::list list;
  for (std::size_t i = 0; i < length; ++i) {
    const py::object item = item_value(frame, parameter, element, items + i * element.bytes);
    if (parameter.ends_at_zero && !py::bool_(item)) break;
    list.append(item);
  }
  return std::move(list);
}

}  // namespace

bool has_list_outputs(const Spelling& spelling) {
  const auto& parameters = spelling.entry.parameters;
  return spelling.short_name && std::any_of(parameters.begin(), parameters.end(), is_list_output);
}

bool prepare_lists(Frame& frame) {
  bool self_sized = false;
  for (const Parameter& parameter : frame.entry.parameters) {
    if (!is_list_output(parameter)) continue;
    if (parameter.role == Role::reading) return prepare_reading(frame, parameter);
    if (is_self_sized(frame, parameter)) {
      frame.words[parameter.index] = 0;
      self_sized = true;
    } else if (!parameter.size_function.empty()) {
      give_room(frame, parameter, ask_size_function(frame, parameter));
    } else if (const auto length = length_of(frame, parameter)) {
      give_room(frame, parameter, *length);
    } else if (parameter.length == no_parameter) {
      throw py::value_error(frame.spelling.place_of(parameter.name) + "its length is unknown");
    } else {
      const std::string_view name = frame.entry.parameters[parameter.length].name;
      throw py::type_error(frame.spelling.place_of(name) + "expected an integer");
    }
  }
  if (!self_sized) return true;

  call_or_throw(frame.entry, frame.words);
  bool any = false;
  for (const Parameter& parameter : frame.entry.parameters) {
    if (parameter.role != Role::out || !is_self_sized(frame, parameter)) continue;
    give_room(frame, parameter, count_in(frame, parameter.length));
    any |= count_in(frame, parameter.length) != 0;
  }
  return any;
}

void prepare_result(Frame& frame, const Parameter& parameter) {
  const Element element = element_of(frame, parameter);
  if (element.code == elements::none) {
    throw py::value_error(frame.spelling.name + "(): the type of '" + std::string(parameter.name) +
                          "' is no Python number's: pass out=");
  }
  frame.objects[parameter.index] = nullptr;
  frame.note_scalar(parameter, false);
  if (parameter.is_list()) {
    give_room(frame, parameter, length_of(frame, parameter).value_or(0));
  } else {
    frame.cell(parameter, element.bytes);
  }
}

void prepare_late_output(Frame& frame, const Parameter& parameter) {
  static auto& cells = *new std::forward_list<Frame::Cell>;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  frame.words[parameter.index] = reinterpret_cast<Word>(&cells.emplace_front());
}

py::handle object_of(Frame& frame, const Parameter& parameter) {
  if (is_output(frame.spelling, parameter) && !is_built(frame, parameter)) {
    frame.objects[parameter.index] = output_value(frame, parameter).release().ptr();
    frame.built_outputs |= Word{1} << parameter.index;
  }
  return frame.objects[parameter.index];
}

py::object output_value(Frame& frame, const Parameter& parameter) {
  if (parameter.role == Role::reading) return reading_value(frame, parameter);
  const int index = parameter.index;
  const bool is_written_in_place =
      parameter.role != Role::out && frame.objects[index] && !frame.is_in_cell(index);
  if (is_built(frame, parameter) || is_written_in_place)
    return py::reinterpret_borrow<py::object>(frame.objects[index]);
  const Element element = element_of(frame, parameter);
  const auto* const data = reinterpret_cast<const char*>(frame.words[index]);
  if (parameter.listed != no_parameter) {
    const auto* const items = load<const char*>(data);
    return list_value(frame, parameter, element, items,
                      items ? count_in(frame, parameter.listed) : 0);
  }
  if (parameter.is_list()) {
    auto length = load<std::size_t>(&frame.cells[index]);
    const int filled = is_self_sized(frame, parameter) ? parameter.length : parameter.filled;
    if (filled != no_parameter) length = std::min(length, count_in(frame, filled));
    return list_value(frame, parameter, element, data, length);
  }
  return item_value(frame, parameter, element, data);
}

}  // namespace cudalib::python
