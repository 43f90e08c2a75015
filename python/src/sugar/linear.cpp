#include "linear.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include <cudalib/compute/context.hpp>
#include <cudalib/compute/copy.hpp>

#include "dtypes.hpp"
#include "gil.hpp"
#include "operand.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::Array;
using compute::ArrayRef;
using compute::Dtype;
using compute::Order;
using compute::Shape;

void destroy(Linear::Storage* storage) noexcept {
  std::optional<ReleasedGil> scope;
  if (holds_gil()) scope.emplace();
  const std::unique_ptr<Linear::Storage> owned(storage);
  if (!storage->lent) return;
  try {
    compute::Context::of(storage->array.ref().data).release(cuCtxSynchronize);
  } catch (const std::exception&) {
    return;  // the memory is gone, so nothing can be using it
  }
}

std::shared_ptr<Linear::Storage> share(Array array) {
  return {new Linear::Storage(std::move(array)), destroy};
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

void copy_without_gil(const ArrayRef& source, const ArrayRef& target) {
  without_gil([&] { compute::copy(source, target); });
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
  if (!known) {
    opaque_dtype_ = element;
    extents.insert(order_ == Order::c ? extents.end() : extents.begin(), element.itemsize());
  }
  storage_ = share(without_gil([&] {
    return Array(extents, known.value_or(Dtype::uint8), compute::Memory::device, order_);
  }));
}

Linear::Linear(Array array) : storage_(share(std::move(array))) {}

std::optional<Dtype> Linear::number() const {
  return opaque_dtype_ ? std::nullopt : std::optional(storage_->array.dtype());
}

py::dtype Linear::dtype() const {
  return opaque_dtype_ ? py::dtype(opaque_dtype_) : numpy_dtype(storage_->array.dtype());
}

std::size_t Linear::itemsize() const { return static_cast<std::size_t>(dtype().itemsize()); }

Shape Linear::without_bytes(Shape values) const {
  if (opaque_dtype_) values.erase(order_ == Order::c ? values.end() - 1 : values.begin());
  return values;
}

Shape Linear::shape() const { return without_bytes(storage_->array.shape()); }

ArrayRef Linear::elements() const {
  ArrayRef array = storage_->array.ref();
  array.shape = without_bytes(std::move(array.shape));
  array.strides = without_bytes(std::move(array.strides));
  return array;
}

bool Linear::describe(py::handle object, ArrayView& view) {
  if (!is_instance(object)) return false;
  const auto& linear = object.cast<const Linear&>();
  if (!linear.number()) return false;
  const ArrayRef& array = linear.storage_->array.ref();
  view.data = array.data;
  view.element = element_type(array.dtype);
  view.memory = Memory::device;
  view.set_ndim(static_cast<std::int64_t>(array.shape.size()));
  std::copy(array.shape.begin(), array.shape.end(), view.shape);
  std::copy(array.strides.begin(), array.strides.end(), view.strides);
  view.stream = reinterpret_cast<std::uintptr_t>(CU_STREAM_LEGACY);
  return true;
}

void Linear::from_numpy(py::object source) const {
  std::optional<Operand> from(std::in_place, source);
  const auto converts = [&] {
    return number() && from->dtype() && compute::converts(*from->dtype(), *number());
  };
  if (!converts() && from->memory() == compute::Memory::host) {
    source = py::module_::import("numpy").attr("asarray")(source).attr("astype")(
        dtype(), py::arg("casting") = "same_kind", py::arg("copy") = false);
    from.emplace(source);
  }
  if (converts()) return copy_without_gil(from->numbers(), elements());
  if (!holds_same_records(source, *from)) refuse(source, "into", dtype());
  copy_without_gil(from->bytes(), with_byte_axis(elements(), itemsize()));
}

void Linear::to_numpy(const py::object& target) const {
  if (!ArrayView().open(target)) throw py::type_error("to_numpy needs an array to fill, or None");
  const Operand to(target);
  if (number() && to.dtype() && compute::converts(*number(), *to.dtype())) {
    return copy_without_gil(elements(), to.numbers());
  }
  if (!holds_same_records(target, to)) refuse(target, "out of", dtype());
  copy_without_gil(with_byte_axis(elements(), itemsize()), to.bytes());
}

bool Linear::holds_same_records(py::handle object, const Operand& operand) const {
  return opaque_dtype_ && operand.itemsize() == itemsize() &&
         opaque_dtype_.equal(py::getattr(object, "dtype", opaque_dtype_));
}

py::array Linear::to_numpy() const {
  const ArrayRef layout = elements();
  const ArrayRef& stored = storage_->array.ref();
  Array host = without_gil(
      [&] { return compute::to_host(order_ == Order::c ? stored : stored.transposed()); });
  return python::to_numpy(std::move(host), dtype(), layout);
}

}  // namespace cudalib::python
