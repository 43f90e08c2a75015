#include <elf.h>

#include <algorithm>

#include "loader/binary.hpp"

namespace cudalib::detail {
namespace {

#if defined(__x86_64__)
constexpr int this_machine = EM_X86_64;
#elif defined(__aarch64__)
constexpr int this_machine = EM_AARCH64;
#elif defined(__powerpc64__)
constexpr int this_machine = EM_PPC64;
#else
#error "NVIDIA makes no CUDA libraries for this architecture"
#endif

constexpr std::size_t most_dynamic_entries = 1024;
constexpr std::size_t longest_run_path = 65536;

std::uint64_t file_offset(const std::vector<Elf64_Phdr>& segments, std::uint64_t address) {
  for (const Elf64_Phdr& segment : segments) {
    if (segment.p_type == PT_LOAD && address - segment.p_vaddr < segment.p_filesz) {
      return address - segment.p_vaddr + segment.p_offset;
    }
  }
  return 0;
}

}  // namespace

Binary inspect_binary(const std::string& path) {
  const InputFile file(path);
  const std::uint64_t size = file.size();
  const auto headers = read_records<Elf64_Ehdr>(file, 0, 1);
  if (headers.empty() && size >= sizeof(Elf64_Ehdr)) return {"no permission to read it", {}, {}};
  if (headers.empty() || std::memcmp(headers[0].e_ident, ELFMAG, SELFMAG) != 0) {
    return {not_a_library, {}, {}};
  }
  const Elf64_Ehdr& header = headers[0];
  if (header.e_ident[EI_CLASS] != ELFCLASS64 || header.e_machine != this_machine) {
    return {other_architecture, {}, {}};
  }

  const auto segments = read_records<Elf64_Phdr>(file, header.e_phoff, header.e_phnum);
  if (segments.size() < header.e_phnum) return {cut_short, {}, {}};
  std::vector<Elf64_Dyn> entries;
  for (const Elf64_Phdr& segment : segments) {
    // dlopen maps a half-downloaded file without looking, and dies of SIGBUS.
    if (segment.p_type == PT_LOAD && segment.p_offset + segment.p_filesz > size) {
      return {cut_short, {}, {}};
    }
    if (segment.p_type == PT_DYNAMIC) {
      const std::size_t count = segment.p_filesz / sizeof(Elf64_Dyn);
      entries =
          read_records<Elf64_Dyn>(file, segment.p_offset, std::min(count, most_dynamic_entries));
    }
  }

  std::uint64_t names = 0;
  for (const Elf64_Dyn& entry : entries) {
    if (entry.d_tag == DT_STRTAB) names = file_offset(segments, entry.d_un.d_ptr);
  }
  Binary binary;
  for (const Elf64_Dyn& entry : entries) {
    const std::uint64_t name = names + entry.d_un.d_val;
    if (entry.d_tag == DT_SONAME) binary.own_name = read_file_name(file, name);
    if (entry.d_tag == DT_RUNPATH || (entry.d_tag == DT_RPATH && binary.run_path.empty())) {
      binary.run_path = read_file_name(file, name, longest_run_path);
    }
    if (entry.d_tag == DT_NEEDED) binary.needed.push_back(read_file_name(file, name));
  }
  return binary;
}

Symbols read_symbols(const std::string& path) {
  const InputFile file(path);
  const auto headers = read_records<Elf64_Ehdr>(file, 0, 1);
  if (headers.empty()) return {};
  const auto sections = read_records<Elf64_Shdr>(file, headers[0].e_shoff, headers[0].e_shnum);
  Symbols symbols;
  for (const Elf64_Shdr& table : sections) {
    if (table.sh_type != SHT_DYNSYM || table.sh_link >= sections.size()) continue;
    const Elf64_Shdr& strings = sections[table.sh_link];
    const std::string names = file.bytes(strings.sh_offset, strings.sh_size);
    for (const Elf64_Sym& symbol :
         read_records<Elf64_Sym>(file, table.sh_offset, table.sh_size / sizeof(Elf64_Sym))) {
      if (symbol.st_name >= names.size()) continue;
      if (symbol.st_shndx != SHN_UNDEF) {
        symbols.exported.emplace(&names[symbol.st_name]);
      } else if (ELF64_ST_BIND(symbol.st_info) == STB_GLOBAL) {  // a weak one may be absent
        symbols.imported.emplace(&names[symbol.st_name]);
      }
    }
  }
  return symbols;
}

}  // namespace cudalib::detail
