#include "peer_streams.hpp"

#include <cstdint>
#include <utility>

#include "array_names.hpp"
#include "streams/order.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

py::handle imported(py::handle name) {
  PyObject* const module = PyDict_GetItem(PyImport_GetModuleDict(), name.ptr());
  return module == Py_None ? nullptr : module;
}

CUstream stream_in(py::handle object, py::handle attribute) {
  return reinterpret_cast<CUstream>(
      owned(PyObject_GetAttr(object.ptr(), attribute.ptr())).cast<std::uintptr_t>());
}

bool wraps_foreign_stream(py::handle cupy_stream) {
  return py::getattr(py::type::of(cupy_stream), "__name__").equal(py::str("ExternalStream")) ||
         !py::getattr(cupy_stream, "_foreign_stream_ref", py::none()).is_none();
}

}  // namespace

std::optional<PeerStream> torch_stream(py::handle device) {
  const ArrayNames& names = array_names();
  const py::handle cuda = imported(names.torch_cuda);
  if (!cuda || !py::bool_(cuda.attr("is_initialized")())) return std::nullopt;
  py::object current = cuda.attr("current_stream")(device);
  CUstream stream = stream_in(current, names.cuda_stream);
  // An external stream has its address for a number. PyTorch never destroys the others.
  const py::object number = py::getattr(current, "stream_id", py::none());
  const bool external = number.equal(current.attr(names.cuda_stream));
  return PeerStream{stream, external ? py::none() : std::move(current)};
}

std::optional<PeerStream> cupy_stream() {
  const ArrayNames& names = array_names();
  const py::handle cuda = imported(names.cupy_cuda);
  if (!cuda) return std::nullopt;
  py::object current = call_method(cuda, names.get_current_stream);
  CUstream stream = stream_in(current, names.ptr);
  return PeerStream{stream, std::move(current)};
}

std::vector<PeerStream> peer_side_streams() {
  std::vector<PeerStream> found;
  if (auto torch = torch_stream(); torch && !streams::is_legacy(torch->stream)) {
    found.push_back(std::move(*torch));
  }
  if (auto cupy = cupy_stream(); cupy && !streams::is_legacy(cupy->stream)) {
    if (wraps_foreign_stream(cupy->owner)) cupy->owner = py::none();
    found.push_back(std::move(*cupy));
  }
  return found;
}

}  // namespace cudalib::python
