#include "late_work.hpp"

#include <exception>
#include <list>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>

#include "streams/order.hpp"

namespace cudalib::python {
namespace {

struct LateWork {
  /// Whose group it is in. No thread's while the library is queuing it in the background.
  std::thread::id thread;
  std::optional<HandleKey> handle;
  CUstream stream;
  std::unique_ptr<CallArrays> arrays;
};

struct Group {
  const void* library;
  int depth;
};
thread_local Group open_group{};

std::mutex late_work_mutex;

std::list<LateWork>& all_late_work() {
  static auto& all = *new std::list<LateWork>;
  return all;
}

bool is_in_group(const Entry& entry) {
  return open_group.depth > 0 && open_group.library == entry.table;
}

bool is_in_progress(const Entry& entry, int status) {
  return status != 0 && status == entry.in_progress;
}

void order_and_hold(LateWork& work) {
  std::optional<compute::ContextScope> scope;
  if (const void* address = work.arrays->device_address()) {
    scope.emplace(compute::Context::of(address));  // whose default stream it is
  }
  work.arrays->for_each_stream([&](CUstream owner) { compute::order_after(owner, work.stream); });
  work.arrays->settle(work.stream);
}

template <class Matches>
void mark_as_queued(const Matches& matches) {
  std::list<LateWork> queued;
  {
    const std::lock_guard lock(late_work_mutex);
    std::list<LateWork>& all = all_late_work();
    for (auto work = all.begin(); work != all.end();) {
      const auto current = work++;
      if (matches(*current)) queued.splice(queued.end(), all, current);
    }
  }
  std::exception_ptr failure;
  for (LateWork& work : queued) {
    try {
      order_and_hold(work);
    } catch (const std::exception&) {
      failure = std::current_exception();
    }
    streams::add_finished({std::nullopt, std::move(work.arrays)});
  }
  if (!queued.empty()) streams::wake();
  if (failure) std::rethrow_exception(failure);
}

void end_group(bool in_progress) {
  const std::thread::id self = std::this_thread::get_id();
  if (!in_progress) return mark_as_queued([&](LateWork& work) { return work.thread == self; });
  const std::lock_guard lock(late_work_mutex);
  for (LateWork& work : all_late_work()) {
    if (work.thread == self) work.thread = {};
  }
}

}  // namespace

bool is_queued_late(const Entry& entry, int status) {
  return (status == 0 && is_in_group(entry)) || is_in_progress(entry, status);
}

void add_late_work(const Frame& frame, CUstream stream, CallArrays&& arrays) {
  const auto thread = is_in_group(frame.entry) ? std::this_thread::get_id() : std::thread::id();
  auto moved = std::make_unique<CallArrays>(std::move(arrays));
  const std::lock_guard lock(late_work_mutex);
  all_late_work().push_back({thread, frame.first_handle(), stream, std::move(moved)});
}

void follow_late_work(const Frame& frame, int status) {
  const Entry& entry = frame.entry;
  if (entry.queues == Queues::group_start && status == 0) {
    open_group = {entry.table, open_group.depth + 1};
  } else if (entry.queues == Queues::group_end && is_in_group(entry)) {
    if (--open_group.depth == 0) end_group(is_in_progress(entry, status));
  } else if (entry.queues == Queues::progress && status == 0) {
    const auto* const state =
        reinterpret_cast<const int*>(frame.words[entry.parameters.size() - 1]);
    if (state == nullptr || is_in_progress(entry, *state)) return;
    mark_as_queued([&](const LateWork& work) {
      return work.thread == std::thread::id() && work.handle == frame.first_handle();
    });
  }
}

}  // namespace cudalib::python
