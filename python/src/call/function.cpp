#include "function.hpp"

#include <atomic>
#include <cstddef>
#include <memory>

#include <structmember.h>

#include "call.hpp"
#include "call_stream.hpp"
#include "tables/lookup.hpp"
#include "values/errors.hpp"
#include "values/objects.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

struct Function {
  PyObject_HEAD vectorcallfunc vectorcall;
  std::atomic<const Call*> call;
  PyObject* dictionary;  // __name__, __doc__ and the like, which cudalib/_module.py sets
  PyObject* module;
  PyObject* name;
  int folder;
};

PyTypeObject* function_class = nullptr;

const Call* bind(Function& function) {
  const auto module = py::handle(function.module).cast<std::string>();
  const auto name = py::handle(function.name).cast<std::string>();
  const CallTable& table = table_of(function.folder, module);
  const auto found = table.file.read([&] { return table.name(name); });
  if (!found) throw SymbolNotFound("cudalib." + module + " has no function " + name);
  Entry* entry = &Entry::find(table, found->symbol);
  const bool per_thread = uses_per_thread_stream() && !entry->per_thread_twin.empty();
  if (per_thread) entry = &Entry::find(table, entry->per_thread_twin);
  auto call = std::make_unique<Call>(*entry, found->is_short, per_thread,
                                     module.substr(0, module.find(':')) + "." + name);
  const Call* earlier = nullptr;
  return function.call.compare_exchange_strong(earlier, call.get()) ? call.release() : earlier;
}

PyObject* vectorcall(PyObject* self, PyObject* const* arguments, std::size_t flags,
                     PyObject* keywords) {
  return for_python([&] {
    auto& function = *reinterpret_cast<Function*>(self);
    const Call* call = function.call.load(std::memory_order_acquire);
    if (CUDALIB_RARELY(call == nullptr)) call = bind(function);
    return (*call)(arguments, static_cast<std::size_t>(PyVectorcall_NARGS(flags)), keywords);
  });
}

py::object new_function(int folder, py::str module, py::str name) {
  py::object object = owned(PyType_GenericAlloc(function_class, 0));
  auto& function = *reinterpret_cast<Function*>(object.ptr());
  function.vectorcall = vectorcall;
  function.folder = folder;
  function.module = module.release().ptr();
  function.name = name.release().ptr();
  return object;
}

void deallocate(PyObject* self) {
  auto& function = *reinterpret_cast<Function*>(self);
  delete function.call.load();
  for (PyObject* member : {function.dictionary, function.module, function.name}) Py_XDECREF(member);
  PyObject_Free(self);
  Py_DECREF(function_class);
}

PyObject* represent(PyObject* self) {
  const auto& function = *reinterpret_cast<Function*>(self);
  return for_python([&] {
    return py::str("<function {}.{}>")
        .format(py::handle(self).attr("__module__"), py::handle(function.name));
  });
}

/// Having __get__ makes `inspect` and help() take it for a routine. It binds nothing.
PyObject* get(PyObject* self, PyObject*, PyObject*) { return Py_NewRef(self); }

PyObject* reduce(PyObject* self, PyObject*) {
  return Py_NewRef(reinterpret_cast<Function*>(self)->name);
}

PyObject* signature(PyObject* self, void*) {
  return for_python([&] {
    return py::module_::import("cudalib._signatures").attr("signature_of")(py::handle(self));
  });
}

PyMemberDef members[] = {
    {"__vectorcalloffset__", T_PYSSIZET, offsetof(Function, vectorcall), READONLY, nullptr},
    {"__dictoffset__", T_PYSSIZET, offsetof(Function, dictionary), READONLY, nullptr},
    {}};
PyMethodDef methods[] = {{"__reduce__", reduce, METH_NOARGS, nullptr}, {}};
PyGetSetDef properties[] = {{"__signature__", signature, nullptr, nullptr, nullptr}, {}};

}  // namespace

py::object call_entry(Entry& entry, PyObject* argument) {
  // Working out a call's steps costs more than destroying most handles.
  const void* call = entry.short_call.load(std::memory_order_acquire);
  if (call == nullptr) {
    auto made = std::make_unique<Call>(entry, true, false, entry.name);
    if (entry.short_call.compare_exchange_strong(call, made.get())) call = made.release();
  }
  return (*static_cast<const Call*>(call))(&argument, 1, nullptr);
}

void bind_function(py::module_& module) {
  PyType_Slot slots[] = {{Py_tp_call, reinterpret_cast<void*>(PyVectorcall_Call)},
                         {Py_tp_dealloc, reinterpret_cast<void*>(deallocate)},
                         {Py_tp_repr, reinterpret_cast<void*>(represent)},
                         {Py_tp_descr_get, reinterpret_cast<void*>(get)},
                         {Py_tp_members, members},
                         {Py_tp_methods, methods},
                         {Py_tp_getset, properties},
                         {}};
  PyType_Spec spec{"cudalib.Function", sizeof(Function), 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_HAVE_VECTORCALL | Py_TPFLAGS_IMMUTABLETYPE |
                       Py_TPFLAGS_DISALLOW_INSTANTIATION,
                   slots};
  function_class = reinterpret_cast<PyTypeObject*>(PyType_FromSpec(&spec));
  if (function_class == nullptr) throw py::error_already_set();
  module.def("function", new_function);
}

}  // namespace cudalib::python
