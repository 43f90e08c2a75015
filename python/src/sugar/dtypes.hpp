// compute's dtypes in the terms of NumPy, DLPack and the array protocols.
#pragma once

#include <optional>

#include <pybind11/numpy.h>
#include <cudalib/compute/dtype.hpp>

#include "values/array_view.hpp"
#include "values/dlpack.hpp"

namespace cudalib::python {

/// Nothing for records, dates, text and extended precision.
std::optional<compute::Dtype> dtype_of(ElementType element);
std::optional<compute::Dtype> dtype_of(const pybind11::dtype& dtype);

pybind11::dtype numpy_dtype(compute::Dtype dtype);
dlpack::DataType dlpack_dtype(compute::Dtype dtype);
ElementType element_type(compute::Dtype dtype);

}  // namespace cudalib::python
