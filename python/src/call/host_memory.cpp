#include "host_memory.hpp"

#include "expected.hpp"
#include "values/ctypes_object.hpp"
#include "values/handle.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

/// Typed host arrays and plain structs are settings, which a library reads before it returns.
bool is_used_later(const Frame& frame, const Parameter& parameter, py::handle object) {
  if (parameter.role == Role::device) return !works_on_host(frame);
  if (parameter.role != Role::host && parameter.role != Role::any) return false;
  if (frame.entry.stream_sources.empty()) return false;
  if (parameter.element.code.kind == ElementKind::record) {
    return parameter.stream_offset < 0 && keeps_arrays(object);
  }
  return parameter.role == Role::any || parameter.element.code == elements::none;
}

bool is_plain_address(py::handle object) {
  if (PyLong_Check(object.ptr()) || as_handle(object)) return true;
  const auto ctypes = CtypesObject::of(object);
  return ctypes && ctypes->holds_address() && ctypes->kind != CtypesObject::Kind::reference;
}

}  // namespace

void note_host_memory(Frame& frame, const Parameter& parameter, py::handle object) {
  if (frame.entry.queues != Queues::work || object.is_none() ||
      !is_used_later(frame, parameter, object) || is_plain_address(object)) {
    return;
  }
  Frame::Extras& extras = frame.extras();
  const bool encoded = PyUnicode_Check(object.ptr());
  extras.arrays.add_host_memory(encoded ? py::handle(extras.objects.back()) : object);
}

}  // namespace cudalib::python
