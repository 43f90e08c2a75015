#include "trace/cupti/origins.hpp"

#include <array>
#include <atomic>
#include <thread>
#include <utility>

#include "base/fork.hpp"

namespace cudalib::trace::cupti {
namespace {

/// A call may have one record, many or none, so only a later call in its slot ends its Origin.
struct Slot {
  std::atomic<bool> in_use{false};
  std::uint32_t correlation = 0;
  Origin origin;
};

template <class Use>
void with_slot(std::uint32_t correlation, const Use& use) {
  auto& slots = detail::per_process<std::array<Slot, 65536>>();
  Slot& slot = slots[correlation % slots.size()];
  while (slot.in_use.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
  use(slot);
  slot.in_use.store(false, std::memory_order_release);
}

}  // namespace

void remember_origin(std::uint32_t correlation, const Origin& origin) {
  with_slot(correlation, [&](Slot& slot) {
    slot.correlation = correlation;
    slot.origin = origin;
  });
}

void finish_origin(std::uint32_t correlation, std::shared_ptr<const Measurement> measurement) {
  const auto now = Clock::now();
  with_slot(correlation, [&](Slot& slot) {
    if (slot.correlation != correlation) return;
    slot.origin.cause.duration = now - slot.origin.cause.start;
    slot.origin.measurement = std::move(measurement);
  });
}

Origin find_origin(std::uint32_t correlation) {
  Origin origin;
  with_slot(correlation, [&](const Slot& slot) {
    if (slot.correlation == correlation) origin = slot.origin;
  });
  return origin;
}

}  // namespace cudalib::trace::cupti
