// What the tracer knows about one Symbol, worked out on its first traced call.
#pragma once

#include <cstring>
#include <string_view>
#include <utility>
#include <vector>

#include <cudalib/detail/symbol.hpp>
#include <cudalib/trace.hpp>

#include "loader/loader.hpp"
#include "trace/launch.hpp"
#include "trace/tally.hpp"
#include "trace/value.hpp"

namespace cudalib::trace {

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
  const GpuRole& role() const noexcept { return role_; }
  Tally& tally() noexcept { return tally_; }

  int status(const void* result) const noexcept {
    int status = 0;
    if (has_status_) std::memcpy(&status, result, sizeof status);
    return status;
  }

  bool is_failure(int status) const noexcept {
    return detail::is_failure(*symbol_.set->library, status) && status != not_ready_;
  }

  /// A record with all but the thread and the times.
  Call record(const detail::Word* arguments, const void* result) const;

 private:
  Function(const detail::Symbol& symbol, std::string_view types, std::string_view role);
  static Function* describe(detail::Symbol& symbol) noexcept;

  Tally tally_;
  const detail::Symbol& symbol_;
  bool has_status_;
  GpuRole role_;
  ValueType result_;
  std::vector<std::pair<std::string_view, ValueType>> parameters_;
  int not_ready_ = 0;
  Function* next_ = nullptr;
};

}  // namespace cudalib::trace
