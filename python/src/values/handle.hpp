// cudalib.Handle: what short names return for an object of a library.
#pragma once

#include <atomic>
#include <string>

#include <pybind11/pybind11.h>

#include "handle_type.hpp"
#include "numbers.hpp"

namespace cudalib::python {

struct Entry;  // a library's function

struct Handle {
  /// Throws ValueError once the handle is destroyed.
  Word live_value() const;

  PyObject_HEAD Word value;
  HandleType type;
  Entry* destroy;  // null for a handle that `with` must leave alone
  std::atomic<bool> destroyed;
  std::atomic<bool> keeps_arrays;
};

extern PyTypeObject* handle_class;

inline Handle* as_handle(pybind11::handle object) {
  return Py_IS_TYPE(object.ptr(), handle_class) ? reinterpret_cast<Handle*>(object.ptr()) : nullptr;
}

pybind11::object new_handle(HandleType type, Word value, Entry* destroy);

/// Calls a function of one argument as its short name does.
using CallEntry = pybind11::object (*)(Entry&, PyObject*);
extern CallEntry call_short_name;

void bind_handle(pybind11::module_& module, CallEntry call);

}  // namespace cudalib::python
