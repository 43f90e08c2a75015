// Element types, and numbers converted to and from them with nothing lost silently.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <cudalib/detail/element_kind.hpp>

namespace cudalib::detail {

struct ElementType {
  using Kind = ElementKind;

  Kind kind;
  std::uint32_t bytes;  // a complex number's two parts together

  constexpr bool is_integer() const { return kind >= Kind::boolean && kind <= Kind::uint; }
  constexpr bool is_real() const { return kind == Kind::real || kind == Kind::bfloat; }
  constexpr bool is_float8() const { return kind >= Kind::e4m3; }
  constexpr bool is_complex() const { return kind == Kind::complex; }
  /// Either half of a complex number. Any other type is its own part.
  constexpr ElementType part() const {
    return is_complex() ? ElementType{Kind::real, bytes / 2} : *this;
  }

  constexpr bool operator==(ElementType other) const {
    return kind == other.kind && bytes == other.bytes;
  }
  constexpr bool operator!=(ElementType other) const { return !(*this == other); }
};

/// The types that library files and call tables have a word for.
namespace elements {
constexpr ElementType none{ElementKind::unknown, 1};
constexpr ElementType boolean{ElementKind::boolean, 1};
constexpr ElementType character{ElementKind::character, 1};
constexpr ElementType i8{ElementKind::sint, 1};
constexpr ElementType i16{ElementKind::sint, 2};
constexpr ElementType i32{ElementKind::sint, 4};
constexpr ElementType i64{ElementKind::sint, 8};
constexpr ElementType u8{ElementKind::uint, 1};
constexpr ElementType u16{ElementKind::uint, 2};
constexpr ElementType u32{ElementKind::uint, 4};
constexpr ElementType u64{ElementKind::uint, 8};
constexpr ElementType f16{ElementKind::real, 2};
constexpr ElementType bf16{ElementKind::bfloat, 2};
constexpr ElementType f32{ElementKind::real, 4};
constexpr ElementType f64{ElementKind::real, 8};
constexpr ElementType c32{ElementKind::complex, 4};
constexpr ElementType c64{ElementKind::complex, 8};
constexpr ElementType c128{ElementKind::complex, 16};
constexpr ElementType ptr{ElementKind::address, sizeof(void*)};
constexpr ElementType str{ElementKind::text, sizeof(void*)};
}  // namespace elements

/// The type that such a word stands for: "f32", "ulong", "void". A "record" has 0 bytes.
std::optional<ElementType> element_named(std::string_view word) noexcept;

/// "float32", "bfloat16", "char", "12-byte record".
std::string name_of(ElementType type);

struct Range {
  std::int64_t lowest;
  std::uint64_t highest;
};

/// Of an integer or an address. A char takes the values of either sign.
constexpr Range range_of(ElementType type) {
  if (type.kind == ElementKind::boolean) return {0, 1};
  const std::uint64_t all = type.bytes < 8 ? (std::uint64_t{1} << 8 * type.bytes) - 1 : UINT64_MAX;
  const std::int64_t lowest = -static_cast<std::int64_t>(all / 2) - 1;
  if (type.kind == ElementKind::sint) return {lowest, all / 2};
  return {type.kind == ElementKind::character ? lowest : 0, all};
}

// Each writes one element, or returns false and writes nothing if the number doesn't fit.

/// For an integer or an address.
[[nodiscard]] bool store_integer(ElementType type, std::int64_t number, void* element) noexcept;
[[nodiscard]] bool store_integer(ElementType type, std::uint64_t number, void* element) noexcept;
/// For a real type. Rounds once, to the nearest, ties to even.
[[nodiscard]] bool store_real(ElementType type, double number, void* element) noexcept;

/// An integer or an address, in 64 bits. Only a `sint` has its sign extended.
std::uint64_t load_integer(ElementType type, const void* element) noexcept;
double load_real(ElementType type, const void* element) noexcept;

}  // namespace cudalib::detail
