#pragma once

#include <chrono>
#include <thread>

#include <pybind11/pybind11.h>

namespace cudalib::python {

class ReleasedGil {
 public:
  ReleasedGil() noexcept : state_(PyEval_SaveThread()) {}
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;

  // Before Python 3.14, a daemon thread that asks for the GIL during exit is ended by unwinding,
  // which would run our destructors without the GIL. It sleeps here instead.
  ~ReleasedGil() noexcept(false) {
    struct Park {
      bool unwinding = true;
      ~Park() {
        while (unwinding) std::this_thread::sleep_for(std::chrono::hours(1));  // NOLINT(*-loop)
      }
    } park;
    PyEval_RestoreThread(state_);
    park.unwinding = false;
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
