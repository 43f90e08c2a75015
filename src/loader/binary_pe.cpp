#include <windows.h>

#include "loader/binary.hpp"

namespace cudalib::detail {
namespace {

#if defined(_M_ARM64) || defined(__aarch64__)
constexpr WORD this_machine = IMAGE_FILE_MACHINE_ARM64;
#else
constexpr WORD this_machine = IMAGE_FILE_MACHINE_AMD64;
#endif

constexpr std::size_t most_imports = 256;

}  // namespace

Binary inspect_binary(const std::string& path) {
  const auto dos = read_records<IMAGE_DOS_HEADER>(path, 0, 1);
  if (dos.empty() || dos[0].e_magic != IMAGE_DOS_SIGNATURE) return {not_a_library, {}, {}};
  const std::uint64_t start = static_cast<DWORD>(dos[0].e_lfanew);
  const auto headers = read_records<IMAGE_NT_HEADERS64>(path, start, 1);
  if (headers.empty() || headers[0].Signature != IMAGE_NT_SIGNATURE) return {not_a_library, {}, {}};
  const IMAGE_FILE_HEADER& file = headers[0].FileHeader;
  if (file.Machine != this_machine) return {other_architecture, {}, {}};

  const auto sections = read_records<IMAGE_SECTION_HEADER>(
      path, start + sizeof(DWORD) + sizeof file + file.SizeOfOptionalHeader, file.NumberOfSections);
  if (sections.size() < file.NumberOfSections) return {cut_short, {}, {}};
  const std::uint64_t size = file_size(path);
  for (const IMAGE_SECTION_HEADER& section : sections) {
    if (std::uint64_t{section.PointerToRawData} + section.SizeOfRawData > size) {
      return {cut_short, {}, {}};
    }
  }
  // An address in no section, such as an absent table's, reads as the end of the file.
  const auto file_offset = [&](DWORD address) -> std::uint64_t {
    for (const IMAGE_SECTION_HEADER& section : sections) {
      const DWORD inside = address - section.VirtualAddress;
      if (inside < section.SizeOfRawData) return section.PointerToRawData + inside;
    }
    return size;
  };
  const auto table = [&](int index) {
    return file_offset(headers[0].OptionalHeader.DataDirectory[index].VirtualAddress);
  };

  Binary binary;
  for (const auto& exports :
       read_records<IMAGE_EXPORT_DIRECTORY>(path, table(IMAGE_DIRECTORY_ENTRY_EXPORT), 1)) {
    binary.own_name = read_file_name(path, file_offset(exports.Name));
  }
  for (const auto& imported : read_records<IMAGE_IMPORT_DESCRIPTOR>(
           path, table(IMAGE_DIRECTORY_ENTRY_IMPORT), most_imports)) {
    if (imported.Name == 0) break;
    binary.needed.push_back(read_file_name(path, file_offset(imported.Name)));
  }
  return binary;
}

}  // namespace cudalib::detail
