#include "trace/kernel_timer.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <map>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "base/fork.hpp"
#include "trace/listeners.hpp"
#include "trace/text.hpp"

namespace cudalib::trace {
namespace {

using Kind = GpuRole::Kind;

constexpr std::size_t max_pending = 8192;
constexpr std::size_t launches_between_sweeps = 64;

struct Stream {
  // Threads that share it take turns, or a kernel would land between another's events.
  std::shared_ptr<std::mutex> turn = std::make_shared<std::mutex>();
  Clock::time_point busy_until;
};

struct Context {
  unsigned long long id = 0;  // a reset keeps the handle, but changes this and kills the events
  int device = 0;
  std::vector<Handle> spare_events;
  std::vector<Launch> pending;
  std::size_t next_sweep = launches_between_sweeps;
  // Events give only differences, so each kernel's start is reckoned from the one before.
  Handle anchor = nullptr;
  Clock::time_point anchor_time;
  std::map<std::uint64_t, Stream> streams;
};

struct Timer {
  std::mutex mutex;
  std::map<Handle, Context> contexts;
  std::map<std::string, std::string, std::less<>> names;  // by mangled name
  std::atomic<std::uint64_t> launched{0};
  std::atomic<std::uint64_t> timed{0};
  std::atomic<bool> any_pending{false};
};

Timer& timer() { return detail::per_process<Timer>(); }

Handle as_handle(std::uint64_t value) { return reinterpret_cast<Handle>(value); }

// Null if the context has ended. Needs the mutex.
Context* find_context(const Driver& driver, Handle handle) {
  unsigned long long id = 0;
  const bool alive = driver.get_context_id(handle, &id) == 0;
  Context& context = timer().contexts[handle];
  if (!alive || context.id != id) {
    context = {};
    context.id = id;
  }
  return alive ? &context : nullptr;
}

Handle take_event(const Driver& driver, Context& context) {
  Handle event = nullptr;
  if (context.spare_events.empty()) return driver.create_event(&event, 0) == 0 ? event : nullptr;
  event = context.spare_events.back();
  context.spare_events.pop_back();
  return event;
}

void return_events(Context& context, const Launch& launch) {
  for (Handle event : {launch.start, launch.end}) {
    if (event) context.spare_events.push_back(event);
  }
}

bool elapsed(const Driver& driver, Handle from, Handle to, std::chrono::nanoseconds& time) {
  float milliseconds = 0;
  if (driver.get_elapsed_time(&milliseconds, from, to) != 0) return false;
  time = std::chrono::round<std::chrono::nanoseconds>(
      std::chrono::duration<double, std::milli>(milliseconds));
  return true;
}

void publish_finished(const Driver& driver, Context& context, Launch& launch) {
  Kernel kernel{*launch.name, context.device, launch.stream, launch.thread, launch.cause.start,
                {},           launch.cause};
  if (!elapsed(driver, launch.start, launch.end, kernel.duration)) return;
  std::chrono::nanoseconds gap{};
  if (context.anchor && elapsed(driver, context.anchor, launch.start, gap)) {
    const auto latest = Clock::now() - kernel.duration;
    kernel.start = std::max(launch.cause.start, std::min(context.anchor_time + gap, latest));
  }
  std::swap(context.anchor, launch.start);
  context.anchor_time = kernel.start;
  if (launch.stream != per_thread_stream) {
    Clock::time_point& busy_until = context.streams[launch.stream].busy_until;
    kernel.start = std::max(kernel.start, busy_until);
    busy_until = kernel.start + kernel.duration;
  }
  ++timer().timed;
  publish(kernel, Source::events);
}

// Publishes what has finished. Needs the mutex, and a Visit to the context.
void sweep(const Driver& driver, Context& context) {
  std::vector<Launch> running;
  std::vector<std::uint64_t> busy_streams;
  for (Launch& launch : context.pending) {
    const bool queued = std::count(busy_streams.begin(), busy_streams.end(), launch.stream) != 0;
    const int status = queued ? Driver::not_ready : driver.query_event(launch.end);
    if (status == Driver::not_ready) {
      // The per-thread handle stands for many streams.
      if (!queued && launch.stream != per_thread_stream) busy_streams.push_back(launch.stream);
      running.push_back(launch);
      continue;
    }
    if (status == 0) publish_finished(driver, context, launch);
    return_events(context, launch);
  }
  context.pending = std::move(running);
  context.next_sweep = std::min(context.pending.size() + launches_between_sweeps, max_pending);
}

// Sweeps one context, or all if `only` is null. True if a launch before `cutoff` still runs there.
bool sweep_contexts(Handle only, Clock::time_point cutoff) {
  const std::lock_guard lock(timer().mutex);
  bool waiting = false;
  bool any_pending = false;
  for (auto& [handle, context] : timer().contexts) {
    if (context.pending.empty()) continue;
    const Driver& driver = *Driver::get();
    if ((!only || handle == only) && find_context(driver, handle)) {
      const Visit visit(driver, handle);
      sweep(driver, context);
      waiting |= !context.pending.empty() && context.pending.front().cause.start <= cutoff;
    }
    any_pending |= !context.pending.empty();
  }
  timer().any_pending = any_pending;
  return waiting;
}

void finish(Handle only) {
  const auto start = Clock::now();
  while (sweep_contexts(only, start) && Clock::now() - start < longest_final_wait) {
    std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
}

Handle current_context(const Driver& driver) {
  Handle context = nullptr;
  return driver.get_current_context(&context) == 0 ? context : nullptr;
}

std::shared_ptr<std::mutex> turn_of(Context& context, std::uint64_t stream) {
  if (stream == per_thread_stream) return std::make_shared<std::mutex>();
  if (context.streams.size() > max_pending) context.streams.clear();
  return context.streams[stream].turn;
}

Launch begin_launch(const GpuRole& role, const detail::Word* arguments) {
  const Driver* driver = Driver::get();
  if (!driver) return {};
  if (role.runtime && !current_context(*driver)) bind_runtime_context();
  Launch launch;
  launch.stream = launch_stream(role, arguments);
  const Handle stream = as_handle(launch.stream);
  int capturing = 0;
  if (driver->get_capture_status(stream, &capturing) != 0 || capturing != 0) return {};
  if (driver->get_stream_context(stream, &launch.context) != 0) return {};
  // Handlers run last first, so this one runs while the driver is still up.
  [[maybe_unused]] static const int registered = std::atexit([] { finish_kernels(); });

  const Visit visit(*driver, launch.context);
  {
    const std::lock_guard lock(timer().mutex);
    Context* context = find_context(*driver, launch.context);
    if (!context || driver->get_device(&context->device) != 0) return {};
    if (context->pending.size() >= context->next_sweep) sweep(*driver, *context);
    if (context->pending.size() >= max_pending) return {};
    launch.start = take_event(*driver, *context);
    launch.end = take_event(*driver, *context);
    launch.turn = turn_of(*context, launch.stream);
  }
  launch.thread = this_thread();
  launch.turn->lock();
  // Not under the mutex: a full stream blocks here, perhaps until another thread launches.
  if (launch.end && driver->record_event(launch.start, stream) == 0) return launch;
  launch.turn->unlock();
  return {};
}

const std::string& intern_name(const GpuRole& role, std::uint64_t subject) {
  const bool graph = role.kind == Kind::launches_graph;
  const char* mangled = graph ? "(graph)" : mangled_name(as_handle(subject), role.runtime);
  const std::string key = mangled ? mangled : "(kernel " + to_string(Address{subject}) + ")";
  const auto [entry, added] = timer().names.try_emplace(key);
  if (added) entry->second = demangle(key);
  return entry->second;
}

void end_launch(const GpuRole& role, const detail::Word* arguments, Launch& launch,
                bool succeeded) {
  const Driver& driver = *Driver::get();
  const bool recorded = succeeded && driver.record_event(launch.end, as_handle(launch.stream)) == 0;
  const std::shared_ptr<std::mutex> turn = std::move(launch.turn);
  const std::lock_guard until_queued(*turn, std::adopt_lock);
  const std::lock_guard lock(timer().mutex);
  Context& context = timer().contexts[launch.context];
  if (!recorded) return return_events(context, launch);
  launch.name = &intern_name(role, arguments[role.subject]);
  context.pending.push_back(launch);
  timer().any_pending = true;
}

}  // namespace

Launch before_gpu_call(const GpuRole& role, const detail::Word* arguments) noexcept {
  Launch launch;
  guarded([&] {
    if (role.launches()) {
      launch = begin_launch(role, arguments);
    } else if (role.kind == Kind::releases_context) {
      sweep_contexts(nullptr, {});
    } else if (role.kind == Kind::resets_context) {
      finish(nullptr);
    } else if (role.kind == Kind::destroys_context) {
      const Handle context = as_handle(arguments[role.subject]);
      finish(context);
      const std::lock_guard lock(timer().mutex);
      timer().contexts.erase(context);
    }
  });
  return launch;
}

void after_gpu_call(const GpuRole& role, const detail::Word* arguments, Launch& launch,
                    bool succeeded) noexcept {
  guarded([&] {
    if (role.launches() && succeeded) ++timer().launched;
    if (launch.start) end_launch(role, arguments, launch, succeeded);
    if (role.kind == Kind::synchronizes && timer().any_pending) {
      if (const Handle context = current_context(*Driver::get())) sweep_contexts(context, {});
    }
  });
}

void finish_kernels() noexcept {
  guarded([] { finish(nullptr); });
}

std::uint64_t untimed_launches() noexcept {
  const std::uint64_t timed = timer().timed;
  return timer().launched - timed;
}

}  // namespace cudalib::trace
