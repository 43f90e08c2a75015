#include "base/element.hpp"

#include <cmath>
#include <cstring>
#include <utility>

#include "base/rounding.hpp"

// Integers are copied by their low bytes: every platform that CUDA runs on is little-endian.
namespace cudalib::detail {
namespace {

constexpr std::pair<std::string_view, ElementType> element_words[] = {
    {"void", elements::none},
    {"bool", elements::boolean},
    {"char", elements::character},
    {"i8", elements::i8},
    {"i16", elements::i16},
    {"i32", elements::i32},
    {"i64", elements::i64},
    {"long", {ElementKind::sint, sizeof(long)}},
    {"u8", elements::u8},
    {"u16", elements::u16},
    {"u32", elements::u32},
    {"u64", elements::u64},
    {"ulong", {ElementKind::uint, sizeof(long)}},
    {"f16", elements::f16},
    {"bf16", elements::bf16},
    {"f32", elements::f32},
    {"f64", elements::f64},
    {"e4m3", {ElementKind::e4m3, 1}},
    {"e5m2", {ElementKind::e5m2, 1}},
    {"e8m0", {ElementKind::e8m0, 1}},
    {"c32", elements::c32},
    {"c64", elements::c64},
    {"c128", elements::c128},
    {"ptr", elements::ptr},
    {"str", elements::str},
    {"record", {ElementKind::record, 0}},
};

template <class T>
bool write_element(T value, void* element) {
  std::memcpy(element, &value, sizeof value);
  return true;
}

template <class T>
T read_element(const void* element) {
  T value;
  std::memcpy(&value, element, sizeof value);
  return value;
}

ShortFloat short_format(ElementType type) {
  return type == elements::bf16 ? ShortFloat::bfloat : ShortFloat::half;
}

}  // namespace

std::optional<ElementType> element_named(std::string_view word) noexcept {
  for (const auto& [known, type] : element_words) {
    if (known == word) return type;
  }
  return std::nullopt;
}

std::string name_of(ElementType type) {
  const std::string bits = std::to_string(std::uint64_t{8} * type.bytes);
  switch (type.kind) {
    case ElementKind::boolean:
      return "bool";
    case ElementKind::character:
      return "char";
    case ElementKind::sint:
      return "int" + bits;
    case ElementKind::uint:
      return "uint" + bits;
    case ElementKind::real:
      return "float" + bits;
    case ElementKind::bfloat:
      return "bfloat" + bits;
    case ElementKind::complex:
      return "complex" + bits;
    case ElementKind::address:
      return "an address";
    case ElementKind::text:
      return "text";
    case ElementKind::e4m3:
      return "float8_e4m3";
    case ElementKind::e5m2:
      return "float8_e5m2";
    case ElementKind::e8m0:
      return "float8_e8m0";
    case ElementKind::unknown:
    case ElementKind::record:
      break;
  }
  return std::to_string(type.bytes) + "-byte record";
}

bool store_integer(ElementType type, std::int64_t number, void* element) noexcept {
  if (number >= 0) return store_integer(type, static_cast<std::uint64_t>(number), element);
  if (number < range_of(type).lowest) return false;
  std::memcpy(element, &number, type.bytes);
  return true;
}

bool store_integer(ElementType type, std::uint64_t number, void* element) noexcept {
  if (number > range_of(type).highest) return false;
  std::memcpy(element, &number, type.bytes);
  return true;
}

bool store_real(ElementType type, double number, void* element) noexcept {
  if (type == elements::f64) return write_element(number, element);
  if (type == elements::f32) {
    const auto single = static_cast<float>(number);
    return std::isinf(single) == std::isinf(number) && write_element(single, element);
  }
  const auto bits = round_to(short_format(type), number);
  return bits && write_element(*bits, element);
}

std::uint64_t load_integer(ElementType type, const void* element) noexcept {
  std::uint64_t word = 0;
  std::memcpy(&word, element, type.bytes);
  if (type.kind == ElementKind::boolean) return word != 0;
  const std::uint64_t sign = type.kind == ElementKind::sint ? range_of(type).highest + 1 : 0;
  return (word ^ sign) - sign;
}

double load_real(ElementType type, const void* element) noexcept {
  if (type == elements::f64) return read_element<double>(element);
  if (type == elements::f32) return read_element<float>(element);
  return widen(short_format(type), read_element<std::uint16_t>(element));
}

}  // namespace cudalib::detail
