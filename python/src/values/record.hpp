// The C side of cudalib's structs, which are ctypes types. cudalib/_records.py lays them out.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <pybind11/pybind11.h>

#include "record_field.hpp"

namespace cudalib::python {

/// Lives as long as its type, which is for ever.
struct RecordType {
  /// Of one of cudalib's structs, or of a subclass. Null for any other type.
  static const RecordType* of(PyTypeObject* type);

  /// A new struct that holds these bytes.
  pybind11::object make(const void* source) const;
  /// Takes the struct itself or, if its fields are numbers, a tuple of plain ones that fit. False
  /// for anything else, and then `destination` may hold anything.
  bool store_plainly(PyObject* object, void* destination) const;

  PyTypeObject* type;
  std::size_t bytes;
  std::vector<const Field*> fields;
  /// What a new one holds, unless `_fill_in` has to ask a library for that.
  std::string initial;
  bool asks_library;
};

void bind_records(pybind11::module_& module);

}  // namespace cudalib::python
