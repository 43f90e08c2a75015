// Sums by name, and the summary table made of them.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <cudalib/trace.hpp>

namespace cudalib::trace {

class Totals {
 public:
  /// Adds `part`'s figures to those of `name`.
  void add(std::string_view name, const Total& part);
  void add(const Call& call) { add(call.function, {{}, 1, call.failed ? 1U : 0U, call.duration}); }
  void add(const Kernel& kernel) { add(kernel.name, {{}, 1, 0, kernel.duration}); }

  std::vector<Total> hottest_first() const;

 private:
  std::map<std::string, Total, std::less<>> totals_;
};

std::string summary_table(const Totals& calls, const Totals& kernels);

}  // namespace cudalib::trace
