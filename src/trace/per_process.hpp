#pragma once

#include <atomic>
#include <memory>

#include "base/os.hpp"

namespace cudalib::trace {

/// The one T of this process. It is never destroyed, since other threads run on during exit. A
/// forked child gets a new one, since the parent's may be locked or half changed.
template <class T>
T& per_process() {
  static std::atomic<T*> instance{nullptr};
  static std::atomic<bool> watching{false};
  T* known = instance.load(std::memory_order_acquire);
  if (known) return *known;
  if (!watching.exchange(true)) detail::after_fork_in_child([] { instance = nullptr; });
  auto made = std::make_unique<T>();
  return instance.compare_exchange_strong(known, made.get()) ? *made.release() : *known;
}

}  // namespace cudalib::trace
