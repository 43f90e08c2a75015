// One batch of matrix products on cuBLASLt, with its descriptions and its algorithm cached.
#pragma once

#include <cstdint>

#include "compute/memory/job.hpp"

namespace cudalib::compute::detail {

/// A batch of matrices in rows, or if transposed in columns. The sizes are in elements.
struct Matrices {
  void* data;
  bool transposed;
  std::int64_t leading;
  std::int64_t step;  // from one to the next; 0 for one that is broadcast
};

/// c = a * b, for a of m x k and b of k x n. `c` is not transposed.
struct Product {
  Dtype dtype;
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
  std::int64_t count;
  Matrices a;
  Matrices b;
  Matrices c;
};

void run_product(Job& job, const Product& product);

}  // namespace cudalib::compute::detail
