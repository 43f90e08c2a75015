// One call's stay on the device: its context, its stream, and all that it borrows.
#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <vector>

#include <cudalib/compute/array.hpp>
#include <cudalib/compute/context.hpp>

#include "compute/memory/block.hpp"
#include "compute/memory/scratch.hpp"

namespace cudalib::compute::detail {

/// A job that touches host memory is waited for. By default it runs on its thread's own stream, so
/// threads don't queue behind each other. Any other is left running.
class Job {
 public:
  /// Runs where the device arrays are, after the work on their streams. Null arrays are skipped.
  Job(std::initializer_list<const ArrayRef*> arrays, Memory result,
      std::optional<CUstream> given = {});
  /// A part of a job that has waited, on a blocking stream of its own. It is waited for too.
  Job(const Job& whole, CUstream stream);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  const Context& context() const noexcept { return scope_.context(); }
  CUstream stream() const noexcept { return stream_; }
  bool waits() const noexcept { return waits_; }
  /// Whether it is on a stream that CUDA may not order with the default one.
  bool runs_apart() const noexcept { return runs_apart_; }

  /// Keeps `thing` for as long as a graph that captures the job.
  void keep_for_graph(const std::shared_ptr<const void>& thing) {
    if (is_captured_) for_graph_.push_back(thing);
  }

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

  /// A contiguous device array that lasts as long as the job, or as the scope that it is made in.
  ArrayRef scratch(Shape shape, Dtype dtype);
  /// The same, and always in device memory. Null for 0 bytes.
  void* workspace(std::size_t bytes) {
    return bytes != 0 ? scratch_.take(context(), bytes) : nullptr;
  }
  Scratch::Scope scratch_scope() { return Scratch::Scope(scratch_); }
  /// An array that the job owns until finish_with_result().
  const ArrayRef& make_result(Shape shape, Dtype dtype, Memory memory);

  /// Makes the call. Where it fails, an earlier kernel's fault is blamed if that is the cause.
  template <class Call>
  auto run(Call call) const try {
    return call();
  } catch (const Error&) {
    if (!is_captured_) wait();
    throw;
  }

  void wait() const;
  /// Waits, or else orders the arrays' own streams after the job.
  void finish();
  Array finish_with_result();

 private:
  void start_after(CUstream other);

  ContextScope scope_;
  RelaxedCapture relaxed_;
  bool waits_;
  CUstream stream_;
  bool runs_apart_ = false;
  bool is_captured_ = false;
  bool in_host_memory_ = false;
  bool finished_ = false;
  std::vector<CUstream> other_streams_;
  std::vector<const Block*> mapped_;
  std::vector<Lease<Resource>> held_;
  Scratch scratch_;
  std::vector<std::shared_ptr<const void>> for_graph_;
  std::optional<Array> result_;
};

}  // namespace cudalib::compute::detail
