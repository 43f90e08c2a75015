#include "unlocked.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "compute/process.hpp"
#include "gil.hpp"
#include "loader/os.hpp"

namespace cudalib::python {
namespace {

using std::chrono::steady_clock;

constexpr std::chrono::seconds longest_exit_delay{10};

std::atomic<int> working{0};

/// CUDA's libraries tear themselves down at exit, and crash a thread that is still inside them.
void wait_for_work() {
  const auto deadline = steady_clock::now() + longest_exit_delay;
  while (working > 0 && steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace

Unlocked::Unlocked() noexcept {
  ++working;
  state_ = Py_IsInitialized() != 0 && PyGILState_Check() != 0 ? PyEval_SaveThread() : nullptr;
}

Unlocked::~Unlocked() {
  --working;
  if (state_ != nullptr) retake_gil(state_);
}

void Unlocked::delay_exit() {
  Py_AtExit([] {
    wait_for_work();
    // In a child, the driver's own clean-up would crash on what the parent's transfers left.
    if (compute::detail::forked()) detail::skip_exit_handlers();
  });
  detail::after_fork_in_child([] { working = 0; });
}

}  // namespace cudalib::python
