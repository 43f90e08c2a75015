// Releasing the GIL around a call, in a way that survives the interpreter's exit.
#pragma once

#include <atomic>

#include <pybind11/pybind11.h>

#include "base/inlining.hpp"
#include "streams/backlog.hpp"
#include "streams/process.hpp"

namespace cudalib::python {

/// Python's exit waits for the threads that are inside one of these, since CUDA's libraries crash
/// a thread that is still in them when they tear themselves down.
class ReleasedGil {
 public:
  /// Releasing costs more than an `instant` call, and helps nobody where there is no other thread.
  CUDALIB_ALWAYS_INLINE explicit ReleasedGil(bool instant = false) noexcept {
    if (instant && is_only_thread()) return;
    depth_ = CUDALIB_MOSTLY(own_depth != nullptr) ? own_depth : register_thread();
    depth_->store(depth_->load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
    state_ = PyEval_SaveThread();
  }
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  CUDALIB_ALWAYS_INLINE ~ReleasedGil() {
    if (state_ == nullptr) return;
    depth_->store(depth_->load(std::memory_order_relaxed) - 1, std::memory_order_release);
    retake(state_);
  }

  /// Call once, with the GIL.
  static void delay_exit();

 private:
  static bool is_only_thread() noexcept {
    const PyThreadState* state = PyThreadState_Get();
    return CUDALIB_MOSTLY(state->prev == nullptr && state->next == nullptr);
  }
  static std::atomic<int>* register_thread() noexcept;
  static void retake(PyThreadState* state) noexcept;

  // Each thread counts for itself: a shared counter would cost a call 10 ns.
  static inline thread_local std::atomic<int>* own_depth = nullptr;

  std::atomic<int>* depth_ = nullptr;
  PyThreadState* state_ = nullptr;
};

template <class Work>
auto without_gil(const Work& work) {
  const ReleasedGil released;
  return work();
}

/// Lets go of an object whose finalizer may give up the GIL.
void drop(pybind11::object& object) noexcept;

inline bool holds_gil() noexcept { return Py_IsInitialized() != 0 && PyGILState_Check() != 0; }

/// A holder's deleter, for an object whose destructor calls CUDA. Any thread may run it.
struct DeleteWithoutGil {
  template <class T>
  void operator()(T* object) const {
    if (!streams::may_call_cuda()) return streams::postpone([object] { delete object; });
    if (holds_gil()) return without_gil([object] { delete object; });
    delete object;
  }
};

}  // namespace cudalib::python
