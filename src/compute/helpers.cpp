#include "compute/helpers.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <list>
#include <mutex>
#include <system_error>
#include <thread>

namespace cudalib::compute::detail {
namespace {

struct Task {
  const std::function<void()>& work;
  std::size_t places;
  std::atomic<int> running{0};
  std::atomic<bool> failed{false};
  std::exception_ptr failure{};

  void run() noexcept {
    try {
      work();
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }
};

class Crew {
 public:
  void offer(Task& task) {
    {
      const std::lock_guard lock(mutex_);
      hire(task.places);
      open_.push_back(&task);
    }
    offered_.notify_all();
  }

  void withdraw(Task& task) {
    const std::lock_guard lock(mutex_);
    open_.remove(&task);
  }

 private:
  void hire(std::size_t wanted) {
    try {
      for (; hired_ < wanted; ++hired_) std::thread([this] { serve(); }).detach();
    } catch (const std::system_error&) {
      return;  // the system allows no more threads: the caller does the work itself
    }
  }

  [[noreturn]] void serve() {
    for (;;) {
      std::unique_lock lock(mutex_);
      offered_.wait(lock, [&] { return !open_.empty(); });
      Task& task = *open_.front();
      if (--task.places == 0) open_.pop_front();
      ++task.running;
      lock.unlock();
      task.run();
      --task.running;
    }
  }

  std::mutex mutex_;
  std::condition_variable offered_;
  std::list<Task*> open_;
  std::size_t hired_ = 0;
};

}  // namespace

std::size_t copying_threads() {
  static const std::size_t count = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  return count;
}

void share_work(std::size_t helpers, const std::function<void()>& work) {
  if (helpers == 0) return work();
  static Crew& crew = *new Crew;  // its threads sleep through the exit
  Task task{work, helpers};
  crew.offer(task);
  task.run();
  crew.withdraw(task);
  // The others are within a chunk of the end, which is sooner than a sleeper would wake.
  while (task.running != 0) std::this_thread::yield();
  if (task.failure) std::rethrow_exception(task.failure);
}

}  // namespace cudalib::compute::detail
