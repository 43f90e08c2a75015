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
struct Loan {
  struct Repay {
    void operator()(dlpack::VersionedTensor* tensor) const {
      if (tensor->deleter != nullptr) tensor->deleter(tensor);
    }
  };

  Loan() = default;
  Loan(Loan&&) = default;
  Loan& operator=(Loan&&) = delete;
  ~Loan() { clear(); }

  void clear() noexcept {
    exported.reset();
    storage.reset();
    borrowers.clear();
    if (description) {
      const pybind11::error_scope pending;  // a capsule's destructor may run Python code
      drop(description);
    }
    if (owner) drop(owner);
  }

  pybind11::object owner;
  /// An interface's dictionary, or a capsule, which is left unconsumed and so releases its tensor.
  pybind11::object description;
  std::unique_ptr<dlpack::VersionedTensor, Repay> exported;
  /// A Linear's memory, which `_free` takes from the object.
  std::shared_ptr<const void> storage;
  /// The streams of those who have views of a Linear. One without an owner may be gone.
  std::vector<PeerStream> borrowers;
  Reuse reuse = Reuse::at_once;
};

}  // namespace cudalib::python
