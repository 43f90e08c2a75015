#include "trace/launch.hpp"

#include <cstring>
#include <utility>

namespace cudalib::trace {
namespace {

using Kind = GpuRole::Kind;

constexpr std::pair<std::string_view, GpuRole> roles[] = {
    {"cuLaunchKernel", {Kind::launches_kernel, 0, 8}},
    {"cuLaunchKernelEx", {Kind::launches_kernel, 1, GpuRole::in_configuration}},
    {"cuLaunchCooperativeKernel", {Kind::launches_kernel, 0, 8}},
    {"cuLaunch", {Kind::launches_kernel, 0}},
    {"cuLaunchGrid", {Kind::launches_kernel, 0}},
    {"cuLaunchGridAsync", {Kind::launches_kernel, 0, 3}},
    {"cuGraphLaunch", {Kind::launches_graph, 0, 1}},
    {"cuCtxSynchronize", {Kind::synchronizes}},
    {"cuStreamSynchronize", {Kind::synchronizes}},
    {"cuEventSynchronize", {Kind::synchronizes}},
    {"cuDevicePrimaryCtxRelease", {Kind::releases_context}},
    {"cuDevicePrimaryCtxReset", {Kind::resets_context}},
    {"cuCtxDestroy", {Kind::destroys_context, 0}},
    {"cuCtxDetach", {Kind::destroys_context, 0}},
    {"cudaLaunchKernel", {Kind::launches_kernel, 0, 5}},
    {"cudaLaunchKernelExC", {Kind::launches_kernel, 1, GpuRole::in_configuration}},
    {"cudaLaunchCooperativeKernel", {Kind::launches_kernel, 0, 5}},
    {"cudaGraphLaunch", {Kind::launches_graph, 0, 1}},
    {"cudaDeviceSynchronize", {Kind::synchronizes}},
    {"cudaStreamSynchronize", {Kind::synchronizes}},
    {"cudaEventSynchronize", {Kind::synchronizes}},
    {"cudaDeviceReset", {Kind::resets_context}},
    {"cudaThreadExit", {Kind::resets_context}},
};

// Both CUlaunchConfig and cudaLaunchConfig_t have it after the grid, block and shared memory size.
constexpr std::size_t configured_stream_offset = 32;
constexpr std::uint64_t legacy_stream = 1;

}  // namespace

GpuRole gpu_role(std::string_view symbol) {
  const std::string_view stem = symbol.substr(0, symbol.find('_'));
  for (auto [name, role] : roles) {
    if (name != stem) continue;
    role.runtime = stem.substr(0, 4) == "cuda";
    role.per_thread = symbol.find("_ptsz") != std::string_view::npos;
    return role;
  }
  return {};
}

std::uint64_t launch_stream(const GpuRole& role, const detail::Word* arguments) {
  std::uint64_t stream = 0;
  if (role.stream >= 0) {
    stream = arguments[role.stream];
  } else if (role.stream == GpuRole::in_configuration && arguments[0] != 0) {
    const auto* configuration = reinterpret_cast<const char*>(arguments[0]);
    std::memcpy(&stream, configuration + configured_stream_offset, sizeof stream);
  }
  if (stream == 0 && role.per_thread) return per_thread_stream;
  return stream == legacy_stream ? 0 : stream;
}

}  // namespace cudalib::trace
