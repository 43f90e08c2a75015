#include "trace/cupti/metrics.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "trace/facts.hpp"
#include "trace/text.hpp"
#include "trace/value.hpp"

namespace cudalib::trace {
namespace cupti {
namespace {

constexpr std::size_t most_metrics = 1024;

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t i = 1; i < costs.size(); ++i) {
      const std::size_t changed = diagonal + (letter != to[i - 1] ? 1 : 0);
      diagonal = std::exchange(costs[i], std::min({changed, costs[i] + 1, costs[i - 1] + 1}));
    }
  }
  return costs.back();
}

template <class Names>
std::string nearest(std::string_view name, const Names& names) {
  std::pair<std::size_t, std::string_view> best{std::string::npos, {}};
  for (const std::string_view other : names) {
    best = std::min(best, {edit_distance(name.substr(0, longest_text), other), other});
  }
  return std::string(best.second);
}

void require_chip(const std::string& name) {
  auto chips = up_to(&CUpti_Profiler_Host_GetSupportedChips_Params::ppChipNames);
  CUDALIB_CUPTI_CHECKED(cuptiProfilerHostGetSupportedChips, &chips);
  std::string known;
  for (std::size_t i = 0; i < chips.numChips; ++i) {
    if (name == chips.ppChipNames[i]) return;
    known.append(i == 0 ? "" : ", ").append(chips.ppChipNames[i]);
  }
  throw std::invalid_argument("CUPTI knows no chip " + quote(name) + ", but " + known);
}

}  // namespace

std::vector<std::string> expand_metrics(const std::vector<std::string>& names) {
  if (names.size() > most_metrics) {
    throw std::invalid_argument("at most " + std::to_string(most_metrics) + " metrics can be read");
  }
  std::vector<std::string> expanded;
  const auto add = [&](std::string_view name) {
    if (std::find(expanded.begin(), expanded.end(), name) == expanded.end())
      expanded.emplace_back(name);
  };
  for (const std::string& name : names) {
    if (name != "default") {
      add(name);
    } else {
      for (const char* use : {"metric memory", "metric arithmetic"}) add(facts(use).at(0));
    }
  }
  return expanded;
}

std::string chip_of_device(int device) {
  check(CUDALIB_FUNCTION_OF("cuda", cuInit)(0), "cuInit");
  auto start = up_to(&CUpti_Profiler_Initialize_Params::pPriv);
  CUDALIB_CUPTI_CHECKED(cuptiProfilerInitialize, &start);
  auto chip = up_to(&CUpti_Device_GetChipName_Params::pChipName);
  chip.deviceIndex = device;
  CUDALIB_CUPTI_CHECKED(cuptiDeviceGetChipName, &chip);
  return chip.pChipName;
}

Chip::Chip(std::string name, Image availability)
    : name_(std::move(name)), availability_(std::move(availability)) {
  auto host = up_to(&CUpti_Profiler_Host_Initialize_Params::pHostObject);
  host.profilerType = CUPTI_PROFILER_TYPE_RANGE_PROFILER;
  host.pChipName = name_.c_str();
  host.pCounterAvailabilityImage = availability_.empty() ? nullptr : availability_.data();
  CUDALIB_CUPTI_CHECKED(cuptiProfilerHostInitialize, &host);
  host_ = host.pHostObject;
}

Chip::~Chip() {  // NOLINT(bugprone-exception-escape): CUPTI is open
  auto end = up_to(&CUpti_Profiler_Host_Deinitialize_Params::pHostObject);
  end.pHostObject = host_;
  CUDALIB_CUPTI(cuptiProfilerHostDeinitialize)(&end);
}

std::map<std::string_view, CUpti_MetricType> Chip::families() const {
  std::map<std::string_view, CUpti_MetricType> types;
  for (const CUpti_MetricType type :
       {CUPTI_METRIC_TYPE_COUNTER, CUPTI_METRIC_TYPE_RATIO, CUPTI_METRIC_TYPE_THROUGHPUT}) {
    auto list = up_to(&CUpti_Profiler_Host_GetBaseMetrics_Params::numMetrics);
    list.pHostObject = host_;
    list.metricType = type;
    CUDALIB_CUPTI_CHECKED(cuptiProfilerHostGetBaseMetrics, &list);
    for (std::size_t i = 0; i < list.numMetrics; ++i) {
      // Those with a group before a dot are for sampling over time, and not for one kernel.
      const std::string_view name = list.ppMetricNames[i];
      if (name.find('.') == std::string_view::npos) types[name] = type;
    }
  }
  return types;
}

