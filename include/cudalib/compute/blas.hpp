// Linear algebra in single precision.
//
// Input is any real array, and is never changed. A vector is an array with at most one axis longer
// than 1. A result on the device is still being computed on the default stream.
#pragma once

#include <cudalib/compute/array.hpp>

namespace cudalib::compute {

/// alpha * x + y, shaped as y. The shapes must be equal, but for axes of length 1.
Array saxpy(const ArrayRef& x, const ArrayRef& y, float alpha, Memory result = Memory::host);

/// The dot product of two vectors.
float sdot(const ArrayRef& x, const ArrayRef& y);

/// The matrix product alpha * a * b, in C order.
Array sgemm(const ArrayRef& a, const ArrayRef& b, float alpha = 1, Memory result = Memory::host);

}  // namespace cudalib::compute
