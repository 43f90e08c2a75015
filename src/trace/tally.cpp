#include "trace/tally.hpp"

namespace cudalib::trace {

double TickRate::nanoseconds_per_tick() const {
  const std::chrono::duration<double, std::nano> elapsed = Clock::now() - start_;
  return elapsed.count() / static_cast<double>(std::max<std::int64_t>(ticks() - start_ticks_, 1));
}

Total Tally::total(double nanoseconds_per_tick) const {
  Total total;
  double elapsed = 0;
  for (const Lane& lane : lanes_) {
    total.count += lane.calls;
    total.failures += lane.failures;
    elapsed += static_cast<double>(lane.ticks) * nanoseconds_per_tick;
  }
  total.duration = std::chrono::nanoseconds(static_cast<std::int64_t>(elapsed));
  return total;
}

void Tally::clear() noexcept {
  for (Lane& lane : lanes_) {
    lane.calls = 0;
    lane.failures = 0;
    lane.ticks = 0;
  }
}

}  // namespace cudalib::trace
