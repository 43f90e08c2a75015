// Python's own ints and floats, read with no call where that can be done.
#pragma once

#include <cstdint>

#include <pybind11/pybind11.h>

#include "base/inlining.hpp"

namespace cudalib::python {

/// Reads a plain int from 0 up to 2^60. The C API would take 10 ns for an address, so this reads
/// the digits itself, in the versions whose layout is known.
inline bool read_natural(PyObject* object, [[maybe_unused]] std::int64_t& value) {
  if (!PyLong_CheckExact(object)) return false;
#if PY_VERSION_HEX >= 0x03100000
  return false;
#elif PY_VERSION_HEX >= 0x030C0000
  const std::uintptr_t tag = reinterpret_cast<PyLongObject*>(object)->long_value.lv_tag;
  const digit* digits = reinterpret_cast<PyLongObject*>(object)->long_value.ob_digit;
  constexpr std::uintptr_t negative = 2;
  if (CUDALIB_RARELY((tag & negative) != 0 || tag >> _PyLong_NON_SIZE_BITS > 2)) return false;
  const std::uintptr_t has_second = tag >> (_PyLong_NON_SIZE_BITS + 1);  // zero has a digit too
  value = static_cast<std::int64_t>(digits[0] + (digits[has_second] * has_second << PyLong_SHIFT));
  return true;
#else
  const digit* digits = reinterpret_cast<PyLongObject*>(object)->ob_digit;
  const auto size = static_cast<std::size_t>(Py_SIZE(object));
  if (CUDALIB_MOSTLY(size == 1)) {
    value = digits[0];
    return true;
  }
  if (size > 2) return false;
  value = size == 0 ? 0 : digits[0] + std::int64_t{digits[1]} * PyLong_BASE;
  return true;
#endif
}

/// Reads an int that fits 64 bits, or an enumeration's member. False for anything else.
inline bool read_plain_int(PyObject* object, std::int64_t& value) {
  if (read_natural(object, value)) return true;
  if (!PyLong_Check(object) || PyBool_Check(object)) return false;
  int overflow = 0;
  value = PyLong_AsLongLongAndOverflow(object, &overflow);
  return overflow == 0;
}

/// Reads a plain float, or such an int. False for anything else.
inline bool read_plain_real(PyObject* object, double& value) {
  std::int64_t whole = 0;
  if (CUDALIB_MOSTLY(PyFloat_CheckExact(object))) {
    value = PyFloat_AS_DOUBLE(object);
  } else if (read_plain_int(object, whole)) {
    value = static_cast<double>(whole);
  } else {
    return false;
  }
  return true;
}

}  // namespace cudalib::python
