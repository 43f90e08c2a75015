// Releasing the GIL around a call.
#pragma once

#include <chrono>
#include <thread>

#include <pybind11/pybind11.h>

namespace cudalib::python {

inline void retake_gil(PyThreadState* state) noexcept {
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    // Before Python 3.14, a daemon thread that asks during exit is ended by unwinding, which would
    // run our destructors without the GIL. It sleeps here instead.
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

inline bool is_only_thread() noexcept {
  const PyThreadState* state = PyThreadState_Get();
  return state->prev == nullptr && state->next == nullptr;
}

class ReleasedGil {
 public:
  /// Releasing costs more than an `instant` call, and helps nobody where there is no other thread.
  explicit ReleasedGil(bool instant = false) noexcept
      : state_(instant && is_only_thread() ? nullptr : PyEval_SaveThread()) {}
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() {
    if (state_ != nullptr) retake_gil(state_);
  }

 private:
  PyThreadState* state_;
};

template <class Work>
auto without_gil(const Work& work) {
  const ReleasedGil released;
  return work();
}

}  // namespace cudalib::python
