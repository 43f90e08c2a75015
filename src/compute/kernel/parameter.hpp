// ValueType is the public form of an element type, with lanes in place of complex numbers.
#pragma once

#include <cudalib/compute/kernel_parameter.hpp>

#include "base/element.hpp"

namespace cudalib::compute {

inline ValueType value_type_of(cudalib::detail::ElementType element) noexcept {
  if (element.is_float8()) return {ValueType::Kind::record, element.bytes, 1, element.kind};
  return {element.part().kind, element.bytes, element.is_complex() ? 2U : 1U};
}

inline cudalib::detail::ElementType lane_of(ValueType type) noexcept {
  return {type.kind, type.lane_bytes()};
}

}  // namespace cudalib::compute
