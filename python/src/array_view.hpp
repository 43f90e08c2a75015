// Any Python array, seen the same way whichever protocol it offers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <pybind11/pybind11.h>

namespace cudalib::python {

struct ElementType {
  enum class Kind : std::uint8_t { other, boolean, sint, uint, real, bfloat, complex };
  Kind kind;
  std::uint32_t bytes;  // a complex number's two parts together
};

/// "float32", "bfloat16", "12-byte record".
std::string name_of(ElementType type);

enum class Memory : std::uint8_t { host, device, both };  // both: managed or page-locked

/// Holds what the producer lent until it is destroyed, which needs the GIL.
class ArrayView {
 public:
  static constexpr int max_dimensions = 64;

  ArrayView();
  ArrayView(const ArrayView&) = delete;
  ArrayView& operator=(const ArrayView&) = delete;
  ~ArrayView();

  /// False if `object` is no array. Throws where it claims a protocol and breaks it.
  bool open(pybind11::handle object);

  std::size_t size() const;
  std::size_t nbytes() const { return size() * element.bytes; }
  bool c_contiguous() const;
  bool f_contiguous() const;

  void* data;
  ElementType element;
  Memory memory;
  bool readonly;
  bool byte_swapped;
  int ndim;
  std::int64_t shape[max_dimensions];
  std::int64_t strides[max_dimensions];  // in bytes
  /// The CUstream on which the producer works with the array, if its protocol names one.
  std::optional<std::uintptr_t> stream;
};

}  // namespace cudalib::python
