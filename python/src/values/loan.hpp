// What keeps an array's memory alive, and what must wait for work on it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <pybind11/pybind11.h>

#include "dlpack.hpp"
#include "gil.hpp"
#include "peer_streams.hpp"

namespace cudalib::python {

/// When the owner may hand out an array's memory again, once the array is dropped.
enum class Reuse : std::uint8_t {
  at_once,
  /// In the order of the stream that it was allocated on, as CuPy and PyTorch do.
  on_a_stream,
  /// In the order of the array's own stream, which waits for every call on it.
  on_its_stream,
};

/// Moving one needs no GIL, and destroying one does.
class Loan {
 public:
  /// What most arrays lack. It is kept apart, since every call moves a loan for each array.
  struct Terms {
    struct CallDeleter {
      void operator()(dlpack::VersionedTensor* tensor) const {
        if (tensor->deleter != nullptr) tensor->deleter(tensor);
      }
    };

    /// An interface's dictionary, or a capsule, which releases its tensor since it is not consumed.
    pybind11::object description;
    std::unique_ptr<dlpack::VersionedTensor, CallDeleter> exported;
    /// The streams of those who have views of a Linear. One without an owner may be gone.
    std::vector<PeerStream> borrowers;
  };

  Loan() = default;
  Loan(Loan&&) = default;
  Loan& operator=(Loan&&) = delete;
  ~Loan() { clear(); }

  void clear() noexcept {
    if (terms_) clear_terms();
    storage.reset();
    if (owner) drop(owner);
  }

  Terms& terms() { return *(terms_ ? terms_ : terms_ = std::make_unique<Terms>()); }
  bool has_borrowers() const noexcept { return terms_ && !terms_->borrowers.empty(); }

  pybind11::object owner;
  /// A Linear's memory, which `_free` takes from the object.
  std::shared_ptr<const void> storage;
  Reuse reuse = Reuse::at_once;

 private:
  PYBIND11_NOINLINE void clear_terms() noexcept {
    const pybind11::error_scope pending;  // a capsule's destructor may run Python code
    drop(terms_->description);
    terms_.reset();
  }

  std::unique_ptr<Terms> terms_;
};

}  // namespace cudalib::python
