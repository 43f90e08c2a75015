#include "streams/process.hpp"

#include <atomic>
#include <cstdlib>

#include "base/os.hpp"

namespace cudalib::streams {
namespace {

std::atomic<bool> is_watched{false};
std::atomic<bool> is_forked{false};
std::atomic<bool> is_exiting{false};
thread_local bool has_called_cuda = false;

}  // namespace

void watch_process() {
  if (is_watched.exchange(true)) return;
  cudalib::detail::after_fork_in_child([] { is_forked = true; });
  std::atexit([] { is_exiting = true; });
}

bool forked() noexcept { return is_forked.load(std::memory_order_relaxed); }

bool exiting() noexcept { return is_exiting.load(std::memory_order_relaxed); }

void trust_thread() noexcept { has_called_cuda = true; }

bool is_trusted_thread() noexcept { return has_called_cuda || !is_watched || forked(); }

}  // namespace cudalib::streams
