// The place where a binary for both CUDA majors departs from one for a single major.
#pragma once

#include <cudalib/cudalib.hpp>
#include <cudalib/detail/symbol.hpp>

namespace cudalib::detail {

/// What to call for `symbol` where the library is of the earlier major, and its function of that
/// name won't do. Else null. Throws SymbolNotFound where nothing can serve.
void* find_bridge(const Symbol& symbol, const Library& library);

}  // namespace cudalib::detail
