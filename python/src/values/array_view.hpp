// Any Python array, seen the same way whichever protocol it offers.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include <pybind11/pybind11.h>

#include "base/element.hpp"
#include "dlpack.hpp"
#include "loan.hpp"

namespace cudalib::python {

using detail::ElementKind;
using detail::ElementType;
namespace elements = detail::elements;

enum class Memory : std::uint8_t { host, device, both };  // both: managed or page-locked

/// For the types that ml_dtypes adds to NumPy.
std::optional<ElementKind> kind_named(pybind11::handle name);

/// Holds what the producer lent until it is destroyed, which needs the GIL.
class ArrayView {
 public:
  static constexpr int max_dimensions = 64;

  /// What CuPy said of one argument that holds for the same call's others.
  struct CallMemo {
    pybind11::object dtype;
    ElementType element{};
    PeerStream stream;
  };

  ArrayView();
  ArrayView(const ArrayView&) = delete;
  ArrayView& operator=(const ArrayView&) = delete;
  ~ArrayView();

  /// False if `object` is no array. Throws where it claims a protocol and breaks it. As an argument
  /// of a `call`, which takes only its memory, a contiguous array may be seen as flat.
  bool open(pybind11::handle object, CallMemo* call = nullptr);

  /// Reads cudalib's own arrays, once there are any, and returns false for all others.
  static inline std::atomic<bool (*)(pybind11::handle, ArrayView&)> own_reader{nullptr};

  /// Sets `ndim`, or refuses too many.
  void set_ndim(std::int64_t count);
  std::size_t size() const;
  std::size_t nbytes() const { return size() * element.bytes; }
  bool c_contiguous() const;
  bool f_contiguous() const;
  /// With its axes in any order.
  bool is_contiguous() const {
    return c_contiguous() || steps_by([](std::int64_t) { return false; });
  }
  /// Whether each axis goes on where a faster one ends, or has a stride that `allowed` takes.
  bool steps_by(const std::function<bool(std::int64_t)>& allowed) const;
  /// Throws ValueError unless is_contiguous().
  void require_contiguous() const;
  /// Asks the driver, since few protocols tell managed memory from the device's.
  bool is_managed() const;

  void* data;
  ElementType element;
  Memory memory;
  bool readonly;
  bool byte_swapped;  // of numbers only: other elements are opaque
  int ndim;
  std::int64_t shape[max_dimensions];
  std::int64_t strides[max_dimensions];  // in bytes
  /// The CUstream on which the producer works with the array, unless none needs waiting for.
  std::optional<std::uintptr_t> stream;
  Loan loan;

 private:
  struct Producer;
  static Producer producer_of(PyTypeObject* type);

  bool read_buffer(pybind11::handle object);
  bool read_interface(pybind11::handle object, pybind11::handle attribute, Memory where);
  void read_exchange(pybind11::handle object, const dlpack::ExchangeApi& api);
  bool read_cupy(pybind11::handle object, CallMemo* call);
  void read_old_tensor(pybind11::handle object);
  /// With no `order_on`, the array is ready, or is in host memory.
  void read_dlpack(pybind11::handle object, std::optional<std::uintptr_t> order_on);
  static bool is_on_streams(pybind11::handle object);
  /// For a producer that doesn't tell its stream: that of PyTorch or CuPy, if it is not the
  /// default.
  static std::optional<std::uintptr_t> guess_stream();
  void read_capsule(pybind11::object capsule);
  void read_versioned(const dlpack::VersionedTensor& tensor);
  void read_tensor(const dlpack::Tensor& tensor);
  void set_c_strides();
  bool contiguous(int first, int step) const;
  void release() noexcept;

  bool holds_buffer_ = false;
  Py_buffer buffer_;
};

}  // namespace cudalib::python
