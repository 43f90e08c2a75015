// cudalib's Python exceptions.
#pragma once

#include <exception>
#include <string>
#include <string_view>

#include <pybind11/pybind11.h>

namespace cudalib::python {

/// The Python module of a library, or nothing.
using ModuleOf = std::string (*)(std::string_view library);

void bind_errors(pybind11::module_& module, ModuleOf module_of);

/// For code that Python calls without pybind11: makes the exception in flight Python's.
void set_python_error() noexcept;

/// Throws the exception in flight again. If it refuses a value, `place` goes before its message.
[[noreturn]] void rethrow_at(const std::string& place);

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

/// The same for a slot that returns 0, or -1 and an error.
template <class Work>
int for_status(const Work& work) {
  try {
    work();
    return 0;
  } catch (const std::exception&) {
    set_python_error();
    return -1;
  }
}

}  // namespace cudalib::python
