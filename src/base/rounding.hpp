// The 16-bit floating-point formats, which C++17 lacks.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace cudalib::detail {

/// Each stands for the bits of its fraction.
enum class ShortFloat : std::uint8_t { bfloat = 7, half = 10 };

/// The bits of the nearest number, ties to even. Nothing if a finite number is too large.
/// Going through `float` would round twice.
inline std::optional<std::uint16_t> round_to(ShortFloat format, double number) {
  const int fraction_bits = static_cast<int>(format);
  const int one = 1 << fraction_bits;
  const int bias = 0x4000 / one - 1;
  const int infinity = (2 * bias + 1) * one;
  int magnitude = std::isnan(number) ? infinity + one / 2 : infinity;
  if (std::isfinite(number)) {
    const int exponent = number == 0 ? 1 - bias : std::max(std::ilogb(number), 1 - bias);
    const double digits = std::nearbyint(std::ldexp(std::abs(number), fraction_bits - exponent));
    // A normal number's leading digit lands in the exponent, as does a carry.
    magnitude = (exponent + bias - 1) * one + static_cast<int>(digits);
    if (magnitude >= infinity) return std::nullopt;
  }
  return static_cast<std::uint16_t>(magnitude + (std::signbit(number) ? 0x8000 : 0));
}

inline double widen(ShortFloat format, std::uint16_t bits) {
  const int fraction_bits = static_cast<int>(format);
  const int one = 1 << fraction_bits;
  const int bias = 0x4000 / one - 1;
  const int exponent = (bits & 0x7fff) / one;
  const int digits = bits % one + (exponent == 0 ? 0 : one);
  double magnitude = std::ldexp(digits, std::max(exponent, 1) - bias - fraction_bits);
  if (exponent == 2 * bias + 1) magnitude = digits == one ? HUGE_VAL : std::nan("");
  return bits < 0x8000 ? magnitude : -magnitude;
}

}  // namespace cudalib::detail
