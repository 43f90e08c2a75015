#include "trace/chrome.hpp"

#include <cmath>
#include <type_traits>

#include "base/os.hpp"
#include "trace/launch.hpp"
#include "trace/text.hpp"

namespace cudalib::trace {
namespace {

// Past this many, old tracks are forgotten, and named again if they come back.
constexpr std::size_t max_tracks = 1024;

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

std::string json(const std::array<unsigned, 3>& sizes) {
  return "[" + std::to_string(sizes[0]) + "," + std::to_string(sizes[1]) + "," +
         std::to_string(sizes[2]) + "]";
}

std::string stream_name(std::uint64_t stream, std::uint64_t thread) {
  if (stream == unknown_stream) return "unknown stream";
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

std::string ChromeFormat::name_of(const Key& key) {
  const auto [shows, device, stream, thread] = key;
  if (shows == Shows::calls) return "thread " + std::to_string(thread);
  if (shows == Shows::ranges) return "ranges of thread " + std::to_string(thread);
  return "GPU " + std::to_string(device) + ", " + stream_name(stream, thread) +
         (shows == Shows::graph_nodes ? ", within graphs" : "");
}

std::uint64_t ChromeFormat::place(std::string& text, const Key& key, const Slice& slice) {
  if (tracks_.size() >= max_tracks && tracks_.count(key) == 0) tracks_.clear();
  Track& track = tracks_[key];
  const bool nests = std::get<Shows>(key) == Shows::calls;
  const std::size_t lane = nests ? 0 : track.lanes.place(slice.start, slice.start + slice.duration);
  if (lane == track.ids.size()) {
    track.ids.push_back(nests ? std::get<3>(key) : next_track_++);
    const std::string name = name_of(key) + (lane > 0 ? " (" + std::to_string(lane + 1) + ")" : "");
    text.append(
            ",\n"
            R"({"ph":"M","name":"thread_name","pid":)")
        .append(process_);
    text.append(R"(,"tid":)").append(std::to_string(track.ids.back()));
    text.append(R"(,"args":{"name":)").append(quote(name)).append("}}");
  }
  return track.ids[lane];
}

void ChromeFormat::open_event(std::string& text, std::string_view phase, const Slice& slice,
                              std::uint64_t track) const {
  text.append(
          ",\n"
          R"({"ph":")")
      .append(phase);
  text.append(R"(","name":)").append(quote(slice.name));
  text.append(R"(,"cat":)").append(quote(slice.category));
  text.append(R"(,"pid":)").append(process_);
  text.append(R"(,"tid":)").append(std::to_string(track));
  text.append(R"(,"ts":)").append(microseconds(slice.start.time_since_epoch()));
}

void ChromeFormat::open_slice(std::string& text, const Slice& slice, std::uint64_t track) const {
  open_event(text, "X", slice, track);
  text.append(R"(,"dur":)").append(microseconds(slice.duration)).append(R"(,"args":{)");
}

template <class Work>
void ChromeFormat::open_work(std::string& text, const Work& work, std::string_view name,
                             std::string_view category) {
  const Slice slice{name, category, work.start, work.duration};
  const std::uint64_t owner = work.stream == per_thread_stream ? work.thread : 0;
  const Shows shows = work.in_graph ? Shows::graph_nodes : Shows::stream;
  const std::uint64_t track = place(text, {shows, work.device, work.stream, owner}, slice);
  const Cause& cause = work.cause;
  const bool has_arrow = !cause.function.empty() && !work.in_graph;
  if (has_arrow) {
    const Slice from{cause.function, "cause", cause.start, cause.duration};
    const std::uint64_t thread = place(text, {Shows::calls, 0, 0, work.thread}, from);
    if (cause.call == 0) {
      open_slice(text, from, thread);
      text += "}}";
    }
    // Viewers tie an arrow's start to the slice around it, and with "bp" its end too.
    const std::string id = R"(,"id":)" + std::to_string(++arrows_) + "}";
    open_event(text, "s", {"queues", "cause", cause.start, {}}, thread);
    text += id;
    open_event(text, "f", {"queues", "cause", work.start, {}}, track);
    text.append(R"(,"bp":"e")").append(id);
  }
  open_slice(text, slice, track);
  text.append(R"("device":)").append(std::to_string(work.device));
  text.append(R"(,"stream":)").append(json(Address{work.stream}));
  text.append(R"(,"thread":)").append(std::to_string(work.thread));
  if (!cause.function.empty()) text.append(R"(,"cause":)").append(quote(cause.function));
}

void ChromeFormat::append(std::string& text, const Call& call) {
  const Slice slice{call.function, call.library, call.start, call.duration};
  open_slice(text, slice, place(text, {Shows::calls, 0, 0, call.thread}, slice));
  for (const Argument& argument : call.arguments) {
    text.append(quote(argument.name)).append(":").append(json(argument.value)).append(",");
  }
  const bool returns = !std::holds_alternative<std::monostate>(call.result);
  text.append(R"("return":)").append(returns ? json(call.result) : "null").append("}}");
}

void ChromeFormat::append(std::string& text, const Kernel& kernel) {
  open_work(text, kernel, kernel.name, kernel.in_graph ? "graph_kernel" : "kernel");
  if (kernel.block[0] != 0) {
    text.append(R"(,"grid":)").append(json(kernel.grid));
    text.append(R"(,"block":)").append(json(kernel.block));
    text.append(R"(,"registers":)").append(std::to_string(kernel.registers));
    text.append(R"(,"shared_memory":)").append(std::to_string(kernel.shared_memory));
  }
  for (const Metric& metric : kernel.metrics) {
    text.append(",").append(quote(metric.name)).append(":").append(json(metric.value));
  }
  if (!kernel.note.empty()) text.append(R"(,"note":)").append(quote(kernel.note));
  text += "}}";
}

void ChromeFormat::append(std::string& text, const Copy& copy) {
  open_work(text, copy, copy.kind, copy.kind == "memset" ? "memset" : "memcpy");
  text.append(R"(,"bytes":)").append(std::to_string(copy.bytes)).append("}}");
}

void ChromeFormat::append(std::string& text, const Range& range) {
  const Slice slice{range.name, "range", range.start, range.duration};
  const Shows shows = range.nested ? Shows::calls : Shows::ranges;
  open_slice(text, slice, place(text, {shows, 0, 0, range.thread}, slice));
  text += "}}";
}

}  // namespace cudalib::trace
