// Who listens to the records, and so whether calls are intercepted at all.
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

/// Adds the environment's listener. Unlike a Hook it never ends, and goes on in a forked child.
void listen_for_ever(Listener listener);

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
