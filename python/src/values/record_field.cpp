#include "record_field.hpp"

#include <string>

#include <structmember.h>

#include "addresses.hpp"
#include "errors.hpp"
#include "handle.hpp"
#include "numbers.hpp"
#include "objects.hpp"

namespace py = pybind11;

namespace cudalib::python {

PyTypeObject* field_class = nullptr;

namespace {

/// How a ctypes instance starts, in the versions whose layout is known.
struct CtypesHead {
  PyObject_HEAD char* memory;
  int owns_memory;
  CtypesHead* container;
  Py_ssize_t size, length, index;
  PyObject* kept;
};
constexpr bool knows_ctypes = PY_VERSION_HEX < 0x030F0000;

/// If so, a plain address must go through ctypes, which lets go of what the field pointed to.
bool may_keep_objects(PyObject* record) {
  if (!knows_ctypes) return true;
  const auto* root = reinterpret_cast<const CtypesHead*>(record);
  while (root->container != nullptr) root = root->container;
  return root->kept != nullptr;
}

const Field& checked(PyObject* self, PyObject* record) {
  const auto& field = *reinterpret_cast<Field*>(self);
  if (!PyObject_TypeCheck(record, field.owner)) refuse_type(field.owner->tp_name, record);
  return field;
}

PyObject* get_field(PyObject* self, PyObject* record, PyObject* type) {
  if (record == nullptr || record == Py_None) return Py_NewRef(self);
  return for_python([&] {
    const Field& field = checked(self, record);
    if (field.other == nullptr) return load_number(field.code, memory_of(record) + field.offset);
    return owned(Py_TYPE(field.other)->tp_descr_get(field.other, record, type));
  });
}

void store(const Field& field, PyObject* record, py::handle value) {
  if (field.store_plainly(record, value.ptr())) return;
  if (field.other != nullptr) {
    if (Py_TYPE(field.other)->tp_descr_set(field.other, record, value.ptr()) == 0) return;
    throw py::error_already_set();
  }
  const Handle* const handle = as_handle(value);
  const py::object number =
      handle ? py::int_(handle->live_value()) : py::getattr(value, "value", value);
  store_number(number, field.code, memory_of(record) + field.offset);
}

int set_field(PyObject* self, PyObject* record, PyObject* value) {
  return for_status([&] {
    const Field& field = checked(self, record);
    try {
      if (value == nullptr) throw py::type_error("a field can't be deleted");
      store(field, record, value);
    } catch (const std::exception&) {
      rethrow_at(Py_TYPE(record)->tp_name + ("." + std::string(py::str(field.name))) + ": ");
    }
  });
}

py::object new_field(py::handle owner, py::handle name, const std::string& code, Py_ssize_t offset,
                     Py_ssize_t size, py::handle other, bool is_chosen) {
  py::object object = owned(PyType_GenericAlloc(field_class, 0));
  auto& field = *reinterpret_cast<Field*>(object.ptr());
  // Fields are never freed, since their types aren't.
  field.owner = reinterpret_cast<PyTypeObject*>(owner.inc_ref().ptr());
  field.name = name.inc_ref().ptr();
  PyUnicode_InternInPlace(&field.name);
  field.other = other.is_none() ? nullptr : other.inc_ref().ptr();
  field.offset = offset;
  field.size = size;
  field.code = detail::element_named(code).value();
  field.range = range_of(field.code);
  field.is_chosen = is_chosen;
  return object;
}

PyMemberDef field_members[] = {{"offset", T_PYSSIZET, offsetof(Field, offset), READONLY, nullptr},
                               {"size", T_PYSSIZET, offsetof(Field, size), READONLY, nullptr},
                               {}};

}  // namespace

char* memory_of(PyObject* ctypes_object) {
  if (knows_ctypes) return reinterpret_cast<CtypesHead*>(ctypes_object)->memory;
  Py_buffer buffer;
  if (PyObject_GetBuffer(ctypes_object, &buffer, PyBUF_FULL_RO) != 0) throw py::error_already_set();
  auto* const memory = static_cast<char*>(buffer.buf);
  PyBuffer_Release(&buffer);
  return memory;
}

bool Field::store_plainly(PyObject* record, PyObject* value) const {
  if (!knows_ctypes || !PyObject_TypeCheck(record, owner)) return false;
  if (code != elements::ptr) return store_number_plainly(memory_of(record), value);
  std::int64_t address = 0;
  if (const Handle* handle = as_handle(value); handle != nullptr && !handle->destroyed) {
    address = static_cast<std::int64_t>(handle->value);
  } else if (value != Py_None && !read_natural(value, address)) {
    return false;
  }
  if (may_keep_objects(record)) return false;
  std::memcpy(memory_of(record) + offset, &address, sizeof address);
  return true;
}

void bind_fields(py::module_& module) {
  PyType_Slot slots[] = {{Py_tp_descr_get, reinterpret_cast<void*>(get_field)},
                         {Py_tp_descr_set, reinterpret_cast<void*>(set_field)},
                         {Py_tp_members, field_members},
                         {}};
  PyType_Spec spec{"cudalib._core.Field", sizeof(Field), 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
  field_class = reinterpret_cast<PyTypeObject*>(owned(PyType_FromSpec(&spec)).release().ptr());
  module.def("field", new_field);
  module.def("address", field_address);
  module.def("stream", stream_value);
  module.def("argument", kernel_argument_address);
}

}  // namespace cudalib::python
