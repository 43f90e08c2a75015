#include "trace/totals.hpp"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "trace/facts.hpp"
#include "trace/text.hpp"

namespace cudalib::trace {
namespace {

// Below this share of both peaks, NVIDIA's profiler too blames latency.
constexpr double busy_percent = 60;

std::string row(std::initializer_list<std::string> figures, const std::string& name) {
  constexpr std::size_t width = 10;
  std::string line;
  for (const std::string& figure : figures) {
    line.append(width - std::min(width, figure.size()), ' ').append(figure).append(" ");
  }
  return line + " " + name + "\n";
}

std::string percent(double value) { return fixed(std::llround(value * 10), 1) + "%"; }

std::chrono::nanoseconds mean(const Total& total) {
  return total.duration / static_cast<std::int64_t>(total.count);
}

std::string time_rows(const std::vector<Total>& totals, bool with_failures) {
  double all = 0;
  for (const Total& total : totals) all += static_cast<double>(total.duration.count());
  std::string text;
  for (const Total& total : totals) {
    const double share = static_cast<double>(total.duration.count()) / std::max(all, 1.0);
    text +=
        row({std::to_string(total.count), duration_text(total.duration), duration_text(mean(total)),
             percent(share * 100), with_failures ? std::to_string(total.failures) : ""},
            total.name);
  }
  return text;
}

std::string copy_rows(const std::vector<Total>& totals) {
  std::string text;
  for (const Total& total : totals) {
    const auto bytes = static_cast<double>(total.bytes);
    const auto nanoseconds = std::max(static_cast<double>(total.duration.count()), 1.0);
    text +=
        row({std::to_string(total.count), duration_text(total.duration), duration_text(mean(total)),
             size_text(bytes), size_text(bytes / nanoseconds * 1e9) + "/s"},
            total.name);
  }
  return text;
}

double value_of(const Total& total, std::string_view name) {
  for (const Metric& metric : total.metrics) {
    if (metric.name == name) return metric.value;
  }
  return NAN;
}

std::string bound_rows(const std::vector<Total>& totals) {
  const std::string_view memory_share = facts("metric memory").at(0);
  const std::string_view arithmetic_share = facts("metric arithmetic").at(0);
  std::string text;
  for (const Total& total : totals) {
    const double memory = value_of(total, memory_share);
    const double arithmetic = value_of(total, arithmetic_share);
    if (!std::isfinite(memory + arithmetic)) continue;
    const char* const greater = memory > arithmetic ? "memory" : "arithmetic";
    const char* const bound = std::max(memory, arithmetic) < busy_percent ? "latency" : greater;
    text += row({percent(memory), percent(arithmetic), bound}, total.name);
  }
  return text;
}

std::string metric_rows(const std::vector<Total>& totals) {
  std::string text;
  for (const Total& total : totals) {
    if (!total.metrics.empty()) text += total.name + "\n";
    for (const Metric& metric : total.metrics) {
      const bool is_large = !(std::abs(metric.value) < 1e12);
      const std::string value = is_large ? to_string(metric.value)
                                         : (metric.value < 0 ? "-" : "") +
                                               fixed(std::llround(std::abs(metric.value) * 100), 2);
      text += std::string(21 - std::min<std::size_t>(21, value.size()), ' ') + value + "  " +
              metric.name + "\n";
    }
  }
  return text;
}

std::string table(const std::string& head, const std::string& rows) {
  return rows.empty() ? rows : "\n" + head + rows;
}

}  // namespace

void Totals::add(std::string_view name, const Total& part) {
  if (part.count == 0) return;
  auto entry = sums_.find(name);
  if (entry == sums_.end()) entry = sums_.emplace(name, Sum{{std::string(name)}, {}}).first;
  auto& [total, runs] = entry->second;
  total.count += part.count;
  total.failures += part.failures;
  total.duration += part.duration;
  total.bytes += part.bytes;
  for (const Metric& metric : part.metrics) {
    std::size_t i = 0;
    while (i < runs.size() && total.metrics[i].name != metric.name) ++i;
    if (i == runs.size()) {
      total.metrics.push_back({metric.name, 0});
      runs.push_back(0);
    }
    double& so_far = total.metrics[i].value;
    so_far += (metric.value - so_far) / static_cast<double>(++runs[i]);
  }
}

std::vector<Total> Totals::hottest_first() const {
  std::multimap<std::chrono::nanoseconds, const Total*, std::greater<>> order;
  for (const auto& entry : sums_) order.emplace(entry.second.total.duration, &entry.second.total);
  std::vector<Total> sorted;
  sorted.reserve(order.size());
  for (const auto& entry : order) sorted.push_back(*entry.second);
  return sorted;
}

void Summary::add(const Kernel& kernel) {
  (kernel.in_graph ? graph_kernels : kernels)
      .add(kernel.name, {{}, 1, 0, kernel.duration, 0, kernel.metrics});
  if (!kernel.note.empty()) notes[kernel.name] = kernel.note;
}

void Summary::add(const Copy& copy) {
  copies.add(copy.kind, {{}, 1, 0, copy.duration, copy.bytes});
}

std::string Summary::text(const Totals& calls) const {
  const std::vector<Total> by_kernel = kernels.hottest_first();
  const auto kernel_head = [](const char* name) {
    return row({"launches", "GPU time", "mean", "share", ""}, name);
  };
  std::string text = row({"calls", "total", "mean", "share", "failures"}, "function");
  text += time_rows(calls.hottest_first(), true);
  text += table(row({"copies", "GPU time", "mean", "bytes", "bandwidth"}, "kind"),
                copy_rows(copies.hottest_first()));
  text += table(kernel_head("kernel"), time_rows(by_kernel, false));
  text +=
      table(kernel_head("kernel within (graph)"), time_rows(graph_kernels.hottest_first(), false));
  text += table("counters, as the mean of a kernel's launches\n", metric_rows(by_kernel));
  text += table(row({"memory", "arithmetic", "bound by"}, "kernel (shares of the peaks)"),
                bound_rows(by_kernel));
  std::string reasons;
  for (const auto& [name, note] : notes) reasons.append(name).append(": ").append(note) += '\n';
  return text + table("without counters\n", reasons);
}

}  // namespace cudalib::trace
