// A part of the extension that is bound on first use, so that importing cudalib stays cheap.
#pragma once

#include <pybind11/pybind11.h>

namespace cudalib::python {

/// Define one at namespace scope. Python reaches it as `_core.part(name)`.
struct Part {
  Part(const char* name, void (*bind)(pybind11::module_&)) noexcept
      : name(name), bind(bind), next(first) {
    first = this;
  }

  const char* name;
  void (*bind)(pybind11::module_&);
  const Part* next;

  static inline const Part* first = nullptr;
};

}  // namespace cudalib::python
