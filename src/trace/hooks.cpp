#include "trace/hooks.hpp"

#include <cstdio>
#include <utility>

#include <cudalib/cudalib.hpp>

#include "base/os.hpp"
#include "trace/cupti/counters.hpp"
#include "trace/cupti/metrics.hpp"
#include "trace/cupti/session.hpp"
#include "trace/driver.hpp"
#include "trace/function.hpp"
#include "trace/interceptor.hpp"
#include "trace/kernel_timer.hpp"
#include "trace/ranges.hpp"

namespace cudalib::trace {
namespace {

// Needs `hold_listeners`.
void follow_demand() {
  const bool any =
      demand.calls || demand.tallies || demand.ranges || demand.events || demand.prompt_cupti;
  detail::set_interceptor(any ? intercept : nullptr);
  cupti::demand_counters(demanded_metrics());
  if (!demand.ranges) forget_open_ranges();
}

Source choose_source(const Options& options) {
  const bool forced =
      options.events || detail::environment("CUDALIB_TRACE_EVENTS").value_or("0") != "0";
  const bool counts = !options.metrics.empty();
  if (forced && counts) throw Error("hardware counters need CUPTI, and events were asked for");
  if (!counts && (forced || !driver_takes_tools())) return Source::events;
  try {
    if (!driver_takes_tools()) throw Error("there is no NVIDIA driver");
    cupti::hold_session();
    return Source::cupti;
  } catch (const Error& error) {
    if (counts) throw Error(std::string("hardware counters can't be read: ") + error.what());
    static std::atomic<bool> said{false};
    if (!said.exchange(true)) {
      std::fprintf(stderr,
                   "cudalib: timing by events, which see only the kernels that cudalib launches: "
                   "%s\n",
                   error.what());
    }
    return Source::events;
  }
}

}  // namespace

Source start_listening(const void* owner, Listener listener, const Options& options) {
  Callbacks& wanted = listener.callbacks;
  if (wanted.on_call) {
    listener.on_raw_call = [on_call = std::exchange(wanted.on_call, nullptr)](const RawCall& call) {
      on_call(decode(call));
    };
  }
  if (wanted.on_kernel || wanted.on_graph_kernel || wanted.on_copy) {
    listener.metrics = cupti::expand_metrics(options.metrics);
    listener.source = choose_source(options);
  }
  const Source source = listener.source;
  try {
    // The environment's are checked at the first launch, since checking starts CUDA.
    if (owner != nullptr && !listener.metrics.empty()) cupti::try_counters(listener.metrics);
  } catch (...) {
    cupti::release_session();
    throw;
  }
  const auto lock = hold_listeners();
  add_listener(owner, std::move(listener));
  follow_demand();
  return source;
}

void stop_listening(const void* owner) noexcept {
  guarded([owner] {
    auto lock = hold_listeners();
    const Source source = source_of(owner);
    lock.unlock();
    if (source == Source::events) finish_kernels();
    if (source == Source::cupti) cupti::finish_work();
    lock.lock();
    // Destroyed after the lock is given up: what a callback captured may call CUDA as it goes.
    const Listener ended = remove_listener(owner);
    follow_demand();
    lock.unlock();
    if (source == Source::cupti) cupti::release_session();
  });
}

Hook::Hook(std::function<void(const Call&)> on_call, std::function<void(const Kernel&)> on_kernel)
    : Hook(Callbacks{std::move(on_call), std::move(on_kernel)}, Options{}) {}

Hook::Hook(Callbacks callbacks, const Options& options) {
  start_listening(this, {std::move(callbacks), false, true}, options);
}

Hook::~Hook() { stop_listening(this); }

}  // namespace cudalib::trace
