#include "dense_arrays.hpp"

#include <algorithm>
#include <memory>

#include "array_names.hpp"
#include "numbers_plain.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

/// Takes the first free slot, for good. Nothing is lost if there is none.
template <class T, std::size_t N>
void append(std::atomic<const T*> (&slots)[N], T value) {
  auto owned = std::make_unique<T>(value);
  for (auto& slot : slots) {
    const T* empty = nullptr;
    if (slot.compare_exchange_strong(empty, owned.get())) return static_cast<void>(owned.release());
  }
}

py::object stolen(PyObject* result) {
  if (result == nullptr) PyErr_Clear();
  return py::reinterpret_steal<py::object>(result);
}

/// An attribute that a type implements in C.
class Getter {
 public:
  Getter(PyTypeObject* type, py::handle name) {
    PyObject* const found = _PyType_Lookup(type, name.ptr());
    if (found != nullptr && Py_IS_TYPE(found, &PyGetSetDescr_Type)) {
      definition_ = reinterpret_cast<PyGetSetDescrObject*>(found)->d_getset;
    }
  }

  explicit operator bool() const { return definition_ != nullptr; }
  py::object of(PyObject* object) const {
    return stolen(definition_->get(object, definition_->closure));
  }

 private:
  const PyGetSetDef* definition_ = nullptr;
};

bool read_whole(const py::object& number, std::int64_t& value) {
  return number && read_natural(number.ptr(), value);
}

/// An attribute that is a number. Its getter makes a Python int, which takes longer than the rest
/// of an array's checks. So once a value has shown where the object keeps it, it is read from
/// there.
class NumberGetter : public Getter {
 public:
  using Getter::Getter;

  bool read(PyObject* object, std::int64_t& value) const {
    const auto* const words = reinterpret_cast<const std::int64_t*>(object);
    if (const std::size_t at = place_.load(std::memory_order_relaxed)) {
      value = words[at];
      return true;
    }
    if (!read_whole(of(object), value)) return false;
    constexpr std::int64_t largest_cached_int = 256;  // and larger than any flag or device
    if (value <= largest_cached_int) return true;
    constexpr std::size_t header_words = sizeof(PyObject) / sizeof value;
    const auto* const first = words + header_words;
    const std::size_t count = Py_TYPE(object)->tp_basicsize / sizeof value;
    const auto* const end = words + count;
    if (std::count(first, end, value) == 1) place_ = std::find(first, end, value) - words;
    return true;
  }

 private:
  mutable std::atomic<std::size_t> place_{0};
};

struct Cupy {
  PyTypeObject* pointer_type;
  PyObject* current_stream;
  NumberGetter pointer, size;
  Getter data, dtype, c_contiguous, f_contiguous;
};

struct Dtype {
  PyObject* dtype;
  detail::ElementType element;
};
std::atomic<const Dtype*> dtypes[24];

const Dtype* find_dtype(const PyObject* wanted) {
  for (const auto& slot : dtypes) {
    const Dtype* const known = slot.load(std::memory_order_acquire);
    if (known == nullptr || known->dtype == wanted) return known;
  }
  return nullptr;
}

bool read_dense_cupy(DenseReader& reader, const DenseReader::Type& type, PyObject* object,
                     DenseArray& array) {
  const Cupy& cupy = *static_cast<const Cupy*>(type.details);
  if (cupy.c_contiguous.of(object).ptr() != Py_True &&
      cupy.f_contiguous.of(object).ptr() != Py_True) {
    return false;
  }
  const Dtype* const dtype = find_dtype(cupy.dtype.of(object).ptr());
  const py::object data = cupy.data.of(object);
  std::int64_t address = 0;
  std::int64_t size = 0;
  if (dtype == nullptr || !data || !Py_IS_TYPE(data.ptr(), cupy.pointer_type) ||
      !cupy.pointer.read(data.ptr(), address) || !cupy.size.read(object, size)) {
    return false;
  }
  array = {static_cast<std::uintptr_t>(address),
           static_cast<std::size_t>(size) * dtype->element.bytes, dtype->element};
  if (reader.has_cupy_stream) return true;

  const py::object current = stolen(PyObject_Vectorcall(cupy.current_stream, nullptr, 0, nullptr));
  std::int64_t stream = 0;
  reader.has_cupy_stream =
      current &&
      read_whole(stolen(PyObject_GetAttr(current.ptr(), array_names().ptr.ptr())), stream) &&
      reader.take_stream(static_cast<std::uintptr_t>(stream));
  return reader.has_cupy_stream;
}

