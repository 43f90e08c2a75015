#include "trace/chrome.hpp"

#include <cmath>
#include <type_traits>

#include "base/os.hpp"
#include "trace/launch.hpp"
#include "trace/text.hpp"

namespace cudalib::trace {
namespace {

// Past this many, old tracks are forgotten, and named again if they come back.
constexpr std::size_t max_tracks = 4096;

std::string microseconds(std::chrono::nanoseconds time) { return fixed(time.count(), 3); }

std::string json(const Value& value) {
  const bool is_json = std::visit(
      [](const auto& held) {
        using Held = std::decay_t<decltype(held)>;
        if constexpr (std::is_floating_point_v<Held>) {
          return std::isfinite(held);
        } else {
          return std::is_integral_v<Held> || std::is_same_v<Held, std::string>;
        }
      },
      value);
  return is_json ? to_string(value) : quote(to_string(value));
}

std::string stream_name(std::uint64_t stream, std::uint64_t thread) {
  if (stream == per_thread_stream) return "stream of thread " + std::to_string(thread);
  return stream == 0 ? "default stream" : "stream " + to_string(Address{stream});
}

}  // namespace

ChromeFormat::ChromeFormat() : process_(std::to_string(detail::process_id())) {}

std::string ChromeFormat::header() const {
  return R"({"otherData":{"format":"cudalib-trace","version":1},"displayTimeUnit":"ns",)"
         "\"traceEvents\":[\n"
         R"({"ph":"M","name":"process_name","pid":)" +
         process_ + R"(,"args":{"name":"cudalib"}})";
}

std::uint64_t ChromeFormat::open_track(std::string& text, const Track& track) {
  if (const auto known = tracks_.find(track); known != tracks_.end()) return known->second;
  if (tracks_.size() >= max_tracks) tracks_.clear();
  const auto [device, stream, thread] = track;
  const std::uint64_t id = device == host ? thread : next_stream_track_++;
  const std::string name =
      device == host ? "thread " + std::to_string(thread)
                     : "GPU " + std::to_string(device) + ", " + stream_name(stream, thread);
  text +=
      ",\n"
      R"({"ph":"M","name":"thread_name","pid":)" +
      process_ + R"(,"tid":)" + std::to_string(id) + R"(,"args":{"name":)" + quote(name) + "}}";
  return tracks_[track] = id;
}

void ChromeFormat::open_event(std::string& text, std::string_view name, std::string_view category,
                              const Track& track, Clock::time_point start,
                              std::chrono::nanoseconds duration) {
  const std::uint64_t id = open_track(text, track);
  text.append(
          ",\n"
          R"({"ph":"X","name":)")
      .append(quote(name));
  text.append(R"(,"cat":)").append(quote(category));
  text.append(R"(,"pid":)").append(process_);
  text.append(R"(,"tid":)").append(std::to_string(id));
  text.append(R"(,"ts":)").append(microseconds(start.time_since_epoch()));
  text.append(R"(,"dur":)").append(microseconds(duration));
  text.append(R"(,"args":{)");
}

void ChromeFormat::append(std::string& text, const Call& call) {
  open_event(text, call.function, call.library, {host, 0, call.thread}, call.start, call.duration);
  for (const Argument& argument : call.arguments) {
    text.append(quote(argument.name)).append(":").append(json(argument.value)).append(",");
  }
  const bool returns = !std::holds_alternative<std::monostate>(call.result);
  text.append(R"("return":)").append(returns ? json(call.result) : "null").append("}}");
}

void ChromeFormat::append(std::string& text, const Kernel& kernel) {
  const std::uint64_t owner = kernel.stream == per_thread_stream ? kernel.thread : 0;
  open_event(text, kernel.name, "kernel", {kernel.device, kernel.stream, owner}, kernel.start,
             kernel.duration);
  text.append(R"("device":)").append(std::to_string(kernel.device));
  text.append(R"(,"stream":)").append(json(Address{kernel.stream}));
  text.append(R"(,"thread":)").append(std::to_string(kernel.thread)).append("}}");
}

}  // namespace cudalib::trace
