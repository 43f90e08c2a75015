#include "trace/hooks.hpp"

#include <utility>

#include "trace/interceptor.hpp"
#include "trace/kernel_timer.hpp"

namespace cudalib::trace {
namespace {

void follow_demand() {
  detail::set_interceptor(demand.calls || demand.kernels || demand.tallies ? intercept : nullptr);
}

void start_listening(const Hook* hook, Listener listener) {
  const auto lock = hold_listeners();
  add_listener(hook, std::move(listener));
  follow_demand();
}

}  // namespace

void listen_for_ever(Listener listener) { start_listening(nullptr, std::move(listener)); }

Hook::Hook(std::function<void(const Call&)> on_call, std::function<void(const Kernel&)> on_kernel) {
  start_listening(this, {std::move(on_call), std::move(on_kernel)});
}

Hook::~Hook() {
  guarded([this] {
    if (times_kernels(this)) finish_kernels();
    // Destroyed after the lock is given up: what a callback captured may call CUDA as it goes.
    Listener ended;
    const auto lock = hold_listeners();
    ended = remove_listener(this);
    follow_demand();
  });
}

}  // namespace cudalib::trace
