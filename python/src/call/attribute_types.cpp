#include "attribute_types.hpp"

#include <string>

namespace cudalib::python {
namespace {

AttributeType read_attribute_type(const CallTable& table, std::string_view text) {
  const Words words = split(text, ' ');
  if (words.size() < 3) throw BadRow("there is no type in", text);
  AttributeType type;
  type.attribute = number(words[0]);
  type.name = words[1];
  for (std::size_t i = 2; i < words.size(); ++i) {
    const auto [key, value] = key_and_value(words[i], '=');
    if (key == "device") {
      type.on_device = true;
    } else if (key == "list") {
      type.list = bytes_in(value);
    } else if (key == "member") {
      type.member = value;
    } else if (key == "as") {
      type.passed_as = number(value);
    } else if (key == "maker") {
      type.maker = value;
    } else if (key == "made") {
      type.maker_argument = number(value);
    } else if (key == "note") {
      type.note = value;
    } else if (key == "if") {
      type.condition = value;
    } else if (key == "is") {
      type.condition_value = number(value);
    } else if (!read_element_word(type.element, key, value, table.folder)) {
      throw BadRow("there is the unknown word", words[i]);
    }
  }
  if (type.element.bytes == 0) throw BadRow("there is no size in", text);
  return type;
}

}  // namespace

std::vector<AttributeType> read_attribute_types(const CallTable& table, std::string_view name) {
  const Words columns = table.file.find("attributes:" + std::string(name));
  if (columns.empty()) throw BadRow("there are no attributes called", name);
  std::vector<AttributeType> types;
  for (std::size_t i = 1; i < columns.size(); ++i) {
    types.push_back(read_attribute_type(table, columns[i]));
  }
  return types;
}

}  // namespace cudalib::python
