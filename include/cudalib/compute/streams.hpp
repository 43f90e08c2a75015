// Ordering work between streams.
#pragma once

#include <cudalib/cuda.h>

namespace cudalib::compute {

/// Makes later work on `waiting` start after the work already queued on `producing`, without
/// blocking the host. The calling thread needs no current context. A stream that is being captured
/// is ordered only against streams of the same capture, since anything else would invalidate it.
void order_after(CUstream waiting, CUstream producing);

}  // namespace cudalib::compute
