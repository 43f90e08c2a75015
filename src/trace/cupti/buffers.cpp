#include "trace/cupti/buffers.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "base/fork.hpp"
#include "trace/cupti/api.hpp"
#include "trace/cupti/records.hpp"
#include "trace/listeners.hpp"

namespace cudalib::trace::cupti {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_unread = 16;  // their calls must still be among the origins
constexpr std::size_t most_spare = 4;
constexpr auto flush_period = 100ms;

struct Buffer {
  alignas(8) std::uint8_t bytes[256 << 10];  // some 1,200 kernels
};

struct Buffers {
  std::mutex mutex;
  std::condition_variable wake;
  std::vector<std::unique_ptr<Buffer>> spare;  // fresh memory would cost a launch a page fault
  std::map<std::uint8_t*, std::pair<std::unique_ptr<Buffer>, Clock::time_point>> lent;
  std::vector<std::pair<std::unique_ptr<Buffer>, std::size_t>> filled;
  std::atomic<std::size_t> unread{0};
  std::thread thread;
  std::atomic<bool> has_thread{false};
  std::atomic<bool> has_given_up{false};
  bool stopping = false;
  std::mutex reading;
};

Buffers& buffers() { return detail::per_process<Buffers>(); }

void lend(std::uint8_t** buffer, std::size_t* bytes, std::size_t* most_records) {
  *bytes = *most_records = 0;
  guarded([&] {
    Buffers& all = buffers();
    const std::lock_guard lock(all.mutex);
    if (all.spare.empty()) all.spare.push_back(std::make_unique<Buffer>());
    *buffer = all.spare.back()->bytes;
    all.lent[*buffer] = {std::move(all.spare.back()), Clock::now()};
    all.spare.pop_back();
    *bytes = sizeof(Buffer);
  });
}

void take_back(CUcontext, std::uint32_t, std::uint8_t* buffer, std::size_t, std::size_t bytes) {
  guarded([&] {
    Buffers& all = buffers();
    const std::lock_guard lock(all.mutex);
    const auto loan = all.lent.extract(buffer);
    if (!loan) return;  // it is an earlier profiler's
    all.filled.emplace_back(std::move(loan.mapped().first), bytes);
    ++all.unread;
    all.wake.notify_one();
  });
}

/// CUPTI keeps a buffer until all of its work is over. True if it has none from before `time`.
bool is_over(Clock::time_point time) {
  const std::lock_guard lock(buffers().mutex);
  const auto& lent = buffers().lent;
  return std::all_of(lent.begin(), lent.end(),
                     [&](const auto& one) { return one.second.second > time; });
}

/// After a kernel's fault, every call on its context gives that error, and its work never ends.
bool has_faulted() {
  std::size_t ignored = 0;
  const CUresult status = CUDALIB_FUNCTION_OF("cuda", cuCtxGetLimit)(&ignored, CU_LIMIT_STACK_SIZE);
  return status >= CUDA_ERROR_ILLEGAL_ADDRESS && status != CUDA_ERROR_CONTEXT_IS_DESTROYED &&
         status < CUDA_ERROR_NOT_PERMITTED;
}

void read_filled() {
  Buffers& all = buffers();
  const std::lock_guard reading(all.reading);
  std::unique_lock lock(all.mutex);
  auto filled = std::exchange(all.filled, {});
  const bool is_idle = all.lent.empty();
  lock.unlock();
  for (auto& one : filled) {
    guarded([&] { publish_records(one.first->bytes, one.second); });
    --all.unread;
    const std::lock_guard sparing(all.mutex);
    if (all.spare.size() < most_spare) all.spare.push_back(std::move(one.first));
  }
  if (is_idle) publish_graphs();
}

void force_flush_unless_over(Clock::time_point time) {
  if (is_over(time)) return;
  buffers().has_given_up = true;
  CUDALIB_CUPTI(cuptiActivityFlushAll)(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
  read_filled();
}

void read_until_stopped() {
  Buffers& all = buffers();
  for (auto due = Clock::now() + flush_period;;) {
    std::unique_lock lock(all.mutex);
    all.wake.wait_until(lock, due, [&] { return all.stopping || !all.filled.empty(); });
    if (all.stopping) return;
    lock.unlock();
    if (Clock::now() < due) {
      read_filled();
    } else {
      flush_buffers();
      due = Clock::now() + flush_period;
    }
  }
}

}  // namespace

void lend_buffers() {
  CUDALIB_CUPTI_CHECKED(cuptiActivityRegisterCallbacks, lend, take_back);
  const std::lock_guard lock(buffers().mutex);
  buffers().stopping = false;
}

void throttle_launches() {
  Buffers& all = buffers();
  if (!all.has_thread.load(std::memory_order_relaxed)) {
    const std::lock_guard lock(all.mutex);
    if (!all.stopping && !all.has_thread.exchange(true)) {
      all.thread = std::thread([] { guarded(read_until_stopped); });
    }
  }
  // Waiting for the reader could be for ever, since a listener may need a lock of the caller's.
  if (all.unread.load(std::memory_order_relaxed) > most_unread && !listening) {
    std::this_thread::sleep_for(1ms);
  }
}

void flush_buffers() {
  if (!is_over(Clock::time_point::max())) CUDALIB_CUPTI(cuptiActivityFlushAll)(0);
  read_filled();
}

void await_buffers() {
  const auto start = Clock::now();
  flush_buffers();
  while (!is_over(start) && Clock::now() - start < longest_final_wait && !has_faulted()) {
    std::this_thread::sleep_for(200us);
    flush_buffers();
  }
  // Finished work may share a buffer with work that never ends.
  force_flush_unless_over(start);
  const std::lock_guard reading(buffers().reading);
  publish_graphs();
}

bool recall_buffers() {
  Buffers& all = buffers();
  std::unique_lock lock(all.mutex);
  all.stopping = true;
  all.has_thread = false;
  std::thread thread = std::move(all.thread);
  all.wake.notify_one();
  lock.unlock();
  if (thread.joinable()) {
    thread.get_id() == std::this_thread::get_id() ? thread.detach() : thread.join();
  }
  flush_buffers();
  force_flush_unless_over(Clock::time_point::max());
  return !all.has_given_up.exchange(false);
}

}  // namespace cudalib::trace::cupti
