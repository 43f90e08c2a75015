#pragma once

#include <cudalib/detail/symbol.hpp>

namespace cudalib::trace {

/// Makes a call, and measures as much of it as is in demand.
void intercept(detail::Symbol& symbol, const detail::Word* arguments, void* result) noexcept;

}  // namespace cudalib::trace
