// One call's stay on the device: its context, its stream, and all that it borrows.
#pragma once

#include <initializer_list>
#include <optional>
#include <vector>

#include <cudalib/compute/array.hpp>
#include <cudalib/compute/context.hpp>

#include "compute/memory/block.hpp"

namespace cudalib::compute::detail {

/// A job that touches host memory runs on its thread's own stream and is waited for, so threads
/// don't queue behind each other. Any other is left running on the default stream.
class Job {
 public:
  /// Runs where the device arrays are, after the work on their streams.
  Job(std::initializer_list<const ArrayRef*> arrays, Memory result);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  const Context& context() const noexcept { return scope_.context(); }
  CUstream stream() const noexcept { return waits_ ? CU_STREAM_PER_THREAD : CU_STREAM_LEGACY; }

  /// Keeps a resource out of its pool until the job ends.
  template <class T>
  T& hold(Lease<T> lease) {
    T& resource = *lease;
    held_.emplace_back(std::move(lease));
    return resource;
  }

  /// From now on scratch() gives host memory that kernels reach over the bus. For a few
  /// kilobytes that beats two copies.
  void work_in_host_memory() noexcept { in_host_memory_ = true; }
  /// Where the host sees such scratch memory; null for any other array.
  std::byte* host_address(const ArrayRef& array) const noexcept;

  /// A contiguous device array that lasts as long as the job.
  ArrayRef scratch(Shape shape, Dtype dtype);
  /// An array that the job owns until finish_with_result().
  const ArrayRef& make_result(Shape shape, Dtype dtype, Memory memory);

  /// Makes the call. Where it fails, an earlier kernel's fault is blamed if that is the cause.
  template <class Call>
  auto run(Call call) const try {
    return call();
  } catch (const Error&) {
    wait();
    throw;
  }

  void wait() const;
  /// Waits, or else orders the arrays' own streams after the job.
  void finish();
  Array finish_with_result();

 private:
  ContextScope scope_;
  RelaxedCapture relaxed_;
  bool waits_;
  bool in_host_memory_ = false;
  bool finished_ = false;
  std::vector<CUstream> other_streams_;
  std::vector<const Block*> mapped_;
  std::vector<Lease<Resource>> held_;
  std::optional<Array> result_;
};

}  // namespace cudalib::compute::detail
