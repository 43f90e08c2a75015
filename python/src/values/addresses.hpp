// Python objects that stand for an address.
#pragma once

#include <cstdint>

#include <pybind11/pybind11.h>

namespace cudalib::python {

/// An integer, None, a handle or a ctypes pointer. Anything else is a TypeError.
std::uintptr_t pointer_value(pybind11::handle object);

/// The same, or a stream of another package.
std::uintptr_t stream_value(pybind11::handle object);

}  // namespace cudalib::python
