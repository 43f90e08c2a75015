#include "compute/transfer/copy_threads.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

#include "base/binaries.hpp"

namespace cudalib::compute::detail {
namespace {

constexpr unsigned max_threads = 8;
// Waking takes longer than copying a megabyte, so a helper stays up this long for the next task.
constexpr std::chrono::microseconds sleep_after{500};

struct Task {
  const std::function<void(std::size_t)>& work;
  const std::size_t count;
  std::atomic<std::size_t> next{0};
  std::atomic<bool> failed{false};
  std::exception_ptr failure{};

  void run() noexcept {
    try {
      for (std::size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }
};

class CopyThreads {
 public:
  CopyThreads() {
    cudalib::detail::stay_loaded();
    const unsigned threads = std::min(std::thread::hardware_concurrency(), max_threads);
    try {
      for (unsigned index = 1; index < threads; ++index) {
        std::thread([this] { serve(); }).detach();
      }
    } catch (const std::system_error&) {
      return;  // the system allows no more threads: callers do the work themselves
    }
  }

  void run(Task& task) {
    const std::unique_lock in_use(in_use_, std::try_to_lock);
    if (!in_use) return task.run();
    task_ = &task;
    ++offers_;
    if (sleepers_ != 0) {
      const std::lock_guard lock(sleep_mutex_);
      offered_.notify_all();
    }
    task.run();
    task_ = nullptr;
    while (helping_ != 0) std::this_thread::yield();
  }

 private:
  void await_offer_after(std::size_t seen) {
    const auto deadline = std::chrono::steady_clock::now() + sleep_after;
    while (std::chrono::steady_clock::now() < deadline) {
      if (offers_ != seen) return;
      std::this_thread::yield();
    }
    std::unique_lock lock(sleep_mutex_);
    ++sleepers_;
    offered_.wait(lock, [&] { return offers_ != seen; });
    --sleepers_;
  }

  [[noreturn]] void serve() {
    for (;;) {
      const std::size_t seen = offers_;
      ++helping_;
      if (Task* task = task_) task->run();
      --helping_;
      await_offer_after(seen);
    }
  }

  std::mutex in_use_;
  std::atomic<Task*> task_{nullptr};
  std::atomic<std::size_t> offers_{0};
  std::atomic<int> helping_{0};
  std::atomic<int> sleepers_{0};
  std::mutex sleep_mutex_;
  std::condition_variable offered_;
};

}  // namespace

void share_work(std::size_t count, const std::function<void(std::size_t)>& work) {
  static CopyThreads& threads = *new CopyThreads;  // they sleep through the exit
  Task task{work, count};
  threads.run(task);
  if (task.failure) std::rethrow_exception(task.failure);
}

}  // namespace cudalib::compute::detail
