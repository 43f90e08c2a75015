#include "compute/kernel/parameter.hpp"

#include <cstring>
#include <sstream>

#include "compute/memory/dtype.hpp"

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

ValueType ValueType::of(Dtype dtype) noexcept { return value_type_of(element_of(dtype)); }

std::string ValueType::name() const {
  if (kind == Kind::unknown) return "void";
  if (float8 != Kind::unknown) {
    return name_of(cudalib::detail::ElementType{float8, 1}) +
           (bytes > 1 ? "x" + std::to_string(bytes) : "");
  }
  if (kind == Kind::record) return std::to_string(bytes) + "-byte struct";
  const std::string text = name_of(lane_of(*this));
  return lanes > 1 ? text + "x" + std::to_string(lanes) : text;
}

bool ValueType::fits(ValueType element, std::size_t array_bytes) const noexcept {
  if (kind == Kind::unknown || element.kind == Kind::unknown) return true;
  if (float8 != Kind::unknown && element.float8 != Kind::unknown) {
    return float8 == element.float8 && array_bytes % bytes == 0;
  }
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
  if (!is_integer()) return store(static_cast<double>(number), lane);
  if (!store_integer(lane_of(*this), number, lane)) refuse_range(number, *this);
}

void ValueType::store(std::uint64_t number, void* lane) const {
  if (!is_integer()) return store(static_cast<double>(number), lane);
  if (!store_integer(lane_of(*this), number, lane)) refuse_range(number, *this);
}

void ValueType::store(double number, void* lane) const {
  if (!is_real()) throw ArgumentError("expected " + name() + ", not a floating-point number");
  if (!store_real(lane_of(*this), number, lane)) refuse_range(number, *this);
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
