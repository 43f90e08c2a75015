#include "frame.hpp"

#include <cstring>
#include <limits>
#include <new>

namespace py = pybind11;

namespace cudalib::python {

constexpr std::size_t largest_alignment = 128;  // the most that a CUDA type has

void* Frame::allocate(std::size_t count, std::size_t bytes_each) {
  if (count > (std::numeric_limits<std::size_t>::max() / 2) / bytes_each) throw std::bad_alloc();
  // The slack also ends any text that fills its buffer.
  std::size_t room = count * bytes_each + 2 * largest_alignment;
  void* block = extras().blocks.emplace_back(std::calloc(room, 1)).get();
  if (block == nullptr) throw std::bad_alloc();
  return std::align(largest_alignment, count * bytes_each, block, room);
}

void* Frame::large_cell(std::size_t bytes) {
  void* room = spare_room_;
  std::size_t size = sizeof spare_room_;
  if (!has_spare_room_ || std::align(largest_alignment, bytes, room, size) == nullptr)
    return allocate(1, bytes);
  has_spare_room_ = false;
  return std::memset(room, 0, bytes);
}

ArrayView* Frame::view(py::handle object, bool with_shape) {
  Extras& room = extras();
  ArrayView& view = room.views_used < std::size(room.first_views)
                        ? room.first_views[room.views_used++]
                        : room.further_views.emplace_front();
  if (!view.open(object, with_shape ? nullptr : &room.arrays.memo)) return nullptr;
  room.device_views += view.memory != Memory::host ? 1 : 0;
  room.arrays.add(view);
  return &view;
}

std::optional<HandleKey> Frame::first_handle() const {
  const int index = entry.first_handle;
  if (index == no_parameter) return std::nullopt;
  return HandleKey(entry.parameters[index].element.handle, words[index]);
}

HandleKey Frame::stream_owner() const {
  return first_handle().value_or(HandleKey(entry.header, 0));
}

}  // namespace cudalib::python
