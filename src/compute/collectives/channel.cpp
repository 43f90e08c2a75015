#include "compute/collectives/channel.hpp"

#include <algorithm>
#include <cstring>
#include <future>
#include <sstream>
#include <stdexcept>
#include <thread>
#include <utility>

namespace cudalib::compute::detail {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr Seconds longest_abort = 10s;
constexpr Seconds longest_close_when_dropped = 2s;
constexpr auto time_to_start_a_call = 500ms;
constexpr Seconds longest_wait = 24h * 365;  // an infinite one would overflow the clock

std::string text_of(Seconds time) {
  std::ostringstream text;
  text << time.count() << " s";
  return text.str();
}

Context context_for(std::optional<int> device) {
  require_nccl();
  const int current = device ? 0 : Context::current().device();
  if (device && device_count() > 0 && (*device < 0 || *device >= device_count())) {
    throw std::invalid_argument("device is " + std::to_string(*device) + ", but there are " +
                                std::to_string(device_count()) + " GPUs");
  }
  // NCCL works through the runtime, and so in the primary context.
  return Context::primary(device.value_or(current));
}

}  // namespace

void require_nccl() {
  try {
    get_lib("nccl");
  } catch (const LibraryNotFound& error) {
    throw LibraryNotFound(std::string("collectives are unavailable: ") + error.what());
  }
}

Channel::Channel(const UniqueId& id, int rank, int count, CommunicatorOptions options,
                 std::size_t note_bytes)
    : rank(rank),
      count(count),
      verify(options.verify),
      context(context_for(options.device)),
      device(context.device()),
      on_wait_(std::move(options.on_wait)) {
  set_timeout(options.timeout);
  try {
    operate("forming the group", [&] {
      // These end on another thread, after the communicator.
      resources_.stream = cu::stream_create(CU_STREAM_NON_BLOCKING).release();
      resources_.device_notes = cu::mem_alloc(note_bytes);
      resources_.host_notes = cu::mem_host_alloc(note_bytes, 0);
      form(id);
    });
  } catch (...) {
    abort();
    throw;
  }
}

Channel::~Channel() { end(ncclCommDestroy, std::min(timeout(), longest_close_when_dropped)); }

void Channel::set_timeout(Seconds timeout) {
  if (!(timeout.count() > 0)) {
    throw std::invalid_argument("timeout must be more than 0 s, but is " + text_of(timeout));
  }
  timeout_ = timeout.count();
}

void Channel::operate(const char* operation, const std::function<void()>& work) {
  // Before the lock, which a forked child may have inherited while it was held.
  context.require_alive("the communicator");
  const std::lock_guard lock(mutex_);
  if (closed_) {
    throw Error("the communicator is closed" + (failure_.empty() ? "" : ", after: " + failure_));
  }
  if (operation_) throw Error(describe("another operation can't start meanwhile"));
  const ContextScope scope(context);
  struct Turn {
    const char*& operation;
    ~Turn() { operation = nullptr; }
  };
  const Turn turn{operation_ = operation};
  started_ = Clock::now();
  work();
}

void Channel::form(const UniqueId& id) {
  ncclUniqueId nccl_id;
  static_assert(sizeof nccl_id == sizeof id);
  std::memcpy(&nccl_id, id.data(), sizeof nccl_id);
  const auto comm = std::make_shared<ncclComm_t>();
  const CallThread call(context, [comm, nccl_id, count = count, rank = rank] {
    ncclConfig_t config = NCCL_CONFIG_INITIALIZER;
    config.blocking = 0;
    return ncclCommInitRankConfig(comm.get(), count, nccl_id, rank, &config);
  });
  forming_ = {call, comm};
  wait_until([&] { return call.returned(); });
  resources_.comm = *comm;
  calls_block_ = call.status() == ncclSuccess;
  settle(call.status(), "ncclCommInitRankConfig");
}

void Channel::enqueue(NcclCall call, const char* function) {
  if (!calls_block_) return settle(call(), function);
  const CallThread thread(context, std::move(call));
  blocking_call_ = thread;
  wait_until([&] { return thread.returned(); });
  settle(thread.status(), function);
}

void Channel::settle(ncclResult_t status, const char* function) {
  if (status == ncclSuccess) return;
  wait_until([&] {
    if (status != ncclInProgress) throw_nccl(status, function);
    return settled();
  });
}

