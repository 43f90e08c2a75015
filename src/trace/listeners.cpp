#include "trace/listeners.hpp"

#include <cstdio>
#include <exception>
#include <list>
#include <utility>

#include "base/fork.hpp"

namespace cudalib::trace {
namespace {

struct Subscription {
  const Hook* hook;
  Clock::time_point since;
  Listener listener;
};

struct Hooks {
  std::mutex mutex;
  std::list<Subscription> subscriptions;
};

const Listener* lasting = nullptr;

Hooks& hooks() { return detail::per_process<Hooks>(); }

// Visits those who were listening at `time`. Needs the mutex.
template <class Visitor>
void for_each_listener(Clock::time_point time, const Visitor& visit) {
  if (lasting) visit(*lasting);
  for (const Subscription& subscription : hooks().subscriptions) {
    if (subscription.since <= time) visit(subscription.listener);
  }
}

void update_demand() {
  bool calls = false;
  bool kernels = false;
  bool tallies = false;
  for_each_listener(Clock::time_point::max(), [&](const Listener& listener) {
    calls |= static_cast<bool>(listener.on_call);
    kernels |= static_cast<bool>(listener.on_kernel);
    tallies |= listener.tallies;
  });
  demand.calls = calls;
  demand.kernels = kernels;
  demand.tallies = tallies;
}

template <class Callback, class Record>
void deliver(Callback Listener::* callback, const Record& record, Clock::time_point time) {
  const auto lock = hold_listeners();
  listening = true;
  for_each_listener(time, [&](const Listener& listener) {
    if (listener.*callback) guarded([&] { (listener.*callback)(record); });
  });
  listening = false;
}

}  // namespace

std::unique_lock<std::mutex> hold_listeners() { return std::unique_lock(hooks().mutex); }

void add_listener(const Hook* hook, Listener listener) {
  if (hook == nullptr) {
    lasting = new Listener(std::move(listener));
  } else {
    hooks().subscriptions.push_back({hook, Clock::now(), std::move(listener)});
  }
  update_demand();
}

Listener remove_listener(const Hook* hook) {
  Listener ended;
  hooks().subscriptions.remove_if([&](Subscription& subscription) {
    if (subscription.hook == hook) std::swap(ended, subscription.listener);
    return subscription.hook == hook;
  });
  update_demand();
  return ended;
}

bool times_kernels(const Hook* hook) {
  const auto lock = hold_listeners();
  for (const Subscription& subscription : hooks().subscriptions) {
    if (subscription.hook == hook) return static_cast<bool>(subscription.listener.on_kernel);
  }
  return false;
}

void publish(const Call& call) { deliver(&Listener::on_call, call, call.start); }

void publish(const Kernel& kernel, Clock::time_point launched) {
  deliver(&Listener::on_kernel, kernel, launched);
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
