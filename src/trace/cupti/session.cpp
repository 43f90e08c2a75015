#include "trace/cupti/session.hpp"

#include <cstdlib>
#include <mutex>
#include <optional>
#include <utility>

#include "base/binaries.hpp"
#include "base/fork.hpp"
#include "base/os.hpp"
#include "trace/cupti/api.hpp"
#include "trace/cupti/buffers.hpp"
#include "trace/cupti/callbacks.hpp"
#include "trace/cupti/counters.hpp"
#include "trace/listeners.hpp"

namespace cudalib::trace::cupti {
namespace {

constexpr CUpti_ActivityKind kinds[] = {CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL,
                                        CUPTI_ACTIVITY_KIND_MEMCPY, CUPTI_ACTIVITY_KIND_MEMCPY2,
                                        CUPTI_ACTIVITY_KIND_MEMSET};
// Each copy of NVTX in a process reads this at its first call, to find a tool.
constexpr const char* nvtx_variable = "NVTX_INJECTION64_PATH";

struct Session {
  std::mutex mutex;
  CUpti_SubscriberHandle subscriber = nullptr;
  std::size_t holders = 0;
  bool has_set_variable = false;
};

Session& session() { return detail::per_process<Session>(); }

// CUPTI needs a thread of its own, which a forked child lacks.
detail::ForkMark attached;

template <class SomeClock>
std::uint64_t nanoseconds_of() {
  return std::chrono::nanoseconds(SomeClock::now().time_since_epoch()).count();
}

enum class Finalizing : std::uint8_t { no, asked, done };
thread_local Finalizing finalizing = Finalizing::no;

/// Unsubscribing leaves CUPTI's hooks in the driver, at half a microsecond a launch. Taking them
/// out is safe beside other threads only at the end of a driver's call, so this makes one.
bool take_out_hooks(CUpti_SubscriberHandle subscriber) {
  constexpr int first_safe_with_graphs = 24;  // that of CUDA 12.6
  if (get_lib("cupti").version() < first_safe_with_graphs) return false;
  CUDALIB_CUPTI(cuptiEnableCallback)
  (1, subscriber, CUPTI_CB_DOMAIN_DRIVER_API, CUPTI_DRIVER_TRACE_CBID_cuDriverGetVersion);
  finalizing = Finalizing::asked;
  int ignored = 0;
  CUDALIB_FUNCTION_OF("cuda", cuDriverGetVersion)(&ignored);
  return std::exchange(finalizing, Finalizing::no) == Finalizing::done;
}

void detach(bool goes_on) {
  for (const CUpti_ActivityKind kind : kinds) CUDALIB_CUPTI(cuptiActivityDisable)(kind);
  const bool is_idle = recall_buffers() && !is_any_captured();
  close_counters(nullptr);
  // That is CUPTI's own clock, which the next profiler may count on.
  CUDALIB_CUPTI(cuptiActivityRegisterTimestampCallback)(nanoseconds_of<std::chrono::system_clock>);
  Session& own = session();
  const CUpti_SubscriberHandle subscriber = std::exchange(own.subscriber, nullptr);
  if (!(goes_on && is_idle && take_out_hooks(subscriber))) {
    CUDALIB_CUPTI(cuptiUnsubscribe)(subscriber);
  }
  if (std::exchange(own.has_set_variable, false)) {
    detail::set_environment(nvtx_variable, std::nullopt);
  }
}

void end_at_exit() {
  guarded([] {
    const std::lock_guard lock(session().mutex);
    if (session().subscriber == nullptr || listening) return;
    await_buffers();
    detach(false);
  });
}

void on_callback(void*, CUpti_CallbackDomain domain, CUpti_CallbackId id, const void* data) {
  if (attached.is_inherited()) return;
  if (domain == CUPTI_CB_DOMAIN_DRIVER_API && id == CUPTI_DRIVER_TRACE_CBID_cuDriverGetVersion) {
    const auto site = static_cast<const CUpti_CallbackData*>(data)->callbackSite;
    if (finalizing == Finalizing::asked && site == CUPTI_API_EXIT &&
        CUDALIB_CUPTI(cuptiFinalize)() == CUPTI_SUCCESS) {
      finalizing = Finalizing::done;
    }
    return;
  }
  if (domain == CUPTI_CB_DOMAIN_DRIVER_API) {
    // Handlers run last first, so this one runs while the driver is still up.
    [[maybe_unused]] static const int registered = std::atexit(end_at_exit);
  }
  guarded([&] { follow_callback(domain, id, data); });
}

void attach(Session& own) {
  if (attached.is_inherited()) throw Error("CUPTI was used before this process was forked");
  CUpti_SubscriberHandle made = nullptr;
  CUDALIB_CUPTI_CHECKED(cuptiSubscribe, &made, on_callback, nullptr);
  own.subscriber = made;
  forget_captures();
  attached.set();
  detail::stay_loaded();
  try {
    CUDALIB_CUPTI_CHECKED(cuptiActivityRegisterTimestampCallback, nanoseconds_of<Clock>);
    lend_buffers();
    enable_callbacks(made);
    for (const CUpti_ActivityKind kind : kinds) CUDALIB_CUPTI_CHECKED(cuptiActivityEnable, kind);
  } catch (const Error&) {
    detach(false);
    throw;
  }
  own.has_set_variable = !detail::environment(nvtx_variable);
  if (own.has_set_variable) detail::set_environment(nvtx_variable, get_lib("cupti").path());
}

}  // namespace

void hold_session() {
  Session& own = session();
  const std::lock_guard lock(own.mutex);
  if (own.subscriber == nullptr) attach(own);
  ++own.holders;
}

void release_session() {
  Session& own = session();
  const std::lock_guard lock(own.mutex);
  if (--own.holders == 0 && own.subscriber != nullptr) return detach(true);
  close_idle_counters();
}

void publish_finished_work() { flush_buffers(); }

void finish_work() { await_buffers(); }

}  // namespace cudalib::trace::cupti
