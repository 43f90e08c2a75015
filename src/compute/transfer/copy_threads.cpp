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

constexpr unsigned team_size = 7;
// Waking takes longer than copying a megabyte, so a helper stays up this long for the next task.
constexpr std::chrono::microseconds sleep_after{500};

struct Task {
  const std::function<void(std::size_t)>& work;
  const std::size_t count;
  const Meanwhile& meanwhile;
  std::atomic<std::size_t> next{0};
  std::atomic<bool> failed{false};
  std::exception_ptr failure{};

  void run(bool is_caller) noexcept {
    try {
      if (is_caller && meanwhile) meanwhile();
      for (std::size_t index = next++; index < count; index = next++) work(index);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }
};

class CopyThreads {
 public:
  /// `busy_cores` are left to others.
  explicit CopyThreads(unsigned busy_cores) {
    cudalib::detail::stay_loaded();
    const unsigned threads = std::min(std::thread::hardware_concurrency(), busy_cores + team_size);
    try {
      for (unsigned index = busy_cores; index < threads; ++index) {
        std::thread([this] { serve(); }).detach();
      }
    } catch (const std::system_error&) {
      return;  // the system allows no more threads: callers do the work themselves
    }
  }

  /// They help with `task` while this thread runs `own_part`.
  template <class OwnPart>
  void help(Task& task, const OwnPart& own_part) {
    const std::unique_lock in_use(in_use_, std::try_to_lock);
    if (!in_use) return task.run(true);
    task_ = &task;
    ++offers_;
    if (sleepers_ != 0) {
      const std::lock_guard lock(sleep_mutex_);
      offered_.notify_all();
    }
    own_part();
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
      if (Task* task = task_) task->run(false);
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

void share_work(std::size_t count, const std::function<void(std::size_t)>& work, bool is_long,
                const Meanwhile& meanwhile) {
  static CopyThreads& first = *new CopyThreads(1);  // they sleep through the exit
  Task task{work, count, meanwhile};
  first.help(task, [&] {
    if (!is_long) return task.run(true);
    static CopyThreads& second = *new CopyThreads(2 + team_size);
    second.help(task, [&] { task.run(true); });
  });
  if (task.failure) std::rethrow_exception(task.failure);
}

}  // namespace cudalib::compute::detail
