#include "base/fork.hpp"

#ifndef _WIN32
#include <pthread.h>
#endif

namespace cudalib::detail {
namespace {

void add_fork_handlers([[maybe_unused]] void (*before)(), [[maybe_unused]] void (*in_child)()) {
#ifndef _WIN32
  pthread_atfork(before, nullptr, in_child);
#endif
}

}  // namespace

std::atomic<unsigned> fork_generation{1};

void watch_forks() {
  // Threads that race each add a handler. That is harmless, and none returns before there is one.
  static std::atomic<bool> watching{false};
  if (watching) return;
  add_fork_handlers(nullptr, [] { ++fork_generation; });
  watching = true;
}

void on_fork(void (*before)(), void (*in_child)()) {
  watch_forks();  // first, so that `in_child` sees its own generation
  add_fork_handlers(before, in_child);
}

bool ForkMark::set() {
  watch_forks();
  unsigned unset = 0;
  return !is_set() && set_in_.compare_exchange_strong(unset, fork_generation);
}

}  // namespace cudalib::detail
