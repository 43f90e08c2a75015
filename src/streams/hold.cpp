#include "streams/hold.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <utility>

#include <cudalib/cudalib.hpp>

#include "streams/capture.hpp"
#include "streams/process.hpp"

namespace cudalib::streams {
namespace {

using compute::Context;
using Clock = std::chrono::steady_clock;

/// A call looks at its own stream each time, and at all the others this often.
constexpr std::chrono::milliseconds full_poll_interval{10};

std::atomic<std::size_t> held_calls{0};

struct HeldCall {
  std::uint64_t number;
  Context context;
  CUevent event;
  std::unique_ptr<Held> held;
  std::vector<Extent> counted;
};

/// The calls that still run, the oldest of each stream first. Use it under polling_mutex().
class HeldCalls {
 public:
  using Key = std::pair<std::uint64_t, CUstream>;

  static HeldCalls& get() {
    static HeldCalls& calls = *new HeldCalls;
    return calls;
  }

  /// Returns whether the call holds memory that no other does.
  bool add(Key key, HeldCall call) {
    const std::size_t before = bytes_;
    for (const Extent& extent : call.counted) {
      if (++users_[{extent.start, extent.bytes}] == 1) bytes_ += extent.bytes;
    }
    call.number = ++last_number_;
    queues_[key].push_back(std::move(call));
    ++held_calls;
    return bytes_ != before;
  }

  void poll(Key key) {
    if (Clock::now() - last_full_poll_ > full_poll_interval) return poll_all();
    if (const auto queue = queues_.find(key); queue != queues_.end()) poll_queue(queue);
  }

  void poll_all() {
    last_full_poll_ = Clock::now();
    for (auto queue = queues_.begin(); queue != queues_.end();) poll_queue(queue++);
  }

  /// Waiting for memory helps only a caller that is adding to it.
  bool is_past_bound(bool adds_memory) const {
    return held_calls > most_held_calls ||
           (adds_memory && bytes_ > most_held_bytes && held_calls > 1);
  }

  HeldCall take_oldest() {
    const auto queue = std::min_element(queues_.begin(), queues_.end(), [](auto& a, auto& b) {
      return a.second.front().number < b.second.front().number;
    });
    HeldCall call = take_front(queue->second);
    if (queue->second.empty()) queues_.erase(queue);
    return call;
  }

  static void finish(HeldCall call) {
    if (call.context.alive()) cuEventDestroy(call.event);
    add_finished({call.context, std::move(call.held)});
  }

 private:
  using Queues = std::map<Key, std::deque<HeldCall>>;

  HeldCall take_front(std::deque<HeldCall>& calls) {
    HeldCall call = std::move(calls.front());
    calls.pop_front();
    --held_calls;
    for (const Extent& extent : call.counted) {
      const auto users = users_.find({extent.start, extent.bytes});
      if (--users->second != 0) continue;
      users_.erase(users);
      bytes_ -= extent.bytes;
    }
    return call;
  }

  void poll_queue(Queues::iterator queue) {
    std::deque<HeldCall>& calls = queue->second;
    const bool alive = calls.front().context.alive();
    // After a fault, too, nothing runs any more.
    while (!calls.empty() &&
           (!alive || cuEventQuery(calls.front().event) != CUDA_ERROR_NOT_READY)) {
      finish(take_front(calls));
    }
    if (calls.empty()) queues_.erase(queue);
  }

  Queues queues_;
  std::map<std::pair<const void*, std::size_t>, std::size_t> users_;
  std::size_t bytes_ = 0;
  std::uint64_t last_number_ = 0;
  Clock::time_point last_full_poll_;
};

void hold_in_graph(CUstream stream, std::unique_ptr<Held> held) {
  auto* const finished = new Finished{Context::of_stream(stream), std::move(held)};
  at_end_of_graph(stream, [finished] {
    add_finished(std::move(*std::unique_ptr<Finished>(finished)));
    wake();
  });
}

/// Nothing where CUDA can't mark this place in the stream.
std::optional<HeldCall> mark(CUstream stream) {
  const std::optional<Context> context = Context::of_stream(stream);
  if (!context) return std::nullopt;
  const compute::ContextScope scope(*context);
  CUevent event = nullptr;
  if (cuEventCreate(&event, CU_EVENT_DISABLE_TIMING) != CUDA_SUCCESS) return std::nullopt;
  if (cuEventRecord(event, stream) == CUDA_SUCCESS) return HeldCall{0, *context, event, {}, {}};
  cuEventDestroy(event);
  return std::nullopt;
}

}  // namespace

void hold(CUstream stream, std::unique_ptr<Held> held, std::vector<Extent> counted) {
  const Capture capture = capture_of(stream);
  if (capture == Capture::active) return hold_in_graph(stream, std::move(held));

  const compute::detail::RelaxedCapture relaxed;
  std::optional<HeldCall> call = capture == Capture::none ? mark(stream) : std::nullopt;
  if (!call) {
    if (capture == Capture::none) cuStreamSynchronize(stream);
    add_finished({std::nullopt, std::move(held)});
    return wake();
  }
  call->held = std::move(held);
  call->counted = std::move(counted);

  const HeldCalls::Key key(call->context.id(), stream);
  HeldCalls& calls = HeldCalls::get();
  std::unique_lock lock(polling_mutex());
  const bool adds_memory = calls.add(key, std::move(*call));
  calls.poll(key);
  if (calls.is_past_bound(adds_memory)) calls.poll_all();
  while (calls.is_past_bound(adds_memory)) {
    HeldCall oldest = calls.take_oldest();
    lock.unlock();
    cuEventSynchronize(oldest.event);
    lock.lock();
    HeldCalls::finish(std::move(oldest));
    calls.poll_all();
  }
  wake();
}

bool any_pending() noexcept { return held_calls != 0 || any_finished() || any_postponed(); }

void poll() {
  if (!any_pending() || !test_thread()) return;
  run_postponed();
  const compute::detail::RelaxedCapture relaxed;
  const std::lock_guard lock(polling_mutex());
  HeldCalls::get().poll_all();
}

std::mutex& polling_mutex() {
  static std::mutex& mutex = *new std::mutex;
  return mutex;
}

}  // namespace cudalib::streams
