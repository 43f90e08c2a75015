#include "base/files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "base/os.hpp"
#include "base/paths.hpp"
#include "base/platform.hpp"

namespace cudalib::detail {
namespace {

namespace fs = std::filesystem;

bool matches(std::string_view pattern, std::string_view name) {
  const auto star = pattern.find('*');
  if (star == std::string_view::npos) return pattern == name;
  if (pattern.substr(0, star) != name.substr(0, star)) return false;
  for (auto rest = star; rest <= name.size(); ++rest) {
    if (matches(pattern.substr(star + 1), name.substr(rest))) return true;
  }
  return false;
}

/// Of two names that differ only in a number, the longer has the higher: 12.10 follows 12.9.
bool is_newer(const std::string& a, const std::string& b) {
  const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
  const auto not_digit = [](char c) { return c < '0' || c > '9'; };
  const auto digits_a = std::find_if(in_a, a.end(), not_digit) - in_a;
  const auto digits_b = std::find_if(in_b, b.end(), not_digit) - in_b;
  return digits_a != digits_b ? digits_a > digits_b : a > b;
}

std::vector<std::string> matching_entries(const std::string& folder, const std::string& pattern) {
  std::vector<std::string> found;
  std::error_code error;
  for (fs::directory_iterator entry(to_path(folder), error), end; !error && entry != end;
       entry.increment(error)) {
    if (matches(pattern, to_text(entry->path().filename()))) {
      found.push_back(to_text(entry->path()));
    }
  }
  std::stable_sort(found.begin(), found.end(), is_newer);
  return found;
}

}  // namespace

std::string join(const std::string& folder, const std::string& name) {
  return to_text((to_path(folder) / to_path(name)).make_preferred());
}

std::string parent(const std::string& path) { return to_text(to_path(path).parent_path()); }

std::string base_name(const std::string& path) { return to_text(to_path(path).filename()); }

bool is_absolute(const std::string& path) { return to_path(path).is_absolute(); }

std::string absolute(const std::string& path) {
  std::error_code error;
  fs::path full = fs::absolute(to_path(path.empty() ? "." : path), error);
  if (error) return path;
  // Only the file system knows where ".." leads after a link.
  if (std::find(full.begin(), full.end(), "..") != full.end()) {
    full = to_path(real_path(to_text(full)));
  }
  full = full.lexically_normal();
  return to_text(full.has_filename() ? full : full.parent_path());
}

std::string real_path(const std::string& path) {
  std::error_code error;
  const fs::path real = fs::canonical(to_path(path), error);
  return error ? path : to_text(real);
}

bool is_file(const std::string& path) {
  std::error_code error;
  return fs::is_regular_file(to_path(path), error);
}

bool is_folder(const std::string& path) {
  std::error_code error;
  return fs::is_directory(to_path(path), error);
}

std::uint64_t file_size(const std::string& path) {
  std::error_code error;
  const auto size = fs::file_size(to_path(path), error);
  return error ? 0 : size;
}

InputFile::InputFile(const std::string& path) : size_(file_size(path)) {
  file_.pubsetbuf(nullptr, 0);  // reads are scattered
  if (size_ != 0) file_.open(to_path(path), std::ios::in | std::ios::binary);
}

std::string InputFile::bytes(std::uint64_t offset, std::size_t count) const {
  if (offset >= size_) return {};
  std::string bytes(std::min<std::uint64_t>(count, size_ - offset), '\0');
  std::istream stream(&file_);
  stream.seekg(static_cast<std::streamoff>(offset));
  stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  bytes.resize(static_cast<std::size_t>(stream.gcount()));
  return bytes;
}

std::vector<std::string> expand(const std::string& root, const std::string& pattern) {
  const auto star = pattern.find('*');
  if (star == std::string::npos) {
    const std::string path = join(root, pattern);
    if (is_file(path) || is_folder(path)) return {path};
    return {};
  }
  const auto start = pattern.find_last_of("/\\", star) + 1;
  const auto end = pattern.find_first_of("/\\", star);
  std::vector<std::string> entries =
      matching_entries(join(root, pattern.substr(0, start)), pattern.substr(start, end - start));
  if (end == std::string::npos) return entries;
  std::vector<std::string> found;
  for (const std::string& entry : entries) {
    for (std::string& path : expand(entry, pattern.substr(end + 1))) {
      found.push_back(std::move(path));
    }
  }
  return found;
}

std::vector<std::string> items_of(const std::string& list, char separator) {
  std::vector<std::string> items;
  for (std::size_t start = 0; start < list.size();) {
    const auto end = std::min(list.find(separator, start), list.size());
    if (end > start) items.push_back(list.substr(start, end - start));
    start = end + 1;
  }
  return items;
}

std::vector<std::string> folders_in(const std::string& variable) {
  auto folders = items_of(environment(variable).value_or(""), platform::layout.list_separator);
  for (std::string& folder : folders) folder = absolute(folder);
  return folders;
}

}  // namespace cudalib::detail
