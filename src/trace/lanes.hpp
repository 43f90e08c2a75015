// A viewer drops slices of one track that overlap without nesting, so those go on further lanes.
#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include <cudalib/trace.hpp>

namespace cudalib::trace {

class Lanes {
 public:
  /// The first lane that is free for that time. Slices may come somewhat out of order.
  std::size_t place(Clock::time_point start, Clock::time_point end) {
    for (std::size_t lane = 0;; ++lane) {
      if (lane == busy_.size()) busy_.emplace_back();
      auto& slices = busy_[lane];
      const auto next = slices.upper_bound(start);
      if (next != slices.end() && next->second < end && lane + 1 < most_lanes) continue;
      slices.emplace_hint(next, end, start);
      if (slices.size() > remembered) slices.erase(slices.begin());
      return lane;
    }
  }

 private:
  static constexpr std::size_t most_lanes = 64;
  static constexpr std::size_t remembered = 256;

  std::vector<std::map<Clock::time_point, Clock::time_point>> busy_;  // each start, by its end
};

}  // namespace cudalib::trace
