// The driver's and the runtime's functions that matter to the timing of kernels.
#pragma once

#include <cstdint>
#include <string_view>

#include <cudalib/detail/symbol.hpp>

namespace cudalib::trace {

struct GpuRole {
  enum class Kind : std::uint8_t {
    none,
    launches_kernel,
    launches_graph,
    synchronizes,
    releases_context,  // which ends the context only if nobody else holds it
    resets_context,
    destroys_context,
  };
  static constexpr int no_argument = -1;
  static constexpr int in_configuration = -2;

  Kind kind = Kind::none;
  int subject = no_argument;  // the argument that is the kernel, the graph or the context
  int stream = no_argument;
  bool runtime = false;
  bool per_thread = false;  // whether the null stream is the thread's own
};

GpuRole gpu_role(std::string_view symbol);

/// The stream of a launch, as Kernel::stream gives it.
std::uint64_t launch_stream(const GpuRole& role, const detail::Word* arguments);

constexpr std::uint64_t per_thread_stream = 2;

}  // namespace cudalib::trace
