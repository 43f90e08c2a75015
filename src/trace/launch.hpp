// What a function means for the timing of kernels. Its library's TOML file says so.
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
    copies,
    begins_capture,
    ends_capture,
    synchronizes,
    releases_context,  // which ends the context only if nobody else holds it
    resets_context,
    destroys_context,
  };
  static constexpr int absent = -1;

  Kind kind = Kind::none;
  int subject = absent;    // the argument that is the kernel, the graph or the context
  int stream = absent;     // the argument that is the stream, or points to a struct that has it
  int stream_at = absent;  // the stream's offset in that struct
  bool runtime = false;
  bool per_thread = false;  // whether the null stream is the thread's own

  bool launches() const { return kind == Kind::launches_kernel || kind == Kind::launches_graph; }
};

/// From what follows the ';' of Symbol::signature.
GpuRole read_gpu_role(std::string_view words);

/// The stream of a launch, as Kernel::stream gives it.
std::uint64_t launch_stream(const GpuRole& role, const detail::Word* arguments);

constexpr std::uint64_t per_thread_stream = 2;

}  // namespace cudalib::trace
