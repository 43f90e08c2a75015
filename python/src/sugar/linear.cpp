#include "linear.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <cudalib/compute/copy.hpp>

#include "compute/transfer/strided.hpp"
#include "dtypes.hpp"
#include "operand.hpp"
#include "streams/capture.hpp"
#include "values/gil.hpp"
#include "values/numbers.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::Array;
using compute::ArrayRef;
using compute::Dtype;
using compute::Order;
using compute::Shape;

std::shared_ptr<Linear::Storage> share(Array array) {
  return {new Linear::Storage(std::move(array)), DeleteWithoutGil()};
}

/// How a call sees elements that compute doesn't know.
ElementType opaque_element(const py::dtype& dtype) {
  using Kind = ElementKind;
  Kind kind = Kind::record;
  if (dtype.kind() == 'f') kind = Kind::real;
  if (dtype.kind() == 'c') kind = Kind::complex;
  return {narrow_kind_of(dtype).value_or(kind), static_cast<std::uint32_t>(dtype.itemsize())};
}

Shape read_shape(const py::object& shape) {
  Shape extents;
  for (const py::handle extent :
       py::isinstance<py::iterable>(shape) ? py::tuple(shape) : py::tuple(py::make_tuple(shape))) {
    extents.push_back(PyNumber_AsSsize_t(extent.ptr(), PyExc_OverflowError));
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
  }
  return extents;
}

py::dtype read_dtype(const py::object& given) {
  const py::dtype dtype =
      py::isinstance<py::str>(given)
          ? py::dtype(py::module_::import("cudalib.sugar._dtypes").attr("read_dtype")(given))
          : py::dtype::from_args(given);
  if (dtype.attr("hasobject").cast<bool>() || dtype.itemsize() == 0 ||
      !dtype.attr("subdtype").is_none()) {
    throw py::type_error("a Linear needs a plain dtype of a fixed size, not " +
                         std::string(py::repr(dtype)));
  }
  return dtype.attr("isnative").cast<bool>() ? dtype : py::dtype(dtype.attr("newbyteorder")("="));
}

Order read_order(const py::object& order) {
  const std::string name = order.is_none() ? "C" : std::string(py::str(order));
  if (name == "C" || name == "c") return Order::c;
  if (name == "F" || name == "f") return Order::fortran;
  throw py::value_error("order must be 'C', 'F' or None, not " + std::string(py::repr(order)));
}

/// With `as_bytes`, the elements need not be numbers. True if the copy went into a graph.
bool copy(Operand& from, Operand& to, bool as_bytes, std::optional<CUstream> stream) {
  const ArrayRef source = as_bytes ? from.bytes() : from.numbers();
  const ArrayRef target = as_bytes ? to.bytes() : to.numbers();
  return run_on({&from, &to}, compute::Memory::device, stream, [&] {
    stream ? compute::copy_on(*stream, source, target) : compute::copy(source, target);
  });
}

/// The stream on which PyTorch or CuPy is capturing now, and else the default one.
CUstream capturing_peer() {
  for (const PeerStream& peer : peer_side_streams()) {
    if (streams::capture_of(peer.stream) == streams::Capture::active) return peer.stream;
  }
  return CU_STREAM_LEGACY;
}

[[noreturn]] void refuse(py::handle array, const char* relation, const py::dtype& own) {
  throw py::type_error("can't copy an array of " +
                       std::string(py::str(py::getattr(array, "dtype", py::type::of(array)))) +
                       " " + relation + " a Linear of " + std::string(py::str(own)));
}

}  // namespace

Linear::Linear(const py::object& shape, const py::object& dtype, const py::object& order)
    : order_(read_order(order)) {
  Shape extents = read_shape(shape);
  const py::dtype element = read_dtype(dtype);
  const std::optional<Dtype> known = dtype_of(element);
  element_ = known ? element_of(*known) : opaque_element(element);
  if (!known) {
    opaque_dtype_ = element;
    extents.insert(order_ == Order::c ? extents.end() : extents.begin(), element.itemsize());
  }
  storage_ = share(without_gil([&] {
    return Array(extents, known.value_or(Dtype::uint8), compute::Memory::device, order_);
  }));
  ArrayRef layout = without_gil([&] { return storage_->array.ref(); });
  for (Shape* values : {&layout.shape, &layout.strides}) {
    if (!known) values->erase(order_ == Order::c ? values->end() - 1 : values->begin());
  }
  set_layout(std::move(layout));
}

