// The one rule for lifetimes: what a call uses is held until its stream has passed that call.
#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <vector>

#include <cudalib/cuda.h>

#include "streams/backlog.hpp"

namespace cudalib::streams {

// Past either bound, hold() waits for the oldest call.
inline constexpr std::size_t most_held_calls = 4096;
inline constexpr std::size_t most_held_bytes = std::size_t{4} << 30U;
/// Smaller arrays can't reach the second bound within the first.
inline constexpr std::size_t smallest_counted_bytes = most_held_bytes / most_held_calls;

struct Extent {
  const void* start;
  std::size_t bytes;
};

/// Call it after queuing the work. `held` later shows among the finished: once the stream has got
/// here or, if the stream is being captured, once the graph and all its copies are destroyed.
/// `counted` is the memory that counts against the bound.
void hold(CUstream stream, std::unique_ptr<Held> held, std::vector<Extent> counted);

/// Whether anything is held for a stream, finished or postponed.
bool any_pending() noexcept;

/// Finds the calls that have finished, and runs what was postponed.
void poll();

/// Lock this while a context may end, since querying one of its events would then crash.
std::mutex& polling_mutex();

}  // namespace cudalib::streams
