// What was known of the GPU's work when it was queued, kept until its record comes.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <cudalib/trace.hpp>

namespace cudalib::trace::cupti {

/// What came of asking for a kernel's counters.
struct Measurement {
  std::vector<Metric> metrics;
  std::chrono::nanoseconds duration{};  // of one run, undisturbed by the replay
  std::string note;
};

struct Origin {
  Cause cause;
  std::uint64_t thread = 0;
  std::uint64_t stream = unknown_stream;
  bool is_graph = false;
  bool is_hidden = false;  // a listener's own work
  std::shared_ptr<const Measurement> measurement;
};

/// By CUPTI's number for the driver's call. The oldest go, so memory stays bounded.
void remember_origin(std::uint32_t correlation, const Origin& origin);
void finish_origin(std::uint32_t correlation, std::shared_ptr<const Measurement> measurement);

/// An Origin as it is made where the call is unknown.
Origin find_origin(std::uint32_t correlation);

}  // namespace cudalib::trace::cupti
