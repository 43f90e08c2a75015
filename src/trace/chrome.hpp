// Records as the events of a Chrome trace. docs/tracing.md describes the format.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>

#include <cudalib/trace.hpp>

namespace cudalib::trace {

/// A file is the header, any number of events, and the trailer.
class ChromeFormat {
 public:
  static constexpr std::string_view trailer = "\n]}\n";

  ChromeFormat();

  std::string header() const;
  void append(std::string& text, const Call& call);
  void append(std::string& text, const Kernel& kernel);

 private:
  static constexpr int host = -1;
  using Track = std::tuple<int, std::uint64_t, std::uint64_t>;  // device or host, stream, thread

  std::uint64_t open_track(std::string& text, const Track& track);
  void open_event(std::string& text, std::string_view name, std::string_view category,
                  const Track& track, Clock::time_point start, std::chrono::nanoseconds duration);

  std::string process_;
  std::map<Track, std::uint64_t> tracks_;
  std::uint64_t next_stream_track_ = 1'000'000'000;  // above any thread's id
};

}  // namespace cudalib::trace
