#include "frame.hpp"

#include <cstring>
#include <limits>
#include <new>

namespace py = pybind11;

namespace cudalib::python {

void* Frame::allocate(std::size_t count, std::size_t bytes_each) {
  constexpr std::size_t alignment = 128;
  if (count > (std::numeric_limits<std::size_t>::max() / 2) / bytes_each) throw std::bad_alloc();
  // The slack also ends any text that fills its buffer.
  std::size_t room = count * bytes_each + 2 * alignment;
  void* block = extras().blocks.emplace_back(std::calloc(room, 1)).get();
  if (block == nullptr) throw std::bad_alloc();
  return std::align(alignment, count * bytes_each, block, room);
}

const ArrayView* Frame::view(py::handle object) {
  Extras& room = extras();
  ArrayView& view = room.views_used < std::size(room.first_views)
                        ? room.first_views[room.views_used++]
                        : room.further_views.emplace_front();
  if (!view.open(object, &room.arrays.memo)) return nullptr;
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
