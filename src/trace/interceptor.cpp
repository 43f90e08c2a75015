#include "trace/interceptor.hpp"

#include <cstring>
#include <utility>

#include <cudalib/detail/thunk.hpp>

#include "trace/cupti/session.hpp"
#include "trace/function.hpp"
#include "trace/kernel_timer.hpp"
#include "trace/listeners.hpp"

namespace cudalib::trace {
namespace {

using detail::Symbol;
using detail::Word;

unsigned this_thread_lane() noexcept {
  static std::atomic<unsigned> threads{0};
  thread_local unsigned lane = 0;
  if (lane == 0) lane = ++threads;
  return lane;
}

void invoke_tallied(Function& function, Symbol& symbol, const Word* arguments,
                    void* result) noexcept {
  if (!demand.tallies.load(std::memory_order_relaxed)) {
    return detail::call_function(symbol, arguments, result);
  }
  const std::int64_t start = ticks();
  detail::call_function(symbol, arguments, result);
  const std::int64_t elapsed = ticks() - start;
  function.tally().add(this_thread_lane(), elapsed, function.is_failure(function.status(result)));
}

void invoke_recorded(Function& function, Symbol& symbol, const Word* arguments,
                     void* result) noexcept {
  static std::atomic<std::uint64_t> calls{0};
  const bool recorded = demand.calls.load(std::memory_order_relaxed);
  const bool by_events =
      function.role().kind != GpuRole::Kind::none && demand.events.load(std::memory_order_relaxed);
  Launch launch = by_events ? before_gpu_call(function.role(), arguments) : Launch{};
  Cause own{recorded ? calls.fetch_add(1, std::memory_order_relaxed) + 1 : 0, function.name(),
            Clock::now()};
  const Cause* const outer = std::exchange(current_call, &own);
  invoke_tallied(function, symbol, arguments, result);
  current_call = outer;
  own.duration = Clock::now() - own.start;
  launch.cause = own;
  if (by_events) after_gpu_call(function.role(), arguments, launch, function.status(result) == 0);
  if (!recorded) return;
  const auto returned = detail::load<Word>(result);
  guarded([&] {
    publish(
        RawCall{&function, arguments, returned, this_thread(), own.start, own.duration, own.call});
  });
}

/// A range starts after the call that pushes it and ends before the one that pops it, and so nests
/// with the calls of its thread.
void invoke_range_function(Function& function, Symbol& symbol, const Word* arguments,
                           void* result) noexcept {
  const RangeFunction& range = *function.range_function();
  Word returned = 0;
  const auto follow = [&] { guarded([&] { follow_range_call(range, arguments, returned); }); };
  if (ends_range(range)) follow();
  invoke_recorded(function, symbol, arguments, result);
  if (ends_range(range)) return;
  returned = detail::load<Word>(result);
  follow();
  std::memcpy(result, &returned, sizeof returned);
}

}  // namespace

void intercept(Symbol& symbol, const Word* arguments, void* result) noexcept {
  Function* function = listening ? nullptr : Function::of(symbol);
  if (!function) return detail::call_function(symbol, arguments, result);
  const GpuRole::Kind kind = function->role().kind;
  if (function->range_function() && demand.ranges.load(std::memory_order_relaxed)) {
    invoke_range_function(*function, symbol, arguments, result);
  } else if (demand.calls.load(std::memory_order_relaxed) ||
             (kind != GpuRole::Kind::none && demand.events.load(std::memory_order_relaxed))) {
    invoke_recorded(*function, symbol, arguments, result);
  } else {
    invoke_tallied(*function, symbol, arguments, result);
  }
  if (kind == GpuRole::Kind::synchronizes && demand.prompt_cupti.load(std::memory_order_relaxed)) {
    guarded(cupti::publish_finished_work);
  }
}

}  // namespace cudalib::trace
