#include "trace/value.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

namespace cudalib::trace {
namespace {

using detail::Word;

template <class Stored, class Shown = Stored>
Value read_as(Word word) {
  Stored value;
  std::memcpy(&value, &word, sizeof value);
  return static_cast<Shown>(value);
}

Value read_nothing(Word) { return {}; }

Value read_address(Word word) { return Address{word}; }

Value read_text(Word word) {
  return word == 0 ? read_address(word) : clean_text(reinterpret_cast<const char*>(word));
}

Value read_character(Word word) {
  const char text[] = {static_cast<char>(word), '\0'};
  return clean_text(text);
}

constexpr std::pair<std::string_view, Value (*)(Word)> readers[] = {
    {"i8", read_as<std::int8_t, std::int64_t>},
    {"i16", read_as<std::int16_t, std::int64_t>},
    {"i32", read_as<std::int32_t, std::int64_t>},
    {"i64", read_as<std::int64_t>},
    {"long", read_as<long, std::int64_t>},
    {"u8", read_as<std::uint8_t, std::uint64_t>},
    {"u16", read_as<std::uint16_t, std::uint64_t>},
    {"u32", read_as<std::uint32_t, std::uint64_t>},
    {"u64", read_as<std::uint64_t>},
    {"ulong", read_as<unsigned long, std::uint64_t>},
    {"bool", read_as<std::uint8_t, bool>},
    {"f32", read_as<float>},
    {"f64", read_as<double>},
    {"char", read_character},
    {"str", read_text},
    {"ptr", read_address},
    {"stream", read_address},
    {"struct", read_nothing},
    {"void", read_nothing},
};

// The length of the well-formed UTF-8 sequence at `text`, or 0.
int sequence_length(const unsigned char* text) {
  const unsigned lead = text[0];
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  // The second byte's range rules out overlong forms, surrogates and code points past U+10FFFF.
  const unsigned low = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  const unsigned high = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  if (text[1] < low || text[1] > high) return 0;
  for (int i = 2; i < length; ++i) {
    if (text[i] < 0x80 || text[i] > 0xBF) return 0;
  }
  return length;
}

}  // namespace

std::string_view take_word(std::string_view& text, char separator) {
  const std::string_view word = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

ValueType::ValueType(std::string_view name, const detail::Names& enumerations) {
  for (const auto& [known, reader] : readers) {
    if (known == name) {
      read_ = reader;
      return;
    }
  }
  for (std::string_view row : enumerations) {
    if (take_word(row) != name) continue;
    while (!row.empty()) {
      const std::string_view item = take_word(row);
      Enumerator enumerator{0, item.substr(0, item.find('='))};
      std::from_chars(item.data() + enumerator.name.size() + 1, item.data() + item.size(),
                      enumerator.value);
      enumerators_.push_back(enumerator);
    }
  }
}

Value ValueType::read(Word word) const {
  if (read_) return read_(word);
  const auto value = static_cast<std::int32_t>(word);
  for (const Enumerator& enumerator : enumerators_) {
    if (static_cast<std::int32_t>(enumerator.value) == value) return enumerator;
  }
  return Enumerator{value, {}};
}

std::string clean_text(const char* text, std::size_t limit) {
  std::string clean;
  while (*text != '\0') {
    if (clean.size() >= limit) return clean + "...";
    const int length = sequence_length(reinterpret_cast<const unsigned char*>(text));
    clean += length == 0 ? std::string_view("\xEF\xBF\xBD") : std::string_view(text, length);
    text += std::max(length, 1);
  }
  return clean;
}

}  // namespace cudalib::trace
