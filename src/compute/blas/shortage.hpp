#pragma once

#include <cudalib/cublas_v2.h>

#include "compute/memory/block.hpp"

namespace cudalib::compute::detail {

/// Whether cuBLAS or cuBLASLt failed to make a handle for want of device memory.
inline bool is_blas_shortage(const Error& error) {
  return error.library() != "cuda" &&
         (error.status() == CUBLAS_STATUS_ALLOC_FAILED || device_nearly_full());
}

}  // namespace cudalib::compute::detail
