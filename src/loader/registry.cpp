#include "loader/registry.hpp"

#include <atomic>
#include <chrono>
#include <memory>

#include "base/fork.hpp"
#include "base/platform.hpp"
#include "loader/loader.hpp"

namespace cudalib::detail {
namespace {

using Clock = std::chrono::steady_clock;

/// A map that only grows, and needs no lock.
template <class Key, class Value>
class GrowingMap {
 public:
  struct Entry {
    Key key;
    Value value{};
    Entry* next = nullptr;
  };

  template <class View>
  Entry& at(const View& key) {
    std::unique_ptr<Entry> added;
    Entry* first = first_.load();
    do {
      for (Entry* entry = first; entry != nullptr; entry = entry->next) {
        if (entry->key == key) return *entry;
      }
      if (!added) added.reset(new Entry{Key(key)});
      added->next = first;
    } while (!first_.compare_exchange_weak(first, added.get()));
    return *added.release();
  }

 private:
  std::atomic<Entry*> first_{nullptr};
};

struct State {
  std::atomic<Library*> library{nullptr};
  std::atomic<const char*> failure{nullptr};
  std::atomic<Clock::rep> failed_at{0};
};

GrowingMap<const LibrarySpec*, State> states;
GrowingMap<std::string, bool> texts;

ForkMark driver_loaded;

/// The runtime, or another package, may have loaded the driver without telling us.
void look_for_driver() {
  const LibrarySpec* driver = driver_spec();
  if (driver != nullptr && platform::is_loaded(platform::file_name(driver->files[0]))) {
    driver_loaded.set();
  }
}

}  // namespace

const LibrarySpec* find_spec(std::string_view name) noexcept {
  for (const LibrarySpec* spec : catalog()) {
    if (name == spec->name) return spec;
  }
  return nullptr;
}

const LibrarySpec* driver_spec() noexcept {
  for (const LibrarySpec* spec : catalog()) {
    if (*spec->driver.init_symbol != '\0') return spec;
  }
  return nullptr;
}

Library* opened(const LibrarySpec& spec) { return states.at(&spec).value.library.load(); }

Library& record_opened(const LibrarySpec& spec, void* handle, const std::string& path,
                       const std::string& found_by) {
  look_for_driver_at_forks();
  if (&spec == driver_spec()) driver_loaded.set();
  auto library = std::make_unique<Library>(spec, handle, path, found_by);
  Library* earlier = nullptr;
  if (!states.at(&spec).value.library.compare_exchange_strong(earlier, library.get())) {
    return *earlier;
  }
  return *library.release();
}

void record_failure(const LibrarySpec& spec, std::string_view reason) {
  State& state = states.at(&spec).value;
  state.failed_at = Clock::now().time_since_epoch().count();
  state.failure = keep_text(reason);
}

const char* recent_failure(const LibrarySpec& spec) {
  const State& state = states.at(&spec).value;
  const auto age = Clock::now().time_since_epoch() - Clock::duration(state.failed_at.load());
  return age < std::chrono::seconds(1) ? state.failure.load() : nullptr;
}

const char* keep_text(std::string_view text) { return texts.at(text).key.c_str(); }

void look_for_driver_at_forks() {
  static std::atomic<bool> looking{false};
  if (!looking.exchange(true)) on_fork(look_for_driver, nullptr);
}

bool forked_after_cuda() noexcept { return driver_loaded.is_inherited(); }

}  // namespace cudalib::detail
