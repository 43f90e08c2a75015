// The arrays of one call, be it a raw call, sugar or a kernel: their order and their lifetime.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "array_view.hpp"
#include "streams/hold.hpp"

namespace cudalib::python {

/// Whether this is a ctypes struct with a pointer field that was set to an object.
bool keeps_arrays(pybind11::handle record);

/// Adding to it and destroying it need the GIL. The rest needs none.
class CallArrays : public streams::Held {
 public:
  /// Takes over the view's loan. Memory that only the host reaches is no reason to hold anything.
  void add(ArrayView& view);
  /// Something else that the GPU may use after the call has returned.
  void add_host_memory(pybind11::handle object);
  /// Held only if anything is, or if the call is captured.
  void add_companion(pybind11::handle object);

  bool empty() const noexcept { return entries_.empty(); }
  /// Null if there is no device array.
  const void* device_address() const noexcept;

  /// Calls `visit` once for each stream that an array's owner works on.
  template <class Visit>
  void for_each_stream(const Visit& visit) const {
    for (const Entry& entry : entries_) {
      if (entry.new_stream) visit(*entry.new_stream);
    }
  }

  /// Whether `settle` has anything to do, for work that was queued on `stream`.
  bool outlast_call(CUstream stream) const noexcept;
  /// Makes the borrowers of Linears wait for that work, and moves all that needs it into holding.
  void settle(CUstream stream);

  ArrayView::CallMemo memo;

 private:
  struct Entry {
    explicit Entry(Loan&& loan) : loan(std::move(loan)) {}

    Loan loan;
    streams::Extent extent{};
    bool on_device = false;
    std::optional<CUstream> new_stream;  // unless an earlier entry has it
  };

  Entry& add_entry(Loan&& loan);
  bool need_holding(CUstream stream) const noexcept;

  std::vector<Entry> entries_;
  bool has_unpooled_ = false;
  bool has_borrowers_ = false;
};

}  // namespace cudalib::python
