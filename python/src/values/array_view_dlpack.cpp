// Reads an array through DLPack: the C exchange API, or a capsule from `__dlpack__`.
#include <utility>

#include "array_names.hpp"
#include "array_view.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

constexpr std::uintptr_t legacy_stream = 1;

bool has_streams(dlpack::DeviceType type) {
  return type == dlpack::DeviceType::cuda || type == dlpack::DeviceType::cuda_managed;
}

Memory memory_space_of(dlpack::DeviceType type) {
  switch (type) {
    case dlpack::DeviceType::cpu:
      return Memory::host;
    case dlpack::DeviceType::cuda:
      return Memory::device;
    case dlpack::DeviceType::cuda_host:
    case dlpack::DeviceType::cuda_managed:
      return Memory::both;
  }
  throw py::type_error("the array is neither in host nor in CUDA memory (DLPack device type " +
                       std::to_string(static_cast<int>(type)) + ")");
}

ElementType whole_bytes_of(dlpack::DataType type) {
  if (const auto element = dlpack::element_of(type)) return *element;
  throw py::type_error("the array's elements have " + std::to_string(type.bits * type.lanes) +
                       " bits: view it as bytes");
}

}  // namespace

void ArrayView::read_tensor(const dlpack::Tensor& tensor) {
  data =
      reinterpret_cast<void*>(reinterpret_cast<std::uintptr_t>(tensor.data) + tensor.byte_offset);
  element = whole_bytes_of(tensor.dtype);
  memory = memory_space_of(tensor.device.type);
  set_ndim(tensor.ndim);
  for (int axis = 0; axis < ndim; ++axis) shape[axis] = tensor.shape[axis];
  if (tensor.strides == nullptr) return set_c_strides();
  for (int axis = 0; axis < ndim; ++axis) {
    // Unsigned, because CuPy divides a negative stride as an unsigned number.
    strides[axis] =
        static_cast<std::int64_t>(static_cast<std::uint64_t>(tensor.strides[axis]) * element.bytes);
  }
}

void ArrayView::read_versioned(const dlpack::VersionedTensor& tensor) {
  if (tensor.version.major != dlpack::major_version) {
    throw py::buffer_error("the array was exported as DLPack " +
                           std::to_string(tensor.version.major) + ", and cudalib reads DLPack 1");
  }
  // What is written to a copy would be lost.
  readonly = (tensor.flags & (dlpack::read_only_flag | dlpack::copied_flag)) != 0;
  read_tensor(tensor.tensor);
}

void ArrayView::read_capsule(py::object capsule) {
  PyObject* const held = (loan.terms().description = std::move(capsule)).ptr();
  const auto content = [held](const char* name) {
    return PyCapsule_IsValid(held, name) != 0 ? PyCapsule_GetPointer(held, name) : nullptr;
  };
  if (const void* plain = content(dlpack::capsule_name)) {
    read_tensor(static_cast<const dlpack::ManagedTensor*>(plain)->tensor);
  } else if (const void* versioned = content(dlpack::versioned_capsule_name)) {
    read_versioned(*static_cast<const dlpack::VersionedTensor*>(versioned));
  } else {
    throw py::type_error("__dlpack__ did not return an unused DLPack capsule");
  }
}

void ArrayView::read_exchange(py::handle object, const dlpack::ExchangeApi& api) {
  dlpack::Device device{dlpack::DeviceType::cpu, 0};
  if (api.describe != nullptr) {
    dlpack::Tensor tensor{nullptr, device, 0, {}, nullptr, nullptr, 0};
    if (api.describe(object.ptr(), &tensor) != 0) throw py::error_already_set();
    read_tensor(tensor);
    device = tensor.device;
  } else {
    dlpack::VersionedTensor* exported = nullptr;
    if (api.export_tensor(object.ptr(), &exported) != 0) throw py::error_already_set();
    loan.terms().exported.reset(exported);
    read_versioned(*exported);
    device = exported->tensor.device;
  }
  if (!has_streams(device.type)) return;
  void* current = nullptr;
  if (api.current_stream(device.type, device.id, &current) != 0) throw py::error_already_set();
  stream = reinterpret_cast<std::uintptr_t>(current);
}

bool ArrayView::is_on_streams(py::handle object) {
  const py::int_ type(call_method(object, array_names().dlpack_device)[py::int_(0)]);
  return has_streams(static_cast<dlpack::DeviceType>(type.cast<std::int32_t>()));
}

// PyTorch before 2.10, which has no exchange API.
void ArrayView::read_old_tensor(py::handle object) {
  std::optional<std::uintptr_t> order_on;
  if (is_on_streams(object)) {
    const auto current = torch_stream(py::getattr(object, "device", py::none()));
    order_on = current ? reinterpret_cast<std::uintptr_t>(current->stream) : 0;
  }
  read_dlpack(object.attr("detach")().attr("resolve_conj")(), order_on);  // which is refused later
}

void ArrayView::read_dlpack(py::handle object, std::optional<std::uintptr_t> order_on) {
  const ArrayNames& names = array_names();
  py::dict keywords;
  if (order_on) {
    // The producer doesn't tell its stream, but makes the one that it is given wait.
    stream = *order_on == 0 ? legacy_stream : *order_on;
    keywords[names.stream] = *stream;
  }
  const py::object method = object.attr(names.dlpack);
  py::object capsule;
  try {
    capsule = method(py::arg("max_version") = py::make_tuple(dlpack::major_version, 0), **keywords);
  } catch (const py::error_already_set& error) {
    if (!error.matches(PyExc_TypeError)) throw;
    capsule = method(**keywords);  // a producer from before DLPack 1.0
  }
  read_capsule(std::move(capsule));
}

}  // namespace cudalib::python
