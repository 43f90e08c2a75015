// The one watcher of forks. It takes no lock, since a fork could leave that held.
#pragma once

#include <atomic>
#include <memory>

namespace cudalib::detail {

/// Starts counting forks. Everything below does so too.
void watch_forks();

/// Runs `before` ahead of every later fork, and `in_child` after it. Either may be null.
void on_fork(void (*before)(), void (*in_child)());

/// Differs from that of every ancestor that was watching, and is never 0.
extern std::atomic<unsigned> fork_generation;

/// Tells a process that something, such as starting CUDA, was done before it was forked.
class ForkMark {
 public:
  /// True only for the first call, in this process and its ancestors.
  bool set();
  bool is_set() const noexcept { return set_in_.load() != 0; }

  bool is_inherited() const noexcept {
    const unsigned generation = set_in_.load(std::memory_order_relaxed);
    return generation != 0 && generation != fork_generation.load(std::memory_order_relaxed);
  }

 private:
  std::atomic<unsigned> set_in_{0};
};

/// The one T of this process. It is never destroyed, since other threads run on during exit. A
/// forked child gets a new one, since the parent's may be locked or half changed.
template <class T>
T& per_process() {
  struct Owned {
    unsigned generation = fork_generation;
    T value{};
  };
  static std::atomic<Owned*> instance{nullptr};
  Owned* known = instance.load(std::memory_order_acquire);
  if (known && known->generation == fork_generation) return known->value;
  watch_forks();
  auto made = std::make_unique<Owned>();
  return (instance.compare_exchange_strong(known, made.get()) ? made.release() : known)->value;
}

}  // namespace cudalib::detail
