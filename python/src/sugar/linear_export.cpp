// Lends a Linear to other libraries, through DLPack and __cuda_array_interface__.
#include <type_traits>

#include <cudalib/compute/context.hpp>
#include <cudalib/compute/copy.hpp>
#include <cudalib/compute/streams.hpp>

#include "dlpack.hpp"
#include "dtypes.hpp"
#include "gil.hpp"
#include "linear.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::ArrayRef;
using compute::Context;

// Both protocols' numbers for streams.
constexpr std::intptr_t no_ordering = -1;
constexpr std::intptr_t legacy_stream = 1;
constexpr std::intptr_t per_thread_stream = 2;

Context context_of(const ArrayRef& array) {
  return array.data != nullptr ? Context::of(array.data) : Context::current();
}

template <class Managed>
struct Loan {
  static constexpr bool versioned = std::is_same_v<Managed, dlpack::VersionedTensor>;
  static constexpr const char* name =
      versioned ? dlpack::versioned_capsule_name : dlpack::capsule_name;

  static void repay(Managed* managed) { delete static_cast<Loan*>(managed->context); }

  static void drop_capsule(PyObject* capsule) {
    if (PyCapsule_IsValid(capsule, name) == 0) return;  // renamed: the consumer repays
    repay(static_cast<Managed*>(PyCapsule_GetPointer(capsule, name)));
  }

  std::shared_ptr<Linear::Storage> storage;
  ArrayRef array;
  Managed managed;
};

template <class Managed>
py::object lend(const std::shared_ptr<Linear::Storage>& storage, int device, bool copied) {
  using Lent = Loan<Managed>;
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): filled in below
  std::unique_ptr<Lent> loan(new Lent{storage, storage->array.ref(), {}});
  ArrayRef& array = loan->array;
  for (std::int64_t& stride : array.strides) {
    stride /= static_cast<std::int64_t>(size_of(array.dtype));
  }
  Managed& managed = loan->managed;
  managed.tensor = {array.data,
                    {dlpack::DeviceType::cuda, device},
                    static_cast<std::int32_t>(array.shape.size()),
                    dlpack_dtype(array.dtype),
                    array.shape.data(),
                    array.strides.data(),
                    0};
  managed.deleter = Lent::repay;
  if constexpr (Lent::versioned) {
    managed.version = {dlpack::major_version, 0};
    managed.flags = copied ? dlpack::copied_flag : 0;
  }
  py::capsule capsule(&managed, Lent::name, Lent::drop_capsule);
  managed.context = loan.release();
  return std::move(capsule);
}

}  // namespace

py::tuple to_tuple(const compute::Shape& values) {
  py::tuple tuple(values.size());
  for (std::size_t index = 0; index < values.size(); ++index) tuple[index] = values[index];
  return tuple;
}

py::dict Linear::cuda_array_interface() const {
  const ArrayRef array = elements();
  const py::dtype element = dtype();
  py::dict description;
  description["version"] = 3;
  description["data"] = py::make_tuple(reinterpret_cast<std::uintptr_t>(array.data), false);
  description["shape"] = to_tuple(array.shape);
  description["strides"] = py::none();
  if (order_ != compute::Order::c) description["strides"] = to_tuple(array.strides);
  description["typestr"] = element.attr("str");
  if (element.has_fields()) description["descr"] = element.attr("descr");
  description["stream"] = legacy_stream;
  return description;
}

py::tuple Linear::dlpack_device() const {
  return py::make_tuple(static_cast<int>(dlpack::DeviceType::cuda),
                        without_gil([&] { return context_of(storage_->array).device(); }));
}

py::object Linear::dlpack(const py::object& stream, const py::object& max_version,
                          const py::object& dl_device, const py::object& copy) const {
  if (!number()) throw py::buffer_error("DLPack can't describe " + std::string(py::str(dtype())));
  if (!dl_device.is_none() && !dlpack_device().equal(dl_device)) {
    throw py::buffer_error("a Linear is exported only on its own device: use to_numpy()");
  }
  if (py::bool_(copy)) {
    const Linear duplicate(without_gil([&] { return compute::to_device(storage_->array); }));
    return duplicate.lend_to(stream, max_version, true);
  }
  return lend_to(stream, max_version, false);
}

py::object Linear::lend_to(const py::object& stream, const py::object& max_version,
                           bool copied) const {
  const auto consumer = stream.is_none() ? legacy_stream : py::int_(stream).cast<std::intptr_t>();
  if (consumer < no_ordering) throw py::value_error("stream must be a CUDA stream, -1 or None");
  const int device = without_gil([&] {
    const compute::ContextScope scope(context_of(storage_->array));
    if (consumer == no_ordering || consumer > per_thread_stream) storage_->lent = true;
    if (consumer > per_thread_stream) {
      compute::order_after(reinterpret_cast<CUstream>(consumer), CU_STREAM_LEGACY);
    }
    return scope.context().device();
  });
  const bool versioned =
      !max_version.is_none() && py::int_(max_version[py::int_(0)]).cast<int>() >= 1;
  return versioned ? lend<dlpack::VersionedTensor>(storage_, device, copied)
                   : lend<dlpack::ManagedTensor>(storage_, device, copied);
}

}  // namespace cudalib::python
