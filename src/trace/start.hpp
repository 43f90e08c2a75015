#pragma once

namespace cudalib::detail {

/// Starts what CUDALIB_TRACE asks for. Called once, before the first symbol is resolved.
void start_trace_from_environment() noexcept;

}  // namespace cudalib::detail
