// A view of someone else's array, on the host or on a device.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <cudalib/cuda.h>
#include <cudalib/compute/dtype.hpp>

namespace cudalib::compute {

using Shape = std::vector<std::int64_t>;

/// "(2, 3)", as Python writes it.
std::string to_string(const Shape& shape);

enum class Memory : std::uint8_t { host, device };

/// Which index runs fastest: the last (c) or the first (fortran).
enum class Order : std::uint8_t { c, fortran };

struct ArrayRef {
  /// Contiguous elements. Throws std::invalid_argument for a negative or impossibly large shape.
  ArrayRef(void* data, Shape shape, Dtype dtype, Memory memory, Order order = Order::c);

  template <class T>
  ArrayRef(std::vector<T>& values)
      : ArrayRef(values.data(), {static_cast<std::int64_t>(values.size())}, dtype_of<T>(),
                 Memory::host) {}

  template <class T>
  ArrayRef(const std::vector<T>& values) : ArrayRef(const_cast<std::vector<T>&>(values)) {
    readonly = true;
  }

  std::size_t size() const noexcept;
  std::size_t nbytes() const noexcept { return size() * size_of(dtype); }
  bool contiguous(Order order = Order::c) const noexcept;
  /// The same elements with the axes reversed.
  ArrayRef transposed() const;

  void* data;
  Shape shape;
  /// In bytes, and of any sign.
  Shape strides;
  Dtype dtype;
  Memory memory;
  bool readonly = false;
  /// Host arrays only.
  bool byte_swapped = false;
  /// The stream on which the owner works with a device array; null is the default stream.
  CUstream stream = nullptr;
};

/// A view of contiguous host memory.
template <class T>
ArrayRef host_ref(T* data, Shape shape, Order order = Order::c) {
  ArrayRef ref(const_cast<std::remove_cv_t<T>*>(data), std::move(shape), dtype_of<T>(),
               Memory::host, order);
  ref.readonly = std::is_const_v<T>;
  return ref;
}

/// A view of contiguous device memory that its owner uses on `stream`.
template <class T>
ArrayRef device_ref(T* data, Shape shape, Order order = Order::c, CUstream stream = nullptr) {
  ArrayRef ref = host_ref(data, std::move(shape), order);
  ref.memory = Memory::device;
  ref.stream = stream;
  return ref;
}

}  // namespace cudalib::compute
