// Scalars that a short name takes by value, and its library by pointer.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include <cudalib/detail/likelihood.hpp>
#include <cudalib/detail/short_names.hpp>

namespace cudalib {

/// A scalar whose type another argument decides: any number, or `{real, imaginary}`.
class Number {
 public:
  template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0>
  Number(T value) noexcept
      : real_(static_cast<double>(value)), bits_(static_cast<std::uint64_t>(value)), whole_(true) {}
  template <class T, std::enable_if_t<!std::is_integral_v<T>, int> = 0,
            class = decltype(static_cast<float>(std::declval<T>()))>
  Number(T value) noexcept
      : real_(static_cast<std::conditional_t<std::is_class_v<T>, float, double>>(value)) {}
  Number(double real, double imaginary) noexcept : real_(real), imaginary_(imaginary) {}
  template <class T, class = decltype(std::declval<T>().imag())>
  Number(const T& value, int = 0, int = 0) noexcept : Number(value.real(), value.imag()) {}
  template <class T, std::enable_if_t<std::is_floating_point_v<decltype(T::y)>, int> = 0>
  Number(const T& value) noexcept : Number(value.x, value.y) {}

  struct alignas(16) Bytes {
    unsigned char data[16];
  };
  /// As an `element`, such as "f16", which is made complex if `other` is. Throws
  /// std::invalid_argument, naming `place`, where it doesn't fit.
  Bytes as(const char* element, const char* other, const char* place) const;

 private:
  double real_;
  double imaginary_ = 0;
  std::uint64_t bits_ = 0;
  bool whole_ = false;
};

namespace detail {

/// The answer of `query(out, scratch)`, or -1 if it fails.
template <class Query>
int answer_of(Query query) {
  int answer = 0;
  std::uint64_t scratch[16];
  return CUDALIB_MOSTLY(code_of(query(AnyType(&answer), AnyType(+scratch))) == 0) ? answer : -1;
}

[[noreturn]] void refuse_pointer_mode(int mode, const char* function);

/// While it lives, the handle is in a pointer mode that reads scalars on the host. `set_mode`
/// tells whether it could.
template <class SetMode>
class HostScalars {
 public:
  HostScalars(int mode, unsigned host_modes, SetMode set_mode, const char* function)
      : set_mode_(set_mode) {
    if (CUDALIB_MOSTLY(mode == 0) && (host_modes & 1U) != 0) return;
    // Where there is no answer, the call itself fails.
    if (mode < 0 || (mode < 32 && (host_modes >> mode & 1U) != 0)) return;
    if (!set_mode_(AnyType(0))) refuse_pointer_mode(mode, function);
    original_ = static_cast<unsigned>(mode);
  }
  HostScalars(const HostScalars&) = delete;
  HostScalars& operator=(const HostScalars&) = delete;
  ~HostScalars() {
    if (CUDALIB_RARELY(original_ != 0)) set_mode_(AnyType(original_));
  }

 private:
  SetMode set_mode_;
  unsigned original_ = 0;
};

}  // namespace detail
}  // namespace cudalib
