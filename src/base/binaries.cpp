#include "base/binaries.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#include <link.h>
#endif

#include <cstdint>
#include <cstring>

#include "base/files.hpp"

namespace cudalib::detail {
namespace {

const char in_this_binary = 0;

}  // namespace

#ifdef _WIN32

std::vector<std::string> own_binaries() { return {}; }  // a DLL has no run path

void stay_loaded() noexcept {
  HMODULE self = nullptr;
  GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                     &in_this_binary, &self);
}

void register_kernels_of_every_binary() {}  // nvcc's hooks are forwarded on Linux alone

#else

namespace {

struct Note {
  ElfW(Nhdr) header;
  char name[8];
  std::int32_t offset;  // of the function, from here
};

struct Announced {
  std::string file;  // empty for the executable
  std::uintptr_t function;
};

std::vector<Announced> announcements() {
  const auto look_in = [](dl_phdr_info* binary, std::size_t, void* found) {
    for (const auto* part = binary->dlpi_phdr; part != binary->dlpi_phdr + binary->dlpi_phnum;
         ++part) {
      if (part->p_type != PT_NOTE) continue;
      const std::size_t unit = part->p_align == 8 ? 8 : 4;
      const auto padded = [unit](std::size_t bytes) { return (bytes + unit - 1) / unit * unit; };
      for (std::size_t at = 0; at + sizeof(Note) <= part->p_memsz;) {
        const auto& note = *reinterpret_cast<const Note*>(binary->dlpi_addr + part->p_vaddr + at);
        if (note.header.n_type == 1 && std::memcmp(note.name, "cudalib", sizeof note.name) == 0) {
          static_cast<std::vector<Announced>*>(found)->push_back(
              {binary->dlpi_name, reinterpret_cast<std::uintptr_t>(&note.offset) + note.offset});
        }
        at += padded(sizeof note.header + note.header.n_namesz) + padded(note.header.n_descsz);
      }
    }
    return 0;
  };
  std::vector<Announced> found;
  dl_iterate_phdr(look_in, &found);
  return found;
}

const char* own_file() noexcept {
  Dl_info info;
  void* map = nullptr;
  const bool is_known = dladdr1(&in_this_binary, &info, &map, RTLD_DL_LINKMAP) != 0;
  return is_known ? static_cast<link_map*>(map)->l_name : "";
}

}  // namespace

std::vector<std::string> own_binaries() {
  const std::string program = real_path("/proc/self/exe");
  const char* const own = own_file();
  if (*own == '\0') return {program};
  return {absolute(own), program};
}

void stay_loaded() noexcept {
  if (const char* own = own_file(); *own) dlopen(own, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

void register_kernels_of_every_binary() {
  for (const Announced& seen : announcements()) {
    // Another thread may be loading or unloading it, so it is held, and then looked for again.
    void* const held =
        dlopen(seen.file.empty() ? nullptr : seen.file.c_str(), RTLD_LAZY | RTLD_NOLOAD);
    if (held == nullptr) continue;
    for (const Announced& now : announcements()) {
      if (now.file == seen.file) reinterpret_cast<void (*)()>(now.function)();
    }
    dlclose(held);
  }
}

#endif

}  // namespace cudalib::detail
