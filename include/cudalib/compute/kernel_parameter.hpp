// The type of a kernel's parameter, and the checks that arguments pass on their way to it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <type_traits>

#include <cudalib/compute/array.hpp>
#include <cudalib/detail/element_kind.hpp>

namespace cudalib::compute {

/// An argument of the wrong type, or the wrong number of them.
class ArgumentError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// A number, several numbers of one type (`float4`, a complex number), or something opaque.
struct ValueType {
  /// unknown, record, boolean, character, sint, uint, real or bfloat.
  using Kind = cudalib::detail::ElementKind;

  Kind kind;
  std::uint32_t bytes;  // of all lanes
  std::uint32_t lanes = 1;
  /// Of a record that holds 8-bit floats: e4m3, e5m2 or e8m0.
  Kind float8 = Kind::unknown;

  template <class T>
  static constexpr ValueType of();
  static ValueType of(Dtype dtype) noexcept;

  std::uint32_t lane_bytes() const noexcept { return lanes == 1 ? bytes : bytes / lanes; }
  bool is_integer() const noexcept { return kind >= Kind::boolean && kind <= Kind::uint; }
  bool is_real() const noexcept { return kind == Kind::real || kind == Kind::bfloat; }
  /// "float32", "int32x4", "struct of 12 bytes".
  std::string name() const;

  /// Whether `array_bytes` of `element`s can be read as values of this type.
  bool fits(ValueType element, std::size_t array_bytes) const noexcept;

  /// Each writes one lane, and throws ArgumentError or std::overflow_error if it can't.
  void store(std::int64_t number, void* lane) const;
  void store(std::uint64_t number, void* lane) const;
  void store(double number, void* lane) const;
};

struct Parameter {
  /// Of a pointer, what it points at.
  ValueType type;
  std::uint32_t alignment;
  bool pointer;
  bool constant;

  std::size_t bytes() const noexcept { return pointer ? sizeof(void*) : type.bytes; }
  /// "const float32*".
  std::string name() const;

  /// Throws unless this is a pointer that may be given such an array.
  void check_array(const void* data, ValueType element, std::size_t array_bytes, bool readonly,
                   bool contiguous) const;
};

/// What C++ may pass to a kernel: a number, an address, a device array, or a struct's bytes.
/// It refers to its value, and so lasts for one call.
class Argument {
 public:
  Argument(const ArrayRef& array) : form_(Form::array), address_(&array) {}
  Argument(const Array& array) : Argument(array.ref()) {}
  Argument(std::nullptr_t) : form_(Form::pointer) {}

  template <class T, class = std::enable_if_t<std::is_trivially_copyable_v<T>>>
  Argument(const T& value) {
    if constexpr (std::is_pointer_v<T>) {
      using Element = std::remove_pointer_t<T>;
      form_ = Form::pointer;
      type_ = ValueType::of<std::remove_cv_t<Element>>();
      readonly_ = std::is_const_v<Element>;
      address_ = value;
    } else if constexpr (std::is_floating_point_v<T>) {
      form_ = Form::real;
      real_ = static_cast<double>(value);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      form_ = std::is_unsigned_v<T> ? Form::natural : Form::integer;
      integer_ = static_cast<std::int64_t>(value);  // NOLINT(bugprone-signed-char-misuse)
    } else {
      type_ = ValueType::of<T>();
      address_ = &value;
    }
  }

  /// Null unless the argument is an array.
  const ArrayRef* array() const noexcept {
    return form_ == Form::array ? static_cast<const ArrayRef*>(address_) : nullptr;
  }

  void store(const Parameter& parameter, void* slot) const;

 private:
  enum class Form : std::uint8_t { record, integer, natural, real, pointer, array };

  const void* address_for(const Parameter& parameter) const;

  Form form_ = Form::record;
  ValueType type_{ValueType::Kind::unknown, 0};
  bool readonly_ = false;
  const void* address_ = nullptr;
  std::int64_t integer_ = 0;
  double real_ = 0;
};

namespace detail {
/// Runs `convert`, and puts `place()` before the message of a refusal.
template <class Place, class Convert>
void with_place(Place place, Convert convert) {
  try {
    convert();
  } catch (const ArgumentError& error) {
    throw ArgumentError(place() + error.what());
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(place() + error.what());
  } catch (const std::overflow_error& error) {
    throw std::overflow_error(place() + error.what());
  }
}
}  // namespace detail

template <class T>
constexpr ValueType ValueType::of() {
  if constexpr (std::is_void_v<T>) {
    return {Kind::unknown, 0};
  } else if constexpr (std::is_same_v<T, bool>) {
    return {Kind::boolean, 1};
  } else if constexpr (std::is_same_v<T, char>) {
    return {Kind::character, 1};
  } else if constexpr (std::is_integral_v<T>) {
    return {std::is_signed_v<T> ? Kind::sint : Kind::uint, sizeof(T)};
  } else {
    return {std::is_floating_point_v<T> ? Kind::real : Kind::record, sizeof(T)};
  }
}

}  // namespace cudalib::compute
