// What the tracer knows about one Symbol, worked out on its first traced call.
#pragma once

#include <algorithm>
#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#include <cudalib/detail/symbol.hpp>
#include <cudalib/trace.hpp>

#include "loader/loader.hpp"
#include "trace/launch.hpp"
#include "trace/listeners.hpp"
#include "trace/ranges.hpp"
#include "trace/tally.hpp"
#include "trace/value.hpp"

namespace cudalib::trace {

Call decode(const RawCall& raw);

/// Never destroyed, like the Symbol that points to it.
class Function {
 public:
  /// Null where memory has run out.
  static Function* of(detail::Symbol& symbol) noexcept {
    void* known = symbol.interceptor_data.load(std::memory_order_acquire);
    return known ? static_cast<Function*>(known) : describe(symbol);
  }

  /// The head of the list of all Functions.
  static Function* first() noexcept;
  Function* next() const noexcept { return next_; }

  std::string_view name() const noexcept { return symbol_.name; }
  /// Counts the Functions from 0.
  std::size_t number() const noexcept { return number_; }
  std::size_t parameter_count() const noexcept { return parameters_.size(); }
  /// Whether it takes or returns a string.
  bool has_text() const noexcept { return has_text_; }
  const GpuRole& role() const noexcept { return role_; }
  const RangeFunction* range_function() const noexcept { return range_function_; }
  Tally& tally() noexcept { return tally_; }

  int status(const void* result) const noexcept {
    int status = 0;
    if (has_status_) std::memcpy(&status, result, sizeof status);
    return status;
  }

  bool is_failure(int status) const noexcept {
    return detail::is_failure(*symbol_.set->library, status) &&
           std::find(answers_.begin(), answers_.end(), status) == answers_.end();
  }

 private:
  friend Call decode(const RawCall& raw);

  Function(const detail::Symbol& symbol, std::string_view types, std::string_view role);
  static Function* describe(detail::Symbol& symbol) noexcept;

  Tally tally_;
  const detail::Symbol& symbol_;
  std::size_t number_;
  bool has_status_;
  bool has_text_;
  GpuRole role_;
  const RangeFunction* range_function_;
  ValueType result_;
  std::vector<std::pair<std::string_view, ValueType>> parameters_;
  std::vector<int> answers_;  // statuses that are no failures
  Function* next_ = nullptr;
};

}  // namespace cudalib::trace
