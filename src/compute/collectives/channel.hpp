// The life of an NCCL communicator, in which every wait has a time limit.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include <cudalib/compute/collectives.hpp>
#include <cudalib/compute/context.hpp>
#include <cudalib/cu.hpp>
#include <cudalib/nccl.hpp>

#include "compute/collectives/thread.hpp"

namespace cudalib::compute::detail {

using Seconds = std::chrono::duration<double>;

/// Throws a LibraryNotFound that says why collectives are unavailable.
void require_nccl();

class Channel {
 public:
  /// What must be freed, and only after NCCL's kernels have ended.
  struct Resources {
    ncclComm_t comm = nullptr;
    CUstream stream = nullptr;
    CUdeviceptr device_notes = 0;
    void* host_notes = nullptr;
  };

  /// Makes room for `note_bytes` on the host and on the device.
  Channel(const UniqueId& id, int rank, int count, CommunicatorOptions options,
          std::size_t note_bytes);
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  ~Channel();

  /// Runs `work` alone, in the context, and against the time limit.
  void operate(const char* operation, const std::function<void()>& work);

  // For `work`. Where they throw, they have aborted the communicator.
  /// Makes a call to NCCL's `function`, and waits until its work is on the stream.
  void enqueue(NcclCall call, const char* function);
  void synchronize();
  const Resources& resources() const { return resources_; }

  void close();
  void abort() noexcept;
  bool closed() const noexcept { return closed_; }
  Seconds timeout() const noexcept { return Seconds(timeout_); }
  void set_timeout(Seconds timeout);

  const int rank;
  const int count;
  const bool verify;
  const Context context;
  const int device;

 private:
  /// The call that makes the communicator, and where it puts that.
  struct Forming {
    CallThread call;
    std::shared_ptr<ncclComm_t> comm;
  };

  void form(const UniqueId& id);
  void settle(ncclResult_t status, const char* function);
  void wait_until(const std::function<bool()>& done);
  bool settled();
  [[noreturn]] void throw_nccl(ncclResult_t status, const char* function) const;
  std::string describe(const std::string& problem) const;
  bool end(ncclResult_t (*free_comm)(ncclComm_t), Seconds wait) noexcept;

  std::function<void()> on_wait_;
  std::atomic<double> timeout_{0};
  std::atomic<bool> closed_{false};
  // Recursive, because `on_wait_` can run a signal handler that closes the communicator.
  std::recursive_mutex mutex_;
  const char* operation_ = nullptr;
  std::chrono::steady_clock::time_point started_;
  std::string failure_;
  Resources resources_;
  std::optional<Forming> forming_;
  // NCCL_COMM_BLOCKING, in the environment or an nccl.conf, makes NCCL's calls wait for the peers.
  bool calls_block_ = false;
  std::optional<CallThread> blocking_call_;
};

}  // namespace cudalib::compute::detail
