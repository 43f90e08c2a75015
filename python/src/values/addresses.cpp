#include "addresses.hpp"

#include <cudalib/cuda.h>

#include "base/memory_probe.hpp"
#include "ctypes_object.hpp"
#include "gil.hpp"
#include "handle.hpp"
#include "numbers.hpp"

namespace py = pybind11;

namespace cudalib::python {

std::uintptr_t pointer_value(py::handle object) {
  if (std::int64_t address = 0; read_natural(object.ptr(), address)) return address;
  if (object.is_none()) return 0;
  if (const Handle* handle = as_handle(object)) return handle->live_value();
  if (is_kernel(object)) return object.attr("function").cast<std::uintptr_t>();
  if (const auto ctypes = CtypesObject::of(object); ctypes && ctypes->holds_address()) {
    return ctypes->address();
  }
  return to_integer(object, elements::ptr);
}

std::uintptr_t field_address(py::handle object) {
  const auto ctypes = CtypesObject::of(object);
  if (ctypes && !ctypes->holds_address()) return reinterpret_cast<Word>(ctypes->data);
  ArrayView view;
  if (ctypes || is_numpy_scalar(object) || !view.open(object)) return pointer_value(object);
  view.require_contiguous();
  return reinterpret_cast<Word>(view.data);
}

std::pair<std::uintptr_t, bool> kernel_argument_address(py::handle item) {
  const auto ctypes = CtypesObject::of(item);
  if (ctypes && ctypes->kind == CtypesObject::Kind::scalar) {
    return {reinterpret_cast<Word>(ctypes->data), false};
  }
  ArrayView view;
  if (ctypes || !view.open(item))
    return {field_address(item), item.is_none() || as_handle(item) != nullptr};
  if (is_numpy_scalar(item)) {
    if (view.element == elements::i64 || view.element == elements::u64) {
      const auto value = *static_cast<const std::uintptr_t*>(view.data);
      return {value, !detail::is_accessible(value, 1, false)};  // else the value's address
    }
    return {reinterpret_cast<Word>(view.data), false};
  }
  view.require_contiguous();
  return {reinterpret_cast<Word>(view.data), view.memory != Memory::host};
}

bool is_known_to_cuda(const void* address) {
  unsigned type = 0;
  return without_gil([&] {
    return cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                 reinterpret_cast<CUdeviceptr>(address)) == CUDA_SUCCESS;
  });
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
