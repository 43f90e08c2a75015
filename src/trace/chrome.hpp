// Records as the events of a Chrome trace. docs/tracing.md describes the format.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include <cudalib/trace.hpp>

#include "trace/lanes.hpp"

namespace cudalib::trace {

/// A file is the header, any number of events, and the trailer.
class ChromeFormat {
 public:
  static constexpr std::string_view trailer = "\n]}\n";

  ChromeFormat();

  std::string header() const;
  void append(std::string& text, const Call& call);
  void append(std::string& text, const Kernel& kernel);
  void append(std::string& text, const Copy& copy);
  void append(std::string& text, const Range& range);

 private:
  enum class Shows : std::uint8_t { calls, ranges, stream, graph_nodes };
  using Key = std::tuple<Shows, int, std::uint64_t, std::uint64_t>;  // device, stream, thread
  struct Track {
    Lanes lanes;
    std::vector<std::uint64_t> ids;  // of each lane
  };
  struct Slice {
    std::string_view name;
    std::string_view category;
    Clock::time_point start;
    std::chrono::nanoseconds duration;
  };

  static std::string name_of(const Key& key);
  /// The track's id for this slice. A new track is first named in `text`.
  std::uint64_t place(std::string& text, const Key& key, const Slice& slice);
  void open_event(std::string& text, std::string_view phase, const Slice& slice,
                  std::uint64_t track) const;
  /// Leaves the slice's arguments open.
  void open_slice(std::string& text, const Slice& slice, std::uint64_t track) const;
  /// The same for the GPU's work, after the arrow from its cause.
  template <class Work>
  void open_work(std::string& text, const Work& work, std::string_view name,
                 std::string_view category);

  std::string process_;
  std::map<Key, Track> tracks_;
  std::uint64_t next_track_ = 1'000'000'000;  // above any thread's id
  std::uint64_t arrows_ = 0;
};

}  // namespace cudalib::trace
