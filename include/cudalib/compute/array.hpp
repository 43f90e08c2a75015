// Arrays that own their memory.
#pragma once

#include <cstddef>
#include <memory>

#include <cudalib/compute/array_ref.hpp>
#include <cudalib/cudalib.hpp>

namespace cudalib::compute {

/// Too little device or host memory. The message says how much was asked for.
class OutOfMemory : public Error {
 public:
  using Error::Error;
};

namespace detail {
class Block;
class Job;
}  // namespace detail

/// A contiguous array, which any thread may destroy.
///
/// Device memory comes from a pool and belongs to the default stream: work on a non-blocking
/// stream must be ordered before the array is destroyed, unless it was lent. Host memory is
/// page-locked where that pays and the bound allows, and stays readable whatever happens to the
/// device.
class Array {
 public:
  /// The elements are not initialised. Throws OutOfMemory.
  Array(Shape shape, Dtype dtype, Memory memory = Memory::device, Order order = Order::c);
  Array(Array&& other) noexcept;
  Array& operator=(Array&& other) noexcept;
  ~Array();

  /// Throws Error if the array's device was reset.
  const ArrayRef& ref() const;
  operator const ArrayRef&() const { return ref(); }

  /// Says that others may use a device array on streams of their own. Its memory is then reused
  /// only after a wait for the whole context.
  void mark_as_lent() const noexcept;

  /// `Context::id` of a device array that isn't empty, else 0.
  std::uint64_t context_id() const noexcept;

  /// Null if the array is empty.
  void* data() const noexcept { return ref_.data; }
  /// Throws std::invalid_argument unless the elements are `T`s.
  template <class T>
  T* data_as() const {
    return static_cast<T*>(data_of(dtype_of<T>()));
  }
  const Shape& shape() const noexcept { return ref_.shape; }
  Dtype dtype() const noexcept { return ref_.dtype; }
  Memory memory() const noexcept { return ref_.memory; }
  std::size_t size() const noexcept { return ref_.size(); }
  std::size_t nbytes() const noexcept { return ref_.nbytes(); }

 private:
  friend class detail::Job;
  Array(ArrayRef layout, std::shared_ptr<detail::Block> block);

  void* data_of(Dtype expected) const;

  ArrayRef ref_;
  std::shared_ptr<detail::Block> block_;
  std::shared_ptr<std::byte[]> ordinary_;
};

}  // namespace cudalib::compute