struct Tensors {
  const dlpack::ExchangeApi& api;
  PyCFunction is_neg, is_conj;
};

PyCFunction method_of(PyTypeObject* type, py::handle name) {
  PyObject* const found = _PyType_Lookup(type, name.ptr());
  if (found == nullptr || !Py_IS_TYPE(found, &PyMethodDescr_Type)) return nullptr;
  const PyMethodDef& method = *reinterpret_cast<PyMethodDescrObject*>(found)->d_method;
  return method.ml_flags == METH_NOARGS ? method.ml_meth : nullptr;
}

/// In C's order or in Fortran's. 0 for any other, and for an empty one.
std::size_t dense_size(const dlpack::Tensor& tensor) {
  std::int64_t size = 0;
  for (const bool from_last : {true, false}) {
    bool dense = true;
    size = 1;
    for (int step = 0; step < tensor.ndim; ++step) {
      const int axis = from_last ? tensor.ndim - 1 - step : step;
      dense &= tensor.strides == nullptr || tensor.shape[axis] == 1 || tensor.strides[axis] == size;
      size *= tensor.shape[axis];
    }
    if (dense) return static_cast<std::size_t>(size);
  }
  return 0;
}

bool read_dense_tensor(DenseReader& reader, const DenseReader::Type& type, PyObject* object,
                       DenseArray& array) {
  const Tensors& tensors = *static_cast<const Tensors*>(type.details);
  dlpack::Tensor tensor;
  if (tensors.api.describe(object, &tensor) != 0) {
    PyErr_Clear();
    return false;
  }
  const std::size_t size = dense_size(tensor);
  const auto element = dlpack::element_of(tensor.dtype);
  if (size == 0 || !element || tensor.device.type != dlpack::DeviceType::cuda ||
      stolen(tensors.is_neg(object, nullptr)).ptr() != Py_False ||
      (element->is_complex() && stolen(tensors.is_conj(object, nullptr)).ptr() != Py_False)) {
    return false;
  }
  array = {reinterpret_cast<std::uintptr_t>(tensor.data) + tensor.byte_offset,
           size * element->bytes, *element};
  if (reader.tensors_device == tensor.device.id) return true;

  void* stream = nullptr;
  if (tensors.api.current_stream(tensor.device.type, tensor.device.id, &stream) != 0) {
    PyErr_Clear();
    return false;
  }
  if (!reader.take_stream(reinterpret_cast<std::uintptr_t>(stream))) return false;
  reader.tensors_device = tensor.device.id;
  return true;
}

}  // namespace

bool DenseReader::can_learn(const PyTypeObject* type) {
  return find(type) == nullptr && known_[std::size(known_) - 1].load() == nullptr;
}

void DenseReader::learn(Type type) {
  if (!can_learn(type.type)) return;
  Py_INCREF(type.type);  // so that no other type gets its address
  append(known_, type);
}

void DenseReader::learn_cupy(py::handle array, py::handle dtype, detail::ElementType element) {
  if (find_dtype(dtype.ptr()) == nullptr) append(dtypes, {dtype.inc_ref().ptr(), element});
  PyTypeObject* const type = Py_TYPE(array.ptr());
  if (!can_learn(type)) return;
  const ArrayNames& names = array_names();
  const py::object data = array.attr(names.data);
  py::object current = py::module_::import("cupy.cuda").attr(names.get_current_stream);
  PyTypeObject* const pointer_type = Py_TYPE(data.ptr());
  std::unique_ptr<const Cupy> cupy(new Cupy{pointer_type,
                                            current.ptr(),
                                            {pointer_type, names.ptr},
                                            {type, names.size},
                                            {type, names.data},
                                            {type, names.dtype},
                                            {type, names.c_contiguous},
                                            {type, names.f_contiguous}});
  if (cupy->data && cupy->pointer && cupy->size && cupy->dtype && cupy->c_contiguous &&
      cupy->f_contiguous) {
    current.release();
    learn({type, read_dense_cupy, cupy.release()});
  }
}

void DenseReader::learn_tensor(PyTypeObject* type, const dlpack::ExchangeApi& api) {
  const Tensors tensors{api, method_of(type, array_names().is_neg),
                        method_of(type, array_names().is_conj)};
  if (api.describe != nullptr && tensors.is_neg != nullptr && tensors.is_conj != nullptr &&
      can_learn(type)) {
    learn({type, read_dense_tensor, new Tensors(tensors)});
  }
}

}  // namespace cudalib::python
