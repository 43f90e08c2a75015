// Each thread's last error, and the words for a failed status.
#include <atomic>
#include <cstdlib>
#include <cstring>

#include "base/fork.hpp"
#include "base/platform.hpp"
#include "loader/loader.hpp"
#include "loader/registry.hpp"
#include "loader/search.hpp"

namespace cudalib {
namespace detail {
namespace {

// Plain pointers, because a thread_local string is destroyed before exit handlers run.
thread_local const char* last_reason = "";
thread_local const LibrarySpec* last_failed_stub = nullptr;

/// The library itself or, for a part, its first dependency: that has the names of its statuses.
const LibrarySpec* whole_of(const LibrarySpec& spec) noexcept {
  const bool is_part = spec.statuses.empty() && *spec.status_text == '\0' &&
                       spec.failure_status != 0 && !spec.dependencies.empty();
  const LibrarySpec* const whole = is_part ? find_spec(spec.dependencies[0]) : nullptr;
  return whole != nullptr && whole->failure_status == spec.failure_status ? whole : &spec;
}

/// Asks once in each process, since the answer can't change.
bool driver_refuses_to_start(const LibrarySpec& driver) {
  static std::atomic<unsigned> asked_in{0};
  static std::atomic<bool> refuses{false};
  if (asked_in == fork_generation) return refuses;
  try {
    void* init = open_library(driver).symbol(driver.driver.init_symbol);
    refuses = reinterpret_cast<int (*)(unsigned)>(init)(0) == driver.driver.forked_status;
  } catch (const Error&) {
    return false;
  }
  asked_in = fork_generation.load();
  return refuses;
}

/// A parent that only loaded the driver, as `import torch` does, leaves its child a working one.
/// Only starting the driver tells the two apart.
bool came_from_fork(const LibrarySpec& spec, int status, const char* function) {
  if (!forked_after_cuda() || spec.host_only) return false;
  const DriverSpec& driver = driver_spec()->driver;
  if (driver.forked_status == 0) return true;  // there is no way to tell
  if (function != nullptr && std::string_view(function) == driver.init_symbol) {
    return status == driver.forked_status;
  }
  return driver_refuses_to_start(*driver_spec());
}

/// NVIDIA's libraries ask the OS for the driver themselves, and may get a stub that we passed over.
std::string stub_note(int status) {
  const LibrarySpec* driver = driver_spec();
  if (driver == nullptr || status != driver->driver.stub_status) return {};
  std::string ignored;
  void* handle = platform::open(platform::file_name(driver->files[0]), ignored);
  if (handle == nullptr) return {};
  const std::string path = is_stub(*driver, handle) ? platform::path_of(handle) : "";
  platform::close(handle);
  if (path.empty()) return {};
  return "\n" + path +
         " was loaded as the driver, but this file is a stub. Take its folder off the library "
         "path.";
}

}  // namespace

// NOLINTNEXTLINE(performance-unnecessary-value-param)
void set_last_error(std::string reason, const LibrarySpec* failed_stub) noexcept {
  try {
    last_reason = keep_text(reason);
  } catch (const std::bad_alloc&) {
    last_reason = "out of memory";
  }
  last_failed_stub = failed_stub;
}

const char* last_error_text() noexcept { return last_reason; }

bool stub_has_failed(const char* library, const char* function) {
  const LibrarySpec* const failed = last_failed_stub;
  if (failed == nullptr) return false;
  const std::string_view name = library;
  if (name != failed->name && name != whole_of(*failed)->name) return false;
  const Library* const open = opened(*failed);
  if (open == nullptr || function == nullptr) return true;
  // A symbol that the library has may still be refused, and then the reason starts with it.
  const std::string start = std::string(function) + ' ';
  return !open->has(function) || std::string_view(last_reason).substr(0, start.size()) == start;
}

const char* status_name(const LibrarySpec& spec, int status) noexcept {
  const LibrarySpec& whole = *whole_of(spec);
  for (const StatusName& known : whole.statuses) {
    if (known.value == status) return known.name;
  }
  const char* name = nullptr;
  long newest = -1;
  for (const char* row = whole.status_text; *row != '\0'; row += std::strlen(row) + 1) {
    char* rest = nullptr;
    if (static_cast<int>(std::strtoll(row, &rest, 10)) != status) continue;
    const long since = *rest == '@' ? std::strtol(rest + 1, &rest, 10) : 0;
    const Library* const library = since != 0 ? opened(whole) : nullptr;
    if (since <= newest || since > (library != nullptr ? library->version() : 0)) continue;
    newest = since;
    name = rest + 1;
  }
  return name;
}

std::string describe_status(const LibrarySpec& spec, int status, const char* function) {
  const char* name = status_name(spec, status);
  std::string text = function != nullptr ? function : std::string("a ") + spec.name + " call";
  text += std::string(" failed with ") + (name != nullptr ? name : "an unknown status") + " (" +
          std::to_string(status) + ")";
  if (status == spec.failure_status && stub_has_failed(spec.name, function)) {
    return text + ": " + last_reason;
  }
  if (came_from_fork(spec, status, function)) {
    text +=
        "\nThis process was forked after its parent had started CUDA, and CUDA doesn't survive a "
        "fork. Fork before the first CUDA call, or start a fresh process (in Python, use "
        "multiprocessing's \"spawn\" method).";
  }
  return text + stub_note(status);
}

void throw_status(const char* library, int status, const char* function) {
  const LibrarySpec* spec = find_spec(library);
  LibrarySpec unknown{};
  unknown.name = library;
  if (spec == nullptr) spec = &unknown;
  const char* name = status_name(*spec, status);
  throw Error(describe_status(*spec, status, function), status, name != nullptr ? name : "",
              library, function != nullptr ? function : "");
}

void throw_if_failure(const char* library, int status, const char* function) {
  const LibrarySpec* spec = find_spec(library);
  if (spec == nullptr || is_failure(*spec, status)) throw_status(library, status, function);
}

}  // namespace detail

std::string last_error() { return detail::last_error_text(); }

}  // namespace cudalib
