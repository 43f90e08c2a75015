// Python objects that stand for an address.
#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

#include <pybind11/pybind11.h>

namespace cudalib::python {

/// Null until kernels are first used.
inline std::atomic<PyTypeObject*> kernel_class{nullptr};

/// An integer, None, a handle, a Kernel or a ctypes pointer. Anything else is a TypeError.
std::uintptr_t pointer_value(pybind11::handle object);

/// The same, or a stream of another package.
std::uintptr_t stream_value(pybind11::handle object);

/// The same as pointer_value, or any contiguous array: a struct's field requires no more.
std::uintptr_t field_address(pybind11::handle object);

inline bool is_kernel(pybind11::handle object) { return Py_IS_TYPE(object.ptr(), kernel_class); }

/// For an item of a struct's list of kernel arguments: where its value is, and whether that address
/// is itself the value, as a device array's is.
std::pair<std::uintptr_t, bool> kernel_argument_address(pybind11::handle item);

/// Whether the GPU can reach this host memory, it being page-locked or managed.
bool is_known_to_cuda(const void* address);

}  // namespace cudalib::python
