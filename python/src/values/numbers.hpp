// Numbers between Python and C, with nothing lost silently.
#pragma once

#include <cstdint>
#include <string>

#include <pybind11/pybind11.h>

#include <cudalib/detail/symbol.hpp>

#include "array_view.hpp"
#include "numbers_plain.hpp"

namespace cudalib::python {

using detail::Word;

/// For an integer type or an address.
Word to_integer(pybind11::handle object, ElementType type);
/// For an integer, real or complex type.
void store_number(pybind11::handle object, ElementType type, void* destination);
pybind11::object load_number(ElementType type, const void* source);

bool is_numpy_scalar(pybind11::handle object);

/// Throws the TypeError "expected ..., got ...".
[[noreturn]] void refuse_type(const std::string& expected, const std::string& given);
[[noreturn]] void refuse_type(const std::string& expected, pybind11::handle given);

}  // namespace cudalib::python
