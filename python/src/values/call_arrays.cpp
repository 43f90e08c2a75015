#include "call_arrays.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "streams/capture.hpp"
#include "streams/order.hpp"

namespace py = pybind11;

namespace cudalib::python {

bool keeps_arrays(py::handle record) {
  return py::bool_(py::getattr(record, "_objects", py::none()));
}

CallArrays::Entry& CallArrays::add_entry(Loan&& loan) {
  constexpr std::size_t usual_count = 8;
  if (entries_.empty()) entries_.reserve(usual_count);
  return entries_.emplace_back(std::move(loan));
}

void CallArrays::add(ArrayView& view) {
  std::optional<CUstream> stream;
  if (view.stream) stream = reinterpret_cast<CUstream>(*view.stream);
  const bool known = std::any_of(entries_.begin(), entries_.end(),
                                 [&](const Entry& entry) { return entry.new_stream == stream; });
  Entry& entry = add_entry(std::move(view.loan));
  if (!known) entry.new_stream = stream;
  entry.extent = {view.data, view.nbytes()};
  entry.on_device = view.memory != Memory::host && entry.extent.bytes != 0;
  has_unpooled_ |= entry.on_device && entry.loan.reuse == Reuse::at_once;
  has_borrowers_ |= entry.loan.has_borrowers();
}

void CallArrays::add_host_memory(py::handle object) {
  add_companion(object);
  has_unpooled_ = true;
}

void CallArrays::add_companion(py::handle object) {
  add_entry({}).loan.owner = py::reinterpret_borrow<py::object>(object);
}

const void* CallArrays::device_address() const noexcept {
  const auto found = std::find_if(entries_.begin(), entries_.end(),
                                  [](const Entry& entry) { return entry.on_device; });
  return found == entries_.end() ? nullptr : found->extent.start;
}

bool CallArrays::need_holding(CUstream stream) const noexcept {
  if (has_unpooled_) return true;
  bool elsewhere = false;
  bool may_be_reused = false;
  for (const Entry& entry : entries_) {
    elsewhere |= entry.new_stream && !streams::are_in_order(*entry.new_stream, stream);
    may_be_reused |= entry.on_device && entry.loan.reuse == Reuse::on_a_stream;
  }
  if (elsewhere && may_be_reused) return true;
  return !empty() && !streams::is_legacy(stream) &&
         streams::capture_of(stream) == streams::Capture::active;
}

bool CallArrays::outlast_call(CUstream stream) const noexcept {
  return has_borrowers_ || need_holding(stream);
}

void CallArrays::settle(CUstream stream) {
  std::vector<streams::Extent> counted;
  for (Entry& entry : entries_) {
    if (entry.extent.bytes >= streams::smallest_counted_bytes) counted.push_back(entry.extent);
    if (!entry.loan.has_borrowers()) continue;
    for (const PeerStream& borrower : entry.loan.terms().borrowers) {
      if (!borrower.owner.is_none()) {
        compute::order_after(borrower.stream, stream);
      } else if (streams::capture_of(stream) == streams::Capture::none) {
        const compute::detail::RelaxedCapture relaxed;
        check(cuStreamSynchronize(stream), "cuStreamSynchronize");
      }
    }
  }
  if (!need_holding(stream)) return;
  streams::hold(stream, std::make_unique<CallArrays>(std::move(*this)), std::move(counted));
}

}  // namespace cudalib::python
