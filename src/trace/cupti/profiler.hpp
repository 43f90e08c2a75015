// CUPTI's range profiler on one context. It runs a kernel as often as the counters need, and puts
// the memory back between the runs.
#pragma once

#include <string>
#include <vector>

#include "trace/cupti/metrics.hpp"
#include "trace/cupti/origins.hpp"

namespace cudalib::trace::cupti {

class Profiler {
 public:
  /// Throws std::invalid_argument for an unknown metric, and Error.
  Profiler(CUcontext context, std::vector<std::string> metrics);
  Profiler(const Profiler&) = delete;
  Profiler& operator=(const Profiler&) = delete;
  ~Profiler();

  CUcontext context() const { return context_; }
  const std::vector<std::string>& metrics() const { return metrics_; }

  /// Around one launch.
  void start();
  Measurement stop();

 private:
  CUcontext context_;
  std::vector<std::string> metrics_;
  std::vector<const char*> names_;  // those, and last the kernel's duration
  Chip chip_;
  Image configuration_;
  Image counters_;
  CUpti_RangeProfiler_Object* profiler_ = nullptr;
};

}  // namespace cudalib::trace::cupti
