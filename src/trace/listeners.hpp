// Who listens to the records, and what they want.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>

#include <cudalib/trace.hpp>

namespace cudalib::trace {

struct Listener {
  std::function<void(const Call&)> on_call;
  std::function<void(const Kernel&)> on_kernel;
  bool tallies = false;  // whether it reads each Function's Tally
};

/// What some listener wants now.
struct Demand {
  std::atomic<bool> calls{false};
  std::atomic<bool> kernels{false};
  std::atomic<bool> tallies{false};
};
inline Demand demand;

/// Set while this thread runs a listener, whose own CUDA calls are not traced.
inline thread_local bool listening = false;

/// With a null `hook`, the listener never ends, and goes on in a forked child. Both renew `demand`,
/// and need `hold_listeners`.
void add_listener(const Hook* hook, Listener listener);
Listener remove_listener(const Hook* hook);

bool times_kernels(const Hook* hook);

/// Keeps all listeners from running, so that what they have gathered can be read.
std::unique_lock<std::mutex> hold_listeners();

void publish(const Call& call);
void publish(const Kernel& kernel, Clock::time_point launched);

/// Reports the exception being handled, if it is the first.
void report_exception() noexcept;

/// Runs `work`, whose failure must not reach the traced program.
template <class Work>
void guarded(const Work& work) noexcept {
  try {
    work();
  } catch (...) {
    report_exception();
  }
}

}  // namespace cudalib::trace
