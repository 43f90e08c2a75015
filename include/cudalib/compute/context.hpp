// Which CUDA context work runs in, and whether what was made in it may still be freed.
#pragma once

#include <cstdint>
#include <optional>

#include <cudalib/cuda.h>
#include <cudalib/cudalib.hpp>

namespace cudalib::compute {

/// One life of a CUDA context. A device reset keeps the handle, but ends the life.
class Context {
 public:
  /// The thread's current context, else the primary context of device 0. A primary context that
  /// was reset is started again. Throws Error without a GPU, and in a child forked after CUDA
  /// began.
  static Context current();
  /// As current(), and makes it the thread's own if that has none, as cudaMalloc does.
  static Context activate();
  static Context primary(int device);
  /// The context that owns `address`. Throws std::invalid_argument where CUDA doesn't know it.
  static Context of(const void* address);
  /// Nothing where the stream has none, as a default stream on a thread with no context.
  static std::optional<Context> of_stream(CUstream stream) noexcept;

  CUcontext handle() const noexcept { return handle_; }
  /// Never repeats within a process, so it can key a cache.
  std::uint64_t id() const noexcept { return id_; }
  int device() const;

  /// False after a reset or cuCtxDestroy, in a forked child, and once the process is exiting.
  /// What was made in the context must then be dropped without being freed.
  bool alive() const noexcept;
  /// Throws an Error that says why `what` ("the array") is gone, unless alive().
  void require_alive(const char* what) const;

  /// For destructors: runs `release` inside the context if that is alive. It never throws,
  /// and a capture that is under way survives it.
  template <class Release>
  bool release(Release&& release) const noexcept;

  friend bool operator==(const Context& a, const Context& b) noexcept { return a.id_ == b.id_; }
  friend bool operator!=(const Context& a, const Context& b) noexcept { return a.id_ != b.id_; }

 private:
  friend class ContextScope;
  Context(CUcontext handle, std::uint64_t id) : handle_(handle), id_(id) {}
  static Context identify(CUcontext handle);
  static std::optional<Context> of_thread();

  CUcontext handle_;
  std::uint64_t id_;
};

/// Makes a context current, and leaves the thread's own as it was.
class ContextScope {
 public:
  /// For Context::current().
  ContextScope();
  explicit ContextScope(const Context& context);
  ContextScope(const ContextScope&) = delete;
  ContextScope& operator=(const ContextScope&) = delete;
  ~ContextScope();

  const Context& context() const noexcept { return context_; }

 private:
  explicit ContextScope(const std::optional<Context>& own);

  Context context_;
  bool pushed_;
};

namespace detail {
/// Lets this thread allocate, free and wait while a graph is being captured, which would otherwise
/// invalidate the capture.
class RelaxedCapture {
 public:
  RelaxedCapture() noexcept { cuThreadExchangeStreamCaptureMode(&mode_); }
  RelaxedCapture(const RelaxedCapture&) = delete;
  RelaxedCapture& operator=(const RelaxedCapture&) = delete;
  ~RelaxedCapture() { cuThreadExchangeStreamCaptureMode(&mode_); }

 private:
  CUstreamCaptureMode mode_ = CU_STREAM_CAPTURE_MODE_RELAXED;
};
}  // namespace detail

template <class Release>
bool Context::release(Release&& release) const noexcept {
  if (!alive()) return false;
  try {
    const ContextScope scope(*this);
    const detail::RelaxedCapture relaxed;
    release();
    return true;
  } catch (...) {
    return false;
  }
}

}  // namespace cudalib::compute
