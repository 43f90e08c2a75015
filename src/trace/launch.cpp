#include "trace/launch.hpp"

#include <charconv>
#include <cstring>
#include <utility>

#include "trace/value.hpp"

namespace cudalib::trace {
namespace {

using Kind = GpuRole::Kind;

constexpr std::pair<std::string_view, Kind> role_kinds[] = {
    {"launches_kernel", Kind::launches_kernel},
    {"launches_graph", Kind::launches_graph},
    {"synchronizes", Kind::synchronizes},
    {"releases_context", Kind::releases_context},
    {"resets_context", Kind::resets_context},
    {"destroys_context", Kind::destroys_context},
    {"copies", Kind::copies},
    {"begins_capture", Kind::begins_capture},
    {"ends_capture", Kind::ends_capture},
};

constexpr std::uint64_t legacy_stream = 1;

}  // namespace

GpuRole read_gpu_role(std::string_view words) {
  GpuRole role;
  while (!words.empty()) {
    std::string_view value = take_word(words, ',');
    const std::string_view key = take_word(value, '=');
    int number = GpuRole::absent;
    std::from_chars(value.data(), value.data() + value.size(), number);
    if (key == "subject") role.subject = number;
    if (key == "stream") role.stream = number;
    if (key == "stream_at") role.stream_at = number;
    if (key == "runtime") role.runtime = true;
    if (key == "per_thread") role.per_thread = true;
    for (const auto& [name, kind] : role_kinds) {
      if (key == name) role.kind = kind;
    }
  }
  return role;
}

std::uint64_t launch_stream(const GpuRole& role, const detail::Word* arguments) {
  std::uint64_t stream = role.stream == GpuRole::absent ? 0 : arguments[role.stream];
  if (role.stream_at != GpuRole::absent && stream != 0) {
    std::memcpy(&stream, reinterpret_cast<const char*>(stream) + role.stream_at, sizeof stream);
  }
  if (stream == 0 && role.per_thread) return per_thread_stream;
  return stream == legacy_stream ? 0 : stream;
}

}  // namespace cudalib::trace
