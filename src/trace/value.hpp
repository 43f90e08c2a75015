// Reading arguments and results by the type names of a Symbol's signature.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include <cudalib/detail/symbol.hpp>
#include <cudalib/trace.hpp>

namespace cudalib::trace {

/// Takes the text up to the next separator off the front of `text`.
std::string_view take_word(std::string_view& text, char separator = ' ');

class ValueType {
 public:
  ValueType(std::string_view name, const detail::Names& enumerations);

  Value read(detail::Word word) const;
  const std::vector<Enumerator>& enumerators() const { return enumerators_; }

 private:
  Value (*read_)(detail::Word) = nullptr;  // null for an enumeration
  std::vector<Enumerator> enumerators_;
};

constexpr std::size_t longest_text = 200;

/// At most `limit` bytes of `text`, then "...". Bytes that are not UTF-8 become U+FFFD.
std::string clean_text(const char* text, std::size_t limit = longest_text);

}  // namespace cudalib::trace
