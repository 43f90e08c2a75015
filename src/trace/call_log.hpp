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

  /// Far larger than a deque's blocks, of which every few calls would allocate one.
  struct Block {
    std::vector<RawCall> calls;
    std::vector<detail::Word> arguments;
  };

  Block& block_with_room();

  std::vector<Block> blocks_;
  std::size_t kept_ = 0;
  std::deque<Call> with_text_;  // a string may be gone once its call has returned
  std::vector<Sum> sums_;       // by Function::number
};

}  // namespace cudalib::trace
