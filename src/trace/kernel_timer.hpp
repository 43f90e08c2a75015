// GPU time of kernels, from a pair of events around each launch. Launches never wait for it.
#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <string>

#include <cudalib/detail/symbol.hpp>
#include <cudalib/trace.hpp>

#include "trace/driver.hpp"
#include "trace/launch.hpp"

namespace cudalib::trace {

/// A launch between its two events. `start` is null where it isn't timed.
struct Launch {
  Handle context = nullptr;
  Handle start = nullptr;
  Handle end = nullptr;
  std::uint64_t stream = 0;
  std::uint64_t thread = 0;
  Cause cause;
  const std::string* name = nullptr;
  std::shared_ptr<std::mutex> turn;  // held between the events
};

/// To be called around each function that has a GpuRole.
Launch before_gpu_call(const GpuRole& role, const detail::Word* arguments) noexcept;
void after_gpu_call(const GpuRole& role, const detail::Word* arguments, Launch& launch,
                    bool succeeded) noexcept;

/// Publishes the kernels launched so far, waiting a few seconds at most for them to finish.
void finish_kernels() noexcept;

/// How many successful launches have no Kernel record.
std::uint64_t untimed_launches() noexcept;

}  // namespace cudalib::trace
