// Sums by name, and the summary made of them.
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
  /// Adds `part`'s figures to those of `name`. Its metrics count as one run's.
  void add(std::string_view name, const Total& part);

  std::vector<Total> hottest_first() const;

 private:
  struct Sum {
    Total total;
    std::vector<std::uint64_t> runs;  // of each metric
  };
  std::map<std::string, Sum, std::less<>> sums_;
};

struct Summary {
  void add(const Kernel& kernel);
  void add(const Copy& copy);
  std::string text(const Totals& calls) const;

  Totals kernels;
  Totals graph_kernels;
  Totals copies;
  std::map<std::string, std::string> notes;  // by kernel
};

}  // namespace cudalib::trace
