// compute's dtypes in the terms of NumPy and DLPack.
#pragma once

#include <pybind11/numpy.h>

#include "compute/memory/dtype.hpp"
#include "values/array_view.hpp"
#include "values/dlpack.hpp"

namespace cudalib::python {

/// Nothing for records, dates, text and extended precision.
std::optional<compute::Dtype> dtype_of(const pybind11::dtype& dtype);

pybind11::dtype numpy_dtype(compute::Dtype dtype);
dlpack::DataType dlpack_dtype(compute::Dtype dtype);

}  // namespace cudalib::python
