#include "trace/listeners.hpp"

#include <algorithm>
#include <cstdio>
#include <exception>
#include <list>
#include <utility>

#include "base/fork.hpp"
#include "base/os.hpp"
#include "trace/brief_lock.hpp"

namespace cudalib::trace {
namespace {

struct Subscription {
  const void* owner;
  Clock::time_point since;
  Listener listener;
};

struct Hooks {
  std::mutex mutex;
  std::list<Subscription> subscriptions;
};

Listener* lasting = nullptr;

Hooks& hooks() { return detail::per_process<Hooks>(); }

// Visits those who were listening at `time`. Needs the mutex.
template <class Visitor>
void for_each_listener(Clock::time_point time, const Visitor& visit) {
  if (lasting) visit(*lasting);
  for (const Subscription& subscription : hooks().subscriptions) {
    if (subscription.since <= time) visit(subscription.listener);
  }
}

template <class Test>
bool any_listener(const Test& test) {
  bool any = false;
  for_each_listener(Clock::time_point::max(), [&](const Listener& one) { any = any || test(one); });
  return any;
}

void update_demand() {
  demand.calls = any_listener([](const Listener& one) { return one.on_raw_call != nullptr; });
  demand.ranges =
      any_listener([](const Listener& one) { return one.callbacks.on_range != nullptr; });
  demand.tallies = any_listener([](const Listener& one) { return one.tallies; });
  demand.events = any_listener([](const Listener& one) { return one.source == Source::events; });
  demand.prompt_cupti =
      any_listener([](const Listener& one) { return one.source == Source::cupti && one.prompt; });
}

/// With a `source`, only to those whom it serves.
template <class Pick, class Record>
void deliver(const Pick& pick, const Record& record, Clock::time_point time,
             Source source = Source::none) {
  const auto lock = hold_listeners();
  listening = true;
  for_each_listener(time, [&](const Listener& listener) {
    const auto& callback = pick(listener);
    if (callback && (source == Source::none || source == listener.source)) {
      guarded([&] { callback(record); });
    }
  });
  listening = false;
}

template <class Callback>
auto public_callback(Callback Callbacks::* member) {
  return
      [member](const Listener& listener) -> const Callback& { return listener.callbacks.*member; };
}

}  // namespace

std::uint64_t this_thread() noexcept {
  thread_local std::pair<unsigned, std::uint64_t> known;  // a fork changes the number
  const unsigned generation = detail::fork_generation.load(std::memory_order_relaxed);
  if (known.first != generation) known = {generation, detail::thread_id()};
  return known.second;
}

std::unique_lock<std::mutex> hold_listeners() { return lock_briefly(hooks().mutex); }

void add_listener(const void* owner, Listener listener) {
  if (owner == nullptr) {
    lasting = new Listener(std::move(listener));
    detail::on_fork(nullptr, [] {
      // CUPTI doesn't survive a fork.
      if (lasting->source == Source::cupti) lasting->source = Source::events;
      demand.events = lasting->source == Source::events;
      demand.prompt_cupti = false;
    });
  } else {
    hooks().subscriptions.push_back({owner, Clock::now(), std::move(listener)});
  }
  update_demand();
}

Listener remove_listener(const void* owner) {
  Listener ended;
  hooks().subscriptions.remove_if([&](Subscription& subscription) {
    if (subscription.owner == owner) std::swap(ended, subscription.listener);
    return subscription.owner == owner;
  });
  update_demand();
  return ended;
}

Source source_of(const void* owner) {
  for (const Subscription& subscription : hooks().subscriptions) {
    if (subscription.owner == owner) return subscription.listener.source;
  }
  return Source::none;
}

std::vector<std::string> demanded_metrics() {
  std::vector<std::string> names;
  for_each_listener(Clock::time_point::max(), [&](const Listener& listener) {
    for (const std::string& name : listener.metrics) {
      if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
    }
  });
  return names;
}

void publish(const RawCall& call) {
  deliver([](const Listener& listener) -> const auto& { return listener.on_raw_call; }, call,
          call.start);
}

void publish(const Kernel& kernel, Source source) {
  deliver(public_callback(kernel.in_graph ? &Callbacks::on_graph_kernel : &Callbacks::on_kernel),
          kernel, kernel.cause.start, source);
}

void publish(const Copy& copy) {
  deliver(public_callback(&Callbacks::on_copy), copy, copy.cause.start, Source::cupti);
}

void publish(const Range& range) {
  deliver(public_callback(&Callbacks::on_range), range, range.start);
}

void report_exception() noexcept {
  static std::atomic<bool> reported{false};
  if (reported.exchange(true)) return;
  constexpr const char* message = "cudalib: a trace record was lost to an exception: %s\n";
  try {
    throw;
  } catch (const std::exception& error) {
    std::fprintf(stderr, message, error.what());
  } catch (...) {
    std::fprintf(stderr, message, "not a std::exception");
  }
}

}  // namespace cudalib::trace
