// An NCCL call on a thread that can be left behind.
#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <thread>
#include <utility>

#include <cudalib/nccl.h>
#include <cudalib/compute/context.hpp>

namespace cudalib::compute::detail {

/// It may outlive its caller, so it must capture by value.
using NcclCall = std::function<ncclResult_t()>;

/// After the call the thread stays until the last copy of this is gone, because NCCL's work in the
/// background refers to the calling thread's own variables.
class CallThread {
 public:
  CallThread(const Context& context, NcclCall call) {
    std::packaged_task<ncclResult_t()> task([context, call = std::move(call)] {
      const ContextScope scope(context);
      return call();
    });
    status_ = task.get_future();
    std::thread([task = std::move(task), dropped = held_->get_future()]() mutable {
      task();
      dropped.wait();
    }).detach();
  }

  bool returned(std::chrono::milliseconds wait = {}) const {
    return status_.wait_for(wait) == std::future_status::ready;
  }

  void wait() const { status_.wait(); }
  ncclResult_t status() const { return status_.get(); }

 private:
  std::shared_future<ncclResult_t> status_;
  std::shared_ptr<std::promise<void>> held_ = std::make_shared<std::promise<void>>();
};

}  // namespace cudalib::compute::detail
