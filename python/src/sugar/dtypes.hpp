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

/// bfloat16 or an 8-bit float, by its dtype. Without ml_dtypes, that is a record named after it.
std::optional<ElementKind> narrow_kind_of(const pybind11::dtype& dtype);

/// Nothing where DLPack has no code for it.
std::optional<dlpack::DataType> dlpack_dtype(ElementType element);

}  // namespace cudalib::python