MetricFamily Chip::family(std::string_view name, CUpti_MetricType type) const {
  MetricFamily family{std::string(name), {}, {}, {}};
  // CUDA 12's CUPTI knows a family only by one of its members.
  constexpr const char* sure_suffixes[] = {".sum", ".ratio", ".avg.pct_of_peak_sustained_elapsed"};
  const std::string member = family.name + sure_suffixes[type];
  auto about = up_to(&CUpti_Profiler_Host_GetMetricProperties_Params::metricType);
  about.pHostObject = host_;
  about.pMetricName = member.c_str();
  CUDALIB_CUPTI_CHECKED(cuptiProfilerHostGetMetricProperties, &about);
  family.unit = about.pDimUnit != nullptr ? about.pDimUnit : "";
  family.description = clean_text(about.pDescription != nullptr ? about.pDescription : "", 1000);
  auto parts = up_to(&CUpti_Profiler_Host_GetSubMetrics_Params::ppSubMetrics);
  parts.pHostObject = host_;
  parts.metricType = type;
  parts.pMetricName = about.pMetricName;
  CUDALIB_CUPTI_CHECKED(cuptiProfilerHostGetSubMetrics, &parts);
  family.suffixes.assign(parts.ppSubMetrics, parts.ppSubMetrics + parts.numOfSubmetrics);
  return family;
}

void Chip::require_metric(const std::string& name) const {
  const std::size_t dot = std::min(name.find('.'), name.size());
  const std::string stem = name.substr(0, dot);
  const auto types = families();
  std::vector<std::string_view> names;
  names.reserve(types.size());
  for (const auto& entry : types) names.push_back(entry.first);
  const std::string nearest_stem = types.count(stem) != 0 ? stem : nearest(stem, names);
  const MetricFamily closest = family(nearest_stem, types.at(nearest_stem));
  const std::string meant =
      closest.name + nearest(dot < name.size() ? name.substr(dot) : ".sum", closest.suffixes);
  if (meant == name) return;
  throw std::invalid_argument("the " + name_ + " has no metric " + quote(clean_text(name.c_str())) +
                              ". The nearest is " + meant + "; `cudalib metrics` lists them all");
}

Image Chip::configure(std::vector<const char*>& metrics) const {
  auto add = up_to(&CUpti_Profiler_Host_ConfigAddMetrics_Params::numMetrics);
  add.pHostObject = host_;
  add.ppMetricNames = metrics.data();
  add.numMetrics = metrics.size();
  CUDALIB_CUPTI_CHECKED(cuptiProfilerHostConfigAddMetrics, &add);
  auto size = up_to(&CUpti_Profiler_Host_GetConfigImageSize_Params::configImageSize);
  size.pHostObject = host_;
  CUDALIB_CUPTI_CHECKED(cuptiProfilerHostGetConfigImageSize, &size);
  Image image(size.configImageSize);
  auto fill = up_to(&CUpti_Profiler_Host_GetConfigImage_Params::pConfigImage);
  fill.pHostObject = host_;
  fill.configImageSize = image.size();
  fill.pConfigImage = image.data();
  CUDALIB_CUPTI_CHECKED(cuptiProfilerHostGetConfigImage, &fill);
  return image;
}

std::vector<double> Chip::evaluate(const Image& counters, std::vector<const char*>& metrics) const {
  std::vector<double> values(metrics.size());
  auto ask = up_to(&CUpti_Profiler_Host_EvaluateToGpuValues_Params::pMetricValues);
  ask.pHostObject = host_;
  ask.pCounterDataImage = counters.data();
  ask.counterDataImageSize = counters.size();
  ask.ppMetricNames = metrics.data();
  ask.numMetrics = metrics.size();
  ask.pMetricValues = values.data();
  CUDALIB_CUPTI_CHECKED(cuptiProfilerHostEvaluateToGpuValues, &ask);
  return values;
}

}  // namespace cupti

std::vector<MetricFamily> metric_families(std::string_view part, const std::string& chip) {
  if (!chip.empty()) cupti::require_chip(chip);
  const cupti::Chip known(chip.empty() ? cupti::chip_of_device(0) : chip, {});
  std::vector<MetricFamily> families;
  for (const auto& [name, type] : known.families()) {
    if (name.find(part) != std::string_view::npos) families.push_back(known.family(name, type));
  }
  return families;
}

}  // namespace cudalib::trace
