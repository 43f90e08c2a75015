#include "trace/cupti/counters.hpp"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <utility>

#include "base/fork.hpp"
#include "trace/cupti/origins.hpp"
#include "trace/cupti/profiler.hpp"
#include "trace/driver.hpp"
#include "trace/facts.hpp"

namespace cudalib::trace::cupti {
namespace {

struct Counters {
  // A replay puts memory back, which would undo other work. So it holds this alone.
  std::shared_mutex turn;
  std::optional<Profiler> profiler;
  std::vector<std::string> refused;  // metrics that have failed
  std::atomic<int> captures{0};
  std::mutex demand;
  std::vector<std::string> demanded;
};

Counters& counters() { return detail::per_process<Counters>(); }

std::atomic<bool> any_demanded{false};

/// What this thread holds between the two ends of a call.
enum class Held : std::uint8_t { nothing, share, all };
thread_local Held held = Held::nothing;
thread_local const char* passed_over = nullptr;

const char* reason_to_pass_over(const GpuRole& role, const char* kernel) {
  if (role.kind == GpuRole::Kind::launches_graph) return "a graph's kernels are not replayed";
  const std::string_view name = kernel != nullptr ? kernel : "";
  for (const std::string_view part : facts("communicates")) {
    if (name.find(part) != std::string_view::npos) {
      return "it communicates with other GPUs, so it is never replayed";
    }
  }
  // A replay waits for the whole context, which would spoil the capture.
  return is_any_captured() ? "it was not replayed, since a stream was being captured" : nullptr;
}

bool is_captured(std::uint64_t stream) {
  CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
  CUDALIB_FUNCTION_OF("cuda", cuStreamIsCapturing)(reinterpret_cast<CUstream>(stream), &status);
  return status != CU_STREAM_CAPTURE_STATUS_NONE;
}

// These three need the turn.
void open_profiler(CUcontext context, const std::vector<std::string>& metrics) {
  std::optional<Profiler>& profiler = counters().profiler;
  if (!profiler || profiler->context() != context || profiler->metrics() != metrics) {
    profiler.emplace(context, metrics);
  }
}

bool start_replay(CUcontext context) {
  Counters& state = counters();
  std::unique_lock lock(state.demand);
  const std::vector<std::string> metrics = state.demanded;
  lock.unlock();
  if (metrics == state.refused) return false;
  try {
    open_profiler(context, metrics);
    state.profiler->start();
    return true;
  } catch (const std::exception& error) {
    state.profiler.reset();
    state.refused = metrics;
    std::fprintf(stderr, "cudalib: running on without hardware counters: %s\n", error.what());
    return false;
  }
}

Measurement stop_replay() {
  try {
    return counters().profiler->stop();
  } catch (const Error& error) {
    counters().profiler.reset();
    return {{}, {}, error.what()};
  }
}

}  // namespace

void demand_counters(std::vector<std::string> metrics) {
  const std::lock_guard lock(counters().demand);
  any_demanded = !metrics.empty();
  counters().demanded = std::move(metrics);
}

void try_counters(const std::vector<std::string>& metrics) {
  check(CUDALIB_FUNCTION_OF("cuda", cuInit)(0), "cuInit");
  CUcontext context = nullptr;
  CUDALIB_FUNCTION_OF("cuda", cuCtxGetCurrent)(&context);
  // As the runtime would, this keeps the first GPU's context.
  if (context == nullptr) {
    check(CUDALIB_FUNCTION_OF("cuda", cuDevicePrimaryCtxRetain)(&context, 0),
          "cuDevicePrimaryCtxRetain");
  }
  const std::lock_guard turn(counters().turn);
  const Visit visit(*Driver::get(), context);
  counters().refused.clear();
  open_profiler(context, metrics);
}

void begin_measurement(const GpuRole& role, const CUpti_CallbackData& call, std::uint64_t stream) {
  if (!any_demanded.load(std::memory_order_relaxed)) return;
  passed_over = role.launches() ? reason_to_pass_over(role, call.symbolName) : nullptr;
  if (role.launches() && passed_over == nullptr && !is_captured(stream)) {
    counters().turn.lock();
    held = Held::all;
    if (start_replay(call.context)) return;
    counters().turn.unlock();
    passed_over = "its counters could not be read";
  }
  counters().turn.lock_shared();
  held = Held::share;
}

bool end_measurement(const GpuRole& role, std::uint32_t correlation, bool succeeded) {
  if (role.kind == GpuRole::Kind::begins_capture && succeeded) ++counters().captures;
  if (role.kind == GpuRole::Kind::ends_capture && counters().captures > 0) --counters().captures;
  const Held was = std::exchange(held, Held::nothing);
  if (was == Held::nothing) return false;
  if (was == Held::all) {
    const std::lock_guard turn(counters().turn, std::adopt_lock);
    finish_origin(correlation, std::make_shared<Measurement>(stop_replay()));
    // A replayed kernel's record gets no times, so CUPTI would keep its buffer for good.
    CUDALIB_CUPTI(cuptiActivityFlushAll)(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
    return true;
  }
  counters().turn.unlock_shared();
  const Measurement none{{}, {}, passed_over != nullptr ? passed_over : ""};
  finish_origin(correlation, std::make_shared<Measurement>(none));
  return true;
}

bool is_any_captured() { return counters().captures > 0; }

void forget_captures() { counters().captures = 0; }

void close_counters(CUcontext context) {
  if (held != Held::nothing) return;
  const std::lock_guard turn(counters().turn);
  std::optional<Profiler>& profiler = counters().profiler;
  if (profiler && (context == nullptr || profiler->context() == context)) profiler.reset();
}

void close_idle_counters() {
  if (!any_demanded) close_counters(nullptr);
}

}  // namespace cudalib::trace::cupti
