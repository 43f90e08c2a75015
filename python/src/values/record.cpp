#include "record.hpp"

#include <cstring>

#include "errors.hpp"
#include "objects.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

// Never released, like the types that they describe.
PyObject* description_name = nullptr;
PyObject* no_arguments = nullptr;

const char* name_of_type(PyObject* object) { return Py_TYPE(object)->tp_name; }

int set_attribute(PyObject* self, PyObject* name, PyObject* value) {
  PyObject* const found = _PyType_Lookup(Py_TYPE(self), name);
  if (const Field* field = found != nullptr && value != nullptr ? as_field(found) : nullptr) {
    return field->store_plainly(self, value) ? 0 : field_class->tp_descr_set(found, self, value);
  }
  if (found == nullptr && value != nullptr) {
    const auto checked =
        py::reinterpret_steal<py::object>(PyObject_CallMethod(self, "_check_new_name", "O", name));
    if (!checked) return -1;
  }
  return PyObject_GenericSetAttr(self, name, value);
}

void fill_from_keywords(PyObject* self, PyObject* keywords) {
  // A field whose type another one chooses comes after that.
  for (const bool chosen : {false, true}) {
    for (const auto& [name, value] : py::reinterpret_borrow<py::dict>(keywords)) {
      PyObject* const found = _PyType_Lookup(Py_TYPE(self), name.ptr());
      if (found == nullptr) {
        throw py::type_error(std::string(name_of_type(self)) + " has no field " +
                             std::string(py::repr(name)));
      }
      const Field* const field = as_field(found);
      if ((field != nullptr && field->is_chosen) != chosen) continue;
      if (PyObject_SetAttr(self, name.ptr(), value.ptr()) != 0) throw py::error_already_set();
    }
  }
}

bool adds_fields(PyTypeObject* type, const RecordType* ours) {
  return ours == nullptr ||
         (type != ours->type &&
          py::handle(reinterpret_cast<PyObject*>(type)).attr("__dict__").contains("_fields_"));
}

void fill(PyObject* self, PyObject* values, PyObject* keywords) {
  const RecordType* const record = RecordType::of(Py_TYPE(self));
  if (adds_fields(Py_TYPE(self), record)) {
    PyTypeObject* base = Py_TYPE(self);
    while (base->tp_init == Py_TYPE(self)->tp_init ||
           std::strncmp(base->tp_name, "_ctypes.", 8) != 0) {
      base = base->tp_base;
    }
    if (base->tp_init(self, values, keywords) != 0) throw py::error_already_set();
    return;
  }
  const auto count = static_cast<std::size_t>(PyTuple_GET_SIZE(values));
  if (count > record->fields.size()) {
    throw py::type_error(std::string(name_of_type(self)) + " has " +
                         std::to_string(record->fields.size()) + " fields, not " +
                         std::to_string(count));
  }
  record->initial.copy(memory_of(self), record->bytes);
  if (record->asks_library) py::handle(self).attr("_fill_in")();
  for (std::size_t i = 0; i < count; ++i) {
    if (PyObject_SetAttr(self, record->fields[i]->name, PyTuple_GET_ITEM(values, i)) != 0) {
      throw py::error_already_set();
    }
  }
  if (keywords != nullptr) fill_from_keywords(self, keywords);
}

int initialise(PyObject* self, PyObject* values, PyObject* keywords) {
  return for_status([&] { fill(self, values, keywords); });
}

/// ctypes' unions don't tell Python's cache of attributes, which would keep a freed one.
void set_on_type(py::handle type, py::handle name, py::handle value) {
  py::setattr(type, name, value);
  PyType_Modified(reinterpret_cast<PyTypeObject*>(type.ptr()));
}

void describe(py::handle type, const py::list& fields, const py::bytes& initial,
              bool asks_library) {
  auto* const record = new RecordType{reinterpret_cast<PyTypeObject*>(type.inc_ref().ptr()),
                                      py::len(initial),
                                      {},
                                      initial,
                                      asks_library};
  for (const py::handle field : fields) record->fields.push_back(as_field(field.inc_ref().ptr()));
  if (record->initial.find_first_not_of('\0') == std::string::npos) record->initial.clear();
  set_on_type(type, description_name, owned(PyCapsule_New(record, nullptr, nullptr)));
}

}  // namespace

const RecordType* RecordType::of(PyTypeObject* type) {
  PyObject* const capsule = _PyType_Lookup(type, description_name);
  return capsule ? static_cast<const RecordType*>(PyCapsule_GetPointer(capsule, nullptr)) : nullptr;
}

py::object RecordType::make(const void* source) const {
  py::object record = owned(type->tp_new(type, no_arguments, nullptr));
  std::memcpy(memory_of(record.ptr()), source, bytes);
  return record;
}

bool RecordType::store_plainly(PyObject* object, void* destination) const {
  if (Py_IS_TYPE(object, type))
    return std::memcpy(destination, memory_of(object), bytes) != nullptr;
  if (!PyTuple_CheckExact(object) || asks_library) return false;
  const auto count = static_cast<std::size_t>(PyTuple_GET_SIZE(object));
  if (count > fields.size()) return false;
  if (count < fields.size()) initial.copy(static_cast<char*>(destination), bytes);
  for (std::size_t i = 0; i < count; ++i) {
    if (!fields[i]->store_number_plainly(static_cast<char*>(destination),
                                         PyTuple_GET_ITEM(object, i))) {
      return false;
    }
  }
  return true;
}

void bind_records(py::module_& module) {
  description_name = PyUnicode_InternFromString("_description_");
  no_arguments = PyTuple_New(0);
  PyType_Slot slots[] = {{Py_tp_init, reinterpret_cast<void*>(initialise)},
                         {Py_tp_setattro, reinterpret_cast<void*>(set_attribute)},
                         {}};
  PyType_Spec spec{"cudalib._core.Record", 0, 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
  module.attr("Record") = owned(PyType_FromSpec(&spec));
  module.def("set_on_type", set_on_type);
  module.def("describe", describe);
  bind_fields(module);
}

}  // namespace cudalib::python
