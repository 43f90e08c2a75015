#include "library_rows.hpp"

#include <algorithm>
#include <charconv>
#include <climits>

namespace cudalib::python {
namespace {

Words exactly(std::size_t count, Words columns, std::string_view key) {
  if (columns.size() != count) throw BadRow("there is the wrong number of columns after", key);
  return columns;
}

int status(std::string_view text) { return static_cast<int>(number(text, INT_MIN, UINT_MAX)); }

detail::VersionStyle version_style(std::string_view word) {
  constexpr std::string_view styles[] = {"none",     "output", "returned",      "major_minor",
                                         "property", "parts",  "returned_parts"};
  const auto* const found = std::find(std::begin(styles), std::end(styles), word);
  if (found == std::end(styles)) throw BadRow("there is no version style", word);
  return static_cast<detail::VersionStyle>(found - styles);
}

}  // namespace

LibraryRows::LibraryRows(const TableFile& file, std::string_view name) {
  file.read([&] {
    spec.name = text(name);
    read(file);
  });
}

void LibraryRows::read(const TableFile& file) {
  for (const std::string_view row : file.rows("files:")) {
    Words words = split(row, '\t');
    if (words.size() == 5) {  // of format 1
      words.insert(words.begin(), "");
      words.emplace_back();
    }
    words = exactly(7, words, "files:");
    files_.push_back({static_cast<int>(number(words[1], 1, 31)), text(words[2]), text(words[3]),
                      text(words[4]), text(words[5]), text(words[6])});
  }
  if (files_.empty()) throw BadRow("there is no row", "files:");
  for (const std::string_view row : file.rows("status:")) {
    const Words words = exactly(2, split(row, '\t'), "status:");
    status(words[0].substr(0, words[0].find('@')));
    statuses_.append(words[0]).append(" ").append(words[1]).push_back('\0');
  }
  spec.files = {files_.data(), files_.size()};
  spec.status_text = statuses_.c_str();
  enumerations = texts(file.rows("enumeration:"));
  releases = texts(file.rows("release:"));

  const auto list = [&](const std::string& key) { return texts(file.find("load:" + key)); };
  spec.dependencies = list("dependencies");
  spec.companions = list("companions");
  spec.siblings = list("siblings");
  spec.preferred_folders = list("preferred_folders");
  spec.roots = {list("root_variables"), list("default_roots"), list("root_folders")};

  const auto columns = [&](std::size_t count, const std::string& key) {
    return exactly(count, file.find("load:" + key), key);
  };
  spec.advice = text(columns(1, "advice")[0]);
  spec.failure_status = status(columns(1, "failure")[0]);
  spec.host_only = number(columns(1, "host_only")[0], 0, 1) != 0;
  const Words version = columns(2, "version");
  spec.version_symbol = text(version[0]);
  spec.version_style = version_style(version[1]);
  const Words driver = columns(4, "driver");
  spec.driver = {text(driver[0]), text(driver[1]), status(driver[2]), status(driver[3])};
  if (file.find("load:flags").empty()) return;  // in format 1
  const Words flags = columns(3, "flags");
  spec.add_on = number(flags[0], 0, 1) != 0;
  spec.optional = number(flags[1], 0, 1) != 0;
  spec.has_warnings = number(flags[2], 0, 1) != 0;
  const Words units = columns(2, "version_units");
  for (const int i : {0, 1}) spec.version_units[i] = static_cast<int>(number(units[i], 1, INT_MAX));
}

/// "%0A" is a line break, as in a URL.
const char* LibraryRows::text(std::string_view escaped) {
  std::string& plain = texts_.emplace_back();
  for (std::size_t at = 0; at < escaped.size(); ++at) {
    auto byte = static_cast<unsigned char>(escaped[at]);
    if (byte == '%') {
      const std::string_view digits = escaped.substr(at + 1, 2);
      const char* const end =
          std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr;
      if (end - digits.data() != 2) throw BadRow("there is a bad escape in", escaped);
      at += 2;
    }
    plain.push_back(static_cast<char>(byte));
  }
  return plain.c_str();
}

detail::Names LibraryRows::texts(const Words& escaped) {
  std::vector<const char*>& list = lists_.emplace_back();
  for (const std::string_view word : escaped) list.push_back(text(word));
  return {list.data(), list.size()};
}

}  // namespace cudalib::python