Linear::Linear(Array array)
    : storage_(share(std::move(array))), element_(element_of(storage_->array.dtype())) {
  const Array& own = storage_->array;
  layout_ = ArrayRef(own.data(), own.shape(), own.dtype(), own.memory());
  bytes_ = layout_.nbytes();
}

void Linear::set_layout(ArrayRef layout) {
  layout_ = std::move(layout);
  bytes_ = layout_.size() * itemsize();
  has_gaps_ = !movable().contiguous();
}

Linear Linear::part(py::handle index) const {
  ArrayRef layout = elements();
  if (layout.shape.empty()) throw py::index_error("a Linear with no axes can't be indexed");
  const Py_ssize_t extent = layout.shape[0];
  if (PySlice_Check(index.ptr())) {
    Py_ssize_t first = 0, end = 0, step = 0, count = 0;
    if (!py::reinterpret_borrow<py::slice>(index).compute(extent, &first, &end, &step, &count)) {
      throw py::error_already_set();
    }
    if (step < 0) throw py::value_error("a slice of a Linear can't run backwards");
    layout = compute::detail::slice(std::move(layout), 0, count != 0 ? first : 0, count);
    if (count > 1) layout.strides[0] *= step;
  } else if (PyIndex_Check(index.ptr()) && !PyBool_Check(index.ptr())) {
    const Py_ssize_t given = PyNumber_AsSsize_t(index.ptr(), PyExc_IndexError);
    if (PyErr_Occurred() != nullptr) throw py::error_already_set();
    if (given < -extent || given >= extent) {
      throw py::index_error("index " + std::to_string(given) +
                            " is outside a first axis of length " + std::to_string(extent));
    }
    layout = compute::detail::slice(std::move(layout), 0, given < 0 ? given + extent : given, 1);
    for (Shape* values : {&layout.shape, &layout.strides}) values->erase(values->begin());
  } else {
    refuse_type("an int or a slice, for a Linear's first axis", index);
  }
  if (layout.size() == 0) layout.data = nullptr;
  return {*this, std::move(layout)};
}

Linear::Linear(const Linear& whole, ArrayRef layout)
    : storage_(whole.storage()),
      borrowers_(whole.borrowers_),
      opaque_dtype_(whole.opaque_dtype_),
      element_(whole.element_),
      order_(whole.order_) {
  set_layout(std::move(layout));
}

void Linear::free() { std::atomic_store(&storage_, {}); }

std::shared_ptr<Linear::Storage> Linear::storage() const {
  if (auto present = std::atomic_load(&storage_)) return present;
  throw py::value_error("this Linear has been freed");
}

std::shared_ptr<Linear::Storage> Linear::storage_to_use() const {
  std::shared_ptr<Storage> present = storage();
  if (present->exported) borrowers_->catch_up(present->array.ref().data);
  return present;
}

std::optional<Dtype> Linear::number() const {
  return opaque_dtype_ ? std::nullopt : std::optional(storage()->array.dtype());
}

py::dtype Linear::dtype() const {
  return opaque_dtype_ ? py::dtype(opaque_dtype_) : numpy_dtype(storage()->array.dtype());
}

const ArrayRef& Linear::elements() const {
  storage()->array.ref();
  return layout_;
}

ArrayRef Linear::movable() const {
  ArrayRef array = order_ == Order::c ? layout_ : layout_.transposed();
  if (opaque_dtype_) {
    array.shape.push_back(element_.bytes);
    array.strides.push_back(1);
  }
  return array;
}

bool Linear::describe(py::handle object, ArrayView& view) {
  if (!is_instance(object)) return false;
  static const py::detail::make_caster<Linear> with_type_found;  // a cast searches for it each time
  auto caster = with_type_found;
  const Linear& linear = py::detail::load_type(caster, object);
#ifdef Py_GIL_DISABLED
  std::shared_ptr<Storage> storage = linear.storage();
#else  // free() holds the GIL too, so storage()'s lock is spared
  std::shared_ptr<Storage> storage = linear.storage_ ? linear.storage_ : linear.storage();
#endif
  const void* const start = storage->array.ref().data;
  const ArrayRef& array = linear.layout_;
  view.data = array.data;
  view.element = linear.element_;
  view.memory = Memory::device;
  view.set_ndim(static_cast<std::int64_t>(array.shape.size()));
  std::copy_n(array.shape.begin(), view.ndim, view.shape);
  std::copy_n(array.strides.begin(), view.ndim, view.strides);
  view.stream =
      reinterpret_cast<std::uintptr_t>(storage->captured ? capturing_peer() : CU_STREAM_LEGACY);
  if (storage->exported) view.loan.terms().borrowers = linear.borrowers_->catch_up(start);
  view.loan.storage = std::move(storage);
  view.loan.reuse = Reuse::on_its_stream;
  DenseReader::learn({Py_TYPE(object.ptr()), read_dense, nullptr});
  return true;
}

