// Python objects from the C API's results.
#pragma once

#include <string>
#include <string_view>

#include <pybind11/pybind11.h>

namespace cudalib::python {

/// Takes over the result of a C API call, or throws its error.
inline pybind11::object owned(PyObject* result) {
  if (result == nullptr) throw pybind11::error_already_set();
  return pybind11::reinterpret_steal<pybind11::object>(result);
}

/// A message, a path or a compiler's log need not be valid UTF-8.
inline pybind11::object to_text(std::string_view bytes, const char* errors = "replace") {
  return owned(PyUnicode_DecodeUTF8(bytes.data(), static_cast<Py_ssize_t>(bytes.size()), errors));
}

/// A path, given as a str, as the OS has it.
inline std::string file_name(pybind11::handle path) {
  return pybind11::bytes(owned(PyUnicode_EncodeFSDefault(path.ptr())));
}

}  // namespace cudalib::python
