#include "element_words.hpp"

#include <map>
#include <mutex>
#include <string>

namespace cudalib::python {
namespace {

constexpr std::int64_t max_bytes = std::int64_t{1} << 30;

std::mutex names_mutex;

std::atomic<const void*>* slot_for(std::string_view name, int folder) {
  static auto& slots = *new std::map<std::pair<std::string, int>, std::atomic<const void*>>;
  const std::lock_guard lock(names_mutex);
  return &slots.try_emplace({std::string(name), folder}, nullptr).first->second;
}

}  // namespace

std::pair<std::string_view, std::string_view> key_and_value(std::string_view word, char between) {
  const std::size_t at = word.find(between);
  return {word.substr(0, at), at == std::string_view::npos ? "" : word.substr(at + 1)};
}

HandleType handle_type(std::string_view name) {
  static auto& types = *new std::map<std::string, HandleTypeName>;
  const std::lock_guard lock(names_mutex);
  return &types.try_emplace(std::string(name), name).first->second;
}

std::uint32_t bytes_in(std::string_view text) {
  return static_cast<std::uint32_t>(number(text, 0, max_bytes));
}

Element element_in(std::string_view word) {
  if (const auto type = detail::element_named(word)) return Element::of(*type);
  if (word.substr(0, 4) != "void") throw BadRow("there is the unknown element", word);
  Element element;
  element.bytes = static_cast<std::uint32_t>(number(word.substr(4), 1, max_bytes));
  return element;
}

bool read_element_word(Element& element, std::string_view key, std::string_view value, int folder) {
  if (key == "code") {
    element = element_in(value);
  } else if (key == "address") {
    element.is_address = true;
  } else if (key == "handle") {
    element.handle = handle_type(value);
  } else if (key == "record" || key == "enum") {
    if (!element.record.empty() || !element.enumeration.empty())
      throw BadRow("a second type is", value);
    (key == "enum" ? element.enumeration : element.record) = value;
    element.made = slot_for(std::string(key).append(value), folder);
  } else if (key == "bytes" && !value.empty()) {
    element.bytes = bytes_in(value);
  } else if (key == "windows_bytes") {
    if (sizeof(long) == 4) element.bytes = bytes_in(value);
  } else if (key == "align") {
    element.alignment = static_cast<std::uint32_t>(number(value, 1, max_bytes));
  } else {
    return false;
  }
  element.folder = folder;
  return true;
}

}  // namespace cudalib::python