bool Linear::read_dense(DenseReader& reader, const DenseReader::Type&, PyObject* object,
                        DenseArray& array) {
  const auto& instance = *reinterpret_cast<py::detail::instance*>(object);
  if (!instance.simple_layout || !instance.simple_holder_constructed) return false;
  const auto& linear = *static_cast<const Linear*>(instance.simple_value_holder[0]);
#ifdef Py_GIL_DISABLED
  const std::shared_ptr<Storage> storage = std::atomic_load(&linear.storage_);
#else
  const Storage* const storage = linear.storage_.get();
#endif
  if (!storage || storage->exported || storage->captured || linear.has_gaps_) return false;
  if (storage->context != reader.live_context) {
    try {
      storage->array.ref();
    } catch (const Error&) {
      return false;
    }
    reader.live_context = storage->context;
  }
  array = {reinterpret_cast<std::uintptr_t>(linear.layout_.data), linear.bytes_, linear.element_};
  return reader.take_stream(0);
}

void Linear::from_numpy(py::handle self, py::object source, std::optional<CUstream> stream) {
  const auto& linear = self.cast<const Linear&>();
  const auto cast = [&] {
    return py::module_::import("cudalib.sugar._casts").attr("cast")(source, linear.dtype());
  };
  // Left to itself, NumPy makes objects of the largest ints.
  const bool is_list = PyList_Check(source.ptr()) || PyTuple_Check(source.ptr());
  if (is_list && (linear.dtype().kind() == 'i' || linear.dtype().kind() == 'u')) source = cast();
  std::optional<Operand> from(std::in_place, source);
  const auto converts = [&] {
    return linear.number() && from->dtype() && compute::converts(*from->dtype(), *linear.number());
  };
  if (!converts() && from->memory() == compute::Memory::host) {
    source = cast();
    from.emplace(source);
  }
  if (!converts() && !linear.holds_same_records(source, *from)) {
    refuse(source, "into", linear.dtype());
  }
  Operand to(self);
  if (copy(*from, to, !converts(), stream)) linear.mark_as_captured();
}

void Linear::copy_out(py::handle self, const py::object& target, std::optional<CUstream> stream) {
  const auto& linear = self.cast<const Linear&>();
  if (!ArrayView().open(target)) throw py::type_error("to_numpy needs an array to fill, or None");
  Operand to(target);
  const bool converts =
      linear.number() && to.dtype() && compute::converts(*linear.number(), *to.dtype());
  if (!converts && !linear.holds_same_records(target, to)) refuse(target, "out of", linear.dtype());
  Operand from(self);
  if (copy(from, to, !converts, stream) && is_instance(target))
    target.cast<const Linear&>().mark_as_captured();
}

bool Linear::holds_same_records(py::handle object, const Operand& operand) const {
  if (operand.itemsize() != itemsize()) return false;
  if (element_.is_float8() && operand.element() == element_) return true;
  const py::dtype own = dtype();
  return (opaque_dtype_ || own.has_fields()) && own.equal(py::getattr(object, "dtype", own));
}

py::array Linear::to_numpy(std::optional<CUstream> stream) const {
  elements();
  const std::shared_ptr<Storage> storage = storage_to_use();
  ArrayRef stored = movable();
  if (storage->captured) stored.stream = capturing_peer();
  std::optional<Array> host;
  run_on({}, compute::Memory::host, stream, [&] {
    if (!stream) return void(host = compute::to_host(stored));
    compute::copy_on(*stream, stored,
                     host.emplace(stored.shape, stored.dtype, compute::Memory::host));
  });
  ArrayRef layout(nullptr, layout_.shape, Dtype::uint8, compute::Memory::host, order_);
  for (std::int64_t& stride : layout.strides) stride *= element_.bytes;
  return python::to_numpy(std::move(host.value()), dtype(), layout);
}

py::object to_python(Array array) {
  if (array.memory() == compute::Memory::device) return py::cast(Linear(std::move(array)));
  const ArrayRef layout = array.ref();
  return to_numpy(std::move(array), numpy_dtype(layout.dtype), layout);
}

}  // namespace cudalib::python
