#include "trace/interceptor.hpp"

#include "base/os.hpp"
#include "trace/function.hpp"
#include "trace/kernel_timer.hpp"
#include "trace/listeners.hpp"

namespace cudalib::trace {
namespace {

using detail::Symbol;
using detail::Word;

void invoke(Symbol& symbol, const Word* arguments, void* result) noexcept {
  symbol.thunk(symbol.function.load(std::memory_order_acquire), arguments, result);
}

unsigned this_thread_lane() noexcept {
  static std::atomic<unsigned> threads{0};
  thread_local unsigned lane = 0;
  if (lane == 0) lane = ++threads;
  return lane;
}

void invoke_tallied(Function& function, Symbol& symbol, const Word* arguments,
                    void* result) noexcept {
  if (!demand.tallies.load(std::memory_order_relaxed)) return invoke(symbol, arguments, result);
  const std::int64_t start = ticks();
  invoke(symbol, arguments, result);
  const std::int64_t elapsed = ticks() - start;
  function.tally().add(this_thread_lane(), elapsed, function.is_failure(function.status(result)));
}

void invoke_recorded(Function& function, Symbol& symbol, const Word* arguments, void* result,
                     bool on_gpu) noexcept {
  const Launch launch = on_gpu ? before_gpu_call(function.role(), arguments) : Launch{};
  const bool recorded = demand.calls.load(std::memory_order_relaxed);
  const auto start = recorded ? Clock::now() : Clock::time_point{};
  invoke_tallied(function, symbol, arguments, result);
  const auto end = recorded ? Clock::now() : Clock::time_point{};
  if (on_gpu) after_gpu_call(function.role(), arguments, launch, function.status(result) == 0);
  if (!recorded) return;
  guarded([&] {
    Call call = function.record(arguments, result);
    call.thread = detail::thread_id();
    call.start = start;
    call.duration = end - start;
    publish(call);
  });
}

}  // namespace

void intercept(Symbol& symbol, const Word* arguments, void* result) noexcept {
  Function* function = listening ? nullptr : Function::of(symbol);
  if (!function) return invoke(symbol, arguments, result);
  const bool on_gpu = function->role().kind != GpuRole::Kind::none &&
                      demand.kernels.load(std::memory_order_relaxed);
  if (on_gpu || demand.calls.load(std::memory_order_relaxed)) {
    invoke_recorded(*function, symbol, arguments, result, on_gpu);
  } else {
    invoke_tallied(*function, symbol, arguments, result);
  }
}

}  // namespace cudalib::trace
