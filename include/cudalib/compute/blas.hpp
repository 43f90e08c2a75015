// Linear algebra.
//
// Input is never changed. A result on the device is still being computed when the call returns.
#pragma once

#include <cudalib/compute/destination.hpp>

namespace cudalib::compute {

/// NumPy's product of matrices, vectors and broadcast batches, of `product_dtype`.
Array matmul(const ArrayRef& a, const ArrayRef& b, const Destination& destination = {});

/// The narrowest floating or complex type that holds both. Two integer types give float64.
Dtype product_dtype(Dtype a, Dtype b) noexcept;

// The rest take any real arrays, and work in single precision. A vector is an array with at most
// one axis longer than 1.

/// alpha * x + y, shaped as y. The shapes must be equal, but for axes of length 1.
Array saxpy(const ArrayRef& x, const ArrayRef& y, float alpha, Memory result = Memory::host);

/// The dot product of two vectors.
float sdot(const ArrayRef& x, const ArrayRef& y);

/// The matrix product alpha * a * b, in C order.
Array sgemm(const ArrayRef& a, const ArrayRef& b, float alpha = 1, Memory result = Memory::host);

/// The same three with a Destination. `axpy` may be given `y` as `out`, and `dot` gives shape ().
Array axpy(const ArrayRef& x, const ArrayRef& y, float alpha, const Destination& destination);
Array dot(const ArrayRef& x, const ArrayRef& y, const Destination& destination);
Array gemm(const ArrayRef& a, const ArrayRef& b, float alpha, const Destination& destination);

}  // namespace cudalib::compute
