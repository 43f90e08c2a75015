// Threads that help to copy: one core can't feed the bus.
#pragma once

#include <cstddef>
#include <functional>

namespace cudalib::compute::detail {

/// The threads that may copy one array, the caller's included: at most 8.
std::size_t copying_threads();

/// Runs `work` on this thread, and on up to `helpers` others that come free before it ends here.
/// Returns once all are done, and throws what the first to fail threw.
void share_work(std::size_t helpers, const std::function<void()>& work);

}  // namespace cudalib::compute::detail
