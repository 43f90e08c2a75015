#include "streams/backlog.hpp"

#include <atomic>
#include <mutex>
#include <utility>

#include "streams/process.hpp"

namespace cudalib::streams {
namespace {

/// Its lock is never held during a CUDA call, which could be waiting for the callback thread.
template <class Item>
class Backlog {
 public:
  static Backlog& get() {
    static Backlog& backlog = *new Backlog;
    return backlog;
  }

  void add(Item item) {
    const std::lock_guard lock(mutex_);
    items_.push_back(std::move(item));
    any = true;
  }

  std::vector<Item> take() {
    if (forked()) return {};
    const std::lock_guard lock(mutex_);
    any = false;
    return std::exchange(items_, {});
  }

  static inline std::atomic<bool> any{false};

 private:
  std::mutex mutex_;
  std::vector<Item> items_;
};

using CleanUps = Backlog<std::function<void()>>;

std::atomic<void (*)()> wake_function{nullptr};

}  // namespace

void add_finished(Finished finished) { Backlog<Finished>::get().add(std::move(finished)); }

bool any_finished() noexcept { return Backlog<Finished>::any; }

std::vector<Finished> take_finished() {
  return may_call_cuda() ? Backlog<Finished>::get().take() : std::vector<Finished>();
}

void postpone(std::function<void()> clean_up) {
  CleanUps::get().add(std::move(clean_up));
  wake();
}

bool any_postponed() noexcept { return CleanUps::any; }

void run_postponed() {
  if (!any_postponed() || !test_thread()) return;
  for (const auto& clean_up : CleanUps::get().take()) clean_up();
}

bool test_thread() noexcept {
  CUcontext context = nullptr;
  if (forked() || exiting() || cuCtxGetCurrent(&context) != CUDA_SUCCESS) return false;
  note_thread_called_cuda();
  return true;
}

void set_wake(void (*wake)()) noexcept { wake_function = wake; }

void wake() noexcept {
  if (const auto function = wake_function.load()) function();
}

}  // namespace cudalib::streams
