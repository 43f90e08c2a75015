#include <cmath>
#include <cstring>
#include <sstream>

#include <cudalib/compute/kernel_parameter.hpp>

#include "base/rounding.hpp"

namespace cudalib::compute {
namespace {

using Kind = ValueType::Kind;

template <class Number>
[[noreturn]] void refuse_range(Number number, ValueType type) {
  std::ostringstream message;
  message << number << " doesn't fit " << type.name();
  throw std::overflow_error(message.str());
}

bool same_lanes(ValueType a, ValueType b) {
  const bool text = a.kind == Kind::character || b.kind == Kind::character;
  return a.lane_bytes() == b.lane_bytes() &&
         (a.kind == b.kind || (text && a.is_integer() && b.is_integer()));
}

}  // namespace

ValueType ValueType::of(Dtype dtype) noexcept {
  const auto bytes = static_cast<std::uint32_t>(size_of(dtype));
  if (dtype == Dtype::boolean) return {Kind::boolean, bytes};
  if (dtype <= Dtype::int64) return {Kind::sint, bytes};
  if (dtype <= Dtype::uint64) return {Kind::uint, bytes};
  return {dtype == Dtype::bfloat16 ? Kind::bfloat : Kind::real, bytes, is_complex(dtype) ? 2U : 1U};
}

std::string ValueType::name() const {
  if (kind == Kind::unknown) return "void";
  if (kind == Kind::record) return std::to_string(bytes) + "-byte struct";
  constexpr const char* stems[] = {"", "", "bool", "char", "int", "uint", "float", "bfloat"};
  std::string text = stems[static_cast<int>(kind)];
  if (kind > Kind::character) text += std::to_string(8 * lane_bytes());
  return lanes > 1 ? text + "x" + std::to_string(lanes) : text;
}

bool ValueType::fits(ValueType element, std::size_t array_bytes) const noexcept {
  if (kind == Kind::unknown || element.kind == Kind::unknown) return true;
  if (element.kind == Kind::record) {
    // Its fields aren't known. It may be a date, or C++'s __half, but never a plain float.
    const bool plain_float = is_real() && lanes == 1 && bytes > 2;
    return element.bytes == bytes && !plain_float;
  }
  if (array_bytes % bytes != 0) return false;
  return kind == Kind::record ? bytes % element.lane_bytes() == 0
                              : same_lanes(*this, element) && lanes % element.lanes == 0;
}

void ValueType::store(std::int64_t number, void* lane) const {
  if (number >= 0) return store(static_cast<std::uint64_t>(number), lane);
  if (!is_integer()) return store(static_cast<double>(number), lane);
  const bool has_sign = kind == Kind::sint || kind == Kind::character;
  if (!has_sign || (~static_cast<std::uint64_t>(number) >> (8 * lane_bytes() - 1)) != 0)
    refuse_range(number, *this);
  std::memcpy(lane, &number, lane_bytes());
}

void ValueType::store(std::uint64_t number, void* lane) const {
  if (!is_integer()) return store(static_cast<double>(number), lane);
  const std::uint32_t bits = kind == Kind::boolean ? 1 : 8 * lane_bytes() - (kind == Kind::sint);
  if (bits < 64 && (number >> bits) != 0) refuse_range(number, *this);
  std::memcpy(lane, &number, lane_bytes());
}

void ValueType::store(double number, void* lane) const {
  if (!is_real()) throw ArgumentError("expected " + name() + ", not a floating-point number");
  if (lane_bytes() == sizeof(double)) {
    std::memcpy(lane, &number, sizeof number);
  } else if (lane_bytes() == sizeof(float)) {
    const auto narrow = static_cast<float>(number);
    if (std::isinf(narrow) && !std::isinf(number)) refuse_range(number, *this);
    std::memcpy(lane, &narrow, sizeof narrow);
  } else {
    using cudalib::detail::ShortFloat;
    const auto bits =
        round_to(kind == Kind::bfloat ? ShortFloat::bfloat : ShortFloat::half, number);
    if (!bits) refuse_range(number, *this);
    std::memcpy(lane, &*bits, sizeof *bits);
  }
}

std::string Parameter::name() const {
  return (constant ? "const " : "") + type.name() + (pointer ? "*" : "");
}

void Parameter::check_array(const void* data, ValueType element, std::size_t array_bytes,
                            bool readonly, bool contiguous) const {
  if (!pointer) throw ArgumentError("expected " + name() + " by value, not an array or address");
  if (!type.fits(element, array_bytes)) {
    const bool ragged = type.fits(element, 0);
    throw ArgumentError("expected an array of " + type.name() + ", not " +
                        (ragged ? std::to_string(array_bytes) + " bytes of " : "") +
                        element.name());
  }
  if (!contiguous) throw std::invalid_argument("the array is not contiguous");
  if (readonly && !constant) {
    throw std::invalid_argument("the array is read-only, and the parameter is not const");
  }
  if (reinterpret_cast<std::uintptr_t>(data) % alignment != 0) {
    throw std::invalid_argument("the array is not aligned to " + std::to_string(alignment) +
                                " bytes");
  }
}

const void* Argument::address_for(const Parameter& parameter) const {
  if (form_ == Form::pointer) {
    parameter.check_array(address_, type_, 0, readonly_, true);
    return address_;
  }
  const ArrayRef* given = array();
  if (given == nullptr) throw ArgumentError("expected a device array or a pointer");
  if (given->memory != Memory::device) {
    throw ArgumentError("the array is in host memory: copy it to the device");
  }
  parameter.check_array(given->data, ValueType::of(given->dtype), given->nbytes(), given->readonly,
                        given->contiguous(Order::c) || given->contiguous(Order::fortran));
  return given->data;
}

void Argument::store(const Parameter& parameter, void* slot) const {
  const ValueType& type = parameter.type;
  if (parameter.pointer && form_ == Form::natural) {  // a CUdeviceptr
    std::memcpy(slot, &integer_, sizeof integer_);
  } else if (parameter.pointer || form_ == Form::pointer || form_ == Form::array) {
    const void* address = address_for(parameter);
    std::memcpy(slot, static_cast<const void*>(&address), sizeof address);
  } else if (form_ == Form::record) {
    if (!type.fits(type_, type_.bytes)) {
      throw ArgumentError("expected " + type.name() + ", not a " + type_.name());
    }
    std::memcpy(slot, address_, type.bytes);
  } else if (type.kind == Kind::record || type.lanes > 1) {
    throw ArgumentError("expected " + type.name() + ", not a number");
  } else if (form_ == Form::real) {
    type.store(real_, slot);
  } else if (form_ == Form::natural) {
    type.store(static_cast<std::uint64_t>(integer_), slot);
  } else {
    type.store(integer_, slot);
  }
}

}  // namespace cudalib::compute
