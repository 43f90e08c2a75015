#include "release.hpp"

#include <atomic>
#include <chrono>
#include <system_error>
#include <thread>

#include <pybind11/pybind11.h>

#include "gil.hpp"
#include "streams/hold.hpp"
#include "streams/process.hpp"

namespace py = pybind11;

namespace cudalib::python {
namespace {

// The timer thread only reminds the main thread, so a program with one thread keeps all its CUDA
// calls and finalizers on that one.
constexpr std::chrono::milliseconds reminder_interval{10};

std::atomic<bool> timer_runs{false};
std::atomic<bool> reminder_is_queued{false};
std::atomic<bool> timer_is_in_python{false};
std::atomic<bool> python_is_exiting{false};

int on_reminder(void*) noexcept {  // NOLINT(bugprone-exception-escape): only without memory
  if (!python_is_exiting) poll_and_release();
  reminder_is_queued = false;
  return 0;
}

void remind() {
  timer_is_in_python = true;
  if (!python_is_exiting && !reminder_is_queued.exchange(true) &&
      Py_AddPendingCall(on_reminder, nullptr) != 0) {
    reminder_is_queued = false;
  }
  timer_is_in_python = false;
}

void run_timer() {
  do {
    std::this_thread::sleep_for(reminder_interval);
    if (python_is_exiting) return;
    if (streams::any_pending()) {
      remind();
      continue;
    }
    timer_runs = false;
    if (!streams::any_pending() || timer_runs.exchange(true)) return;
  } while (true);
}

void start_timer() {
  if (timer_runs || streams::forked() || timer_runs.exchange(true)) return;
  try {
    std::thread(run_timer).detach();
  } catch (const std::system_error&) {
    timer_runs = false;  // later calls still release
  }
}

void stop_timer() {
  python_is_exiting = true;
  while (timer_is_in_python && !streams::forked()) std::this_thread::yield();
}

}  // namespace

void release_finished() {
  if (!streams::any_finished()) return;
  for (streams::Finished& finished : streams::take_finished()) {
    // A finalizer may free memory, which needs a context and must spare captures.
    if (finished.context) finished.context->release([&] { finished.held.reset(); });
  }
}

void poll_and_release() {
  if (!streams::any_pending()) return;
  without_gil(streams::poll);
  release_finished();
}

void release_periodically() {
  py::module_::import("atexit").attr("register")(py::cpp_function(stop_timer));
  streams::set_wake(start_timer);
}

}  // namespace cudalib::python
