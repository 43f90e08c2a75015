#include "compute/process.hpp"

#include <atomic>
#include <cstdlib>

#include "loader/os.hpp"

namespace cudalib::compute::detail {
namespace {

std::atomic<bool> is_forked{false};
std::atomic<bool> is_exiting{false};

}  // namespace

void watch_process() {
  cudalib::detail::after_fork_in_child([] { is_forked = true; });
  std::atexit([] { is_exiting = true; });
}

bool forked() noexcept { return is_forked.load(std::memory_order_relaxed); }

bool exiting() noexcept { return is_exiting.load(std::memory_order_relaxed); }

}  // namespace cudalib::compute::detail
