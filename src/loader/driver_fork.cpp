#include "loader/driver_fork.hpp"

#include <atomic>

#include "base/fork.hpp"
#include "base/platform.hpp"
#include "loader/specs.hpp"

namespace cudalib::detail {
namespace {

ForkMark driver_loaded;

/// The runtime, or another package, may have loaded the driver without telling us.
void look_for_driver() {
  const LibrarySpec* driver = driver_spec();
  if (driver != nullptr && platform::is_loaded(platform::file_name(driver->files[0]))) {
    driver_loaded.set();
  }
}

}  // namespace

void look_for_driver_at_forks() {
  static std::atomic<bool> looking{false};
  if (!looking.exchange(true)) on_fork(look_for_driver, nullptr);
}

void note_opened(const LibrarySpec& spec) {
  look_for_driver_at_forks();
  if (*spec.driver.init_symbol != '\0') driver_loaded.set();
}

bool forked_after_cuda() noexcept { return driver_loaded.is_inherited(); }

}  // namespace cudalib::detail
