// Threads that help to copy: one core can't feed the bus.
#pragma once

#include <cstddef>
#include <functional>

namespace cudalib::compute::detail {

/// What the caller does while the others start on the work. It must not share work itself.
using Meanwhile = std::function<void()>;

/// Calls `work` once for each index below `count`, on this thread and on up to 7 others, unless
/// those are helping another caller. For `is_long` work there are up to 14. Throws what the first
/// call to fail threw.
void share_work(std::size_t count, const std::function<void(std::size_t)>& work,
                bool is_long = false, const Meanwhile& meanwhile = {});

}  // namespace cudalib::compute::detail
