// Chooses the cheapest protocol that an array's type offers.
#include "array_view.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include <cudalib/cuda.h>

#include "array_names.hpp"
#include "dense_arrays.hpp"

namespace py = pybind11;

namespace cudalib::python {

/// What a type offers.
struct ArrayView::Producer {
  const dlpack::ExchangeApi* exchange;
  bool buffer;
  bool cuda_interface;
  bool dlpack;
  bool cupy;
  bool lazy_signs;    // PyTorch: a view may stand for its memory's conjugate or negative
  bool asynchronous;  // JAX: immutable, and its value may not be there yet
};

namespace {

const dlpack::ExchangeApi* exchange_api_of(py::handle type) {
  const py::object capsule = py::getattr(type, "__dlpack_c_exchange_api__", py::none());
  if (PyCapsule_IsValid(capsule.ptr(), dlpack::exchange_capsule_name) == 0) return nullptr;
  const auto* api = static_cast<const dlpack::ExchangeApi*>(
      PyCapsule_GetPointer(capsule.ptr(), dlpack::exchange_capsule_name));
  while (api != nullptr && api->version.major != dlpack::major_version) api = api->older;
  return api;
}

bool is_cupy_array(PyTypeObject* type) {
  for (; type != nullptr; type = type->tp_base) {
    if (std::strcmp(type->tp_name, "cupy._core.core._ndarray_base") == 0) return true;
  }
  return false;
}

void refuse_pending(py::handle tensor, py::handle test, const char* message) {
  if (call_method(tensor, test).ptr() == Py_True) throw py::value_error(message);
}

}  // namespace

ArrayView::Producer ArrayView::producer_of(PyTypeObject* type) {
  // A version tag is never reused, and changes when its type does; 0 means that there is none.
  struct Entry {
    unsigned int tag;
    Producer producer;
  };
  constexpr unsigned int slots = 32;
  thread_local Entry known[slots];
  if (const unsigned int tag = type->tp_version_tag; tag != 0 && known[tag % slots].tag == tag) {
    return known[tag % slots].producer;
  }

  const py::handle handle(reinterpret_cast<PyObject*>(type));
  Producer producer{};
  producer.exchange = exchange_api_of(handle);
  producer.buffer = type->tp_as_buffer != nullptr && type->tp_as_buffer->bf_getbuffer != nullptr;
  producer.cuda_interface = py::hasattr(handle, array_names().cuda_interface);
  producer.dlpack = py::hasattr(handle, array_names().dlpack);
  producer.cupy = is_cupy_array(type);
  producer.lazy_signs = producer.dlpack && py::hasattr(handle, array_names().is_neg);
  producer.asynchronous = producer.dlpack && py::hasattr(handle, "block_until_ready");
  if (producer.lazy_signs && producer.exchange) DenseReader::learn_tensor(type, *producer.exchange);
  const unsigned int tag = type->tp_version_tag;
  known[tag % slots] = {tag, producer};
  return producer;
}

// Not defaulted in the header, where `ArrayView{}` would zero a kilobyte on every call.
ArrayView::ArrayView() = default;

ArrayView::~ArrayView() { release(); }

void ArrayView::release() noexcept {
  if (holds_buffer_) PyBuffer_Release(&buffer_);
  holds_buffer_ = false;
  loan.clear();
}

bool ArrayView::open(py::handle object, CallMemo* call) {
  release();
  loan.owner = py::reinterpret_borrow<py::object>(object);
  loan.reuse = Reuse::at_once;
  readonly = false;
  byte_swapped = false;
  stream.reset();

  const ArrayNames& names = array_names();
  const Producer producer = producer_of(Py_TYPE(object.ptr()));
  if (producer.lazy_signs) {
    refuse_pending(object, names.is_neg, "the tensor is lazily negated: call resolve_neg()");
    if (producer.exchange != nullptr) {
      read_exchange(object, *producer.exchange);
    } else {
      read_old_tensor(object);
    }
    if (memory == Memory::device) loan.reuse = Reuse::on_a_stream;
    if (element.is_complex()) {
      refuse_pending(object, names.is_conj, "the tensor is lazily conjugated: call resolve_conj()");
    }
    return true;
  }
  if (producer.exchange != nullptr) {
    read_exchange(object, *producer.exchange);
    return true;
  }
  if (producer.asynchronous) {
    object.attr("block_until_ready")();
    read_dlpack(object, std::nullopt);
    readonly = true;
    return true;
  }
  if (producer.cupy) {
    loan.reuse = Reuse::on_a_stream;
    if (read_cupy(object, call)) return true;
  }
  if (const auto read = own_reader.load(); read != nullptr && read(object, *this)) return true;
  // An instance may carry the interface itself; asking a host buffer would double its cost.
  if ((producer.cuda_interface || !producer.buffer) &&
      read_interface(object, names.cuda_interface, Memory::device)) {
    return true;
  }
  if (producer.buffer) {
    if (read_buffer(object)) return true;
    const py::error_already_set refusal;  // NumPy has no buffer format for dates, say
    if (read_interface(object, names.host_interface, Memory::host)) return true;
    if (!producer.dlpack) throw py::error_already_set(refusal);
  }
  if (producer.dlpack) {
    std::optional<std::uintptr_t> order_on;
    if (is_on_streams(object)) order_on = guess_stream().value_or(0);
    read_dlpack(object, order_on);
    return true;
  }
  return read_interface(object, names.host_interface, Memory::host);
}

std::optional<std::uintptr_t> ArrayView::guess_stream() {
  const std::vector<PeerStream> streams = peer_side_streams();
  if (streams.empty()) return std::nullopt;
  return reinterpret_cast<std::uintptr_t>(streams.front().stream);
}

void ArrayView::set_ndim(std::int64_t count) {
  if (count < 0 || count > max_dimensions) {
    throw py::value_error("an array may have at most " + std::to_string(max_dimensions) +
                          " dimensions, not " + std::to_string(count));
  }
  ndim = static_cast<int>(count);
}

void ArrayView::set_c_strides() {
  std::uint64_t stride = element.bytes;
  for (int axis = ndim - 1; axis >= 0; --axis) {
    strides[axis] = static_cast<std::int64_t>(stride);
    stride *= static_cast<std::uint64_t>(shape[axis]);
  }
}

std::size_t ArrayView::size() const {
  std::size_t count = 1;
  for (int axis = 0; axis < ndim; ++axis) count *= static_cast<std::size_t>(shape[axis]);
  return count;
}

bool ArrayView::is_managed() const {
  unsigned managed = 0;
  cuPointerGetAttribute(&managed, CU_POINTER_ATTRIBUTE_IS_MANAGED,
                        reinterpret_cast<CUdeviceptr>(data));
  return managed != 0;
}

bool ArrayView::contiguous(int first, int step) const {
  std::int64_t expected = element.bytes;
  for (int axis = first; axis >= 0 && axis < ndim; axis += step) {
    if (shape[axis] != 1 && strides[axis] != expected) return size() == 0;
    expected *= shape[axis];
  }
  return true;
}

bool ArrayView::c_contiguous() const { return contiguous(ndim - 1, -1); }

bool ArrayView::f_contiguous() const { return contiguous(0, 1); }

bool ArrayView::steps_by(const std::function<bool(std::int64_t)>& allowed) const {
  std::pair<std::int64_t, std::int64_t> axes[max_dimensions];
  for (int axis = 0; axis < ndim; ++axis) axes[axis] = {strides[axis], shape[axis]};
  std::sort(axes, axes + ndim);
  std::int64_t end = element.bytes;
  for (int axis = 0; axis < ndim; ++axis) {
    const auto [stride, extent] = axes[axis];
    if (extent == 1) continue;
    if (stride != end && (stride < 0 || !allowed(stride))) return size() == 0;
    if (stride != 0) end = stride * extent;
  }
  return true;
}

void ArrayView::require_contiguous() const {
  if (!is_contiguous()) throw py::value_error("the array is not contiguous");
}

}  // namespace cudalib::python
