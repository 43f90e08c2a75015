// Calls as they came, in a few words each. Reading their arguments is left for when someone asks.
#pragma once

#include <cstddef>
#include <deque>
#include <vector>

#include <cudalib/trace.hpp>

#include "trace/function.hpp"
#include "trace/totals.hpp"

namespace cudalib::trace {

class CallLog {
 public:
  /// Counts the call, and keeps it unless `limit` calls are kept already. False if it is dropped.
  bool add(const RawCall& call, std::size_t limit);

  std::vector<Call> calls() const;
  Totals totals() const;

 private:
  struct Sum {
    const Function* function = nullptr;
    Total total;
  };

  std::deque<RawCall> kept_;
  std::deque<detail::Word> arguments_;
  std::deque<Call> with_text_;  // a string may be gone once its call has returned
  std::vector<Sum> sums_;       // by Function::number
};

}  // namespace cudalib::trace
