// The one rule for stream order: a call starts after the work on its arrays' own streams, and
// those go on after it. compute::order_after does each half.
#pragma once

#include <cudalib/cuda.h>
#include <cudalib/compute/streams.hpp>

namespace cudalib::streams {

inline bool is_legacy(CUstream stream) { return stream == nullptr || stream == CU_STREAM_LEGACY; }

/// These handles mean "that of the current context".
inline bool is_default(CUstream stream) {
  return is_legacy(stream) || stream == CU_STREAM_PER_THREAD;
}

/// CUDA itself orders the legacy and the per-thread default stream.
inline bool are_in_order(CUstream a, CUstream b) {
  return a == b || (is_default(a) && is_default(b));
}

/// As order_after, for work that is about to be queued on `stream`. Throws std::invalid_argument
/// where only `owner` is being captured, since the work would be missing from its graph.
void start_after(CUstream stream, CUstream owner);

}  // namespace cudalib::streams
