// Python objects that stand for an address.
#pragma once

#include <cstdint>

#include <pybind11/pybind11.h>

namespace cudalib::python {

/// An integer, None, a handle or a ctypes pointer. Anything else is a TypeError.
std::uintptr_t pointer_value(pybind11::handle object);

/// The same, or a stream of another package.
std::uintptr_t stream_value(pybind11::handle object);

/// The same as pointer_value, or any contiguous array: a struct's field requires no more.
std::uintptr_t field_address(pybind11::handle object);

/// Whether the GPU can reach this host memory, it being page-locked or managed.
bool is_known_to_cuda(const void* address);

}  // namespace cudalib::python
