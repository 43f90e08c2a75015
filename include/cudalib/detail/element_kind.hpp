// What sort of thing an array's element, an argument or a kernel's parameter is.
#pragma once

#include <cstdint>

namespace cudalib::detail {

/// Programs know it as compute::ValueType::Kind, so new kinds go at the end.
enum class ElementKind : std::uint8_t {
  unknown,
  record,
  boolean,
  character,  // C's char, whose sign is the platform's
  sint,
  uint,
  real,
  bfloat,
  // A ValueType has none of the rest: its complex number is two lanes of `real`.
  complex,
  address,
  text,  // the address of a C string
  // 8-bit floats, by their bits of exponent and mantissa. A ValueType has them as `float8`.
  e4m3,
  e5m2,
  e8m0,
};

}  // namespace cudalib::detail
