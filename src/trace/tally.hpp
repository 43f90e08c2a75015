// Counting and timing calls for the summary, which may cost only tens of nanoseconds.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include <cudalib/trace.hpp>

namespace cudalib::trace {

/// The cheapest clock there is: x86's time-stamp counter takes half the time of the OS's clock.
inline std::int64_t ticks() noexcept {
#if defined(__x86_64__) && defined(__GNUC__)
  return static_cast<std::int64_t>(__builtin_ia32_rdtsc());
#else
  return Clock::now().time_since_epoch().count();
#endif
}

/// Measures the length of a tick, over its own lifetime.
class TickRate {
 public:
  double nanoseconds_per_tick() const;

 private:
  Clock::time_point start_ = Clock::now();
  std::int64_t start_ticks_ = ticks();
};

/// One function's counters. Threads spread over lanes, so they rarely share a cache line, and the
/// size stays the same however many come and go.
class Tally {
 public:
  void add(unsigned lane, std::int64_t elapsed_ticks, bool failed) noexcept {
    Lane& counters = lanes_[lane % lane_count];
    counters.calls.fetch_add(1, std::memory_order_relaxed);
    // A thread that moved to another core can see the counter step back.
    counters.ticks.fetch_add(std::max<std::int64_t>(elapsed_ticks, 0), std::memory_order_relaxed);
    if (failed) counters.failures.fetch_add(1, std::memory_order_relaxed);
  }

  /// The sums, without a name.
  Total total(double nanoseconds_per_tick) const;
  void clear() noexcept;

 private:
  struct alignas(64) Lane {
    std::atomic<std::uint64_t> calls{0};
    std::atomic<std::uint64_t> failures{0};
    std::atomic<std::int64_t> ticks{0};
  };
  static constexpr unsigned lane_count = 32;

  Lane lanes_[lane_count];
};

}  // namespace cudalib::trace
