// A chip's metrics: their names, and how they follow from its counters. This needs no GPU.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <cudalib/trace.hpp>

#include "trace/cupti/api.hpp"

namespace cudalib::trace::cupti {

using Image = std::vector<std::uint8_t>;

/// With "default" spelt out, and each name once.
std::vector<std::string> expand_metrics(const std::vector<std::string>& names);

/// Starts CUDA and CUPTI's profiler.
std::string chip_of_device(int device);

class Chip {
 public:
  /// `availability` says which counters a GPU of that chip has, and may be empty.
  Chip(std::string name, Image availability);
  Chip(const Chip&) = delete;
  Chip& operator=(const Chip&) = delete;
  ~Chip();

  std::map<std::string_view, CUpti_MetricType> families() const;
  MetricFamily family(std::string_view name, CUpti_MetricType type) const;

  /// Throws std::invalid_argument, with the nearest name, unless the chip has that metric.
  void require_metric(const std::string& name) const;

  /// Once for each Chip: which counters to read, in which passes.
  Image configure(std::vector<const char*>& metrics) const;
  std::vector<double> evaluate(const Image& counters, std::vector<const char*>& metrics) const;

 private:
  std::string name_;
  Image availability_;  // CUPTI keeps a pointer to it
  CUpti_Profiler_Host_Object* host_;
};

}  // namespace cudalib::trace::cupti
