// Threads that help to copy: one core can't feed the bus.
#pragma once

#include <cstddef>
#include <functional>

namespace cudalib::compute::detail {

/// Calls `work` once for each index below `count`, on this thread and on up to 7 others, unless
/// those are helping another caller. Throws what the first call to fail threw.
void share_work(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace cudalib::compute::detail
