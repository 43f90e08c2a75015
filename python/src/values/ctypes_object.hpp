// Recognises ctypes objects, without importing ctypes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include <pybind11/pybind11.h>

#include "array_view.hpp"

namespace cudalib::python {

struct CtypesObject {
  enum class Kind : std::uint8_t { scalar, pointer, function, record, array, reference };

  static std::optional<CtypesObject> of(pybind11::handle object);

  /// True for pointers, byref() and pointer-sized integers.
  bool holds_address() const;
  std::uintptr_t address() const;
  /// The C name of a struct of ours, or of the one that a pointer points to; else empty.
  std::string c_name() const;
  /// What a pointer points to, if that is a number or a pointer.
  std::optional<ElementType> pointee() const;
  bool points_to_pointer() const;

  pybind11::handle object;
  Kind kind;
  void* data = nullptr;  // its own memory; a reference has none
  std::size_t bytes = 0;
  ElementType type{};    // of a scalar
  bool untyped = false;  // c_void_p and c_char_p
};

}  // namespace cudalib::python
