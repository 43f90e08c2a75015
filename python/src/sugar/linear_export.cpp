// Lends a Linear to other libraries, through DLPack and __cuda_array_interface__.
#include <type_traits>
#include <utility>

#include <cudalib/compute/context.hpp>

#include "dtypes.hpp"
#include "linear.hpp"
#include "streams/capture.hpp"
#include "streams/order.hpp"
#include "values/dlpack.hpp"
#include "values/gil.hpp"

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

/// Makes the streams wait for the array. False if any of them is being captured, and so can't.
bool make_wait(const std::vector<PeerStream>& consumers, const ArrayRef& array) {
  if (consumers.empty()) return true;
  const ReleasedGil released;
  const compute::ContextScope scope(context_of(array));
  bool all_wait = true;
  for (const PeerStream& consumer : consumers) {
    compute::order_after(consumer.stream, CU_STREAM_LEGACY);
    all_wait &= streams::capture_of(consumer.stream) == streams::Capture::none;
  }
  return all_wait;
}

/// The stream with its owner, where that is PyTorch or CuPy.
PeerStream identify(CUstream stream) {
  for (PeerStream& known : peer_side_streams()) {
    if (known.stream == stream) return std::move(known);
  }
  return {stream, py::none()};
}

template <class Managed>
struct Export {
  static constexpr bool versioned = std::is_same_v<Managed, dlpack::VersionedTensor>;
  static constexpr const char* name =
      versioned ? dlpack::versioned_capsule_name : dlpack::capsule_name;

  static void destroy(Managed* managed) { delete static_cast<Export*>(managed->context); }

  static void drop_capsule(PyObject* capsule) {
    if (PyCapsule_IsValid(capsule, name) == 0) return;  // renamed: the consumer deletes it
    destroy(static_cast<Managed*>(PyCapsule_GetPointer(capsule, name)));
  }

  std::shared_ptr<Linear::Storage> storage;
  Borrowers::Token token;
  ArrayRef array;
  Managed managed;
};

template <class Managed>
py::object lend(const std::shared_ptr<Linear::Storage>& storage, const ArrayRef& elements,
                dlpack::DataType dtype, Borrowers::Token token, int device, bool copied) {
  using Lent = Export<Managed>;
  // NOLINTNEXTLINE(bugprone-invalid-enum-default-initialization): filled in below
  std::unique_ptr<Lent> loan(new Lent{storage, std::move(token), elements, {}});
  ArrayRef& array = loan->array;
  for (std::int64_t& stride : array.strides) stride /= dtype.bits / 8;
  Managed& managed = loan->managed;
  managed.tensor = {array.data,
                    {dlpack::DeviceType::cuda, device},
                    static_cast<std::int32_t>(array.shape.size()),
                    dtype,
                    array.shape.data(),
                    array.strides.data(),
                    0};
  managed.deleter = Lent::destroy;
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

std::shared_ptr<Linear::Storage> Linear::storage_to_export() const {
  std::shared_ptr<Storage> storage = storage_to_use();
  storage->exported = true;
  storage->array.mark_as_lent();
  return storage;
}

py::dict Linear::cuda_array_interface() const {
  std::atomic_store(&for_interface_, storage_to_export());
  const ArrayRef& array = elements();
  const py::dtype element = dtype();
  py::dict description;
  description["version"] = 3;
  description["data"] = py::make_tuple(reinterpret_cast<std::uintptr_t>(array.data), false);
  description["shape"] = to_tuple(array.shape);
  description["strides"] = py::none();
  if (order_ != compute::Order::c || has_gaps_) description["strides"] = to_tuple(array.strides);
  description["typestr"] = element.attr("str");
  if (element.has_fields()) description["descr"] = element.attr("descr");
  // The consumer names no stream, and may ignore ours. Waiting for ours would spoil a capture.
  const std::vector<PeerStream> consumers = peer_side_streams();
  borrowers_->replace_latest(consumers);
  description["stream"] = py::none();
  if (make_wait(consumers, array)) description["stream"] = legacy_stream;
  return description;
}

py::tuple Linear::dlpack_device() const {
  const std::shared_ptr<Storage> held = storage();
  return py::make_tuple(static_cast<int>(dlpack::DeviceType::cuda),
                        without_gil([&] { return context_of(held->array).device(); }));
}

py::object Linear::dlpack(const py::object& stream, const py::object& max_version,
                          const py::object& dl_device, const py::object& copy) const {
  if (!dlpack_dtype(element_))
    throw py::buffer_error("DLPack can't describe " + std::string(py::str(dtype())));
  if (!dl_device.is_none() && !dlpack_device().equal(dl_device)) {
    const bool may_copy = copy.is_none() || py::bool_(copy);
    if (may_copy && dl_device.equal(py::make_tuple(static_cast<int>(dlpack::DeviceType::cpu), 0))) {
      return copy_for_host(max_version);
    }
    throw py::buffer_error("a Linear is exported only on its own device, or as a copy on the host");
  }
  if (py::bool_(copy)) {
    const py::object duplicate = py::cast(Linear(to_tuple(shape()), dtype(), py::none()));
    from_numpy(duplicate, py::cast(this), {});
    return duplicate.cast<const Linear&>().lend_to(stream, max_version, true);
  }
  return lend_to(stream, max_version, false);
}

py::object Linear::copy_for_host(const py::object& max_version) const {
  py::dict keywords;
  if (!max_version.is_none()) keywords["max_version"] = max_version;
  py::object capsule = to_numpy().attr("__dlpack__")(**keywords);
  if (PyCapsule_IsValid(capsule.ptr(), dlpack::versioned_capsule_name) != 0) {
    void* const tensor = PyCapsule_GetPointer(capsule.ptr(), dlpack::versioned_capsule_name);
    static_cast<dlpack::VersionedTensor*>(tensor)->flags |= dlpack::copied_flag;
  }
  return capsule;
}

py::object Linear::lend_to(const py::object& stream, const py::object& max_version,
                           bool copied) const {
  const auto consumer = stream.is_none() ? legacy_stream : py::int_(stream).cast<std::intptr_t>();
  if (consumer < no_ordering) throw py::value_error("stream must be a CUDA stream, -1 or None");
  const std::shared_ptr<Storage> storage = storage_to_export();
  const int device = without_gil([&] { return context_of(storage->array).device(); });
  Borrowers::Token token;
  if (consumer > per_thread_stream) {
    const PeerStream named = identify(reinterpret_cast<CUstream>(consumer));
    make_wait({named}, storage->array);
    token = borrowers_->add(named);
  }
  const bool versioned =
      !max_version.is_none() && py::int_(max_version[py::int_(0)]).cast<int>() >= 1;
  const auto make = versioned ? lend<dlpack::VersionedTensor> : lend<dlpack::ManagedTensor>;
  return make(storage, layout_, dlpack_dtype(element_).value(), std::move(token), device, copied);
}

}  // namespace cudalib::python
