#include "convert_role.hpp"

#include <cstring>

#include "attributes.hpp"
#include "call_stream.hpp"
#include "convert_pointer.hpp"
#include "elements.hpp"
#include "expected.hpp"
#include "values/addresses.hpp"
#include "values/errors.hpp"
#include "values/handle.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

bool is_number(py::handle object) {
  PyObject* const raw = object.ptr();
  return PyFloat_Check(raw) || PyLong_Check(raw) || PyComplex_Check(raw) || is_numpy_scalar(object);
}

/// Under the short name a number is the value, never an address.
Word scalar_argument(Frame& frame, const Parameter& parameter, py::handle object) {
  if (parameter.element.handle && !CtypesObject::of(object)) {
    store_value(frame, object, parameter.element, frame.cell(parameter, sizeof(Word)));
  } else if (is_number(object) && !parameter.is_list()) {
    const Element element = element_of(frame, parameter);
    if (element.code == elements::none) {
      const std::string source =
          parameter.type == no_parameter
              ? "the call"
              : "'" + std::string(frame.entry.parameters[parameter.type].name) + "'";
      throw py::value_error(source +
                            " gives no type for a number: pass an array or a ctypes object");
    }
    store_value(frame, object, element, frame.cell(parameter, element.bytes));
    frame.note_scalar(parameter, false);
  } else if (object.is_none() || is_number(object)) {
    refuse_type(parameter.is_list() ? "a sequence or an array" : "a number or an array", object);
  } else {
    return pointer_argument(frame, parameter, object);
  }
  return frame.words[parameter.index];
}

Word callback_argument(Frame& frame, const Parameter& parameter, py::handle object) {
  if (!PyCallable_Check(object.ptr())) return pointer_value(object);
  const bool once = parameter.once && runs_once(frame);
  const py::object address = py::module_::import("cudalib._callbacks").attr("address_of");
  const py::object type = py::module_::import("cudalib._types").attr("type_named");
  const py::object kind = type(parameter.callback_type, parameter.element.folder);
  return address(kind, object, once).cast<Word>();
}

/// Where the launch reads this argument's value from.
const void* kernel_argument(Frame& frame, py::handle object) {
  const auto ctypes = CtypesObject::of(object);
  if (ctypes && ctypes->kind != CtypesObject::Kind::reference) return ctypes->data;
  Word address = 0;
  if (ctypes || object.is_none() || as_handle(object)) {
    address = pointer_value(object);
  } else if (const ArrayView* view = frame.view(object); view == nullptr) {
    refuse_type("items whose C type is known: arrays, and ctypes or NumPy scalars", object);
  } else if (is_numpy_scalar(object)) {
    return view->data;
  } else if (view->memory != Memory::host || is_known_to_cuda(view->data)) {
    address = reinterpret_cast<Word>(view->data);
    if (view->memory == Memory::host) frame.extras().arrays.add_host_memory(object);
  } else {
    refuse_type("device memory", "ordinary host memory");
  }
  return std::memcpy(frame.allocate(1, sizeof address), &address, sizeof address);
}

Word kernel_arguments(Frame& frame, const Parameter& parameter, py::handle object) {
  if (!PyList_Check(object.ptr()) && !PyTuple_Check(object.ptr())) {
    const auto ctypes = CtypesObject::of(object);
    return ctypes && ctypes->holds_address() ? ctypes->address()
                                             : pointer_argument(frame, parameter, object);
  }
  const py::tuple items(py::reinterpret_borrow<py::object>(object));
  frame.extras().objects.push_back(items);
  auto* const addresses = static_cast<const void**>(frame.allocate(items.size(), sizeof(void*)));
  for (std::size_t i = 0; i < items.size(); ++i) addresses[i] = kernel_argument(frame, items[i]);
  return reinterpret_cast<Word>(addresses);
}

Word word_for(Frame& frame, const Parameter& parameter, py::handle object) {
  const Element& element = parameter.element;
  switch (parameter.role) {
    case Role::value: {
      if (element.code == elements::ptr || parameter.element.is_address)
        return pointer_value(object);
      if (element.code.is_integer()) return to_integer(object, element.code);
      Word word = 0;
      store_number(object, element.code, &word);
      return word;
    }
    case Role::record:
      store_value(frame, object, element, frame.cell(parameter, element.bytes));
      return frame.words[parameter.index];
    case Role::handle:
      return handle_value(frame, object, element, parameter.is_stream);
    case Role::string:
      return string_value(frame, object);
    case Role::callback:
      return callback_argument(frame, parameter, object);
    case Role::arguments:
      return kernel_arguments(frame, parameter, object);
    case Role::setting:
      return setting_argument(frame, parameter, object);
    case Role::probed:
      if (parameter.attribute_types && !parameter.is_list() && frame.spelling.short_name &&
          is_member_value(parameter, object)) {
        return member_argument(frame, parameter, object);
      }
      return pointer_argument(frame, parameter, object);
    case Role::scalar:
    case Role::update:
      if (frame.spelling.short_name) return scalar_argument(frame, parameter, object);
      [[fallthrough]];
    default:
      return pointer_argument(frame, parameter, object);
  }
}

}  // namespace

void convert_by_role(Frame& frame, const Parameter& parameter, py::handle object) {
  try {
    frame.objects[parameter.index] = object.ptr();
    frame.words[parameter.index] = word_for(frame, parameter, object);
  } catch (const std::exception&) {
    rethrow_at(frame.spelling.place_of(parameter.name));
  }
}

}  // namespace cudalib::python
