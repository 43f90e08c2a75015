#include "trace/call_log.hpp"

#include <utility>

namespace cudalib::trace {

bool CallLog::add(const RawCall& call, std::size_t limit) {
  const Function& function = *call.function;
  if (function.number() >= sums_.size()) sums_.resize(function.number() + 1);
  Sum& sum = sums_[function.number()];
  sum.function = &function;
  ++sum.total.count;
  sum.total.failures += function.is_failure(function.status(&call.result)) ? 1 : 0;
  sum.total.duration += call.duration;
  if (kept_ >= limit) return false;
  Block& block = block_with_room();
  if (function.has_text()) {
    with_text_.push_back(decode(call));
  } else {
    block.arguments.insert(block.arguments.end(), call.arguments,
                           call.arguments + function.parameter_count());
  }
  block.calls.push_back(call);
  ++kept_;
  return true;
}

CallLog::Block& CallLog::block_with_room() {
  constexpr std::size_t calls = 1024;
  constexpr std::size_t usual_arguments = 8;
  if (kept_ == blocks_.size() * calls) {
    Block block;
    block.calls.reserve(calls);
    block.arguments.reserve(calls * usual_arguments);
    blocks_.push_back(std::move(block));
  }
  return blocks_.back();
}

std::vector<Call> CallLog::calls() const {
  std::vector<Call> calls;
  calls.reserve(kept_);
  auto next_with_text = with_text_.begin();
  for (const Block& block : blocks_) {
    const detail::Word* next_arguments = block.arguments.data();
    for (RawCall call : block.calls) {
      if (call.function->has_text()) {
        calls.push_back(*next_with_text++);
        continue;
      }
      call.arguments = next_arguments;
      next_arguments += call.function->parameter_count();
      calls.push_back(decode(call));
    }
  }
  return calls;
}

Totals CallLog::totals() const {
  Totals totals;
  for (const Sum& sum : sums_) {
    if (sum.function != nullptr) totals.add(sum.function->name(), sum.total);
  }
  return totals;
}

}  // namespace cudalib::trace
