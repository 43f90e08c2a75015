#include "handle.hpp"

#include "errors.hpp"
#include "objects.hpp"

namespace py = pybind11;

namespace cudalib::python {

PyTypeObject* handle_class = nullptr;
CallEntry call_short_name = nullptr;

namespace {

const Handle& handle_of(PyObject* self) { return *reinterpret_cast<Handle*>(self); }

PyObject* to_int(PyObject* self) {
  return for_python([&] { return py::int_(handle_of(self).live_value()); });
}

PyObject* represent_handle(PyObject* self) {
  const Handle& handle = handle_of(self);
  return PyUnicode_FromFormat("<%s%s handle %p>", handle.destroyed ? "destroyed " : "",
                              handle.type->c_str(), reinterpret_cast<void*>(handle.value));
}

PyObject* compare(PyObject* self, PyObject* other, int operation) {
  const Handle* right = as_handle(other);
  if (right == nullptr || (operation != Py_EQ && operation != Py_NE)) Py_RETURN_NOTIMPLEMENTED;
  const bool equal = handle_of(self).type == right->type && handle_of(self).value == right->value;
  return PyBool_FromLong(equal == (operation == Py_EQ));
}

Py_hash_t hash(PyObject* self) { return static_cast<Py_hash_t>(handle_of(self).value >> 1); }

int is_true(PyObject* self) {
  // Handles that are integers count from 0.
  const Handle& handle = handle_of(self);
  return !handle.destroyed && (handle.value != 0 || handle.destroy != nullptr);
}

PyObject* enter(PyObject* self, PyObject*) {
  return for_python([&] {
    handle_of(self).live_value();
    return py::reinterpret_borrow<py::object>(self);
  });
}

PyObject* leave(PyObject* self, PyObject*) {
  return for_python([&] {
    const Handle& handle = handle_of(self);
    if (handle.destroy != nullptr && !handle.destroyed) call_short_name(*handle.destroy, self);
    return py::none();
  });
}

PyObject* type_name(PyObject* self, void*) {
  return PyUnicode_FromString(handle_of(self).type->c_str());
}

PyObject* as_ctypes_parameter(PyObject* self, void*) {
  return for_python(
      [&] { return py::module_::import("ctypes").attr("c_void_p")(handle_of(self).live_value()); });
}

void free_handle(PyObject* self) {
  PyObject_Free(self);
  Py_DECREF(handle_class);
}

PyMethodDef handle_methods[] = {
    {"__enter__", enter, METH_NOARGS, nullptr},
    {"__exit__", leave, METH_VARARGS, nullptr},
    {"__class_getitem__", Py_GenericAlias, METH_O | METH_CLASS, nullptr},
    {}};

PyGetSetDef handle_properties[] = {
    {"type", type_name, nullptr, "The C type's name.", nullptr},
    {"_as_parameter_", as_ctypes_parameter, nullptr, nullptr, nullptr},
    {}};

}  // namespace

Word Handle::live_value() const {
  if (destroyed) throw py::value_error("this " + *type + " handle has been destroyed");
  return value;
}

py::object new_handle(HandleType type, Word value, Entry* destroy) {
  py::object object = owned(reinterpret_cast<PyObject*>(PyObject_New(Handle, handle_class)));
  auto& handle = *reinterpret_cast<Handle*>(object.ptr());
  handle.destroyed.store(false, std::memory_order_relaxed);
  handle.keeps_arrays.store(false, std::memory_order_relaxed);
  handle.value = value;
  handle.type = type;
  handle.destroy = destroy;
  return object;
}

void bind_handle(py::module_& module, CallEntry call) {
  call_short_name = call;
  const char* doc = "An object of a CUDA library. `with` destroys it; int() gives its value.";
  PyType_Slot slots[] = {{Py_tp_doc, const_cast<char*>(doc)},
                         {Py_tp_dealloc, reinterpret_cast<void*>(free_handle)},
                         {Py_nb_int, reinterpret_cast<void*>(to_int)},
                         {Py_nb_bool, reinterpret_cast<void*>(is_true)},
                         {Py_tp_repr, reinterpret_cast<void*>(represent_handle)},
                         {Py_tp_richcompare, reinterpret_cast<void*>(compare)},
                         {Py_tp_hash, reinterpret_cast<void*>(hash)},
                         {Py_tp_methods, handle_methods},
                         {Py_tp_getset, handle_properties},
                         {}};
  PyType_Spec spec{"cudalib.Handle", sizeof(Handle), 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION, slots};
  handle_class = reinterpret_cast<PyTypeObject*>(PyType_FromSpec(&spec));
  if (handle_class == nullptr) throw py::error_already_set();
  module.attr("Handle") = py::handle(reinterpret_cast<PyObject*>(handle_class));
}

}  // namespace cudalib::python
