#include "table_file.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>
#include <mutex>

#include <cudalib/cudalib.hpp>

#include "base/files.hpp"

namespace cudalib::python {
namespace {

template <class Number>
bool parse(std::string_view text, Number& value, int base = 10) {
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  return error == std::errc() && stop == text.data() + text.size();
}

bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

std::recursive_mutex files_mutex;

/// One spelling for a file that several tables lead to. Finding it costs more than reading most.
std::string settled(const std::string& path) {
  static auto& folders = *new std::map<std::string, std::string>;
  const std::lock_guard lock(files_mutex);
  const auto [folder, is_new] = folders.try_emplace(detail::parent(path));
  if (is_new) folder->second = detail::absolute(folder->first);
  return detail::join(folder->second, detail::base_name(path));
}

}  // namespace

BadRow::BadRow(std::string_view problem, std::string_view word)
    : runtime_error(std::string(problem) + " \"" + std::string(word.substr(0, 80)) + "\"") {}

Words split(std::string_view text, char separator) {
  Words parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return parts;
}

std::int64_t number(std::string_view text, std::int64_t lowest, std::int64_t highest) {
  std::int64_t value = 0;
  if (parse(text, value) && value >= lowest && value <= highest) return value;
  throw BadRow("a number from " + std::to_string(lowest) + " to " + std::to_string(highest) +
                   " was expected, not",
               text);
}

std::int64_t number(std::string_view text) {
  std::uint64_t value = 0;
  return parse(text, value) ? static_cast<std::int64_t>(value) : number(text, INT64_MIN, INT64_MAX);
}

std::uint64_t checksum(std::string_view rows) {
  std::uint64_t sum = 0;
  std::uint64_t sum_of_sums = 0;
  const auto add = [&](std::size_t at, std::size_t bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, rows.data() + at, bytes);
    sum += word;
    sum_of_sums += sum;
  };
  const std::size_t rest = rows.size() % 8;
  for (std::size_t at = 0; at < rows.size() - rest; at += 8) add(at, 8);
  if (rest != 0) add(rows.size() - rest, rest);
  return rows.size() + sum + 2 * sum_of_sums;
}

const TableFile& TableFile::at(const std::string& path) {  // NOLINT(misc-no-recursion)
  static auto& files = *new std::map<std::string, std::unique_ptr<TableFile>>;
  const std::lock_guard lock(files_mutex);
  const auto [place, is_new] = files.try_emplace(path);
  if (place->second) return *place->second;
  if (!is_new) throw Error("the call table " + path + " shares its rows with itself");
  try {
    if (!detail::is_file(path)) throw Error("the call table " + path + " is missing");
    const detail::InputFile file(path);
    if (file.size() > size_limit) {
      throw Error("the call table " + path + " is larger than the limit of 256 MiB");
    }
    place->second = std::make_unique<TableFile>(path, file.bytes(0, size_limit));
  } catch (...) {
    files.erase(place);
    throw;
  }
  return *place->second;
}

TableFile::TableFile(std::string path, std::string content)  // NOLINT(misc-no-recursion)
    : path_(std::move(path)), content_(std::move(content)) {
  // Git may check it out like this on Windows.
  if (content_.substr(0, 80).find("\r\n") != std::string::npos) {
    content_.erase(std::remove(content_.begin(), content_.end(), '\r'), content_.end());
  }
  const std::string_view all = content_;
  first_row_ = all.find('\n') + 1;
  const Words title = split(all.substr(0, std::min<std::size_t>(first_row_ - 1, 80)), ' ');
  int found = 0;
  if (first_row_ == 0 || title.size() < 2 || title[0] != "cudalib-table" ||
      !parse(title[1], found) || found < 1) {
    refuse("it doesn't start with \"cudalib-table\" and a format");
  }
  if (found > format) {
    throw Error("the call table " + path_ + " has format " + std::to_string(found) +
                ", and this cudalib reads format " + std::to_string(format) +
                ". Upgrade cudalib, or write the table again with this cudalib-gen.");
  }
  std::uint64_t stated = 0;
  if (title.size() != 3 || !parse(title[2], stated, 16) || all.back() != '\n' ||
      stated != checksum(all.substr(first_row_))) {
    refuse("its checksum doesn't match");
  }
  if (const Words common = find("common"); !common.empty()) {
    common_ = &at(settled(detail::join(detail::parent(path_), std::string(common[0]))));
  }
}

std::string_view TableFile::from(std::string_view key) const {
  const std::string_view all = content_;
  std::size_t low = first_row_;  // both are where a row starts, or the end
  std::size_t high = all.size();
  while (low < high) {
    // Rows are long, and only a search forwards is vectorised.
    const std::size_t past_middle = all.find('\n', low + (high - low) / 2) + 1;
    const std::size_t start = past_middle < high ? past_middle : low;
    const std::size_t end = all.find('\n', start);
    if (all.substr(start, end - start) < key) {
      low = end + 1;
    } else {
      high = start;
    }
  }
  return all.substr(low);
}

std::optional<std::string_view> TableFile::after(std::string_view key) const {
  const std::string start = std::string(key) + '\t';
  for (const TableFile* file = this; file != nullptr; file = file->common_) {
    if (const std::string_view rest = file->from(start); starts_with(rest, start)) {
      return rest.substr(start.size(), rest.find('\n') - start.size());
    }
  }
  return std::nullopt;
}

Words TableFile::find(std::string_view key) const {
  const auto row = after(key);
  if (!row) return {};
  Words columns = split(*row, '\t');
  for (std::string_view& column : columns) {
    if (column == "=") {  // the key, which lies just before, less its kind
      column = std::string_view(row->data() - key.size() - 1, key.size()).substr(key.find(':') + 1);
    }
    if (!starts_with(column, "^")) continue;
    const auto shared = after(column);
    if (!shared) refuse(BadRow("there is no row", column).what());
    column = *shared;
  }
  return columns;
}

Words TableFile::rows(std::string_view prefix) const {
  Words found;
  for (const TableFile* file = this; file != nullptr; file = file->common_) {
    for (std::string_view rest = file->from(prefix); !rest.empty() && starts_with(rest, prefix);) {
      const std::size_t end = rest.find('\n');
      found.push_back(rest.substr(prefix.size(), end - prefix.size()));
      rest.remove_prefix(end + 1);
    }
  }
  std::sort(found.begin(), found.end());
  return found;
}

void TableFile::refuse(std::string_view problem) const {
  throw Error("the call table " + path_ + " is damaged: " + std::string(problem) +
              ". Write it again with cudalib-gen, or reinstall cudalib if it came with that.");
}

}  // namespace cudalib::python
