// Who listens to the records, and what they want.
#pragma once

#include <atomic>
#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include <cudalib/detail/symbol.hpp>
#include <cudalib/trace.hpp>

namespace cudalib::trace {

class Function;

/// A call that has returned, before its values are read.
struct RawCall {
  const Function* function;
  const detail::Word* arguments;
  detail::Word result;
  std::uint64_t thread;
  Clock::time_point start;
  std::chrono::nanoseconds duration;
  std::uint64_t id;
};

struct Listener {
  Callbacks callbacks;
  bool tallies = false;  // whether it reads each Function's Tally
  bool prompt = false;   // whether it wants the GPU's work as soon as the program has waited for it
  Source source = Source::none;
  std::vector<std::string> metrics = {};
  std::function<void(const RawCall&)> on_raw_call = {};
};

/// How long the end of a trace waits for the GPU.
constexpr std::chrono::seconds longest_final_wait{5};

/// What some listener wants now.
struct Demand {
  std::atomic<bool> calls{false};
  std::atomic<bool> tallies{false};
  std::atomic<bool> ranges{false};
  std::atomic<bool> events{false};
  std::atomic<bool> prompt_cupti{false};
};
inline Demand demand;

/// Set while this thread runs a listener, whose own CUDA calls are not traced.
inline thread_local bool listening = false;

/// The recorded call that this thread is in, as the cause of what it queues.
inline thread_local const Cause* current_call = nullptr;

/// `thread_id`, without a system call each time.
std::uint64_t this_thread() noexcept;

/// With a null `owner`, the listener never ends, and goes on in a forked child. These four need
/// `hold_listeners`, and the first two renew `demand`.
void add_listener(const void* owner, Listener listener);
Listener remove_listener(const void* owner);
Source source_of(const void* owner);
std::vector<std::string> demanded_metrics();

/// Keeps all listeners from running, so that what they have gathered can be read.
std::unique_lock<std::mutex> hold_listeners();

void publish(const RawCall& call);
void publish(const Kernel& kernel, Source source);
void publish(const Copy& copy);
void publish(const Range& range);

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