void Channel::synchronize() {
  wait_until([this] {
    const CUresult status = cuStreamQuery(resources_.stream);
    if (status != CUDA_ERROR_NOT_READY) check(status, operation_);
    // After the stream: on an error, NCCL's kernels can end without having done their work.
    return settled() && status == CUDA_SUCCESS;
  });
}

bool Channel::settled() {
  const ncclResult_t status = nccl::comm_get_async_error(resources_.comm);
  if (status != ncclSuccess && status != ncclInProgress) throw_nccl(status, "NCCL");
  return status == ncclSuccess;
}

void Channel::wait_until(const std::function<bool()>& done) {
  const auto start = Clock::now();
  auto next_check = start + 50ms;
  try {
    while (!done()) {
      const auto now = Clock::now();
      if (now >= next_check) {
        next_check = now + 50ms;
        if (on_wait_) on_wait_();
        context.require_alive("the communicator");
      }
      if (closed_) throw Error(describe("the communicator was closed meanwhile"));
      if (now - started_ > timeout()) {
        throw Timeout(describe("timed out after " + text_of(timeout()) +
                               ": a peer has died, is late, or never made the matching call"));
      }
      // Short waits stay short, and long ones don't hold a core.
      if (now - start < 1ms) {
        std::this_thread::yield();
      } else {
        std::this_thread::sleep_for(std::min<Clock::duration>((now - start) / 32, 5ms));
      }
    }
  } catch (const std::exception& error) {
    failure_ = dynamic_cast<const Error*>(&error) ? error.what() : describe("interrupted");
    end(ncclCommAbort, longest_abort);
    throw;
  }
}

std::string Channel::describe(const std::string& problem) const {
  return std::string(operation_) + " on rank " + std::to_string(rank) + " of " +
         std::to_string(count) + ": " + problem;
}

void Channel::throw_nccl(ncclResult_t status, const char* function) const {
  try {
    cudalib::detail::throw_status("nccl", status, function);
  } catch (const Error& error) {
    const char* detail = ncclGetLastError(resources_.comm);
    const std::string reason = detail && *detail ? std::string(": ") + detail : "";
    throw Error(describe(error.what() + reason), error.status(), error.name(), error.library(),
                error.function());
  }
}

// NCCL's two ways to free a communicator both block, on peers or on the GPU. So they run on a
// thread that can be left behind. False if it was.
bool Channel::end(ncclResult_t (*free_comm)(ncclComm_t), Seconds wait) noexcept {
  closed_ = true;
  const Resources ending = std::exchange(resources_, {});
  const std::optional<Forming> forming = std::exchange(forming_, {});
  const std::optional<CallThread> call = std::exchange(blocking_call_, {});
  if (!ending.stream || !context.alive()) return true;
  if (forming && !forming->call.returned()) wait = {};  // its peers may never come
  try {
    std::packaged_task<void()> task([ending, forming, call, free_comm, owner = context] {
      if (forming) forming->call.wait();
      // An abort ends a call that waits for its peers, but would crash one that is only starting.
      if (call) call->returned(time_to_start_a_call);
      owner.release([&] {
        if (forming && *forming->comm) free_comm(*forming->comm);
      });
      owner.release([&] {
        cuStreamDestroy(ending.stream);
        if (ending.device_notes) cuMemFree(ending.device_notes);
        if (ending.host_notes) cuMemFreeHost(ending.host_notes);
      });
    });
    const std::future<void> ended = task.get_future();
    std::thread(std::move(task)).detach();
    return ended.wait_for(std::min(wait, longest_wait)) == std::future_status::ready;
  } catch (const std::exception&) {
    return false;
  }
}

void Channel::close() {
  closed_ = true;
  if (!context.alive()) return;
  const std::lock_guard lock(mutex_);
  if (operation_) return;  // this thread's own, which will see the flag and abort
  if (!end(ncclCommDestroy, timeout())) {
    throw Timeout("close on rank " + std::to_string(rank) + " timed out after " +
                  text_of(timeout()) + ": a peer has not closed its communicator");
  }
}

void Channel::abort() noexcept {
  closed_ = true;
  if (!context.alive()) return;
  const std::lock_guard lock(mutex_);
  if (!operation_) end(ncclCommAbort, longest_abort);
}

}  // namespace cudalib::compute::detail
