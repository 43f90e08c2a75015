#include "loader/registry.hpp"

#include <atomic>
#include <chrono>
#include <memory>

#include "loader/driver_fork.hpp"
#include "loader/growing_map.hpp"
#include "loader/specs.hpp"

namespace cudalib::detail {
namespace {

using Clock = std::chrono::steady_clock;

struct State {
  std::atomic<Library*> library{nullptr};
  std::atomic<const char*> failure{nullptr};
  std::atomic<Clock::rep> failed_at{0};
};

GrowingMap<const LibrarySpec*, State> states;
GrowingMap<std::string, bool> texts;

State& state_of(const LibrarySpec& spec) { return states.at(original_of(&spec)).value; }

}  // namespace

Library* opened(const LibrarySpec& spec) { return state_of(spec).library.load(); }

Library& record_opened(const LibrarySpec& spec, void* handle, const std::string& path,
                       const std::string& found_by) {
  note_opened(spec);
  auto library = std::make_unique<Library>(spec, handle, path, found_by);
  Library* earlier = nullptr;
  if (!state_of(spec).library.compare_exchange_strong(earlier, library.get())) {
    return *earlier;
  }
  return *library.release();
}

void record_failure(const LibrarySpec& spec, std::string_view reason) {
  State& state = state_of(spec);
  state.failed_at = Clock::now().time_since_epoch().count();
  state.failure = keep_text(reason);
}

const char* recent_failure(const LibrarySpec& spec) {
  const State& state = state_of(spec);
  const auto age = Clock::now().time_since_epoch() - Clock::duration(state.failed_at.load());
  return age < std::chrono::seconds(1) ? state.failure.load() : nullptr;
}

const char* keep_text(std::string_view text) { return texts.at(text).key.c_str(); }

}  // namespace cudalib::detail
