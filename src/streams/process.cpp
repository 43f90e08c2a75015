#include "streams/process.hpp"

#include <atomic>
#include <cstdlib>

#include "base/binaries.hpp"
#include "base/fork.hpp"

namespace cudalib::streams {
namespace {

detail::ForkMark cuda_started;
std::atomic<bool> is_exiting{false};
thread_local bool has_called_cuda = false;

}  // namespace

void watch_process() {
  if (!cuda_started.set()) return;
  detail::stay_loaded();  // for the threads, the callbacks and the caches that come with a context
  std::atexit([] { is_exiting = true; });
}

bool forked() noexcept { return cuda_started.is_inherited(); }

bool exiting() noexcept { return is_exiting.load(std::memory_order_relaxed); }

void note_thread_called_cuda() noexcept { has_called_cuda = true; }

bool may_call_cuda() noexcept { return has_called_cuda || !cuda_started.is_set() || forked(); }

}  // namespace cudalib::streams
