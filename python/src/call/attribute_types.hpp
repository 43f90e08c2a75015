// The type of each value of an enumeration of attributes: a row of the call table, parsed.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "element_words.hpp"

namespace cudalib::python {

struct AttributeType {
  Word attribute = 0;
  std::string_view name;
  Element element;
  bool on_device = false;
  std::optional<std::size_t> list;  // its length, or 0 where the library tells
  std::string_view member;          // of the union that the buffer is
  Word passed_as = 0;               // for the parameter that names a type
  std::string_view maker;           // of the handles that a getter fills
  Word maker_argument = 0;
  std::string_view note;       // the fact of the first handle that the value tells
  std::string_view condition;  // the fact that must be `condition_value`, or the next type holds
  Word condition_value = 0;
};

std::vector<AttributeType> read_attribute_types(const CallTable& table, std::string_view name);

}  // namespace cudalib::python
