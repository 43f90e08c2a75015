// Host memory straight from the operating system, for large arrays and for page-locking.
#pragma once

#include <cstddef>

namespace cudalib::detail {

/// Whole pages, huge ones where the system has them. Null if there is no room.
void* allocate_pages(std::size_t bytes) noexcept;
void free_pages(void* pages, std::size_t bytes) noexcept;

struct HostMemory {
  std::size_t free;
  std::size_t total;
};
HostMemory host_memory() noexcept;

/// The driver hides page-locked memory from forked children. This undoes that, where it is safe.
void show_to_children(void* pages, std::size_t bytes) noexcept;

}  // namespace cudalib::detail
