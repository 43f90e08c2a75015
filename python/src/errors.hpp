// cudalib's Python exceptions.
#pragma once

#include <exception>

#include <pybind11/pybind11.h>

namespace cudalib::python {

void bind_errors(pybind11::module_& module);

/// For code that Python calls without pybind11: makes the exception in flight Python's.
void set_python_error() noexcept;

/// Runs `work` for a slot of a Python type: its result as a new reference, or null and an error.
template <class Work>
PyObject* for_python(const Work& work) {
  try {
    return work().release().ptr();
  } catch (const std::exception&) {
    set_python_error();
    return nullptr;
  }
}

}  // namespace cudalib::python
