#include "trace/totals.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "trace/text.hpp"

namespace cudalib::trace {
namespace {

std::string row(std::initializer_list<std::string> figures, const std::string& name) {
  constexpr std::size_t width = 10;
  std::string line;
  for (const std::string& figure : figures) {
    line.append(width - std::min(width, figure.size()), ' ').append(figure).append(" ");
  }
  return line + " " + name + "\n";
}

std::string rows(const std::vector<Total>& totals, bool with_failures) {
  double all = 0;
  for (const Total& total : totals) all += static_cast<double>(total.duration.count());
  std::string text;
  for (const Total& total : totals) {
    const double share = static_cast<double>(total.duration.count()) / std::max(all, 1.0);
    const auto mean = total.duration / static_cast<std::int64_t>(total.count);
    text += row({std::to_string(total.count), duration_text(total.duration), duration_text(mean),
                 fixed(std::llround(share * 1000), 1) + "%",
                 with_failures ? std::to_string(total.failures) : ""},
                total.name);
  }
  return text;
}

}  // namespace

void Totals::add(std::string_view name, const Total& part) {
  if (part.count == 0) return;
  auto entry = totals_.find(name);
  if (entry == totals_.end()) entry = totals_.emplace(name, Total{std::string(name)}).first;
  entry->second.count += part.count;
  entry->second.failures += part.failures;
  entry->second.duration += part.duration;
}

std::vector<Total> Totals::hottest_first() const {
  std::vector<Total> sorted;
  sorted.reserve(totals_.size());
  for (const auto& entry : totals_) sorted.push_back(entry.second);
  std::stable_sort(sorted.begin(), sorted.end(),
                   [](const Total& a, const Total& b) { return a.duration > b.duration; });
  return sorted;
}

std::string summary_table(const Totals& calls, const Totals& kernels) {
  std::string table = row({"calls", "total", "mean", "share", "failures"}, "function") +
                      rows(calls.hottest_first(), true);
  const std::string kernel_rows = rows(kernels.hottest_first(), false);
  if (kernel_rows.empty()) return table;
  return table + "\n" + row({"launches", "GPU time", "mean", "share", ""}, "kernel") + kernel_rows;
}

}  // namespace cudalib::trace
