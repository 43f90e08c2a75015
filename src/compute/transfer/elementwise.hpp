// The kernels that compute needs of its own. Their source is elementwise.cu.
#pragma once

#include "compute/memory/job.hpp"
#include "compute/transfer/strided.hpp"

namespace cudalib::compute::detail {

/// target = source * scale, for device arrays of one shape and any strides. Unless the dtypes are
/// equal and the scale is 1, the target is float32, float64 or complex.
void convert(Job& job, const ArrayRef& source, const ArrayRef& target, double scale = 1);

/// target *= factor, for contiguous complex device arrays of one shape and dtype.
void multiply(Job& job, const ArrayRef& target, const ArrayRef& factor);

}  // namespace cudalib::compute::detail
