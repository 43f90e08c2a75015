// What a library's file says about itself, read without loading it.
#pragma once

#include <cstring>
#include <set>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace cudalib::detail {

struct Binary {
  /// Why this process can't load the file; empty if nothing speaks against it.
  std::string problem;
  /// The soname, or the name in a DLL's export table.
  std::string own_name;
  std::vector<std::string> needed;
  /// Its DT_RUNPATH or DT_RPATH, as written.
  std::string run_path = {};
};

Binary inspect_binary(const std::string& path);

struct Symbols {
  std::set<std::string> exported;
  std::set<std::string> imported;
};

/// For a file in which `inspect_binary` sees no problem. What can't be read is left out.
Symbols read_symbols(const std::string& path);

inline constexpr const char* not_a_library = "not a shared library";
inline constexpr const char* other_architecture = "built for another architecture";
inline constexpr const char* cut_short = "the file is cut short";

/// Up to `count` records: fewer at the end of the file.
template <class Record>
std::vector<Record> read_records(const InputFile& file, std::uint64_t offset, std::size_t count) {
  const std::string bytes = file.bytes(offset, count * sizeof(Record));
  std::vector<Record> records(bytes.size() / sizeof(Record));
  if (!records.empty()) std::memcpy(records.data(), bytes.data(), records.size() * sizeof(Record));
  return records;
}

inline std::string read_file_name(const InputFile& file, std::uint64_t offset,
                                  std::size_t longest = 256) {
  const std::string bytes = file.bytes(offset, longest);
  return bytes.substr(0, bytes.find('\0'));
}

}  // namespace cudalib::detail
