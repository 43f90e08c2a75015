// How far a call may reach from the start of a view.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "array_view.hpp"

namespace cudalib::python {

/// From its first byte to its last. No stride may be negative.
std::size_t span_of(const ArrayView& view);

/// Whether each axis either goes on where a faster one ends, or has one of `strides`, in bytes.
/// A single row or column that `may_mark` a start need not have the smallest of them.
bool has_only_gaps_of(const ArrayView& view, const std::vector<double>& strides, bool may_mark);

/// The bytes from `start` to the end of the array that `view` was cut from. 0 if it doesn't tell.
std::size_t bytes_to_end_of_base(pybind11::handle view, const void* start);

}  // namespace cudalib::python
