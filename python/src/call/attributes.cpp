#include "attributes.hpp"

#include <algorithm>
#include <cstring>

#include "base/memory_probe.hpp"
#include "elements.hpp"
#include "handle_facts.hpp"
#include "status.hpp"
#include "values/addresses.hpp"
#include "values/errors.hpp"
#include "values/handle.hpp"
#include "values/objects.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

bool meets_condition(const Frame& frame, const AttributeType& type) {
  if (type.condition.empty()) return true;
  const auto owner = frame.first_handle();
  if (const auto fact = owner ? note_of(*owner, type.condition) : std::nullopt) {
    return *fact == static_cast<double>(type.condition_value);
  }
  throw py::value_error("the type of " + std::string(type.name) + " depends on the " +
                        std::string(type.condition) +
                        ": first set the attribute that gives it, or pass a buffer, as in C");
}

/// A handle tells its own fact of that name, and a number itself.
void take_note(const Frame& frame, const Parameter& buffer, const AttributeType& type) {
  Word value = 0;
  std::memcpy(&value, reinterpret_cast<const void*>(frame.words[buffer.index]),
              std::min<std::size_t>(type.element.bytes, sizeof value));
  const auto fact = type.element.handle ? note_of({type.element.handle, value}, type.note)
                                        : static_cast<double>(value);
  if (const auto owner = frame.first_handle(); owner && fact) set_note(*owner, type.note, *fact);
}

const AttributeType& type_of(const Frame& frame, const Parameter& buffer) {
  const Word attribute = frame.words[buffer.attribute];
  for (const AttributeType& type : *buffer.attribute_types) {
    if (type.attribute == attribute && meets_condition(frame, type)) return type;
  }
  throw py::value_error("cudalib knows no type for attribute " +
                        std::to_string(static_cast<std::int64_t>(attribute)) +
                        ": pass a buffer, as in C");
}

/// A size counts elements where a parameter names their type, and else bytes.
std::size_t unit_of(const Parameter& buffer, const AttributeType& type) {
  return buffer.type != no_parameter ? 1 : type.element.bytes;
}

char* give_buffer(Frame& frame, const Parameter& buffer, const AttributeType& type,
                  std::size_t count) {
  auto* const room = static_cast<char*>(frame.allocate(count, type.element.bytes));
  frame.words[buffer.index] = reinterpret_cast<Word>(room);
  frame.words[buffer.length] = count * unit_of(buffer, type);
  if (buffer.type != no_parameter) frame.words[buffer.type] = type.passed_as;
  return room;
}

bool is_text(const AttributeType& type) {
  return type.list && type.element.code == elements::character;
}

bool is_address(const AttributeType& type) {
  return type.element.code == elements::ptr && !type.element.handle;
}

py::tuple items_of(const AttributeType& type, py::handle value) {
  const bool is_many = PyList_Check(value.ptr()) || PyTuple_Check(value.ptr()) ||
                       (!is_address(type) && py::isinstance<py::iterable>(value));
  if (!type.list || !is_many) return py::make_tuple(value);
  py::tuple items(py::reinterpret_borrow<py::object>(value));
  if (*type.list != 0 && items.size() != *type.list) {
    throw py::value_error("expected " + std::to_string(*type.list) + " items, got " +
                          std::to_string(items.size()));
  }
  return items;
}

/// Whether it is an array or another owner of memory.
bool store_address(const AttributeType& type, py::handle item, void* destination) {
  const Word address = field_address(item);
  std::memcpy(destination, &address, sizeof address);
  ArrayView view;
  const auto ctypes = CtypesObject::of(item);
  if ((ctypes && ctypes->holds_address()) || is_numpy_scalar(item) || !view.open(item))
    return false;
  if (type.on_device && view.memory == Memory::host && view.nbytes() != 0 &&
      !is_known_to_cuda(view.data)) {
    refuse_type("device memory", "ordinary host memory");
  }
  return true;
}

void store_setting(Frame& frame, const Parameter& buffer, const AttributeType& type,
                   py::handle value) {
  frame.objects[buffer.index] = nullptr;  // what the handle keeps
  if (is_text(type)) {
    const auto* const text = reinterpret_cast<const char*>(string_value(frame, value));
    if (text == nullptr) refuse_type("str or bytes", value);
    const std::size_t size = std::strlen(text) + 1;
    std::memcpy(give_buffer(frame, buffer, type, size), text, size);
    return;
  }
  const py::tuple items = items_of(type, value);
  frame.extras().objects.push_back(items);
  char* room = give_buffer(frame, buffer, type, items.size());
  for (const py::handle item : items) {
    if (!is_address(type)) {
      store_value(frame, item, type.element, room);
    } else if (store_address(type, item, room)) {
      frame.objects[buffer.index] = items.ptr();
    }
    room += type.element.bytes;
  }
}

