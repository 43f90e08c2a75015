#include "addresses.hpp"

#include "ctypes_object.hpp"
#include "handle.hpp"
#include "numbers.hpp"

namespace py = pybind11;

namespace cudalib::python {

std::uintptr_t pointer_value(py::handle object) {
  if (object.is_none()) return 0;
  if (const Handle* handle = as_handle(object)) return handle->live_value();
  if (const auto ctypes = CtypesObject::of(object); ctypes && ctypes->holds_address()) {
    return ctypes->address();
  }
  return to_integer(object, Code::ptr);
}

std::uintptr_t stream_value(py::handle object) {
  if (const Handle* handle = as_handle(object)) {
    if (*handle->type != "CUstream_st") refuse_type("a stream", "a " + *handle->type + " handle");
  } else if (!object.is_none() && !PyLong_Check(object.ptr())) {
    if (const py::object protocol = py::getattr(object, "__cuda_stream__", py::none());
        !protocol.is_none()) {
      return pointer_value(protocol()[py::int_(1)]);
    }
    // PyTorch and CuPy, from before that protocol.
    for (const char* attribute : {"cuda_stream", "ptr"}) {
      if (py::hasattr(object, attribute)) return pointer_value(object.attr(attribute));
    }
  }
  return pointer_value(object);
}

}  // namespace cudalib::python
