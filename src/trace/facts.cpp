#include "trace/facts.hpp"

#include <cstring>

namespace cudalib::trace {

std::vector<std::string_view> facts(std::string_view key) {
  const char* const rows =
#include <trace_facts.inc>
      ;
  std::vector<std::string_view> found;
  for (const char* text = rows; *text != '\0'; text += std::strlen(text) + 1) {
    const std::string_view row = text;
    if (row.size() > key.size() && row[key.size()] == ' ' && row.substr(0, key.size()) == key) {
      found.push_back(row.substr(key.size() + 1));
    }
  }
  return found;
}

}  // namespace cudalib::trace
