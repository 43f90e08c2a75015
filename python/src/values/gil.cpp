#include "gil.hpp"

#include <chrono>
#include <thread>

#include "base/fork.hpp"
#include "base/os.hpp"
#include "streams/process.hpp"

namespace cudalib::python {
namespace {

using std::chrono::steady_clock;

constexpr std::chrono::seconds longest_exit_delay{10};

/// Never freed, but passed on when its thread ends. It needs no lock that a fork could leave held.
struct alignas(64) ThreadCount {
  std::atomic<int> depth{0};
  std::atomic<bool> taken{true};
  ThreadCount* next = nullptr;
};

std::atomic<ThreadCount*> all_counts{nullptr};

ThreadCount* take_count() {
  for (ThreadCount* count = all_counts; count != nullptr; count = count->next) {
    if (!count->taken.exchange(true)) return count;
  }
  auto* const count = new ThreadCount;
  count->next = all_counts;
  while (!all_counts.compare_exchange_weak(count->next, count)) {
  }
  return count;
}

struct OwnCount {
  ~OwnCount() { count->taken = false; }
  ThreadCount* count = take_count();
};

bool any_thread_works() {
  for (const ThreadCount* count = all_counts; count != nullptr; count = count->next) {
    if (count->depth > 0) return true;
  }
  return false;
}

void wait_for_work() {
  const auto deadline = steady_clock::now() + longest_exit_delay;
  while (any_thread_works() && steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  // In a child, the driver's own clean-up would crash on what the parent's transfers left.
  if (any_thread_works() || streams::forked()) detail::skip_exit_handlers();
}

/// Before Python 3.14, a daemon thread that asks for the GIL during exit is ended by unwinding,
/// which would run our destructors without the GIL. It sleeps here instead.
template <class Work>
void or_sleep(const Work& work) noexcept {
  try {
    work();
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): only without memory
std::atomic<int>* ReleasedGil::register_thread() noexcept {
  thread_local const OwnCount own;
  return own_depth = &own.count->depth;
}

void ReleasedGil::retake(PyThreadState* state) noexcept {
  or_sleep([state] { PyEval_RestoreThread(state); });
}

void drop(pybind11::object& object) noexcept {
  or_sleep([&] { Py_XDECREF(object.release().ptr()); });
}

void ReleasedGil::delay_exit() {
  Py_AtExit(wait_for_work);
  detail::on_fork(nullptr, [] {
    for (ThreadCount* count = all_counts; count != nullptr; count = count->next) count->depth = 0;
  });
}

}  // namespace cudalib::python
