#include "operand.hpp"

#include <algorithm>
#include <memory>
#include <string>
#include <tuple>
#include <utility>

#include "dtypes.hpp"
#include "streams/choice.hpp"
#include "values/addresses.hpp"
#include "values/errors.hpp"
#include "values/gil.hpp"
#include "values/numbers.hpp"
#include "values/release.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

using compute::Array;
using compute::ArrayRef;
using compute::Dtype;

void destroy_host_array(void* pointer) {
  // Unlocking pages may wait for the device. A small array has none, and keeps the GIL.
  constexpr std::size_t small = std::size_t{64} << 10U;
  auto* const array = static_cast<Array*>(pointer);
  if (array->nbytes() > small) return DeleteWithoutGil()(array);
  delete array;
}

}  // namespace

Operand::Operand(py::handle object) {
  if (PyBytes_Check(object.ptr()) || !view_.open(object)) {
    view_.open(py::module_::import("numpy").attr("asarray")(object));
  }
}

Operand::Operand(py::handle object, const char* name) {
  if (!view_.open(object)) refuse_type(std::string("an array for ") + name, object);
}

std::optional<Dtype> Operand::dtype() const { return compute::dtype_of(view_.element); }

std::size_t Operand::itemsize() const { return view_.element.bytes; }

compute::Memory Operand::memory() const {
  const bool on_device =
      view_.memory == Memory::device || (view_.memory == Memory::both && view_.is_managed());
  return on_device ? compute::Memory::device : compute::Memory::host;
}

ArrayRef Operand::as(Dtype dtype) const {
  ArrayRef array(view_.data, {view_.shape, view_.shape + view_.ndim}, dtype, memory());
  array.strides.assign(view_.strides, view_.strides + view_.ndim);
  array.readonly = view_.readonly;
  array.byte_swapped = view_.byte_swapped;
  array.stream = reinterpret_cast<CUstream>(view_.stream.value_or(0));
  if (array.byte_swapped && array.memory == compute::Memory::device) {
    throw py::type_error("a device array must be in the machine's byte order");
  }
  return array;
}

ArrayRef Operand::numbers() const {
  if (const auto known = dtype()) return as(*known);
  const bool is_linear = view_.loan.storage != nullptr;
  throw py::type_error(
      "expected an array of numbers of at most double precision, but its elements are " +
      (is_linear ? std::string(py::str(view_.loan.owner.attr("dtype"))) : name_of(view_.element)));
}

ArrayRef Operand::bytes() const {
  ArrayRef array = as(Dtype::uint8);
  array.shape.push_back(static_cast<std::int64_t>(itemsize()));
  array.strides.push_back(1);
  return array;
}

OperandsInUse::OperandsInUse(std::initializer_list<Operand*> operands, compute::Memory result,
                             std::optional<CUstream> stream)
    : given_(stream),
      waits_(result == compute::Memory::host ||
             std::any_of(operands.begin(), operands.end(), [](const Operand* operand) {
               return operand != nullptr && operand->memory() == compute::Memory::host;
             })) {
  if (waits_) return;
  for (Operand* operand : operands) {
    if (operand != nullptr) operand->lend_to(arrays_);
  }
}

// NOLINTNEXTLINE(bugprone-exception-escape): only without memory
OperandsInUse::~OperandsInUse() { waits_ ? poll_and_release() : release_finished(); }

void OperandsInUse::settle() {
  const void* address = arrays_.device_address();
  if (address == nullptr) return;
  streams::StreamChoice choice(given_);
  arrays_.for_each_stream([&](CUstream own) { choice.consider(own); });
  was_captured_ = choice.is_captured();
  CUstream stream = choice.side_stream().value_or(CU_STREAM_LEGACY);
  if (!arrays_.outlast_call(stream)) return;
  const compute::ContextScope scope(compute::Context::of(address));
  arrays_.settle(stream);
}

std::optional<CUstream> read_stream(py::handle stream) try {
  if (stream.is_none()) return std::nullopt;
  return reinterpret_cast<CUstream>(stream_value(stream));
} catch (const std::exception&) {
  rethrow_at("stream: ");
}

py::array to_numpy(Array owner, const py::dtype& dtype, const ArrayRef& layout) {
  auto held = std::make_unique<Array>(std::move(owner));
  const void* data = held->data();
  const py::capsule base(held.get(), destroy_host_array);
  std::ignore = held.release();
  return {dtype, layout.shape, layout.strides, data, base};
}

}  // namespace cudalib::python
