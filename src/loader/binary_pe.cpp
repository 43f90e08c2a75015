#include <windows.h>

#include <algorithm>
#include <cstddef>

#include "loader/binary.hpp"

namespace cudalib::detail {
namespace {

#if defined(_M_ARM64) || defined(__aarch64__)
constexpr WORD this_machine = IMAGE_FILE_MACHINE_ARM64;
#else
constexpr WORD this_machine = IMAGE_FILE_MACHINE_AMD64;
#endif

constexpr std::size_t most_imports = 256;
constexpr std::size_t most_symbols = 65536;

/// A DLL's headers, which lead to its tables.
struct Image {
  /// Up to `count` records at an address in the loaded DLL.
  template <class Record>
  std::vector<Record> records(DWORD address, std::size_t count) const {
    return read_records<Record>(dll, file_offset(address), count);
  }

  std::string name_at(DWORD address) const { return read_file_name(dll, file_offset(address)); }

  /// One table or none.
  std::vector<IMAGE_EXPORT_DIRECTORY> exports() const {
    return records<IMAGE_EXPORT_DIRECTORY>(table(IMAGE_DIRECTORY_ENTRY_EXPORT), 1);
  }

  std::vector<IMAGE_IMPORT_DESCRIPTOR> imports() const {
    auto all = records<IMAGE_IMPORT_DESCRIPTOR>(table(IMAGE_DIRECTORY_ENTRY_IMPORT), most_imports);
    all.erase(std::find_if(all.begin(), all.end(), [](auto& each) { return each.Name == 0; }),
              all.end());
    return all;
  }

  DWORD table(int index) const { return header.DataDirectory[index].VirtualAddress; }

  /// An address in no section, such as an absent table's, reads as the end of the file.
  std::uint64_t file_offset(DWORD address) const {
    for (const IMAGE_SECTION_HEADER& section : sections) {
      const DWORD inside = address - section.VirtualAddress;
      if (inside < section.SizeOfRawData) return section.PointerToRawData + inside;
    }
    return dll.size();
  }

  const InputFile& dll;
  const char* problem = "";
  IMAGE_OPTIONAL_HEADER64 header = {};
  std::vector<IMAGE_SECTION_HEADER> sections = {};
};

Image read_image(const InputFile& dll) {
  const auto dos = read_records<IMAGE_DOS_HEADER>(dll, 0, 1);
  if (dos.empty() || dos[0].e_magic != IMAGE_DOS_SIGNATURE) return {dll, not_a_library};
  const std::uint64_t start = static_cast<DWORD>(dos[0].e_lfanew);
  const auto headers = read_records<IMAGE_NT_HEADERS64>(dll, start, 1);
  if (headers.empty() || headers[0].Signature != IMAGE_NT_SIGNATURE) return {dll, not_a_library};
  const IMAGE_FILE_HEADER& file = headers[0].FileHeader;
  if (file.Machine != this_machine) return {dll, other_architecture};

  auto sections = read_records<IMAGE_SECTION_HEADER>(
      dll, start + sizeof(DWORD) + sizeof file + file.SizeOfOptionalHeader, file.NumberOfSections);
  if (sections.size() < file.NumberOfSections) return {dll, cut_short};
  const std::uint64_t size = dll.size();
  for (const IMAGE_SECTION_HEADER& section : sections) {
    if (std::uint64_t{section.PointerToRawData} + section.SizeOfRawData > size)
      return {dll, cut_short};
  }
  return {dll, "", headers[0].OptionalHeader, std::move(sections)};
}

}  // namespace

Binary inspect_binary(const std::string& path) {
  const InputFile dll(path);
  const Image image = read_image(dll);
  Binary binary{image.problem, {}, {}};
  for (const auto& exports : image.exports()) binary.own_name = image.name_at(exports.Name);
  for (const auto& imported : image.imports())
    binary.needed.push_back(image.name_at(imported.Name));
  return binary;
}

Symbols read_symbols(const std::string& path) {
  const InputFile dll(path);
  const Image image = read_image(dll);
  Symbols symbols;
  for (const auto& exports : image.exports()) {
    for (const DWORD name : image.records<DWORD>(exports.AddressOfNames, exports.NumberOfNames)) {
      symbols.exported.insert(image.name_at(name));
    }
  }
  for (const auto& imported : image.imports()) {
    for (const auto entry : image.records<ULONGLONG>(imported.OriginalFirstThunk, most_symbols)) {
      if (entry == 0) break;
      if (IMAGE_SNAP_BY_ORDINAL64(entry)) continue;
      symbols.imported.insert(
          image.name_at(static_cast<DWORD>(entry + offsetof(IMAGE_IMPORT_BY_NAME, Name))));
    }
  }
  return symbols;
}

}  // namespace cudalib::detail
