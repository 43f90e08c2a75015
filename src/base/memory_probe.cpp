#include "base/memory_probe.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace cudalib::detail {
namespace {

#ifdef _WIN32

bool is_byte_accessible(void* byte, bool writable) {
  constexpr DWORD writes =
      PAGE_READWRITE | PAGE_WRITECOPY | PAGE_EXECUTE_READWRITE | PAGE_EXECUTE_WRITECOPY;
  constexpr DWORD reads = writes | PAGE_READONLY | PAGE_EXECUTE_READ;
  MEMORY_BASIC_INFORMATION page{};
  return VirtualQuery(byte, &page, sizeof page) != 0 && page.State == MEM_COMMIT &&
         (page.Protect & (writable ? writes : reads)) != 0;
}

#else

/// Sends the byte through a pipe and back: the kernel reports a bad address as an error.
bool is_byte_accessible(void* byte, bool writable) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return true;
  const bool passed = write(ends[1], byte, 1) == 1 && (!writable || read(ends[0], byte, 1) == 1);
  close(ends[0]);
  close(ends[1]);
  return passed;
}

#endif

}  // namespace

bool is_accessible(std::uintptr_t address, std::size_t bytes, bool writable) noexcept {
  constexpr std::uintptr_t smallest_page = 4096;
  for (std::uintptr_t at = address; at - address < bytes; at = (at | (smallest_page - 1)) + 1) {
    if (!is_byte_accessible(reinterpret_cast<void*>(at), writable)) return false;
  }
  return true;
}

}  // namespace cudalib::detail
