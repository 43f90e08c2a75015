#include "base/pages.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <cstring>
#endif

namespace cudalib::detail {

#ifdef _WIN32

void* allocate_pages(std::size_t bytes) noexcept {
  return VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void free_pages(void* pages, std::size_t) noexcept { VirtualFree(pages, 0, MEM_RELEASE); }

HostMemory host_memory() noexcept {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return {status.ullAvailPhys, status.ullTotalPhys};
}

void show_to_children(void*, std::size_t) noexcept {}

#else

void* allocate_pages(std::size_t bytes) noexcept {
  // A system that overcommits would grant it, and kill the process as it fills.
  if (bytes > host_memory().total) return nullptr;
  void* pages = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED) return nullptr;
  madvise(pages, bytes, MADV_HUGEPAGE);
  return pages;
}

void free_pages(void* pages, std::size_t bytes) noexcept { munmap(pages, bytes); }

HostMemory host_memory() noexcept {
  const auto bytes = [](int pages) {
    return static_cast<std::size_t>(sysconf(pages) * sysconf(_SC_PAGESIZE));
  };
  return {bytes(_SC_AVPHYS_PAGES), bytes(_SC_PHYS_PAGES)};
}

void show_to_children(void* pages, std::size_t bytes) noexcept {
  // Older kernels would share the pages, and then move the parent off those that the GPU uses.
  utsname system{};
  if (uname(&system) == 0 && strverscmp(system.release, "5.13") >= 0) {
    madvise(pages, bytes, MADV_DOFORK);
  }
}

#endif

}  // namespace cudalib::detail
