// Dtype is the public list of the element types that an array may have.
#pragma once

#include <optional>

#include <cudalib/library_types.h>
#include <cudalib/compute/dtype.hpp>

#include "base/element.hpp"

namespace cudalib::compute {

cudalib::detail::ElementType element_of(Dtype dtype) noexcept;
std::optional<Dtype> dtype_of(cudalib::detail::ElementType element) noexcept;

/// For a floating or complex type.
cudaDataType cuda_type_of(Dtype dtype) noexcept;

}  // namespace cudalib::compute
