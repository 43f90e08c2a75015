#include "compute/process.hpp"

#include <atomic>
#include <cstdlib>

#ifndef _WIN32
#include <pthread.h>
#endif

namespace cudalib::compute::detail {
namespace {

std::atomic<bool> is_forked{false};
std::atomic<bool> is_exiting{false};

}  // namespace

void watch_process() {
#ifndef _WIN32
  pthread_atfork(nullptr, nullptr, [] { is_forked = true; });
#endif
  std::atexit([] { is_exiting = true; });
}

bool forked() noexcept { return is_forked.load(std::memory_order_relaxed); }

bool exiting() noexcept { return is_exiting.load(std::memory_order_relaxed); }

}  // namespace cudalib::compute::detail
