#include "trace/call_log.hpp"

#include <algorithm>

namespace cudalib::trace {

bool CallLog::add(const RawCall& call, std::size_t limit) {
  const Function& function = *call.function;
  if (function.number() >= sums_.size()) sums_.resize(function.number() + 1);
  Sum& sum = sums_[function.number()];
  sum.function = &function;
  ++sum.total.count;
  sum.total.failures += function.is_failure(function.status(&call.result)) ? 1 : 0;
  sum.total.duration += call.duration;
  if (kept_.size() >= limit) return false;
  if (function.has_text()) {
    with_text_.push_back(decode(call));
  } else {
    arguments_.insert(arguments_.end(), call.arguments,
                      call.arguments + function.parameter_count());
  }
  kept_.push_back(call);
  return true;
}

std::vector<Call> CallLog::calls() const {
  std::vector<Call> calls;
  calls.reserve(kept_.size());
  auto next_word = arguments_.begin();
  auto next_with_text = with_text_.begin();
  for (RawCall call : kept_) {
    if (call.function->has_text()) {
      calls.push_back(*next_with_text++);
      continue;
    }
    detail::Word words[detail::max_parameters];
    for (std::size_t i = 0; i < call.function->parameter_count(); ++i) words[i] = *next_word++;
    call.arguments = words;
    calls.push_back(decode(call));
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
