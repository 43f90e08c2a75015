// Computes a formula for one call. Doubles can't overflow, are exact up to 9 petabytes, and carry
// "unknown" along as NaN.
#pragma once

#include <vector>

#include "formula.hpp"
#include "frame.hpp"

namespace cudalib::python {

/// Before the call. `strides` gains the increments, leading dimensions and strides that it used.
double evaluate(const Formula& formula, const Frame& frame, std::vector<double>* strides = nullptr);

/// Once the library has accepted the arguments, plain addresses can be followed too.
double evaluate_after_success(const Formula& formula, const Frame& frame);

}  // namespace cudalib::python
