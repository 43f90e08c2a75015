// What a parameter carries, and the words of a call table that say so.
#pragma once

#include <atomic>
#include <string_view>
#include <utility>

#include "base/element.hpp"
#include "tables/call_table.hpp"
#include "values/handle_type.hpp"

namespace cudalib::python {

using detail::ElementType;
using detail::max_parameters;
using detail::Word;

struct Element {
  ElementType code = detail::elements::none;
  bool is_address = false;  // an integer type that holds a device address
  bool is_unsized = false;  // `type=` names one that cudalib doesn't know
  std::uint32_t bytes = 1;
  std::uint32_t alignment = 1;
  int folder = shipped_folder;  // which defines the record, the enumeration or the callback's type
  HandleType handle = nullptr;
  std::string_view record;
  std::string_view enumeration;
  /// For a record or an enumeration: what Python made of it, from its first use on.
  std::atomic<const void*>* made = nullptr;

  static Element of(ElementType code) {
    Element element;
    element.code = code;
    element.bytes = code.bytes;
    return element;
  }
};

std::pair<std::string_view, std::string_view> key_and_value(std::string_view word, char between);

HandleType handle_type(std::string_view name);

/// "f32", or "void16" for anything in items of 16 bytes.
Element element_in(std::string_view word);

/// False if the word is about something else.
bool read_element_word(Element& element, std::string_view key, std::string_view value, int folder);

std::uint32_t bytes_in(std::string_view text);

}  // namespace cudalib::python
