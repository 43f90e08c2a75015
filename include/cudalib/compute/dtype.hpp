// The element types of arrays.
#pragma once

#include <complex>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace cudalib::compute {

enum class Dtype : std::uint8_t {
  boolean,
  int8,
  int16,
  int32,
  int64,
  uint8,
  uint16,
  uint32,
  uint64,
  float16,
  bfloat16,
  float32,
  float64,
  complex64,
  complex128,
};

/// The bytes of one element.
std::size_t size_of(Dtype dtype) noexcept;

/// NumPy's name: "bool", "float32".
const char* name_of(Dtype dtype) noexcept;

constexpr bool is_complex(Dtype dtype) noexcept {
  return dtype == Dtype::complex64 || dtype == Dtype::complex128;
}

template <class T>
constexpr Dtype dtype_of() noexcept {
  using Plain = std::remove_cv_t<T>;
  if constexpr (std::is_same_v<Plain, bool>) {
    return Dtype::boolean;
  } else if constexpr (std::is_integral_v<Plain> && sizeof(T) <= 8) {
    constexpr Dtype narrowest = std::is_signed_v<Plain> ? Dtype::int8 : Dtype::uint8;
    constexpr int doublings = sizeof(T) == 8 ? 3 : static_cast<int>(sizeof(T)) / 2;
    return static_cast<Dtype>(static_cast<int>(narrowest) + doublings);
  } else if constexpr (std::is_same_v<Plain, float>) {
    return Dtype::float32;
  } else if constexpr (std::is_same_v<Plain, double>) {
    return Dtype::float64;
  } else if constexpr (std::is_same_v<Plain, std::complex<float>>) {
    return Dtype::complex64;
  } else {
    static_assert(std::is_same_v<Plain, std::complex<double>>, "no Dtype for this element type");
    return Dtype::complex128;
  }
}

}  // namespace cudalib::compute
