#include "linear.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <cudalib/compute/copy.hpp>

#include "dtypes.hpp"
#include "operand.hpp"
#include "values/gil.hpp"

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
  return {kind_of_dtype_name(dtype).value_or(kind), static_cast<std::uint32_t>(dtype.itemsize())};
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
  const py::dtype dtype = py::dtype::from_args(given);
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

/// With `as_bytes`, the elements need not be numbers.
void copy(Operand& from, Operand& to, bool as_bytes) {
  const ArrayRef source = as_bytes ? from.bytes() : from.numbers();
  const ArrayRef target = as_bytes ? to.bytes() : to.numbers();
  run_on({&from, &to}, compute::Memory::device, [&] { compute::copy(source, target); });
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
}

Linear::Linear(Array array)
    : storage_(share(std::move(array))), element_(element_of(storage_->array.dtype())) {}

void Linear::free() { std::atomic_store(&storage_, {}); }

std::shared_ptr<Linear::Storage> Linear::storage() const {
  if (auto present = std::atomic_load(&storage_)) return present;
  throw py::value_error("this Linear has been freed");
}

std::shared_ptr<Linear::Storage> Linear::storage_to_use() const {
  std::shared_ptr<Storage> present = storage();
  if (present->exported) borrowers_.catch_up(present->array.ref().data);
  return present;
}

std::optional<Dtype> Linear::number() const {
  return opaque_dtype_ ? std::nullopt : std::optional(storage()->array.dtype());
}

py::dtype Linear::dtype() const {
  return opaque_dtype_ ? py::dtype(opaque_dtype_) : numpy_dtype(storage()->array.dtype());
}

std::size_t Linear::itemsize() const { return static_cast<std::size_t>(dtype().itemsize()); }

Shape Linear::without_bytes(Shape values) const {
  if (opaque_dtype_) values.erase(order_ == Order::c ? values.end() - 1 : values.begin());
  return values;
}

Shape Linear::shape() const { return without_bytes(storage()->array.shape()); }

ArrayRef Linear::elements() const {
  ArrayRef array = storage()->array.ref();
  array.shape = without_bytes(std::move(array.shape));
  array.strides = without_bytes(std::move(array.strides));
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
  const ArrayRef& array = storage->array.ref();
  view.data = array.data;
  view.element = linear.element_;
  view.memory = Memory::device;
  const int byte_axes = linear.opaque_dtype_ ? 1 : 0;
  const int first = linear.order_ == Order::c ? 0 : byte_axes;
  view.set_ndim(static_cast<std::int64_t>(array.shape.size()) - byte_axes);
  std::copy_n(array.shape.begin() + first, view.ndim, view.shape);
  std::copy_n(array.strides.begin() + first, view.ndim, view.strides);
  view.stream = reinterpret_cast<std::uintptr_t>(CU_STREAM_LEGACY);
  if (storage->exported) view.loan.terms().borrowers = linear.borrowers_.catch_up(array.data);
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
  if (!storage || storage->exported) return false;
  if (storage->context != reader.live_context) {
    try {
      storage->array.ref();
    } catch (const Error&) {
      return false;
    }
    reader.live_context = storage->context;
  }
  array = {reinterpret_cast<std::uintptr_t>(storage->array.data()), storage->bytes,
           linear.element_};
  return reader.take_stream(0);
}

void Linear::from_numpy(py::handle self, py::object source) {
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
  copy(*from, to, !converts());
}

void Linear::copy_out(py::handle self, const py::object& target) {
  const auto& linear = self.cast<const Linear&>();
  if (!ArrayView().open(target)) throw py::type_error("to_numpy needs an array to fill, or None");
  Operand to(target);
  const bool converts =
      linear.number() && to.dtype() && compute::converts(*linear.number(), *to.dtype());
  if (!converts && !linear.holds_same_records(target, to)) refuse(target, "out of", linear.dtype());
  Operand from(self);
  copy(from, to, !converts);
}

bool Linear::holds_same_records(py::handle object, const Operand& operand) const {
  return opaque_dtype_ && operand.itemsize() == itemsize() &&
         opaque_dtype_.equal(py::getattr(object, "dtype", opaque_dtype_));
}

py::array Linear::to_numpy() const {
  const ArrayRef layout = elements();
  const std::shared_ptr<Storage> storage = storage_to_use();
  const ArrayRef& stored = storage->array.ref();
  Array host = run_on({}, compute::Memory::host, [&] {
    return compute::to_host(order_ == Order::c ? stored : stored.transposed());
  });
  return python::to_numpy(std::move(host), dtype(), layout);
}

py::object to_python(Array array) {
  if (array.memory() == compute::Memory::device) return py::cast(Linear(std::move(array)));
  const ArrayRef layout = array.ref();
  return to_numpy(std::move(array), numpy_dtype(layout.dtype), layout);
}

}  // namespace cudalib::python
