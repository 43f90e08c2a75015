// Paths as UTF-8 strings. What can't be read counts as absent.
#pragma once

#include <cstdint>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

namespace cudalib::detail {

std::string join(const std::string& folder, const std::string& name);
std::string parent(const std::string& path);
std::string base_name(const std::string& path);
bool is_absolute(const std::string& path);
/// Tidy, with no trailing separator. Links stay as they are.
std::string absolute(const std::string& path);
/// With every link followed.
std::string real_path(const std::string& path);

bool is_file(const std::string& path);
bool is_folder(const std::string& path);
std::uint64_t file_size(const std::string& path);

class InputFile {
 public:
  explicit InputFile(const std::string& path);

  std::uint64_t size() const { return size_; }
  /// Up to `count` bytes: fewer at the end of the file.
  std::string bytes(std::uint64_t offset, std::size_t count) const;

 private:
  std::uint64_t size_;
  mutable std::filebuf file_;
};

/// What exists below `root` and matches `pattern`, in which '*' is a wildcard. The highest
/// version comes first. An absolute pattern takes an empty root.
std::vector<std::string> expand(const std::string& root, const std::string& pattern);

/// The items that are not empty.
std::vector<std::string> items_of(const std::string& list, char separator);

/// The folders listed in an environment variable such as PATH.
std::vector<std::string> folders_in(const std::string& variable);

}  // namespace cudalib::detail
