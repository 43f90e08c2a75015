#pragma once

#include <atomic>
#include <string>
#include <string_view>

namespace cudalib::python {

struct HandleTypeName : std::string {
  explicit HandleTypeName(std::string_view name) : std::string(name) {}

  /// Until one of its handles works on host memory, no call need look that up.
  mutable std::atomic<bool> some_on_host{false};
};

/// Handles of one type share one of these, so types compare by address.
using HandleType = const HandleTypeName*;

}  // namespace cudalib::python
