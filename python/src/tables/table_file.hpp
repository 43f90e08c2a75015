// A file of sorted rows. generator/cudalib_gen/table_file.py writes it, and docs/architecture.md
// describes the format.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cudalib::python {

using Words = std::vector<std::string_view>;

/// What is wrong with a row. Whoever knows the row's file turns it into `TableFile::refuse`.
struct BadRow : std::runtime_error {
  BadRow(std::string_view problem, std::string_view word);
};

Words split(std::string_view text, char separator);

/// Throws BadRow unless all of `text` is a number in this range.
std::int64_t number(std::string_view text, std::int64_t lowest, std::int64_t highest);
/// Any signed or unsigned 64-bit number.
std::int64_t number(std::string_view text);

class TableFile {
 public:
  static constexpr int format = 2;
  static constexpr std::uint64_t size_limit = std::uint64_t{256} << 20U;

  /// Reads a file, once for the process. Throws Error, with the path, for one that is missing,
  /// damaged or of a later format.
  static const TableFile& at(const std::string& path);

  /// Checks `content` as `at` does, and reads the file that it shares rows with.
  TableFile(std::string path, std::string content);

  /// The columns after the key, with each reference followed; none if there is no such row.
  Words find(std::string_view key) const;
  /// Whole rows, in order, less the prefix.
  Words rows(std::string_view prefix) const;

  [[noreturn]] void refuse(std::string_view problem) const;

  /// Runs `reader` on this file's rows.
  template <class Reader>
  auto read(const Reader& reader) const {
    try {
      return reader();
    } catch (const BadRow& problem) {
      refuse(problem.what());
    }
  }

 private:
  std::optional<std::string_view> after(std::string_view key) const;
  /// The rows from the first one that doesn't sort before `key`.
  std::string_view from(std::string_view key) const;

  std::string path_;
  std::string content_;
  std::size_t first_row_ = 0;
  const TableFile* common_ = nullptr;
};

std::uint64_t checksum(std::string_view rows);

}  // namespace cudalib::python
