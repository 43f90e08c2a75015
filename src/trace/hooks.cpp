#include "trace/hooks.hpp"

#include <cstdio>
#include <exception>
#include <list>
#include <utility>

#include "base/fork.hpp"
#include "trace/interceptor.hpp"
#include "trace/kernel_timer.hpp"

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
  detail::set_interceptor(calls || kernels || tallies ? intercept : nullptr);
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

bool times_kernels(const Hook* hook) {
  const auto lock = hold_listeners();
  for (const Subscription& subscription : hooks().subscriptions) {
    if (subscription.hook == hook) return static_cast<bool>(subscription.listener.on_kernel);
  }
  return false;
}

}  // namespace

std::unique_lock<std::mutex> hold_listeners() { return std::unique_lock(hooks().mutex); }

void listen_for_ever(Listener listener) {
  const auto lock = hold_listeners();
  lasting = new Listener(std::move(listener));
  update_demand();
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

Hook::Hook(std::function<void(const Call&)> on_call, std::function<void(const Kernel&)> on_kernel) {
  const auto lock = hold_listeners();
  hooks().subscriptions.push_back({this, Clock::now(), {std::move(on_call), std::move(on_kernel)}});
  update_demand();
}

Hook::~Hook() {
  guarded([this] {
    if (times_kernels(this)) finish_kernels();
    // Destroyed after the lock is given up: what a callback captured may call CUDA as it goes.
    Listener ended;
    const auto lock = hold_listeners();
    hooks().subscriptions.remove_if([&](Subscription& subscription) {
      if (subscription.hook == this) std::swap(ended, subscription.listener);
      return subscription.hook == this;
    });
    update_demand();
  });
}

}  // namespace cudalib::trace
