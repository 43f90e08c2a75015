// Which kernels have their counters read, and that nothing else is queued meanwhile.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "trace/cupti/api.hpp"
#include "trace/launch.hpp"

namespace cudalib::trace::cupti {

/// The metrics to read from now on.
void demand_counters(std::vector<std::string> metrics);

/// Throws what reading these would throw. It starts CUDA.
void try_counters(const std::vector<std::string>& metrics);

/// Around each call of the driver that queues work. The second tells whether it has finished the
/// call's Origin.
void begin_measurement(const GpuRole& role, const CUpti_CallbackData& call, std::uint64_t stream);
bool end_measurement(const GpuRole& role, std::uint32_t correlation, bool succeeded);

/// Whether a capture that began during the trace is still open.
bool is_any_captured();
void forget_captures();

/// Gives the counters back to other programs, if they are held on `context`, or on any for null.
void close_counters(CUcontext context);
/// The same if nobody wants them.
void close_idle_counters();

}  // namespace cudalib::trace::cupti