template <class Work>
auto in_name_of(const AttributeType& type, const Work& work) {
  try {
    return work();
  } catch (const std::exception&) {
    rethrow_at(std::string(type.name) + ": ");
  }
}

std::size_t count_told(const Frame& frame, const Parameter& buffer, const AttributeType& type) {
  const auto told = detail::load<std::int64_t>(&frame.cells[buffer.filled]);
  return static_cast<std::size_t>(std::max<std::int64_t>(told, 0)) / unit_of(buffer, type);
}

/// Destroys the handles that nobody was given.
void destroy_handles(PyObject* handles) {
  const py::error_scope pending;
  for (const py::handle object : py::handle(handles)) {
    const Handle& handle = *as_handle(object);
    try {
      if (handle.destroy != nullptr) call_short_name(*handle.destroy, object.ptr());
    } catch (const std::exception&) {  // NOLINT(*-empty-catch): the call's own outcome counts
    }
  }
}

void make_handles(Frame& frame, const Parameter& buffer, const AttributeType& type, char* room,
                  std::size_t count) {
  py::list handles;
  frame.extras().objects.push_back(handles);
  frame.extras().unclaimed = {handles.ptr(), destroy_handles};
  Entry& maker = Entry::find(*frame.entry.table, type.maker);
  for (std::size_t i = 0; i < count; ++i) {
    const py::object made = call_short_name(maker, py::int_(type.maker_argument).ptr());
    store_value(frame, made, type.element, room + i * type.element.bytes);
    handles.append(made);
  }
  frame.objects[buffer.index] = handles.ptr();
}

}  // namespace

Word setting_argument(Frame& frame, const Parameter& buffer, py::handle value) {
  const AttributeType& type = type_of(frame, buffer);
  in_name_of(type, [&] { store_setting(frame, buffer, type, value); });
  if (!type.note.empty() && frame.words[buffer.length] != 0) take_note(frame, buffer, type);
  return frame.words[buffer.index];
}

bool is_member_value(const Parameter& parameter, py::handle object) {
  const auto is_the_union = [&](py::handle given) {
    const auto ctypes = CtypesObject::of(given);
    return ctypes &&
           (ctypes->kind != CtypesObject::Kind::record || ctypes->bytes == parameter.element.bytes);
  };
  if (PyLong_Check(object.ptr())) {
    std::int64_t address = 0;
    return !read_plain_int(object.ptr(), address) || address <= 0 ||
           !detail::is_accessible(address, parameter.element.bytes, false);
  }
  if (PyTuple_Check(object.ptr()) || PyList_Check(object.ptr())) {
    return py::len(object) != 1 || !is_the_union(py::reinterpret_borrow<py::sequence>(object)[0]);
  }
  return CtypesObject::of(object) && !is_the_union(object);
}

Word member_argument(Frame& frame, const Parameter& parameter, py::handle value) {
  const AttributeType& type = type_of(frame, parameter);
  void* const room = frame.cell(parameter, parameter.element.bytes);
  const py::object whole = load_value(parameter.element, room);
  in_name_of(type, [&] { py::setattr(whole, to_text(type.member), value); });
  store_value(frame, whole, parameter.element, room);
  return frame.words[parameter.index];
}

bool prepare_reading(Frame& frame, const Parameter& buffer) {
  const AttributeType* type = nullptr;
  try {
    type = &type_of(frame, buffer);
  } catch (const py::value_error&) {
    rethrow_at(frame.spelling.place_of(frame.entry.parameters[buffer.attribute].name));
  }
  std::size_t count = type->list.value_or(1);
  if (count == 0 && buffer.filled != no_parameter) {
    give_buffer(frame, buffer, *type, 0);
    frame.words[buffer.index] = 0;
    call_or_throw(frame.entry, frame.words);
    count = count_told(frame, buffer, *type);
  }
  char* const room = give_buffer(frame, buffer, *type, count);
  if (!type->maker.empty()) make_handles(frame, buffer, *type, room, count);
  return count != 0;
}

py::object reading_value(Frame& frame, const Parameter& buffer) {
  const AttributeType& type = type_of(frame, buffer);
  const auto* const room = reinterpret_cast<const char*>(frame.words[buffer.index]);
  if (is_text(type)) return to_text(room);
  std::size_t count = frame.words[buffer.length] / unit_of(buffer, type);
  if (type.list && buffer.filled != no_parameter) {
    count = std::min(count, count_told(frame, buffer, type));
  }
  py::list values;
  for (std::size_t i = 0; i < count; ++i) {
    values.append(type.maker.empty() ? load_value(type.element, room + i * type.element.bytes)
                                     : py::handle(frame.objects[buffer.index]).attr("pop")(0));
  }
  return type.list ? py::object(values) : values[0];
}

}  // namespace cudalib::python
