#include <cudalib/compute/array_ref.hpp>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace cudalib::compute {
namespace {

/// The axis that runs `rank`th fastest.
std::size_t axis_at(std::size_t rank, const Shape& shape, Order order) {
  return order == Order::c ? shape.size() - 1 - rank : rank;
}

}  // namespace

std::string to_string(const Shape& shape) {
  std::string text;
  for (const std::int64_t extent : shape) {
    text += (text.empty() ? "" : ", ") + std::to_string(extent);
  }
  return "(" + text + (shape.size() == 1 ? ",)" : ")");
}

ArrayRef::ArrayRef(void* data, Shape extents, Dtype dtype, Memory memory, Order order)
    : data(data), shape(std::move(extents)), strides(shape.size()), dtype(dtype), memory(memory) {
  auto stride = static_cast<std::int64_t>(size_of(dtype));
  for (std::size_t rank = 0; rank < shape.size(); ++rank) {
    const std::size_t axis = axis_at(rank, shape, order);
    if (shape[axis] < 0) {
      throw std::invalid_argument("the shape " + to_string(shape) + " has a negative extent");
    }
    if (shape[axis] > std::numeric_limits<std::int64_t>::max() / stride) {
      throw std::invalid_argument("the shape " + to_string(shape) + " is too large for any memory");
    }
    strides[axis] = stride;
    stride *= std::max<std::int64_t>(shape[axis], 1);
  }
}

std::size_t ArrayRef::size() const noexcept {
  std::size_t count = 1;
  for (const std::int64_t extent : shape) count *= static_cast<std::size_t>(extent);
  return count;
}

bool ArrayRef::contiguous(Order order) const noexcept {
  auto stride = static_cast<std::int64_t>(size_of(dtype));
  for (std::size_t rank = 0; rank < shape.size(); ++rank) {
    const std::size_t axis = axis_at(rank, shape, order);
    if (shape[axis] != 1 && strides[axis] != stride) return size() == 0;
    stride *= shape[axis];
  }
  return true;
}

ArrayRef ArrayRef::transposed() const {
  ArrayRef result = *this;
  std::reverse(result.shape.begin(), result.shape.end());
  std::reverse(result.strides.begin(), result.strides.end());
  return result;
}

}  // namespace cudalib::compute
