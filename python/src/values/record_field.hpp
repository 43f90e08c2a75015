// A field of a struct. Numbers and plain addresses never leave C.
#pragma once

#include <cfloat>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include <pybind11/pybind11.h>

#include "base/element.hpp"
#include "numbers_plain.hpp"

namespace cudalib::python {

/// The bytes of any ctypes instance.
char* memory_of(PyObject* ctypes_object);

struct Field {
  /// These two take a plain value that fits, and return false for anything else.
  bool store_plainly(PyObject* record, PyObject* value) const;
  bool store_number_plainly(char* record, PyObject* value) const;

  PyObject_HEAD PyTypeObject* owner;
  PyObject* name;
  /// What reads and writes all other values: a descriptor, or null for a number.
  PyObject* other;
  Py_ssize_t offset;
  Py_ssize_t size;
  detail::ElementType code;  // `none` unless it is a number or `ptr`
  detail::Range range;
  bool is_chosen;  // another field says which member of this union a value is for
};

extern PyTypeObject* field_class;

inline const Field* as_field(PyObject* object) {
  return Py_IS_TYPE(object, field_class) ? reinterpret_cast<Field*>(object) : nullptr;
}

inline bool Field::store_number_plainly(char* record, PyObject* value) const {
  char* const place = record + offset;
  if (std::int64_t whole = 0; code.is_integer()) {
    if (!read_plain_int(value, whole) || whole < range.lowest ||
        (whole > 0 && static_cast<std::uint64_t>(whole) > range.highest)) {
      return false;
    }
    // A fixed size spares the commonest case a call.
    size == 4 ? std::memcpy(place, &whole, 4) : std::memcpy(place, &whole, code.bytes);
    return true;
  }
  double real = 0;
  return code.is_real() && read_plain_real(value, real) && store_real(code, real, place);
}

void bind_fields(pybind11::module_& module);

}  // namespace cudalib::python
