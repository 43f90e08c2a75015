#include "base/pages.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <sys/utsname.h>

#include <cstring>
#endif

namespace cudalib::detail {

#ifdef _WIN32

void* allocate_pages(std::size_t bytes) noexcept {
  return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void free_pages(void* pages, std::size_t) noexcept { VirtualFree(pages, 0, MEM_RELEASE); }

void show_to_children(void*, std::size_t) noexcept {}

#else

void* allocate_pages(std::size_t bytes) noexcept {
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) return nullptr;
  madvise(pages, bytes, MADV_HUGEPAGE);
  return pages;
}

void free_pages(void* pages, std::size_t bytes) noexcept { munmap(pages, bytes); }

void show_to_children(void* pages, std::size_t bytes) noexcept {
  // Older kernels would share the pages, and then move the parent off those that the GPU uses.
  utsname system{};
  if (uname(&system) == 0 && strverscmp(system.release, "5.13") >= 0) {
    madvise(pages, bytes, MADV_DOFORK);
  }
}

#endif

}  // namespace cudalib::detail
